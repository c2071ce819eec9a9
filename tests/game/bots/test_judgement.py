"""Fixed seeds and a fixed amount of search, so these give the same result on any machine."""

from random import Random

import pytest

from game.bots.bench import Bench
from game.bots.judgement import judgement_of
from game.bots.levels import Level
from game.catalogue import find
from game.rules.secret_garden.rules import COMPOST, GARDEN, GARDENER, HAND, PILE
from game.rules.wichtelmaenner import rules as bench
from tests.support.tables import arranged, play, worlds_of

GARDENING = find("secret_garden")


def last_turn(cards):
    roles = {GARDENER[0]: ["Sprite"], PILE: []}
    return arranged(GARDENING, 2, roles | cards, COMPOST, asking=("planting", 0))


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_bot_finishes_the_set_it_loves_and_not_the_one_it_hates(level):
    planted = ["Rose 4", "Rose 4", "Tulip 4", "Tulip 4"]
    match = last_turn({GARDEN[0]: planted, HAND[0]: ["Rose 1", "Tulip 1"]})
    bots = Bench(GARDENING, match)
    while match.deciding:
        bots.play([level] * 2, [None] * 2)
    assert match.game.outcome().scores[0] == 8


def test_a_gardener_who_plants_roses_at_home_is_suspected_of_loving_them():
    cards = {HAND[0]: ["Rose 1", "Rose 2", "Tulip 1"], GARDENER[1]: ["Elf"]}
    match = arranged(GARDENING, 2, cards, PILE, asking=("planting", 0))
    for card, owner in ("Rose 1", 0), ("Rose 2", 0), ("Tulip 1", 1):
        play(match, 0, "plant", card, HAND[0], GARDEN[owner])
    likelihood = judgement_of(GARDENING).suspicions(match.game.setup, match.events_for(1))
    worlds, luck = worlds_of(match, 1), Random(0)
    likeliest = max((worlds.guess(luck) for _ in range(60)), key=likelihood)
    assert likeliest.cards[GARDENER[0]] == ["Sprite"]


def test_an_elf_who_keeps_using_poor_glue_is_suspected_of_preferring_it():
    entry = find("wichtelmaenner")
    shoes = ["Poor Glue", "Fine Wood", "Fine Nails", "Poor Glue", "Fine Cotton", "Fine Laces"]
    cards = {bench.SHOES[0]: shoes, bench.PREFERENCE[1]: ["Boot Maker"]}
    match = arranged(entry, 3, cards | dict.fromkeys(bench.HAND[:3], ()), bench.SCRAPS)
    likelihood = judgement_of(entry).suspicions(match.game.setup, match.events_for(1))
    worlds, luck = worlds_of(match, 1), Random(0)
    likeliest = max((worlds.guess(luck) for _ in range(60)), key=likelihood)
    assert likeliest.cards[bench.PREFERENCE[0]] == ["Pump Maker"]
