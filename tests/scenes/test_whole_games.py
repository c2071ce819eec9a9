from itertools import pairwise

import pytest

from game.catalogue import GAMES, find
from game.engine.actions import Verb
from game.players import parse_seats
from scenes.routes import deal_table
from tests.support.driver import Driver

each_game = pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.id)
each_hand = pytest.mark.parametrize("by_keys", [False, True], ids=["mouse", "keyboard"])


def drive(user, entry, seats, by_keys=False, **options):
    deal_table(user.app, entry, parse_seats(seats), options, seed=7)
    return Driver(user, by_keys).finish()


def runs_of_decisions(session):
    """A run ends when another seat moves, or when everyone is called back to the screen."""
    return sum(
        record.seat != last.seat or any(getattr(event, "aloud", False) for event in last.events)
        for last, record in pairwise(session._match.records)
    )


@each_game
@each_hand
def test_one_human_finishes_among_bots_with_no_curtain(user, entry, by_keys):
    driver = drive(user, entry, f"normal,human,easy:{entry.max_seats - 2}", by_keys)
    assert driver.table.board.view == driver.session.view(1)
    assert driver.carried > 0
    assert driver.curtains == 0


@each_game
@each_hand
def test_all_humans_finish_with_one_curtain_for_each_run(user, entry, by_keys):
    driver = drive(user, entry, f"human:{entry.usual_seats}", by_keys)
    assert driver.table.board.view == driver.session.view(None)
    assert driver.curtains == runs_of_decisions(driver.session)


def test_open_hands_need_no_curtain_unless_a_choice_is_sealed(user):
    assert drive(user, find("secret_garden"), "human:6", hands="open").curtains == 0
    # Each of five nights has three passes and three shoes, and whoever passes last builds first.
    assert drive(user, find("wichtelmaenner"), "human:3", hands="open").curtains == 5 * 5


def test_the_driver_objects_to_a_piece_that_only_a_button_moves(user, monkeypatch):
    monkeypatch.setattr(Verb, "top", lambda verb, source, target: verb.alone)
    with pytest.raises(AssertionError, match="only a button can draw"):
        drive(user, find("secret_garden"), "human:2")
