"""What happens to units: arriving, fighting, dying, and the verbs that are done to them."""

from typing import ClassVar

from game.effects.cards import EffectCard
from game.effects.resolving import Cause, Place
from game.effects.units import Unit, Units
from game.effects.vocabulary import PLAYED, VERBS, On
from game.engine.actions import Action
from game.engine.facts import seat_fact
from game.engine.names import Value
from game.engine.words import Line


class Battlefield(Units):
    # Where a card lies while its effect happens, if it has no space: a spell, or the dead.
    stage: ClassVar[Place]

    mana: list[int] = seat_fact(0)
    # In a preview: the count of rolls at its start, and what has been reported since.
    _forecast: tuple[int, list[Line]] | None = None

    def report(self, template: str, **blanks: Value) -> None:
        """Say something that follows from the board alone, and so may be previewed."""
        self.say(template, **blanks)
        if self._forecast and self._forecast[0] == self.rolls:
            self._forecast[1].append(Line(template, blanks))

    def preview(self, seat: int, action: Action) -> list[Line]:
        """The move is tried on a copy, and followed for as long as chance plays no part."""
        trial = self.copy()
        trial._forecast, trial.steps = (self.rolls, []), trial.steps[-1:]
        trial.play(seat, (action,))
        return trial._forecast[1]

    def keeper_of(self, card: EffectCard, zone: Place) -> int:
        """Whose discards a card goes to. It may have been left on a rival's side."""
        return zone.seat

    # Triggers. Steps run last first, so these are queued in reverse.

    def fire_in(self, trigger: str, zone: Place, it: Place | None = None) -> None:
        """For a unit and all that it carries."""
        for card in self.cards[zone]:
            if trigger in card.triggers:
                cause = Cause(zone.seat, card, zone)
                self.fire(trigger, cause._replace(it=it) if it else cause)

    def fire_all(self, trigger: str, seat: int) -> None:
        for zone in reversed(self.in_play()):
            if zone.owner == seat and self.cards[zone]:
                self.fire_in(trigger, zone)

    def spread_news(self, what: str, space: Place) -> None:
        """Let everyone else react to a unit that was "played", or that "dies"."""
        at_home, abroad = f"ally {what}", f"enemy {what}"
        for zone in filter(self.cards.__getitem__, reversed(self.in_play())):
            if zone != space:
                self.fire_in(at_home if zone.owner == space.owner else abroad, zone, it=space)

    # Arriving and leaving

    def arrive(self, seat: int, card: str | None, zone: Place) -> None:
        """Play a card from hand: a unit to a space, an item under one, or a spell to the stage."""
        played = self.move(self.hand_of(seat), zone, card, under=zone in self.units())
        if zone == self.stage:
            self.then(self.leave_stage, played, seat)
        elif played.body:
            self.spread_news(PLAYED, zone)
        self.then(self.settle, seat)
        self.fire(PLAYED, Cause(seat, played, zone))

    def leave_stage(self, card: str, seat: int) -> None:
        if card in self.cards[self.stage]:
            self.move(self.stage, self.discards_of(seat), card)

    def discard_from(self, zone: Place, card: EffectCard) -> None:
        self.move(zone, self.discards_of(self.keeper_of(card, zone)), card)

    def drop_items(self, space: Place) -> None:
        for item in self.cards[space][:-1]:
            self.discard_from(space, item)

    def remove(self, space: Place, to: Place) -> None:
        self.drop_items(space)
        self.move(space, to)
        for counter in (getattr(self, name) for name in self.carried):
            self.add(counter, space, -self.count(counter, space))

    def relocate(self, space: Place, to: Place) -> None:
        self.move_all(space, to)
        for counter in (getattr(self, name) for name in self.carried):
            count = self.count(counter, space)
            self.add(counter, space, -count)
            self.add(counter, to, count)

    def settle(self, seat: int, by: str = "") -> None:
        """Bury whoever has run out of health. It is `seat`'s doing, through the card `by`."""
        while fallen := {s: unit for s, unit in self.units().items() if unit.health <= 0}:
            for space, unit in fallen.items():
                self.die(space, unit, seat, self.zone(by))

    def die(self, space: Place, unit: Unit, seat: int, by: Place) -> None:
        self.report("{card} died.", card=unit.card)
        if space.owner != seat and by in self.units():
            self.fire_in("kills", by)
        self.spread_news("dies", space)
        # Its last effects, and those of its items, happen from the stage.
        for card in self.cards[space][:-1]:
            if "dies" in card.triggers:
                keeper = self.keeper_of(card, space)
                self.move(space, self.stage, card)
                self._last_words(card, space.seat, keeper)
        if "dies" in unit.card.triggers:
            self.remove(space, self.stage)
            self._last_words(unit.card, space.seat, space.seat)
        else:
            self.remove(space, self.discards_of(space.seat))

    def _last_words(self, card: EffectCard, seat: int, keeper: int) -> None:
        self.then(self.leave_stage, card, keeper)
        self.fire("dies", Cause(seat, card, self.stage))

    # Fighting

    def can_attack(self, unit: Unit) -> bool:
        return not unit.stuns and "pinned" not in unit.keywords

    def guarded(self, targets: list[Place]) -> list[Place]:
        """Of one rival's targets, those that may be attacked: any Guard comes first."""
        units = self.units()
        return [t for t in targets if t in units and "guard" in units[t].keywords] or targets

    def declare(self, attacker: Place, defender: Place) -> None:
        """Queue what an attack sets off. Queue the fight itself first, so that it comes after."""
        if defender in self.units():
            self.fire_in("attacked", defender, it=attacker)
        self.fire_in("attacks", attacker, it=defender)

    def strike(self, space: Place, unit: Unit, target: Place) -> int:
        """One blow in a fight, by a unit as it stood when the fight began. Nobody dies yet."""
        dealt = self.wound(unit, target)
        if "thirsty" in unit.keywords:
            self.mend(space, dealt)
        return dealt

    def wound(self, unit: Unit, target: Place) -> int:
        """What a blow does to its target."""
        dealt = self.hurt(unit.card, target, unit.attack)
        if dealt and "venomous" in unit.keywords and (victim := self.units().get(target)):
            self.add(self.damage, target, max(0, victim.health))
        return dealt

    def hurt(self, card: EffectCard, space: Place, amount: int) -> int:
        """Deal damage to a unit, and say how much got through its shield."""
        unit = self.units()[space]
        dealt = max(0, amount - unit.shield)
        self.report("{card} dealt {n} damage to {target}.", card=card, n=dealt, target=unit.card)
        self.mark(space, -dealt)
        self.add(self.damage, space, dealt)
        if 0 < dealt < unit.health:
            self.fire_in("hurt", space)
        return dealt

    def mend(self, space: Place, amount: int) -> None:
        unit = self.units()[space]
        if healed := min(amount, unit.damage):
            self.report("{card} healed {n}.", card=unit.card, n=healed)
            self.mark(space, healed)
            self.add(self.damage, space, -healed)

    def shake_off_stuns(self, seat: int) -> None:
        """At the end of a seat's turn."""
        self.stuns[seat] = tuple(max(0, stuns - 1) for stuns in self.stuns[seat])

    # Verbs

    def do(self, deed: str, cause: Cause, targets: tuple[Place, ...], amount: int) -> None:
        """A deed reaches all of its targets before anyone dies of it."""
        on = VERBS[deed].on
        for target in targets:
            is_unit, is_person = target in self.units(), target == self.person(target.seat)
            if not on or (is_unit and On.UNIT in on) or (is_person and On.PLAYER in on):
                super().do(deed, cause, (target,), amount)
        self.settle(cause.seat, self.space_of(cause.source))

    def do_damage(self, cause: Cause, target: Place, amount: int) -> None:
        self.hurt(cause.card, target, amount)

    def do_heal(self, cause: Cause, target: Place, amount: int) -> None:
        self.mend(target, amount)

    def do_stun(self, cause: Cause, target: Place, amount: int) -> None:
        self._tell("{card} stunned {target}.", cause, target)
        # What is left of its own turn is not one of the turns that it loses.
        under_way = target.seat == self.whose_turn and not self.units()[target].stuns
        self.add(self.stuns, target, amount + under_way)

    def do_boost(self, cause: Cause, target: Place, amount: int) -> None:
        self._tell("{target} gained {n:boost/boosts} from {card}.", cause, target, n=amount)
        self.add(self.boosts, target, amount)

    def do_weaken(self, cause: Cause, target: Place, amount: int) -> None:
        self._tell("{card} put {n:jinx/jinxes} on {target}.", cause, target, n=amount)
        self.add(self.boosts, target, -amount)

    def do_cure(self, cause: Cause, target: Place, amount: int) -> None:
        unit = self.units()[target]
        if unit.stuns or unit.boosts < 0:
            self._tell("{card} cured {target}.", cause, target)
            self.add(self.stuns, target, -unit.stuns)
            self.add(self.boosts, target, max(0, -unit.boosts))

    def do_destroy(self, cause: Cause, target: Place, amount: int) -> None:
        self.die(target, self.units()[target], cause.seat, self.space_of(cause.source))

    def do_return(self, cause: Cause, target: Place, amount: int) -> None:
        self._tell("{card} sent {target} back to hand.", cause, target)
        self.remove(target, self.hand_of(target.seat))

    def do_disarm(self, cause: Cause, target: Place, amount: int) -> None:
        if self.cards[target][:-1]:
            self._tell("{card} disarmed {target}.", cause, target)
            self.drop_items(target)

    def do_expire(self, cause: Cause, target: Place, amount: int) -> None:
        if cause.source == self.stage:
            return
        if cause.card.body:
            self.remove(cause.source, self.discards_of(cause.source.seat))
        else:
            self.discard_from(cause.source, cause.card)

    def do_gain(self, cause: Cause, target: Place, amount: int) -> None:
        said = "{seat:who} gained {n} {resource} from {card}."
        self.report(
            said, card=cause.card, seat=cause.seat, n=amount, resource=cause.card.dialect.resource
        )
        self.earn(cause.seat, amount)

    def earn(self, seat: int, amount: int) -> None:
        self.mana[seat] += amount

    def do_drain(self, cause: Cause, target: Place, amount: int) -> None:
        lost, resource = min(amount, self.mana[target.seat]), cause.card.dialect.resource
        said = "{seat:who} lost {n} {resource} to {card}."
        if lost:
            self.report(said, card=cause.card, seat=target.seat, n=lost, resource=resource)
            self.mana[target.seat] -= lost

    def do_recall(self, cause: Cause, target: Place, amount: int) -> None:
        discards = self.discards_of(cause.seat)
        if last := next((card for card in reversed(self.cards[discards]) if card.body), None):
            self.report("{seat:who} took back {card}.", seat=cause.seat, card=last)
            self.move(discards, self.hand_of(cause.seat), last)

    def _tell(self, template: str, cause: Cause, target: Place, **blanks: Value) -> None:
        self.report(template, card=cause.card, target=self.units()[target].card, **blanks)
