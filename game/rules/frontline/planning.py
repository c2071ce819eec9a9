"""Hard plans a whole turn: it finishes each likely order, and sees what the rival would hit."""

from collections.abc import Hashable

from game.bots.foresight import Foresight
from game.engine.actions import Action
from game.rules.frontline.board import GATE, HAND, IN_PLAY, is_front
from game.rules.frontline.rules import Frontline

# How much of a turn's worth is judged after the rival's reply, which leaves out the rival's hand.
REPLY = 0.5
# What a plan must gain to replace the rule of thumb's.
MARGIN = 0.2
# No plan starts from an order that is rated below this.
RASH = -6.0
# All wins are alike, so that none is put off for the sake of a handsomer one.
WON = 1000.0


def best_order(judgement: Foresight[Frontline], game: Frontline, seat: int) -> Action:
    ratings = judgement.shortlist(game, seat, judgement.rollouts)
    usual, *others = ratings
    if not (others := [order for order in others if ratings[order] >= RASH]):
        return usual
    planner = Planner(judgement, seat)
    return max(usual, *others, key=lambda o: planner.worth_of(game, o) + MARGIN * (o == usual))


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
            order = self._usual(game)
        else:
            worth = self._worth_at_end(game)
        self._known.update(dict.fromkeys(passed, worth))
        return worth

    def _worth_at_end(self, game: Frontline) -> float:
        seat, rival = self._seat, game.left_of(self._seat)
        before = self._judgement.worth(game, seat)
        game.play(seat, (game.end_turn.alone,))
        game.cards[HAND[rival]].clear()
        while game.steps and (order := self._usual(game, bluntly=True)).verb != game.end_turn:
            game.play(game.steps[-1].seats[0], (order,))
        return (1 - REPLY) * before + REPLY * self._judgement.worth(game, seat)

    def _usual(self, game: Frontline, bluntly: bool = False) -> Action:
        """Played `bluntly`, a turn has no moves but those up to the line."""
        (seat,) = game.steps[-1].seats
        choices = game.choices(seat)
        if bluntly:
            choices = [each for each in choices if each.verb != game.march or _advances(each)]
        ratings = self._judgement.rate(game, seat, (), choices)
        return choices[ratings.index(max(ratings))]
