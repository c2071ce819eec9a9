"""Hard's search: try the few best moves in the same imagined worlds, and drop the weak early."""

import math
from collections.abc import Callable
from random import Random
from time import perf_counter
from typing import Generic

from game.bots.instinct import by_instinct, rated
from game.bots.judgement import Judgement
from game.engine.actions import Action, Move
from game.engine.worlds import G, Worlds

WIDTH = 6
# A world is picked from this many, by how well each explains the rivals' play.
SUSPECTS = 8
# A win counts for this many points of lead.
WIN = 6.0
# A move unseats the rule of thumb's own only if it leads by this many standard errors.
DOUBT = 1.0
# One that trails by this many is given up.
DESPAIR = 1.5
# Until there are results to go by, a line of play is taken to vary by this many points.
SPREAD = 2.0
# So many worlds that agree are taken for all: that a move wins, or that it changes nothing.
WITNESSES = 6
# A loss within so many moves is one that can be seen coming.
SOON = 12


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
        self._began, self._rollouts = perf_counter(), 0
        self._seconds: float | None = None

    def best(self, world: G, draft: Move = (), seconds: float | None = None) -> Move:
        """Search for `seconds` or, with no clock, by an amount that is the same on any machine."""
        self._seconds, seat = seconds, self._seat
        choices, ratings = rated(self._judgement, world, seat, draft, world.choices(seat, draft))
        order = sorted(range(len(choices)), key=ratings.__getitem__, reverse=True)
        ranked = [(*draft, choices[n]) for n in order]
        if win := next((move for move in ranked if self._clinches(world, move)), None):
            return win
        floor = ratings[order[0]] - self._judgement.obvious
        likely = sum(ratings[n] >= floor for n in order[:WIDTH])
        usual, *others = self._varied(world, draft, ranked[:likely])
        if ranked[likely:] and self._loses_soon(world, usual):
            others += self._escapes(world, ranked[likely:])
        return self._play_off(usual, others)

    def _play_off(self, usual: Move, others: list[Move]) -> Move:
        """Each heat halves the field, going by how far each move has led the usual one."""
        gains: dict[Move, list[float]] = {move: [] for move in others}
        heats = len(others).bit_length()
        for heat in range(1, heats + 1):
            while others and self._spent() < heat / heats:
                world = self._world()
                par = self._rollout(world, usual)
                for move in others:
                    if self._spent() < 1:
                        gains[move].append(self._rollout(world, move) - par)
                others = [move for move in others if _has_hope(gains[move])]
            others.sort(key=lambda move: _surely(gains[move], 0), reverse=True)
            del others[math.ceil(len(gains) / 2**heat) :]
        return others[0] if others and _surely(gains[others[0]], DOUBT) > 0 else usual

    def _spent(self) -> float:
        if self._seconds is None:
            return self._rollouts / self._judgement.rollouts
        return (perf_counter() - self._began) / self._seconds

    # Which moves to try

    def _varied(self, world: G, draft: Move, starts: list[Move]) -> list[Move]:
        """Whole moves, best first. A compound one is varied by misjudging its parts."""
        moves = [self._finished(world, start) for start in starts]
        if any(len(move) > len(draft) + 1 for move in moves):
            blurs = (self._judgement.blur * n / WIDTH for n in range(1, 2 * WIDTH))
            moves += [self._finished(world, draft, blur) for blur in blurs]
        distinct: dict[frozenset[tuple[Action, int]], Move] = {}
        for move in moves:
            distinct.setdefault(frozenset((action, move.count(action)) for action in move), move)
        return list(distinct.values())[:WIDTH]

    def _finished(self, world: G, start: Move, blur: float = 0) -> Move:
        return by_instinct(self._judgement, world, self._seat, self._luck, blur, start)

    def _clinches(self, world: G, move: Move) -> bool:
        if not move[-1].verb.rule:
            return False
        for _ in range(WITNESSES):
            game = world.copy()
            game.play(self._seat, move)
            if game.steps or game.outcome().share(self._seat) < 1:
                return False
            world = self._worlds.guess(self._luck)
        return True

    def _loses_soon(self, world: G, move: Move) -> bool:
        game = self._play_on(world, move, SOON)
        return not (game.steps or game.outcome().share(self._seat))

    def _escapes(self, world: G, starts: list[Move]) -> list[Move]:
        """Among moves that would never be given a thought, a few that stave off a loss."""
        escapes: list[Move] = []
        for start in starts:
            if len(escapes) == WIDTH // 2 or self._spent() > 0.5:
                break
            self._rollouts += 1
            if not self._loses_soon(world, move := self._finished(world, start)):
                escapes.append(move)
        return escapes

    # How a move turns out

    def _world(self) -> G:
        if self._likelihood is None:
            return self._worlds.guess(self._luck)
        worlds = [self._worlds.guess(self._luck) for _ in range(SUSPECTS)]
        return self._luck.choices(worlds, [self._likelihood(world) for world in worlds])[0]

    def _play_on(self, world: G, move: Move, most: float = math.inf) -> G:
        judgement, game = self._judgement, world.copy()
        game.play(self._seat, move)
        while game.steps and most > 0 and not judgement.far_enough(world, game):
            seat, most = game.steps[-1].seats[0], most - 1
            game.play(seat, by_instinct(judgement, game, seat, self._luck))
        return game

    def _rollout(self, world: G, move: Move) -> float:
        """The lead over the rivals, halfway between the best of them and their average."""
        game = self._play_on(world, move)
        self._rollouts += 1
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


def _has_hope(gains: list[float]) -> bool:
    if not any(gains):
        return len(gains) < WITNESSES
    return len(gains) < WITNESSES // 2 or _surely(gains, -DESPAIR) > 0


def _surely(gains: list[float], errors: float) -> float:
    """The mean gain, less so many standard errors."""
    if not gains:
        return -math.inf
    mean = sum(gains) / len(gains)
    variance = (SPREAD**2 + sum((gain - mean) ** 2 for gain in gains)) / len(gains)
    return mean - errors * math.sqrt(variance / len(gains))
