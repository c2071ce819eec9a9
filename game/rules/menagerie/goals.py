"""Goal cards, and the measures that they are written in."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from game.effects.phrases import parse_filters
from game.effects.printing import narrowed
from game.effects.units import Unit
from game.effects.vocabulary import COUNTERS, FILTERS
from game.engine.cards import Card
from game.engine.names import Value
from game.engine.setup import Refused
from game.rules.menagerie.creatures import DIALECT


class Standing(NamedTuple):
    """What a Goal can ask about a player. `troupe` is only the creatures that it counts."""

    troupe: list[Unit]
    kills: int
    trophy: int
    uses: int

    def joined_by(self, newcomers: list[Unit]) -> "Standing":
        return Standing(self.troupe + newcomers, self.kills, self.trophy, self.uses)

    @property
    def powers(self) -> list[int]:
        return [unit.defence for unit in self.troupe]

    @property
    def tribes(self) -> list[str]:
        return [unit.card.tribe for unit in self.troupe]


class Measure(NamedTuple):
    words: str
    of: Callable[[Standing], int]


def _most_alike(things: Sequence[object]) -> int:
    return max(map(things.count, things), default=0)


def _longest_run(powers: list[int]) -> int:
    ending_at: dict[int, int] = {}
    for power in sorted(powers):
        ending_at[power] = ending_at.get(power - 1, 0) + 1
    return max(ending_at.values(), default=0)


MEASURES = {
    "creatures": Measure("Have {n} {creatures}.", lambda s: len(s.troupe)),
    "one tribe": Measure("Have {n} {creatures} of one tribe.", lambda s: _most_alike(s.tribes)),
    "tribes": Measure("Have {creatures} of {n} tribes.", lambda s: len({*s.tribes})),
    "one power": Measure("Have {n} {creatures} of equal power.", lambda s: _most_alike(s.powers)),
    "powers": Measure("Have {creatures} of {n} different powers.", lambda s: len({*s.powers})),
    "odd powers": Measure(
        "Have {n} {creatures} of odd power.", lambda s: sum(power % 2 for power in s.powers)
    ),
    "run": Measure("Have {n} {creatures} of consecutive powers.", lambda s: _longest_run(s.powers)),
    "total power": Measure("Have {creatures} whose powers total {n}.", lambda s: sum(s.powers)),
    "mightiest": Measure(
        "Raise one of your {creatures} to power {n}.", lambda s: max(s.powers, default=0)
    ),
    "boosts": Measure(
        "Have {n} boosts on your {creatures}.", lambda s: sum(max(0, u.boosts) for u in s.troupe)
    ),
    "kills": Measure("Kill {n} enemies.", lambda s: s.kills),
    "trophy": Measure("Kill an enemy of printed power {n} or more.", lambda s: s.trophy),
    "uses": Measure("Use abilities {n} times.", lambda s: s.uses),
}


class Goal(Card):
    """It is met when its `measure` reaches `need`.

    It counts only creatures of a `kind`, in a target's words, and of power `up_to`, if given.
    """

    __slots__ = ("filters",)

    file = "goals.csv"
    measure: str
    need: int
    kind: str
    up_to: int
    art: str
    flavour: str

    filters: tuple[str, ...]

    def __new__(cls, name: str, copies: int = 1, **fields: Value) -> Self:
        goal = super().__new__(cls, name, copies, **fields)
        try:
            goal.filters = parse_filters(goal.kind.casefold().split(), DIALECT)
        except Refused as fault:
            raise Refused(f"{name}: {fault}") from None
        if goal.measure not in MEASURES:
            raise Refused(f"{name}: “{goal.measure}” is not a measure; try {', '.join(MEASURES)}")
        if goal.need < 1:
            raise Refused(f"{name}: a Goal must need 1 or more")
        if (goal.kind or goal.up_to) and "{creatures}" not in MEASURES[goal.measure].words:
            raise Refused(f"{name}: “{goal.measure}” cannot be narrowed to a kind of creature")
        return goal

    def counts(self, unit: Unit) -> bool:
        too_strong = self.up_to and unit.defence > self.up_to
        return not too_strong and all(word == "other" or unit.is_(word) for word in self.filters)

    def progress(self, standing: Standing) -> int:
        if self.filters or self.up_to:
            standing = Standing([*filter(self.counts, standing.troupe)], *standing[1:])
        return MEASURES[self.measure].of(standing)

    @property
    def text(self) -> str:
        limit = f" of power {self.up_to} or less" if self.up_to else ""
        creatures = narrowed("creatures", self.filters) + limit
        return MEASURES[self.measure].words.format(n=self.need, creatures=creatures)

    @property
    def reminders(self) -> list[str]:
        notes = [FILTERS.get(word, "") for word in self.filters]
        if self.measure == "boosts":
            notes.append(COUNTERS["boost"].format(strength=DIALECT.strength))
        return [*filter(None, notes)]
