"""Cards that stand in spaces and fight: their counters, and how they stand with every bonus."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, ClassVar, NamedTuple

from game.effects.cards import EffectCard
from game.effects.phrases import Effect, Target
from game.effects.resolving import Cause, Effects, Place
from game.effects.vocabulary import ALLY, ANYONE, BIG, ENEMY, GRANT, IT, ONE, SELF, SMALL
from game.engine.facts import seat_fact

MOST_SPACES = 8
Counters = list[tuple[int, ...]]
Lying = tuple[list[EffectCard], ...]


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

    def is_(self, word: str) -> bool:
        """Whether it is what a word of a target says, wherever it may stand."""
        match word:
            case "damaged" | "unhurt":
                return (self.damage > 0) == (word == "damaged")
            case "stunned":
                return self.stuns > 0
            case "small" | "big" if body := self.card.body:
                return body[0] <= SMALL if word == "small" else body[0] >= BIG
        return word in self.keywords or word == self.card.tribe.casefold()

    def wounded(self, damage: int, stuns: int) -> "Unit":
        bonuses = self.boosts, self.keywords, self.shield, self.refresh
        return Unit(self.card, self.attack, self.defence, damage, stuns, *bonuses)

    def gain(self, effect: Effect, amount: int) -> None:
        """Come under a lasting effect."""
        if effect.verb == GRANT:
            self.keywords |= {effect.keyword}
        else:
            self.attack += amount * (effect.verb in ("arm", "empower"))
            self.defence += amount * (effect.verb in ("toughen", "empower"))
            self.shield += amount * (effect.verb == "shield")
            self.refresh += amount * (effect.verb == "refresh")


class _Muster(NamedTuple):
    """The units, with all that they were worked out from. `look` finds what is `lying` in play."""

    units: dict[Place, Unit]
    damage: Counters
    stuns: Counters
    boosts: Counters
    lying: Lying
    look: Callable[[Any], Lying]
    heeds_wounds: bool


class Units(Effects):
    """A space is a zone whose top card is its unit. What the unit carries lies underneath."""

    # Each seat's spaces, in order.
    spaces: ClassVar[tuple[tuple[Place, ...], ...]]
    # The counters that travel with a unit, and are cleared when it leaves play.
    carried: ClassVar[tuple[str, ...]] = ("damage", "stuns", "boosts")

    damage: Counters = counters()
    stuns: Counters = counters()
    boosts: Counters = counters()
    _muster: _Muster | None = None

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
        """Every unit in play. Only as much is worked out again as has changed."""
        muster = self._muster
        if muster and muster.lying == muster.look(self.cards) and muster.boosts == self.boosts:
            if muster.damage == self.damage and muster.stuns == self.stuns:
                return muster.units
            if not muster.heeds_wounds:
                return self._note_wounds(muster)
        return self._call_muster()

    def _note_wounds(self, muster: _Muster) -> dict[Place, Unit]:
        units = muster.units.copy()
        for seat in self.seats:
            if muster.damage[seat] != self.damage[seat] or muster.stuns[seat] != self.stuns[seat]:
                marks = self.spaces[seat], self.damage[seat], self.stuns[seat]
                for space, damage, stuns in zip(*marks, strict=False):
                    if (unit := units.get(space)) and (unit.damage, unit.stuns) != (damage, stuns):
                        units[space] = unit.wounded(damage, stuns)
        self._muster = _Muster(units, self.damage[:], self.stuns[:], *muster[3:])
        return units

    def _call_muster(self) -> dict[Place, Unit]:
        units, look = self._bare_units(), itemgetter(*self.in_play())
        lying = tuple(map(list.copy, look(self.cards)))
        heeds_wounds = any(card.heeds_wounds for cards in lying for card in cards)
        counts = self.damage[:], self.stuns[:], self.boosts[:]
        self._muster = _Muster(units, *counts, lying, look, heeds_wounds)
        self._apply_lasting(units, lying)
        return units

    def _bare_units(self) -> dict[Place, Unit]:
        units, layout = {}, self.cards
        for seat in self.seats:
            marks = self.spaces[seat], self.damage[seat], self.stuns[seat], self.boosts[seat]
            for space, damage, stuns, boosts in zip(*marks, strict=False):
                if (cards := layout[space]) and (body := cards[-1].body):
                    attack, defence = body[0] + boosts, body[1] + boosts
                    units[space] = Unit(cards[-1], attack, defence, damage, stuns, boosts)
        return units

    def _apply_lasting(self, units: dict[Place, Unit], lying: Lying) -> None:
        at_work = [
            (effect, card, zone)
            for zone, cards in zip(self.in_play(), lying, strict=True)
            for card in cards
            for effect in card.lasting
        ]
        # Keywords first, since the rest may ask who has them.
        at_work.sort(key=lambda each: each[0].verb != GRANT)
        for effect, card, zone in at_work:
            if effect.target.noun == SELF and not effect.per:
                if unit := units.get(self.space_of(zone)):
                    unit.gain(effect, effect.amount)
                continue
            cause = Cause(zone.seat, card, zone)
            amount = effect.amount * (len(self.reach(effect.per, cause)) if effect.per else 1)
            for unit in filter(None, map(units.get, self.reach(effect.target, cause))):
                unit.gain(effect, amount)
        for unit in units.values():
            if unit.attack < 0:
                unit.attack = 0

    def discount(self, seat: int) -> int:
        """How much less a seat's cards cost."""
        return sum(
            effect.amount
            for zone in self.in_play()
            if zone.owner == seat
            for card in self.cards[zone]
            for effect in card.lasting
            if effect.verb == "discount"
        )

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
        units, seat = self.units(), cause.seat
        found = [s for s in units if target.noun != (ENEMY if s.owner == seat else ALLY)]
        if target.pick == ONE:
            found = [s for s in found if s.owner == seat or "elusive" not in units[s].keywords]
        for word in target.filters:
            found = [space for space in found if self.fits(word, units[space], space, cause.source)]
        return tuple(found)

    def fits(self, word: str, unit: Unit, space: Place, source: Place) -> bool:
        """Whether the unit in a space is what a word of a target says."""
        return space != self.space_of(source) if word == "other" else unit.is_(word)
