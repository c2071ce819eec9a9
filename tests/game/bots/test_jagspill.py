from statistics import fmean

import pytest

from game.bots.bench import Bench
from game.bots.bot import Bot
from game.bots.levels import Level
from game.catalogue import find
from game.rules.jagspill.judgement import quarry
from game.rules.jagspill.pieces import BLACK, WHITE
from tests.support.jagspill import at_the_bets, bet, racing, toss
from tests.support.tables import dealt, mind_of

JAGSPILL = find("jagspill")


def plans(match, seat, level, count=40):
    for seed in range(count):
        bot = Bot(JAGSPILL, match.game.setup, seat, level, seed)
        bot.observe(match.events_for(seat))
        yield bot.react()


def hold(bets, level, **options):
    """How long the first seat keeps the black ball, on average."""
    return fmean(tick for tick, _ in plans(racing(bets, **options), 0, level))


def test_better_bots_steer_harder_and_all_pass_in_about_four_tenths_of_a_second():
    levels = Level.EASY, Level.NORMAL, Level.HARD
    slow, quick = ([hold(bets, level) for level in levels] for bets in ("BBBWWW", "WBBBWW"))
    assert quick[2] < quick[1] < quick[0] < slow[0] < slow[1] < slow[2]
    assert 75 < slow[2] < 90
    assert all(35 < (a + b) / 2 < 52 for a, b in zip(slow, quick, strict=True))


def test_hard_makes_use_of_a_longer_limit_but_never_stalls_the_race():
    assert 150 < hold("BBBWWW", Level.HARD, hold=1.8) < 180
    assert hold("BBBWWW", Level.HARD, hold="off") < 200


def test_easy_uses_the_wrong_hand_now_and_then():
    wrong = sum(move[0].value == "left" for _, move in plans(racing(), 0, Level.EASY, 500))
    assert 0 < wrong < 20


def test_a_plan_stands_while_the_other_ball_moves():
    match = racing()
    before = list(plans(match, 0, Level.NORMAL))
    toss(match, WHITE, after=5)
    assert list(plans(match, 0, Level.NORMAL)) == before


@pytest.mark.parametrize("dawdled_on", [BLACK, WHITE])
def test_minority_steers_against_what_rivals_were_seen_to_do_and_not_their_cards(dawdled_on):
    match = racing("MBBBBB", balls=(4, 10))
    toss(match, 1 - dawdled_on, after=10)
    toss(match, dawdled_on, after=70)
    assert quarry(match.game, mind_of(match, 0, Level.HARD)) == 1 - dawdled_on


def test_with_no_clock_a_bot_is_slow_with_its_own_colour():
    match = bet(at_the_bets(clock="untimed"), "BWBWBW")
    paces = [Bench(JAGSPILL, match).bot(seat, Level.NORMAL).choose()[0].value for seat in (0, 1)]
    assert paces == [("slow", "quick"), ("quick", "slow")]


@pytest.mark.parametrize("options", [{}, {"hold": "off"}, {"clock": "untimed"}])
def test_every_level_finishes(options):
    match = dealt(JAGSPILL, 8, **options)
    bench = Bench(JAGSPILL, match)
    while match.deciding:
        bench.play([*Level] * 2, [None] * 8)
    assert max(match.game.scores) >= 25
