"""Freehand drawings, as answers that the rules can check and store."""

from functools import partial

from game.engine.actions import Payload
from game.engine.names import Value

# An ink and a nib, and then x and y for each point.
Stroke = tuple[int, ...]
Drawing = tuple[Stroke, ...]

INKS, NIBS = 10, 3
MOST_STROKES, MOST_POINTS = 150, 3000
PORTRAIT_SIZE, SKETCH_SIZE = (200, 600), (640, 400)


def is_drawing(size: tuple[int, int], value: Value) -> bool:
    return (
        type(value) is tuple
        and len(value) <= MOST_STROKES
        and all(_is_stroke(size, stroke) for stroke in value)
        and sum(len(stroke) // 2 - 1 for stroke in value) <= MOST_POINTS
    )


def _is_stroke(size: tuple[int, int], stroke: Value) -> bool:
    if type(stroke) is not tuple or len(stroke) < 4 or len(stroke) % 2:
        return False
    limits = (INKS, NIBS, *size * (len(stroke) // 2 - 1))
    return all(type(n) is int and 0 <= n < most for n, most in zip(stroke, limits, strict=True))


PORTRAIT = Payload(partial(is_drawing, PORTRAIT_SIZE), ())
SKETCH = Payload(partial(is_drawing, SKETCH_SIZE), ())
