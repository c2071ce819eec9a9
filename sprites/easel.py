"""Paper to draw on with a mouse or the arrow keys, with a row of inks and nibs."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial

import pygame
from pygame import Event, Rect, Surface

from sprites.canvas import Canvas
from sprites.paint import svg
from sprites.widgets import CONFIRM_KEYS, Button, Point, Widget

# An ink and a nib, and then x and y for each point.
Stroke = tuple[int, ...]
Drawing = tuple[Stroke, ...]

PAPER = "#fbf3df"
INKS = (
    "#2b1b10", "#ffffff", "#d9453b", "#ee8a2c", "#f4c93f",
    "#4ba04a", "#3583d6", "#8d5cc0", "#f3b9a4", "#8a5630",
)  # fmt: skip
NIBS = 5, 11, 26
# In the paper's own units: the least gap between points, and a key's long and short steps.
FINEST, STRIDE, SHUFFLE = 4, 14, 4
_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


def as_svg(drawing: Drawing) -> str:
    lines = (
        # The first point is repeated a hair away, so that a dot has a length to be drawn along.
        f'<path stroke="{INKS[ink]}" stroke-width="{NIBS[nib]}" '
        f'd="M{points[0] + 0.3} {points[1]}L{" ".join(map(str, points))}"/>'
        for ink, nib, *points in drawing
    )
    return f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(lines)}</g>'


@lru_cache(maxsize=3)
def sheet(drawing: Drawing, size: Point, width: int) -> Surface:
    paper = f'<rect width="{size[0]}" height="{size[1]}" rx="6" fill="{PAPER}"/>'
    return svg(paper + as_svg(drawing), size, width)


@dataclass
class Easel:
    """A drawing and the pen in hand. It outlasts its widgets, which are often made afresh."""

    size: Point
    most_strokes: int
    most_points: int
    drawing: Drawing = ()
    ink: int = 0
    nib: int = 0
    # The points of the stroke that is being made.
    wet: list[Point] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.pen: Point = self.size[0] // 2, min(self.size) // 2

    @property
    def is_full(self) -> bool:
        points = sum(len(stroke) // 2 - 1 for stroke in self.drawing) + len(self.wet)
        return len(self.drawing) >= self.most_strokes or points >= self.most_points

    @property
    def wet_stroke(self) -> Stroke:
        return self.ink, self.nib, *(n for point in self.wet for n in point)

    def move(self, x: float, y: float, down: bool) -> None:
        width, height = self.size
        self.pen = max(0, min(width - 1, round(x))), max(0, min(height - 1, round(y)))
        crowded = self.wet and math.dist(self.wet[-1], self.pen) < FINEST
        if down and not (crowded or self.is_full):
            self.wet.append(self.pen)

    def lift(self) -> bool:
        """Finish the stroke, and say whether there was one."""
        if drawn := bool(self.wet):
            self.drawing, self.wet = (*self.drawing, self.wet_stroke), []
        return drawn


class Paper(Widget):
    """By keys, the arrows move the pen, and Space puts it down or lifts it."""

    primary = True

    def __init__(self, area: Rect, easel: Easel, changed: Callable[[], object]) -> None:
        super().__init__(Rect((0, 0), easel.size).fit(area))
        self._easel, self._changed = easel, changed
        self._scale = self.rect.w / easel.size[0]
        self._held: set[int] = set()
        easel.lift()

    def _lift(self) -> None:
        if self._easel.lift():
            self._changed()

    def press(self, point: Point) -> None:
        self._lift()
        self.drag(point)

    def drag(self, point: Point) -> None:
        x, y = (pygame.Vector2(point) - self.rect.topleft) / self._scale
        inside = self.rect.collidepoint(point)
        self._easel.move(x, y, down=inside or bool(self._easel.wet))
        if not inside:
            self._lift()

    def click(self, point: Point) -> None:
        self._lift()

    def undo(self) -> bool:
        easel = self._easel
        easel.lift()
        if drawn := bool(easel.drawing):
            easel.drawing = easel.drawing[:-1]
            self._changed()
        return drawn

    def key(self, event: Event) -> bool:
        easel = self._easel
        if event.type != pygame.KEYDOWN:
            self._held.discard(event.key)
            return False
        if event.key in _ARROWS:
            self._held.add(event.key)
            step = SHUFFLE if event.mod & pygame.KMOD_SHIFT else STRIDE
            across, down = (step * sum(_ARROWS[key][n] for key in self._held) for n in (0, 1))
            easel.move(easel.pen[0] + across, easel.pen[1] + down, down=bool(easel.wet))
        elif event.key in CONFIRM_KEYS and not easel.wet:
            easel.move(*easel.pen, down=True)
        elif event.key in (*CONFIRM_KEYS, pygame.K_TAB):
            self._held.clear()
            self._lift()
        return event.key in (*_ARROWS, *CONFIRM_KEYS)

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        easel, rect = self._easel, self.rect
        canvas.draw(sheet(easel.drawing, easel.size, rect.w), topleft=rect.topleft)
        if easel.wet:
            canvas.draw(_wet(easel.wet_stroke, easel.size, rect.w), topleft=rect.topleft)
        if focused:
            tip = pygame.Vector2(easel.pen) * self._scale + rect.topleft
            canvas.draw(_pencil(easel.ink, canvas.frame.px(40), bool(easel.wet)), bottomleft=tip)


class Pot(Button):
    """An ink or a nib to pick up."""

    once = False

    def __init__(self, rect: Rect, easel: Easel, tool: str, number: int) -> None:
        super().__init__(rect, "", partial(setattr, easel, tool, number), primary=True)
        self._easel, self._tool, self._number = easel, tool, number

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        easel, number = self._easel, self._number
        ink, radius = (number, 15) if self._tool == "ink" else (easel.ink, 3 + 4 * number)
        chosen = getattr(easel, self._tool) == number
        canvas.draw(_blob(ink, radius, chosen, min(self.rect.size)), center=self.rect.center)


def pots(easel: Easel, places: list[Rect]) -> list[Pot]:
    tools = [("ink", n) for n in range(len(INKS))] + [("nib", n) for n in range(len(NIBS))]
    return [Pot(place, easel, *tool) for place, tool in zip(places, tools, strict=False)]


@lru_cache(maxsize=1)
def _wet(stroke: Stroke, size: Point, width: int) -> Surface:
    return svg(as_svg((stroke,)), size, width)


@lru_cache(maxsize=32)
def _blob(ink: int, radius: int, chosen: bool, size: int) -> Surface:
    ring = 'stroke="url(#gilt)" stroke-width="3.5"' if chosen else ""
    return svg(
        f'<circle cx="20" cy="20" r="18" fill="#7d7280" fill-opacity=".5" {ring}/>'
        f'<circle cx="20" cy="20" r="{radius - chosen}" fill="{INKS[ink]}" stroke="{PAPER}"/>',
        (40, 40),
        size,
    )


@lru_cache(maxsize=4)
def _pencil(ink: int, size: int, down: bool) -> Surface:
    return svg(
        f'<g stroke="#2b1b10" stroke-width="1.6" opacity="{1 if down else 0.6}">'
        f'<path d="M5 27L30 2L38 10L13 35Z" fill="{INKS[ink]}"/>'
        '<path d="M1 39L5 27L13 35Z" fill="#ecd2a4"/></g>',
        (40, 40),
        size,
    )
