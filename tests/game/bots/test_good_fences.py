from statistics import fmean

from game.bots.bench import Bench
from game.bots.levels import Level
from game.rules.good_fences.judgement import JUDGEMENT
from game.rules.good_fences.pieces import DISTRICT, GREEN, RED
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
    table,
    unchallenged,
)
from tests.support.tables import dealt, mind_of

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
