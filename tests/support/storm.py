"""Careless input at full animation speed, after which the screen must agree with the match."""

from collections import Counter
from random import Random

import pygame

from game.players import parse_seats
from scenes.routes import deal_table
from scenes.table.curtain import Curtain
from scenes.table.picks import Pick
from scenes.table.scene import Table

KEYS = [
    *[pygame.K_RETURN] * 6,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB),
    *(pygame.K_e, pygame.K_z, pygame.K_s, pygame.K_r, pygame.K_SPACE),
    *(pygame.K_f, pygame.K_j, pygame.K_b, pygame.K_q, pygame.K_w, pygame.K_o),
]


def check_screen_agrees(table):
    board = table.board
    view = table.session.view(board.view.seat)
    assert board.view == view
    pieces = [piece for row in board.lying.values() for piece in row]
    for zone in board.zones:
        drawn = [piece.card for piece in pieces if piece.zone == zone]
        assert sorted(drawn, key=str) == sorted(view.cards.get(zone, ()), key=str)
    assert all(piece.pose == piece.home or piece is board.raised for piece in pieces)
    assert all(piece.art is board.art(piece) for piece in pieces)
    if table.flow.turn:
        staged = [(p.zone, p.staged, p.card) for p in pieces if p.staged]
        staged += [(piece.zone, zone, piece.card) for piece, zone in board.aimed]
        drafted = [
            (a.source, a.target, a.card or view.cards[a.source][-1])
            for a in table.flow.turn.draft
            if a.source
        ]
        assert Counter(staged) == Counter(drafted)


def storm(user, entry, seats, seed, gestures):
    luck, app = Random(seed), user.app
    app.speed_name = "normal"
    for number in range(gestures):
        on_table = any(isinstance(scene, Table) for scene in app.scenes.stack)
        if not on_table or not user.table.session.deciding:
            deal_table(app, entry, parse_seats(seats), {}, seed + number)
        if isinstance(user.scene, Curtain):
            user.lift_curtain(by_keys=True)
        elif user.scene is not user.table:
            user.key(pygame.K_ESCAPE)
        else:
            _gesture(user, luck)
        if number % 50 == 49:
            _settle(user)


def _gesture(user, luck):
    table, frame = user.table, user.app.frame
    anywhere = luck.randint(-20, frame.width + 20), luck.randint(-20, frame.height + 20)
    pieces = table.flow.turn.movable() if table.flow.turn and luck.random() < 0.8 else None
    picks = [pick.rect.center for pick in user.widgets(Pick)]
    start = luck.choice(pieces).pose.rect.center if pieces else luck.choice([anywhere, *picks])
    end = user.place(luck.choice(list(table.board.zones)))
    roll = luck.random()
    if roll < 0.3:
        user.pull(start, end)
        lit = table.grip.targets
        user.move(end := user.place(luck.choice(lit)) if lit and roll < 0.24 else end)
        user.up(end)
    elif roll < 0.38:
        user.pull(start, end)
    elif roll < 0.45:
        user.up(luck.choice([end, anywhere]))
    elif roll < 0.58:
        user.click(luck.choice([start, end]), times=luck.randint(1, 3))
    elif roll < 0.93:
        user.key(luck.choice(KEYS))
    elif roll < 0.96:
        user.key(pygame.K_ESCAPE)
    elif roll < 0.995:
        user.send(pygame.WINDOWFOCUSLOST)
    else:
        user.app.window.size = luck.randint(1024, 1400), luck.randint(640, 900)


def _settle(user):
    def still():
        table = user.table
        resting = not any(piece.moving for row in table.board.lying.values() for piece in row)
        waiting = (
            table.flow.turn and not table.session.bots_to_move and table.flow.director.caught_up
        )
        keying = table.flow.keys_are_live and table.flow.director.caught_up
        return user.scene is not table or ((waiting or keying) and resting)

    user.up((0, 0))
    user.wait_until(still)
    if user.scene is user.table:
        check_screen_agrees(user.table)
