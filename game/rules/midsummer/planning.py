"""Hard follows the draft to its end, and on to the set that it would then play."""

import math
from functools import cache

from game.engine.actions import Action, Move
from game.rules.midsummer.odds import potted
from game.rules.midsummer.outlook import Outlook, Suit
from game.rules.midsummer.rules import HAND, HIDDEN, PACKET, POT, SETS, SIDEWAYS, SUITS, Midsummer

# How far a rival's picks lean towards what is worst for this seat.
MALICE = 1.4

Counts = tuple[int, ...]


class Planner:
    def __init__(self, game: Midsummer, seat: int) -> None:
        self._game, self._seat, self._worth = game, seat, Outlook(game, seat).worth
        zones = POT, HAND[seat], HIDDEN[seat], SETS[seat], SIDEWAYS[seat]
        places: list[list[str]] = [[*game.cards[zone]] for zone in zones]
        self._suits = {name: Suit(name, *(each.count(name) for each in places)) for name in SUITS}
        self._barred = {
            name: {game.pile(rival, name) for rival in game.rivals_of(seat)} for name in SUITS
        }
        self._with_play = cache(self._best_play)

    def rate(self, draft: Move, choices: list[Action]) -> list[float]:
        game, asked = self._game, self._game.steps[-1].name
        if asked == game.revealing:
            return [self._reveal() if choice.source else 0.0 for choice in choices]
        if asked != game.playing:
            return [self._take(str(choice.card), asked == game.hiding) for choice in choices]
        ratings, count = [], len(draft)
        for choice in choices:
            if choice.card:
                plays = self._plays(self._suits[choice.card])
                ratings.append(max(gain for more, gain in plays.items() if more > count))
            else:
                ratings.append(self._plays(self._suits[str(draft[0].card)])[count] if draft else 0)
        return ratings

    def _reveal(self) -> float:
        return sum(
            self._worth(suit._replace(hidden=0, sideways=suit.sideways + suit.hidden))
            - self._worth(suit)
            for suit in self._suits.values()
        )

    def _plays(self, suit: Suit) -> dict[int, float]:
        """What each legal number of a suit gains over playing none."""
        return {
            count: self._worth(suit._replace(hand=suit.hand - count, upright=suit.upright + count))
            - self._worth(suit)
            for count in range(1, suit.hand + 1)
            if suit.upright + suit.sideways + count not in self._barred[suit.name]
        }

    def _best_play(self, suit: Suit) -> float:
        return max([0.0, *self._plays(suit).values()]) if self._game.active == self._seat else 0.0

    def _take(self, name: str, hiding: bool) -> float:
        """The seat's later picks are made as well as they can be, and rivals' are guessed at."""
        taken, packet = self._suits[name], [*map(str, self._game.cards[PACKET[self._seat]])]
        packet.remove(name)
        taken = taken._replace(hidden=taken.hidden + hiding, hand=taken.hand + (not hiding))
        suits = [*(self._suits | {name: taken}).values()]
        pickers = self.pickers(len(packet))

        @cache
        def draft(left: Counts, picks: int) -> float:
            if picks == len(pickers):
                ends = [s._replace(pot=s.pot + n) for s, n in zip(suits, left, strict=True)]
                return sum(map(self._worth, ends)) + max(map(self._with_play, ends))
            worths = [draft(rest, picks + 1) for rest in _less_one(left)]
            if pickers[picks] == self._seat:
                return max(worths)
            odds = [math.exp(-MALICE * worth) for worth in worths]
            return sum(each * worth for each, worth in zip(odds, worths, strict=True)) / sum(odds)

        return draft(tuple(map(packet.count, SUITS)), 0)

    def pickers(self, passed_on: int) -> list[int]:
        """Who takes each of the cards that are still to be taken, in order."""
        game, roll = self._game, sum(self._game.rolled)
        lap, for_pot = game.lap_from(game.active), potted(roll, len(game.seats))
        laps = (roll - 1 - for_pot) // len(lap)
        order = [*lap] * laps
        if game.setup.options["draft"] == "short":
            order.sort(key=lap.index)
        return order[len(order) - (passed_on - for_pot) :]


def _less_one(counts: Counts) -> list[Counts]:
    return [(*counts[:at], n - 1, *counts[at + 1 :]) for at, n in enumerate(counts) if n]
