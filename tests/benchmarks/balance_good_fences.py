"""Coups, broken promises and the worth of a good rank. Run alone, it tries a greedy Leader.

python -m tests.benchmarks.balance_good_fences SEATS GAMES
"""

import sys
from statistics import fmean

from game.bots.bench import Bench
from game.bots.levels import Level
from game.catalogue import find
from game.engine.events import Placed, Said
from game.rules.good_fences.talk import FALSE_LEADER
from tests.support.tables import dealt


def measure(match):
    game, outcome = match.game, match.game.outcome()
    said = [event for event in match.events if isinstance(event, Said)]

    def lines(words):
        return [event.line for event in said if words in event.line.template]

    dealt_ranks = {
        int(event.cards[0].split()[1]): int(event.zone.split(":")[1])
        for event in match.events
        if isinstance(event, Placed) and event.zone.startswith("rank")
    }
    moves = len(game.seats) * game.round
    measures = {
        "sees a coup": bool(lines("toppled")),
        "coups": len(lines("toppled")),
        "failed coups": len(lines("held on")),
        "packs of two or more": len(lines("met at")),
        "size of a pack": fmean(len(each.blanks["pack"]) for each in lines("met at")),
        "false claims, of all moves": sum(len(e.blanks["seats"]) for e in lines("not go")) / moves,
        "splits short of a promise": sum(
            event.line.template == FALSE_LEADER and event.audience == (event.line.blanks["seat"],)
            for event in said
        ),
        "first rank dealt wins": outcome.share(dealt_ranks[1]),
        "last rank dealt wins": outcome.share(dealt_ranks[len(game.seats)]),
        "average gold": fmean(outcome.scores),
        "winner’s gold": max(outcome.scores),
    }
    return measures | ({"informer wins": outcome.share(game.informer())} if game.guarded else {})


def with_a_miser(seats, seed, miser):
    """Normal bots, except that `miser`, if it is a seat, keeps everything whenever it leads."""
    entry = find("good_fences")
    match = dealt(entry, seats, seed)
    bench = Bench(entry, match)
    while match.deciding:
        offers = match.game.choices(miser) if match.deciding[0] == miser else []
        if greedy := [offer for offer in offers if offer.verb == match.game.keep_all]:
            match.play(miser, tuple(greedy))
        else:
            bench.play([Level.NORMAL] * seats, [None] * seats)
    return match.game.outcome()


def main(seats, games):
    for name, miser in ("Normal", None), ("Keeps everything", 0):
        outcomes = [with_a_miser(int(seats), seed, miser) for seed in range(int(games))]
        wins, gold = fmean(o.share(0) for o in outcomes), fmean(o.scores[0] for o in outcomes)
        print(f"{name:18} wins {wins:.1%} with {gold:.0f} gold on average")


if __name__ == "__main__":
    main(*sys.argv[1:])
