"""The table as a scene: it takes input, draws, and opens the scenes that lie over it."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Surface

from fonts.styles import GOLD
from game.engine.actions import Action
from game.engine.zones import Facing
from game.session import Session
from scenes.app import App
from scenes.manager import Scene
from scenes.menus.pause import Pause
from scenes.menus.reader import Reader, log_pages, rulebook
from scenes.menus.results import Results
from scenes.menus.seat_keys import SeatKeysMenu
from scenes.table.board import Board
from scenes.table.curtain import Curtain
from scenes.table.custody import Call
from scenes.table.dashboard import Dashboard
from scenes.table.flow import Flow
from scenes.table.furniture import (
    draw_amounts,
    draw_counts,
    draw_markings,
    draw_plates,
    laid_table,
    words_for,
)
from scenes.table.keyboard import Keyboard
from scenes.table.layout import Spot
from scenes.table.look import look_of
from scenes.table.mouse import Mouse
from scenes.table.notebook import Notebook, draw_notes
from scenes.table.opened import Opened
from scenes.table.speech import MOST_SPEECHES, draw_speeches
from scenes.table.status import Status
from scenes.table.vigil import Vigil
from scenes.table.zoom import Zoom
from sprites.canvas import Canvas
from sprites.controls import Controls
from sprites.dial import Dial
from sprites.tokens import chip
from sprites.widgets import CONFIRM_KEYS, Button, draw_glow

_SIGNS_OF_LIFE = pygame.WINDOWFOCUSGAINED, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN


class Table(Scene):
    def __init__(
        self, app: App, session: Session, from_the_deal: bool = False, only_for: int | None = None
    ) -> None:
        """`only_for` pins the screen to one seat, however many people are playing."""
        super().__init__(app)
        self.session, setup = session, session.setup
        zones = session.rules.zones_for(setup.seats)
        self.board = Board(look_of(session.entry, setup, session.players), zones, app.frame)
        app.sounds.prepare(self.board.look.sounds)
        self.board.look.play = app.sounds.play
        self.flow = Flow(app, session, self.board, only_for, self._drop_curtain, self._show_results)
        self.grip, self.log = self.flow.grip, self.flow.log
        self.status, self.zoom = Status(session), Zoom(self.grip)
        self.controls = Controls(app.clicked)
        self.mouse = Mouse(self.grip, self._open_zone, app.spend_click)
        self.keyboard = Keyboard(self.grip, self.controls, self._open_zone)
        pages = {
            "Keys": self._show_keys,
            "Log": self._show_log,
            "Rules": self._show_rules,
            "Pause": self._pause,
            "Suspicions": self._show_notes,
            "Results": self._show_results,
        }
        self._dashboard = Dashboard(session, self.board, self.flow, pages)
        self._vigil = Vigil(self, session, self.board, self.flow)
        self._fault: str | None = None
        self._in_focus = True
        self.flow.start(from_the_deal)

    def arrange(self) -> None:
        self.mouse.let_go()
        self.board.fit(self.frame)
        self._cloth = laid_table(self.board)
        self.app.window.title = f"Parlour – {self.session.entry.title}"
        self._dashboard.forget()

    def cover(self) -> None:
        self.mouse.let_go()
        self.grip.noticed = None
        self.session.clock.stop()

    def keep_watch(self) -> None:
        self._vigil.keep()

    def close(self) -> None:
        self.session.close()
        self.app.window.title = "Parlour"

    def still(self) -> Surface:
        """A picture of the table as it stands, with every card at its best."""
        self.flow.arrive()
        return self.app.scenes.picture_of(self)

    def update(self, seconds: float) -> bool:
        if not self._in_focus and self.session.clock.can_stop and self.session.people_are_playing:
            self._in_focus = True
            self._pause()
            return True
        fault, self._fault = self._fault, self.session.storage_fault
        return self.flow.update(seconds) | self.zoom.update(seconds) | (fault != self._fault)

    # Scenes that lie over the table

    def _drop_curtain(self, call: Call) -> None:
        player, lifted = self.session.players[call.seat], partial(self.flow.curtain_lifted, call)
        self.app.scenes.push(Curtain(self.app, call.seat, player, lifted, self._pause))

    def _pause(self) -> None:
        self.flow.pause()
        keys = self._show_keys if self.flow.keys.bindings else None
        self.app.scenes.push(Pause(self.app, self.session, self.flow.seats_changed, keys))

    def _show_keys(self) -> None:
        keys, session = self.flow.keys, self.session
        people = [(seat, session.players[seat]) for seat in keys.owners]
        if keys.bindings:
            self.app.scenes.push(SeatKeysMenu(self.app, keys.bindings, people, keys.names))

    def _show_results(self) -> None:
        if self.app.quit_at_end:
            self.app.running = False
        self.app.scenes.push(Results(self.app, self.session, self.board))

    def _show_rules(self) -> None:
        self.app.scenes.push(rulebook(self.app, self.session.entry))

    def _show_log(self) -> None:
        lines = [(entry.text, self.log.is_missed(entry)) for entry in self.log.entries]
        self.app.scenes.push(Reader(self.app, "Log", log_pages(lines), from_the_end=True))

    def _show_notes(self) -> None:
        if (seat := self.board.view.seat) is not None and f"notes:{seat}" in self.board.spots:
            self.app.scenes.push(Notebook(self.app, self.session, self.board, seat))

    def _open_zone(self, zone: str) -> bool:
        pieces, spot = self.board.lying[zone], self.board.spots[zone]
        if not (pieces and pieces[0].card) or self.board.zones[zone].facing is Facing.ROLE:
            return False
        title = words_for(spot, spot.about, self.session.names, len(pieces))
        self.app.scenes.push(Opened(self.app, self.board, zone, title))
        return True

    # Input

    def handle(self, event: Event) -> None:
        self._dashboard.refresh(self.controls)
        self._in_focus |= event.type in _SIGNS_OF_LIFE
        if event.type == pygame.WINDOWFOCUSLOST:
            self._in_focus = False
            self.mouse.let_go()
            self.grip.noticed = None
        elif pressed := self._seat_key(event):
            self.flow.press_key(*pressed)
        elif event.type == pygame.WINDOWLEAVE and not self.grip.by_keys:
            self.grip.noticed = None
        elif event.type == pygame.MOUSEWHEEL:
            self.log.scroll(event.y)
        elif event.type == pygame.KEYDOWN and (shortcut := self._shortcut(event.key)):
            self.mouse.let_go()
            shortcut()
        elif not (self.controls.handle_mouse(event) or self._turns_dial(event)):
            self._handle_play(event)

    def _seat_key(self, event: Event) -> tuple[int, str] | None:
        """People's own keys come before shortcuts, except in a turn that has no use for them."""
        flow = self.flow
        return flow.keys.pressed(event) if flow.keys.offers or not flow.turn else None

    def _turns_dial(self, event: Event) -> bool:
        return any(dial.key(event) for dial in self.controls.widgets if isinstance(dial, Dial))

    def _handle_play(self, event: Event) -> None:
        confirming = event.type == pygame.KEYDOWN and event.key in CONFIRM_KEYS
        waiting = not (self.flow.turn or self.flow.finished)
        if waiting and (confirming or event.type == pygame.MOUSEBUTTONDOWN):
            self.flow.skip()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            for spot, action in self._pressable():
                if spot.rect.collidepoint(event.pos):
                    self.app.spend_click(event.pos)
                    return self.flow.press(action)
        # The press that skips ahead may go on to drag a card, but a key does no more.
        if not (event.type == pygame.KEYDOWN and self.flow.is_still_skipping(confirming)):
            self.mouse.handle(event)
            self.keyboard.handle(event)
        return None

    def _shortcut(self, key: int) -> Callable[[], object] | None:
        buttons = [w for w in self.controls.widgets if type(w) is Button and w.primary]
        return {
            pygame.K_ESCAPE: self.grip.put_down if self.grip.lifted else self._pause,
            pygame.K_F1: self._show_rules,
            pygame.K_h: self.flow.hint,
            pygame.K_l: self._show_log,
            pygame.K_n: self._show_notes,
            pygame.K_s: self.board.sort_differently,
            pygame.K_z: self._undo,
            pygame.K_BACKSPACE: self._undo,
            pygame.K_e: buttons[0].action if buttons else None,
        }.get(key)

    def _undo(self) -> None:
        if not any(widget.undo() for widget in self.controls.widgets):
            self.flow.undo()

    def _pressable(self) -> list[tuple[Spot, Action]]:
        """Things on the table, such as dice, that stand for one of the turn's buttons."""
        offered = self.flow.turn.buttons if self.flow.turn else []
        spots = self.board.spots.values()
        return [
            (spot, action) for action in offered for spot in spots if spot.presses == action.verb
        ]

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        board, flow, names = self.board, self.flow, self.session.names
        self._dashboard.refresh(self.controls)
        if flow.turn and not self.grip.lifted and not self.keyboard.focus:
            self.keyboard.refocus()
        flow.hints.follow(flow.turn)
        self.grip.refresh(flow.hints.piece)
        flow.painted_for, board.countdown = board.view.seat, flow.countdown

        canvas.draw(self._cloth)
        board.look.underlay(canvas, board)
        draw_markings(canvas, board, names)
        draw_plates(canvas, board, self.session.players, flow.finished)
        self.grip.draw_targets(canvas)
        for spot, _ in self._pressable():
            draw_glow(canvas, spot.rect, GOLD)
        board.draw_resting(canvas)
        draw_counts(canvas, board)
        board.look.decorate(canvas, board)
        draw_amounts(canvas, board, flow.turn.draft if flow.turn else ())
        flow.props.draw(canvas)
        if (viewer := board.view.seat) is not None and flow.custody.is_alone(viewer):
            draw_notes(canvas, board, self.session, viewer)
        self._draw_words(canvas)
        flow.keys.draw(canvas, flow.keys_are_live)
        self.controls.draw(canvas)
        board.draw_flying(canvas)
        flow.hints.draw(canvas, self.controls.widgets)
        self.grip.draw_arrows(canvas)
        self.grip.draw_preview(canvas)
        flow.flourishes.draw(canvas, board.spots["status"].rect.center)
        if flow.countdown:
            middle = (
                board.spots["countdown"].rect if "countdown" in board.spots else self.frame.rect
            )
            flow.flourishes.draw_countdown(canvas, flow.countdown, middle.center)
        if self._fault:
            warning = chip(
                f"Moves are not being saved: {self._fault}", self.frame.px(28), "#7a1a22"
            )
            canvas.draw(warning, midtop=self.frame.rect.midtop)

    def _draw_words(self, canvas: Canvas) -> None:
        status, log, spots = self.status, self.log, self.board.spots
        status.refresh(self.board.view, self.flow.turn, self.flow.finished, self.flow.hints.words)
        draw_status = partial(status.draw, canvas, spots["status"].rect)
        canvas.reuse("status", (status.who, status.text), draw_status, patient=True)
        if (spot := spots.get("speech")) and spot.rect:
            said = log.speeches[-MOST_SPEECHES:]
            draw = partial(draw_speeches, canvas, spot.rect, said, self.session.players)
            canvas.reuse("speech", (spot, said), draw)
        if not self.zoom.draw(canvas, spots["log"].rect, self.session.names):
            draw_log = partial(log.draw, canvas, spots["log"].rect)
            canvas.reuse("log", log.state, draw_log, patient=True)
