"""The table of A Little War, by mouse."""

import pygame
import pytest

from game.players import parse_seats
from game.rules.little_war.pieces import (
    DISCARDS,
    HAND,
    LEGEND,
    MAT,
    PILE,
    PLANS,
    ROW,
    SOCKETS,
    WEAPON,
    Weapon,
)
from scenes.assets import figure_of
from scenes.games.little_war.blueprints import assembled
from tests.game.rules.test_little_war import (
    CLOVER,
    COG,
    KETTLE,
    STEAL,
    WAR,
    deal,
    lay,
    war,
    with_hands_picked,
)


def sit(user, match):
    table = user.sit(WAR, match, parse_seats("human:2"), only_for=0)
    user.wait(1)
    return table


def gold_in(picture):
    return pygame.mask.from_threshold(picture, "#e2ba6b", (40, 40, 60)).count()


@pytest.mark.parametrize("weapon", Weapon.printed())
def test_each_part_turns_more_of_a_weapon_to_gold(app, weapon):
    drawing = figure_of(WAR.id, weapon)
    assert gold_in(assembled(drawing, 200, frozenset())) == 0
    assert all(gold_in(assembled(drawing, 200, frozenset({n}))) > 100 for n in range(4))


def test_a_weapon_is_chosen_by_dragging_it_to_the_workbench(user):
    match = with_hands_picked(deal())
    table = sit(user, match)
    assert table.board.spots[PLANS[1]].arrangement == "offstage"
    user.drag(user.grab(PLANS[0], "U-Boot"), user.place(WEAPON[0]))
    assert match.game.sealed[0][0].card == "U-Boot"


def test_a_part_dropped_on_the_blueprint_finds_its_socket_and_fills_in_the_drawing(user):
    match = war({HAND[0]: [KETTLE]})
    table = sit(user, match)
    bench = table.board.spots[WEAPON[0]].rect
    before = gold_in(table.still().subsurface(bench))
    user.drag(user.grab(HAND[0]), user.place(WEAPON[0]))
    user.wait(3)
    assert match.game.cards[SOCKETS[0][1]] == [KETTLE]
    assert gold_in(table.still().subsurface(bench)) > before + 1000


def test_a_steal_is_pointed_at_a_picture_of_the_part(user):
    match = war({HAND[0]: [STEAL], DISCARDS[1]: [CLOVER]})
    lay(match, STEAL)
    table = sit(user, match)
    user.pull(user.grab(MAT[0]), user.place(LEGEND[1][0]))
    assert table.grip.is_aiming
    user.up(user.place(LEGEND[1][0]))
    assert match.game.cards[SOCKETS[0][3]] == [CLOVER]


def test_a_card_that_a_spy_saw_lies_face_up_and_can_be_drawn(user):
    match = war({ROW[0][1]: [COG]}, shown=((ROW[0][1], (0,)),))
    match.game.done()
    match.game.ask(match.game.drawing, 0)
    sit(user, match)
    user.drag(user.grab(ROW[0][1], COG), user.place(HAND[0]))
    assert match.game.cards[HAND[0]] == [COG]


def test_each_deck_has_its_own_back(user):
    board = sit(user, deal(["Leprechauns", None])).board
    emblems = [board.lying[PILE[seat]][-1].art.emblem.stem for seat in (0, 1)]
    assert emblems == ["leprechauns", "gnomes"]
