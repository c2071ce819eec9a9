"""Pictures of cubes from any side, and of the grass that they stand on."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from pygame import Surface, Vector2

from fonts.styles import GOLD
from game.rules.hill.contest import Cube
from scenes.games.hill.camera import ASKEW, CORNERS, FLAT, QUARTER, Camera
from sprites.paint import darker, lighter, svg

# A cube's picture is a square, this many of its edges wide.
SPAN = 1.72
# In cubes: the radius of the grass, and the depth of the earth under it.
LAWN, EARTH = 3.25, 0.3
PAINTS = {"Yellow": "#f6c531", "Red": "#d23a30", "Black": "#3a3d4a"}
LOOSE, WHITE = "#8ff5e4", "#ffffff"
PIPS = {0: (), 1: (0.5,), 2: (0.3, 0.7), 3: (0.28, 0.5, 0.72)}


class Side(NamedTuple):
    """A face of a cube, in a picture a hundred units to the edge. `light` is from -1 to 1."""

    corner: Vector2
    along: Vector2
    down: Vector2
    light: float

    def holding(self, shapes: str) -> str:
        """Lay shapes that are drawn on a square of 100 on to this face."""
        matrix = " ".join(f"{n:.4f}" for n in (*self.along / 100, *self.down / 100, *self.corner))
        return f'<g transform="matrix({matrix})">{shapes}</g>'

    @property
    def outline(self) -> str:
        corner, along, down, _ = self
        return _path([corner, corner + along, corner + along + down, corner + down])


def _sides(yaw: float) -> Iterator[Side]:
    """The faces in sight, with the top last. The light comes from above, and from the left."""
    camera = Camera(yaw, 100, origin=(50 * SPAN, 50 * SPAN))
    tops = [camera.project(corner, 0.5) for corner in CORNERS]
    drop = camera.project(CORNERS[0], -0.5) - tops[0]
    for n, corner in enumerate(CORNERS):
        facing = camera.turned(corner + CORNERS[n - 1])
        if facing.y > 0.02:
            yield Side(tops[n], tops[n - 1] - tops[n], drop, -0.3 - 0.3 * facing.x)
    yield Side(tops[0], tops[1] - tops[0], tops[3] - tops[0], 0.14)


def _path(points: Iterable[Vector2]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def _painted(cube: Cube, light: float) -> str:
    """One face: bevelled, with a pip for each point."""
    paint = PAINTS[cube]
    paint = lighter(paint, light) if light > 0 else darker(paint, -light * 0.85)
    ink, radius = ("#4a2a08", 11) if cube.points > 1 else (lighter(paint, 0.9), 15)
    pips = (
        f'<circle cx="{100 * at}" cy="{100 * at}" r="{radius}" fill="{ink}"/>'
        for at in PIPS[cube.points]
    )
    return (
        '<rect width="100" height="100" fill="#0d0a10"/>'
        f'<rect x="1.2" y="1.2" width="97.6" height="97.6" rx="6" fill="{lighter(paint, 0.24)}"/>'
        f'<rect x="4.5" y="4.5" width="94.3" height="94.3" rx="6" fill="{darker(paint, 0.2)}"/>'
        f'<rect x="4.5" y="4.5" width="91" height="91" rx="5" fill="{paint}"/>'
        '<path d="M8 27Q35 20 60 27T92 25M8 52Q30 58 55 51T92 54M8 77Q40 70 64 78T92 75" '
        'fill="none" stroke="#000000" stroke-width="1.6" opacity=".07"/>' + "".join(pips)
    )


def _picture(shapes: str, size: int) -> Surface:
    return svg(shapes, (100 * SPAN, 100 * SPAN), size)


@lru_cache(maxsize=48)
def solid(cube: Cube, size: int, yaw: float = ASKEW, shade: float = 0) -> Surface:
    faces = (side.holding(_painted(cube, side.light - shade)) for side in _sides(yaw))
    return _picture("".join(faces), size)


@lru_cache(maxsize=16)
def ghost(size: int, yaw: float) -> Surface:
    """Brightest underfoot, where it shows which square it is on."""
    *walls, top = _sides(yaw)
    floor = top._replace(corner=top.corner + walls[0].down)
    pad = f'<rect x="9" y="9" width="82" height="82" rx="9" fill="{GOLD}" opacity=".6"/>'
    edges = "".join(side.outline for side in (*walls, top))
    return _picture(
        floor.holding(pad)
        + f'<path d="{edges}" fill="#fff4d2" fill-opacity=".09" stroke="#fff4d2" '
        'stroke-opacity=".5" stroke-width="1.5" stroke-linejoin="round"/>',
        size,
    )


@lru_cache(maxsize=16)
def frame(size: int, yaw: float) -> Surface:
    """A bright line along every edge in sight."""
    edges = "".join(side.outline for side in _sides(yaw))
    return _picture(
        f'<path d="{edges}" fill="{WHITE}" fill-opacity=".12" stroke="{WHITE}" stroke-width="4" '
        'stroke-linejoin="round"/>',
        size,
    )


@lru_cache(maxsize=16)
def brackets(size: int, yaw: float) -> Surface:
    """The mark on top of a cube that can be taken."""
    *_, top = _sides(yaw)
    return _picture(top.holding(_BRACKETS), size)


_CORNER_LINES = '<path d="M9 28V9H28M72 9H91V28M91 72V91H72M28 91H9V72" fill="none" {}/>'
_BRACKETS = "".join(
    _CORNER_LINES.format(f'stroke="{ink}" stroke-width="{width}" stroke-linejoin="round"')
    for ink, width in (("#06201e", 10), (LOOSE, 5.5))
)


@lru_cache(maxsize=16)
def tile(cube: Cube, size: int, marked: bool = False) -> Surface:
    """A cube from above, for a plan."""
    return svg(_painted(cube, 0 if cube.points else -0.3) + _BRACKETS * marked, (100, 100), size)


@lru_cache(maxsize=8)
def shadow(size: int, yaw: float) -> Surface:
    """What a cube casts on the ground. It is twice as wide as the cube's own picture."""
    *_, top = _sides(yaw)
    rings = (
        f'<rect x="{-reach}" y="{-reach}" width="{100 + 2 * reach}" height="{100 + 2 * reach}" '
        f'rx="{reach + 4}" fill="#04100a" opacity=".11"/>'
        for reach in range(2, 24, 4)
    )
    middle = Vector2(50 * SPAN, 50 * SPAN)
    flat = top._replace(corner=2 * middle - (top.along + top.down) / 2)
    return svg(flat.holding("".join(rings)), (200 * SPAN, 200 * SPAN), 2 * size)


@lru_cache(maxsize=2)
def lawn(edge: int) -> Surface:
    """A round of turf in a gilt rim. The middle of its top is the middle of the picture."""
    wide, deep, earth = 100 * LAWN, 100 * LAWN * FLAT, 100 * EARTH
    x, y = wide + 4, deep + earth + 16

    def disc(drop: float, inset: float, ink: str) -> str:
        size = f'rx="{wide - inset}" ry="{deep - inset * FLAT}"'
        return f'<ellipse cx="{x}" cy="{y + drop}" {size} {ink}/>'

    return svg(
        '<radialGradient id="turf" cx="42%" cy="42%" r="62%">'
        '<stop offset="0" stop-color="#6f9150"/><stop offset="1" stop-color="#35582f"/>'
        "</radialGradient>"
        '<linearGradient id="soil" x1="0%" y1="0%" x2="100%" y2="0%">'
        '<stop offset="0" stop-color="#6b4526"/><stop offset="1" stop-color="#2a190f"/>'
        "</linearGradient>"
        + disc(earth + 14, 0, 'fill="#000000" opacity=".3"')
        + disc(earth, 0, 'fill="url(#soil)" stroke="#b4832f" stroke-width="2"')
        + f'<rect x="4" y="{y}" width="{2 * wide}" height="{earth}" fill="url(#soil)"/>'
        + disc(0, 0, 'fill="url(#gilt)"')
        + disc(0, 7, 'fill="url(#turf)"'),
        (2 * x, 2 * y),
        2 * x * edge / 100,
    )


def _scatter() -> list[tuple[Vector2, bool]]:
    luck, count = Random(8), 46
    reaches = (luck.uniform(0.3, 0.86) for _ in range(count))
    return [
        (Vector2(LAWN * math.sqrt(reach), 0).rotate(n * 4 * QUARTER / count), n % 4 == 0)
        for n, reach in enumerate(reaches)
    ]


# Where tufts grow on the lawn, and whether each is in flower. They show that it is turning.
TUFTS = _scatter()


@lru_cache(maxsize=4)
def tuft(size: int, in_flower: bool) -> Surface:
    blades = (
        '<path d="M10 19Q9 13 4 10M10 19Q10 11 11 6M10 19Q12 14 17 12" fill="none" '
        'stroke="#93b566" stroke-width="1.5" stroke-linecap="round" opacity=".75"/>'
    )
    daisy = (
        '<circle cx="11" cy="6" r="3.4" fill="#f4efe0"/>'
        '<circle cx="11" cy="6" r="1.3" fill="#e0a526"/>'
    )
    return svg(blades + daisy * in_flower, (20, 20), size)


@lru_cache(maxsize=8)
def turn_button(size: int, way: int, hot: bool) -> Surface:
    """An arrow that curls round the front of the hill, to the right if `way` is 1."""
    return svg(
        f'<circle cx="24" cy="24" r="23" fill="{"#33423f" if hot else "#101b1c"}" '
        f'stroke="{GOLD if hot else "#b89854"}" stroke-width="1.4"/>'
        f'<g transform="translate(24 24) scale({way} 1)"><path d="M-5-9C-19-6-17 7 2 6" '
        f'fill="none" stroke="{GOLD}" stroke-width="3.4" stroke-linecap="round"/>'
        f'<path d="M1-1L14 4L3 13Z" fill="{GOLD}"/></g>',
        (48, 48),
        size,
    )
