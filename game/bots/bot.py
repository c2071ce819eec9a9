"""A bot is a function of its seat's events and its own seed. It is given nothing else."""

from collections.abc import Iterable
from random import Random
from typing import Any

from game.bots.instinct import by_instinct
from game.bots.judgement import Judgement, judgement_of
from game.bots.levels import Level
from game.bots.search import Search
from game.catalogue import Entry
from game.engine.actions import Move
from game.engine.events import Event
from game.engine.memory import Memory
from game.engine.playout import random_move
from game.engine.setup import Setup
from game.engine.worlds import Worlds


def seed_for(match_seed: int, seat: int) -> int:
    """A bot's own seed, from which the match's cannot be worked back."""
    return Random(f"bot/{match_seed}/{seat}").getrandbits(32)


class Bot:
    def __init__(self, entry: Entry, setup: Setup, seat: int, level: Level, seed: int) -> None:
        self._rules, self._judgement = entry.rules(), judgement_of(entry)
        self._setup, self._seat, self._level, self._seed = setup, seat, level, seed
        self._memory = Memory(seat, level.recall, seed)
        self._events: list[Event] = []

    def observe(self, events: Iterable[Event]) -> None:
        for event in events:
            self._events.append(event)
            self._memory.observe(event)

    def choose(self, seconds: float | None = None) -> Move:
        luck, worlds = self._imagine()
        if self._level is Level.HARD:
            judgement = self._informed()
            if solved := judgement.solve(worlds.guess(Random(self._seed)), self._seat):
                return solved
            likelihood = judgement.suspicions(self._setup, self._events)
            return Search(judgement, worlds, self._seat, luck, likelihood).best(seconds)
        return self._at_once(worlds.guess(luck), luck)

    def react(self) -> tuple[int, Move]:
        """In timed play: the ticks until the bot acts, and its move. It never searches."""
        luck, worlds = self._imagine()
        world = worlds.guess(luck)
        delay = self._judgement.delay(world, self._seat, self._level, luck)
        return delay, self._at_once(world, luck)

    def _imagine(self) -> tuple[Random, Worlds[Any]]:
        luck = Random(f"{self._seed}/{len(self._events)}")
        return luck, Worlds(self._rules, self._setup, self._memory)

    def _informed(self) -> Judgement[Any]:
        return self._judgement.informed(self._setup, self._memory, self._events)

    def _at_once(self, world: Any, luck: Random) -> Move:
        if self._level is Level.RANDOM:
            return random_move(world, self._seat, luck)
        # Even at its best it wavers a little, or it would always break ties against one seat.
        blur = self._judgement.blur * (1 if self._level is Level.EASY else 0.001)
        return by_instinct(self._informed(), world, self._seat, luck, blur)
