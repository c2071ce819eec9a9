"""Plays many bot matches and sums them up. Entrants rotate through the seats."""

import multiprocessing
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from game.bots.bench import Bench
from game.bots.levels import Level
from game.catalogue import Entry
from game.engine.match import Match
from game.engine.names import Value
from game.engine.outcome import Outcome
from game.engine.playout import play_out
from game.engine.setup import Setup


class Entrant(NamedTuple):
    level: Level
    think_ms: float | None = None


class Result(NamedTuple):
    """One match. `seats[n]` is where entrant n sat, and `think_ms[n]` its decisions' times."""

    outcome: Outcome
    first: int
    seats: list[int]
    decisions: int
    cpu_seconds: float
    think_ms: list[list[float]]


@dataclass(frozen=True)
class Playtest:
    entry: Entry
    entrants: Sequence[Entrant]
    options: Mapping[str, Value]
    seed: int
    stopwatch: Callable[[], float] = time.perf_counter

    def setup(self) -> Setup:
        self.entry.check_seats(len(self.entrants))
        return self.entry.rules().prepare(len(self.entrants), self.options)

    def run(self, games: int, jobs: int = 1) -> Iterator[Result]:
        """Results in the order of their seeds, however many processes play them."""
        if jobs == 1 or games == 1:
            yield from self._each(range(games))
            return
        size = max(1, min(50, games // (jobs * 16)))
        batches = [range(at, min(games, at + size)) for at in range(0, games, size)]
        pool = ProcessPoolExecutor(min(jobs, len(batches)), multiprocessing.get_context("spawn"))
        try:
            for results in pool.map(self.batch, batches):
                yield from results
        finally:
            pool.shutdown(cancel_futures=True)

    def batch(self, numbers: range) -> list[Result]:
        return list(self._each(numbers))

    def _each(self, numbers: range) -> Iterator[Result]:
        setup = self.setup()
        return (self._play(setup, number) for number in numbers)

    def _play(self, setup: Setup, number: int) -> Result:
        began, rules, count = time.process_time(), self.entry.rules(), setup.seats
        luck = Random(f"playtest/{self.seed}/{number}")
        seed = luck.getrandbits(63)
        if all(entrant.level is Level.RANDOM for entrant in self.entrants):
            # Nobody is watching, so there is no need for events.
            game, match = rules(setup, seed).start(), None
        else:
            match = Match.deal(rules, setup, seed)
            game = match.game
        # Counted from the first player, so that every entrant leads equally often.
        seats = [(game.first + number + n) % count for n in range(count)]
        seated = [self.entrants[seats.index(seat)] for seat in range(count)]
        think_ms: list[list[float]] = [[] for _ in seats]
        if match is None:
            decisions = play_out(game, luck)
        else:
            bench = Bench(self.entry, match)
            levels = [entrant.level for entrant in seated]
            times = [entrant.think_ms and entrant.think_ms / 1000 for entrant in seated]
            while match.deciding:
                asked = self.stopwatch()
                seat = bench.play(levels, times)
                think_ms[seats.index(seat)].append(1000 * (self.stopwatch() - asked))
            decisions = match.moves
        spent = time.process_time() - began
        return Result(game.outcome(), game.first, seats, decisions, spent, think_ms)

    def summarise(self, played: Iterable[Result]) -> dict[str, Any]:
        results, count = list(played), len(self.entrants)
        return {
            "game": self.entry.id,
            "seed": self.seed,
            "games": len(results),
            "finished": len(results),
            "capped": sum(result.outcome.capped for result in results),
            "decisions": sum(result.decisions for result in results),
            "cpu_seconds": sum(result.cpu_seconds for result in results),
            "entrants": [
                {
                    "level": entrant.level,
                    "win_share": fmean(r.outcome.share(r.seats[n]) for r in results),
                    "mean_score": fmean(r.outcome.scores[r.seats[n]] for r in results),
                    "think_ms_p95": _p95([ms for r in results for ms in r.think_ms[n]]),
                }
                for n, entrant in enumerate(self.entrants)
            ],
            "positions": [
                {"win_share": fmean(r.outcome.share((r.first + n) % count) for r in results)}
                for n in range(count)
            ],
        }


def _p95(times: list[float]) -> float:
    return sorted(times)[int(0.95 * len(times))] if times else 0.0
