"""The end of a match: secrets turn over, and the score builds line by line."""

import pygame
from pygame import Event

from fonts.styles import BODY, CREAM, GOLD, HEADLINE, MIST, NOTE, NUMBER, SMALL, STRONG
from fonts.text import paragraph
from game.engine.words import Line
from game.engine.zones import Facing
from game.session import Session
from scenes.app import App
from scenes.menus.menu import Dialog
from scenes.menus.seating import SEATS_A_PAGE, SeatPages
from scenes.routes import deal_table, open_shelf
from scenes.table.board import Board
from scenes.table.status import verdict
from sprites.canvas import Canvas
from sprites.card import CardSprite
from sprites.card_art import TALL
from sprites.figures import figure
from sprites.poses import Pose
from sprites.tokens import avatar
from sprites.widgets import Widget, draw_glow, draw_panel

BEAT = 0.7
MOST_ROWS = 16
TOP, FIRST_COLUMN, LAST_COLUMN = 124, 470, 990
FIGURE_COLUMN, STORY_COLUMN = 304, 346


class Results(Dialog):
    heading = HEADLINE

    def __init__(self, app: App, session: Session, board: Board) -> None:
        super().__init__(app, "Counting up…")
        self._session, self._board = session, board
        assert board.view.outcome
        self.outcome = board.view.outcome
        # Epilogues speak of other seats, so they are all shown together if they can be read.
        self._paged = not self.outcome.epilogues or len(session.players) > MOST_ROWS
        rows = min(SEATS_A_PAGE, len(session.players)) if self._paged else len(session.players)
        self._row = min(112, 468 // rows)
        self.size = 1140, TOP + rows * self._row + 100
        self._pages = SeatPages(self.arrange)
        self._roles: dict[int, tuple[CardSprite, str]] = {}
        # One beat turns the roles over, one adds each line, and the last names the winner.
        self.beats, self._time = 0, 0.0

    @property
    def counted(self) -> bool:
        return self.beats > len(self.outcome.labels) + 1

    @property
    def _order(self) -> list[int]:
        seats = range(len(self.outcome.places))
        order = sorted(seats, key=self.outcome.places.__getitem__) if self.counted else seats
        return [order[n] for n in (self._pages.seats(len(seats)) if self._paged else seats)]

    def build(self) -> list[Widget]:
        board = self._board
        for zone in board.zones.values():
            if zone.facing is Facing.ROLE and zone.owner is not None and board.lying[zone]:
                piece = board.lying[zone][-1]
                art = board.art(piece) if self.beats else board.backs[zone.holds]
                self._roles[zone.owner] = CardSprite(art, Pose(0, 0, 0)), zone
        pages = self._pages.stepper(
            self.box(36, self.size[1] - 68, 180, 46), len(self.outcome.places)
        )
        return [
            self.footer("Rematch", self._rematch, -1),
            self.footer("See the table", self.back, 0, primary=False),
            self.footer("Shelf", lambda: open_shelf(self.app), 1, primary=False),
            *(pages if self._paged else ()),
        ]

    def handle(self, event: Event) -> None:
        pressed = event.type == pygame.MOUSEBUTTONDOWN and not self.controls.at(event.pos)
        if not self.counted and (pressed or event.type == pygame.KEYDOWN):
            self._time = float("inf")
        else:
            super().handle(event)

    def update(self, seconds: float) -> bool:
        seconds *= self.app.speed
        self._time += seconds
        changed = False
        while not self.counted and self._time > BEAT * (self.beats + 1):
            self.beats, changed = self.beats + 1, True
            self.app.sounds.play(
                "fanfare" if self.counted else "gain" if self.beats > 1 else "flip"
            )
            for sprite, zone in self._roles.values():
                sprite.turn(self._board.art(self._board.lying[zone][-1]))
        if self.counted:
            self.title = verdict(self.outcome).text(self._session.names)
        return any([sprite.update(seconds) for sprite, _ in self._roles.values()]) or changed  # noqa: C419

    def draw_content(self, canvas: Canvas) -> None:
        if not self.outcome.epilogues:
            self._draw_headings(canvas)
        for row, seat in enumerate(self._order):
            self._draw_row(canvas, seat, TOP + row * self._row)

    def _draw_headings(self, canvas: Canvas) -> None:
        frame, labels = self.frame, self.outcome.labels
        step = (LAST_COLUMN - FIRST_COLUMN) / len(labels)
        self._columns = [FIRST_COLUMN + (n + 0.5) * step for n in range(len(labels))]
        total = ["Fewest" if self.outcome.by_least else "Total"] if labels[1:] else []
        for text, x in zip((*labels, *total), (*self._columns, 1050), strict=False):
            words = paragraph(
                text, frame.style(SMALL.coloured(MIST)), frame.px(min(100, step - 6)), True
            )
            canvas.draw(words, midbottom=self.box(x, TOP - 4).center)
        top = [
            seat
            for seat, score in enumerate(self.outcome.scores)
            if score == max(self.outcome.scores)
        ]
        if self.counted and len(top) > len(self.outcome.winners):
            canvas.text("Won on the tie-break", NOTE, bottomleft=self.box(40, TOP - 4).center)

    def _draw_row(self, canvas: Canvas, seat: int, top: float) -> None:
        frame, player, height = self.frame, self._session.players[seat], self._row - 6
        rect, y = self.box(30, top, 1080, height), top + height / 2
        draw_panel(canvas, rect, "#ffffff0c", "#b8985440")
        size = frame.px(min(54, height))
        face = canvas.draw(avatar(player.avatar, seat, size), center=self.box(72, y).center)
        if self.counted and seat in self.outcome.winners:
            draw_glow(canvas, rect, GOLD, wash=26)
            canvas.draw(
                figure("👑", round(0.63 * size)), center=face.move(frame.px(6), frame.px(2)).topleft
            )
        canvas.text(player.name, STRONG.scaled(1.1), frame.px(160), midleft=self.box(110, y).center)
        if seat in self._roles:
            sprite, zone = self._roles[seat]
            sprite.jump(Pose(*self.box(312, y).center, frame.px((height - 8) / TALL)))
            sprite.draw(canvas, self._board.poser)
            if self.beats and (role := self._board.lying[zone][-1].card):
                canvas.text(role, BODY, frame.px(112), midleft=self.box(356, y).center)
        if self.outcome.epilogues:
            self._draw_epilogue(canvas, seat, y, height)
        else:
            self._draw_points(canvas, seat, y)

    def _draw_epilogue(self, canvas: Canvas, seat: int, y: float, height: float) -> None:
        frame, (name, lines) = self.frame, self.outcome.epilogues[seat]
        if self.beats:
            mark = figure(self._board.look.figure(name), frame.px(min(64, height)))
            canvas.draw(mark, center=self.box(FIGURE_COLUMN, y).center)
        step, usual = (1100 - STORY_COLUMN) / len(lines), BODY if height > 56 else SMALL
        for nth, said in enumerate(lines[: max(0, self.beats - 1)]):
            # A stored outcome's lines come back as bare tuples.
            text = Line(*said).text(self._session.names)
            for style in usual, usual.scaled(0.84):
                words = paragraph(text, frame.style(style), frame.px(step - 20))
                if words.height <= frame.px(height):
                    break
            canvas.draw(words, midleft=self.box(STORY_COLUMN + nth * step, y).center)

    def _draw_points(self, canvas: Canvas, seat: int, y: float) -> None:
        points = self.outcome.points[seat][: max(0, self.beats - 1)]
        for each, x in zip(points, self._columns, strict=False):
            style = NUMBER.coloured(CREAM if each > 0 else "#ff9d8c" if each else "#7d8882")
            canvas.number(each, style, center=self.box(x, y).center)
        if len(self.outcome.labels) > 1:
            total = self.outcome.total(points)
            canvas.number(total, NUMBER.scaled(1.45), center=self.box(1050, y).center)

    def _rematch(self) -> None:
        session = self._session
        deal_table(self.app, session.entry, session.players, session.setup.options)
