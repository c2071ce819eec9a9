"""The creatures in play: what they may do, how they fight, and how near they are to a Goal."""

from functools import cache
from typing import Self

from game.effects.battlefield import Battlefield
from game.effects.resolving import Cause, Place
from game.effects.units import Unit
from game.effects.vocabulary import USE
from game.engine.facts import seat_fact
from game.engine.zones import sees
from game.rules.menagerie.creatures import Creature
from game.rules.menagerie.goals import Goal, Standing
from game.rules.menagerie.places import DISCARD, GOALS, HAND, PILE, RING, SPACES

MOST_MANA = 15


@cache
def _spaces_of(seats: int) -> tuple[Place, ...]:
    return sum(SPACES[:seats], ())


class Troupes(Battlefield):
    spaces, stage = SPACES, RING

    kills: list[int] = seat_fact(0)
    # The highest printed power among each seat's kills.
    trophy: list[int] = seat_fact(0)
    uses: list[int] = seat_fact(0)
    # By name: the Goals that a seat met as its last turn ended, and those that it has scored.
    claimed: list[tuple[str, ...]] = seat_fact(())
    completed: list[tuple[str, ...]] = seat_fact(())

    def hand_of(self, seat: int) -> Place:
        return HAND[seat]

    def discards_of(self, seat: int) -> Place:
        return DISCARD

    def in_play(self) -> tuple[Place, ...]:
        return _spaces_of(len(self.seats))

    def creature_in(self, space: Place) -> Creature:
        creature: Creature = self.cards[space][-1]
        return creature

    def free_space(self, seat: int) -> Place | None:
        return next((space for space in SPACES[seat] if not self.cards[space]), None)

    def with_arrivals(self, seat: int, creatures: list[Creature]) -> Self:
        """A copy in which as many of these as there is room for have simply appeared in play."""
        trial = self.copy()
        for creature in creatures:
            if space := trial.free_space(seat):
                trial.cards[space].append(creature)
        return trial

    # Cards and mana

    def draw_card(self, seat: int) -> None:
        self.draw_to(HAND[seat])

    def draw_to(self, zone: Place) -> None:
        self.draw_from(PILE, DISCARD, zone)

    def earn(self, seat: int, amount: int) -> None:
        self.mana[seat] = min(MOST_MANA, self.mana[seat] + amount)

    def cost(self, seat: int, creature: Creature) -> int:
        return max(0, creature.power - self.discount(seat))

    # Abilities that are used

    def can_use(self, space: Place, unit: Unit) -> bool:
        if USE not in unit.card.triggers or unit.stuns:
            return False
        affordable = self.creature_in(space).use_cost <= self.mana[space.seat]
        return affordable and self.has_a_target(space)

    def has_a_target(self, space: Place) -> bool:
        """The first deed is the point of an ability. Any others may be only its price."""
        cause = Cause(space.seat, self.creature_in(space), space)
        first = next(effect for effect in cause.card.effects if effect.trigger == USE)
        return bool(self.reach(first.target, cause))

    # Battle

    def prey(self, seat: int, flying: bool) -> tuple[Place, ...]:
        """The enemies that one of a seat's creatures may attack."""
        found: list[Place] = []
        for rival in self.rivals_of(seat):
            troupe = self.units_of(rival).items()
            found += self.guarded([s for s, u in troupe if flying or "flying" not in u.keywords])
        return tuple(found)

    def fight(self, *names: str) -> None:
        """What the attack set off may already have removed one of the two."""
        attacker, defender = map(self.zone, names)
        units = self.units()
        if attacker not in units or defender not in units:
            return
        self.aim(attacker, defender, strikes=True)
        blows = [(attacker, defender), (defender, attacker)]
        quick = [blow for blow in blows if "quick" in units[blow[0]].keywords]
        for together in quick, [blow for blow in blows if blow not in quick]:
            if together and self.land_blows(together, units):
                return

    def land_blows(self, blows: list[tuple[Place, Place]], units: dict[Place, Unit]) -> bool:
        """Blows that land at the same moment. Say whether either fighter died."""
        # Thirst is slaked afterwards, or the order of the blows would decide who lives.
        dealt = {space: self.wound(units[space], foe) for space, foe in blows}
        after = self.units()
        for space, amount in dealt.items():
            if "thirsty" in units[space].keywords and after[space].health > 0:
                self.mend(space, amount)
        kills = [(space, foe) for space, foe in blows if after[foe].health <= 0]
        for space, foe in kills:
            self.die(foe, after[foe], space.seat, space)
        if kills:
            # Others may have been leaning on a bonus from the dead.
            self.settle(kills[0][0].seat)
        return bool(kills)

    def die(self, space: Place, unit: Unit, seat: int, by: Place) -> None:
        if space.owner != seat:
            self.kills[seat] += 1
            self.trophy[seat] = max(self.trophy[seat], self.creature_in(space).power)
        super().die(space, unit, seat, by)

    # Goals

    def standing(self, seat: int) -> Standing:
        troupe = [unit for space, unit in self.units().items() if space.owner == seat]
        return Standing(troupe, self.kills[seat], self.trophy[seat], self.uses[seat])

    def progress(self, seat: int, goal: Goal) -> int:
        return goal.progress(self.standing(seat))

    def meets(self, seat: int, goal: Goal) -> bool:
        return self.progress(seat, goal) >= goal.need

    def goals_left(self, seat: int) -> dict[Place, Goal]:
        held = ((place, goal) for place in GOALS[seat] for goal in self.cards[place])
        return {place: goal for place, goal in held if goal not in self.completed[seat]}

    def goals_in_sight(self, seat: int, viewer: int | None) -> list[Goal]:
        if viewer != seat and not (self.shown or self.setup.open_hands):
            return []
        left = self.goals_left(seat).items()
        return [goal for place, goal in left if sees(self.audience(place), viewer)]

    def claim_goals(self, seat: int) -> None:
        for place, goal in self.goals_left(seat).items():
            if self.meets(seat, goal):
                self.show(place)
                self.claimed[seat] += (goal,)
                said = "{seat:who} has met {goal}, and will score it if it holds."
                self.say(said, seat=seat, goal=goal, aloud=True)

    def score_claims(self, seat: int) -> None:
        for name in self.claimed[seat]:
            if self.meets(seat, self.setup.card(Goal, name)):
                self.say("{seat:who} completed {goal}!", seat=seat, goal=name, aloud=True)
                self.completed[seat] += (name,)
                self.scores[seat] += 1
            else:
                self.say("{seat:who} no longer meets {goal}.", seat=seat, goal=name)
        self.claimed[seat] = ()
