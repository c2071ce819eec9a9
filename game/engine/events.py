"""What happened, in terms that every game shares. Each event knows what a seat may see of it."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Self, TypeAlias

from game.engine.names import Value, frozen
from game.engine.outcome import Outcome
from game.engine.words import Line
from game.engine.zones import Audience, sees

# Cards by name, bottom first, with None for one that is face down.
Faces: TypeAlias = tuple[str | None, ...]


@dataclass(frozen=True)
class Event:
    def seen_by(self, seat: int | None) -> "Event | None":
        return self


@dataclass(frozen=True)
class Moved(Event):
    """A position is None in a hand, where no eye can follow it."""

    card: str | None
    source: str
    source_at: int | None
    source_audience: Audience
    target: str
    target_at: int | None
    target_audience: Audience

    def seen_by(self, seat: int | None) -> Self:
        seen = sees(self.source_audience, seat) or sees(self.target_audience, seat)
        return self if seen else self._face_down

    @cached_property
    def _face_down(self) -> Self:
        return replace(self, card=None)


@dataclass(frozen=True)
class Placed(Event):
    """Cards came out of the box. `known_to` saw which, and `audience` still sees them."""

    zone: str
    cards: Faces
    audience: Audience
    known_to: Audience

    def seen_by(self, seat: int | None) -> Self:
        seen = sees(self.audience, seat) or sees(self.known_to, seat)
        return self if seen else replace(self, cards=(None,) * len(self.cards))


@dataclass(frozen=True)
class Turned(Event):
    """A zone's audience changed."""

    zone: str
    cards: Faces
    audience: Audience

    def seen_by(self, seat: int | None) -> Self:
        return self if sees(self.audience, seat) else replace(self, cards=(None,) * len(self.cards))


@dataclass(frozen=True)
class Shuffled(Event):
    zone: str


@dataclass(frozen=True)
class Rolled(Event):
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Aimed(Event):
    """What lies in one zone was pointed at another. If it `strikes`, it was an attack."""

    source: str
    target: str
    strikes: bool


@dataclass(frozen=True)
class Marked(Event):
    """What lies in a zone took damage or, if the amount is positive, was healed."""

    zone: str
    amount: int


@dataclass(frozen=True)
class Changed(Event):
    fact: str
    value: Value
    audience: Audience

    def seen_by(self, seat: int | None) -> Self | None:
        return self if sees(self.audience, seat) else None


@dataclass(frozen=True)
class Paid(Event):
    """An amount went behind a screen or, if negative, came out."""

    fact: str
    amount: int


@dataclass(frozen=True)
class Said(Event):
    """With a `speaker`, the line is that seat's own words."""

    line: Line
    audience: Audience
    aloud: bool = False
    speaker: int | None = None

    def seen_by(self, seat: int | None) -> Self | None:
        return self if sees(self.audience, seat) else None


@dataclass(frozen=True)
class Ended(Event):
    outcome: Outcome


def seen_by(events: Iterable[Event], seat: int | None) -> list[Event]:
    return [seen for event in events if (seen := event.seen_by(seat))]


_KINDS = {kind.__name__: kind for kind in Event.__subclasses__()}
_RECORDS = {"line": Line, "outcome": Outcome}


def dump_event(event: Event) -> dict[str, Any]:
    values = {field.name: getattr(event, field.name) for field in fields(event)}
    parts = {k: v._asdict() if k in _RECORDS else v for k, v in values.items()}
    return {"event": type(event).__name__, **parts}


def load_event(stored: dict[str, Any]) -> Event:
    parts = {k: _RECORDS[k](**v) if k in _RECORDS else v for k, v in frozen(stored).items()}
    return _KINDS[parts.pop("event")](**parts)
