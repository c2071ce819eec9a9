"""Planning some turns ahead: the way from a hand to each Goal, and the odds that it gives.

The weights are based on a fit to games between Normal bots.
"""

import math
from functools import cache
from typing import NamedTuple

from game.effects.phrases import parse
from game.effects.units import Unit
from game.effects.vocabulary import PLAYED, SELF, USE
from game.rules.menagerie.creatures import DIALECT, Creature
from game.rules.menagerie.goals import Goal, Standing
from game.rules.menagerie.places import GOALS_EACH, HAND
from game.rules.menagerie.rules import UPKEEP, Menagerie

# The log-odds of scoring a Goal within four or five turns. These count for it...
MET, TO_SPARE, MEANS = 0.5, 0.4, 0.58
# ...and these against: each card to play, each turn of saving up, and what the hand cannot supply.
PER_PLAY, PER_WAIT, BEYOND_HAND, SHORTFALL = 0.48, 0.58, 0.36, 2.6
STEEPER_OR_GENTLER = {"mightiest": 9.0, "kills": 1.7, "trophy": 2.1}
# For a rival's Goal: how far short it is if that shows, and otherwise the size of its troupe.
SHOWN_SHORTFALL, HIDDEN, PER_CREATURE = 3.5, -2.1, 0.17
# Some Goals are reached by deeds, and so need a creature that can do them.
DEEDS = {"uses": USE, "boosts": "boost", "mightiest": "boost"}

# The log-odds of winning: for each Goal in prospect, for a pair of them, and for a troupe.
PER_GOAL, PAIR = 1.95, 1.0
BODY, HEALTH, CHAMPION, FLYER, GUARDING, MANA = 0.15, 0.04, 0.03, 0.08, 0.04, 0.015


class Plan(NamedTuple):
    """The creatures to play for a Goal, and the progress that it would then have made."""

    plays: list[Unit]
    reached: int


def logistic(odds: float) -> float:
    """The chance that some log-odds come to."""
    return (1 + math.tanh(odds / 2)) / 2


def newcomer(creature: Creature) -> Unit:
    """A creature as it would arrive, with nobody's help."""
    return Unit(creature, creature.power, creature.power, 0, 0, 0, _keywords(creature.effect))


@cache
def _keywords(effect: str) -> frozenset[str]:
    return frozenset(
        e.keyword for e in parse(effect, DIALECT) if e.keyword and e.target.noun == SELF
    )


def has_means(troupe: list[Unit], goal: Goal) -> bool:
    """Whether a creature in play can do the deed that a Goal asks for."""
    if not (deed := DEEDS.get(goal.measure)):
        return False
    effects = (effect for unit in troupe for effect in unit.card.effects)
    return any(e.trigger != PLAYED and deed in (e.trigger, e.verb) for e in effects)


def plan(goal: Goal, standing: Standing, hand: list[Unit]) -> Plan:
    """Suppose the whole hand played, and take back whatever is not missed, dearest first."""
    if (now := goal.progress(standing)) >= goal.need:
        return Plan([], now)
    plays = sorted(filter(goal.counts, hand), key=lambda unit: -unit.defence)
    reached = min(goal.need, goal.progress(standing.joined_by(plays)))
    if reached == now:
        return Plan([], now)
    for unit in plays:
        rest = [other for other in plays if other is not unit]
        if goal.progress(standing.joined_by(rest)) >= reached:
            plays = rest
    return Plan(plays, reached)


def chance(goal: Goal, standing: Standing, hand: list[Unit], mana: int) -> float:
    """Of scoring a Goal soon, given the mana that there will be for the next action."""
    plays, reached = plan(goal, standing, hand)
    odds = -PER_PLAY * len(plays)
    if plays:
        lacking = sum(unit.defence for unit in plays) - mana
        odds -= PER_WAIT * max(0, lacking / UPKEEP - len(plays) + 1)
    if reached < goal.need:
        slope = STEEPER_OR_GENTLER.get(goal.measure, SHORTFALL)
        odds -= BEYOND_HAND + slope * (1 - reached / goal.need)
        odds += MEANS * has_means(standing.troupe, goal)
    elif not plays:
        odds += MET + TO_SPARE * (reached > goal.need)
    return logistic(odds)


def hand_of(game: Menagerie, seat: int) -> list[Unit]:
    return [*map(newcomer, sorted(game.cards[HAND[seat]]))]


def promise(game: Menagerie, seat: int, mana: int) -> float:
    """What a seat's own Goals add to its log-odds of winning."""
    standing, hand = game.standing(seat), hand_of(game, seat)
    chances = [chance(goal, standing, hand, mana) for goal in game.goals_left(seat).values()]
    return _together(game.scores[seat], chances)


def _menace(game: Menagerie, rival: int, viewer: int) -> float:
    """The same for a rival, whose hand is unknown, as are the Goals that it has not shown."""
    standing, chances = game.standing(rival), []
    for goal in game.goals_in_sight(rival, viewer):
        share = goal.progress(standing) / goal.need
        odds = MET + TO_SPARE * (share > 1) if share >= 1 else SHOWN_SHORTFALL * (share - 1)
        chances.append(logistic(odds))
    hidden = GOALS_EACH - game.scores[rival] - len(chances)
    chances += [logistic(HIDDEN + PER_CREATURE * len(standing.troupe))] * hidden
    return _together(game.scores[rival], chances)


def _together(scored: int, chances: list[float]) -> float:
    best, second, *_ = chances = sorted([1.0] * scored + chances, reverse=True)
    return PER_GOAL * sum(chances) + PAIR * best * second


def strength(game: Menagerie, seat: int, viewer: int) -> float:
    """A seat's log-odds of winning, when a rival's are taken from them. `viewer` is next to act."""
    troupe, mana = game.standing(seat).troupe, game.mana[seat]
    odds = MANA * mana + CHAMPION * max((unit.attack for unit in troupe), default=0)
    for unit in troupe:
        odds += BODY + FLYER * ("flying" in unit.keywords)
        odds += (HEALTH + GUARDING * ("guard" in unit.keywords)) * unit.health
    if seat == viewer:
        return odds + promise(game, seat, mana + UPKEEP)
    return odds + _menace(game, seat, viewer)
