"""Finds phrases in what is said, and openers that fish for a phrase."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle
from random import Random
from typing import TypeAlias

from game.engine.blanks import Blanks
from game.engine.cards import Card
from game.engine.setup import Refused, Setup
from game.rules.duke.pieces import Chat, Phrase, Rank
from game.rules.hill.contest import Cube

OPENERS = 3
# How often a lure is tried for an opener that will serve as a decoy, before the next one is.
TRIES = 12
MOST_WORDS, LONGEST, MOST_OWN = 3, 20, 24

# The words of an opener, and then those of its replies.
Script: TypeAlias = tuple[str, ...]


@lru_cache(maxsize=2048)
def _spaced(text: str) -> str:
    """Only the words, with a space on each side of each."""
    words = re.findall(r"\w+(?:’\w+)*", text.casefold())
    return f" {' '.join(words)} "


def mentions(text: str, phrase: str) -> bool:
    return _spaced(phrase) in _spaced(text)


class SmallTalk:
    """All that can be said at a party with these phrases."""

    def __init__(self, phrases: tuple[str, ...], chats: tuple[Chat, ...]) -> None:
        self._phrases = phrases
        self._slotted = [chat for chat in chats if chat.has_slots]
        self._found: dict[str, tuple[str, ...]] = {}
        self.scripts = {str(c): (str(c), *c.replies) for c in chats if not c.has_slots}
        self._baits: dict[str, list[Script]] = {phrase: [] for phrase in phrases}
        for script in self.scripts.values():
            for phrase in self.phrases_in(*script[1:]):
                self._baits[phrase].append(script)

    def phrases_in(self, *texts: str) -> list[str]:
        """In alphabetical order, which gives nothing away."""
        for text in texts:
            if text not in self._found:
                self._found[text] = tuple(p for p in self._phrases if mentions(text, p))
        return sorted({p for text in texts for p in self._found[text]}, key=str.casefold)

    def openers(self, phrase: str, stale: str, luck: Random, salt: str = "") -> tuple[Script, ...]:
        """One that fishes for the phrase, among decoys that are found in just the same way.

        The `stale` opener has only just been heard, and is not offered. The same `salt` keeps
        the same lures, or onlookers would need only to see which phrase comes up every time.
        """
        others = [other for other in self._phrases if other != phrase]
        scripts = [self._bait(phrase, others, stale, luck)]
        lures = cycle(Random(f"{salt}/{phrase}").sample(others, len(others)))
        while len(scripts) < OPENERS:
            lure = next(lures)
            rest = [other for other in others if other != lure]
            for _ in range(TRIES):
                decoy = self._bait(lure, rest, stale, luck)
                fresh = all(decoy[0] != script[0] for script in scripts)
                if fresh and phrase not in self.phrases_in(*decoy[1:]):
                    scripts.append(decoy)
                    break
        return tuple(sorted(scripts))

    def _bait(self, phrase: str, others: Sequence[str], stale: str, luck: Random) -> Script:
        if phrase in Phrase.printed():
            return luck.choice([script for script in self._baits[phrase] if script[0] != stale])
        # Beside two printed phrases, the host's own would stand out.
        own = [other for other in others if other not in Phrase.printed()]
        a, b, c = luck.sample([phrase, *luck.sample(own if own[1:] else others, 2)], 3)
        chat = luck.choice([chat for chat in self._slotted if chat != stale])
        return str(chat), *(reply.format(a=a, b=b, c=c) for reply in chat.replies)


_small_talk = lru_cache(maxsize=4)(SmallTalk)


def small_talk(setup: Setup) -> SmallTalk:
    return _small_talk(tuple(setup.deck(Phrase)), tuple(setup.deck(Chat)))


def write_phrase(typed: str, written: Sequence[str]) -> Card:
    words = " ".join(typed.replace("'", "’").split())
    if len(written) >= MOST_OWN:
        raise Refused(f"There is room for {MOST_OWN} phrases. Remove one to add another.")
    if not _spaced(words).strip():
        raise Refused("Type a word or two that people say at a party.")
    if not all(char.isalnum() or char in " ’-" for char in words):
        raise Refused("A phrase can have only letters, digits, apostrophes and hyphens.")
    if len(words.split()) > MOST_WORDS:
        raise Refused(f"A phrase can have {MOST_WORDS} words at most.")
    if len(words) > LONGEST:
        raise Refused(f"A phrase can have {LONGEST} characters at most, and that has {len(words)}.")
    for card in (*written, *Phrase.printed(), *Rank.printed(), *Cube.printed()):
        if _spaced(card) == _spaced(words):
            raise Refused(f"The game already has a card called “{card}”.")
    return Phrase(words)


OWN_PHRASES = Blanks(
    "Your phrases",
    f"Add up to {MOST_OWN} things that your guests often say, each of at most {MOST_WORDS} words "
    f"and {LONGEST} characters. They are shuffled in with the game’s own.",
    MOST_OWN,
    write_phrase,
)
