"""Parlour's entry point: it hands over to a command or to the window."""

import multiprocessing
import sys


def main() -> int:
    # In a packaged app a bot worker starts here too, and must leave before pygame is imported.
    multiprocessing.freeze_support()

    from game.cli.arguments import parse
    from game.cli.commands import COMMANDS
    from game.engine.setup import Refused

    try:
        args = parse(sys.argv[1:])
        if args.command in COMMANDS:
            COMMANDS[args.command](args)
        else:
            from scenes.launch import launch

            launch(args)
    except Refused as refusal:
        for fault in str(refusal).splitlines():
            print(f"parlour: {fault}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
