"""Frame times while dealing and dragging, at the most seats.

python -m tests.benchmarks.frames [BOT [WxH [GAME...]]]

It opens a real window, and times whole frames, flip included, paced at 60 a second with the
bots playing and every move being stored. Only frames that draw something are counted.
"""

import os
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from scenes.launch import prepare_environment

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
prepare_environment()

import pygame
from pygame import Vector2

from game.catalogue import GAMES, find
from game.engine.playout import answer
from game.players import parse_seats
from game.storage.database import Database
from scenes.app import App
from scenes.routes import deal_table
from tests.benchmarks.waits import Sitting
from tests.support.user import User

DEALS, DRAGS, FRAMES_A_DRAG = 1, 5, 30
PARTY_SECONDS = 30


class TimedUser(User):
    def __init__(self, app):
        super().__init__(app)
        self.times, self._clock = [], pygame.Clock()

    def frame(self, seconds=None):
        self._clock.tick(60)
        began, before = perf_counter(), self.app.frames_drawn
        super().frame()
        if self.app.frames_drawn > before:
            self.times.append(1000 * (perf_counter() - began))


def drag_about(user, luck):
    turn = user.table.flow.turn
    offers = [offer for offer in turn.decision.choices if offer.source]
    if not offers:
        return turn.take(answer(turn.buttons[0]))
    offer = luck.choice(offers)
    start, end = (
        Vector2(user.handle_of(user.piece(offer.source, offer.card, staged=False))),
        user.place(offer.target),
    )
    user.down(tuple(start))
    for step in range(FRAMES_A_DRAG + 1):
        user.move(tuple(start.lerp(end, step / FRAMES_A_DRAG)))
    return user.up(end)


def join_in(user):
    """A party game has little to drag, and much that moves by itself."""
    sitting, until = Sitting(user.table), perf_counter() + PARTY_SECONDS
    while perf_counter() < until and user.table.session.deciding:
        user.frame()
        sitting.answer()


def measure(app, entry, seats, bot):
    user, luck, opening, dealing, dragging = TimedUser(app), Random(), [], [], []

    def is_ready():
        rows = user.table.board.lying.values()
        asked = user.table.flow.turn or user.table.flow.keys_are_live
        return asked and not any(piece.moving for row in rows for piece in row)

    for _ in range(DEALS):
        began = perf_counter()
        deal_table(app, entry, parse_seats(f"human,{bot}:{seats - 1}"), {})
        user.frame()
        opening.append(1000 * (perf_counter() - began))
        user.times = dealing
        user.wait_until(is_ready)
        user.times = dragging
        if entry.party:
            join_in(user)
        for _ in range(0 if entry.party else DRAGS):
            drag_about(user, luck)
            user.wait_until(is_ready)
    print(f"{entry.title}, {seats} seats: opens in {max(opening):.0f} ms at worst")
    for doing, times in ("dealing", sorted(dealing)), ("playing", sorted(dragging)):
        if not times:
            continue
        middle, p99 = times[len(times) // 2], times[int(0.99 * len(times))]
        print(
            f"  {doing:9}{len(times):5} frames: median {middle:.1f} ms, "
            f"99th percentile {p99:.1f} ms, worst {times[-1]:.1f} ms"
        )


def main(bot="normal", size="1920x1080", *games):
    size = tuple(map(int, size.split("x")))
    with (
        TemporaryDirectory() as folder,
        closing(Database(Path(folder))) as database,
        closing(App(database, size, "normal")) as app,
    ):
        app.window.show()
        print(f"{app.frame.width}×{app.frame.height} on {pygame.display.get_driver()}")
        for entry in [*map(find, games)] or GAMES:
            measure(app, entry, entry.max_seats, bot)


if __name__ == "__main__":
    main(*sys.argv[1:])
