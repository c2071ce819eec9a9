"""The painted table and the crossed arms round it, and the places that a ball passes through."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, product
from pathlib import Path

from pygame import Rect, Surface, Vector2

from game.players import Player
from game.rules.jagspill.pieces import LEFT, SIDES, owner_of, side_of
from scenes.table.layout import Spot
from sprites.canvas import Frame
from sprites.figures import OUTLINE
from sprites.paint import darker, lighter, panel, stamp, svg
from sprites.tokens import SEAT_COLOURS, avatar

# In design units: a hand, a sleeve, and how far inside the hands the reach is marked.
HAND, SLEEVE, TRACK = 62, 27, 42
WOOL = "#fbf1d6"
SAMPLES = 24
# Each knit is some rows of stitches: their share of a sleeve's width, their length, the distance
# from one to the next, and their ends.
KNITS = (
    ((1, 4, 14, "butt"),),
    ((0.4, 1, 15, "round"),),
    ((0.24, 4, 4, "butt"),),
    ((1, 12, 27, "butt"),),
    ((0.62, 2, 7, "butt"),),
    ((1, 2, 18, "butt"), (0.12, 4, 4, "butt")),
)


class Ring:
    """Where the TMX file has put everyone's arms, in pixels."""

    def __init__(self, spots: Mapping[str, Spot], seats: int, frame: Frame) -> None:
        self._spots, self._seats, self._frame = spots, seats, frame
        self.middle = Vector2(spots["ring"].rect.center)
        self._palms = [
            self._joint(owner_of(hand, seats), f"{side_of(hand)} hand") for hand in range(2 * seats)
        ]

    def palm(self, hand: float) -> Vector2:
        """Between two whole numbers, a ball is on its way from one hand to the next."""
        whole, part = divmod(hand, 1)
        here, there = (self._palms[int(whole + step) % len(self._palms)] for step in (0, 1))
        radius = (1 - part) * here.distance_to(self.middle) + part * there.distance_to(self.middle)
        return self.middle + (here.lerp(there, part) - self.middle).normalize() * radius

    def inside(self, hand: float, by: float = TRACK) -> Vector2:
        return self.palm(hand).move_towards(self.middle, self._frame.px(by))

    def picture(self, glove: Path, players: Sequence[Player]) -> Surface:
        """Each left arm lies under a right one. A wrist wears a bot's face, or a person's key."""
        frame, seats, drawing = self._frame, range(self._seats), glove.read_text("utf-8")
        shapes = drawing[drawing.index(">") + 1 : drawing.rindex("</svg>")]
        body = _tabletop(self._spots["ring"].rect, frame.scale)
        body += "".join(self._arm(seat, side, shapes) for side in SIDES for seat in seats)
        body += "".join(map(self._shoulders, seats))
        body += "".join(_mat(self._spots[f"plate:{seat}"].rect, frame.px(12)) for seat in seats)
        picture = svg(body, frame, frame.width)
        for (seat, player), side in product(enumerate(players), SIDES):
            wrist = self._spots[f"{side}:{seat}"].rect.inflate(frame.px(9), frame.px(9))
            if player.is_human:
                mark = panel(wrist.size, frame.px(12), _colour(seat), OUTLINE, 1.5 * frame.scale)
            else:
                mark = avatar(player.avatar, seat, frame.px(27))
            stamp(picture, mark, wrist.center)
        return picture

    def _joint(self, seat: int, name: str) -> Vector2:
        return Vector2(self._spots[f"{name}:{seat}"].rect.center)

    def _arm(self, seat: int, side: str, glove: str) -> str:
        unit, colour = self._frame.scale, _colour(seat)
        shoulder, elbow, palm = (
            self._joint(seat, f"{side} {joint}") for joint in ("shoulder", "elbow", "hand")
        )
        way = (palm - self._joint(seat, side)).normalize()
        wrist, cuff = palm - way * 22 * unit, palm - way * 29 * unit
        curve = shoulder, elbow, palm - way * 70 * unit, cuff
        sleeve, points = "M{}C{} {} {}".format(*map(_xy, curve)), _along(curve, unit)
        size, width = HAND * unit / 100, SLEEVE * unit
        hand = (
            f'<g transform="translate({_xy(palm)}) rotate({Vector2(0, -1).angle_to(way)}) '
            f'scale({-size if side == LEFT else size} {size}) translate(-50 -56)">{glove}</g>'
        )
        knit = "".join(
            _stroke(_stitches(points, length, every), WOOL, share * width, 0.62, ends)
            for share, length, every, ends in KNITS[(seat + seat // len(KNITS)) % len(KNITS)]
        )
        band = f"M{_xy(cuff - way * unit)}L{_xy(wrist)}"
        return (
            f"{_stroke(sleeve, '#000000', width + 11 * unit, 0.22)}{hand}"
            f"{_stroke(sleeve, OUTLINE, width + 3.5 * unit)}"
            f"{_stroke(sleeve, darker(colour, 0.22), width)}"
            f"{_stroke(sleeve, colour, 0.62 * width)}{knit}"
            f"{_stroke(band, OUTLINE, width + 3.5 * unit)}"
            f"{_stroke(band, lighter(colour, 0.45), width)}"
        )

    def _shoulders(self, seat: int) -> str:
        unit, colour = self._frame.scale, _colour(seat)
        left, right = (self._joint(seat, f"{side} shoulder") for side in SIDES)
        back = ((left + right) / 2).move_towards(self.middle, -14 * unit)
        path = f"M{_xy(left)}Q{_xy(back)} {_xy(right)}"
        layers = (OUTLINE, 41.5), (darker(colour, 0.22), 38), (colour, 26)
        return "".join(_stroke(path, ink, width * unit, ends="round") for ink, width in layers)


@lru_cache(maxsize=160)
def stride(start: tuple[int, int], end: tuple[int, int], fill: str, edge: str, w: int) -> Surface:
    """An arrow from one point to another, to be drawn half-way between them."""
    way = Vector2(end) - start
    half, side = way.length() / 2, math.ceil(way.length()) + 2 * w
    return svg(
        f'<path transform="translate({side / 2} {side / 2}) rotate({way.as_polar()[1]})" '
        f'd="M{-half} {-w / 2}H{half - w / 3}L{half + w / 5} 0L{half - w / 3} {w / 2}H{-half}'
        f'l{w / 2} {-w / 2}z" fill="{fill}" stroke="{edge}" stroke-width="{w / 8}" '
        'stroke-linejoin="round"/>',
        (side, side),
        side,
    )


def _tabletop(rect: Rect, unit: float) -> str:
    """Blue paint and a red rim, with a wreath of rosemaling round the middle."""

    def oval(inset: float, style: str, drop: float = 0) -> str:
        return (
            f'<ellipse cx="{rect.centerx}" cy="{rect.centery + drop * unit}" '
            f'rx="{rect.w / 2 - inset * unit}" ry="{rect.h / 2 - inset * unit}" {style}/>'
        )

    gilt = f'fill="none" stroke="#e4bf6c" stroke-width="{1.5 * unit}"'
    wreath = "".join(
        f'<path transform="translate({rect.centerx} {rect.centery}) '
        f'scale({unit * rect.w / rect.h} {unit}) rotate({turn})" d="M0-30C-22-52-10-84 0-100'
        "C10-84 22-52 0-30ZM16-62C40-70 52-100 34-112C22-118 14-104 24-99C18-110 36-110 35-97"
        'C34-84 26-72 16-62Z" fill="#d8f0ea" opacity=".07"/>'
        for turn in range(0, 360, 45)
    )
    return (
        f'<radialGradient id="paint" gradientUnits="userSpaceOnUse" cx="{rect.centerx}" '
        f'cy="{rect.centery}" r="{rect.w / 2}"><stop offset="0" stop-color="#3f8290"/>'
        '<stop offset=".6" stop-color="#2b6274"/><stop offset="1" stop-color="#173a4a"/>'
        "</radialGradient>"
        + "".join(oval(-spread, 'opacity=".16"', 6) for spread in (4, 10, 18))
        + oval(0, f'fill="#7c2420" stroke="{OUTLINE}" stroke-width="{2 * unit}"')
        + oval(8, f'{gilt} stroke-dasharray="{2 * unit} {7 * unit}"')
        + oval(16, 'fill="url(#paint)"')
        + oval(16, gilt)
        + wreath
    )


def _colour(seat: int) -> str:
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)]


def _mat(rect: Rect, radius: int) -> str:
    """So that no knitting shows through a name plate."""
    x, y, w, h = rect
    return f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{radius}" fill="#2a1a12"/>'


def _stroke(path: str, ink: str, width: float, opacity: float = 1, ends: str = "butt") -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}" opacity="{opacity}" '
        f'stroke-linecap="{ends}"/>'
    )


def _along(curve: Sequence[Vector2], step: float) -> list[Vector2]:
    """Points a `step` apart on a Bézier curve. The renderer blots its own dashes."""
    points = [curve[0]]
    for nth in range(SAMPLES + 1):
        hull = curve
        while hull[1:]:
            hull = [a.lerp(b, nth / SAMPLES) for a, b in pairwise(hull)]
        while points[-1].distance_to(hull[0]) >= step:
            points.append(points[-1].move_towards(hull[0], step))
    return points


def _stitches(points: Sequence[Vector2], length: int, every: int) -> str:
    ends = zip(points[::every], points[length::every], strict=False)
    return "".join(f"M{_xy(start)}L{_xy(end)}" for start, end in ends)


def _xy(point: Vector2) -> str:
    return f"{point.x:.1f} {point.y:.1f}"
