"""Controls that make no move: a panel behind the others, and a quiet button."""

from collections.abc import Callable

from pygame import Rect

from fonts.styles import STRONG, Style
from scenes.table.picks import worded
from sprites.canvas import Canvas
from sprites.widgets import Button, Widget, draw_panel


class Backing(Widget):
    """It hides what is under it, and is painted on."""

    enabled = False

    def __init__(self, rect: Rect, paint: Callable[[Canvas], None]) -> None:
        super().__init__(rect)
        self._paint = paint

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        draw_panel(canvas, self.rect, "#1d1029")
        self._paint(canvas)


class Tool(Button):
    """The keys can reach it, and it may be pressed again and again."""

    once = False

    def __init__(
        self, rect: Rect, text: str, action: Callable[[], object], style: Style = STRONG
    ) -> None:
        super().__init__(rect, text, action, primary=True)
        self._paint = worded(text, style, "#3a2150")

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        self._paint(canvas, self.rect, hot or focused)
