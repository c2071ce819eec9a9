"""How a bot weighs up a garden."""

import math
from copy import copy
from itertools import combinations
from typing import Self

from game.bots.judgement import Judgement
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.words import Line
from game.rules.secret_garden.outlook import middle, values_of
from game.rules.secret_garden.planning import planned
from game.rules.secret_garden.reasons import Reasons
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
from game.rules.secret_garden.tastes import Tastes

# Every weight in this file was fitted by self-play, and then rounded.
DRAW = 2.25


class Gardening(Judgement[SecretGarden]):
    blur = 1.3
    # Hard plans its turn instead, and tries each way of refilling on so many imagined draws.
    searches = False
    rollouts = 20

    _tastes: Tastes

    def rate(
        self, game: SecretGarden, seat: int, draft: Move, choices: list[Action]
    ) -> list[float]:
        plot, home, flowers = _Plot(game, seat), GARDEN[seat], game.setup.cards
        ratings = []
        for verb, card, source, target, _ in choices:
            flower: Flower = flowers.get(card)  # type: ignore[arg-type, assignment]
            if card is None:
                ratings.append(DRAW if source else 0.0)
            elif target is home:
                ratings.append(plot.plant(flower))
            elif source is home:
                ratings.append(plot.harvest(flower))
            elif verb == "compost":
                ratings.append(-plot.promise(flower))
            else:
                ratings.append(plot.give(flower, game.cards[target]))
        return ratings

    def informed(self, mind: Mind) -> Self:
        informed = copy(self)
        informed._tastes = mind.digest(Tastes)
        return informed

    def solve(self, game: SecretGarden, seat: int) -> Move:
        return (planned(game, seat, self._tastes, math.ceil(self.rollouts)),)

    def reason(self, game: SecretGarden, seat: int, move: Move) -> Line:
        return Reasons(game, seat, self._tastes).of(move[0])


class _Plot:
    """One seat's hand and garden, seen through its gardener's tastes."""

    def __init__(self, game: SecretGarden, seat: int) -> None:
        self.gardener: Gardener = game.cards[GARDENER[seat]][0]
        self.hand, self.garden = game.cards[HAND[seat]], game.cards[GARDEN[seat]]
        self._can_give = any(garden != GARDEN[seat] for garden in game.open_gardens())
        self.last_turn = not game.cards[PILE]
        self._suits = [flower.suit for flower in self.hand + self.garden]

    def promise(self, flower: Flower) -> float:
        """What holding on to a flower is likely to earn."""
        worth = self.gardener.taste(flower.suit) * flower.value
        return 0.35 * worth * min(self._suits.count(flower.suit), SET) if worth > 0 else 0

    def harvest(self, flower: Flower) -> float:
        """Clear beds in a crowded garden, above all of a hated pair that a rival could finish."""
        crowding = 1.25 * (len(self.garden) - SET)
        if not self._can_give and not self._makes_room(flower):
            return 0.0  # It could only be planted again, where it was.
        if flower.suit == self.gardener.dislikes:
            return crowding + 0.8 * (len(values_of(self.garden, flower.suit)) - 1)
        return crowding + 0.2 - 0.5 * self.promise(flower)

    def _makes_room(self, flower: Flower) -> bool:
        """Whether a set of some other flower is waiting for want of a bed."""
        free = BEDS - len(self.garden)
        return any(
            self._suits.count(suit) >= SET > len(values_of(self.garden, suit)) + free
            for suit in set(self._suits) - {flower.suit, self.gardener.dislikes}
        )

    def plant(self, flower: Flower) -> float:
        """Finish the best set within reach first, and then bed out what is worth keeping."""
        taste = self.gardener.taste(flower.suit)
        if taste < 0:
            return -5.0
        planted, held = values_of(self.garden, flower.suit), values_of(self.hand, flower.suit)
        held.remove(flower.value)
        missing = SET - 1 - len(planted)
        if missing <= len(held) and missing < BEDS - len(self.garden):
            sets = ([flower.value, *planted, *more] for more in combinations(held, missing))
            return 3 + taste * max(map(middle, sets)) - 0.05 * flower.value
        if self.last_turn:
            return -1.0
        return 0.35 + 0.55 * taste * flower.value + 0.4 * len(planted) + 0.1 * len(self.garden)

    def give(self, flower: Flower, garden: list[Flower]) -> float:
        """Choke a rival's beds with odd flowers, which also frees the hand to draw."""
        if self.last_turn:
            return -1.0
        theirs = values_of(garden, flower.suit)
        if len(theirs) == SET - 1:
            gift = 0.4 * middle([flower.value, *theirs])
        else:
            gift = 0.07 * (flower.value + theirs[0]) if theirs else -0.7
        choking = 0.33 * len(garden) + 0.55 * (len(garden) == BEDS - 1)
        return 1 + choking - gift - self.promise(flower)


JUDGEMENT = Gardening()
