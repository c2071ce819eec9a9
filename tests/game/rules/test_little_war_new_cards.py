"""Cards that a designer might add, with new mixes of verbs."""

from random import Random

import pytest

from game.rules.little_war.pieces import DISCARDS, HAND, LEGEND, MAT, SOCKETS
from tests.game.rules.test_little_war import COG, RAINBOW, THEIR_SMASH, draw, invented, lay, war
from tests.support.tables import log_of, play, play_at_random


def test_a_new_card_does_its_deeds_in_order():
    card = invented("played: smash a rival, steal it, delay you 2")
    match = war({HAND[0]: [card], SOCKETS[1][0]: [RAINBOW]}, card)
    lay(match, card)
    play(match, 0, "steal", card, MAT[0], LEGEND[1][2])
    assert "Player 1 stole the Spare Rainbow from Player 2’s discards." in log_of(match, 0)
    assert match.game.delays == [2, 0]


def test_an_answer_that_does_not_cancel_goes_first_and_lets_the_card_through():
    card = invented("answer hinder: salvage", "help")
    match = war({HAND[0]: [card], DISCARDS[0]: [COG], HAND[1]: [THEIR_SMASH]}, card)
    play(match, 0, "hold")
    draw(match, 1)
    play(match, 1, "lay", THEIR_SMASH, HAND[1], MAT[1])
    play(match, 0, "answer", card, HAND[0], MAT[0])
    assert match.game.cards[DISCARDS[0]] == [card, COG]


@pytest.mark.parametrize("trigger", ["played", "answer hinder", "answer salvage"])
@pytest.mark.parametrize("who", ["you", "a rival"])
def test_any_mix_of_verbs_plays_to_the_end(trigger, who):
    deeds = "cancel, survey, steal X, smash X, scatter X, salvage, spy X, discard X 2, delay X 1"
    card = invented(f"{trigger}: {deeds.replace('X', who)}, draw 3")
    card.copies = 12
    match = play_at_random(war({}, card), Random(1))
    assert any(action.card == card for record in match.records for action in record.move)
    assert sum(len(cards) for _, cards in match.game.cards.items()) == 2 * 62 + 12
