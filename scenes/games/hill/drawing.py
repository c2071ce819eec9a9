"""Draws the pile from back to front, and its plans."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

from pygame import Rect, Surface

from fonts.styles import GOLD, MIST, SMALL
from game.rules.hill.contest import COLUMN, Cube
from game.rules.hill.shape import FIRST, Extent, Square
from scenes.games.hill import art
from scenes.games.hill.camera import QUARTER, Camera
from scenes.games.hill.plans import Plan
from scenes.table.board import Piece
from scenes.table.grip import Grip
from sprites.canvas import Canvas
from sprites.paint import panel
from sprites.poses import CAN_MOVE, CHOSEN
from sprites.widgets import Point

# Lower levels lie a little in shade, which tells one from the next.
SHADES = (0.14, 0.07, 0.0)

Site: TypeAlias = tuple[Square, int]


class Block(NamedTuple):
    """A cube in the hill."""

    square: Square
    level: int
    piece: Piece

    def depth(self, camera: Camera) -> tuple[int, float]:
        return _depth(camera, (self.square, self.level))


def _depth(camera: Camera, site: Site) -> tuple[int, float]:
    """Seen from above, no cube hides one on a higher level, or a nearer one on its own."""
    square, level = site
    return level, camera.turned(square).y


def _cube(grip: Grip, piece: Piece) -> Cube:
    return grip.board.look.setup.card(Cube, piece.card)


def _is_picked(grip: Grip, piece: Piece) -> bool:
    return piece.halo is CHOSEN or piece is grip.noticed


def draw_pile(
    canvas: Canvas, camera: Camera, blocks: Sequence[Block], ghosts: Sequence[Site], grip: Grip
) -> None:
    # A cube looks the same after a quarter turn, so few pictures are needed.
    size, yaw = round(art.SPAN * camera.edge), round(camera.yaw) % QUARTER
    layers: list[tuple[Site, Surface, float]] = []
    picked: list[Site] = []
    for square, level, piece in blocks:
        layers.append(((square, level), art.solid(_cube(grip, piece), size, yaw, SHADES[level]), 1))
        if piece.halo is CAN_MOVE:
            layers.append(((square, level), art.brackets(size, yaw), 1))
        if _is_picked(grip, piece):
            picked.append((square, level))
    for site in ghosts:
        layers.append((site, art.ghost(size, yaw), 1))
        if grip.lifted and grip.aim == COLUMN[site[0]]:
            layers.append((site, art.solid(_cube(grip, grip.lifted), size, yaw), 0.8))
            picked.append(site)
    layers += [(site, art.frame(size, yaw), 1) for site in picked]
    layers.sort(key=lambda layer: _depth(camera, layer[0]))
    # What is picked shows faintly even through the cubes in front of it.
    layers += [(site, art.frame(size, yaw), 0.4) for site in picked]

    _draw_lawn(canvas, camera)
    for square in (block.square for block in blocks if not block.level):
        canvas.draw(art.shadow(size, yaw), center=round(camera.project(square, 0)))
    for (square, level), image, opacity in layers:
        canvas.draw(image, opacity, center=round(camera.project(square, level + 0.5)))


def _draw_lawn(canvas: Canvas, camera: Camera) -> None:
    canvas.draw(art.lawn(round(camera.edge)), center=camera.origin)
    for place, in_flower in art.TUFTS:
        foot = camera.project(place + camera.middle, 0)
        canvas.draw(art.tuft(round(camera.edge / 4), in_flower), midbottom=round(foot))


def draw_plan(
    canvas: Canvas, plan: Plan, blocks: Sequence[Block], ghosts: Sequence[Site], grip: Grip
) -> None:
    def box(square: Square, fill: str, edge: str, line: float = 1) -> None:
        side, scale = plan.cell - canvas.frame.px(2), canvas.frame.scale
        image = panel((side, side), plan.cell // 10, fill, edge, line * scale)
        canvas.draw(image, center=plan.rect_of(square).center)

    base = Extent(*grip.board.view.facts.get("footprint", FIRST * 2))
    under = {block.square for block in blocks if block.level == plan.level - 1}
    with canvas.clipped(plan.area):
        for x, y in product(range(base.west, base.east + 1), range(base.north, base.south + 1)):
            box((x, y), "#ffffff38" if (x, y) in under else "#ffffff00", "#ffffff38")
        for square, _, piece in (block for block in blocks if block.level == plan.level):
            tile = art.tile(_cube(grip, piece), plan.cell, marked=piece.halo is CAN_MOVE)
            canvas.draw(tile, center=plan.rect_of(square).center)
            if _is_picked(grip, piece):
                box(square, "#ffffff20", art.WHITE, 3)
        for square in (square for square, level in ghosts if level == plan.level):
            if grip.lifted and grip.aim == COLUMN[square]:
                tile = art.tile(_cube(grip, grip.lifted), plan.cell)
                canvas.draw(tile, 0.8, center=plan.rect_of(square).center)
                box(square, "#ffffff20", art.WHITE, 3)
            else:
                box(square, GOLD + "38", "#ffe08a", 2.2)


def draw_turn_buttons(canvas: Canvas, buttons: Mapping[int, Rect], pointer: Point) -> None:
    for (way, rect), key in zip(buttons.items(), "AD", strict=True):
        canvas.draw(art.turn_button(rect.w, way, rect.collidepoint(pointer)), center=rect.center)
        beside = rect.centerx - way * 0.72 * rect.w, rect.bottom
        canvas.text(key, SMALL.coloured(MIST), midbottom=beside)
