"""The bots of one match, each kept up to date with its own seat's events."""

from collections.abc import Sequence

from game.bots.bot import Bot, seed_for
from game.bots.levels import Level
from game.catalogue import Entry
from game.engine.match import Match


class Bench:
    """For bots that think in this process."""

    def __init__(self, entry: Entry, match: Match) -> None:
        self._entry, self._match = entry, match
        self._bots: dict[tuple[int, Level], tuple[Bot, int]] = {}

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
        if (deadline := match.deadline) is None:
            seat = match.deciding[0]
            forced = match.forced_move(seat)
            match.play(seat, forced or self.bot(seat, levels[seat]).choose(seconds[seat]))
            return seat
        plans = {seat: self.bot(seat, levels[seat]).react() for seat in match.deciding}
        seat = min(plans, key=lambda seat: plans[seat][0])
        delay, move = plans[seat]
        match.advance(min(match.now + delay, deadline))
        if match.now < deadline:
            match.play(seat, move)
        return seat
