"""Bots think in another process, so that a search never holds up a frame."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, TypeVar

from game.bots.bot import Bot
from game.bots.hint import Hint
from game.bots.levels import Level
from game.catalogue import Entry
from game.engine.actions import Move
from game.engine.events import Event, seen_by
from game.engine.positions import dump_setup, load_setup
from game.engine.setup import Setup

log = logging.getLogger(__name__)

# Beyond its time to think, a worker has this long to start and to answer.
PATIENCE = 5.0
# After this many faults in a row, the worker is not started again.
MOST_FAULTS = 3

T = TypeVar("T")
Task = Callable[[Bot, float, Move], T]


class Sitter(NamedTuple):
    """One bot at one table."""

    entry: Entry
    seat: int
    level: Level
    seed: int

    def bot(self, setup: Setup) -> Bot:
        return Bot(self.entry, setup, self.seat, self.level, self.seed)


class Worker:
    """Serves one match. A thread of its own does the waiting, so `think` returns at once."""

    def __init__(self, setup: Setup, patience: float = PATIENCE) -> None:
        self._setup, self._patience = setup, patience
        self._thread = ThreadPoolExecutor(1, "bots")
        self._starting = threading.Lock()
        self._closed = False
        self._faults = 0
        self._told: dict[Sitter, int] = {}
        self._pipe: Connection | None = None
        self.process: BaseProcess | None = None

    def warm_up(self) -> None:
        """Start now, and not in mid-deal. A failure will show at the first thought."""
        self._thread.submit(lambda: self._pipe or self._start())

    def think(self, sitter: Sitter, events: list[Event], seconds: float) -> Future[Move]:
        """`events` are all of the match's. Only what the seat saw of them leaves this process."""
        return self._thread.submit(self._think, sitter, events, Bot.choose, seconds, ())

    def hint(
        self, sitter: Sitter, events: list[Event], seconds: float, draft: Move
    ) -> Future[Hint]:
        """It starts from the deal each time, since a person may have taken moves back."""
        self._thread.submit(self._told.pop, sitter, None)
        hint = self._thread.submit(self._think, sitter, events, Bot.hint, seconds, draft)
        self._thread.submit(self._told.pop, sitter, None)
        return hint

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if process := self.process:
                process.kill()
        self._thread.shutdown(cancel_futures=True)
        self._stop()

    def _think(
        self, sitter: Sitter, events: list[Event], task: Task[T], seconds: float, draft: Move
    ) -> T:
        if self._faults < MOST_FAULTS:
            try:
                pipe = self._pipe or self._start()
                told = self._told.get(sitter, 0)
                pipe.send((sitter, told, seen_by(events[told:], sitter.seat), task, seconds, draft))
                self._told[sitter] = len(events)
                if not pipe.poll(seconds + self._patience):
                    raise TimeoutError("it ran out of time")
                reply: T | Exception = pipe.recv()
                if isinstance(reply, Exception):
                    raise reply
            except Exception:
                if self._closed:
                    raise
                log.exception("The bot worker failed; seat %d plays by rule of thumb", sitter.seat)
                self._faults += 1
                self._stop()
            else:
                self._faults = 0
                return reply
        stand_in = sitter.bot(self._setup)
        stand_in.observe(seen_by(events, sitter.seat))
        return task(stand_in, 0, draft)

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")
        with self._starting:
            if self._closed:
                raise EOFError
            ours, theirs = context.Pipe()
            setup = dump_setup(self._setup)
            process = context.Process(target=_serve, args=(theirs, setup), daemon=True)
            process.start()
            theirs.close()
            self.process, self._pipe = process, ours
        return ours

    def _stop(self) -> None:
        if self.process and self._pipe:
            self.process.kill()
            self.process.join()
            self._pipe.close()
        self.process = self._pipe = None
        self._told.clear()


def _serve(pipe: Connection, setup: dict[str, Any]) -> None:
    if sys.platform != "win32":
        os.nice(5)  # The window comes first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    bots: dict[Sitter, Bot] = {}
    while True:
        try:
            sitter, told, events, task, seconds, draft = pipe.recv()
        except (EOFError, OSError):
            return
        try:
            if not told:
                bots[sitter] = sitter.bot(load_setup(sitter.entry.rules(), setup))
            bots[sitter].observe(events)
            pipe.send(task(bots[sitter], seconds, draft))
        except Exception as fault:
            pipe.send(fault)


def _die_with_parent() -> None:
    """Even in mid-search, and even if the window was killed outright."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
