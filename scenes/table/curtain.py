"""The hot-seat curtain. It lifts only to a press that is held, so no stray click can lift it."""

from collections.abc import Callable

import pygame
from pygame import Event

from fonts.styles import BODY, GOLD, LEAD, STRONG
from game.players import Player
from scenes.app import App
from scenes.manager import Scene
from sprites.backdrops import drapes
from sprites.canvas import Canvas
from sprites.paint import panel
from sprites.tokens import avatar
from sprites.widgets import CONFIRM_KEYS, draw_panel

HOLD = 0.55


class Curtain(Scene):
    def __init__(
        self,
        app: App,
        seat: int,
        player: Player,
        lifted: Callable[[], None],
        pause: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self.seat, self._player, self._lifted, self._pause = seat, player, lifted, pause
        self._held: float | None = None

    def arrange(self) -> None:
        self.handle_rect = self.frame.box(480, 470, 320, 60)

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.app.scenes.pop()
            self._pause()
        elif event.type == pygame.KEYDOWN and event.key in CONFIRM_KEYS:
            self._held = 0.0
        elif event.type == pygame.MOUSEBUTTONDOWN and self.handle_rect.collidepoint(event.pos):
            self._held = 0.0 if event.button == pygame.BUTTON_LEFT else None
        elif event.type in (pygame.KEYUP, pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._held = None

    def update(self, seconds: float) -> bool:
        if self._held is None:
            return False
        self._held += seconds
        if self._held >= HOLD:
            self.app.scenes.pop()
            self._lifted()
        return True

    def draw(self, canvas: Canvas) -> None:
        frame, rect, name = self.frame, self.handle_rect, self._player.name
        canvas.draw(drapes(frame))
        face = avatar(self._player.avatar, self.seat, frame.px(150))
        canvas.draw(face, center=frame.box(640, 215, 0, 0).center)
        heading = LEAD.coloured(GOLD).scaled(2.2)
        canvas.text(
            f"Pass to {name}.", heading, frame.px(1100), center=frame.box(640, 345, 0, 0).center
        )
        canvas.text("Everyone else, look away.", LEAD, center=frame.box(640, 402, 0, 0).center)
        draw_panel(canvas, rect, "#16050ae0", GOLD)
        with canvas.clipped(rect.move_to(width=round(rect.w * (self._held or 0) / HOLD))):
            canvas.draw(panel(rect.size, frame.px(12), "#b4832f"), topleft=rect.topleft)
        canvas.text("Press and hold to lift", STRONG.scaled(1.15), center=rect.center)
        canvas.text("or hold Space", BODY, opacity=0.75, center=frame.box(640, 556, 0, 0).center)
