"""Plays each level of bot against the one below, and prints the tables of docs/bots.md.

python -m tests.benchmarks.ladder [GAME...] [--rungs ...] [--seed N] [--search X] [--games X]
"""

import argparse
import secrets
from functools import partial
from math import sqrt
from multiprocessing import get_context
from statistics import fmean, quantiles
from time import process_time
from typing import NamedTuple

from game.bots.judgement import judgement_of
from game.bots.levels import Level
from game.catalogue import find
from game.workshop.playtest import Entrant, Playtest
from tests.support.tables import dealt


class Table(NamedTuple):
    """The games on the lower rungs, and on the top one. A close contest gets more."""

    game: str
    seats: int
    quick: int
    slow: int


TABLES = (
    Table("secret_garden", 2, 200, 400),
    Table("secret_garden", 4, 200, 400),
    Table("wichtelmaenner", 4, 800, 100),
    Table("blender", 2, 200, 600),
    Table("blender", 4, 120, 120),
    Table("little_treasures", 2, 200, 400),
    Table("little_treasures", 4, 100, 160),
    Table("midsummer", 2, 60, 60),
    Table("midsummer", 4, 200, 400),
    Table("battle_imps", 2, 400, 600),
    Table("battle_imps", 4, 200, 600),
    Table("little_war", 2, 200, 200),
    Table("frontline", 2, 120, 200),
    Table("menagerie", 2, 200, 300),
    Table("menagerie", 4, 60, 200),
    Table("hill", 2, 60, 30),
    Table("more_brains", 6, 1200, 1200),
    Table("good_fences", 8, 320, 64),
)
BELOW = {Level.EASY: Level.RANDOM, Level.NORMAL: Level.EASY, Level.HARD: Level.NORMAL}
# ISMCTS has no clock. These simulations take it over ten times as long as Hard.
SIMULATIONS = {"secret_garden": 35, "blender": 40, "frontline": 12, "hill": 80}
DUELS = 16
BATCH = 6
Z = 1.96


def interval(shares):
    """Wilson's, at 95%. A shared win counts for its part."""
    n, share = len(shares), fmean(shares)
    middle = (share + Z * Z / (2 * n)) / (1 + Z * Z / n)
    reach = Z * sqrt(share * (1 - share) / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n)
    return f"{share:.0%} ({100 * (middle - reach):.0f}–{100 * (middle + reach):.0f})"


def with_search(entry, search, task, *args):
    judgement = judgement_of(entry)
    judgement.rollouts = type(judgement).rollouts * search
    return task(*args)


def play(pool, table, challenger, field, games, how):
    entry, entrants = find(table.game), [Entrant(challenger), *[Entrant(field)] * (table.seats - 1)]
    test = Playtest(entry, entrants, {}, how.seed, stopwatch=process_time)
    numbers = range(table.seats * max(1, round(games * how.games / table.seats)))
    batches = [numbers[at : at + BATCH] for at in numbers[::BATCH]]
    played = pool.imap(partial(with_search, entry, how.search, test.batch), batches)
    return [result for batch in played for result in batch]


def roles(table):
    """The places in turn order that each role holds. Only one game is judged by role."""
    game = dealt(find(table.game), table.seats).game
    if table.game != "more_brains":
        return {"": range(table.seats)}
    zombies = [(seat - game.first) % table.seats for seat in game.first_zombies()]
    return {", zombie": zombies, ", runner": [n for n in range(table.seats) if n not in zombies]}


def shares(results, places, entrants=(0,)):
    seats = ((result, result.seats[n]) for result in results for n in entrants)
    return [r.outcome.share(seat) for r, seat in seats if (seat - r.first) % len(r.seats) in places]


def climb(pool, tables, level, how):
    print(f"\n| One {level.title()} among {BELOW[level].title()} | Seats | Games | Wins ", end="")
    print("| Par | × par | Thinking: mean, 95th percentile |\n" + "|---" * 7 + "|")
    for table in tables:
        games, sides = table.slow if level is Level.HARD else table.quick, roles(table)
        results = play(pool, table, level, BELOW[level], games, how)
        if len(sides) > 1:
            # A side's par is what it wins when everyone is of the lower level.
            even = play(pool, table, BELOW[level], BELOW[level], table.quick, how)
        times = [ms for result in results for ms in result.think_ms[0]]
        for role, places in sides.items():
            won = shares(results, places)
            par = fmean(shares(even, places, range(table.seats))) if role else 1 / table.seats
            print(
                f"| {find(table.game).title}{role} | {table.seats} | {len(won)} | {interval(won)} "
                f"| {par:.0%} | {fmean(won) / par:.2f} "
                f"| {fmean(times):.0f}, {quantiles(times, n=20)[-1]:.0f} ms |",
                flush=True,
            )


def meet_ismcts(pool, games, how):
    from tests.benchmarks.rival import duel

    print("\n| Hard against ISMCTS | Games | Hard wins | Simulations | A move: Hard, ISMCTS |")
    print("|---" * 5 + "|")
    for entry in map(find, games):
        simulations = SIMULATIONS[entry.id]
        task = partial(with_search, entry, how.search, duel, entry, simulations, how.seed)
        duels = pool.map(task, range(2 * max(1, round(DUELS * how.games / 2))), chunksize=1)
        hard, rival = (
            1000 * sum(d.seconds[side] for d in duels) / sum(d.moves[side] for d in duels)
            for side in (0, 1)
        )
        print(
            f"| {entry.title} | {len(duels)} | {interval([d.share for d in duels])} "
            f"| {simulations} | {hard:.0f}, {rival:.0f} ms |",
            flush=True,
        )


def main():
    parser, rungs = argparse.ArgumentParser(), [*map(str, BELOW), "ismcts"]
    parser.add_argument("only", nargs="*", metavar="GAME", type=find)
    parser.add_argument("--rungs", nargs="+", choices=rungs, default=rungs)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--search", type=float, default=1, help="times Hard's usual search")
    parser.add_argument("--games", type=float, default=1, help="times the usual number of games")
    how = parser.parse_args()
    tables = [table for table in TABLES if not how.only or find(table.game) in how.only]
    print(f"Seed {how.seed}")
    with get_context("spawn").Pool() as pool:
        for level in (level for level in BELOW if level in how.rungs):
            climb(pool, tables, level, how)
        if "ismcts" in how.rungs:
            meet_ismcts(
                pool, [game for game in SIMULATIONS if game in {t.game for t in tables}], how
            )


if __name__ == "__main__":
    main()
