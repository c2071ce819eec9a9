"""Where a host writes cards of their own. They are kept from one party to the next."""

from functools import partial

import pygame
from pygame import Event

from fonts.styles import BODY, NOTE, STRONG
from fonts.text import paragraph
from game.catalogue import Entry
from game.engine.blanks import Blanks
from game.engine.setup import Refused
from scenes.app import App
from scenes.menus.menu import ALARM, Dialog
from scenes.table.picks import tiles
from sprites.canvas import Canvas
from sprites.widgets import Button, TextField, Widget

COLUMNS = 4
# More than any card can hold, so that long typing is refused in words and not cut short.
TYPING = 60


def written_for(app: App, entry: Entry) -> list[str]:
    return list(app.settings.get(f"blanks:{entry.id}", ()))


class BlanksMenu(Dialog):
    size = (940, 600)

    def __init__(self, app: App, entry: Entry, blanks: Blanks) -> None:
        super().__init__(app, blanks.title)
        self._entry, self._blanks = entry, blanks
        self._written = written_for(app, entry)
        self._typed = self.complaint = ""

    def build(self) -> list[Widget]:
        self._field = TextField(self.box(36, 134, 690, 46), self._typed, TYPING, self._type)
        places = tiles(self.box(36, 250, 868, 268), self._blanks.most, COLUMNS, self.frame.px(6))
        return [
            self._field,
            Button(self.box(738, 134, 166, 46), "Add", self._add),
            *(
                Button(place, f"{words}  ×", partial(self._remove, words))
                for place, words in zip(places, self._written, strict=False)
            ),
            self.footer("Done", self._finish),
        ]

    def arrange(self) -> None:
        super().arrange()
        self.controls.focus = self._field

    def handle(self, event: Event) -> None:
        entered = event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if entered and self.controls.focus is self._field:
            self._add()
        else:
            super().handle(event)

    def draw_content(self, canvas: Canvas) -> None:
        about = paragraph(self._blanks.about, self.frame.style(BODY), self.body.w, centred=True)
        canvas.draw(about, midtop=self.body.midtop)
        unshown = "You can use only Latin, Greek and Cyrillic letters." * self._field.refused
        canvas.text(
            unshown or self.complaint, STRONG.coloured(ALARM), midleft=self.box(40, 200).center
        )
        count = f"{len(self._written)} of {self._blanks.most}. Click one to remove it."
        note = count if self._written else "None yet. Type one, and press Enter."
        canvas.text(note, NOTE, midleft=self.box(40, 232).center)

    def _type(self, text: str) -> None:
        self._typed, self.complaint = text, ""

    def _add(self) -> None:
        try:
            card = self._blanks.write(self._typed, self._written)
        except Refused as refusal:
            self.complaint = str(refusal)
        else:
            self._typed = ""
            self._keep([*self._written, str(card)])

    def _remove(self, words: str) -> None:
        self._keep([each for each in self._written if each != words])

    def _keep(self, written: list[str]) -> None:
        self._written, self.complaint = written, ""
        self.app.settings.set(f"blanks:{self._entry.id}", written)
        self.arrange()

    def _finish(self) -> None:
        """What is still in the box is added first, so that it is not lost."""
        if self._typed.strip():
            self._add()
        if not self._typed.strip():
            self.back()
