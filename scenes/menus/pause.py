"""The pause menu, where a seat can also be handed to a bot and back."""

from collections.abc import Callable
from functools import partial

from fonts.styles import NOTE, STRONG
from game.bots.levels import Level
from game.session import Session
from scenes.app import App
from scenes.menus.menu import Dialog
from scenes.menus.reader import keys_page, rulebook
from scenes.menus.seating import SeatPages, kind_stepper
from scenes.menus.settings import SettingsMenu
from scenes.routes import open_shelf
from sprites.canvas import Canvas
from sprites.tokens import avatar
from sprites.widgets import Button, Widget

ROW = 56


class Pause(Dialog):
    size = (820, 500)

    def __init__(
        self,
        app: App,
        session: Session,
        seats_changed: Callable[[], None],
        show_keys: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(app, "Paused")
        self._session, self._seats_changed = session, seats_changed
        self._show_keys = show_keys
        self._levels = [player.level for player in session.players]
        self._pages = SeatPages(self.arrange)

    def build(self) -> list[Widget]:
        app, push = self.app, self.app.scenes.push
        buttons: dict[str, Callable[[], None]] = {
            "Resume": self.back,
            "How to play": lambda: push(rulebook(app, self._session.entry)),
            "Controls": lambda: push(keys_page(app)),
            **({"Everyone’s keys": self._show_keys} if self._show_keys else {}),
            "Settings": lambda: push(SettingsMenu(app)),
            "Leave the table": lambda: open_shelf(app),
        }
        widgets: list[Widget] = [
            Button(self.box(36, 88 + row * ROW, 250, 46), text, action, primary=not row)
            for row, (text, action) in enumerate(buttons.items())
        ]
        for row, seat in enumerate(self._pages.seats(len(self._levels))):
            rect = self.box(594, 88 + row * ROW, 190, 46)
            widgets.append(kind_stepper(rect, self._levels[seat], partial(self._set_level, seat)))
        return widgets + self._pages.stepper(self.box(594, 430, 190, 46), len(self._levels))

    def draw_content(self, canvas: Canvas) -> None:
        frame = self.frame
        for row, seat in enumerate(self._pages.seats(len(self._levels))):
            player, y = self._session.players[seat], 111 + row * ROW
            canvas.draw(avatar(player.avatar, seat, frame.px(46)), midleft=self.box(340, y).center)
            canvas.text(player.name, STRONG, frame.px(186), midleft=self.box(398, y).center)
        note = "Every move is saved. You can continue from the shelf."
        if self._session.is_racing:
            note = "The race goes on after a countdown. Every move is saved."
        canvas.text(note, NOTE, midleft=self.box(36, 454).center)

    def close(self) -> None:
        # Only now, so that stepping past "Human" on the way to a bot shows nobody's cards.
        for seat, level in enumerate(self._levels):
            if level != self._session.players[seat].level:
                self._session.hand_over(seat, level)
                self._seats_changed()

    def _set_level(self, seat: int, level: Level | None) -> None:
        self._levels[seat] = level
