"""The list of stored matches. Reading it loads no rules."""

import json
from typing import NamedTuple

from game.players import Player, load_players
from game.storage.database import Database


class Summary(NamedTuple):
    id: int
    game: str
    players: list[Player]
    moves: int
    finished: bool
    played_at: float


def summaries(database: Database, unfinished_only: bool = False) -> list[Summary]:
    """The most recently played first."""
    where = "WHERE finished = 0" if unfinished_only else ""
    query = f"SELECT {', '.join(Summary._fields)} FROM matches {where} ORDER BY played_at DESC"
    return [
        Summary(number, game, load_players(json.loads(players)), moves, bool(finished), played_at)
        for number, game, players, moves, finished, played_at in database.read(
            lambda db: db.execute(query).fetchall()
        )
    ]


def forget(database: Database, number: int) -> None:
    database.write(lambda db: db.execute("DELETE FROM matches WHERE id = ?", (number,)).close())
