"""The typefaces, and the type scale in pixels of a 1280×720 window."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import fontpkg_alegreya_sans
import fontpkg_cinzel
import pygame
import pygame.font

_SANS = fontpkg_alegreya_sans.ROOT / "files"

# Set at its true size, small type is snapped to whole pixels and its words run together.
OVERSIZE = 2

CREAM = "#fbf1d6"
GOLD = "#ecca7c"
MIST = "#c9cfc8"
INK = "#2b1b10"


class Typeface(Enum):
    TEXT = _SANS / "AlegreyaSans-Medium.ttf"
    BOLD = _SANS / "AlegreyaSans-Bold.ttf"
    ITALIC = _SANS / "AlegreyaSans-MediumItalic.ttf"
    BLACK = _SANS / "AlegreyaSans-ExtraBold.ttf"
    # Latin only, so never for a player's name.
    DISPLAY = fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf"


class Style(NamedTuple):
    typeface: Typeface
    size: float
    colour: str = CREAM

    def scaled(self, by: float) -> "Style":
        return Style(self.typeface, self.size * by, self.colour)

    def coloured(self, colour: str) -> "Style":
        return Style(self.typeface, self.size, colour)

    def width_of(self, text: str) -> float:
        return _width(self._oversized, text) / OVERSIZE

    def can_draw(self, char: str) -> bool:
        """A character that the typeface lacks has no ink."""
        inked = any(box and box[0] != box[1] for box in self._oversized.metrics(char))
        return char == " " or (inked and char.isprintable())

    def render(self, text: str) -> pygame.Surface:
        large = self._oversized.render(text if self.width_of(text) else "", True, self.colour)
        size = -(-large.width // OVERSIZE), -(-large.height // OVERSIZE)
        return pygame.transform.smoothscale(large, size) if large.width else large

    @property
    def _oversized(self) -> pygame.Font:
        return _font(self.typeface, max(1, round(self.size * OVERSIZE)))


TITLE = Style(Typeface.DISPLAY, 46, GOLD)
HEADING = Style(Typeface.DISPLAY, 26, GOLD)
# A heading that may hold a name.
HEADLINE = Style(Typeface.BOLD, 34, GOLD)
LEAD = Style(Typeface.BOLD, 24)
PROMPT = Style(Typeface.BOLD, 21)
BODY = Style(Typeface.TEXT, 19)
STRONG = Style(Typeface.BOLD, 19)
SMALL = Style(Typeface.TEXT, 16)
NOTE = Style(Typeface.ITALIC, 16, MIST)
# For `numeral`, whose size is the height of a digit.
NUMBER = Style(Typeface.BLACK, 17, GOLD)


@lru_cache(maxsize=96)
def _font(typeface: Typeface, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(typeface.value, size)


@lru_cache(maxsize=2048)
def _width(font: pygame.Font, text: str) -> int:
    return font.size(text)[0]
