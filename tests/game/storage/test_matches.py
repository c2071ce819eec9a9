import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from game.catalogue import find
from game.engine.playout import random_move
from game.engine.setup import Refused
from game.players import parse_seats
from game.rules.secret_garden import rules
from game.session import Session
from game.storage.database import Database
from game.storage.listing import forget, summaries
from game.storage.matches import Keeper, export
from game.storage.settings import Settings
from tests.support.crashes import check_kill

GARDEN = find("secret_garden")


def begin(database, seed=1):
    return Session.deal(GARDEN, parse_seats("human:2"), {}, database, seed)


def play_on(session, moves, seed=0):
    luck = Random(seed)
    for _ in range(moves):
        seat = session.deciding[0]
        session.play(seat, random_move(session._match.game, seat, luck))


def test_several_matches_are_in_play_at_once_and_the_latest_is_listed_first(database):
    first, second = begin(database), begin(database, seed=2)
    play_on(second, 3)
    second.close()
    play_on(first, 5)
    first.close()
    assert [(m.id, m.moves, m.finished) for m in summaries(database)] == [
        (1, 5, False),
        (2, 3, False),
    ]
    assert Session.resume(database, 2).view(0) == second.view(0)
    forget(database, 1)
    assert [match.id for match in summaries(database)] == [2]


def test_an_undone_move_leaves_the_store(database):
    session = begin(database)
    (seat,) = session.deciding
    first, *_, last = (offer for offer in session.decision(seat).choices if offer.card)
    session.play(seat, (first,))
    session.undo(seat)
    session.play(seat, (last,))
    session.close()
    assert Session.resume(database, 1)._match.records == session._match.records


def test_two_windows_on_one_match_lose_neither_line_of_play(database):
    begin(database).close()
    windows = Session.resume(database, 1), Session.resume(database, 1)
    for seed, window in enumerate(windows):
        play_on(window, 4 + seed, seed)
        window.close()
    stored = [Session.resume(database, number)._match.records for number in (1, 2)]
    assert stored == [window._match.records for window in windows]


def test_a_failed_write_is_reported_and_made_up_by_the_next(database, monkeypatch):
    session = begin(database)

    def disk_is_full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        session._keeper.finish()
        patch.setattr(Keeper, "_write", disk_is_full)
        play_on(session, 3)
        session._keeper.finish()
        assert session.storage_fault == "database or disk is full"
    play_on(session, 1)
    session.close()
    assert session.storage_fault is None
    assert Session.resume(database, 1)._match.records == session._match.records


def test_a_match_keeps_the_cards_that_it_began_with(database, monkeypatch):
    begin(database).close()
    monkeypatch.setattr(rules.Flower, "printed", lambda: ())
    assert Session.resume(database, 1).setup.cards["Rose 3"].value == 3


def test_an_older_position_is_migrated_and_a_newer_one_is_refused(database, monkeypatch):
    begin(database).close()
    with monkeypatch.context() as patch:
        patch.setattr(
            rules.SecretGarden, "migrations", (lambda old: old["facts"].update(turns=40),)
        )
        session = Session.resume(database, 1)
        assert session.view(None).facts["turns"] == 40
        play_on(session, 1)
        session.close()
    with pytest.raises(Refused, match="newer version"):
        Session.resume(database, 1)


def test_an_export_is_json_with_the_position_by_name(database):
    begin(database).close()
    exported = json.loads(json.dumps(export(database, 1)))
    assert len(exported["position"]["cards"]["pile"]) == 64
    assert exported["moves"][0]["events"]


def test_a_store_from_a_newer_version_is_refused_untouched(home):
    Database(home).close()
    with closing(sqlite3.connect(home / "parlour.sqlite")) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(Refused, match="newer version"):
        Database(home)


def test_a_damaged_store_is_refused_and_never_overwritten(home):
    home.mkdir()
    (home / "parlour.sqlite").write_bytes(b"not a database" * 100)
    with pytest.raises(Refused, match="not a database"):
        Database(home)
    assert (home / "parlour.sqlite").read_bytes() == b"not a database" * 100


def test_settings_are_remembered(database):
    Settings(database).set("host", [["Mia", 1]])
    assert Settings(database).get("host") == (("Mia", 1),)


@pytest.mark.parametrize("seed", range(3))
def test_a_kill_loses_at_most_the_move_in_flight(home, seed):
    check_kill(home, Random(seed))


def test_a_match_stored_before_there_were_notes_or_decks_still_opens(home, database):
    session = begin(database)
    play_on(session, 5)
    session.close()
    database.write(lambda db: db.execute("ALTER TABLE matches DROP COLUMN notes")).result()
    database.write(lambda db: db.execute("DROP TABLE decks")).result()
    database.write(lambda db: db.execute("PRAGMA user_version = 1")).result()
    with closing(Database(home)) as upgraded:
        assert Session.resume(upgraded, 1).view(0) == session.view(0)
