"""Menagerie's rule of thumb: grow a troupe towards your Goals, and spoil any that a rival shows."""

from game.bots.foresight import Foresight
from game.effects.vocabulary import PLAYED
from game.engine.actions import Action, Move
from game.engine.words import Line
from game.rules.menagerie import plans
from game.rules.menagerie.appraisal import ABILITY, MANA, Appraisal
from game.rules.menagerie.creatures import Creature
from game.rules.menagerie.goals import Goal
from game.rules.menagerie.lookahead import best_action
from game.rules.menagerie.places import HAND
from game.rules.menagerie.reasons import for_choice, for_outcome
from game.rules.menagerie.rules import UPKEEP, Menagerie

NEVER, ATTACKS_TRIED = -100.0, 8
# How much of a Goal is taken to be within reach, where the hand shows nothing of it.
UNTOLD = 0.7
# What the rule of thumb would give for one in the log-odds of winning.
ODDS = 18.0


class Ringmaster(Foresight[Menagerie]):
    follow_ups = ("targeting", "pouncing")
    blur = 4.0
    # Hard looks ahead by `solve`, through so many turns, from actions within so much of the best.
    searches = False
    rollouts = 60
    obvious = 6.0

    def worth(self, game: Menagerie, seat: int) -> float:
        return Appraisal(game, seat, seat).worth()

    def rate(self, game: Menagerie, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        asked = game.steps[-1].name
        if asked == game.choosing_goals:
            sign = -1 if game.chooses_for(seat) == seat else 1
            return [sign * self.promise(game, seat, goal) for goal in game.named(Goal, (*choices,))]
        if asked == game.drawing:
            return [
                self.appeal(game, seat, creature) if choice.verb == game.keep else NEVER
                for choice, creature in zip(choices, game.named(Creature, (*choices,)), strict=True)
            ]
        tried = _worth_trying(game, seat, choices)
        ratings = dict(zip(tried, super().rate(game, seat, draft, tried), strict=True))
        return [ratings.get(choice, NEVER) for choice in choices]

    def promise(self, game: Menagerie, seat: int, goal: Goal) -> float:
        """How far the hand alone would go towards a Goal. It stands in for a rival's hand too."""
        trial = game.with_arrivals(seat, sorted(game.cards[HAND[seat]]))
        return min(1.0, trial.progress(seat, goal) / goal.need) or UNTOLD

    def appeal(self, game: Menagerie, seat: int, creature: Creature) -> float:
        """What a card would add if it were in play, less the wait to afford it."""
        wait = max(0, creature.power - game.mana[seat])
        entrance = ABILITY * 2 * (PLAYED in creature.triggers)
        worth = self.worth(game.with_arrivals(seat, [creature]), seat)
        return worth + entrance - MANA * (creature.power + wait)

    # Hard

    def solve(self, game: Menagerie, seat: int) -> Move | None:
        asked = game.steps[-1].name
        if asked == game.choosing_goals:
            return (self._least_likely(game, seat),) if game.chooses_for(seat) == seat else None
        if asked == game.drawing:
            keeps = (choice for choice in game.choices(seat) if choice.verb == game.keep)
            return (max(keeps, key=lambda keep: self._planned_appeal(game, seat, keep)),)
        yet_to_act = any(step.name == game.acting for step in game.steps[:-1])
        if seat != game.whose_turn or yet_to_act:
            return None
        return (best_action(self, game, seat),)

    def _least_likely(self, game: Menagerie, seat: int) -> Action:
        means = game.standing(seat), plans.hand_of(game, seat), game.mana[seat] + UPKEEP
        choices = game.choices(seat)
        return min(choices, key=lambda c: plans.outlook(game.setup.card(Goal, c.card), *means))

    def _planned_appeal(self, game: Menagerie, seat: int, keep: Action) -> float:
        """A card also counts for what it adds to the plans of the rest of the hand."""
        trial = game.copy()
        appeal = self.appeal(game, seat, trial.carry(keep))
        return appeal + ODDS * plans.promise(trial, seat, game.mana[seat])

    def reason(self, game: Menagerie, seat: int, move: Move) -> Line | None:
        (action,) = move
        plain = for_choice(game, seat, action)
        return plain or self.surest(game.rest_of_turn(), seat, action, for_outcome)


def _worth_trying(game: Menagerie, seat: int, choices: list[Action]) -> list[Action]:
    """Trials are slow, so of the attacks only those that look best are given one."""
    attacks = [choice for choice in choices if choice.verb == game.attack]
    if len(attacks) > ATTACKS_TRIED:
        attacks.sort(key=Appraisal(game, seat, seat).glance_at_attack, reverse=True)
    return [choice for choice in choices if choice.verb != game.attack] + attacks[:ATTACKS_TRIED]


JUDGEMENT = Ringmaster()
