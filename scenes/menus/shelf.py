"""The first screen: a tile for each game, and the way back into a match."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect

from fonts.styles import BODY, GOLD, MIST, NOTE, SMALL, STRONG, TITLE
from fonts.text import paragraph
from game.catalogue import GAMES, Entry
from game.storage.listing import summaries
from scenes.app import App
from scenes.assets import figure_of
from scenes.menus.lobby import Lobby
from scenes.menus.menu import Menu
from scenes.menus.reader import credits_page
from scenes.menus.settings import SettingsMenu
from scenes.menus.unfinished import Unfinished, describe
from scenes.routes import resume_table
from sprites.backdrops import cover
from sprites.canvas import Canvas
from sprites.paint import panel, shadow
from sprites.widgets import Button, Stepper, Widget, draw_glow, draw_panel

MOST_TILES = 10


class Tile(Button):
    def __init__(self, rect: Rect, entry: Entry, action: Callable[[], object]) -> None:
        super().__init__(rect, entry.title, action)
        self.entry = entry

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        frame, rect, entry = canvas.frame, self.rect, self.entry
        canvas.draw(shadow(rect.size, frame.px(16)), center=rect.move(0, frame.px(6)).center)
        draw_panel(canvas, rect, "#0e1c1d", "#c9a75e")
        edge, width = frame.px(6), rect.w - frame.px(20)
        size = rect.w - 2 * edge, rect.h - frame.px(66)
        picture = cover(figure_of(entry.id, "tile"), size, frame.px(8))
        shown = canvas.draw(picture, midtop=(rect.centerx, rect.top + edge))
        if hot or focused:
            pitch = paragraph(entry.pitch, frame.style(SMALL), width, centred=True)
            veil = shown.move_to(height=pitch.height + edge).move_to(bottom=shown.bottom)
            canvas.draw(panel(veil.size, frame.px(8), "#0e1c1de0"), center=veil.center)
            canvas.draw(pitch, center=veil.center)
        title = STRONG.coloured(GOLD).scaled(1.08)
        y = canvas.text(
            entry.title, title, width, midtop=(rect.centerx, shown.bottom + edge)
        ).bottom
        facts = f"{entry.players}  ·  {entry.minutes} minutes"
        canvas.text(facts, SMALL.coloured(MIST), width, midtop=(rect.centerx, y))
        if hot:
            draw_glow(canvas, rect, GOLD)


class Shelf(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._players, self._page = 0, 0

    @property
    def games(self) -> list[Entry]:
        return [e for e in GAMES if not self._players or self._players in e.seat_counts]

    def back(self) -> None:
        """There is nothing behind the shelf."""

    def build(self) -> list[Widget]:
        app, box = self.app, self.frame.box
        self._unfinished = summaries(app.database, unfinished_only=True)
        pages = math.ceil(len(self.games) / MOST_TILES)
        each = math.ceil(len(self.games) / pages)
        shown = self.games[self._page * each :][:each]
        widgets: list[Widget] = []
        columns = math.ceil(len(shown) / 2)
        step = min(330, 1200 / columns)
        for row, entries in enumerate((shown[:columns], shown[columns:])):
            left = 640 - step * len(entries) / 2 + 8
            for n, entry in enumerate(entries):
                rect = box(left + n * step, 124 + row * 246, step - 16, 232)
                widgets.append(Tile(rect, entry, partial(self._open, entry)))
        if self._unfinished:
            latest = partial(resume_table, app, self._unfinished[0].id)
            widgets.append(Button(box(116, 626, 170, 48), "Continue", latest, primary=True))
            everything = (
                f"All {len(self._unfinished)} in play" if self._unfinished[1:] else "In play"
            )
            widgets.append(Button(box(294, 626, 130, 48), everything, self._opener(Unfinished)))
        counts = sorted({count for entry in GAMES for count in entry.seat_counts})
        labels = {0: "Any number"} | {count: f"{count} players" for count in counts}
        widgets.append(Stepper(box(974, 62, 190, 44), labels, self._players, self._filter))
        if pages > 1:
            numbers = {page: f"Shelf {page + 1} of {pages}" for page in range(pages)}
            widgets.append(Stepper(box(116, 62, 190, 44), numbers, self._page, self._turn_page))
        return [
            *widgets,
            Button(box(848, 626, 100, 48), "Settings", self._opener(SettingsMenu)),
            Button(box(956, 626, 100, 48), "Credits", self._opener(credits_page)),
            Button(box(1064, 626, 100, 48), "Quit", self._quit),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        box = self.frame.box
        canvas.text("Parlour", TITLE.scaled(1.25), center=box(640, 74, 0, 0).center)
        canvas.text("Games for", NOTE, midbottom=box(1069, 59, 0, 0).center)
        if self._unfinished:
            title, players = describe(self._unfinished[0])
            width = self.frame.px(396)
            canvas.text(title, BODY, width, bottomleft=box(438, 652, 0, 0).center)
            canvas.text(players, SMALL.coloured(MIST), width, topleft=box(438, 651, 0, 0).center)

    def _opener(self, scene: Callable[[App], Menu]) -> Callable[[], None]:
        return lambda: self.app.scenes.push(scene(self.app))

    def _open(self, entry: Entry) -> None:
        self.app.scenes.push(Lobby(self.app, entry, self._players or None))

    def _filter(self, players: int) -> None:
        self._players, self._page = players, 0
        self.arrange()

    def _turn_page(self, page: int) -> None:
        self._page = page
        self.arrange()

    def _quit(self) -> None:
        self.app.running = False
