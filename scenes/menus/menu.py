"""What the menus share: widgets, a backdrop, and Escape to go back."""

from collections.abc import Callable

import pygame
from pygame import Event, Rect, Surface

from fonts.styles import HEADING
from scenes.app import App
from scenes.manager import Scene
from sprites.backdrops import felt, veiled
from sprites.canvas import DESIGN, Canvas
from sprites.controls import Controls
from sprites.widgets import Button, Widget, draw_panel

ALARM = "#ff9d8c"


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.controls = Controls(app.clicked)

    def build(self) -> list[Widget]:
        raise NotImplementedError

    def draw_content(self, canvas: Canvas) -> None:
        """Draw whatever is not a widget."""

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.draw(felt(self.frame))

    def back(self) -> None:
        self.app.scenes.pop()

    def arrange(self) -> None:
        controls = self.controls
        controls.replace(self.build())
        # Enter takes the obvious way on.
        usual = (w for w in controls.widgets if isinstance(w, Button) and w.primary)
        controls.focus = controls.focus or next(usual, None)

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.back()
        elif not self.controls.handle_mouse(event):
            self.controls.handle_key(event)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        self.draw_content(canvas)
        self.controls.draw(canvas)


class Dialog(Menu):
    """A titled panel of `size`, over a blurred picture of the scene below."""

    size = (640, 420)
    heading = HEADING

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app)
        self.title = title
        self._veil: Surface | None = None

    def box(self, x: float, y: float, w: float = 0, h: float = 0) -> Rect:
        """In design units from the panel's top left corner."""
        left, top = (DESIGN[0] - self.size[0]) / 2, (DESIGN[1] - self.size[1]) / 2
        return self.frame.box(left + x, top + y, w, h)

    @property
    def body(self) -> Rect:
        return self.box(36, 74, self.size[0] - 72, self.size[1] - 156)

    def footer(
        self, text: str, action: Callable[[], object], at: float = 0, primary: bool = True
    ) -> Button:
        """A button along the foot, `at` so many places from the middle."""
        rect = self.box(self.size[0] / 2 - 100 + at * 216, self.size[1] - 68, 200, 46)
        return Button(rect, text, action, primary)

    def draw_backdrop(self, canvas: Canvas) -> None:
        if not self._veil or self._veil.size != self.frame:
            self._veil = self._veil_below()
        canvas.draw(self._veil)
        draw_panel(canvas, self.box(0, 0, *self.size), "#0e1c1df4", "#c9a75e")
        middle = self.box(self.size[0] / 2, 40).center
        canvas.text(self.title, self.heading, self.body.w, center=middle)

    def _veil_below(self) -> Surface:
        below = self.app.scenes.below(self)
        if isinstance(below, Dialog):
            return below._veil_below()
        return veiled(self.app.scenes.picture_of(below))
