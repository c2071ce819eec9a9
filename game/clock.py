"""Turns the seconds that pass at a table into a match's ticks."""

import time

from game.engine.match import Match
from game.engine.setup import TICKS_A_SECOND

COUNTDOWN = 3.0
# Seconds are added up a frame at a time, and must not fall short of a tick by rounding.
_ROUNDING = 1e-6


class Clock:
    """`now` runs ahead of the match, which is then brought up to it one move at a time."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._wall = time.time()
        self.now = 0.0
        # Seconds until a timed question starts to run.
        self.countdown = 0.0
        self.fall_back()
        self.stop()

    @property
    def is_running(self) -> bool:
        return self._match.deadline is not None and not self.countdown

    @property
    def can_stop(self) -> bool:
        return self._match.deadline is not None and not self._match.game.on_wall_time

    def run(self, seconds: float) -> None:
        if self._match.game.on_wall_time:
            before, self._wall = self._wall, time.time()
            self.now += max(0, self._wall - before) * TICKS_A_SECOND
        elif self.can_stop:
            self.now += max(0, seconds - self.countdown) * TICKS_A_SECOND
            self.countdown = max(0, self.countdown - seconds)

    def stop(self) -> None:
        """After a pause, whatever the room is doing together starts again from a countdown."""
        if self.can_stop and not self._match.game.steps[-1].name.private:
            self.countdown = COUNTDOWN

    def follow(self) -> None:
        """A move has been made, which may have ended timed play or called for a countdown."""
        match = self._match
        step = match.game.steps[-1] if self.can_stop else None
        self.countdown = COUNTDOWN if step and step.countdown and not step.answered else 0.0
        stopped = self.countdown or not (step or match.game.on_wall_time)
        if stopped or self.now < match.now:
            self.fall_back()

    def fall_back(self) -> None:
        """Give up whatever time has run ahead of the match."""
        self.now = self._match.now + _ROUNDING
