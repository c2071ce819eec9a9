import pygame
import pytest

from game.players import parse_seats
from game.rules.alibi.pieces import HAND, STORY, Keyword
from scenes.games.alibi.art import figure_for
from scenes.table.curtain import Curtain
from scenes.table.dashboard import LOOK_FIRST
from scenes.table.picks import Pick
from sprites.figures import figure
from tests.game.rules.test_alibi import ALIBI, DORI, YOU, move, questioning, written
from tests.support.tables import dealt

ALONE = "normal,human,normal:3"


def pick(user, value=None, verb=None):
    picks = user.widgets(Pick)
    return next(p for p in picks if p.offer.value == value and verb in (None, p.offer.verb))


def tap(user, *values, verb=None):
    for value in values:
        user.click(pick(user, value, verb).rect.center)


def at_a_turn(user, match, seats):
    table = user.sit(ALIBI, match, parse_seats(seats))
    user.wait_until(lambda: table.flow.turn)
    user.frame()
    return table


def asked_where(user, seats):
    match = questioning()
    match.play(0, move((), "enquire", "where"))
    return match, at_a_turn(user, match, seats)


def test_every_word_has_a_figure(app):
    assert all(figure(figure_for(word), 8).get_bounding_rect() for word in Keyword.printed())


def test_a_story_is_dragged_away_and_leaves_nothing_on_screen(user):
    match = written(people=2)
    story = match.game.cards[STORY[YOU]][:]
    table = at_a_turn(user, match, ALONE)
    user.drag(user.grab(STORY[YOU], story[0]), user.place(HAND[DORI]))
    assert story[0] in match.game.cards[HAND[DORI]]
    user.wait(0.7)
    user.press("Pass them on")
    assert not {piece.card for row in table.board.lying.values() for piece in row} & {*story}
    assert all(piece.card for piece in table.board.lying[HAND[YOU]])


def test_a_word_is_tapped_in_and_out_and_a_witness_ends_the_answer(user):
    match, _ = asked_where(user, ALONE)
    tap(user, "Roof", "Spy", "Roof", "Sleeper Car", DORI)
    assert match.game.heard[:2] == ("Spy", "Sleeper Car")
    assert match.game.chips(YOU) == 0


def test_arrows_cross_the_words_and_reach_the_witnesses(user):
    _, table = asked_where(user, ALONE)
    user.key(pygame.K_TAB)
    start = table.keyboard.focus.offer.value
    for key in *[pygame.K_RIGHT] * 4, pygame.K_DOWN, pygame.K_RETURN:
        user.key(key)
    assert (start, table.flow.turn.draft[0].value) == ("Ballerina", "Corridor")
    for _ in range(5):
        user.key(pygame.K_LEFT)
    assert table.keyboard.focus.offer.verb == "cite"


def test_a_second_word_of_a_kind_replaces_the_first_on_the_pad(user):
    match = dealt(ALIBI, 5)
    seats = ["normal"] * 5
    seats[match.deciding[0]] = "human"
    at_a_turn(user, match, ",".join(seats))
    tap(user, "Spy", "Wine", "Chef", "Roof")
    tap(user, None, verb="write")
    assert match.game.crime_words() == ["Chef", "Wine", "Roof"]


@pytest.mark.parametrize("peeks", [False, True])
def test_a_room_answers_in_public_even_after_a_look_at_the_cards(user, peeks):
    match = questioning()
    table = at_a_turn(user, match, "human,normal:3,human")
    if peeks:
        user.press(LOOK_FIRST)
        assert isinstance(user.scene, Curtain)
        user.lift_curtain()
    assert table.board.view.seat == (0 if peeks else None)
    tap(user, "Paris", "where")
    user.wait_until(lambda: match.game.answered and table.flow.turn)
    assert (user.scene, table.flow.turn.seat, table.board.view.seat) == (table, 0, None)


def test_the_time_to_learn_does_not_run_behind_the_curtain(user):
    match = written(people=5)
    table = user.sit(ALIBI, match, parse_seats("human:5"))
    user.wait_until(lambda: user.scene is not table)
    user.wait(3)
    assert table.session.clock.now < 50


def test_drumming_on_space_to_skip_ahead_passes_no_card_unread(user):
    user.app.speed_name, match = "normal", written(people=2)
    user.sit(ALIBI, match, parse_seats(ALONE), from_the_deal=True)
    for _ in range(8):
        user.wait(0.2)
        user.key(pygame.K_SPACE)
    assert len(match.game.cards[STORY[YOU]]) == 4
    user.wait(0.7)
    user.key(pygame.K_SPACE)
    user.key(pygame.K_SPACE)
    assert len(match.game.cards[STORY[YOU]]) == 3
    user.wait(0.3)
    user.key(pygame.K_SPACE)
    assert len(match.game.cards[STORY[YOU]]) == 2
