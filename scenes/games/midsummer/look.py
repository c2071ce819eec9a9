"""Midsummer's spirits, and the crown on the set that each would choose."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game.engine.cards import Card
from game.engine.view import View
from game.rules.midsummer.rules import PACKET, SETS, SIDEWAYS, SUITS, courting, favourite
from scenes.table.board import Board
from scenes.table.furniture import empty_slots
from scenes.table.layout import Spot
from scenes.table.look import Look
from sprites.canvas import Canvas
from sprites.card_art import Back, Face
from sprites.figures import Figure, figure

COLOURS = {"Nymph": "#2a8fb8", "Sylph": "#8a6fd8", "Fawn": "#c2701f", "Fairy": "#d04a8c"}
HAUNTS = {
    "Nymph": "She lingers where the brook runs.",
    "Sylph": "She comes and goes with the breeze.",
    "Fawn": "She startles at a snapping twig.",
    "Fairy": "She dances until the dew falls.",
}


class Glade(Look):
    sortings: Mapping[str, Callable[[Any], Any]] = {"suit": [*SUITS].index}

    def face(self, card: Card) -> Face:
        scenery, emblem = self.figure("scenery"), self.suits()[card]
        return Face(card, HAUNTS[card], COLOURS[card], self.figure(card), scenery, emblem)

    def back(self, kind: type[Card]) -> Back:
        return Back("#123c3a", self.figure("pipes"))

    def explain(self, card: Card) -> str:
        return f"In a scoring round, the largest set of {SUITS[card]} wins those in the pot."

    def suits(self) -> Mapping[str, Figure]:
        return {suit: self.figure(f"{suit} emblem") for suit in SUITS}

    def dice(self) -> Sequence[Sequence[int | Figure]]:
        return [range(1, 7)] * 2

    def adjust(self, spot: Spot, view: View) -> Spot:
        """A fan with more cards than it has `slots` is stacked by suit, to be counted."""
        cards = view.cards.get(f"{spot.kind}:{spot.owner}", [None])
        if spot.slots and spot.arrangement == "fan" and len(cards) > spot.slots and cards[0]:
            return spot._replace(arrangement="stacks", slots=len(SUITS))
        idle = spot.kind == "packet" and PACKET[spot.owner or 0] not in view.cards
        return spot._replace(caption="") if idle else spot

    def decorate(self, canvas: Canvas, board: Board) -> None:
        seats, cards = range(self.setup.seats), board.view.cards
        crown = figure("👑", canvas.frame.px(24))
        for slot, suit in enumerate(SUITS):
            piles = (
                [cards.get(z[seat], []).count(suit) for z in (SETS, SIDEWAYS)] for seat in seats
            )
            if (leader := favourite([courting(*pile) for pile in piles])) is not None:
                corner = empty_slots(board, SETS[leader])[slot].topright
                canvas.draw(
                    crown, center=(corner[0] - crown.width // 4, corner[1] + crown.width // 5)
                )


LOOK = Glade
