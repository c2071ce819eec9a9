"""What Hard makes of a rival: the Goals that it may be hiding, and whether it will strike.

The weights are based on a fit to games among Normal bots.
"""

import math

from game.rules.menagerie.goals import Goal
from game.rules.menagerie.places import GOALS_EACH
from game.rules.menagerie.plans import MET, TO_SPARE, logistic, together
from game.rules.menagerie.rules import UPKEEP, Menagerie

# A Goal that a rival has all but met is this much likelier, in log-odds, than one not begun.
TELLING = 1.0
# One that it meets would be face up by now, unless that came about since its turn.
UNCLAIMED = 0.1
# The log-odds of its scoring a Goal soon, for the whole way still to go, and for a hidden one.
SHOWN_SHORTFALL, HIDDEN_SHORTFALL, HIDDEN = 3.5, 2.2, -0.5

# The log-odds that it attacks: at the outset, for what that gains, and for having scored...
RELUCTANCE, PER_GAIN, MOST_GAIN, SCORED = -1.26, 0.25, 10, 0.78
# ...less what it has to spend on a play, and each Goal of its own that is one step off.
PER_MANA, BUSY = 0.13, 0.76
# It hardly ever spends a turn on a gain as small as this.
TRIFLE = 2.0


def suspects(game: Menagerie, rival: int, viewer: int) -> dict[Goal, float]:
    """The chance that one of a rival's hidden Goals is each of those not accounted for."""
    seen = {goal for seat in game.seats for goal in game.goals_in_sight(seat, viewer)}
    scored = {name for names in game.completed for name in names}
    standing, weights = game.standing(rival), {}
    for goal in game.supply(Goal):
        if goal not in seen and goal not in scored:
            share = goal.progress(standing) / goal.need
            weights[goal] = math.exp(TELLING * share) if share < 1 else UNCLAIMED
    whole = sum(weights.values())
    return {goal: weight / whole for goal, weight in weights.items()}


def menace(game: Menagerie, rival: int, viewer: int, suspected: dict[Goal, float]) -> float:
    """What a rival's Goals add to its log-odds of winning."""
    standing, chances = game.standing(rival), []
    for goal in game.goals_in_sight(rival, viewer):
        share = goal.progress(standing) / goal.need
        odds = MET + TO_SPARE * (share > 1) if share >= 1 else SHOWN_SHORTFALL * (share - 1)
        chances.append(logistic(odds))
    if hidden := GOALS_EACH - game.scores[rival] - len(chances):
        shares = (p * min(1, goal.progress(standing) / goal.need) for goal, p in suspected.items())
        chances += [logistic(HIDDEN + HIDDEN_SHORTFALL * (sum(shares) - 1))] * hidden
    return together(game, rival, chances)


def will_strike(game: Menagerie, rival: int, gain: float) -> float:
    """The chance that a rival, at its next turn, prefers a blow to anything in its hand."""
    if gain < TRIFLE:
        return 0
    standing = game.standing(rival)
    close = sum(g.progress(standing) == g.need - 1 for g in game.goals_in_sight(rival, None))
    odds = RELUCTANCE + PER_GAIN * min(gain, MOST_GAIN) + SCORED * game.scores[rival]
    return logistic(odds - PER_MANA * (game.mana[rival] + UPKEEP) - BUSY * close)
