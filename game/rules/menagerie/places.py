"""Where the cards of Menagerie lie."""

from typing import Any

from game.effects.units import MOST_SPACES
from game.engine.zones import Facing, Zone, per_seat
from game.rules.menagerie.creatures import Creature
from game.rules.menagerie.goals import Goal

GOALS_EACH = 3

PILE = Zone("pile", Creature, Facing.DOWN)
DISCARD = Zone("discard", Creature, Facing.UP)
# A creature is pointed here to use its ability, and lies here for its last words.
RING = Zone("ring", Creature, Facing.UP)
ADDITIONS = per_seat("additions", Creature, Facing.DOWN)
HAND = per_seat("hand", Creature, Facing.HELD)
DRAWN = per_seat("drawn", Creature, Facing.HELD)
_SPACES = [per_seat(f"space {n + 1}", Creature, Facing.UP) for n in range(MOST_SPACES)]

GOAL_PILE = Zone("goal pile", Goal, Facing.DOWN)
OFFERED = per_seat("offered", Goal, Facing.HELD)
# Each Goal has a place of its own, so that it can be turned up alone.
_GOALS = [per_seat(f"goal {n + 1}", Goal, Facing.HELD) for n in range(GOALS_EACH)]

SPACES: tuple[tuple[Zone[Creature], ...], ...] = tuple(zip(*_SPACES, strict=True))
GOALS: tuple[tuple[Zone[Goal], ...], ...] = tuple(zip(*_GOALS, strict=True))
ZONES: tuple[Zone[Any] | tuple[Zone[Any], ...], ...] = (
    PILE, DISCARD, RING, GOAL_PILE, ADDITIONS, *_SPACES, *_GOALS, HAND, DRAWN, OFFERED
)  # fmt: skip
