"""The portrait cards, the challenge markers, and the places where they lie."""

from game.engine.cards import Card
from game.engine.zones import Facing, Zone, per_seat

PARTS = "head", "middle", "legs"


class Third(Card):
    """One of the three cards that a seat's portrait is drawn across."""

    file = "thirds.csv"
    seat: int
    part: str


class Marker(Card):
    file = "markers.csv"
    seat: int


PILE = Zone("pile", Third, Facing.DOWN)
GALLERY = Zone("gallery", Third, Facing.UP)
HAND = per_seat("hand", Third, Facing.HELD)
TABLE = per_seat("table", Third, Facing.UP)
# A challenge marker waits at home, and is then laid among a rival's dares.
HOME = per_seat("home", Marker, Facing.UP)
DARES = per_seat("dares", Marker, Facing.UP)
