"""The flow of play: show what has happened, and then give the table to whoever is next."""

import math
from collections.abc import Callable

from game.engine.actions import Action, Move
from game.engine.steps import Decision
from game.session import Session
from scenes.app import INSTANT, App
from scenes.table.board import Board, Piece
from scenes.table.custody import Call, Custody
from scenes.table.director import Director
from scenes.table.flourishes import Flourishes
from scenes.table.grip import Grip
from scenes.table.hints import Hints
from scenes.table.log import Log
from scenes.table.props import Props
from scenes.table.seat_keys import SeatKeys
from scenes.table.turn import Turn
from sprites.tweens import Tween

# How much faster the table runs after a click, until a person is next to decide.
HURRY = 8
# Seconds to take in the table before a curtain falls, and before the results.
BEFORE_CURTAIN, BEFORE_RESULTS = 0.35, 1.0
# Seconds for which a turn's button ignores a second press.
BUTTON_REST = 0.6
# Seconds of each frame for bots' moves that nobody is watching.
RUSH = 0.009
# Outside a race, the clock is drawn afresh once in so many ticks.
CLOCK_STEP = 10


class Flow:
    def __init__(
        self,
        app: App,
        session: Session,
        board: Board,
        only_for: int | None,
        drop_curtain: Callable[[Call], None],
        show_results: Callable[[], None],
    ) -> None:
        self._app, self._session, self._board = app, session, board
        self.keys = SeatKeys(app, session, board)
        self.custody = Custody(session, only_for, self._needs_turn)
        self._drop_curtain, self._show_results = drop_curtain, show_results
        self.log, self.flourishes, self.props = Log(), Flourishes(), Props(board)
        self.director = Director(session, board, self.log, self.flourishes, self.props, app.sounds)
        self.grip = Grip(board, app.sounds, self.flourishes.refuse)
        self.hints = Hints(session, board)
        # Whether the result has been given, and whose view was last painted.
        self.finished = False
        self.painted_for: int | None = None
        self._paused_drafts: dict[int, Move] = {}
        self._repeating: Action | None = None
        self._button_rest, self._skip_rest = Tween(), Tween()
        self._hurry = self._to_the_end = self._wants_hint = False
        self._still_for = 0.0

    @property
    def turn(self) -> Turn | None:
        return self.grip.turn

    @property
    def can_undo(self) -> bool:
        turn = self.turn
        return bool(
            turn and (turn.draft or (not turn.in_public and self._session.can_undo(turn.seat)))
        )

    @property
    def can_hint(self) -> bool:
        return bool(self.turn and self._session.can_hint(self.turn.seat))

    @property
    def can_skip_to_end(self) -> bool:
        """Once the table has shown that no person has anything left to decide."""
        facts, session = self._board.view.facts, self._session
        out = all(facts.get(f"out:{seat}") for seat in session.humans)
        return out and bool(session.deciding) and not self._to_the_end

    @property
    def countdown(self) -> int:
        """The number to show, once the table has caught up with a countdown."""
        return math.ceil(self._session.clock.countdown) if self.director.at_rest else 0

    @property
    def keys_are_live(self) -> bool:
        """Nobody may answer what the table has not yet shown, but a race waits for nothing."""
        session = self._session
        shown = self.director.caught_up or session.is_racing
        return bool(self.keys.offers) and shown and not session.clock.countdown

    @property
    def _first_person(self) -> int:
        return next(iter(self._session.humans), 0)

    def start(self, from_the_deal: bool) -> None:
        session, viewer = self._session, self.custody.sole_viewer
        self.director.shown = 0 if from_the_deal else session.happened
        self.director.watch_as(viewer, self._first_person if viewer is None else viewer)

    def arrive(self) -> None:
        """Be at the present moment with no waiting, for a still picture."""
        self.finished, self._board.now = not self._session.deciding, self._session.clock.now
        if call := self.custody.next_call():
            self._begin(call)

    def update(self, seconds: float) -> bool:
        session, speed = self._session, self._app.speed * (HURRY if self._hurry else 1)
        speed = INSTANT if self._to_the_end else speed
        moves, shown, time = session.moves, self.director.shown, self._time()
        self._hurry &= not (self.keys_are_live or session.is_racing)
        self._button_rest.update(seconds)
        self._skip_rest.update(seconds)
        session.update(seconds, self.director.at_rest, pace=max(1, speed))
        if not self.turn:
            session.rush(RUSH, self.director.pass_over)
        if session.moves != moves or session.clock.countdown:
            self._others_moved()
        self._board.now = session.clock.now
        return (
            self._carry_on(seconds * speed)
            | self._board.update(seconds * speed)
            | self._board.look.update(self._board, seconds * speed)
            | self.hints.follow(self.turn)
            | self.keys.update(seconds)
            | self.props.update(seconds * speed)
            | self.flourishes.update(seconds, speed)
            | ((shown, time) != (self.director.shown, self._time()))
        )

    def _time(self) -> tuple[int, float]:
        """As much of the clock as can be seen."""
        now = self._session.clock.now
        return self.countdown, now if self._session.is_racing else now // CLOCK_STEP

    # What a person can do

    def press(self, action: Action) -> None:
        # One button often gives way to another, which a second press did not mean.
        if not self._button_rest.running:
            self._button_rest = Tween(BUTTON_REST)
            self.take(action)

    def take(self, action: Action) -> None:
        if self.turn:
            self._repeating = action if action.source else None
            self.turn.take(action)

    def press_key(self, seat: int, name: str) -> None:
        if self.keys_are_live and (action := self.keys.press(seat, name)):
            if self.turn and self.turn.seat == seat and self.turn.decision.sealed:
                self._end_turn()
            self._session.play(seat, (action,))
            self._others_moved()
            self._carry_on(0)

    def look_at_cards(self) -> None:
        """Give up a turn in public, for one behind the curtain."""
        if (turn := self.turn) and not self._button_rest.running:
            self._end_turn()
            self._drop_curtain(Call(turn.seat, turn.seat, curtain=True))

    def hint(self) -> None:
        """With others looking, it waits behind a curtain."""
        if not ((turn := self.turn) and self.can_hint):
            return
        if self.custody.can_be_advised(turn.seat) and not turn.in_public:
            self.hints.ask(turn)
        else:
            self._paused_drafts[turn.seat], self._wants_hint = turn.draft, True
            self._end_turn()
            self._drop_curtain(Call(turn.seat, turn.seat, curtain=True))

    def undo(self) -> None:
        session, turn = self._session, self.turn
        if turn and turn.draft:
            turn.take_back()
        elif turn and self.can_undo:
            session.undo(turn.seat)
            self._end_turn()
            self.director.rewind()
            self._carry_on(0)

    def skip(self) -> None:
        self._hurry, self._button_rest = True, Tween(BUTTON_REST)
        self._skip_rest = Tween(BUTTON_REST)
        self._put_away_secrets()
        self.director.skip()
        self._carry_on(0)

    def is_still_skipping(self, same_key: bool) -> bool:
        """Whether a press is one of a run that began by skipping, and is not meant as a move."""
        skipping = same_key and self._skip_rest.running
        self._skip_rest = Tween(BUTTON_REST) if skipping else Tween()
        return skipping

    def skip_to_end(self) -> None:
        self._to_the_end = True

    def pause(self) -> None:
        """With several people, any of them might be the one to resume."""
        self._wants_hint = False
        if self.custody.sole_viewer is None:
            if self.turn and not self.turn.in_public:
                self._paused_drafts[self.turn.seat] = self.turn.draft
            self._end_turn()
            self.custody.holder = None
            self._watch_as(None)

    def seats_changed(self) -> None:
        self._end_turn()
        self._paused_drafts.clear()
        self.keys.rebind()
        self.custody.seats_changed()
        self._watch_as(self.custody.sole_viewer)

    def curtain_lifted(self, call: Call) -> None:
        self.custody.curtain_lifted(call.seat)
        self._begin(call)
        if self._wants_hint:
            self._wants_hint = False
            self.hint()

    # From one turn to the next

    def _others_moved(self) -> None:
        """That is no reason to disturb someone whose sealed or timed question still stands."""
        session, turn = self._session, self.turn
        if turn and turn.seat in session.deciding and not session.clock.countdown:
            was, now = turn.decision, session.decision(turn.seat)
            if was.sealed and was.deadline is None:
                return None
            if was.deadline and (was.question, was.deadline) == (now.question, now.deadline):
                return turn.refresh() if self._needs_turn(now) else self._end_turn()
        return self._end_turn()

    def _needs_turn(self, decision: Decision) -> bool:
        """In timed play, there may be nothing for a person to do but press a key or wait."""
        if decision.deadline is None or decision.sealed:
            return True
        keyed, (default, *others) = self._board.look.keyed(decision).values(), decision.choices
        plain = default in keyed or (default == default.verb.alone and not default.verb.label)
        return not plain or any(offer not in keyed for offer in others)

    def _carry_on(self, seconds: float) -> bool:
        if not self.turn:
            self._put_away_secrets()
        changed = self.director.update(seconds)
        self._still_for = self._still_for + seconds if self.director.at_rest else 0
        if (
            self.turn
            or not self.director.caught_up
            or self.finished
            or self._session.clock.countdown
        ):
            return changed
        if not self._session.deciding and self._still_for >= BEFORE_RESULTS:
            self.finished, self._hurry = True, False
            self._show_results()
        elif (call := self.custody.next_call()) and not call.curtain:
            self._begin(call)
            self._spare_formality()
        elif call and self._board.view.seat is not None:
            self._watch_as(None)
        elif call and self._still_for >= BEFORE_CURTAIN and self.painted_for is None:
            # The curtain is wiped in over the last frame, so that frame must be a public one.
            if self.custody.can_answer_openly(call) or call.seat in self.keys.offers:
                self._begin(call._replace(viewer=None))
            else:
                self._drop_curtain(call)
        else:
            return changed
        return True

    def _spare_formality(self) -> None:
        """A person on their own has nobody to bluff, and need not give the only answer."""
        turn = self.turn
        alone = self.custody.sole_viewer is not None
        if turn and alone and turn.decision.formality and len(turn.decision.choices) == 1:
            turn.take(turn.decision.choices[0])

    def _put_away_secrets(self) -> None:
        viewer = self._board.view.seat
        self._watch_as(self.custody.viewer_between_turns(viewer, self.director.shown))

    def _watch_as(self, viewer: int | None) -> None:
        if viewer != self._board.view.seat:
            self.grip.put_down()
            self.flourishes.hush()
            self.grip.noticed = self.log.recap_from = None
            self._still_for = 0
            room = self._board.anchor if self._board.look.turns_to_face else self._first_person
            self.director.watch_as(viewer, room if viewer is None else viewer)
            self._app.start_afresh()  # Not a word of the last view may linger.

    def _begin(self, call: Call) -> None:
        self._watch_as(call.viewer)
        self._hurry = self._to_the_end = False
        self.custody.turn_begins(call)
        in_public = call.curtain and call.viewer is None
        draft = () if in_public else self._paused_drafts.pop(call.seat, ())
        if (
            call.viewer is None
            and self._board.look.turns_to_face
            and self._board.anchor != call.seat
        ):
            self.director.watch_as(None, call.seat)
        turn = Turn(self._session, self._board, call.seat, self._confirm, draft, in_public)
        # A sound could tell the room how many gestures a secret choice took.
        self.grip.hushed = turn.decision.sealed and self.custody.sole_viewer is None
        self.grip.turn = turn
        self.grip.hover_peeks = self.custody.is_alone(call.seat)
        # What a sealed answer sets off is everyone's doing, and so is news to its maker too.
        news = self._session.last_mover != call.seat or turn.decision.sealed
        if news and (turn.decision.private or turn.decision.deadline is None):
            missed_from = self._session.last_played(call.seat)
            self.log.recap_from = missed_from if self._session.moves else None
            self._app.sounds.play("turn")
        repeating, self._repeating = self._repeating, None
        if repeating and repeating in turn.decision.choices:
            self.take(repeating)

    def _confirm(self, move: Move, piece: Piece | None) -> None:
        if self.turn:
            self._session.play(self.turn.seat, move)
            self._paused_drafts.pop(self.turn.seat, None)
            if self.grip.hushed:
                # Left where it is, the pointer would show the next person what was chosen.
                self._app.centre_pointer()
            # No event will clear a sealed draft from a view that is not its maker's.
            unseen = self.turn.decision.sealed and self._board.view.seat is None
            self._end_turn(keep_draft=not unseen)
            self.director.follow(piece)
            if not self._repeating:
                self._carry_on(0)

    def _end_turn(self, keep_draft: bool = False) -> None:
        if self.turn:
            self.grip.put_down()
            self.grip.turn = self.log.recap_from = None
            self.hints.follow(None)
            if not keep_draft:
                self._board.stage(())
