"""Hard plans a whole turn: it finishes each likely order, and sees what the rival would hit."""

from collections.abc import Hashable
from math import ceil, inf
from typing import NamedTuple

from game.bots.foresight import Foresight
from game.engine.actions import Action
from game.rules.frontline.board import GATE, HAND, IN_PLAY, is_front
from game.rules.frontline.rules import Frontline

# How much of a turn's worth is judged after the rival's reply, which leaves out the rival's hand.
REPLY = 0.5
# What a plan must gain to replace the rule of thumb's.
MARGIN = 0.2
# At any one point, no more orders than this are tried, and none that is rated below this.
WIDTH, RASH = 10, -6.0
# All wins are alike, so that none is put off for the sake of a handsomer one.
WON = 1000.0


class Plan(NamedTuple):
    """A way to play the turn: by rule of thumb, but for so many `departures` that cost `regret`.

    It began with `first`, has come as far as `game`, and goes on with `order`.
    """

    departures: int
    regret: float
    first: Action
    game: Frontline
    order: Action


def best_order(judgement: Foresight[Frontline], game: Frontline, seat: int) -> Action:
    """Try `rollouts` plans, starting with those that stray least from the rule of thumb."""
    ratings = _likely(judgement, game)
    usual = next(iter(ratings))
    if len(ratings) == 1:
        return usual
    planner, worths = Planner(judgement, seat), dict.fromkeys(ratings, -inf)
    plans = [Plan(0, ratings[usual] - ratings[each], each, game, each) for each in ratings]
    for _ in range(ceil(judgement.rollouts)):
        if not plans:
            break
        plan, *plans = sorted(plans, key=lambda plan: (plan.departures, plan.regret))
        worth = planner.worth_of(plan.game, plan.order)
        worths[plan.first] = max(worths[plan.first], worth + MARGIN * (plan.first == usual))
        while planner.forks:
            regret, fork, order = planner.forks.pop()
            plans.append(Plan(plan.departures + 1, plan.regret + regret, plan.first, fork, order))
    return max(worths, key=worths.__getitem__)


def _likely(judgement: Foresight[Frontline], game: Frontline) -> dict[Action, float]:
    """The usual order, and then any others that are worth a thought."""
    usual, *others = judgement.shortlist(game, game.steps[-1].seats[0], WIDTH).items()
    return dict([usual, *((order, rating) for order, rating in others if rating >= RASH)])


def _position(game: Frontline) -> Hashable:
    """The same, whichever way round the orders were given."""
    lying = tuple(tuple(game.cards[zone]) for zone in (*IN_PLAY, HAND[game.whose_turn]))
    counts = game.damage, game.stuns, game.boosts, game.attacked, game.used, game.wear
    return lying, *map(tuple, counts), *game.mana, *game.life, game.steps


def _advances(move: Action) -> bool:
    return move.target in GATE or is_front(move.target) > is_front(move.source)


class Planner:
    def __init__(self, judgement: Foresight[Frontline], seat: int) -> None:
        self._judgement, self._seat = judgement, seat
        self._known: dict[Hashable, float] = {}
        # The orders that plans have passed over: how much worse each looked, and where.
        self.forks: list[tuple[float, Frontline, Action]] = []

    def worth_of(self, game: Frontline, order: Action) -> float:
        """Of the whole turn, if it goes on from this order by rule of thumb."""
        game, passed = game.copy(), []
        while order.verb != game.end_turn:
            game.play(game.steps[-1].seats[0], (order,))
            if not game.steps:
                return WON if game.life[self._seat] else -WON
            if (position := _position(game)) in self._known:
                worth = self._known[position]
                break
            passed.append(position)
            order = self._go_on(game)
        else:
            worth = self._worth_at_end(game)
        self._known.update(dict.fromkeys(passed, worth))
        return worth

    def _go_on(self, game: Frontline) -> Action:
        (usual, best), *others = _likely(self._judgement, game).items()
        if others and game.steps[-1].seats == (self._seat,):
            fork = game.copy()
            self.forks += [(best - rating, fork, order) for order, rating in others]
        return usual

    def _worth_at_end(self, game: Frontline) -> float:
        seat, rival = self._seat, game.left_of(self._seat)
        before = self._judgement.worth(game, seat)
        game.play(seat, (game.end_turn.alone,))
        game.cards[HAND[rival]].clear()
        while game.steps and (order := self._blunt(game)).verb != game.end_turn:
            game.play(game.steps[-1].seats[0], (order,))
        return (1 - REPLY) * before + REPLY * self._judgement.worth(game, seat)

    def _blunt(self, game: Frontline) -> Action:
        """The usual order, in a turn that has no moves but those up to the line."""
        (seat,) = game.steps[-1].seats
        choices = [
            each for each in game.choices(seat) if each.verb != game.march or _advances(each)
        ]
        ratings = self._judgement.rate(game, seat, (), choices)
        return choices[ratings.index(max(ratings))]
