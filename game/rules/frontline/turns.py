"""A turn: what Do Points can be spent on."""

from game.effects.resolving import Cause
from game.effects.units import MOST_SPACES, Unit
from game.effects.vocabulary import PLAYED, USE
from game.engine.actions import Action, Move, verb
from game.engine.facts import fact
from game.engine.steps import asks
from game.rules.frontline.board import (
    DISCARDS,
    FIELDS,
    HAND,
    SPACES,
    STAGE,
    YOU,
    Place,
    is_front,
)
from game.rules.frontline.cards import CHARACTER, EFFECT, FIELD, FeteCard
from game.rules.frontline.combat import Combat

INCOME = 30
ATTACK_COST = 5
CHANGE_OF_ROW = 5
MOST_ITEMS = 2


class Turns(Combat):
    # Both players' turns are counted, from 1.
    turn: int = fact(0)
    # Each character that has moved this turn, with a space that it left.
    trail: tuple[tuple[str, str], ...] = fact(())

    def start_turn(self, seat: int) -> None:
        self.new_turn(seat)
        self.turn += 1
        self.say("{seat:who} drew a card and gained {n} DP.", seat=seat, n=INCOME)
        self.earn(seat, INCOME)
        self.ask(self.commanding, seat)
        self.fire_all("each turn", seat)
        self.then(self.rest, seat)
        self.draw_card(seat)
        self.settle(seat)

    @asks("Play cards, attack and move, then end your turn.", "{seats:who} is giving orders.")
    def commanding(self, seat: int, draft: Move) -> list[Action]:
        choices, purse = [self.end_turn.alone], self.mana[seat]
        if hand := self.cards[HAND[seat]]:
            discount = self.discount(seat)
            for card in dict.fromkeys(hand):
                if card.cost - discount <= purse:
                    choices += self.play_card.each([card], HAND[seat], self.places_for(seat, card))
        targets = self.targets_for(seat)
        for space, unit in self.units_of(seat).items():
            if self.is_ready(space, unit) and attack_cost(unit) <= purse:
                choices += self.attack.each([unit.card], space, targets)
            if not unit.stuns:
                choices += self.march.each([unit.card], space, self.steps_from(space))
                if self.can_use(space):
                    choices += self.use.each([unit.card], space, (STAGE,))
        return choices

    @verb(label="End turn")
    def end_turn(self, seat: int, action: Action) -> None:
        self.done()
        self.shake_off_stuns(seat)
        self.attacked[seat] = self.used[seat] = (0,) * MOST_SPACES
        self.trail = ()
        self.start_turn(self.left_of(seat))

    # Playing cards

    def price(self, seat: int, card: FeteCard) -> int:
        return max(0, card.cost - self.discount(seat))

    def places_for(self, seat: int, card: FeteCard) -> tuple[Place, ...]:
        if card.kind == EFFECT:
            return (STAGE,) if self.has_target(PLAYED, Cause(seat, card, STAGE)) else ()
        places: tuple[Place, ...] = ()
        for side in (seat,) if card.kind == CHARACTER else self.seats:
            if card in self.on_side(side):
                continue
            if card.kind in (CHARACTER, FIELD):
                places += self.vacant(FIELDS[side] if card.kind == FIELD else SPACES[side])
            else:
                places += tuple(filter(self.has_a_free_hand, self.units_of(side)))
        return places

    def has_a_free_hand(self, space: Place) -> bool:
        items = self.cards[space][:-1]
        return len(items) < MOST_ITEMS and "handless" not in self.units()[space].keywords

    def has_target(self, trigger: str, cause: Cause) -> bool:
        """Whether any of a card's deeds would reach something."""
        deeds = (effect for effect in cause.card.effects if effect.trigger == trigger)
        fallen = (card for card in self.cards[DISCARDS[cause.seat]] if card.body)
        return any(
            any(fallen) if d.verb == "recall" else self.reach(d.target, cause) for d in deeds
        )

    @verb()
    def play_card(self, seat: int, action: Action) -> None:
        card, place = self.setup.card(FeteCard, action.card), action.target
        self.mana[seat] -= self.price(seat, card)
        self._announce(seat, card, place)
        if place != STAGE:
            others = tuple(name for name in self.planted[place.seat] if name != card)
            self.planted[place.seat] = others if place.seat == seat else (*others, card)
        if card.kind in (CHARACTER, FIELD):
            self.then(self.tread, self.space_of(place))
        self.arrive(seat, card, place)

    def _announce(self, seat: int, card: FeteCard, place: Place) -> None:
        if not (unit := self.units().get(self.space_of(place))):
            self.say("{seat:who} played {card}.", seat=seat, card=card)
        elif card.kind == FIELD:
            self.say("{seat:who} played {card} on {whom}.", seat=seat, card=card, whom=unit.card)
        else:
            self.say("{seat:who} gave {card} to {whom}.", seat=seat, card=card, whom=unit.card)

    # Attacking

    def is_ready(self, space: Place, unit: Unit) -> bool:
        in_range = is_front(space) or "ranged" in unit.keywords
        return in_range and self.can_attack(unit) and not self.count(self.attacked, space)

    def targets_for(self, seat: int) -> tuple[Place, ...]:
        spared = YOU[self.left_of(seat)] if self.turn == 1 else None
        return tuple(self.guarded([place for place in self.exposed_to(seat) if place != spared]))

    @verb(aims=True)
    def attack(self, seat: int, action: Action) -> None:
        self.mana[seat] -= attack_cost(self.units()[action.source])
        self.add(self.attacked, action.source, 1)
        self.then(self.fight, action.source, action.target)
        self.declare(action.source, action.target)

    # Moving

    def steps_from(self, space: Place) -> tuple[Place, ...]:
        """A free move may not be retraced, or a turn might never end."""
        card, can_pay = self.cards[space][-1], self.mana[space.seat] >= CHANGE_OF_ROW
        return tuple(
            to
            for to in self.vacant(SPACES[space.seat])
            if (can_pay if move_cost(space, to) else (card, to) not in self.trail)
        )

    @verb()
    def march(self, seat: int, action: Action) -> None:
        card, space, to = self.cards[action.source][-1], action.source, action.target
        cost = move_cost(space, to)
        if not cost:
            self.say("{card} stepped along the row.", card=card)
        elif is_front(to):
            self.report("{card} went to the front for {n} DP.", card=card, n=cost)
        else:
            self.report("{card} fell back for {n} DP.", card=card, n=cost)
        self.mana[seat] -= cost
        self.trail += ((card, space),)
        self.enter(space, to)

    # Abilities

    def can_use(self, space: Place) -> bool:
        card = self.cards[space][-1]
        return (
            USE in card.triggers
            and not self.count(self.used, space)
            and card.use_cost <= self.mana[space.seat]
            and self.has_target(USE, Cause(space.seat, card, space))
        )

    @verb(aims=True)
    def use(self, seat: int, action: Action) -> None:
        card = self.cards[action.source][-1]
        self.report("{seat:who} used {card} for {n} DP.", seat=seat, card=card, n=card.use_cost)
        self.mana[seat] -= card.use_cost
        self.add(self.used, action.source, 1)
        self.fire(USE, Cause(seat, card, action.source))


def attack_cost(unit: Unit) -> int:
    return 0 if "tireless" in unit.keywords else ATTACK_COST


def move_cost(space: Place, to: Place) -> int:
    return 0 if is_front(space) == is_front(to) else CHANGE_OF_ROW
