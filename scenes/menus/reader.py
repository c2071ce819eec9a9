"""A page to scroll through: a rulebook, the controls, the credits or a match's log."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import pygame
from pygame import Event, Rect, Surface

from fonts.styles import BODY, CREAM, GOLD, MIST
from fonts.text import paragraph
from game.catalogue import GAMES, Entry
from scenes.app import App
from scenes.menus.menu import Dialog
from sprites.canvas import Canvas, Frame
from sprites.paint import panel
from sprites.widgets import Widget

Pages = Callable[[Frame, int], Iterable[Surface]]

LINE, GAP = 48, 8


class Reader(Dialog):
    size = (900, 680)

    def __init__(self, app: App, title: str, pages: Pages, from_the_end: bool = False) -> None:
        super().__init__(app, title)
        self._pages = pages
        # How far down it is, from 0 to 1, so that a resize keeps the place.
        self.place = float(from_the_end)
        self._dragging = False

    def build(self) -> list[Widget]:
        self._blocks = list(self._pages(self.frame, self.body.w - self.frame.px(24)))
        height = sum(block.height + self.frame.px(GAP) for block in self._blocks)
        self._hidden = max(0, height - self.body.h)
        return [self.footer("Close", self.back)]

    @property
    def _track(self) -> Rect:
        return self.body.move_to(width=self.frame.px(8)).move_to(right=self.body.right)

    def handle(self, event: Event) -> None:
        line, page = self.frame.px(LINE), 0.9 * self.body.h
        keys = {
            pygame.K_DOWN: line,
            pygame.K_UP: -line,
            pygame.K_PAGEDOWN: page,
            pygame.K_PAGEUP: -page,
            pygame.K_END: self._hidden,
            pygame.K_HOME: -self._hidden,
        }
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._dragging = self._track.inflate(self.frame.px(24), 0).collidepoint(event.pos)
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._dragging = False
        if event.type == pygame.MOUSEWHEEL:
            self.place -= event.y * line / max(1, self._hidden)
        elif event.type == pygame.KEYDOWN and event.key in keys:
            self.place += keys[event.key] / max(1, self._hidden)
        elif self._dragging and hasattr(event, "pos"):
            self.place = ((event.pos[1] - self.body.top) / self.body.h - 0.1) / 0.8
        else:
            super().handle(event)
        self.place = min(1, max(0, self.place))

    def draw_content(self, canvas: Canvas) -> None:
        body, track = self.body, self._track
        y = body.top - round(self.place * self._hidden)
        with canvas.clipped(body):
            for block in self._blocks:
                y = canvas.draw(block, topleft=(body.left, y)).bottom + self.frame.px(GAP)
        if self._hidden:
            thumb = max(self.frame.px(30), track.h * body.h // (body.h + self._hidden))
            top = track.top + round(self.place * (track.h - thumb))
            canvas.draw(panel(track.size, track.w // 2, "#ffffff20"), topleft=track.topleft)
            canvas.draw(panel((track.w, thumb), track.w // 2, GOLD), topleft=(track.left, top))


def log_pages(lines: Sequence[tuple[str, bool]]) -> Pages:
    """Each line comes with whether it is news."""
    return lambda frame, width: (
        paragraph(text, frame.style(BODY.coloured(CREAM if news else MIST)), width)
        for text, news in lines
    )


def rulebook(app: App, entry: Entry) -> Reader:
    from scenes.table.look import look_of

    look = look_of(entry, entry.rules().prepare(entry.max_seats))

    def card(name: str, width: int) -> Surface:
        face = look.face(look.setup.cards[name])
        return pygame.transform.smoothscale_by(face.paint(2 * width), 0.5)

    return Reader(app, entry.title, _markdown(entry.rulebook(), card))


def keys_page(app: App) -> Reader:
    return Reader(app, "Controls", _markdown(_text("controls.md")))


def credits_page(app: App) -> Reader:
    games = "".join(f"- **{entry.title}** was designed by {entry.designer}.\n" for entry in GAMES)
    return Reader(app, "Credits", _markdown(_text("credits.md").format(games=games)))


def _text(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")


def _markdown(text: str, card: Callable[[str, int], Surface] | None = None) -> Pages:
    def pages(frame: Frame, width: int) -> Iterator[Surface]:
        from scenes.menus.markdown import typeset

        return typeset(text, frame, width, card)

    return pages
