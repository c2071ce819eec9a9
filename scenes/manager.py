"""A stack of scenes, with a dissolve between them."""

from typing import TYPE_CHECKING

from pygame import Event, Surface

from sprites.canvas import Canvas, Frame
from sprites.tweens import SWEEP, Tween

if TYPE_CHECKING:
    from scenes.app import App

DISSOLVE = 0.22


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
        self._fading: Surface | None = None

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
        self._fading, self._fade = self._app.screen.copy(), Tween(DISSOLVE, SWEEP)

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
        scene.draw(canvas)
        canvas.present(picture)
        return picture

    def update(self, seconds: float) -> bool:
        return self._fade.update(seconds * self._app.speed) | self.top.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.top.draw(canvas)
        if self._fading and self._fade.running:
            canvas.draw(self._fading, 1 - self._fade.value)
        else:
            self._fading = None
