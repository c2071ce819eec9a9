"""The hill of seven terraces, with each guest whose rank the viewer knows standing on it."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface, Vector2

from fonts.styles import GOLD, LEAD, STRONG
from game.engine.view import View
from game.players import Player
from game.rules.duke.pieces import DUKE, RANK, THRONE, Rank
from scenes.assets import figure_of
from sprites.canvas import Canvas
from sprites.figures import figure
from sprites.paint import rasterise
from sprites.tokens import avatar, chip
from sprites.widgets import draw_glow

# As hillside.svg has them: its size, the lowest lawn, the rise to each of the others, and
# half the width of each.
SIZE = 440, 504
LAWN, RISE, REACH = 452, 57, (213, 206, 193, 175, 151, 121, 82)
FACE, STATUE = 31, 46
# The share of the way to a new place that a guest has left to go after a second.
LAG = 0.004
HEIGHTS = {str(rank): rank.height for rank in Rank.printed() if isinstance(rank, Rank)}


def known_heights(view: View) -> dict[int, int]:
    """What the viewer has seen, and whatever is face up now."""
    known = dict(view.facts.get(f"seen:{view.seat}", ()))
    for zone in RANK:
        if (cards := view.cards.get(zone)) and cards[-1]:
            known[zone.seat] = HEIGHTS[cards[-1]]
    return known | ({view.facts["duke"]: DUKE} if "duke" in view.facts else {})


def own_rank(view: View) -> str | None:
    if view.seat is None:
        return None
    zone = THRONE if view.seat == view.facts.get("duke") else RANK[view.seat]
    return view.cards.get(zone, [None])[-1]


class Hillside:
    """Places are in the drawing's own units."""

    def __init__(self) -> None:
        self._view: View | None = None
        self._at: dict[int, Vector2] = {}

    def update(self, view: View, seconds: float) -> bool:
        before, goals = self._at, _places(known_heights(view))
        if view is not self._view:  # Nobody may be seen leaving a place that was another's secret.
            self._view, before = view, {}
        self._at = {}
        for seat, (goal, _) in goals.items():
            at = goal.lerp(before.get(seat, goal), LAG**seconds)
            self._at[seat] = at if at.distance_to(goal) > 1 else goal
        return self._at != before

    def draw(self, canvas: Canvas, area: Rect, view: View, players: Sequence[Player]) -> None:
        unit = min(area.w / SIZE[0], area.h / SIZE[1])
        corner = Vector2(canvas.draw(_drawing(unit), midbottom=area.midbottom).topleft)
        known, style = known_heights(view), STRONG.scaled(0.82 * unit / canvas.frame.scale)
        for name, height in HEIGHTS.items():
            lawn, statue = Vector2(SIZE[0] / 2, LAWN - RISE * height), figure_of("duke", name)
            mine = view.seat is not None and known.get(view.seat) == height
            fill = "#8c1c2bff" if mine else "#1c1228e8"
            plaque = chip(f"You: {name}" if mine else name, round(21 * unit), fill)
            sign = canvas.draw(plaque, center=corner + (lawn + Vector2(0, 21)) * unit)
            if mine:
                draw_glow(canvas, sign, GOLD)
            left = 0 if height == DUKE else REACH[height] - STATUE / 2
            size = round(unit * (80 if height == DUKE else STATUE))
            canvas.draw(figure(statue, size), midbottom=corner + (lawn + Vector2(-left, 8)) * unit)
        for seat, (goal, room) in _places(known).items():
            at = corner + (self._at.get(seat, goal) if view is self._view else goal) * unit
            player, reigns = players[seat], known[seat] == DUKE
            face = canvas.draw(avatar(player.avatar, seat, round(FACE * unit)), center=at)
            if reigns:
                large = LEAD.coloured(GOLD).scaled(unit / canvas.frame.scale)
                canvas.text(player.name, large, area.w // 2, midtop=(area.centerx, corner.y))
            elif canvas.frame.style(style).width_of(player.name) < (room - FACE - 10) * unit:
                canvas.draw(chip(player.name, round(21 * unit)), midleft=face.move(-2, 0).midright)


def _places(known: dict[int, int]) -> dict[int, tuple[Vector2, float]]:
    """Where each guest stands, and how wide a share of the terrace they have."""
    places = {}
    for height in {*known.values()}:
        guests = sorted(seat for seat in known if known[seat] == height)
        reach, y = REACH[height], LAWN - RISE * height - 6
        left, width = SIZE[0] / 2 - reach + STATUE, 2 * reach - STATUE - 14
        room = min(150, width / len(guests))
        for nth, seat in enumerate(guests):
            x = SIZE[0] / 2 + 38 if height == DUKE else left + nth * room + FACE / 2
            places[seat] = Vector2(x, y), room
    return places


@lru_cache(maxsize=2)
def _drawing(unit: float) -> Surface:
    drawing = figure_of("duke", "hillside").read_text("utf-8")
    return rasterise(drawing, SIZE[0] * unit, SIZE[1] * unit)
