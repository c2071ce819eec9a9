"""Who is likely to win each suit at the next scoring round, and what that does to a seat's lead.

The weights were fitted in trial games, and then rounded.
"""

import math
from functools import cache
from typing import NamedTuple

from game.rules.midsummer.odds import (
    MEAN_ROLL,
    lift,
    mean_potted,
    more_than,
    needs,
    potted,
    sets_off,
)
from game.rules.midsummer.rules import (
    DECK,
    HAND,
    HIDDEN,
    PACKET,
    SUITS,
    Midsummer,
    courting,
    favourite,
)

# How far above the least suit another still matters: near dawn, and for what is yet to come.
SLACK, PATIENCE = 0.6, 1.0
# The weight of all rivals' gains against the seat's own, and how it leans towards the leader.
SPITE, ENVY = 2.0, 0.65
# The gain that makes it an even chance that a seat plays for a suit, or spends a hidden card.
TEMPTS_A_PLAY, TEMPTS_A_REVEAL = 0.09, 0.035
# How often a tempted seat does reveal, and what part of a threat the seat's own pile wards off.
REVEALS, WARDS_OFF = 0.53, 0.15
# The part of the coming pots that counts as a prize, and what a set loses by waiting a lap.
INFLOW, STALE = 0.77, 0.34
# The worth in later rounds of a needed suit: in a beaten set, in the hand, and hidden.
RUNNER_UP, IN_HAND, IN_HIDING = 0.22, 0.35, 0.84
# Each card that is held is worth this much of the one before.
SURPLUS = 0.78
# Any hidden card is a threat while there is time, and breaks a tie at the end.
THREAT, TIE_BREAK = 0.02, 0.06
# Cards are worth their full price while there are so many laps to use them in.
LAPS = 2.2


class Suit(NamedTuple):
    """One suit's cards in the pot, and in each of a seat's own places."""

    name: str
    pot: int
    hand: int
    hidden: int
    upright: int
    sideways: int


class Outlook:
    """For the end of this turn or, during a scoring round, for the moment of the reveal."""

    def __init__(self, game: Midsummer, seat: int) -> None:
        self._seat, cards = seat, game.cards
        self._scoring, seats = game.steps[-1].name == game.revealing, len(game.seats)
        turns = max(0, len(cards[DECK]) - self._scoring * sum(game.rolled)) / MEAN_ROLL
        inflow = mean_potted(seats) / len(SUITS)
        self._time = min(1.0, turns / seats / LAPS)
        self._slack = SLACK + PATIENCE * math.sqrt(turns / seats * inflow)

        won = [[*game.tally(each).values()] for each in game.seats]
        self._needs = [dict(zip(SUITS, needs(each, self._slack), strict=True)) for each in won]
        lacks = [sum(math.exp(-count / self._slack) for count in each) for each in won]
        threats = {rival: lacks[rival] ** (-ENVY * self._slack) for rival in game.rivals_of(seat)}
        self._weights = [
            1.0 if each == seat else -SPITE * threats[each] / sum(threats.values())
            for each in game.seats
        ]

        to_pick = len(cards[PACKET[seat]]) - potted(sum(game.rolled), seats)
        self._held = [len(cards[HAND[each]]) + max(0, to_pick) // seats for each in game.seats]
        self._hidden = [len(cards[HIDDEN[each]]) for each in game.seats]
        # The chance that each seat gets to play before the next scoring round.
        self._plays, chance = [0.0] * seats, float(not self._scoring)
        for waits, each in enumerate(game.rivals_of(game.active)):
            chance *= 1 - sets_off(self._held[each]) if waits < turns else 0
            self._plays[each] = chance
        self._to_come, self._stale = INFLOW * inflow * sum(self._plays), STALE * chance
        self._plays[game.active] = float(not self._scoring and game.active != seat)
        self._claims = {suit: [game.claim(each, suit) for each in game.seats] for suit in SUITS}
        self.worth = cache(self._worth)

    def _worth(self, suit: Suit) -> float:
        claims = self._claims[suit.name][:]
        claims[self._seat] = courting(suit.upright, suit.sideways)
        need = [each[suit.name] for each in self._needs]
        gains = [lift(each, suit.pot + self._to_come, self._slack) for each in need]
        worth = 0.0
        for seat, chance in enumerate(self._chances(suit, claims, gains)):
            beaten = RUNNER_UP * self._time * need[seat] * (1 - 0.5 ** claims[seat][0])
            worth += self._weights[seat] * (chance * gains[seat] + (1 - chance) * beaten)
        held = IN_HAND * (1 - SURPLUS**suit.hand) + IN_HIDING * (1 - SURPLUS**suit.hidden)
        later = need[self._seat] * held + THREAT * suit.hidden
        return worth + self._time * later + TIE_BREAK * suit.hidden

    def _chances(
        self, suit: Suit, claims: list[tuple[int, int]], gains: list[float]
    ) -> list[float]:
        """The leader wins unless overtaken, and the rest share out the chance of that."""
        leader, most = favourite(claims), max(claims)[0]
        threats = [
            0.0 if seat == leader else self._overtakes(seat, suit, most - size, gains[seat])
            for seat, (size, _) in enumerate(claims)
        ]
        if leader == self._seat and not self._scoring:
            threats = [each * (1 - WARDS_OFF * (1 - 0.5**suit.hidden)) for each in threats]
        holds, total = math.prod(1 - each for each in threats), sum(threats) or 1
        chances = [(1 - holds) * each / total for each in threats]
        if leader is not None:
            chances[leader] = holds * (1 - self._stale)
        return chances

    def _overtakes(self, seat: int, suit: Suit, gap: int, gain: float) -> float:
        """The chance that a seat has the cards to pass the leader, the time and the wish."""
        if seat == self._seat:
            can_play = float(suit.hand > gap)
            can_reveal = REVEALS * (suit.hidden > gap and not self._scoring)
        else:
            can_play = more_than(gap, self._held[seat])
            can_reveal = more_than(gap, self._hidden[seat])
        plays = can_play * self._plays[seat] * gain / (gain + TEMPTS_A_PLAY)
        price = TEMPTS_A_REVEAL * max(1, self._hidden[seat])
        return 1 - (1 - plays) * (1 - can_reveal * REVEALS * gain / (gain + price))
