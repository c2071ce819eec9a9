"""Each seat's place at the side: its markers, or else the team that has collected it."""

from fonts.styles import GOLD, MIST, NUMBER, SMALL
from game.rules.my_team.pieces import DARES, HAND, TABLE
from game.rules.my_team.rules import SWAP_PRICE, MyTeam
from scenes.games.my_team.company import chain_link
from scenes.games.my_team.exhibits import draw_words
from scenes.games.my_team.portraits import COLOURS
from scenes.games.my_team.stage import head_of
from scenes.table.board import Board
from sprites.canvas import Canvas
from sprites.figures import figure
from sprites.paint import darker
from sprites.tokens import badge
from sprites.widgets import draw_panel

SPOON = "🥄"


def draw_roster(canvas: Canvas, board: Board, game: MyTeam, viewer: int | None) -> None:
    px, spots = canvas.frame.px, board.spots
    for seat in game.seats:
        leader, row = game.leader_of(seat), spots[f"row:{seat}"].rect
        own = viewer is not None and leader == game.leader_of(viewer)
        draw_panel(canvas, row, darker(COLOURS[leader], 0.66) + "e6", GOLD if own else "#b8985440")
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


def draw_spoon(canvas: Canvas, board: Board, game: MyTeam) -> None:
    """The last loser's marker."""
    table = board.spots[TABLE[game.last_loser]].rect
    canvas.draw(badge(SPOON, canvas.frame.px(30)), topright=table.move(2, -2).topright)
