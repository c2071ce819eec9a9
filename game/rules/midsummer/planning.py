"""Hard follows the draft to its end, and on to the set that it would then play."""

from collections import Counter
from collections.abc import Callable
from functools import cache

from game.engine.actions import Action, Move
from game.engine.playout import complete
from game.rules.midsummer.odds import potted
from game.rules.midsummer.outlook import Outlook, Suit
from game.rules.midsummer.rules import (
    HAND,
    HIDDEN,
    PACKET,
    POT,
    SETS,
    SIDEWAYS,
    SUITS,
    Dream,
    Midsummer,
)
from game.rules.midsummer.satyr import Satyr

# So many cards of each suit, in the order of `SUITS`.
Counts = tuple[int, ...]
Imagine = Callable[[], list[Midsummer]]

NONE: Counts = (0,) * len(SUITS)


class Planner:
    def __init__(self, game: Midsummer, seat: int, imagine: Imagine) -> None:
        self._game, self._seat, self._worth = game, seat, Outlook(game, seat).worth
        zones = POT, HAND[seat], HIDDEN[seat], SETS[seat], SIDEWAYS[seat]
        places: list[list[str]] = [[*game.cards[zone]] for zone in zones]
        self._suits = {name: Suit(name, *(each.count(name) for each in places)) for name in SUITS}
        self._barred = {
            name: {game.pile(rival, name) for rival in game.rivals_of(seat)} for name in SUITS
        }
        self._rivals = _Rivals(game, imagine)
        self._draft, self._gaining = cache(self._draft_on), cache(self._gains)

    def best(self) -> Move:
        def pick(draft: Move, choices: list[Action]) -> Action:
            ratings = self._rate(draft, choices)
            return choices[ratings.index(max(ratings))]

        return complete(self._game, self._seat, pick)

    def _rate(self, draft: Move, choices: list[Action]) -> list[float]:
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

    def _take(self, name: str, hiding: bool) -> float:
        packet = [*map(str, self._game.cards[PACKET[self._seat]])]
        packet.remove(name)
        left, taken = tuple(map(packet.count, SUITS)), tuple(int(s == name) for s in SUITS)
        hand, hidden = (NONE, taken) if hiding else (taken, NONE)
        return self._draft((*self.pickers(len(packet)),), left, hand, hidden)

    def _draft_on(
        self, pickers: tuple[int, ...], left: Counts, hand: Counts, hidden: Counts
    ) -> float:
        """What is `left` of the packet goes on round. So far the seat has taken the others."""
        if not pickers:
            ends = [*map(self._gaining, SUITS, left, hand, hidden)]
            return sum(worth for worth, _ in ends) + max(play for _, play in ends)
        picker, later = pickers[0], pickers[1:]
        if picker == self._seat:
            offered = (at for at, count in enumerate(left) if count)
            return max(
                self._draft(later, _plus(left, at, -1), _plus(hand, at, 1), hidden)
                for at in offered
            )
        return sum(
            chance * self._draft(later, _plus(left, at, -1), hand, hidden)
            for at, chance in self._rivals.picks(picker, left).items()
        )

    def _gains(self, name: str, pot: int, hand: int, hidden: int) -> tuple[float, float]:
        """A suit's worth with so many more cards, and what the seat's best play of it adds."""
        was = self._suits[name]
        suit = was._replace(pot=was.pot + pot, hand=was.hand + hand, hidden=was.hidden + hidden)
        plays = self._plays(suit) if self._game.active == self._seat else {}
        return self._worth(suit), max([0.0, *plays.values()])

    def pickers(self, passed_on: int) -> list[int]:
        """Who takes each of the cards that are still to be taken, in order."""
        game, roll = self._game, sum(self._game.rolled)
        lap, for_pot = game.lap_from(game.active), potted(roll, len(game.seats))
        laps = (roll - 1 - for_pot) // len(lap)
        order = [*lap] * laps
        if game.setup.options["draft"] == "short":
            order.sort(key=lap.index)
        return order[len(order) - (passed_on - for_pot) :]


class _Rivals:
    """Guesses their picks, by trying the rule of thumb on the cards that they may hold."""

    def __init__(self, game: Midsummer, imagine: Imagine) -> None:
        self._suits = [game.setup.card(Dream, suit) for suit in SUITS]
        self._worlds = cache(imagine)
        # Given its unplayed cards, a satyr's `take` looks at nothing hidden.
        self._take = cache(lambda rival: cache(Satyr(game, rival).take))
        self._holdings, self.picks = cache(self._may_hold), cache(self._picks)

    def _may_hold(self, rival: int) -> list[Counts]:
        held = (world.cards[HAND[rival]] + world.cards[HIDDEN[rival]] for world in self._worlds())
        return [tuple(map(cards.count, self._suits)) for cards in held]

    def _picks(self, rival: int, packet: Counts) -> dict[int, float]:
        """The chance that a rival takes each suit, by its place in `SUITS`."""
        take, size, holdings = self._take(rival), sum(packet), self._holdings(rival)
        offered = [(at, suit) for at, suit in enumerate(self._suits) if packet[at]]
        picks = Counter(
            max([(take(suit, held[at], size), at) for at, suit in offered])[1] for held in holdings
        )
        return {at: count / len(holdings) for at, count in picks.items()}


def _plus(counts: Counts, at: int, more: int) -> Counts:
    return (*counts[:at], counts[at] + more, *counts[at + 1 :])
