"""Paints the faces and backs of cards, on a grid of 100 by 140."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from string import Template
from typing import TypeAlias

from pygame import Surface

from fonts.styles import CREAM, INK, Style, Typeface
from fonts.text import label, numeral, paragraph
from sprites.figures import Figure, figure
from sprites.paint import darker, lighter, stamp, svg
from sprites.token_art import Token
from sprites.tokens import gem

GRID = (100, 140)
TALL = GRID[1] / GRID[0]
ATTACK, DEFENCE = "#9a5a12", "#2c5f9e"

_CARD = "M7 0H93Q100 0 100 7V133Q100 140 93 140H7Q0 140 0 133V7Q0 0 7 0Z"
_ARCH = "M9 91V47C9 27 32 21 52 8C70 21 91 27 91 47V91Z"
_TALL_ARCH = "M7 133V62C7 34 36 22 58 7C76 20 93 30 93 56V133Z"


@dataclass(frozen=True, eq=False)
class Face:
    """`scenery` is a file of SVG shapes behind the figure, coloured by `$far` and `$near`.

    `stats` are an attack and a defence, for the bottom corners. `marks` go under the emblem.
    """

    title: str
    text: str
    colour: str
    figure: Figure
    scenery: Path
    emblem: Figure | None = None
    value: str | None = None
    stats: tuple[int, int] | None = None
    marks: tuple[Figure, ...] = ()

    def paint(self, width: int, small: bool = False) -> Surface:
        """A `small` card gives up its words for a bolder corner and a larger figure."""
        unit = width / GRID[0]
        card = _framed_figure(self.colour, self.figure, self.scenery, width, small).copy()
        if not small:
            title = Style(Typeface.DISPLAY, 8.6 * unit)
            for shift in 0, 0.22:  # Twice, since this typeface has no bold here.
                name = label(self.title, title, round(78 * unit))
                stamp(card, name, ((50 + shift) * unit, 96.3 * unit))
            stamp(card, self._words(unit), (50 * unit, 117.6 * unit))
        self._paint_corner(card, unit * (1.62 if small else 1))
        if self.stats:
            size, foot = round(unit * (30 if small else 21)), 140 if small else 89
            attack = gem(str(self.stats[0]), size, ATTACK, pointed=True)
            card.blit(attack, attack.get_rect(bottomleft=(0, foot * unit)))
            defence = gem(str(self.stats[1]), size, DEFENCE)
            card.blit(defence, defence.get_rect(bottomright=(width, foot * unit)))
        return card

    def _words(self, unit: float) -> Surface:
        """As large as will fit the scroll."""
        for size in 8.2, 7.4, 6.6, 6.0, 5.2:
            style = Style(Typeface.TEXT, size * unit, INK)
            words = paragraph(self.text, style, round(79 * unit), True)
            if words.height <= 28 * unit:
                break
        return words

    def _paint_corner(self, card: Surface, unit: float) -> None:
        """Value above suit, both clear of the next card in a fanned hand."""
        marks = [] if self.value is None else [numeral(self.value, _index(unit, self.value))]
        marks += [figure(mark, round(17 * unit)) for mark in (self.emblem, *self.marks) if mark]
        if marks:
            card.blit(_pennant(darker(self.colour, 0.78), len(marks), round(26 * unit)))
        for row, mark in enumerate(marks):
            stamp(card, mark, (13 * unit, (13.5 + 17.5 * row) * unit))


@dataclass(frozen=True, eq=False)
class Back:
    colour: str
    emblem: Figure

    def paint(self, width: int, small: bool = False) -> Surface:
        line = 0.7 if small else 0.35
        rosette = "".join(
            f'<ellipse cx="50" cy="70" rx="39" ry="24" transform="rotate({turn} 50 70)"/>'
            for turn in range(0, 180, 20 if small else 12)
        )
        stars = "".join(_star(x, y, 6, "#e4bf6c") for x in (16, 84) for y in (17, 123))
        card = svg(
            f'<path d="{_CARD}" fill="{self.colour}"/>{_border(small)}{stars}'
            f'<g fill="none" stroke="#d9b362" stroke-width="{line}">{rosette}</g>'
            f'<circle cx="50" cy="70" r="24" fill="{darker(self.colour, 0.4)}" '
            'stroke="url(#gilt)" stroke-width="1.4"/>',
            GRID,
            width,
        )
        stamp(card, figure(self.emblem, round(width * 0.36)), card.get_rect().center)
        return card


@dataclass(frozen=True, eq=False)
class Picture:
    """A face that a game paints for itself. `draw` is given its width."""

    title: str
    draw: Callable[[int], Surface]

    def paint(self, width: int, small: bool = False) -> Surface:
        return self.draw(width)


Front: TypeAlias = Face | Picture | Token
CardArt: TypeAlias = Front | Back


def _index(unit: float, value: str) -> Style:
    return Style(Typeface.BLACK, (12.5 if len(value) == 1 else 10) * unit, CREAM)


@lru_cache(maxsize=32)
def _framed_figure(colour: str, drawn: Figure, scenery: Path, width: int, small: bool) -> Surface:
    """Everything that the cards of one suit share."""
    arch, ground, (x, y, size) = (
        (_TALL_ARCH, 42, (56, 89, 80)) if small else (_ARCH, 0, (52, 57, 64))
    )
    shapes = Template(scenery.read_text("utf-8")).substitute(
        far=darker(colour, 0.34), near=darker(colour, 0.62)
    )
    shapes = shapes[shapes.index(">") + 1 : shapes.rindex("</svg>")]
    card = svg(
        f'<defs><radialGradient id="sky" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="62">'
        f'<stop offset="0" stop-color="{lighter(colour, 0.5)}"/>'
        f'<stop offset=".5" stop-color="{colour}"/>'
        f'<stop offset="1" stop-color="{darker(colour, 0.35)}"/></radialGradient></defs>'
        f'<path d="{arch}" fill="url(#sky)"/>{_rays(x, y)}'
        f'<g transform="translate(0 {ground})">{shapes}</g>'
        # The frame goes on last with the arch cut out of it, since SVG clipping is not drawn.
        f'<path d="{_CARD}{arch}" fill-rule="evenodd" fill="{darker(colour, 0.76)}"/>'
        f'<path d="{arch}" fill="none" stroke="url(#gilt)" stroke-width="1.3"/>'
        f"{_border(small)}{'' if small else _ribbon_and_scroll(colour)}",
        GRID,
        width,
    )
    unit = width / GRID[0]
    stamp(card, figure(drawn, round(size * unit)), (x * unit, y * unit))
    return card


def _border(small: bool) -> str:
    return (
        '<rect x="2.4" y="2.4" width="95.2" height="135.2" rx="5" fill="none" '
        f'stroke="url(#gilt)" stroke-width="{2 if small else 1.1}"/>'
    )


def _ribbon_and_scroll(colour: str) -> str:
    return (
        '<rect x="9" y="100" width="82" height="33" rx="2.5" fill="#f5e8c8"/>'
        '<rect x="9" y="100" width="82" height="5" fill="#d9c497"/>'
        f'<path d="M4.5 96L10.5 89.5H89.5L95.5 96L89.5 102.5H10.5Z" '
        f'fill="{darker(colour, 0.42)}" stroke="url(#gilt)" stroke-width=".9"/>'
    )


def _rays(x: float, y: float) -> str:
    def rim(turn: float) -> str:
        return f"{x + 41 * math.cos(turn):.1f} {y + 41 * math.sin(turn):.1f}"

    turns = (step * math.tau / 18 for step in range(18))
    wedges = "".join(f"M{x} {y}L{rim(turn)}L{rim(turn + 0.17)}Z" for turn in turns)
    sparks = ((-24, -21, 2), (22, -25, 1.5), (30, -7, 2.2), (-4, -37, 1.6), (-32, -2, 1.4))
    return (
        f'<path d="{wedges}" fill="#ffffff" opacity=".08"/>'
        f'<circle cx="{x}" cy="{y}" r="33" fill="none" stroke="#fff4d2" stroke-width=".4" '
        'stroke-dasharray="1 2" opacity=".6"/>'
        + "".join(_star(x + dx, y + dy, r, "#fff8e0") for dx, dy, r in sparks)
    )


def _star(x: float, y: float, r: float, colour: str) -> str:
    points = (x + r, y), (x, y + r), (x - r, y), (x, y - r)
    sides = "".join(f"Q{x} {y} {px} {py}" for px, py in points)
    return f'<path d="M{x} {y - r}{sides}Z" fill="{colour}"/>'


@lru_cache(maxsize=32)
def _pennant(colour: str, marks: int, width: int) -> Surface:
    foot = 5 + 17.5 * marks
    return svg(
        f'<path d="M2.4 7Q2.4 2.4 7 2.4H23.6V{foot}L13 {foot + 5}L2.4 {foot}Z" '
        f'fill="{colour}" stroke="url(#gilt)" stroke-width="1"/>',
        (26, foot + 8),
        width,
    )
