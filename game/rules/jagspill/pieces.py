"""The bets, and the ring of hands.

Hands are numbered clockwise, and a ball's number goes on rising from lap to lap.
"""

from typing import NamedTuple, TypeAlias

from game.engine.cards import Card
from game.engine.zones import Facing, per_seat


class Bet(Card):
    file = "bets.csv"
    points: int


HAND = per_seat("hand", Bet, Facing.HELD)
BET = per_seat("bet", Bet, Facing.TUCKED)

BLACK, WHITE = BALLS = 0, 1
# The bet on each ball.
COLOURS = "Black", "White"
MINORITY = "Minority"
NOUNS = {"balls": ("black ball", "white ball"), "pets": ("black cat", "white dog")}

LEFT, RIGHT = SIDES = "left", "right"
QUICK, SLOW = PACES = "quick", "slow"

# A number for each ball.
Pair: TypeAlias = tuple[int, ...]


class Pass(NamedTuple):
    """A ball left a hand, after lying there for so many ticks."""

    ball: int
    hand: int
    held: int


class Moment(NamedTuple):
    """A race as it stands. A ball that has not yet `arrived` is in the air."""

    tick: float
    balls: Pair
    arrived: Pair
    reach: int


def side_of(hand: int) -> str:
    return LEFT if hand % 2 else RIGHT


def hand_of(seat: int, side: str, seats: int) -> int:
    """Two of the neighbours' hands lie between a seat's own."""
    return (2 * seat + (3 if side == LEFT else 0)) % (2 * seats)


def owner_of(hand: int, seats: int) -> int:
    return (hand - 3 * (hand % 2)) // 2 % seats


def zone_ahead(hand: int) -> int:
    """How many hands further on still share a zone with this one."""
    return 3 - hand % 2


def lead_of(ball: int, balls: Pair, seats: int) -> int:
    """How many hands a ball is ahead of the one that chases it."""
    return (balls[ball] - balls[1 - ball]) % (2 * seats)


def changed(pair: Pair, ball: int, value: int) -> Pair:
    return (value, pair[WHITE]) if ball == BLACK else (pair[BLACK], value)
