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
from game.rules.menagerie.places import HAND
from game.rules.menagerie.rules import UPKEEP, Menagerie

# The log-odds of scoring a Goal within four or five turns. These count for it...
MET, TO_SPARE, MEANS = 0.5, 0.4, 0.93
# ...and these against: each card to play, each turn of saving up, and what the hand cannot supply.
PER_PLAY, PER_WAIT, BEYOND_HAND, SHORTFALL = 0.46, 0.45, 0.5, 2.5
STEEPER_OR_GENTLER = {"mightiest": 7.8, "kills": 3.0, "trophy": 2.0, "boosts": 1.7}
# A hunt is helped by each point of the best hunter's power, and a troupe by its Guards' health.
HUNTS, HUNTER, BEST_HUNTER, SHELTER = ("kills", "trophy"), 0.2, 8, 0.07
# Against a Goal that counts wounds, which any blow may upset.
FICKLE = 0.84
# Some Goals are reached by deeds, and so need a creature that can do them.
DEEDS = {"uses": USE, "boosts": "boost", "mightiest": "boost"}

# Over a whole game hunts are likelier than they look at first, and deeds hang on the means.
IN_TIME, EQUIPPED, UNEQUIPPED = 2.5, 1.5, 0.3


class Weights(NamedTuple):
    """What things add to the log-odds of winning. `pair` is for the best two Goals together."""

    goal: float
    pair: float
    face_up: float
    body: float
    flyer: float
    health: float
    guarding: float
    champion: float
    mana: float
    # For a play from a rival's hand, and for being next to act.
    tempo: float
    to_move: float


DUEL = Weights(
    goal=1.95, pair=1.0, face_up=0, body=0.15, flyer=0.08, health=0.04, guarding=0.04,
    champion=0.03, mana=0.015, tempo=0.5, to_move=0.25,
)  # fmt: skip
# Nobody can outfight a whole table, so all that counts is to meet Goals and to shelter them.
CROWD = Weights(
    goal=1.05, pair=1.9, face_up=-0.2, body=0.05, flyer=0.02, health=0.008, guarding=0.06,
    champion=0, mana=0.005, tempo=0.3, to_move=0.15,
)  # fmt: skip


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


def _footing(goal: Goal, troupe: list[Unit], hand: list[Unit]) -> float:
    """How well a troupe is suited to a Goal, apart from the progress that it has made."""
    if goal.measure in HUNTS:
        powers = [unit.attack for unit in troupe] + [unit.attack / 2 for unit in hand]
        return HUNTER * min(BEST_HUNTER, max(powers, default=0))
    shelter = SHELTER * sum(unit.health for unit in troupe if "guard" in unit.keywords)
    return shelter - FICKLE * ("damaged" in goal.filters or "unhurt" in goal.filters)


def chance(goal: Goal, standing: Standing, hand: list[Unit], mana: int) -> float:
    """Of scoring a Goal soon, given the mana that there will be for the next action."""
    plays, reached = plan(goal, standing, hand)
    odds = _footing(goal, standing.troupe, hand) - PER_PLAY * len(plays)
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


def outlook(goal: Goal, standing: Standing, hand: list[Unit], mana: int) -> float:
    """How well a Goal compares with others, when the whole game is still to come."""
    soon = chance(goal, standing, hand, mana)
    if goal.measure in DEEDS:
        return soon * (EQUIPPED if has_means(hand, goal) else UNEQUIPPED)
    return soon * IN_TIME if goal.measure in HUNTS else soon


def hand_of(game: Menagerie, seat: int) -> list[Unit]:
    return [*map(newcomer, sorted(game.cards[HAND[seat]]))]


def promise(game: Menagerie, seat: int, mana: int) -> float:
    """What a seat's own Goals add to its log-odds of winning."""
    standing, hand = game.standing(seat), hand_of(game, seat)
    chances = [chance(goal, standing, hand, mana) for goal in game.goals_left(seat).values()]
    return together(game, seat, chances)


def weights_for(game: Menagerie) -> Weights:
    return DUEL if len(game.seats) == 2 else CROWD


def together(game: Menagerie, seat: int, chances: list[float]) -> float:
    """What the Goals scored, and the chances of the rest, add to the log-odds of winning."""
    weights = weights_for(game)
    best, second, *_ = chances = sorted([1.0] * game.scores[seat] + chances, reverse=True)
    return weights.goal * sum(chances) + weights.pair * best * second


def might(game: Menagerie, seat: int) -> float:
    """What a seat's troupe and mana add to its log-odds of winning."""
    troupe, weights = game.standing(seat).troupe, weights_for(game)
    odds = weights.mana * game.mana[seat]
    odds += weights.champion * max((unit.attack for unit in troupe), default=0)
    for unit in troupe:
        odds += weights.body + weights.flyer * ("flying" in unit.keywords)
        odds += (weights.health + weights.guarding * ("guard" in unit.keywords)) * unit.health
    return odds
