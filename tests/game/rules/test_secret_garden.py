from collections import Counter
from random import Random

import pytest

from game.catalogue import find
from game.engine.setup import Refused
from game.rules.secret_garden.rules import (
    COMPOST,
    GARDEN,
    GARDENER,
    HAND,
    PILE,
    SETS,
    SHED,
    WILTED,
    Flower,
    Gardener,
)
from tests.support.tables import arranged, dealt, log_of, memory_of, play, play_at_random

GAME = find("secret_garden")
FULL = ["Lily 1", "Lily 2", "Rose 1", "Rose 2", "Tulip 1", "Tulip 2"]
ALSO_FULL = ["Orchid 1", "Orchid 2", "Violet 1", "Violet 2", "Sunflower 1", "Sunflower 2"]


def table(cards, asking="planting", seats=2, rest=PILE, **facts):
    return arranged(GAME, seats, cards, rest, asking=(asking, 0), **facts)


def plant(match, card, owner=0, seat=0):
    play(match, seat, "plant", card, HAND[seat], GARDEN[owner])


def draw(match, seat=0):
    play(match, seat, "draw", None, PILE, HAND[seat])


def harvest(match, card, seat=0):
    play(match, seat, "harvest", card, GARDEN[seat], HAND[seat])


def pass_turns(match, turns):
    for _ in range(turns):
        play(match, match.deciding[0], "end_turn")


def asked(match):
    return match.game.steps[-1].name


def test_the_deck_has_three_of_each_value_in_six_suits():
    deck = Counter((f.suit, f.value) for f in dealt(GAME, 2).game.supply(Flower))
    assert set(deck.values()) == {3}
    assert len({suit for suit, _ in deck}) == 6
    assert {value for _, value in deck} == {1, 2, 3, 4}
    assert deck.total() == 72


def test_gardeners_have_the_designers_tastes():
    assert {g: (g.likes, g.dislikes) for g in Gardener.printed()} == {
        "Elf": ("Orchid", "Lily"),
        "Gnome": ("Violet", "Sunflower"),
        "Sprite": ("Rose", "Tulip"),
        "Pixie": ("Sunflower", "Rose"),
        "Brownie": ("Lily", "Violet"),
        "Faerie": ("Tulip", "Orchid"),
    }


@pytest.mark.parametrize(("seats", "limit"), [(2, 4), (3, 5), (4, 5), (5, 6), (6, 6)])
def test_everyone_is_dealt_a_full_hand_and_the_dealer_starts(seats, limit):
    match = dealt(GAME, seats)
    assert [len(match.game.cards[hand]) for hand in HAND[:seats]] == [limit] * seats
    assert match.deciding == (match.game.first,)


def test_any_seat_may_deal():
    assert {dealt(GAME, 4, seed).game.first for seed in range(40)} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("values", "worth"),
    [((1, 1, 4), 1), ((4, 1, 4), 4), ((2, 4, 3), 3), ((3, 3, 3), 3), ((3, 1, 2), 2)],
)
def test_a_set_is_claimed_at_once_and_scores_its_median(values, worth):
    *planted, last = [f"Rose {value}" for value in values]
    match = table({GARDEN[0]: [*planted, "Lily 1"], HAND[0]: [last]})
    plant(match, last)
    assert match.game.scores == [worth, 0]
    assert match.game.cards[GARDEN[0]] == ["Lily 1"]
    assert match.game.cards[SETS[0]][-1] == f"Rose {worth}"


def test_a_set_goes_to_the_gardens_owner_whoever_finished_it():
    match = table({GARDEN[1]: ["Rose 2", "Rose 2"], HAND[0]: ["Rose 1"]})
    plant(match, "Rose 1", owner=1)
    assert match.game.scores == [0, 2]


def test_a_full_garden_takes_nothing_even_to_finish_a_set():
    match = table({GARDEN[1]: FULL, HAND[0]: ["Rose 3"]})
    match.names = ["Tom", "Mia"]
    with pytest.raises(Refused, match="Mia’s garden is full"):
        plant(match, "Rose 3", owner=1)


def test_refilling_is_compulsory_and_mixes_the_pile_with_ones_own_garden():
    cards = {HAND[0]: ["Rose 4"], GARDEN[0]: ["Lily 1", "Lily 2"], GARDEN[1]: ["Tulip 1"]}
    match = table(cards, "refilling")
    with pytest.raises(Refused, match="Refill your hand before"):
        plant(match, "Rose 4")
    with pytest.raises(Refused):
        play(match, 0, "stop_refilling")
    with pytest.raises(Refused, match="only from your own garden"):
        play(match, 0, "harvest", "Tulip 1", GARDEN[1], HAND[0])
    draw(match)
    harvest(match, "Lily 2")
    draw(match)
    assert (asked(match), len(match.game.cards[HAND[0]])) == ("planting", 4)
    with pytest.raises(Refused, match="only at the start"):
        draw(match)


def test_playing_nothing_is_legal_and_turns_go_clockwise():
    match = table({}, seats=3)
    pass_turns(match, 1)
    assert match.deciding == (1,)


def test_with_every_garden_full_one_card_is_composted():
    cards = {GARDEN[0]: FULL, GARDEN[1]: ALSO_FULL, HAND[0]: ["Rose 3", "Rose 4", "Lily 4"]}
    match = table(cards, "refilling")
    draw(match)
    with pytest.raises(Refused):
        play(match, 0, "end_turn")
    play(match, 0, "compost", "Rose 3", HAND[0], COMPOST)
    assert match.view(None).cards[COMPOST] == ["Rose 3"]
    assert [action.verb for action in match.decision(0).choices] == ["end_turn"]


def test_making_room_by_harvesting_avoids_the_compost():
    cards = {GARDEN[0]: FULL, GARDEN[1]: ALSO_FULL, HAND[0]: ["Rose 3", "Rose 4", "Lily 4"]}
    match = table(cards, "refilling")
    harvest(match, "Lily 1")
    assert asked(match) == "planting"


def test_after_the_first_lap_each_dry_lap_wilts_a_card_unseen():
    match = dealt(GAME, 3)
    pass_turns(match, 5)
    assert not match.game.cards[WILTED]
    pass_turns(match, 1)
    assert all(match.view(seat).cards[WILTED] == [None] for seat in range(3))
    pass_turns(match, 3)
    assert len(match.game.cards[WILTED]) == 2


def test_a_draw_starts_the_dry_lap_afresh():
    match = table({HAND[0]: ["Rose 1"] * 3}, "refilling", turns=4, dry_turns=1)
    draw(match)
    pass_turns(match, 2)
    assert not match.game.cards[WILTED]
    pass_turns(match, 1)
    assert len(match.game.cards[WILTED]) == 1


def test_wilting_the_last_card_ends_the_game():
    match = table({PILE: ["Rose 1"]}, rest=COMPOST, turns=4, dry_turns=1)
    pass_turns(match, 1)
    assert not match.deciding


def test_whoever_empties_the_pile_may_stop_refilling_and_finishes_the_turn():
    cards = {PILE: ["Rose 4"], HAND[0]: [], GARDEN[0]: ["Rose 2", "Rose 3", "Lily 1"]}
    match = table(cards, "refilling", rest=COMPOST)
    draw(match)
    harvest(match, "Lily 1")
    play(match, 0, "stop_refilling")
    plant(match, "Rose 4")
    pass_turns(match, 1)
    assert not match.deciding
    assert len(match.game.cards[SETS[0]]) == 3


def test_loved_sets_double_hated_ones_subtract_and_leftovers_score_nothing():
    sets = ["Orchid 2", "Orchid 4", "Orchid 3", *["Lily 4"] * 3, *["Rose 1"] * 3]
    cards = {PILE: [], GARDENER[0]: ["Elf"], SETS[0]: sets, GARDEN[0]: ["Orchid 4", "Orchid 4"]}
    match = table(cards, rest=COMPOST)
    pass_turns(match, 1)
    outcome = match.view(None).outcome
    assert (outcome.points[0], outcome.scores, outcome.winners) == ((6, 1, -4), [3, 0], (0,))


def test_a_tie_is_a_shared_win():
    match = table({PILE: []}, rest=COMPOST)
    pass_turns(match, 1)
    assert match.view(None).outcome.winners == (0, 1)


def test_three_deals_rotate_the_dealer_change_gardeners_and_add_up():
    match = play_at_random(dealt(GAME, 4, deals=3), Random(1))
    log = log_of(match, None)
    dealers = [int(sentence.split()[1]) - 1 for sentence in log if "deals" in sentence]
    assert dealers == [(match.game.first + deal) % 4 for deal in range(3)]
    reveals = [sentence for sentence in log if sentence.startswith("Player 1 was the")]
    assert len({sentence.split()[4] for sentence in reveals}) > 1
    scored = [int(sentence.split()[-1].rstrip(".")) for sentence in reveals]
    assert match.view(None).outcome.scores[0] == sum(scored)


def test_a_seat_sees_its_own_hand_and_gardener_and_no_other_until_the_end():
    match = dealt(GAME, 3)
    shown = {zone for zone, cards in match.view(1).cards.items() if any(cards)}
    assert shown == {HAND[1], GARDENER[1]}
    assert not any(any(cards) for cards in match.view(None).cards.values())
    ending = play_at_random(match, Random(1)).view(None).cards
    assert all(ending[GARDENER[seat]] != [None] for seat in range(3))
    assert ending[SHED] == [None] * 3


def test_open_hands_keep_gardeners_secret():
    view = dealt(GAME, 2, hands="open").view(0)
    assert all(view.cards[HAND[1]])
    assert view.cards[GARDENER[1]] == [None]


def test_rivals_remember_a_harvested_card_but_never_learn_a_drawn_one():
    match = table({HAND[0]: [], GARDEN[0]: ["Lily 1"]}, "refilling")
    harvest(match, "Lily 1")
    draw(match)
    assert match.view(1).cards[HAND[0]] == [None, None]
    memory = memory_of(match, 1)
    assert [clue.card for clue in memory.clues] == ["Lily 1"]
    assert memory.where("Lily 1") == [{HAND[0]}]
    assert log_of(match, 1) == ["Player 1 took back Lily 1.", "Player 1 drew a card."]
