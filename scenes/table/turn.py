"""One person's decision while it is being made: what can go where, and the draft so far."""

from collections.abc import Callable

from game.engine.actions import Action, Move, Verb
from game.engine.setup import Refused
from game.engine.zones import NOWHERE
from game.session import Session
from scenes.table.board import Board, Piece

_ANY_VERB = Verb("")


class Turn:
    """`confirm` is given each finished move, and the piece that was carried to finish it.

    A turn `in_public` is taken with everyone looking, so it offers only what is done openly.
    """

    def __init__(
        self,
        session: Session,
        board: Board,
        seat: int,
        confirm: Callable[[Move, Piece | None], None],
        draft: Move = (),
        in_public: bool = False,
    ) -> None:
        self._session, self._board, self._confirm = session, board, confirm
        self.seat, self.in_public = seat, in_public
        self._redraft(draft)

    @property
    def buttons(self) -> list[Action]:
        """Actions with no piece, and those that a button repeats."""
        return [offer for offer in self.decision.choices if offer.verb.label]

    def targets(self, piece: Piece) -> list[str]:
        return [piece.zone] if piece.staged else list(self._offers(piece))

    def movable(self) -> list[Piece]:
        zones = {source for source, _ in self._from} | {action.target for action in self.draft}
        rows = (row for zone, row in self._board.lying.items() if zone in zones)
        pieces = [piece for row in rows for piece in row if self.targets(piece)]
        return [piece for piece in pieces if self._board.uppermost(piece) is piece]

    def piece_for(self, offer: Action) -> Piece | None:
        """A piece with which an offer can be taken."""
        pieces = (piece for piece in reversed(self.movable()) if not piece.staged)
        return next((piece for piece in pieces if offer in self._offers(piece).values()), None)

    def aims(self, piece: Piece) -> bool:
        """Whether a piece is pointed with an arrow, and not carried."""
        return not piece.staged and any(o.verb.aims for o in self._offers(piece).values())

    def preview(self, piece: Piece, zone: str) -> list[str]:
        """What would come of dropping a piece there."""
        offer = None if piece.staged or self.draft else self._offers(piece).get(zone)
        return self._session.preview(self.seat, offer) if offer and offer.verb.rule else []

    def drop(self, piece: Piece, zone: str) -> None:
        if piece.staged and zone == piece.zone:
            was_in, at = piece.staged, self._board.unstage(piece)
            carried = [n for n, a in enumerate(self.draft) if a.source and not a.verb.aims][at]
            # An amount that was set for the piece goes with it.
            after = self.draft[carried + 1 :]
            self._redraft(self.draft[:carried] + tuple(a for a in after if not _is_for(a, was_in)))
        elif not piece.staged and (offer := self._offers(piece).get(zone)):
            self.take(offer, piece)
        else:
            raise Refused(self.why_not(piece, zone))

    def why_not(self, piece: Piece, zone: str | None = None) -> str:
        if self.in_public and all(offer.source != piece.zone for offer in self.decision.choices):
            return "For that, look at your cards first."
        if piece.staged:
            return "To change your mind, put it back where it came from."
        zones = self._board.zones
        usual = next((o.target for o in self.decision.choices if o.source == piece.zone), NOWHERE)
        attempt = Action(_ANY_VERB, piece.card, zones[piece.zone], zones[zone] if zone else usual)
        return self._session.why_not(self.seat, self.draft, attempt)

    def take(self, action: Action, piece: Piece | None = None) -> None:
        if action.verb.rule:
            self._confirm((*self.draft, action), piece)
        else:
            self._redraft((*self.draft, action), piece)

    def refresh(self) -> None:
        """Others have moved, and the question still stands."""
        self._redraft(self.draft)

    def take_back(self) -> None:
        self._redraft(self.draft[:-1])

    def _redraft(self, draft: Move, chosen: Piece | None = None) -> None:
        """Keep as much of the draft as is still legal."""
        while True:
            try:
                self.decision = self._session.decision(self.seat, draft, self.in_public)
                break
            except Refused:
                if not draft:
                    raise
                draft = draft[:-1]
        self.draft = draft
        self._from: dict[tuple[str, str | None], dict[str, Action]] = {}
        for offer in self.decision.choices:
            self._from.setdefault((offer.source, offer.card), {})[offer.target] = offer
        self._board.stage(draft, chosen)

    def _offers(self, piece: Piece) -> dict[str, Action]:
        board, zone = self._board, piece.zone
        if piece.card and (named := self._from.get((zone, piece.card))):
            return named
        # An unnamed card is the top of a pile, or any one of those that are spread out.
        if board.spots[zone].arrangement != "pile" or piece is board.lying[zone][-1]:
            return self._from.get((zone, None), {})
        return {}


def _is_for(action: Action, zone: str) -> bool:
    return not action.source and action.target == zone
