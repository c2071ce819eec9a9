"""How a bot weighs up materials. The weights were fitted by self-play, and then rounded."""

import math
from collections import Counter
from collections.abc import Callable, Sequence

from game.bots.judgement import Judgement
from game.engine.actions import Action, Move
from game.engine.events import Event
from game.engine.setup import Setup
from game.rules.wichtelmaenner.rules import HAND, PREFERENCE, SHOES, Material, Wichtelmaenner

MATERIALS = 6
NIGHTS = 5


class Shoemaking(Judgement[Wichtelmaenner]):
    blur = 2.7
    obvious = 5.0
    rollouts = 150

    def rate(
        self, game: Wichtelmaenner, seat: int, draft: Move, choices: list[Action]
    ) -> list[float]:
        if choices[0].card is None:
            return [0.0]
        mine = game.cards[PREFERENCE[seat]][0].material
        shoemakers = _habits(game.cards[SHOES[game.left_of(seat)]])
        stock = Counter(card.material for card in game.unchosen(HAND[seat], draft))
        cards = map(game.material, choices)

        def in_a_shoe(card: Material) -> float:
            """Use the best, and my own material, but not what pays my shoemaker double."""
            bonus = 5 * (card.material == mine) - 6 * shoemakers.get(card.material, 0)
            return bonus + 1.1 * card.quality - 0.3 * stock[card.material]

        if game.steps[-1].name == game.making:
            return [*map(in_a_shoe, cards)]
        elfs = _habits(game.cards[SHOES[game.right_of(seat)]])
        given = sum(game.material(action).material == mine for action in draft)

        def left_out(card: Material) -> float:
            """Tempt my elf with the best of my own material, and hide it among rubbish."""
            if card.material == mine:
                scarce = 2 * (stock[mine] <= NIGHTS + 1 - game.night) + 2.5 * (stock[mine] == 1)
                return 2 + 2.2 * card.quality - 1.4 * given - scarce
            spite = 3 * shoemakers.get(card.material, 0) - 2.3 * elfs.get(card.material, 0)
            return spite + 0.1 * stock[card.material] - 0.8 * card.quality

        return [*map(left_out, cards)]

    def prospects(self, game: Wichtelmaenner, seat: int) -> float:
        """Whatever is in a neighbour's hand may yet end up in this seat's shoes."""
        mine, nights = game.cards[PREFERENCE[seat]][0].material, NIGHTS + 1 - game.night
        to_come = 0.0
        for holder, preferred, quality in (
            (seat, 0.5, 0.43),
            (game.right_of(seat), 1.2, 0.22),
            (game.left_of(seat), 1.7, 0.23),
        ):
            hand = game.cards[HAND[holder]]
            to_come += preferred * min(nights, sum(card.material == mine for card in hand))
            to_come += quality * sum(card.quality for card in hand)
        return sum(game.tally(seat).values()) + to_come

    def far_enough(self, start: Wichtelmaenner, game: Wichtelmaenner) -> bool:
        return game.night > start.night

    def suspicions(
        self, setup: Setup, events: Sequence[Event]
    ) -> Callable[[Wichtelmaenner], float]:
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
