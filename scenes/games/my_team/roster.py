"""Each seat's place at the side: its markers, or else the team that has collected it."""

from collections import Counter

from pygame import Rect

from fonts.styles import GOLD, MIST, NUMBER, SMALL, STRONG
from fonts.text import label
from game.rules.my_team.pieces import DARES, HAND, HOME, TABLE, Third
from game.rules.my_team.rules import SWAP_PRICE, MyTeam
from scenes.games.my_team.company import chain_link
from scenes.games.my_team.exhibits import draw_words
from scenes.games.my_team.portraits import COLOURS
from scenes.games.my_team.stage import head_of
from scenes.table.board import Board
from sprites.canvas import Canvas
from sprites.figures import figure
from sprites.paint import darker, panel
from sprites.tokens import badge, chip
from sprites.widgets import draw_panel

SPOON = "🥄"
AIM = "Hold all three of someone’s cards, and they join your team."
# In design units: the narrowest card whose own words can be read.
READABLE = 70
TAG = STRONG.scaled(0.8)


def draw_roster(canvas: Canvas, board: Board, game: MyTeam, viewer: int | None) -> None:
    px, spots = canvas.frame.px, board.spots
    if viewer is None:
        draw_words(canvas, spots["tray"].rect.inflate(-px(20), 0), AIM, 23, MIST)
    for seat in game.seats:
        leader, row = game.leader_of(seat), spots[f"row:{seat}"].rect
        own = viewer is not None and leader == game.leader_of(viewer)
        draw_panel(canvas, row, darker(COLOURS[leader], 0.66) + "f4", GOLD if own else "#b8985440")
        if leader != seat:
            _draw_recruit(canvas, board, game, seat)
            continue
        table, dares, winnings = (spots[z].rect for z in (TABLE[seat], DARES[seat], f"won:{seat}"))
        draw_panel(canvas, table, "#00000050", "#f0dca830")
        if not board.lying[TABLE[seat]]:
            canvas.text("On show", SMALL.coloured(MIST), opacity=0.6, center=table.center)
        if not board.lying[DARES[seat]]:
            canvas.draw(figure("⚔️", min(px(30), *dares.size)), 0.22, center=dares.center)
        count = game.winner_markers[seat]
        rosette = figure(board.look.figure("rosette"), min(winnings.h, px(34)))
        left = canvas.draw(rosette, 1 if count else 0.4, midleft=winnings.midleft).right
        style = NUMBER.coloured(GOLD if count >= SWAP_PRICE else MIST).scaled(0.85)
        canvas.number(count, style, midleft=(left - px(1), winnings.centery))


def _draw_recruit(canvas: Canvas, board: Board, game: MyTeam, seat: int) -> None:
    leader, px = game.leader_of(seat), canvas.frame.px
    table, dares = (board.spots[zone].rect for zone in (TABLE[seat], DARES[seat]))
    size = min(table.w, table.h) - px(16)
    canvas.draw(head_of(game, leader, size), center=table.center)
    room = board.spots[HAND[seat]].rect.union(dares)
    link = chain_link(px(20))
    for x in range(room.left, room.right - link.width // 2, link.width):
        canvas.draw(link, bottomleft=(x, room.bottom))
    words = f"In {board.look.players[leader].name}’s team"
    draw_words(canvas, room.move_to(height=room.h - link.height), words, 17 + 4 * (room.h > px(70)))


def draw_labels(canvas: Canvas, board: Board, game: MyTeam, team: int | None) -> None:
    """Name each card on show that is too small to read, and mark those that match the team's."""
    px = canvas.frame.px
    held = Counter(card.seat for card in game.cards_of(team) if card) if team is not None else {}
    for leader in game.leaders_from(0):
        pieces, place = board.lying[TABLE[leader]], board.spots[TABLE[leader]].rect
        if not pieces or pieces[-1].moving or not pieces[-1].card:
            continue
        cards = [game.setup.card(Third, piece.card) for piece in pieces]
        if pieces[-1].home.width < px(READABLE):
            names = dict.fromkeys(board.look.players[card.seat].name for card in cards)
            _draw_tag(canvas, place, ", ".join(names), darker(COLOURS[cards[-1].seat], 0.55))
        matches = max(held.get(card.seat, 0) * (card.seat != team) for card in cards)
        if matches and leader != team:
            mark = chip(f"+{matches}", px(22), "#23663a")
            canvas.draw(mark, midright=place.midright)


def _draw_tag(canvas: Canvas, place: Rect, text: str, colour: str) -> None:
    frame = canvas.frame
    words = label(text, frame.style(TAG), place.w - frame.px(4))
    tag = words.get_rect(midbottom=place.midbottom).inflate(frame.px(10), 0).clip(place)
    canvas.draw(panel(tag.size, frame.px(6), colour, GOLD), center=tag.center)
    canvas.draw(words, center=tag.center)


def draw_spoon(canvas: Canvas, board: Board, game: MyTeam) -> None:
    """The last loser's marker, and a reminder of it where a challenge marker is not waiting."""
    glove, px = board.spots["glove"].rect, canvas.frame.px
    mark = glove.move_to(width=glove.h)
    words = f"{board.look.players[game.last_loser].name} has the last loser’s spoon"
    if any(board.spots[home].rect == mark for home in HOME[: len(game.seats)]):
        words = "Your challenge marker"
    else:
        canvas.draw(badge(SPOON, px(40)), center=mark.center)
    draw_words(canvas, glove.move_to(width=glove.w - mark.w).move_to(left=mark.right), words, 18)
    table = board.spots[TABLE[game.last_loser]].rect
    canvas.draw(badge(SPOON, canvas.frame.px(30)), topright=table.move(2, -2).topright)
