"""Plays Normal bots against each other, and averages what a game's balance is judged on.

python -m tests.benchmarks.balance GAME SEATS GAMES [SEED [KEY=VALUE...]]

A game's `balance_<id>.py` has `measure(match)`, which gives a number for each label that applies.
"""

import sys
from collections import defaultdict
from functools import partial
from importlib import import_module
from math import sqrt
from multiprocessing import get_context
from random import Random
from statistics import fmean, pstdev

from game.bots.bench import Bench
from game.bots.levels import Level
from game.catalogue import find
from tests.support.tables import dealt


def one_match(game, seats, options, seed):
    entry = find(game)
    match = dealt(entry, seats, seed, **options)
    bench = Bench(entry, match)
    while match.deciding:
        bench.play([Level.NORMAL] * seats, [None] * seats)
    outcome = match.game.outcome()
    usual = {"first player wins": outcome.share(match.game.first), "capped": outcome.capped}
    return usual | import_module(f"tests.benchmarks.balance_{game}").measure(match)


def main(game, seats, games, seed="2027", *options):
    luck, samples = Random(seed), defaultdict(list)
    seeds = [luck.getrandbits(63) for _ in range(int(games))]
    play = partial(one_match, game, int(seats), dict(each.split("=") for each in options))
    with get_context("spawn").Pool() as pool:
        for measures in pool.imap(play, seeds, chunksize=5):
            for label, value in measures.items():
                samples[label].append(float(value))
    print(f"{games} games finished")
    for label, values in sorted(samples.items()):
        margin = 1.96 * pstdev(values) / sqrt(len(values))
        print(f"{label:44} {fmean(values):7.3f} ± {margin:.3f} of {len(values)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
