"""The two camps of A Little War: their cards, their legends of parts, and their plans."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import Rect

from fonts.styles import CREAM, GOLD, MIST, SMALL
from fonts.text import paragraph
from game.catalogue import Entry
from game.engine.cards import Card
from game.engine.setup import Setup
from game.engine.view import View
from game.engine.words import listed
from game.engine.zones import Zone
from game.rules.little_war.pieces import (
    DEALT,
    DISCARDS,
    GNOMES,
    HAND,
    HELP,
    HINDER,
    LEGEND,
    LEPRECHAUNS,
    MAT,
    PLANS,
    ROW,
    ROW_LENGTH,
    Supply,
    Weapon,
)
from game.rules.little_war.rules import LittleWar
from game.rules.little_war.workshop import recipe
from scenes.games.little_war.workbench import COLOURS, Workbench, number_of
from scenes.table.board import Board
from scenes.table.effect_look import EffectLook
from scenes.table.layout import Spot
from sprites.canvas import Canvas
from sprites.card_art import Back, Face
from sprites.figures import figure
from sprites.paint import darker
from sprites.tokens import chip
from sprites.widgets import draw_panel

EMBLEMS = {GNOMES: "💎", LEPRECHAUNS: "☘️"}
PLAN_COLOURS = {GNOMES: "#3a6aa8", LEPRECHAUNS: "#2f8a56"}
# What each side calls a kind of card, and its colour.
SUITS = {
    (GNOMES, HELP): ("Gemstone", "#7a4fc0"),
    (GNOMES, HINDER): ("Rockslide", "#b8352f"),
    (LEPRECHAUNS, HELP): ("Lucky Charm", "#1f9a8c"),
    (LEPRECHAUNS, HINDER): ("Blarney", "#d2761c"),
}
# What a card with each verb is called, and the mark in its corner.
ROLES = {
    "steal": ("Steal", "💰"),
    "smash": ("Smash", "💥"),
    "salvage": ("Salvage", "♻️"),
    "discard": ("Fumble", "🗑️"),
    "spy": ("Spy", "👁️"),
    "scatter": ("Scatter", "💨"),
    "delay": ("Delay", "⏳"),
    "cancel": ("Counter", "🛡️"),
}
ROW_KINDS = [place.kind for place in ROW[0]]


class Moor(EffectLook):
    sortings: Mapping[str, Callable[[Any], Any]] = {
        "kind": lambda card: (not card.number, card.kind, card.effect, card.side, card.number),
        "name": str,
    }

    def __init__(self, entry: Entry, setup: Setup) -> None:
        super().__init__(entry, setup)
        self._backs = {side: Back(darker(c, 0.5), self.figure(side)) for side, c in COLOURS.items()}
        self._benches = [Workbench(seat) for seat in range(setup.seats)]

    # Cards

    def face(self, card: Card) -> Face:
        assert isinstance(card, Supply | Weapon)
        scenery, emblem = self.figure("scenery"), EMBLEMS[card.side]
        if isinstance(card, Weapon):
            colour = PLAN_COLOURS[card.side]
            return Face(card, self._needs(card), colour, self.figure(card), scenery)
        if card.number:
            text, colour = card.text or card.flavour, COLOURS[card.side]
            return Face(card, text, colour, self.art(card), scenery, emblem, str(card.number))
        colour, marks = SUITS[card.side, card.kind][1], tuple(mark for _, mark in _roles(card))
        return Face(card, card.text, colour, self.art(card), scenery, marks=marks)

    def _needs(self, weapon: Weapon) -> str:
        *own, stolen = recipe(self.setup, weapon)
        return f"Needs {listed([*own, f'a stolen {stolen}'])}."

    def back(self, kind: type[Card]) -> Back:
        return self._backs[GNOMES]

    def back_in(self, zone: Zone[Any], view: View) -> Back | None:
        return self._backs.get(view.facts.get(f"side_of:{zone.owner}", ""))

    def explain(self, card: Card) -> str:
        assert isinstance(card, Supply | Weapon)
        if isinstance(card, Weapon):
            return f"{self._needs(card)}\n“{card.flavour}”"
        if card.number:
            return f"Part {card.number} of the {card.side}.\n{super().explain(card)}"
        suit = SUITS[card.side, card.kind][0]
        heading = " · ".join([suit, card.kind.title(), *(name for name, _ in _roles(card))])
        return f"{heading}\n{super().explain(card)}"

    # The table

    def adjust(self, spot: Spot, view: View) -> Spot:
        """While a weapon is being chosen, the plans are spread over the enemy's camp."""
        if (chooser := _chooser(view)) is not None:
            if spot.kind == PLANS[0].kind and spot.owner == chooser:
                return spot._replace(arrangement="grid")
            if spot.owner not in (None, chooser) and spot.kind != HAND[0].kind:
                return spot._replace(arrangement="offstage")
        if spot.kind in ROW_KINDS and view.facts.get("row_length", DEALT) == DEALT:
            rect, nth = spot.rect, ROW_KINDS.index(spot.kind)
            width = rect.w * ROW_LENGTH // DEALT
            left = rect.x - nth * (rect.w - width)
            return spot._replace(arrangement="tucked", rect=rect.move_to(x=left, width=width))
        return spot

    def update(self, board: Board, seconds: float) -> bool:
        return sum(bench.update(board, seconds) for bench in self._benches) > 0

    def underlay(self, canvas: Canvas, board: Board) -> None:
        view, spots = board.view, board.spots
        canvas.reuse("crib", spots["crib"].rect, partial(_draw_crib, canvas, spots["crib"].rect))
        for seat, side in self._camps(view).items():
            for kind, words in {"legend": "Parts in discards", "row": f"The {side}’ row"}.items():
                heading = spots[f"{kind} heading:{seat}"].rect
                canvas.text(words, SMALL.coloured(MIST), heading.w, midtop=heading.midtop)
            discards, parts = view.cards.get(DISCARDS[seat], []), view.facts[f"parts:{seat}"]
            for place, part in zip(LEGEND[seat], parts, strict=True):
                state = spots[place].rect, self.setup.card(Supply, part), discards.count(part)
                canvas.reuse((self, place), state, partial(self._draw_legend, canvas, *state))

    def decorate(self, canvas: Canvas, board: Board) -> None:
        view = board.view
        for seat in self._camps(view):
            needs = [self.setup.card(Supply, part) for part in view.facts.get(f"needs:{seat}", ())]
            self._benches[seat].draw(canvas, board, [(part, self.art(part)) for part in needs])
            if delays := view.facts.get(f"delays:{seat}"):
                words = "Misses a play" if delays == 1 else f"Misses {delays} plays"
                warning = chip(words, canvas.frame.px(22), "#7a1a22")
                canvas.draw(warning, center=board.spots[MAT[seat]].rect.midbottom)
        if (chooser := _chooser(view)) is not None:
            hand = tuple(view.cards.get(HAND[chooser], ()))
            for piece in board.lying[PLANS[chooser]]:
                state = piece.home.rect, str(piece.card), hand
                canvas.reuse(piece.card, state, partial(self._draw_recipe, canvas, *state))

    def _camps(self, view: View) -> dict[int, str]:
        """The seats whose camps are set up and in sight, each with its side."""
        chooser = _chooser(view)
        return {
            seat: view.facts[f"side_of:{seat}"]
            for seat in range(self.setup.seats)
            if chooser in (None, seat) and view.facts.get(f"parts:{seat}")
        }

    def _draw_legend(self, canvas: Canvas, rect: Rect, part: Supply, discarded: int) -> None:
        px = canvas.frame.px
        fill = darker(COLOURS[part.side], 0.55 if discarded else 0.85)
        draw_panel(canvas, rect, fill, GOLD if discarded else "#b8985440")
        picture = figure(self.art(part), px(34))
        canvas.draw(picture, 1 if discarded else 0.4, center=rect.move(px(7), 0).center)
        canvas.draw(number_of(part, px(25)), topleft=rect.topleft)
        if discarded > 1:
            canvas.draw(chip(f"×{discarded}", px(19)), bottomleft=rect.bottomleft)

    def _draw_recipe(
        self, canvas: Canvas, card: Rect, name: str, hand: tuple[str | None, ...]
    ) -> None:
        """Under a plan, its name and its parts. Those already in hand are lit."""
        frame, px = canvas.frame, canvas.frame.px
        words = paragraph(name, frame.style(SMALL.scaled(0.88)), card.w - px(4), centred=True)
        canvas.draw(words, center=(card.centerx, card.bottom + px(19)))
        for n, part in enumerate(recipe(self.setup, self.setup.card(Weapon, name))):
            row, column = divmod(n, 2)
            left, top = card.centerx + px(45) * (column - 1), card.bottom + px(39 + 35 * row)
            cell, held = Rect(left, top, px(44), px(33)), part in hand
            fill = darker(COLOURS[part.side], 0.2 if held else 0.72)
            draw_panel(canvas, cell, fill, CREAM if held else "#00000000")
            canvas.draw(figure(self.art(part), px(25)), midright=cell.move(-1, 0).midright)
            canvas.draw(number_of(part, px(22)), midleft=cell.move(-1, 0).midleft)


def _roles(card: Supply) -> list[tuple[str, str]]:
    """Going by its first clause, so that a Smash is not taken for a Counter."""
    verbs = (effect.verb for effect in card.effects if effect.trigger == card.effects[0].trigger)
    return [ROLES[verb] for verb in dict.fromkeys(verbs) if verb in ROLES][:2]


def _draw_crib(canvas: Canvas, rect: Rect) -> None:
    px, rows = canvas.frame.px, len(ROLES) // 2
    inner = rect.inflate(-px(24), -px(8))
    for n, (name, mark) in enumerate(ROLES.values()):
        column, row = divmod(n, rows)
        x, y = inner.left + column * inner.w / 2, inner.top + (row + 0.5) * inner.h / rows
        canvas.draw(figure(mark, px(21)), midleft=(x, y))
        canvas.text(name, SMALL, midleft=(x + px(27), y))


def _chooser(view: View) -> int | None:
    return view.seat if view.step and view.step.name == LittleWar.choosing else None


LOOK = Moor
