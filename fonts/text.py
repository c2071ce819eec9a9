"""Text as surfaces: one line that always fits, or a wrapped paragraph of mixed styles."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from fonts.styles import Style

LEADING = 1.18
_MOST_SHRINK = 0.8


class Span(NamedTuple):
    text: str
    style: Style


@lru_cache(maxsize=400)
def label(text: str, style: Style, width: int | None = None) -> pygame.Surface:
    """One line. If it is wider than `width` it shrinks a little, and then ends in an ellipsis."""
    if width is not None and (natural := style.width_of(text)) > width:
        style = style.scaled(max(_MOST_SHRINK, 0.97 * width / natural))
        whole = text
        while whole and style.width_of(text) > width:
            whole = whole[:-1]
            text = whole.rstrip() + "…"
    return style.render(text)


@lru_cache(maxsize=128)
def numeral(text: str, style: Style) -> pygame.Surface:
    """A number whose digits are all `style.size` tall. The typeface's own rise and fall."""
    height, gap = round(style.size), round(style.size / 9)
    marks = []
    for char in text:
        ink = style.scaled(2).render(char)
        ink = ink.subsurface(ink.get_bounding_rect())
        by = height / ink.height if char.isdigit() else 0.9
        # Heightened alone, the short digits would come out fat.
        marks.append(pygame.transform.smoothscale_by(ink, (min(by, 0.9), by)))
    surface = pygame.Surface((sum(m.width + gap for m in marks) - gap, height), pygame.SRCALPHA)
    x = 0
    for mark in marks:
        x += surface.blit(mark, mark.get_rect(midleft=(x, height // 2))).width + gap
    return surface


def paragraph(text: str, style: Style, width: int, centred: bool = False) -> pygame.Surface:
    return rich_paragraph((Span(text, style),), width, centred)


@lru_cache(maxsize=200)
def rich_paragraph(spans: tuple[Span, ...], width: int, centred: bool = False) -> pygame.Surface:
    rows = _wrap(spans, width)
    step = round(spans[0].style.size * LEADING)
    height = step * (len(rows) - 1) + spans[0].style.render(" ").height
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    for number, row in enumerate(rows):
        parts = [style.render(text) for text, style in row]
        x = (width - sum(part.width for part in parts)) // 2 if centred else 0
        for part in parts:
            surface.blit(part, (x, number * step))
            x += part.width
    return surface


def _wrap(spans: Sequence[Span], width: int) -> list[list[Span]]:
    rows: list[list[Span]] = [[]]
    used = 0.0
    for text, style in spans:
        for word in _words(text, style, width):
            needs = style.width_of(word)
            if used and (used + needs > width or "\n" in word):
                rows.append([])
                word = word.lstrip()
                used, needs = 0.0, style.width_of(word)
            row = rows[-1]
            if row and row[-1].style == style:
                word = row.pop().text + word
            row.append(Span(word, style))
            used += needs
    return rows


def _words(text: str, style: Style, width: int) -> Iterator[str]:
    """Each with the space before it. One too long for any line comes in pieces."""
    for word in re.findall(r"\s*\S+|\s+", text):
        too_long = len(word) > width / style.size and style.width_of(word) > width
        yield from word if too_long else [word]


def signed(number: int, plus: str = "") -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"
