"""Small round things: avatars, counts and seals."""

import math
from functools import lru_cache

from pygame import Surface

from fonts.styles import CREAM, Style, Typeface
from fonts.text import label
from sprites.figures import figure
from sprites.paint import darker, panel, stamp, svg

SEAT_COLOURS = ("#c8553d", "#3f7fc4", "#4c9a52", "#9a5bc4", "#c99a2e", "#2f9c9c")


@lru_cache(maxsize=64)
def avatar(emoji: str, seat: int, size: int) -> Surface:
    colour = SEAT_COLOURS[seat % len(SEAT_COLOURS)]
    disc = svg(
        f'<circle cx="20" cy="20" r="18.8" fill="{darker(colour, 0.25)}" stroke="url(#gilt)" '
        f'stroke-width="1.8"/><circle cx="20" cy="20" r="14.5" fill="{colour}"/>',
        (40, 40),
        size,
    )
    stamp(disc, figure(emoji, round(size * 0.72)), disc.get_rect().center)
    return disc


@lru_cache(maxsize=128)
def chip(text: str, height: int, fill: str = "#120d16ee") -> Surface:
    """A count or a word on a dark pill."""
    words = label(text, Style(Typeface.BOLD, height * 0.76, CREAM))
    size = max(height, words.width + height // 2), height
    pill = panel(size, height // 2, fill, "#d9b362", max(1, height / 20)).copy()
    stamp(pill, words, (size[0] / 2, height * 0.46))
    return pill


@lru_cache(maxsize=4)
def seal(size: int) -> Surface:
    """Wax with a tick in it: this seat has chosen."""
    turns = (step * math.tau / 9 for step in range(9))
    blobs = "".join(
        f'<circle cx="{20 + 13 * math.cos(t):.1f}" cy="{20 + 13 * math.sin(t):.1f}" r="6"/>'
        for t in turns
    )
    return svg(
        f'<g fill="#8e1c22">{blobs}</g><circle cx="20" cy="20" r="14" fill="#c23038"/>'
        f'<path d="M12.5 20.5L18 26L28 14" fill="none" stroke="{CREAM}" stroke-width="3.6" '
        'stroke-linecap="round" stroke-linejoin="round"/>',
        (40, 40),
        size,
    )
