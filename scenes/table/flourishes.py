"""What comes and goes over the table: announcements, refusals, arrows, points and coins."""

from typing import Any

from pygame import Rect, Surface, Vector2

from fonts.styles import GOLD, LEAD, NUMBER, STRONG
from fonts.text import label, numeral, signed
from sprites.arrows import draw_arrow
from sprites.canvas import Canvas
from sprites.paint import panel
from sprites.tokens import coin, gem
from sprites.tweens import STEADY, SWEEP, Tween
from sprites.widgets import Point

POINTS_FLIGHT = 0.9
COINS_FLIGHT = 1.0
MOST_COINS = 12
ARROW = 1.1
MARK = 1.1
REFUSAL = 2.8


class Flourishes:
    def __init__(self) -> None:
        self.announcement, self._announcing = "", Tween()
        self.refusal, self._refusing, self._refused_at = "", Tween(), (0, 0)
        self._awards: list[tuple[int, Point, Point, Tween]] = []
        self._payments: list[tuple[int, Point, Point, Tween]] = []
        self._marks: list[tuple[int, Point, Tween]] = []
        self._arrows: list[tuple[Point, Point, Tween]] = []

    def announce(self, text: str, seconds: float) -> None:
        self.announcement, self._announcing = text, Tween(seconds)

    def refuse(self, reason: str, where: Point) -> None:
        self.refusal, self._refusing, self._refused_at = reason, Tween(REFUSAL), where

    def award(self, points: int, start: Point, end: Point) -> None:
        self._awards.append((points, start, end, Tween(POINTS_FLIGHT, SWEEP)))

    def pay(self, coins: int, start: Point, end: Point) -> None:
        self._payments.append((min(coins, MOST_COINS), start, end, Tween(COINS_FLIGHT, STEADY)))

    def mark(self, amount: int, where: Point) -> None:
        self._marks.append((amount, where, Tween(MARK)))

    def point(self, start: Point, end: Point) -> None:
        self._arrows.append((start, end, Tween(ARROW)))

    def hush(self) -> None:
        """A refusal goes too, since it can name a card that is the last viewer's secret."""
        self._announcing, self._refusing = Tween(), Tween()

    def update(self, seconds: float, speed: float) -> bool:
        # A refusal is there to be read, so it takes its time at any speed.
        changed = self._refusing.update(seconds) | self._announcing.update(seconds * speed)
        flights: list[list[Any]] = [self._awards, self._payments, self._arrows, self._marks]
        for things in flights:
            for *_, flight in things:
                changed |= flight.update(seconds * speed)
            things[:] = [thing for thing in things if thing[-1].running]
        return changed

    def draw_countdown(self, canvas: Canvas, count: int, where: Point) -> None:
        canvas.draw(gem(str(count), canvas.frame.px(150), "#8c1c2b"), center=where)

    def draw(self, canvas: Canvas, banner_at: Point) -> None:
        frame = canvas.frame
        for start, end, flight in self._arrows:
            tip = Vector2(start).lerp(end, min(1, 1.2 * flight.value))
            draw_arrow(canvas, start, (round(tip.x), round(tip.y)), opacity=flight.presence)
        for coins, start, end, flight in self._payments:
            for nth in range(coins):
                # Each leaves a little after the last, and is in the air for half of the time.
                if 0 < (share := 2 * flight.value - nth / coins) < 1:
                    place = Vector2(start).lerp(end, SWEEP(share))
                    canvas.draw(coin(frame.px(30)), center=place)
        for amount, (x, y), rise in self._marks:
            stone = gem(signed(amount, "+"), frame.px(58), "#2f8f4a" if amount > 0 else "#c2222c")
            canvas.draw(stone, rise.presence, center=(x, y - rise.value * frame.px(34)))
        for points, start, end, flight in self._awards:
            place = Vector2(start).lerp(end, flight.value)
            words = numeral(signed(points, "+"), frame.style(NUMBER.scaled(1.3)))
            _bubble(canvas, words, words.get_rect(center=place), "#120d16f0", GOLD, flight.presence)
        if self._announcing.running:
            words = label(self.announcement, frame.style(LEAD.scaled(1.2)), frame.px(1100))
            rect = words.get_rect(center=banner_at).inflate(frame.px(70), frame.px(22))
            _bubble(canvas, words, rect, "#160f1cfa", GOLD, self._announcing.presence)
        if self._refusing.running:
            words = label(self.refusal, frame.style(STRONG), frame.px(900))
            rect = words.get_rect(center=self._refused_at)
            _bubble(canvas, words, rect, "#7a1a22f8", "#ffd9c8", self._refusing.presence)


def _bubble(
    canvas: Canvas, words: Surface, rect: Rect, fill: str, edge: str, opacity: float
) -> None:
    frame = canvas.frame
    rect = rect.inflate(frame.px(26), frame.px(12)).clamp(frame.rect)
    canvas.draw(
        panel(rect.size, frame.px(16), fill, edge, 1.5 * frame.scale), opacity, center=rect.center
    )
    canvas.draw(words, opacity, center=rect.center)
