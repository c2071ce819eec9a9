"""Speed, sound and the window."""

from fonts.styles import STRONG
from game.cli.arguments import SPEEDS
from scenes.app import App
from scenes.menus.menu import Dialog
from sprites.canvas import Canvas
from sprites.widgets import Stepper, Widget

VOLUMES = {0: "Off"} | {percent: f"{percent}%" for percent in range(10, 101, 10)}
ROWS = ("Animation speed", "Sound", "Screen")


class SettingsMenu(Dialog):
    size = (560, 350)

    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings")

    def build(self) -> list[Widget]:
        app = self.app
        first, second, third = (self.box(304, 86 + row * 58, 220, 46) for row in range(len(ROWS)))
        screens, full = (
            {False: "Window", True: "Full screen"},
            app.settings.get("full screen", False),
        )
        return [
            Stepper(
                first, {name: name.title() for name in SPEEDS}, app.speed_name, self._set_speed
            ),
            Stepper(second, VOLUMES, round(100 * app.sounds.volume), self._set_volume),
            Stepper(third, screens, full, app.set_full_screen),
            self.footer("Done", self.back),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        for row, text in enumerate(ROWS):
            canvas.text(text, STRONG, midleft=self.box(36, 109 + row * 58).center)

    def _set_speed(self, name: str) -> None:
        self.app.speed_name = name
        self.app.settings.set("speed", name)

    def _set_volume(self, percent: int) -> None:
        self.app.sounds.volume = percent / 100
        self.app.sounds.play("gain")
        self.app.settings.set("volume", percent)
