"""Kinds of card. Copies share one object, so a hidden card has no identity to leak."""

import csv
import sys
from functools import cache
from importlib.resources import files
from typing import ClassVar, Self, TypeVar, get_type_hints

from game.engine.names import Name, Value


class Card(Name):
    """A subclass annotates its printed fields, and names the CSV file beside it that lists them."""

    file: ClassVar[str]
    copies: int

    def __new__(cls, name: str, copies: int = 1, **fields: Value) -> Self:
        card = super().__new__(cls, name)
        for field, value in {**fields, "copies": copies}.items():
            setattr(card, field, value)
        return card

    @classmethod
    def printed(cls) -> tuple["Card", ...]:
        """The cards of this kind that come with the game."""
        return _read(cls)


C = TypeVar("C", bound=Card)


@cache
def _read(kind: type[Card]) -> tuple[Card, ...]:
    types: dict[str, Value] = get_type_hints(kind) | {"name": str}
    folder = files(str(sys.modules[kind.__module__].__package__))
    rows = csv.DictReader((folder / kind.file).read_text("utf-8").splitlines())
    # An empty cell is nought, or no text.
    fields = ({k: types[k](cell) if cell else types[k]() for k, cell in r.items()} for r in rows)
    return tuple(kind(**each) for each in fields)
