"""Which buttons and tools the table has on offer, kept up to date with the flow of play."""

from collections.abc import Callable, Mapping
from functools import partial

from game.session import Session
from scenes.table.board import Board
from scenes.table.buttons import dial_and_button, tool_buttons, turn_buttons
from scenes.table.flow import Flow
from scenes.table.picks import Pick
from sprites.controls import Controls
from sprites.widgets import Widget

LOOK_FIRST, CHOOSE_ALONE = "See my cards", "Choose in private"

Press = Callable[[], None]


class Dashboard:
    def __init__(
        self, session: Session, board: Board, flow: Flow, pages: Mapping[str, Press]
    ) -> None:
        """`pages` opens each scene that lies over the table, by the name on its button."""
        self._session, self._board, self._flow, self._pages = session, board, flow, pages
        self._made_for: object = None

    def forget(self) -> None:
        self._made_for = None

    def refresh(self, controls: Controls) -> None:
        flow, turn = self._flow, self._flow.turn
        asked = turn and (turn.seat, turn.decision.choices, turn.draft, turn.in_public)
        can = flow.can_undo, flow.can_hint, flow.can_skip_to_end
        state = asked, can, flow.finished, self._board.view.seat, flow.hints.amount
        if self._made_for != state:
            self._made_for = state
            controls.replace([*self._ways_on(), *self._tools()])

    def _ways_on(self) -> list[Widget]:
        flow, board, turn = self._flow, self._board, self._flow.turn
        own = board.look.controls(board, turn.decision, turn.draft, flow.take) if turn else []
        picked = [widget.offer for widget in own if isinstance(widget, Pick)]
        offered = [offer for offer in turn.buttons if offer not in picked] if turn else []
        area = board.spots["actions"].rect
        if offered and isinstance(offered[0].value, range):
            dial = dial_and_button(area, board.frame, offered[0], flow.press, flow.hints.amount)
            return [*own, *dial]
        presses: dict[str, Press] = {}
        if turn and turn.in_public:
            by_keys = turn.seat in flow.keys.offers
            presses[CHOOSE_ALONE if by_keys else LOOK_FIRST] = flow.look_at_cards
        presses |= {action.label: partial(flow.press, action) for action in offered}
        if flow.can_skip_to_end:
            presses["Skip to the end"] = flow.skip_to_end
        if flow.finished:
            presses["Results"] = self._pages["Results"]
        return [*own, *turn_buttons(area, board.frame, presses)]

    def _tools(self) -> list[Widget]:
        flow, board, pages = self._flow, self._board, self._pages
        tools: dict[str, Press | None] = {
            "Undo": flow.undo if flow.can_undo else None,
            "Hint": flow.hint if flow.can_hint else None,
        }
        if flow.keys.bindings:
            tools["Keys"] = pages["Keys"]
        elif self._session.rules.has_hands():
            tools["Sort"] = board.sort_differently
        tools |= {name: pages[name] for name in ("Log", "Rules", "Pause")}
        buttons = tool_buttons(board.spots["tools"].rect, board.frame, tools)
        if notes := board.spots.get(f"notes:{board.view.seat}"):
            buttons += tool_buttons(notes.rect, board.frame, {"Suspicions": pages["Suspicions"]})
        return [*buttons]
