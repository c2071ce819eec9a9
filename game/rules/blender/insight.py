"""How Hard reads a lone rival, whose choices are shaped by what they suspect of it."""

import math

from game.bots.mind import Mind
from game.engine.events import Changed, Event
from game.rules.blender.bluffing import Bluffing, Mirror
from game.rules.blender.pieces import RACES
from game.rules.blender.reading import Odds, Reading, Sign, shares

# What each sign says of a rival who has no suspicions to act on. Fitted by self-play.
CANDID = {Sign.TOOK: 0.85, Sign.PASSED_OVER: -0.15, Sign.SHED: -0.36, Sign.HELD: 0.12}
# A rival who gives this seat such a chance of being a race would gather that race anyway.
CONVINCED = 1 / 3


class Insight(Reading):
    """Weighs each choice by what was suspected at the time. In a crowd, that reads them worse."""

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.mirror = Mirror(mind)
        self._races: tuple[str, ...] = RACES

    def observe(self, event: Event) -> None:
        if type(event) is Changed and event.fact == "races":
            self._races = event.value
        super().observe(event)
        self.mirror.observe(event)

    def _weight(self, seat: int, race: str, sign: Sign) -> float:
        if seat == self._seat or sign in (Sign.SHED, Sign.HELD):
            return CANDID[sign]
        leaning = self.mirror.readings[seat].leanings[self._seat]
        suspicion = shares({each: math.exp(leaning[each]) for each in self._races})[race]
        return CANDID[sign] * max(0.0, 1 - suspicion / CONVINCED)


class Duelling(Bluffing):
    def _believed(self) -> Odds:
        """An insight has already allowed for the echo of a bluff."""
        return self._reading.odds(self.race, self.game.races)
