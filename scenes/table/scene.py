"""The table: it joins a session to the board, the person holding the screen and their hands."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from fonts.styles import SMALL, STRONG
from game.engine.actions import Action, Move
from game.engine.zones import Facing
from game.session import Session
from scenes.app import App
from scenes.manager import Scene
from scenes.menus.pause import Pause
from scenes.menus.reader import Reader, log_pages, rulebook
from scenes.menus.results import Results
from scenes.table.board import Board, Piece
from scenes.table.curtain import Curtain
from scenes.table.custody import Call, Custody
from scenes.table.director import Director
from scenes.table.flourishes import Flourishes
from scenes.table.furniture import draw_counts, draw_markings, draw_plates, laid_table, words_for
from scenes.table.grip import Grip
from scenes.table.keyboard import Keyboard
from scenes.table.log import Log
from scenes.table.look import look_of
from scenes.table.mouse import Mouse
from scenes.table.opened import Opened
from scenes.table.status import Status
from scenes.table.turn import Turn
from scenes.table.zoom import draw_zoom
from sprites.canvas import Canvas
from sprites.controls import Controls
from sprites.tokens import chip
from sprites.widgets import CONFIRM_KEYS, Button

# How much faster the table runs after a click, until a person is next to decide.
HURRY = 8
# Seconds to take in the table before a curtain falls, and before the results.
BEFORE_CURTAIN, BEFORE_RESULTS = 0.35, 1.2
ZOOM_DELAY = 0.25


class Table(Scene):
    def __init__(
        self, app: App, session: Session, from_the_deal: bool = False, only_for: int | None = None
    ) -> None:
        super().__init__(app)
        self.session, setup = session, session.setup
        app.sounds.prepare()
        zones = session.rules.zones_for(setup.seats)
        self.board = Board(look_of(session.entry, setup), zones, app.frame)
        self.log, self.status, self.flourishes = Log(), Status(session), Flourishes()
        self.custody = Custody(session, only_for)
        self.director = Director(session, self.board, self.log, self.flourishes, app.sounds)
        self.grip = Grip(self.board, app.sounds, self.flourishes.refuse)
        self.controls = Controls(app.clicked)
        self.mouse = Mouse(self.grip, self._open_zone, app.spend_click)
        self.keyboard = Keyboard(self.grip, self.controls, self._open_zone)
        self._last_played: dict[int, tuple[int, int]] = {}
        self._repeating: Action | None = None
        self._hurry = self._results_shown = False
        self._still_for = self._noticed_for = 0.0
        self._noticed: Piece | None = None
        self._buttons_for: object = None
        self._fault: str | None = None
        self.director.shown = 0 if from_the_deal else session.happened
        viewer = self.custody.sole_viewer
        self.director.watch_as(viewer, next(iter(session.humans), 0) if viewer is None else viewer)

    @property
    def turn(self) -> Turn | None:
        return self.grip.turn

    def arrange(self) -> None:
        self.mouse.let_go()
        self.board.fit(self.frame)
        self._cloth = laid_table(self.board)
        self.app.window.title = f"Parlour – {self.session.entry.title}"
        self._buttons_for = None
        self._refresh()

    def cover(self) -> None:
        self.mouse.let_go()
        self.grip.noticed = None
        self.session.stop_clock()

    def close(self) -> None:
        self.session.close()
        self.app.window.title = "Parlour"

    def still(self) -> Surface:
        """A picture of the table as it stands, with every card at its best."""
        if call := self.custody.next_call():
            self._begin(call)
        return self.app.scenes.picture_of(self)

    # The flow of play

    def update(self, seconds: float) -> bool:
        speed = self.app.speed * (HURRY if self._hurry else 1)
        moves, countdown = self.session.moves, math.ceil(self.session.countdown)
        self.session.update(seconds, ready=self.director.at_rest)
        changed = countdown != math.ceil(self.session.countdown)
        if self.session.moves != moves:
            changed = True
            # A bot's sealed answer is no reason to disturb someone who is making theirs.
            if not (
                self.turn and self.turn.decision.sealed and self.turn.seat in self.session.deciding
            ):
                self._end_turn()
        changed |= self._carry_on(seconds * speed)
        changed |= self.board.update(seconds * speed) | self.flourishes.update(seconds, speed)
        was_waiting, self._noticed_for = self._noticed_for < ZOOM_DELAY, self._noticed_for + seconds
        changed |= was_waiting and self._noticed is not None
        if self._fault != self.session.storage_fault:
            self._fault, changed = self.session.storage_fault, True
        if changed:
            self._refresh()
        return changed

    def _carry_on(self, seconds: float) -> bool:
        """Play what has happened and then, if a person is next, give them the table."""
        self._watch_as(self.board.view.seat if self.turn else self._viewer_between_turns())
        changed = self.director.update(seconds)
        self._still_for = self._still_for + seconds if self.director.at_rest else 0
        if self.turn or not self.director.caught_up:
            return changed
        if not self.session.deciding:
            if self._still_for < BEFORE_RESULTS or self._results_shown:
                return changed
            self._results_shown, self.app.running = True, not self.app.quit_at_end
            self._show_results()
        elif (call := self.custody.next_call()) and not call.curtain:
            self._begin(call)
        elif call and self._still_for >= BEFORE_CURTAIN:
            lifted = partial(self._curtain_lifted, call)
            player = self.session.players[call.seat]
            self.app.scenes.push(Curtain(self.app, call.seat, player, lifted, self._pause))
        else:
            return changed
        return True

    def _viewer_between_turns(self) -> int | None:
        return self.custody.viewer_between_turns(self.board.view.seat)

    def _watch_as(self, viewer: int | None) -> None:
        if viewer != self.board.view.seat:
            self.mouse.let_go()
            self.flourishes.hush()
            self.log.recap_from = None
            self.director.watch_as(viewer, self.board.anchor if viewer is None else viewer)
            self._refresh()
            self.app.start_afresh()  # Not a word of the last view may linger.

    def _curtain_lifted(self, call: Call) -> None:
        self.custody.holder = call.seat
        self._begin(call)
        self._refresh()

    def _begin(self, call: Call) -> None:
        self._watch_as(call.viewer)
        self._hurry = False
        self.grip.turn = turn = Turn(self.session, self.board, call.seat, self._confirm)
        self.grip.hover_peeks = self.custody.is_alone(call.seat)
        played, moves = self._last_played.get(call.seat, (0, -1))
        if moves != self.session.moves:
            self.log.recap_from = played if self.session.moves else None
            self.app.sounds.play("turn")
        repeating, self._repeating = self._repeating, None
        if repeating and repeating in turn.decision.choices:
            self._press(repeating)

    def _press(self, action: Action) -> None:
        if self.turn:
            self._repeating = action if action.source else None
            self.turn.take(action)

    def _confirm(self, move: Move, piece: Piece | None) -> None:
        if turn := self.turn:
            before = self.session.happened
            self.session.play(turn.seat, move)
            # What a sealed answer sets off is everyone's doing, and so is news to its maker too.
            seen = before if turn.decision.sealed else self.session.happened
            self._last_played[turn.seat] = seen, self.session.moves
            self._end_turn(keep_draft=True)
            self.director.follow(piece)
            if not self._repeating:
                self._carry_on(0)

    def _end_turn(self, keep_draft: bool = False) -> None:
        if self.turn:
            self.grip.put_down()
            self.grip.turn = self.log.recap_from = None
            if not keep_draft:
                self.board.stage(())

    def _undo(self) -> None:
        if self.turn and self.turn.draft:
            self.turn.take_back()
        elif self.turn and self.session.can_undo(seat := self.turn.seat):
            self.session.undo(seat)
            self._last_played[seat] = self.session.happened, self.session.moves
            self._end_turn()
            self.director.rewind()
            self._carry_on(0)

    # Scenes that lie over the table

    def _pause(self) -> None:
        if self.custody.sole_viewer is None:
            # Anyone might be the one to resume.
            self._end_turn()
            self.custody.holder = None
            self._watch_as(None)
        self.app.scenes.push(Pause(self.app, self.session, self._seats_changed))

    def _seats_changed(self) -> None:
        self._end_turn()
        self._watch_as(None)

    def _show_results(self) -> None:
        self._hurry = False
        self.app.scenes.push(Results(self.app, self.session, self.board))

    def _show_rules(self) -> None:
        self.app.scenes.push(rulebook(self.app, self.session.entry))

    def _show_log(self) -> None:
        lines = [(entry.text, self.log.is_missed(entry)) for entry in self.log.entries]
        self.app.scenes.push(Reader(self.app, "Log", log_pages(lines), from_the_end=True))

    def _open_zone(self, zone: str) -> bool:
        pieces, spot = self.board.lying[zone], self.board.spots[zone]
        if not (pieces and pieces[0].card) or self.board.zones[zone].facing is Facing.ROLE:
            return False
        title = words_for(spot, spot.about, self.session.names, len(pieces))
        self.app.scenes.push(Opened(self.app, self.board, zone, title))
        return True

    # Input

    def handle(self, event: Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST:
            self.cover()
        elif event.type == pygame.WINDOWLEAVE and not self.grip.by_keys:
            self.grip.noticed = None
        elif event.type == pygame.MOUSEWHEEL:
            self.log.scroll(event.y)
        elif event.type == pygame.KEYDOWN and (shortcut := self._shortcut(event.key)):
            self.mouse.let_go()
            shortcut()
        elif not self.controls.handle_mouse(event):
            confirming = event.type == pygame.KEYDOWN and event.key in CONFIRM_KEYS
            waiting = not self.turn and bool(self.session.deciding or not self._results_shown)
            if waiting and (confirming or event.type == pygame.MOUSEBUTTONDOWN):
                self._skip()
            if not (waiting and confirming) and self.app.scenes.top is self:
                self.mouse.handle(event)
                self.keyboard.handle(event)
        self._refresh()

    def _skip(self) -> None:
        self._hurry = True
        self._watch_as(self._viewer_between_turns())
        self.director.skip()
        self._carry_on(0)

    def _shortcut(self, key: int) -> Callable[[], object] | None:
        buttons = [w for w in self.controls.widgets if isinstance(w, Button) and w.primary]
        return {
            pygame.K_ESCAPE: self.grip.put_down if self.grip.lifted else self._pause,
            pygame.K_F1: self._show_rules,
            pygame.K_l: self._show_log,
            pygame.K_s: self.board.sort_differently,
            pygame.K_z: self._undo,
            pygame.K_BACKSPACE: self._undo,
            pygame.K_e: buttons[0].action if buttons else None,
        }.get(key)

    def _refresh(self) -> None:
        turn = self.turn
        can_undo = bool(turn and (turn.draft or self.session.can_undo(turn.seat)))
        state = turn and turn.buttons, can_undo, self._results_shown
        if state != self._buttons_for:
            self._buttons_for = state
            self.controls.replace([*self._turn_buttons(), *self._tools(can_undo)])
        if turn and not self.grip.lifted and not self.keyboard.focus:
            self.keyboard.refocus()
        self.grip.refresh()
        self.status.refresh(self.board.view, turn)
        if self.grip.noticed is not self._noticed:
            already = self._noticed and self._noticed_for >= ZOOM_DELAY
            self._noticed, self._noticed_for = self.grip.noticed, ZOOM_DELAY if already else 0

    def _turn_buttons(self) -> list[Button]:
        actions: list[tuple[str, Callable[[], None]]] = [
            (str(action.verb.label).format(value=action.value), partial(self._press, action))
            for action in (self.turn.buttons if self.turn else ())
        ]
        if self._results_shown:
            actions = [("Results", self._show_results)]
        rects = self._shared("actions", len(actions))
        style = STRONG.scaled(1.15)
        return [
            Button(r, *a, primary=True, style=style) for r, a in zip(rects, actions, strict=True)
        ]

    def _tools(self, can_undo: bool) -> list[Button]:
        tools = {
            "Undo": self._undo,
            "Sort": self.board.sort_differently,
            "Log": self._show_log,
            "Rules": self._show_rules,
            "Pause": self._pause,
        }
        return [
            Button(rect, text, action, enabled=can_undo or text != "Undo", style=SMALL)
            for rect, (text, action) in zip(self._shared("tools", 5), tools.items(), strict=True)
        ]

    def _shared(self, spot: str, ways: int) -> list[Rect]:
        rect, gap = self.board.spots[spot].rect, self.frame.px(4)
        step = (rect.w + gap) / max(1, ways)
        return [Rect(rect.x + n * step, rect.y, step - gap, rect.h) for n in range(ways)]

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        board, names, spots = self.board, self.session.names, self.board.spots
        canvas.draw(self._cloth)
        draw_markings(canvas, board, names)
        draw_plates(canvas, board, self.session.players)
        self.grip.draw_targets(canvas)
        board.draw_resting(canvas)
        draw_counts(canvas, board)
        board.look.decorate(canvas, board)
        status = self.status
        draw_status = partial(status.draw, canvas, spots["status"].rect)
        canvas.reuse("status", (status.who, status.text), draw_status, patient=True)
        if self._noticed and self._noticed_for >= ZOOM_DELAY:
            draw_zoom(canvas, spots["log"].rect, board, self._noticed, names)
        else:
            draw_log = partial(self.log.draw, canvas, spots["log"].rect)
            canvas.reuse("log", self.log.state, draw_log, patient=True)
        self.controls.draw(canvas)
        board.draw_flying(canvas)
        self.flourishes.draw(canvas, spots["status"].rect.center)
        if self._fault:
            warning = chip(
                f"Moves are not being saved: {self._fault}", self.frame.px(28), "#7a1a22"
            )
            canvas.draw(warning, midtop=self.frame.rect.midtop)
