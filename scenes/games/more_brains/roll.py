"""The roll of players down the side, and the corner that belongs to whoever is looking."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from fonts.styles import CREAM, GOLD, INK, MIST, NOTE, NUMBER, SMALL, STRONG
from fonts.text import paragraph
from game.engine.words import line
from game.rules.more_brains.pieces import (
    GRABBED,
    HAND,
    LAID,
    OFFERED,
    Escape,
    Offer,
    Showing,
    total_of,
    written,
)
from game.rules.more_brains.rules import MoreBrains
from scenes.games.more_brains.marks import DANGER, ROT, draw_showing, face_mark, portrait
from scenes.table.board import Board
from sprites.canvas import Canvas
from sprites.paint import panel
from sprites.tokens import avatar, chip
from sprites.widgets import draw_panel

# In design units: the width of one round of a record.
SHOWING = 42
FILLS = {"zombie": "#26380fd0", "escaped": "#5a4410d0"}


def mood_of(game: MoreBrains, seat: int) -> str:
    if game.standing[seat] is None:
        return "zombie"
    return "escaped" if game.out[seat] else game.faces[seat] or "runner"


def draw_rows(canvas: Canvas, board: Board, game: MoreBrains) -> None:
    own = board.anchor
    for seat in game.seats:
        state = (
            board.spots[f"row:{seat}"].rect,
            (mood_of(game, seat), game.standing[seat], game.standing[own], game.records[seat]),
            (game.victims(seat), _speech(game, seat), seat == own and len(game.cards[HAND[own]])),
        )
        canvas.reuse(("row", seat), state, partial(_draw_row, canvas, board, game, seat))
    if own in game.runners:
        _draw_mat(canvas, board, game, own)
    else:
        rect, counts = (
            board.spots[f"dossier:{own}"].rect,
            [len(game.cards[z]) for z in LAID[: len(game.seats)]],
        )
        facts = rect, game.standing, game.records, game.faces, game.out, counts
        canvas.reuse("dossier", facts, partial(_draw_dossier, canvas, board, game, rect))


def _draw_row(canvas: Canvas, board: Board, game: MoreBrains, seat: int) -> None:
    px, mood = canvas.frame.px, mood_of(game, seat)
    row, tag, record, speech = (
        board.spots[f"{kind}:{seat}"].rect for kind in ("row", "tag", "record", "speech")
    )
    draw_panel(canvas, row, FILLS.get(mood, "#171b20d0"), "#b8985440")
    frame = board.spots[GRABBED[seat]].rect
    canvas.draw(portrait(mood, min(frame.size)), center=frame.center)
    if mood == "zombie":
        victims = game.victims(seat)
        tally = "Zombie, with {n:catch/catches}" if victims else "Zombie, still hungry"
        words = line(tally, n=len(victims)).text(())
        canvas.text(words, SMALL.coloured(ROT), record.w, midleft=record.move(px(4), 0).midleft)
        size = min(px(30), speech.h, round(speech.w / max(1, 0.6 * len(victims) + 0.4)))
        step = min(size, (speech.w - size) / max(1, len(victims) - 1))
        for nth, victim in enumerate(victims):
            trophy = avatar(board.look.players[victim].avatar, victim, size)
            canvas.draw(trophy, midleft=(speech.left + nth * step, speech.centery))
        return
    _draw_record(canvas, record, game, seat)
    if mood == "escaped":
        canvas.text("Escaped!", STRONG.coloured(GOLD).scaled(1.15), center=speech.center)
        return
    # No two tiles have the same Safety, so it says where a runner stands.
    beside = game.standing[seat] == game.standing[board.anchor]
    edge = GOLD if beside else "#ffffff30"
    canvas.draw(panel(tag.size, px(6), "#34492cff", edge, canvas.frame.scale), center=tag.center)
    canvas.number(game.safety(seat), NUMBER.scaled(0.85).coloured(CREAM), center=tag.center)
    if seat != board.anchor:
        # A mat tells laid cards from those still in hand.
        canvas.draw(panel(speech.size, px(8), "#7a5a2a38", "#d9b36240"), center=speech.center)
    if said := _speech(game, seat):
        bubble = speech.move_to(height=min(speech.h, px(34))).move_to(center=speech.center)
        canvas.draw(panel(bubble.size, px(14), "#f5e8c8ff"), center=bubble.center)
        canvas.text(said, STRONG.coloured(INK).scaled(0.9), bubble.w - px(10), center=bubble.center)
    elif seat == board.anchor:
        words = line("{n:card/cards} in hand", n=len(game.cards[HAND[seat]])).text(())
        middle = speech.union(board.spots[f"holding:{seat}"].rect).center
        canvas.text(words, SMALL.coloured(MIST), center=middle)


def _speech(game: MoreBrains, seat: int) -> str:
    for proposer, _, tile in game.plans:
        if proposer == seat:
            return f"Make for {game.tile(tile).safety}!"
    agreed = dict(game.replies).get(seat)
    return "" if agreed is None else "With you!" if agreed else "Not that way!"


def _draw_record(canvas: Canvas, rect: Rect, game: MoreBrains, seat: int) -> None:
    """As many of the latest rounds as there is room for."""
    px = canvas.frame.px
    room = max(1, round(rect.w / px(SHOWING)))
    size = rect.w // room - px(2), min(rect.h, px(22))
    for nth, showing in enumerate(game.records[seat][-room:]):
        place = Rect((0, 0), size).move_to(midleft=(rect.left + nth * rect.w // room, rect.centery))
        draw_showing(canvas, place, Showing(*showing))


def _draw_mat(canvas: Canvas, board: Board, game: MoreBrains, seat: int) -> None:
    """Where a runner lays cards, and their running total against the tile's Safety."""
    px, mat, meter = canvas.frame.px, board.spots[LAID[seat]], board.spots[f"meter:{seat}"].rect
    draw_panel(canvas, mat.rect, "#0b0d09a8", "#d9b36255")
    if not (board.lying[LAID[seat]] or board.lying[OFFERED[seat]]):
        words = "Offers arrive here" if mat.arrangement == "offstage" else "Escape cards go here"
        canvas.text(words, NOTE, opacity=0.6, center=mat.rect.center)
    cards, safety = [piece.card for piece in board.lying[LAID[seat]]], game.safety(seat)
    total = None if None in cards else total_of(game.setup.card(Escape, card) for card in cards)
    exact = total == safety
    draw_panel(canvas, meter, "#5a4410e8" if exact else "#0b1012c8", GOLD if exact else "#b8985460")

    def at(share: float) -> tuple[float, float]:
        return meter.centerx, meter.top + share * meter.h

    canvas.text(f"Safety {safety}", STRONG.coloured(GOLD), center=at(0.16))
    if total is None:
        canvas.text("?", STRONG.scaled(1.8), center=at(0.5))
        return
    canvas.number(total, NUMBER.scaled(1.5).coloured(CREAM), center=at(0.48))
    gap = "Safe!" if exact else f"{abs(safety - total)} {'short' if total < safety else 'over'}"
    colour = CREAM if exact else DANGER if total > safety else MIST
    canvas.text(gap, STRONG.coloured(colour).scaled(0.95), meter.w - px(8), center=at(0.8))


def _draw_dossier(canvas: Canvas, board: Board, game: MoreBrains, rect: Rect) -> None:
    """For someone who is not running: each runner's earlier faces and totals, and this round's."""
    # Once nobody is left inside, it is a memorial to all who ran.
    runners = sorted(game.runners) or [seat for seat in game.seats if game.records[seat]]
    frame = canvas.frame
    px = frame.px
    draw_panel(canvas, rect, "#0b0d09d8", "#d9b36255")
    inner = rect.inflate(-px(16), -px(6))
    step = min(px(34), inner.h // (len(runners) + 1))
    left, now = inner.left + px(92), inner.right - px(124)
    room = (now - left) // px(SHOWING)
    told = max((record[-1][0] for record in game.records if record), default=0)
    rounds = range(1, told + 1)[-room:]
    heading, y = SMALL.coloured(MIST).scaled(0.9), inner.top + step // 2
    canvas.text("Round" if rounds else "Runner", heading, midleft=(inner.left, y))
    canvas.text("Now", heading, opacity=bool(game.runners), midleft=(now + px(6), y))
    for nth, number in enumerate(rounds):
        canvas.text(str(number), heading, center=(left + (nth + 0.5) * px(SHOWING), y))
    if not rounds and runners:
        note = paragraph(
            "Each round’s faces, and the totals that they hid, will be noted here.",
            frame.style(NOTE),
            now - left - px(30),
            centred=True,
        )
        canvas.draw(note, 0.7, center=((left + now) // 2, inner.centery))
    for seat in runners:
        y += step
        canvas.text(board.look.players[seat].name, SMALL, px(88), midleft=(inner.left, y))
        cell = Rect(0, 0, px(SHOWING - 2), min(step - px(1), px(24)))
        for showing in (Showing(*each) for each in game.records[seat] if each[0] in rounds):
            x = left + rounds.index(showing.round) * px(SHOWING)
            draw_showing(canvas, cell.move_to(midleft=(x, y)), showing)
        if face := game.faces[seat]:
            mark = canvas.draw(face_mark(face, min(cell.h, px(20))), midleft=(now + px(4), y))
            laid = len(game.cards[LAID[seat]])
            words = line("{n:card/cards} on {safety}", n=laid, safety=game.safety(seat)).text(())
            canvas.text(words, SMALL, px(98), midleft=(mark.right + px(4), y))


def draw_on_cards(canvas: Canvas, board: Board, game: MoreBrains) -> None:
    for text, fill, place in _labels(board, game):
        canvas.draw(chip(text, canvas.frame.px(20), fill), midbottom=place.midbottom)


def _labels(board: Board, game: MoreBrains) -> Iterator[tuple[str, str, Rect]]:
    """What is wanted for each card on offer, and each total once it has been revealed."""
    for seat in game.runners:
        offers = [Offer(*offer) for offer in game.offers if offer[1] == seat]
        cards = [piece for piece in board.lying[OFFERED[seat]] if not piece.staged]
        for piece, offer in zip(cards, offers, strict=False):
            yield f"for {written(offer.wanted)}", "#120d16ee", piece.home.rect
        tray = board.spots[LAID[seat]].rect
        if LAID[seat] in dict(game.shown) and None not in board.view.cards.get(LAID[seat], ()):
            total = game.total(seat)
            if total == game.safety(seat):
                yield f"Exactly {total}", "#7a5a10f8", tray
            else:
                yield f"Total {written(total)}", "#120d16ee", tray
        elif game.faces[seat] and not board.lying[LAID[seat]] and seat != board.anchor:
            yield "No cards", "#120d16ee", tray.move_to(bottom=tray.centery + board.frame.px(10))
