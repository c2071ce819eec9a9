"""The ways between the shelf and a table. Each loads its scene only when it is taken."""

from collections.abc import Mapping, Sequence

from game.catalogue import Entry
from game.engine.names import Value
from game.players import Player
from scenes.app import App


def open_shelf(app: App) -> None:
    from scenes.menus.shelf import Shelf

    app.scenes.reset(Shelf(app))


def deal_table(
    app: App,
    entry: Entry,
    players: Sequence[Player],
    options: Mapping[str, Value],
    seed: int | None = None,
) -> None:
    from game.session import Session
    from game.workshop.decks import DeckBox
    from scenes.menus.blanks import written_for
    from scenes.table.scene import Table

    decks = DeckBox(entry, app.database).lists_for(players) if entry.rules().deck_rule else []
    blanks = entry.rules().blanks
    home_made = blanks.cards(written_for(app, entry)) if blanks else []
    session = Session.deal(entry, players, options, app.database, seed, decks, home_made)
    session.wake_bots()
    app.scenes.reset(Table(app, session, from_the_deal=True))


def resume_table(app: App, number: int) -> None:
    from game.engine.setup import Refused
    from game.session import Session
    from scenes.menus.notice import Notice
    from scenes.table.scene import Table

    try:
        session = Session.resume(app.database, number)
    except Refused as refusal:
        app.scenes.push(Notice(app, "This match cannot be opened", str(refusal)))
    else:
        session.wake_bots()
        app.scenes.reset(Table(app, session))
