"""The table as a scene: it takes input, draws, and opens the scenes that lie over it."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Rect, Surface

from fonts.styles import SMALL, STRONG
from game.engine.zones import Facing
from game.session import Session
from scenes.app import App
from scenes.manager import Scene
from scenes.menus.pause import Pause
from scenes.menus.reader import Reader, log_pages, rulebook
from scenes.menus.results import Results
from scenes.table.board import Board
from scenes.table.curtain import Curtain
from scenes.table.custody import Call, Custody
from scenes.table.flow import Flow
from scenes.table.furniture import draw_counts, draw_markings, draw_plates, laid_table, words_for
from scenes.table.keyboard import Keyboard
from scenes.table.look import look_of
from scenes.table.mouse import Mouse
from scenes.table.opened import Opened
from scenes.table.status import Status
from scenes.table.zoom import Zoom
from sprites.canvas import Canvas
from sprites.controls import Controls
from sprites.tokens import chip
from sprites.widgets import CONFIRM_KEYS, Button


class Table(Scene):
    def __init__(
        self, app: App, session: Session, from_the_deal: bool = False, only_for: int | None = None
    ) -> None:
        """`only_for` pins the screen to one seat, however many people are playing."""
        super().__init__(app)
        self.session, setup = session, session.setup
        app.sounds.prepare()
        zones = session.rules.zones_for(setup.seats)
        self.board = Board(look_of(session.entry, setup), zones, app.frame)
        custody = Custody(session, only_for)
        self.flow = Flow(app, session, self.board, custody, self._drop_curtain, self._show_results)
        self.grip, self.log = self.flow.grip, self.flow.log
        self.status, self.zoom = Status(session), Zoom(self.grip)
        self.controls = Controls(app.clicked)
        self.mouse = Mouse(self.grip, self._open_zone, app.spend_click)
        self.keyboard = Keyboard(self.grip, self.controls, self._open_zone)
        self._buttons_for: object = None
        self._fault: str | None = None
        self.flow.start(from_the_deal)

    def arrange(self) -> None:
        self.mouse.let_go()
        self.board.fit(self.frame)
        self._cloth = laid_table(self.board)
        self.app.window.title = f"Parlour – {self.session.entry.title}"
        self._buttons_for = None

    def cover(self) -> None:
        self.mouse.let_go()
        self.grip.noticed = None
        self.session.stop_clock()

    def close(self) -> None:
        self.session.close()
        self.app.window.title = "Parlour"

    def still(self) -> Surface:
        """A picture of the table as it stands, with every card at its best."""
        self.flow.arrive()
        return self.app.scenes.picture_of(self)

    def update(self, seconds: float) -> bool:
        fault, self._fault = self._fault, self.session.storage_fault
        return self.flow.update(seconds) | self.zoom.update(seconds) | (fault != self._fault)

    # Scenes that lie over the table

    def _drop_curtain(self, call: Call) -> None:
        player, lifted = self.session.players[call.seat], partial(self.flow.curtain_lifted, call)
        self.app.scenes.push(Curtain(self.app, call.seat, player, lifted, self._pause))

    def _pause(self) -> None:
        self.flow.pause()
        self.app.scenes.push(Pause(self.app, self.session, self.flow.seats_changed))

    def _show_results(self) -> None:
        if self.app.quit_at_end:
            self.app.running = False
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
        self._refresh_buttons()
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
            self._handle_play(event)

    def _handle_play(self, event: Event) -> None:
        confirming = event.type == pygame.KEYDOWN and event.key in CONFIRM_KEYS
        waiting = not (self.flow.turn or self.flow.finished)
        if waiting and (confirming or event.type == pygame.MOUSEBUTTONDOWN):
            self.flow.skip()
        # The press that skips ahead may go on to drag a card, but a key does no more.
        if not (waiting and confirming):
            self.mouse.handle(event)
            self.keyboard.handle(event)

    def _shortcut(self, key: int) -> Callable[[], object] | None:
        buttons = [w for w in self.controls.widgets if isinstance(w, Button) and w.primary]
        return {
            pygame.K_ESCAPE: self.grip.put_down if self.grip.lifted else self._pause,
            pygame.K_F1: self._show_rules,
            pygame.K_l: self._show_log,
            pygame.K_s: self.board.sort_differently,
            pygame.K_z: self.flow.undo,
            pygame.K_BACKSPACE: self.flow.undo,
            pygame.K_e: buttons[0].action if buttons else None,
        }.get(key)

    def _refresh_buttons(self) -> None:
        flow = self.flow
        offered = flow.turn.buttons if flow.turn else []
        if self._buttons_for == (state := (offered, flow.can_undo, flow.finished)):
            return
        self._buttons_for = state
        actions: dict[str, Callable[[], None]] = {
            str(action.verb.label).format(value=action.value): partial(flow.press, action)
            for action in offered
        }
        if flow.finished:
            actions["Results"] = self._show_results
        tools = {
            "Undo": flow.undo,
            "Sort": self.board.sort_differently,
            "Log": self._show_log,
            "Rules": self._show_rules,
            "Pause": self._pause,
        }
        large = [
            Button(rect, text, actions[text], primary=True, style=STRONG.scaled(1.15))
            for text, rect in self._share("actions", list(actions))
        ]
        small = [
            Button(rect, text, tools[text], enabled=flow.can_undo or text != "Undo", style=SMALL)
            for text, rect in self._share("tools", list(tools))
        ]
        self.controls.replace(large + small)

    def _share(self, spot: str, labels: list[str]) -> list[tuple[str, Rect]]:
        rect, gap = self.board.spots[spot].rect, self.frame.px(4)
        step = (rect.w + gap) / max(1, len(labels))
        first = rect.move_to(width=step - gap)
        return [(text, first.move(n * step, 0)) for n, text in enumerate(labels)]

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        board, flow, names = self.board, self.flow, self.session.names
        self._refresh_buttons()
        if flow.turn and not self.grip.lifted and not self.keyboard.focus:
            self.keyboard.refocus()
        self.grip.refresh()
        flow.painted_for = board.view.seat

        canvas.draw(self._cloth)
        draw_markings(canvas, board, names)
        draw_plates(canvas, board, self.session.players, flow.finished)
        self.grip.draw_targets(canvas)
        board.draw_resting(canvas)
        draw_counts(canvas, board)
        board.look.decorate(canvas, board)
        self._draw_words(canvas)
        self.controls.draw(canvas)
        board.draw_flying(canvas)
        flow.flourishes.draw(canvas, board.spots["status"].rect.center)
        if self._fault:
            warning = chip(
                f"Moves are not being saved: {self._fault}", self.frame.px(28), "#7a1a22"
            )
            canvas.draw(warning, midtop=self.frame.rect.midtop)

    def _draw_words(self, canvas: Canvas) -> None:
        status, log, spots = self.status, self.log, self.board.spots
        status.refresh(self.board.view, self.flow.turn, self.flow.finished)
        draw_status = partial(status.draw, canvas, spots["status"].rect)
        canvas.reuse("status", (status.who, status.text), draw_status, patient=True)
        if not self.zoom.draw(canvas, spots["log"].rect, self.session.names):
            draw_log = partial(log.draw, canvas, spots["log"].rect)
            canvas.reuse("log", log.state, draw_log, patient=True)
