"""Fixed seeds, so these give the same result on any machine."""

import pytest

from game.bots.levels import Level
from game.catalogue import GAMES
from game.workshop.playtest import Entrant, Playtest

DECISIONS = 10_000


def seats_for(entry):
    return min(max(3, entry.min_seats), entry.max_seats)


def win_share(entry, first, rest):
    """Over about the same number of decisions, so that a short game gets a larger sample."""
    test = Playtest(entry, [Entrant(first), *[Entrant(rest)] * (seats_for(entry) - 1)], {}, seed=1)
    games = DECISIONS // next(test.run(1)).decisions
    return test.summarise(test.run(games))["entrants"][0]["win_share"]


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.id)
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_each_level_beats_the_one_below(entry, better, worse):
    assert win_share(entry, Level(better), Level(worse)) > 1.3 / seats_for(entry)
