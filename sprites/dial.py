"""A slider for choosing an amount."""

from collections.abc import Callable

import pygame
from pygame import Event, Rect

from fonts.styles import GOLD, LEAD
from sprites.canvas import Canvas
from sprites.paint import panel
from sprites.tokens import coin
from sprites.widgets import Point, Widget, draw_panel

# In design units: the width of the − and + at its ends.
END = 34


class Dial(Widget):
    """Drag or click along it, or click its ends to step. Digits typed set it outright."""

    def __init__(
        self, rect: Rect, scale: float, amounts: range, value: int, changed: Callable[[int], None]
    ) -> None:
        super().__init__(rect)
        self.amounts, self.value, self._changed = amounts, value, changed
        self._end = round(END * scale)
        self._typed = ""

    @property
    def _track(self) -> Rect:
        return self.rect.inflate(-3 * self._end, 0)

    def place_of(self, amount: int) -> Point:
        share = self.amounts.index(amount) / max(1, len(self.amounts) - 1)
        return round(self._track.left + share * self._track.w), self.rect.centery

    def click(self, point: Point) -> None:
        if point[0] < self.rect.left + self._end or point[0] > self.rect.right - self._end:
            self._set(self.amounts.index(self.value) + (1 if point[0] > self.rect.centerx else -1))
        else:
            self.drag(point)

    def drag(self, point: Point) -> None:
        if self.rect.left + self._end <= point[0] <= self.rect.right - self._end:
            self._set(
                round((point[0] - self._track.left) / self._track.w * (len(self.amounts) - 1))
            )

    def key(self, event: Event) -> bool:
        steps = {
            pygame.K_MINUS: -1,
            pygame.K_EQUALS: 1,
            pygame.K_PAGEDOWN: -10,
            pygame.K_PAGEUP: 10,
        }
        if event.type != pygame.KEYDOWN:
            return False
        if event.key in steps:
            self._typed = ""
            self._set(self.amounts.index(self.value) + steps[event.key])
        elif pygame.K_0 <= event.key <= pygame.K_9:
            longer = self._typed + chr(event.key)
            self._typed = longer if int(longer) <= self.amounts[-1] else chr(event.key)
            self._set((int(self._typed) - self.amounts.start) // self.amounts.step)
        else:
            return False
        return True

    def _set(self, at: int) -> None:
        self.value = self.amounts[min(max(at, 0), len(self.amounts) - 1)]
        self._changed(self.value)

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        px, rect, knob = canvas.frame.px, self.rect, self.place_of(self.value)
        draw_panel(canvas, rect, "#101b1ce0", GOLD if hot else "#b89854b0")
        for sign, x in ("−", rect.left + self._end // 2), ("+", rect.right - self._end // 2):
            canvas.text(sign, LEAD.coloured(GOLD), center=(x, rect.centery - px(2)))
        canvas.draw(panel((self._track.w, px(6)), px(3), "#ffffff30"), center=rect.center)
        canvas.draw(coin(px(28)), center=knob)
