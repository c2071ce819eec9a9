"""The arithmetic of the dice and the deck."""

import math
from functools import cache

from game.rules.midsummer.rules import SUITS

ROLLS = [one + other for one in range(1, 7) for other in range(1, 7)]
MEAN_ROLL = 7


@cache
def sets_off(held: int) -> float:
    """The chance that a hand of this size sets off a scoring round."""
    return sum(roll < held for roll in ROLLS) / len(ROLLS)


def potted(roll: int, seats: int) -> int:
    """How many of a roll's cards are left for the pot."""
    return (roll - 2) % seats + 1


@cache
def mean_potted(seats: int) -> float:
    return sum(potted(roll, seats) for roll in ROLLS) / len(ROLLS)


@cache
def more_than(count: int, unseen: int) -> float:
    """The chance that so many unseen cards hold more than `count` of one suit."""
    odds, counts = 1 / len(SUITS), range(count + 1, unseen + 1)
    return sum(math.comb(unseen, n) * odds**n * (1 - odds) ** (unseen - n) for n in counts)


def needs(won: list[int], slack: float) -> list[float]:
    """For each suit, roughly the chance that it ends up as a seat's least."""
    lacks = [math.exp(-count / slack) for count in won]
    return [lack / sum(lacks) for lack in lacks]


def lift(need: float, prize: float, slack: float) -> float:
    """How far a prize raises a soft minimum of the suits, which is blurred by `slack` cards."""
    return -slack * math.log(1 - need + need * math.exp(-prize / slack))
