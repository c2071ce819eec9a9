"""Dialogue in bubbles, large enough to read from across a room."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from fonts.styles import GOLD, INK, LEAD, SMALL
from fonts.text import paragraph
from game.players import Player
from scenes.table.log import Speech
from sprites.canvas import Canvas
from sprites.paint import svg
from sprites.tokens import avatar

PAPER = "#fbf1d6"
MOST_SPEECHES = 8
EARLIER = 0.72
# In design units: the column that holds the speaker's face and name.
SPEAKER, FACE = 104, 46


def draw_speeches(
    canvas: Canvas, area: Rect, speeches: Sequence[Speech], players: Sequence[Player]
) -> None:
    """As many as fit, with the latest at the foot. Speakers take turns at each side."""
    frame, bottom = canvas.frame, area.bottom
    column, pad, style = frame.px(SPEAKER), frame.px(12), frame.style(LEAD.coloured(INK))
    widest = area.w - column - 3 * pad
    for age, (seat, text, on_left) in enumerate(reversed(speeches)):
        words = paragraph(text, style, min(widest, round(style.width_of(text)) + pad))
        height = max(words.height + pad, frame.px(FACE + 18))
        if age and bottom - height < area.top:
            return
        row, opacity = Rect(area.left, bottom - height, area.w, height), EARLIER if age else 1
        x = row.left + column // 2 if on_left else row.right - column // 2
        face = avatar(players[seat].avatar, seat, frame.px(FACE))
        below = canvas.draw(face, opacity, center=(x, row.centery - frame.px(9))).midbottom
        canvas.text(players[seat].name, SMALL.coloured(GOLD), column, opacity, midtop=below)
        bubble = _bubble((words.width + 3 * pad, words.height + pad), pad, on_left)
        inner = row.inflate(-2 * column, 0)
        side = {"midleft": inner.midleft} if on_left else {"midright": inner.midright}
        drawn = canvas.draw(bubble, opacity, **side)
        canvas.draw(words, center=drawn.move(pad if on_left else 0, 0).center)
        bottom = row.top - frame.px(6)


@lru_cache(maxsize=16)
def _bubble(size: tuple[int, int], tail: int, on_left: bool) -> Surface:
    w, h = size
    flip = "" if on_left else f'transform="translate({w} 0) scale(-1 1)"'
    return svg(
        f'<g fill="{PAPER}" {flip}><rect x="{tail}" width="{w - tail}" height="{h}" rx="{tail}"/>'
        f'<path d="M0 {h / 2}l{tail + 1} {-0.6 * tail}v{1.2 * tail}z"/></g>',
        size,
        w,
    )
