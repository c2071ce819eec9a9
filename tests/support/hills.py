"""Hills written as pictures."""

from game.catalogue import find
from game.engine.match import Match
from game.rules.hill.contest import COLUMN, HEAP, SUPPLY
from game.rules.hill.shape import Extent
from tests.support.tables import dealt

HILL = find("hill")
COLOURS = {"y": "Yellow", "r": "Red", "b": "Black"}

# Each word is a column, from the ground up. The first is on the square (0, 0).
WHOLE = """
    brb  bbb  bb  y
    bbr  yby  br  b
    bb   bb   rb  b
    r    b    b   r
"""


def hill_of(picture, asking="building", seat=0):
    """A first leg that seat 0 started. For digging, the other cubes are on the heap."""
    game = dealt(HILL, 2).game.copy()
    for y, row in enumerate(picture.strip().splitlines()):
        for x, column in enumerate(row.split()):
            for letter in column.strip("."):
                game.move(SUPPLY[COLOURS[letter]], COLUMN[x, y])
    if asking != "building":
        for zone in SUPPLY.values():
            game.move_all(zone, HEAP)
    game.first = game.starter = 0
    game.footprint = Extent.of(game.heights() or [(0, 0)])
    game.done()
    game.ask(getattr(game, asking), seat)
    return Match.from_position(game)
