"""The conformance suite at every seat count and option, and the driver in every manner."""

import math
from itertools import cycle, product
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
# A game with many tables plays fewer seeds at each, down to one.
MATCHES = 24


@pytest.mark.parametrize(("entry", "seats", "options"), list(conformance.every_table(GAMES + TINY)))
def test_conformance(entry, seats, options, database):
    tables = len(list(conformance.every_table([entry])))
    for seed in SEEDS[: math.ceil(MATCHES / tables)]:
        table = entry, seats, options, seed
        conformance.check_whole_match(*table)
        conformance.check_refusals(*table, count=6)
        conformance.check_resumes(*table, count=3, database=database)
        conformance.check_secrecy(*table, count=8)
        conformance.check_worlds(*table, count=4)


@pytest.mark.parametrize(
    ("entry", "seats"),
    [pytest.param(e, n, id=f"{e.id}-{n}") for e in GAMES for n in e.seat_counts],
)
def test_pixels(entry, seats, app):
    conformance.check_pixels(entry, seats, {}, SEEDS[0] + seats, count=2, app=app)


def drives():
    """Each of the four ways to play at each game's usual table, and in turn at the sampled ones."""
    ways = list(product((False, True), repeat=2))
    for entry in GAMES:
        tables = [(entry, entry.usual_seats, {})] * len(ways)
        tables += [table.values for table in conformance.sampled_tables([entry])]
        for n, (table, (by_keys, alone)) in enumerate(zip(tables, cycle(ways))):
            manner = "keyboard" if by_keys else "mouse", "solo" if alone else "all-human"
            name = "-".join([entry.id, str(table[1]), *manner, str(n)])
            yield pytest.param(*table, by_keys, alone, id=name)


@pytest.mark.parametrize(("entry", "seats", "options", "by_keys", "alone"), list(drives()))
def test_driver(user, entry, seats, options, by_keys, alone):
    players = parse_seats(f"human,normal:{seats - 1}" if alone else f"human:{seats}")
    chosen = {key: value for key, value in options.items() if key != "people"}
    deal_table(user.app, entry, players, chosen, seed=seats)
    driver = Driver(user, by_keys, seed=seats).finish()
    if alone:
        assert driver.curtains == 0
    elif entry.party:
        assert driver.curtains <= driver.private_runs
    elif options.get("hands") != "open":
        assert driver.curtains == driver.private_runs
    assert not driver.session.deciding


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.id)
@pytest.mark.parametrize("people", [1, 3])
def test_storm(user, entry, people):
    kinds = ["human"] * people + ["easy"] * entry.max_seats
    seats = ",".join(kinds[: min(max(3, entry.min_seats), entry.max_seats)])
    storm(user, entry, seats, seed=SEEDS[0], gestures=1500)


@pytest.mark.parametrize("seed", range(40))
def test_kill(home, seed):
    check_kill(home, Random(seed))
