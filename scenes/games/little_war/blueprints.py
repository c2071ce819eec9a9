"""A weapon's drawing, at every stage from blueprint to finished article.

The drawing has a group with the id `socket-1` to `socket-4` for the piece that each part brings.
"""

import re
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

from pygame import Surface

from sprites.figures import OUTLINE
from sprites.paint import rasterise, svg

PAPER, CHALK = "#16365e", "#7fa9d8"
SQUARE = 18


@lru_cache(maxsize=12)
def assembled(drawing: Path, size: int, fitted: frozenset[int]) -> Surface:
    """The pieces for these sockets are in gold, and the rest are in chalk."""
    document, pieces = _parsed(drawing)
    for socket, (_, piece) in pieces.items():
        if socket not in fitted:
            _chalk(piece)
    return rasterise(ElementTree.tostring(document, "unicode"), size, size)


@lru_cache(maxsize=4)
def loose_piece(drawing: Path, size: int, socket: int) -> Surface:
    document, pieces = _parsed(drawing)
    for other, (parent, piece) in pieces.items():
        if other != socket:
            parent.remove(piece)
    return rasterise(ElementTree.tostring(document, "unicode"), size, size)


@lru_cache(maxsize=2)
def paper(width: int, height: int, scale: float) -> Surface:
    w, h = width / scale, height / scale
    lines = [f"M{x} 3V{h - 3}" for x in range(SQUARE, round(w), SQUARE)]
    lines += [f"M3 {y}H{w - 3}" for y in range(SQUARE, round(h), SQUARE)]
    return svg(
        f'<rect x="1" y="1" width="{w - 2}" height="{h - 2}" rx="10" fill="{PAPER}" '
        'stroke="url(#gilt)" stroke-width="1.5"/>'
        f'<path d="{"".join(lines)}" stroke="{CHALK}" stroke-width=".7" opacity=".16"/>',
        (w, h),
        width,
    )


def _parsed(
    drawing: Path,
) -> tuple[ElementTree.Element, dict[int, tuple[ElementTree.Element, ElementTree.Element]]]:
    """The document, and each socket's group with its parent. Sockets count from nought."""
    # Without its namespace, it is written out again with no prefixes.
    document = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", drawing.read_text("utf-8")))
    return document, {
        int(found[1]) - 1: (parent, group)
        for parent in document.iter()
        for group in parent
        if (found := re.fullmatch(r"socket-(\d)", group.get("id", "")))
    }


def _chalk(piece: ElementTree.Element) -> None:
    piece.set("stroke", OUTLINE)
    for shape in piece.iter():
        for paint in "fill", "stroke":
            if (colour := shape.get(paint, "none")) != "none":
                shape.set(paint, CHALK if colour == OUTLINE else PAPER)
    # The heavy rim would look like a finished edge.
    piece.remove(piece[0])
