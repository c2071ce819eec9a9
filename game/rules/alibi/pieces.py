"""The keywords and chips, the places where they lie, and what the lobby offers."""

from collections.abc import Iterable

from game.engine.cards import Card
from game.engine.setup import Option
from game.engine.zones import Facing, Zone, per_seat

KINDS = WHO, WHAT, WHERE = "who", "what", "where"
# The part that a word of each kind plays in a crime.
PARTS = {WHO: "victim", WHAT: "weapon", WHERE: "scene"}
WORDS_A_KIND, DEALT, MOST_WORDS = 16, 4, 3
QUESTIONS, PRIME = 3, 5
SECONDS_TO_LEARN, SECONDS_A_CASE = 20, 600


class Keyword(Card):
    """`noun` is "the Galley", and `phrase` follows "I was". `figure` is an emoji or an SVG file."""

    file = "keywords.csv"
    theme: str
    kind: str
    noun: str
    phrase: str
    figure: str


class Chip(Card):
    file = "chips.csv"


class Saying(Card):
    """A template of dialogue, for one theme or, with none, for all. `shape` says when it fits."""

    file = "lines.csv"
    shape: str
    theme: str
    text: str


class Theme(Card):
    file = "themes.csv"
    label: str


DECK = Zone("deck", Keyword, Facing.DOWN)
EVIDENCE = Zone("evidence", Keyword, Facing.UP)
TRAY = Zone("tray", Chip, Facing.UP)
# The cards that a suspect is learning, and those that they keep for others.
STORY = per_seat("story", Keyword, Facing.TUCKED)
HAND = per_seat("hand", Keyword, Facing.HELD)
CHIPS = per_seat("chips", Chip, Facing.UP)

THEME = Option("theme", "Theme", {str(each): vars(each)["label"] for each in Theme.printed()})
LIMIT = Option("limit", "A case lasts", {"questions": "Three questions", "clock": "Ten minutes"})


def in_order(words: Iterable[Keyword]) -> list[Keyword]:
    """Who, what and then where."""
    return sorted(words, key=lambda word: KINDS.index(word.kind))
