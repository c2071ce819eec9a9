"""How long one person is kept waiting, at the default speed and the most seats.

python -m tests.benchmarks.waits [GAME...]
"""

import os
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.bots.bench import Bench
from game.bots.levels import Level
from game.catalogue import GAMES, find
from game.engine.words import reading_time
from game.players import parse_seats
from game.storage.database import Database

MOST_SECONDS = 150
# A gap shorter than this is only the table catching up.
BLINK = 0.1


class Sitting:
    """Normal answers for the person: at once, or in timed play as late as a bot would."""

    def __init__(self, table):
        self._table, self._bench = table, Bench(table.session.entry, table.session._match)
        self._speeches, self._reading_until = 0, 0

    def is_occupied(self, now):
        """With something to decide or guess, a race to be in, or dialogue or a banner to read."""
        flow, speeches = self._table.flow, self._table.log.speeches
        if len(speeches) > self._speeches:
            self._reading_until = now + reading_time(speeches[-1].text)
        self._speeches = len(speeches)
        racing = self._table.session.is_racing and flow.director.caught_up
        reading = now < self._reading_until or flow.flourishes._announcing.running
        return bool(flow.turn or flow.keys_are_live or racing or reading)

    def answer(self):
        flow, session = self._table.flow, self._table.session
        if not (flow.turn or flow.keys_are_live):
            return
        if session.decision(0).deadline is None:
            move = self._bench.bot(0, Level.NORMAL).choose()
        elif (due := self._bench.due({0: Level.NORMAL})).tick <= session.clock.now:
            move = due.move
        else:
            return
        keyed = flow.keys.offers.get(0, {}).items()
        presses = next((presses for presses, action in keyed if (action,) == move), ())
        for name in presses:
            flow.press_key(0, name)
        for action in move if flow.turn and not presses else ():
            flow.turn.take(action)


def waits(entry, seed):
    """In real time, with a real worker and store."""
    import pygame

    from scenes.app import App
    from scenes.routes import deal_table

    with (
        TemporaryDirectory() as home,
        closing(Database(Path(home))) as database,
        closing(App(database, (1280, 720), "normal")) as app,
    ):
        deal_table(app, entry, parse_seats(f"human,normal:{entry.max_seats - 1}"), {}, seed)
        table, clock, found = app.scenes.top, pygame.Clock(), []
        sitting, began = Sitting(table), time.monotonic()
        since = began
        while table.session.deciding and not table.flow.can_skip_to_end:
            app.step(clock.tick(60) / 1000, [])
            if sitting.is_occupied(now := time.monotonic()):
                found += [now - since] if now - since > BLINK else []
                if now - began > MOST_SECONDS:
                    break
                sitting.answer()
                since = time.monotonic()
        return found


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for entry in [*map(find, sys.argv[1:])] or GAMES:
        seconds = [wait for seed in (1, 2) for wait in waits(entry, seed)]
        print(
            f"{entry.title}, {entry.max_seats} seats: {len(seconds)} waits, "
            f"median {median(seconds):.1f} s, longest {max(seconds):.1f} s"
        )


if __name__ == "__main__":
    main()
