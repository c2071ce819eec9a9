from itertools import combinations

import pygame
import pytest

from game.players import newcomer
from game.storage.settings import Settings
from scenes.bindings import Bindings
from scenes.menus.seat_keys import KeyTile, SeatKeysMenu
from scenes.routes import open_shelf

HANDS = "left", "right"


def open_keys(user, people, names=HANDS):
    app = user.app
    bindings = Bindings(app.settings, app.pads, names, people)
    open_shelf(app)
    app.scenes.push(
        SeatKeysMenu(app, bindings, [(n, newcomer(n, None)) for n in range(people)], names)
    )
    user.frame()
    return bindings


@pytest.mark.parametrize("names", [HANDS, ("buzzer",)])
def test_sixteen_people_fit_on_one_screen_and_share_no_key(user, names):
    open_keys(user, 16, names)
    tiles, widgets = user.widgets(KeyTile), user.widgets(object)
    assert len({tile.text.partition(": ")[2] for tile in tiles}) == 16 * len(names)
    assert all(user.app.frame.rect.contains(widget.rect) for widget in widgets)
    assert not any(a.rect.colliderect(b.rect) for a, b in combinations(widgets, 2))


def test_a_key_that_was_anothers_is_swapped_and_remembered_until_reset(user, database):
    bindings = open_keys(user, 2)
    user.press("Left: Q")
    user.key(pygame.K_p)
    assert user.scene.message == "That was Player 2’s right, so the two have been swapped."
    later = Bindings(Settings(database), user.app.pads, HANDS, 2)
    assert (later.key_name((0, "left")), later.key_name((1, "right"))) == ("P", "Q")
    user.press("Use the usual keys")
    assert bindings.key_name((0, "left")) == "Q"


def test_a_key_that_the_table_needs_is_refused_and_escape_only_stops_the_asking(user):
    bindings = open_keys(user, 1)
    user.press("Left: F")
    user.key(pygame.K_SPACE)
    assert "needs that key" in user.scene.message
    user.key(pygame.K_ESCAPE)
    user.key(pygame.K_x)
    assert isinstance(user.scene, SeatKeysMenu)
    assert bindings.key_name((0, "left")) == "F"


def test_two_people_can_share_a_gamepad_and_keep_their_keys(user):
    bindings = open_keys(user, 2)
    user.press("Left: O")
    user.send(pygame.JOYBUTTONDOWN, instance_id=3, button=2)
    slot = 1, "left"
    assert (bindings.button_name(slot), bindings.key_name(slot)) == ("Pad 1, button 3", "O")
    assert bindings.pressed(pygame.Event(pygame.JOYBUTTONDOWN, instance_id=3, button=2)) == slot
