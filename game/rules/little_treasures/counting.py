"""Hard's count of the cards, which deals the unseen ones out in many ways and scores each deal.

An appraisal shares unseen items out evenly, and counts lint as the scarcest kind. Here a card
goes whole to one seat, and lint goes where it suits its owner. That is far slower.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from operator import add, sub
from random import Random

from game.rules.little_treasures.appraisal import Appraisal
from game.rules.little_treasures.removal import STOCK, Stock, takings
from game.rules.little_treasures.rules import KINDS, LINT, Treasure

# Every seat's stock of one kind.
Stocks = tuple[Stock, ...]


class CardCount:
    def __init__(self, view: Appraisal, deals: int) -> None:
        self._view, seats = view, len(view.owned)
        marks = [cards / sum(view.unseen.values()) for cards in accumulate(view.to_come)]
        windfalls = {kind: [[0] * seats for _ in range(deals)] for kind in KINDS}
        self._windfalls = [*windfalls.values()]
        # For each deal, the unseen lint in play: its items and its owner.
        self._lints: list[list[tuple[int, int]]] = [[] for _ in range(deals)]
        for card, copies in view.unseen.items():
            for copy in range(copies):
                for deal, lot in enumerate(_lots(f"{card}/{copy}", deals)):
                    if lot >= marks[-1]:
                        continue  # It is in the box.
                    if card.kind == LINT:
                        self._lints[deal].append((card.items, bisect(marks, lot)))
                    else:
                        windfalls[card.kind][deal][bisect(marks, lot)] += STOCK[card.items]
        self._scores = self._scores_with(view.owned)

    def lead(
        self, seat: int, gives: Iterable[Treasure], rival: int, takes: Iterable[Treasure]
    ) -> float:
        """What a trade would do for a seat's lead."""
        owned = [held[:] for held in self._view.owned]
        for giver, taker, cards in (seat, rival, gives), (rival, seat, takes):
            for card in cards:
                owned[giver].remove(card)
                owned[taker].append(card)
        return self._view.lead(seat, [*map(sub, self._scores_with(owned), self._scores)])

    def _scores_with(self, owned: Sequence[Sequence[Treasure]]) -> list[float]:
        known = [
            [sum(STOCK[card.items] for card in held if card.kind == kind) for held in owned]
            for kind in KINDS
        ]
        lints = [(c.items, seat) for seat, held in enumerate(owned) for c in held if c.kind == LINT]
        earnings: list[tuple[int, ...]] = []
        for more_lints, *windfalls in zip(self._lints, *self._windfalls, strict=True):
            table = [tuple(map(add, *pair)) for pair in zip(known, windfalls, strict=True)]
            for items, owner in sorted(lints + more_lints, reverse=True):
                gains = [_gain(stocks, owner, items) for stocks in table]
                if (best := max(gains)) > 0:
                    at = gains.index(best)
                    table[at] = _with(table[at], owner, items)
            earnings += map(takings, table)
        return [sum(each) / len(self._lints) for each in zip(*earnings, strict=True)][:-1]


@lru_cache(maxsize=50_000)
def _gain(stocks: Stocks, seat: int, items: int) -> float:
    """What more items of a kind do for a seat's lead over the average rival."""
    changes: list[int] = [*map(sub, takings(_with(stocks, seat, items)), takings(stocks))][:-1]
    return changes.pop(seat) - sum(changes) / len(changes)


def _with(stocks: Stocks, seat: int, items: int) -> Stocks:
    return *stocks[:seat], stocks[seat] + items, *stocks[seat + 1 :]


@cache
def _lots(card: str, deals: int) -> list[float]:
    """Evenly spread from 0 to 1, so that each seat gets a card in its fair share of the deals."""
    return [(n + 0.5) / deals for n in Random(card).sample(range(deals), deals)]
