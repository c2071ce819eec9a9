import pygame
import pytest

from game.bots.levels import Level
from game.catalogue import GAMES
from game.players import parse_seats
from game.storage.listing import summaries
from game.storage.settings import Settings
from scenes.menus.reader import Reader
from scenes.menus.results import Results
from scenes.menus.shelf import Shelf, Tile
from scenes.routes import deal_table, open_shelf
from sprites.widgets import Stepper, TextField


@pytest.fixture(autouse=True)
def _at_the_shelf(app):
    open_shelf(app)


def leave(user):
    user.key(pygame.K_ESCAPE)
    user.press("Leave the table")


def test_a_first_game_is_two_clicks_from_launch(user):
    user.press("Secret Garden")
    user.press("Play")
    assert [player.level for player in user.table.session.players] == [None, *[Level.NORMAL] * 2]


def test_a_first_game_can_be_reached_by_keys_alone(user):
    for key in pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_RETURN:
        user.key(key)
    assert user.table.session.entry.id == "wichtelmaenner"


def test_the_filter_keeps_the_games_for_that_many_and_sets_the_lobby(user):
    user.click(user.widgets(Stepper)[0].rect.center)
    titles = [entry.title for entry in user.scene.games]
    assert titles == [entry.title for entry in GAMES if entry.min_seats == 2]
    assert "Die Wichtelmänner" not in titles
    user.press("Secret Garden")
    assert len(user.scene.players) == 2


def test_every_game_is_on_some_shelf(user):
    for entry in GAMES:
        user.open_game(entry.title)
        assert user.scene.entry == entry
        user.press("Back")
        assert len(user.widgets(Tile)) > 1


def test_the_lobby_is_remembered(user, database):
    user.press("Secret Garden")
    user.click(user.widgets(TextField)[0].rect.center)
    user.type("Міла {0}")
    user.press("Add a player")
    user.press("🦉")
    *_, fourth, length, _ = user.widgets(Stepper)
    user.click(fourth.rect.center)
    user.click(length.rect.center)
    user.press("Play")
    played = user.table.session
    assert played.names == ["Міла {0}", "Bramble", "Moss", "Clover"]
    assert (played.players[3].level, played.setup.options["deals"]) == (Level.HARD, 3)
    user.app.settings = Settings(database)
    open_shelf(user.app)
    user.press("Secret Garden")
    assert (user.scene.players, user.scene.options) == (played.players, {"deals": 3})


def test_the_draft_follows_the_number_of_people_until_it_is_chosen(user):
    def draft():
        return user.widgets(Stepper)[-2]

    user.press("Midsummer Night’s Dream")
    assert draft().value == "long"
    for seat in 2, 3:
        while (kind := user.widgets(Stepper)[seat]).value is not None:
            user.click(kind.rect.center)
    assert draft().value == "short"
    user.click(draft().rect.center)
    user.press("Play")
    assert user.table.session.setup.options["draft"] == "long"


def test_blank_and_repeated_names_are_told_apart(user):
    user.press("Secret Garden")
    for field, name in zip(user.widgets(TextField), ["moss", "  ", "Moss"], strict=True):
        user.click(field.rect.center)
        user.type(name)
    assert [player.name for player in user.scene.players] == ["moss", "Hazel", "Moss 2"]


def test_continue_takes_up_the_latest_match_and_the_list_reaches_the_rest(user, database):
    games = GAMES[:3]
    for entry in games:
        deal_table(user.app, entry, parse_seats("human:3"), {"hands": "open"})
        leave(user)
    user.press("Continue")
    assert user.table.session.entry == games[-1]
    open_shelf(user.app)
    user.press(f"All {len(games)} in play")
    user.press("Delete")
    user.press("Cancel")
    assert len(summaries(database)) == len(games)
    user.press("Delete")
    user.press("Delete")
    user.press("Continue")
    assert user.table.session.entry == games[-2]


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.id)
def test_a_rulebook_opens_scrolls_and_credits_its_designer(user, entry):
    deal_table(user.app, entry, parse_seats(f"human,easy:{entry.min_seats - 1}"), {})
    user.key(pygame.K_F1)
    assert isinstance(user.scene, Reader)
    top = pygame.image.tobytes(user.app.screen, "RGB")
    user.key(pygame.K_END)
    assert pygame.image.tobytes(user.app.screen, "RGB") != top
    assert entry.designer in entry.rulebook()
    assert "## House rules" in entry.rulebook()


def test_settings_take_effect_and_last(user, database):
    user.press("Settings")
    speed, sound, _ = user.widgets(Stepper)
    user.click(speed.rect.center)
    user.click(sound.rect.center)
    user.press("Done")
    assert (user.app.speed_name, user.app.sounds.volume) == ("relaxed", 0.8)
    assert Settings(database).get("volume") == 80


def test_credits_open_and_close(user):
    user.press("Credits")
    assert user.scene.title == "Credits"
    user.key(pygame.K_ESCAPE)
    assert isinstance(user.scene, Shelf)


def test_results_build_up_and_a_rematch_is_one_click(user):
    deal_table(user.app, GAMES[1], parse_seats("normal:3"), {"hands": "open"}, seed=1)
    first = user.table.session
    user.wait_until(lambda: isinstance(user.scene, Results))
    user.app.speed_name = "normal"
    user.wait(1.9)
    assert (user.scene.beats, user.scene.counted) == (2, False)
    user.wait(4)
    assert user.scene.title.endswith(("wins!", "share the win!"))
    user.press("Rematch")
    again = user.table.session
    assert again is not first
    assert (again.players, again.setup.options) == (first.players, first.setup.options)


def test_a_name_that_could_not_be_shown_is_refused_and_the_old_one_kept(user):
    user.press("Secret Garden")
    field = user.widgets(TextField)[0]
    user.click(field.rect.center)
    user.type("李")
    assert (field.refused, user.scene.players[0].name) == (True, "Player 1")
    user.type("Zoe\u0308")
    assert (field.refused, user.scene.players[0].name) == (False, "Zoë")
