"""Reads the command line. Anything wrong with it becomes one line that names the cause."""

import argparse
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn, TypeVar

from game import VERSION, catalogue
from game.engine.setup import Refused
from game.players import parse_seats, parse_think

T = TypeVar("T")

SMALLEST_WINDOW = (1024, 640)
LARGEST_WINDOW = (7680, 4320)
# How many times faster than usual the table moves.
SPEEDS = {"relaxed": 0.65, "normal": 1.0, "brisk": 2.0, "instant": float("inf")}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refused(message)


def parse(words: Sequence[str]) -> argparse.Namespace:
    parser = _Parser("parlour", description="A card table. With no command, it opens the shelf.")
    parser.add_argument("--version", action="version", version=f"Parlour {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    games = commands.add_parser("games", help="list the games")

    play = commands.add_parser("play", help="open straight at a table")
    _add_table(play)
    play.add_argument("--size", type=_size, metavar="WxH")
    play.add_argument("--speed", choices=SPEEDS)
    play.add_argument("--quit-at-end", action="store_true")

    snapshot = commands.add_parser("snapshot", help="save a picture of a table, with no display")
    _add_table(snapshot)
    snapshot.add_argument("--moves", type=_count(0), default=0, metavar="N")
    snapshot.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH")
    snapshot.add_argument("--out", type=_png, required=True, metavar="FILE.png")

    playtest = commands.add_parser("playtest", help="play bot matches and sum them up")
    _add_table(playtest)
    playtest.add_argument("--games", type=_count(1), default=100, metavar="N")
    playtest.add_argument("--think", type=_checked(parse_think), metavar="MS")
    playtest.add_argument("--jobs", type=_count(1), default=os.cpu_count() or 1, metavar="N")

    matches = commands.add_parser("matches", help="list the stored matches")
    matches.add_argument("--export", type=_count(1), metavar="ID", help="print one as JSON")

    check = commands.add_parser("check", help="read a deck list, and say what is in it")
    check.add_argument("game", type=_checked(catalogue.find), metavar="GAME")
    check.add_argument("file", type=Path, metavar="FILE.txt")

    for command in games, playtest, matches, check:
        command.add_argument("--json", action="store_true")
    return parser.parse_args(words)


def _add_table(command: argparse.ArgumentParser) -> None:
    command.add_argument("game", type=_checked(catalogue.find), metavar="GAME")
    command.add_argument(
        "--seats",
        type=_checked(parse_seats),
        required=True,
        metavar="LIST",
        help="such as human,normal:2,hard@50",
    )
    command.add_argument("--seed", type=int, metavar="N")
    command.add_argument("--option", type=_option, action="append", default=[], metavar="KEY=VALUE")


def _checked(read: Callable[[str], T]) -> Callable[[str], T]:
    """argparse would swap a refusal's own words for "invalid value"."""

    def checked(text: str) -> T:
        try:
            return read(text)
        except Refused as refusal:
            raise argparse.ArgumentTypeError(str(refusal)) from None

    return checked


def _count(least: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) < least:
            raise argparse.ArgumentTypeError(f"needs a whole number from {least}, not {text!r}")
        return int(text)

    return count


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"needs KEY=VALUE, not {text!r}")
    return key.strip().lower(), value


def _png(text: str) -> Path:
    if not text.lower().endswith(".png"):
        raise argparse.ArgumentTypeError(f"needs a name that ends in .png, not {text!r}")
    return Path(text)


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text):
        size = int(found[1]), int(found[2])
        if all(a <= b <= c for a, b, c in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)):
            return size
    least, most = ("x".join(map(str, limit)) for limit in (SMALLEST_WINDOW, LARGEST_WINDOW))
    raise argparse.ArgumentTypeError(f"needs a size from {least} to {most}, not {text!r}")
