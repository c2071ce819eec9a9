"""The ranks, the phrases and the small talk, with the places where they lie."""

from game.engine.cards import Card
from game.engine.setup import Option
from game.engine.zones import Facing, Zone, per_seat

EARL, DUKE = 5, 6


class Rank(Card):
    file = "ranks.csv"
    height: int
    motto: str

    @property
    def with_article(self) -> str:
        return f"{'the' if self.height == DUKE else 'an' if self.height == EARL else 'a'} {self}"


class Phrase(Card):
    file = "phrases.csv"


class Chat(Card):
    """An opener and its three replies, which may have slots for three phrases."""

    file = "lines.csv"
    first: str
    second: str
    third: str

    @property
    def replies(self) -> tuple[str, ...]:
        return self.first, self.second, self.third

    @property
    def has_slots(self) -> bool:
        return "{" in self.first


# Whoever reigns has the card on the throne, and none of their own.
THRONE = Zone("throne", Rank, Facing.UP)
RANKS = Zone("ranks", Rank, Facing.DOWN)
RANK = per_seat("rank", Rank, Facing.TUCKED)
PHRASES = Zone("phrases", Phrase, Facing.DOWN)
SPENT = Zone("spent", Phrase, Facing.UP)
PHRASE = per_seat("phrase", Phrase, Facing.TUCKED)

ON_SCREEN = "screen"
# A real party's value is its length in minutes.
PARTY = Option(
    "party",
    "Party",
    {
        ON_SCREEN: "On screen",
        60: "Real, for 1 hour",
        120: "Real, for 2 hours",
        240: "Real, for 4 hours",
    },
)
LEGS = Option("legs", "HILL matches", {2: "Two legs", 1: "One leg"})
