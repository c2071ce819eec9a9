"""A card that carries an effect."""

from typing import ClassVar, Self

from game.effects.phrases import Effect, parse
from game.effects.printing import printed, reminders
from game.effects.vocabulary import ALWAYS, USE, WOUNDS, Dialect
from game.engine.cards import Card
from game.engine.names import Value
from game.engine.setup import Refused


class EffectCard(Card):
    """`art` is an emoji, or the name of one of the game's figures."""

    # Worked out from `effect`. Slots are not among a card's fields, and so are never stored.
    __slots__ = ("effects", "heeds_wounds", "lasting", "triggers")

    dialect: ClassVar[Dialect]
    effect: str
    art: str
    flavour: str
    tribe: str = ""

    effects: tuple[Effect, ...]
    lasting: tuple[Effect, ...]
    triggers: frozenset[str]
    # Whether damage or a stun can change what its lasting effects do.
    heeds_wounds: bool

    def __new__(cls, name: str, copies: int = 1, **fields: Value) -> Self:
        card = super().__new__(cls, name, copies, **fields)
        try:
            card.effects = parse(card.effect, cls.dialect)
        except Refused as fault:
            raise Refused(f"{name}: {fault}") from None
        card.lasting = tuple(effect for effect in card.effects if effect.trigger == ALWAYS)
        card.triggers = frozenset(effect.trigger for effect in card.effects)
        targets = (t for effect in card.lasting for t in (effect.target, effect.per) if t)
        card.heeds_wounds = any(word in WOUNDS for target in targets for word in target.filters)
        return card

    @property
    def body(self) -> tuple[int, int] | None:
        """Its attack and defence, if it is something that fights."""
        return None

    @property
    def itself(self) -> str:
        """What its text calls "self": an item would say "its bearer"."""
        return "this"

    @property
    def use_cost(self) -> int:
        return next((effect.cost for effect in self.effects if effect.trigger == USE), 0)

    @property
    def text(self) -> str:
        return printed(self.effects, self.dialect, self.itself)

    @property
    def reminders(self) -> list[str]:
        return reminders(self.effects, self.dialect)
