"""Every case of knockback. Old Puffer, who deals 5, runs into one of Player 2's spaces."""

import pytest

from game.rules.frontline.board import BACK, DISCARDS, FIELD_OF, GATE, HAND, SPACES, STAGE
from tests.game.rules.test_frontline import (
    CHAIR,
    GOOSE,
    MINE,
    PUFFER,
    THEIRS,
    VICAR,
    green,
    health,
    lay,
    order,
)
from tests.support.tables import play

REAR, HEN = BACK[1], "Mother Hen"


def rammed(target, cards, damage=None):
    match = green({MINE[0]: PUFFER} | cards, damage)
    order(match, "attack", MINE[0], target)
    return match


def line_up(match):
    cards = match.game.cards
    return {space: cards[space][-1] for space in SPACES[1] if cards[space]}


def test_a_front_character_goes_back_with_its_wounds_and_items():
    match = rammed(THEIRS[1], {THEIRS[1]: ["Cake Knife", VICAR]})
    assert match.game.cards[REAR[1]] == ["Cake Knife", VICAR]
    assert (line_up(match), health(match, REAR[1])) == ({REAR[1]: VICAR}, 3)


def test_a_back_character_slides_to_the_other_back_space():
    assert line_up(rammed(REAR[0], {REAR[0]: VICAR})) == {REAR[1]: VICAR}


def test_a_back_character_with_nowhere_to_go_returns_to_hand_without_its_items():
    match = rammed(REAR[0], {REAR[0]: ["Cake Knife", VICAR], REAR[1]: GOOSE})
    assert line_up(match) == {REAR[1]: GOOSE}
    assert (match.game.cards[HAND[1]], match.game.cards[DISCARDS[1]]) == ([VICAR], ["Cake Knife"])
    assert not any(match.game.damage[1])


def test_a_displaced_character_slides_to_the_other_back_space():
    match = rammed(THEIRS[0], {THEIRS[0]: VICAR, REAR[0]: GOOSE})
    assert (line_up(match), health(match, REAR[1])) == ({REAR[0]: VICAR, REAR[1]: GOOSE}, 8)


def test_a_displaced_character_with_nowhere_to_go_returns_to_hand_and_never_swaps():
    match = rammed(THEIRS[0], {THEIRS[0]: VICAR, REAR[0]: GOOSE, REAR[1]: HEN})
    assert (line_up(match), match.game.cards[HAND[1]]) == ({REAR[0]: VICAR, REAR[1]: HEN}, [GOOSE])


@pytest.mark.parametrize("cards", [{THEIRS[0]: CHAIR, REAR[0]: VICAR}, {REAR[0]: CHAIR}])
def test_nothing_happens_to_an_immune_character_or_to_anyone_behind(cards):
    target = next(iter(cards))
    match = rammed(target, cards)
    assert (line_up(match), health(match, target), sum(match.game.damage[1])) == (cards, 9, 5)


def test_nothing_happens_to_the_character_in_front_of_you():
    match = rammed(GATE[1], {GATE[1]: VICAR})
    assert (line_up(match), match.game.life) == ({GATE[1]: VICAR}, [20, 20])


def test_with_an_immune_character_behind_the_defender_may_slide_aside():
    match = rammed(THEIRS[0], {THEIRS[0]: VICAR, REAR[0]: CHAIR})
    assert (match.deciding, match.decision(1).private) == ((1,), False)
    order(match, "slide", THEIRS[0], THEIRS[1])
    assert (line_up(match), health(match, REAR[0])) == ({THEIRS[1]: VICAR, REAR[0]: CHAIR}, 14)
    assert match.deciding == (0,)


def test_or_stand_firm_and_the_rear_one_takes_half_rounded_down():
    cards = {THEIRS[0]: VICAR, REAR[0]: CHAIR}
    match = rammed(THEIRS[0], cards)
    assert "Madam Chair takes 2 damage" in match.decision(1).prompt.text(match.names)
    play(match, 1, "stand_firm")
    assert (line_up(match), health(match, THEIRS[0]), health(match, REAR[0])) == (cards, 3, 12)


def test_with_no_room_to_slide_the_rear_one_takes_half_and_may_die_of_it():
    front = {THEIRS[0]: VICAR, THEIRS[1]: GOOSE, THEIRS[2]: HEN}
    match = rammed(THEIRS[0], front | {REAR[0]: CHAIR}, {REAR[0]: 12})
    assert (match.deciding, line_up(match)) == ((0,), front)


def test_a_character_that_dies_knocks_nobody():
    match = rammed(THEIRS[0], {THEIRS[0]: VICAR, REAR[0]: GOOSE}, {THEIRS[0]: 3})
    assert line_up(match) == {REAR[0]: GOOSE}


def test_a_character_knocked_onto_a_field_sets_it_off():
    match = rammed(THEIRS[0], {THEIRS[0]: VICAR, FIELD_OF[REAR[0]]: "Bouncy Castle"})
    assert (line_up(match), match.game.cards[HAND[1]]) == ({}, [VICAR])


def test_a_spud_gun_makes_its_bearer_forceful_and_boots_make_theirs_immune():
    cards = {MINE[0]: ["Spud Gun", HEN], THEIRS[0]: VICAR}
    assert line_up(rammed(THEIRS[0], cards)) == {REAR[0]: VICAR}
    booted = cards | {THEIRS[0]: ["Hobnail Boots", VICAR]}
    assert line_up(rammed(THEIRS[0], booted)) == {THEIRS[0]: VICAR}


def test_an_effect_knocks_back_a_whole_row():
    match = green({HAND[0]: "Loose Bull", THEIRS[0]: VICAR, THEIRS[1]: GOOSE, GATE[1]: HEN})
    lay(match, "Loose Bull")
    assert line_up(match) == {REAR[0]: VICAR, REAR[1]: GOOSE, GATE[1]: HEN}


def test_an_ability_knocks_back_the_enemy_that_it_is_pointed_at():
    match = green({MINE[0]: "Tuba Player", THEIRS[0]: VICAR, THEIRS[1]: GOOSE})
    order(match, "use", MINE[0], STAGE)
    order(match, "pick_target", MINE[0], THEIRS[1])
    assert line_up(match) == {THEIRS[0]: VICAR, REAR[1]: GOOSE}
