"""Test-only games, each as small as can prove one hard case of the engine."""

from game.bots.judgement import Judgement
from game.catalogue import Entry


def _entry(name, fewest, most, party=False):
    return Entry(name, name.title(), "Nobody", fewest, most, fewest, 1, "", party, "tests.tiny")


HEIST = _entry("heist", 2, 4)
BREW = _entry("brew", 2, 2)
RACE = _entry("race", 2, 2, party=True)
TOURNEY = _entry("tourney", 8, 30)
SKIRMISH = _entry("skirmish", 2, 3)
TINY = (HEIST, BREW, RACE, TOURNEY, SKIRMISH)


class Indifferent(Judgement):
    rollouts = 12

    def rate(self, game, seat, draft, choices):
        return [0.0] * len(choices)
