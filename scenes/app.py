"""The window and its loop."""

import math
import sys
from collections.abc import Iterable
from pathlib import Path
from time import perf_counter

import pygame
from pygame import Event

import sprites
from game.cli.arguments import SMALLEST_WINDOW, SPEEDS
from game.storage.database import Database
from game.storage.settings import Settings
from scenes.bindings import Gamepads
from scenes.manager import SceneManager
from sprites.canvas import DESIGN, Canvas, Frame
from sprites.figures import figure
from sprites.sounds import Sounds
from sprites.widgets import Point, Widget

# The top speed. It is finite, so that no time at all still counts as none.
INSTANT = 1e9
FRAMES_A_SECOND = 60
# Seconds into a frame after which no work that can wait is begun.
ALLOWANCE = 0.004
DOUBLE_CLICK = 0.35
# After a stall, animation picks up where it was instead of leaping.
LONGEST_STEP = 0.1
ICON = Path(sprites.__file__).with_name("icon.svg")

_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class App:
    def __init__(
        self, database: Database, size: Point | None = None, speed: str | None = None
    ) -> None:
        """`size` and `speed` hold for this run alone."""
        self.database, self.settings = database, Settings(database)
        self.speed_name: str = speed or self.settings.get("speed", "normal")
        self.sounds = Sounds(self.settings.get("volume", 70) / 100)
        self.pads = Gamepads()
        self.scenes = SceneManager(self)
        self.running = True
        self.quit_at_end = False
        self.frames_drawn = 0
        self._time = 0.0
        self._spent_click = -math.inf, (0, 0)

        # Else a frame can wait 5 ms for the storage thread, each time pygame lets go of the lock.
        sys.setswitchinterval(0.0002)
        pygame.display.init()
        self.window = pygame.Window(
            "Parlour", size or _fitting_size(), hidden=True, resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = SMALLEST_WINDOW
        self.window.set_icon(figure(ICON, 64))
        self._mode_due = size is None and bool(self.settings.get("full screen"))
        self._take_surface()

    @property
    def speed(self) -> float:
        return min(SPEEDS[self.speed_name], INSTANT)

    def run(self) -> None:
        self.step(0, [])
        self.window.show()
        clock = pygame.Clock()
        while self.running:
            rate = 0 if self.quit_at_end and self.speed_name == "instant" else FRAMES_A_SECOND
            self.step(min(LONGEST_STEP, clock.tick(rate) / 1000), pygame.event.get())

    def step(self, seconds: float, events: Iterable[Event]) -> None:
        """One frame: take the events, let time pass, and draw if anything has changed."""
        began = perf_counter()
        self._time += seconds
        if self._mode_due:
            self._mode_due = False
            if self.settings.get("full screen"):
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        # SDL frees the old surface on a resize, so it is asked for before anything can use it.
        screen = self.window.get_surface()
        if screen is not self.screen or screen.size != self.frame:
            self._take_surface()
            self.scenes.resized()
        exposed = False
        for event in events:
            self._stale = True
            exposed |= event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSHOWN)
            self._dispatch(event)
        if self.scenes.update(seconds) or self._stale:
            self._draw(began, exposed)

    def _draw(self, began: float, exposed: bool) -> None:
        canvas = self._canvas
        self.scenes.draw(canvas)
        if changed := canvas.present(self.screen) or exposed:
            self.window.flip()
            self.frames_drawn += 1
        self._stale = canvas.do_chores(until=began + ALLOWANCE, at_least=0 if changed else 1)

    def start_afresh(self) -> None:
        """Forget every drawing that was kept to be used again."""
        self._canvas.forget()
        self._stale = True

    def clicked(self, widget: Widget, point: Point) -> None:
        self.sounds.play("click")
        if widget.once:
            self.spend_click(point)

    def spend_click(self, point: Point) -> None:
        """A click here has acted, so the second half of a double click must not."""
        self._spent_click = self._time, point

    def centre_pointer(self) -> None:
        width, height = self.window.size
        pygame.mouse.set_pos(width // 2, height // 2)

    def set_full_screen(self, full: bool) -> None:
        self.settings.set("full screen", full)
        # Changed between frames, since it replaces the surface that this one draws on.
        self._mode_due = True

    def close(self) -> None:
        self.scenes.close()
        self.window.destroy()

    def _take_surface(self) -> None:
        self.screen = self.window.get_surface()
        self.frame = Frame(*self.screen.size)
        self._canvas = Canvas(self.frame)
        self._stale = True

    def _dispatch(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
            return
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.set_full_screen(not self.settings.get("full screen"))
            return
        if event.type in _POINTING:
            # On a dense display the mouse moves in points, and the surface is in pixels.
            density = self.frame.width / self.window.size[0]
            event.pos = round(event.pos[0] * density), round(event.pos[1] * density)
        if event.type == pygame.MOUSEBUTTONDOWN:
            when, where = self._spent_click
            if self._time - when < DOUBLE_CLICK and math.dist(where, event.pos) < self.frame.px(6):
                return
        self.pads.notice(event)
        self.scenes.top.handle(event)


def _fitting_size() -> Point:
    """As large as sits comfortably on the desktop."""
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = 0.84 * min(width / DESIGN[0], height / DESIGN[1])
    wanted = round(DESIGN[0] * scale), round(DESIGN[1] * scale)
    return max(wanted[0], SMALLEST_WINDOW[0]), max(wanted[1], SMALLEST_WINDOW[1])
