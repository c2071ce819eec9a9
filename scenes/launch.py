"""The commands that draw: the shelf, `play` and `snapshot`."""

import logging
import os
import sys
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game.engine.setup import Refused
from game.storage.database import Database
from game.storage.home import home, start_log

# Read by pygame and SDL as they start, so the imports that load them come later.
ENVIRONMENT = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_X11_WMCLASS": "Parlour",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}


def prepare_environment() -> None:
    for name, value in ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        # X11 takes a plain surface directly, and much faster than through OpenGL.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def launch(args: Namespace) -> None:
    prepare_environment()
    if args.command == "snapshot":
        _snapshot(args)
        return
    if args.command == "play":
        args.game.check_seats(len(args.seats))
        args.game.rules().prepare(len(args.seats), dict(args.option))
    log = start_log(home())
    try:
        with closing(Database(home())) as database:
            _open_window(args, database)
    except Refused as refusal:
        _alert(args, str(refusal))
        raise
    except Exception as fault:
        logging.exception("Parlour stopped")
        message = f"something went wrong ({fault}). Your matches are saved; the log is {log}"
        _alert(args, message)
        raise Refused(message) from fault


def _open_window(args: Namespace, database: Database) -> None:
    import pygame

    from scenes.app import App
    from scenes.routes import deal_table, open_shelf

    asked_for = os.environ.get("SDL_VIDEODRIVER")
    pygame.display.init()
    if not asked_for and pygame.display.get_driver() in ("offscreen", "dummy"):
        raise Refused("there is no display to open a window on")
    playing = args.command == "play"
    with closing(App(database, args.size, args.speed) if playing else App(database)) as app:
        if playing:
            app.quit_at_end = args.quit_at_end
            deal_table(app, args.game, args.seats, dict(args.option), args.seed)
        else:
            open_shelf(app)
        app.run()


def _snapshot(args: Namespace) -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    import pygame

    from game.session import Session
    from scenes.app import App
    from scenes.table.scene import Table

    session = Session.deal(args.game, args.seats, dict(args.option), None, args.seed)
    session.fast_forward(args.moves)
    with TemporaryDirectory() as scratch, closing(Database(Path(scratch))) as database:
        app = App(database, args.size)
        app.sounds.volume = 0
        with closing(app):
            table = Table(app, session, only_for=next(iter(session.humans), None))
            app.scenes.push(table)
            try:
                pygame.image.save(table.still(), args.out)
            except (OSError, pygame.error) as fault:
                raise Refused(f"cannot write {args.out}: {fault}") from fault


def _alert(args: Namespace, message: str) -> None:
    """Someone who double-clicked the app has no terminal to read."""
    import pygame

    if args.command is None:
        with suppress(pygame.error):
            pygame.display.message_box("Parlour", message[0].upper() + message[1:], "error")
