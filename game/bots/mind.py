"""Everything that one bot has to go on."""

from random import Random
from typing import Any, Protocol, TypeVar

from game.bots.levels import Level
from game.engine.events import Event
from game.engine.memory import Memory
from game.engine.setup import Setup


class Digest(Protocol):
    """What a judgement makes of a seat's events, taken one at a time."""

    def __init__(self, mind: "Mind") -> None: ...
    def observe(self, event: Event) -> None: ...


D = TypeVar("D", bound=Digest)


class Mind:
    def __init__(
        self, setup: Setup, seat: int, level: Level, seed: int, recall: float = 1.0
    ) -> None:
        self.setup, self.seat, self.level, self._seed = setup, seat, level, seed
        self.memory = Memory(seat, recall, seed)
        self.events: list[Event] = []
        self._digests: dict[type, tuple[Any, int]] = {}

    def observe(self, event: Event) -> None:
        self.events.append(event)
        self.memory.observe(event)

    def luck(self, *about: object) -> Random:
        """Chance that falls the same way whenever it is asked about the same thing."""
        return Random("/".join(map(str, (self._seed, *about))))

    def digest(self, kind: type[D]) -> D:
        """This bot's one digest of that kind, brought up to date."""
        digest: D
        digest, read = self._digests.get(kind) or (kind(self), 0)
        for event in self.events[read:]:
            digest.observe(event)
        self._digests[kind] = digest, len(self.events)
        return digest
