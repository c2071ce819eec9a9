"""What a seat can do. One action is one gesture; a move is a draft of them and its confirmation."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, TypeAlias

from game.engine.names import Name, Value
from game.engine.zones import NOWHERE, Zone


class Action(NamedTuple):
    """Carries a card from `source` to `target`, or, with neither, presses a button.

    With a source and no card, it takes the card on top. In an offer, `value` may be a
    `range` or a `Payload`, and the answer then holds the amount or the payload itself.
    """

    verb: "Verb"
    card: str | None = None
    source: Zone[Any] = NOWHERE
    target: Zone[Any] = NOWHERE
    value: Value = None

    @property
    def label(self) -> str:
        """The words on its button."""
        return str(self.verb.label).format(value=self.value)

    def allows(self, answer: "Action") -> bool:
        if self[:4] != answer[:4]:
            return False
        if isinstance(self.value, range):
            return type(answer.value) is int and answer.value in self.value
        if isinstance(self.value, Payload):
            return self.value.check(answer.value)
        return bool(self.value == answer.value)


Move: TypeAlias = tuple[Action, ...]
Targets: TypeAlias = tuple[Zone[Any], ...]


@dataclass(frozen=True)
class Payload:
    """An open answer, such as a drawing. `blank` is the plainest one that passes the check."""

    check: Callable[[Value], bool]
    blank: Value


class Verb(Name):
    """A kind of action. Without a rule, it only adds to the seat's private draft.

    One that `aims` points a card at its target, and leaves it where it is. One that is done
    `openly` is on offer whatever a seat's secrets are, and so can be chosen with no curtain.
    """

    __slots__ = (
        "_offers", "_tops", "aims", "alone", "label", "openly", "rule", "told", "told_of_own"
    )  # fmt: skip

    rule: Callable[..., None] | None
    told: str | None
    told_of_own: str | None
    label: str | None
    aims: bool
    openly: bool
    alone: Action
    _offers: dict[tuple[Zone[Any], Targets], dict[str, Move]]
    _tops: dict[Targets, Action]

    def __new__(
        cls, name: str, label: str | None = None, aims: bool = False, openly: bool = False
    ) -> Self:
        self = super().__new__(cls, name)
        self.rule = self.told = self.told_of_own = None
        self.label, self.aims, self.openly = label, aims, openly
        self.alone = Action(self)
        self._offers, self._tops = {}, {}
        return self

    def each(self, cards: Iterable[str], source: Zone[Any], targets: Targets) -> list[Action]:
        """Offer to carry any of `cards` from `source` to any of `targets`."""
        # Search asks this millions of times, so the actions are made once and shared.
        if (offers := self._offers.get((source, targets))) is None:
            offers = self._offers[source, targets] = {}
        actions: list[Action] = []
        for card in dict.fromkeys(cards):
            try:
                actions += offers[card]
            except KeyError:
                name = str(card)  # Bare, since another match may print this card differently.
                offers[name] = self._row(name, source, targets)
                actions += offers[name]
        return actions

    def _row(self, card: str, source: Zone[Any], targets: Targets) -> Move:
        return tuple(Action(self, card, source, target) for target in targets)

    def top(self, source: Zone[Any], target: Zone[Any]) -> Action:
        """Offer to carry a card without naming it: a pile's top one, or one pulled blind."""
        if not (offer := self._tops.get((source, target))):
            offer = self._tops[source, target] = Action(self, None, source, target)
        return offer


def verb(
    told: str | None = None,
    *,
    told_of_own: str | None = None,
    label: str | None = None,
    aims: bool = False,
    openly: bool = False,
) -> Callable[[Callable[..., None]], Verb]:
    """Make a method the rule for a verb. It is called with the seat and the move's actions.

    `told` is the sentence that everyone reads in the log; its blanks are `seat`, `card`,
    `owner` (of the target) and `value`. `told_of_own` replaces it when the target is the
    seat's own. `label` names the verb's button. On a verb that carries cards, that button
    repeats the action for as long as it is offered.
    """

    def define(rule: Callable[..., None]) -> Verb:
        made = Verb(rule.__name__, label, aims, openly)
        made.rule, made.told, made.told_of_own = rule, told, told_of_own or told
        return made

    return define
