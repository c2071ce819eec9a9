"""The shape of a hill: where a cube may be added, and which may be taken away."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

# How many cubes wide and deep each level may be, from the base up.
SIDES = (4, 3, 2)
LEVELS = ("base", "middle", "top")

Square: TypeAlias = tuple[int, int]
# How many cubes stand on each square that has any.
Heights: TypeAlias = Mapping[Square, int]

# Squares are counted from the first cube, and the base may grow any way from there.
FIRST: Square = (0, 0)
_REACH = range(1 - SIDES[0], SIDES[0])
SQUARES = tuple((x, y) for x in _REACH for y in _REACH)


class Extent(NamedTuple):
    """The smallest box round some squares."""

    west: int
    north: int
    east: int
    south: int

    @classmethod
    def of(cls, squares: Iterable[Square]) -> "Extent":
        across, down = zip(*squares, strict=True)
        return cls(min(across), min(down), max(across), max(down))

    @property
    def size(self) -> tuple[int, int]:
        return self.east - self.west + 1, self.south - self.north + 1

    @property
    def middle(self) -> tuple[float, float]:
        return (self.west + self.east) / 2, (self.north + self.south) / 2

    def can_reach(self, square: Square, side: int) -> bool:
        """Whether it could take in that square, and be no more than `side` each way."""
        x, y = square
        return self.east - side < x < self.west + side and self.south - side < y < self.north + side


def beside(square: Square) -> tuple[Square, ...]:
    x, y = square
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def extents(heights: Heights) -> list[Extent]:
    """One for each level that has been begun."""
    levels = range(max(heights.values(), default=0))
    return [Extent.of(square for square in heights if heights[square] > n) for n in levels]


def sites(heights: Heights) -> list[Square]:
    """The squares that can take another cube: on or beside the hill, within each level's limit."""
    begun = extents(heights)

    def has_room(square: Square) -> bool:
        level = heights.get(square, 0)
        if level < len(begun):
            return begun[level].can_reach(square, SIDES[level])
        return level < len(SIDES)

    near = {*heights, *(other for square in heights for other in beside(square))}
    return sorted(filter(has_room, near or {FIRST}))


def is_settled(heights: Heights) -> bool:
    """Whether every level has reached its limits, so that only gaps are left to fill."""
    return [extent.size for extent in extents(heights)] == [(side, side) for side in SIDES]


def is_surrounded(heights: Heights, square: Square) -> bool:
    """Whether the top cube of a column has a neighbour on all four sides."""
    return all(heights.get(other, 0) >= heights[square] for other in beside(square))


def loose(heights: Heights) -> list[Square]:
    """The squares whose top cube can be taken."""
    return [square for square in heights if not is_surrounded(heights, square)]
