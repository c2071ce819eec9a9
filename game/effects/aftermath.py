"""Sentences for a hint, about what a move has done to the units. They name no hidden card."""

from collections.abc import Iterator

from game.effects.battlefield import Battlefield
from game.effects.units import Unit
from game.engine.actions import Action
from game.engine.words import Line, line


class Aftermath:
    """Compares two positions. It says "can", since the move may have a target still to pick."""

    def __init__(self, before: Battlefield, after: Battlefield, seat: int, action: Action) -> None:
        self._before, self._after, self._seat, self._action = before, after, seat, action
        # Each unit as it was and as it is, or None if it has left play. The strongest are first.
        self.own: list[tuple[Unit, Unit | None]] = []
        self.enemies: list[tuple[Unit, Unit | None]] = []
        then, now = before.units(), after.units()
        newly_placed = {
            (space.seat, unit.card): unit
            for space, unit in now.items()
            if space not in then or then[space].card != unit.card
        }
        for space, was in sorted(then.items(), key=lambda each: -each[1].attack):
            stayed = space in now and now[space].card == was.card
            fate = now[space] if stayed else newly_placed.get((space.seat, was.card))
            (self.own if space.owner == seat else self.enemies).append((was, fate))

    def kills(self) -> Iterator[Line]:
        """The enemies that leave play, whether they die or go back to hand."""
        gone = [was.card for was, now in self.enemies if not now]
        lost = [was.card for was, now in self.own if not now]
        if len(gone) > 1:
            yield line("It can take {n} enemies out of play at once.", n=len(gone))
        for foe in gone:
            if len(lost) == 1:
                yield line("It can trade your {card} for {foe}.", card=lost[0], foe=foe)
            if not lost and self._action.target.owner not in (None, self._seat):
                yield line("It can see off {foe}, and you lose nobody.", foe=foe)
            yield line("It can take {foe} out of play.", foe=foe)

    def changes(self) -> Iterator[Line]:
        yield from self._harm()
        yield from self._help()
        yield from self._supplies()

    def _harm(self) -> Iterator[Line]:
        left = [(was, now) for was, now in self.enemies if now]
        stunned = [was.card for was, now in left if now.stuns > was.stuns]
        if len(stunned) > 1:
            yield line("It can stun {n} enemies, who then miss a turn.", n=len(stunned))
        for foe in stunned:
            yield line("It can stun {foe}, who then misses a turn.", foe=foe)
        if (hurt := sum(now.damage > was.damage for was, now in left)) > 1:
            yield line("It can damage {n} enemies at once.", n=hurt)
        for was, now in left:
            if now.attack < was.attack:
                yield line("It can cut the blows of {foe} to {n}.", foe=was.card, n=now.attack)
            if now.health < was.health:
                said = "It can leave {foe} only {n} damage from defeat."
                yield line(said, foe=was.card, n=now.health)
            if "pinned" in now.keywords - was.keywords:
                yield line("It can pin {foe}, who then cannot attack.", foe=was.card)

    def _help(self) -> Iterator[Line]:
        left = [(was, now) for was, now in self.own if now]
        if (stronger := sum(now.attack > was.attack for was, now in left)) > 1:
            yield line("It can make {n} of your side hit harder.", n=stronger)
        for was, now in left:
            card = was.card
            if now.attack > was.attack:
                yield line("It can raise the blows of {card} to {n}.", card=card, n=now.attack)
            if now.damage < was.damage:
                yield line("It can heal {card} by {n}.", card=card, n=was.damage - now.damage)
            if now.health > was.health:
                said = "It can let {card} take {n} more damage."
                yield line(said, card=card, n=now.health - was.health)
            if now.shield > was.shield:
                yield line("It can shield {card} from part of each blow.", card=card)
            for keyword in sorted(now.keywords - was.keywords - {"pinned"}):
                yield line("It can give {card} {keyword}.", card=card, keyword=keyword.title())

    def _supplies(self) -> Iterator[Line]:
        before, after, seat = self._before, self._after, self._seat
        for rival in before.rivals_of(seat):
            hand = before.hand_of(rival)
            if len(after.cards[hand]) < len(before.cards[hand]):
                yield line("It can make {rival:who} discard.", rival=rival)
        hand = before.hand_of(seat)
        gained = len(after.cards[hand]) - len(before.cards[hand]) + (self._action.source == hand)
        # Once chance has had a say, even the number of cards might differ.
        if gained > 0 and after.rolls == before.rolls:
            yield line("It can bring {n:card/cards} into your hand.", n=gained)
