"""Clues as the room sees them: a picture, a mime, the line of a tune, or words on tiles."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from fonts.styles import CREAM, GOLD, INK, Style, Typeface
from fonts.text import paragraph
from game.engine.setup import Setup
from game.rules.my_team.decks import ACTING, DRAWING, SINGING, Mime, Shape
from game.rules.my_team.tunes import notes_of
from scenes.games.my_team.mimes import acted
from scenes.table.picks import tiles
from sprites.canvas import Canvas
from sprites.easel import PAPER
from sprites.paint import svg
from sprites.sounds import Melody
from sprites.widgets import draw_panel

SECONDS_A_BEAT = 0.33
CANVAS = 160, 100
WINGS = "#150c20"


def melody(phrase: str) -> Melody:
    return Melody(tuple((note.hertz, note.beats * SECONDS_A_BEAT) for note in notes_of(phrase)))


def draw_words(canvas: Canvas, rect: Rect, text: str, size: float, colour: str = CREAM) -> None:
    """Centred, and as near to that size as will fit."""
    width = rect.w - canvas.frame.px(8)
    for shrunk in range(round(size), 12, -2):
        style = canvas.frame.style(Style(Typeface.BOLD, shrunk, colour))
        words = paragraph(text, style, width, centred=True)
        if (
            words.height <= rect.h
            and max(map(style.width_of, text.split())) < width - style.size / 3
        ):
            break
    canvas.draw(words, center=rect.center)


def draw_clues(
    canvas: Canvas, rect: Rect, setup: Setup, kind: str, clues: Sequence[str], frame: int
) -> None:
    """Everything that one side has given, with the latest to the fore."""
    gap, (*earlier, latest) = canvas.frame.px(6), clues or [""]
    if kind == DRAWING:
        area = Rect((0, 0), CANVAS).fit(rect)
        shapes = tuple(setup.card(Shape, clue) for clue in clues)
        canvas.draw(_picture(shapes, area.w), center=rect.center)
        return
    draw_panel(canvas, rect, WINGS, "#b8985460")
    inner = rect.inflate(-2 * gap, -2 * gap)
    if not clues:
        return
    if kind == ACTING:
        main = inner.move_to(width=min(inner.h, 0.6 * inner.w)).move_to(right=inner.right)
        strip = inner.move_to(width=inner.w - main.w)
        places = [*tiles(strip, 6, 2, 0)[: len(earlier)], main]
    elif kind == SINGING:
        main = inner.move_to(height=0.56 * inner.h)
        strip = inner.move_to(height=inner.h - main.h).move_to(bottom=inner.bottom)
        places = [*tiles(strip, 6, 3, gap)[: len(earlier)], main]
    else:
        places = tiles(inner, 6, 2, gap)
    for clue, place in zip(clues, places, strict=False):
        draw_clue(canvas, place, setup, kind, clue, frame, fresh=clue == latest)


def draw_clue(
    canvas: Canvas, rect: Rect, setup: Setup, kind: str, clue: str, frame: int, fresh: bool = True
) -> None:
    if kind == DRAWING:
        width = Rect((0, 0), CANVAS).fit(rect).w
        canvas.draw(_picture((setup.card(Shape, clue),), width), center=rect.center)
    elif kind == ACTING:
        canvas.draw(acted(setup.card(Mime, clue), min(rect.size), frame), center=rect.center)
    elif kind == SINGING:
        canvas.draw(_contour(clue, rect.size, GOLD if fresh else "#a394b4"), center=rect.center)
    else:
        draw_panel(canvas, rect, PAPER if fresh else "#d8c9a6", "#5c3d12")
        draw_words(canvas, rect, clue, 32, INK)


@lru_cache(maxsize=16)
def _picture(shapes: tuple[Shape, ...], width: int) -> Surface:
    paths = "".join(
        f'<path d="{shape.path}" fill="{shape.fill or "none"}" stroke="{shape.pen or INK}"/>'
        for shape in sorted(shapes, key=lambda shape: shape.layer)
    )
    return svg(
        f'<rect width="160" height="100" rx="4" fill="{PAPER}"/>'
        f'<g stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round">{paths}</g>',
        CANVAS,
        width,
    )


@lru_cache(maxsize=24)
def _contour(phrase: str, size: tuple[int, int], colour: str) -> Surface:
    """Each note is a bar as long as it is held and as high as it is sung."""
    notes, (width, height) = notes_of(phrase), size
    keys, thick = [note.key for note in notes], min(width / 26, height / 8)
    rise = (height - 3 * thick) / max(10, max(keys) - min(keys))
    beat = (width - 2 * thick) / sum(note.beats for note in notes)
    x, bars, line = thick, "", ""
    for note in notes:
        y = height / 2 - rise * (note.key - (max(keys) + min(keys)) / 2)
        held = max(0.2, note.beats * beat - 1.4 * thick)
        bars += f"M{x + thick / 2} {y}h{held}"
        line += f"L{x + thick / 2} {y}h{held}"
        x += note.beats * beat
    stave = "".join(f"M0 {height * n / 6}H{width}" for n in range(1, 6))
    return svg(
        f'<g fill="none" stroke="{colour}" stroke-linecap="round"><path d="{stave}" opacity=".16"/>'
        f'<path d="M{line[1:]}" stroke-width="{thick / 5}" opacity=".7"/>'
        f'<path d="{bars}" stroke-width="{thick}"/></g>',
        size,
        width,
    )
