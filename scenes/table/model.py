"""Zones that a look lays out, draws and picks from by itself, such as a pile that has depth."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from scenes.table.layout import Spot
from sprites.canvas import Canvas
from sprites.poses import Pose
from sprites.widgets import Point

if TYPE_CHECKING:
    from scenes.table.board import Board, Piece
    from scenes.table.grip import Grip

# The arrangement of a model's spots. They are not in a TMX file, and may overlap.
MODELLED = "modelled"


class Model:
    """This one is empty, as most tables' are. A subclass stands for its look's `modelled` zones.

    The table still carries their pieces, and draws them in flight.
    """

    def __init__(self, board: "Board") -> None:
        self.board = board

    def fit(self) -> None:
        """Be at rest, for a new view or a new size of window."""

    def update(self, seconds: float) -> bool:
        """Move on, and say whether its spots and poses have changed."""
        return False

    def spots(self) -> Mapping[str, Spot]:
        return {}

    def poses(self, zone: str, count: int) -> list[Pose]:
        raise NotImplementedError

    def draw(self, canvas: Canvas, grip: "Grip") -> None:
        """Draw its pieces at rest, and light up any of its zones that the grip could drop in."""

    def piece_at(self, point: Point) -> "Piece | None":
        return None

    def zone_at(self, point: Point, targets: Sequence[str]) -> str | None:
        """Where a piece would land, if it may go to any of `targets`."""
        return None

    def showings(self, piece: "Piece") -> list[Rect]:
        """Everywhere that one of its pieces is drawn, if only behind others."""
        return [piece.pose.rect]

    def why_pinned(self, piece: "Piece") -> str | None:
        """Why a piece cannot so much as be pulled, if it cannot."""
        return None

    def click(self, point: Point) -> bool:
        """Act on a click, and say whether it was used."""
        return False

    def key(self, key: int) -> bool:
        return False

    def swing(self, across: float) -> None:
        """The bare table has been dragged by so many pixels."""

    def let_go(self) -> None:
        """Any such drag is over."""
