"""The table for The HILL. Another game's look can subclass `Knoll` to show a contest."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from fonts.styles import BODY, GOLD, MIST, SMALL, STRONG
from fonts.text import paragraph
from game.engine.cards import Card
from game.engine.events import Event, Moved
from game.engine.view import View
from game.engine.words import line
from game.rules.hill.contest import COLUMN, HEAP, SQUARE_OF, SUPPLY, TRAYS, Cube
from scenes.games.hill.art import solid
from scenes.games.hill.pile import STAGE, Pile
from scenes.games.hill.plans import PLANS
from scenes.table.board import Board
from scenes.table.layout import Spot
from scenes.table.look import Look
from sprites.canvas import Canvas
from sprites.card_art import Back, Face
from sprites.token_art import Token
from sprites.widgets import draw_panel

CONTEST = Path(__file__).with_name("contest.tmx")
# Everything in that file.
SPOTS = {STAGE, *PLANS, *SUPPLY.values(), *TRAYS, HEAP}
# Light enough for a black cube to stand out.
MAT, BLUEPRINT, RIM = "#56618c78", "#35588fc8", "#d9b36270"
# Seconds between the cubes that fill the last gaps, or are cleared away, and between those
# that go back to the supply.
TUMBLE, SWEEP = 0.07, 0.01
HOW_TO_BUILD = (
    "Take turns to add a cube, beside another or on top.",
    "Whoever digs first wants a bright cube left loose. Their rival wants it buried.",
    "Drag the grass to turn the hill.",
)
HOW_TO_DIG = (
    "Each turn, keep one cube and throw one on the heap.",
    "A cube is stuck if it has one on top, or one on all four sides.",
    "Each pip on a cube that you keep is a point.",
)


class Knoll(Look):
    """A table's own TMX file gives the furniture, and contest.tmx the rest."""

    modelled = tuple(COLUMN.values())
    marks_every_token = False

    def layouts(self) -> Sequence[Path]:
        return [*super().layouts(), CONTEST]

    def shows_contest(self, view: View) -> bool:
        """A game with more to it than the hill can put all this away between contests."""
        return True

    def model(self, board: Board) -> Pile:
        return Pile(board)

    def face(self, card: Card) -> Face | Token:
        assert isinstance(card, Cube)
        return _token(card)

    def back(self, kind: type[Card]) -> Back | Token:
        """No cube is ever face down, so any will do."""
        return _token(self.setup.deck(Cube)[-1])

    def explain(self, card: Card) -> str:
        assert isinstance(card, Cube)
        worth = "A {colour} cube is worth {points:point/points} to whoever keeps it."
        told = worth if card.points else "A {colour} cube is worth nothing."
        return line(told, colour=card.lower(), points=card.points).text(())

    def adjust(self, spot: Spot, view: View) -> Spot:
        if spot.kind in SPOTS and not self.shows_contest(view):
            return spot._replace(arrangement="offstage")
        if spot.kind in TRAYS and (contestants := view.facts.get("contestants")):
            return spot._replace(owner=contestants[TRAYS.index(spot.kind)])
        if spot.kind in SUPPLY.values() and not _has_supply(view):
            return spot._replace(caption="")
        if spot.kind == HEAP and _is_building(view):
            return spot._replace(caption="")
        return spot

    def beat(self, event: Event, view: View, usual: float) -> float:
        if not isinstance(event, Moved):
            return usual
        if event.target in SUPPLY.values():
            return SWEEP
        return max(usual, TUMBLE) if {event.source, event.target} & SQUARE_OF.keys() else usual

    def underlay(self, canvas: Canvas, board: Board) -> None:
        if self.shows_contest(board.view):
            self._draw_mats(canvas, board)

    def _draw_mats(self, canvas: Canvas, board: Board) -> None:
        """Of the supply and the heap, the one that is not in use holds a crib."""
        spots, px = board.spots, canvas.frame.px
        first, *others = (spots[zone].rect for zone in SUPPLY.values())
        supply = first.unionall(others).inflate(px(16), px(10))
        for rect in supply, *(spots[zone].rect for zone in (*TRAYS, HEAP)):
            draw_panel(canvas, rect, MAT, RIM)
        for plan in (spots[name] for name in PLANS):
            draw_panel(canvas, plan.rect, BLUEPRINT, RIM)
            canvas.text(plan.caption, SMALL, plan.rect.w, midtop=plan.rect.move(0, px(2)).midtop)
        if _is_building(board.view):
            _draw_crib(canvas, spots[HEAP].rect, HOW_TO_BUILD)
        elif not _has_supply(board.view):
            _draw_crib(canvas, supply, HOW_TO_DIG)
        self._draw_leg(canvas, board.view, spots[STAGE].rect)

    def _draw_leg(self, canvas: Canvas, view: View, stage: Rect) -> None:
        if leg := len(view.facts.get("hauls", ())):
            legs, starter = view.facts["legs"], self.players[view.facts["starter"]].name
            text = f"Leg {leg} of {legs}" if legs > 1 else "One leg only"
            title = canvas.text(text, STRONG.coloured(GOLD), topleft=stage.topleft)
            style = SMALL.coloured(MIST)
            canvas.text(f"{starter} digs first", style, stage.w // 3, topleft=title.bottomleft)


def _token(cube: Cube) -> Token:
    return Token(f"{cube} cube", partial(solid, cube))


def _has_supply(view: View) -> bool:
    return any(zone in view.cards for zone in SUPPLY.values())


def _is_building(view: View) -> bool:
    return _has_supply(view) and HEAP not in view.cards


def _draw_crib(canvas: Canvas, rect: Rect, sentences: Sequence[str]) -> None:
    frame = canvas.frame
    style, width = frame.style(BODY.scaled(0.95)), rect.w - frame.px(28)
    images = [paragraph(each, style, width, centred=True) for each in sentences]
    gap = (rect.h - sum(image.height for image in images)) / (len(images) + 3)
    y = rect.top + 2 * gap
    for image in images:
        y = canvas.draw(image, midtop=(rect.centerx, y)).bottom + gap


LOOK = Knoll
