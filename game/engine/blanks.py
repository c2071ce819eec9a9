"""Blank cards, on which a host writes words of their own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.cards import Card


class Blanks(NamedTuple):
    """`write` is given some typing and the cards written so far. It makes a card, or refuses."""

    title: str
    about: str
    most: int
    write: Callable[[str, Sequence[str]], Card]

    def cards(self, written: Sequence[str]) -> list[Card]:
        return [self.write(words, written[:nth]) for nth, words in enumerate(written)]
