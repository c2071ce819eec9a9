"""Hard plans its whole turn: what to take back, what to draw, and where each flower goes."""

import math
from functools import cache
from heapq import nlargest
from itertools import product
from operator import add
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.engine.actions import Action
from game.rules.secret_garden.outlook import Outlook, Standing, values_of
from game.rules.secret_garden.rules import (
    BEDS,
    COMPOST,
    GARDEN,
    HAND,
    HAND_LIMIT,
    PILE,
    SET,
    Flower,
    SecretGarden,
)
from game.rules.secret_garden.tastes import Tastes

# So many part-made plans are carried on from one suit to the next.
BEAM = 4
# A lead of this many points is fairly safe as the deal ends, and twice as many a lap earlier.
SAFE_LEAD = 3

Flowers = tuple[Flower, ...]
Sizes = tuple[int, ...]
Plantings = tuple[tuple[Flower, int], ...]


class Plan(NamedTuple):
    """Each flower to plant, in order, with the owner of the garden that gets it."""

    worth: float
    plantings: Plantings


class _Way(NamedTuple):
    """One way to share out a suit: the beds that it needs, and how gardens and hand grow."""

    worth: float
    plantings: Plantings
    needs: Sizes
    growth: Sizes


def planned(game: SecretGarden, seat: int, tastes: Tastes, draws: int) -> Action:
    """The first step of the best turn. A refill is judged over so many imagined `draws`."""
    standing, asked = Standing(game, seat, tastes), game.steps[-1].name
    if asked == game.refilling:
        return _refill(game, standing, draws)
    hand, home = (*game.cards[HAND[seat]],), (*game.cards[GARDEN[seat]],)
    planter = _Planter(game, standing, len(game.cards[PILE]))
    if asked == game.composting:
        spare = max(hand, key=lambda flower: planter.plan(_without(hand, flower), home).worth)
        return Action(game.compost, str(spare), HAND[seat], COMPOST)
    for flower, owner in planter.plan(hand, home).plantings:
        return Action(game.plant, str(flower), HAND[seat], GARDEN[owner])
    return game.end_turn.alone


def _refill(game: SecretGarden, standing: Standing, draws: int) -> Action:
    """Weigh taking back none, one or more of the flowers best moved, and drawing the rest."""
    seat, pile, luck = standing.seat, len(game.cards[PILE]), Random(game.seed)
    hand, home = (*game.cards[HAND[seat]],), (*game.cards[GARDEN[seat]],)
    limit = HAND_LIMIT[len(game.seats)]
    room = limit - len(hand)
    planter = cache(lambda drawn: _Planter(game, standing, pile - drawn))
    samples = [luck.sample(standing.unseen, min(room, pile)) for _ in range(draws)]
    closing = pile <= 2 * limit and len(game.earlier_deals[seat]) + 1 == game.setup.options["deals"]

    def worth(taken: Flowers, drawn: Flowers = ()) -> float:
        after = planter(len(drawn))
        plan = after.plan(hand + taken + drawn, _without(home, *taken))
        return plan.worth + after.outlook.of_drawing(len(drawn))

    def hope(taken: Flowers) -> float:
        count = min(room - len(taken), pile)
        worths = [worth(taken, (*sample[:count],)) for sample in samples[: draws if count else 1]]
        if not closing:
            return fmean(worths)
        # Near the end only winning counts, so a leader hurries and a trailer holds back.
        safe = SAFE_LEAD * (1 + min(1, (pile - count) / (SET * len(game.seats))))
        return fmean(math.tanh((standing.lead + each) / safe) for each in worths)

    movable = (*sorted(home, key=lambda flower: -worth((flower,))),)
    taken = max((movable[:count] for count in range(min(room, len(home)) + 1)), key=hope)
    # Any drawing comes first, since what turns up may change what to take back.
    if pile and len(taken) < room:
        return game.draw.top(PILE, HAND[seat])
    if taken:
        return Action(game.harvest, str(taken[0]), GARDEN[seat], HAND[seat])
    return game.stop_refilling.alone


class _Planter:
    """Suits bear on each other only through the beds that they use, so it takes one at a time."""

    def __init__(self, game: SecretGarden, standing: Standing, pile: int) -> None:
        self._seat, self._suits = standing.seat, [*standing.plenty]
        self._gardens = [(*game.cards[GARDEN[each]],) for each in game.seats]
        self._open = [n for n in game.seats if n == self._seat or len(self._gardens[n]) < BEDS]
        self.outlook = Outlook(standing, pile)
        self._of_room = cache(self.outlook.of_room)
        self._ways = cache(self._share_out)

    def plan(self, hand: Flowers, home: Flowers) -> Plan:
        sizes = [*map(len, self._gardens), 0]
        sizes[self._seat] = len(home)
        suits = [self._ways(s, _of_suit(hand, s), _of_suit(home, s)) for s in self._suits]
        plans = {(*sizes,): Plan(0.0, ())}
        for _, ways in sorted(suits, key=lambda suit: -suit[0]):
            plans = self._extended(plans, ways)
        finished = (Plan(p.worth + self._of_room(sizes), p.plantings) for sizes, p in plans.items())
        return max(finished, key=lambda plan: (plan.worth, -len(plan.plantings)))

    def _extended(self, plans: dict[Sizes, Plan], ways: list[_Way]) -> dict[Sizes, Plan]:
        best: dict[Sizes, Plan] = {}
        for (sizes, plan), way in product(plans.items(), ways):
            if max(map(add, sizes, way.needs)) <= BEDS:
                after, worth = (*map(add, sizes, way.growth),), plan.worth + way.worth
                if after not in best or worth > best[after].worth:
                    best[after] = Plan(worth, plan.plantings + way.plantings)
        return dict(nlargest(BEAM, best.items(), lambda e: e[1].worth + self._of_room(e[0])))

    def _share_out(self, suit: str, held: Flowers, home: Flowers) -> tuple[int, list[_Way]]:
        """How soon to plant a suit, since a finished set frees beds, and the ways of doing so."""
        before = [values_of(garden, suit) for garden in self._gardens]
        before[self._seat] = values_of(home, suit)
        best: dict[Sizes, _Way] = {}
        for owners in product((None, *self._open), repeat=len(held)):
            way = self._way(suit, before, [*zip(held, owners, strict=True)])
            if way and (way.needs not in best or way.worth > best[way.needs].worth):
                best[way.needs] = way
        most = max(len(before[owner]) for owner in self._open)
        return 1 + most if most + len(held) >= SET else 0, [*best.values()]

    def _way(
        self, suit: str, before: list[list[int]], fates: list[tuple[Flower, int | None]]
    ) -> _Way | None:
        plantings = tuple((flower, owner) for flower, owner in fates if owner is not None)
        kept = [flower.value for flower, owner in fates if owner is None]
        worth, needs, growth = 0.0, [], []
        for garden, planted in enumerate(before):
            after = planted + [flower.value for flower, owner in plantings if owner == garden]
            if len(after) > SET:
                return None
            if after or garden == self._seat:
                worth += self.outlook.of_suit(garden, suit, after, kept)
            needs.append(len(after) - len(planted))
            growth.append(len(after) % SET - len(planted))
        return _Way(worth, plantings, (*needs,), (*growth, len(kept)))


def _of_suit(flowers: Flowers, suit: str) -> Flowers:
    return (*[flower for flower in flowers if flower.suit == suit],)


def _without(flowers: Flowers, *taken: Flower) -> Flowers:
    rest = [*flowers]
    for flower in taken:
        rest.remove(flower)
    return (*rest,)
