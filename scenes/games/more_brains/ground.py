"""The map: each tile's Safety and bonus, and what happens to the pawns on it."""

from functools import lru_cache, partial
from pathlib import Path

from pygame import Rect, Surface, Vector2

from fonts.styles import CREAM, GOLD, MIST, NUMBER, SMALL, STRONG
from game.rules.more_brains.pieces import PHASES, ROUNDS, TILES, Pawn, Plan
from game.rules.more_brains.rules import MoreBrains
from scenes.games.more_brains.marks import claw, face_mark
from scenes.table.board import Board
from scenes.table.tilemap import paint_map
from sprites.arrows import draw_arrow
from sprites.canvas import Canvas
from sprites.paint import svg
from sprites.tokens import avatar
from sprites.widgets import draw_panel

# In design units: the strip above a tile's pawns, and a hand that lunges at one.
HEADER, CLAW = 27, 44
EACH, HIGHEST = "#b8e890", "#ffc46a"
# The angles from which one hand after another comes at a pawn.
APPROACHES = (25, -25, 70, -70, 0, 115, -115, 160, -160, 45, -45)


def draw_map(canvas: Canvas, board: Board, game: MoreBrains, path: Path) -> None:
    picture, area = paint_map(path, canvas.frame)
    canvas.draw(picture, topleft=area.topleft)
    for piece in (piece for zone in TILES for piece in board.lying[zone]):
        if (
            piece.card == game.pawn(board.anchor)
            and not piece.moving
            and piece is not board.carried
        ):
            canvas.draw(_ring(round(1.24 * piece.pose.width)), center=piece.pose.rect.center)
    spent = () if board.view.seat is None else game.looted[board.view.seat]
    state = canvas.frame, game.tiles, spent
    canvas.reuse("tiles", state, partial(_draw_headers, canvas, board, game, spent))
    rect = board.spots["round"].rect
    canvas.reuse("round", (rect, game.round, game.phase), partial(_draw_round, canvas, rect, game))


@lru_cache(maxsize=8)
def _ring(size: int) -> Surface:
    """It picks out one's own pawn from a crowd."""
    return svg('<circle cx="10" cy="10" r="9.8" fill="#ffffff"/>', (20, 20), size)


def _draw_headers(canvas: Canvas, board: Board, game: MoreBrains, spent: tuple[int, ...]) -> None:
    px, ends = canvas.frame.px, {game.ground.start: "Start", game.ground.exit: "EXIT"}
    for number in range(len(game.tiles)):
        tile, below = game.tile(number), board.spots[TILES[number]].rect
        # The tile is stretched with the window, and its header with it.
        y, right = below.top - HEADER / 2 * below.h / 56 - px(1), below.right - px(3)
        canvas.number(tile.safety, NUMBER.coloured(CREAM), midleft=(below.left + px(3), y))
        if number in ends:
            canvas.text(ends[number], STRONG.coloured(GOLD).scaled(0.92), midright=(right, y))
            continue
        colour, opacity = EACH if tile.each else HIGHEST, 0.3 if number in spent else 1
        words = f"+{tile.each or tile.highest}"
        if below.w >= px(108):
            words += " each" if tile.each else " best"
        left = canvas.text(
            words, STRONG.coloured(colour).scaled(0.86), opacity=opacity, midright=(right, y)
        ).left
        canvas.draw(_bonus_mark(bool(tile.each), px(17)), opacity, midright=(left - px(2), y))


@lru_cache(maxsize=4)
def _bonus_mark(for_each: bool, size: int) -> Surface:
    """A crowd for a bonus that all survivors get, and a crown for one that the best total gets."""
    if not for_each:
        return svg(
            f'<path d="M2 17L1 5L6.5 10L10 2L13.5 10L19 5L18 17Z" fill="{HIGHEST}"/>',
            (20, 20),
            size,
        )
    folk = (
        f'<circle cx="{x}" cy="6" r="3.4"/><path d="M{x - 4.6} 18V14Q{x} 7 {x + 4.6} 14V18Z"/>'
        for x in (5, 15)
    )
    return svg(f'<g fill="{EACH}">{"".join(folk)}</g>', (20, 20), size)


def _draw_round(canvas: Canvas, rect: Rect, game: MoreBrains) -> None:
    draw_panel(canvas, rect, "#0b1012c0", "#b8985460")
    title = f"Round {max(1, game.round)} of {ROUNDS}"
    canvas.text(title, STRONG.coloured(GOLD), center=(rect.centerx, rect.top + 0.28 * rect.h))
    for nth, phase in enumerate(PHASES):
        now = phase == game.phase
        middle = rect.left + (nth + 0.7) * rect.w / (len(PHASES) + 0.4), rect.top + 0.7 * rect.h
        style = STRONG.scaled(0.92) if now else SMALL.coloured(MIST)
        canvas.text(phase, style, opacity=1 if now else 0.55, center=middle)


def draw_on_pawns(canvas: Canvas, board: Board, game: MoreBrains, lunge: float) -> None:
    px = canvas.frame.px
    for nth, plan in enumerate(Plan(*each) for each in game.plans):
        start, end = (board.spots[TILES[tile]].rect for tile in (plan.origin, plan.tile))
        tail = Vector2(start.center).lerp(end.center, 0.3)
        draw_arrow(canvas, (round(tail.x), round(tail.y)), end.center, opacity=0.6)
        before = sum(tile == plan.tile for _, _, tile in game.plans[:nth])
        flag = avatar(board.look.players[plan.seat].avatar, plan.seat, px(20))
        canvas.draw(flag, bottomleft=end.move(before * px(12), 0).bottomleft)
    for piece in (piece for zone in TILES for piece in board.lying[zone]):
        seat, pawn = game.setup.card(Pawn, piece.card).seat, piece.pose.rect
        for angle in APPROACHES[: len(game.grabbers(seat))]:
            away = Vector2(0, px(CLAW) * (2.2 - 1.6 * lunge)).rotate(-angle)
            canvas.draw(claw(px(CLAW), angle), min(1, 3 * lunge), center=away + pawn.center)
        if face := game.faces[seat]:
            mark = face_mark(face, max(px(15), round(0.5 * pawn.w)))
            canvas.draw(mark, topright=pawn.move(px(2), -px(3)).topright)
