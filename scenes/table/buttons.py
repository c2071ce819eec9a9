"""Lays out the turn's buttons, and the row of tools."""

import math
from collections.abc import Callable, Mapping

from pygame import Rect

from fonts.styles import SMALL, STRONG
from game.engine.actions import Action
from scenes.table.picks import tiles
from sprites.canvas import Frame
from sprites.dial import Dial
from sprites.widgets import Button

GAP = 4
TOOL = SMALL.scaled(0.94)
# In design units: the least and the most height of a turn's button.
LOWEST, TALLEST = 36, 52

Presses = Mapping[str, Callable[[], None] | None]


def dial_and_button(
    area: Rect, frame: Frame, offer: Action, press: Callable[[Action], None], hinted: Action | None
) -> tuple[Dial, Button]:
    """For an amount: a slider, over a button that names what it is set to."""
    chosen = hinted if hinted and offer.allows(hinted) else offer._replace(value=offer.value[0])

    def turn_to(amount: int) -> None:
        nonlocal chosen
        chosen = offer._replace(value=amount)
        button.text = chosen.label

    half = area.move_to(height=min(frame.px(TALLEST), (area.h - frame.px(GAP)) // 2))
    below = half.move_to(bottom=area.bottom)
    button = Button(below, chosen.label, lambda: press(chosen), primary=True)
    above = half.move_to(bottom=below.top - frame.px(GAP))
    return Dial(above, frame.scale, offer.value, chosen.value, turn_to), button


def turn_buttons(area: Rect, frame: Frame, presses: Presses) -> list[Button]:
    """One above another if there is the height, and otherwise side by side."""
    rows = max(1, min(len(presses), area.h // frame.px(LOWEST)))
    height = min(area.h, rows * frame.px(TALLEST + GAP) - frame.px(GAP))
    style = STRONG.scaled(1.15 if len(presses) == 1 else 1)
    columns = max(1, math.ceil(len(presses) / rows))
    area = area.move_to(height=height).move_to(bottom=area.bottom)
    places = zip(tiles(area, rows * columns, columns, frame.px(GAP)), presses.items(), strict=False)
    return [Button(rect, text, press, True, style=style) for rect, (text, press) in places if press]


def tool_buttons(area: Rect, frame: Frame, presses: Presses) -> list[Button]:
    """Each is as wide as its word needs. A tool with nothing to do is greyed out."""
    style, gap = frame.style(TOOL), frame.px(GAP - 1)
    spare = (area.w + gap - sum(map(style.width_of, presses))) / len(presses)
    buttons, left = [], float(area.left)
    for text, press in presses.items():
        rect = area.move_to(left=left, width=style.width_of(text) + spare - gap)
        buttons.append(Button(rect, text, press or (lambda: None), enabled=bool(press), style=TOOL))
        left += style.width_of(text) + spare
    return buttons
