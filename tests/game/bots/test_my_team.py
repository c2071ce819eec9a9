from dataclasses import replace

import pytest

from game.bots.bench import Bench
from game.bots.levels import Level
from game.rules.my_team.decks import Question
from game.rules.my_team.guesswork import WITS, at_the_clues, at_the_question
from game.rules.my_team.pieces import DARES, HAND, TABLE
from tests.game.rules.test_my_team import MY_TEAM, asked, card, duel, position, running, won_by
from tests.game.rules.test_my_team_duels import KINDS, aloud, on_stage
from tests.support.tables import mind_of

LEVELS = Level.EASY, Level.NORMAL, Level.HARD


def choice(match, seat, level=Level.NORMAL):
    return Bench(MY_TEAM, match).bot(seat, level).choose()


def test_it_shows_the_card_that_it_can_spare():
    match = running(position(["1h 1m 2l", "0h 2h 3m", "0m 3h 1l", "0l 2m 3l"]), ("next_turn",))
    assert choice(match, 0)[0].card == card("2l")


def test_it_challenges_for_the_card_that_completes_a_portrait():
    game = position(["1h 1m / 2l", "0h 2h / 3m", "0m 3h / 1l", "0l 2m / 3l"])
    assert choice(running(game, ("declare", 0)), 0)[0].target == DARES[2]


def test_it_keeps_a_whole_portrait_even_if_that_hands_over_its_own():
    holdings = ["1h 1m / 0l", "0h 0m / 1l", "2h 2m / 3l", "3h 3m / 2l"]
    match = won_by(0, holdings, options={"hands": "open"})
    assert choice(match, 0)[0][1:4] == (card("0l"), HAND[0], TABLE[1])


@pytest.mark.parametrize("kind", KINDS)
def test_a_guess_follows_the_clues_and_not_the_true_word(kind):
    match = on_stage(kind)
    game, mind = match.game, mind_of(match, 2, Level.HARD)
    decoy = next(entry for entry in game.entries(0) if entry != game.word(0))
    game.clues = decoy.all_clues(), ()
    assert at_the_clues(game, mind).answer == (0, decoy)


def test_guesses_grow_surer_with_the_clues_and_with_the_level():
    match = on_stage()
    game, right = match.game, {}
    for level in LEVELS:
        minds = [mind_of(match, 2, level, seed) for seed in range(60)]
        for given in 1, 5:
            game.clues = tuple(game.clues_at_hand(0)[:given]), ()
            answers = [at_the_clues(game, mind).answer for mind in minds]
            right[level, given] = answers.count((0, game.word(0)))
    assert all(right[level, 1] < 10 < right[level, 5] for level in LEVELS)
    assert right[Level.EASY, 5] < right[Level.HARD, 5]


def test_its_clues_single_out_the_word():
    match = duel("synonyms")
    first_three = [action.value for action in choice(match, 0)[:3]]
    standing = [each for each in match.game.entries(0) if all(map(each.fits, first_three))]
    assert standing == [match.game.word(0)]


def test_each_level_knows_its_own_share_of_the_quiz():
    match = duel("quiz")
    game, right = match.game, match.game.setup.cards[match.game.question].right
    for level in LEVELS:
        answers = [at_the_question(game, mind_of(match, 0, level, n)).answer for n in range(200)]
        knows = WITS[level].knowledge
        assert answers.count((0, right)) / 200 == pytest.approx(knows + (1 - knows) / 4, abs=0.1)


def test_a_bot_that_does_not_know_cannot_read_the_answer_from_the_card(monkeypatch):
    monkeypatch.setitem(WITS, Level.HARD, WITS[Level.HARD]._replace(knowledge=0))
    match, moves = duel("quiz"), set()
    game = match.game
    for right in game.candidates[0]:
        reprinted = Question(game.question, deck=game.deck, right=right, wrong="")
        game.setup = replace(game.setup, cards={**game.setup.cards, reprinted: reprinted})
        moves.add(Bench(MY_TEAM, match).bot(0, Level.HARD).react())
    assert len(moves) == 1


def test_bots_give_a_person_time_to_read_but_do_not_dawdle_alone():
    def quickest(people):
        return Bench(MY_TEAM, duel("quiz", people=people)).due({1: Level.HARD}).tick

    assert quickest(people=0) < quickest(people=1) / 3
    assert quickest(people=1) > 300


def test_bots_that_take_over_a_duel_between_people_let_the_quiz_decide():
    match = aloud("drawing")
    match.people = ()
    bench = Bench(MY_TEAM, match)
    while asked(match)[0] in ("performing", "changing_places"):
        bench.play([Level.NORMAL] * 4, [None] * 4)
    assert asked(match)[0] == "quizzing"
