"""Where things stand as the party goes on: guests by their groups, and The HILL for a match."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pygame import Rect

from game.catalogue import find
from game.rules.duke.pieces import PHRASE, RANK, THRONE
from scenes.assets import layout_of
from scenes.games.hill.look import CONTEST
from scenes.table.layout import Spot, read_spots
from scenes.table.picks import tiles
from sprites.canvas import Frame

KEY = "claim"
# With more groups than this, each is a column and not a row.
MOST_ROWS, ACROSS = 4, 6
NO_ROOM = Rect(0, 0, 0, 0)

Groups = tuple[tuple[int, ...], ...]


class Scene(NamedTuple):
    """All that the places depend on."""

    frame: Frame
    viewer: int | None
    groups: Groups
    # Those whose match is on the table, and the people who may press their keys.
    contestants: tuple[int, ...]
    listeners: tuple[int, ...]
    # The guest whose rank is being acted against, and the name of the viewer's own.
    exposed: int | None
    rank: str
    reigning: bool


def seating(area: Rect, groups: Groups, gap: int) -> Iterator[tuple[Rect, list[Rect]]]:
    """Each group's mat, with a place on it for each of its guests."""
    in_rows, most = len(groups) <= MOST_ROWS, max(map(len, groups))
    for mat in tiles(area, len(groups), 1 if in_rows else len(groups), gap):
        inner = mat.inflate(-gap, -gap)
        if in_rows:
            inner = inner.inflate(-gap, min(0, 13 * gap - inner.h))
        yield mat, tiles(inner, most, most if in_rows else 1, gap if in_rows else 1)


def key_places(area: Rect, count: int, frame: Frame) -> list[Rect]:
    """A column for each listener, clear of the sand timer."""
    return tiles(area.inflate(-frame.px(80), 0).move_to(left=area.left), count, count, 0)


def staged(plain: Mapping[str, Spot], scene: Scene, seats: int) -> dict[str, Spot]:
    """The spots that are not as table.tmx has them."""
    moved = {name: plain[name]._replace(rect=rect) for name, rect in _guests(plain, scene, seats)}
    if scene.contestants:
        return moved | _match(plain, scene, seats)

    def bring(zone: str, place: str, caption: str = "") -> None:
        spot = plain[place]._replace(kind=plain[zone].kind, owner=plain[zone].owner)
        moved[zone] = spot._replace(arrangement="crowd", caption=caption or spot.caption)

    if scene.viewer is not None:
        bring(THRONE if scene.reigning else RANK[scene.viewer], "my rank", caption=scene.rank)
        bring(PHRASE[scene.viewer], "my phrase")
    if scene.exposed not in (None, scene.viewer):
        bring(f"rank:{scene.exposed}", "their rank")
    if scene.listeners:
        moved["timer"] = plain["timer"]._replace(arrangement="timer")
        size = scene.frame.px(80)
        columns = key_places(plain["picks"].rect, len(scene.listeners), scene.frame)
        for seat, column in zip(scene.listeners, columns, strict=True):
            cap = Rect(0, 0, size, size).move_to(center=column.center)
            moved[f"{KEY}:{seat}"] = plain[f"{KEY}:{seat}"]._replace(rect=cap)
    return moved


def _guests(plain: Mapping[str, Spot], scene: Scene, seats: int) -> Iterator[tuple[str, Rect]]:
    area, gap = plain["guests"].rect, scene.frame.px(4)
    places: Sequence[tuple[int, Rect]]
    if scene.groups:
        mats = zip(scene.groups, seating(area, scene.groups, gap), strict=True)
        places = [each for group, (_, row) in mats for each in zip(group, row, strict=False)]
    else:
        columns = min(ACROSS, math.ceil(seats / 2), max(4, math.ceil(seats / 3)))
        places = [*enumerate(tiles(area, seats, columns, gap // 2))]
    for seat, plate in places:
        yield f"plate:{seat}", plate
        yield f"{KEY}:{seat}", NO_ROOM
        for zone in RANK[seat], PHRASE[seat]:
            yield zone, plate.move_to(width=plate.h)


def _match(plain: Mapping[str, Spot], scene: Scene, seats: int) -> dict[str, Spot]:
    """The HILL's own table, with the two contestants in its two seats."""
    table = read_spots([layout_of(find("hill")), CONTEST], 2, 0, scene.frame)
    plates = [table.pop(f"plate:{nth}") for nth in range(2)]
    for seat in range(seats):
        plate = plain[f"plate:{seat}"]
        table[f"plate:{seat}"] = plate._replace(rect=plate.rect.move(0, scene.frame.height))
    for seat, plate in zip(scene.contestants, plates, strict=True):
        table[f"plate:{seat}"] = plate._replace(owner=seat)
    return table | {"speech": plain["speech"]._replace(rect=NO_ROOM)}
