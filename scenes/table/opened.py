"""A pile or a row, spread out so that every card in it can be read."""

import math
from collections import Counter

from fonts.styles import HEADLINE
from scenes.app import App
from scenes.menus.menu import Dialog
from scenes.table.board import Board
from sprites.canvas import Canvas
from sprites.card_art import TALL
from sprites.tokens import chip
from sprites.widgets import Widget

# Past this many cards, copies are shown once, with their number.
MANY = 24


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
        area, count = self.body, len(self.cards)

        def width_in(rows: int) -> float:
            return min(area.w / math.ceil(count / rows), area.h / rows / TALL, self.frame.px(200))

        rows = max(range(1, count + 1), key=width_in)
        cell, columns = width_in(rows), math.ceil(count / rows)
        for n, card in enumerate(self.cards):
            row, column = divmod(n, columns)
            x = area.centerx + (column - (columns - 1) / 2) * cell
            y = area.centery + (row - (rows - 1) / 2) * cell * TALL
            canvas.draw(self._board.poser.fine(self._board.faces[card], cell * 0.92), center=(x, y))
            if self._copies[card] > 1:
                corner = x + cell * 0.48, y + cell * TALL * 0.48
                canvas.draw(chip(f"×{self._copies[card]}", self.frame.px(28)), bottomright=corner)
