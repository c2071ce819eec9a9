"""What a seat saw earlier and can no longer see, worked out from its own events alone."""

from collections import Counter, defaultdict
from itertools import count
from random import Random
from typing import NamedTuple

from game.engine.events import Changed, Event, Faces, Moved, Paid, Placed, Shuffled, Turned
from game.engine.view import View
from game.engine.zones import sees


class Clue(NamedTuple):
    """One copy of `card` is under one of these backs."""

    card: str
    backs: set[int]


class Memory:
    """Follows every card back by eye, and keeps a view up to date as it does.

    `recall` is the chance of holding on to each card or payment that goes out of sight.
    """

    def __init__(self, seat: int | None, recall: float = 1.0, seed: int = 0) -> None:
        self.view = View(seat)
        self.backs: defaultdict[str, list[int]] = defaultdict(list)
        self.clues: list[Clue] = []
        self.paid: Counter[str] = Counter()
        self._numbers = count()
        self._recall = recall
        self._luck = Random(seed)

    def observe(self, event: Event) -> None:
        seat = self.view.seat
        match event:
            case Changed():
                pass  # By far the commonest, and nothing to remember.
            case Moved():
                self._follow(event)
            case Shuffled():
                self._blur(event.zone)
            case Placed() if not sees(event.audience, seat):
                self.backs[event.zone] = [self._cover(card) for card in event.cards]
            case Turned() if sees(event.audience, seat):
                self._turn_up(event.zone, event.cards)
            case Turned() if not self.backs[event.zone]:
                faces = self.view.cards.get(event.zone, ())
                self.backs[event.zone] = [self._cover(card) for card in faces]
            case Paid() if self._noticed():
                self.paid[event.fact] += event.amount
        self.view.apply(event)

    def where(self, card: str) -> list[set[str]]:
        """For each remembered copy of a card, the zones that it may be in."""
        return [
            {zone for zone, backs in self.backs.items() if not clue.backs.isdisjoint(backs)}
            for clue in self.clues
            if clue.card == card
        ]

    def _follow(self, event: Moved) -> None:
        seat, back = self.view.seat, None
        if not sees(event.source_audience, seat):
            if event.source_at is None:
                self._blur(event.source)
            back = self.backs[event.source].pop(event.source_at or 0)
        if not sees(event.target_audience, seat):
            back = self._cover(event.card) if back is None else back
            self.backs[event.target].insert(event.target_at or 0, back)
        elif back is not None:
            self._uncover(back, event.card)

    def _turn_up(self, zone: str, cards: Faces) -> None:
        self._blur(zone)
        for back, card in zip(self.backs.pop(zone), cards, strict=False):
            self._uncover(back, card)

    def _blur(self, zone: str) -> None:
        backs = self.backs[zone]
        for clue in self.clues:
            if not clue.backs.isdisjoint(backs):
                clue.backs.update(backs)

    def _cover(self, card: str | None) -> int:
        back = next(self._numbers)
        if card is not None and self._noticed():
            self.clues.append(Clue(card, {back}))
        return back

    def _uncover(self, back: int, card: str | None) -> None:
        copies = [clue for clue in self.clues if clue.card == card and back in clue.backs]
        if copies:
            found = min(copies, key=lambda clue: len(clue.backs))
            self.clues.remove(found)
            # Copies look alike, so any of the others may be the one that was really found.
            for clue in copies:
                clue.backs.update(found.backs)
        for clue in self.clues:
            clue.backs.discard(back)

    def _noticed(self) -> bool:
        return self._luck.random() < self._recall
