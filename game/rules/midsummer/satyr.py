"""The rule of thumb. Every rating is in points of a seat's final, least suit."""

import math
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
    POT,
    SETS,
    SIDEWAYS,
    SUITS,
    WON,
    Dream,
    Midsummer,
)

# These were fitted by self-play, and then rounded.
# How far above the least suit another still matters: at dawn, and for what is yet to come.
SLACK = 0.75
PATIENCE = 1.5
# How often a rival reveals, and how often one with a turn to take goes after a given suit.
REVEALS = 0.45
CONTESTS = 0.5
# What spending a card costs, from the hand and from the hidden pile, and as a tie-break.
HELD_CARD = 0.035
HIDDEN_CARD = 0.05
TIE_BREAK = 0.02
# The weights of a leader's loss, of a card left for the pot, and of a set that waits its turn.
SPITE = 0.3
SOWING = 3.5
RUNNER_UP = 0.2
# What a set loses by waiting a whole lap for a scoring round.
STALE = 0.3
# Each card beyond those needed to lead is worth this much of the one before.
SURPLUS = 0.45
# The prize that a drafted card can hope for: something new, and part of what the pot holds.
NEW_PRIZE = 0.7
OLD_PRIZE = 0.4


class _Rival(NamedTuple):
    """What can be seen of a rival in one suit. `turn` is the chance of one before the scoring."""

    pile: int
    sideways: int
    hidden: int
    held: int
    turn: float


class Satyr:
    """One seat's own cards, and what everyone can see of the rest."""

    def __init__(self, game: Midsummer, seat: int) -> None:
        self._game, self._seat, self._cards = game, seat, game.cards
        self._hand, self._hidden = game.cards[HAND[seat]], game.cards[HIDDEN[seat]]
        self._suits = [game.setup.card(Dream, suit) for suit in SUITS]
        self._scoring = game.steps[-1].name == game.revealing
        deck = len(game.cards[DECK]) - (sum(game.rolled) if self._scoring else 0)
        self._turns_left = max(0, deck) / MEAN_ROLL
        self._laps_left = self._turns_left / len(game.seats)
        self._time = min(1.0, self._laps_left / 2)
        self._inflow = mean_potted(len(game.seats)) / len(SUITS)
        self._slack = SLACK + PATIENCE * math.sqrt(self._laps_left * self._inflow)
        self._needs = self._needs_of(seat)
        leader = max(game.rivals_of(seat), key=game.scores.__getitem__)
        ahead = game.scores[leader] >= max(1, game.scores[seat])
        self._leaders_needs = self._needs_of(leader) if ahead else dict.fromkeys(self._suits, 0.0)

    def take(self, suit: Dream, unplayed: int, packet: int) -> float:
        """A card helps to win its suit, but one that is taken can never reach the pot.

        The seat has `unplayed` of the suit to go with it, and picks from a `packet` of so many.
        """
        game, need = self._game, self._needs[suit]
        to_beat = max(game.pile(rival, suit) for rival in game.rivals_of(self._seat))
        have, seats = game.pile(self._seat, suit) + unplayed, len(game.seats)
        use = self._gain(need, NEW_PRIZE + OLD_PRIZE * self._cards[POT].count(suit))
        sown = min(1.0, potted(sum(game.rolled), seats) / (packet - 1))
        left = SOWING * sown * (need - SPITE * self._leaders_needs[suit]) / seats
        return use * SURPLUS ** max(0, have - to_beat - 1) - left

    def plays(self, suit: Dream) -> dict[int, float]:
        """What each legal number of a suit gains over playing none."""
        rivals, hidden = self._rivals(suit), self._hidden.count(suit)
        pile, sideways = self._set(self._seat, suit)
        prize = self._cards[POT].count(suit) + self._inflow * sum(r.turn for r in rivals)
        stake = self._stake(suit, prize)
        next_time = RUNNER_UP * self._time * self._gain(self._needs[suit], 1)
        # Cards are dear only while there are turns enough to play them in.
        cost = HELD_CARD * min(1.0, (0.1 + self._laps_left) / len(self._hand)) / self._slack
        by_next_turn = len(self._hand) + round(MEAN_ROLL - 1 - mean_potted(len(self._game.seats)))

        def worth(count: int) -> float:
            chance = _chance(pile + count, sideways, rivals)
            if hidden:
                chance = (chance + _chance(pile + count + hidden, sideways + hidden, rivals)) / 2
            # If no rival sets off the scoring, it takes a full hand to do so.
            chance *= 1 - STALE * rivals[-1].turn * (1 - sets_off(by_next_turn - count))
            waiting = (1 - chance) * (1 - 0.5 ** (pile + count))
            return stake * chance + next_time * waiting - cost * count

        idle = worth(0)
        return {count: worth(count) - idle for count in self._game.playable(self._seat, suit)}

    def reveal(self) -> float:
        """What a reveal adds to the chances of each suit, less the pile that it uses up."""
        worth = -(TIE_BREAK + HIDDEN_CARD * self._time) * len(self._hidden)
        for suit in self._suits:
            if (hidden := self._hidden.count(suit)) and (prize := self._cards[POT].count(suit)):
                rivals, (pile, sideways) = self._rivals(suit), self._set(self._seat, suit)
                revealed = _chance(pile + hidden, sideways + hidden, rivals)
                worth += (revealed - _chance(pile, sideways, rivals)) * self._stake(suit, prize)
        return worth

    def _needs_of(self, seat: int) -> dict[Dream, float]:
        won = [self._cards[WON[seat]].count(suit) for suit in self._suits]
        return dict(zip(self._suits, needs(won, self._slack), strict=True))

    def _gain(self, need: float, prize: float) -> float:
        return lift(need, prize, self._slack)

    def _stake(self, suit: Dream, prize: float) -> float:
        denied = self._gain(self._leaders_needs[suit], prize)
        return self._gain(self._needs[suit], prize) + SPITE * denied

    def _set(self, seat: int, suit: Dream) -> tuple[int, int]:
        """A set's size, and how much of it lies sideways."""
        sideways = self._cards[SIDEWAYS[seat]].count(suit)
        return self._cards[SETS[seat]].count(suit) + sideways, sideways

    def _rivals(self, suit: Dream) -> list[_Rival]:
        rivals, turn = [], 0.0 if self._scoring else 1.0
        for before, seat in enumerate(self._game.rivals_of(self._seat)):
            held, hidden = len(self._cards[HAND[seat]]), len(self._cards[HIDDEN[seat]])
            turn *= 1 - sets_off(held) if before < self._turns_left else 0
            rivals.append(_Rival(*self._set(seat, suit), hidden, held, turn))
        return rivals


def _chance(pile: int, sideways: int, rivals: list[_Rival]) -> float:
    """The chance that a set wins its suit, against what rivals may yet reveal or play."""
    chance = 1.0
    for rival in rivals:
        lead = pile - rival.pile
        if lead < 0 or (lead == 0 and sideways >= rival.sideways):
            return 0.0
        loses_a_tie = sideways >= rival.sideways + lead
        chance *= 1 - REVEALS * more_than(lead - loses_a_tie, rival.hidden)
        chance *= 1 - CONTESTS * rival.turn * more_than(lead, rival.held + 1)
    return chance
