"""How a bot gives its orders: try each sensible one, and see how the green looks afterwards."""

from game.bots.foresight import Foresight
from game.effects.vocabulary import PLAYED, USE
from game.engine.actions import Action, Move
from game.engine.words import Line
from game.rules.frontline.appraisal import (
    BODY,
    PER_ATTACK,
    blows_in_hand,
    is_nuisance,
    side_worth,
)
from game.rules.frontline.board import BEHIND, DECK, FIELD_OF, GATE, SPACE_OF, YOU, Place, is_front
from game.rules.frontline.cards import CHARACTER, EFFECT, FeteCard
from game.rules.frontline.planning import best_order
from game.rules.frontline.reasons import for_ending, for_outcome
from game.rules.frontline.rules import Frontline
from game.rules.frontline.turns import ATTACK_COST

# The rating of an order that is not worth trying, so low that Easy shuns it too.
POINTLESS = -60.0
# What a move must gain to be worth the bother.
BOTHER = 0.3
# What each point of an attack is worth while it is still to be made.
UNSPENT = 0.5
# A card that leaves enough DP for every attack goes first, since it may help them.
PREPARATION = 8.0
CARD_DRAWN = 3.5
VICTORY = 50.0


class Generalship(Foresight[Frontline]):
    blur = 8.0
    # Hard plans by `solve`, trying so many turns, of orders within so much of the best.
    searches = False
    rollouts = 7
    obvious = 20.0
    follow_ups = ("targeting", "bracing")

    def worth(self, game: Frontline, seat: int) -> float:
        return side_worth(game, seat) - side_worth(game, game.left_of(seat))

    def rate(self, game: Frontline, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        if game.steps[-1].name != game.commanding:
            return super().rate(game, seat, draft, choices)
        orders = _Orders(self, game, seat)
        return [orders.rate(choice) for choice in choices]

    def solve(self, game: Frontline, seat: int) -> Move | None:
        return (best_order(self, game, seat),) if seat == game.whose_turn else None

    def reason(self, game: Frontline, seat: int, move: Move) -> Line | None:
        (order,) = move
        if order.verb == game.end_turn:
            return for_ending(game, seat)
        # Whatever else was already under way is not this order's doing.
        alone = game.copy()
        alone.steps = game.steps[-1:]
        return self.surest(alone, seat, order, for_outcome)


class _Orders:
    """Rates the orders on offer at one moment of a turn."""

    def __init__(self, judgement: Generalship, game: Frontline, seat: int) -> None:
        self._judgement, self._seat, self._units = judgement, seat, game.units()
        self._game = game.copy()
        self._game.steps = game.steps[-1:]
        self._blows = blows_in_hand(game, seat)
        self._now = judgement.worth(game, seat)

    def rate(self, order: Action) -> float:
        game = self._game
        if order.verb == game.end_turn:
            return 0
        if order.verb == game.attack:
            return self._attack(order)
        if order.verb == game.march:
            return self._gain(order) - BOTHER if self._has_a_point(order) else POINTLESS
        card = game.setup.card(FeteCard, order.card)
        if order.verb == game.use:
            return self._gain(order) + self._draws(card, USE)
        if not self._suits(card, order.target):
            return POINTLESS
        gain = self._gain(order) + self._draws(card, PLAYED)
        spare = game.mana[self._seat] - game.price(self._seat, card)
        return gain + PREPARATION * (gain > 0 and spare >= ATTACK_COST * len(self._blows))

    def _try(self, order: Action) -> tuple[float, Frontline]:
        """What an order gains, and the position that it leads to."""
        trial = self._game.copy()
        trial.play(self._seat, (order,))
        if not trial.steps or trial.steps[-1].name == trial.commanding:
            return self._judgement.worth(trial, self._seat) - self._now, trial
        return self._judgement.after(self._game, self._seat, order) - self._now, trial

    def _gain(self, order: Action) -> float:
        gain, trial = self._try(order)
        return gain + UNSPENT * (sum(blows_in_hand(trial, self._seat)) - sum(self._blows))

    def _attack(self, order: Action) -> float:
        """A blow is also worth its share of what this turn's other blows could finish."""
        game, target = self._game, order.target
        attacker, total = self._units[order.source], sum(self._blows)
        gain, life = self._try(order)[0], game.life[target.seat]
        if not attacker.attack:
            return gain
        if target == YOU[target.seat]:
            return gain + VICTORY * (total >= life)
        if not (victim := self._units.get(target)):
            return gain
        if target in GATE and total - max(victim.health, attacker.attack) >= life:
            gain += VICTORY / 2
        if attacker.attack < victim.health <= total - victim.shield * len(self._blows):
            gain += (BODY + PER_ATTACK * victim.attack) * attacker.attack / victim.health
        # Of two that could finish it, the weaker should.
        return gain - 0.2 * max(0, attacker.attack - victim.health)

    def _has_a_point(self, move: Action) -> bool:
        """Nobody moves twice in a row for nothing, or along a row unless the ground differs."""
        game, space, to = self._game, move.source, move.target
        if is_front(space) != is_front(to):
            return self._is_distinct(to) and (move.card, to) not in game.trail
        if any(card == move.card for card, _ in game.trail[-1:]):
            return False
        return self._ground(space) != self._ground(to)

    def _ground(self, space: Place) -> object:
        """What sets a space apart from others in its row."""
        game = self._game
        covers = is_front(space) and game.cards[BEHIND[space]]
        return space in GATE, game.cards[FIELD_OF[space]], covers or None, game.is_sheltered(space)

    def _is_distinct(self, space: Place) -> bool:
        """Of the empty spaces in a row that are alike, only the first is tried."""
        game, ground = self._game, self._ground(space)
        row = (s for s in game.vacant(game.spaces[space.seat]) if is_front(s) == is_front(space))
        return space == next(s for s in row if self._ground(s) == ground)

    def _suits(self, card: FeteCard, place: Place) -> bool:
        if card.kind == EFFECT:
            return True
        if (place.seat == self._seat) == is_nuisance(card.effects) and card.kind != CHARACTER:
            return False
        space = SPACE_OF.get(place, place)
        return space in self._units or self._is_distinct(space)

    def _draws(self, card: FeteCard, trigger: str) -> float:
        """A fresh card is worth more than the average one that is stuck in a hand."""
        verbs = ("draw", "recall") if self._game.cards[DECK[self._seat]] else ("recall",)
        fetched = (e for e in card.effects if e.trigger == trigger and e.verb in verbs)
        return CARD_DRAWN * sum(effect.amount for effect in fetched)


JUDGEMENT = Generalship()
