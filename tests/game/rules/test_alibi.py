import json
from collections import Counter
from itertools import combinations_with_replacement, product

import pytest

from game.catalogue import find
from game.engine.events import Said
from game.engine.match import Match
from game.engine.positions import arrange, load_position
from game.engine.setup import NO_LIMIT, Refused
from game.rules.alibi.dialogue import Script
from game.rules.alibi.pieces import (
    CHIPS,
    DECK,
    EVIDENCE,
    HAND,
    KINDS,
    STORY,
    THEME,
    TRAY,
    Keyword,
    Saying,
)
from game.rules.alibi.rules import Alibi
from tests.support.tables import act, dealt, log_of, play

ALIBI = find("alibi")
CRIME = "Conductor", "Necktie", "Paris"
YOU, DAVE, JULIA, DORI = 1, 2, 3, 4
HANDS = {
    YOU: ["Spy", "Teapot", "Roof", "Diva"],
    DAVE: ["Banker", "Conductor", "Galley", "Candle"],
    JULIA: ["Wine", "Turkey", "Library", "Chef"],
    DORI: ["Sleeper Car", "Chess Board", "Alps", "Poodle"],
}


def move(words, ending, value=None, verb="mention"):
    return (*(act(verb, value=word) for word in words), act(ending, value=value))


def written(seats=5, people=0, **options):
    """A first case in which seat 0, the Detective, has just written the designer's crime."""
    matches = (dealt(ALIBI, seats, seed, people=people, **options) for seed in range(99))
    match = next(match for match in matches if match.deciding == (0,))
    match.play(0, move(CRIME, "write", verb="pencil"))
    return match


def questioning(chips=None, **options):
    cards = {HAND[seat]: hand for seat, hand in HANDS.items()}
    game = arrange(written(**options).game.copy(), cards)
    for seat, count in (chips or {}).items():
        for _ in range(count):
            game.move(TRAY, CHIPS[seat])
    return Match.from_position(game)


def answer(match, words, witness=None):
    match.play(0, move((), "enquire", match.game.word(words[0]).kind))
    ending = "stand_alone" if witness is None else "cite"
    match.play(match.deciding[0], move(words, ending, witness))


def chips(match):
    return [match.game.chips(seat) for seat in match.game.suspects]


def offered(match, words=()):
    choices = match.decision(match.deciding[0], move(words, "")[:-1]).choices
    return {offer.value for offer in choices if offer.verb == "mention"}, [
        offer.value for offer in choices if offer.verb.rule
    ]


# The box


@pytest.mark.parametrize("theme", THEME.choices)
def test_a_theme_is_sixteen_words_of_each_kind(theme):
    words = Alibi.prepare(5, {"theme": theme}).deck(Keyword)
    assert Counter(word.kind for word in words) == dict.fromkeys(KINDS, 16)
    assert all(word.theme == theme for word in words)
    assert all(word in word.noun and word in word.phrase for word in words)
    assert len({word.figure for word in words}) == 48


@pytest.mark.parametrize("theme", THEME.choices)
def test_every_template_makes_a_whole_sentence_of_just_its_words(theme):
    setup, names = Alibi.prepare(5, {"theme": theme}), ["{Ann}", "Bo"]
    words = {kind: [w for w in setup.deck(Keyword) if w.kind == kind] for kind in KINDS}
    shapes = [s for n in (1, 2, 3) for s in combinations_with_replacement(KINDS, n)]
    for turn in range(12):
        script, said = Script(setup, (0, turn)), []
        for shape in shapes:
            chosen = [words[kind][turn + nth] for nth, kind in enumerate(shape)]
            said += [(script.answer(chosen, witness), chosen) for witness in (None, 0)]
        for kind, about in product(KINDS, repeat=2):
            bait = words[about][turn]
            said += [(script.question(0, kind, bait), [bait]), (script.accusation(bait), [bait])]
            said += [(script.question(0, kind, None), []), (script.reply(bait), [])]
        for line, chosen in said:
            text = line.text(names)
            assert text[0].isupper()
            assert text[-1] in ".?!"
            assert all(text.count(word) == 1 for word in chosen), text


def test_no_template_needs_a_thing_or_a_place_to_be_singular():
    """The Socks and the Alps must fit wherever the Teapot does."""
    for saying, blank, verb in product(
        Saying.printed(), ("what", "where", "word"), ("is", "was", "has", "rings")
    ):
        assert f"{{the_{blank}}} {verb} " not in saying.text


# Learning


@pytest.mark.parametrize(
    ("seats", "seat", "keepers"),
    [(5, 1, (4, 3, 2, 4)), (5, 3, (2, 1, 4, 2)), (10, 2, (1, 9, 8, 7))],
)
def test_cards_pass_rightwards_past_the_detective_and_round_again(seats, seat, keepers):
    match = written(seats, people=seats)
    while match.deciding != (seat,):
        play(match, match.deciding[0], "pass_on")
    story = match.game.cards[STORY[seat]][:]
    assert match.game.keepers[seat] == keepers
    play(match, seat, "pass_on")
    assert all(card in match.game.cards[HAND[to]] for card, to in zip(story, keepers, strict=True))


@pytest.mark.parametrize("seats", [5, 10])
def test_every_suspect_ends_up_keeping_four_cards(seats):
    game = written(seats).game
    assert [len(game.cards[HAND[seat]]) for seat in game.seats] == [0] + [4] * (seats - 1)


def test_a_card_can_be_passed_by_hand_but_only_to_its_keeper():
    match = written(people=2)
    story = match.game.cards[STORY[YOU]][:]
    with pytest.raises(Refused, match="goes to Player 4"):
        play(match, YOU, "slip", story[1], STORY[YOU], HAND[DORI])
    for at, keeper in (1, JULIA), (3, DORI), (0, DORI), (2, DAVE):
        assert match.deciding == (YOU,)
        play(match, YOU, "slip", story[at], STORY[YOU], HAND[keeper])
    assert match.deciding == (0,)


def test_a_story_is_seen_only_by_its_suspect_and_by_nobody_once_passed():
    match = written(people=2)
    story = match.game.cards[STORY[YOU]][:]
    assert match.view(YOU).cards[STORY[YOU]] == story
    assert all(match.view(seat).cards[STORY[YOU]] == [None] * 4 for seat in (None, 0, DAVE))
    play(match, YOU, "pass_on")
    remains = repr((match.view(YOU), log_of(match, YOU)))
    assert not any(f"'{card}'" in remains or f" {card}" in remains for card in story)
    assert all(match.view(YOU).cards[HAND[YOU]])
    assert story[0] in match.view(DORI).cards[HAND[DORI]]


@pytest.mark.parametrize(("timers", "ticks"), [("usual", 2000), ("long", 4000), ("off", NO_LIMIT)])
def test_each_person_has_their_own_time_to_learn(timers, ticks):
    match = written(people=3, timers=timers)
    match.advance(ticks - 1)
    assert match.deciding == (YOU,)
    match.advance(ticks)
    assert (match.deciding, match.deadline) == ((DAVE,), 2 * ticks)
    assert not match.game.cards[STORY[YOU]]


def test_a_resume_in_the_middle_of_learning_keeps_the_time_left():
    match = written(people=2)
    match.advance(700)
    play(match, YOU, "slip", match.game.cards[STORY[YOU]][1], STORY[YOU], HAND[JULIA])
    stored = json.loads(json.dumps(match.position()))
    back = Match(load_position(Alibi, match.game.setup, stored), match.records)
    assert (back.now, back.deadline, back.game.keepers[YOU]) == (700, 2000, (DORI, DAVE, DORI))
    for each in match, back:
        each.advance(2000)
    assert back.events == match.events


# The crime


def test_the_crime_is_one_word_of_each_kind_and_only_the_detective_knows_it():
    match = written()
    assert match.game.crime_words() == list(CRIME)
    assert "crime:0" in match.view(0).facts
    assert all("crime:0" not in match.view(seat).facts for seat in (None, YOU))
    assert not any(word in " ".join(log_of(match, YOU)) for word in CRIME)
    fresh = dealt(ALIBI, 5)
    for words in ["Spy", "Wine"], ["Spy", "Chef", "Wine"]:
        with pytest.raises(Refused):
            fresh.play(fresh.deciding[0], move(words, "write", verb="pencil"))
    assert fresh.open_decision(fresh.deciding[0]).choices == ()


# Questions and answers


def test_a_question_may_name_one_word_as_bait():
    match = questioning()
    assert offered(match, ["Paris"]) == ({"Paris"}, list(KINDS))
    match.play(0, move(["Paris"], "enquire", "who"))
    assert "Paris" in log_of(match, None)[-1]
    assert match.deciding == (YOU,)


def test_an_answer_is_a_word_of_the_kind_asked_and_up_to_two_more():
    match = questioning()
    match.play(0, move((), "enquire", "where"))
    places = set(match.game.words("where"))
    assert offered(match) == (set(match.game.words()), [])
    assert offered(match, ["Spy", "Wine"]) == (places | {"Spy", "Wine"}, [])
    full = ["Spy", "Wine", "Roof"]
    assert offered(match, full) == (set(full), [DAVE, JULIA, DORI, None])
    assert offered(match, [*full, "Roof"]) == offered(match, ["Spy", "Wine"])


def test_a_whole_answer_can_be_given_in_public():
    match = questioning()
    match.play(0, move((), "enquire", "where"))
    draft = (act("mention", value="Roof"),)
    assert match.open_decision(YOU, draft).choices == match.decision(YOU, draft).choices


def test_a_right_answer_and_a_wrong_one_are_the_same_until_the_witness_replies():
    right, wrong = questioning(), questioning()
    wrong = Match.from_position(arrange(wrong.game.copy(), {HAND[DORI]: HANDS[JULIA]}))
    lines = []
    for match in right, wrong:
        answer(match, ["Sleeper Car"], DORI)
        lines.append([e for e in match.events_for(YOU) if isinstance(e, Said)])
    assert lines[0][:2] == lines[1][:2]
    assert lines[0][2] != lines[1][2]


def test_a_backed_answer_costs_nothing():
    match = questioning()
    answer(match, ["Sleeper Car"], DORI)
    assert (chips(match), match.game.cards[EVIDENCE]) == ([0, 0, 0, 0], ["Sleeper Car"])
    assert match.deciding == (0,)


def test_a_witness_with_two_of_the_words_plays_one():
    match = questioning()
    answer(match, ["Sleeper Car", "Chess Board"], DORI)
    assert match.game.cards[EVIDENCE] == ["Chess Board"]


def test_no_witness_costs_one():
    match = questioning()
    answer(match, ["Sleeper Car"])
    assert (chips(match), match.game.cards[EVIDENCE]) == ([1, 0, 0, 0], [])


def test_a_failed_witness_costs_the_speaker_two_and_the_witness_one():
    match = questioning()
    answer(match, ["Sleeper Car"], JULIA)
    assert chips(match) == [2, 0, 1, 0]


def test_another_suspect_can_use_up_your_card():
    match = questioning()
    answer(match, ["Sleeper Car"], DORI)
    answer(match, ["Wine", "Cheese", "Observation Car"], JULIA)
    answer(match, ["Alps"], DORI)
    answer(match, ["Spy"], YOU)
    assert chips(match) == [0, 0, 0, 0]
    answer(match, ["Wine"], JULIA)
    assert chips(match) == [2, 0, 1, 0]


@pytest.mark.parametrize(
    ("witness", "cost"), [(DAVE, [3, 0, 0, 0]), (None, [2, 0, 0, 0]), (DORI, [2, 0, 0, 1])]
)
def test_a_crime_word_replaces_the_speakers_chips(witness, cost):
    match = questioning()
    answer(match, ["Conductor"], witness)
    assert (chips(match), match.game.exposed) == (cost, ("Conductor",))
    assert any(line.startswith("Player 2 drew") for line in log_of(match, None))


def test_crime_words_fire_once_and_two_together_cost_no_more_than_one():
    match = questioning()
    answer(match, ["Conductor", "Paris"])
    answer(match, ["Paris", "Wine"], JULIA)
    assert (chips(match), match.game.exposed) == ([2, 0, 0, 0], ("Conductor", "Paris"))


# The verdict


def test_five_chips_make_an_arrest_and_the_next_seat_the_detective():
    match = questioning({YOU: 3, DAVE: 3, JULIA: 1})
    answer(match, ["Venice"], JULIA)
    assert match.game.scores == [3 + 5, 0, 0, 1, 2]
    assert "The crime: the Conductor, the Necktie and Paris." in log_of(match, None)
    assert (match.game.detective, chips(match), len(match.game.cards[DECK])) == (1, [0] * 4, 48)
    assert match.game.outcome().points[0] == (0, 3, 5)


@pytest.mark.parametrize(("held", "arrested"), [(0, DORI), (3, YOU)])
def test_a_witness_can_be_arrested_but_the_speaker_goes_first(held, arrested):
    match = questioning({YOU: held, DORI: 4})
    answer(match, ["Venice"], DORI)
    named = [e.value for e in match.events if getattr(e, "fact", "") == "prime_suspect"]
    assert named == [None, arrested, None]


def test_a_case_ends_after_three_questions_each():
    match = questioning()
    for _ in range(12):
        assert match.game.case == 1
        answer(match, ["Venice"])
    assert (match.game.case, match.game.scores) == (2, [4, 0, 0, 0, 0])


def test_against_the_clock_a_case_goes_on_until_ten_minutes_are_up():
    match = questioning(limit="clock")
    for _ in range(13):
        match.advance(match.now + 1000)
        answer(match, ["Venice"])
    play(match, 0, "dither")
    match.play(0, move((), "enquire", "who"))
    match.advance(59_999)
    assert match.game.case == 1
    match.advance(60_000)
    assert (match.game.case, match.game.scores, match.deadline) == (2, [4, 0, 0, 0, 0], None)


def test_everyone_is_the_detective_once():
    match, detectives = dealt(ALIBI, 6), []
    while match.deciding:
        if match.game.steps[-1].name == "plotting":
            detectives += match.deciding
        match.play(match.deciding[0], match.default_move(match.deciding[0]))
    assert detectives == list(match.game.lap_from(match.game.first))


def test_at_a_crowded_table_bots_are_curt_only_with_each_other():
    game = written(10).game
    game.people = (3,)
    assert [game.script(*seats).curt for seats in ((1, 2), (1, 3))] == [True, False]
    assert not written(5).game.script(1, 2).curt
