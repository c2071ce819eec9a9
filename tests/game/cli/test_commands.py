import json
import subprocess
import sys

import pygame
import pytest

import main


@pytest.fixture
def parlour(monkeypatch, capsys):
    def run(words):
        monkeypatch.setattr(sys, "argv", ["parlour", *words.split()])
        return main.main(), *capsys.readouterr()

    return run


def outside(words, script="main.py"):
    """The real thing, in a process of its own."""
    start = [script] if script.endswith(".py") else ["-c", script]
    return subprocess.run([sys.executable, *start, *words.split()], capture_output=True, text=True)


def test_games(parlour):
    assert "Secret Garden" in parlour("games")[1]
    assert json.loads(parlour("games --json")[1])[0] == {
        "id": "secret_garden",
        "title": "Secret Garden",
        "designer": "Kreitler",
        "min_seats": 2,
        "max_seats": 6,
    }


def test_a_watched_match_is_stored_from_its_deal(parlour):
    assert json.loads(parlour("matches --json")[1]) == []
    watched = outside("play wichtelmaenner --seats normal:3 --seed 1 --speed instant --quit-at-end")
    assert (watched.returncode, watched.stderr) == (0, "")
    listed = json.loads(parlour("matches --json")[1])
    assert listed == [{"id": 1, "game": "wichtelmaenner", "moves": 30, "finished": True}]
    assert "finished" in parlour("matches")[1]
    assert len(json.loads(parlour("matches --export 1")[1])["moves"]) == 31


def test_a_playtest_reports_the_same_with_any_number_of_jobs():
    words = "playtest wichtelmaenner --seats hard,easy,random --games 3 --seed 4 --json --jobs "
    reports = [json.loads(outside(words + jobs).stdout) for jobs in "12"]
    for report in reports:
        assert report.pop("cpu_seconds") > 0
        assert all(entrant.pop("think_ms_p95") > 0 for entrant in report["entrants"])
    report = reports[0]
    assert report == reports[1]
    assert (report["games"], report["finished"], report["capped"]) == (3, 3, 0)
    assert [entrant["level"] for entrant in report["entrants"]] == ["hard", "easy", "random"]
    for shares in report["entrants"], report["positions"]:
        assert sum(each["win_share"] for each in shares) == pytest.approx(1)


def test_a_playtest_reads_as_text_and_never_imports_pygame():
    script = "import sys, main; main.main(); assert 'pygame' not in sys.modules"
    result = outside("playtest secret_garden --seats random:2 --games 4 --jobs 1", script)
    assert result.returncode == 0
    assert "4 finished" in result.stdout


def test_entrants_take_each_place_in_turn():
    from game.bots.levels import Level
    from game.catalogue import find
    from game.workshop.playtest import Entrant, Playtest

    results = Playtest(find("secret_garden"), [Entrant(Level.RANDOM)] * 3, {}, 1).run(6)
    assert [(result.seats[0] - result.first) % 3 for result in results] == [0, 1, 2, 0, 1, 2]


def test_a_snapshot_is_the_size_asked_for_and_stores_nothing(parlour, tmp_path, home):
    out = tmp_path / "table.png"
    words = f"snapshot secret_garden --seats normal,human --seed 1 --size 1100x700 --out {out}"
    assert parlour(f"{words} --moves 9999")[0] == 0
    assert pygame.image.load(out).size == (1100, 700)
    assert not home.exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dance", "invalid choice"),
        ("play chess --seats human:2", "no game 'chess'"),
        ("play secret_garden", "--seats"),
        ("play secret_garden --seats human", "2–6 players, not 1"),
        ("play secret_garden --seats human,wizard", "'wizard' is not a seat"),
        ("play secret_garden --seats human,", "'' is not a seat"),
        ("play secret_garden --seats easy:0,human:2", "at least one seat"),
        ("play secret_garden --seats easy:99999999", "up to 30"),
        ("play secret_garden --seats hard@soon,human", "milliseconds"),
        ("play secret_garden --seats human@5,human", "only a bot"),
        ("play secret_garden --seats human:2 --size 10x10", "from 1024x640"),
        ("play secret_garden --seats human:2 --option deals", "KEY=VALUE"),
        ("play secret_garden --seats human:2 --option deals=2", "one of 1, 3"),
        ("play secret_garden --seats human:2 --option colour=red", "no option 'colour'"),
        ("playtest secret_garden --seats human,easy", "only bots"),
        ("playtest secret_garden --seats easy:2 --games 0", "whole number from 1"),
        ("playtest secret_garden --seats easy:7", "not 7"),
        ("snapshot secret_garden --seats easy:2 --out no/such/folder.png", "cannot write"),
        ("snapshot secret_garden --seats easy:2 --out table.txt", "ends in .png"),
        ("matches --export 5", "no stored match 5"),
    ],
)
def test_a_bad_argument_gets_one_line_that_names_the_cause(parlour, words, cause):
    code, out, err = parlour(words)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err
