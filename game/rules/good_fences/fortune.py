"""The gold that each thief is heading for. The weights are rounded from games among Normal bots."""

from collections.abc import Sequence
from math import tanh

from game.rules.good_fences.guild import Guild
from game.rules.good_fences.repute import MEAN, repute

# What the best token earns a trusted thief in each round to come.
TOKEN = 38.0
# What each pack-mate earns whoever they follow, in each of so many rounds.
FOLLOWER, LOYALTY = 10.0, 4
# What is left of a token's worth to a thief whom nobody trusts.
SHUNNED = 0.3
# The part of a pack's following that goes to its first trusted thief. The next has what is left.
CLAIM = 0.7


def to_come(game: Guild, order: Sequence[int], rounds: int) -> list[float]:
    """What each seat will make in so many more rounds, if they are ranked in this order."""
    gold, seats, unled = [0.0] * len(order), len(order), [1.0] * len(game.victims)
    for place, seat in enumerate(order):
        haunt, name = game.haunts[seat], repute(game.dealings[seat])
        trusted = 0.5 + 0.5 * tanh(7 * (name - MEAN))
        token = TOKEN * rounds * (1 - place / seats) ** 2 * (SHUNNED + (1 - SHUNNED) * trusted)
        following = (game.haunts.count(haunt) - 1) * unled[haunt] * trusted
        gold[seat] = token + FOLLOWER * min(rounds, LOYALTY) * following
        unled[haunt] *= 1 - CLAIM * trusted
    return gold


def lead(fortunes: Sequence[float], seat: int) -> float:
    """Over the rivals, halfway between the richest of them and their average."""
    rivals = [*fortunes[:seat], *fortunes[seat + 1 :]]
    return fortunes[seat] - (max(rivals) + sum(rivals) / len(rivals)) / 2
