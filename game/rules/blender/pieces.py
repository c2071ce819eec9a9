"""The cards, the places where they lie, and what each race's prank does."""

from typing import NamedTuple

from game.engine.cards import Card
from game.engine.zones import Facing, Zone, per_seat


class Person(Card):
    file = "people.csv"
    race: str
    member: str


class Race(Card):
    """One copy may be somebody's secret. The other stands in the line-up, to be guessed with."""

    file = "races.csv"
    race: str


RACES = FAERIE, PIXIE, NIXIE, IMP, KOBOLT, GNOME = (
    "Faerie", "Pixie", "Nixie", "Imp", "Kobolt", "Gnome"
)  # fmt: skip
MEMBERS = "Mommy", "Daddy", "Sister", "Brother"

BLENDER = Zone("blender", Person, Facing.DOWN)
OPEN = Zone("open", Person, Facing.UP)
DISCARD = Zone("discard", Person, Facing.UP)
MAT = Zone("mat", Person, Facing.UP)
# What has been pulled from each victim of a prank. Only the two of them see it.
PULLED = Zone("pulled", Person, Facing.HELD), Zone("pulled too", Person, Facing.HELD)
LINE_UP = Zone("line-up", Race, Facing.UP)
SPARE_RACES = Zone("spare races", Race, Facing.DOWN)
RACE = per_seat("race", Race, Facing.ROLE)
HAND = per_seat("hand", Person, Facing.HELD)
FAMILY = per_seat("family", Person, Facing.HELD)

WHOLE_HAND = 99
# Only this line of the log tells a card bought blind from the one drawn at the end of a turn.
BOUGHT_BLIND = "{seat:who} took the Blender’s top card."


class Prank(NamedTuple):
    """`bonus` coins come first. Then it `pulls` cards blind from each victim, and `takes` some."""

    bonus: int
    victims: int = 1
    pulls: int = 0
    takes: int = 0


# By race and by the number of cards played.
PRANKS = {
    (FAERIE, 1): Prank(0, pulls=5),
    (FAERIE, 2): Prank(1, pulls=WHOLE_HAND),
    (PIXIE, 1): Prank(1, victims=2, pulls=2, takes=1),
    (PIXIE, 2): Prank(3, victims=2, pulls=5, takes=2),
    (NIXIE, 1): Prank(1, pulls=2, takes=1),
    (NIXIE, 2): Prank(3, pulls=5, takes=2),
    (IMP, 2): Prank(1, pulls=4, takes=1),
    (KOBOLT, 1): Prank(0, pulls=2, takes=1),
    (KOBOLT, 2): Prank(1, pulls=5, takes=2),
    (GNOME, 1): Prank(0),
    (GNOME, 2): Prank(1, victims=2),
}
BLOCKABLE = FAERIE, NIXIE, IMP, KOBOLT
GNOME_TOLL = 4


def families(people: list[Person], race: str) -> int:
    members = [person.member for person in people if person.race == race]
    return min(map(members.count, MEMBERS))
