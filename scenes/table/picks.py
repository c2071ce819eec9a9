"""Offers that have no piece, drawn as a look likes: word tiles, replies, name plates."""

import math
from collections.abc import Callable

from pygame import Rect

from fonts.styles import GOLD, LEAD, Style
from fonts.text import paragraph
from game.engine.actions import Action
from sprites.canvas import Canvas
from sprites.widgets import Button, draw_glow, draw_panel

Take = Callable[[Action], None]
# It is given the pick's place, and whether the pointer or the focus is on it.
Paint = Callable[[Canvas, Rect, bool], None]


class Pick(Button):
    """For a payload, `take` should fill it in."""

    def __init__(self, rect: Rect, offer: Action, take: Take, paint: Paint) -> None:
        super().__init__(rect, "", lambda: take(offer), primary=True)
        self.offer, self._paint = offer, paint

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        self._paint(canvas, self.rect, hot or focused)


def lit(canvas: Canvas, rect: Rect, hot: bool) -> None:
    """Paints a pick that lies over something already drawn."""
    draw_glow(canvas, rect, GOLD, wash=44 if hot else 0)


def worded(text: str, style: Style = LEAD, fill: str = "#18222ae8") -> Paint:
    """Paints a pick as a tile of words."""

    def paint(canvas: Canvas, rect: Rect, hot: bool) -> None:
        frame = canvas.frame
        draw_panel(canvas, rect, fill, GOLD if hot else "#b89854b0")
        words = paragraph(text, frame.style(style), rect.w - frame.px(16), centred=True)
        canvas.draw(words, center=rect.center)
        if hot:
            draw_glow(canvas, rect, GOLD, wash=22)

    return paint


def tiles(area: Rect, count: int, columns: int, gap: int) -> list[Rect]:
    """Share out an area, row by row."""
    across, down = (area.w + gap) / columns, (area.h + gap) / max(1, math.ceil(count / columns))
    first = area.move_to(size=(across - gap, down - gap))
    return [first.move(n % columns * across, n // columns * down) for n in range(count)]
