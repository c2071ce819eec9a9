"""How long one person waits between decisions, at the default speed and the most seats.

python -m tests.benchmarks.waits [GAME...]
"""

import os
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

MOST_WAITS = 25


def waits(entry, seed, level="normal"):
    """In real time, with a real worker and store. Normal answers for the person, at once."""
    import pygame

    from game.bots.bench import Bench
    from game.bots.levels import Level
    from game.players import parse_seats
    from game.storage.database import Database
    from scenes.app import App
    from scenes.routes import deal_table

    with (
        TemporaryDirectory() as home,
        closing(Database(Path(home))) as database,
        closing(App(database, (1280, 720), "normal")) as app,
    ):
        deal_table(app, entry, parse_seats(f"human,{level}:{entry.max_seats - 1}"), {}, seed)
        table, clock, since, found = app.scenes.top, pygame.Clock(), None, []
        session = table.session
        bench = Bench(entry, session._match)
        while session.deciding and not table.flow.can_skip_to_end and len(found) < MOST_WAITS:
            app.step(clock.tick(60) / 1000, [])
            if table.flow.turn:
                found += [time.monotonic() - since] if since else []
                for action in bench.bot(0, Level.NORMAL).choose():
                    table.flow.turn.take(action)
                since = time.monotonic()
        return found


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from game.catalogue import GAMES, find

    for entry in [*map(find, sys.argv[1:])] or GAMES:
        seconds = [wait for seed in (1, 2) for wait in waits(entry, seed)]
        print(
            f"{entry.title}, {entry.max_seats} seats: {len(seconds)} waits, "
            f"median {median(seconds):.1f} s, longest {max(seconds):.1f} s"
        )


if __name__ == "__main__":
    main()
