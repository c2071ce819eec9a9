"""The conformance suite and the driver, at every seat count and with every option."""

from random import Random

import pytest

from game.catalogue import GAMES
from game.players import parse_seats
from scenes.routes import deal_table
from tests.support import conformance
from tests.support.crashes import check_kill
from tests.support.driver import Driver
from tests.support.storm import storm
from tests.tiny import TINY

SEEDS = range(100, 104)
every_game = pytest.mark.parametrize(
    ("entry", "seats", "options"), list(conformance.every_table(GAMES))
)


@pytest.mark.parametrize(("entry", "seats", "options"), list(conformance.every_table(GAMES + TINY)))
def test_conformance(entry, seats, options, database):
    for seed in SEEDS:
        table = entry, seats, options, seed
        conformance.check_whole_match(*table)
        conformance.check_refusals(*table, count=6)
        conformance.check_resumes(*table, count=3, database=database)
        conformance.check_secrecy(*table, count=8)
        conformance.check_worlds(*table, count=4)


@every_game
def test_pixels(entry, seats, options, app):
    conformance.check_pixels(entry, seats, options, SEEDS[0], count=4, app=app)


@every_game
@pytest.mark.parametrize("by_keys", [False, True], ids=["mouse", "keyboard"])
@pytest.mark.parametrize("alone", [True, False], ids=["solo", "all-human"])
def test_driver(user, entry, seats, options, by_keys, alone):
    players = parse_seats(f"human,normal:{seats - 1}" if alone else f"human:{seats}")
    deal_table(user.app, entry, players, options, seed=seats)
    driver = Driver(user, by_keys, seed=seats).finish()
    if alone:
        assert driver.curtains == 0
    elif options.get("hands") != "open":
        assert driver.curtains == driver.private_runs
    assert not driver.session.deciding


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.id)
@pytest.mark.parametrize("people", [1, 2, 3])
def test_storm(user, entry, people):
    kinds = ["human"] * people + ["easy"] * entry.max_seats
    seats = ",".join(kinds[: min(max(3, entry.min_seats), entry.max_seats)])
    storm(user, entry, seats, seed=SEEDS[0], gestures=3000)


@pytest.mark.parametrize("seed", range(40))
def test_kill(home, seed):
    check_kill(home, Random(seed))
