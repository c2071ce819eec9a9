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
        """The next thing to do."""
        return self.hint.move[len(self._turn.draft)] if self.hint and self._turn else None

    @property
    def amount(self) -> Action | None:
        """The next step, if it is to set an amount. It may be asked before `follow` is."""
        if self.hint and self._turn and len(self._turn.draft) < len(self.hint.move):
            step = self.hint.move[len(self._turn.draft)]
            if (offer := self._offer(step)) and isinstance(offer.value, range):
                return offer._replace(value=step.value)
        return None

    @property
    def piece(self) -> Piece | None:
        offer = self.step and self._offer(self.step)
        return self._turn.piece_for(offer) if self._turn and offer else None

    @property
    def words(self) -> str | None:
        if not (self.hint and self._turn and (step := self.step)):
            return "Thinking…" if self._coming else None
        reason = self.hint.reason.text(self._session.names)
        if (offer := self._offer(step)) and isinstance(offer.value, range):
            return f"{offer._replace(value=step.value).label}. {reason}"
        return reason

    def draw(self, canvas: Canvas, widgets: Sequence[Widget]) -> None:
        if not (self._turn and (step := self.step) and (offer := self._offer(step))):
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

    def _offer(self, step: Action) -> Action | None:
        choices = self._turn.decision.choices if self._turn else ()
        return next((offer for offer in choices if offer.allows(step)), None)


def _makes(widget: Widget, offer: Action) -> bool:
    if isinstance(widget, Pick):
        return widget.offer == offer
    if not (isinstance(widget, Button) and widget.primary):
        return False
    # An amount's button is the turn's only one, whatever it is set to.
    return isinstance(offer.value, range) or widget.text == offer.label
