"""Hard's appraisal, which also prices what each card that it handles would tell its rivals."""

import math
from collections.abc import Sequence
from functools import cache

from game.bots.mind import Mind
from game.engine.events import Changed, Event
from game.rules.blender.appraisal import Appraisal
from game.rules.blender.pieces import RACES, Person
from game.rules.blender.reading import Reading, Sign, shares
from game.rules.blender.rules import Blender

# A rival who guesses wrong loses what they would have won, which comes to about this much.
SWING = 14.0
# How far a rival's log odds may be from their guess: at the end, and for each turn still to play.
HAZE, HAZE_A_TURN = 0.3, 0.3
# What gathering one's own race is bound to add to those odds in each turn.
DRIFT = 0.05
# What each sign says of a rival who has no suspicions to act on. Fitted by self-play.
CANDID = {Sign.TOOK: 0.85, Sign.PASSED_OVER: -0.15, Sign.SHED: -0.36, Sign.HELD: 0.12}
# A rival who gives this seat such a chance of being a race would gather that race anyway.
CONVINCED = 1 / 3


class Mirror:
    """How each rival reads the table, from those of this seat's events that they saw too."""

    def __init__(self, mind: Mind) -> None:
        rivals = (seat for seat in range(mind.setup.seats) if seat != mind.seat)
        self.readings = {n: Reading(Mind(mind.setup, n, mind.level, 0)) for n in rivals}

    def observe(self, event: Event) -> None:
        for rival, reading in self.readings.items():
            if seen := event.seen_by(rival):
                reading.observe(seen)


class Insight(Reading):
    """Rivals also gather the race that they suspect of this seat, so that choice says less."""

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.mirror, self._races = Mirror(mind), RACES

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


class Bluffing(Appraisal):
    def __init__(self, game: Blender, seat: int, reading: Insight) -> None:
        super().__init__(game, seat, reading)
        self._haze = math.sqrt(HAZE**2 + HAZE_A_TURN**2 * self._turns)
        self._suspected: dict[int, dict[str, float]] = {}
        for rival, theirs in reading.mirror.readings.items():
            leaning = theirs.leanings[seat].copy()
            leaning[self.race] += DRIFT * self._turns
            self._suspected[rival] = {r: math.exp(leaning[r] / self._haze) for r in game.races}
        self._found_out = cache(self._chance_of_being_guessed)

    def tell(self, sign: Sign, people: Sequence[Person], watchers: Sequence[int]) -> float:
        races = tuple(person.race for person in people)
        before = sum(self._found_out(rival, (), sign) for rival in watchers)
        after = sum(self._found_out(rival, races, sign) for rival in watchers)
        return SWING * self.spite * (before - after)

    def _chance_of_being_guessed(self, rival: int, races: Sequence[str], sign: Sign) -> float:
        """Once a rival has seen a sign of each of these races. Nobody guesses their own."""
        weights = self._suspected[rival].copy()
        for race in races:
            weights[race] *= math.exp(sign.value / self._haze)
        return sum(
            chance * weights[self.race] / sum(w for race, w in weights.items() if race != theirs)
            for theirs, chance in self.odds[rival].items()
            if chance
        )
