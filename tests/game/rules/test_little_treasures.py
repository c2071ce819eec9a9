from collections import Counter
from random import Random

import pytest

from game.catalogue import find
from game.engine.setup import Refused
from game.rules.little_treasures.rules import (
    BANK,
    BID,
    BOX,
    DECK,
    HAND,
    KINDS,
    LOT,
    REMOVED,
    TAGS,
    Treasure,
    price,
)
from tests.support.tables import act, arranged, dealt, log_of, memory_of, play, play_at_random

GAME = find("little_treasures")
TAG = {kind: tag for tag, kind in TAGS.items()}
HANDS = (
    ["3 Coins", "1 Coin", "1 Coin"],
    ["1 String", "3 Strings", "1 Coin"],
    ["1 Candy", "3 Candies", "5 Candies"],
    ["1 Button", "3 Buttons"],
)


def table(*hands, deck=("1 Bottle Cap", "3 Bottle Caps")):
    cards = {DECK: deck, **dict(zip(HAND, hands or HANDS, strict=False))}
    return arranged(GAME, len(cards) - 1, cards, BOX, asking=("trading", 0), active=0)


def ending(*banks):
    """Everything is banked but the first seat's last card, which it now banks."""
    *banked, last = banks[0]
    cards = dict(zip(BANK, (banked, *banks[1:]), strict=False))
    cards |= {DECK: [], **dict.fromkeys(HAND[: len(banks)], ()), HAND[0]: [last]}
    match = arranged(GAME, len(banks), cards, BOX, asking=("trading", 0), active=0)
    bank(match, 0, last)
    return match


def lay(match, seat, cards, mat, verb):
    match.play(seat, (*(act("choose", card, HAND[seat], mat) for card in cards), act(verb)))


def put_up(match, *cards):
    lay(match, 0, cards, LOT, "offer_lot")


def bid(match, seat, *cards):
    lay(match, seat, cards, BID[seat], "bid")


def raise_by(match, seat, *cards):
    lay(match, seat, cards, BID[seat], "raise_bid")


def pass_up(match, *seats):
    for seat in seats:
        play(match, seat, "pass_up")


def take(match, buyer):
    play(match, 0, "accept", match.game.cards[BID[buyer]][-1], BID[buyer], HAND[0])


def draw(match, seat):
    play(match, seat, "draw", None, DECK, HAND[seat])


def bank(match, seat, card):
    play(match, seat, "bank", card, HAND[seat], BANK[seat])


def thin(match, seat, remove=(), lint=()):
    removals = [act("choose", card, BANK[seat], REMOVED[seat]) for card in remove]
    lints = [act("count_as", card, BANK[seat], TAG[kind]) for card, kind in lint]
    match.play(seat, (*removals, *lints, act("keep_the_rest")))


def asked(match):
    return match.game.steps[-1].name, *match.deciding


def hand(match, seat):
    return sorted(match.game.cards[HAND[seat]])


def test_the_deck_has_five_kinds_and_some_lint():
    deck = Counter((card.kind, card.items) for card in dealt(GAME, 2).game.supply(Treasure))
    kinds = {(kind, items): n for kind in KINDS for items, n in {1: 12, 3: 3, 5: 1}.items()}
    assert deck == kinds | {("Lint", 1): 3, ("Lint", 2): 2}
    assert deck.total() == 85


@pytest.mark.parametrize(("seats", "in_play"), [(2, 42), (3, 42), (4, 44), (5, 40), (6, 42)])
def test_about_half_the_cards_are_played_and_all_of_those_are_banked(seats, in_play):
    match = dealt(GAME, seats)
    cards = match.game.cards
    assert [len(cards[each]) for each in HAND[:seats]] == [5] * seats
    assert (len(cards[DECK]), len(cards[BOX])) == (in_play - 5 * seats, 85 - in_play)
    play_at_random(match, Random(0))
    assert sum(len(cards[each]) for each in BANK[:seats] + REMOVED[:seats]) == in_play


def test_a_lot_is_sold_for_the_bid_that_is_taken_and_other_bids_go_home():
    match = table()
    put_up(match, "3 Coins", "1 Coin")
    bid(match, 1, "3 Strings")
    bid(match, 2, "1 Candy", "3 Candies")
    pass_up(match, 3)
    play(match, 1, "stand")
    take(match, 2)
    assert hand(match, 0) == ["1 Candy", "1 Coin", "3 Candies"]
    assert hand(match, 1) == sorted(HANDS[1])
    assert hand(match, 2) == ["1 Coin", "3 Coins", "5 Candies"]
    assert asked(match) == ("trading", 0)
    told = "Player 1 traded 1 Coin and 3 Coins to Player 3 for 1 Candy and 3 Candies."
    assert log_of(match, 3)[-1] == told


def test_the_seller_may_take_no_bid():
    match = table(*HANDS[:2])
    put_up(match, "3 Coins")
    bid(match, 1, "3 Strings")
    play(match, 0, "keep_lot", None, LOT, HAND[0])
    assert [hand(match, 0), hand(match, 1)] == [sorted(HANDS[0]), sorted(HANDS[1])]
    assert asked(match) == ("trading", 0)


def test_a_lot_that_nobody_wants_comes_straight_back():
    match = table()
    put_up(match, "3 Coins")
    pass_up(match, 1, 2, 3)
    assert hand(match, 0) == sorted(HANDS[0])
    assert (asked(match), log_of(match, 0)[-1]) == (("trading", 0), "Nobody bid.")


def test_neither_a_lot_nor_a_bid_can_be_empty():
    match = table()
    with pytest.raises(Refused):
        put_up(match)
    put_up(match, "3 Coins")
    with pytest.raises(Refused):
        bid(match, 1)


def test_a_pass_is_final_for_that_lot_alone():
    match = table()
    put_up(match, "3 Coins")
    pass_up(match, 1)
    bid(match, 2, "1 Candy")
    bid(match, 3, "1 Button")
    raise_by(match, 2, "3 Candies")
    play(match, 3, "stand")
    play(match, 0, "keep_lot", None, LOT, HAND[0])
    put_up(match, "1 Coin")
    assert asked(match) == ("bidding", 1)


def test_bidding_closes_once_every_other_bidder_has_answered_the_last_raise():
    match = table()
    put_up(match, "3 Coins")
    bid(match, 1, "1 String")
    bid(match, 2, "1 Candy")
    bid(match, 3, "1 Button")
    play(match, 1, "stand")
    raise_by(match, 2, "3 Candies")
    play(match, 3, "stand")
    raise_by(match, 1, "3 Strings", "1 Coin")
    play(match, 2, "stand")
    play(match, 3, "stand")
    assert asked(match) == ("selling", 0)
    take(match, 1)
    assert hand(match, 0) == ["1 Coin", "1 Coin", "1 Coin", "1 String", "3 Strings"]


def test_a_bidder_with_nothing_left_to_add_is_not_asked_to_raise():
    match = table(*HANDS[:3])
    put_up(match, "3 Coins")
    bid(match, 1, *HANDS[1])
    bid(match, 2, "1 Candy")
    assert asked(match) == ("selling", 0)


def test_each_copy_of_a_card_can_be_put_up_once_a_turn():
    match = table(*HANDS[:2])
    for _ in range(2):
        put_up(match, "1 Coin")
        pass_up(match, 1)
    with pytest.raises(Refused, match="only once a turn"):
        put_up(match, "1 Coin")
    put_up(match, "3 Coins")
    pass_up(match, 1)
    assert match.decision(0).prompt.text(match.names).startswith("All your cards have been put up")
    for seat, card in (0, "3 Coins"), (1, "1 String"):
        draw(match, seat)
        bank(match, seat, card)
    put_up(match, "1 Coin", "1 Coin")
    assert asked(match) == ("bidding", 1)


def test_a_card_just_bought_can_be_put_up_but_not_one_that_was_sold_and_bought_back():
    match = table(*HANDS[:2])
    put_up(match, "3 Coins")
    bid(match, 1, "3 Strings")
    take(match, 1)
    put_up(match, "3 Strings")
    bid(match, 1, "3 Coins")
    take(match, 1)
    with pytest.raises(Refused, match="only once a turn"):
        put_up(match, "3 Coins")


def test_a_turn_ends_by_drawing_a_card_and_then_banking_one():
    match = table()
    with pytest.raises(Refused, match="Draw a card first"):
        bank(match, 0, "3 Coins")
    draw(match, 0)
    with pytest.raises(Refused):
        put_up(match, "3 Coins")
    bank(match, 0, "3 Bottle Caps")
    assert match.view(1).cards[BANK[0]] == ["3 Bottle Caps"]
    assert asked(match) == ("trading", 1)


def test_a_banked_card_cannot_be_bid():
    match = table(*HANDS[:2])
    draw(match, 0)
    bank(match, 0, "3 Coins")
    lay(match, 1, ["1 String"], LOT, "offer_lot")
    with pytest.raises(Refused, match="Banked cards cannot be traded"):
        match.play(0, (act("choose", "3 Coins", BANK[0], BID[0]), act("bid")))


def test_once_the_deck_is_gone_empty_hands_neither_bid_nor_take_turns():
    match = table(["1 Coin", "3 Coins", "5 Coins"], [], ["1 Candy"], deck=[])
    put_up(match, "1 Coin")
    pass_up(match, 2)
    bank(match, 0, "1 Coin")
    bank(match, 2, "1 Candy")
    assert log_of(match, 0)[-1] == "Player 3 ran out of cards."
    with pytest.raises(Refused, match="Nobody is left to trade with"):
        put_up(match, "3 Coins")
    bank(match, 0, "3 Coins")
    bank(match, 0, "5 Coins")
    assert asked(match) == ("thinning", 0, 1, 2)


def test_name_plates_show_what_each_bank_is_worth_as_things_stand():
    match = table(["3 Coins", "1 Lint"], ["1 Coin", "1 Candy"], deck=[])
    bank(match, 0, "3 Coins")
    assert match.game.scores == [1200, 0]
    bank(match, 1, "1 Coin")
    bank(match, 0, "1 Lint")
    assert match.game.scores == [900, 300]


def test_the_price_chart_gives_the_designers_totals():
    totals = [
        1000,
        1100,
        1200,
        1200,
        1250,
        1200,
        1190,
        1000,
        900,
        750,
        660,
        600,
        520,
        420,
        300,
        160,
    ]
    assert [n * price(n) for n in range(1, 17)] == totals
    assert {price(n) for n in range(17, 34)} == {5}


def test_players_who_keep_four_and_three_buttons_score_680_and_510():
    match = ending(["5 Buttons", "3 Buttons", "1 Button"], ["3 Buttons", "1 Button"])
    thin(match, 0, remove=["5 Buttons"])
    thin(match, 1, remove=["1 Button"])
    assert match.game.scores == match.view(None).outcome.scores == [680, 510]
    assert log_of(match, 0)[-1] == "With 7 kept in all, Buttons paid 170 each."


def test_all_26_of_a_kind_are_worth_130():
    match = ending(["1 Coin"] * 12, ["5 Coins", *["3 Coins"] * 3])
    thin(match, 0)
    thin(match, 1)
    assert match.view(None).outcome.scores == [60, 70]


def test_lint_joins_one_kind_whole_and_makes_it_commoner_for_everyone():
    match = ending(["2 Lints", "1 Lint", "1 Lint"], ["3 Coins"])
    thin(match, 0, remove=["1 Lint"], lint=[("2 Lints", "Coin"), ("1 Lint", "Candy")])
    thin(match, 1)
    assert match.view(None).outcome.scores == [2 * 250 + 1000, 3 * 250]
    assert "Player 1 counted 2 Lints as Coins." in log_of(match, 1)


@pytest.mark.parametrize(
    "lint",
    [[], [("2 Lints", "Coin"), ("2 Lints", "Candy")], [("2 Lints", "Coin"), ("1 Coin", "Candy")]],
)
def test_every_lint_and_nothing_else_is_given_to_just_one_kind(lint):
    with pytest.raises(Refused, match="lint"):
        thin(ending(["2 Lints", "1 Coin"], ["3 Coins"]), 0, lint=lint)


def test_a_tie_is_a_shared_win():
    match = ending(["1 Coin"], ["1 Candy"])
    thin(match, 1)
    thin(match, 0)
    assert match.view(None).outcome.winners == (0, 1)


def test_a_removal_is_secret_until_everyone_has_chosen():
    one, other = (ending(["5 Coins", "1 Coin", "1 Lint"], ["3 Coins"]) for _ in range(2))
    thin(one, 0, remove=["5 Coins"], lint=[("1 Lint", "Candy")])
    thin(other, 0, remove=["1 Lint"])
    assert one.events_for(1) == other.events_for(1)
    assert one.view(1) == other.view(1)
    thin(one, 1)
    assert one.view(1).cards[REMOVED[0]] == ["5 Coins"]


def test_the_box_the_deck_and_rivals_hands_are_never_seen():
    match = dealt(GAME, 3)
    assert {zone for zone, cards in match.view(0).cards.items() if any(cards)} == {HAND[0]}
    play_at_random(match, Random(0))
    assert not any(match.view(0).cards[BOX])


def test_a_drawn_card_is_seen_only_by_its_owner():
    one, other = table(deck=["1 Lint"]), table(deck=["5 Buttons"])
    draw(one, 0)
    draw(other, 0)
    assert one.events_for(1) == other.events_for(1)
    assert one.events_for(0) != other.events_for(0)


def test_a_hand_of_like_cards_is_still_asked_what_to_bank():
    match = table(["1 Coin"], ["1 Candy"], deck=["1 Coin"])
    draw(match, 0)
    assert len(match.decision(0).choices) == 1
    assert match.decision(0).formality


def test_lots_and_bids_are_seen_by_all_and_can_be_remembered():
    match = table(*HANDS[:3])
    put_up(match, "3 Coins")
    bid(match, 1, "3 Strings")
    pass_up(match, 2)
    play(match, 0, "keep_lot", None, LOT, HAND[0])
    memory = memory_of(match, 2)
    assert (memory.where("3 Coins"), memory.where("3 Strings")) == ([{HAND[0]}], [{HAND[1]}])
    assert memory.where("1 String") == []


def test_the_order_in_which_a_lot_was_picked_is_not_told():
    one, other = table(), table()
    put_up(one, "3 Coins", "1 Coin")
    put_up(other, "1 Coin", "3 Coins")
    assert one.events_for(1) == other.events_for(1)
