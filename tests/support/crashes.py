"""Kills the real app in mid-match, and checks what is left."""

import subprocess
import sys
import time
from contextlib import closing, suppress

import psutil

from game.engine.view import View
from game.session import Session
from game.storage.database import Database

# The app itself, made to say each move's number as the move is made.
TELLTALE = """
import sys, main
from game.engine.match import Match
play = Match.play
def telling(match, seat, move):
    play(match, seat, move)
    print(match.moves, flush=True)
Match.play = telling
sys.exit(main.main())
"""


def check_kill(home, luck):
    command = "play secret_garden --seats random:3 --option deals=3 --speed instant --quit-at-end"
    arguments = [sys.executable, "-c", TELLTALE, *command.split(), "--size", "1024x640"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as app:
        made = [int(app.stdout.readline()) for _ in range(luck.randint(1, 120))]
        helpers = psutil.Process(app.pid).children(recursive=True)
        time.sleep(luck.uniform(0, 0.02))
        app.kill()
        made += map(int, app.stdout.read().split())
    assert helpers
    assert not _survivors(helpers)
    with closing(Database(home)) as database, closing(Session.resume(database, 1)) as session:
        assert made[-1] - 1 <= session.moves <= made[-1]
        for seat in range(3):
            assert View(seat).fold(session.events_for(seat)) == session.view(seat)
        session.fast_forward(session.moves + 5)


def _survivors(processes):
    def is_alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE
        return False

    give_up = time.monotonic() + 10
    while (alive := [*filter(is_alive, processes)]) and time.monotonic() < give_up:
        time.sleep(0.02)
    return alive
