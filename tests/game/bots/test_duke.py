import pytest

from game.bots.bench import Bench
from game.bots.bot import Bot
from game.bots.levels import Level
from game.rules.duke.pieces import PHRASE
from game.rules.duke.talk import mentions
from tests.support.parties import (
    DUKE,
    RANKS_HELD,
    ask_about_trifle,
    earn_action,
    hush,
    party,
    real_party,
    talk,
)
from tests.support.tables import play

SEEDS = range(40)


def choices(match, seat, level):
    """The last action of the move, for each of many bots."""
    bots = [Bot(DUKE, match.game.setup, seat, level, seed) for seed in SEEDS]
    for bot in bots:
        bot.observe(match.events_for(seat))
    return [bot.choose()[-1] for bot in bots]


def share(match, seat, level, verb):
    return sum(action.verb == verb for action in choices(match, seat, level)) / len(SEEDS)


def test_a_bot_opens_with_what_fishes_for_its_phrase():
    match = party()
    play(match, 0, "approach", value=1)
    assert all(mentions(" ".join(a.value), "delicious") for a in choices(match, 0, Level.NORMAL))


def test_better_bots_miss_fewer_mentions_and_the_best_never_imagines_one():
    match = talk(party())
    easy, normal, hard = (share(match, 0, level, "claim") for level in [*Level][:3])
    assert 0.3 < easy < normal < hard
    assert share(match, 1, Level.HARD, "claim") == 0


def test_a_bot_that_overheard_a_failed_attempt_dodges_the_next():
    match = talk(party(), reply=2)
    hush(match)
    match.game.done()
    match.game.ask(match.game.approaching, 0)
    ask_about_trifle(match, guest=2)
    assert match.game.cards[PHRASE[0]] == ["delicious"]
    easy, hard = (
        sum(not mentions(action.value, "delicious") for action in choices(match, 2, level))
        for level in (Level.EASY, Level.HARD)
    )
    assert easy < 28 < 34 < hard


@pytest.mark.parametrize(("rank", "height", "verb"), [("Earl", 5, "swap"), ("Jester", 0, "look")])
def test_a_bot_swaps_for_a_rank_that_it_knows_to_be_higher(rank, height, verb):
    ranks = ("Squire", rank, *RANKS_HELD[2:])
    match = earn_action(party(ranks, seen=[((1, height),), *[()] * 7]))
    assert share(match, 0, Level.NORMAL, verb) == 1


@pytest.mark.parametrize(("turn", "ready"), [(0, 0), (72, 1)])
def test_a_hard_earl_bides_its_time(turn, ready):
    assert share(party(("Earl", *RANKS_HELD[1:]), turn=turn), 0, Level.HARD, "aspire") == ready


def test_a_bot_in_the_hosts_seat_hands_the_party_on_to_a_person():
    match = real_party()
    match.people = (4, 5)
    Bench(DUKE, match).play([Level.EASY] * 8, [None] * 8)
    assert match.deciding == (4,)
