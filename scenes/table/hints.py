"""Shows Hard's choice for a person: an arrow for each step of the move, and the reason."""

from collections.abc import Sequence
from concurrent.futures import Future

from game.bots.hint import Hint
from game.engine.actions import Action
from game.session import Session
from scenes.table.board import Board, Piece
from scenes.table.picks import Pick
from scenes.table.turn import Turn
from sprites.arrows import draw_arrow
from sprites.canvas import Canvas
from sprites.widgets import Button, Widget, draw_glow

MINT = "#8ff0c0"
# In design units: the length of an arrow that points at a button.
NUDGE = 80


class Hints:
    def __init__(self, session: Session, board: Board) -> None:
        self._session, self._board = session, board
        self._turn: Turn | None = None
        self._coming: Future[Hint] | None = None
        self.hint: Hint | None = None

    def ask(self, turn: Turn) -> None:
        if not (self._coming or self.hint):
            self._turn, self._coming = turn, self._session.hint(turn.seat, turn.draft)

    def follow(self, turn: Turn | None) -> bool:
        """A hint lasts while its turn does, and the draft keeps to it. Say whether it changed."""
        before = self._coming, self.hint
        if self._coming and self._coming.done():
            self.hint, self._coming = self._coming.result(), None
        strayed = turn and self.hint and self.hint.move[: len(turn.draft)] != turn.draft
        if turn is not self._turn or strayed:
            self._turn = self._coming = self.hint = None
        return before != (self._coming, self.hint)

    @property
    def step(self) -> Action | None:
        """The next thing to do. It may be asked for before `follow` has seen the draft."""
        rest = self.hint.move[len(self._turn.draft) :] if self.hint and self._turn else ()
        return next(iter(rest), None)

    @property
    def amount(self) -> Action | None:
        """The next step, if it is to set an amount."""
        step, offer = self.step, self._offer
        if step and offer and isinstance(offer.value, range):
            return offer._replace(value=step.value)
        return None

    @property
    def piece(self) -> Piece | None:
        return self._turn.piece_for(offer) if self._turn and (offer := self._offer) else None

    @property
    def words(self) -> str | None:
        if not self.hint:
            return "Thinking…" if self._coming else None
        reason = self.hint.reason.text(self._session.names)
        return f"{amount.label}. {reason}" if (amount := self.amount) else reason

    def draw(self, canvas: Canvas, widgets: Sequence[Widget]) -> None:
        if not (offer := self._offer):
            return
        if piece := self.piece:
            place = self._board.spots[offer.target].rect
            draw_glow(canvas, place, MINT)
            draw_arrow(canvas, piece.pose.rect.center, place.center, MINT)
        elif button := next((each for each in widgets if _makes(each, offer)), None):
            place, reach = button.rect, canvas.frame.px(NUDGE)
            tip, down = (
                (place.midtop, -reach) if place.top > 2 * reach else (place.midbottom, reach)
            )
            draw_glow(canvas, place, MINT)
            draw_arrow(canvas, (tip[0] - reach // 3, tip[1] + down), tip, MINT)

    @property
    def _offer(self) -> Action | None:
        """The offer that the next step takes up."""
        if not (self._turn and (step := self.step)):
            return None
        return next((offer for offer in self._turn.decision.choices if offer.allows(step)), None)


def _makes(widget: Widget, offer: Action) -> bool:
    if isinstance(widget, Pick):
        return widget.offer == offer
    if not (isinstance(widget, Button) and widget.primary):
        return False
    # An amount's button is the turn's only one, whatever it is set to.
    return isinstance(offer.value, range) or widget.text == offer.label
