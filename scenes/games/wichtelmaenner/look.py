"""Die Wichtelmänner's cards, and the shoes on its shelves."""

from collections.abc import Callable, Mapping
from typing import Any

from game.engine.cards import Card
from game.engine.view import View
from game.rules.wichtelmaenner.rules import (
    MADE_BONUS,
    RECEIVED_BONUS,
    SHOE,
    SHOES,
    Material,
    Preference,
    Wichtelmaenner,
)
from scenes.table.board import Board
from scenes.table.furniture import empty_slots
from scenes.table.layout import Spot
from scenes.table.look import Look
from sprites.canvas import Canvas
from sprites.card_art import Back, Face
from sprites.figures import figure

COLOURS = {
    "Cotton": "#3d8fd0",
    "Glue": "#8450c8",
    "Laces": "#c23062",
    "Leather": "#c2571f",
    "Nails": "#6c7590",
    "Wood": "#3f8f3f",
}
QUALITIES = (
    "Poor stuff, but it will make a shoe.",
    "Adequate for everyday wear.",
    "Fine enough for a royal ball.",
)


class CobblersBench(Look):
    sortings: Mapping[str, Callable[[Any], Any]] = {
        "material": lambda card: (card.material, card.quality),
        "quality": lambda card: (card.quality, card.material),
    }

    def face(self, card: Card) -> Face:
        assert isinstance(card, Material | Preference)
        colour, scenery = COLOURS[card.material], self.figure("scenery")
        emblem = self.figure(f"{card.material} emblem")
        if isinstance(card, Preference):
            text = f"Prefers shoes made with {card.material.lower()}."
            return Face(card, text, colour, self.figure(card), scenery, emblem)
        drawn, text = self.figure(card.material), QUALITIES[card.quality]
        return Face(card.material, text, colour, drawn, scenery, emblem, str(card.quality))

    def back(self, kind: type[Card]) -> Back:
        if kind is Preference:
            return Back("#14343a", self.figure("candle"))
        return Back("#571522", self.figure("shoe"))

    def explain(self, card: Card) -> str:
        if isinstance(card, Preference):
            return (
                f"{card.material} scores {MADE_BONUS} more in each shoe this player makes, "
                f"and {RECEIVED_BONUS} more in each made for them."
            )
        assert isinstance(card, Material)
        return f"In a shoe, {card} scores {card.quality} for both its maker and its owner."

    def adjust(self, spot: Spot, view: View) -> Spot:
        making = view.step and view.step.name == Wichtelmaenner.making
        if making and spot.kind == "bench" and spot.caption:
            return spot._replace(slots=SHOE, caption="A shoe for {left:who}")
        return spot

    def decorate(self, canvas: Canvas, board: Board) -> None:
        """The ghost of a shoe waits in each empty place on a shelf."""
        shelves = SHOES[: self.setup.seats]

        def draw_ghosts() -> None:
            for shelf in shelves:
                for slot in empty_slots(board, shelf):
                    ghost = figure(self.figure("shoe"), round(0.66 * min(slot.size)))
                    canvas.draw(ghost, opacity=0.16, center=slot.center)

        state = [(board.spots[shelf], len(board.lying[shelf])) for shelf in shelves]
        canvas.reuse("ghost shoes", state, draw_ghosts)


LOOK = CobblersBench
