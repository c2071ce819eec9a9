"""What party games share: people's own keys, picks, dialogue, countdowns and the clock."""

import pygame
import pytest

from game.engine.words import reading_time
from game.players import parse_seats
from scenes.menus.pause import Pause
from scenes.menus.results import Results
from scenes.table.curtain import Curtain
from scenes.table.picks import Pick
from tests.support.tables import dealt, log_of, play
from tests.tiny import RACE
from tests.tiny.race.look import Track
from tests.tiny.race.rules import GO_AFTER


@pytest.fixture(autouse=True)
def track(monkeypatch):
    monkeypatch.setattr("scenes.table.scene.look_of", lambda entry, setup, _: Track(entry, setup))


def at_the_start(user, seats):
    """A table at which the bets are in, and the countdown has just begun."""
    match = dealt(RACE, 2)
    for seat in 0, 1:
        play(match, seat, "stake", value=1)
    user.sit(RACE, match, parse_seats(seats))
    user.frame(0)
    return match


def test_a_pick_makes_the_move_and_gets_no_button(user):
    match = dealt(RACE, 2)
    user.sit(RACE, match, parse_seats("human,easy"))
    user.wait_until(lambda: user.widgets(Pick))
    assert not any(getattr(each, "text", "").startswith("Stake") for each in user.widgets(object))
    user.click(user.widgets(Pick)[1].rect.center)
    user.wait_until(lambda: match.game.heats)
    assert match.game.bet[0] == 2


def test_keys_are_dead_until_the_countdown_is_over(user):
    match = at_the_start(user, "human:2")
    assert user.table.flow.countdown == 3
    user.wait(2.5)
    user.key(pygame.K_q)
    assert (user.table.flow.countdown, match.game.scores) == (1, [0, 0])
    user.wait(0.6 + GO_AFTER / 100)
    user.key(pygame.K_q)
    assert match.game.scores == [1, 0]


def test_each_person_has_a_key_and_a_pad_of_their_own_and_meets_no_curtain(user):
    match = at_the_start(user, "human:2")
    user.wait(3.1)
    user.key(pygame.K_o)
    assert match.game.scores == [0, -1]
    user.wait_until(lambda: user.table.flow.keys_are_live)
    user.send(pygame.JOYBUTTONDOWN, instance_id=7, button=0)
    assert match.game.scores == [-1, -1]
    user.wait_until(lambda: user.scene is not user.table)
    assert isinstance(user.scene, Results)


def test_a_sealed_bet_still_takes_a_curtain(user):
    user.sit(RACE, dealt(RACE, 2), parse_seats("human:2"))
    user.wait_until(lambda: user.scene is not user.table)
    assert isinstance(user.scene, Curtain)


def test_losing_the_focus_pauses_a_race_which_goes_on_from_a_countdown(user):
    at_the_start(user, "human:2")
    user.wait(3.3)
    clock = user.table.session.clock
    user.send(pygame.WINDOWFOCUSLOST)
    stopped_at = clock.now
    user.wait(5)
    assert isinstance(user.scene, Pause)
    user.key(pygame.K_ESCAPE)
    user.wait(2)
    assert (user.scene, clock.now, user.table.flow.countdown) == (user.table, stopped_at, 1)


def test_a_key_can_be_changed_from_the_pause_menu(user):
    match = at_the_start(user, "human:2")
    user.key(pygame.K_ESCAPE)
    user.press("Everyone’s keys")
    user.press("Buzzer: Q")
    user.key(pygame.K_x)
    user.press("Done")
    user.key(pygame.K_ESCAPE)
    user.wait(3.1)
    user.key(pygame.K_q)
    assert match.game.scores == [0, 0]
    user.key(pygame.K_x)
    assert match.game.scores == [-1, 0]


def test_a_line_of_dialogue_is_up_for_as_long_as_it_takes_to_read(user, monkeypatch):
    monkeypatch.setattr(type(user.app), "speed", 1)
    match = at_the_start(user, "human:2")
    user.wait(3.1)
    user.key(pygame.K_q)
    (speech,) = user.table.log.speeches
    assert speech.text in log_of(match, None)[-1]
    user.wait(reading_time(speech.text) - 0.2)
    assert not user.table.flow.countdown
    user.wait(1)
    assert user.table.flow.countdown == 3
