from collections import Counter
from random import Random

import pytest

from game.catalogue import find
from game.engine.playout import random_move
from game.engine.setup import Refused
from game.rules.wichtelmaenner.rules import BENCH, HAND, PREFERENCE, SCRAPS, SHOES, Material
from tests.support.tables import act, arranged, dealt, log_of, memory_of, play_at_random, worlds_of

GAME = find("wichtelmaenner")
GIFT = ["Fine Leather", "Fine Leather", "Poor Glue", "Adequate Wood"]


def draft(seat, cards):
    return tuple(act("choose", card, HAND[seat], BENCH[seat]) for card in cards)


def leave_out(match, seat, cards):
    match.play(seat, (*draft(seat, cards), act("leave_out")))


def others_choose(match, but=()):
    for seat in set(match.deciding) - set(but):
        match.play(seat, random_move(match.game, seat, Random(seat)))


def holding_the_gift(seats=4):
    rest = [f"{q} {m}" for q in ("Poor", "Adequate", "Fine") for m in ("Cotton", "Laces", "Nails")]
    return arranged(GAME, seats, {HAND[1]: [*GIFT, *rest, *rest[:5]]})


@pytest.mark.parametrize(("seats", "cards"), [(3, 54), (4, 72), (5, 90)])
def test_the_deck_shrinks_with_the_table_and_is_all_dealt(seats, cards):
    game = dealt(GAME, seats).game
    assert [len(game.cards[hand]) for hand in HAND[:seats]] == [18] * seats
    copies = Counter(card for hand in HAND[:seats] for card in game.cards[hand])
    assert (copies.total(), set(copies.values())) == (cards, {seats})
    assert Counter(game.supply(Material)) == copies


def test_four_cards_pass_to_the_right_once_everyone_has_chosen():
    match = holding_the_gift()
    before = Counter(match.game.cards[HAND[0]])
    leave_out(match, 1, GIFT)
    assert Counter(match.game.cards[HAND[0]]) == before
    given = sorted(before.elements())[:4]
    leave_out(match, 0, given)
    others_choose(match)
    assert Counter(match.game.cards[HAND[0]]) == before - Counter(given) + Counter(GIFT)


@pytest.mark.parametrize("cards", [GIFT[:3], [*GIFT, "Poor Nails"], ["Poor Glue"] * 4])
def test_exactly_four_cards_from_the_hand_are_left_out(cards):
    with pytest.raises(Refused):
        leave_out(holding_the_gift(), 1, cards)


def test_a_shoe_needs_three_different_materials_of_any_quality():
    match = holding_the_gift()
    leave_out(match, 1, GIFT)
    others_choose(match)
    with pytest.raises(Refused, match="already has Nails"):
        match.decision(1, draft(1, ["Poor Nails", "Fine Nails"]))
    with pytest.raises(Refused):
        match.play(1, (act("make_shoe"),))
    shoe = ["Fine Cotton", "Fine Laces", "Fine Nails"]
    match.play(1, (*draft(1, shoe), act("make_shoe")))
    assert SHOES[1] not in match.view(2).cards
    others_choose(match)
    assert match.view(None).cards[SHOES[1]] == shoe
    assert "Player 2 made Player 3 a shoe of Fine Cotton, Fine Laces and Fine Nails." in log_of(
        match, None
    )


def test_hands_run_down_by_three_for_five_nights_and_the_rest_is_discarded():
    match, sizes = dealt(GAME, 5, seed=1), []
    while match.deciding:
        sizes.append(len(match.game.cards[HAND[0]]))
        others_choose(match)
        others_choose(match)
    assert sizes == [18, 15, 12, 9, 6]
    assert [len(match.game.cards[shoes]) for shoes in SHOES[:5]] == [15] * 5
    assert len(match.game.cards[SCRAPS]) == 15


def test_if_one_elf_cannot_build_that_hand_is_shown_and_nobody_builds():
    hands = {
        HAND[0]: [*["Poor Glue"] * 3, "Fine Glue", "Fine Wood", "Fine Wood"],
        HAND[1]: [*["Poor Wood"] * 3, "Adequate Glue", "Fine Nails", "Fine Laces"],
        HAND[2]: [*["Poor Cotton"] * 3, "Poor Leather", "Poor Nails", "Poor Laces"],
    }
    match = arranged(GAME, 3, hands, rest=SCRAPS)
    for seat in range(3):
        leave_out(match, seat, hands[HAND[seat]][:4])
    view = match.view(None)
    assert view.outcome
    assert [all(view.cards[hand]) for hand in HAND[:3]] == [True, False, False]
    assert not any(shoes in view.cards for shoes in SHOES)


def test_the_worked_example_scores_fourteen():
    cards = {
        PREFERENCE[1]: ["Boot Maker"],
        SHOES[1]: ["Fine Leather", "Poor Nails", "Adequate Laces"],
        SHOES[0]: ["Poor Leather", "Adequate Wood", "Adequate Glue"],
    }
    outcome = arranged(GAME, 3, cards | dict.fromkeys(HAND[:3], ()), rest=SCRAPS).game.outcome()
    assert (outcome.points[1], outcome.scores[1]) == ((3, 2, 3, 6), 14)


@pytest.mark.parametrize(("second", "winners"), [("Clog Maker", (0,)), ("Hobnailer", (0, 1))])
def test_a_tie_goes_to_the_larger_bonus_and_is_otherwise_shared(second, winners):
    shoes = {SHOES[0]: ["Poor Leather", "Poor Glue", "Poor Cotton"]}
    if second == "Clog Maker":
        shoes[SHOES[1]] = ["Adequate Laces", "Adequate Glue", "Adequate Cotton"]
    else:
        shoes[SHOES[1]] = ["Poor Nails", "Poor Glue", "Poor Cotton"]
    roles = {PREFERENCE[0]: ["Boot Maker"], PREFERENCE[1]: [second], PREFERENCE[3]: ["Pump Maker"]}
    roles[PREFERENCE[2]] = ["Hobnailer" if second == "Clog Maker" else "Clog Maker"]
    cards = shoes | roles | dict.fromkeys(HAND[:4], ())
    outcome = arranged(GAME, 4, cards, rest=SCRAPS).game.outcome()
    assert (outcome.scores[:2], outcome.winners) == ([3, 3], winners)


@pytest.mark.parametrize("hands", ["hidden", "open"])
def test_a_sealed_choice_shows_only_that_it_was_made(hands):
    match = dealt(GAME, 3, hands=hands)
    before = match.view(0)
    others_choose(match, but=(0, 2))
    after = match.view(0)
    assert after.step.answered == (1,)
    assert after.cards == before.cards
    assert after.facts | {"steps": None} == before.facts | {"steps": None}


def test_only_the_giver_and_the_elf_learn_what_was_left_out():
    match = holding_the_gift()
    leave_out(match, 1, GIFT)
    others_choose(match)
    assert memory_of(match, 1).where("Fine Leather") == [{HAND[0]}] * 2
    knows = [any("Player 2 left" in s for s in log_of(match, seat)) for seat in (0, 1, 2, 3, None)]
    assert knows == [True, True, False, False, False]
    assert all(zones == {HAND[2]} for c in GIFT for zones in memory_of(match, 3).where(c))


def test_preferences_stay_secret_until_the_end():
    match = play_at_random(dealt(GAME, 3), Random(2), moves=27)
    assert [match.view(0).cards[role] == [None] for role in PREFERENCE[:3]] == [False, True, True]
    ending = play_at_random(match, Random(2)).view(None)
    assert all(ending.cards[role] != [None] for role in PREFERENCE[:3])


def test_no_imagined_elf_is_stuck_while_shoes_are_being_made():
    match, luck = play_at_random(dealt(GAME, 3, seed=1), Random(1), moves=27), Random(0)
    assert match.game.steps[-1].name == "making"
    worlds = worlds_of(match, None)
    assert all(all(map(worlds.guess(luck).can_make_shoe, range(3))) for _ in range(300))
