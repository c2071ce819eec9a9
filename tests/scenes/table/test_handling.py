import pygame
import pytest

from game.catalogue import find
from game.players import parse_seats
from game.rules.secret_garden.rules import GARDEN, GARDENER, HAND, PILE
from game.rules.wichtelmaenner import rules as bench
from scenes.routes import deal_table
from scenes.table.opened import Opened
from sprites.card_art import Face
from tests.support.storm import check_screen_agrees, storm
from tests.support.tables import arranged

GARDENING = find("secret_garden")
FULL = ["Lily 1", "Lily 2", "Rose 1", "Rose 2", "Tulip 1", "Tulip 2"]


def sit(user, asking="planting", hand=("Rose 3", "Violet 4")):
    cards = {HAND[0]: hand, GARDEN[0]: ["Rose 4", "Rose 4"], GARDEN[1]: FULL}
    match = arranged(GARDENING, 3, cards, PILE, asking=(asking, 0))
    table = user.sit(GARDENING, match, parse_seats("human,normal:2"))
    user.wait()
    return table


def sit_at_bench(user):
    deal_table(user.app, find("wichtelmaenner"), parse_seats("human,normal:2"), {}, seed=1)
    user.wait_until(lambda: user.table.flow.turn)
    user.wait()
    return user.table


def lying(table, zone):
    return [piece.card for piece in table.board.lying[zone]]


def test_what_can_move_is_marked_and_its_targets_light_up(user):
    table = sit(user)
    marked = {piece.zone for row in table.board.lying.values() for piece in row if piece.halo}
    assert marked == {HAND[0]}
    user.pull(user.grab(HAND[0], "Rose 3"), user.place(GARDEN[2]))
    assert (set(table.grip.targets), table.grip.aim) == ({GARDEN[0], GARDEN[2]}, GARDEN[2])


def test_a_refused_drop_glides_back_and_says_why(user):
    table = sit(user)
    user.app.speed_name = "normal"
    piece = user.piece(HAND[0], "Rose 3")
    user.drag(user.handle_of(piece), user.place(GARDEN[1]))
    assert table.flow.flourishes.refusal == "Hazel’s garden is full."
    assert piece.moving
    user.wait(1)
    assert (piece.pose, table.session.moves) == (piece.home, 0)


def test_click_a_piece_and_then_a_place(user):
    table = sit(user)
    user.click(user.grab(HAND[0], "Violet 4"))
    user.click(user.place(GARDEN[2]))
    assert lying(table, GARDEN[2]) == ["Violet 4"]


def test_a_double_click_acts_once(user):
    table = sit(user, "refilling", hand=["Rose 3"])
    user.click(user.grab(PILE), times=3)
    assert (table.session.moves, table.grip.lifted) == (1, None)
    user.click(user.button("Fill from the pile").rect.center, times=2)
    user.wait()
    assert (table.session.moves, table.session.deciding) == (4, (0,))
    assert user.button("End turn")


@pytest.mark.parametrize("ending", ["outside", "focus", "resize", "unseen release", "escape"])
def test_a_drag_ends_cleanly(user, ending):
    table, there = sit(user), user.place(GARDEN[2])
    user.pull(user.grab(HAND[0], "Rose 3"), there)
    if ending == "outside":
        user.move(there := (there[0], -5))
    elif ending == "focus":
        user.send(pygame.WINDOWFOCUSLOST)
    elif ending == "resize":
        user.app.window.size = 1100, 700
        user.frame()
    elif ending == "escape":
        user.key(pygame.K_ESCAPE)
    else:
        user.send(pygame.MOUSEMOTION, pos=there, rel=(0, 0), buttons=(0, 0, 0))
    user.up(there)
    user.wait()
    assert (table.session.moves, table.board.carried, table.grip.lifted) == (0, None, None)
    check_screen_agrees(table)


def test_undo_puts_a_claimed_set_back_and_unsays_it(user):
    table = sit(user)
    user.drag(user.grab(HAND[0], "Rose 3"), user.place(GARDEN[0]))
    user.wait()
    assert table.log.entries[-1].text == "Player 1 claimed the Rose set, worth 4."
    user.press("Undo")
    assert (lying(table, GARDEN[0]), table.log.entries) == (["Rose 4", "Rose 4"], [])
    assert not user.button("Undo").enabled
    check_screen_agrees(table)


def test_a_role_lies_face_down_until_it_is_pointed_at_or_held(user):
    sit(user)
    role = user.piece(GARDENER[0])
    assert not isinstance(role.art, Face)
    user.move(user.handle_of(role))
    assert isinstance(role.art, Face)
    user.move((5, 5))
    assert not isinstance(role.art, Face)
    user.send(pygame.KEYDOWN, key=pygame.K_r, mod=0)
    assert isinstance(role.art, Face)
    user.send(pygame.KEYUP, key=pygame.K_r, mod=0)
    assert not isinstance(role.art, Face)


def test_pointing_at_a_card_enlarges_it(user):
    table = sit(user)
    panel = user.app.screen.subsurface(table.board.spots["log"].rect)
    before = pygame.image.tobytes(panel, "RGB")
    user.move(user.grab(GARDEN[1], "Lily 2"))
    user.wait()
    assert pygame.image.tobytes(panel, "RGB") != before
    user.move((5, 5))
    assert pygame.image.tobytes(panel, "RGB") == before


def test_public_cards_can_be_spread_out_and_hidden_ones_cannot(user):
    table = sit(user)
    for zone in PILE, HAND[1], GARDENER[1]:
        user.click(user.grab(zone))
        assert user.scene is table
    user.click(user.grab(GARDEN[1]))
    assert isinstance(user.scene, Opened)
    assert user.scene.cards == FULL


def test_a_hand_can_be_sorted(user):
    table = sit(user, hand=["Violet 1", "Lily 4", "Rose 3"])
    assert lying(table, HAND[0]) == ["Lily 4", "Rose 3", "Violet 1"]
    user.press("Sort")
    assert lying(table, HAND[0]) == ["Violet 1", "Rose 3", "Lily 4"]


def test_a_draft_is_private_and_any_card_can_be_taken_back(user):
    table = sit_at_bench(user)
    user.wait_until(lambda: table.session.deciding == (0,))
    happened = table.session.happened
    for _ in range(3):
        user.drag(user.grab(bench.HAND[0]), user.place(bench.BENCH[0]))
    first, second, third = table.board.lying[bench.BENCH[0]]
    user.drag(user.handle_of(second), user.place(bench.HAND[0]))
    assert [action.card for action in table.flow.turn.draft] == [first.card, third.card]
    user.key(pygame.K_z)
    assert table.board.lying[bench.BENCH[0]] == [first]
    assert table.session.happened == happened


def test_a_click_skips_ahead(user):
    user.app.speed_name = "normal"
    deal_table(user.app, find("wichtelmaenner"), parse_seats("human,normal:4"), {}, seed=1)
    user.wait(0.3)
    assert not user.table.flow.turn
    user.click((5, 5))
    assert user.table.flow.turn


def test_with_no_sound_device_play_goes_on(user, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    table = sit(user)
    user.drag(user.grab(HAND[0], "Rose 3"), user.place(GARDEN[0]))
    assert (pygame.mixer.get_init(), table.session.moves) == (None, 1)


@pytest.mark.parametrize("game", ["secret_garden", "wichtelmaenner"])
@pytest.mark.parametrize("seats", ["human,easy:2", "human:2,easy"])
def test_a_storm_of_input_loses_and_duplicates_nothing(user, game, seats):
    storm(user, find(game), seats, seed=1, gestures=250)


def test_a_second_press_does_not_land_on_the_button_that_comes_next(user):
    table = sit(user, "refilling", hand=["Rose 3", "Rose 2", "Lily 3", "Lily 4"])
    for _ in range(2):
        user.key(pygame.K_e)
        user.wait(0.2)
    assert (table.session.moves, table.session.deciding) == (1, (0,))


def test_a_double_click_to_skip_does_not_press_the_button_that_appears(user):
    user.app.speed_name = "normal"
    deal_table(user.app, GARDENING, parse_seats("human,normal"), {}, seed=2)
    user.wait(0.4)
    user.click(user.place("actions"), times=2)
    assert user.button("End turn")
    assert user.table.session.moves == 0


def test_a_focus_that_came_to_rest_by_itself_leaves_the_log_in_view(user):
    table = sit(user, hand=["Violet 1", "Violet 2", "Lily 3"])
    for key in pygame.K_RIGHT, pygame.K_RETURN, pygame.K_RETURN:
        user.key(key)
    user.key(pygame.K_z)
    user.wait()
    assert table.keyboard.focus
    assert not table.grip.studying
    user.key(pygame.K_RIGHT)
    assert table.grip.studying
