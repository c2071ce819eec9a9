"""The panels beside the ring: the round, what each choice is, and a word of advice."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Vector2

from fonts.styles import BODY, GOLD, HEADING, HEADLINE, LEAD, MIST, SMALL, STRONG
from fonts.text import Span, paragraph, rich_paragraph
from game.rules.jagspill.pieces import BALLS, BET, COLOURS, HAND, MINORITY
from game.rules.jagspill.rules import ALONE, Jagspill
from scenes.table.board import Board
from sprites.canvas import Canvas
from sprites.figures import Figure, figure
from sprites.widgets import draw_panel

PANEL = "#0b1012c8"
BY_KEYS = "Black: left, left\nWhite: right, right\nMinority: left, right"


class Row(NamedTuple):
    """A line of the crib. `keys` is the run of presses that chooses it."""

    mark: Figure
    title: str
    note: str
    keys: str


def draw_panels(canvas: Canvas, board: Board, game: Jagspill, balls: Sequence[Figure]) -> None:
    step, spots = board.view.step, board.spots
    asked, alone = step and step.name, board.view.seat is not None
    panels = [
        partial(_draw_round, spots["round"].rect, game.round, game.target),
        partial(_draw_crib, spots["crib"].rect, *_crib(board, game, asked, balls)),
    ]
    # A person's own cards or tiles lie where the advice goes.
    if not (alone and asked in (game.betting, game.pacing)):
        advice = _advice(board, game, asked)
        panels.append(partial(_draw_advice, spots[HAND[board.anchor]].rect, *advice))
    for panel in panels:
        canvas.reuse(panel.func, panel.args, partial(panel, canvas))


def draw_lesson(canvas: Canvas, board: Board, middle: Vector2) -> None:
    """While the middle of the table is bare, it says in large type what the room is to do."""
    step, seat, frame = board.view.step, board.view.seat, canvas.frame
    betting = step and step.name == Jagspill.betting
    if step and step.name == Jagspill.warming_up and not board.countdown:
        heading, lesson = "Warm-up", "When a key of yours lights up, press it to pass."
    elif betting and seat is None:
        heading, lesson = "Everyone, bet!", BY_KEYS
    elif betting and seat is not None and not board.lying[BET[seat]]:
        heading, lesson = "Your bet", "Drag a card here."
    else:
        return
    words = paragraph(lesson, frame.style(LEAD.scaled(1.1)), frame.px(280), centred=True)
    top = canvas.draw(words, center=middle + Vector2(0, frame.px(20))).midtop
    canvas.text(heading, HEADLINE, midbottom=top)


def draw_paces(
    marks: Sequence[Figure], paces: Sequence[str], canvas: Canvas, rect: Rect, hot: bool
) -> None:
    """A tile that says how fast each ball is to go."""
    px = canvas.frame.px
    draw_panel(canvas, rect, "#2c6474f4" if hot else "#12262ef0", GOLD)
    for mark, pace, down in zip(marks, paces, (-0.22, 0.22), strict=True):
        start = rect.left + px(8), rect.centery + down * rect.h
        end = canvas.draw(figure(mark, px(32)), midleft=start).move(px(6), 0).midright
        canvas.text(pace.title(), STRONG.scaled(1.1), rect.right - end[0], midleft=end)


def _crib(
    board: Board, game: Jagspill, asked: str | None, balls: Sequence[Figure]
) -> tuple[str, list[Row]]:
    if asked == game.pacing:
        return "Two presses choose", [
            Row(balls[ball], COLOURS[ball], "Left quick, right slow", nth)
            for ball, nth in zip(BALLS, ("first press", "second press"), strict=True)
        ]
    keyed, cards = asked == game.betting, game.supply(BET[0].holds)
    marks = *balls, board.look.figure("minority")
    runs = "left, left", "right, right", "left, right"
    rows = []
    for card, mark, run in zip(cards, marks, runs, strict=True):
        terms = "if fewer backed it" if card == MINORITY else f"or {card.points + ALONE} alone"
        rows.append(Row(mark, card, f"Wins {card.points}, {terms}", run if keyed else ""))
    return "Two presses bet" if keyed else "The bets", rows


def _advice(board: Board, game: Jagspill, asked: str | None) -> tuple[str, str]:
    if not game.round:
        return "Learn your keys", (
            "Yours are on your wrists. A ball comes to your right hand, then to two others, "
            "and then to your left."
        )
    if asked in (game.betting, game.pacing):
        return "All at once", (
            "Cover your keys, and press twice. A seal by your name shows that you have chosen."
        )
    seat = board.view.seat
    bet = next(iter(game.cards[BET[seat]]), None) if seat is not None else None
    if bet == MINORITY:
        return "You bet on Minority", "Watch which one the others dawdle on, and hurry that one."
    if bet:
        slow = COLOURS.index(bet)
        words = f"Dawdle on the {game.noun(slow)}, and hurry the {game.noun(1 - slow)} after it."
        return f"You bet on {bet}", words
    return "Steer your bet", "Dawdle on the one that you want caught, and hurry the other."


def _draw_round(rect: Rect, number: int, target: int, canvas: Canvas) -> None:
    draw_panel(canvas, rect, PANEL)
    (x, y), title = rect.center, f"Round {number}" if number else "Warm-up"
    canvas.text(title, HEADING.scaled(0.85), rect.w, midbottom=(x, y + canvas.frame.px(4)))
    goal = f"First to {target} wins"
    canvas.text(goal, SMALL.coloured(MIST), rect.w, midtop=(x, y + canvas.frame.px(2)))


def _draw_crib(rect: Rect, heading: str, rows: Sequence[Row], canvas: Canvas) -> None:
    px = canvas.frame.px
    draw_panel(canvas, rect, PANEL)
    inner = rect.inflate(-px(16), -px(12))
    top = canvas.text(heading, STRONG.coloured(GOLD), inner.w, midtop=inner.midtop).bottom
    step = (inner.bottom - top) / len(rows)
    for nth, (mark, title, note, keys) in enumerate(rows):
        y = top + (nth + 0.5) * step
        left = canvas.draw(figure(mark, px(36)), midleft=(inner.left, y)).right + px(6)
        end = canvas.text(title, STRONG.scaled(1.1), bottomleft=(left, y + px(3))).right
        canvas.text(note, SMALL.coloured(MIST), inner.right - left, topleft=(left, y + px(1)))
        corner = inner.right, y + px(2)
        canvas.text(keys, STRONG.coloured(GOLD), inner.right - end - px(6), bottomright=corner)


def _draw_advice(rect: Rect, heading: str, advice: str, canvas: Canvas) -> None:
    frame = canvas.frame
    draw_panel(canvas, rect, PANEL)
    spans = (
        Span(heading, frame.style(STRONG.coloured(GOLD).scaled(1.15))),
        Span(f"\n{advice}", frame.style(BODY.scaled(1.05))),
    )
    canvas.draw(rich_paragraph(spans, rect.w - frame.px(20), centred=True), center=rect.center)
