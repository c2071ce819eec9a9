"""A city by night, with every thief's rank, purse and promises down one side."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game.catalogue import Entry
from game.engine.cards import Card
from game.engine.events import Aimed, Changed, Event, Moved, Said, Turned
from game.engine.setup import Setup
from game.engine.view import View
from game.rules.good_fences.pieces import (
    BAGS,
    FIST,
    INFORMER,
    RANK,
    RED,
    STONES,
    Job,
    Rank,
    Role,
    Stone,
    Thief,
    city_for,
)
from game.rules.good_fences.rules import GoodFences
from game.rules.good_fences.spoils import CUT
from scenes.assets import layout_of
from scenes.games.good_fences.city import draw_folk, draw_streets
from scenes.games.good_fences.roster import draw_crowns, draw_ledger, draw_roster, ledger
from scenes.games.good_fences.tokens import shield, stone
from scenes.table.board import Board
from scenes.table.layout import Spot
from scenes.table.look import Look
from sprites.canvas import Canvas
from sprites.card_art import Back, Face
from sprites.figures import figure
from sprites.token_art import Token
from sprites.tokens import avatar, badge

# Seconds. Every pack acts at once, so the table does not linger over each.
STEP, POUNCE, BANNER = 0.45, 0.1, 0.6


class Rooftops(Look):
    def __init__(self, entry: Entry, setup: Setup) -> None:
        super().__init__(entry, setup)
        self._plan = layout_of(entry, city_for(setup.seats).name)
        self._viewer: int | None = None
        self._game: GoodFences | None = None

    def layouts(self) -> Sequence[Path]:
        return [*super().layouts(), self._plan]

    def face(self, card: Card) -> Face | Token:
        match card:
            case Thief():
                player = self.players[card.seat % len(self.players)]
                return Token(player.name, partial(avatar, player.avatar, card.seat))
            case Rank():
                return Token(card, partial(shield, card.number))
            case Stone():
                return Token(card, partial(stone, card))
            case Job():
                return Token(card, partial(badge, card.figure))
            case Role():
                colour = "#b5383c" if card == INFORMER else "#3c7a8a"
                return Face(card, card.gist, colour, self.figure(card), self.figure("scenery"))
        return Token(card, partial(figure, self.figure("bag")))

    def back(self, kind: type[Card]) -> Back:
        return Back("#232a3c", self.figure("mask"))

    def explain(self, card: Card) -> str:
        match card:
            case Thief():
                return (
                    f"{self.players[card.seat].name}’s pawn. The lowest rank in a district leads."
                )
            case Rank():
                return "The lowest number in a pack leads it. Higher numbers bring in more loot."
            case Stone():
                use = "challenges" if card == RED else "supports"
                return f"It takes you down the {card.colour} path. In your fist, it {use} a Leader."
            case Job():
                return f"{card}. {card.text}"
            case Role():
                return f"The Guard seizes the loot where the informer says, and pays them {CUT}%."
        return "When you split the loot, drag a bag to a thief’s row, and say how much is in it."

    def count(self, stack: Sequence[Any]) -> int:
        """The bags are empty until a Leader fills them, so their number means nothing."""
        return 0

    def adjust(self, spot: Spot, view: View) -> Spot:
        option = {"job": "jobs", "role": "guard"}.get(spot.kind)
        if option and self.setup.options[option] == "off":
            return spot._replace(arrangement="offstage")
        if spot.kind == BAGS and self.setup.options["guard"] == "off":
            return spot._replace(rect=spot.rect.move_to(width=2.05 * spot.rect.w))
        return spot

    def beat(self, event: Event, view: View, usual: float) -> float:
        match event:
            case Moved():
                return min(usual, STEP)
            case Aimed():
                return POUNCE
            case Said() if "cut" not in event.line.blanks:
                return min(usual, BANNER)
            case Changed() | Turned():
                return min(usual, POUNCE)
        return usual

    def underlay(self, canvas: Canvas, board: Board) -> None:
        game, me = self._seen(board), _thief_at(board)
        home = game.haunts[me] if game and me is not None else None
        step, lifted = board.view.step, board.raised and board.raised.card
        ways_out: tuple[str, ...] = ()
        if step and step.name in ("claiming", "moving") and me in step.seats:
            stones = tuple(map(str, board.view.cards[STONES]))
            ways_out = (lifted,) if lifted in stones else stones
        streets = partial(draw_streets, canvas, board, self._plan, home, ways_out)
        canvas.reuse("streets", (canvas.frame, home, ways_out), streets)
        if game:
            draw_roster(canvas, board, game, me)
            state = board.spots["ledger"].rect, ledger(game, me)
            canvas.reuse("ledger", state, partial(draw_ledger, canvas, *state))

    def decorate(self, canvas: Canvas, board: Board) -> None:
        if not board.lying[FIST]:
            slot = board.poses(FIST, 1)[0].rect
            canvas.draw(figure("✊", round(0.8 * slot.w)), 0.6, center=slot.center)
        if game := self._seen(board):
            draw_folk(canvas, board, game, _thief_at(board))
            draw_crowns(canvas, board, game)

    def _seen(self, board: Board) -> GoodFences | None:
        """The position in view. While pawns or ranks are on the move, it is the one before."""
        game = board.seen(GoodFences)
        if board.view.seat != self._viewer:
            self._viewer, self._game = board.view.seat, None
        if game is not self._game and game.round and _is_settled(game):
            self._game = game
        return self._game


def _is_settled(game: GoodFences) -> bool:
    ranked = all(len(game.cards[RANK[seat]]) == 1 for seat in game.seats)
    return ranked and all(seat in game.pack_of(seat) for seat in game.seats)


def _thief_at(board: Board) -> int | None:
    """Whose pack to pick out: the viewer's, or that of whoever is answering in the open."""
    step = board.view.step
    if board.view.seat is None and step and step.seats:
        in_the_open = not getattr(GoodFences, step.name).private
        return board.anchor if in_the_open and board.anchor in step.seats else None
    return board.view.seat


LOOK = Rooftops
