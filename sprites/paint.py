"""Small painting tools: SVG to surface, colour mixing, and frames that stretch."""

from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Rect, Surface

GILT = (
    '<linearGradient id="gilt" x1="0%" y1="0%" x2="100%" y2="100%">'
    '<stop offset="0" stop-color="#fbe9b0"/><stop offset=".35" stop-color="#cf9f48"/>'
    '<stop offset=".6" stop-color="#f7e0a0"/><stop offset="1" stop-color="#b4832f"/>'
    "</linearGradient>"
)


def svg(body: str, box: tuple[float, float], width: float) -> Surface:
    """Draw SVG shapes that are laid out in `box`, at `width` pixels. `url(#gilt)` is gold leaf."""
    w, h = box
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" viewBox="0 0 {w} {h}">'
        f"<defs>{GILT}</defs>{body}</svg>"
    )
    return rasterise(document, width, width * h / w)


def rasterise(document: str, width: float, height: float) -> Surface:
    size = max(1, round(width)), max(1, round(height))
    image = pygame.image.load_sized_svg(BytesIO(document.encode()), size)
    # In the window's own byte order, blits take pygame's fast path.
    return image.convert(blank((1, 1)))


def blank(size: tuple[float, float]) -> Surface:
    return Surface((round(size[0]), round(size[1])), pygame.SRCALPHA)


def mix(colour: str, other: str, share: float) -> str:
    return pygame.Color(colour).lerp(other, share).hex[:7]


def darker(colour: str, share: float) -> str:
    return mix(colour, "#07040c", share)


def lighter(colour: str, share: float) -> str:
    return mix(colour, "#fff8e6", share)


def stamp(surface: Surface, image: Surface, centre: tuple[float, float]) -> None:
    surface.blit(image, image.get_rect(center=centre))


@lru_cache(maxsize=96)
def panel(
    size: tuple[int, int], radius: int, fill: str, edge: str = "#00000000", line: float = 1.0
) -> Surface:
    """A rounded box. Colours may end in two digits of opacity."""
    side = 2 * radius + 2
    inner = side - line
    corners = svg(
        f'<rect x="{line / 2}" y="{line / 2}" width="{inner}" height="{inner}" '
        f'rx="{radius - line / 2}" {_ink("fill", fill)} {_ink("stroke", edge)} '
        f'stroke-width="{line}"/>',
        (side, side),
        side,
    )
    return _stretch(corners, size)


@lru_cache(maxsize=48)
def glow(size: tuple[int, int], radius: int, colour: str, reach: int, wash: int = 0) -> Surface:
    """A lit outline for a box of `size`. It spreads `reach` beyond the box on every side."""
    corners = _glowing_corners(radius, colour, reach, wash)
    return _stretch(corners, (size[0] + 2 * reach, size[1] + 2 * reach))


@lru_cache(maxsize=24)
def _glowing_corners(radius: int, colour: str, reach: int, wash: int) -> Surface:
    side = 2 * (radius + reach) + 2
    lit = blank((side + 2 * reach, side + 2 * reach))
    lit.fill(colour + "00")
    box = Rect(reach, reach, side, side)
    pygame.draw.rect(lit, colour, box.inflate(reach // 2, reach // 2), reach // 2 + 1, radius)
    lit = pygame.transform.gaussian_blur(lit, max(1, reach * 2 // 3))
    lit.blit(panel(box.size, radius, f"{colour}{wash:02x}", colour, max(1.5, reach / 4)), box)
    return lit


@lru_cache(maxsize=16)
def shadow(size: tuple[int, int], reach: int) -> Surface:
    """What a box of `size` casts, spreading `reach` beyond it."""
    return _stretch(_shadow_corners(reach), (size[0] + 2 * reach, size[1] + 2 * reach))


@lru_cache(maxsize=8)
def _shadow_corners(reach: int) -> Surface:
    small = blank((32, 32))
    pygame.draw.rect(small, (0, 0, 0, 165), small.get_rect().inflate(-12, -12), border_radius=4)
    return pygame.transform.smoothscale_by(pygame.transform.gaussian_blur(small, 4), reach / 6)


def _stretch(tile: Surface, size: tuple[int, int]) -> Surface:
    """Keep a square tile's corners, and stretch its middle row and column."""
    out = blank(size)
    half = tile.width // 2

    def thirds(length: int) -> list[tuple[int, int, int, int]]:
        end = min(half, length // 2)
        return [
            (0, end, 0, end),
            (half, 1, end, length - 2 * end),
            (tile.width - end, end, length - end, end),
        ]

    for x, w, to_x, to_w in thirds(out.width):
        for y, h, to_y, to_h in thirds(out.height):
            if to_w and to_h:
                place = out.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(tile.subsurface(x, y, w, h), place.size, place)
    return out


def _ink(part: str, colour: str) -> str:
    return f'{part}="{colour[:7]}" {part}-opacity="{pygame.Color(colour).a / 255:.3f}"'
