"""The hill on the table: a pile of cubes that can be turned, with its plans beside it."""

import math
from collections.abc import Iterator, Sequence

import pygame
from pygame import Rect, Vector2

from game.rules.hill.contest import COLUMN, SQUARE_OF
from game.rules.hill.shape import FIRST, SIDES, Extent, Square
from scenes.games.hill.art import LAWN, SPAN
from scenes.games.hill.camera import ASKEW, QUARTER, Camera
from scenes.games.hill.drawing import Block, draw_pile, draw_plan, draw_turn_buttons
from scenes.games.hill.plans import Plan, plans
from scenes.table.board import Board, Piece
from scenes.table.grip import Grip
from scenes.table.layout import Spot
from scenes.table.model import MODELLED, Model
from sprites.canvas import Canvas
from sprites.poses import Pose
from sprites.tweens import Tween
from sprites.widgets import Point

STAGE = "hill"
SETTLING = 0.55
# Each way of turning, by its key: the hill's front goes left, or right.
WAYS = {pygame.K_a: -1, pygame.K_d: 1}
DEGREES_A_CUBE = 24
# In cubes: the height of the tallest hill with its lawn, how far down that the ground's middle
# lies, and how near the middle of a ghost the pointer must come.
HEIGHT, GROUND, REACH = 6.15, 3.95, 0.7
BUTTON = 46
ABOUT = "One column of the hill, from the bottom up"


class Pile(Model):
    """It stands in the `STAGE` spot, and is put away while that is offstage."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        # The yaw, the two coordinates of the middle, and the plans' spare square.
        self._now = self._from = self._goal = (float(ASKEW), 0.0, 0.0, 1.0)
        self._settling = Tween()
        # The yaw that it is held at or heading for, and whether a hand is holding it there.
        self._yaw, self._held = float(ASKEW), False

    @property
    def _area(self) -> Rect:
        return self.board.spots[STAGE].rect

    @property
    def _on_stage(self) -> bool:
        return self.board.spots[STAGE].arrangement != "offstage"

    @property
    def camera(self) -> Camera:
        (yaw, x, y, _), area = self._now, self._area
        edge = int(min(area.w / (2 * LAWN + 0.1), area.h / HEIGHT))
        return Camera(
            yaw, edge, (x, y), (area.centerx, area.centery + edge * (GROUND - HEIGHT / 2))
        )

    @property
    def plans(self) -> list[Plan]:
        return list(plans(self.board, self.camera, spare=self._now[-1]))

    @property
    def buttons(self) -> dict[int, Rect]:
        area, size = self._area, self.board.frame.px(BUTTON)
        left = Rect(0, 0, size, size).move_to(bottomleft=area.bottomleft)
        return {-1: left, 1: left.move_to(right=area.right)}

    # Turning, and keeping to the middle

    def fit(self) -> None:
        self._now = self._goal = self._wanted()
        self._settling = Tween()

    def update(self, seconds: float) -> bool:
        before = self._now
        if (wanted := self._wanted()) != self._goal:
            self._from, self._goal = before, wanted
            self._settling = Tween(0 if self._held else SETTLING)
        self._settling.update(seconds)
        left = 1 - self._settling.value
        yaw, x, y, spare = (b + (a - b) * left for a, b in zip(self._from, self._goal, strict=True))
        self._now = yaw, x, y, spare
        return self._now != before

    def _wanted(self) -> tuple[float, float, float, float]:
        base = Extent(*self.board.view.facts.get("footprint", FIRST * 2))
        return self._yaw, *base.middle, float(min(base.size) < SIDES[0])

    def key(self, key: int) -> bool:
        if used := self._on_stage and key in WAYS:
            self._yaw -= WAYS[key] * QUARTER
        return used

    def click(self, point: Point) -> bool:
        pressed = (key for key, way in WAYS.items() if self.buttons[way].collidepoint(point))
        return any(map(self.key, pressed))

    def swing(self, across: float) -> None:
        if self._on_stage:
            self._yaw = (self._yaw if self._held else self._now[0]) - across * self._gearing
            self._held = True

    @property
    def _gearing(self) -> float:
        return DEGREES_A_CUBE / self.camera.edge

    def let_go(self) -> None:
        """It comes to rest with a side to the front, as the plans have."""
        self._yaw, self._held = ASKEW + QUARTER * round((self._yaw - ASKEW) / QUARTER), False

    # Where things are

    def spots(self) -> dict[str, Spot]:
        """A column's spot is where its next cube would be."""
        camera, cards = self.camera, self.board.view.cards
        return {
            column: Spot(column, None, rect, MODELLED, about=ABOUT, square=True)
            for square, column in COLUMN.items()
            for rect in [_pose(camera, square, len(cards.get(column, ()))).rect]
        }

    def poses(self, zone: str, count: int) -> list[Pose]:
        return [_pose(self.camera, SQUARE_OF[zone], level) for level in range(count)]

    def showings(self, piece: Piece) -> list[Rect]:
        plan = self.plans[self.board.lying[piece.zone].index(piece)]
        return [piece.home.rect, plan.rect_of(SQUARE_OF[piece.zone])]

    def _blocks(self) -> Iterator[Block]:
        for square, column in COLUMN.items():
            for level, piece in enumerate(self.board.lying[column]):
                yield Block(square, level, piece)

    def _height(self, square: Square) -> int:
        return len(self.board.lying[COLUMN[square]])

    def _plan_at(self, point: Point) -> Plan | None:
        return next((plan for plan in self.plans if plan.area.collidepoint(point)), None)

    def piece_at(self, point: Point) -> Piece | None:
        camera, blocks = self.camera, self._blocks() if self._on_stage else ()
        if plan := self._plan_at(point):
            place = plan.square_at(point), plan.level
            return next((block.piece for block in blocks if block[:2] == place), None)
        if not self._area.collidepoint(point):
            return None
        under = [block for block in blocks if camera.covers(block.square, block.level, point)]
        return max(under, key=lambda block: block.depth(camera)).piece if under else None

    def zone_at(self, point: Point, targets: Sequence[str]) -> str | None:
        plan, ghosts = self._plan_at(point), [zone for zone in targets if zone in SQUARE_OF]
        if not (self._on_stage and (plan or self._area.collidepoint(point))):
            return None
        if ghosts == [COLUMN[FIRST]] and not self._height(FIRST):
            return ghosts[0]  # The first cube goes anywhere, and the grass is moved to suit.
        if plan:
            square = plan.square_at(point)
            return (
                COLUMN[square] if square in COLUMN and self._height(square) == plan.level else None
            )

        def distance(zone: str) -> float:
            return math.dist(point, self.board.spots[zone].rect.center)

        # By their middles, so that a ghost behind others can still be reached.
        if ghosts and distance(nearest := min(ghosts, key=distance)) < REACH * self.camera.edge:
            return nearest
        piece = self.piece_at(point)
        return piece.zone if piece else COLUMN.get(self.camera.ground_at(point))

    def why_pinned(self, piece: Piece) -> str | None:
        column = self.board.lying[piece.zone]
        buried = piece.zone in SQUARE_OF and piece in column[:-1]
        return "That cube has another on top of it." if buried else None

    def draw(self, canvas: Canvas, grip: Grip) -> None:
        if not self._on_stage:
            return
        carried = self.board.carried
        blocks = [b for b in self._blocks() if not (b.piece.travelling or b.piece is carried)]
        squares = [SQUARE_OF[zone] for zone in grip.targets if zone in SQUARE_OF]
        ghosts = [(square, self._height(square)) for square in squares]
        draw_pile(canvas, self.camera, blocks, ghosts, grip)
        for plan in self.plans:
            draw_plan(canvas, plan, blocks, ghosts, grip)
        draw_turn_buttons(canvas, self.buttons, grip.pointer)


def _pose(camera: Camera, square: Square, level: int) -> Pose:
    x, y = camera.project(Vector2(square), level + 0.5)
    return Pose(x, y, SPAN * camera.edge, 0, 1)
