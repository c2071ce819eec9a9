"""A stack of scenes, with a soft wipe between them."""

from itertools import pairwise
from typing import TYPE_CHECKING

from pygame import Event, Surface

from sprites.canvas import Canvas, Frame
from sprites.tweens import STEADY, Tween

if TYPE_CHECKING:
    from scenes.app import App

DISSOLVE = 0.26
# The old picture melts away in strips, so that each frame repaints only the soft edge.
STRIPS, EDGE = 96, 20


class Scene:
    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def frame(self) -> Frame:
        return self.app.frame

    def arrange(self) -> None:
        """Lay out for the window. It is called on coming to the top, and on every resize."""

    def handle(self, event: Event) -> None:
        """Take an event. The scene is drawn again afterwards."""

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether there is anything new to draw."""
        return False

    def keep_watch(self) -> None:
        """Called every frame, even while other scenes lie on top."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def cover(self) -> None:
        """Another scene is about to lie on top."""

    def close(self) -> None:
        """It is leaving the stack for good."""


class SceneManager:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.stack: list[Scene] = []
        self._fade = Tween()
        self._strips: list[Surface] = []

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    def push(self, scene: Scene) -> None:
        if self.stack:
            self.top.cover()
            self.dissolve()
        self.stack.append(scene)
        scene.arrange()

    def pop(self) -> None:
        self.stack.pop().close()
        self.dissolve()
        self.top.arrange()

    def reset(self, scene: Scene) -> None:
        """Close every scene, and start again from this one."""
        if self.stack:
            self.dissolve()
        self.close()
        self.push(scene)

    def close(self) -> None:
        while self.stack:
            self.stack.pop().close()

    def dissolve(self) -> None:
        """Fade from what is on screen now to whatever is drawn next."""
        self._app.start_afresh()
        old = self._app.screen.copy()
        edges = [old.height * n // STRIPS for n in range(STRIPS + 1)]
        self._strips = [old.subsurface(0, a, old.width, b - a) for a, b in pairwise(edges)]
        self._fade = Tween(DISSOLVE, STEADY)

    def resized(self) -> None:
        self._fade = Tween()
        self.top.arrange()

    def below(self, scene: Scene) -> Scene:
        return self.stack[self.stack.index(scene) - 1]

    def picture_of(self, scene: Scene) -> Surface:
        """A scene as it would look now, even if it is covered."""
        frame = self._app.frame
        canvas, picture = Canvas(frame), Surface(frame, depth=32)
        scene.arrange()
        for _ in "rough", "fine":
            scene.draw(canvas)
            canvas.present(picture)
            canvas.do_chores()
        return picture

    def update(self, seconds: float) -> bool:
        """A scene waits until it has faded in, so that none of its action is half seen."""
        for scene in self.stack[:]:
            scene.keep_watch()
        fading = self._fade.update(seconds * self._app.speed)
        return self._fade.running or self.top.update(seconds) or fading

    def draw(self, canvas: Canvas) -> None:
        self.top.draw(canvas)
        if not self._fade.running:
            self._strips = []
        front = self._fade.value * (STRIPS + EDGE)
        for n, strip in enumerate(self._strips):
            canvas.draw(strip, 1 + (n - front) / EDGE, topleft=strip.get_offset())
