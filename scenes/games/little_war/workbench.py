"""A weapon coming together: its blueprint, its sockets, and the pieces as they drop into place."""

import math
from functools import partial
from pathlib import Path

import pytweening
from pygame import Rect, Surface

from fonts.styles import CREAM, GOLD, MIST, NOTE, SMALL, STRONG
from fonts.text import paragraph
from game.rules.little_war.pieces import GNOMES, LEPRECHAUNS, NEEDED, SOCKETS, WEAPON, Supply
from scenes.games.little_war.blueprints import CHALK, assembled, loose_piece, paper
from scenes.table.board import Board
from sprites.canvas import Canvas
from sprites.figures import Figure, figure
from sprites.paint import darker
from sprites.tokens import gem
from sprites.tweens import STEADY, Tween
from sprites.widgets import draw_glow, draw_panel

COLOURS = {GNOMES: "#2f55b0", LEPRECHAUNS: "#6fb840"}
ALARM = "#ff9d6c"
DROP = 0.7
SPARKS = 9


def number_of(part: Supply, size: int) -> Surface:
    """A Gnome's part is numbered on a cut gem, and a Leprechaun's on a coin."""
    colour = darker(COLOURS[part.side], 0.35)
    return gem(str(part.number), size, colour, pointed=part.side == GNOMES)


class Workbench:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._fitted: frozenset[int] | None = None
        # The socket whose piece is on its way in or out.
        self._changing, self._change = 0, Tween()

    def update(self, board: Board, seconds: float) -> bool:
        before, self._fitted = self._fitted, self._landed(board)
        if before is not None and (changed := before ^ self._fitted):
            self._changing, self._change = min(changed), Tween(DROP, STEADY)
        return self._change.update(seconds)

    def _landed(self, board: Board) -> frozenset[int]:
        """A card that glides back after a refused drag has never left its socket."""
        known = self._fitted or frozenset()
        return frozenset(
            n
            for n, socket in enumerate(SOCKETS[self._seat])
            if any(n in known or not piece.travelling for piece in board.lying[socket])
        )

    def draw(self, canvas: Canvas, board: Board, parts: list[tuple[Supply, Figure]]) -> None:
        """`parts` are what the sockets take, with their pictures. Before the choice, none."""
        seat = self._seat
        rect, plans = board.spots[WEAPON[seat]].rect, board.lying[WEAPON[seat]]
        if not plans:
            canvas.reuse((self, "bare"), rect, partial(_draw_bare, canvas, rect))
        if not (parts and plans):
            return
        fitted, name = self._landed(board), str(plans[0].card)
        for n, (socket, part) in enumerate(zip(SOCKETS[seat], parts, strict=True)):
            if not board.lying[socket]:
                state = board.spots[socket].rect, *part, n == NEEDED - 1
                canvas.reuse((self, socket), state, partial(_draw_socket, canvas, *state))
        drawing, progress = board.look.figure(name), self._change.value
        still = fitted - {self._changing} if self._change.running else fitted
        plan = rect, name, drawing, still, len(fitted)
        canvas.reuse((self, "plan"), plan, partial(_draw_plan, canvas, *plan))
        if self._change.running:
            arriving = self._changing in fitted
            with canvas.clipped(rect):
                _draw_change(canvas, rect, drawing, self._changing, progress, arriving)


def _easel(canvas: Canvas, rect: Rect) -> Rect:
    """The square that the drawing fills, under its title."""
    top = canvas.frame.px(27)
    size = min(rect.w, rect.h - top - canvas.frame.px(3))
    return Rect(0, 0, size, size).move_to(center=(rect.centerx, rect.centery + top // 2 - 1))


def _draw_bare(canvas: Canvas, rect: Rect) -> None:
    canvas.draw(paper(*rect.size, canvas.frame.scale), 0.8, center=rect.center)
    canvas.text("Workbench", NOTE.coloured(CHALK).scaled(1.4), center=rect.center)


def _draw_plan(
    canvas: Canvas, rect: Rect, name: str, drawing: Path, fitted: frozenset[int], count: int
) -> None:
    px, easel = canvas.frame.px, _easel(canvas, rect)
    canvas.draw(paper(*rect.size, canvas.frame.scale), center=rect.center)
    colour = {NEEDED - 1: ALARM, NEEDED: GOLD}.get(count)
    if colour:
        draw_glow(canvas, rect, colour)
    inner = rect.inflate(-px(22), -px(8))
    left = {NEEDED - 1: "One to go!", NEEDED: "Finished!"}.get(count, f"{count} of {NEEDED}")
    tally = canvas.text(left, STRONG.coloured(colour or MIST).scaled(0.9), topright=inner.topright)
    width = tally.left - inner.left - px(6)
    canvas.text(name, STRONG.coloured(GOLD), width, midleft=(inner.left, tally.centery))
    canvas.draw(assembled(drawing, easel.w, fitted), center=easel.center)


def _draw_change(
    canvas: Canvas, rect: Rect, drawing: Path, socket: int, progress: float, arriving: bool
) -> None:
    """A new piece bounces into place among sparks, and a lost one drops off the page."""
    easel = _easel(canvas, rect)
    piece = loose_piece(drawing, easel.w, socket)
    if not arriving:
        canvas.draw(piece, 1 - progress, center=easel.move(0, easel.h * progress**2 / 2).center)
        return
    height = (1 - pytweening.easeOutBounce(progress)) * easel.h / 3
    canvas.draw(piece, 4 * progress, center=easel.move(0, -height).center)
    x, y = piece.get_bounding_rect().move(easel.topleft).center
    spark, reach = figure("✨", canvas.frame.px(22)), easel.w * (0.1 + 0.4 * progress)
    for turn in (n * math.tau / SPARKS for n in range(SPARKS)):
        at = x + reach * math.cos(turn), y + reach * math.sin(turn)
        canvas.draw(spark, math.sin(math.pi * progress), center=at)


def _draw_socket(canvas: Canvas, rect: Rect, part: Supply, art: Figure, stolen: bool) -> None:
    frame, px = canvas.frame, canvas.frame.px
    draw_panel(canvas, rect, darker(COLOURS[part.side], 0.82), CHALK + "90")
    canvas.draw(figure(art, px(52)), 0.45, center=rect.move(px(6), -px(18)).center)
    canvas.draw(number_of(part, px(30)), topleft=rect.move(px(3), px(3)).topleft)
    words = f"Steal their\n{part}" if stolen else f"Needs the\n{part}"
    style = frame.style(SMALL.coloured(ALARM if stolen else CREAM).scaled(0.88))
    caption = paragraph(words, style, rect.w - px(4), centred=True)
    canvas.draw(caption, midbottom=rect.move(0, -px(5)).midbottom)
