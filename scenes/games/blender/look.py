"""The Blender's families, and a crib of what each race does."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import Rect

from fonts.styles import GOLD, SMALL, STRONG
from game.engine.cards import Card
from game.engine.view import View
from game.rules.blender.pieces import (
    BLOCKABLE,
    FAERIE,
    GNOME,
    IMP,
    KOBOLT,
    LINE_UP,
    MEMBERS,
    NIXIE,
    PIXIE,
    PRANKS,
    PULLED,
    RACES,
    WHOLE_HAND,
    Person,
    Race,
)
from game.rules.blender.rules import (
    CARD_AND_PLAY,
    GNOME_SALE,
    MIXED_SALE,
    ONE_CARD,
    PAIR_SALE,
    TWO_CARDS,
    Blender,
)
from scenes.table.board import Board
from scenes.table.layout import Spot
from scenes.table.look import Look
from sprites.canvas import Canvas
from sprites.card_art import Back, Face
from sprites.figures import Figure, figure
from sprites.tokens import coin
from sprites.widgets import draw_panel

COLOURS = {
    FAERIE: "#c04aa8",
    PIXIE: "#4c9a3f",
    NIXIE: "#2a8fb8",
    IMP: "#c8352f",
    KOBOLT: "#6a55c8",
    GNOME: "#c98a1a",
}
GISTS = {
    FAERIE: "Peeks at a rival’s cards.",
    PIXIE: "Swaps cards between two rivals.",
    NIXIE: "Swaps a card with a rival.",
    IMP: "Steals a card, but only in pairs.",
    KOBOLT: "Steals a card, and lets them replace it.",
    GNOME: "Takes four coins from a rival.",
}
PRICES = {
    "Buy": f"One for {ONE_CARD}, two for {TWO_CARDS}, one and a play for {CARD_AND_PLAY}.",
    "Sell": f"Any two {MIXED_SALE}, two alike {PAIR_SALE}, two Gnomes {GNOME_SALE}.",
}
HOW_TO_PLAY = {
    FAERIE: "One: look at five of a rival’s cards.\nTwo: gain 1 coin, and look at them all.",
    PIXIE: "One: gain 1 coin, pull two cards from each of two rivals, and swap one each way.\n"
    "Two: gain 3, pull five, and swap two.",
    NIXIE: "One: gain 1 coin, pull two cards, and exchange one for a card of another race.\n"
    "Two: gain 3, pull five, and exchange two.",
    IMP: "One: cannot be played.\nTwo: gain 1 coin, pull four cards, and steal one.",
    KOBOLT: "One: pull two cards, and steal one. The victim takes an open card.\n"
    "Two: gain 1 coin, pull five, and steal two. The victim takes two.",
    GNOME: "One: take 4 coins from a rival.\nTwo: gain 1, and take 4 each from two rivals. "
    "A pair sells for 12.",
}


class Worktop(Look):
    sortings: Mapping[str, Callable[[Any], Any]] = {
        "race": lambda person: (RACES.index(person.race), MEMBERS.index(person.member)),
        "member": lambda person: (MEMBERS.index(person.member), RACES.index(person.race)),
    }
    keeps_score = False

    def face(self, card: Card) -> Face:
        assert isinstance(card, Person | Race)
        colour, scenery = COLOURS[card.race], self.figure("scenery")
        emblem = self.figure(f"{card.race} emblem")
        if isinstance(card, Race):
            text = f"Gather {card}, in whole families."
            return Face(card, text, colour, self.figure(f"{card.race} crest"), scenery, emblem)
        text = GISTS[card.race]
        return Face(card, text, colour, self.figure(card), scenery, emblem, card.member[0])

    def back(self, kind: type[Card]) -> Back:
        if kind is Race:
            return Back("#12383c", self.figure("mask"))
        return Back("#4a1230", self.figure("blender"))

    def explain(self, card: Card) -> str:
        assert isinstance(card, Person | Race)
        blocking = "can" if card.race in BLOCKABLE else "cannot"
        return f"{HOW_TO_PLAY[card.race]}\n{card.race}s {blocking} be blocked."

    def suspects(self, view: View) -> Mapping[str, Figure]:
        return {race: self.figure(f"{race} emblem") for race in view.facts.get("races", RACES)}

    def adjust(self, spot: Spot, view: View) -> Spot:
        if spot.kind == LINE_UP:
            return spot._replace(slots=len(self.suspects(view)))
        if spot.kind not in PULLED:
            return spot
        victims, nth = view.facts.get("victims", ()), PULLED.index(spot.kind)
        undecided = view.step and view.step.name in (Blender.aiming, Blender.blocking)
        if nth >= len(victims) or undecided or view.facts["played"][0] == GNOME:
            return spot._replace(arrangement="offstage")
        if len(victims) == 1:
            # A whole hand needs rows, for every corner to show.
            whole = PRANKS[view.facts["played"]].pulls == WHOLE_HAND
            rect = spot.rect.move_to(height=spot.rect.h * (2 if whole else 1.4))
            spot = spot._replace(rect=rect)
            spot = spot._replace(arrangement="grid", slots=18, rows=3) if whole else spot
        return spot._replace(owner=victims[nth])

    def decorate(self, canvas: Canvas, board: Board) -> None:
        """A crib lies where pulled cards go, until there are some."""
        if board.spots[PULLED[0]].arrangement == "offstage":
            state = board.spots["crib"].rect, self.suspects(board.view)
            canvas.reuse("crib", state, partial(_draw_crib, canvas, *state))


def _draw_crib(canvas: Canvas, rect: Rect, races: Mapping[str, Figure]) -> None:
    px = canvas.frame.px
    draw_panel(canvas, rect, "#14060f90", "#d9b36255")
    inner = rect.inflate(-px(28), -px(16))
    step, left = inner.h / (len(races) + len(PRICES)), inner.left + px(32)
    rows = [(figure(emblem, px(22)), f"{race}s", GISTS[race]) for race, emblem in races.items()]
    rows += [(coin(px(22)), *row) for row in PRICES.items()]
    for n, (mark, name, gist) in enumerate(rows):
        y = inner.top + (n + 0.5) * step
        canvas.draw(mark, midleft=(inner.left, y))
        canvas.text(name, STRONG.coloured(GOLD).scaled(0.9), midleft=(left, y))
        canvas.text(gist, SMALL, inner.w - px(96), midleft=(left + px(64), y))


LOOK = Worktop
