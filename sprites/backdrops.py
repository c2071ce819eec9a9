"""Pictures that fill a window or a tile."""

from functools import lru_cache
from pathlib import Path
from random import Random

import pygame
from pygame import Surface

from sprites.canvas import DESIGN, Frame
from sprites.paint import darker, lighter, panel, rasterise, svg


@lru_cache(maxsize=1)
def felt(frame: Frame, colour: str = "#1b5149") -> Surface:
    """Lit cloth inside a gilt line."""
    light = svg(
        '<radialGradient id="lamp" gradientUnits="userSpaceOnUse" cx="80" cy="42" r="98">'
        f'<stop offset="0" stop-color="{lighter(colour, 0.05)}"/>'
        f'<stop offset=".5" stop-color="{darker(colour, 0.16)}"/>'
        f'<stop offset="1" stop-color="{darker(colour, 0.66)}"/></radialGradient>'
        '<rect width="160" height="90" fill="url(#lamp)"/>',
        (160, 90),
        160,
    )
    cloth = _grained(pygame.transform.smoothscale(_opaque(light), frame))
    for inset, width, ink in (12, 1.5, "#9c8a52"), (17, 1, "#4f5c42"):
        edge = frame.rect.inflate(-2 * frame.px(inset), -2 * frame.px(inset))
        pygame.draw.rect(cloth, ink, edge, max(1, frame.px(width)), frame.px(32 - inset))
    return cloth


def tabletop(drawing: Path, frame: Frame) -> Surface:
    return _grained(_opaque(_covering(drawing, frame, DESIGN)))


@lru_cache(maxsize=20)
def cover(drawing: Path, size: tuple[int, int], radius: int) -> Surface:
    """A game's picture, cropped to `size`, with rounded corners."""
    # Feet are more easily spared than heads.
    picture = _covering(drawing, size, (400, 260), off_the_top=0.25).copy()
    picture.blit(panel(size, radius, "#ffffff"), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def veiled(picture: Surface) -> Surface:
    """Blurred and dimmed, to lie behind a dialog."""
    small = pygame.transform.gaussian_blur(pygame.transform.smoothscale(picture, (240, 135)), 3)
    small.fill((112, 112, 120), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, picture.size)


@lru_cache(maxsize=1)
def drapes(frame: Frame) -> Surface:
    """Red velvet, hung in folds."""
    luck, folds, x = Random(3), "", 0.0
    while x < 320:
        width = luck.uniform(11, 24)
        folds += f'<rect x="{x:.1f}" width="{width + 1:.1f}" height="180" fill="url(#fold)"/>'
        x += width
    velvet = svg(
        '<linearGradient id="fold" x1="0%" y1="0%" x2="100%" y2="0%">'
        '<stop offset="0" stop-color="#33060f"/><stop offset=".55" stop-color="#7d1526"/>'
        '<stop offset="1" stop-color="#33060f"/></linearGradient>'
        '<radialGradient id="dusk" gradientUnits="userSpaceOnUse" cx="160" cy="84" r="190">'
        '<stop offset=".2" stop-color="#0c0206" stop-opacity="0"/>'
        '<stop offset="1" stop-color="#0c0206" stop-opacity=".85"/></radialGradient>'
        f'{folds}<rect width="320" height="180" fill="url(#dusk)"/>',
        (320, 180),
        480,
    )
    return _grained(pygame.transform.smoothscale(_opaque(velvet), frame))


def _covering(
    drawing: Path, size: tuple[int, int], box: tuple[int, int], off_the_top: float = 0.5
) -> Surface:
    by = max(size[0] / box[0], size[1] / box[1])
    image = rasterise(drawing.read_text("utf-8"), box[0] * by + 3, box[1] * by + 3)
    corner = (image.width - size[0]) // 2, int((image.height - size[1]) * off_the_top)
    return image.subsurface(corner, size)


def _opaque(image: Surface) -> Surface:
    surface = Surface(image.size, depth=32)
    surface.blit(image)
    return surface


def _grained(surface: Surface) -> Surface:
    """A little noise reads as cloth, and hides the bands in a dark gradient."""
    noise = pygame.image.frombuffer(Random(1).randbytes(128 * 128), (128, 128), "P")
    noise.set_palette([(shade // 43,) * 3 for shade in range(256)])
    grain = _opaque(noise)
    places = ((x, y) for x in range(0, surface.width, 128) for y in range(0, surface.height, 128))
    surface.fblits([(grain, place) for place in places], pygame.BLEND_RGB_ADD)
    return surface
