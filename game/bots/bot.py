"""A bot is a function of its seat's events and its own seed. It is given nothing else."""

from collections.abc import Iterable
from random import Random
from typing import Any

from game.bots.hint import HUNCH, Hint
from game.bots.instinct import by_instinct
from game.bots.judgement import Judgement, judgement_of
from game.bots.levels import Level
from game.bots.mind import Mind
from game.bots.search import Search
from game.catalogue import Entry
from game.engine.actions import Move
from game.engine.events import Event
from game.engine.match import Match
from game.engine.playout import forced_move, random_move
from game.engine.setup import Setup
from game.engine.worlds import Worlds


def seed_for(match_seed: int, seat: int) -> int:
    """A bot's own seed, from which the match's cannot be worked back."""
    return Random(f"bot/{match_seed}/{seat}").getrandbits(32)


class Bot:
    def __init__(self, entry: Entry, setup: Setup, seat: int, level: Level, seed: int) -> None:
        self._rules, self._judgement = entry.rules(), judgement_of(entry)
        self._mind = Mind(setup, seat, level, seed, self._judgement.recall.get(level, 1.0))

    def observe(self, events: Iterable[Event]) -> None:
        for event in events:
            self._mind.observe(event)

    def choose(self, seconds: float | None = None, draft: Move = ()) -> Move:
        """With no `seconds`, Hard searches by a fixed amount; with nought, not at all."""
        mind, (judgement, luck, worlds) = self._mind, self._imagine()
        world = worlds.guess(luck)
        draft = draft and Match(world.copy(), ()).offered(mind.seat, draft)
        if mind.level is Level.HARD and seconds != 0 and not forced_move(world, mind.seat):
            # Someone who is following a hint has a draft that the same plan still finishes.
            if (solved := judgement.solve(world, mind.seat)) and solved[: len(draft)] == draft:
                return solved
            if judgement.searches:
                likelihood = judgement.suspicions(mind.setup, mind.events)
                search = Search(judgement, worlds, mind.seat, luck, likelihood)
                return search.best(world, draft, seconds)
        return self._by_instinct(judgement, world, luck, draft)

    def hint(self, seconds: float | None = None, draft: Move = ()) -> Hint:
        move, (judgement, luck, worlds) = self.choose(seconds, draft), self._imagine()
        return Hint(move, judgement.reason(worlds.guess(luck), self._mind.seat, move) or HUNCH)

    def react(self) -> tuple[int, Move]:
        """In timed play: the tick at which the bot acts, and its move. It never searches."""
        judgement, luck, worlds = self._imagine()
        world = worlds.guess(luck)
        delay = judgement.delay(world, self._mind)
        return world.now + delay, self._by_instinct(judgement, world, luck)

    def _imagine(self) -> tuple[Judgement[Any], Random, Worlds[Any]]:
        mind = self._mind
        worlds = Worlds(self._rules, mind.setup, mind.memory)
        return self._judgement.informed(mind), mind.luck(len(mind.events)), worlds

    def _by_instinct(
        self, judgement: Judgement[Any], world: Any, luck: Random, draft: Move = ()
    ) -> Move:
        seat, level = self._mind.seat, self._mind.level
        if level is Level.RANDOM:
            return random_move(world, seat, luck)
        # Even at its best it wavers a little, or it would always break ties against one seat.
        blur = judgement.blur * (1 if level is Level.EASY else 0.001)
        return by_instinct(judgement, world, seat, luck, blur, draft)
