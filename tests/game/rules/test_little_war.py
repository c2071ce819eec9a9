"""The Gnomes, in seat 0, build the Teacopter. The Leprechauns build the Homing Boot."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.catalogue import find
from game.engine.match import Match
from game.engine.setup import Refused
from game.rules.little_war.pieces import (
    DISCARDS,
    HAND,
    LEGEND,
    MAT,
    PILE,
    PLANS,
    ROW,
    SIDES,
    SOCKETS,
    WEAPON,
    Supply,
    Weapon,
)
from game.rules.little_war.rules import MOST_TURNS, LittleWar
from tests.support.tables import dealt, log_of, play, worlds_of

WAR = find("little_war")
COG, KETTLE, TRUMPET, MAGNET = "Ruby Cog", "Sapphire Kettle", "Topaz Trumpet", "Opal Magnet"
CLOVER, POT, RAINBOW, BOOT = "Lucky Clover", "Pot of Gold", "Spare Rainbow", "Left Boot"
STEAL, SMASH, SALVAGE, FUMBLE = "Trained Badger", "Runaway Boulder", "Fishing Rod", "Surprise Audit"
SPY, SCATTER, DELAY = "Garden Flamingo", "Mighty Snore", "Roadworks"
COUNTER, THEIR_COUNTER, THEIR_SMASH = "Diamond Hard Hat", "Touch Wood", "Escaped Goat"
NEARLY = {SOCKETS[0][0]: [COG], SOCKETS[0][1]: [KETTLE], SOCKETS[0][2]: [TRUMPET]}


def deal(sides=SIDES, seed=0):
    return Match.deal(LittleWar, LittleWar.prepare(2, sides=sides), seed)


def with_hands_picked(match):
    while match.game.steps[-1].name == "picking":
        match.play(match.deciding[0], match.default_move(match.deciding[0]))
    return match


def war(cards, *new_cards, **facts):
    """The Gnomes are about to play. Each card named comes out of its own deck's pile."""
    setup = LittleWar.prepare(2, sides=SIDES)
    setup = replace(setup, cards={**setup.cards, **{card: card for card in new_cards}})
    match = with_hands_picked(Match.deal(LittleWar, setup, seed=0))
    match.game.first = 0
    for seat, weapon in enumerate(["Teacopter", "Homing Boot"]):
        play(match, seat, "choose", weapon, PLANS[seat], WEAPON[seat])
    game = match.game.copy()
    for seat in game.seats:
        for zone in HAND[seat], *ROW[seat]:
            game.move_all(zone, PILE[seat])
    for zone, names in cards.items():
        for name in names:
            game.move(PILE[SIDES.index(setup.cards[name].side)], zone, name)
    for seat in game.seats:
        game.refill_row(seat)
        game.note_loot(seat)
    game.count_parts()
    game.steps = game.steps[:-2]
    game.ask(game.playing, 0)
    vars(game).update(facts)
    return Match.from_position(game)


def lay(match, card, seat=0):
    """Play a card that goes unanswered."""
    play(match, seat, "lay", card, HAND[seat], MAT[seat])
    if asked(match) == ("answering", 1 - seat):
        play(match, 1 - seat, "allow")


def steal(match, place):
    lay(match, STEAL)
    play(match, 0, "steal", STEAL, MAT[0], place)


def draw(match, seat, nth=0):
    play(match, seat, "draw", None, ROW[seat][nth], HAND[seat])


def asked(match):
    return match.game.steps[-1].name, *match.deciding


def invented(effect, kind="hinder"):
    fields = {"side": "Gnomes", "kind": kind, "number": 0, "art": "🎲", "flavour": ""}
    return Supply("New Idea", effect=effect, **fields)


# The decks


def test_the_decks_have_62_cards_each_and_mirror_each_other():
    setup = LittleWar.prepare(2)
    gnomes, leprechauns = (
        Counter((c.kind, c.number, c.effect) for c in setup.deck(Supply) if c.side == side)
        for side in SIDES
    )
    assert gnomes == leprechauns
    assert Counter(kind for kind, *_ in gnomes.elements()) == {"help": 26, "hinder": 26}
    assert [gnomes["help", number, ""] for number in range(1, 7)] == [3] * 6
    for side in SIDES:
        recipes = [f"{w.own}+{w.stolen}" for w in setup.deck(Weapon) if w.side == side]
        assert " ".join(recipe.replace(" ", "") for recipe in recipes) == (
            "123+1 124+2 135+3 146+4 156+5 236+6 245+1 256+2 345+3 346+4"
        )


def test_every_card_has_its_own_picture_and_a_short_text():
    cards = Supply.printed()
    assert len({card.art for card in cards}) == len(cards)
    assert all(card.flavour and len(card.text) < 110 for card in cards)


# Setting up


@pytest.mark.parametrize(
    ("asked_for", "sides"),
    [
        (("Gnomes", None), {"Gnomes"}),
        ((None, "Gnomes"), {"Leprechauns"}),
        (("Gnomes", "Gnomes"), set(SIDES)),
        ((), set(SIDES)),
    ],
)
def test_a_seat_gets_the_side_that_it_alone_asked_for(asked_for, sides):
    games = [deal(asked_for, seed).game for seed in range(8)]
    assert {game.side_of[0] for game in games} == sides
    assert all({c.side for c in game.cards[PILE[1]]} == {game.side_of[1]} for game in games)


def test_two_of_six_cards_make_a_hand_and_the_second_player_gets_a_third():
    match = dealt(WAR, 2)
    game, first = match.game, match.game.first
    six = [game.cards[place][0] for place in ROW[first]]
    draw(match, first, 4)
    draw(match, first, 1)
    with_hands_picked(match)
    assert game.cards[HAND[first]] == [six[4], six[1]]
    assert [game.cards[place] for place in ROW[first]] == [[six[n]] for n in (0, 2, 3, 5)] + [
        []
    ] * 2
    assert len(game.cards[HAND[1 - first]]) == 3


def test_weapons_are_chosen_in_secret_and_shown_together():
    match = with_hands_picked(deal())
    play(match, 0, "choose", "U-Boot", PLANS[0], WEAPON[0])
    assert WEAPON[0] not in match.view(1).cards
    assert "U-Boot" not in str(match.view(1).facts) + str(log_of(match, 1))
    play(match, 1, "choose", "Tea Genie", PLANS[1], WEAPON[1])
    assert match.view(1).cards[WEAPON[0]] == ["U-Boot"]
    assert match.game.needs[0] == (TRUMPET, MAGNET, "Jade Toadstool", BOOT)
    assert asked(match) == ("drawing", match.game.first)


# A turn


def test_any_card_of_the_row_is_drawn_unseen_and_its_place_is_filled_after_the_play():
    match = war({ROW[1][2]: [BOOT]})
    play(match, 0, "hold")
    assert match.view(1).cards[ROW[1][2]] == [None]
    draw(match, 1, 2)
    assert (match.view(1).cards[HAND[1]], match.view(0).cards[HAND[1]]) == ([BOOT], [None])
    assert len(match.game.row(1)) == 3
    play(match, 1, "fit", BOOT, HAND[1], SOCKETS[1][1])
    assert (len(match.game.row(1)), match.game.scores) == (4, [0, 1])
    assert asked(match) == ("drawing", 0)


@pytest.mark.parametrize(
    ("card", "reason"),
    [(MAGNET, "does not need"), (COG, "already has"), (COUNTER, "something to answer")],
)
def test_some_cards_cannot_be_played(card, reason):
    match = war({HAND[0]: [card], SOCKETS[0][0]: [COG]})
    assert [choice.verb for choice in match.decision(0).choices] == ["hold"]
    with pytest.raises(Refused, match=reason):
        play(match, 0, "lay", card, HAND[0], MAT[0])


def test_a_hand_is_cut_to_five_and_a_stolen_part_goes_to_its_own_discards():
    match = war({HAND[0]: [COG, COG, COG, KETTLE, KETTLE, MAGNET, POT]})
    play(match, 0, "hold")
    with pytest.raises(Refused, match="discards of the Leprechauns"):
        play(match, 0, "discard", POT, HAND[0], DISCARDS[0])
    play(match, 0, "discard", POT, HAND[0], DISCARDS[1])
    play(match, 0, "discard", MAGNET, HAND[0], DISCARDS[0])
    assert asked(match) == ("drawing", 1)


def test_an_empty_pile_is_replaced_by_the_discards():
    game = war({}).game.copy()
    game.move_all(PILE[0], DISCARDS[0])
    game.move(ROW[0][0], HAND[0])
    match = Match.from_position(game)
    play(match, 0, "hold")
    assert (len(game.row(0)), len(game.cards[PILE[0]]), game.cards[DISCARDS[0]]) == (4, 47, [])


def test_the_fourth_part_wins_at_once():
    match = war(NEARLY | {HAND[0]: [CLOVER]})
    play(match, 0, "fit", CLOVER, HAND[0], SOCKETS[0][3])
    outcome = match.view(None).outcome
    assert (outcome.winners, outcome.scores, outcome.capped) == ((0,), [4, 0], False)
    assert log_of(match, 1)[-1].startswith("The Teacopter is finished!")


def test_after_the_last_turn_the_most_parts_wins():
    match = war({SOCKETS[1][0]: [RAINBOW]}, turns=MOST_TURNS)
    play(match, 0, "hold")
    outcome = match.view(None).outcome
    assert (outcome.winners, outcome.capped) == ((1,), True)


# Stealing


@pytest.mark.parametrize("nth", range(3))
def test_a_steal_looks_on_the_weapon_then_in_the_hand_then_in_the_discards(nth):
    places = [SOCKETS[1][0], HAND[1], DISCARDS[1]][nth:]
    match = war({HAND[0]: [STEAL]} | {place: [RAINBOW] for place in places})
    steal(match, LEGEND[1][2])
    assert [match.game.cards[place] for place in places] == [[]] + [[RAINBOW]] * (2 - nth)
    assert match.game.cards[HAND[0]] == [RAINBOW]
    assert match.game.scores == [0, 0]


def test_a_stolen_part_that_is_needed_goes_on_the_weapon_and_can_win():
    match = war(NEARLY | {HAND[0]: [STEAL], HAND[1]: [CLOVER]})
    steal(match, LEGEND[1][0])
    assert match.view(None).outcome.winners == (0,)


def test_a_miss_wastes_the_steal_and_the_row_is_out_of_reach():
    match = war({HAND[0]: [STEAL], ROW[1][0]: [CLOVER]})
    steal(match, LEGEND[1][0])
    assert (match.game.cards[HAND[0]], match.game.cards[DISCARDS[0]]) == ([], [STEAL])
    assert "Player 1 went to steal the Lucky Clover, but Player 2 had none." in log_of(match, 1)


def test_a_part_can_be_stolen_back():
    match = war({HAND[0]: [STEAL], SOCKETS[1][3]: [MAGNET]})
    steal(match, SOCKETS[1][3])
    assert (match.game.cards[HAND[0]], match.game.scores) == ([MAGNET], [0, 0])


def test_the_preview_of_a_steal_does_not_tell_what_is_in_the_hand():
    told = []
    for held in CLOVER, POT:
        match = war({HAND[0]: [STEAL], HAND[1]: [held]})
        lay(match, STEAL)
        told.append([match.preview(0, choice) for choice in match.decision(0).choices])
    assert told[0] == told[1]


def test_the_victim_remembers_where_a_stolen_part_went():
    match = war({HAND[0]: [STEAL, COG], HAND[1]: [POT]})
    steal(match, LEGEND[1][1])
    worlds, luck = worlds_of(match, 1), Random(0)
    assert all(POT in worlds.guess(luck).cards[HAND[0]] for _ in range(10))


# The other verbs


def test_a_smashed_part_goes_to_the_discards_of_its_own_deck():
    match = war({HAND[0]: [SMASH], SOCKETS[1][0]: [RAINBOW], SOCKETS[1][3]: [MAGNET]})
    lay(match, SMASH)
    play(match, 0, "smash", SMASH, MAT[0], SOCKETS[1][3])
    assert (match.game.cards[DISCARDS[0]], match.game.scores) == ([MAGNET, SMASH], [0, 1])


@pytest.mark.parametrize("fitted", [[], [RAINBOW]])
def test_a_smash_asks_nothing_when_there_is_no_choice(fitted):
    match = war({HAND[0]: [SMASH], SOCKETS[1][0]: fitted})
    lay(match, SMASH)
    assert (match.game.cards[DISCARDS[1]], asked(match)) == (fitted, ("drawing", 1))


@pytest.mark.parametrize(("nth", "part", "place"), [(0, COG, SOCKETS[0][0]), (3, MAGNET, HAND[0])])
def test_a_salvaged_part_goes_on_the_weapon_or_into_the_hand(nth, part, place):
    match = war({HAND[0]: [SALVAGE], DISCARDS[0]: [COG, MAGNET, SPY]})
    lay(match, SALVAGE)
    with pytest.raises(Refused, match="no Sapphire Kettle in your discards"):
        play(match, 0, "salvage", SALVAGE, MAT[0], LEGEND[0][1])
    play(match, 0, "salvage", SALVAGE, MAT[0], LEGEND[0][nth])
    assert match.game.cards[place] == [part]


def test_a_fumble_draws_two_and_sends_a_random_card_to_its_own_discards():
    match = war({HAND[0]: [FUMBLE], HAND[1]: [COG]})
    lay(match, FUMBLE)
    assert (len(match.game.cards[HAND[0]]), match.game.cards[HAND[1]]) == (2, [])
    assert match.game.cards[DISCARDS[0]] == [COG, FUMBLE]


def test_a_spy_sees_the_hand_for_a_moment_and_their_row_until_it_is_drawn():
    match = war({HAND[0]: [SPY], HAND[1]: [BOOT], ROW[0][3]: [COG]})
    lay(match, SPY)
    assert (match.view(0).cards[HAND[1]], match.view(None).cards[HAND[1]]) == ([BOOT], [None])
    play(match, 0, "look_away")
    assert match.view(0).cards[HAND[1]] == [None]
    draw(match, 1)
    play(match, 1, "hold")
    assert (match.view(0).cards[ROW[0][3]], match.view(1).cards[ROW[0][3]]) == ([COG], [None])
    draw(match, 0, 3)
    play(match, 0, "fit", COG, HAND[0], SOCKETS[0][0])
    assert [match.view(0).cards[place] == [None] for place in ROW[0][:4]] == [0, 0, 0, 1]


def test_with_open_hands_a_spy_need_not_stop_to_look():
    game = war({HAND[0]: [SPY], HAND[1]: [BOOT]}).game.copy()
    game.setup = replace(game.setup, options={"hands": "open"})
    match = Match.from_position(game)
    lay(match, SPY)
    assert asked(match) == ("drawing", 1)


def test_a_scatter_replaces_a_row_and_undoes_a_spy():
    match = war({HAND[0]: [SCATTER]}, shown=((ROW[1][0], (1,)),))
    old = [match.game.cards[place][0] for place in ROW[1][:4]]
    lay(match, SCATTER)
    assert match.game.cards[DISCARDS[1]] == old
    assert [match.view(1).cards[place] for place in ROW[1][:4]] == [[None]] * 4


def test_a_delayed_side_draws_but_misses_one_play():
    match = war({HAND[0]: [DELAY]})
    lay(match, DELAY)
    draw(match, 1)
    draw(match, 0)
    play(match, 0, "hold")
    draw(match, 1)
    assert (asked(match), len(match.game.cards[HAND[1]])) == (("playing", 1), 2)


# Answers


@pytest.mark.parametrize("held", [[], [BOOT], [THEIR_COUNTER]])
def test_the_target_is_always_asked_and_may_decline_in_public(held):
    match = war({HAND[0]: [DELAY], HAND[1]: held})
    play(match, 0, "lay", DELAY, HAND[0], MAT[0])
    assert match.decision(1).formality
    assert [choice.label for choice in match.open_decision(1).choices] == ["Let it happen"]


@pytest.mark.parametrize(
    ("card", "right", "wrong"),
    [(FUMBLE, THEIR_COUNTER, THEIR_SMASH), (SALVAGE, THEIR_SMASH, THEIR_COUNTER)],
)
def test_a_counter_stops_a_hinder_and_a_smash_stops_a_salvage(card, right, wrong):
    hands = {HAND[0]: [card, COUNTER], HAND[1]: [right, wrong]}
    match = war(hands | {DISCARDS[0]: [COG], SOCKETS[0][1]: [KETTLE]})
    play(match, 0, "lay", card, HAND[0], MAT[0])
    with pytest.raises(Refused, match="is no answer"):
        play(match, 1, "answer", wrong, HAND[1], MAT[1])
    play(match, 1, "answer", right, HAND[1], MAT[1])
    cards = match.game.cards
    assert (cards[HAND[0]], cards[HAND[1]]) == ([COUNTER], [wrong])
    assert (cards[DISCARDS[0]], cards[DISCARDS[1]]) == ([COG, card], [right])
    assert (match.game.scores, asked(match)) == ([1, 0], ("drawing", 1))


def test_a_steal_that_has_searched_the_hand_cannot_be_taken_back():
    match = war({HAND[0]: [STEAL, COG, COG, COG, MAGNET, MAGNET], DISCARDS[1]: [RAINBOW]})
    steal(match, LEGEND[1][2])
    assert (match.deciding, match.can_undo(0)) == ((0,), False)
