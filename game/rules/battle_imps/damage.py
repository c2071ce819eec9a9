"""The exact odds of what blind pulls do to Work."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from game.rules.battle_imps.pieces import GUTS, Skill, set_worth

# Hardly any Work outlasts this much damage, so more is counted as this much.
MOST = 9

ROLES = FOR_SINNER, FOR_DIE, DOUBLER, TRAP, DECOY = range(5)
# Work, as the role and the value of each card, in order. Many hands come to the same shape.
Shape = tuple[tuple[int, int], ...]


class Aftermath(NamedTuple):
    """For each amount of damage: the points left, and the Backstabs pulled, on average."""

    points: tuple[float, ...]
    stings: tuple[float, ...]


def shape_of(work: Iterable[Skill], ruses: Collection[Skill], weakness: str, second: str) -> Shape:
    def role(card: Skill) -> int:
        if card in ruses:
            return DOUBLER if card.trait == GUTS else TRAP
        return FOR_SINNER if card.sin == weakness else FOR_DIE if card.sin == second else DECOY

    return tuple(sorted([(role(card), card.value) for card in work]))


@lru_cache(maxsize=20_000)
def aftermath(work: Shape) -> Aftermath:
    roles = [role for role, _ in work]
    points, stings = [0.0] * (MOST + 1), [0.0] * (MOST + 1)
    points[0] = set_worth(roles.count(FOR_SINNER)) + set_worth(roles.count(FOR_DIE))
    points[0] *= 1 + (DOUBLER in roles)
    for at, (role, value) in enumerate(work):
        if role == DOUBLER:
            continue  # It takes all the rest with it.
        rest = aftermath(work[:at] + work[at + 1 :])
        for damage in range(1, MOST + 1):
            owed = damage - value if damage > value else 0
            points[damage] += rest.points[owed] / len(work)
            stings[damage] += (rest.stings[owed] + (role == TRAP)) / len(work)
    return Aftermath(tuple(points), tuple(stings))


def points_after(work: Shape, score: int, damage: int) -> float:
    """What the round adds to a score. With no Work, damage comes off the score itself."""
    damage = min(MOST, max(0, damage))
    return aftermath(work).points[damage] if work else -min(score, damage)
