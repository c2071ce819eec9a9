"""What can happen on the green: blows, knockback, fields and rest."""

from collections.abc import Iterator
from itertools import filterfalse

from game.effects.battlefield import Battlefield
from game.effects.cards import EffectCard
from game.effects.resolving import Cause
from game.effects.units import Counters, Unit, counters
from game.engine.actions import Action, Move, verb
from game.engine.facts import seat_fact
from game.engine.steps import asks
from game.rules.frontline.board import (
    AHEAD,
    BACK,
    BEHIND,
    DECK,
    DISCARDS,
    FIELD_OF,
    FIELDS,
    FRONT,
    HAND,
    IN_PLAY,
    OTHER_BACK,
    SPACE_OF,
    SPACES,
    STAGE,
    YOU,
    Place,
    is_front,
)
from game.rules.frontline.cards import FeteCard

LIFE = 20
FIELD_DEFENCE = 10
REST = 1


class Combat(Battlefield):
    spaces, stage = SPACES, STAGE
    carried = (*Battlefield.carried, "attacked", "used")

    life: list[int] = seat_fact(LIFE)
    # How many times each seat has drawn from an empty deck.
    fatigue: list[int] = seat_fact(0)
    # The rival's cards on each side. A side never has two of a name, so names are enough.
    planted: list[tuple[str, ...]] = seat_fact(())
    # Whether each character has attacked this turn, and whether it has used its ability.
    attacked: Counters = counters()
    used: Counters = counters()
    # The damage on each space's field.
    wear: Counters = counters()

    # The board, in the words of the shared effects

    def hand_of(self, seat: int) -> Place:
        return HAND[seat]

    def discards_of(self, seat: int) -> Place:
        return DISCARDS[seat]

    def person(self, seat: int) -> Place:
        return YOU[seat]

    def in_play(self) -> tuple[Place, ...]:
        return IN_PLAY

    def space_of(self, zone: Place) -> Place:
        return SPACE_OF.get(zone, zone)

    def keeper_of(self, card: EffectCard, zone: Place) -> int:
        return self.left_of(zone.seat) if card in self.planted[zone.seat] else zone.seat

    def fits(self, word: str, unit: Unit, space: Place, source: Place) -> bool:
        if word in ("front", "back"):
            return is_front(space) == (word == "front")
        return super().fits(word, unit, space, source)

    def on_side(self, side: int) -> list[FeteCard]:
        return [card for zone in SPACES[side] + FIELDS[side] for card in self.cards[zone]]

    def planted_on(self, side: int) -> list[FeteCard]:
        return [card for card in self.on_side(side) if card in self.planted[side]]

    def vacant(self, spaces: tuple[Place, ...]) -> tuple[Place, ...]:
        return tuple(filterfalse(self.cards.__getitem__, spaces))

    def is_sheltered(self, place: Place) -> bool:
        """Whether a character stands in front of it."""
        return place in AHEAD and bool(self.cards[AHEAD[place]])

    def strength_of(self, field: Place) -> int:
        return FIELD_DEFENCE - self.count(self.wear, SPACE_OF[field])

    # Damage, to players and fields as well as characters

    def hurt(self, card: EffectCard, space: Place, amount: int) -> int:
        if space == YOU[space.seat]:
            said = "{card} dealt {n} damage to {seat:who}."
            self.report(said, card=card, n=amount, seat=space.seat)
            self._lose_life(space.seat, amount)
        elif space in SPACE_OF:
            self._batter(card, space, amount)
        else:
            return super().hurt(card, space, amount)
        return amount

    def mend(self, space: Place, amount: int) -> None:
        seat = space.seat
        if space != YOU[seat]:
            super().mend(space, amount)
        elif healed := min(amount, LIFE - self.life[seat]):
            self.report("{seat:who} regained {n} life.", seat=seat, n=healed)
            self.mark(space, healed)
            self.life[seat] += healed

    def _lose_life(self, seat: int, amount: int) -> None:
        self.mark(YOU[seat], -amount)
        self.life[seat] = max(0, self.life[seat] - amount)

    def _batter(self, card: EffectCard, field: Place, amount: int) -> None:
        (target,) = self.cards[field]
        self.report("{card} dealt {n} damage to {target}.", card=card, n=amount, target=target)
        self.mark(field, -amount)
        self.add(self.wear, SPACE_OF[field], amount)
        if self.strength_of(field) <= 0:
            self.report("{card} was wrecked.", card=target)
            self.discard_from(field, target)

    def discard_from(self, zone: Place, card: EffectCard) -> None:
        super().discard_from(zone, card)
        if space := SPACE_OF.get(zone):
            self.add(self.wear, space, -self.count(self.wear, space))

    def draw_card(self, seat: int) -> None:
        if self.cards[DECK[seat]]:
            self.move(DECK[seat], HAND[seat])
        else:
            self.fatigue[seat] += 1
            said = "{seat:who} had no card to draw, and lost {n} life."
            self.say(said, seat=seat, n=self.fatigue[seat])
            self._lose_life(seat, self.fatigue[seat])

    def settle(self, seat: int, by: str = "") -> None:
        """A player who is out of life ends the game there and then."""
        super().settle(seat, by)
        for loser in self.seats:
            if not self.life[loser]:
                self.report("{seat:who} was defeated.", seat=loser)
                self.steps = ()

    # Attacking

    def exposed_to(self, seat: int) -> Iterator[Place]:
        """The rival, and the rival's characters and fields, that nobody is standing in front of."""
        rival = self.left_of(seat)
        for space in SPACES[rival]:
            if not self.is_sheltered(space):
                if self.cards[space]:
                    yield space
                elif self._has_field_of(rival, space):
                    yield FIELD_OF[space]
        if not self.is_sheltered(YOU[rival]):
            yield YOU[rival]
        yield from (FIELD_OF[s] for s in self.vacant(SPACES[seat]) if self._has_field_of(rival, s))

    def _has_field_of(self, seat: int, space: Place) -> bool:
        field = self.cards[FIELD_OF[space]]
        return bool(field) and self.keeper_of(field[0], space) == seat

    def fight(self, *names: str) -> None:
        space, target = map(self.zone, names)
        attacker = self.units().get(space)
        if not attacker or not (self.cards[target] or target == YOU[target.seat]):
            return
        self.aim(space, target, strikes=True)
        if "forceful" in attacker.keywords and (victim := self.units().get(target)):
            blow = max(0, attacker.attack - victim.shield)
            self.then(self.knock_back, attacker.card, victim.card, target, blow // 2)
        self.strike(space, attacker, target)
        if "stunning" in attacker.keywords and (hit := self.units().get(target)) and hit.health > 0:
            self.do_stun(Cause(space.seat, attacker.card, space), target, 1)
        self.settle(space.seat, space)

    def do_ready(self, cause: Cause, target: Place, amount: int) -> None:
        if self.count(self.attacked, target):
            self.report("{card} can attack again.", card=self.cards[target][-1])
            self.add(self.attacked, target, -1)

    # Changing places

    def enter(self, space: Place, to: Place) -> None:
        self.relocate(space, to)
        self.then(self.tread, to)

    def tread(self, name: str) -> None:
        """However a character came to a space, the field there is set off."""
        space = self.zone(name)
        if self.cards[space]:
            self.fire_in("occupied", FIELD_OF[space])
        self.settle(space.seat)

    def do_knock(self, cause: Cause, target: Place, amount: int) -> None:
        self.then(self.knock_back, cause.card, self.cards[target][-1], target, 0)

    def knock_back(self, by: str, card: str, name: str, jolt: int) -> None:
        """`jolt` is what an immune character behind stands to suffer: half of the blow."""
        space = self.zone(name)
        unit = self.units().get(space)
        if not unit or unit.card != card:
            return
        if "immune" in unit.keywords or BEHIND.get(space) == YOU[space.seat]:
            self.report("{card} held firm.", card=card)
        elif not is_front(space):
            self._dislodge(space)
        elif (rear := self.units().get(BEHIND[space])) and "immune" in rear.keywords:
            if self.vacant(FRONT[space.seat]):
                self.report("{card} was knocked into {rear}.", card=card, rear=rear.card)
                self.ask(self.bracing, space.seat, args=(card, space, jolt))
            else:
                self._collide(space, jolt)
        else:
            if rear:
                self._dislodge(BEHIND[space])
            self.report("{by} knocked {card} back.", by=by, card=card)
            self.enter(space, BEHIND[space])

    def _dislodge(self, space: Place) -> None:
        card = self.cards[space][-1]
        if self.cards[OTHER_BACK[space]]:
            self.report("{card} was knocked back to hand.", card=card)
            self.then(self.settle, space.seat)
            self.remove(space, HAND[space.seat])
        else:
            self.report("{card} was knocked aside.", card=card)
            self.enter(space, OTHER_BACK[space])

    def _collide(self, space: Place, jolt: int) -> None:
        if jolt:
            self.hurt(self.cards[space][-1], BEHIND[space], jolt)
            self.settle(self.left_of(space.seat))
        else:
            self.report("{card} held firm.", card=self.cards[space][-1])

    @asks("Slide aside, or stand firm.", "{seats:who} is bracing for a bump.", private=False)
    def bracing(self, seat: int, draft: Move) -> list[Action]:
        card, space, _ = self.steps[-1].args
        aside = self.slide.each([card], self.zone(space), self.vacant(FRONT[seat]))
        return [self.stand_firm.alone, *aside]

    @verb("{card} slid aside.")
    def slide(self, seat: int, action: Action) -> None:
        self.done()
        self.enter(action.source, action.target)

    @verb(label="Stand firm")
    def stand_firm(self, seat: int, action: Action) -> None:
        _, space, jolt = self.steps[-1].args
        self.done()
        self._collide(self.zone(space), jolt)

    # Resting

    def rest(self, seat: int) -> None:
        for space in BACK[seat]:
            if unit := self.units().get(space):
                if "medic" in unit.keywords:
                    self.then(self.make_rounds, space)
                else:
                    self.mend(space, healing(unit))

    def patients(self, seat: int) -> tuple[Place, ...]:
        units = self.units()
        return tuple(space for space in FRONT[seat] if space in units and units[space].damage)

    def make_rounds(self, name: str) -> None:
        """A medic keeps her healing only when nobody at the front needs it."""
        medic = self.zone(name)
        patients = self.patients(medic.seat)
        if len(patients) > 1:
            self.ask(self.tending, medic.seat, args=(self.cards[medic][-1], medic))
        elif patients:
            self._treat(medic, patients[0])
        else:
            self.mend(medic, healing(self.units()[medic]))

    @asks("Point the medic at a patient.", "{seats:who} is choosing a patient.", private=False)
    def tending(self, seat: int, draft: Move) -> list[Action]:
        card, space = self.steps[-1].args
        return self.tend.each([card], self.zone(space), self.patients(seat))

    @verb(aims=True)
    def tend(self, seat: int, action: Action) -> None:
        self.done()
        self._treat(action.source, action.target)

    def _treat(self, medic: Place, patient: Place) -> None:
        self.aim(medic, patient)
        self.mend(patient, healing(self.units()[medic]))


def healing(unit: Unit) -> int:
    return REST + unit.refresh
