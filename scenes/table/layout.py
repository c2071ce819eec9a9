"""Reads where everything goes from a game's TMX file. docs/tables.md gives the format."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import pytmx
from pygame import Rect

from sprites.canvas import Frame
from sprites.card_art import TALL

EVERY_TABLE = "every table"


class Spot(NamedTuple):
    """A place on the table: a zone, a name plate, the log. `rect` is in pixels."""

    kind: str
    owner: int | None
    rect: Rect
    arrangement: str = ""
    caption: str = ""
    about: str = ""
    mat: str = ""
    slots: int = 0
    rows: int = 1
    group: int = 1
    spread: float = 0.0
    sideways: bool = False
    presses: str = ""
    joins: str = ""
    square: bool = False

    @property
    def tall(self) -> float:
        """The height of what lies here, for a width of one: a card, or a square token."""
        return 1 if self.square else TALL


def read_spots(paths: Sequence[Path], seats: int, anchor: int, frame: Frame) -> dict[str, Spot]:
    """Spots by zone name, with the `anchor` seat's nearest and the rest clockwise from it."""
    names, spots = (EVERY_TABLE, f"{seats} seats"), {}
    for thing in (each for path in paths for name in names for each in _layers(path).get(name, ())):
        extras = dict(thing.properties)
        place, owner = extras.pop("place", None), extras.pop("seat", None)
        if place is not None:
            owner = (anchor + place) % seats
        rect = frame.stretch(thing.x, thing.y, thing.width, thing.height)
        name = thing.name if owner is None else f"{thing.name}:{owner}"
        spots[name] = Spot(thing.name, owner, rect, thing.type or "", **extras)
    return spots


@cache
def _layers(path: Path) -> dict[str, list[Any]]:
    return {layer.name: list(layer) for layer in pytmx.TiledMap(str(path)).objectgroups}
