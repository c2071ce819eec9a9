"""Whole sentences for players, with blanks that are filled only when they are shown."""

from collections import Counter
from collections.abc import Sequence
from string import Formatter
from typing import NamedTuple

from game.engine.names import Value

# An unhurried reader: the seconds to find a sentence, and the letters read in each second.
GLANCE, LETTERS_A_SECOND = 0.7, 20


class Line(NamedTuple):
    """A template and its blanks.

    `{seat:who}` is a player's name, `{cards:list}` is "a, b ×2 and c", and
    `{n:point/points}` is a number with its noun.
    """

    template: str
    blanks: dict[str, Value]

    def text(self, names: Sequence[str]) -> str:
        return _Wording(names).format(self.template, **self.blanks)


def line(template: str, **blanks: Value) -> Line:
    return Line(template, blanks)


def reading_time(text: str) -> float:
    return GLANCE + len(text) / LETTERS_A_SECOND


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


class _Wording(Formatter):
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def format_field(self, value: Value, format_spec: str) -> str:
        if format_spec == "who":
            seats = value if isinstance(value, tuple) else (value,)
            return listed([self._names[seat] for seat in seats])
        if format_spec == "list":
            copies = Counter[str](value).items()
            return listed([each if n == 1 else f"{each} ×{n}" for each, n in copies])
        if "/" in format_spec:
            one, many = format_spec.split("/")
            return f"{value} {one if abs(value) == 1 else many}"
        return format(value, format_spec)
