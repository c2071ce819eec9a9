"""Handling the pile, its plans and the lawn that it turns on."""

from itertools import pairwise

import pygame
import pytest

from game.players import parse_seats
from game.rules.hill.contest import COLUMN, HEAP, SUPPLY, TRAYS, Cube
from scenes.games.hill import art
from scenes.games.hill.camera import ASKEW
from sprites.poses import CAN_MOVE
from tests.support.hills import HILL, WHOLE, hill_of


def sit(user, match, entry=HILL, seats="human:2"):
    table = user.sit(entry, match, parse_seats(seats))
    user.wait(1)
    table.refusals = []
    table.grip._refuse = lambda reason, _: table.refusals.append(reason)
    return table


def in_plan(table, square, level):
    return table.board.model.plans[level].rect_of(square).center


def bare_grass(table):
    return table.board.spots["hill"].rect.move(12, 0).midleft


def test_the_first_cube_goes_anywhere_and_the_hill_keeps_to_the_middle(user):
    table = sit(user, hill_of(""))
    middle = table.board.spots["hill"].rect.centerx
    user.drag(user.grab(SUPPLY["Red"]), bare_grass(table))
    user.wait()
    assert user.piece(COLUMN[0, 0]).pose.x == middle
    user.drag(user.grab(SUPPLY["Black"]), user.place(COLUMN[1, 0]))
    user.wait()
    west, east = (user.piece(COLUMN[x, 0]).pose.x for x in (0, 1))
    assert middle - west == pytest.approx(east - middle)
    assert west < east


def test_a_cube_can_be_stacked_on_the_pile_or_on_a_plan(user):
    table = sit(user, hill_of("b b"))
    user.drag(user.grab(SUPPLY["Red"]), user.place(COLUMN[0, 0]))
    user.wait()
    user.click(user.grab(SUPPLY["Yellow"]))
    user.click(in_plan(table, (0, 0), 2))
    assert table.board.view.cards[COLUMN[0, 0]] == ["Black", "Red", "Yellow"]
    user.drag(user.grab(SUPPLY["Red"]), in_plan(table, (2, 1), 0))
    assert table.refusals == ["A cube must touch another, face to face."]


def test_every_ghost_can_be_reached_from_every_side(user):
    table = sit(user, hill_of("bbb bb b \n bb bb b \n b b"))
    user.click(user.grab(SUPPLY["Red"]))
    for _ in range(4):
        user.key(pygame.K_d)
        targets = table.grip.targets
        assert len(targets) > 10
        assert [table.board.model.zone_at(user.place(zone), targets) for zone in targets] == targets


@pytest.mark.parametrize("turns", [0, 3])
def test_the_pointer_finds_the_cube_that_is_drawn_there(user, turns):
    table = sit(user, hill_of(WHOLE, "keeping"))
    for _ in range(turns):
        user.key(pygame.K_a)
    user.wait()
    stage, agreed = table.board.spots["hill"].rect, []
    for x in range(stage.left, stage.right, 23):
        for y in range(stage.top, stage.bottom, 23):
            hue, vividness, brightness, _ = user.app.screen.get_at((x, y)).hsva
            if (piece := table.board.piece_at((x, y))) and vividness > 60 and brightness > 40:
                agreed.append(piece.card == ("Yellow" if 30 < hue < 70 else "Red"))
    assert len(agreed) > 15
    assert sum(agreed) > 0.95 * len(agreed)  # Not all, since edges are blended.


def test_loose_cubes_are_marked_and_the_rest_say_why_they_are_stuck(user):
    table = sit(user, hill_of(". b . \n b y b \n . rb .", "keeping"))
    lying = table.board.lying
    assert sum(piece.halo is CAN_MOVE for row in lying.values() for piece in row) == 4
    user.drag(in_plan(table, (1, 1), 0), user.place(TRAYS[0]))
    user.drag(in_plan(table, (1, 2), 0), user.place(TRAYS[0]))
    assert table.refusals == [
        "That cube is surrounded on all four sides.",
        "That cube has another on top of it.",
    ]
    assert table.session.moves == 0


def test_a_hidden_cube_is_taken_from_its_plan_and_can_be_put_back(user):
    table = sit(user, hill_of("r bb \n bb bbb \n y", "keeping"))
    hidden = user.piece(COLUMN[0, 0])
    home = hidden.pose
    user.drag(in_plan(table, (0, 0), 0), user.place(TRAYS[0]))
    user.wait()
    assert table.board.lying[TRAYS[0]] == [hidden]
    user.key(pygame.K_z)
    user.wait()
    assert user.piece(COLUMN[0, 0]).pose == home
    user.click(user.grab(COLUMN[0, 2]), times=2)
    user.click(user.grab(COLUMN[1, 1]), times=2)
    assert (user.piece(TRAYS[0]).card, table.board.view.cards[HEAP][-1]) == ("Yellow", "Black")


def test_the_hill_turns_by_key_by_button_and_by_dragging_the_grass(user):
    table = sit(user, hill_of(WHOLE, "keeping"))
    pile, (x, y) = table.board.model, bare_grass(table)
    user.key(pygame.K_a)
    assert pile.camera.yaw == ASKEW + 90
    user.click(pile.buttons[1].center)
    assert pile.camera.yaw == ASKEW
    front = user.piece(COLUMN[0, 3])
    was = front.pose.x
    user.pull((x, y), (x + 200, y))
    assert ASKEW - 90 < pile.camera.yaw < ASKEW - 45
    assert front.pose.x > was
    user.up((x + 200, y))
    assert (pile.camera.yaw, table.session.moves) == (ASKEW - 90, 0)


def test_a_turn_is_smooth(user):
    pile, yaws = sit(user, hill_of(WHOLE, "keeping")).board.model, []
    pile.key(pygame.K_a)
    while pile.update(1 / 60):
        yaws.append(pile.camera.yaw)
    assert all(0 < after - before < 9 for before, after in pairwise([ASKEW, *yaws]))
    assert yaws[-1] == ASKEW + 90


def test_the_keys_offer_one_cube_of_each_colour(user):
    table, seen = sit(user, hill_of("b")), []
    for _ in range(4):
        user.key(pygame.K_RIGHT)
        seen.append(table.keyboard.focus.card)
    assert seen == ["Yellow", "Red", "Black", "Yellow"]


def test_the_colours_differ_in_greyscale(app):
    greys = [pygame.transform.average_color(art.tile(cube, 40)) for cube in Cube.printed()]
    yellow, red, black = (pygame.Color(grey).grayscale().r for grey in greys)
    assert yellow - red > 40
    assert red - black > 40
