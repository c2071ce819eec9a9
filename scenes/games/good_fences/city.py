"""Draws the city: its paths, its districts, and the ranks and victims in them."""

from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pytmx
from pygame import Rect, Surface, Vector2

from fonts.styles import CREAM, NUMBER
from game.rules.good_fences.pieces import BLUE, DISTRICT, GREEN, NAMES, RED
from game.rules.good_fences.rules import GoodFences
from scenes.games.good_fences.tokens import COLOURS, shield, stone_shapes
from scenes.table.board import Board
from scenes.table.layout import EVERY_TABLE
from sprites.canvas import Canvas, Frame
from sprites.figures import figure
from sprites.paint import panel, svg
from sprites.tokens import badge, chip

# Lengths of ink and gap, in design units: solid, dotted and dashed.
DASHES = {RED: (), GREEN: (0.1, 9), BLUE: (11, 7)}
# How far from a district's edge a path is marked with its stone.
MARKED_AT = 21


class Way(NamedTuple):
    """A path as a map draws it, in design units."""

    stone: str
    points: tuple[tuple[float, float], ...]


@cache
def read_ways(plan: Path) -> tuple[Way, ...]:
    layers = pytmx.TiledMap(str(plan)).objectgroups
    return tuple(
        Way(layer.name, tuple((p.x, p.y) for p in line.points))
        for layer in layers
        if layer.name != EVERY_TABLE
        for line in layer
    )


def ends_of(way: Way, frame: Frame, districts: list[Rect]) -> list[int]:
    ends = (frame.stretch(*way.points[at], 2, 2) for at in (0, -1))
    return [end.collidelist(districts) for end in ends]


@lru_cache(maxsize=48)
def _painted(way: Way, frame: Frame, ends: tuple[tuple[int, ...], ...]) -> tuple[Surface, Rect]:
    """From the edge of one district to the edge of the other, with its stone near each."""
    points = [Vector2(frame.stretch(x, y, 0, 0).topleft) for x, y in way.points]
    for (end, inward), rect in zip(((0, 1), (-1, -2)), ends, strict=True):
        points[end] = Vector2([*Rect(rect).clipline(points[end], points[inward])][-1])
    scale, marks = frame.scale, [points[0].lerp(points[-1], 0.5)]
    if sum(a.distance_to(b) for a, b in pairwise(points)) > 6 * MARKED_AT * scale:
        marks = [
            points[a].move_towards(points[b], MARKED_AT * scale) for a, b in ((0, 1), (-1, -2))
        ]
    area = Rect(points[0], (0, 0)).unionall([Rect(point, (0, 0)) for point in points])
    area.inflate_ip(frame.px(28), frame.px(28))
    line = "M" + "L".join(f"{point.x} {point.y}" for point in points)
    pen = f'd="{line}" fill="none" stroke-linejoin="round"'
    dashes = " ".join(str(length * scale) for length in DASHES[way.stone]) or "none"
    cap = "round" if way.stone == GREEN else "butt"
    shapes = (
        f'<path {pen} stroke="#0d1018" stroke-opacity=".75" stroke-width="{12 * scale}"/>'
        f'<path {pen} stroke="{COLOURS[way.stone]}" stroke-width="{5 * scale}" '
        f'stroke-dasharray="{dashes}" stroke-linecap="{cap}"/>'
    ) + "".join(
        f'<g transform="translate({x} {y}) scale({scale / 2}) translate(-20 -20)">'
        f"{stone_shapes(way.stone)}</g>"
        for x, y in marks
    )
    placed = f'<g transform="translate({-area.x} {-area.y})">{shapes}</g>'
    return svg(placed, area.size, area.w), area


def draw_streets(
    canvas: Canvas, board: Board, plan: Path, home: int | None, ways_out: tuple[str, ...]
) -> None:
    """If there are `ways_out` of the district `home` to choose from, other paths fade."""
    frame, ways = canvas.frame, read_ways(plan)
    districts = [board.spots[zone].rect for zone in DISTRICT[: 2 * len(ways) // 3]]
    for way in ways:
        ends = ends_of(way, frame, districts)
        image, area = _painted(way, frame, tuple(tuple(districts[end]) for end in ends))
        lit = not ways_out or (home in ends and way.stone in ways_out)
        canvas.draw(image, 1 if lit else 0.35, topleft=area.topleft)
    for district, rect in enumerate(districts):
        fill, edge = ("#3b3524", CREAM) if district == home else ("#161b27", "#b89854a0")
        canvas.draw(panel(rect.size, frame.px(12), fill, edge, frame.scale), topleft=rect.topleft)
        landmark = board.look.figure(NAMES[district])
        large = figure(landmark, rect.h - frame.px(28))
        canvas.draw(large, 0.3, midbottom=rect.move(0, -frame.px(4)).midbottom)
        canvas.draw(
            figure(landmark, frame.px(30)), center=rect.move(frame.px(13), frame.px(8)).topleft
        )


def draw_folk(canvas: Canvas, board: Board, game: GoodFences, me: int | None) -> None:
    """Over the pawns: their ranks, a crown for each Leader, and each district's news."""
    px, look = canvas.frame.px, board.look
    for district, victims in enumerate(game.victims):
        rect = board.spots[DISTRICT[district]].rect
        pill = Rect(0, 0, px(46 if victims < 10 else 56), px(26))
        pill.center = rect.right - px(14), rect.top + px(5)
        opacity = 1 if victims else 0.45
        canvas.draw(panel(pill.size, px(13), "#120d16", "#d9b362"), center=pill.center)
        canvas.draw(
            figure(look.figure("victim"), px(24)), opacity, midleft=pill.move(px(3), 0).midleft
        )
        canvas.number(victims, NUMBER.scaled(0.8), midright=pill.move(-px(8), 0).midright)
        if not game.arrived and (coming := len(game.bound_for(district))):
            canvas.draw(chip(f"{coming} coming", px(19)), center=rect.midbottom)
        if district == game.raided:
            canvas.draw(
                badge(look.figure("guard"), px(34)), center=rect.move(-px(8), -px(8)).bottomright
            )
        leader = game.pack_in(district)[:1]
        for piece in board.lying[DISTRICT[district]]:
            seat = getattr(look.setup.cards[str(piece.card)], "seat", None)
            if seat is None or piece.travelling or piece is board.carried:
                continue
            pawn = piece.pose.rect
            if seat == me:
                ring = panel(pawn.size, pawn.w // 2, "#00000000", "#ffffff", px(2.5))
                canvas.draw(ring, center=pawn.center)
            token = shield(game.rank_of(seat), min(px(25), 2 * pawn.w // 3), seat in leader)
            canvas.draw(token, bottomright=pawn.move(px(2), px(5)).bottomright)
            if seat in leader:
                crown = figure("👑", px(22))
                canvas.draw(crown, center=pawn.move(px(7), px(3)).topleft)
