"""A portrait, drawn or ready-made: at full length, as a medallion, and cut into three cards."""

from functools import lru_cache

import pygame
from pygame import Surface

from fonts.styles import GOLD, Style, Typeface
from fonts.text import label, paragraph
from game.players import Player
from game.rules.my_team.drawings import PORTRAIT_SIZE, Drawing
from game.rules.my_team.pieces import PARTS
from scenes.games.my_team.likenesses import likeness
from sprites.card_art import GRID
from sprites.easel import as_svg
from sprites.paint import darker, lighter, panel, stamp, svg
from sprites.tokens import SEAT_COLOURS, avatar

Portrait = Drawing | int

COLOURS = (
    *SEAT_COLOURS, "#e0609c", "#8a9a2c", "#e07b22", "#5560d0",
    "#8a6242", "#30b8e0", "#b0203c", "#6c7a8c", "#58c88c", "#c080e8",
)  # fmt: skip
SIDE, TALL = PORTRAIT_SIZE
# The head, the middle and the legs of a little figure, for a card's corner.
_MANIKIN = (
    "M11.5 43a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z",
    "M11 49h10l6 9l-3 2l-3-4v5h-10v-5l-3 4l-3-2z",
    "M11 62.5h10l2 12h-5l-2-8l-2 8h-5z",
)


def _painted(portrait: Portrait, seat: int, top: int, height: int, width: float) -> Surface:
    shapes = likeness(portrait) if isinstance(portrait, int) else as_svg(portrait)
    wall = f'<rect width="{SIDE}" height="{TALL}" fill="{lighter(COLOURS[seat], 0.68)}"/>'
    return svg(f'<g transform="translate(0 {-top})">{wall}{shapes}</g>', (SIDE, height), width)


def _framed(picture: Surface, radius: int, edge: str, line: float) -> Surface:
    cut = panel(picture.size, radius, "#ffffffff")
    picture.blit(cut, special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(panel(picture.size, radius, "#00000000", edge, line))
    return picture


@lru_cache(maxsize=24)
def full_length(portrait: Portrait, seat: int, height: int) -> Surface:
    picture = _painted(portrait, seat, 0, TALL, height * SIDE / TALL)
    return _framed(picture, max(3, height // 36), GOLD, max(1.5, height / 150))


@lru_cache(maxsize=64)
def medallion(portrait: Portrait, seat: int, size: int) -> Surface:
    return _framed(
        _painted(portrait, seat, 0, SIDE, size), size // 2 - 1, GOLD, max(1.5, size / 22)
    )


def third(portrait: Portrait, seat: int, part: str, sitter: Player, width: int) -> Surface:
    """The corner has the sitter's avatar, over a figure with this third of it lit."""
    unit, colour, nth = width / GRID[0], COLOURS[seat], PARTS.index(part)
    card = svg(
        f'<rect width="100" height="140" rx="7" fill="{darker(colour, 0.45)}"/>'
        '<rect x="2" y="2" width="96" height="136" rx="5.5" fill="none" stroke="url(#gilt)" '
        'stroke-width="1.6"/>',
        GRID,
        width,
    )
    picture = _painted(portrait, seat, nth * SIDE, SIDE, 88 * unit)
    stamp(card, _framed(picture, round(4 * unit), GOLD, unit), (51 * unit, 70 * unit))
    manikin = "".join(
        f'<path d="{path}" fill="{"#ffe9a8" if n == nth else "#5d5266"}"/>'
        for n, path in enumerate(_MANIKIN)
    )
    pennant = '<path d="M4 16H28V76L16 82L4 76Z" fill="#170f1e" stroke="url(#gilt)"/>'
    card.blit(svg(f'<g transform="translate(-2 -4)">{pennant}{manikin}</g>', GRID, width))
    card.blit(avatar(sitter.avatar, seat, round(34 * unit)))
    heading = label(part.title(), Style(Typeface.BOLD, 18 * unit, GOLD))
    stamp(card, heading, (65 * unit, 14 * unit))
    style, room = Style(Typeface.BOLD, 19 * unit), round(90 * unit)
    name = label(sitter.name, style, room)
    if style.width_of(sitter.name) > 1.2 * room:
        name = paragraph(sitter.name, style.scaled(0.6), room, centred=True)
    stamp(card, name, (50 * unit, 125 * unit))
    return card
