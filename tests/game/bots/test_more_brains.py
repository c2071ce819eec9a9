import pytest

from game.bots.bench import Bench
from game.bots.bot import Bot
from game.bots.levels import Level
from game.rules.more_brains.course import Course, leaving
from game.rules.more_brains.pieces import CALM, GRABBED, HAND, LAID, PANICKED, TILES, Tile
from game.rules.more_brains.places import PLACES
from game.rules.more_brains.tells import Refusals
from tests.game.rules.test_more_brains import (
    BRAINS,
    ELSEWHERE,
    asked,
    card,
    grab,
    held,
    keep_cards,
    lay,
    offer,
    position,
    step,
)
from tests.support.tables import act, log_of, mind_of, play


def choice(match, seat, seed=0, level=Level.NORMAL, draft=()):
    bot = Bot(BRAINS, match.game.setup, seat, level, seed)
    bot.observe(match.events_for(seat))
    return bot.choose(draft=draft)


def points(match, move):
    return sorted(match.game.setup.cards[action.card].points for action in move[:-1])


def hinted(match, seat):
    return Bench(BRAINS, match).bot(seat, Level.HARD).hint().reason.text(match.names)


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


def test_a_zombie_doubts_a_runner_who_has_bluffed_before():
    bluffed, matched = ((1, PANICKED, 3, 0, 20),) * 3, ((1, CALM, 3, 20, 20),) * 3
    for bluffer, records in enumerate(([bluffed, matched], [matched, bluffed])):
        match = position([[7, 7, 6]] * 2, zombies=2, at={0: 8, 1: 16}, records=[*records, (), ()])
        lay(match, 0, 7, 7, 6)
        lay(match, 1, 7, 7, 6)
        assert sum(choice(match, 2, seed)[0].target == GRABBED[bluffer] for seed in range(20)) >= 15


# Hard


def refused_a_swap(asker):
    match = position([[7, 7, 6, 1]] * 2, zombies=3)
    if asker:
        play(match, 0, "keep")
    offer(match, asker, 1 - asker, 1, wanted=10)
    while asked(match)[0] != "grabbing":
        question, seat = asked(match)
        if question == "laying":
            lay(match, seat, 7, 7, 6)
        else:
            play(match, seat, "keep" if question == "offering" else "decline")
    return match


@pytest.mark.parametrize("asker", [0, 1])
def test_hard_grabs_the_runner_who_was_refused_a_swap(asker):
    match = refused_a_swap(asker)
    assert choice(match, 2, level=Level.HARD)[0].target == GRABBED[asker]
    assert "was refused a swap, and so may be unable to make 20" in hinted(match, 2)


def test_a_refusal_is_forgotten_when_the_round_ends():
    match = refused_a_swap(0)
    assert mind_of(match, 2).digest(Refusals).refused == {0}
    for zombie in 2, 3, 4:
        grab(match, zombie, 0)
    assert not mind_of(match, 2).digest(Refusals).refused


def test_hard_expects_an_early_bluff_to_add_up_to_less_than_nothing():
    match = position([[5, 9], [-3, -1, 0, 9], [1, 9], [1, 9], [4, 9]])
    keep_cards(match)
    for seat, cards in enumerate([(), (-3, -1, 0), (1,), (1,), (4,)]):
        lay(match, seat, *cards)
    assert choice(match, 5)[0].target == GRABBED[0]
    assert choice(match, 5, level=Level.HARD)[0].target == GRABBED[1]


def test_hard_saves_its_match_while_a_tile_mate_has_laid_nothing():
    match = position([[], [10, 10, 9, 8, 1], []], tile=Tile(28))
    keep_cards(match)
    lay(match, 0)
    assert points(match, choice(match, 1, level=Level.HARD)) == [1]


def test_hard_finishes_a_lay_that_a_person_has_begun():
    match = position([[10, 10, 7, 3]], zombies=3)
    draft = (act("choose", card(7), HAND[0], LAID[0]),)
    assert points(match, choice(match, 0, level=Level.HARD, draft=draft)) == [3, 7, 10]


def test_more_points_and_more_company_both_make_an_escape_likelier():
    place, tiles = PLACES["graveyard"], (Tile(20, each=1),) * len(TILES)
    alone, among_four = (leaving(Course(place, tiles, n), ELSEWHERE) for n in (0, 4))
    assert list(alone) == sorted(alone)
    assert alone[5] < among_four[5] < among_four[15] <= 1


# Hints


def test_a_hint_points_out_an_exact_match():
    match = position([[10, 7, 3, 1]], zombies=3)
    assert hinted(match, 0) == "Exactly 20: no grab can hurt you, and you draw 2 cards."


def test_a_hint_says_which_card_a_swap_should_fetch():
    match = position([[10, 9], [10, 1]], zombies=2)
    assert hinted(match, 0) == "With Sprint 10 in its place, you could make exactly 20."


def test_a_hint_counts_a_runners_cards_for_a_zombie():
    match = position([[10]], zombies=3)
    lay(match, 0, 10)
    assert hinted(match, 1) == "Player 1 laid 1 card, which cannot make 20."
