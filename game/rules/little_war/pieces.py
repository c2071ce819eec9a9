"""The two decks, and the places where their cards lie."""

from typing import Any, Self

from game.effects.cards import EffectCard
from game.effects.vocabulary import PLAYED, Dialect
from game.engine.cards import Card
from game.engine.names import Value
from game.engine.zones import Facing, Zone, per_seat

GNOMES, LEPRECHAUNS = SIDES = "Gnomes", "Leprechauns"
HELP, HINDER = "help", "hinder"
ANSWER_HINDER, ANSWER_SALVAGE = "answer hinder", "answer salvage"
PARTS, NEEDED = 6, 4
DEALT, ROW_LENGTH = 6, 4

_VERBS = "steal smash scatter delay salvage survey cancel draw discard spy"


class Supply(EffectCard):
    """A Help or a Hinder. The Helps with a `number` are parts."""

    # The triggers of the cards that may answer this one.
    __slots__ = ("provokes",)

    file = "supplies.csv"
    dialect = Dialect(frozenset({PLAYED, ANSWER_HINDER, ANSWER_SALVAGE, *_VERBS.split()}))
    side: str
    kind: str
    number: int

    provokes: tuple[str, ...]

    def __new__(cls, name: str, copies: int = 1, **fields: Value) -> Self:
        card = super().__new__(cls, name, copies, **fields)
        counts_as = {ANSWER_HINDER: card.kind == HINDER, ANSWER_SALVAGE: card.does("salvage")}
        card.provokes = tuple(trigger for trigger, so in counts_as.items() if so)
        return card

    def does(self, verb: str) -> bool:
        return any(effect[:2] == (PLAYED, verb) for effect in self.effects)


class Weapon(Card):
    """It needs the three parts numbered in `own`, and the enemy's part numbered `stolen`."""

    file = "weapons.csv"
    side: str
    own: str
    stolen: int
    flavour: str
    finale: str


def _numbered(kind: str, count: int, facing: Facing) -> tuple[tuple[Zone[Supply], ...], ...]:
    """So many zones for each seat, indexed by seat and then in order."""
    zones = [per_seat(f"{kind} {n + 1}", Supply, facing)[: len(SIDES)] for n in range(count)]
    return tuple(zip(*zones, strict=True))


PLANS = per_seat("plans", Weapon, Facing.UP)
WEAPON = per_seat("weapon", Weapon, Facing.UP)
PILE = per_seat("pile", Supply, Facing.DOWN)
DISCARDS = per_seat("discards", Supply, Facing.UP)
HAND = per_seat("hand", Supply, Facing.HELD)
MAT = per_seat("mat", Supply, Facing.UP)
# Each card of a row has a place of its own, so that any can be picked, or known, by itself.
ROW = _numbered("row", DEALT, Facing.DOWN)
# The last socket takes the enemy's part.
SOCKETS = _numbered("socket", NEEDED, Facing.UP)
# A picture of each of a side's parts, to point at. No card ever lies on one.
LEGEND = _numbered("legend", PARTS, Facing.UP)

ZONES: tuple[tuple[Zone[Any], ...], ...] = (
    PILE,
    DISCARDS,
    *zip(*LEGEND, strict=True),
    *zip(*ROW, strict=True),
    WEAPON,
    *zip(*SOCKETS, strict=True),
    MAT,
    PLANS,
    HAND,
)
