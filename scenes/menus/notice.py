"""A short message, or a question to confirm."""

from collections.abc import Callable

from fonts.styles import BODY
from fonts.text import paragraph
from scenes.app import App
from scenes.menus.menu import Dialog
from sprites.canvas import Canvas
from sprites.widgets import Widget


class Notice(Dialog):
    size = (720, 290)

    def __init__(
        self, app: App, title: str, message: str, deed: tuple[str, Callable[[], None]] | None = None
    ) -> None:
        """With a `deed`, it offers that labelled action beside the safe way out."""
        super().__init__(app, title)
        self.message, self._deed = message, deed

    def build(self) -> list[Widget]:
        if not self._deed:
            return [self.footer("Close", self.back)]
        text, action = self._deed

        def do_it() -> None:
            action()
            self.back()

        return [
            self.footer("Cancel", self.back, -0.5),
            self.footer(text, do_it, 0.5, primary=False),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        words = paragraph(self.message, self.frame.style(BODY), self.body.w, centred=True)
        canvas.draw(words, center=self.body.center)
