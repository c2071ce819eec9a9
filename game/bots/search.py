"""Hard's search: try the few best moves in the same imagined worlds, and drop the weak early."""

import math
from collections.abc import Callable
from random import Random
from time import perf_counter
from typing import Generic

from game.bots.instinct import by_instinct, rated
from game.bots.judgement import Judgement
from game.engine.actions import Move
from game.engine.worlds import G, Worlds

WIDTH = 6
# A world is picked from this many, by how well each explains the rivals' play.
SUSPECTS = 8
# A win counts for this many points of lead.
WIN = 6.0
# A move unseats the rule of thumb's own only if it leads by this many standard errors.
DOUBT = 1.0
# Until there are results to go by, a line of play is taken to vary by this many points.
SPREAD = 2.0


class Search(Generic[G]):
    def __init__(
        self,
        judgement: Judgement[G],
        worlds: Worlds[G],
        seat: int,
        luck: Random,
        likelihood: Callable[[G], float] | None,
    ) -> None:
        self._judgement, self._worlds, self._seat = judgement, worlds, seat
        self._luck, self._likelihood = luck, likelihood

    def best(self, world: G, seconds: float | None = None) -> Move:
        """Search for `seconds` or, with no clock, by an amount that is the same on any machine."""
        began, rollouts = perf_counter(), 0
        usual, *others = self._candidates(world)
        gains: dict[Move, list[float]] = {move: [] for move in others}

        def spent() -> float:
            if seconds is None:
                return rollouts / self._judgement.rollouts
            return (perf_counter() - began) / seconds

        heats = len(others).bit_length()
        for heat in range(1, heats + 1):
            while spent() < heat / heats:
                world = self._world()
                par = self._rollout(world, usual)
                for move in others:
                    if spent() < 1:
                        gains[move].append(self._rollout(world, move) - par)
                rollouts += 1 + len(others)
            others.sort(key=lambda move: _surely(gains[move], 0), reverse=True)
            del others[math.ceil(len(others) / 2) :]
        return others[0] if others and _surely(gains[others[0]], DOUBT) > 0 else usual

    def _candidates(self, world: G) -> list[Move]:
        """The best-rated moves, best first. A compound one is varied by misjudging its parts."""
        judgement, seat = self._judgement, self._seat
        choices, ratings = rated(judgement, world, seat, (), world.choices(seat))
        floor = max(ratings) - judgement.obvious
        order = sorted(range(len(choices)), key=ratings.__getitem__, reverse=True)
        firsts = [choices[n] for n in order[:WIDTH] if ratings[n] >= floor]
        moves = [by_instinct(judgement, world, seat, self._luck, 0, (first,)) for first in firsts]
        if any(len(move) > 1 for move in moves):
            moves += [
                by_instinct(judgement, world, seat, self._luck, judgement.blur * n / WIDTH)
                for n in range(1, 2 * WIDTH)
            ]
        distinct: dict[tuple[str, ...], Move] = {}
        for move in moves:
            distinct.setdefault(tuple(sorted(map(repr, move))), move)
        return list(distinct.values())[:WIDTH]

    def _world(self) -> G:
        if self._likelihood is None:
            return self._worlds.guess(self._luck)
        worlds = [self._worlds.guess(self._luck) for _ in range(SUSPECTS)]
        return self._luck.choices(worlds, [self._likelihood(world) for world in worlds])[0]

    def _rollout(self, world: G, move: Move) -> float:
        judgement, game = self._judgement, world.copy()
        game.play(self._seat, move)
        while game.steps and not judgement.far_enough(world, game):
            seat = game.steps[-1].seats[0]
            game.play(seat, by_instinct(judgement, game, seat, self._luck))
        return self._value(game)

    def _value(self, game: G) -> float:
        """The lead over the rivals, halfway between the best of them and their average."""
        if game.steps:
            scores, won = [self._judgement.prospects(game, seat) for seat in game.seats], None
        else:
            outcome = game.outcome()
            scores, won = [*outcome.scores], outcome.share(self._seat)
        scores = [score / self._judgement.unit for score in scores]
        mine = scores.pop(self._seat)
        if won is None:
            won = 0.5 + 0.5 * math.tanh((mine - max(scores)) / WIN)
        return mine - (max(scores) + sum(scores) / len(scores)) / 2 + WIN * won


def _surely(gains: list[float], errors: float) -> float:
    """The mean gain, less so many standard errors."""
    if not gains:
        return -math.inf
    mean = sum(gains) / len(gains)
    variance = (SPREAD**2 + sum((gain - mean) ** 2 for gain in gains)) / len(gains)
    return mean - errors * math.sqrt(variance / len(gains))
