"""The placard beside each Goal: what it asks, and how near its owner is."""

from typing import NamedTuple

from pygame import Rect

from fonts.styles import CREAM, GOLD, MIST, SMALL, STRONG
from fonts.text import paragraph
from game.engine.zones import Zone
from game.rules.menagerie.goals import Goal
from game.rules.menagerie.rules import Menagerie
from sprites.canvas import Canvas
from sprites.paint import panel
from sprites.widgets import draw_panel

PLAIN, AT_STAKE, DONE = "#0b1012c8", "#8f2418f0", "#1d5c33f0"
# In design units: a placard must be this wide to have room for its Goal's name.
ROOMY = 140


class Placard(NamedTuple):
    name: str
    text: str = ""
    state: str = ""
    share: float = 0.0
    fill: str = PLAIN

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        frame, px = canvas.frame, canvas.frame.px
        draw_panel(canvas, rect, self.fill if self.text else "#0b101260")
        inner = rect.inflate(-px(12), -px(4))
        if not self.text:
            canvas.text(self.name, SMALL.coloured(MIST), inner.w, center=inner.center)
            return
        roomy = rect.w >= px(ROOMY)
        heading = STRONG.scaled(0.8 if roomy else 0.72)
        state = canvas.text(self.state, heading, topright=inner.topright)
        room = state.left - inner.left - px(6)
        if roomy:
            canvas.text(self.name, heading.coloured(GOLD), room, topleft=inner.topleft)
            bar = Rect(inner.left, inner.bottom - px(5), inner.w, px(4))
        else:
            bar = Rect(inner.left, state.centery - px(2), room, px(5))
        style = frame.style(SMALL.scaled(0.88 if roomy else 0.83))
        top = inner.left, state.bottom - px(3)
        canvas.draw(paragraph(self.text, style, inner.w), topleft=top)
        canvas.draw(panel(bar.size, px(2), "#00000090"), topleft=bar.topleft)
        if filled := round(bar.w * self.share):
            colour = CREAM if self.share == 1 else GOLD
            canvas.draw(panel((filled, bar.h), px(2), colour), topleft=bar.topleft)


def placard_of(game: Menagerie, place: Zone[Goal]) -> Placard:
    """`game` is as one seat sees it, so a Goal may be face down."""
    seat, (goal,) = place.seat, game.cards[place]
    if not goal:
        return Placard("A secret Goal")
    if goal in game.completed[seat]:
        return Placard(goal, goal.text, "Scored", 1, DONE)
    progress = game.progress(seat, goal)
    state, share = f"{progress}/{goal.need}", min(1, progress / goal.need)
    if goal in game.claimed[seat] and share == 1:
        return Placard(goal, goal.text, f"Met! {state}", share, AT_STAKE)
    if game.steps and game.audience(place) is None and not game.setup.open_hands:
        state = f"Shown, {state}"
    return Placard(goal, goal.text, state, share)
