from collections import Counter

import pygame
import pytest

from game.rules.frontline.board import DECK, HAND
from scenes.menus.builder.parts import Pick, Row
from scenes.menus.notice import Notice
from scenes.routes import open_shelf
from sprites.widgets import Stepper, TextField


@pytest.fixture
def builder(user):
    open_shelf(user.app)
    user.open_game("Frontline")
    user.press("Build a deck")
    return user.scene


def shown(user):
    return [pick.text for pick in user.widgets(Pick)]


def search(user, words):
    user.click(user.widgets(TextField)[0].rect.center)
    user.type(words)


def test_search_looks_at_names_and_text_and_filters_narrow_it(user, builder):
    search(user, "KNIFE")
    assert shown(user) == ["Cake Knife"]
    for _ in "KNIFE":
        user.key(pygame.K_BACKSPACE)
    user.type("draw card")
    drawing = builder.found
    assert "Lucky Dip" in drawing
    user.click(user.widgets(Stepper)[0].rect.center)
    assert set() < set(builder.found) < set(drawing)
    assert len({card.kind for card in builder.found}) == 1


def test_cards_go_in_and_out_within_the_limit(user, builder):
    card = shown(user)[0]
    user.click(user.widgets(Pick)[0].rect.center, times=4)
    assert builder.draft.cards == {card: 3}
    assert builder.message == f"The deck already has as many of {card} as it may."
    user.click(user.widgets(Row)[0].rect.center)
    user.send(pygame.MOUSEBUTTONDOWN, pos=user.widgets(Pick)[0].rect.center, button=3)
    assert builder.draft.cards == {card: 1}
    assert builder.draft.faults == ["A deck needs 40 cards, and this one has 1."]


def test_a_deck_can_be_built_by_keys_alone(user, builder):
    while not isinstance(builder.controls.focus, Pick):
        user.key(pygame.K_TAB)
    for key in (
        pygame.K_RETURN,
        pygame.K_RETURN,
        pygame.K_PAGEDOWN,
        pygame.K_RETURN,
        pygame.K_DELETE,
    ):
        user.key(key)
    assert list(builder.draft.cards.values()) == [2]


def test_the_deck_that_was_built_is_saved_and_dealt(user, builder):
    user.press("Auto-fill")
    user.click(user.widgets(TextField)[1].rect.center)
    for letter in "Buns":
        user.type(letter)
    user.key(pygame.K_ESCAPE)
    open_shelf(user.app)
    user.open_game("Frontline")
    assert user.scene.players[0].deck == "Buns"
    user.press("Play")
    cards = user.table.session._match.game.cards
    assert Counter(cards[DECK[0]] + cards[HAND[0]]) == builder.draft.cards


def test_changing_a_ready_made_deck_changes_a_copy(user, builder):
    user.click(user.widgets(Stepper)[-1].rect.center)
    title, before = builder.draft.title, builder.draft.cards.copy()
    user.click(user.widgets(Row)[0].rect.center)
    assert (builder.draft.title, builder.draft.cards.total()) == (f"My {title}", 39)
    assert builder.draft.box.decks()[title] == before


def test_copy_and_paste_make_a_twin_and_a_bad_paste_changes_nothing(user, builder):
    user.press("Auto-fill")
    deck = builder.draft.cards.copy()
    user.press("Copy")
    user.send(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL)
    assert (builder.draft.title, builder.draft.cards) == ("Pasted deck", deck)
    pygame.scrap.put_text("3 Cake Nife")
    user.press("Paste")
    assert isinstance(user.scene, Notice)
    assert user.scene.message == "Line 1: there is no “Cake Nife”; did you mean “Cake Knife”?"
    assert builder.draft.cards == deck


def test_deleting_asks_first(user, builder):
    user.press("Auto-fill")
    for answer, kept in ("Cancel", True), ("Delete", False):
        user.press("Delete")
        user.press(answer)
        assert ("My deck" in builder.draft.box.decks()) == kept


def test_a_change_that_cannot_be_saved_is_refused_in_words(user, builder, database):
    database.read(lambda db: db.execute("PRAGMA query_only = ON"))
    user.press("Auto-fill")
    assert builder.message.startswith("The deck could not be saved")
    assert not builder.draft.cards
