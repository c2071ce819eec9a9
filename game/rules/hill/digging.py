"""Looks ahead through the digging of a hill, with each set of cubes as the bits of one number."""

from collections.abc import Iterator, Mapping
from functools import cache

from game.rules.hill.shape import SIDES, Square

# Each row has a spare bit, and each level a spare row, so that no shift wraps round.
ROW = 2 * SIDES[0]
LEVEL = ROW * ROW
BASE = (1 << LEVEL) - 1
BEYOND_ANY_LEAD = 1000


def bit(square: Square, level: int) -> int:
    x, y = (each + SIDES[0] - 1 for each in square)
    return 1 << (level * LEVEL + y * ROW + x)


def surrounded(cubes: int) -> int:
    return cubes & cubes << 1 & cubes >> 1 & cubes << ROW & cubes >> ROW


def loose(cubes: int) -> int:
    return cubes & ~(cubes >> LEVEL | surrounded(cubes))


@cache
def skim(worths: tuple[int, ...], counts: tuple[int, ...]) -> int:
    """The lead from so many loose cubes of each worth, if every turn takes the best two."""
    cubes = [worth for worth, count in zip(worths, counts, strict=True) for _ in range(count)]
    return sum(cubes[::4]) - sum(cubes[2::4])


class Dig:
    """An alpha-beta search that remembers its bounds. A lead counts only points still to come.

    `colours` gives the cubes of each worth, best first. The search is exact, unless it has a
    `horizon`: with that many cubes left, it judges by the ones that are loose.
    """

    def __init__(self, colours: Mapping[int, int], horizon: int = 0) -> None:
        self._colours, self._horizon = tuple(colours.items()), horizon
        self._worths = tuple(worth for worth in colours if worth)
        self._brights = tuple(colours[worth] for worth in self._worths)
        self._bright = sum(self._brights)
        # The number of cubes left says whose move it is, and which, so they are the whole key.
        self._bounds: dict[int, tuple[int, int]] = {}

    def lead(
        self, left: int, keeping: bool, low: int = -BEYOND_ANY_LEAD, high: int = BEYOND_ANY_LEAD
    ) -> int:
        """For whoever is to move. An answer outside `low` and `high` is only a bound."""
        if not left & self._bright:
            return 0
        floor, ceiling = self._bounds.get(left) or self._first_bounds(left, keeping)
        if floor >= high or floor == ceiling:
            return floor
        if ceiling <= low:
            return ceiling
        low, high = max(low, floor), min(high, ceiling)
        best, _ = self.best(left, keeping, low, high)
        self._bounds[left] = best if best > low else floor, best if best < high else ceiling
        return best

    def best(
        self, left: int, keeping: bool, low: int = -BEYOND_ANY_LEAD, high: int = BEYOND_ANY_LEAD
    ) -> tuple[int, int]:
        """The lead, and the cube to take for it."""
        best, choice = -BEYOND_ANY_LEAD, 0
        for cube, worth in self._worth_trying(left):
            if keeping:
                lead = worth + self.lead(left ^ cube, False, low - worth, high - worth)
            else:
                lead = -self.lead(left ^ cube, True, -high, -low)
            if lead > best:
                best, choice = lead, cube
                if best >= high:
                    break
                low = max(low, best)
        return best, choice

    def _first_bounds(self, left: int, keeping: bool) -> tuple[int, int]:
        if keeping and left.bit_count() <= self._horizon:
            free = loose(left)
            guess = skim(self._worths, tuple([(free & c).bit_count() for c in self._brights]))
            return guess, guess
        at_stake = sum([worth * (left & cubes).bit_count() for worth, cubes in self._colours])
        return -at_stake, at_stake

    def _worth_trying(self, left: int) -> Iterator[tuple[int, int]]:
        """Loose cubes, best first. Of those that shut nothing in, one of a colour will do."""
        walled = surrounded(left)
        free = left & ~(left >> LEVEL | walled)
        idle = BASE & ~(walled << 1 | walled >> 1 | walled << ROW | walled >> ROW)
        for worth, colour in self._colours:
            cubes = free & colour
            if alike := cubes & idle:
                yield alike & -alike, worth
                cubes ^= alike
            while cubes:
                yield (cube := cubes & -cubes), worth
                cubes ^= cube
