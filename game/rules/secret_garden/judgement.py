"""How a bot weighs up a garden."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations

from game.bots.judgement import Judgement
from game.engine.actions import Action, Move
from game.engine.events import Event, Moved, Shuffled
from game.rules.secret_garden.rules import (
    BEDS,
    GARDEN,
    GARDENER,
    HAND,
    PILE,
    SET,
    Flower,
    Gardener,
    SecretGarden,
)

W = {
    "harvest_crowd": 1.24,
    "harvest_keep": 0.5,
    "harvest_hate": 0.79,
    "draw": 2.26,
    "cycle": 1.01,
    "keep": 0.34,
    "support": 0.35,
    "gift": 0.41,
    "pair": 0.14,
    "single": -0.29,
    "clog": 0.33,
    "store": 0.54,
    "store_pair": 0.42,
    "crowd": -0.1,
    "store0": 0.35,
    "full": 0.55,
    "harvest_low": 0.22,
    "wait": 0.38,
}


class Gardening(Judgement[SecretGarden]):
    blur = 1.3
    obvious = 2.5

    def rate(
        self, game: SecretGarden, seat: int, draft: Move, choices: list[Action]
    ) -> list[float]:
        plot = _Plot(game, seat)
        ratings = []
        for action in choices:
            if action.card is None:
                ratings.append(W["draw"] if action.verb == game.draw else 0.0)
                continue
            flower = game.setup.card(Flower, action.card)
            if action.verb == game.harvest:
                ratings.append(plot.harvest(flower))
            elif action.verb == game.compost:
                ratings.append(-plot.promise(flower))
            elif action.target == GARDEN[seat]:
                ratings.append(plot.plant(flower))
            else:
                ratings.append(plot.give(flower, game.cards[action.target]))
        return ratings

    def prospects(self, game: SecretGarden, seat: int) -> float:
        plot = _Plot(game, seat)
        to_come = min(1.0, len(game.cards[PILE]) / (3 * len(game.seats)))
        growing = sum(map(plot.promise, plot.hand + plot.garden))
        return (
            sum(game.earlier_deals[seat])
            + sum(game.tally(seat).values())
            + to_come * growing * W.get("grow", 0.7)
        )

    def far_enough(self, start: SecretGarden, game: SecretGarden) -> bool:
        new_deal = game.earlier_deals[0] != start.earlier_deals[0]
        return new_deal or game.turns - start.turns > len(game.seats)

    def suspicions(self, seat: int, events: Sequence[Event]) -> Callable[[SecretGarden], float]:
        """Gardeners plant what they love at home, and give away what they hate."""
        kept: Counter[tuple[str, str]] = Counter()
        for event in events:
            if isinstance(event, Shuffled):
                kept.clear()
            elif isinstance(event, Moved) and event.source in HAND and event.target in GARDEN:
                at_home = HAND.index(event.source) == GARDEN.index(event.target)
                kept[event.source, str(event.card)] += 1 if at_home else -1

        def likelihood(world: SecretGarden) -> float:
            fit = 0.0
            for (hand, name), times in kept.items():
                (gardener,) = world.cards[GARDENER[HAND.index(hand)]]
                taste = gardener.taste(world.setup.card(Flower, name).suit)
                fit += times * (taste - 1) * 0.3
            return math.exp(fit)

        return likelihood


class _Plot:
    """One seat's hand and garden, seen through its gardener's tastes."""

    def __init__(self, game: SecretGarden, seat: int) -> None:
        self.gardener: Gardener = game.cards[GARDENER[seat]][0]
        self.hand, self.garden = game.cards[HAND[seat]], game.cards[GARDEN[seat]]
        self.last_turn = not game.cards[PILE]
        self._promise: dict[Flower, float] = {}

    def promise(self, flower: Flower) -> float:
        """What holding on to a flower is likely to earn."""
        if flower not in self._promise:
            company = len(_values(self.hand + self.garden, flower.suit)) - 1
            worth = self.gardener.taste(flower.suit) * flower.value
            self._promise[flower] = max(0, worth) * (W["keep"] + W["support"] * min(company, 2))
        return self._promise[flower]

    def harvest(self, flower: Flower) -> float:
        if flower.suit == self.gardener.dislikes:
            threat = len(_values(self.garden, flower.suit)) - 1
            return W["harvest_hate"] * threat + W["harvest_crowd"] * (len(self.garden) - 3)
        return (
            W["harvest_crowd"] * (len(self.garden) - 3)
            - W["harvest_keep"] * self.promise(flower)
            + W["harvest_low"]
        )

    def plant(self, flower: Flower) -> float:
        taste = self.gardener.taste(flower.suit)
        if taste < 0:
            return -5.0
        planted, held = _values(self.garden, flower.suit), _values(self.hand, flower.suit)
        held.remove(flower.value)
        missing = SET - 1 - len(planted)
        if missing <= len(held) and missing < BEDS - len(self.garden):
            best = max(
                sorted([flower.value, *planted, *more])[1] for more in combinations(held, missing)
            )
            return (
                3
                + taste * best
                - 0.05 * flower.value
                - (W["wait"] * taste if best == 1 and not self.last_turn else 0)
            )
        if self.last_turn:
            return -1.0
        return (
            W["store0"]
            + W["store"] * taste * flower.value
            + W["store_pair"] * len(planted)
            - W["crowd"] * len(self.garden)
        )

    def give(self, flower: Flower, garden: list[Flower]) -> float:
        theirs = _values(garden, flower.suit)
        if len(theirs) == SET - 1:
            gift = W["gift"] * sorted([flower.value, *theirs])[1]
        else:
            gift = (
                W["pair"] * (flower.value + theirs[0]) / 2 if theirs else W["single"] * flower.value
            )
        if self.last_turn:
            return -gift
        return (
            W["cycle"]
            + W["clog"] * len(garden)
            + W["full"] * (len(garden) == BEDS - 1)
            - gift
            - self.promise(flower)
        )


def _values(flowers: list[Flower], suit: str) -> list[int]:
    return [flower.value for flower in flowers if flower.suit == suit]


JUDGEMENT = Gardening()
