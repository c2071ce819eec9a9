"""Ivory dice, at rest or tumbling."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from sprites.figures import Figure, figure
from sprites.paint import stamp, svg

_IVORY = (
    '<linearGradient id="ivory" x1="0%" y1="0%" x2="60%" y2="100%">'
    '<stop offset="0" stop-color="#fffaea"/><stop offset="1" stop-color="#e6d2a4"/>'
    "</linearGradient>"
)
_CUBE = (
    '<rect x="9" y="14" width="84" height="84" rx="17" fill="#000000" opacity=".4"/>'
    '<rect x="8" y="10" width="84" height="84" rx="17" fill="#ab9160"/>'
    '<rect x="8" y="5" width="84" height="82" rx="17" fill="url(#ivory)"/>'
)
_OCTAHEDRON = (
    '<path d="M51 6L93 30V76L51 100L9 76V30Z" fill="#000000" opacity=".4"/>'
    '<g stroke="url(#gilt)" stroke-width="2.5" stroke-linejoin="round">'
    '<path d="M50 2L92 26V72L50 96L8 72V26Z" fill="#3a0f1c"/>'
    '<path d="M50 2L92 72H8Z" fill="#7d1f33"/></g>'
)
# The pips that each face adds to an even number, or to one, as steps from the centre.
_PAIRS = (1, -1), (1, 1), (1, 0)


@lru_cache(maxsize=64)
def die(face: int | Figure, size: int, angle: int = 0) -> Surface:
    """A number is a cube's pips. A figure goes on the face of an eight-sided die."""
    if angle:
        return pygame.transform.rotozoom(die(face, size), angle, 1)
    if not isinstance(face, int):
        image = svg(_OCTAHEDRON, (100, 100), size)
        stamp(image, figure(face, round(0.42 * size)), (0.5 * size, 0.49 * size))
        return image
    pips = [(0, 0)] * (face % 2)
    pips += [(side * x, side * y) for x, y in _PAIRS[: face // 2] for side in (1, -1)]
    dots = "".join(
        f'<circle cx="{50 + 22 * x}" cy="{46 + 22 * y}" r="8.4" fill="#2b1838"/>' for x, y in pips
    )
    return svg(_IVORY + _CUBE + dots, (100, 100), size)


def tumble(progress: float, nth: int) -> tuple[float, float, int]:
    """Where a thrown die is, in its own widths from where it will stop, and how it is turned."""
    left = 1 - progress
    bounce = abs(math.sin(left * math.pi * (2.6 + 0.5 * nth)))
    return (1.6 + 0.7 * nth) * left, -0.9 * left * bounce, 15 * round(left * (30 + 9 * nth)) % 360
