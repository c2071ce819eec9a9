"""The duel decks. A deck is whatever prompts, tunes and questions carry its name."""

from collections.abc import Sequence
from functools import cache
from random import Random

from game.engine.cards import Card
from game.engine.setup import Setup
from game.rules.my_team.tunes import contour_of, phrases_of

DRAWING, ACTING, SINGING, SYNONYMS, QUIZ = "drawing", "acting", "singing", "synonyms", "quiz"
DUEL_DIE = DRAWING, ACTING, SINGING, SYNONYMS, QUIZ, QUIZ
CANDIDATES, CLUES = 6, 8


class Entry(Card):
    """Something to get across. Entries that share a `card` are candidates for each other."""

    deck: str
    kind: str
    card: str

    def all_clues(self) -> tuple[str, ...]:
        raise NotImplementedError

    def fits(self, clue: str) -> bool:
        return clue in self.all_clues()


class Prompt(Entry):
    """Its `clues`, between semicolons, are the names of shapes or of mimes, or else words."""

    file = "prompts.csv"
    clues: str

    def all_clues(self) -> tuple[str, ...]:
        return _split(self.clues)


class Tune(Entry):
    file = "tunes.csv"
    kind, card = SINGING, "Tunes"
    notes: str

    def all_clues(self) -> tuple[str, ...]:
        return phrases_of(self.notes)

    def fits(self, clue: str) -> bool:
        return contour_of(clue) in _contours(self.notes)


class Question(Card):
    file = "questions.csv"
    deck: str
    right: str
    wrong: str

    def answers(self) -> list[str]:
        return sorted((self.right, *_split(self.wrong)))


class Shape(Card):
    """An SVG path on a canvas of 160 by 100. A shape on a higher `layer` is stamped over it."""

    file = "shapes.csv"
    layer: int
    fill: str
    pen: str
    path: str


class Mime(Card):
    """A stick figure's `pose`, and an emoji `prop` that is at its hand, head, feet or side."""

    file = "mimes.csv"
    pose: str
    prop: str
    at: str


BOOKS = Prompt, Tune, Question, Shape, Mime


def deck_names(setup: Setup) -> list[str]:
    return list(dict.fromkeys(question.deck for question in setup.deck(Question)))


def duel_cards(setup: Setup, deck: str, kind: str) -> list[list[Entry]]:
    cards: dict[str, list[Entry]] = {}
    for entry in (*setup.deck(Prompt), *setup.deck(Tune)):
        if entry.deck == deck and entry.kind == kind:
            cards.setdefault(entry.card, []).append(entry)
    return list(cards.values())


def clues_for(word: Entry, candidates: Sequence[Entry], duel: int) -> list[str]:
    """The eight on offer: its first, and others that vary by duel. None fits the word alone."""
    others = [other for other in candidates if other != word]
    shared = [clue for clue in word.all_clues() if any(other.fits(clue) for other in others)]
    luck, rest = Random(duel), shared[1:]
    clues = shared[:1] + luck.sample(rest, min(len(rest), CLUES - 1))
    luck.shuffle(clues)
    return clues


@cache
def _split(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(";"))


@cache
def _contours(tune: str) -> frozenset[tuple[bool, bool]]:
    return frozenset(map(contour_of, phrases_of(tune)))
