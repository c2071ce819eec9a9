import subprocess
import sys

import pytest

from game.catalogue import GAMES
from tests.support import conformance
from tests.tiny import TINY

tables = pytest.mark.parametrize(
    ("entry", "seats", "options"), list(conformance.sampled_tables(GAMES + TINY))
)


@tables
def test_a_whole_match_keeps_the_promises(entry, seats, options):
    conformance.check_whole_match(entry, seats, options, seed=1)


@tables
def test_illegal_moves_change_nothing(entry, seats, options):
    conformance.check_refusals(entry, seats, options, seed=2, count=6)


@tables
def test_a_stored_match_resumes_identically(entry, seats, options, database):
    conformance.check_resumes(entry, seats, options, seed=3, count=3, database=database)


@tables
def test_secrets_stay_secret(entry, seats, options):
    conformance.check_secrecy(entry, seats, options, seed=4, count=8)


@tables
def test_imagined_worlds_are_possible(entry, seats, options):
    conformance.check_worlds(entry, seats, options, seed=5, count=4)


@pytest.mark.parametrize(("entry", "seats", "options"), list(conformance.sampled_tables(GAMES, 1)))
def test_secrets_leave_no_mark_on_screen(entry, seats, options, app):
    conformance.check_pixels(entry, seats, options, seed=6, count=2, app=app)


def test_matches_do_not_depend_on_the_hash_seed(monkeypatch):
    script = """
from random import Random
from game.bots.bench import Bench
from game.bots.judgement import judgement_of
from game.bots.levels import Level
from game.catalogue import GAMES
from tests.support.tables import dealt, play_at_random
from tests.tiny import TINY
for entry in GAMES + TINY:
    judgement_of(entry).rollouts = 6
    match = dealt(entry, entry.max_seats, seed=9)
    bench = Bench(entry, match)
    while match.deciding and match.moves < 40:
        bench.play([*Level] * 8, [None] * 30)
    print(play_at_random(match, Random(9)).events)
"""
    told = []
    for hash_seed in "1", "2":
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        told.append(subprocess.check_output([sys.executable, "-X", "utf8", "-c", script]))
    assert told[0] == told[1]
    assert told[0].count(b"Ended") == len(GAMES + TINY)
