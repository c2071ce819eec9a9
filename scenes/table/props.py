"""The pieces that are not cards: dice, purses, counters and the sand timer."""

import math
from functools import partial

from fonts.styles import GOLD, LEAD, MIST, NUMBER, SMALL, STRONG
from game.engine.setup import NO_LIMIT, TICKS_A_SECOND
from scenes.table.arrangements import room
from scenes.table.board import Board
from scenes.table.layout import Spot
from sprites.canvas import Canvas
from sprites.dice import die, tumble
from sprites.figures import figure
from sprites.party import GRAINS, sand_timer
from sprites.tokens import coin, screen
from sprites.tweens import Tween
from sprites.widgets import draw_panel

THROW = 0.9
# A tumbling die shows about this many faces on its way.
TURNS = 9
COINS_A_STACK, STACKS = 5, 3


class Props:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._throw = Tween()

    def throw_dice(self) -> None:
        self._throw = Tween(THROW)

    def update(self, seconds: float) -> bool:
        return self._throw.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        facts = self._board.view.facts
        for name, spot in self._board.spots.items():
            if spot.arrangement == "dice":
                self._draw_dice(canvas, spot)
            elif spot.arrangement == "timer":
                self._draw_timer(canvas, spot)
            elif spot.arrangement in ("purse", "counter"):
                draw = self._draw_purse if spot.arrangement == "purse" else self._draw_counter
                state = spot, facts.get(name)
                canvas.reuse((self, name), state, partial(draw, canvas, *state))

    def _draw_dice(self, canvas: Canvas, spot: Spot) -> None:
        dice, progress = self._board.look.dice(), self._throw.value
        area, rolled = room(spot, canvas.frame.scale), self._board.view.facts.get("rolled")
        if spot.caption and not self._throw.running:  # It may name the roll, so it waits for it.
            canvas.text(spot.caption, STRONG, spot.rect.w, midtop=spot.rect.midtop)
        size = round(0.86 * min(area.w / len(dice), area.h))
        for nth, faces in enumerate(dice):
            shown = (rolled[nth] if rolled else len(faces)) - 1
            face = faces[(shown + (nth + 5) * round(TURNS * (1 - progress))) % len(faces)]
            across, down, angle = tumble(progress, nth)
            x = area.left + (nth + 0.5) * area.w / len(dice) + across * size
            canvas.draw(die(face, size, angle), center=(x, area.centery + down * size))

    def _draw_timer(self, canvas: Canvas, spot: Spot) -> None:
        board, rect = self._board, spot.rect
        turned, ends = board.look.timer(board.view) or (0, NO_LIMIT)
        if not rect or ends - turned >= NO_LIMIT:
            return
        left = max(0, ends - board.now)
        minutes, seconds = divmod(math.ceil(left / TICKS_A_SECOND - 0.01), 60)
        time = f"{minutes}:{seconds:02}" if minutes else str(seconds)
        words = canvas.text(time, LEAD.coloured(GOLD), rect.w, midbottom=rect.midbottom)
        grains = min(GRAINS, math.ceil(GRAINS * left / max(1, ends - turned)))
        height = min(words.top - rect.top, round(rect.w / 0.7))
        canvas.draw(sand_timer(height, grains), midbottom=words.midtop)

    def _draw_purse(self, canvas: Canvas, spot: Spot, coins: int | None) -> None:
        """Stacks of coins with their number, or a screen for one who may not see them."""
        frame, rect = canvas.frame, spot.rect
        if coins is None:
            width = min(rect.w, round(1.5 * rect.h))
            canvas.draw(screen(width, self._board.look.screen_colour), center=rect.center)
            return
        draw_panel(canvas, rect, "#0b1012b0")
        size, edge = min(frame.px(30), rect.h // 2), frame.px(8)
        count = canvas.number(coins, NUMBER.scaled(1.2), midright=rect.move(-edge, 0).midright)
        step = min(size, (count.left - rect.left - edge - size - frame.px(4)) / (STACKS - 1))
        for n in range(max(1, min(coins, COINS_A_STACK * STACKS))):
            stack, height = divmod(n, COINS_A_STACK)
            foot = rect.left + edge + stack * step, rect.centery + size * (0.75 - 0.13 * height)
            canvas.draw(coin(size), 1 if coins else 0.2, bottomleft=foot)

    def _draw_counter(self, canvas: Canvas, spot: Spot, value: int | None) -> None:
        frame, rect = canvas.frame, spot.rect
        draw_panel(canvas, rect, "#0b1012c8")
        inner = rect.inflate(-frame.px(16), -frame.px(8))
        mark = figure(self._board.look.figure(spot.kind), min(inner.h, frame.px(38)))
        left = canvas.draw(mark, midleft=inner.midleft).right + frame.px(4)
        count = canvas.number(value or 0, NUMBER.scaled(1.1), midright=inner.midright)
        if spot.about and (width := count.left - left - frame.px(4)) > frame.px(24):
            canvas.text(spot.about, SMALL.coloured(MIST), width, midleft=(left, inner.centery))
