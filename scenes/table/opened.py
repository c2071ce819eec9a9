"""A pile or a row, spread out so that every card in it can be read."""

from collections import Counter

from fonts.styles import HEADLINE
from scenes.app import App
from scenes.menus.menu import Dialog
from scenes.table.arrangements import crowd
from scenes.table.board import Board
from scenes.table.layout import Spot
from sprites.canvas import Canvas
from sprites.tokens import chip
from sprites.widgets import Widget

# Past this many cards, copies are shown once, with their number.
MANY = 24
ROOM_FOR = 5


class Opened(Dialog):
    size = (1160, 660)
    heading = HEADLINE

    def __init__(self, app: App, board: Board, zone: str, title: str) -> None:
        super().__init__(app, title)
        self._board = board
        self.cards = [str(piece.card) for piece in board.lying[zone]]
        self._copies = Counter(self.cards if len(self.cards) > MANY else ())
        self.cards = sorted(self._copies) or self.cards

    def build(self) -> list[Widget]:
        return [self.footer("Close", self.back)]

    def draw_content(self, canvas: Canvas) -> None:
        spot = Spot("opened", None, self.body, slots=ROOM_FOR)
        for card, pose in zip(self.cards, crowd(spot, len(self.cards), 1), strict=True):
            canvas.draw(self._board.poser.fine(self._board.face(card), pose.width), center=pose[:2])
            if self._copies[card] > 1:
                count = chip(f"×{self._copies[card]}", self.frame.px(28))
                canvas.draw(count, bottomright=pose.rect.bottomright)
