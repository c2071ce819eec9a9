"""Bring creatures into play, one action a turn, until your troupe has met two secret Goals."""

from collections import Counter
from typing import Self

from game.effects.resolving import Cause, Place
from game.effects.vocabulary import USE
from game.engine.actions import Action, Move, verb
from game.engine.facts import fact
from game.engine.game import Decks
from game.engine.outcome import Outcome, ranked
from game.engine.setup import Option
from game.engine.steps import asks
from game.engine.words import Line, line
from game.engine.zones import Pool
from game.rules.menagerie.creatures import DECK_RULE, Creature
from game.rules.menagerie.goals import Goal
from game.rules.menagerie.places import (
    ADDITIONS,
    DRAWN,
    GOAL_PILE,
    GOALS,
    GOALS_EACH,
    HAND,
    OFFERED,
    PILE,
    RING,
    SPACES,
    ZONES,
)
from game.rules.menagerie.refusals import why_not_act
from game.rules.menagerie.troupes import Troupes

HAND_SIZE, LOOKED_AT, UPKEEP = 6, 3, 3
TO_WIN = 2
MOST_TURNS, IDLE_LAPS = 40, 3
# The mana that everyone but the first player starts with.
HEAD_START = 4

GETTING_GOALS = Option(
    "goals", "Goals", {"own": "Keep three of four", "random": "At random", "rival": "A rival picks"}
)


class Menagerie(Troupes):
    zones = ZONES
    options = (GETTING_GOALS,)
    deck_rule = DECK_RULE

    # Turns begun, and passes in a row, by the whole table.
    turns: int = fact(0)
    passes: int = fact(0)

    # Setting up

    def begin(self, decks: Decks) -> None:
        self.place(PILE, (creature for creature in self.supply(Creature) if creature.core))
        for seat in self.seats:
            listed = Counter(decks[seat] if seat < len(decks) else ())
            names = sorted(DECK_RULE.filled(listed, self.setup, self.dice()).elements())
            added = (self.setup.card(Creature, name) for name in names)
            self.place(ADDITIONS[seat], added, known_to=(seat,))
            self.move_all(ADDITIONS[seat], PILE)
        self.shuffle(PILE)
        self.deal(PILE, HAND, HAND_SIZE)
        self.place(GOAL_PILE, self.supply(Goal))
        self.shuffle(GOAL_PILE)
        self.then(self.start_turn, self.first)
        for seat in reversed(self.lap_from(self.first)):
            self.earn(seat, 0 if seat == self.first else HEAD_START)
            self.then(self.deal_goals, seat)

    def pools(self) -> list[Pool]:
        """The whole Core Set is there, and each player may have added any other creature."""
        creatures = self.supply(Creature)
        core = frozenset(each for each in creatures if each.core)
        creatures += [each for each in creatures if not each.core] * (len(self.seats) - 1)
        return [
            Pool([*creatures], tuple(z for z in self.cards if z.holds is Creature), core),
            Pool([*self.supply(Goal)], tuple(z for z in self.cards if z.holds is Goal)),
        ]

    def deal_goals(self, seat: int) -> None:
        if self.setup.options["goals"] == "random":
            for place in GOALS[seat]:
                self.move(GOAL_PILE, place)
            return
        self.ask(self.choosing_goals, seat)
        for _ in range(GOALS_EACH + 1):
            self.move(GOAL_PILE, OFFERED[seat])

    def chooses_for(self, seat: int) -> int:
        return self.left_of(seat) if self.setup.options["goals"] == "rival" else seat

    @asks("Drag one Goal to the spares, and keep the rest.", "{seats:who} is choosing Goals.")
    def choosing_goals(self, seat: int, draft: Move) -> list[Action]:
        return self.turn_down.each(self.cards[OFFERED[seat]], OFFERED[seat], (GOAL_PILE,))

    @verb()
    def turn_down(self, seat: int, action: Action) -> None:
        owner = self.chooses_for(seat)
        said = "{seat:who} chose three Goals" + ("." if owner == seat else " for {owner:who}.")
        self.say(said, seat=seat, owner=owner)
        self.move(OFFERED[seat], GOAL_PILE, action.card, under=True)
        for place in GOALS[owner]:
            self.move_blind(OFFERED[seat], place)
            if owner != seat:
                self.show(place, to=(seat,))
        self.done()

    # A turn

    def start_turn(self, seat: int) -> None:
        self.score_claims(seat)
        if self.scores[seat] >= TO_WIN:
            return self.finish()
        self.turns += 1
        self.new_turn(seat)
        self.earn(seat, UPKEEP)
        self.then(self.end_turn, seat)
        self.ask(self.acting, seat)
        if len(self.cards[HAND[seat]]) < HAND_SIZE:
            self.then(self.draw_phase, seat)
        return self.fire_all("each turn", seat)

    def draw_phase(self, seat: int) -> None:
        self.ask(self.drawing, seat)
        for _ in range(LOOKED_AT):
            self.draw_to(DRAWN[seat])
        if not self.cards[DRAWN[seat]]:
            self.done()

    @asks("Drag one card to your hand. The rest go under the pile.", "{seats:who} is drawing.")
    def drawing(self, seat: int, draft: Move) -> list[Action]:
        """To set the order of the others, put one under the pile first."""
        drawn = self.cards[DRAWN[seat]]
        choices = self.keep.each(drawn, DRAWN[seat], (HAND[seat],))
        if len(drawn) == LOOKED_AT:
            choices += self.put_under.each(drawn, DRAWN[seat], (PILE,))
        return choices

    @verb()
    def put_under(self, seat: int, action: Action) -> None:
        self.move(DRAWN[seat], PILE, action.card, under=True)

    @verb("{seat:who} drew a card.")
    def keep(self, seat: int, action: Action) -> None:
        self.carry(action)
        for creature in sorted(self.cards[DRAWN[seat]]):
            self.move(DRAWN[seat], PILE, creature, under=True)
        self.done()

    @asks(
        "Play a creature, or point one at an enemy or at the ring.",
        waiting="{seats:who} is choosing an action.",
    )
    def acting(self, seat: int, draft: Move) -> list[Action]:
        choices = [self.pass_turn.alone]
        if space := self.free_space(seat):
            budget = self.mana[seat] + self.discount(seat)
            affordable = (each for each in self.cards[HAND[seat]] if each.power <= budget)
            choices += self.bring_in.each(affordable, HAND[seat], (space,))
        prey = {flying: self.prey(seat, flying) for flying in (False, True)}
        for space, unit in self.units_of(seat).items():
            if self.can_attack(unit):
                choices += self.attacks(space, prey["flying" in unit.keywords])
            if self.can_use(space, unit):
                choices += self.use.each([unit.card], space, (RING,))
        return choices

    def attacks_by(self, space: Place) -> list[Action]:
        unit = self.units().get(space)
        if not (unit and self.can_attack(unit)):
            return []
        return self.attacks(space, self.prey(space.seat, "flying" in unit.keywords))

    def attacks(self, space: Place, prey: tuple[Place, ...]) -> list[Action]:
        name = str(self.creature_in(space))
        return [Action(self.attack, name, space, target) for target in prey]

    def take_action(self) -> None:
        self.done()
        self.passes = 0

    @verb("{seat:who} played {card}.")
    def bring_in(self, seat: int, action: Action) -> None:
        self.take_action()
        self.mana[seat] -= self.cost(seat, self.setup.card(Creature, action.card))
        self.then(self.offer_pounce, action.target)
        self.arrive(seat, action.card, action.target)

    def offer_pounce(self, name: str) -> None:
        space = self.zone(name)
        unit = self.units().get(space)
        if unit and "eager" in unit.keywords and self.attacks_by(space):
            self.ask(self.pouncing, space.seat, args=(space,))

    @asks(
        "Your newcomer is Eager: point it at an enemy, or hold back.",
        waiting="{seats:who} may attack at once.",
        private=False,
    )
    def pouncing(self, seat: int, draft: Move) -> list[Action]:
        return [self.hold_back.alone, *self.attacks_by(self.zone(*self.steps[-1].args))]

    @verb(label="Hold back")
    def hold_back(self, seat: int, action: Action) -> None:
        self.done()

    @verb(aims=True)
    def attack(self, seat: int, action: Action) -> None:
        self.take_action()
        said = "{seat:who}’s {card} attacked {owner:who}’s {target}."
        target = self.creature_in(action.target)
        self.say(said, seat=seat, card=action.card, owner=action.target.seat, target=target)
        self.then(self.fight, action.source, action.target)
        self.declare(action.source, action.target)

    @verb(aims=True)
    def use(self, seat: int, action: Action) -> None:
        self.take_action()
        creature = self.creature_in(action.source)
        said = "{seat:who} used {card} for {n} mana."
        self.report(said, seat=seat, card=creature, n=creature.use_cost)
        self.mana[seat] -= creature.use_cost
        self.uses[seat] += 1
        self.fire(USE, Cause(seat, creature, action.source))

    @verb("{seat:who} passed.", label="Pass")
    def pass_turn(self, seat: int, action: Action) -> None:
        self.done()
        self.passes += 1

    def end_turn(self, seat: int) -> None:
        self.shake_off_stuns(seat)
        self.claim_goals(seat)
        if self.turns >= MOST_TURNS * len(self.seats):
            self.say("Everyone has had {n} turns, so the show is over.", n=MOST_TURNS, aloud=True)
            self.finish()
        elif self.passes >= IDLE_LAPS * len(self.seats):
            self.say("Everyone passed {n} times, so the show is over.", n=IDLE_LAPS, aloud=True)
            self.finish()
        else:
            self.then(self.start_turn, self.left_of(seat))

    def rest_of_turn(self) -> Self:
        """A copy for trials, in which play stops just before the turn ends."""
        turn = self.copy()
        turn.steps = tuple(step for step in self.steps if step.name != "end_turn")
        return turn

    # The end

    def finish(self) -> None:
        for seat in self.seats:
            self.claimed[seat] = ()
            for place in GOALS[seat]:
                self.show(place)

    def outcome(self) -> Outcome:
        power = [(sum(u.defence for u in self.units_of(seat).values()),) for seat in self.seats]
        tallies = [{"Goals": score} for score in self.scores]
        return ranked(tallies, power, capped=max(self.scores) < TO_WIN)

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        asked = self.steps[-1].name
        if asked == self.choosing_goals and (owner := self.chooses_for(seat)) != seat:
            return line("Drag one Goal to the spares. {owner:who} gets the rest.", owner=owner)
        if asked == self.drawing and len(self.cards[DRAWN[seat]]) == LOOKED_AT:
            return line("Drag one to your hand. To order the rest, first drag one to the pile.")
        if asked == self.acting and len(self.choices(seat)) == 1:
            return line("There is nothing that you can do yet. Pass, and save your mana.")
        return super().prompt(seat, draft)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        step = self.steps[-1]
        if step.name == self.choosing_goals:
            return line("First drag one of the four Goals to the spares.")
        if step.name == self.drawing:
            return line("First drag one of the cards that you drew to your hand.")
        if step.name == self.targeting:
            return line("Point the card that is marked at one of the places that light up.")
        if step.name == self.pouncing and attempt.source not in step.args:
            return line("Only the creature that has just arrived may attack now.")
        if step.name == self.pouncing and attempt.target == RING:
            return line("An Eager creature may attack as it arrives, and nothing else.")
        if attempt.source.holds is Goal:
            return line("A Goal is revealed by itself, when you meet it at the end of your turn.")
        if (
            attempt.source in (HAND[seat], *SPACES[seat])
            and attempt.card in self.cards[attempt.source]
        ):
            return why_not_act(self, seat, attempt)
        return line("You can move only your own creatures.")


RULES = Menagerie
