import pytest

from game.bots.bench import Bench
from game.bots.levels import Level
from game.rules.battle_imps.pieces import AS_BACKSTAB, AS_GUTS, AS_SIN, DEFENCE, NEXT, WORK
from game.workshop.playtest import Entrant, Playtest
from tests.game.rules.test_battle_imps import (
    BEN,
    GAME,
    GREED,
    GUTS,
    MIA,
    SPARE,
    TOM,
    attack,
    duel,
    lay,
    table,
)


def choice(match, seat):
    move = Bench(GAME, match).bot(seat, Level.NORMAL).choose()
    return {action.card: action.target for action in move if action.card}


def test_a_bot_lays_its_set_and_doubles_it():
    laid = choice(table([*GREED[:3], GUTS], SPARE), TOM)
    assert laid == dict.fromkeys(GREED[:3], AS_SIN) | {GUTS: AS_GUTS}


def test_a_bot_with_nothing_to_double_keeps_its_guts_and_weapons_to_fight():
    arms = [GUTS, "Angry Smackdown 3", "Proud Smackdown 3"]
    assert choice(table([*arms, "Soppy Backstab 2"], SPARE), TOM) == {
        "Soppy Backstab 2": AS_BACKSTAB
    }


def test_a_bot_lays_a_useless_card_as_a_decoy_but_keeps_one_for_the_next_sinner():
    match = table([GREED[0], "Hungry Mojo 1", "Angry Mojo 1"], SPARE)
    assert match.game.cards[NEXT[TOM]][0].sin == "Gluttony"
    assert choice(match, TOM) == {GREED[0]: AS_SIN, "Angry Mojo 1": AS_SIN}


@pytest.mark.parametrize(("scores", "leader"), [([9, 20, 5], MIA), ([9, 5, 20], BEN)])
def test_a_bot_goes_for_the_leader(scores, leader):
    match = table([GUTS, "Angry Smackdown 3"], GREED[:2], GREED[2:], scores=scores)
    lay(match, TOM), lay(match, MIA, GREED[:2]), lay(match, BEN, GREED[2:])
    assert choice(match, TOM)[GUTS] == WORK[leader]


def test_a_bot_guards_good_work_with_no_more_than_it_takes():
    match = duel(["Angry Mojo 3"], ["Proud Dodge 3"], mias=[GREED], round_number=7)
    attack(match, TOM, MIA, "Angry Mojo 3")
    guards = choice(match, MIA)
    assert set(guards.values()) == {DEFENCE}
    assert sum(match.game.setup.cards[card].value for card in guards) == 3


def test_normal_wins_at_least_twice_its_share_among_five_random_bots():
    test = Playtest(GAME, [Entrant(Level.NORMAL), *[Entrant(Level.RANDOM)] * 5], {}, seed=1)
    assert test.summarise(test.run(6))["entrants"][0]["win_share"] >= 2 / 6
