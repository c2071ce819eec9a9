"""What the looks of games with effects share: art from a card's own row, and units' counters."""

from functools import partial

from pygame import Rect

from game.effects.cards import EffectCard
from game.effects.units import Unit, Units
from game.engine.cards import Card
from scenes.table.board import Board
from scenes.table.look import Look
from sprites.canvas import Canvas
from sprites.card_art import ATTACK, DEFENCE
from sprites.figures import Figure, figure
from sprites.tokens import badge, gem

HURT, BETTER, WORSE = "#b02a30", "#2f8f4a", "#6a3f9a"
KEYWORD_MARKS = {
    "flying": "🪽", "guard": "🛡️", "venomous": "☠️", "thirsty": "🩸", "elusive": "👻",
    "pinned": "⛓️", "quick": "⚡", "eager": "💨", "forceful": "🥊", "stunning": "🔔",
    "immune": "⚓", "handless": "🚫", "medic": "🩹", "ranged": "🏹", "tireless": "🔋",
}  # fmt: skip


class EffectLook(Look):
    def art(self, card: EffectCard) -> Figure:
        return self.figure(card.art) if card.art.isascii() else card.art

    def explain(self, card: Card) -> str:
        assert isinstance(card, EffectCard)
        return "\n".join(filter(None, [card.text, *card.reminders, f"“{card.flavour}”"]))


class BattleLook(EffectLook):
    # Where attack and defence are one number, it is shown once unless they come apart.
    one_power = False

    def decorate(self, canvas: Canvas, board: Board) -> None:
        for space, unit in board.seen(Units).units().items():  # type: ignore[type-abstract]
            piece = next((p for p in reversed(board.lying[space]) if p.card == unit.card), None)
            if piece and not (piece.travelling or piece.lunging) and piece is not board.carried:
                rect = piece.pose.rect
                canvas.reuse((space, "unit"), (rect, unit), partial(self._mark, canvas, rect, unit))

    def _mark(self, canvas: Canvas, card: Rect, unit: Unit) -> None:
        """Attack and health as they now stand, with counters and keywords down the side."""
        px = canvas.frame.px
        size, rim = max(px(28), round(0.3 * card.w)), card.inflate(px(6), px(6))
        attack, defence = unit.card.body or (0, 0)
        if not self.one_power or unit.attack != unit.health:
            colour = _compared(unit.attack, attack, ATTACK)
            canvas.draw(
                gem(str(unit.attack), size, colour, pointed=True), bottomleft=rim.bottomleft
            )
        colour = HURT if unit.damage else _compared(unit.defence, defence, DEFENCE)
        canvas.draw(gem(str(unit.health), size, colour), bottomright=rim.bottomright)
        small = max(px(23), round(0.25 * card.w))
        marks = [badge(KEYWORD_MARKS[keyword], small) for keyword in sorted(unit.keywords)]
        if unit.boosts:
            marks.insert(0, gem(f"{unit.boosts:+}", small, BETTER if unit.boosts > 0 else WORSE))
        step = min(small, (rim.h - size - small) / max(1, len(marks) - 1))
        for n, mark in enumerate(marks):
            canvas.draw(mark, topright=(rim.right, rim.top + n * step))
        if unit.damage:
            canvas.draw(gem(f"−{unit.damage}", small, HURT), midbottom=rim.midbottom)
        if unit.stuns:
            stars = canvas.draw(figure("💫", round(0.6 * card.w)), center=card.center)
            canvas.draw(gem(str(unit.stuns), small, WORSE), center=stars.midbottom)


def _compared(now: int, printed: int, usual: str) -> str:
    return usual if now == printed else BETTER if now > printed else WORSE
