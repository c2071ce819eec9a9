"""The table as one seat sees it, and the one reducer that keeps it up to date."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from game.engine.events import Changed, Ended, Event, Moved, Placed, Turned
from game.engine.names import Value
from game.engine.outcome import Outcome
from game.engine.steps import Step
from game.engine.zones import sees


@dataclass
class View:
    """A face-down card is None, and a fact that is not shown is absent, as is an empty zone.

    A `seat` of None is an onlooker, who sees only what is public.
    """

    seat: int | None
    cards: dict[str, list[str | None]] = field(default_factory=dict)
    facts: dict[str, Value] = field(default_factory=dict)
    outcome: Outcome | None = None

    @property
    def step(self) -> Step | None:
        """The question on the table."""
        steps = self.facts.get("steps")
        return Step(*steps[-1]) if steps else None

    def fold(self, events: Iterable[Event]) -> Self:
        for event in events:
            self.apply(event)
        return self

    def apply(self, event: Event) -> None:
        """Follow an event, as this seat saw it."""
        match event:
            case Changed():
                self.facts[event.fact] = event.value
            case Moved():
                self._move(event)
            case Placed() | Turned() if event.cards:
                shown = sees(event.audience, self.seat)
                self.cards[event.zone] = [card if shown else None for card in event.cards]
            case Ended():
                self.outcome = event.outcome

    def _move(self, event: Moved) -> None:
        source = self.cards[event.source]
        if event.source_at is None:
            source.remove(event.card if sees(event.source_audience, self.seat) else None)
        else:
            del source[event.source_at]
        if not source:
            del self.cards[event.source]

        target = self.cards.setdefault(event.target, [])
        card = event.card if sees(event.target_audience, self.seat) else None
        if event.target_at is None:
            target.append(card)
            target.sort(key=str)
        else:
            target.insert(event.target_at, card)
