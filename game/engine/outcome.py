"""How a match came out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Outcome(NamedTuple):
    """`points[seat]` has one entry for each of `labels`. Seats that tie share a place, from 1."""

    labels: tuple[str, ...]
    points: tuple[tuple[int, ...], ...]
    places: tuple[int, ...]
    capped: bool = False

    @property
    def scores(self) -> list[int]:
        return [sum(points) for points in self.points]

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
) -> Outcome:
    """Place the seats by the sum of their tallies, and then by their tie-breaks."""
    standings = [
        (sum(tally.values()), tie_breaks[seat] if tie_breaks else ())
        for seat, tally in enumerate(tallies)
    ]
    return Outcome(
        tuple(tallies[0]),
        tuple(tuple(tally.values()) for tally in tallies),
        tuple(1 + sum(other > mine for other in standings) for mine in standings),
        capped,
    )
