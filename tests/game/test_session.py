import multiprocessing
import time
from contextlib import closing

import psutil
import pytest

from game.bots.levels import Level
from game.bots.worker import Worker
from game.catalogue import find
from game.clock import COUNTDOWN
from game.players import parse_seats
from game.session import Session
from game.storage.matches import resume
from tests.support.tables import act
from tests.tiny import RACE

BENCH = find("wichtelmaenner")


def run(session, moves=float("inf"), step=0.01):
    give_up = time.monotonic() + 60
    while session.bots_to_move and session.moves < moves:
        assert time.monotonic() < give_up
        session.update(step)
        time.sleep(0.0005)


@pytest.fixture
def watched():
    with closing(Session.deal(BENCH, parse_seats("hard@5,normal,easy"), {}, None, 1)) as session:
        yield session


def test_bots_think_in_another_process_which_ends_with_the_session(watched, caplog):
    run(watched)
    assert not watched.deciding
    assert not caplog.records
    assert watched._worker.process.is_alive()
    watched.close()
    assert not multiprocessing.active_children()


def test_the_worker_plays_as_a_bot_in_this_process_would():
    here, there = (Session.deal(BENCH, parse_seats("easy,normal:2"), {}, None, 1) for _ in "ab")
    for session in here, there:
        run(session)
        session.close()
    assert here.view(0).cards == there.view(0).cards


def test_if_the_worker_dies_the_match_goes_on_and_the_fault_is_logged(watched, caplog):
    run(watched, moves=3)
    watched._worker.process.kill()
    run(watched)
    assert not watched.deciding
    assert "The bot worker failed" in caplog.text


def test_if_the_worker_overruns_it_is_replaced_and_the_fault_is_logged(watched, caplog):
    run(watched, moves=3)
    stuck = watched._worker.process
    watched._worker._patience = 1.5
    psutil.Process(stuck.pid).suspend()
    run(watched)
    assert not watched.deciding
    assert not stuck.is_alive()
    assert "ran out of time" in caplog.text


def test_if_no_worker_can_start_the_match_still_ends(watched, monkeypatch):
    monkeypatch.setattr(Worker, "_start", lambda _: open("/no/such/program"))  # noqa: PTH123, SIM115
    run(watched)
    assert not watched.deciding


def test_a_seat_can_be_handed_to_a_bot_and_back(database):
    with closing(Session.deal(BENCH, parse_seats("human,normal:2"), {}, database, 1)) as session:
        run(session)
        assert session.deciding == (0,)
        session.hand_over(0, Level.EASY)
        run(session, moves=6)
        session.hand_over(0, None)
        run(session)
        assert (session.deciding, session.moves) == ((0,), 8)
    assert Session.resume(database, 1).humans == [0]


def racing(seats, database=None):
    session = Session.deal(RACE, parse_seats(seats), {}, database, 1)
    for seat in 0, 1:
        session.play(seat, (act("stake", value=1),))
    return session


def test_a_race_needs_no_worker_and_does_not_depend_on_the_frame_rate():
    results = []
    for step in 1 / 144, 1 / 30, 0.5:
        session = racing("normal,hard")
        run(session, step=step)
        assert session._worker.process is None
        results.append(session.events_for(None))
    assert results[0] == results[1] == results[2]
    assert session.view(None).outcome.winners == (1,)


def test_a_race_resumes_from_a_countdown(database):
    with closing(racing("human,hard", database)) as session:
        run(session, moves=3)
    resumed = Session(*resume(database, 1, lambda _: RACE))
    resumed.update(COUNTDOWN - 0.01)
    assert (resumed.moves, resumed._match.now) == (3, session._match.game.now)
    resumed.update(1)
    assert resumed.moves == 4
