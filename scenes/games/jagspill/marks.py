"""Small things drawn round a ball: the dial of its time in hand, its shadow, and the shout."""

import math
from functools import lru_cache

from pygame import Surface, Vector2

from fonts.styles import CREAM, Style, Typeface
from fonts.text import label
from sprites.figures import OUTLINE
from sprites.paint import stamp, svg

NOTCHES = 30
SAFE, RISKY, LATE = "#8fe388", "#ffd23f", "#ff5a48"


@lru_cache(maxsize=2 * NOTCHES + 2)
def dial(size: int, left: int) -> Surface:
    """A ring with so many of its `NOTCHES` still to run."""
    share = left / NOTCHES
    end = Vector2(0, -42).rotate(359.9 * share) + Vector2(50)
    colour = SAFE if share > 0.5 else RISKY if share > 0.2 else LATE
    return svg(
        '<circle cx="50" cy="50" r="42" fill="#fff4d2" fill-opacity=".3" stroke="#120d16" '
        f'stroke-width="15"/><path d="M50 8A42 42 0 {int(share > 0.5)} 1 {end.x} {end.y}" '
        f'fill="none" stroke="{colour}" stroke-width="10"/>',
        (100, 100),
        size,
    )


@lru_cache(maxsize=4)
def beacon(size: int) -> Surface:
    """Light on a hand that a ball is about to reach."""
    return svg(
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        '<stop offset=".3" stop-color="#fffbe0" stop-opacity=".1"/>'
        '<stop offset=".68" stop-color="#fffbe0" stop-opacity=".95"/>'
        '<stop offset="1" stop-color="#ffd23f" stop-opacity="0"/></radialGradient>'
        '<circle cx="50" cy="50" r="50" fill="url(#g)"/>',
        (100, 100),
        size,
    )


@lru_cache(maxsize=2)
def shade(size: int) -> Surface:
    return svg('<circle cx="10" cy="10" r="9" opacity=".35"/>', (20, 20), size)


@lru_cache(maxsize=4)
def burst(words: str, width: int) -> Surface:
    points = (
        (100 + (97, 76)[n % 2] * math.cos(turn), 50 + (47, 31)[n % 2] * math.sin(turn))
        for n in range(32)
        for turn in [n * math.tau / 32]
    )
    star = svg(
        f'<path d="M{"L".join(f"{x:.1f} {y:.1f}" for x, y in points)}Z" fill="#b3202a" '
        'stroke="url(#gilt)" stroke-width="2.4" stroke-linejoin="round"/>',
        (200, 100),
        width,
    )
    for ink, drop in (OUTLINE, 0.008), (CREAM, 0):
        text = label(words, Style(Typeface.BLACK, 0.16 * width, ink))
        stamp(star, text, (width / 2, (0.245 + drop) * width))
    return star
