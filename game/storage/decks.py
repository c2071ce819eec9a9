"""The decks that people have built, finished or not."""

import json
import sqlite3
from collections import Counter
from collections.abc import Mapping

from game.engine.setup import Refused
from game.storage.database import Database


def saved_decks(database: Database, game: str) -> dict[str, Counter[str]]:
    query = "SELECT name, cards FROM decks WHERE game = ? ORDER BY name"
    rows = database.read(lambda db: db.execute(query, (game,)).fetchall())
    return {name: Counter(json.loads(cards)) for name, cards in rows}


def save_deck(
    database: Database, game: str, name: str, deck: Mapping[str, int], instead_of: str | None
) -> None:
    """An empty deck is not kept. This waits, so that a failure is known."""
    row = game, name, json.dumps(deck)

    def replace(db: sqlite3.Connection) -> None:
        db.execute("DELETE FROM decks WHERE game = ? AND name = ?", (game, instead_of))
        if deck:
            db.execute("INSERT INTO decks VALUES (?, ?, ?)", row)

    try:
        database.write(replace).result()
    except sqlite3.Error as fault:
        raise Refused(f"The deck could not be saved: {fault}.") from fault
