"""Secret Garden's cards."""

from collections.abc import Callable, Mapping
from typing import Any

from game.engine.cards import Card
from game.rules.secret_garden.rules import Flower, Gardener
from scenes.table.look import Look
from sprites.card_art import Back, Face

COLOURS = {
    "Lily": "#2f9a94",
    "Orchid": "#c04aa8",
    "Rose": "#c22a45",
    "Sunflower": "#c9971a",
    "Tulip": "#de6420",
    "Violet": "#5b4fd0",
}


class MoonlitGarden(Look):
    sortings: Mapping[str, Callable[[Any], Any]] = {
        "flower": lambda flower: (flower.suit, flower.value),
        "value": lambda flower: (flower.value, flower.suit),
    }

    def face(self, card: Card) -> Face:
        scenery = self.figure("scenery")
        if isinstance(card, Gardener):
            text = f"Loves the {card.likes.lower()}.\nHates the {card.dislikes.lower()}."
            emblem = self.figure(f"{card.likes} emblem")
            return Face(card, text, COLOURS[card.likes], self.figure(card), scenery, emblem)
        assert isinstance(card, Flower)
        lover, hater = self._fanciers(card.suit)
        return Face(
            card.suit,
            f"The {lover} loves it.\nThe {hater} hates it.",
            COLOURS[card.suit],
            self.figure(card.suit),
            scenery,
            self.figure(f"{card.suit} emblem"),
            str(card.value),
        )

    def back(self, kind: type[Card]) -> Back:
        if kind is Gardener:
            return Back("#4a1742", self.figure("key"))
        return Back("#1d1a4e", self.figure("gate"))

    def explain(self, card: Card) -> str:
        if isinstance(card, Gardener):
            return (
                f"{card.likes} sets score double. {card.dislikes} sets count against this gardener."
            )
        return "Three of one flower in a garden make a set for its owner, worth the middle value."

    def _fanciers(self, suit: str) -> tuple[str, str]:
        gardeners = self.setup.deck(Gardener)
        return (
            next(gardener for gardener in gardeners if gardener.likes == suit),
            next(gardener for gardener in gardeners if gardener.dislikes == suit),
        )


LOOK = MoonlitGarden
