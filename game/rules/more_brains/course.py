"""The chance of getting out from each tile with so many points in hand."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from game.rules.more_brains.odds import likelihood
from game.rules.more_brains.pieces import FOR_A_MATCH, Tile
from game.rules.more_brains.places import Place

# Chances are worked out for hands of every so many points, and read off in between.
STEP, STEPS = 4, 22
# The strength of a drawn card, and how far it varies.
DRAWN, LUCK = 4.3, 3.6
# The points that a bluff costs, and those over the Safety that make a match as likely as not.
BLUFF, SLACK = 4.0, 3.5
# The chance that one other runner draws the grabs away, and that they last each further round.
DECOY, LASTING = 0.5, 0.8

Chances = tuple[float, ...]


class Course(NamedTuple):
    """The map, and how many other runners there are to hide among."""

    place: Place
    tiles: tuple[tuple[int, int, int], ...]
    decoys: int


def after_drawing(chances: Chances, points: float, cards: float) -> float:
    middle, luck = points + DRAWN * cards, LUCK * sqrt(cards)
    return (_read_off(chances, middle - luck) + _read_off(chances, middle + luck)) / 2


def _read_off(chances: Chances, points: float) -> float:
    at, part = divmod(max(0, min(STEPS - 1.001, points / STEP)), 1)
    return chances[int(at)] * (1 - part) + chances[int(at) + 1] * part


@lru_cache(maxsize=256)
def leaving(course: Course, tile: int, rounds: int = 0) -> Chances:
    """For a runner who has lived through their stay on a tile, so many rounds from now."""
    steps = course.place.steps_left
    if steps[tile] == 1:
        return (1.0,) * STEPS
    ways = [way for way in course.place.ways[tile] if steps[way] < steps[tile]]
    return tuple(map(max, zip(*(_entering(course, way, rounds + 1) for way in ways), strict=True)))


@lru_cache(maxsize=256)
def _entering(course: Course, tile: int, rounds: int) -> Chances:
    (safety, each, highest), onward = Tile(*course.tiles[tile]), leaving(course, tile, rounds)
    unnoticed = 1 - (1 - DECOY * LASTING**rounds) ** course.decoys
    chances = []
    for points in range(0, STEP * STEPS, STEP):
        bluff = unnoticed * after_drawing(onward, points - BLUFF, each + highest / 4)
        match = after_drawing(onward, points - 1.07 * safety, FOR_A_MATCH + each + 0.8 * highest)
        able = 0.97 * likelihood((points - safety - SLACK) / 2)
        chances.append(bluff + able * max(0, match - bluff))
    return tuple(chances)
