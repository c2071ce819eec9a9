"""Menagerie's creatures and Goals, with how near each Goal is and what each ability costs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from fonts.styles import SMALL
from fonts.text import paragraph
from game.effects.vocabulary import USE
from game.engine.cards import Card
from game.engine.view import View
from game.rules.menagerie.creatures import Creature
from game.rules.menagerie.goals import Goal
from game.rules.menagerie.places import DRAWN, GOALS, HAND, OFFERED, RING
from game.rules.menagerie.rules import Menagerie
from scenes.games.menagerie.placards import Placard, placard_of
from scenes.table.board import Board
from scenes.table.effect_look import BattleLook
from scenes.table.layout import Spot
from sprites.canvas import Canvas
from sprites.card_art import Back, Face
from sprites.figures import figure
from sprites.tokens import gem

COLOURS = {"Farm": "#c8452e", "Jungle": "#3f9a3a", "Tide": "#1f86bd", "Wood": "#8558c4"}
GOAL_COLOUR, MANA_COLOUR = "#2c7a72", "#11939b"
# The question that brings each of these places out. At other times they are put away.
NEEDED_FOR = {"drawn": "drawing", "offered": "choosing_goals", "goal pile": "choosing_goals"}
# The shares of its width and height that a hand keeps, when there are cards to choose beside it.
SQUEEZED = 0.35, 0.8
# Cards are clear of one another when they stand this share of their width apart.
APART = 0.88


class BigTop(BattleLook):
    one_power = True
    sortings: Mapping[str, Callable[[Any], Any]] = {
        "power": lambda card: (getattr(card, "power", 0), card),
        "tribe": lambda card: (getattr(card, "tribe", ""), getattr(card, "power", 0), card),
    }
    _read: object = None

    def face(self, card: Card) -> Face:
        scenery = self.figure("scenery")
        if isinstance(card, Goal):
            return Face(card, card.text, GOAL_COLOUR, card.art, scenery)
        assert isinstance(card, Creature)
        colour, emblem = COLOURS[card.tribe], self.figure(f"{card.tribe} emblem")
        return Face(card, card.text, colour, self.art(card), scenery, emblem, str(card.power))

    def back(self, kind: type[Card]) -> Back:
        if kind is Goal:
            return Back("#17443f", self.figure("rosette"))
        return Back("#182c4c", self.figure("paw"))

    def explain(self, card: Card) -> str:
        if isinstance(card, Goal):
            return "\n".join([card.text, *card.reminders, f"“{card.flavour}”"])
        return super().explain(card)

    def adjust(self, spot: Spot, view: View) -> Spot:
        asked, seats = view.step[:2] if view.step else ("", ())
        if spot.kind == "discard" and asked == NEEDED_FOR["goal pile"]:
            return spot._replace(arrangement="offstage")
        # Only the near seat's places have captions, and only its choices are laid out.
        if not (spot.caption and (spot.owner is None or spot.owner in seats)):
            return spot
        if NEEDED_FOR.get(spot.kind) == asked:
            return spot._replace(arrangement="pile" if spot.owner is None else "fan")
        if spot.kind == "hand" and asked in NEEDED_FOR.values():
            squeezed = spot.rect.scale_by(*SQUEEZED).move_to(left=spot.rect.left)
            return spot._replace(rect=squeezed)
        return spot

    def decorate(self, canvas: Canvas, board: Board) -> None:
        super().decorate(canvas, board)
        if self._read is not (game := board.seen(Menagerie)):
            places = (place for seat in game.seats for place in GOALS[seat] if game.cards[place])
            self._read = game
            self._placards: dict[str, Placard] = {p: placard_of(game, p) for p in places}
        for place, placard in self._placards.items():
            rect = board.spots[place.replace("goal", "placard")].rect
            canvas.reuse((place, "placard"), (rect, placard), partial(placard.draw, canvas, rect))
        if not board.lying[RING]:
            ring = board.poses(RING, 1)[0].rect
            canvas.draw(figure(self.figure("hoop"), round(0.92 * ring.w)), center=ring.center)
        self._price_uses(canvas, board)
        for zones in HAND, DRAWN, OFFERED:
            self._spell_out(canvas, board, zones[board.anchor])

    def _price_uses(self, canvas: Canvas, board: Board) -> None:
        for space, unit in board.seen(Menagerie).units().items():
            for piece in board.lying[space] if USE in unit.card.triggers else ():
                if isinstance(unit.card, Creature) and not piece.moving:
                    card = piece.pose.rect
                    size = max(canvas.frame.px(20), round(0.25 * card.w))
                    price = gem(str(unit.card.use_cost), size, MANA_COLOUR)
                    canvas.draw(price, midtop=card.move(0, -canvas.frame.px(3)).midtop)

    def _spell_out(self, canvas: Canvas, board: Board, zone: str) -> None:
        """Put each card’s words under it, large enough to read, while they all lie apart."""
        frame, pieces = canvas.frame, board.lying[zone]
        if not pieces or board.spots[zone].arrangement == "offstage":
            return
        first, second = board.poses(zone, max(2, len(pieces)))[:2]
        if (width := second.x - first.x) < APART * first.width:
            return
        style = frame.style(SMALL.scaled(0.88))
        for piece in pieces:
            if piece.card and not piece.travelling and piece is not board.carried:
                card: Any = self.setup.cards[piece.card]
                words = paragraph(card.text, style, round(width) - frame.px(6), centred=True)
                top = board.spots[zone].rect.bottom + frame.px(2)
                canvas.draw(words, midtop=(piece.home.x, top))


LOOK = BigTop
