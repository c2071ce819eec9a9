"""Hard plays each round out in its head, and works out what a coup is worth and would cost."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple, Self

from game.bots.levels import Level
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.words import Line
from game.rules.good_fences import reasons
from game.rules.good_fences.cunning import NERVE, OUT_OF_THE_QUESTION, Cunning, Side
from game.rules.good_fences.fortune import lead, to_come
from game.rules.good_fences.pieces import BLACKSMITH
from game.rules.good_fences.repute import overheard, repute
from game.rules.good_fences.rules import GoodFences
from game.rules.good_fences.talk import MY_SIDE

# The stakes that are weighed, in standard deviations from what is thought to be needed.
MARGINS = (-1, 0, 0.5, 1, 1.5, 2, 2.5)


class Wager(NamedTuple):
    """The lead that a seat can expect to have after a coup, and its stake for that."""

    lead: float
    stake: int


class Mastermind(Cunning):
    """Every seat but the `_planner` is left to the rule of thumb."""

    obvious = 100.0
    rollouts = 12
    unit = 10.0

    _planner: int | None = None

    def informed(self, mind: Mind) -> Self:
        wiser = super().informed(mind)
        wiser._planner = mind.seat if mind.level is Level.HARD else None
        return wiser

    def rate(self, game: GoodFences, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        ratings = super().rate(game, seat, draft, choices)
        if seat != self._planner:
            return ratings
        return [
            OUT_OF_THE_QUESTION if self._is_idle(game, choice) else rating
            for choice, rating in zip(choices, ratings, strict=True)
        ]

    def _is_idle(self, game: GoodFences, choice: Action) -> bool:
        """Talk that is not worth any of the search."""
        silent = choice.verb in (game.keep_quiet, game.listen)
        return silent or (choice.verb == game.plot and choice.value != MY_SIDE)

    def solve(self, game: GoodFences, seat: int) -> Move | None:
        if game.steps[-1].name != game.staking:
            return None
        return (Action(game.stake, value=self.bid(game, seat)),)

    def prospects(self, game: GoodFences, seat: int) -> float:
        order = sorted(game.seats, key=game.rank_of)
        return game.scores[seat] + to_come(game, order, game.rounds_left + 1)[seat]

    def far_enough(self, start: GoodFences, game: GoodFences) -> bool:
        return game.round > start.round

    def reason(self, game: GoodFences, seat: int, move: Move) -> Line:
        return reasons.reason(game, seat, move)

    # Coups

    def unrest(self, game: GoodFences, seat: int) -> float:
        if seat != self._planner:
            return super().unrest(game, seat)
        pack, promises = game.pack_of(seat), overheard(game, seat)
        others = tuple(
            mate
            for mate in pack[1:]
            if mate != seat
            and (promises[mate].backs is None if mate in promises else self.unrest(game, mate) > 0)
        )
        rebels = tuple(mate for mate in pack if mate == seat or mate in others)
        peace = self.wager(game, seat, others).lead if others else self._lead(game, seat, pack)
        return self.wager(game, seat, rebels).lead - peace

    def bid(self, game: GoodFences, seat: int) -> int:
        if seat != self._planner:
            return super().bid(game, seat)
        return self.wager(game, seat, game.challengers(game.pack_of(seat))).stake

    def wager(self, game: GoodFences, seat: int, rebels: Side) -> Wager:
        """The best that a seat can do in a coup by these rebels, on whichever side it is."""
        loyal = tuple(mate for mate in game.pack_of(seat) if mate not in rebels)
        ours, theirs = (rebels, loyal) if seat in rebels else (loyal, rebels)
        won, lost = self._lead(game, seat, ours), self._lead(game, seat, theirs)
        needed = self._pot(game, seat, theirs, ours) - self._pot(game, seat, ours, theirs)
        needed += 0.5 if seat in rebels else -0.5
        enough = sum(game.scores[foe] for foe in theirs) + game.perk(BLACKSMITH, *theirs) + 1
        most = min(game.scores[seat], enough)
        tries = (round(needed.mean + margin * needed.stdev) for margin in MARGINS)
        return max(
            Wager(lost + needed.cdf(stake) * (won - lost) - stake, stake)
            for stake in {0, *(max(0, min(most, each)) for each in tries)}
        )

    def _pot(self, game: GoodFences, seat: int, side: Side, foes: Side) -> NormalDist:
        """What a side will stake, apart from the seat itself."""
        gold, variance = float(game.perk(BLACKSMITH, *side)), 0.01
        for mate in side:
            if mate != seat:
                usual, most = self.means(game, mate, side, foes)
                low, high = min(most, usual * (1 - NERVE)), min(most, usual * (1 + NERVE))
                gold += min(most, usual)
                variance += (high - low) ** 2 / 10
        return NormalDist(gold, sqrt(variance))

    def _lead(self, game: GoodFences, seat: int, winners: Side) -> float:
        """How a seat would stand once this side of its pack had taken the loot."""
        order, head = sorted(game.seats, key=game.rank_of), winners[0]
        was, now = order.index(head), order.index(game.pack_of(seat)[0])
        order[was], order[now] = order[now], head
        fortunes = to_come(game, order, game.rounds_left)
        loot = game.reckon(winners).gold
        share = loot / len(winners) * repute(game.dealings[head]) if game.rounds_left else 0
        for mate in winners[1:]:
            fortunes[mate] += share
        fortunes[head] += loot - share * (len(winners) - 1)
        return lead([purse + more for purse, more in zip(game.scores, fortunes, strict=True)], seat)


JUDGEMENT = Mastermind()
