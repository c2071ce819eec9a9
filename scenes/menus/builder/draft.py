"""The deck on the builder's bench. Every change is saved as it is made."""

from collections import Counter
from random import Random

from game.engine.setup import Refused
from game.workshop.decks import LONGEST_TITLE, DeckBox, typed_deck


class Draft:
    def __init__(self, box: DeckBox, title: str | None) -> None:
        self.box = box
        self.open(title)

    def open(self, title: str | None) -> None:
        """With no title, start a new deck."""
        self.cards = Counter(self.box.decks().get(title or "", ()))
        self.title = title if self.cards else None

    @property
    def faults(self) -> list[str]:
        return list(self.box.rule.faults(self.cards, self.box.setup))

    @property
    def is_home_made(self) -> bool:
        return self.title is not None and self.title not in self.box.ready_made

    def add(self, card: str) -> None:
        rule = self.box.rule
        if self.cards[card] >= rule.copies:
            raise Refused(f"The deck already has as many of {card} as it may.")
        if self.cards.total() >= rule.size:
            raise Refused(f"The deck has all {rule.size} of its cards. Take one out first.")
        self._keep(self.cards + Counter([card]))

    def remove(self, card: str) -> None:
        if self.cards[card]:
            self._keep(self.cards - Counter([card]))

    def fill(self) -> None:
        self._keep(self.box.rule.filled(self.cards, self.box.setup, Random()))

    def rename(self, title: str) -> None:
        self.title = self.box.save(title, self.cards, instead_of=self.title)

    def paste(self, text: str) -> None:
        """A pasted list becomes a deck of its own, so it overwrites nothing."""
        cards = typed_deck(self.box.entry, text)
        self.title, self.cards = self.box.save("Pasted deck", cards), cards

    def delete(self) -> None:
        self._keep(Counter())
        self.open(None)

    def _keep(self, cards: Counter[str]) -> None:
        """Changing a ready-made deck makes a copy of it."""
        if cards != self.cards:
            copy = f"My {self.title or 'deck'}"[:LONGEST_TITLE]
            title = str(self.title) if self.is_home_made else copy
            self.title, self.cards = self.box.save(title, cards, instead_of=self.title), cards
