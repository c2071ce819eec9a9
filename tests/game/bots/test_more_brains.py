from game.bots.bench import Bench
from game.bots.bot import Bot
from game.bots.levels import Level
from game.rules.more_brains.pieces import CALM, GRABBED, PANICKED, TILES
from tests.game.rules.test_more_brains import (
    BRAINS,
    ELSEWHERE,
    asked,
    held,
    keep_cards,
    lay,
    offer,
    position,
    step,
)
from tests.support.tables import log_of


def choice(match, seat, seed=0):
    bot = Bot(BRAINS, match.game.setup, seat, Level.NORMAL, seed)
    bot.observe(match.events_for(seat))
    return bot.choose()


def play_until(match, question):
    bench, seats = Bench(BRAINS, match), len(match.game.seats)
    while asked(match)[0] != question:
        bench.play([Level.NORMAL] * seats, [None] * seats)


def test_bots_go_along_with_a_fair_proposal():
    for tile in 7, 11:
        match = position([[1], [2], [3]], then="talk")
        step(match, 0, tile, "propose")
        play_until(match, "offering")
        assert len(match.game.cards[TILES[tile]]) == 3


def test_bots_will_not_be_led_backwards():
    match = position([[1], [2], [3]], then="talk")
    step(match, 0, 5, "propose")
    play_until(match, "offering")
    assert sum("Not that way" in said for said in log_of(match, None)) == 2


def test_bots_trade_towards_an_exact_match():
    match = position([[10, 9], [10, 1]], zombies=2)
    play_until(match, "laying")
    assert held(match, 0) == [10, 10]


def test_a_bot_will_not_swap_away_its_own_match():
    match = position([[9], [10, 10]], zombies=2)
    offer(match, 0, 1, 9, wanted=10)
    assert choice(match, 1)[0].verb == "decline"


def test_a_lone_runner_matches_and_its_face_is_honest_two_times_in_three():
    match = position([[10, 7, 6, 4, -1]], zombies=3)
    moves = [choice(match, 0, seed) for seed in range(150)]
    assert {sum(match.game.setup.cards[a.card].points for a in m[:-1]) for m in moves} == {20}
    assert 85 <= sum(move[-1].verb == "look_calm" for move in moves) <= 115


def test_a_runner_who_cannot_match_pads_the_count_to_look_as_if_it_had():
    match = position([[0, 0, 1, 9], [1], [1]], at={0: ELSEWHERE})
    keep_cards(match)
    assert len(choice(match, 0)[:-1]) == 3


def test_a_zombie_grabs_the_runner_who_cannot_have_matched():
    match = position([[7, 7, 6], [10], [8, 8, 4]], at={0: 8, 1: ELSEWHERE, 2: 16})
    for seat in range(3):
        lay(match, seat, *held(match, seat))
    assert {choice(match, 3, seed)[0].target for seed in range(10)} == {GRABBED[1]}


def grabs_at_the_panicked_one(record):
    match = position([[7, 7, 6]] * 2, zombies=2, at={0: 8, 1: 16}, records=[record, record, (), ()])
    lay(match, 0, 7, 7, 6, face="look_calm")
    lay(match, 1, 7, 7, 6, face="look_panicked")
    return sum(choice(match, 2, seed)[0].target == GRABBED[1] for seed in range(20))


def test_a_zombie_believes_a_face_unless_the_record_is_full_of_lies():
    lies = ((1, PANICKED, 3, 20, 20), (2, CALM, 0, 0, 20)) * 4
    assert grabs_at_the_panicked_one(()) >= 16
    assert grabs_at_the_panicked_one(lies) <= 4
