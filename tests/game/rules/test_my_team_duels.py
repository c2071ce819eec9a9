"""The five duels, by clues and aloud, and the decks that they are drawn from."""

from itertools import combinations

import pytest

from game.engine.setup import NO_LIMIT, Refused
from game.players import newcomer
from game.rules.my_team.decks import (
    Mime,
    Prompt,
    Question,
    Shape,
    Tune,
    clues_for,
    deck_names,
    duel_cards,
)
from game.storage.matches import Keeper, resume
from tests.game.rules.test_my_team import MY_TEAM, asked, duel
from tests.support.tables import dealt, log_of, play

KINDS = "drawing", "acting", "singing", "synonyms"
SETUP = MY_TEAM.rules().prepare(4)
EIGHT = [f"{(n + 2) % 8}m {(n + 3) % 8}l / {(n + 1) % 8}h" for n in range(8)]


def on_stage(kind="synonyms", **how):
    """A duel by clues in which the first clues have been given."""
    match = duel(kind, **how)
    while asked(match)[0] != "guessing":
        match.play(match.deciding[0], match.default_move(match.deciding[0]))
    return match


def wrong_word(game, side=0):
    return side, next(word for word in game.candidates[side] if word != game.word(side))


def aloud(kind, **how):
    match = duel(kind, people=4, **how)
    play(match, 0, "ready")
    return match


def test_the_box_holds_what_it_should():
    assert len(deck_names(SETUP)) == 3
    assert [sum(p.kind == kind for p in Prompt.printed()) for kind in KINDS] == [36, 36, 0, 36]
    assert (len(Tune.printed()), len(Question.printed())) == (24, 72)
    assert all(len({*question.answers()}) == 4 for question in Question.printed())
    rules = MY_TEAM.rules()
    assert len(SETUP.cards) == sum(len(k.printed()) for k in (*rules.kinds(), *rules.books))


@pytest.mark.parametrize("kind", KINDS)
def test_among_any_six_candidates_a_word_has_eight_clues_and_each_fits_two(kind):
    cards = [card for deck in deck_names(SETUP) for card in duel_cards(SETUP, deck, kind)]
    for six in (six for card in cards for six in combinations(card, 6)):
        for word in six:
            clues = clues_for(word, six, duel=3)
            assert len({*clues}) == 8, word
            assert all(word.fits(clue) for clue in clues)
            assert all(sum(each.fits(clue) for each in six) >= 2 for clue in clues)


def test_every_prompt_can_be_told_from_its_neighbours_and_every_clue_can_be_shown():
    art = {"drawing": Shape, "acting": Mime}
    for word in Prompt.printed():
        others = [p for p in Prompt.printed() if p.card == word.card and p != word]
        assert not any(all(map(other.fits, word.all_clues())) for other in others), word
        if word.kind in art:
            assert all(type(SETUP.cards[clue]) is art[word.kind] for clue in word.all_clues())


def test_the_guessed_word_wins_the_duel_and_its_guesser_earns_the_team_a_marker():
    match = on_stage(chains=[(0,), (1,), (2, 3), ()])
    game = match.game
    play(match, 3, "guess", value=(1, game.word(1)))
    assert (game.victor, game.winner_markers) == (1, [0, 0, 1, 0])


def test_a_wrong_guess_sits_out_one_clue_and_is_crossed_off():
    match = on_stage()
    play(match, 2, "guess", value=(wrong := wrong_word(match.game)))
    assert wrong not in [offer.value for offer in match.decision(3).choices]
    play(match, 3, "wait")
    assert (len(match.game.clues[0]), match.deciding) == (2, (3,))
    play(match, 3, "wait")
    assert (len(match.game.clues[0]), match.deciding) == (3, (2, 3))


def test_after_45_seconds_a_quiz_decides_and_if_that_ties_the_defender_wins():
    match = on_stage()
    match.advance(4499)
    assert (asked(match)[0], len(match.game.clues[0])) == ("guessing", 6)
    match.advance(4500)
    assert asked(match) == ("quizzing", (0, 1))
    match.advance(6500)
    assert asked(match) == ("giving", (1,))


def test_a_quiz_gives_each_duellist_one_try_and_pays_no_marker():
    match = duel("quiz")
    game = match.game
    right = game.setup.cards[game.question].right
    play(match, 1, "answer", value=(0, next(a for a in game.candidates[0] if a != right)))
    assert match.deciding == (0,)
    play(match, 0, "answer", value=(0, right))
    assert (game.victor, sum(game.winner_markers)) == (0, 0)


def test_no_question_comes_twice_until_its_deck_is_used_up():
    game, seen = duel("quiz").game.copy(), set()
    for _ in range(24):
        seen.add(game.question)
        game.begin_quiz()
    assert len(seen) == 24


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_that_a_guesser_has_tells_the_word_from_the_other_candidates(kind):
    seen = []
    for shift in range(6):
        match = duel(kind)
        for seat in 0, 1:
            match.game.words[seat] = shift, (shift + 1) % 6
        match.play(0, match.default_move(0))
        seen.append((match.view(2), match.events_for(2), match.events_for(None)))
    assert seen == seen[:1] * 6
    match = on_stage(kind)
    game = match.game
    assert all(list(words) == sorted(words) for words in game.candidates)
    assert len(match.decision(2).choices) == 1 + 12
    assert not any(game.word(side) in said for said in log_of(match, 2) for side in (0, 1))


def test_the_die_does_not_say_where_the_word_is_among_the_candidates():
    games = [duel("acting", seed=seed).game for seed in range(20)]
    assert len({(game.rolled[0] - game.words[0][0]) % 6 for game in games}) > 3


def test_a_person_among_bots_chooses_each_clue_as_it_is_due():
    match = duel("drawing", people=1)
    match.play(1, match.default_move(1))
    for given in range(2):
        offers = match.decision(0).choices
        assert (asked(match)[0], len(offers)) == ("improvising", 8 - given)
        match.play(0, offers[-1:])
        assert match.game.clues[0][-1] == offers[-1].value
        match.advance(match.deadline)


def test_before_people_a_person_lines_up_four_clues_in_one_private_go():
    match, move = duel("acting", people=3, pair=(0, 3)), ()
    assert match.decision(0).private
    for _ in range(4):
        move += match.decision(0, move).choices[-1:]
    match.play(0, move)
    match.play(3, match.default_move(3))
    match.advance(3 * 750)
    assert match.game.clues[0] == tuple(action.value for action in move)


def test_people_who_share_the_mouse_buzz_and_the_others_get_the_time_back():
    match = on_stage(people=2, pair=(2, 3))
    with pytest.raises(Refused):
        play(match, 0, "guess", value=wrong_word(match.game))
    match.advance(200)
    play(match, 0, "buzz")
    assert asked(match) == ("answering", (0,))
    match.advance(800)
    assert (asked(match), match.deadline) == (("guessing", (1,)), 750 + 600)


def test_timers_can_be_doubled_or_switched_off():
    assert on_stage(options={"timers": "long"}).deadline == 1500
    match = on_stage(people=2, pair=(2, 3), options={"timers": "off"})
    assert match.deadline == NO_LIMIT
    play(match, 0, "move_on")
    assert len(match.game.clues[0]) == 2


def test_a_front_row_of_four_guesses_and_has_every_person_or_none():
    rows = {duel("acting", EIGHT, people=2, pair=(4, 5), seed=n).game.guessers for n in range(8)}
    assert all(len(row) == 4 and (0 in row) == (1 in row) for row in rows)
    assert len(duel("acting", EIGHT, options={"guessers": "all"}).game.guessers) == 6


@pytest.mark.parametrize("kind", KINDS[1:])
def test_people_perform_together_and_judge_each_buzz_with_the_sand_stopped(kind):
    match = aloud(kind)
    match.advance(1000)
    play(match, 2, "call_out")
    assert (asked(match), match.deadline) == (("judging", (0,)), None)
    play(match, 0, "reject")
    assert match.deadline == 4500
    play(match, 3, "call_out")
    play(match, 0, "accept", value=1)
    assert (match.game.victor, match.game.winner_markers) == (1, [0, 0, 0, 1])


@pytest.mark.parametrize(("second", "victor", "guesser"), [(1199, 1, 3), (1200, 0, 2)])
def test_people_draw_one_after_the_other_and_the_shorter_time_wins(second, victor, guesser):
    match = aloud("drawing")
    play(match, 0, "draw", value=((0, 0, 5, 5),))
    match.advance(1200)
    play(match, 2, "call_out")
    play(match, 0, "accept", value=0)
    assert (asked(match), match.deadline) == (("changing_places", (1,)), None)
    play(match, 1, "take_pen")
    assert (match.deciding[0], match.game.sketch) == (1, ())
    match.advance(1200 + second)
    if match.game.victor is None:
        play(match, 3, "call_out")
        play(match, 1, "accept", value=1)
    assert match.game.victor == victor
    assert match.game.winner_markers == [seat == guesser for seat in range(4)]


def test_a_wrong_buzz_cannot_run_out_the_sand():
    match = aloud("acting")
    match.advance(4490)
    play(match, 2, "call_out")
    play(match, 0, "reject")
    assert match.deadline == match.game.sand[1] == 4690


def test_words_performed_aloud_are_seen_once_and_by_the_duellists_alone():
    match = duel("acting", people=4)
    words = tuple(match.game.word(side) for side in (0, 1))
    assert match.decision(0).prompt.blanks["words"] == words
    assert words[0] not in repr(match.open_decision(0))
    play(match, 0, "ready")
    assert not any(word in repr(match.decision(s)) for word in words for s in match.deciding)


def test_a_word_that_has_been_performed_is_passed_over():
    chores = tuple(p for p in Prompt.printed() if p.card == "Chores" and p != "Gardening")
    game = duel("acting", people=4, performed=chores).game
    assert "Gardening" in (game.word(0), game.word(1))


def test_bots_do_not_guess_at_what_is_performed_aloud_and_the_lobby_can_forbid_it():
    assert duel("acting", people=3).game.guessers == (2,)
    assert duel("acting", people=3, options={"duels": "clues"}).game.form == "clues"


def test_a_match_resumes_in_the_middle_of_a_drawing(database):
    match = dealt(MY_TEAM, 4, people=4)
    while not (asked(match)[0] == "performing" and match.game.kind == "drawing"):
        match.play(match.deciding[0], match.default_move(match.deciding[0]))
    match.advance(match.now + 700)
    play(match, match.deciding[0], "draw", value=((3, 1, 5, 5, 90, 40),))
    keeper = Keeper(database, MY_TEAM, match)
    keeper.save([newcomer(seat, None) for seat in range(4)])
    keeper.finish()
    back = resume(database, keeper.number)[1]
    assert (back.game.sketch, back.deadline - back.now) == (((3, 1, 5, 5, 90, 40),), 3800)
    assert back.position() == match.position()


def test_a_person_who_takes_over_from_a_bot_gives_the_clue_that_they_chose():
    match = on_stage()
    match.people = (0,)
    while asked(match)[0] != "improvising":
        match.play(match.deciding[0], match.default_move(match.deciding[0]))
    offers = match.decision(0).choices
    chosen = next(offer for offer in offers if offer.value not in match.game.script[0])
    match.play(0, (chosen,))
    assert match.game.clues[0][-1] == chosen.value


def test_a_person_who_takes_a_guessers_seat_is_not_shown_the_word():
    match = duel("acting", people=1)
    while asked(match)[0] != "improvising":
        match.play(match.deciding[0], match.default_move(match.deciding[0]))
    assert not match.decision(0).private
    match.people = 0, match.game.guessers[0]
    assert match.decision(0).private
