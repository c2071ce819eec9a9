"""A private grid, on which a person marks what each rival might secretly be."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from fonts.styles import GOLD, NOTE, SMALL, STRONG
from game.session import Session
from scenes.app import App
from scenes.menus.menu import Dialog
from scenes.table.board import Board
from sprites.canvas import Canvas
from sprites.figures import Figure, figure
from sprites.tokens import avatar, verdict_mark
from sprites.widgets import Button, Widget, draw_glow, draw_panel

# A press moves a square on from no mark, to likely, to ruled out.
NEXT_MARK = {None: True, True: False, False: None}
LEFT, TOP, SQUARE = 230, 130, 84


def draw_suspect(canvas: Canvas, rect: Rect, suspect: Figure, mark: bool | None) -> None:
    size = min(rect.size)
    opacity = {True: 1.0, None: 0.55, False: 0.22}[mark]
    canvas.draw(figure(suspect, round(0.7 * size)), opacity, center=rect.center)
    if mark is not None:
        corner = rect.centerx + size // 2, rect.centery + size // 2
        canvas.draw(verdict_mark(mark, round(0.5 * size)), bottomright=corner)


def draw_notes(canvas: Canvas, board: Board, session: Session, seat: int) -> None:
    """Each rival's row of the grid, in small beside them."""
    suspects = board.look.suspects(board.view)
    for spot in board.spots.values():
        if spot.kind == "notes" and spot.owner not in (None, seat):
            step = min(spot.rect.w / len(suspects), 1.15 * spot.rect.h)
            for n, (name, suspect) in enumerate(suspects.items()):
                square = spot.rect.move_to(width=step).move(n * step, 0)
                draw_suspect(canvas, square, suspect, session.noted(seat, spot.owner or 0, name))


class Square(Button):
    once = False

    def __init__(
        self, rect: Rect, suspect: Figure, mark: bool | None, action: Callable[[], None]
    ) -> None:
        super().__init__(rect, "", action)
        self._suspect, self.mark = suspect, mark

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        draw_panel(canvas, self.rect, "#ffffff0c", "#b8985460")
        draw_suspect(canvas, self.rect, self._suspect, self.mark)
        if hot:
            draw_glow(canvas, self.rect, GOLD)


class Notebook(Dialog):
    def __init__(self, app: App, session: Session, board: Board, seat: int) -> None:
        super().__init__(app, "Your suspicions")
        self._session, self._seat = session, seat
        self._suspects = board.look.suspects(board.view)
        seats = len(session.players)
        self._rivals = [(seat + n) % seats for n in range(1, seats)]
        self.size = LEFT + SQUARE * len(self._suspects) + 36, TOP + SQUARE * len(self._rivals) + 90

    def build(self) -> list[Widget]:
        squares = [
            Square(
                self.box(LEFT + column * SQUARE, TOP + row * SQUARE, SQUARE - 8, SQUARE - 8),
                suspect,
                self._session.noted(self._seat, rival, name),
                partial(self._mark, rival, name),
            )
            for row, rival in enumerate(self._rivals)
            for column, (name, suspect) in enumerate(self._suspects.items())
        ]
        return [*squares, self.footer("Close", self.back)]

    def draw_content(self, canvas: Canvas) -> None:
        how = "Press a square once if it is likely, and twice to rule it out."
        canvas.text(how, NOTE, center=self.box(self.size[0] / 2, 76).center)
        for column, name in enumerate(self._suspects):
            head = self.box(LEFT + (column + 0.5) * SQUARE - 4, TOP - 4).center
            canvas.text(name, SMALL, self.frame.px(SQUARE - 4), midbottom=head)
        for row, rival in enumerate(self._rivals):
            player, y = self._session.players[rival], TOP + (row + 0.5) * SQUARE - 4
            face = avatar(player.avatar, rival, self.frame.px(48))
            canvas.draw(face, center=self.box(56, y).center)
            canvas.text(player.name, STRONG, self.frame.px(130), midleft=self.box(90, y).center)

    def _mark(self, rival: int, suspect: str) -> None:
        mark = NEXT_MARK[self._session.noted(self._seat, rival, suspect)]
        self._session.note(self._seat, rival, suspect, mark)
        self.arrange()
