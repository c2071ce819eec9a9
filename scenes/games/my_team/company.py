"""The whole company at full length, with each team chained together behind its leader."""

import math
from functools import lru_cache
from itertools import pairwise

from pygame import Rect, Surface, Vector2

from fonts.styles import CREAM, GOLD, HEADING, MIST, SMALL, STRONG
from game.rules.my_team.rules import TURNS, MyTeam
from scenes.games.my_team.exhibits import draw_words
from scenes.games.my_team.portraits import full_length
from scenes.games.my_team.stage import BOARDS, spot
from scenes.table.board import Board
from scenes.table.picks import tiles
from sprites.canvas import Canvas
from sprites.figures import figure
from sprites.paint import svg
from sprites.widgets import draw_panel

IN_A_ROW = 8
# The share of the way to its place that a portrait has still to go after a second.
LAG = 0.004
PHASES = {
    "Select": ("selecting", "selecting_openly"),
    "Challenge": ("challenging",),
    "Duel": (),
    "Swap": ("swapping", "giving"),
    "Collect": (),
}


class Company:
    """Places are in columns and rows, so that they hold in any window."""

    def __init__(self) -> None:
        self._places: dict[int, Vector2] = {}

    def update(self, game: MyTeam, seconds: float) -> bool:
        moved = False
        for seat, goal in _line_up(game).items():
            if (place := self._places.setdefault(seat, goal)) != goal:
                near = place.distance_to(goal) < 0.01
                self._places[seat], moved = goal if near else goal.lerp(place, LAG**seconds), True
        return moved

    def draw(self, canvas: Canvas, board: Board, game: MyTeam) -> None:
        px, stage = canvas.frame.px, spot(board, "stage")
        _draw_programme(canvas, spot(board, "billing"), game)
        columns, rows = _shape_of(game)
        cell = Vector2(stage.w / columns, stage.h / rows)
        foot = px(34 if rows > 1 else 46)
        height = round(min(cell.y - foot - px(12), 3 * 0.76 * cell.x))
        rects = {}
        for seat, goal in _line_up(game).items():
            middle = (self._places.get(seat, goal) + Vector2(0.5)).elementwise() * cell
            rects[seat] = Rect(0, 0, height / 3, height).move_to(center=middle + stage.topleft)
            rects[seat].y += (px(12) - foot) // 2
        with canvas.clipped(stage):
            for ahead, behind in (pair for chain in game.chains for pair in pairwise(chain)):
                _draw_links(canvas, rects[ahead], rects[behind], stage)
        for seat, rect in rects.items():
            canvas.draw(full_length(game.portraits[seat], seat, height), center=rect.center)
            name = Rect(0, 0, cell.x + px(6), foot).move_to(midtop=rect.midbottom)
            colour = GOLD if game.chains[seat] else CREAM
            draw_words(canvas, name, board.look.players[seat].name, 21 if rows == 1 else 17, colour)
            if len(game.chains[seat]) > 1:
                canvas.draw(figure("👑", round(0.55 * rect.w)), center=rect.move(0, px(2)).topleft)


def _shape_of(game: MyTeam) -> tuple[int, int]:
    rows = math.ceil(len(game.seats) / IN_A_ROW)
    return math.ceil(len(game.seats) / rows), rows


def _line_up(game: MyTeam) -> dict[int, Vector2]:
    """While one team is joining another, its seats are in both or in neither."""
    order = dict.fromkeys([*(seat for chain in game.chains for seat in chain), *game.seats])
    columns, _ = _shape_of(game)
    return {seat: Vector2(n % columns, n // columns) for n, seat in enumerate(order)}


def _draw_links(canvas: Canvas, ahead: Rect, behind: Rect, stage: Rect) -> None:
    """A chain that reaches the end of a row goes off, and comes on again in the next."""
    spans = [(ahead.centerx, behind.centerx, ahead.centery)]
    if behind.centerx < ahead.centerx and behind.centery > ahead.centery:
        spans = [
            (ahead.centerx, stage.right, ahead.centery),
            (stage.left, behind.centerx, behind.centery),
        ]
    link = chain_link(max(canvas.frame.px(22), ahead.w // 4))
    for start, end, y in spans:
        for x in range(start, end, link.width):
            canvas.draw(link, midleft=(x, y))


@lru_cache(maxsize=4)
def chain_link(width: int) -> Surface:
    """One link seen flat and one edge on, which repeat to make a chain."""
    links = '<rect x="5" y="4" width="20" height="14" rx="7"/><path d="M0 11H10M20 11H30"/>'
    return svg(
        f'<g fill="none" stroke-linecap="round"><g stroke="#2b1810" stroke-width="6.5">{links}</g>'
        f'<g stroke="#f0cd78" stroke-width="3.6">{links}</g></g>',
        (30, 22),
        width,
    )


def _draw_programme(canvas: Canvas, rect: Rect, game: MyTeam) -> None:
    draw_panel(canvas, rect, BOARDS)
    top, bottom = tiles(rect.inflate(-canvas.frame.px(20), -canvas.frame.px(6)), 2, 1, 0)
    title = f"Turn {game.turn} of {game.setup.options[TURNS.key]}" if game.turn else "The company"
    canvas.text(title, HEADING.scaled(0.85), center=top.center)
    asked = game.steps[-1].name if game.steps else None
    for (phase, questions), place in zip(PHASES.items(), tiles(bottom, 5, 5, 0), strict=True):
        style = STRONG.coloured(GOLD) if asked in questions else SMALL.coloured(MIST)
        canvas.text(phase, style, center=place.center)
