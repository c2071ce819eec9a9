"""Who sits in each seat."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game.bots.levels import Level
from game.engine.setup import Refused
from game.engine.zones import MOST_SEATS

HUMAN = "human"
LONGEST_NAME = 16

# Each avatar has the name that a bot takes with it.
REGULARS = {
    "🦊": "Rusty", "🦉": "Hazel", "🐸": "Moss", "🐰": "Clover", "🦔": "Bramble", "🐱": "Tansy",
    "🐻": "Barley", "🐭": "Pip", "🦆": "Reed", "🐢": "Sorrel", "🐝": "Honey", "🦌": "Rowan",
    "🐶": "Biscuit", "🐷": "Truffle", "🐓": "Pepper", "🐌": "Dawdle", "🦋": "Flit", "🐟": "Finn",
    "🐺": "Ash", "🦇": "Vesper", "🐐": "Thistle", "🐴": "Dobbin", "🐮": "Daisy", "🦢": "Willow",
    "🐞": "Dot", "🦡": "Brock", "🦦": "Ripple", "🐧": "Frost", "🦁": "Saffron", "🐲": "Ember",
}  # fmt: skip
AVATARS = tuple(REGULARS)


class Player(NamedTuple):
    """A person if `level` is None, and otherwise a bot. `think_ms` caps a bot's search.

    `deck` is the title of the deck that they bring, and `side` the one that they ask to take.
    """

    name: str
    avatar: str
    level: Level | None = None
    think_ms: float | None = None
    deck: str | None = None
    side: str | None = None

    @property
    def is_human(self) -> bool:
        return self.level is None


def newcomer(seat: int, level: Level | None, think_ms: float | None = None) -> Player:
    avatar = AVATARS[seat % len(AVATARS)]
    return Player(REGULARS[avatar] if level else f"Player {seat + 1}", avatar, level, think_ms)


def load_players(stored: Iterable[Sequence[Any]]) -> list[Player]:
    return [
        Player(name, avatar, Level(level) if level else None, *rest)
        for name, avatar, level, *rest in stored
    ]


def parse_seats(text: str) -> list[Player]:
    """Read a list such as `human,normal:3,hard@50`."""
    players: list[Player] = []
    for part in text.split(","):
        found = re.fullmatch(
            r"(\w+)(?:@([^:]+))?(?::(\d{1,9}))?(?:@([^:]+))?", part.strip().lower()
        )
        if not found or found[1] not in (HUMAN, *Level) or (found[2] and found[4]):
            kinds = ", ".join((HUMAN, *Level))
            raise Refused(f"{part.strip()!r} is not a seat; use {kinds}, as in normal:3 or hard@50")
        kind, think, times = found[1], found[2] or found[4], int(found[3] or 1)
        if kind == HUMAN and think:
            raise Refused("only a bot can be given a time to think")
        if not 1 <= times <= MOST_SEATS - len(players):
            raise Refused(f"{part.strip()!r} must add at least one seat, up to {MOST_SEATS} in all")
        level = None if kind == HUMAN else Level(kind)
        think_ms = parse_think(think) if think else None
        players += [newcomer(len(players) + n, level, think_ms) for n in range(times)]
    return players


def parse_think(text: str) -> float:
    if not re.fullmatch(r"\d+(\.\d+)?", text) or not 0 < float(text) < math.inf:
        raise Refused(f"a time to think is a number of milliseconds above 0, not {text!r}")
    return float(text)
