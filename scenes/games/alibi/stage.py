"""The line-up, the Detective's pad, and the moments that take the middle of the table."""

from pygame import Rect

from fonts.styles import CREAM, GOLD, HEADING, HEADLINE, INK, LEAD, SMALL, STRONG
from game.rules.alibi.pieces import CHIPS, KINDS, PARTS, PRIME, QUESTIONS, STORY, Keyword, in_order
from game.rules.alibi.rules import Alibi
from scenes.games.alibi.art import RED, bars, burst, drawing, figure_for, rubber_stamp, rule, shade
from scenes.table.board import Board
from scenes.table.speech import PAPER
from sprites.canvas import Canvas
from sprites.card_art import TALL
from sprites.figures import figure
from sprites.paint import panel
from sprites.tokens import avatar, badge
from sprites.widgets import draw_panel


def draw_line_up(canvas: Canvas, board: Board, game: Alibi) -> None:
    frame, px = canvas.frame, canvas.frame.px
    for seat in game.seats:
        plate, strip = (board.spots[f"{name}:{seat}"].rect for name in ("plate", "chips"))
        in_charge = bool(game.case) and seat == game.detective
        row = plate.union(strip.inflate(0, px(4)))
        draw_panel(canvas, row, "#6a4a16e8" if in_charge else "#0b0a0eb8", "#00000000")
        if in_charge:
            mark = figure(drawing("detective"), min(strip.h + px(2), px(44)))
            left = canvas.draw(mark, midleft=strip.move(px(6), 0).midleft).move(px(6), -1).midright
            canvas.text("Detective", LEAD.coloured(CREAM).scaled(0.85), midleft=left)
            continue
        # The table outlines the first place itself.
        for nth, pose in enumerate(board.poses(CHIPS[seat], PRIME)[1:], 2):
            edge = "#ff5a5ab0" if nth == PRIME else "#f0dca830"
            socket = panel(pose.rect.size, 2, "#00000028", edge, frame.scale)
            canvas.draw(socket, float(game.chips(seat) < nth), center=pose.rect.center)


def draw_pad(canvas: Canvas, board: Board, game: Alibi) -> None:
    """The crime, as far as this view knows it."""
    px, rect = canvas.frame.px, board.spots["pad"].rect
    draw_panel(canvas, rect, PAPER, "#8a6428")
    inner = rect.inflate(-px(22), -px(12))
    ink = STRONG.coloured(INK)
    canvas.text(f"Case {max(1, game.case)} of {len(game.seats)}", ink, topleft=inner.topleft)
    if not (game.against_the_clock or game.closed):
        lap = min(QUESTIONS, game.answered // len(game.suspects) + 1)
        corner = inner.move(0, px(3)).topright
        canvas.text(f"Question {lap} of {QUESTIONS}", SMALL.coloured(INK), topright=corner)
    known = {word.kind: word for word in (*game.crime_words(), *map(game.word, game.exposed))}
    top, step = inner.top + px(28), (inner.h - px(28)) // len(KINDS)
    for nth, kind in enumerate(KINDS):
        row, word = Rect(inner.left, top + nth * step, inner.w, step), known.get(kind)
        canvas.draw(rule((row.w, px(1)), "#c9b585"), topleft=row.topleft)
        mark = badge(figure_for(word) if word else drawing("magnifier"), min(step - 4, px(40)))
        x = canvas.draw(mark, 1 if word else 0.35, midleft=row.move(0, 1).midleft).right + px(8)
        out = word in game.exposed
        part = f"The {PARTS[kind]}" + (", kept secret" if word and not out else "")
        canvas.text(part, SMALL.coloured("#6a5230"), bottomleft=(x, row.centery + px(1)))
        style = ink.coloured(RED if out else INK).scaled(1.1)
        canvas.text(word or "?", style, row.right - x, topleft=(x, row.centery - px(4)))


def draw_shade(canvas: Canvas, board: Board) -> None:
    """So that the log and speakers' names can be read against a bright scene."""
    draw_panel(canvas, board.spots["log"].rect, "#0b0a0ec0", "#00000000")
    rect = board.spots["speech"].rect
    canvas.draw(shade(rect.size), topleft=rect.topleft)


def draw_lesson(canvas: Canvas, board: Board, game: Alibi, seat: int) -> None:
    """Behind a story that is being learnt: under each card, whoever is to keep it."""
    px, stage = canvas.frame.px, board.spots["stage"].rect
    draw_panel(canvas, stage, "#140d12e8", GOLD)
    advice = "To prove your alibi, say one of these words and name its keeper."
    canvas.text(advice, LEAD.coloured(GOLD), stage.w, midtop=stage.move(0, px(12)).midtop)
    for piece in board.lying[STORY[seat]]:
        story, card = game.cards[STORY[seat]], piece.home.rect
        keeper = game.keepers[seat][story.index(game.word(str(piece.card)))]
        player = board.look.players[keeper]
        face = avatar(player.avatar, keeper, px(56))
        below = canvas.draw(face, midtop=card.move(0, px(8)).midbottom).midbottom
        canvas.text(player.name, LEAD, card.w + px(8), midtop=below)


def drama_of(game: Alibi) -> object:
    """What holds the stage, or something false. When it changes, it makes a new entrance."""
    if game.closed:
        return "solution"
    return "arrest" if game.prime_suspect is not None else game.caught


def draw_drama(canvas: Canvas, board: Board, game: Alibi, entrance: float) -> None:
    rect = board.spots["drama"].rect
    colour = "#3a3060" if game.closed else RED if game.caught else "#2c5f9e"
    canvas.draw(burst(rect.size, colour, canvas.frame.px(14)), 3 * entrance, topleft=rect.topleft)
    with canvas.clipped(rect):
        if game.closed:
            _draw_solution(canvas, board, in_order(map(game.word, game.exposed)), entrance)
        elif game.prime_suspect is not None:
            _draw_arrest(canvas, board, game.prime_suspect, entrance)
        else:
            _draw_accusation(canvas, board, game.word(game.caught[-1]), entrance)


def _draw_detective(canvas: Canvas, rect: Rect, entrance: float) -> None:
    size = round(min(0.84 * rect.h, 0.34 * rect.w))
    foot = rect.left + size * (entrance - 1), rect.bottom + 0.02 * size
    canvas.draw(figure(drawing("detective"), size), bottomleft=foot)


def _draw_stamp(canvas: Canvas, rect: Rect, text: str, entrance: float) -> None:
    mark = rubber_stamp(text, canvas.frame.px(96))
    place = rect.left + rect.w * (0.83 + 0.4 * (1 - entrance)), rect.centery
    canvas.draw(mark, center=place)


def _draw_accusation(canvas: Canvas, board: Board, word: Keyword, entrance: float) -> None:
    rect = board.spots["drama"].rect
    _draw_detective(canvas, rect, entrance)
    card = board.poser.fine(board.faces[word], min(0.82 * rect.h / TALL, rect.w / 4), -4)
    canvas.draw(card, center=rect.move(0, (entrance - 1) * rect.h).center)
    _draw_stamp(canvas, rect, f"The {PARTS[word.kind]}!", entrance)


def _draw_arrest(canvas: Canvas, board: Board, seat: int, entrance: float) -> None:
    px, rect, player = canvas.frame.px, board.spots["drama"].rect, board.look.players[seat]
    _draw_detective(canvas, rect, 1)
    cell = canvas.draw(avatar(player.avatar, seat, px(190)), center=rect.move(0, -px(22)).center)
    canvas.draw(bars(px(232)), center=cell.move(0, (entrance - 1) * rect.h).center)
    canvas.text(player.name, HEADLINE, rect.w // 3, midtop=cell.move(0, px(26)).midbottom)
    _draw_stamp(canvas, rect, "Prime Suspect", entrance)


def _draw_solution(canvas: Canvas, board: Board, words: list[Keyword], entrance: float) -> None:
    px, rect = canvas.frame.px, board.spots["drama"].rect
    width = min((rect.h - px(76)) / TALL, rect.w / 4)
    for nth, word in enumerate(words):
        x = rect.centerx + (nth - 1) * entrance * 0.3 * rect.w
        canvas.draw(board.poser.fine(board.faces[word], width), center=(x, rect.centery + px(20)))
        top = x, rect.top + px(12)
        canvas.text(f"The {PARTS[word.kind]}", HEADING, opacity=entrance, midtop=top)
