"""The cards, pawns, hands and tiles, and where they lie."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.zones import Facing, Zone, per_seat
from game.rules.more_brains.places import TILE_COUNT


class Escape(Card):
    file = "escapes.csv"
    kind: str
    points: int


class Pawn(Card):
    file = "pawns.csv"
    seat: int


class GrabbyHand(Card):
    file = "grabby_hands.csv"
    seat: int


BAT, ELIXIR = ADVANCED = "Baseball Bat", "Elixir of Life"
NUMBERS = range(-3, 11)

RUNNER, ZOMBIE = "Runner", "Zombie"
CALM, PANICKED = "calm", "panicked"
MOVE, SWAP, LAY, GRAB = PHASES = "Move", "Swap", "Lay", "Grab"

DEALT, DEALT_ON_REVIVAL, FOR_A_MATCH = 8, 4, 2
OFFERS = 2
ROUNDS = 12

DECK = Zone("deck", Escape, Facing.DOWN)
DISCARD = Zone("discard", Escape, Facing.UP)
HAND = per_seat("hand", Escape, Facing.HELD)
LAID = per_seat("laid", Escape, Facing.TUCKED)
# What tile-mates have offered to this seat.
OFFERED = per_seat("offered", Escape, Facing.UP)
TILES = tuple(Zone(f"tile {n}", Pawn, Facing.UP) for n in range(TILE_COUNT))
# A zombie's pawn, and a grabby hand that is not grabbing.
FALLEN = Zone("fallen", Pawn, Facing.UP)
SLEEVE = per_seat("sleeve", GrabbyHand, Facing.UP)
# The hands that have hold of this seat.
GRABBED = per_seat("grabbed", GrabbyHand, Facing.UP)


class Tile(NamedTuple):
    """Its bonus is so many cards for `each` survivor, or for the `highest` total."""

    safety: int
    each: int = 0
    highest: int = 0


SAFETIES = tuple(safety for safety in range(15, 41) if safety != 28)
HIGHEST_TILES = 7


class Bonuses(NamedTuple):
    """The cards for each survivor and for the highest total, and how many tiles pay the first."""

    each: int
    highest: int
    each_tiles: int = 16


# By seats. A crowd is safer, and so is paid less.
BONUSES = {
    4: Bonuses(2, 5),
    5: Bonuses(2, 4, each_tiles=13),
    6: Bonuses(1, 4),
    7: Bonuses(2, 3, each_tiles=14),
    8: Bonuses(1, 4),
    9: Bonuses(1, 3, each_tiles=11),
    10: Bonuses(1, 3, each_tiles=4),
    11: Bonuses(1, 3, each_tiles=7),
    12: Bonuses(1, 3, each_tiles=5),
}


class Plan(NamedTuple):
    """A tile that a runner has proposed to those who stand with them."""

    seat: int
    origin: int
    tile: int


class Offer(NamedTuple):
    giver: int
    taker: int
    card: str
    wanted: int


class Showing(NamedTuple):
    """One round of a runner's record: the face that they made, and the truth behind it."""

    round: int
    face: str
    cards: int
    total: int
    safety: int

    @property
    def matched(self) -> bool:
        return self.total == self.safety


class Catch(NamedTuple):
    """Nobody is `by` for a runner who was still inside at the end."""

    round: int
    victim: int
    by: tuple[int, ...]


def total_of(cards: Iterable[Escape]) -> int:
    return sum(card.points for card in cards)


def can_make(total: int, points: Iterable[int]) -> bool:
    """Whether some of these numbers add up to just that."""
    # Each bit is a sum that can be made, counted from the lowest that a whole deck could reach.
    nought = 64
    sums = 1 << nought
    for each in points:
        sums |= sums << each if each > 0 else sums >> -each
    return total >= -nought and bool(sums >> (nought + total) & 1)


def written(number: int) -> str:
    return str(number).replace("-", "−")
