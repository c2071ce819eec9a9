import pytest

from game.bots.bench import Bench
from game.bots.levels import Level
from game.rules.frontline.board import BACK, FIELD_OF, GATE, HAND
from game.rules.frontline.judgement import JUDGEMENT
from game.rules.frontline.planning import WON, Planner, best_order
from tests.benchmarks.balance_frontline import measure
from tests.game.rules.test_frontline import FRONTLINE, GOOSE, MINE, THEIRS, VICAR, green
from tests.support.tables import dealt, hint_of

THINKERS = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])


def take_turn(match, level):
    bots, turn = Bench(FRONTLINE, match), match.game.turn
    while match.deciding and match.game.turn == turn:
        bots.play([level] * 2, [None] * 2)
    return [action.verb for record in match.records for action in record.move]


@THINKERS
def test_a_bot_clears_the_way_and_finishes_its_rival(level):
    cards = {MINE[0]: VICAR, MINE[1]: GOOSE, GATE[1]: "Mother Hen", THEIRS[0]: "Mr Punch"}
    match = green(cards, {GATE[1]: 3, THEIRS[0]: 2}, life=[20, 4])
    take_turn(match, level)
    assert match.view(0).outcome.winners == (0,)


@THINKERS
def test_a_bot_stands_in_front_of_its_player_and_then_keeps_still(level):
    match = green({MINE[0]: VICAR, THEIRS[0]: GOOSE}, life=[8, 20])
    assert take_turn(match, level).count("march") == 1
    assert match.game.cards[GATE[0]] == [VICAR]


@THINKERS
def test_a_bot_arms_its_own_and_burdens_its_rivals_before_it_attacks(level):
    match = green({GATE[0]: VICAR, GATE[1]: GOOSE, HAND[0]: ["Cake Knife", "Itchy Jumper"]})
    take_turn(match, level)
    assert match.game.cards[GATE[0]] == ["Cake Knife", VICAR]
    assert match.game.cards[GATE[1]] == ["Itchy Jumper", GOOSE]
    assert match.game.units()[GATE[1]].health == 3


@THINKERS
def test_a_bot_climbs_out_of_a_pit(level):
    cards = {GATE[0]: VICAR, MINE[0]: GOOSE, FIELD_OF[MINE[0]]: "The Ha-Ha"}
    match = green(cards, planted=[("The Ha-Ha",), ()])
    take_turn(match, level)
    assert not match.game.cards[MINE[0]]
    assert match.game.life[1] == 13


@THINKERS
def test_a_bot_brings_up_its_reserves(level):
    match = green({GATE[0]: VICAR, BACK[0][0]: GOOSE})
    take_turn(match, level)
    assert match.game.life[1] == 13


@THINKERS
def test_a_turn_is_measured_for_balance(level):
    match = dealt(FRONTLINE, 2, seed=1)
    take_turn(match, level)
    played = {action.card for record in match.records for action in record.move} - {None}
    facts = measure(match)
    assert played
    assert all(facts[f"played: {card}"] for card in played)
    assert "deck: Home-made" not in facts


@pytest.mark.parametrize("rollouts", [2, 20])
def test_hard_tries_as_many_plans_as_it_is_allowed(rollouts, monkeypatch):
    hand = ["Cake Knife", "Coconut Shy", "Mother Hen"]
    cards = {MINE[0]: VICAR, MINE[1]: GOOSE, GATE[1]: "Madam Chair", THEIRS[0]: "Mr Punch"}
    tried, worth_of = [], Planner.worth_of
    monkeypatch.setattr(Planner, "worth_of", lambda *plan: tried.append(plan) or worth_of(*plan))
    monkeypatch.setattr(JUDGEMENT, "rollouts", rollouts)
    best_order(JUDGEMENT, green(cards | {HAND[0]: hand}).game, 0)
    assert len(tried) == rollouts


def test_a_plan_sees_the_blow_that_would_follow_it():
    game = green({MINE[0]: "Madam Chair", THEIRS[0]: GOOSE}, life=[4, 20], mana=[0, 0]).game
    planner = Planner(JUDGEMENT, 0)
    cover = next(order for order in game.choices(0) if order.target == GATE[0])
    gap = planner.worth_of(game, cover) - planner.worth_of(game, game.end_turn.alone)
    assert 50 < gap < WON


@pytest.mark.parametrize(
    ("cards", "facts", "reason"),
    [
        ({GATE[0]: GOOSE}, {"life": [20, 4]}, "It can take the last of Player 2’s life, and win."),
        (
            {MINE[0]: VICAR, THEIRS[0]: GOOSE},
            {"life": [4, 20], "mana": [0, 0]},
            "While The New Vicar stands in front of you, you cannot be attacked.",
        ),
        (
            {HAND[0]: "Pageant Dragon"},
            {},
            "Save your 30 DP, and next turn’s should pay for Pageant Dragon.",
        ),
        (
            {HAND[0]: "Coconut Shy", THEIRS[0]: "Queen Bee", GATE[1]: GOOSE},
            {},
            "It can take Queen Bee out of play.",
        ),
    ],
)
def test_a_hint_says_what_an_order_does(cards, facts, reason):
    assert hint_of(FRONTLINE, green(cards, **facts)) == reason
