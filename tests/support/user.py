"""Someone at the window, who has only the mouse and the keyboard."""

import time
from itertools import product

import pygame
from pygame import Event, Vector2

from game.session import Session
from scenes.table.scene import Table
from sprites.widgets import Button, Stepper

FRAME = 1 / 60
PATIENCE = 60


class User:
    def __init__(self, app):
        self.app = app
        self.on_frame = lambda: None
        self._held = False
        pygame.event.clear()

    @property
    def scene(self):
        return self.app.scenes.top

    @property
    def table(self):
        return next(scene for scene in self.app.scenes.stack if isinstance(scene, Table))

    def sit(self, entry, match, players, **how):
        """Open a table on a match that a test has arranged."""
        table = Table(self.app, Session(entry, match, players), **how)
        self.app.scenes.reset(table)
        return table

    def frame(self, seconds=FRAME):
        self.app.step(seconds, pygame.event.get())
        self.on_frame()

    def send(self, kind, **details):
        pygame.event.post(Event(kind, details))
        self.frame()

    def wait(self, seconds=0.5):
        for _ in range(round(seconds / 0.1)):
            self.frame(0.1)

    def wait_until(self, ready):
        give_up = time.monotonic() + PATIENCE
        while not ready():
            assert time.monotonic() < give_up, "the app is stuck"
            self.frame(0.05)
            time.sleep(0.001)  # Bots think in real time.

    def move(self, point):
        self.send(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(int(self._held), 0, 0))

    def down(self, point):
        self.move(point)
        self._held = True
        self.send(pygame.MOUSEBUTTONDOWN, pos=point, button=pygame.BUTTON_LEFT)

    def up(self, point):
        self._held = False
        self.send(pygame.MOUSEBUTTONUP, pos=point, button=pygame.BUTTON_LEFT)

    def click(self, point, times=1):
        for _ in range(times):
            self.down(point)
            self.up(point)
        self.frame(0.4)

    def pull(self, start, end):
        self.down(start)
        self.move(tuple(Vector2(start).lerp(end, 0.5)))
        self.move(end)

    def drag(self, start, end):
        self.pull(start, end)
        self.up(end)

    def key(self, key, hold=0.0):
        self.send(pygame.KEYDOWN, key=key, mod=0)
        self.wait(hold)
        self.send(pygame.KEYUP, key=key, mod=0)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def widgets(self, kind):
        return [widget for widget in self.scene.controls.widgets if isinstance(widget, kind)]

    def button(self, text):
        return next(button for button in self.widgets(Button) if button.text == text)

    def press(self, text):
        self.click(self.button(text).rect.center)

    def open_game(self, title):
        """From the shelf, turning it if need be."""
        while not any(button.text == title for button in self.widgets(Button)):
            self.click(self.widgets(Stepper)[-1].rect.center)
        self.press(title)

    def piece(self, zone, card=None, staged=None):
        lying = self.table.board.lying[zone]
        return next(
            piece
            for piece in reversed(lying)
            if card in (None, piece.card) and staged in (None, bool(piece.staged))
        )

    def handle_of(self, piece):
        """A point on the part of a piece that is drawn uncovered."""
        if piece.lies_in in self.table.board.look.modelled:
            return self._handle_in_model(piece)
        x, y, width, angle, _ = piece.pose
        lying = self.table.board.lying[piece.lies_in]
        above = lying[lying.index(piece) + 1 :]
        for up, across in product((0.2, 0.56), (0, -0.2, -0.35, -0.42, -0.46)):
            point = Vector2(x, y) + Vector2(across * width, -up * width).rotate(-angle)
            point = round(point.x), round(point.y)
            if not any(other.pose.covers(point) for other in above):
                return point
        raise AssertionError(f"{piece.card} in {piece.zone} is covered up")

    def _handle_in_model(self, piece):
        board = self.table.board
        for rect, up in product(board.model.showings(piece), (0, 0.25)):
            if board.piece_at(point := rect.move(0, -up * rect.h).center) is piece:
                return point
        raise AssertionError(f"{piece.card} in {piece.zone} is covered up")

    def grab(self, zone, card=None):
        return self.handle_of(self.piece(zone, card))

    def place(self, zone):
        return self.table.board.spots[zone].rect.center

    def lift_curtain(self, by_keys=False):
        if by_keys:
            self.key(pygame.K_SPACE, hold=0.7)
        else:
            handle = self.scene.handle_rect.center
            self.down(handle)
            self.wait(0.7)
            self.up(handle)
