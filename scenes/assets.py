"""Where each game keeps its files."""

from pathlib import Path

from game.catalogue import Entry

_GAMES = Path(__file__).parent / "games"


def layout_of(entry: Entry, name: str = "table") -> Path:
    return _GAMES / entry.id / f"{name}.tmx"


def figure_of(game: str, name: str) -> Path:
    return _GAMES / game / "figures" / f"{name.lower().replace(' ', '_')}.svg"
