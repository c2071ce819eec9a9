"""Rough chances, worked out from what the whole table can see."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb, exp, inf, sqrt
from typing import NamedTuple

from game.rules.more_brains.pieces import FOR_A_MATCH, NUMBERS, Tile
from game.rules.more_brains.places import Place

# What a drawn card adds to a hand, since a minus card need never be played.
A_CARD = 3.9
# Points that go to waste on each tile, because cards seldom add up just so.
WASTE = 2.0
# The shortfall in points over which hope fades.
HOPE = 11


def likelihood(lead: float) -> float:
    return 1 / (1 + exp(-max(-30, lead)))


def hope(points: float, needed: float) -> float:
    return likelihood((points - needed) / HOPE)


def could_match(cards: int, safety: int) -> bool:
    return cards * NUMBERS[-1] >= safety


def convincing(safety: int) -> int:
    """The fewest cards that look like a match."""
    return -(-safety // 8)


class Guess(NamedTuple):
    """A runner's total: the Safety, with some chance, and otherwise somewhere near `usual`."""

    matched: float
    usual: float
    spread: float

    def below(self, total: float, safety: int) -> float:
        unmatched = likelihood((total - 0.5 - self.usual) / self.spread)
        return self.matched * (safety < total) + (1 - self.matched) * unmatched


@lru_cache(maxsize=1024)
def from_laid(cards: int, safety: int) -> Guess:
    if not cards:
        return Guess(0, 0, 0.05)
    each = safety / cards
    matched = 0 if each > max(NUMBERS) else 0.45 if each > 8.5 else 0.8
    return Guess(matched, 3 * sqrt(cards), 1 + 0.6 * cards)


def from_held(cards: int, safety: int) -> Guess:
    """For a runner who has yet to lay."""
    return Guess(0.75 * likelihood((A_CARD * cards - safety) / 5), 3.5, 2.5)


def at_least(chances: Iterable[float], most: int) -> list[float]:
    """The chance that at least none, one, two and so on of these things happen."""
    tail = [1.0] + [0.0] * most
    for chance in chances:
        for n in range(most, 0, -1):
            tail[n] += chance * (tail[n - 1] - tail[n])
    return tail


@lru_cache(maxsize=512)
def grabs(zombies: int, share: float) -> list[float]:
    """The chance of each number of grabs, if each zombie comes with the same chance."""
    return [comb(zombies, n) * share**n * (1 - share) ** (zombies - n) for n in range(zombies + 1)]


def survival(coming: Sequence[float], slower: Iterable[float], bats: int = 0) -> float:
    """Without a match. `slower` has each tile-mate's chance of a lower total."""
    tail = at_least(slower, len(coming) - 1)
    return sum(chance * tail[max(0, n - bats)] for n, chance in enumerate(coming))


@lru_cache(maxsize=16)
def needs(place: Place, tiles: tuple[tuple[int, int, int], ...]) -> dict[int, tuple[float, float]]:
    """The points needed to match all the way out: on entering each tile, and on leaving it."""
    found = {place.exit: (-inf, -inf)}
    for number, steps in list(place.steps_left.items())[1:]:
        safety, each, highest = Tile(*tiles[number])
        onward = min(found[way][0] for way in place.ways[number] if place.steps_left[way] < steps)
        short = onward - A_CARD * (FOR_A_MATCH + each + highest)
        # Draws are uncertain, so even a tile that should just pay for the next wants a margin.
        found[number] = (
            safety + WASTE + (short + sqrt(short**2 + 150)) / 2 if steps > 1 else safety,
            onward,
        )
    return found
