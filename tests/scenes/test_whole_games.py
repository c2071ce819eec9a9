import pytest

from game.catalogue import GAMES, find
from game.engine.actions import Verb
from game.players import parse_seats
from scenes.routes import deal_table
from tests.support.driver import Driver

each_game = pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.id)


def drive(user, entry, seats, by_keys=False, **options):
    deal_table(user.app, entry, parse_seats(seats), options, seed=7)
    return Driver(user, by_keys).finish()


@each_game
def test_one_human_finishes_among_bots_by_mouse_with_no_curtain(user, entry):
    driver = drive(user, entry, ",".join(["normal", "human", *["easy"] * (entry.min_seats - 2)]))
    assert driver.table.board.view == driver.session.view(1)
    # A guest who only ever talks has no piece to move.
    assert driver.carried > 0 or (entry.id == "duke" and driver.picked > 0)
    assert driver.curtains == 0


@pytest.mark.parametrize("entry", GAMES[:2], ids=lambda entry: entry.id)
def test_all_humans_finish_by_keyboard_with_one_curtain_for_each_run(user, entry):
    driver = drive(user, entry, f"human:{entry.usual_seats}", by_keys=True)
    assert driver.table.board.view == driver.session.view(None)
    assert driver.curtains == driver.private_runs


def test_open_hands_need_no_curtain_unless_a_choice_is_sealed(user):
    assert drive(user, find("secret_garden"), "human:6", hands="open").curtains == 0
    # Each of five nights has three passes and three shoes, and whoever passes last builds first.
    assert drive(user, find("wichtelmaenner"), "human:3", hands="open").curtains == 5 * 5


def test_the_driver_objects_to_a_piece_that_only_a_button_moves(user, monkeypatch):
    monkeypatch.setattr(Verb, "top", lambda verb, source, target: verb.alone)
    with pytest.raises(AssertionError, match="only a button can draw"):
        drive(user, find("secret_garden"), "human:2")
