"""How a bot weighs up materials. The weights were fitted by self-play, and then rounded."""

import math
from collections import Counter
from collections.abc import Callable, Sequence

from game.bots.judgement import Judgement
from game.engine.actions import Action, Move
from game.engine.events import Event
from game.rules.wichtelmaenner.rules import PREFERENCE, SHOES, Material, Wichtelmaenner

MATERIALS = 6


class Shoemaking(Judgement[Wichtelmaenner]):
    blur = 2.0
    obvious = 5.0
    rollouts = 150

    def rate(
        self, game: Wichtelmaenner, seat: int, draft: Move, choices: list[Action]
    ) -> list[float]:
        if choices[0].card is None:
            return [0.0]
        mine = game.cards[PREFERENCE[seat]][0].material
        shoemakers = _habits(game.cards[SHOES[game.left_of(seat)]])
        stock = Counter(card.material for card in game.unchosen(seat, draft))
        cards = map(game.material, choices)

        def in_a_shoe(card: Material) -> float:
            """Use my own material, and not the one that pays my shoemaker double."""
            bonus = 3 * (card.material == mine) - 1.7 * shoemakers.get(card.material, 0)
            return bonus + 0.15 * card.quality - 0.4 * stock[card.material]

        if game.steps[-1].name == game.making:
            return [*map(in_a_shoe, cards)]
        elfs = _habits(game.cards[SHOES[game.right_of(seat)]])

        def left_out(card: Material) -> float:
            """Press my own material on my elf, and be rid of what my shoemaker wants."""
            if card.material == mine:
                return 4.5 + card.quality
            spite = 2.3 * shoemakers.get(card.material, 0) - 0.7 * elfs.get(card.material, 0)
            return spite + 0.07 * stock[card.material] - 0.1 * card.quality

        return [*map(left_out, cards)]

    def suspicions(self, seat: int, events: Sequence[Event]) -> Callable[[Wichtelmaenner], float]:
        def likelihood(world: Wichtelmaenner) -> float:
            return math.prod(
                _telltale(card)
                for rival in world.seats
                for card in world.cards[SHOES[rival]]
                if card.material == world.cards[PREFERENCE[rival]][0].material
            )

        return likelihood


def _telltale(card: Material) -> float:
    """How much likelier an elf is to use this card if they prefer it. A poor one says most."""
    return 3 - 0.75 * card.quality


def _habits(made: list[Material]) -> dict[str, float]:
    """The chance that a seat prefers each material, going by the shoes that it has made."""
    odds: dict[str, float] = {}
    for card in made:
        odds[card.material] = odds.get(card.material, 1) * _telltale(card)
    total = sum(odds.values()) + MATERIALS - len(odds)
    return {material: each / total for material, each in odds.items()}


JUDGEMENT = Shoemaking()
