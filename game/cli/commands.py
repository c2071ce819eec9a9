"""The commands that need no screen. Each imports its own machinery, to start quickly."""

import json
import secrets
from argparse import Namespace
from collections.abc import Iterable, Sequence
from contextlib import closing
from datetime import datetime

from game.catalogue import GAMES
from game.engine.setup import Refused


def games(args: Namespace) -> None:
    if args.json:
        keys = "id", "title", "designer", "min_seats", "max_seats"
        _print_json([{key: getattr(entry, key) for key in keys} for entry in GAMES])
    else:
        _print_table((entry.id, entry.title, entry.players, entry.designer) for entry in GAMES)


def matches(args: Namespace) -> None:
    from game.storage.database import Database
    from game.storage.home import home
    from game.storage.listing import summaries
    from game.storage.matches import export

    with closing(Database(home())) as database:
        if args.export:
            return _print_json(export(database, args.export))
        stored = sorted(summaries(database))
    if args.json:
        keys = "id", "game", "moves", "finished"
        return _print_json([{key: getattr(match, key) for key in keys} for match in stored])
    if not stored:
        return print("No matches are stored yet.")
    return _print_table(
        (
            str(match.id),
            match.game,
            f"{match.moves} moves",
            "finished" if match.finished else "in progress",
            f"{datetime.fromtimestamp(match.played_at):%Y-%m-%d %H:%M}",
            ", ".join(player.name for player in match.players),
        )
        for match in stored
    )


def playtest(args: Namespace) -> None:
    from tqdm import tqdm

    from game.workshop.playtest import Entrant, Playtest

    if any(player.is_human for player in args.seats):
        raise Refused("a playtest seats only bots")
    entrants = [Entrant(player.level, player.think_ms or args.think) for player in args.seats]
    seed = secrets.randbits(31) if args.seed is None else args.seed
    test = Playtest(args.game, entrants, dict(args.option), seed)
    test.setup()  # Refuses bad seats or options before any progress is shown.
    results = test.run(args.games, args.jobs)
    report = test.summarise(tqdm(results, total=args.games, unit="game", leave=False))
    if args.json:
        return _print_json(report)
    print(f"{args.game.title}: {report['games']} games from seed {seed}")
    print(
        f"{report['finished']} finished, {report['capped']} of them at a turn limit; "
        f"{report['decisions']} decisions in {report['cpu_seconds']:.1f} s of CPU\n"
    )
    rows = [
        (e["level"], f"{e['win_share']:.1%}", f"{e['mean_score']:.1f}", f"{e['think_ms_p95']:.1f}")
        for e in report["entrants"]
    ]
    _print_table([("Entrant", "Wins", "Mean score", "Thinking (ms, 95th percentile)"), *rows])
    print()
    shares = [(str(n), f"{p['win_share']:.1%}") for n, p in enumerate(report["positions"], 1)]
    return _print_table([("Turn order", "Wins"), *shares])


def check(args: Namespace) -> None:
    from game.workshop.decks import as_text, read_deck

    deck = read_deck(args.game, args.file)
    if args.json:
        return _print_json({"deck": dict(sorted(deck.items()))})
    return print(f"{as_text(deck)}\n# A legal {args.game.title} deck of {deck.total()} cards.")


COMMANDS = {"check": check, "games": games, "matches": matches, "playtest": playtest}


def _print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def _print_table(cells: Iterable[Sequence[str]]) -> None:
    rows = list(cells)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
