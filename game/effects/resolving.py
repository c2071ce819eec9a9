"""Carries out effects, one deed at a time, asking for a target where there is a choice."""

from abc import abstractmethod
from typing import Any, NamedTuple

from game.effects.cards import EffectCard
from game.effects.phrases import Effect, Target
from game.effects.vocabulary import IT, ONE, RIVAL, YOU
from game.engine.actions import Action, Move, verb
from game.engine.facts import fact
from game.engine.game import Game
from game.engine.steps import asks
from game.engine.words import Line, line
from game.engine.zones import NOWHERE, Zone, sees

Place = Zone[Any]

# Effects can set one another off. Past this many in a turn, no more start.
LONGEST_CHAIN = 60


class Cause(NamedTuple):
    """Whose effect it is, the card that has it, where that lies, and what "it" means."""

    seat: int
    card: EffectCard
    source: Place
    it: Place = NOWHERE


class Effects(Game):
    """A verb is carried out by the method `do_<verb>`, given the cause, a target and an amount.

    Every target is a zone. A player is targeted through the zone that `person` gives.
    """

    whose_turn: int = fact(0)
    chain: int = fact(0)

    @abstractmethod
    def hand_of(self, seat: int) -> Place: ...

    @abstractmethod
    def discards_of(self, seat: int) -> Place: ...

    @abstractmethod
    def draw_card(self, seat: int) -> None:
        """Draw one card, by this game's rule for a pile that has run out."""

    def person(self, seat: int) -> Place:
        return self.hand_of(seat)

    def throw_away(self, seat: int, card: str) -> None:
        """Discard a card from a hand."""
        self.move(self.hand_of(seat), self.discards_of(seat), card)

    def new_turn(self, seat: int) -> None:
        self.whose_turn, self.chain = seat, 0

    # Resolving

    def fire(self, trigger: str, cause: Cause) -> None:
        """Queue what a card does on this trigger. It is lost if the card leaves before then."""
        if trigger in cause.card.triggers and self.chain < LONGEST_CHAIN:
            self.chain += 1
            self.queue(trigger, cause, after=-1)

    def queue(self, trigger: str, cause: Cause, after: int) -> None:
        for nth, effect in enumerate(cause.card.effects):
            if nth > after and effect.trigger == trigger:
                return self.then(self.resolve, nth, *cause)
        return None

    def recalled(
        self, nth: int, seat: int, card: str, source: str, it: str
    ) -> tuple[Effect, Cause]:
        """A step holds only names."""
        printed: Any = self.setup.cards[card]
        return printed.effects[nth], Cause(seat, printed, self.zone(source), self.zone(it))

    def resolve(self, nth: int, *names: Any) -> None:
        effect, cause = self.recalled(nth, *names)
        if cause.card not in self.cards[cause.source]:
            return
        targets = self.reach(effect.target, cause)
        if effect.target.pick == ONE and len(targets) > 1:
            self.ask(self.targeting, cause.seat, args=(nth, *names))
        else:
            self.carry_out(nth, cause, targets)

    @asks("Point the card at its target.", "{seats:who} is choosing a target.", private=False)
    def targeting(self, seat: int, draft: Move) -> list[Action]:
        effect, cause = self.recalled(*self.steps[-1].args)
        return self.pick_target.each([cause.card], cause.source, self.reach(effect.target, cause))

    @verb(aims=True)
    def pick_target(self, seat: int, action: Action) -> None:
        nth, *names = self.steps[-1].args
        self.done()
        self.carry_out(nth, self.recalled(nth, *names)[1], (action.target,))

    def carry_out(self, nth: int, cause: Cause, targets: tuple[Place, ...]) -> None:
        effect = cause.card.effects[nth]
        if effect.target.pick == ONE:
            cause = cause._replace(it=targets[0] if targets else NOWHERE)
            for target in targets:
                self.aim(cause.source, target)
        self.queue(effect.trigger, cause, after=nth)
        if amount := effect.amount * (len(self.reach(effect.per, cause)) if effect.per else 1):
            self.do(effect.verb, cause, targets, amount)

    def do(self, deed: str, cause: Cause, targets: tuple[Place, ...], amount: int) -> None:
        for target in targets:
            getattr(self, f"do_{deed}")(cause, target, amount)

    def reach(self, target: Target, cause: Cause) -> tuple[Place, ...]:
        """Everything that a target could mean."""
        if target.noun == YOU:
            return (self.person(cause.seat),)
        if target.noun == RIVAL:
            return tuple(map(self.person, self.rivals_of(cause.seat)))
        return (cause.it,) if target.noun == IT and cause.it else ()

    def prompt(self, seat: int, draft: Move) -> Line:
        if self.steps[-1].name == self.targeting:
            card = self.recalled(*self.steps[-1].args)[1].card
            return line("Point {card} at its target.", card=card)
        return super().prompt(seat, draft)

    # The verbs of hands

    def do_draw(self, cause: Cause, target: Place, amount: int) -> None:
        said = "{card} let {seat:who} draw {n:card/cards}."
        self.say(said, card=cause.card, seat=cause.seat, n=amount)
        for _ in range(amount):
            self.draw_card(cause.seat)

    def do_discard(self, cause: Cause, target: Place, amount: int) -> None:
        seat = target.seat
        for _ in range(min(amount, len(self.cards[self.hand_of(seat)]))):
            lost = self.dice().choice(sorted(self.cards[self.hand_of(seat)]))
            self.throw_away(seat, lost)
            self.say(
                "{card} made {seat:who} discard {lost}.", card=cause.card, seat=seat, lost=lost
            )

    def do_spy(self, cause: Cause, target: Place, amount: int) -> None:
        self.say("{seat:who} looked at {rival:who}’s hand.", seat=cause.seat, rival=target.seat)
        self.peek(cause.seat, self.hand_of(target.seat))

    def peek(self, seat: int, zone: Place) -> None:
        """Show a zone to one seat until it has had its look."""
        if self.cards[zone] and not sees(self.audience(zone), seat):
            self.show(zone, to=(seat,))
            self.ask(self.peeking, seat, args=(zone,))

    @asks("Take a good look.", "{seats:who} is taking a look.")
    def peeking(self, seat: int, draft: Move) -> list[Action]:
        return [self.look_away.alone]

    @verb(label="Done looking")
    def look_away(self, seat: int, action: Action) -> None:
        zone = self.zone(*self.steps[-1].args)
        self.done()
        self.hide(zone)
