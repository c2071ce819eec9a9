"""The five places to escape from. Each is 25 tiles, numbered as a page is read."""

from itertools import count

TILE_COUNT = 25


class Place:
    """In a `plan`, S is the start, E the exit, # any other tile, and a dot is out of bounds."""

    def __init__(self, title: str, *plan: str) -> None:
        self.title = title
        marks = {(x, y): mark for y, row in enumerate(plan) for x, mark in enumerate(row)}
        self.cells = tuple(cell for cell, mark in marks.items() if mark != ".")
        self.start, self.exit = ([marks[cell] for cell in self.cells].index(end) for end in "SE")
        self.ways = tuple(
            tuple(n for n, (x, y) in enumerate(self.cells) if abs(x - a) + abs(y - b) == 1)
            for a, b in self.cells
        )
        self.steps_left = self._distances()

    def _distances(self) -> dict[int, int]:
        """Each tile's distance from the exit, nearest first."""
        found, edge = dict[int, int](), [self.exit]
        for steps in count():
            found |= dict.fromkeys(edge, steps)
            if not (edge := [way for tile in edge for way in self.ways[tile] if way not in found]):
                break
        return found


PLACES = {
    "graveyard": Place(
        "Ghastly Graveyard",
        "S####",
        "#####",
        "#####",
        "#####",
        "####E",
    ),
    "hospital": Place(
        "Bringembeck Hospital",
        "..###..",
        "S#####.",
        "#######",
        ".#####E",
        "..###..",
    ),
    "school": Place(
        "Restless Lincoln High",
        "S#####",
        "######",
        "###..#",
        "#####E",
        ".###..",
    ),
    "mall": Place(
        "Tombstone Central Mall",
        ".####E",
        "##.###",
        "######",
        "###.##",
        ".S###.",
    ),
    "air_base": Place(
        "AirStrike 3 Air Base",
        "S###...",
        "######.",
        ".#####E",
        ".#####.",
        "####...",
    ),
}
