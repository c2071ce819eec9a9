"""How cards lie within a spot. However many there are, they stay inside it."""

import math
from collections.abc import Callable, Sequence

from pygame import Rect

from scenes.table.layout import Spot
from sprites.poses import Pose

CAPTION = 21
PADDING = 6
# The share of a card's width that shows its whole corner.
CORNER = 0.42
# In a grid, each card has this share of its width clear around it.
GAP = 0.09


def room(spot: Spot, scale: float) -> Rect:
    """What is left of a spot inside its mat and below its caption."""
    edge = round(PADDING * scale) if spot.mat else 0
    top = round(CAPTION * scale) + edge // 2 if spot.caption else edge
    rect = spot.rect
    return Rect(rect.x + edge, rect.y + top, rect.w - 2 * edge, rect.h - top - edge)


def pile(spot: Spot, count: int, scale: float) -> list[Pose]:
    """Squared up, and thicker by a step for every dozen cards."""
    area = room(spot, scale)
    width = min(area.w, area.h / spot.tall) * 0.96
    steps = (min(3, n // 12) * width * 0.013 for n in range(count))
    return [Pose(area.centerx - step, area.centery - step, width, 0, spot.tall) for step in steps]


def fan(spot: Spot, count: int, scale: float) -> list[Pose]:
    area = room(spot, scale)
    width = min(area.w / 1.2, area.h / spot.tall / 1.1)
    half = max(0.5, (count - 1) / 2)
    step = min(width * (spot.spread or 0.9), (area.w - 1.2 * width) / (2 * half))
    lean, sag = min(7.0, 2.2 * half), min(0.07, 0.02 * half) * width
    poses = []
    for n in range(count):
        side = n - (count - 1) / 2
        x, y = area.centerx + side * step, area.centery + sag * ((side / half) ** 2 - 0.7)
        poses.append(Pose(x, y, width, round(-lean * side / half), spot.tall))
    return poses


def grid(spot: Spot, count: int, scale: float) -> list[Pose]:
    """Rows of slots, each holding a `group` of cards. Past the last slot, the rows close up."""
    area = room(spot, scale)
    columns = math.ceil(spot.slots / spot.rows)
    cell_w, cell_h = area.w / columns, area.h / spot.rows
    extra = spot.group - 1
    width = min(
        cell_w / (1 + GAP + extra * min(CORNER, spot.spread)), cell_h / (spot.tall + GAP / 2)
    )
    fanned = min(spot.spread * width, (cell_w - (1 + GAP) * width) / extra) if extra else 0
    across = max(columns, math.ceil(count / spot.group / spot.rows))
    step = (area.w - cell_w) / max(1, across - 1)
    poses = []
    for n in range(count):
        slot, within = divmod(n, spot.group)
        row, column = divmod(slot, across)
        x = area.x + cell_w / 2 + column * step + (within - extra / 2) * fanned
        poses.append(Pose(x, area.y + (row + 0.5) * cell_h, width, 0, spot.tall))
    return poses


def crowd(spot: Spot, count: int, scale: float) -> list[Pose]:
    """Centred rows, as large as they can be. There is always room for `slots`."""
    area, most = room(spot, scale), max(1, count, spot.slots)

    def width_in(rows: int) -> float:
        return min(area.w / math.ceil(most / rows), area.h / rows / spot.tall)

    rows = max(range(1, most + 1), key=width_in)
    cell, columns = width_in(rows), math.ceil(most / rows)
    poses = []
    for n in range(count):
        row, column = divmod(n, columns)
        across = column - (min(columns, count - row * columns) - 1) / 2
        down = (row - (math.ceil(count / columns) - 1) / 2) * spot.tall
        poses.append(
            Pose(
                area.centerx + across * cell, area.centery + down * cell, 0.94 * cell, 0, spot.tall
            )
        )
    return poses


def tucked(spot: Spot, count: int, scale: float) -> list[Pose]:
    """The top card lies at the right, and up to `group` in all peep out from under it."""
    area, under = room(spot, scale), spot.group - 1
    width = min(area.w / (1 + under * spot.spread), area.h / spot.tall) * 0.96
    x = area.centerx + min(under, count - 1) * spot.spread * width / 2
    depths = (min(under, count - 1 - n) for n in range(count))
    return [Pose(x - depth * spot.spread * width, area.centery, width) for depth in depths]


def stacks(spot: Spot, cards: Sequence[tuple[int, str]], scale: float) -> list[Pose]:
    """A stack for each suit. Up to `group` different cards fan down it, and copies lie together.

    Each card comes with its suit's slot, in the order that they lie.
    """
    area, columns = room(spot, scale), math.ceil(spot.slots / spot.rows)
    cell_w, cell_h = area.w / columns, area.h / spot.rows
    wide, tall = (spot.tall, 1) if spot.sideways else (1, spot.tall)
    width = min(cell_w / (wide + GAP), cell_h / (tall + GAP / 2 + (spot.group - 1) * spot.spread))
    seen: dict[int, dict[str, int]] = {}
    poses = []
    for slot, card in cards:
        copies = seen.setdefault(slot, {})
        step = min(3, copies.setdefault(card, 0)) * width * 0.015
        copies[card] += 1
        row, column = divmod(slot, columns)
        down = (tall + GAP / 2) / 2 + min(len(copies) - 1, spot.group - 1) * spot.spread
        x, y = area.x + (column + 0.5) * cell_w, area.y + row * cell_h + down * width
        poses.append(Pose(x - step, y - step, width, 90 * spot.sideways, spot.tall))
    return poses


def _stacks_in_turn(spot: Spot, count: int, scale: float) -> list[Pose]:
    return stacks(spot, [(n % spot.slots, str(n)) for n in range(count)], scale)


# Cards in an "offstage" spot are seen only as they fly to it or from it. A "place" holds none.
ARRANGEMENTS: dict[str, Callable[[Spot, int, float], list[Pose]]] = {
    "pile": pile,
    "offstage": pile,
    "place": pile,
    "stacks": _stacks_in_turn,
    "crowd": crowd,
    "tucked": tucked,
    "fan": fan,
    "grid": grid,
}
