"""The cards, and what makes a deck of them."""

from game.effects.cards import EffectCard
from game.effects.vocabulary import Dialect
from game.engine.decks import DeckRule

CHARACTER, ITEM, EFFECT, FIELD = KINDS = "character", "item", "effect", "field"
TRIBES = "Baker", "Beast", "Official", "Reveller"

_TRIGGERS = (
    "played", "always", "use", "each turn", "attacks", "attacked", "hurt", "kills", "dies",
    "ally played", "enemy played", "ally dies", "enemy dies", "occupied",
)  # fmt: skip
_VERBS = (
    "damage", "heal", "stun", "boost", "weaken", "cure", "destroy", "return", "knock", "disarm",
    "ready", "expire", "draw", "gain", "recall", "drain", "discard",
    "arm", "toughen", "empower", "shield", "refresh", "discount", "grant",
)  # fmt: skip
_KEYWORDS = (
    "guard", "venomous", "thirsty", "elusive", "pinned",
    "forceful", "stunning", "immune", "handless", "medic", "ranged", "tireless",
)  # fmt: skip
_FILTERS = "other", "damaged", "unhurt", "stunned", "front", "back"


class FeteCard(EffectCard):
    """A field is an effect that stays on a space."""

    file = "cards.csv"
    dialect = Dialect(
        frozenset({*_TRIGGERS, *_VERBS, *_KEYWORDS, *_FILTERS}),
        frozenset(map(str.casefold, TRIBES)),
        unit=CHARACTER,
        resource="DP",
        strength="ATK and DEF",
    )
    kind: str
    cost: int
    attack: int
    defence: int

    @property
    def body(self) -> tuple[int, int] | None:
        return (self.attack, self.defence) if self.kind == CHARACTER else None

    @property
    def itself(self) -> str:
        return {ITEM: "its bearer", FIELD: "the occupant"}.get(self.kind, "this")


DECK_RULE = DeckRule(
    FeteCard,
    size=40,
    copies=3,
    cost=lambda card: card.cost,
    facets={"Type": lambda card: card.kind.title(), "Tribe": lambda card: card.tribe},
)
