"""A match with players at it: it runs the bots and the clock, and stores every move.

This is all that a screen sees of a match. Nothing here hands out the position.
"""

import logging
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Self

from game.bots.bench import Bench, Due
from game.bots.bot import seed_for
from game.bots.hint import Hint
from game.bots.levels import Level
from game.bots.worker import Sitter, Worker
from game.catalogue import Entry
from game.clock import Clock
from game.engine.actions import Action, Move
from game.engine.cards import Card
from game.engine.events import Event, seen_by
from game.engine.game import Decks
from game.engine.match import Match
from game.engine.names import Value
from game.engine.setup import Refused
from game.engine.steps import Decision
from game.engine.view import View
from game.players import Player
from game.storage import matches
from game.storage.database import Database
from game.storage.matches import Keeper

log = logging.getLogger(__name__)

# A bot's time to think, and the most that all the bots at a table share between them.
THINK_MS, TABLE_THINK_MS = 300.0, 900.0


class Session:
    def __init__(
        self, entry: Entry, match: Match, players: Sequence[Player], keeper: Keeper | None = None
    ) -> None:
        self.entry, self.players = entry, list(players)
        self.setup, self.rules = match.game.setup, type(match.game)
        self._match, self._keeper = match, keeper
        self._notes = keeper.notes if keeper else {}
        match.names = self.names
        self._worker = Worker(self.setup)
        self._bench = Bench(entry, match)
        self._thinking: dict[int, Future[Move]] = {}
        self.clock = Clock(match)
        self._seat_people()

    @classmethod
    def deal(
        cls,
        entry: Entry,
        players: Sequence[Player],
        options: Mapping[str, Value],
        database: Database | None,
        seed: int | None = None,
        decks: Decks = (),
        home_made: Sequence[Card] = (),
    ) -> Self:
        entry.check_seats(len(players))
        rules = entry.rules()
        seed = secrets.randbits(63) if seed is None else seed
        people = [seat for seat, player in enumerate(players) if player.is_human]
        sides = [player.side for player in players]
        setup = rules.prepare(len(players), options, people, sides, home_made)
        match = Match.deal(rules, setup, seed, decks)
        keeper = Keeper(database, entry, match) if database else None
        session = cls(entry, match, players, keeper)
        session._save()
        return session

    @classmethod
    def resume(cls, database: Database, number: int) -> Self:
        return cls(*matches.resume(database, number))

    def close(self) -> None:
        self._worker.close()
        if self._keeper:
            self._keeper.finish()
            if self._keeper.fault:
                self._save()
                self._keeper.finish()

    # What a screen may ask

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_human]

    @property
    def deciding(self) -> tuple[int, ...]:
        return self._match.deciding

    @property
    def moves(self) -> int:
        return self._match.moves

    @property
    def happened(self) -> int:
        """A bookmark in the match's events, for `events_for`."""
        return len(self._match.events)

    @property
    def storage_fault(self) -> str | None:
        return self._keeper.fault if self._keeper else None

    @property
    def privacy(self) -> int | None:
        return self._match.game.privacy

    @property
    def last_mover(self) -> int | None:
        return self._match.records[-1].seat

    def last_played(self, seat: int) -> int:
        """The bookmark at which a seat's latest move began."""
        bookmark = self.happened
        for record in reversed(self._match.records):
            bookmark -= len(record.events)
            if record.seat == seat:
                break
        return bookmark

    def view(self, seat: int | None) -> View:
        return self._match.view(seat)

    def events_for(self, seat: int | None, since: int = 0, until: int | None = None) -> list[Event]:
        return seen_by(self._match.events[since:until], seat)

    def decision(self, seat: int, draft: Move = (), in_public: bool = False) -> Decision:
        match = self._match
        return match.open_decision(seat, draft) if in_public else match.decision(seat, draft)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> str:
        return self._match.why_not(seat, draft, attempt)

    def preview(self, seat: int, action: Action) -> list[str]:
        return self._match.preview(seat, action)

    def can_undo(self, seat: int) -> bool:
        return self._match.can_undo(seat)

    def can_hint(self, seat: int) -> bool:
        step = self._match.game.steps[-1] if seat in self.deciding else None
        return bool(step and step.deadline is None and not step.name.unaided)

    def hint(self, seat: int, draft: Move = ()) -> Future[Hint]:
        """Hard's way to finish a draft, from this seat's own events."""
        sitter = self._sitter(seat, Level.HARD)
        return self._worker.hint(sitter, self._match.events[:], THINK_MS / 1000, draft)

    def noted(self, seat: int, rival: int, suspect: str) -> bool | None:
        """Whether a person has marked a suspicion as likely, or ruled it out."""
        return self._notes.get(f"{seat}/{rival}/{suspect}")

    # What a screen may do

    def note(self, seat: int, rival: int, suspect: str, likely: bool | None) -> None:
        self._notes[f"{seat}/{rival}/{suspect}"] = likely
        self._save()

    def play(self, seat: int, move: Move) -> None:
        self._await_save()
        self._play(seat, move)
        self._save()

    def undo(self, seat: int) -> None:
        self._match.undo(seat)
        self._save()

    def hand_over(self, seat: int, level: Level | None) -> None:
        """Give a seat to a bot or, with no level, to a person."""
        self.players[seat] = self.players[seat]._replace(level=level)
        self._match.forbid_undo()
        self._stop_thinking()
        self._seat_people()
        match = self._match
        if self.deciding and match.game.on_wall_time and match.game.steps[-1].name.room:
            # The rules learn who is here only with a move, and the next may be a minute away.
            self._play(self.deciding[0], match.default_move(self.deciding[0]))
        self._save()

    def wake_bots(self) -> None:
        if len(self.humans) < len(self.players):
            self._worker.warm_up()

    def fast_forward(self, moves: int) -> None:
        """Play on in this process, with Normal standing in for people."""
        levels = [self._level(seat) for seat in range(len(self.players))]
        times = [player.think_ms and player.think_ms / 1000 for player in self.players]
        while self.deciding and self.moves < moves:
            self._bench.play(levels, times)
        self.clock.follow()

    def update(self, seconds: float, ready: bool = True, pace: float = 1) -> None:
        """Let bots think and, once the screen is `ready` for more, let them move.

        The clock runs at `pace` for as long as no person has a part in what it is timing.
        """
        match, clock = self._match, self.clock
        saving = self._keeper is not None and self._keeper.busy
        hurried = not self.people_are_playing
        clock.run(seconds * (pace if hurried else 1) if ready else 0)
        while clock.is_running and (due := self._due()).tick <= clock.now:
            self._await_save()
            self._play_due(due)
            self._save()
            if hurried and self.people_are_playing:
                clock.fall_back()
        if not clock.countdown:
            match.advance(int(clock.now))
        if ready and not saving and self._play_thought():
            self._save()
        self._ask_bots()

    def rush(self, seconds: float, unwatched: Callable[[], bool]) -> None:
        """Spend up to so many real seconds on bots' moves that nobody need see, and save once."""
        until, moves = time.perf_counter() + seconds, self.moves
        while unwatched() and self.deciding and not self.people_are_playing:
            if (left := until - time.perf_counter()) <= 0:
                break
            if self._match.deadline is None:
                self._ask_bots()
                wait(self._thinking.values(), left, FIRST_COMPLETED)
                self._play_thought()
            else:
                self._play_due(self._due())
        if self.moves != moves:
            self._save()

    @property
    def is_racing(self) -> bool:
        return bool(self.deciding and self._match.game.steps[-1].name.race)

    @property
    def people_are_playing(self) -> bool:
        """Whether any person is being asked, or is in a race."""
        return any(self.is_racing or seat in self.deciding for seat in self._match.people)

    @property
    def bots_to_move(self) -> list[int]:
        return [seat for seat in self.deciding if not self.players[seat].is_human]

    def _level(self, seat: int) -> Level:
        return self.players[seat].level or Level.NORMAL

    def _sitter(self, seat: int, level: Level) -> Sitter:
        return Sitter(self.entry, seat, level, seed_for(self._match.game.seed, seat))

    def _ask_bots(self) -> None:
        match = self._match
        for seat in self.bots_to_move if match.deadline is None else ():
            if seat not in self._thinking:
                sitter = self._sitter(seat, self._level(seat))
                share = TABLE_THINK_MS / (len(self.players) - len(self.humans))
                seconds = (self.players[seat].think_ms or min(THINK_MS, share)) / 1000
                self._thinking[seat] = self._worker.think(sitter, match.events[:], seconds)

    def _seat_people(self) -> None:
        self._match.people = tuple(self.humans)

    def _due(self) -> Due:
        return self._bench.due({seat: self._level(seat) for seat in self.bots_to_move})

    def _play_due(self, due: Due) -> None:
        self._match.advance(due.tick)
        if due.move:
            self._play_for(due.seat, due.move)
        else:
            self.clock.follow()

    def _play_thought(self) -> bool:
        for seat, thought in self._thinking.items():
            if thought.done():
                self._play_for(seat, thought.result())
                return True
        return False

    def _play_for(self, seat: int, move: Move) -> None:
        try:
            self._play(seat, move)
        except Refused:
            log.exception("The bot in seat %d chose %s; it makes the default move", seat, move)
            self._play(seat, self._match.default_move(seat))

    def _play(self, seat: int, move: Move) -> None:
        sealed = bool(self.deciding) and self._match.game.steps[-1].name.sealed
        asked = len(self.deciding)
        self._match.play(seat, move)
        self.clock.follow()
        self._thinking.pop(seat, None)
        # A sealed answer changes nothing for the rest, so they can go on thinking.
        if not sealed or asked == 1:
            self._stop_thinking()

    def _await_save(self) -> None:
        """So that a crash can lose only the move in flight."""
        if self._keeper:
            self._keeper.finish()

    def _stop_thinking(self) -> None:
        for thought in self._thinking.values():
            thought.cancel()
        self._thinking.clear()

    def _save(self) -> None:
        if self._keeper:
            self._keeper.save(self.players)
