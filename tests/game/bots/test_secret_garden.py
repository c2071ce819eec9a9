import pytest

from game.bots.bench import Bench
from game.bots.levels import Level
from game.catalogue import find
from game.rules.secret_garden.rules import COMPOST, GARDEN, GARDENER, HAND, PILE, SETS
from game.rules.secret_garden.tastes import Tastes
from tests.support.tables import arranged, hint_of, mind_of, play

GAME = find("secret_garden")
# The Sprite loves roses and hates tulips. The Elf loves orchids and hates lilies.
ROLES = {GARDENER[0]: ["Sprite"], GARDENER[1]: ["Elf"]}


def last_turn(cards):
    return arranged(GAME, 2, ROLES | {PILE: []} | cards, COMPOST, asking=("planting", 0))


def finish(match, level=Level.HARD):
    bots = Bench(GAME, match)
    while match.deciding:
        bots.play([level] * 2, [None] * 2)
    return match.game.outcome().scores


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_bot_finishes_the_set_it_loves_and_not_the_one_it_hates(level):
    planted = ["Rose 4", "Rose 4", "Tulip 4", "Tulip 4"]
    assert finish(last_turn({GARDEN[0]: planted, HAND[0]: ["Rose 1", "Tulip 1"]}), level)[0] == 8


def test_hard_finishes_one_set_to_free_the_beds_for_another():
    planted = ["Violet 2", "Violet 2", "Lily 1", "Orchid 1", "Tulip 1"]
    hand = ["Rose 3", "Rose 4", "Rose 4", "Violet 1"]
    assert finish(last_turn({GARDEN[0]: planted, HAND[0]: hand}))[0] == 2 + 8


@pytest.mark.parametrize(("ahead", "verb"), [(0, "draw"), (1, "harvest")])
def test_hard_takes_the_last_card_only_when_it_is_ahead(ahead, verb):
    cards = {
        PILE: ["Orchid 1"],
        HAND[0]: ["Lily 1", "Sunflower 1", "Violet 1"],
        GARDEN[0]: ["Rose 1"],
        SETS[ahead]: ["Violet 4"] * 3,
    }
    match = arranged(GAME, 2, ROLES | cards, COMPOST, asking=("refilling", 0))
    assert Bench(GAME, match).bot(0, Level.HARD).choose()[0].verb == verb


def lilies_given_away():
    """Seat 1 has planted orchids at home and lilies next door, and seat 0 is to plant."""
    cards = {
        HAND[1]: ["Orchid 1", "Lily 1", "Lily 1", "Lily 2"],
        GARDEN[1]: ["Lily 4", "Lily 4"],
        PILE: ["Rose 1"],
        HAND[0]: ["Lily 3", "Tulip 1", "Violet 1", "Sunflower 1"],
    }
    match = arranged(GAME, 2, ROLES | cards, COMPOST, asking=("planting", 1))
    for card, owner in ("Orchid 1", 1), ("Lily 1", 0), ("Lily 1", 0), ("Lily 2", 0):
        play(match, 1, "plant", card, HAND[1], GARDEN[owner])
    play(match, 1, "end_turn")
    return match


def test_a_gardener_is_suspected_of_loving_what_they_keep_and_hating_what_they_give():
    match = lilies_given_away()
    tastes, (mine,) = mind_of(match, 0).digest(Tastes), match.game.cards[GARDENER[0]]
    assert tastes.expected(1, "Lily", mine) < 0 < 1 < tastes.expected(1, "Orchid", mine)


def test_hard_finishes_a_set_that_a_rival_seems_to_hate():
    assert hint_of(GAME, lilies_given_away()) == "It finishes a set that Player 2 seems to hate."


def test_a_hint_says_what_a_set_is_worth_to_its_gardener():
    match = last_turn({GARDEN[0]: ["Rose 4", "Rose 3"], HAND[0]: ["Rose 1"]})
    assert hint_of(GAME, match) == "It finishes your Rose set, worth 6 to you."


def test_a_hint_sees_a_set_that_takes_several_cards():
    match = last_turn({HAND[0]: ["Rose 1", "Rose 2", "Rose 3"]})
    assert hint_of(GAME, match) == "You hold enough to finish this Rose set in this turn."
