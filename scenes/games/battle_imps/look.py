"""The imps and their sinners, and what the table says of Work, attacks and damage."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pygame import Rect

from fonts.styles import GOLD, MIST, SMALL, STRONG
from game.engine.cards import Card
from game.engine.view import View
from game.rules.battle_imps.pieces import (
    ARENA,
    ATTACK,
    BACKSTAB,
    DEFENCE,
    DIE,
    DODGE,
    GUTS,
    MOJO,
    PULLED,
    ROUNDS,
    SINNER,
    SINS,
    SMACKDOWN,
    TRAITS,
    WAYS_TO_LAY,
    WILD,
    WORK,
    Sinner,
    Skill,
    opener_of,
    ruses_among,
    strength,
)
from game.rules.battle_imps.rules import BattleImps
from scenes.table.board import Board
from scenes.table.layout import Spot
from scenes.table.look import Look
from sprites.canvas import Canvas
from sprites.card_art import ATTACK as ATTACK_COLOUR
from sprites.card_art import DEFENCE as DEFENCE_COLOUR
from sprites.card_art import Back, Face
from sprites.figures import Figure, figure
from sprites.tokens import chip, gem

COLOURS = {
    "Pride": "#8450d0",
    "Lust": "#e0559a",
    "Anger": "#d0342a",
    "Sloth": "#3a78c8",
    "Envy": "#44a03c",
    "Greed": "#c9a018",
    "Gluttony": "#1f9c98",
}
GISTS = {
    GUTS: "Wager, or double",
    DODGE: "Defend",
    BACKSTAB: "Attack, or trap",
    SMACKDOWN: "Attack",
    MOJO: "Attack and steal",
}
USES = {
    GUTS: "Wager it to attack. Laid as Guts, it doubles your round, or loses it all if pulled.",
    DODGE: "It defends against any attack.",
    BACKSTAB: "It attacks, or stops Backstabs. Laid as a Backstab, it hurts whoever pulls it.",
    SMACKDOWN: "It attacks, or stops Smackdowns.",
    MOJO: "It attacks, and steals the first card pulled. Or it stops Mojo.",
}
DECOY = "Decoy"
TAG_COLOURS = {GUTS: "#8a5410", BACKSTAB: "#a01e28", DECOY: "#3a3438"}
SCORING_TAG, DAMAGE = "#1f6a38", "#b02a30"


class Pit(Look):
    sortings: Mapping[str, Callable[[Any], Any]] = {
        "sin": lambda card: (SINS.index(card.sin), TRAITS.index(card.trait), card.value),
        "trait": lambda card: (TRAITS.index(card.trait), card.value, SINS.index(card.sin)),
    }

    def emblem(self, sin: str) -> Figure:
        return self.figure(f"{sin} emblem")

    def mark(self, trait: str) -> Figure:
        return self.figure(f"{trait} mark")

    def face(self, card: Card) -> Face:
        assert isinstance(card, Skill | Sinner)
        colour, scenery, emblem = COLOURS[card.sin], self.figure("scenery"), self.emblem(card.sin)
        if isinstance(card, Sinner):
            return Face(card, card.flavour, colour, self.figure(card), scenery, emblem)
        title, imp = card.removesuffix(f" {card.value}"), self.figure(f"{card.sin} imp")
        value, marks = str(card.value), (self.mark(card.trait),)
        return Face(title, card.flavour, colour, imp, scenery, emblem, value, marks=marks)

    def back(self, kind: type[Card]) -> Back:
        if kind is Sinner:
            return Back("#23283a", self.emblem(WILD))
        return Back("#261a30", self.figure("pitchfork"))

    def explain(self, card: Card) -> str:
        assert isinstance(card, Skill | Sinner)
        if isinstance(card, Sinner):
            return f"This sinner’s weakness is {card.sin}. Such cards score 1, 3, 5, 7… as Work."
        return f"{card.sin}, {card.trait} {card.value}. {USES[card.trait]}"

    def dice(self) -> Sequence[Sequence[int | Figure]]:
        return [[self.emblem(side) for side in DIE]]

    def adjust(self, spot: Spot, view: View) -> Spot:
        facts, in_battle = view.facts, view.facts.get("active") is not None
        if spot.kind in WAYS_TO_LAY and not in_battle:
            return spot._replace(arrangement="fan")
        if spot.kind == PULLED:
            return spot._replace(arrangement="offstage") if facts.get("victim") is None else spot
        if spot.kind in ARENA and not in_battle:
            return spot._replace(arrangement="offstage")
        if spot.kind == "die":
            return spot._replace(caption=facts.get("die") or spot.caption)
        if spot.kind == "hand" and facts.get("round"):
            opener = opener_of(facts["round"], facts["first"], self.setup.seats)
            return spot._replace(caption="Battles first") if spot.owner == opener else spot
        if spot.kind == "sinner" and (held := view.cards.get(SINNER[spot.owner or 0])):
            return spot._replace(caption=self.setup.card(Sinner, held[-1]).sin)
        if spot.kind == "work" and view.step and view.step.name == BattleImps.working:
            return spot._replace(arrangement="fan")  # Empty slots would look like places to drop.
        return spot

    def decorate(self, canvas: Canvas, board: Board) -> None:
        spots, facts, px = board.spots, board.view.facts, canvas.frame.px
        rounds = f"Round {facts.get('round') or 1} of {ROUNDS}"
        canvas.text(rounds, STRONG.coloured(GOLD), center=spots["round"].rect.center)
        if spots[PULLED].arrangement == "offstage":
            rect = spots[PULLED].rect
            canvas.reuse("crib", rect, partial(self._draw_crib, canvas, rect))
        for mat, colour in (ATTACK, ATTACK_COLOUR), (DEFENCE, DEFENCE_COLOUR):
            if total := strength(self.setup.card(Skill, piece.card) for piece in board.lying[mat]):
                stone = gem(str(total), px(40), colour, pointed=mat == ATTACK)
                canvas.draw(stone, topright=spots[mat].rect.move(-px(2), px(2)).topright)
        for seat in range(self.setup.seats):
            self._tag_work(canvas, board, seat)
            work = spots[WORK[seat]]
            if not (work.caption or board.lying[WORK[seat]]):
                canvas.text("Work", SMALL.coloured(MIST), center=work.rect.center)
            if owed := facts.get(f"owed:{seat}"):
                corner = work.rect.move(-px(3), px(2)).topright
                canvas.draw(chip(f"Owes {owed}", px(24), DAMAGE), topright=corner)
        for piece in board.lying[PULLED]:
            if piece.card in facts["exposed"] and not piece.moving:
                _draw_tag(canvas, piece.pose.rect, self.setup.card(Skill, piece.card).trait)

    def _tag_work(self, canvas: Canvas, board: Board, seat: int) -> None:
        """Say how each card that can be seen was laid. In a fan there is room only for ruses."""
        view, roomy = board.view, board.spots[WORK[seat]].arrangement == "grid"
        pieces = [piece for piece in board.lying[WORK[seat]] if piece.card]
        if not pieces:
            return
        work = [self.setup.card(Skill, piece.card) for piece in pieces]
        ruses = (
            *ruses_among(work, view.facts.get(f"ruse_places:{seat}", ())),
            *view.facts["exposed"],
        )
        picked = view.facts.get(f"picked:{seat}") or view.facts[f"declared:{seat}"]
        sinner = self.setup.card(Sinner, view.cards[SINNER[seat]][-1])
        scoring = sinner.sin, picked or view.facts["die"]
        for piece, card in zip(pieces, work, strict=True):
            if card in ruses and not piece.moving:
                _draw_tag(canvas, piece.pose.rect, card.trait)
            elif roomy and not piece.moving:
                _draw_tag(canvas, piece.pose.rect, card.sin if card.sin in scoring else DECOY)

    def _draw_crib(self, canvas: Canvas, rect: Rect) -> None:
        """The traits' marks lie where pulled cards go, until there is an attack."""
        px = canvas.frame.px
        inner = rect.inflate(-px(18), -px(12))
        step = inner.h / (len(TRAITS) + 1)
        for n, trait in enumerate(TRAITS):
            y = inner.top + (n + 0.5) * step
            canvas.draw(figure(self.mark(trait), px(22)), midleft=(inner.left, y))
            name = canvas.text(trait, SMALL.coloured(GOLD), midleft=(inner.left + px(27), y))
            gist = SMALL.scaled(0.92)
            canvas.text(GISTS[trait], gist, inner.right - name.right, midright=(inner.right, y))
        foot = inner.centerx, inner.bottom - step / 2
        canvas.text("A set scores 1, 3, 5, 7…", SMALL, inner.w, center=foot)


def _draw_tag(canvas: Canvas, card: Rect, word: str) -> None:
    """At the left, where the next card of a fan does not reach."""
    tag = chip(word, canvas.frame.px(19), TAG_COLOURS.get(word, SCORING_TAG))
    canvas.draw(tag, bottomleft=card.bottomleft)


LOOK = Pit
