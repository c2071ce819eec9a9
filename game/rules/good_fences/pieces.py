"""The pieces, the places where they lie, and the three cities."""

from functools import cache
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.zones import Facing, Zone, per_seat


class Thief(Card):
    """A seat's pawn."""

    file = "thieves.csv"
    seat: int


class Rank(Card):
    """The lowest number leads, and the highest is the most skilful."""

    file = "ranks.csv"
    number: int


class Stone(Card):
    file = "stones.csv"
    colour: str


class Gold(Card):
    """What a Leader hands to a thief, before saying how much is in it."""

    file = "gold.csv"


class Job(Card):
    file = "jobs.csv"
    figure: str
    amount: int
    ability: str

    @property
    def text(self) -> str:
        return self.ability.format(amount=self.amount)


class Role(Card):
    file = "roles.csv"
    gist: str


RED, GREEN, BLUE = "Red stone", "Green stone", "Blue stone"
BAG = "Bag of gold"
INFORMER, TRUE_THIEF = "Informer", "True Thief"
BAKER, BEGGAR, BLACKSMITH = "Baker", "Beggar", "Blacksmith"
SWEEP, INNKEEPER, LOCKSMITH = "Chimney Sweep", "Innkeeper", "Locksmith"
PAWNBROKER, TOLLKEEPER, UNDERTAKER = "Pawnbroker", "Tollkeeper", "Undertaker"

# A smaller city has only the first few of these.
NAMES = (
    "Docks", "Market", "Temple", "Castle", "Tavern", "Mint", "Gardens", "Theatre", "Mill", "Library"
)  # fmt: skip
DISTRICT = tuple(Zone(name.lower(), Thief, Facing.UP) for name in NAMES)
# Everyone's stones and bags are alike, and move only in a sealed answer, so one set serves all.
STONES = Zone("stones", Stone, Facing.UP)
FIST = Zone("fist", Stone, Facing.UP)
BAGS = Zone("bags", Gold, Facing.UP)
UNDEALT = Zone("undealt", Role, Facing.DOWN)
RANK = per_seat("rank", Rank, Facing.UP)
JOB = per_seat("job", Job, Facing.UP)
ROLE = per_seat("role", Role, Facing.ROLE)


class City(NamedTuple):
    """`paths` lists, for each stone, the pairs of districts that it joins."""

    name: str
    most_seats: int
    paths: dict[str, tuple[tuple[int, int], ...]]


CITIES = (
    City(
        "town",
        9,
        {
            RED: ((0, 1), (2, 5), (3, 4)),
            GREEN: ((0, 3), (1, 2), (4, 5)),
            BLUE: ((0, 2), (1, 4), (3, 5)),
        },
    ),
    City(
        "borough",
        13,
        {
            RED: ((0, 1), (2, 3), (4, 5), (6, 7)),
            GREEN: ((0, 7), (1, 2), (3, 4), (5, 6)),
            BLUE: ((0, 4), (1, 5), (2, 6), (3, 7)),
        },
    ),
    City(
        "capital",
        16,
        {
            RED: ((0, 1), (2, 3), (4, 9), (5, 6), (7, 8)),
            GREEN: ((0, 5), (1, 2), (3, 4), (6, 7), (8, 9)),
            BLUE: ((0, 4), (1, 6), (2, 7), (3, 8), (5, 9)),
        },
    ),
)


def city_for(seats: int) -> City:
    return next(city for city in CITIES if seats <= city.most_seats)


@cache
def exits_for(seats: int) -> tuple[dict[str, int], ...]:
    """For each district, where each stone leads."""
    exits: dict[int, dict[str, int]] = {}
    for stone, pairs in city_for(seats).paths.items():
        for one, other in pairs:
            exits.setdefault(one, {})[stone] = other
            exits.setdefault(other, {})[stone] = one
    return tuple(exits[district] for district in sorted(exits))
