"""Where each person chooses their own keys and gamepad buttons."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event

from fonts.styles import STRONG
from scenes.app import App
from scenes.bindings import Bindings, Slot
from scenes.menus.menu import Dialog
from scenes.menus.seating import SeatPages
from sprites.canvas import Canvas
from sprites.widgets import Button, Widget

ROW = 56


class SeatKeysMenu(Dialog):
    size = (820, 520)

    def __init__(
        self, app: App, bindings: Bindings, people: Sequence[str], keys: Sequence[str]
    ) -> None:
        super().__init__(app, "Everyone’s keys")
        self._bindings, self._people, self._keys = bindings, people, keys
        self._pages = SeatPages(self.arrange)
        self._asking: Slot | None = None

    def build(self) -> list[Widget]:
        widgets: list[Widget] = []
        for row, nth in enumerate(self._pages.seats(len(self._people))):
            for column, key in enumerate(self._keys):
                slot, rect = (nth, key), self.box(260 + column * 266, 88 + row * ROW, 256, 46)
                bound = "press one" if slot == self._asking else self._bindings.key_name(slot)
                widgets.append(Button(rect, f"{key.title()}: {bound}", partial(self._ask, slot)))
        pages = self._pages.stepper(self.box(594, 452, 190, 46), len(self._people))
        return [*widgets, *pages, self.footer("Done", self.back)]

    def handle(self, event: Event) -> None:
        if self._asking and event.type in (pygame.KEYDOWN, pygame.JOYBUTTONDOWN):
            self._bindings.bind(self._asking, event)
            self._ask(None)
        else:
            super().handle(event)

    def draw_content(self, canvas: Canvas) -> None:
        for row, nth in enumerate(self._pages.seats(len(self._people))):
            canvas.text(self._people[nth], STRONG, midleft=self.box(36, 111 + row * ROW).center)

    def _ask(self, slot: Slot | None) -> None:
        self._asking = slot
        self.arrange()
