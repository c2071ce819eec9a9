"""Beside each name, what the thief has said and done. Under the map, the sum for the loot."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from fonts.styles import CREAM, GOLD, INK, MIST, NOTE, SMALL, STRONG
from fonts.text import paragraph
from game.engine.words import line
from game.rules.good_fences.pieces import NAMES, RANK
from game.rules.good_fences.rules import GoodFences
from scenes.games.good_fences.tokens import stone
from scenes.table.board import Board
from sprites.canvas import Canvas
from sprites.figures import figure
from sprites.paint import panel, svg
from sprites.tokens import chip, verdict_mark
from sprites.widgets import draw_panel

SPEECH = SMALL.scaled(0.9)
PAPER, BLOOD = "#f5e8c8", "#8e1c22"
# In design units: the room at either end of a bubble, for the rank token and for deeds.
TOKEN, DEEDS = 48, 50


class Row(NamedTuple):
    rect: Rect
    plate: Rect
    in_pack: bool
    speech: str
    broken: bool
    stone: str | None
    stake: int | None
    share: int | None


def speech_of(
    game: GoodFences, seat: int, viewer: int | None, names: Sequence[str]
) -> tuple[str, bool]:
    """The last thing that the viewer heard a thief say, and whether it proved false."""
    if viewer is not None and (promise := game.promises(viewer).get(seat)):
        words = line(promise.words, backs=promise.backs, terms=promise.terms)
        return words.text(names), promise.broken
    if (claim := game.claims[seat]) is None:
        return "", False
    broken = game.arrived and claim != game.haunts[seat]
    return f"To the {NAMES[claim]}!" if broken or not game.arrived else "", broken


def draw_roster(canvas: Canvas, board: Board, game: GoodFences, me: int | None) -> None:
    names = [player.name for player in board.look.players]
    for seat in game.seats:
        speech, broken = speech_of(game, seat, board.view.seat, names)
        row = Row(
            board.spots[RANK[seat]].rect,
            board.spots[f"plate:{seat}"].rect,
            me is not None and game.haunts[seat] == game.haunts[me],
            speech,
            broken,
            game.stones[seat],
            game.stakes[seat],
            game.shares[seat],
        )
        if len(board.lying[RANK[seat]]) > 1:  # A bag or a token lies where the bubble would.
            row = row._replace(speech="")
        canvas.reuse(("row", seat), row, partial(_draw_row, canvas, row))


def _draw_row(canvas: Canvas, row: Row) -> None:
    frame, rect = canvas.frame, row.rect
    px, strip = frame.px, rect.union(row.plate).inflate(frame.px(4), frame.px(2))
    fill, edge = ("#6b5c34c0", "#ecca7ca0") if row.in_pack else ("#0b0d1470", "#00000000")
    canvas.draw(panel(strip.size, px(10), fill, edge, frame.scale), center=strip.center)
    if row.speech:
        _draw_bubble(canvas, row)
    right, height = rect.right - px(2), px(19)
    if row.stone:
        canvas.draw(stone(row.stone, px(19)), bottomleft=(right - px(DEEDS - 4), rect.centery))
    if row.stake is not None:
        canvas.text(f"−{row.stake}", SPEECH, px(30), bottomright=(right + px(2), rect.centery))
    if row.share is not None:
        canvas.draw(chip(f"+{row.share}", height), topright=(right, rect.centery))


def _draw_bubble(canvas: Canvas, row: Row) -> None:
    px, rect = canvas.frame.px, row.rect
    fill, ink = (BLOOD, CREAM) if row.broken else (PAPER, INK)
    width = rect.w - px(TOKEN + DEEDS + 4)
    words = paragraph(row.speech, canvas.frame.style(SPEECH.coloured(ink)), width - px(10), True)
    bubble = Rect(0, 0, width, words.height + px(3))
    bubble.midleft = rect.left + px(TOKEN + 2), rect.centery
    tail = svg(f'<path d="M10 0V10L0 7Z" fill="{fill}"/>', (10, 10), px(9))
    canvas.draw(tail, midright=bubble.move(px(2), 0).midleft)
    canvas.draw(panel(bubble.size, px(9), fill), center=bubble.center)
    canvas.draw(words, center=bubble.move(0, -px(1)).center)
    if row.broken:
        canvas.draw(verdict_mark(False, px(17)), center=bubble.move(-px(4), px(5)).topright)


def draw_crowns(canvas: Canvas, board: Board, game: GoodFences) -> None:
    for leader, *_ in game.packs(least=2):
        corner = board.poses(RANK[leader], 1)[0].rect.move(canvas.frame.px(5), canvas.frame.px(6))
        canvas.draw(figure("👑", canvas.frame.px(20)), center=corner.topleft)


def ledger(game: GoodFences, me: int | None) -> list[tuple[str, str]]:
    """A heading, and then the loot of a seat's pack, worked out a line at a time."""
    heading = f"Round {game.round} of {game.round + game.rounds_left}"
    cut = f"Informer’s cut {game.cut}" if game.guarded else ""
    if me is None or not game.arrived:
        return [
            (heading, cut),
            ("How loot is reckoned", ""),
            ("Numbers", "2 × thieves × thieves"),
            ("Skill", f"4 × their tokens ÷ {len(game.seats)}"),
            ("Loot", "(victims + 1) × their sum"),
        ]
    district = game.haunts[me]
    done = game.hauls[district] is not None
    haul = game.haul_of(me) if done else game.reckon(game.side_of(me))
    if game.steps and game.steps[-1].name == game.claiming:
        about = f"Last round, at the {NAMES[district]}"
    elif done or len(game.pack_of(me)) == 1:
        about = f"The loot at the {NAMES[district]}"
    elif game.challengers(game.pack_of(me)):
        about = "The loot, if your side wins"
    else:
        about = "The loot, if nobody challenges"
    return [
        (heading, cut),
        ("The Guard seized this!" if district == game.raided else about, ""),
        ("Numbers", f"2 × {haul.thieves} × {haul.thieves} = {haul.numbers}"),
        ("Skill", f"4 × {haul.tokens} ÷ {len(game.seats)}, up to {haul.skill}"),
        *([("Day jobs", str(haul.tricks))] if haul.tricks else []),
        ("Victims", f"{haul.victims} + 1 = {haul.victims + 1}"),
        ("Loot", f"{haul.victims + 1} × {haul.takings} = {haul.gold}"),
    ]


def draw_ledger(canvas: Canvas, rect: Rect, rows: list[tuple[str, str]]) -> None:
    px = canvas.frame.px
    draw_panel(canvas, rect, "#0b1012d0", "#b8985460")
    inner = rect.inflate(-px(22), -px(12))
    for nth, (name, sum_) in enumerate(rows):
        y = inner.top + (nth + 0.5) * inner.h / len(rows)
        bold = STRONG.coloured(GOLD).scaled(0.9)
        left = bold if nth in (0, len(rows) - 1) else NOTE if nth == 1 else SMALL.coloured(MIST)
        used = canvas.text(name, left, inner.w, midleft=(inner.left, y)).w + px(6)
        if sum_:
            right = bold if nth == len(rows) - 1 else SMALL
            canvas.text(sum_, right, inner.w - used, midright=(inner.right, y))
