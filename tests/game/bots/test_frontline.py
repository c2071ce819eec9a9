import pytest

from game.bots.bench import Bench
from game.bots.levels import Level
from game.rules.frontline.board import BACK, FIELD_OF, GATE, HAND
from tests.benchmarks.balance_frontline import measure
from tests.game.rules.test_frontline import FRONTLINE, GOOSE, MINE, THEIRS, VICAR, green
from tests.support.tables import dealt

pytestmark = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])


def take_turn(match, level):
    bots, turn = Bench(FRONTLINE, match), match.game.turn
    while match.deciding and match.game.turn == turn:
        bots.play([level] * 2, [None] * 2)
    return [action.verb for record in match.records for action in record.move]


def test_a_bot_clears_the_way_and_finishes_its_rival(level):
    cards = {MINE[0]: VICAR, MINE[1]: GOOSE, GATE[1]: "Mother Hen", THEIRS[0]: "Mr Punch"}
    match = green(cards, {GATE[1]: 3, THEIRS[0]: 2}, life=[20, 4])
    take_turn(match, level)
    assert match.view(0).outcome.winners == (0,)


def test_a_bot_stands_in_front_of_its_player_and_then_keeps_still(level):
    match = green({MINE[0]: VICAR, THEIRS[0]: GOOSE}, life=[8, 20])
    assert take_turn(match, level).count("march") == 1
    assert match.game.cards[GATE[0]] == [VICAR]


def test_a_bot_arms_its_own_and_burdens_its_rivals_before_it_attacks(level):
    match = green({GATE[0]: VICAR, GATE[1]: GOOSE, HAND[0]: ["Cake Knife", "Itchy Jumper"]})
    take_turn(match, level)
    assert match.game.cards[GATE[0]] == ["Cake Knife", VICAR]
    assert match.game.cards[GATE[1]] == ["Itchy Jumper", GOOSE]
    assert match.game.units()[GATE[1]].health == 3


def test_a_bot_climbs_out_of_a_pit(level):
    cards = {GATE[0]: VICAR, MINE[0]: GOOSE, FIELD_OF[MINE[0]]: "The Ha-Ha"}
    match = green(cards, planted=[("The Ha-Ha",), ()])
    take_turn(match, level)
    assert not match.game.cards[MINE[0]]
    assert match.game.life[1] == 13


def test_a_bot_brings_up_its_reserves(level):
    match = green({GATE[0]: VICAR, BACK[0][0]: GOOSE})
    take_turn(match, level)
    assert match.game.life[1] == 13


def test_a_turn_is_measured_for_balance(level):
    match = dealt(FRONTLINE, 2, seed=1)
    take_turn(match, level)
    played = {action.card for record in match.records for action in record.move} - {None}
    facts = measure(match)
    assert played
    assert all(facts[f"played: {card}"] for card in played)
    assert "deck: Home-made" not in facts
