import pytest

from game.bots.bench import Bench
from game.bots.levels import Level
from game.rules.battle_imps.damage import DECOY, DOUBLER, FOR_SINNER, TRAP, aftermath
from game.rules.battle_imps.judgement import JUDGEMENT
from game.rules.battle_imps.menace import blows_on
from game.rules.battle_imps.pieces import AS_BACKSTAB, AS_GUTS, AS_SIN, DEFENCE, HAND, NEXT, WORK
from game.workshop.playtest import Entrant, Playtest
from tests.game.rules.test_battle_imps import (
    BEN,
    GAME,
    GREED,
    GUTS,
    MIA,
    NAMES,
    SPARE,
    TOM,
    attack,
    duel,
    lay,
    table,
)
from tests.support.tables import act, dealt, mind_of


def choice(match, seat, level=Level.NORMAL):
    move = Bench(GAME, match).bot(seat, level).choose()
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


def test_the_odds_of_damage_are_exact():
    work = (FOR_SINNER, 1), (DOUBLER, 1), (TRAP, 2), (DECOY, 3)
    points, stings = aftermath(work)
    # One pull spares the points only if it finds the Backstab or the decoy.
    assert points[:2] == (2, 1)
    # A second pull follows only the Sin, and finds the Backstab one time in three.
    assert stings[:3] == pytest.approx((0, 1 / 4, 1 / 4 + 1 / 12))


def test_hard_pads_its_last_work_with_cards_that_cannot_fight():
    match = table([*GREED[:3], GUTS, "Angry Guts 3"], SPARE, round_number=7)
    laid = choice(match, TOM, Level.HARD)
    assert laid == dict.fromkeys([*GREED[:3], "Angry Guts 3"], AS_SIN) | {GUTS: AS_GUTS}


def test_hard_saves_a_dodge_for_the_next_sinner_when_only_decoys_are_at_stake():
    match = duel(["Angry Mojo 3"], ["Hungry Dodge 3"], mias=[["Proud Mojo 3"]])
    attack(match, TOM, MIA, "Angry Mojo 3")
    assert "Hungry Dodge 3" not in choice(match, MIA, Level.HARD)


def test_hard_expects_attacks_on_the_leader_and_on_an_empty_hand():
    game = table(SPARE, GREED[:2], GREED[2:], scores=[9, 20, 9]).game

    def attacks(seat, hand):
        return sum(blows_on(game, seat, hand, work=3, attacks=1).values())

    assert attacks(MIA, 0) > attacks(MIA, 2) > attacks(TOM, 2) > attacks(TOM, 4) > 0


def test_a_hint_stays_the_same_while_it_is_followed():
    for seed in range(4):
        bot = Bench(GAME, dealt(GAME, 2, seed)).bot(TOM, Level.HARD)
        move = bot.choose()
        assert all(bot.choose(draft=move[:n]) == move for n in range(1, len(move)))


def reason(match, seat, move):
    judgement = JUDGEMENT.informed(mind_of(match, seat, Level.HARD))
    return judgement.reason(match.game.copy(), seat, move).text(NAMES)


def test_a_hint_says_what_work_would_score():
    sins = [act("choose", card, HAND[TOM], AS_SIN) for card in GREED[:3]]
    match, doubler = table([*GREED[:3], GUTS], SPARE), act("choose", GUTS, HAND[TOM], AS_GUTS)
    assert (
        reason(match, TOM, (*sins, act("lay_work"))) == "This Work scores 5 if it lasts the round."
    )
    doubled = reason(match, TOM, (*sins, doubler, act("lay_work")))
    assert doubled == "If it lasts the round, Guts doubles this Work to 10."


@pytest.mark.parametrize(
    ("guard", "said"),
    [
        ("Proud Dodge 3", "It stops the attack, and costs Tom the wagered Guts."),
        ("Proud Dodge 1", "It cuts the damage from 3 to 2."),
    ],
)
def test_a_hint_says_what_a_defence_does(guard, said):
    match = duel(["Angry Mojo 3"], [guard], mias=[GREED])
    attack(match, TOM, MIA, "Angry Mojo 3")
    assert reason(match, MIA, (act("choose", guard, HAND[MIA], DEFENCE), act("defend"))) == said
