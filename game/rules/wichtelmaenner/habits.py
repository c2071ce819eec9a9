"""How an elf goes about a shoe, and what shoes and gifts tell of a preference."""

from collections.abc import Iterable

from game.bots.mind import Mind
from game.engine.events import Event, Moved
from game.rules.wichtelmaenner.rules import BENCH, HAND, SHOES, Material, Preference

MATERIALS = 6
NIGHTS = 5

# By quality, how much likelier a seat is to use a card, or to leave it out, if they prefer it.
# They pass on their best in the hope of getting it back in a shoe.
USED = (4.0, 2.4, 1.3)
LEFT = (0.6, 1.8, 5.0)


def habits(made: Iterable[Material]) -> dict[str, float]:
    """The chance that a seat prefers each material, at a glance over the shoes that it has made."""
    odds: dict[str, float] = {}
    for card in made:
        odds[card.material] = odds.get(card.material, 1) * (3 - 0.75 * card.quality)
    total = sum(odds.values()) + MATERIALS - len(odds)
    return {material: each / total for material, each in odds.items()}


def appeal(card: Material, mine: str, shoemakers: dict[str, float], stock: int) -> float:
    """For a shoe: use the best, and my own material, but not what pays my shoemaker double."""
    bonus = 5 * (card.material == mine) - 6 * shoemakers.get(card.material, 0)
    return bonus + 1.1 * card.quality - 0.3 * stock


class Preferences:
    """Every shoe, and all that was left out for this seat, weighed as evidence."""

    def __init__(self, mind: Mind) -> None:
        self._setup, self._seat = mind.setup, mind.seat
        materials = [card.material for card in mind.setup.deck(Preference)]
        self._odds = [dict.fromkeys(materials, 1.0) for _ in range(mind.setup.seats)]

    def observe(self, event: Event) -> None:
        if not (isinstance(event, Moved) and event.source in BENCH):
            return
        if event.target in SHOES or event.target == HAND[self._seat]:
            card = self._setup.card(Material, event.card)
            likelier = USED if event.target in SHOES else LEFT
            self._odds[BENCH.index(event.source)][card.material] *= likelier[card.quality]

    def of(self, rival: int, mine: str) -> dict[str, float]:
        """The chance that a rival prefers each material. Nobody else prefers `mine`."""
        odds = self._odds[rival] | {mine: 0.0}
        return {material: each / sum(odds.values()) for material, each in odds.items()}
