"""The builder's own widgets: a card to pick, a line of the list, and the cost curve."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Event, Rect

from fonts.styles import CREAM, GOLD, MIST, NUMBER, SMALL
from sprites.canvas import Canvas
from sprites.card_art import Face
from sprites.paint import darker, panel
from sprites.poses import Poser
from sprites.tokens import chip
from sprites.widgets import Button, draw_glow

REMOVE_KEYS = (pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_MINUS, pygame.K_KP_MINUS)


class CardButton(Button):
    """`text` is the card's name."""

    once = False

    def __init__(
        self, rect: Rect, card: str, face: Face, copies: int, press: Callable[[], None]
    ) -> None:
        super().__init__(rect, card, press)
        self._face, self.copies = face, copies


class Pick(CardButton):
    """A press puts a copy in the deck."""

    def __init__(
        self,
        rect: Rect,
        card: str,
        face: Face,
        copies: int,
        add: Callable[[], None],
        remove: Callable[[], None],
        poser: Poser,
    ) -> None:
        super().__init__(rect, card, face, copies, add)
        self.remove, self._poser = remove, poser

    def key(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in REMOVE_KEYS:
            self.remove()
            return True
        return super().key(event)

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        canvas.draw(self._poser.fine(self._face, self.rect.w), center=self.rect.center)
        if hot:
            draw_glow(canvas, self.rect, GOLD)
        if self.copies:
            count = chip(f"×{self.copies}", canvas.frame.px(28), "#2f8f4a")
            canvas.draw(count, topright=self.rect.move(4, -4).topright)


class Row(CardButton):
    """A press takes a copy out."""

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        px, rect = canvas.frame.px, self.rect
        fill = darker(self._face.colour, 0.3 if hot else 0.62)
        canvas.draw(panel(rect.size, px(4), fill), topleft=rect.topleft)
        small = NUMBER.scaled(0.64)
        if self._face.value:
            canvas.number(int(self._face.value), small, center=(rect.left + px(13), rect.centery))
        count = canvas.text(f"×{self.copies}", SMALL, midright=(rect.right - px(4), rect.centery))
        left = rect.left + px(27)
        canvas.text(self.text, SMALL.scaled(0.94), count.left - left, midleft=(left, rect.centery))


def draw_curve(canvas: Canvas, rect: Rect, costs: Sequence[int], counts: Sequence[int]) -> None:
    """A bar for each cost."""
    px, step = canvas.frame.px, rect.w / len(costs)
    foot, tallest = rect.bottom - px(16), rect.h - px(32)
    for n, (cost, count) in enumerate(zip(costs, counts, strict=True)):
        x = rect.left + (n + 0.5) * step
        size = round(0.7 * step), max(px(2), round(tallest * count / max(1, *counts)))
        bar = canvas.draw(panel(size, px(3), GOLD if count else "#ffffff30"), midbottom=(x, foot))
        canvas.number(cost, NUMBER.coloured(MIST).scaled(0.62), midbottom=(x, rect.bottom))
        if count:
            canvas.number(
                count, NUMBER.coloured(CREAM).scaled(0.62), midbottom=bar.move(0, -px(3)).midtop
            )
