"""The card under the pointer or the focus, enlarged and explained."""

from collections.abc import Sequence

from pygame import Rect

from fonts.styles import SMALL
from fonts.text import paragraph
from game.engine.zones import Facing
from scenes.table.board import Board, Piece
from scenes.table.furniture import words_for
from scenes.table.grip import Grip
from sprites.canvas import Canvas
from sprites.card_art import TALL
from sprites.poses import LARGE
from sprites.widgets import draw_panel

DELAY = 0.25


class Zoom:
    """It waits a moment before it opens, so that a passing pointer does not hide the log."""

    def __init__(self, grip: Grip) -> None:
        self._grip = grip
        self._pointed_for = 0.0

    def update(self, seconds: float) -> bool:
        was_open = self._pointed_for >= DELAY
        pointing = self._grip.noticed and self._grip.studying
        self._pointed_for = self._pointed_for + seconds if pointing else 0
        return was_open != (self._pointed_for >= DELAY)

    def draw(self, canvas: Canvas, rect: Rect, names: Sequence[str]) -> bool:
        """Draw it if it is open, and say whether it took `rect` for want of a spot of its own."""
        if (piece := self._grip.noticed) and self._pointed_for >= DELAY:
            own = self._grip.board.spots.get("zoom")
            _draw(canvas, own.rect if own else rect, self._grip.board, piece, names)
            return not own
        return False


def _draw(canvas: Canvas, rect: Rect, board: Board, piece: Piece, names: Sequence[str]) -> None:
    frame, art, spot = canvas.frame, board.art(piece), board.spots[piece.lies_in]
    if piece.card and art is board.face(piece.card):
        words = board.look.explain(board.look.setup.cards[str(piece.card)])
    elif piece.card and board.zones[piece.zone].facing is Facing.ROLE:
        words = "This is your secret. Ask the others to look away, then hold it, or hold R."
    else:
        words = words_for(spot, spot.about, names, len(board.lying[piece.lies_in]))
    draw_panel(canvas, rect, "#0b1012f4")
    caption = paragraph(words, frame.style(SMALL), rect.w - frame.px(18), centred=True)
    width = min(frame.px(LARGE), (rect.h - caption.height - frame.px(26)) / TALL)
    bottom = rect.top + frame.px(10) + width * TALL
    canvas.draw(board.poser.fine(art, width), center=(rect.centerx, bottom - width * TALL / 2))
    room = min(rect.bottom - bottom, caption.height + frame.px(30))
    canvas.draw(caption, center=(rect.centerx, bottom + room / 2))
