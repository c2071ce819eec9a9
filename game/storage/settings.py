"""Choices that are remembered from one run to the next."""

import json

from game.engine.names import Value, frozen
from game.storage.database import Database


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database
        rows = database.read(lambda db: db.execute("SELECT key, value FROM settings").fetchall())
        self._values = {key: frozen(json.loads(value)) for key, value in rows}

    def get(self, key: str, usual: Value = None) -> Value:
        return self._values.get(key, usual)

    def set(self, key: str, value: Value) -> None:
        row = key, json.dumps(value)
        self._values[key] = frozen(json.loads(row[1]))
        self._database.write(
            lambda db: db.execute("REPLACE INTO settings VALUES (?, ?)", row).close()
        )
