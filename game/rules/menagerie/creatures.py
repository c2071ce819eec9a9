"""The creatures, and what a player may add to the Core Set."""

from game.effects.cards import EffectCard
from game.effects.vocabulary import ALWAYS, PLAYED, USE, Dialect
from game.engine.decks import DeckRule

TRIBES = ("Farm", "Jungle", "Tide", "Wood")
ADDED = 15

DIALECT = Dialect(
    frozenset({
        ALWAYS, PLAYED, USE, "each turn", "attacks", "attacked", "hurt", "kills", "dies",
        "ally played", "enemy played", "ally dies", "enemy dies",
        "damage", "heal", "stun", "boost", "weaken", "cure", "destroy", "return",
        "draw", "gain", "recall", "drain", "discard", "empower", "shield", "discount", "grant",
        "flying", "guard", "venomous", "thirsty", "elusive", "pinned", "quick", "eager",
        "other", "damaged", "unhurt", "stunned", "small", "big",
    }),
    frozenset(map(str.casefold, TRIBES)),
    unit="creature",
)  # fmt: skip


class Creature(EffectCard):
    """Its power is also its cost. A `core` one is in every game."""

    file = "creatures.csv"
    dialect = DIALECT
    power: int
    core: bool

    @property
    def body(self) -> tuple[int, int]:
        return self.power, self.power

    @property
    def ability(self) -> str:
        """The kind of its liveliest ability."""
        if USE in self.triggers:
            return "Used"
        if PLAYED in self.triggers:
            return "When played"
        return "Triggered" if self.triggers - {ALWAYS} else "Passive"


DECK_RULE = DeckRule(
    Creature,
    size=ADDED,
    copies=1,
    cost=lambda creature: creature.power,
    facets={"Tribe": lambda creature: creature.tribe, "Ability": lambda creature: creature.ability},
    allows=lambda creature: not creature.core,
)
