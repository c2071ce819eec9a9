"""A map with pawns on it, beside a roll of who is running and who has turned."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pygame import Surface

from game.catalogue import Entry
from game.engine.cards import Card
from game.engine.events import Event, Moved, Said, Turned
from game.engine.setup import Setup
from game.engine.view import View
from game.rules.more_brains.pieces import (
    ADVANCED,
    BAT,
    DEALT_ON_REVIVAL,
    DECK,
    ELIXIR,
    GRABBED,
    LAID,
    OFFERED,
    SWAP,
    TILES,
    Escape,
    GrabbyHand,
    Pawn,
    written,
)
from game.rules.more_brains.rules import MoreBrains
from scenes.assets import layout_of
from scenes.games.more_brains import ground, roll
from scenes.games.more_brains.marks import claw
from scenes.table.board import Board
from scenes.table.layout import Spot
from scenes.table.look import Look
from sprites.canvas import Canvas
from sprites.card_art import Back, Face
from sprites.paint import stamp
from sprites.token_art import Token
from sprites.tokens import avatar
from sprites.tweens import Tween

COLOURS = {
    "Stumble": "#a83a34",
    "Creep": "#5a62a8",
    "Run": "#2f8a84",
    "Sprint": "#c8861e",
    BAT: "#7a6a58",
    ELIXIR: "#a04ab0",
}
TRICKS = {
    BAT: "Cancels one grab at you.",
    ELIXIR: "Revives a zombie who grabs you.",
}
# Seconds: for the hands to lunge, and for everyone to take in the cards that turn over.
LUNGE, REVEAL = 0.5, 1.1


class Graveyard(Look):
    sortings: Mapping[str, Callable[[Any], Any]] = {
        "lowest first": lambda card: (card in ADVANCED, card.points, card),
        "highest first": lambda card: (card in ADVANCED, -card.points, card),
    }
    keeps_score = False

    def __init__(self, entry: Entry, setup: Setup) -> None:
        super().__init__(entry, setup)
        self._map = layout_of(entry, setup.options["place"])
        self._lunge, self._grabbing = Tween(), False

    def layouts(self) -> Sequence[Path]:
        return [*super().layouts(), self._map]

    def face(self, card: Card) -> Face | Token:
        if isinstance(card, Pawn):
            return Token(card, partial(self._avatar, card.seat))
        if isinstance(card, GrabbyHand):
            return Token(card, partial(self._grabby_hand, card.seat))
        assert isinstance(card, Escape)
        drawn, scenery = self.figure(card.kind), self.figure("scenery")
        if card in ADVANCED:
            return Face(card, TRICKS[card], COLOURS[card], drawn, scenery, emblem=drawn)
        text = f"Counts {written(card.points)} towards your total."
        return Face(card.kind, text, COLOURS[card.kind], drawn, scenery, value=written(card.points))

    def _avatar(self, seat: int, size: int) -> Surface:
        # The box holds pawns for more seats than a table may have.
        return avatar(self.players[seat % len(self.players)].avatar, seat, size)

    def _grabby_hand(self, seat: int, size: int) -> Surface:
        hand = claw(size).copy()
        stamp(hand, self._avatar(seat, round(0.4 * size)), (0.5 * size, 0.79 * size))
        return hand

    def back(self, kind: type[Card]) -> Back:
        return Back("#33421c", self.figure("rising"))

    def explain(self, card: Card) -> str:
        if isinstance(card, Pawn):
            return f"{self.players[card.seat].name}’s pawn. It must run one tile every round."
        if isinstance(card, GrabbyHand):
            return f"{self.players[card.seat].name}’s grabby hand. It grabs one runner a round."
        if card == BAT:
            return "Lay it with your other cards. It scores nothing, but one grab at you misses."
        if card == ELIXIR:
            return (
                "Lay it with your other cards. One zombie who grabs you joins your tile as a "
                f"runner, with {DEALT_ON_REVIVAL} cards. It cannot revive the last zombie."
            )
        return "Match your tile’s Safety exactly, or beat one tile-mate for every grab at you."

    def adjust(self, spot: Spot, view: View) -> Spot:
        """A zombie has a hand where a runner has cards, and offers lie where cards will be laid."""
        if spot.kind not in ("hand", "sleeve", "laid", "offered"):
            return spot
        facts, seat = view.facts, spot.owner or 0
        zombie = facts.get(f"standing:{seat}", 0) is None
        if spot.kind == "sleeve":
            return spot._replace(arrangement="crowd") if zombie else spot
        if zombie or facts.get(f"out:{seat}"):
            return spot._replace(arrangement="offstage")
        if spot.kind != "hand" and (facts.get("phase") == SWAP or OFFERED[seat] in view.cards):
            return spot._replace(arrangement="fan" if spot.kind == "offered" else "offstage")
        return spot

    def beat(self, event: Event, view: View, usual: float) -> float:
        """A zombie sits through the whole of the runners' round, and so sees it fastest."""
        facts, seats = view.facts, range(self.setup.seats)
        zombies = [seat for seat in seats if facts.get(f"standing:{seat}") is None]
        runners = len(seats) - len(zombies) - sum(facts.get(f"out:{seat}", 0) for seat in seats)
        each = (0.5 if view.seat in zombies else 1.4) / max(3, runners)
        match event:
            case Said() if event.aloud:
                return 0.25 if "NOW" in event.line.template else 0.7
            case Moved() if event.target in TILES:
                return each
            case Moved() if event.target in GRABBED:
                hands = sum(len(view.cards.get(GRABBED[seat], ())) for seat in seats)
                return LUNGE if hands == len(zombies) else 0
            case Moved() if event.target in OFFERED or event.source in OFFERED:
                return 0.3 if f"offered:{view.seat}" in (event.source, event.target) else each / 3
            case Moved() if event.target in LAID:
                return each / 10
            case Moved() if event.source == DECK:
                return each / 30
            case Turned() if event.audience is None and len(facts["shown"]) == runners:
                return REVEAL if view.seat in zombies else 1.5 * REVEAL
        return 0

    def update(self, board: Board, seconds: float) -> bool:
        grabbing = any(zone in board.view.cards for zone in GRABBED)
        if grabbing and not self._grabbing:
            self._lunge = Tween(LUNGE)
        self._grabbing = grabbing
        return self._lunge.update(seconds)

    def underlay(self, canvas: Canvas, board: Board) -> None:
        game = board.seen(MoreBrains)
        ground.draw_map(canvas, board, game, self._map)
        if game.round:
            roll.draw_rows(canvas, board, game)

    def decorate(self, canvas: Canvas, board: Board) -> None:
        if (game := board.seen(MoreBrains)).round:
            ground.draw_on_pawns(canvas, board, game, self._lunge.value)
            roll.draw_on_cards(canvas, board, game)


LOOK = Graveyard
