"""Stones, rank tokens and pawns. Each stone has a shape of its own, and so has its path."""

from functools import lru_cache

from pygame import Surface

from fonts.styles import CREAM, INK, Style, Typeface
from fonts.text import numeral
from game.rules.good_fences.pieces import BLUE, GREEN, RED
from sprites.paint import darker, lighter, stamp, svg

COLOURS = {RED: "#e0483e", GREEN: "#4cbb62", BLUE: "#4f9bf0"}
_OUTLINES = {
    RED: "M17 5Q20 0 23 5L38 32Q40 37 34 37H6Q0 37 2 32Z",
    GREEN: "M2.5 20a17.5 17.5 0 0 1 35 0a17.5 17.5 0 0 1-35 0Z",
    BLUE: "M9 4H31Q36 4 36 9V31Q36 36 31 36H9Q4 36 4 31V9Q4 4 9 4Z",
}


def stone_shapes(name: str) -> str:
    """On a grid of 40 by 40."""
    colour, outline = COLOURS[name], _OUTLINES[name]
    gleam = lighter(colour, 0.5)
    return (
        f'<path d="{outline}" fill="{darker(colour, 0.3)}" stroke="{CREAM}" stroke-width="1.4"/>'
        f'<path d="{outline}" fill="{colour}" transform="translate(5.6 5.6) scale(.72)"/>'
        f'<path d="{outline}" fill="{gleam}" transform="translate(13 13) scale(.3)"/>'
    )


@lru_cache(maxsize=24)
def stone(name: str, size: int) -> Surface:
    return svg(stone_shapes(name), (40, 40), size)


@lru_cache(maxsize=96)
def shield(rank: int, size: int, leading: bool = False) -> Surface:
    """A rank. A Leader's is of gold."""
    token = svg(
        '<path d="M20 1.5Q28 6 37 6Q39 30 20 38.5Q1 30 3 6Q12 6 20 1.5Z" stroke-width="2" '
        + (f'fill="#f2d48c" stroke="{INK}"/>' if leading else 'fill="#232a3c" stroke="#d9b362"/>'),
        (40, 40),
        size,
    )
    digits = Style(Typeface.BLACK, size * (0.46 if rank < 10 else 0.4), INK if leading else CREAM)
    stamp(token, numeral(str(rank), digits), (size / 2, size * 0.47))
    return token
