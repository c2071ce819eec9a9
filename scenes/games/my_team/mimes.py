"""A stick figure that acts with props.

Each pose in poses.csv has angles in degrees: the back's from upright, and the limbs' from straight
down towards the front. A cell such as `20/65` swings between the two.
"""

import csv
from functools import cache, lru_cache
from pathlib import Path

from pygame import Surface, Vector2

from fonts.styles import CREAM
from game.rules.my_team.decks import Mime
from sprites.figures import figure
from sprites.paint import stamp, svg

FRAMES = 10
FLOOR, BACK, NECK, ARM, LEG = 94, 23, 9, 13, 16
FAR = "#c3b29a"


@cache
def poses() -> dict[str, list[tuple[float, float]]]:
    _, *rows = csv.reader(Path(__file__).with_name("poses.csv").read_text("utf-8").splitlines())
    ends = {name: [cell.split("/") for cell in cells] for name, *cells in rows}
    return {name: [(float(e[0]), float(e[-1])) for e in cells] for name, cells in ends.items()}


@lru_cache(maxsize=8 * FRAMES)
def acted(mime: Mime, size: int, frame: int) -> Surface:
    share = 1 - abs(2 * frame / FRAMES - 1)
    share *= share * (3 - 2 * share)
    lean, *angles, lift = (a + (b - a) * share for a, b in poses()[mime.pose])
    up = Vector2(0, -1).rotate(lean)
    shoulder, head = up * BACK, up * (BACK + NECK)
    roots = (shoulder, ARM), (shoulder, ARM), (Vector2(), LEG), (Vector2(), LEG)
    arm, far_arm, leg, far_leg = limbs = [
        _limb(root, length, *angles[2 * n : 2 * n + 2]) for n, (root, length) in enumerate(roots)
    ]
    lowest = max(head.y + 6, *(joint.y for limb in limbs for joint in limb))
    hip = Vector2(36 if mime.at in ("side", "feet") else 46, FLOOR - lift - lowest)
    body = (
        f'<ellipse cx="50" cy="{FLOOR + 2}" rx="42" ry="3.5" fill="#ffe9a8" opacity=".2"/>'
        f'<g transform="translate({hip.x} {hip.y})" fill="none" stroke-width="3.6" '
        'stroke-linecap="round" stroke-linejoin="round">'
        f"{_line(far_arm, FAR)}{_line(far_leg, FAR)}{_line([shoulder, Vector2()], CREAM)}"
        f'{_line(leg, CREAM)}<g transform="translate({head.x} {head.y}) rotate({lean})">'
        f'<circle r="8" fill="{CREAM}"/><circle cx="3.4" cy="-2" r="1.2" fill="#2b1838"/>'
        '<path d="M1.5 3Q4 4.6 6 2.6" stroke="#2b1838" stroke-width="1"/></g>'
        f"{_line(arm, CREAM)}</g>"
    )
    image = svg(body, (100, 100), size)
    if mime.prop:
        place, across = {
            "hand": (hip + arm[-1] + (5, -4), 26),
            "head": (Vector2(80, 17), 28),
            "feet": (Vector2(78, 82), 28),
            "side": (Vector2(80, 56), 38),
        }[mime.at]
        stamp(image, figure(mime.prop, round(across * size / 100)), (*(place * size / 100),))
    return image


def _limb(root: Vector2, length: float, upper: float, lower: float) -> list[Vector2]:
    bend = root + Vector2(0, length).rotate(-upper)
    return [root, bend, bend + Vector2(0, length).rotate(-lower)]


def _line(joints: list[Vector2], colour: str) -> str:
    return f'<path stroke="{colour}" d="M{"L".join(f"{x:.1f} {y:.1f}" for x, y in joints)}"/>'
