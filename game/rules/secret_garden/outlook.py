"""What a table is worth to a seat whose turn is ending, in points of lead.

The weights were fitted in trial games, and then rounded.
"""

import math
from collections import Counter
from collections.abc import Sequence

from game.rules.secret_garden.rules import (
    GARDENER,
    HAND,
    PILE,
    SET,
    WILTED,
    Flower,
    Gardener,
    SecretGarden,
)
from game.rules.secret_garden.tastes import Tastes

# The part of their value that a seat can hope to score from one, two and three of a flower.
LONE, PAIR, READY = 0.15, 0.6, 1.05
# A pair ties up cards while it waits, though less for each of them that is already in a bed.
WAITING, BEDDED = 0.3, 0.25
# What is added to a part for a flower that is twice as plentiful as the rest. The seat's own
# pair gains double.
PLENTY = 0.2
# What the hated flower costs: one in a bed, each point of a planted pair, and one in the hand.
WEED, WEED_PAIR, WEED_IN_HAND = 0.75, 0.55, 0.3
# The part of their value that a rival scores from one and from two of a flower.
RIVALS_LONE, RIVALS_PAIR = 0.25, 0.75
# A card that is kept is a card that is not drawn.
KEEPING = 1.25
# A card that is drawn is one that no rival gets, and it can change what is best to take back.
DRAWING = 0.6
# What a bed in use costs a garden's owner, and what more it costs once half of them are.
OWN_BED, OWN_CROWDING = 0.2, 0.45
RIVALS_BED, RIVALS_CROWDING = 0.25, 0.4
# How much more a rival matters for each point that they seem to have.
ENVY = 0.06
# About so many cards are drawn in a turn.
PACE = 2


class Standing:
    """What a seat knows or suspects that nothing in its turn will change."""

    def __init__(self, game: SecretGarden, seat: int, tastes: Tastes) -> None:
        self.seat, self.rivals = seat, game.rivals_of(seat)
        (mine,) = game.cards[GARDENER[seat]]
        suits = [gardener.likes for gardener in game.setup.deck(Gardener)]
        self.tastes: list[dict[str, float]] = [
            {s: mine.taste(s) if each == seat else tastes.expected(each, s, mine) for s in suits}
            for each in game.seats
        ]
        scores = [
            sum(game.earlier_deals[each])
            + sum(self.tastes[each][flower.suit] * flower.value for flower in game.sets(each))
            for each in game.seats
        ]
        threats = {rival: math.exp(ENVY * scores[rival]) for rival in self.rivals}
        # What a point for each seat adds to the lead.
        self.weights = [
            1.0 if each == seat else -threats[each] / sum(threats.values()) for each in game.seats
        ]
        self.lead = sum(weight * score for weight, score in zip(self.weights, scores, strict=True))

        hidden = [HAND[rival] for rival in self.rivals if not game.setup.open_hands]
        self.unseen = [flower for zone in (PILE, WILTED, *hidden) for flower in game.cards[zone]]
        left = Counter(flower.suit for flower in self.unseen)
        self.plenty = {suit: len(suits) * left[suit] / max(1, left.total()) - 1 for suit in suits}


class Outlook:
    """With `pile` cards left to draw. All but finished sets fade as the pile runs down."""

    def __init__(self, standing: Standing, pile: int) -> None:
        self._standing, self._seat = standing, standing.seat
        self._stakes = standing.weights[:]
        for waits, each in enumerate((*standing.rivals, standing.seat)):
            another_turn = (pile - PACE * waits) / (PACE * (waits + 2))
            self._stakes[each] *= min(1.0, max(0.0, another_turn))

    def of_suit(self, owner: int, suit: str, planted: list[int], kept: list[int]) -> float:
        """The values of one flower in a garden, and those that the seat keeps in hand."""
        taste, scored = self._standing.tastes[owner][suit], 0.0
        plenty = PLENTY * self._standing.plenty[suit]
        if len(planted) == SET:
            scored, planted = self._standing.weights[owner] * taste * middle(planted), []
        if owner != self._seat:
            hope = taste * _growth(planted, RIVALS_LONE, RIVALS_PAIR + plenty)
        elif taste < 0:
            weeds = WEED if len(planted) == 1 else WEED_PAIR * sum(planted) / 2
            hope = -weeds - WEED_IN_HAND * len(kept)
        elif len(values := planted + kept) >= SET:
            hope = READY * taste * sorted(values)[-2]
        else:
            hope = taste * _growth(values, LONE + plenty, PAIR + 2 * plenty)
            hope -= (WAITING - BEDDED * len(planted)) * (len(values) == 2)
        return scored + self._stakes[owner] * hope

    def of_room(self, sizes: Sequence[int]) -> float:
        """`sizes` counts the flowers in each garden, and lastly in the seat's hand."""
        worth = -self._stakes[self._seat] * KEEPING * sizes[-1]
        for owner, stake in enumerate(self._stakes):
            own = owner == self._seat
            bed, crowding = (OWN_BED, OWN_CROWDING) if own else (RIVALS_BED, RIVALS_CROWDING)
            worth -= stake * (bed * sizes[owner] + crowding * max(0, sizes[owner] - SET))
        return worth

    def of_drawing(self, count: int) -> float:
        return self._stakes[self._seat] * DRAWING * count


def _growth(values: list[int], lone: float, pair: float) -> float:
    return lone * values[0] if len(values) == 1 else pair * sum(values) / 2


def middle(values: list[int]) -> int:
    return sorted(values)[1]


def values_of(flowers: Sequence[Flower], suit: str) -> list[int]:
    return [flower.value for flower in flowers if flower.suit == suit]
