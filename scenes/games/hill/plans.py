"""A plan of each level of the hill, in which every cube can be seen and reached."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect, Vector2

from game.rules.hill.shape import LEVELS, SIDES, Square
from scenes.games.hill.camera import ASKEW, QUARTER, Camera
from scenes.table.arrangements import room
from scenes.table.board import Board
from sprites.widgets import Point

# The names of their spots.
PLANS = tuple(f"{level} plan" for level in LEVELS)


class Plan(NamedTuple):
    """It turns with the hill, a quarter at a time, so that its foot is always the hill's front."""

    level: int
    area: Rect
    camera: Camera
    # How many squares it has room for, each way.
    across: float

    @property
    def cell(self) -> int:
        return int(min(self.area.size) / self.across)

    @property
    def _angle(self) -> int:
        return QUARTER * round((self.camera.yaw - ASKEW) / QUARTER)

    def rect_of(self, square: Square) -> Rect:
        offset = (Vector2(square) - self.camera.middle).rotate(self._angle) * self.cell
        x, y = offset + self.area.center
        return Rect(0, 0, self.cell, self.cell).move_to(center=(round(x), round(y)))

    def square_at(self, point: Point) -> Square:
        offset = (Vector2(point) - self.area.center) / self.cell
        x, y = offset.rotate(-self._angle) + self.camera.middle
        return round(x), round(y)


def plans(board: Board, camera: Camera, spare: float) -> Iterator[Plan]:
    """From the base up. While the base can still spread, they leave a `spare` square for that."""
    frame = board.frame
    for level, name in enumerate(PLANS):
        area = room(board.spots[name], frame.scale).inflate(-frame.px(10), -frame.px(10))
        yield Plan(level, area, camera, SIDES[0] + spare)
