"""At a real party, notices when a guest has left their cards up, or their curtain down."""

import time

from game.engine.setup import TICKS_A_SECOND
from game.session import Session
from scenes.manager import Scene
from scenes.table.board import Board
from scenes.table.curtain import Curtain
from scenes.table.flow import Flow


class Vigil:
    """A question's own deadline is not enough: the table stands still while it is covered."""

    def __init__(self, table: Scene, session: Session, board: Board, flow: Flow) -> None:
        self._table, self._session, self._board, self._flow = table, session, board, flow
        self._state: object = None
        self._since = 0.0

    def keep(self) -> None:
        scenes, limit = self._table.app.scenes, self._session.privacy
        if limit is None or self._flow.custody.sole_viewer is not None:
            return
        viewer, curtained = self._board.view.seat, isinstance(scenes.top, Curtain)
        if self._state != (state := (self._session.moves, viewer, curtained)):
            self._state, self._since = state, time.time()
        overdue = (time.time() - self._since) * TICKS_A_SECOND >= limit
        if overdue and (curtained or viewer is not None):
            self._flow.pause()
            while scenes.top is not self._table:
                scenes.pop()
