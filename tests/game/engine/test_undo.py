from random import Random

import pytest

from game.catalogue import find
from game.engine.setup import Refused
from game.rules.secret_garden.rules import GARDEN, HAND, PILE
from tests.support.tables import arranged, dealt, play, play_at_random
from tests.tiny import HEIST


def garden(asking):
    cards = {HAND[0]: ["Rose 3", "Lily 1"], GARDEN[0]: ["Rose 1", "Rose 2"]}
    return arranged(find("secret_garden"), 2, cards, PILE, asking=(asking, 0))


def test_undo_walks_back_through_a_turn_and_leaves_no_trace():
    match = garden("planting")
    before = match.position(), match.events[:]
    play(match, 0, "plant", "Rose 3", HAND[0], GARDEN[0])
    play(match, 0, "plant", "Lily 1", HAND[0], GARDEN[1])
    assert not match.can_undo(1)
    match.undo(0)
    match.undo(0)
    assert (match.position(), match.events) == before
    with pytest.raises(Refused):
        match.undo(0)
    play(match, 0, "plant", "Rose 3", HAND[0], GARDEN[0])
    assert match.view(1).facts["scores:0"] == 2


def test_undo_stops_at_a_drawn_card():
    match = garden("refilling")
    play(match, 0, "harvest", "Rose 1", GARDEN[0], HAND[0])
    assert match.can_undo(0)
    play(match, 0, "draw", None, PILE, HAND[0])
    assert not match.can_undo(0)


def test_undo_stops_at_the_end_of_the_turn():
    match = garden("planting")
    play(match, 0, "end_turn")
    assert not any(map(match.can_undo, (0, 1)))


def test_undo_stops_at_a_peek():
    match = dealt(HEIST, 2)
    (seat,) = match.deciding
    play(match, seat, "spy")
    assert match.deciding == (seat,)
    assert not match.can_undo(seat)


def test_a_sealed_choice_cannot_be_undone():
    match = dealt(find("wichtelmaenner"), 3)
    for moves in range(1, 7):
        play_at_random(match, Random(moves), moves)
        assert not any(map(match.can_undo, range(3)))
