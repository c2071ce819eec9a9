"""What lies on the table besides cards: mats, captions, counts and name plates."""

from collections.abc import Sequence

from pygame import Rect

from fonts.styles import GOLD, MIST, NUMBER, SMALL, STRONG
from game.engine.words import line
from game.engine.zones import Facing
from game.players import Player
from scenes.table.board import Board
from scenes.table.layout import Spot
from sprites.canvas import Canvas
from sprites.card_art import Back
from sprites.paint import panel
from sprites.tokens import avatar, chip, seal
from sprites.widgets import draw_glow, draw_panel


def words_for(spot: Spot, template: str, names: Sequence[str], count: int = 0) -> str:
    owner, seats = spot.owner or 0, len(names)
    blanks = {"owner": owner, "left": (owner + 1) % seats, "right": (owner - 1) % seats}
    return line(template, count=count, **blanks).text(names)


def draw_mats(canvas: Canvas, board: Board, names: Sequence[str]) -> None:
    frame = canvas.frame
    for zone in board.zones:
        spot = board.spots[zone]
        if spot.mat:
            draw_panel(canvas, spot.rect, spot.mat, "#d9b36255")
        if spot.caption:
            caption = words_for(spot, spot.caption, names)
            top = spot.rect.centerx, spot.rect.top + frame.px(2 if spot.mat else 0)
            canvas.text(caption, SMALL.coloured(MIST), spot.rect.w, midtop=top)
        for slot in empty_slots(board, zone):
            outline = panel(slot.size, max(2, slot.w // 16), "#00000028", "#f0dca830", frame.scale)
            canvas.draw(outline, center=slot.center)


def empty_slots(board: Board, zone: str) -> list[Rect]:
    spot, count = board.spots[zone], len(board.lying[zone])
    if spot.arrangement == "pile":
        return [] if count else [board.poses(zone, 1)[0].rect]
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
        elif arrangement == "pile" or (arrangement == "fan" and not top.card):
            canvas.draw(
                chip(str(len(pieces)), height), bottomright=top.home.rect.move(2, 2).bottomright
            )


def draw_plates(canvas: Canvas, board: Board, players: Sequence[Player]) -> None:
    frame, step = canvas.frame, board.view.step
    for seat, player in enumerate(players):
        rect = board.spots[f"plate:{seat}"].rect
        draw_panel(canvas, rect, "#0b1012d8")
        if step and seat in step.seats:
            draw_glow(canvas, rect, GOLD, wash=22)
        face = avatar(player.avatar, seat, min(rect.h, frame.px(52)) - frame.px(6))
        face_rect = canvas.draw(face, midleft=(rect.left + frame.px(4), rect.centery))
        if step and seat in step.answered:
            canvas.draw(
                seal(frame.px(26)), center=face_rect.move(-frame.px(4), -frame.px(8)).bottomright
            )
        score = board.view.facts.get(f"scores:{seat}", 0)
        right = canvas.number(score, NUMBER, midright=(rect.right - frame.px(11), rect.centery))
        left = face_rect.right + frame.px(7)
        width = right.left - left - frame.px(4)
        if player.level:
            canvas.text(
                player.name,
                STRONG.scaled(0.92),
                width,
                bottomleft=(left, rect.centery + frame.px(3)),
            )
            level = f"{player.level.title()} bot"
            canvas.text(
                level, SMALL.coloured(MIST).scaled(0.88), width, topleft=(left, rect.centery)
            )
        else:
            canvas.text(player.name, STRONG, width, midleft=(left, rect.centery))
