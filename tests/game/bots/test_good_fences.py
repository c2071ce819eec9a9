from random import Random
from statistics import fmean

from game.bots.bench import Bench
from game.bots.levels import Level
from game.rules.good_fences.judgement import JUDGEMENT
from game.rules.good_fences.pieces import DISTRICT, GREEN, RED
from game.rules.good_fences.repute import overheard
from game.rules.good_fences.talk import EVENLY, MY_SIDE
from tests.benchmarks.balance_good_fences import measure, with_a_miser
from tests.game.rules.test_good_fences import (
    CASTLE,
    DOCKS,
    FENCES,
    claim,
    confer,
    met,
    press,
    show_stones,
    table,
    unchallenged,
)
from tests.support.tables import dealt, mind_of, worlds_of

FAIR, MEAN = (100, 100), (0, 0)


def choice(match, seat, level=Level.NORMAL):
    return Bench(FENCES, match).bot(seat, level).choose()


def known_as(record):
    return (record, *[()] * 7)


def test_followers_support_a_fair_leader_and_challenge_a_mean_one():
    for record, stone in (FAIR, GREEN), (MEAN, RED):
        match = confer(met(dealings=known_as(record)), {0: ("offer", MY_SIDE)})
        assert [choice(match, seat)[0].card for seat in (1, 2)] == [stone, stone]


def test_a_bot_goes_to_meet_a_fair_leader_and_deserts_a_mean_one():
    for record, follows in (FAIR, True), (MEAN, False):
        match = table(going=(DOCKS,) * 3 + (CASTLE,) * 5, dealings=known_as(record))
        claim(match, {0: DOCKS, 1: DOCKS} | dict.fromkeys(range(3, 8), CASTLE))
        assert (choice(match, 2)[0].target == DISTRICT[DOCKS]) == follows


def test_only_those_who_heard_a_promise_hold_a_grudge_for_it():
    match = unchallenged({0: ("offer", EVENLY)})
    press(match, 0, "share_by_rank")

    def trust(seat):
        wiser = JUDGEMENT.informed(mind_of(match, seat))
        return wiser.trust(match.game, seat, 0)

    assert trust(1) < 0.6 * trust(5)


def test_a_leader_keeps_its_word_early_and_the_loot_at_the_end():
    for round_, kept in (1, 25), (10, 75):
        match = unchallenged({0: ("offer", EVENLY)}, round=round_)
        match.play(0, choice(match, 0))
        assert match.game.scores[0] == 20 + kept


def test_the_informer_sends_the_guard_after_a_crowd_that_it_will_not_be_in():
    match = table(going=(DOCKS,) * 5 + (CASTLE,) * 3, informer=7)
    tip, step = choice(claim(match, dict.fromkeys(range(5), DOCKS) | {7: CASTLE}), 7)
    assert tip.target == DISTRICT[DOCKS] != step.target


def test_most_games_among_normal_bots_see_a_coup():
    seen = []
    for seed in range(5):
        match = dealt(FENCES, 8, seed)
        bench = Bench(FENCES, match)
        while match.deciding:
            bench.play([Level.NORMAL] * 8, [None] * 8)
        seen.append(measure(match)["sees a coup"])
    assert fmean(seen) > 0.5


def test_a_leader_who_always_keeps_everything_ends_up_poorer():
    purses = [with_a_miser(8, seed, miser=0).scores for seed in range(16)]
    miser, others = fmean(p[0] for p in purses), fmean(fmean(p[1:]) for p in purses)
    assert miser < 0.9 * others


# Hard


def purses(*gold):
    return [*gold, *[20] * (8 - len(gold))]


def test_an_imagined_pack_mate_has_heard_the_same_promises():
    match = confer(met(), {0: ("offer", EVENLY), 2: ("plot", MY_SIDE)})
    world = worlds_of(match, 1).guess(Random(0))
    assert overheard(world, 2) == match.game.promises(2) != {}
    assert overheard(worlds_of(match, 5).guess(Random(0)), 2) == {}


def test_hard_buys_a_better_token_from_a_poor_leader_for_no_more_than_it_takes():
    match = confer(met(scores=purses(10, 90, 0), dealings=known_as(FAIR)), {2: ("pledge", None)})
    assert choice(match, 1, Level.HARD)[0].card == RED
    show_stones(match, 1)
    assert choice(match, 1, Level.HARD)[0].value == 11


def test_hard_stakes_nothing_on_a_coup_that_it_cannot_win():
    match = show_stones(confer(met(scores=purses(300, 5, 300))), 1)
    assert choice(match, 1)[0].value == 5
    assert choice(match, 1, Level.HARD)[0].value == 0


# Hints


def hinted(match, seat):
    return Bench(FENCES, match).bot(seat, Level.HARD).hint().reason.text(match.names)


def reason(match, seat, verb, card=None):
    offers = match.decision(seat).choices
    move = (next(each for each in offers if (each.verb, each.card) == (verb, card)),)
    return JUDGEMENT.reason(match.game, seat, move).text(match.names)


def test_a_hint_says_when_a_stake_cannot_be_beaten():
    match = show_stones(confer(met(scores=purses(10, 90, 0))), 1)
    assert hinted(match, 1).startswith("The other side cannot beat this")


def test_a_reason_says_what_a_promise_is_worth():
    match = confer(met(), {0: ("offer", EVENLY)})
    said = "If nobody challenges, Player 1’s promise is worth 25 gold to you."
    assert reason(match, 2, "palm", GREEN) == said


def test_a_reason_claims_to_keep_a_word_only_if_it_does():
    match = unchallenged({0: ("offer", EVENLY)})
    assert reason(match, 0, "share_evenly") == "It keeps your word, and leaves you 25 of the 75."
    assert "word" not in reason(match, 0, "share_by_rank")


def test_a_hint_keeps_everything_in_the_last_round():
    assert hinted(unchallenged(round=10), 0).startswith("It is the last round")
