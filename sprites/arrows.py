"""An arrow is a string of beads, so that moving it repaints little and paints nothing new."""

from functools import lru_cache

from pygame import Surface, Vector2

from fonts.styles import GOLD
from sprites.canvas import Canvas
from sprites.figures import OUTLINE
from sprites.paint import svg
from sprites.widgets import Point

SPACING, BEAD, HEAD = 17, 13, 40
# How far the arrow bows from a straight line, as a share of its length.
BOW = 0.14


def draw_arrow(
    canvas: Canvas, start: Point, end: Point, colour: str = GOLD, opacity: float = 1.0
) -> None:
    frame, tail, tip = canvas.frame, Vector2(start), Vector2(end)
    if (length := tail.distance_to(tip)) < frame.px(HEAD):
        return
    bow = (tip - tail).rotate(-90 if tip.x > tail.x else 90) * BOW
    middle = tail.lerp(tip, 0.5) + bow
    beads = int(length / frame.px(SPACING))
    for n in range(beads - 1):
        share = n / beads
        place = tail.lerp(middle, share).lerp(middle.lerp(tip, share), share)
        size = frame.px(BEAD * (0.65 + 0.35 * share))
        canvas.draw(_bead(colour, size), opacity, center=place)
    heading = (tip - middle).normalize()
    head = _head(colour, frame.px(HEAD), 5 * round(heading.as_polar()[1] / 5))
    canvas.draw(head, opacity, center=tip - heading * frame.px(HEAD * 0.4))


@lru_cache(maxsize=32)
def _bead(colour: str, size: int) -> Surface:
    ring = f'<circle cx="10" cy="10" r="8" fill="{colour}" stroke="{OUTLINE}" stroke-width="3"/>'
    return svg(ring, (20, 20), size)


@lru_cache(maxsize=96)
def _head(colour: str, size: int, angle: int) -> Surface:
    return svg(
        f'<path d="M38 20L9 7L15 20L9 33Z" transform="rotate({angle} 20 20)" fill="{colour}" '
        f'stroke="{OUTLINE}" stroke-width="2.2" stroke-linejoin="round"/>',
        (40, 40),
        size,
    )
