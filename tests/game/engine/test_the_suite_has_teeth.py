"""Break a game on purpose, and the conformance suite must notice."""

import pytest

from game.catalogue import find
from game.engine.setup import Refused
from game.rules.secret_garden.rules import COMPOST, GARDENER, HAND, PILE, SecretGarden
from tests.support import conformance

GARDEN_TABLE = find("secret_garden"), 3, {}


def after_each_move(monkeypatch, fault):
    play = SecretGarden.play

    def faulty(game, seat, move):
        play(game, seat, move)
        fault(game)

    monkeypatch.setattr(SecretGarden, "play", faulty)


def test_a_secret_in_the_log(monkeypatch):
    after_each_move(monkeypatch, lambda game: game.say("{top}", top=tuple(game.cards[PILE][-3:])))
    with pytest.raises(AssertionError):
        conformance.check_secrecy(*GARDEN_TABLE, seed=1, count=8)


def test_a_card_that_moves_without_an_event(monkeypatch):
    def slip(game):
        if len(game.cards[PILE]) > 1:
            game.cards[COMPOST].append(game.cards[PILE].pop())

    after_each_move(monkeypatch, slip)
    with pytest.raises(AssertionError):
        conformance.check_whole_match(*GARDEN_TABLE, seed=1)


def test_choices_that_depend_on_a_rivals_hand(monkeypatch):
    choices = SecretGarden.planting.choices

    def prying(game, seat, draft=()):
        offers = choices(game, seat, draft)
        rival = game.cards[GARDENER[game.left_of(seat)]] + game.cards[HAND[game.left_of(seat)]]
        return offers[-1:] if len("".join(rival)) % 2 else offers

    monkeypatch.setattr(SecretGarden.planting, "choices", prying)
    with pytest.raises((AssertionError, Refused)):
        conformance.check_secrecy(*GARDEN_TABLE, seed=1, count=20)


def test_state_that_is_not_stored(monkeypatch, database):
    def count_off_the_books(game):
        game.hidden_count = getattr(game, "hidden_count", 0) + 1
        game.scores[0] = game.hidden_count

    after_each_move(monkeypatch, count_off_the_books)
    with pytest.raises(AssertionError):
        conformance.check_resumes(*GARDEN_TABLE, seed=1, count=2, database=database)
