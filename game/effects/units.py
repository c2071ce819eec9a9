"""Cards that stand in spaces and fight: their counters, and how they stand with every bonus."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from game.effects.cards import EffectCard
from game.effects.phrases import Effect, Target
from game.effects.resolving import Cause, Effects, Place
from game.effects.vocabulary import ALLY, ANYONE, BIG, ENEMY, GRANT, IT, ONE, SELF, SMALL
from game.engine.facts import seat_fact

MOST_SPACES = 8
Counters = list[tuple[int, ...]]


def counters() -> Counters:
    """A public number for each space of each seat."""
    return seat_fact((0,) * MOST_SPACES)


@dataclass(slots=True)
class Unit:
    """A fighter as it stands. Positions share these, so only `Units.units` may change one."""

    card: EffectCard
    attack: int
    defence: int
    damage: int
    stuns: int
    boosts: int
    keywords: frozenset[str] = frozenset()
    shield: int = 0
    refresh: int = 0

    @property
    def health(self) -> int:
        return self.defence - self.damage


class Units(Effects):
    """A space is a zone whose top card is its unit. What the unit carries lies underneath."""

    # Each seat's spaces, in order.
    spaces: ClassVar[tuple[tuple[Place, ...], ...]]
    # The counters that travel with a unit, and are cleared when it leaves play.
    carried: ClassVar[tuple[str, ...]] = ("damage", "stuns", "boosts")

    damage: Counters = counters()
    stuns: Counters = counters()
    boosts: Counters = counters()
    _seen: tuple[Any, dict[Place, Unit]] = None, {}

    @abstractmethod
    def in_play(self) -> tuple[Place, ...]:
        """Every zone whose cards are at work: the spaces, and any fields."""

    def space_of(self, zone: Place) -> Place:
        """The space whose unit a card in this zone calls "self"."""
        return zone

    def count(self, counter: Counters, space: Place) -> int:
        return counter[space.seat][self.spaces[space.seat].index(space)]

    def add(self, counter: Counters, space: Place, more: int) -> None:
        if more:
            row = [*counter[space.seat]]
            row[self.spaces[space.seat].index(space)] += more
            counter[space.seat] = tuple(row)

    def units(self) -> dict[Place, Unit]:
        """Every unit in play. It is worked out again only when something has changed."""
        cards = self.cards
        lying = [cards[zone] for zone in self.in_play()]
        if self._seen[0] != (state := [*lying, self.damage, self.stuns, self.boosts]):
            units = self._bare_units()
            self._seen = [each[:] for each in state], units
            self._apply_lasting(units)
        return self._seen[1]

    def _bare_units(self) -> dict[Place, Unit]:
        units = {}
        for seat in self.seats:
            marks = self.spaces[seat], self.damage[seat], self.stuns[seat], self.boosts[seat]
            for space, damage, stuns, boosts in zip(*marks, strict=False):
                if (cards := self.cards[space]) and (body := cards[-1].body):
                    attack, defence = body[0] + boosts, body[1] + boosts
                    units[space] = Unit(cards[-1], attack, defence, damage, stuns, boosts)
        return units

    def _apply_lasting(self, units: dict[Place, Unit]) -> None:
        # Keywords first, since the rest may ask who has them.
        for effect, cause in sorted(self.lasting(), key=lambda each: each[0].verb != GRANT):
            amount = effect.amount * (len(self.reach(effect.per, cause)) if effect.per else 1)
            for unit in filter(None, map(units.get, self.reach(effect.target, cause))):
                if effect.verb == GRANT:
                    unit.keywords |= {effect.keyword}
                unit.attack += amount * (effect.verb in ("arm", "empower"))
                unit.defence += amount * (effect.verb in ("toughen", "empower"))
                unit.shield += amount * (effect.verb == "shield")
                unit.refresh += amount * (effect.verb == "refresh")
        for unit in units.values():
            unit.attack = max(0, unit.attack)

    def lasting(self) -> Iterator[tuple[Effect, Cause]]:
        for zone in self.in_play():
            for card in self.cards[zone]:
                for effect in card.lasting:
                    yield effect, Cause(zone.seat, card, zone)

    def discount(self, seat: int) -> int:
        """How much less a seat's cards cost."""
        return sum(e.amount for e, by in self.lasting() if e.verb == "discount" and by.seat == seat)

    def units_of(self, seat: int) -> dict[Place, Unit]:
        return {space: unit for space, unit in self.units().items() if space.owner == seat}

    # Targets

    def reach(self, target: Target, cause: Cause) -> tuple[Place, ...]:
        if target.noun in (SELF, IT):
            named = self.space_of(cause.source) if target.noun == SELF else cause.it
            is_person = target.noun == IT and named and named == self.person(named.seat)
            return (named,) if is_person or named in self.units() else ()
        if target.noun not in (ALLY, ENEMY, ANYONE):
            return super().reach(target, cause)
        found = []
        for space, unit in self.units().items():
            mine = space.owner == cause.seat
            hidden = not mine and target.pick == ONE and "elusive" in unit.keywords
            wanted = target.noun != (ENEMY if mine else ALLY) and not hidden
            if wanted and all(self.fits(word, space, cause.source) for word in target.filters):
                found.append(space)
        return tuple(found)

    def fits(self, word: str, space: Place, source: Place) -> bool:
        """Whether the unit in a space is what a word of a target says."""
        unit = self.units()[space]
        match word:
            case "other":
                return space != self.space_of(source)
            case "damaged" | "unhurt":
                return (unit.damage > 0) == (word == "damaged")
            case "stunned":
                return unit.stuns > 0
            case "small" | "big" if body := unit.card.body:
                return body[0] <= SMALL if word == "small" else body[0] >= BIG
        return word in unit.keywords or word == unit.card.tribe.casefold()
