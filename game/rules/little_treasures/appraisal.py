"""What cards are likely to be worth in the end, going by the ones that have been seen."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from operator import add, mul, sub

from game.rules.little_treasures.removal import STOCK, Stock, takings, threats
from game.rules.little_treasures.rules import (
    BANK,
    BID,
    DECK,
    HAND,
    KINDS,
    LINT,
    LOT,
    LittleTreasures,
    Treasure,
)

# The unseen items of a kind are summed up as this many equally likely amounts.
OUTLOOKS = 6
# What an item of lint is worth for its freedom to change kinds, while every card is unseen.
WILDNESS = 120

# For each outlook, the unseen items that each seat ends up with.
Windfalls = tuple[tuple[int, ...], ...]
# A kind, a seat, and what is added to that seat's stock of it.
Shift = tuple[str, int, Stock]


class Appraisal:
    """It reads the face-up cards and `hands`, which are the cards known to be in each hand.

    Of the rest it knows only how many there are, so the same knowledge gives the same values.
    Cards on the mats count as their owners' still.
    """

    def __init__(self, game: LittleTreasures, hands: Sequence[Sequence[Treasure]]) -> None:
        cards = game.cards
        owned = [[*hands[seat], *cards[BID[seat]], *cards[BANK[seat]]] for seat in game.seats]
        owned[game.active] += cards[LOT]
        self.hidden = [len(cards[HAND[seat]]) - len(hands[seat]) for seat in game.seats]
        to_come = tuple(map(add, self.hidden, _draws(game)))

        unseen = {card: card.copies for card in dict.fromkeys(game.supply(Treasure))}
        for held in owned:
            for card in held:
                unseen[card] -= 1
        self.owned, self.unseen, self.to_come = owned, unseen, to_come
        # The chance that any one unseen card is in play, and not in the box.
        in_play = sum(to_come) / sum(unseen.values())
        self._wildness = WILDNESS * in_play
        self._kinds = kinds = _kinds(unseen, in_play)

        self._stocks = {kind: [0] * len(owned) for kind in KINDS}
        for seat, held in enumerate(owned):
            for card in held:
                self._stocks[kinds[card]][seat] += STOCK[card.items]
        sizes: dict[str, tuple[int, ...]] = dict.fromkeys(KINDS, ())
        for card, copies in unseen.items():
            sizes[kinds[card]] += (card.items,) * copies
        self._windfalls = {
            kind: _share_out(_likely_totals(sizes[kind], round(in_play, 2)), to_come)
            for kind in KINDS
        }
        self._takings = {
            kind: _expected(tuple(self._stocks[kind]), self._windfalls[kind]) for kind in KINDS
        }
        self.scores = [sum(each) for each in zip(*self._takings.values(), strict=True)][:-1]
        self._threats: dict[int, list[float]] = {}
        self._lint_trades: dict[tuple[Treasure, int, int], list[float]] = {}

    def face_value(self, cards: Iterable[Treasure]) -> float:
        """What cards would fetch if they were all kept."""
        return sum(card.items * self._takings[self._kinds[card]][-1] for card in cards)

    def stocked(self, seat: int, card: Treasure) -> Stock:
        """What a seat is known to have of a card's kind."""
        return self._stocks[self._kinds[card]][seat]

    def swap(
        self, seat: int, gives: Iterable[Treasure], rival: int, takes: Iterable[Treasure]
    ) -> list[float]:
        """How a trade would change every seat's score."""
        shifts: list[Shift] = []
        lint_changes = []
        for giver, taker, cards in (seat, rival, gives), (rival, seat, takes):
            for card in cards:
                if card.kind == LINT:
                    lint_changes.append(self._hand_over(card, giver, taker))
                else:
                    stock = STOCK[card.items]
                    shifts += (card.kind, giver, -stock), (card.kind, taker, stock)
        return [sum(each) for each in zip(self._changes(shifts), *lint_changes, strict=True)]

    def lead(self, seat: int, changes: Sequence[float]) -> float:
        """What changes in the scores do for one seat's lead."""
        if seat not in self._threats:
            self._threats[seat] = threats(self.scores, seat)
        return changes[seat] - sum(map(mul, self._threats[seat], changes))

    def _hand_over(self, lint: Treasure, giver: int, taker: int) -> list[float]:
        """How the scores change with a lint's owner. Each would put it where it suits them."""
        stock = STOCK[lint.items]

        def put_to_use(owner: int) -> list[float]:
            lifted = self._kinds[lint], giver, -stock
            uses = (self._changes([lifted, (kind, owner, stock)]) for kind in KINDS)
            changes = max(uses, key=lambda changes: self.lead(owner, changes))
            changes[owner] += lint.items * self._wildness
            return changes

        if (key := (lint, giver, taker)) not in self._lint_trades:
            self._lint_trades[key] = [*map(sub, put_to_use(taker), put_to_use(giver))]
        return self._lint_trades[key]

    def _changes(self, shifts: Iterable[Shift]) -> list[float]:
        shifted: dict[str, list[Stock]] = {}
        for kind, seat, stock in shifts:
            shifted.setdefault(kind, self._stocks[kind][:])[seat] += stock
        changes = [0.0] * len(self.scores)
        for kind, stocks in shifted.items():
            after = _expected(tuple(stocks), self._windfalls[kind])
            changes = [*map(add, changes, map(sub, after, self._takings[kind]))]
        return changes


def _draws(game: LittleTreasures) -> list[int]:
    """How many more cards each seat will draw."""
    seats, has_drawn = len(game.seats), game.steps[-1].name == game.banking
    laps, odd = divmod(len(game.cards[DECK]), seats)
    return [laps + ((seat - game.active - has_drawn) % seats < odd) for seat in game.seats]


def _kinds(unseen: dict[Treasure, int], in_play: float) -> dict[Treasure, str]:
    """What each card will count as. Lint goes to whichever kind looks the scarcest."""
    totals, kinds = dict.fromkeys(KINDS, 0.0), {}
    for card in sorted(unseen, key=lambda card: (card.kind == LINT, -card.items)):
        kind = kinds[card] = min(totals, key=totals.__getitem__) if card.kind == LINT else card.kind
        totals[kind] += card.items * (card.copies - unseen[card] * (1 - in_play))
    return kinds


@lru_cache(maxsize=10_000)
def _likely_totals(sizes: tuple[int, ...], in_play: float) -> tuple[int, ...]:
    """Evenly spaced quantiles of the items in play, among unseen cards of these sizes."""
    chances = [1.0]
    for size in sizes:
        gap = [0.0] * size
        chances = [
            out + (within - out) * in_play
            for out, within in zip(chances + gap, gap + chances, strict=True)
        ]
    at_most = list(accumulate(chances))
    return tuple(bisect(at_most, (n + 0.5) / OUTLOOKS) for n in range(OUTLOOKS))


@lru_cache(maxsize=10_000)
def _share_out(totals: tuple[int, ...], to_come: tuple[int, ...]) -> Windfalls:
    """Share each total by the seats' unseen cards. Each outlook rounds in other seats' favour."""
    everyone = sum(to_come) or 1
    marks = [cards / everyone for cards in accumulate(to_come, initial=0)]
    cuts = (
        [int(mark * total + (0.5 + n * 0.618) % 1) for mark in marks]
        for n, total in enumerate(totals)
    )
    return tuple(tuple([end - start for start, end in pairwise(cut)]) for cut in cuts)


@lru_cache(maxsize=10_000)
def _expected(stocks: tuple[Stock, ...], windfalls: Windfalls) -> tuple[float, ...]:
    """The takings from one kind and its price, averaged over the outlooks."""
    outlooks = [takings(tuple(map(add, stocks, windfall))) for windfall in windfalls]
    return tuple([sum(each) / OUTLOOKS for each in zip(*outlooks, strict=True)])
