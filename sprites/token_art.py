"""Pieces that are not cards: pawns, cubes, stones and coins."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Surface


@dataclass(frozen=True, eq=False)
class Token:
    """`draw` makes a square picture of a given size. A token casts a shadow of its own shape."""

    title: str
    draw: Callable[[int], Surface]

    def paint(self, width: int, small: bool = False) -> Surface:
        return self.draw(width)
