"""Small things: avatars, counts, seals, coins, screens and counters."""

import math
from functools import lru_cache

from pygame import Surface

from fonts.styles import CREAM, Style, Typeface
from fonts.text import label, numeral
from sprites.figures import Figure, figure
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


@lru_cache(maxsize=8)
def coin(size: int) -> Surface:
    return svg(
        '<circle cx="20" cy="21.5" r="18" fill="#6b4316" stroke="#2b1810" stroke-width="1.2"/>'
        '<circle cx="20" cy="19" r="17.6" fill="url(#gilt)" stroke="#6b4316"/>'
        '<circle cx="20" cy="19" r="13" fill="#d9a845" stroke="#9a6a26" stroke-width="1.2"/>'
        '<path d="M20 9Q21 18 30 19Q21 20 20 29Q19 20 10 19Q19 18 20 9Z" fill="#fff4d2"/>',
        (40, 40),
        size,
    )


@lru_cache(maxsize=4)
def screen(width: int, colour: str) -> Surface:
    """A folding screen of three leaves, to hide a purse."""
    leaves = (
        ("M2 6L20 12V50L2 42Z", darker(colour, 0.35)),
        ("M60 12L78 6V42L60 50Z", darker(colour, 0.35)),
        ("M20 12Q40 0 60 12V50H20Z", colour),
    )
    pen = 'stroke="url(#gilt)" stroke-width="1.6" stroke-linejoin="round"'
    drawing = "".join(f'<path d="{path}" fill="{fill}" {pen}/>' for path, fill in leaves)
    image = svg(drawing, (80, 52), width)
    stamp(image, coin(round(0.3 * width)), (0.5 * width, 0.37 * width))
    return image


@lru_cache(maxsize=8)
def verdict_mark(likely: bool, size: int) -> Surface:
    """A tick or a cross on a disc."""
    fill, path = (
        ("#2f8f4a", "M11 21L18 27L29 13") if likely else ("#b02a30", "M13 13L27 27M27 13L13 27")
    )
    return svg(
        f'<circle cx="20" cy="20" r="18.5" fill="{fill}" stroke="{CREAM}" stroke-width="2"/>'
        f'<path d="{path}" fill="none" stroke="{CREAM}" stroke-width="4.5" '
        'stroke-linecap="round" stroke-linejoin="round"/>',
        (40, 40),
        size,
    )


@lru_cache(maxsize=128)
def gem(text: str, size: int, colour: str, pointed: bool = False) -> Surface:
    """A number on a round stone, or on a pointed one."""
    pen = f'fill="{colour}" stroke="url(#gilt)" stroke-width="2.4" stroke-linejoin="round"'
    shape = (
        'path d="M20 1.5L38.5 20L20 38.5L1.5 20Z"' if pointed else 'circle cx="20" cy="20" r="18"'
    )
    stone = svg(f"<{shape} {pen}/>", (40, 40), size)
    digits = Style(Typeface.BLACK, size * (0.48 if len(text) == 1 else 0.4), CREAM)
    stamp(stone, numeral(text.replace("-", "−"), digits), (size / 2, size / 2))
    return stone


@lru_cache(maxsize=48)
def badge(mark: Figure, size: int) -> Surface:
    """A small figure on a dark disc."""
    disc = svg(
        '<circle cx="20" cy="20" r="18.5" fill="#120d16" stroke="url(#gilt)" stroke-width="2"/>',
        (40, 40),
        size,
    )
    stamp(disc, figure(mark, round(0.8 * size)), disc.get_rect().center)
    return disc
