from random import Random

import pytest

from game.bots.bench import Bench
from game.bots.levels import Level
from game.rules.little_war.judgement import JUDGEMENT
from game.rules.little_war.pieces import DISCARDS, HAND, LEGEND, MAT, ROW, SOCKETS
from tests.game.rules.test_little_war import (
    BOOT,
    CLOVER,
    COG,
    COUNTER,
    DELAY,
    MAGNET,
    NEARLY,
    RAINBOW,
    SMASH,
    SPY,
    STEAL,
    THEIR_COUNTER,
    THEIR_SMASH,
    WAR,
    deal,
    draw,
    invented,
    lay,
    war,
    with_hands_picked,
)
from tests.support.tables import hint_of, play, play_at_random


def choice(match, level=Level.NORMAL):
    return Bench(WAR, match).bot(match.deciding[0], level).choose()[0]


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_bot_steals_its_last_part_from_the_discards(level):
    match = war(NEARLY | {HAND[0]: [DELAY, STEAL], DISCARDS[1]: [BOOT, CLOVER]})
    assert choice(match, level).card == STEAL
    lay(match, STEAL)
    assert choice(match, level).target == LEGEND[1][0]


def test_a_bot_keeps_a_steal_that_would_be_a_guess_and_a_smash_that_would_hit_nothing():
    assert choice(war({HAND[0]: [STEAL, SMASH], HAND[1]: [CLOVER, BOOT]})).verb == "hold"


def test_a_bot_uses_what_its_spy_saw():
    row = dict(zip(ROW[0], [[MAGNET], [DELAY], [COG], [MAGNET]], strict=False))
    match = war(row | {HAND[0]: [SPY, STEAL], HAND[1]: [CLOVER]})
    lay(match, SPY)
    play(match, 0, "look_away")
    draw(match, 1)
    play(match, 1, "hold")
    assert choice(match).source == ROW[0][2]
    draw(match, 0, 3)
    assert match.game.setup.cards[choice(match).card].does("steal")


def test_a_bot_smashes_the_stolen_part():
    match = war({HAND[0]: [SMASH], SOCKETS[1][0]: [RAINBOW], SOCKETS[1][3]: [MAGNET]})
    lay(match, SMASH)
    assert choice(match).target == SOCKETS[1][3]


@pytest.mark.parametrize(("card", "verb"), [(STEAL, "answer"), (DELAY, "allow")])
def test_a_bot_saves_its_counter_for_a_real_threat(card, verb):
    match = war(NEARLY | {HAND[0]: [card], HAND[1]: [THEIR_COUNTER, CLOVER]})
    play(match, 0, "lay", card, HAND[0], MAT[0])
    assert choice(match).verb == verb


def test_a_bot_reads_a_card_that_it_has_never_met():
    card = invented("played: draw 1, smash a rival, delay a rival 2")
    match = war({HAND[0]: [card, DELAY], SOCKETS[1][0]: [RAINBOW], SOCKETS[1][1]: [BOOT]}, card)
    assert choice(match).card == card


def test_normal_chooses_all_ten_weapons_in_time():
    matches = (with_hands_picked(deal(seed=seed)) for seed in range(80))
    assert len({choice(match).card for match in matches}) == 10


def test_a_forgetful_bot_can_always_imagine_the_table():
    for seed in range(3):
        match, luck = deal(seed=seed), Random(seed)
        bench = Bench(WAR, match)
        while match.deciding:
            seat = match.deciding[0]
            assert bench.bot(seat, Level.EASY).choose()[0] in match.decision(seat).choices
            play_at_random(match, luck, match.moves + 5)


@pytest.mark.parametrize(("socket", "part", "verb"), [(0, COG, "allow"), (3, CLOVER, "answer")])
def test_a_bot_saves_its_counter_for_its_stolen_part(socket, part, verb):
    match = war({HAND[0]: [COUNTER], HAND[1]: [THEIR_SMASH], SOCKETS[0][socket]: [part]})
    play(match, 0, "hold")
    draw(match, 1)
    play(match, 1, "lay", THEIR_SMASH, HAND[1], MAT[1])
    assert choice(match).verb == verb


def test_whoever_plays_nothing_is_not_thought_to_hold_a_part_that_fits():
    def likelihood(card, passes):
        match = war({HAND[0]: [card]}, turns=5)
        if passes:
            play(match, 0, "hold")
        return JUDGEMENT.suspicions(match.game.setup, match.events_for(1))(match.game)

    assert likelihood(COG, True) < likelihood(COG, False) < likelihood(COUNTER, False)
    assert likelihood(COUNTER, True) == likelihood(COUNTER, False)


def test_a_hint_explains_a_winning_steal():
    match = war(NEARLY | {HAND[0]: [DELAY, STEAL], DISCARDS[1]: [CLOVER]})
    assert hint_of(WAR, match) == "It can steal the Lucky Clover, your last part, and win."
    lay(match, STEAL)
    assert hint_of(WAR, match) == "The Lucky Clover finishes your weapon, and wins the war."


def test_a_hint_does_not_know_what_is_in_the_enemys_hand():
    match = war(NEARLY | {HAND[0]: [STEAL], HAND[1]: [CLOVER]})
    lay(match, STEAL)
    assert hint_of(WAR, match) == "You need the Lucky Clover, and Player 2 may be holding one."
