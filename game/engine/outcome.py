"""How a match came out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.engine.words import Line


class Epilogue(NamedTuple):
    """What became of a seat: the name of one of the game's figures, and a sentence a label."""

    figure: str
    lines: tuple[Line, ...]


class Outcome(NamedTuple):
    """`points[seat]` has one entry for each of `labels`. Seats that tie share a place, from 1.

    A score is the sum of its points or, `by_least`, the smallest of them. Where points
    say little, the results tell each seat's epilogue in their place.
    """

    labels: tuple[str, ...]
    points: tuple[tuple[int, ...], ...]
    places: tuple[int, ...]
    capped: bool = False
    by_least: bool = False
    epilogues: tuple[Epilogue, ...] = ()

    def total(self, points: Sequence[int]) -> int:
        return min(points, default=0) if self.by_least else sum(points)

    @property
    def scores(self) -> list[int]:
        return [*map(self.total, self.points)]

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    def share(self, seat: int) -> float:
        """A seat's part of the win."""
        return 1 / len(self.winners) if self.places[seat] == 1 else 0.0


def ranked(
    tallies: Sequence[Mapping[str, int]],
    tie_breaks: Sequence[tuple[int, ...]] | None = None,
    capped: bool = False,
    by_least: bool = False,
) -> Outcome:
    """Place the seats by their scores, and then by their tie-breaks."""
    points = tuple(tuple(tally.values()) for tally in tallies)
    unplaced = Outcome(tuple(tallies[0]), points, (), capped, by_least)
    standings = list(zip(unplaced.scores, tie_breaks or [()] * len(points), strict=True))
    places = (1 + sum(other > mine for other in standings) for mine in standings)
    return unplaced._replace(places=tuple(places))
