"""The small talk, checked against the phrases that are really in it."""

from collections import Counter
from random import Random

import pytest

from game.engine.match import Match
from game.engine.setup import Refused
from game.rules.duke.pieces import Chat, Phrase
from game.rules.duke.rules import Duke
from game.rules.duke.talk import MOST_OWN, OWN_PHRASES, mentions, small_talk, write_phrase
from tests.support.parties import party

TALK = small_talk(Duke.prepare(8))


def test_there_are_enough_phrases_and_lines_and_no_line_is_used_twice():
    lines = [words for chat in Chat.printed() for words in (chat, *chat.replies)]
    assert len({*Phrase.printed()}) >= 48
    assert len({*lines}) == len(lines) >= 200


def test_each_opener_fishes_for_three_phrases_and_each_can_be_dodged():
    for opener, *replies in TALK.scripts.values():
        said = Counter(phrase for reply in replies for phrase in TALK.phrases_in(reply))
        assert (opener, [*said.values()]) == (opener, [2, 2, 2])
        assert [len(TALK.phrases_in(reply)) for reply in replies] == [2, 2, 2]


def test_every_phrase_has_at_least_three_openers():
    fished = Counter(p for _, *replies in TALK.scripts.values() for p in TALK.phrases_in(*replies))
    assert [phrase for phrase in Phrase.printed() if fished[phrase] < 3] == []


@pytest.mark.parametrize(
    ("text", "said"), [("Oh, DEAR!", True), ("Oh dearest", False), ("Dear, oh", False)]
)
def test_a_phrase_is_whole_words_in_any_case(text, said):
    assert mentions(text, "oh dear") == said


@pytest.mark.parametrize("own", [["Uncle Bob"], ["Uncle Bob", "innit", "don’t ask", "the", "a"]])
def test_one_opener_of_three_fishes_for_a_phrase_even_the_hosts_own(own):
    setup = Duke.prepare(8, home_made=OWN_PHRASES.cards(own))
    talk, luck = small_talk(setup), Random(1)
    for phrase in setup.deck(Phrase):
        scripts = talk.openers(phrase, "", luck)
        assert len({script[0] for script in scripts}) == 3
        assert sum(phrase in talk.phrases_in(*script[1:]) for script in scripts) == 1
    assert {*own} < {
        card for _, cards in Match.deal(Duke, setup, 1).game.cards.items() for card in cards
    }


def test_a_phrase_is_tidied():
    assert write_phrase("  don't   ask ", []) == "don’t ask"


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("  ", "Type a word"),
        ("-", "Type a word"),
        ("{seat:who}", "only letters"),
        ("one two three four", "3 words at most"),
        ("antidisestablishmentarian", "that has 25"),
        ("Of Course", "already has a card called “of course”"),
        ("INNIT", "already has a card called “innit”"),
        ("earl", "already has a card called “Earl”"),
    ],
)
def test_a_bad_phrase_is_refused_in_words(typed, complaint):
    with pytest.raises(Refused, match=complaint):
        write_phrase(typed, ["innit"])


def test_there_is_a_limit_to_the_hosts_phrases():
    with pytest.raises(Refused, match="room for 24"):
        write_phrase("innit", [f"word {n}" for n in range(MOST_OWN)])


def test_onlookers_cannot_work_out_a_phrase_from_the_openers_on_offer():
    match = party(people=8)
    chat, suspects = small_talk(match.game.setup), {*Phrase.printed()}
    for rolls in range(0, 60, 10):
        game = match.game.copy()
        game.rolls += rolls
        game.play(0, game.choices(0)[:1])
        suspects &= {p for script in game.openers[0] for p in chat.phrases_in(*script[1:])}
    assert "delicious" in suspects
    assert len(suspects) >= 3
