"""Stores a match move by move, and brings it back.

A match resumes from its position and is retold from its events, never from its seed and
moves, so it survives a change of rules.
"""

import json
import logging
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from typing import Any

from game import catalogue
from game.catalogue import Entry
from game.engine.actions import Action
from game.engine.events import dump_event, load_event
from game.engine.match import Match, Record
from game.engine.names import frozen
from game.engine.positions import dump_setup, load_position, load_setup
from game.engine.setup import Refused
from game.players import Player, load_players
from game.storage.database import Database

log = logging.getLogger(__name__)


class Keeper:
    """Keeps one match's copy on disk in step with it."""

    def __init__(
        self,
        database: Database,
        entry: Entry,
        match: Match,
        number: int | None = None,
        revision: int = 0,
    ) -> None:
        self._database, self._entry, self._match = database, entry, match
        self.number, self._revision = number, revision
        self._stored = match.records[:] if number else []
        self._writing: Future[tuple[int, list[Record]]] | None = None
        self.fault: str | None = None
        # People's private notes, which are no part of the game.
        self.notes: dict[str, bool | None] = {}

    @property
    def busy(self) -> bool:
        if self._writing and self._writing.done():
            self.finish()
        return self._writing is not None

    def finish(self) -> None:
        """Wait for the write in flight. If it failed, the next `save` makes up for it."""
        if writing := self._writing:
            wait([writing])
            self._writing = None
            if fault := writing.exception():
                log.error("The match could not be saved", exc_info=fault)
                self.fault = str(fault)
            else:
                self.number, self._stored = writing.result()
                self._revision += 1
                self.fault = None

    def save(self, players: Sequence[Player]) -> None:
        """Start one transaction with whatever has changed since the last."""
        self.finish()
        match = self._match
        records, position, players = match.records[:], match.position(), list(players)
        finished, notes = not match.deciding, json.dumps(self.notes)
        self._writing = self._database.write(
            lambda db: (self._write(db, records, position, players, finished, notes), records)
        )

    def _write(
        self,
        db: sqlite3.Connection,
        records: list[Record],
        position: dict[str, Any],
        players: list[Player],
        finished: bool,
        notes: str,
    ) -> int:
        progress = len(records) - 1, finished, time.time(), self._revision + 1
        header = json.dumps(players), *progress, json.dumps(position)
        updated = db.execute(
            "UPDATE matches SET (players, moves, finished, played_at, revision, position, notes)"
            " = (?, ?, ?, ?, ?, ?, ?) WHERE id = ? AND revision = ?",
            (*header, notes, self.number, self._revision),
        )
        if self.number and updated.rowcount:
            number, kept = self.number, min(len(records), len(self._stored))
            while records[kept - 1] is not self._stored[kept - 1]:
                kept -= 1
            db.execute("DELETE FROM moves WHERE match = ? AND number >= ?", (number, kept))
        else:
            # It is new, or another window has played on from it; then both lines are kept.
            setup = json.dumps(dump_setup(self._match.game.setup))
            inserted = db.execute(
                "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (self._entry.id, *header, setup, notes),
            )
            number, kept = inserted.lastrowid or 0, 0
        db.executemany(
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
            (
                (number, n, seat, json.dumps(move), json.dumps([*map(dump_event, events)]))
                for n, (seat, move, events) in enumerate(records[kept:], kept)
            ),
        )
        return number


def export(database: Database, number: int) -> dict[str, Any]:
    """Everything that is stored of one match, secrets included, as JSON data."""

    def fetch(db: sqlite3.Connection) -> tuple[Any, list[Any]]:
        header = "SELECT game, revision, players, setup, position, notes FROM matches WHERE id = ?"
        moves = "SELECT seat, move, events FROM moves WHERE match = ? ORDER BY number"
        return db.execute(header, (number,)).fetchone(), db.execute(moves, (number,)).fetchall()

    header, moves = database.read(fetch)
    if header is None:
        raise Refused(f"there is no stored match {number}")
    game, revision, players, setup, position, notes = header
    return {
        "game": game,
        "revision": revision,
        "players": json.loads(players),
        "setup": json.loads(setup),
        "position": json.loads(position),
        "notes": json.loads(notes),
        "moves": [
            {"seat": seat, "move": json.loads(move), "events": json.loads(events)}
            for seat, move, events in moves
        ],
    }


def resume(
    database: Database, number: int, find: Callable[[str], Entry] = catalogue.find
) -> tuple[Entry, Match, list[Player], Keeper]:
    stored = export(database, number)
    entry = find(stored["game"])
    rules = entry.rules()
    game = load_position(rules, load_setup(rules, stored["setup"]), stored["position"])
    records = (
        Record(
            each["seat"],
            tuple(Action(*action) for action in frozen(each["move"])),
            tuple(map(load_event, each["events"])),
        )
        for each in stored["moves"]
    )
    match = Match(game, records)
    keeper = Keeper(database, entry, match, number, stored["revision"])
    keeper.notes = stored["notes"]
    return entry, match, load_players(stored["players"]), keeper
