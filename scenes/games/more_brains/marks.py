"""Small pictures that both the map and the roll use."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from fonts.styles import CREAM, GOLD, NUMBER
from game.rules.more_brains.pieces import CALM, PANICKED, Showing
from scenes.assets import figure_of
from sprites.canvas import Canvas
from sprites.figures import figure
from sprites.paint import darker, panel, stamp, svg

ROT, DANGER = "#a8d878", "#ff9d8c"
MOODS = {
    "runner": "#46506a",
    CALM: "#2a7f96",
    PANICKED: "#c03a28",
    "zombie": "#3f5a1c",
    "escaped": "#b88a28",
}


def drawing(name: str) -> Path:
    return figure_of("more_brains", name)


def _rotten(image: Surface) -> Surface:
    image = image.copy()
    image.fill("#b0f0a8", special_flags=pygame.BLEND_RGB_MULT)
    return image


@lru_cache(maxsize=48)
def claw(size: int, angle: int = 0) -> Surface:
    hand = _rotten(figure(drawing("grabby hand"), size))
    return pygame.transform.rotozoom(hand, angle, 1) if angle else hand


@lru_cache(maxsize=16)
def portrait(mood: str, size: int) -> Surface:
    colour = MOODS[mood]
    picture = svg(
        f'<rect x="1" y="1" width="38" height="38" rx="6" fill="{darker(colour, 0.35)}" '
        f'stroke="url(#gilt)" stroke-width=".8"/><circle cx="20" cy="20" r="16" fill="{colour}"/>',
        (40, 40),
        size,
    )
    bust = figure(drawing(mood), round(0.94 * size))
    stamp(picture, _rotten(bust) if mood == "zombie" else bust, (size / 2, size / 2))
    return picture


def face_mark(face: str, size: int) -> Surface:
    return figure(drawing(f"{face} mark"), size)


def draw_showing(canvas: Canvas, rect: Rect, showing: Showing) -> None:
    """A face beside the total that it hid. An exact match is ringed in gold."""
    frame = canvas.frame
    fill, edge = ("#6a4e12f0", GOLD) if showing.matched else ("#00000070", "#00000000")
    canvas.draw(panel(rect.size, frame.px(6), fill, edge, 1.5 * frame.scale), center=rect.center)
    size = min(rect.h - frame.px(3), frame.px(17))
    mark = canvas.draw(face_mark(showing.face, size), midleft=rect.move(frame.px(2), 0).midleft)
    middle = (mark.right + rect.right) // 2 - frame.px(1), rect.centery
    canvas.number(showing.total, NUMBER.scaled(0.65).coloured(CREAM), center=middle)
