"""Hard's appraisal, which also prices what each card that it handles would tell its rivals."""

import math
from collections.abc import Sequence
from functools import cache
from statistics import fmean

from game.bots.mind import Mind
from game.engine.events import Event
from game.rules.blender.appraisal import Appraisal
from game.rules.blender.pieces import Person
from game.rules.blender.reading import Odds, Reading, Sign, odds_from, shares
from game.rules.blender.rules import Blender

# A rival who guesses wrong loses what they would have won, which comes to about this much.
SWING = 14.0
# How far a rival's log odds may be from their guess: at the end, and for each turn still to play.
HAZE, HAZE_A_TURN = 0.3, 0.3
# What gathering one's own race is bound to add to those odds in each turn.
DRIFT = 0.05
# How much of a rival's liking for a race may be only the echo of a bluff.
ECHO = 0.8


class Mirror:
    """How each rival reads the table, from those of this seat's events that they saw too."""

    def __init__(self, mind: Mind) -> None:
        rivals = (seat for seat in range(mind.setup.seats) if seat != mind.seat)
        self.readings = {n: Reading(Mind(mind.setup, n, mind.level, 0)) for n in rivals}

    def observe(self, event: Event) -> None:
        for rival, reading in self.readings.items():
            if seen := event.seen_by(rival):
                reading.observe(seen)


class Bluffing(Appraisal):
    def __init__(self, game: Blender, seat: int, reading: Reading, mirror: Mirror) -> None:
        self._mirror = mirror
        super().__init__(game, seat, reading)
        self._haze = math.sqrt(HAZE**2 + HAZE_A_TURN**2 * self._turns)
        self._suspected: dict[int, dict[str, float]] = {}
        for rival, theirs in mirror.readings.items():
            leaning = theirs.leanings[seat].copy()
            leaning[self.race] += DRIFT * self._turns
            self._suspected[rival] = {r: math.exp(leaning[r] / self._haze) for r in game.races}
        self._found_out = cache(self._chance_of_being_guessed)

    def _believed(self) -> Odds:
        """Rivals also gather the race that they suspect of this seat. That says less of them."""
        leanings, races = {}, self.game.races
        for rival, theirs in self._mirror.readings.items():
            suspected = shares({r: math.exp(theirs.leanings[self.seat][r]) for r in races})
            leaning = self._reading.leanings[rival]
            usual = fmean(leaning[race] for race in races)
            leanings[rival] = {
                race: leaning[race] - ECHO * suspected[race] * max(0.0, leaning[race] - usual)
                for race in races
            }
        return odds_from(leanings, self.race, races)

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
