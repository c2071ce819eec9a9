"""The SQLite file. One thread does all the work on it, so a frame never waits for the disk."""

import sqlite3
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from game.engine.setup import Refused

T = TypeVar("T")

# Each entry upgrades the file by one version.
SCHEMA = (
    (
        """CREATE TABLE matches (
            id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, players TEXT NOT NULL,
            moves INTEGER NOT NULL, finished INTEGER NOT NULL, played_at REAL NOT NULL,
            revision INTEGER NOT NULL, position TEXT NOT NULL, setup TEXT NOT NULL)""",
        "CREATE INDEX unfinished ON matches (finished, played_at)",
        """CREATE TABLE moves (
            match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER NOT NULL,
            seat INTEGER, move TEXT NOT NULL, events TEXT NOT NULL, PRIMARY KEY (match, number))""",
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE matches ADD COLUMN notes TEXT NOT NULL DEFAULT '{}'",
        """CREATE TABLE decks (
            game TEXT NOT NULL, name TEXT NOT NULL, cards TEXT NOT NULL,
            PRIMARY KEY (game, name))""",
    ),
)


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "parlour.sqlite"
        self._thread = ThreadPoolExecutor(1, "storage")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._thread.submit(self._connect).result()
            self.write(_upgrade).result()
        except (OSError, sqlite3.Error) as fault:
            raise Refused(f"cannot open {self.path}: {fault}") from fault

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query once every earlier write is done."""
        return self._thread.submit(self._transact, "BEGIN", query).result()

    def write(self, change: Callable[[sqlite3.Connection], T]) -> Future[T]:
        """Start a change, all of which happens or none."""
        return self._thread.submit(self._transact, "BEGIN IMMEDIATE", change)

    def close(self) -> None:
        self._thread.submit(self._connection.close)
        self._thread.shutdown()

    def _connect(self) -> None:
        self._connection = sqlite3.connect(self.path, isolation_level=None)
        for pragma in "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON":
            self._connection.execute(f"PRAGMA {pragma}")

    def _transact(self, begin: str, work: Callable[[sqlite3.Connection], T]) -> T:
        with self._connection:
            self._connection.execute(begin)
            return work(self._connection)


def _upgrade(db: sqlite3.Connection) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(SCHEMA):
        raise sqlite3.DatabaseError("it was written by a newer version of Parlour")
    for number, statements in enumerate(SCHEMA[version:], version + 1):
        for statement in statements:
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {number}")
