"""What lies on the table besides cards: mats, captions, counts and name plates."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface

from fonts.styles import GOLD, MIST, NUMBER, SMALL, STRONG
from game.engine.actions import Move
from game.engine.words import line
from game.engine.zones import Facing
from game.players import Player
from scenes.table.board import Board
from scenes.table.layout import Spot
from sprites.backdrops import tabletop
from sprites.canvas import Canvas, Frame
from sprites.card_art import Back
from sprites.figures import figure
from sprites.paint import panel
from sprites.tokens import avatar, chip, seal
from sprites.widgets import draw_glow, draw_panel


def words_for(spot: Spot, template: str, names: Sequence[str], count: int = 0) -> str:
    owner, seats = spot.owner or 0, len(names)
    blanks = {"owner": owner, "left": (owner + 1) % seats, "right": (owner - 1) % seats}
    return line(template, count=count, **blanks).text(names)


def laid_table(board: Board) -> Surface:
    """The backdrop with its mats painted on, so that no frame has to blend them."""
    mats = sorted((tuple(spot.rect), spot.mat) for spot in board.spots.values() if spot.mat)
    return _with_mats(board.look.figure("table"), board.frame, tuple(mats))


@lru_cache(maxsize=1)
def _with_mats(
    drawing: Path, frame: Frame, mats: tuple[tuple[tuple[int, ...], str], ...]
) -> Surface:
    table = tabletop(drawing, frame)
    for (x, y, w, h), colour in mats:
        table.blit(panel((w, h), frame.px(12), colour, "#d9b36255", frame.scale), (x, y))
    return table


def draw_markings(canvas: Canvas, board: Board, names: Sequence[str]) -> None:
    for zone in board.zones:
        state = board.spots[zone], len(board.lying[zone]), names
        canvas.reuse(zone, state, partial(_draw_marking, canvas, board, zone, names))


def _draw_marking(canvas: Canvas, board: Board, zone: str, names: Sequence[str]) -> None:
    frame, spot = canvas.frame, board.spots[zone]
    if spot.arrangement == "offstage":
        return
    if spot.caption:
        caption = words_for(spot, spot.caption, names, len(board.lying[zone]))
        top = spot.rect.centerx, spot.rect.top + frame.px(2 if spot.mat else 0)
        if spot.arrangement == "grid" and spot.slots > 1 and not spot.mat:
            top = round(board.poses(zone, 1)[0].x), top[1]
        canvas.text(caption, SMALL.coloured(MIST), spot.rect.w, midtop=top)
    for slot in empty_slots(board, zone):
        outline = panel(slot.size, max(2, slot.w // 16), "#00000028", "#f0dca830", frame.scale)
        canvas.draw(outline, center=slot.center)
    if spot.arrangement == "stacks" and not spot.sideways:
        for slot, emblem in zip(empty_slots(board, zone), board.look.suits().values(), strict=True):
            canvas.draw(figure(emblem, round(0.6 * slot.w)), opacity=0.2, center=slot.center)


def empty_slots(board: Board, zone: str) -> list[Rect]:
    spot, count = board.spots[zone], len(board.lying[zone])
    if spot.arrangement in ("pile", "tucked"):
        return [] if count else [board.poses(zone, 1)[0].rect]
    if spot.arrangement == "stacks":
        return [] if spot.sideways else [pose.rect for pose in board.poses(zone, spot.slots)]
    # Off a mat, one outline is enough to show where cards will go.
    cards = (spot.slots if spot.mat else 1) * spot.group
    if spot.arrangement != "grid" or count >= cards:
        return []
    rects = [pose.rect for pose in board.poses(zone, cards)]
    firsts = range(count - count % spot.group, cards, spot.group)
    return [rects[n].union(rects[n + spot.group - 1]) for n in firsts]


def draw_counts(canvas: Canvas, board: Board) -> None:
    """Number what cannot be counted by eye, and point out a role that can be looked at."""
    height = canvas.frame.px(22)
    for zone, pieces in board.lying.items():
        if not pieces:
            continue
        top, arrangement = pieces[-1], board.spots[zone].arrangement
        if board.zones[zone].facing is Facing.ROLE:
            if top.card and isinstance(top.art, Back) and not top.moving:
                canvas.draw(
                    chip("Peek", height), midbottom=top.home.rect.move(0, -height // 3).midbottom
                )
        elif arrangement == "stacks":
            canvas.reuse(
                (zone, "counts"),
                [p.home for p in pieces],
                partial(_number_stacks, canvas, board, zone),
            )
        elif arrangement == "pile" and board.spots[zone].square and top.card:
            printed = board.look.setup.cards
            if count := board.look.count([printed[str(piece.card)] for piece in pieces]):
                canvas.draw(chip(str(count), height), bottomright=top.home.rect.bottomright)
        elif arrangement == "pile" or (arrangement == "fan" and not top.card):
            canvas.draw(
                chip(str(len(pieces)), height), bottomright=top.home.rect.move(2, 2).bottomright
            )


def draw_amounts(canvas: Canvas, board: Board, draft: Move) -> None:
    """Write each amount in a draft on the place that it is meant for."""
    for action in draft:
        if action.target and isinstance(action.value, int):
            amount = chip(f"+{action.value}", canvas.frame.px(28))
            canvas.draw(amount, midleft=board.spots[action.target].rect.center)


def _number_stacks(canvas: Canvas, board: Board, zone: str) -> None:
    printed, height = board.look.setup.cards, canvas.frame.px(22)
    for _, group in groupby(board.lying[zone], lambda piece: board.slot_of(piece.card)):
        stack = list(group)
        count = board.look.count([printed[str(piece.card)] for piece in stack])
        corner = stack[-1].home.rect.move(2, 2).bottomright
        canvas.draw(chip(str(count), height), bottomright=corner)


def draw_plates(canvas: Canvas, board: Board, players: Sequence[Player], final: bool) -> None:
    """The `final` scores are kept back until the results have told them."""
    step, outcome = board.view.step, board.view.outcome
    named = step and step.seats and not getattr(board.look.entry.rules(), step.name).room
    deciding, answered = (step.seats, step.answered) if step and named else ((), ())
    for seat, player in enumerate(players):
        rect, score = board.spots[f"plate:{seat}"].rect, board.view.facts.get(f"scores:{seat}", 0)
        if final and outcome:
            score = outcome.scores[seat]
        elif not board.look.keeps_score:
            score = None
        plate = _Plate(rect, seat, player, score, seat in deciding, seat in answered)
        canvas.reuse(seat, plate, partial(plate.draw, canvas))


class _Plate(NamedTuple):
    rect: Rect
    seat: int
    player: Player
    score: int | None
    deciding: bool
    answered: bool

    def draw(self, canvas: Canvas) -> None:
        px, rect, player = canvas.frame.px, self.rect, self.player
        draw_panel(canvas, rect, "#0b1012d8")
        if self.deciding:
            draw_glow(canvas, rect, GOLD, wash=22)
        picture = avatar(player.avatar, self.seat, min(rect.h, px(52)) - px(6))
        face = canvas.draw(picture, midleft=(rect.left + px(4), rect.centery))
        if self.answered:
            canvas.draw(
                seal(min(px(26), 2 * rect.h // 3)), center=face.move(-px(4), -px(8)).bottomright
            )
        left, right = face.right + px(7), rect.right - px(11)
        if self.score is not None:
            right = canvas.number(self.score, NUMBER, midright=(right, rect.centery)).left
        width = right - left - px(4)
        if player.level and rect.h >= px(40):
            name, level = STRONG.scaled(0.92), SMALL.coloured(MIST).scaled(0.88)
            canvas.text(player.name, name, width, bottomleft=(left, rect.centery + px(3)))
            canvas.text(f"{player.level.title()} bot", level, width, topleft=(left, rect.centery))
        else:
            canvas.text(
                player.name,
                STRONG.scaled(min(1, rect.h / px(36))),
                width,
                midleft=(left, rect.centery),
            )
