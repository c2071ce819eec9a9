"""The fête's cards, and what the green shows besides them: life, fields and who is ready."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import Rect

from fonts.styles import CREAM, MIST, NUMBER, SMALL, STRONG
from game.engine.cards import Card
from game.rules.frontline.board import FIELD_OF, SPACES, STAGE, YOU, Place, is_front
from game.rules.frontline.cards import CHARACTER, EFFECT, FIELD, ITEM, KINDS, FeteCard
from game.rules.frontline.combat import FIELD_DEFENCE
from game.rules.frontline.rules import Frontline
from game.rules.frontline.turns import ATTACK_COST, CHANGE_OF_ROW
from scenes.table.board import Board, Piece
from scenes.table.effect_look import HURT, BattleLook
from sprites.canvas import Canvas
from sprites.card_art import DEFENCE, Back, Face
from sprites.figures import figure
from sprites.tokens import badge, chip, gem

COLOURS = {CHARACTER: "#2f74c8", ITEM: "#c8372f", EFFECT: "#d8a818", FIELD: "#d8a818"}
FAINT = "#8f9270"
HOW_TO_PLAY = {
    ITEM: "An item: give it to a character on either side.",
    EFFECT: "An effect: play it on the green.",
    FIELD: f"A field, with {FIELD_DEFENCE} DEF: lay it on a space on either side.",
}
CRIB = "Play effects here", f"Attack: {ATTACK_COST} DP", f"Swap row: {CHANGE_OF_ROW} DP"


class VillageGreen(BattleLook):
    sortings: Mapping[str, Callable[[Any], Any]] = {
        "type": lambda card: (KINDS.index(card.kind), card.cost, card),
        "cost": lambda card: (card.cost, KINDS.index(card.kind), card),
    }
    keeps_score = False

    def face(self, card: Card) -> Face:
        assert isinstance(card, FeteCard)
        # With nothing else to say, a card has room to spell out its keywords.
        only_keywords = card.body and all(effect.keyword for effect in card.effects)
        text = ("\n".join(card.reminders) if only_keywords else card.text) or card.flavour
        colour, emblem = COLOURS[card.kind], self.figure(f"{card.kind} emblem")
        scenery = self.figure("scenery")
        return Face(card, text, colour, self.art(card), scenery, emblem, str(card.cost), card.body)

    def back(self, kind: type[Card]) -> Back:
        return Back("#5a1c1c", self.figure("crossed spoons"))

    def explain(self, card: Card) -> str:
        assert isinstance(card, FeteCard)
        notes = [HOW_TO_PLAY.get(card.kind, card.tribe), super().explain(card)]
        if card.use_cost:
            notes.insert(1, "To use its ability, point it at the green.")
        return "\n".join(filter(None, notes))

    def decorate(self, canvas: Canvas, board: Board) -> None:
        super().decorate(canvas, board)
        game = board.seen(Frontline)
        for seat in game.seats:
            you = board.spots[YOU[seat]].rect, game.life[seat]
            canvas.reuse(YOU[seat] + " life", you, partial(self._draw_life, canvas, *you))
            for space in SPACES[seat]:
                self._mark_space(canvas, board, space)
        green = board.spots[STAGE].rect
        canvas.reuse("crib", green, partial(_draw_crib, canvas, green))

    def _draw_life(self, canvas: Canvas, rect: Rect, life: int) -> None:
        px = canvas.frame.px
        size = min(rect.w, rect.h - px(28))
        heart = canvas.draw(figure(self.figure("life"), size), midbottom=rect.midbottom)
        canvas.number(life, NUMBER.coloured(CREAM).scaled(1.6), center=heart.move(0, -px(5)).center)

    def _mark_space(self, canvas: Canvas, board: Board, space: Place) -> None:
        """An item shows only its edge, so its picture is pinned there."""
        game, px, field = board.seen(Frontline), canvas.frame.px, FIELD_OF[space]
        if not board.lying[space]:
            row, middle = "Front" if is_front(space) else "Back", board.spots[space].rect.center
            canvas.text(row, SMALL.coloured(FAINT), center=middle)
        if not board.lying[field]:
            flag = figure(self.figure("field emblem"), px(28))
            canvas.draw(flag, opacity=0.2, center=board.spots[field].rect.center)
        for piece in _at_rest(board, space):
            card, rect = self.setup.card(FeteCard, piece.card), piece.pose.rect
            if card.kind == ITEM:
                canvas.draw(
                    badge(self.art(card), px(25)), midleft=rect.move(-px(2), px(22)).midleft
                )
            elif game.count(game.attacked, space):
                canvas.draw(chip("Attacked", px(21)), center=rect.move(0, px(20)).center)
        for piece in _at_rest(board, field):
            left = game.strength_of(field)
            stone = gem(str(left), px(28), HURT if left < FIELD_DEFENCE else DEFENCE)
            canvas.draw(stone, bottomright=piece.pose.rect.move(px(3), px(6)).bottomright)


def _at_rest(board: Board, zone: Place) -> list[Piece]:
    return [p for p in board.lying[zone] if not p.moving and p is not board.carried]


def _draw_crib(canvas: Canvas, green: Rect) -> None:
    px, (heading, *prices) = canvas.frame.px, CRIB
    canvas.text("The green", STRONG, green.w, midtop=(green.centerx, green.top + px(10)))
    canvas.text(heading, SMALL.coloured(MIST), green.w, midtop=(green.centerx, green.top + px(34)))
    for n, price in enumerate(reversed(prices)):
        foot = green.centerx, green.bottom - px(10 + 21 * n)
        canvas.text(price, SMALL.coloured(MIST), green.w, midbottom=foot)


LOOK = VillageGreen
