"""Little Treasures' cards, its price chart, and the tags that say what each kind fetches."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pygame import Rect

from fonts.styles import CREAM, GOLD, MIST, NUMBER, SMALL
from game.engine.cards import Card
from game.engine.view import View
from game.rules.little_treasures.rules import (
    BANK,
    BID,
    DECK,
    HAND,
    KINDS,
    LINT,
    LOT,
    PRICES,
    REMOVED,
    TAGS,
    Treasure,
    items_in,
    price,
)
from scenes.table.board import Board
from scenes.table.layout import Spot
from scenes.table.look import Look
from sprites.canvas import Canvas
from sprites.card_art import Back, Face
from sprites.figures import Figure, figure
from sprites.paint import darker, panel
from sprites.widgets import draw_panel

COLOURS = {
    "Button": "#3d7fd0",
    "Coin": "#c9971a",
    "Candy": "#d0407a",
    "String": "#3f9a55",
    "Bottle Cap": "#d0502a",
    LINT: "#7d7a92",
}
USES = {
    "Button": "A plate, a wheel or a shield.",
    "Coin": "Makes a splendid table top.",
    "Candy": "Pudding for a year.",
    "String": "The only way down from a shelf.",
    "Bottle Cap": "A bath with a frilly rim.",
    LINT: "Counts as any one kind.",
}
# In design units: the chart's column of headings.
HEADINGS = 46


class Market(Look):
    sortings: Mapping[str, Callable[[Any], Any]] = {
        "kind": lambda card: ([*COLOURS].index(card.kind), card.items),
        "size": lambda card: (card.items, [*COLOURS].index(card.kind)),
    }

    def face(self, card: Card) -> Face:
        assert isinstance(card, Treasure)
        drawn, emblem = self.figure(f"{card.kind} {card.items}"), self.suits()[card.kind]
        colour, scenery = COLOURS[card.kind], self.figure("scenery")
        return Face(card, USES[card.kind], colour, drawn, scenery, emblem, str(card.items))

    def back(self, kind: type[Card]) -> Back:
        return Back("#5a2a14", self.figure("thimble"))

    def explain(self, card: Card) -> str:
        assert isinstance(card, Treasure)
        if card.kind == LINT:
            return "At the end, you choose which kind the whole card counts as."
        return f"The fewer {KINDS[card.kind].lower()} are kept in all banks, the more each fetches."

    def suits(self) -> Mapping[str, Figure]:
        return {kind: self.figure(f"{kind} emblem") for kind in COLOURS}

    def suit_of(self, card: Treasure) -> str:
        return card.kind

    def count(self, stack: Sequence[Treasure]) -> int:
        return sum(card.items for card in stack)

    def adjust(self, spot: Spot, view: View) -> Spot:
        """Once the hands are empty, what is removed from the banks lies in their place."""
        if spot.kind == LOT and LOT in view.cards:
            return spot._replace(owner=view.facts["active"], caption="{owner:who}’s lot")
        if spot.kind in ("hand", "removed"):
            begun = not view.cards.keys().isdisjoint(BANK + REMOVED)
            if begun and view.cards.keys().isdisjoint((DECK, LOT, *HAND, *BID)):
                return spot._replace(arrangement="offstage" if spot.kind == "hand" else "grid")
        return spot

    def decorate(self, canvas: Canvas, board: Board) -> None:
        totals, chart = self._totals(board), board.spots["chart"].rect
        canvas.reuse("chart", (totals, chart), partial(self._draw_prices, canvas, board, totals))

    def _totals(self, board: Board) -> Counter[str]:
        """What lies in the banks, so that a removal shows its effect before it is sealed."""
        totals: Counter[str] = Counter()
        for seat, bank in enumerate(BANK[: self.setup.seats]):
            cards = (self.setup.card(Treasure, piece.card) for piece in board.lying[bank])
            totals += items_in(cards, board.view.facts.get(f"lints:{seat}", ()))
        tags = {str(tag): kind for tag, kind in TAGS.items()}
        for piece, tag in () if board.view.facts.get(f"lints:{board.view.seat}") else board.aimed:
            totals[tags[tag]] += self.setup.card(Treasure, piece.card).items
        return totals

    def _draw_prices(self, canvas: Canvas, board: Board, totals: Counter[str]) -> None:
        for tag, kind in TAGS.items():
            self._draw_tag(canvas, board.spots[tag].rect, kind, totals[kind])
        px, chart = canvas.frame.px, board.spots["chart"].rect
        draw_panel(canvas, chart, "#0b1012c8")
        step = (chart.w - px(HEADINGS + 6)) / len(PRICES)
        kept, each = chart.top + 0.29 * chart.h, chart.top + 0.73 * chart.h
        for heading, y in ("Kept", kept), ("Each", each):
            canvas.text(heading, SMALL.coloured(MIST), midleft=(chart.left + px(9), y - px(1)))
        for total, worth in enumerate(PRICES, 1):
            x = chart.left + px(HEADINGS) + (total - 0.5) * step
            here = [kind for kind in KINDS if min(totals[kind], len(PRICES)) == total]
            for nth, kind in enumerate(here):
                size = round(step / len(here)) - 1, chart.h - px(8)
                left = x - step / 2 + nth * step / len(here)
                stripe = panel(size, px(3), darker(COLOURS[kind], 0.25))
                canvas.draw(stripe, midleft=(left, chart.centery))
            count = canvas.number(total, NUMBER.coloured(CREAM).scaled(0.76), center=(x, kept))
            if total == len(PRICES):
                canvas.text("+", SMALL, midleft=count.move(0, -px(1)).midright)
            canvas.number(worth, NUMBER.scaled(0.76), center=(x, each))

    def _draw_tag(self, canvas: Canvas, rect: Rect, kind: str, total: int) -> None:
        px = canvas.frame.px
        draw_panel(canvas, rect, darker(COLOURS[kind], 0.55), GOLD)
        inner = rect.inflate(-px(14), -px(6))
        emblem = canvas.draw(figure(self.suits()[kind], px(26)), midleft=inner.midleft)
        after = emblem.right + px(4), inner.centery
        canvas.number(total, NUMBER.coloured(CREAM).scaled(0.9), midleft=after)
        if total:
            each = canvas.number(price(total), NUMBER.scaled(0.8), midright=inner.midright)
            canvas.text("at", SMALL.coloured(MIST), midright=each.move(-px(4), 0).midleft)


LOOK = Market
