"""What everyone at the table knows before the deal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from game.engine.cards import C, Card
from game.engine.names import Value

CROWD = 3
TICKS_A_SECOND = 100
# A timer that is switched off. Bots still take their time, and nobody is ever late.
NO_LIMIT = 7 * 24 * 3600 * TICKS_A_SECOND


class Refused(ValueError):
    """Something asked for is against the rules. The message says why, in a player's words."""


class Option(NamedTuple):
    """A choice made in the lobby. `choices` maps each value to its label.

    The first is usual, unless another is named `for_a_crowd` of people round one screen.
    """

    key: str
    label: str
    choices: Mapping[Value, str]
    for_a_crowd: Value = None

    def usual(self, people: int = 0) -> Value:
        return (
            self.for_a_crowd if self.for_a_crowd and people >= CROWD else next(iter(self.choices))
        )

    def parse(self, text: Value) -> Value:
        for value in self.choices:
            if str(value).casefold() == str(text).strip().casefold():
                return value
        allowed = ", ".join(map(str, self.choices))
        raise Refused(f"option {self.key} must be one of {allowed}, not {text!r}")


HANDS = Option("hands", "Hands", {"hidden": "Hidden", "open": "Open"})
TIMERS = Option("timers", "Timers", {"usual": "Usual", "long": "Twice as long", "off": "Off"})


@dataclass(frozen=True)
class Setup:
    seats: int
    options: Mapping[str, Value]
    cards: Mapping[str, Card] = field(repr=False)
    # The side that each seat asked for, or None. It may be shorter than the table.
    sides: tuple[str | None, ...] = ()
    # The seats that people held at the deal.
    people: tuple[int, ...] = ()

    @property
    def open_hands(self) -> bool:
        return bool(self.options.get(HANDS.key) == "open")

    def timer(self, seconds: float) -> int:
        """The ticks allowed for what usually takes so many seconds."""
        timers = self.options.get(TIMERS.key)
        ticks = round(seconds * TICKS_A_SECOND)
        return NO_LIMIT if timers == "off" else 2 * ticks if timers == "long" else ticks

    def asked_for(self, side: str) -> list[int]:
        return [seat for seat, wanted in enumerate(self.sides) if wanted == side]

    def card(self, kind: type[C], name: str | None) -> C:
        """The card of that name, as it is printed in this match."""
        return self.cards[name]  # type: ignore[index, return-value]

    def deck(self, kind: type[C]) -> list[C]:
        """Every copy of every card of one kind."""
        return list(self._decks.get(kind, ()))

    @cached_property
    def _decks(self) -> dict[type[Card], list[Any]]:
        decks: dict[type[Card], list[Card]] = {}
        for card in self.cards.values():
            decks.setdefault(type(card), []).extend([card] * card.copies)
        return decks
