"""What the lobby and the pause menu share: a list of seats, a page at a time."""

import math
from collections.abc import Callable

from pygame import Rect

from game.bots.levels import Level
from sprites.widgets import Stepper, Widget

SEATS_A_PAGE = 6


def kind_stepper(
    rect: Rect, level: Level | None, changed: Callable[[Level | None], None]
) -> Stepper:
    levels = dict.fromkeys((Level.EASY, Level.NORMAL, Level.HARD, level or Level.EASY))
    return Stepper(
        rect, {None: "Human"} | {each: f"{each.title()} bot" for each in levels}, level, changed
    )


class SeatPages:
    def __init__(self, turned: Callable[[], None]) -> None:
        self._page, self._turned = 0, turned

    def seats(self, count: int) -> range:
        self._page = min(self._page, (count - 1) // SEATS_A_PAGE)
        return range(count)[self._page * SEATS_A_PAGE :][:SEATS_A_PAGE]

    def stepper(self, rect: Rect, count: int) -> list[Widget]:
        pages = range(math.ceil(count / SEATS_A_PAGE))
        labels = {page: f"Page {page + 1} of {len(pages)}" for page in pages}
        return [Stepper(rect, labels, self._page, self._turn)] if len(pages) > 1 else []

    def show(self, seat: int) -> None:
        self._turn(seat // SEATS_A_PAGE)

    def _turn(self, page: int) -> None:
        self._page = page
        self._turned()
