"""Menagerie's rule of thumb: grow a troupe towards your Goals, and spoil any that a rival shows."""

from game.bots.foresight import Foresight
from game.effects.resolving import Place
from game.effects.units import Unit
from game.effects.vocabulary import ALWAYS, PLAYED, USE
from game.engine.actions import Action, Move
from game.engine.zones import sees
from game.rules.menagerie.creatures import Creature
from game.rules.menagerie.goals import Goal
from game.rules.menagerie.places import HAND
from game.rules.menagerie.rules import HAND_SIZE, TO_WIN, Menagerie

# What things are worth. A middling creature in play comes to about 3.
BODY, POWER, HEALTH, ABILITY, STUN = 1.0, 0.2, 0.25, 0.4, 0.25
MANA, CARD = 0.12, 0.15
# A Goal: the whole way towards it, meeting it, each step to spare, and scoring it.
NEARING, MEETING, TO_SPARE, SCORED = 7.0, 4.0, 1.0, 16.0
# A Goal beyond those needed to win is only a fallback.
FALLBACK = 0.5
# The share of a rival's troupe that counts against one's own.
SPITE = 0.7
NEVER, ATTACKERS_TRIED = -100.0, 2
# Some Goals are reached by deeds. A creature that can do the deed is this many steps of the way.
DEEDS, MEANS_TO_IT = {"uses": USE, "boosts": "boost", "mightiest": "boost"}, 0.8
# How much of a Goal is taken to be within reach, where the hand shows nothing of it.
UNTOLD = 0.7


def _unit_worth(unit: Unit) -> float:
    still_to_come = len(unit.card.triggers - {PLAYED, ALWAYS}) + len(unit.card.lasting)
    stunned = STUN * min(unit.stuns, 2)
    return BODY + POWER * unit.attack + HEALTH * unit.health + ABILITY * still_to_come - stunned


def _steps(game: Menagerie, seat: int, goal: Goal) -> float:
    """Progress towards a Goal, with part of a step for a creature that could add to it."""
    steps = game.progress(seat, goal)
    if steps < goal.need and (deed := DEEDS.get(goal.measure)):
        effects = (e for unit in game.units_of(seat).values() for e in unit.card.effects)
        if any(e.trigger != PLAYED and deed in (e.trigger, e.verb) for e in effects):
            return steps + MEANS_TO_IT
    return steps


def _worth_trying(game: Menagerie, choices: list[Action]) -> list[Action]:
    """Trials are slow, so each enemy is tried only with the attackers that look best against it."""
    units, tried = game.units(), []
    attacks: dict[Place, list[tuple[bool, bool, int, Action]]] = {}
    for choice in choices:
        if choice.verb != game.attack:
            tried.append(choice)
            continue
        unit, foe = units[choice.source], units[choice.target]
        kills = unit.attack - foe.shield >= foe.health or "venomous" in unit.keywords
        lives = foe.attack - unit.shield < unit.health or (kills and "quick" in unit.keywords)
        if kills or lives or game.claimed[choice.target.seat]:
            ease = unit.health if lives else -unit.health
            attacks.setdefault(choice.target, []).append((kills, lives, ease, choice))
    for ways in attacks.values():
        tried += [way[-1] for way in sorted(ways, reverse=True)[:ATTACKERS_TRIED]]
    return tried


class Ringmaster(Foresight[Menagerie]):
    follow_ups = ("targeting", "pouncing")
    blur = 4.0
    obvious = 1.5
    rollouts = 8
    unit = 4.0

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
        tried = _worth_trying(game, choices)
        ratings = dict(zip(tried, super().rate(game, seat, draft, tried), strict=True))
        return [ratings.get(choice, NEVER) for choice in choices]

    def promise(self, game: Menagerie, seat: int, goal: Goal) -> float:
        """How far the hand alone would go towards a Goal. It stands in for a rival's hand too."""
        trial = game.copy()
        for creature in sorted(game.cards[HAND[seat]]):
            if space := trial.free_space(seat):
                trial.cards[space].append(creature)
        return min(1.0, trial.progress(seat, goal) / goal.need) or UNTOLD

    def appeal(self, game: Menagerie, seat: int, creature: Creature) -> float:
        """What a card would add if it were in play, less the wait to afford it."""
        trial = game.copy()
        if space := trial.free_space(seat):
            trial.cards[space].append(creature)
        wait = max(0, creature.power - game.mana[seat])
        arrival = ABILITY * 2 * (PLAYED in creature.triggers)
        return self.worth(trial, seat) + arrival - MANA * (creature.power + wait)

    def worth(self, game: Menagerie, seat: int) -> float:
        means = self.means(game)
        rivals = game.rivals_of(seat)
        against = sum(SPITE * means[rival] + self.hopes(game, rival, seat) for rival in rivals)
        return means[seat] + self.hopes(game, seat, seat) - against / len(rivals)

    def means(self, game: Menagerie) -> list[float]:
        """What each seat has in play, in hand and in its pool."""
        means = [
            MANA * game.mana[seat] + CARD * min(HAND_SIZE, len(game.cards[HAND[seat]]))
            for seat in game.seats
        ]
        for space, unit in game.units().items():
            means[space.seat] += _unit_worth(unit)
        return means

    def hopes(self, game: Menagerie, owner: int, viewer: int) -> float:
        """How near a seat is to winning, by those of its Goals that `viewer` can see."""
        worths = []
        for place, goal in game.goals_left(owner).items():
            if owner == viewer or sees(game.audience(place), viewer):
                share = _steps(game, owner, goal) / goal.need
                worth = NEARING * min(1.0, share) ** 1.5
                if share >= 1 and owner == viewer:
                    worth += MEETING + TO_SPARE * (share > 1)
                elif share >= 1:
                    urgency = (1 + game.scores[owner]) * (len(game.seats) - 1)
                    worth += MEETING * urgency * (1 if goal in game.claimed[owner] else 0.5)
                worths.append(worth)
        worths.sort(reverse=True)
        wanted = TO_WIN - game.scores[owner]
        return sum(worths[:wanted]) + FALLBACK * sum(worths[wanted:])

    def prospects(self, game: Menagerie, seat: int) -> float:
        return self.means(game)[seat] + self.hopes(game, seat, seat) + SCORED * game.scores[seat]

    def far_enough(self, start: Menagerie, game: Menagerie) -> bool:
        return game.turns >= start.turns + 2


JUDGEMENT = Ringmaster()
