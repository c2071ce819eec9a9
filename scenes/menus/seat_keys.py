"""Where everyone tries their own keys and gamepad buttons, and changes them."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event, Rect

from fonts.styles import BODY, GOLD, MIST, NOTE, SMALL, STRONG
from game.players import Player
from scenes.app import App
from scenes.bindings import Bindings, Slot
from scenes.menus.menu import Dialog
from sprites.canvas import Canvas
from sprites.party import key_cap
from sprites.tokens import avatar
from sprites.tweens import Tween
from sprites.widgets import Button, Widget, draw_glow, draw_panel

# In design units. A crowd is listed in two columns, so that nobody is on another page.
TOP, ROW, NAME, TILE, MARGIN, NARROWEST = 108, 58, 196, 194, 30, 700
MOST_ROWS = 8
# Seconds for which a key that is tried stays lit.
GLINT = 0.5
ADVICE = "Press your keys to try them. To change one, click it."


class KeyTile(Button):
    def __init__(
        self, rect: Rect, text: str, ask: Callable[[], None], paint: Callable[[Canvas, bool], None]
    ) -> None:
        super().__init__(rect, text, ask)
        self._paint = paint

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        self._paint(canvas, hot)


class SeatKeysMenu(Dialog):
    def __init__(
        self,
        app: App,
        bindings: Bindings,
        people: Sequence[tuple[int, Player]],
        keys: Sequence[str],
    ) -> None:
        """`people` come with their seats, and each has the `keys` named."""
        super().__init__(app, "Everyone’s keys" if people[1:] else "Your keys")
        self._bindings, self._people, self._keys = bindings, people, keys
        columns = math.ceil(len(people) / MOST_ROWS)
        self._rows, self._column = math.ceil(len(people) / columns), NAME + TILE * len(keys) + 16
        width = max(NARROWEST, columns * self._column + 2 * MARGIN)
        self._left = (width - columns * self._column + 16) / 2
        self.size = width, TOP + self._rows * ROW + 112
        self._asking: Slot | None = None
        self._tried: dict[Slot, Tween] = {}
        self.message = ADVICE

    def build(self) -> list[Widget]:
        tiles: list[Widget] = []
        for nth in range(len(self._people)):
            x, y = self._corner(nth)
            for column, key in enumerate(self._keys):
                slot, rect = (nth, key), self.box(x + NAME + column * TILE, y, TILE - 6, ROW - 6)
                text = f"{key.title()}: {self._bindings.key_name(slot)}"
                paint = partial(self._draw_tile, slot, rect)
                tiles.append(KeyTile(rect, text, partial(self._ask, slot), paint))
        reset = self.footer("Use the usual keys", self._reset, -0.5, primary=False)
        return [*tiles, reset, self.footer("Done", self.back, 0.5)]

    def handle(self, event: Event) -> None:
        if self._asking and event.type in (pygame.KEYDOWN, pygame.JOYBUTTONDOWN):
            self._answer(self._asking, event)
        elif slot := self._bindings.pressed(event):
            self._tried[slot] = Tween(GLINT)
            self.app.sounds.play("click")
        else:
            if self._asking and event.type == pygame.MOUSEBUTTONDOWN:
                self._asking, self.message = None, ADVICE
            super().handle(event)

    def update(self, seconds: float) -> bool:
        lit = [glint.update(seconds) for glint in self._tried.values()]
        return any(lit)

    def draw_content(self, canvas: Canvas) -> None:
        px, middle, pads = self.frame.px, self.size[0] / 2, len(self.app.pads)
        canvas.text(self.message, BODY, self.body.w, center=self.box(middle, 80).center)
        for nth, (seat, player) in enumerate(self._people):
            x, y = self._corner(nth)
            start = self.box(x, y + ROW / 2 - 3).center
            face = canvas.draw(avatar(player.avatar, seat, px(42)), midleft=start)
            canvas.text(player.name, STRONG, px(NAME - 54), midleft=face.move(px(7), 0).midright)
        found = {0: "No gamepad is", 1: "One gamepad is"}.get(pads, f"{pads} gamepads are")
        note = f"{found} plugged in. Two people can share one."
        canvas.text(note, NOTE, center=self.box(middle, self.size[1] - 92).center)

    def _corner(self, nth: int) -> tuple[float, float]:
        column, row = divmod(nth, self._rows)
        return self._left + column * self._column, TOP + row * ROW

    def _draw_tile(self, slot: Slot, rect: Rect, canvas: Canvas, hot: bool) -> None:
        px, asking = self.frame.px, slot == self._asking
        lit = asking or self._tried.get(slot, Tween()).running
        draw_panel(canvas, rect, "#33423ff0" if hot else "#101b1ce0", GOLD if hot else "#b89854b0")
        if lit:
            draw_glow(canvas, rect, GOLD, wash=30)
        cap = key_cap("?" if asking else self._bindings.key_name(slot), (px(52), px(42)), lit)
        left = canvas.draw(cap, midleft=rect.move(px(5), 0).midleft).right + px(8)
        width, y = rect.right - left - px(4), rect.centery
        canvas.text(slot[1].title(), STRONG, width, bottomleft=(left, y + px(2)))
        button = self._bindings.button_name(slot)
        canvas.text(button, SMALL.coloured(MIST), width, topleft=(left, y))

    def _whose(self, slot: Slot) -> str:
        return f"{self._people[slot[0]][1].name}’s {slot[1]}"

    def _ask(self, slot: Slot) -> None:
        self._asking = slot
        self.message = f"Press a key or a gamepad button for {self._whose(slot)}, or Escape."

    def _answer(self, slot: Slot, event: Event) -> None:
        holder = self._bindings.pressed(event)
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._asking, self.message = None, ADVICE
        elif self._bindings.bind(slot, event):
            self._asking, self.message, self._tried[slot] = None, ADVICE, Tween(GLINT)
            if holder and holder != slot:
                self.message = f"That was {self._whose(holder)}, so the two have been swapped."
            self.arrange()
        else:
            self.message = "The table needs that key. Press another, or Escape."
            self.app.sounds.play("refuse")

    def _reset(self) -> None:
        self._bindings.reset()
        self.message = "The usual keys and buttons are back."
        self.arrange()
