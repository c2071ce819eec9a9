"""The cards, the places where they lie, and what Work is worth."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.zones import Facing, Zone, per_seat


class Skill(Card):
    file = "skills.csv"
    sin: str
    trait: str
    value: int
    flavour: str


class Sinner(Card):
    """Every imp has a set of its own."""

    file = "sinners.csv"
    sin: str
    flavour: str


SINS = "Pride", "Lust", "Anger", "Sloth", "Envy", "Greed", "Gluttony"
WILD = "Wild"
DIE = (*SINS, WILD)
TRAITS = GUTS, DODGE, BACKSTAB, SMACKDOWN, MOJO = "Guts", "Dodge", "Backstab", "Smackdown", "Mojo"
WEAPONS = BACKSTAB, SMACKDOWN, MOJO
HAND_SIZE, ROUNDS, TOP_VALUE = 7, len(SINS), 3

DECK = Zone("deck", Skill, Facing.DOWN)
DISCARD = Zone("discard", Skill, Facing.UP)
HAND = per_seat("hand", Skill, Facing.HELD)
# However they were laid, an imp's cards lie together, so that their backs tell nothing.
WORK = per_seat("work", Skill, Facing.HELD)
# Only a draft puts cards on these three.
AS_SIN = Zone("as sin", Skill, Facing.DOWN)
AS_GUTS = Zone("as guts", Skill, Facing.DOWN)
AS_BACKSTAB = Zone("as backstab", Skill, Facing.DOWN)
WAYS_TO_LAY = AS_SIN, AS_GUTS, AS_BACKSTAB

WAGER = Zone("wager", Skill, Facing.UP)
ATTACK = Zone("attack", Skill, Facing.UP)
DEFENCE = Zone("defence", Skill, Facing.UP)
PULLED = Zone("pulled", Skill, Facing.UP)
ARENA = WAGER, ATTACK, DEFENCE, PULLED

WAITING = per_seat("waiting", Sinner, Facing.DOWN)
NEXT = per_seat("next", Sinner, Facing.UP)
SINNER = per_seat("sinner", Sinner, Facing.UP)
TEMPTED = per_seat("tempted", Sinner, Facing.UP)
SINNERS = WAITING, NEXT, SINNER, TEMPTED


class Takings(NamedTuple):
    """The points from the sinner's sin, from the second sin, and from doubling them."""

    sinner: int = 0
    die: int = 0
    guts: int = 0


def opener_of(round_number: int, first: int, seats: int) -> int:
    """Who has the first battle turn of a round."""
    return (first + round_number - 1) % seats


def strength(cards: Iterable[Skill]) -> int:
    return sum(card.value for card in cards)


def set_worth(cards: int) -> int:
    return max(0, 2 * cards - 1)


def takings(work: Sequence[Skill], ruses: Collection[Skill], weakness: str, second: str) -> Takings:
    """What Work scores. Its `ruses` are the cards that were laid as Guts or as Backstabs."""
    sins = [card.sin for card in work if card not in ruses]
    sinner = set_worth(sins.count(weakness))
    die = 0 if second == weakness else set_worth(sins.count(second))
    return Takings(sinner, die, (sinner + die) * any(card.trait == GUTS for card in ruses))


def ruses_among(work: Iterable[Skill], places: Collection[int]) -> list[Skill]:
    """The cards at these places in order of name, if their traits can be laid as Work."""
    cards = (card for place, card in enumerate(sorted(work)) if place in places)
    return [card for card in cards if card.trait in (GUTS, BACKSTAB)]
