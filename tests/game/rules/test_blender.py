"""Setting up, trade, the two rounds and scoring. Pranks are in test_blender_pranks.py."""

from collections import Counter

import pytest

from game.catalogue import find
from game.engine.match import Match
from game.engine.setup import Refused
from game.rules.blender.pieces import (
    BLENDER,
    DISCARD,
    FAMILY,
    HAND,
    LINE_UP,
    MAT,
    MEMBERS,
    OPEN,
    RACE,
    SPARE_RACES,
    Person,
)
from tests.support.tables import act, arranged, dealt, log_of, play

GAME = find("blender")
NAMES = ["Ann", "Bob", "Cy", "Di"]
SECRETS = ["Nixies", "Imps", "Gnomes", "Faeries"]
WITHOUT = {2: "kobolt", 3: "pixie", 4: "any"}


def family(race):
    return [f"{race} {member}" for member in MEMBERS]


def table(*hands, cards=(), rest=BLENDER, asking=("acting", 0), purse=None, **facts):
    """Ann gathers Nixies, Bob Imps, Cy Gnomes and Di Faeries."""
    seats = len(hands)
    wanted = {HAND[seat]: hand for seat, hand in enumerate(hands)}
    wanted |= {RACE[seat]: [SECRETS[seat]] for seat in range(seats)} | dict(cards)
    facts |= {"purse": purse or [7] * seats, "active": 0}
    match = arranged(GAME, seats, wanted, rest, {"without": WITHOUT[seats]}, **facts)
    game = match.game.copy()
    game.steps = ()
    game.then(game.unmask if asking[0] == "guessing" else game.end_turn)
    game.ask(getattr(game, asking[0]), *asking[1:])
    match = Match.from_position(game)
    match.names = NAMES[:seats]
    return match


def lay(match, ending, *cards, seat=0, value=None):
    laid = [act("choose", card, HAND[seat], MAT) for card in cards]
    match.play(seat, (*laid, act(ending, value=value)))


def buy(match, way, source, card=None):
    match.play(0, (act("choose", card, source, HAND[0]), act(way)))


def asked(match):
    step = match.game.steps[-1]
    return step.name, *step.seats


def verbs(match, *draft, seat=0):
    return {choice.verb for choice in match.decision(seat, draft).choices}


def hand(match, seat):
    return sorted(match.game.cards[HAND[seat]])


def guess(match, seat, *races):
    rivals = [rival for rival in match.game.seats if rival != seat]
    aims = [act("accuse", race, LINE_UP, RACE[n]) for n, race in zip(rivals, races, strict=True)]
    match.play(seat, (*aims, act("guess")))


def set_aside(match, seat, cards):
    chosen = [act("choose", card, HAND[seat], FAMILY[seat]) for card in cards]
    match.play(seat, (*chosen, act("set_aside")))


# Setting up


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_two_more_races_play_than_there_are_seats(seats):
    games = [dealt(GAME, seats, seed).game for seed in range(25)]
    for game in games:
        assert len(game.races) == len(game.cards[LINE_UP]) == seats + 2
        assert len({game.race_of(seat) for seat in game.seats}) == seats
        assert len(game.cards[SPARE_RACES]) == 2
        assert Counter(game.supply(Person)) == {p: 3 for r in game.races for p in family(r)}
    assert all("Faerie" in game.races for game in games)
    assert any("Pixie" in game.races for game in games) == (seats > 2)


def test_the_lobby_can_name_a_race_to_leave_out():
    match = dealt(GAME, 2, without="gnome")
    assert match.game.races == ("Faerie", "Nixie", "Imp", "Kobolt")
    assert log_of(match, None) == ["The Pixies and Gnomes are left out of this game."]
    assert "Gnome" in dealt(GAME, 4, without="gnome").game.races


def test_five_cards_are_dealt_and_two_are_picked_in_turn():
    match, pickers = dealt(GAME, 3), []
    game = match.game
    while asked(match)[0] == "picking":
        pickers.append(seat := match.deciding[0])
        play(match, seat, "pick", game.cards[OPEN][0], OPEN, HAND[seat])
        assert len(game.cards[OPEN]) == 2
    assert tuple(pickers) == game.lap_from(game.first) * 2
    assert [len(hand(match, seat)) for seat in game.seats] == game.purse == [7, 7, 7]
    assert asked(match) == ("acting", game.first)


# Buying and selling

MARKET = {OPEN: ["Imp Mommy", "Gnome Daddy"], DISCARD: ["Faerie Sister", "Nixie Sister"]}


@pytest.mark.parametrize(
    ("source", "card"), [(OPEN, "Imp Mommy"), (DISCARD, None), (BLENDER, None)]
)
def test_one_card_costs_three_and_the_turn_ends_with_a_draw(source, card):
    match = table([], [], cards=MARKET)
    bought = card or match.game.cards[source][-1]
    buy(match, "buy_one", source, card)
    assert bought in hand(match, 0)
    assert len(hand(match, 0)) == len(match.game.cards[OPEN]) == 2
    assert (match.game.purse, asked(match)) == ([4, 7], ("acting", 1))


def test_two_cards_cost_five_and_the_second_may_be_the_refill():
    match = table([], [], cards=MARKET)
    refill = match.game.cards[BLENDER][-1]
    buy(match, "buy_two", OPEN, "Imp Mommy")
    play(match, 0, "buy_again", refill, OPEN, HAND[0])
    assert Counter(["Imp Mommy", refill]) < Counter(hand(match, 0))
    assert match.game.purse == [2, 7]


def test_four_coins_buy_a_card_and_play_one_which_may_be_the_same():
    match = table(["Imp Daddy"], [], cards=MARKET)
    buy(match, "buy_and_play", OPEN, "Gnome Daddy")
    with pytest.raises(Refused, match="only in pairs"):
        lay(match, "prank_with", "Imp Daddy")
    lay(match, "prank_with", "Gnome Daddy")
    assert match.game.purse == [7, 3]


def test_buying_and_playing_needs_a_card_that_is_sure_to_be_playable():
    match = table(["Imp Daddy"], [], cards=MARKET)
    for source, card in (OPEN, "Imp Mommy"), (BLENDER, None):
        assert verbs(match, act("choose", card, source, HAND[0])) == {"buy_one", "buy_two"}


@pytest.mark.parametrize(
    ("coins", "ways"),
    [(3, {"one"}), (4, {"one", "and_play"}), (5, {"one", "and_play", "two"})],
)
def test_only_what_the_purse_covers_is_offered(coins, ways):
    match = table(["Gnome Mommy"], [], purse=[coins, 7])
    assert verbs(match, act("choose", None, BLENDER, HAND[0])) == {f"buy_{way}" for way in ways}


@pytest.mark.parametrize(
    ("pair", "price"),
    [
        (["Imp Mommy", "Gnome Daddy"], 4),
        (["Imp Mommy", "Imp Mommy"], 7),
        (["Gnome Sister", "Gnome Daddy"], 12),
    ],
)
def test_a_sale_pays_by_the_pair(pair, price):
    match = table(pair, [])
    lay(match, "sell", *pair, value=price)
    assert match.game.purse == [7 + price, 7]
    assert match.game.cards[DISCARD] == pair


def test_passing_is_for_a_player_who_can_do_nothing_else():
    assert "do_nothing" not in verbs(table(["Imp Mommy"], [], purse=[3, 7]))
    assert "do_nothing" not in verbs(table(["Faerie Mommy"], [], purse=[0, 7]))
    match = table(["Imp Mommy"], [], purse=[2, 7])
    assert "must pass" in match.decision(0).prompt.text(NAMES)
    play(match, 0, "do_nothing")
    assert len(hand(match, 0)) == 2


def test_a_purse_is_hidden_and_so_is_a_card_bought_blind():
    match = table([], [])
    buy(match, "buy_one", BLENDER)
    assert (match.view(0).facts["purse:0"], match.view(1).facts.get("purse:0")) == (4, None)
    assert match.view(1).cards[HAND[0]] == [None, None]
    assert log_of(match, 1) == ["Ann paid 3 coins for a card.", "Ann took the Blender’s top card."]


# The two rounds


def last_card(*hands, **facts):
    """The Blender holds one card, and every card that is not named is a discard."""
    return table(*hands, cards={BLENDER: ["Faerie Mommy"]}, rest=DISCARD, **facts)


def test_a_turn_is_finished_even_after_the_blender_empties():
    match = last_card([], [])
    buy(match, "buy_two", OPEN, match.game.cards[OPEN][0])
    play(match, 0, "buy_again", "Faerie Mommy", OPEN, HAND[0])
    assert (len(hand(match, 0)), len(match.game.cards[OPEN])) == (2, 1)
    assert asked(match) == ("sheltering", 0, 1)

    discards = len(match.game.cards[DISCARD])
    for seat in 0, 1:
        play(match, seat, "keep_all")
    sizes = [len(match.game.cards[zone]) for zone in (BLENDER, OPEN, DISCARD)]
    assert sizes == [discards - 1, 2, 0]
    assert (match.game.round, asked(match)) == (2, ("acting", 1))


def test_one_whole_family_may_be_set_aside_in_secret():
    match = last_card([*family("Imp"), *family("Nixie"), "Gnome Mommy"], family("Gnome")[:3])
    buy(match, "buy_one", BLENDER)
    assert verbs(match, seat=1) == {"keep_all"}
    for wrong in [*family("Imp")[:3], "Nixie Brother"], family("Imp") + family("Nixie"):
        with pytest.raises(Refused, match="whole family"):
            set_aside(match, 0, wrong)
    set_aside(match, 0, family("Imp"))
    assert FAMILY[0] not in match.view(1).cards
    play(match, 1, "keep_all")
    assert match.view(0).cards[FAMILY[0]] == sorted(family("Imp"))
    assert match.view(1).cards[FAMILY[0]] == [None] * 4
    assert "Ann set a family aside." in log_of(match, 1)
    assert not any(card.race == "Imp" for card in hand(match, 0))


def test_the_second_round_ends_in_guessing():
    match = last_card([], [], round=2)
    buy(match, "buy_one", BLENDER)
    assert asked(match) == ("guessing", 0, 1)


def test_with_no_discards_there_is_no_second_round():
    match = table([], [], cards={BLENDER: ["Faerie Mommy"]}, rest=FAMILY[1])
    buy(match, "buy_one", BLENDER)
    assert asked(match) == ("guessing", 0, 1)
    assert "There are no discards, so there will be no second round." in log_of(match, 1)


# Guessing and scoring


def ending(*hands, **more):
    return table(*hands, asking=("guessing", *range(len(hands))), **more)


def test_guesses_and_races_stay_secret_until_the_last_guess_is_in():
    match = ending(["Imp Mommy"], [], [])
    with pytest.raises(Refused, match="your own race"):
        guess(match, 0, "Nixies", "Imps")
    guess(match, 0, "Imps", "Imps")
    guess(match, 1, "Nixies", "Gnomes")
    view = match.view(2)
    assert (view.cards[RACE[0]], view.cards[SPARE_RACES]) == ([None], [None, None])
    assert (view.facts["guesses:0"], view.facts.get("sealed:0")) == ((), None)
    assert log_of(match, 2) == []

    guess(match, 2, "Faeries", "Imps")
    view = match.view(None)
    assert (view.cards[RACE[0]], view.cards[HAND[0]]) == (["Nixies"], ["Imp Mommy"])
    assert view.facts["purse:0"] == 7
    assert {
        "Ann was gathering Nixies, and has 7 coins.",
        "Ann rightly guessed Imps for Bob.",
        "Ann wrongly guessed Imps for Cy.",
    } < set(log_of(match, None))


def test_the_worked_example_scores_nine():
    held = ["Nixie Mommy", "Nixie Sister", *family("Imp")[:3], *family("Gnome")[:2]]
    match = ending(held, [], [], cards={FAMILY[0]: family("Nixie")}, purse=[0, 9, 0])
    guess(match, 0, "Imps", "Kobolts")
    guess(match, 1, "Nixies", "Gnomes")
    guess(match, 2, "Imps", "Nixies")
    assert list(match.game.tally(0).values()) == [6, 2, 0, 5, -4, 0]
    assert match.game.outcome().scores == [9, 7, -4]


@pytest.mark.parametrize(("guessed", "score"), [("Imps", 2 + 11), ("Gnomes", 2 - 11)])
def test_two_families_both_score_but_add_only_one_point_to_a_guess(guessed, score):
    match = ending(family("Imp") * 2, [], purse=[0, 1])
    guess(match, 0, guessed)
    guess(match, 1, "Nixies")
    assert match.game.outcome().scores[0] == score


def test_no_card_belongs_to_two_families():
    game = table(family("Nixie") + family("Nixie")[:3], []).game
    assert (game.tally(0)["Own race"], game.tally(0)["Own families ×2"]) == (7, 2)


ODD = ["Faerie Mommy", "Faerie Mommy", "Faerie Daddy", "Faerie Daddy"]


@pytest.mark.parametrize(
    ("ann", "bob", "purse", "richest"),
    [
        ([], ["Imp Mommy"], [8, 7], 0),
        (["Nixie Mommy"], ODD[:2], [7, 7], 1),
        ([*ODD[:3], "Nixie Mommy"], family("Gnome"), [7, 7], 0),
        (ODD, family("Gnome"), [7, 7], 1),
        (["Nixie Mommy"], ["Imp Mommy"], [7, 7], None),
    ],
    ids=["coins", "cards in hand", "own race", "families", "nobody"],
)
def test_the_coin_bonus_climbs_its_ladder(ann, bob, purse, richest):
    game = table(ann, bob, purse=purse).game
    bonuses = [game.tally(seat)["Most coins"] for seat in (0, 1)]
    assert bonuses == [3 * (seat == richest) for seat in (0, 1)]


def test_a_family_set_aside_is_not_in_hand_for_a_tie():
    assert table([], ["Gnome Mommy"], cards={FAMILY[0]: family("Nixie")}).game.richest() == 1


@pytest.mark.parametrize(
    ("ann", "bob", "purse", "winners"),
    [
        (["Nixie Mommy"], family("Faerie"), [0, 1], (0,)),
        ([], ["Faerie Mommy"], [1, 0], (1,)),
        ([*ODD[1:], "Imp Mommy"], family("Faerie"), [1, 0], (0,)),
        ([*ODD[1:], "Imp Mommy"], family("Faerie"), [0, 0], (1,)),
        ([], [], [0, 0], (0, 1)),
    ],
    ids=["own race", "cards in hand", "coins", "families", "shared"],
)
def test_a_tied_game_climbs_its_ladder(ann, bob, purse, winners):
    # Cy takes the coin bonus and guesses badly. An Imp wins Ann the point of Bob's family.
    match = ending(ann, bob, [], purse=[*purse, 9])
    guess(match, 0, "Imps", "Gnomes")
    guess(match, 1, "Nixies", "Gnomes")
    guess(match, 2, "Imps", "Nixies")
    outcome = match.game.outcome()
    assert outcome.scores[0] == outcome.scores[1]
    assert outcome.winners == winners
