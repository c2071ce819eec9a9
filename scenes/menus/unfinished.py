"""The matches that are still in play."""

import math
from datetime import datetime
from functools import partial

from fonts.styles import BODY, MIST, SMALL, STRONG
from game.catalogue import GAMES
from game.engine.words import line
from game.storage.listing import Summary, forget, summaries
from scenes.app import App
from scenes.menus.menu import Dialog
from scenes.menus.notice import Notice
from scenes.routes import resume_table
from sprites.canvas import Canvas
from sprites.widgets import Button, Stepper, Widget

ROWS, ROW = 7, 64


def describe(match: Summary) -> tuple[str, str]:
    title = next((entry.title for entry in GAMES if entry.id == match.game), match.game)
    when = f"{datetime.fromtimestamp(match.played_at):%d %b, %H:%M}"
    seats, names = tuple(range(len(match.players))), [player.name for player in match.players]
    about = line("{seats:who}, after {moves:move/moves}", seats=seats, moves=match.moves)
    return f"{title}  ·  {when}", about.text(names)


class Unfinished(Dialog):
    size = (900, 610)

    def __init__(self, app: App) -> None:
        super().__init__(app, "Matches in play")
        self._page = 0

    def build(self) -> list[Widget]:
        matches = summaries(self.app.database, unfinished_only=True)
        pages = max(1, math.ceil(len(matches) / ROWS))
        self._page = min(self._page, pages - 1)
        self._shown = matches[self._page * ROWS :][:ROWS]
        widgets: list[Widget] = []
        for row, match in enumerate(self._shown):
            y = 82 + row * ROW
            resume = partial(resume_table, self.app, match.id)
            widgets.append(Button(self.box(620, y, 130, 44), "Continue", resume, primary=True))
            widgets.append(
                Button(self.box(758, y, 106, 44), "Delete", partial(self._delete, match))
            )
        if pages > 1:
            labels = {page: f"Page {page + 1} of {pages}" for page in range(pages)}
            widgets.append(Stepper(self.box(36, 542, 190, 46), labels, self._page, self._turn_page))
        return [*widgets, self.footer("Back", self.back, primary=False)]

    def draw_content(self, canvas: Canvas) -> None:
        width = self.frame.px(570)
        for row, match in enumerate(self._shown):
            title, about = describe(match)
            middle = self.box(36, 105 + row * ROW).center
            canvas.text(title, STRONG, width, bottomleft=middle)
            canvas.text(about, SMALL.coloured(MIST), width, topleft=middle)
        if not self._shown:
            canvas.text("No matches are in play.", BODY, center=self.body.center)

    def _turn_page(self, page: int) -> None:
        self._page = page
        self.arrange()

    def _delete(self, match: Summary) -> None:
        deed = "Delete", partial(forget, self.app.database, match.id)
        self.app.scenes.push(
            Notice(self.app, "Delete this match for good?", describe(match)[0], deed)
        )
