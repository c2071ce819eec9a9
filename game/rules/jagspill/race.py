"""Passing the balls: the warm-up, the race against the clock, and the race lap by lap."""

from abc import abstractmethod
from itertools import product

from game.engine.actions import Action, Move, verb
from game.engine.facts import fact, seat_fact
from game.engine.game import Game
from game.engine.setup import NO_LIMIT, TICKS_A_SECOND, Option
from game.engine.steps import asks
from game.rules.jagspill.pieces import (
    BALLS,
    NOUNS,
    PACES,
    QUICK,
    SIDES,
    SLOW,
    Moment,
    Pair,
    Pass,
    changed,
    lead_of,
    owner_of,
    side_of,
    zone_ahead,
)

CLOCK = Option("clock", "Races", {"timed": "Timed", "untimed": "Untimed"})
HOLD = Option("hold", "Longest hold", {0.9: "0.9 seconds", 1.8: "1.8 seconds", "off": "No limit"})
PASSING = Option("passing", "What to pass", {"balls": "Two balls", "pets": "Cat and dog"})

# In ticks: a ball's time in the air, and in the hand of a seat that passes automatically.
FLIGHT, AUTOMATIC = 14, 40
HOLDS = {QUICK: 25, SLOW: 65}
FIRST_GROWTH, NEXT_GROWTH = 15 * TICKS_A_SECOND, 3 * TICKS_A_SECOND
MOST_FUMBLES = 3

WRONG_HAND = "{seat:who} used the wrong hand, and fumbled the {thing}!"
TOO_LONG = "{seat:who} held the {thing} too long, and fumbled it!"


class Race(Game):
    round: int = fact(0)
    balls: Pair = fact((0, 0))
    arrived: Pair = fact((0, 0))
    # How far beyond its zone a ball can catch the other, and the tick at which that next grows.
    reach: int = fact(0)
    grows_at: int = fact(0)
    # The latest `Pass`, which everyone saw.
    passed: tuple[int, ...] = fact(())
    fumbles: list[int] = seat_fact(0)
    # With no clock: each seat's pace for each ball, and every `Moment` of the latest lap.
    paces: list[tuple[str, ...]] = seat_fact(())
    lap: tuple[Moment, ...] = fact(())

    @abstractmethod
    def fine(self, seat: int) -> None:
        """Charge a seat for a fumble."""

    @abstractmethod
    def catch(self, ball: int) -> None:
        """End the race."""

    @property
    def is_timed(self) -> bool:
        return bool(self.setup.options[CLOCK.key] == "timed")

    @property
    def hold_limit(self) -> int:
        seconds = self.setup.options[HOLD.key]
        return NO_LIMIT if seconds == "off" else round(seconds * TICKS_A_SECOND)

    def noun(self, ball: int) -> str:
        return NOUNS[self.setup.options[PASSING.key]][ball]

    def holder(self, ball: int) -> int:
        return owner_of(self.balls[ball], len(self.seats))

    def ball_of(self, seat: int) -> int:
        """No seat holds both in a race, since they would then be in one zone."""
        return next(ball for ball in BALLS if self.holder(ball) == seat)

    def is_automatic(self, seat: int) -> bool:
        return self.fumbles[seat] >= MOST_FUMBLES

    def lead(self, ball: int) -> int:
        return lead_of(ball, self.balls, len(self.seats))

    def caught(self) -> int | None:
        """When the reach has grown to take in both, it is the nearer, or else the longer held."""
        near = [b for b in self._in_turn() if self.lead(b) <= self._catching_distance(1 - b)]
        return min(near, key=lambda ball: (self.lead(ball), self.arrived[ball]), default=None)

    def set_out(self, hand: int) -> None:
        self.balls, self.arrived = (hand, hand + len(self.seats)), (self.now, self.now)
        self.reach, self.grows_at = 0, self.now + FIRST_GROWTH
        self.passed, self.lap = (), ()
        self.fumbles, self.paces = [0] * len(self.seats), [()] * len(self.seats)

    def start_race(self) -> None:
        if self.is_timed:
            self._restart()
        else:
            self._ask_for_paces()

    def _catching_distance(self, ball: int) -> int:
        return zone_ahead(self.balls[ball]) + self.reach

    def _in_turn(self) -> tuple[int, ...]:
        """Dead heats go to each ball in alternate rounds."""
        return BALLS[:: 1 if self.round % 2 else -1]

    def _hop(self, ball: int, tick: int) -> None:
        self.balls = changed(self.balls, ball, self.balls[ball] + 1)
        self.arrived = changed(self.arrived, ball, tick + FLIGHT)

    def _grow(self) -> None:
        self.reach, self.grows_at = self.reach + 1, self.grows_at + NEXT_GROWTH

    # The warm-up, in which each ball goes half-way round, so that every hand has one go

    def warm_up(self) -> None:
        if holders := dict.fromkeys(map(self.holder, self.warming())):
            self.ask(self.warming_up, *holders, within=NO_LIMIT)
        else:
            self.say("Everyone is warm. Now it counts!", aloud=True)

    def warming(self) -> list[int]:
        """The balls that have further to go."""
        return [ball for ball in BALLS if self.balls[ball] < (ball + 1) * len(self.seats)]

    @asks(
        "Press the key on the arm that has the ball.",
        waiting="Warm up! When a ball lands in your hand, press the key on that arm.",
        private=False,
        race=True,
    )
    def warming_up(self, seat: int, draft: Move) -> list[Action]:
        sides = (side_of(self.balls[b]) for b in self.warming() if self.holder(b) == seat)
        return [self.practise.alone._replace(value=side) for side in dict.fromkeys(sides)]

    @verb()
    def practise(self, seat: int, action: Action) -> None:
        hands = {(self.holder(ball), side_of(self.balls[ball])): ball for ball in self.warming()}
        self._hop(hands[seat, action.value], self.now)
        self.done()
        self.warm_up()

    # Against the clock

    def due(self, ball: int) -> int:
        """The tick at which a ball leaves its hand, one way or another."""
        automatic = self.is_automatic(self.holder(ball))
        return self.arrived[ball] + (AUTOMATIC if automatic else self.hold_limit)

    def _restart(self) -> None:
        self.arrived = self.now, self.now
        self._race_on(countdown=True)

    def _race_on(self, countdown: bool = False) -> None:
        if (ball := self.caught()) is not None:
            return self.catch(ball)
        # A deadline falls on the first seat asked.
        balls = sorted(self._in_turn(), key=self.due)
        within = min(self.due(balls[0]), self.grows_at) - self.now
        return self.ask(self.racing, *map(self.holder, balls), within=within, countdown=countdown)

    @asks(
        "Pass the ball on!",
        waiting="Pass with the key on the arm that has the ball!",
        private=False,
        race=True,
    )
    def racing(self, seat: int, draft: Move) -> list[Action]:
        sides = () if self.is_automatic(seat) else SIDES
        return [self.run_out.alone, *(self.toss.alone._replace(value=side) for side in sides)]

    @verb()
    def toss(self, seat: int, action: Action) -> None:
        self.done()
        ball = self.ball_of(seat)
        if action.value == side_of(self.balls[ball]):
            self._pass(ball)
        else:
            self._fumble(seat, WRONG_HAND)

    @verb()
    def run_out(self, seat: int, action: Action) -> None:
        """Time is up, either for the reach to grow or for this seat's ball."""
        self.done()
        if self.now >= self.grows_at:
            self._grow()
            self._race_on()
        elif self.is_automatic(seat):
            self._pass(self.ball_of(seat))
        else:
            self._fumble(seat, TOO_LONG)

    def _pass(self, ball: int) -> None:
        self.passed = Pass(ball, self.balls[ball], max(0, self.now - self.arrived[ball]))
        self._hop(ball, self.now)
        self._race_on()

    def _fumble(self, seat: int, how: str) -> None:
        self.fumbles[seat] += 1
        self.say(how, aloud=True, seat=seat, thing=self.noun(self.ball_of(seat)))
        self.fine(seat)
        if self.is_automatic(seat):
            words = "That makes three. {seat:who} passes automatically until this race is over."
            self.say(words, aloud=True, seat=seat)
        self._restart()

    # Lap by lap

    def _ask_for_paces(self) -> None:
        self.then(self.run_lap)
        self.ask(self.pacing, *self.seats)

    @asks(
        "Choose how fast to pass each ball on this lap.",
        waiting="Everyone is choosing how fast to pass.",
        sealed=True,
    )
    def pacing(self, seat: int, draft: Move) -> list[Action]:
        return [self.pace.alone._replace(value=paces) for paces in product(PACES, repeat=2)]

    @verb()
    def pace(self, seat: int, action: Action) -> None:
        self.paces[seat] = action.value

    def run_lap(self) -> None:
        """Until a ball has been all the way round, or one is caught."""
        for ball in BALLS:
            if slow := tuple(seat for seat in self.seats if self.paces[seat][ball] == SLOW):
                self.say("{seats:who} dawdled on the {thing}.", seats=slow, thing=self.noun(ball))
        finish = [hand + 2 * len(self.seats) for hand in self.balls]
        lap = [Moment(max(self.arrived), self.balls, self.arrived, self.reach)]
        while self.caught() is None and all(self.balls[b] < finish[b] for b in BALLS):
            ball = min(self._in_turn(), key=self._leaves_at)
            tick = min(self._leaves_at(ball), self.grows_at)
            if tick == self.grows_at:
                self._grow()
            else:
                self._hop(ball, tick)
            lap.append(Moment(tick, self.balls, self.arrived, self.reach))
        self.lap = tuple(lap)
        if (caught := self.caught()) is not None:
            return self.catch(caught)
        ball = min(BALLS, key=self.lead)
        words = "After that lap, the {thing} is {lead:hand/hands} ahead."
        self.say(words, aloud=True, thing=self.noun(ball), lead=self.lead(ball))
        return self._ask_for_paces()

    def _leaves_at(self, ball: int) -> int:
        return self.arrived[ball] + HOLDS[self.paces[self.holder(ball)][ball]]
