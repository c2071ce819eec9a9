"""What is written large for the room: who reigns, the time left, and a guest's own cards."""

import math

from pygame import Rect, Surface

from fonts.styles import BODY, GOLD, HEADLINE, INK, LEAD, MIST, STRONG, Style, Typeface
from fonts.text import paragraph
from game.engine.setup import TICKS_A_SECOND
from game.engine.words import line
from game.players import Player
from scenes.assets import figure_of
from sprites.canvas import Canvas
from sprites.figures import figure
from sprites.paint import stamp, svg
from sprites.party import GRAINS, sand_timer
from sprites.tokens import avatar
from sprites.widgets import draw_panel

VELVET, WAX = "#1a1028d0", "#6a2446"
# With fewer minutes than this left, the seconds are shown too.
LAST_MINUTES = 10


def calling_card(phrase: str | None, size: int) -> Surface:
    """A phrase on cream card, or the card's back."""
    card = svg(
        f'<rect width="100" height="100" rx="7" fill="{"#f8edcf" if phrase else WAX}"/>'
        '<rect x="4" y="4" width="92" height="92" rx="4" fill="none" stroke="url(#gilt)" '
        f'stroke-width="2.4"/><path d="M38 13h24M38 87h24" stroke="{WAX}" stroke-width="1.4"/>',
        (100, 100),
        size,
    )
    middle, room = card.get_rect().center, round(0.86 * size)
    if not phrase:
        stamp(card, figure("💬", round(0.56 * size)), middle)
        return card
    style = Style(Typeface.BOLD, 0.22 * size, INK)
    widest = max(map(style.width_of, phrase.split()))
    style = style.scaled(max(0.55, min(1, 0.94 * room / max(1, widest))))
    stamp(card, paragraph(phrase, style, room, centred=True), middle)
    return card


def time_left(ticks: float) -> str:
    seconds = max(0, math.ceil(ticks / TICKS_A_SECOND))
    if seconds < 60 * LAST_MINUTES:
        return f"{seconds // 60}:{seconds % 60:02}"
    hours, minutes = divmod(math.ceil(seconds / 60), 60)
    if hours and minutes:
        return f"{hours} h {minutes} min"
    return line("{n:hour/hours}" if hours else "{n:minute/minutes}", n=hours or minutes).text(())


def draw_reign(canvas: Canvas, area: Rect, seat: int, duke: Player) -> None:
    px = canvas.frame.px
    draw_panel(canvas, area, VELVET)
    face = canvas.draw(avatar(duke.avatar, seat, px(112)), center=area.move(0, -px(14)).center)
    canvas.draw(figure(figure_of("duke", "crown"), px(66)), center=face.move(0, -px(12)).midtop)
    style = HEADLINE.scaled(1.35)
    canvas.text(f"{duke.name} reigns", style, area.w - px(20), midtop=face.midbottom)


def draw_time(canvas: Canvas, area: Rect, now: float, ends_at: int) -> None:
    px, left = canvas.frame.px, max(0, ends_at - now)
    draw_panel(canvas, area, VELVET)
    glass = sand_timer(px(160), math.ceil(GRAINS * left / max(1, ends_at)))
    edge = canvas.draw(glass, midleft=area.move(px(44), 0).midleft).right
    middle = (edge + area.right) // 2, area.centery + px(14)
    time = canvas.text(time_left(left), LEAD.scaled(2.6), area.right - edge, midbottom=middle)
    canvas.text("until the party ends", LEAD.coloured(MIST), midtop=time.midbottom)


def draw_secrets(canvas: Canvas, area: Rect, phrase: str, rank: str) -> None:
    px = canvas.frame.px
    draw_panel(canvas, area, VELVET)
    words = canvas.text(
        f"“{phrase}”", HEADLINE.scaled(1.6), area.w - px(20), center=area.move(0, -px(12)).center
    )
    canvas.text("Listen for your phrase", LEAD.coloured(MIST), midbottom=words.midtop)
    canvas.text(f"You are {rank}.", LEAD.scaled(1.15), midtop=words.move(0, px(10)).midbottom)


def draw_note(canvas: Canvas, area: Rect, heading: str, words: str) -> None:
    frame = canvas.frame
    draw_panel(canvas, area, VELVET, "#b8985460")
    body = paragraph(words, frame.style(BODY.coloured(MIST)), area.w - frame.px(28), centred=True)
    top = canvas.draw(body, center=area.move(0, frame.px(14)).center).midtop
    canvas.text(heading, STRONG.coloured(GOLD).scaled(1.15), area.w, midbottom=top)
