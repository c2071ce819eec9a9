"""Frontline by mouse."""

from game.players import parse_seats
from game.rules.frontline.board import BACK, FIELD_OF, HAND, STAGE, YOU
from tests.game.rules.test_frontline import (
    CHAIR,
    FRONTLINE,
    GOOSE,
    MINE,
    PUFFER,
    THEIRS,
    VICAR,
    green,
    health,
    order,
)


def sit(user, match, seats="human,normal"):
    table = user.sit(FRONTLINE, match, parse_seats(seats))
    user.wait(1)
    return table


def test_one_arrow_both_attacks_and_moves(user):
    match = green({MINE[0]: VICAR})
    table = sit(user, match)
    user.pull(user.grab(MINE[0]), user.place(YOU[1]))
    assert table.grip.is_aiming
    user.up(user.place(YOU[1]))
    user.wait()
    user.drag(user.grab(MINE[0]), user.place(BACK[0][1]))
    assert (match.game.life[1], match.game.cards[BACK[0][1]]) == (17, [VICAR])


def test_a_field_dropped_on_a_character_lands_beside_it(user):
    match = green({HAND[0]: "Summer Cold", THEIRS[1]: GOOSE})
    sit(user, match)
    user.drag(user.grab(HAND[0]), user.place(THEIRS[1]))
    assert match.game.cards[FIELD_OF[THEIRS[1]]] == ["Summer Cold"]


def test_an_effect_is_played_on_the_green_and_then_pointed(user):
    match = green({HAND[0]: "Coconut Shy", THEIRS[0]: GOOSE, THEIRS[1]: VICAR})
    sit(user, match)
    user.drag(user.grab(HAND[0]), user.place(STAGE))
    user.wait()
    user.drag(user.grab(STAGE), user.place(THEIRS[1]))
    assert (health(match, THEIRS[0]), health(match, THEIRS[1])) == (8, 4)


def test_the_defender_slides_aside_with_no_curtain(user):
    match = green({MINE[0]: PUFFER, THEIRS[0]: VICAR, BACK[1][0]: CHAIR})
    order(match, "attack", MINE[0], THEIRS[0])
    table = sit(user, match, "human,human")
    assert user.scene is table
    user.drag(user.grab(THEIRS[0]), user.place(THEIRS[2]))
    assert match.game.cards[THEIRS[2]] == [VICAR]
