"""The bots of one match, each kept up to date with its own seat's events."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.bots.bot import Bot, seed_for
from game.bots.levels import Level
from game.catalogue import Entry
from game.engine.actions import Move
from game.engine.events import Changed, Event
from game.engine.match import Match
from game.engine.steps import Step


class Due(NamedTuple):
    """What happens next in timed play. With no move, it is the seat's time running out."""

    tick: int
    seat: int
    move: Move = ()


class Bench:
    """For bots that think in this process."""

    def __init__(self, entry: Entry, match: Match) -> None:
        self._entry, self._match = entry, match
        self._bots: dict[tuple[int, Level], tuple[Bot, int]] = {}
        self._plans: dict[tuple[int, Level], Due] = {}
        # The question that those plans answer, and how many events there had been.
        self._planned: tuple[Step, int] = Step(None), 0

    def bot(self, seat: int, level: Level) -> Bot:
        match = self._match
        if known := self._bots.get((seat, level)):
            bot, seen = known
        else:
            seed = seed_for(match.game.seed, seat)
            bot, seen = Bot(self._entry, match.game.setup, seat, level, seed), 0
        bot.observe(match.events_for(seat, since=seen))
        self._bots[seat, level] = bot, len(match.events)
        return bot

    def play(self, levels: Sequence[Level], seconds: Sequence[float | None]) -> int:
        """Make the next move, whoever owes it, and return that seat."""
        match = self._match
        if match.deadline is None:
            seat = match.deciding[0]
            forced = match.forced_move(seat)
            match.play(seat, forced or self.bot(seat, levels[seat]).choose(seconds[seat]))
            return seat
        due = self.due({seat: levels[seat] for seat in match.deciding})
        match.advance(due.tick)
        if due.move:
            match.play(due.seat, due.move)
        return due.seat

    def due(self, bots: Mapping[int, Level]) -> Due:
        """In timed play: the first of these bots to act, unless time runs out before."""
        match, step = self._match, self._match.game.steps[-1]
        assert step.deadline is not None
        self._drop_stale_plans(step)
        for seat, level in bots.items():
            if (seat, level) not in self._plans:
                tick, move = self.bot(seat, level).react()
                self._plans[seat, level] = Due(max(tick, match.now), seat, move)
        plans = (self._plans[bot] for bot in bots.items())
        return min((Due(step.deadline, step.seats[0]), *plans), key=lambda due: due.tick)

    def _drop_stale_plans(self, step: Step) -> None:
        """Plans stand while all that happens is that others drop out of the question."""
        events, (before, seen) = self._match.events, self._planned
        if seen != len(events):
            thinned = step.name == before.name and {*step.seats} < {*before.seats}
            if not (thinned and all(map(_is_bookkeeping, events[seen:]))):
                self._plans.clear()
            self._planned = step, len(events)


def _is_bookkeeping(event: Event) -> bool:
    return isinstance(event, Changed) and event.fact in ("steps", "now")
