"""Lays out the turn's buttons, and the row of tools."""

import math
from collections.abc import Callable, Mapping

from pygame import Rect

from fonts.styles import SMALL, STRONG
from sprites.canvas import Frame
from sprites.widgets import Button

GAP = 4
# In design units: the least and the most height of a turn's button.
LOWEST, TALLEST = 36, 52

Presses = Mapping[str, Callable[[], None] | None]


def turn_buttons(area: Rect, frame: Frame, presses: Presses) -> list[Button]:
    """One above another if there is the height, and otherwise side by side."""
    rows = max(1, min(len(presses), area.h // frame.px(LOWEST)))
    height = min(area.h, rows * frame.px(TALLEST + GAP) - frame.px(GAP))
    style = STRONG.scaled(1.15 if len(presses) == 1 else 1)
    places = _share(area.move_to(height=height).move_to(bottom=area.bottom), frame, presses, rows)
    return [Button(rect, text, press, True, style=style) for rect, text, press in places if press]


def tool_buttons(area: Rect, frame: Frame, presses: Presses) -> list[Button]:
    """A tool with nothing to do is greyed out."""
    return [
        Button(rect, text, press or (lambda: None), enabled=bool(press), style=SMALL)
        for rect, text, press in _share(area, frame, presses, rows=1)
    ]


def _share(
    area: Rect, frame: Frame, presses: Presses, rows: int
) -> list[tuple[Rect, str, Callable[[], None] | None]]:
    gap, columns = frame.px(GAP), max(1, math.ceil(len(presses) / rows))
    across, down = (area.w + gap) / columns, (area.h + gap) / rows
    first = area.move_to(size=(across - gap, down - gap))
    return [
        (first.move(n % columns * across, n // columns * down), text, press)
        for n, (text, press) in enumerate(presses.items())
    ]
