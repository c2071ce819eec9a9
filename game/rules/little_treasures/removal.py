"""What bots expect of the secret removal, in which each bank answers what the others keep."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from game.rules.little_treasures.rules import KINDS, LINT, Treasure, price

# One seat's cards of one kind, packed so that they can be added and taken away as numbers.
# The lowest digits count single items, and so adding n to a stock adds n of them.
Stock = int
THREE, FIVE = 100, 1000
STOCK = {1: 1, 2: 2, 3: THREE, 5: FIVE}

# A rival who is this many points ahead of another is e times the threat.
THREAT = 500
# How often the table is imagined to think again, before a bot answers all of those thoughts.
SECOND_THOUGHTS = 4

Bank = tuple[Treasure, ...]
# The items of each kind that one seat keeps.
Kept = dict[str, int]


def threats(scores: Sequence[float], seat: int) -> list[float]:
    """How much each rival's points count against a seat. The shares add up to one."""
    dangers = [0 if n == seat else math.exp(score / THREAT) for n, score in enumerate(scores)]
    total = sum(dangers)
    return [danger / total for danger in dangers]


@lru_cache(maxsize=50_000)
def takings(stocks: tuple[Stock, ...]) -> tuple[int, ...]:
    """What each seat makes from one kind once all have thinned it, followed by its price."""
    kept = [_amounts(stock)[0] for stock in stocks]
    total, rivals = sum(kept), len(stocks) - 1
    biggest_first = sorted(range(len(kept)), key=kept.__getitem__, reverse=True)
    for _ in range(SECOND_THOUGHTS):
        before = total
        for seat in biggest_first:
            others = total - kept[seat]
            kept[seat] = _best_amount(stocks[seat], others, rivals)
            total = others + kept[seat]
        if total == before:
            break
    each = price(total)
    return *[items * each for items in kept], each


@cache
def _amounts(stock: Stock) -> tuple[int, ...]:
    """The numbers of items that can be kept, most first. A card cannot be split."""
    fives, rest = divmod(stock, FIVE)
    threes, ones = divmod(rest, THREE)
    big = {5 * f + 3 * t for f in range(fives + 1) for t in range(threes + 1)}
    return tuple(sorted({items + n for items in big for n in range(ones + 1)}, reverse=True))


@cache
def _best_amount(stock: Stock, others: int, rivals: int) -> int:
    """The amount to keep for the best lead over the average rival."""
    return max(_amounts(stock), key=lambda mine: (mine - others / rivals) * price(mine + others))


class Thinning:
    """One seat's choice of what to keep, against several guesses at what the table will keep."""

    def __init__(self, seat: int, guesses: Sequence[Sequence[Kept]]) -> None:
        scores = [sum(each) / len(guesses) for each in zip(*map(_scores, guesses), strict=True)]
        weights = threats(scores, seat)
        # For each guess: how many items the rivals keep, and how many of those count against us.
        self._rivals = {
            kind: [
                (
                    sum(kept[kind] for kept in guess) - guess[seat][kind],
                    sum(weight * kept[kind] for weight, kept in zip(weights, guess, strict=True)),
                )
                for guess in guesses
            ]
            for kind in KINDS
        }
        self._leads: dict[tuple[str, int], float] = {}

    def lead(self, kept: Kept) -> float:
        return sum(self._lead_in(kind, items) for kind, items in kept.items())

    def best(self, cards: Iterable[Treasure], lints: Kept) -> Kept:
        """The best that can be kept from these cards, on top of lint that is already given out."""
        stocks, given, loose = dict.fromkeys(KINDS, 0), dict.fromkeys(KINDS, 0) | lints, []
        for card in cards:
            if card.kind == LINT:
                loose.append(card.items)
            else:
                stocks[card.kind] += STOCK[card.items]

        def keep(kind: str, more: int = 0) -> int:
            amounts = (items + given[kind] + more for items in _amounts(stocks[kind]))
            return max(amounts, key=lambda items: self._lead_in(kind, items))

        for items in sorted(loose, reverse=True):
            gains = {
                kind: self._lead_in(kind, keep(kind, items)) - self._lead_in(kind, keep(kind))
                for kind in KINDS
            }
            if gains[kind := max(gains, key=gains.__getitem__)] > 0:
                given[kind] += items
        return {kind: keep(kind) for kind in KINDS}

    def _lead_in(self, kind: str, mine: int) -> float:
        if (kind, mine) not in self._leads:
            rivals = self._rivals[kind]
            leads = ((mine - against) * price(mine + theirs) for theirs, against in rivals)
            self._leads[kind, mine] = sum(leads) / len(rivals)
        return self._leads[kind, mine]


@lru_cache(maxsize=8)
def guesses_at(banks: tuple[Bank, ...]) -> list[list[Kept]]:
    """First that everyone keeps everything, and then that each answers the guesses so far."""
    everything = [
        {kind: sum(card.items for card in bank if card.kind == kind) for kind in KINDS}
        for bank in banks
    ]
    guesses = [everything]
    for _ in range(SECOND_THOUGHTS):
        guesses.append([Thinning(seat, guesses).best(bank, {}) for seat, bank in enumerate(banks)])
    return guesses


def _scores(table: Sequence[Kept]) -> list[int]:
    prices = {kind: price(sum(kept[kind] for kept in table)) for kind in KINDS}
    return [sum(items * prices[kind] for kind, items in kept.items()) for kept in table]
