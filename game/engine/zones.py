"""The places where cards lie, and who can see into them."""

from collections.abc import Callable, ItemsView, Iterator
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias

from game.engine.cards import C, Card
from game.engine.names import Name

MOST_SEATS = 30

# The seats that can see something. None is everyone, and a None among the seats is the room.
Audience: TypeAlias = tuple[int | None, ...] | None
EVERYONE: Audience = None
NOBODY: Audience = ()


def sees(audience: Audience, seat: int | None) -> bool:
    """Whether `seat`, or an onlooker if it is None, is in the audience."""
    return audience is None or seat in audience


class Facing(Enum):
    UP = auto()  # Everyone sees it.
    DOWN = auto()  # Nobody does.
    HELD = auto()  # A hand: its owner sees it, and it has no order that an eye could follow.
    TUCKED = auto()  # Face down, known to its owner, and secret even with open hands.
    ROLE = auto()  # Tucked, and drawn face down even for its owner until they look.


class Zone(Name, Generic[C]):
    """A list of cards whose last is on top. A seat's own zones are named like `hand:2`."""

    kind: str
    owner: int | None
    holds: type[C]
    facing: Facing
    only: Callable[[C], bool] | None

    def __new__(
        cls,
        kind: str,
        holds: type[C],
        facing: Facing,
        only: Callable[[C], bool] | None = None,
        owner: int | None = None,
    ) -> Self:
        """`only` is what everyone knows of any card here, such as "it was laid as Guts"."""
        zone = super().__new__(cls, kind if owner is None else f"{kind}:{owner}")
        vars(zone).update(kind=kind, holds=holds, facing=facing, only=only, owner=owner)
        return zone

    @property
    def seat(self) -> int:
        """The owner of a zone that is known to have one."""
        assert self.owner is not None
        return self.owner

    def audience(self, open_hands: bool) -> Audience:
        if self.facing is Facing.UP or (self.facing is Facing.HELD and open_hands):
            return EVERYONE
        return NOBODY if self.facing is Facing.DOWN or self.owner is None else (self.owner,)


# Where a button's action comes from and goes to. Its name is empty, so it is false.
NOWHERE: Zone[Any] = Zone("", Card, Facing.DOWN)


def per_seat(
    kind: str, holds: type[C], facing: Facing, only: Callable[[C], bool] | None = None
) -> tuple[Zone[C], ...]:
    """One such zone for every seat, indexed by seat."""
    return tuple(Zone(kind, holds, facing, only, seat) for seat in range(MOST_SEATS))


class Layout(Protocol):
    """A plain dict, typed so that each zone gives its own kind of card."""

    def __getitem__(self, zone: Zone[C], /) -> list[C]: ...
    def __iter__(self) -> Iterator[Zone[Any]]: ...
    def items(self) -> ItemsView[Zone[Any], list[Any]]: ...


class Pool(NamedTuple):
    """What the unseen cards in some zones could be. It may list more cards than are in play.

    Every copy of the cards that are `certain` is in play, and the others make up the number.
    """

    cards: list[Card]
    zones: tuple[Zone[Any], ...]
    certain: frozenset[Card] = frozenset()
