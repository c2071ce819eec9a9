"""Routes the mouse and the keyboard among a set of widgets."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Event

from sprites.canvas import Canvas
from sprites.widgets import Point, TextField, Widget, draw_glow

_STEPS = {pygame.K_DOWN: 1, pygame.K_RIGHT: 1, pygame.K_UP: -1, pygame.K_LEFT: -1}


def step_of(event: Event) -> int:
    """Which way a key moves the focus, if at all."""
    if event.key == pygame.K_TAB:
        return -1 if event.mod & pygame.KMOD_SHIFT else 1
    return _STEPS.get(event.key, 0)


class Controls:
    def __init__(self, clicked: Callable[[Widget, Point], None]) -> None:
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        # The focus ring shows only once the keyboard is in use.
        self.by_keys = False
        self._clicked = clicked
        self._pressed: Widget | None = None
        self._pointer = (-1, -1)

    def replace(self, widgets: Sequence[Widget]) -> None:
        """Swap in rebuilt widgets, keeping the focus in the same place."""
        by_place = {tuple(widget.rect): widget for widget in widgets if widget.enabled}
        self.focus = self.focus and by_place.get(tuple(self.focus.rect))
        self._pressed = self._pressed if self._pressed in widgets else None
        self.widgets = list(widgets)

    @property
    def noticed(self) -> Widget | None:
        """The widget with the focus while the keyboard is in use, or else under the pointer."""
        return self.focus if self.by_keys else self.at(self._pointer)

    def at(self, point: Point) -> Widget | None:
        return next((w for w in self.widgets if w.enabled and w.rect.collidepoint(point)), None)

    def handle_mouse(self, event: Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            self._pointer = event.pos
            if self._pressed and event.buttons[0]:
                self._pressed.drag(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed = self.at(event.pos)
            self.focus, self.by_keys = self._pressed or self.focus, False
            if self._pressed:
                self._pressed.press(event.pos)
            return self._pressed is not None
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            pressed, self._pressed = self._pressed, None
            if pressed and pressed is self.at(event.pos):
                self._clicked(pressed, event.pos)
                pressed.click(event.pos)
            return pressed is not None
        return False

    def handle_key(self, event: Event) -> bool:
        if event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT):
            return False
        if self.focus and self.focus.key(event):
            return True
        usable = [widget for widget in self.widgets if widget.enabled]
        if event.type == pygame.KEYDOWN and usable and (step := step_of(event)):
            at = usable.index(self.focus) + step if self.focus in usable else 0
            self.focus, self.by_keys = usable[at % len(usable)], True
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        hot = self.at(self._pointer)
        for widget in self.widgets:
            focused = widget is self.focus and (self.by_keys or isinstance(widget, TextField))
            widget.draw(canvas, widget is hot, focused)
            if focused and self.by_keys:
                draw_glow(canvas, widget.rect)
