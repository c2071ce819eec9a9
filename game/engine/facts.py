"""State that is not a card: whose turn it is, scores, purses, secret numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, TypeVar, cast

from game.engine.names import Value

T = TypeVar("T")


class Secrecy(Enum):
    PUBLIC = auto()
    SCREENED = auto()  # Only its owner sees the amount, but everyone sees each payment.
    SECRET = auto()  # Others do not even learn that it changed.


@dataclass(frozen=True)
class Fact:
    """Declares an attribute of a game. Its values must be immutable, since copies share them."""

    start: Value
    each_seat: bool = False
    secrecy: Secrecy = Secrecy.PUBLIC
    could_be: Sequence[Value] = ()


class HasFacts:
    """Gathers the facts that a class and its bases declare."""

    facts: ClassVar[dict[str, Fact]] = {}
    seat_facts: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        own = {name: each for name, each in vars(cls).items() if isinstance(each, Fact)}
        for name in own:
            delattr(cls, name)  # Left on the class, it would slow every read of the attribute.
        inherited = [getattr(base, "facts", {}) for base in cls.__bases__]
        cls.facts = {name: each for facts in (*inherited, own) for name, each in facts.items()}
        cls.seat_facts = tuple(name for name, each in cls.facts.items() if each.each_seat)


def fact(start: T) -> T:
    """A public fact about the whole table."""
    return cast(T, Fact(start))


def seat_fact(start: T) -> list[T]:
    """A public fact about each seat."""
    return cast(list[T], Fact(start, each_seat=True))


def screened(start: int) -> list[int]:
    """An amount behind each seat's screen, never below zero."""
    return cast(list[int], Fact(start, True, Secrecy.SCREENED))


def secret(start: T, could_be: Sequence[T]) -> list[T]:
    """A secret of each seat's, with the values that a rival should imagine for it."""
    return cast(list[T], Fact(start, True, Secrecy.SECRET, could_be))
