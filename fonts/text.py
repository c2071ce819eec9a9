"""Text as surfaces: one line that always fits, or a wrapped paragraph of mixed styles."""

import re
from collections.abc import Sequence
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
    if width is not None and (natural := style.font.size(text)[0]) > width:
        style = style.scaled(max(_MOST_SHRINK, 0.97 * width / natural))
        whole = text
        while whole and style.font.size(text)[0] > width:
            whole = whole[:-1]
            text = whole.rstrip() + "…"
    return style.font.render(text, True, style.colour)


@lru_cache(maxsize=128)
def numeral(text: str, style: Style) -> pygame.Surface:
    """Cropped to its ink, which is `style.size` tall: the typeface's digits vary in height."""
    ink = style.scaled(3).font.render(text, True, style.colour)
    ink = ink.subsurface(ink.get_bounding_rect())
    return pygame.transform.smoothscale_by(ink, style.size / ink.height)


def paragraph(text: str, style: Style, width: int, centred: bool = False) -> pygame.Surface:
    return rich_paragraph((Span(text, style),), width, centred)


@lru_cache(maxsize=200)
def rich_paragraph(spans: tuple[Span, ...], width: int, centred: bool = False) -> pygame.Surface:
    rows = _wrap(spans, width)
    step = round(spans[0].style.size * LEADING)
    height = step * (len(rows) - 1) + spans[0].style.font.get_height()
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    for number, row in enumerate(rows):
        parts = [style.font.render(text, True, style.colour) for text, style in row]
        x = (width - sum(part.width for part in parts)) // 2 if centred else 0
        for part in parts:
            surface.blit(part, (x, number * step))
            x += part.width
    return surface


def _wrap(spans: Sequence[Span], width: int) -> list[list[Span]]:
    rows: list[list[Span]] = [[]]
    used = 0
    for text, style in spans:
        for word in re.findall(r"\s*\S+|\s+", text):
            needs = style.font.size(word)[0]
            if used and used + needs > width:
                rows.append([])
                word = word.lstrip()
                used, needs = 0, style.font.size(word)[0]
            row = rows[-1]
            if row and row[-1].style == style:
                word = row.pop().text + word
            row.append(Span(word, style))
            used += needs
    return rows
