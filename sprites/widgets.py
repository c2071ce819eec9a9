"""Buttons, steppers and text fields."""

import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import pygame
from pygame import Event, Rect, Surface

from fonts.styles import BODY, CREAM, GOLD, INK, LEAD, STRONG, Style
from sprites.canvas import Canvas, Frame
from sprites.paint import glow, panel, svg

CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
FOCUS = "#ffffff"

Point = tuple[int, int]


def draw_panel(
    canvas: Canvas, rect: Rect, fill: str = "#0b1416c8", edge: str = "#b8985490"
) -> None:
    frame = canvas.frame
    canvas.draw(panel(rect.size, frame.px(12), fill, edge, frame.scale), topleft=rect.topleft)


def draw_glow(canvas: Canvas, rect: Rect, colour: str = FOCUS, wash: int = 0) -> None:
    frame = canvas.frame
    image = glow(rect.size, frame.px(11), colour, frame.px(8), wash)
    outer, inner = image.get_rect(center=rect.center), rect.inflate(-frame.px(14), -frame.px(14))
    # With no wash, only the rim is drawn, and what lies inside it need not be repainted.
    rim = (
        outer.move_to(bottom=inner.top),
        outer.move_to(top=inner.bottom),
        inner.move_to(width=outer.w).move_to(right=inner.left),
        inner.move_to(width=outer.w).move_to(left=inner.right),
    )
    for part in (outer,) if wash else rim:
        with canvas.clipped(part):
            canvas.draw(image, topleft=outer.topleft)


class Widget:
    enabled = True
    # Whether a double click on it should act only once.
    once = False
    # Whether it is a way on, and not a tool. The table's keys step among these.
    primary = False

    def __init__(self, rect: Rect) -> None:
        self.rect = rect

    def click(self, point: Point) -> None:
        """Act on a press and release inside the widget."""

    def press(self, point: Point) -> None:
        """Begin a click or a drag."""

    def drag(self, point: Point) -> None:
        """Follow the pointer while pressed."""

    def key(self, event: Event) -> bool:
        """Act on a key while focused, and say whether it was used."""
        return False

    def undo(self) -> bool:
        """Take back the last thing done in it, and say whether there was anything."""
        return False

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        raise NotImplementedError


class Button(Widget):
    once = True

    def __init__(
        self,
        rect: Rect,
        text: str,
        action: Callable[[], object],
        primary: bool = False,
        enabled: bool = True,
        style: Style = STRONG,
    ) -> None:
        super().__init__(rect)
        self.text, self.action = text, action
        self.primary, self.enabled, self._style = primary, enabled, style

    def click(self, point: Point) -> None:
        self.action()

    def key(self, event: Event) -> bool:
        if used := event.type == pygame.KEYDOWN and event.key in CONFIRM_KEYS:
            self.action()
        return used

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        frame, rect, opacity = canvas.frame, self.rect, 1.0 if self.enabled else 0.4
        canvas.draw(_button(rect.size, frame, self.primary, hot), opacity, topleft=rect.topleft)
        style = self._style.coloured(INK if self.primary else CREAM)
        canvas.text(self.text, style, rect.w - frame.px(8), opacity, center=rect.center)


class Stepper(Widget):
    """Steps round a few labelled values. The left third goes back, and the rest forward."""

    def __init__(
        self, rect: Rect, labels: Mapping[Any, str], value: Any, changed: Callable[[Any], object]
    ) -> None:
        super().__init__(rect)
        self.labels, self.value, self._changed = labels, value, changed
        self.enabled = len(labels) > 1

    def click(self, point: Point) -> None:
        self._step(-1 if point[0] < self.rect.left + self.rect.w / 3 else 1)

    def key(self, event: Event) -> bool:
        keys = pygame.K_LEFT, pygame.K_RIGHT, *CONFIRM_KEYS
        if used := event.type == pygame.KEYDOWN and event.key in keys:
            self._step(-1 if event.key == pygame.K_LEFT else 1)
        return used

    def _step(self, by: int) -> None:
        values = list(self.labels)
        self.value = values[(values.index(self.value) + by) % len(values)]
        self._changed(self.value)

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        frame, rect = canvas.frame, self.rect
        canvas.draw(_button(rect.size, frame, False, hot), topleft=rect.topleft)
        canvas.text(self.labels[self.value], STRONG, rect.w - frame.px(52), center=rect.center)
        for arrow, x in ("‹", rect.left + frame.px(16)), ("›", rect.right - frame.px(16)):
            if self.enabled:
                style = LEAD.coloured(GOLD).scaled(1.3)
                canvas.text(arrow, style, center=(x, rect.centery - frame.px(3)))


class TextField(Widget):
    """The first thing typed replaces what was there, as if it were all selected."""

    def __init__(
        self, rect: Rect, text: str, longest: int, changed: Callable[[str], None], hint: str = ""
    ) -> None:
        super().__init__(rect)
        self.text, self._longest, self._changed = text, longest, changed
        self._hint, self._selected = hint, True
        # Whether the last thing typed was left out, because it could not have been shown.
        self.refused = False

    def key(self, event: Event) -> bool:
        kept = "" if self._selected else self.text
        if event.type == pygame.TEXTINPUT:
            typed = unicodedata.normalize("NFC", kept + event.text)
            self.refused = not all(map(BODY.can_draw, typed))
            if self.refused:
                return True
            self.text = typed[: self._longest]
        elif event.key == pygame.K_BACKSPACE:
            self.text = kept[:-1]
        elif event.key not in (pygame.K_RIGHT, pygame.K_END) or not self._selected:
            return bool(event.key == pygame.K_SPACE)
        self._selected = False
        self._changed(self.text)
        return True

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        frame, rect = canvas.frame, self.rect
        draw_panel(canvas, rect, "#00000070", GOLD if hot or focused else "#b8985460")
        start = rect.left + frame.px(12), rect.centery
        words = canvas.text(self.text, BODY, rect.w - frame.px(26), midleft=start)
        if not (self.text or focused):
            canvas.text(self._hint, BODY, opacity=0.45, midleft=start)
        self._selected |= not focused
        if focused and self._selected and self.text:
            canvas.draw(panel(words.inflate(4, 2).size, 2, "#ecca7c50"), center=words.center)
        elif focused:
            canvas.draw(panel((frame.px(2), words.h), 1, CREAM), midleft=words.midright)


@lru_cache(maxsize=48)
def _button(size: Point, frame: Frame, primary: bool, hot: bool) -> Surface:
    if not primary:
        fill, edge = ("#33423ff0", GOLD) if hot else ("#101b1ce0", "#b89854b0")
        return panel(size, frame.px(10), fill, edge, 1.2 * frame.scale)
    top, bottom = ("#fff3c8", "#e8bb5e") if hot else ("#f8e2a2", "#cf9c42")
    return svg(
        '<linearGradient id="face" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0" stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>'
        f'</linearGradient><rect x="1" y="1" width="{size[0] - 2}" height="{size[1] - 2}" '
        f'rx="{frame.px(10)}" fill="url(#face)" stroke="#5c3d12" stroke-width="1.5"/>',
        size,
        size[0],
    )
