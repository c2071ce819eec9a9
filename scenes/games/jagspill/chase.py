"""The two balls on their way round, and all that is drawn about them."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from pygame import Vector2

from fonts.styles import CREAM, GOLD, NUMBER, STRONG
from game.engine.setup import NO_LIMIT, TICKS_A_SECOND
from game.rules.jagspill.pieces import BALLS, COLOURS, Moment, Pass, lead_of, owner_of, zone_ahead
from game.rules.jagspill.race import FLIGHT
from game.rules.jagspill.rules import Jagspill
from scenes.games.jagspill.marks import NOTCHES, beacon, burst, dial, shade
from scenes.games.jagspill.ring import Ring, stride
from sprites.canvas import Canvas
from sprites.figures import figure
from sprites.paint import panel
from sprites.tokens import chip
from sprites.tweens import STEADY, Tween

# In design units: a ball, the dial round it in a bot's hand and a person's, and the meter.
BALL, DIAL, OWN_DIAL, METER = 42, 60, 76, 150
# A lap that was not played against the clock is shown at so many ticks a second.
REPLAY = 220
# A hand lights up once a ball is this near.
WARNING = 2.5
# Holds that are worth a remark, in ticks.
BRISK, LINGERING = 22, 52
# Seconds.
SPILL, SHOUT, REMARK = 1.5, 1.6, 0.9
STRIDES = ("#15161c", GOLD), ("#fbf8ee", "#2b1810")
# The end of the meter at which each ball is.
ENDS = -1, 1
GROWN = "#ff6a4d"
# About so many arrows would go right round the ring.
ARROWS = 32


class Remark(NamedTuple):
    hand: int
    words: str
    colour: str
    life: Tween


def replay_time(lap: Sequence[Moment]) -> float:
    return (Moment(*lap[-1]).tick + 3 * FLIGHT - Moment(*lap[0]).tick) / REPLAY if lap else 0


class Chase:
    def __init__(self, figures: Sequence[Path], is_person: Callable[[int], bool]) -> None:
        self._figures, self._is_person = figures, is_person
        self._lap: list[Moment] = []
        self._replay, self._spill, self._shout = Tween(), Tween(), Tween()
        self._hopped: Callable[[int], None] = lambda ball: None
        self._spilt = 0
        self._remarks: list[Remark] = []
        # The clock stops with a race, so a ball still in the air lands in these further ticks.
        self._overrun = float(FLIGHT)

    def replay(self, lap: Sequence[Moment], hopped: Callable[[int], None]) -> None:
        self._hopped = hopped
        self._lap, self._replay = [Moment(*each) for each in lap], Tween(replay_time(lap), STEADY)

    def end_replay(self) -> None:
        self._replay = Tween()

    def spill(self, ball: int) -> None:
        self._spilt, self._spill = ball, Tween(SPILL, STEADY)

    def shout(self) -> None:
        self._shout = Tween(SHOUT)

    def remark_on(self, passed: Pass, game: Jagspill) -> None:
        """A person is told how well they timed it. A bot's dawdling is there for all to read."""
        _, hand, held = passed
        if not self._is_person(owner_of(hand, len(game.seats))):
            words, colour = "Hmm…" if held >= LINGERING else "", "#120d16ee"
        elif held >= 0.85 * game.hold_limit:
            words, colour = "Shameless!", "#b3202a"
        elif held >= LINGERING:
            words, colour = "Dawdled", "#8a5a12"
        else:
            words, colour = "Zip!" if held <= BRISK else "", "#23743c"
        if words:
            self._remarks.append(Remark(hand, words, colour, Tween(REMARK)))

    def update(self, seconds: float, racing: bool) -> bool:
        landing = not racing and self._overrun < FLIGHT
        self._overrun = 0 if racing else min(FLIGHT, self._overrun + seconds * TICKS_A_SECOND)
        tweens = self._replay, self._spill, self._shout, *(each.life for each in self._remarks)
        before = self._replayed()
        moved = [tween.update(seconds) for tween in tweens]
        if before and (after := self._replayed()):
            for ball in BALLS:
                if before.balls[ball] != after.balls[ball]:
                    self._hopped(ball)
        self._remarks = [each for each in self._remarks if each.life.running]
        return landing or any(moved)

    def moment(self, game: Jagspill, now: float) -> Moment:
        tick = max(now, game.now) + self._overrun if game.is_timed else math.inf
        return self._replayed() or Moment(tick, game.balls, game.arrived, game.reach)

    def _replayed(self) -> Moment | None:
        if not self._replay.running:
            return None
        tick = self._lap[0].tick + self._replay.value * replay_time(self._lap) * REPLAY
        return [each for each in self._lap if each.tick <= tick][-1]._replace(tick=tick)

    # Drawing

    def draw_reach(self, canvas: Canvas, ring: Ring, game: Jagspill, moment: Moment) -> None:
        """Arrows run ahead of each ball as far as it can catch. What has grown is edged in red."""
        parts = round(ARROWS / (2 * len(game.seats)))
        for ball, hand in enumerate(moment.balls):
            (fill, edge), zone = STRIDES[ball], zone_ahead(hand)
            lead = lead_of(1 - ball, moment.balls, len(game.seats))
            for nth in range(parts * min(lead, zone + moment.reach)):
                step = nth / parts
                start, end = ring.inside(hand + step), ring.inside(hand + step + 1 / parts)
                ends = [(round(point.x), round(point.y)) for point in (start, end)]
                arrow = stride(*ends, fill, edge if step < zone else GROWN, canvas.frame.px(13))
                canvas.draw(arrow, center=(start + end) / 2)

    def draw_warnings(self, canvas: Canvas, ring: Ring, game: Jagspill, moment: Moment) -> None:
        """Each of a person's hands grows brighter as a ball comes towards it."""
        for ball, place in enumerate(_places(moment)):
            for hand in range(moment.balls[ball], math.ceil(place + WARNING)):
                if self._is_person(owner_of(hand, len(game.seats))):
                    light = 1.2 * (1 - (hand - place) / WARNING)
                    canvas.draw(beacon(canvas.frame.px(96)), light, center=ring.palm(hand))

    def draw_dials(self, canvas: Canvas, ring: Ring, game: Jagspill, moment: Moment) -> None:
        for ball in BALLS:
            allowed = game.due(ball) - game.arrived[ball]
            if allowed < NO_LIMIT:
                left = math.ceil(NOTCHES * min(1, max(0, game.due(ball) - moment.tick) / allowed))
                size = canvas.frame.px(OWN_DIAL if self._is_person(game.holder(ball)) else DIAL)
                canvas.draw(dial(size, left), center=ring.palm(game.balls[ball]))

    def draw_meter(self, canvas: Canvas, ring: Ring, game: Jagspill, moment: Moment) -> None:
        """A tug of war: the marker slides towards the ball that is nearer to being caught."""
        if self._spill.running:
            return
        px, (x, y), seats = canvas.frame.px, ring.middle, len(game.seats)
        black, white = _places(moment)
        caught = None if self._replay.running else game.caught()
        danger = max(-1, min(1, (seats + black - white) / (seats - 2)))
        danger = danger if caught is None else ENDS[caught]
        bar = panel((px(METER), px(14)), px(7), "#0b1012c8", "#b89854", canvas.frame.scale)
        canvas.draw(bar, center=(x, y))
        for ball, side in enumerate(ENDS):
            canvas.draw(
                figure(self._figures[ball], px(34)), center=(x + side * px(METER + 30) / 2, y)
            )
        canvas.draw(figure("🎯", px(32)), center=(x + danger * px(METER) / 2, y))
        leads = [lead_of(ball, moment.balls, seats) for ball in BALLS]
        nearer = COLOURS[leads.index(min(leads))]
        words = "Neck and neck" if min(leads) >= seats - 1 else f"{nearer} is in danger"
        if caught is not None:
            words = f"{COLOURS[caught]} is caught"
        canvas.text(words, STRONG.scaled(1.2), midbottom=(x, y - px(18)))
        if moment.reach:
            words, count = "Reach grown by", moment.reach
        elif game.is_timed and caught is None:
            words, count = (
                "Reach grows in",
                math.ceil((game.grows_at - moment.tick) / TICKS_A_SECOND),
            )
        else:
            return
        ink = GOLD if moment.reach else CREAM
        end = canvas.text(words, STRONG.coloured(ink), center=(x - px(12), y + px(34))).midright
        canvas.number(
            count, NUMBER.coloured(ink).scaled(0.85), midleft=(end[0] + px(6), end[1] + 1)
        )

    def draw_balls(self, canvas: Canvas, ring: Ring, moment: Moment) -> None:
        px = canvas.frame.px
        for ball, place in enumerate(_places(moment)):
            ground, height = ring.palm(place), math.sin(math.pi * (place % 1))
            if self._spill.running and ball == self._spilt:
                # It bounces away across the table, and is fetched back.
                share = self._spill.value
                ground = ring.inside(place, 120 * math.sin(math.pi * share**0.6))
                height = abs(math.sin(4 * math.pi * share)) * (1 - share)
            canvas.draw(shade(px(BALL)), center=ground + Vector2(px(3), px(5)))
            size = px(BALL + 4 * round(3 * height))
            canvas.draw(figure(self._figures[ball], size), center=ground - (0, px(16) * height))

    def draw_words(self, canvas: Canvas, ring: Ring) -> None:
        px = canvas.frame.px
        for hand, words, colour, life in self._remarks:
            where = ring.inside(hand, 20 + 26 * life.value)
            canvas.draw(chip(words, px(26), colour), life.presence, center=where)
        if self._spill.running:
            canvas.draw(burst("Fumble!", px(210)), self._spill.presence, center=ring.middle)
        if self._shout.running:
            shake = px(9) * (1 - self._shout.value) * math.sin(40 * self._shout.value)
            where = ring.middle + Vector2(shake, 0)
            canvas.draw(burst("JAGSPILL!", px(370)), self._shout.presence, center=where)


def _places(moment: Moment) -> list[float]:
    """Where each ball is, which is short of its hand while it is in the air."""
    flights = (min(1, max(0, tick - moment.tick) / FLIGHT) for tick in moment.arrived)
    return [hand - to_go for hand, to_go in zip(moment.balls, flights, strict=True)]
