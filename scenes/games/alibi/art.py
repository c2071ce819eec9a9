"""Keyword cards, and the pictures that go with an accusation and an arrest."""

import math
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from fonts.styles import CREAM, INK, Style, Typeface
from fonts.text import label, paragraph
from game.rules.alibi.pieces import WHAT, WHERE, WHO, Keyword
from scenes.assets import figure_of
from sprites.card_art import GRID, Face
from sprites.figures import Figure
from sprites.paint import blank, panel, stamp, svg

COLOURS = {WHO: "#8a4fb0", WHAT: "#c07a1c", WHERE: "#23888c"}
RED = "#c2222c"


def drawing(name: str) -> Path:
    return figure_of("alibi", name)


def figure_for(word: Keyword) -> Figure:
    return (
        drawing(word.figure.removesuffix(".svg")) if word.figure.endswith(".svg") else word.figure
    )


@dataclass(frozen=True, eq=False)
class WordFace(Face):
    """The word is all that matters, so it fills the scroll at any size of card."""

    word: str = ""

    def paint(self, width: int, small: bool = False) -> Surface:
        card, unit = super().paint(width), width / GRID[0]
        style = Style(Typeface.BOLD, 18 * unit, INK)
        if " " in self.word and style.width_of(self.word) > 88 * unit:
            first, rest = self.word.split(" ", 1)
            for row, part in enumerate((first, rest)):
                words = label(part, style.scaled(0.84), round(80 * unit))
                stamp(card, words, (50 * unit, (110.5 + 13.5 * row) * unit))
        else:
            stamp(card, label(self.word, style, round(80 * unit)), (50 * unit, 117 * unit))
        return card


@lru_cache(maxsize=3)
def burst(size: tuple[int, int], colour: str, radius: int) -> Surface:
    """Rays from the middle of a rounded panel."""
    w, h = size

    def rim(turn: float) -> str:
        return f"{w / 2 + w * math.cos(turn):.0f} {h / 2 + w * math.sin(turn):.0f}"

    turns = (step * math.tau / 20 for step in range(20))
    rays = "".join(f"M{w / 2} {h / 2}L{rim(turn)}L{rim(turn + 0.16)}Z" for turn in turns)
    image = svg(
        f'<radialGradient id="glare" gradientUnits="userSpaceOnUse" cx="{w / 2}" cy="{h / 2}" '
        f'r="{0.6 * w}"><stop offset="0" stop-color="{colour}"/>'
        '<stop offset="1" stop-color="#12060a"/></radialGradient>'
        f'<rect width="{w}" height="{h}" fill="url(#glare)"/>'
        f'<path d="{rays}" fill="#ffffff" opacity=".07"/>',
        size,
        w,
    )
    image.blit(panel(size, radius, "#ffffff"), special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(panel(size, radius, "#00000000", "#d9b362", radius / 6))
    return image


@lru_cache(maxsize=64)
def rule(size: tuple[int, int], colour: str) -> Surface:
    line = blank(size)
    line.fill(colour)
    return line


@lru_cache(maxsize=2)
def shade(size: tuple[int, int]) -> Surface:
    """Dusk that gathers towards the foot."""
    return svg(
        '<linearGradient id="dusk" x2="0%" y2="100%"><stop offset="0" stop-opacity="0"/>'
        '<stop offset=".3" stop-opacity=".5"/><stop offset="1" stop-opacity=".6"/></linearGradient>'
        f'<rect width="{size[0]}" height="{size[1]}" rx="12" fill="url(#dusk)"/>',
        size,
        size[0],
    )


@lru_cache(maxsize=2)
def bars(height: int) -> Surface:
    pen = 'fill="#aab4bc" stroke="#14181c" stroke-width="1"'
    uprights = "".join(
        f'<rect x="{x}" y="1" width="3.6" height="98" rx="1.5" {pen}/>' for x in range(4, 100, 18)
    )
    rails = "".join(f'<rect x="1" y="{y}" width="100" height="5" rx="2" {pen}/>' for y in (7, 88))
    return svg(uprights + rails, (102, 100), 1.02 * height)


@lru_cache(maxsize=4)
def rubber_stamp(text: str, height: int) -> Surface:
    style = Style(Typeface.BLACK, 0.36 * height, CREAM)
    words = paragraph(text.upper(), style, round(2.2 * height), centred=True)
    size = words.width, words.height + height // 5
    plate = panel(size, height // 8, RED, CREAM, height / 26).copy()
    stamp(plate, words, plate.get_rect().center)
    return pygame.transform.rotozoom(plate, 7, 1)
