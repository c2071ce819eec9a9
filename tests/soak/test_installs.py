"""Each way of getting Parlour works from outside the checkout. Needs the `package` extra."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.catalogue import GAMES

ROOT = Path(__file__).parents[2]


def run(*words, **how):
    return subprocess.run([*map(str, words)], check=True, capture_output=True, **how).stdout


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", ROOT, tmp_path / "clone")
    return tmp_path / "clone"


def installed(source, folder):
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin" / "pip", "install", source)
    return folder / "bin" / "parlour"


def check_plays(program, folder):
    how = {"cwd": folder, "env": os.environ | {"PATH": "", "PYTHONPATH": ""}}
    for entry in GAMES:
        seats = f"hard@5,normal:{entry.min_seats - 1}"
        run(
            program,
            "play",
            entry.id,
            "--seats",
            seats,
            "--speed",
            "instant",
            "--quit-at-end",
            **how,
        )
        run(program, "snapshot", entry.id, "--seats", seats, "--out", "table.png", **how)
        run(
            program,
            "playtest",
            entry.id,
            "--seats",
            f"random:{entry.min_seats}",
            "--jobs",
            2,
            **how,
        )
    stored = json.loads(run(program, "matches", "--json", **how))
    assert [(match["game"], match["finished"]) for match in stored] == [(e.id, True) for e in GAMES]
    assert not (Path(os.environ["PARLOUR_HOME"]) / "parlour.log").exists()


def test_a_wheel(clone, tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, clone, cwd=tmp_path)
    check_plays(installed(next(tmp_path.glob("*.whl")), tmp_path / "env"), tmp_path)


def test_a_git_url(clone, tmp_path):
    check_plays(installed(f"git+{clone.as_uri()}", tmp_path / "env"), tmp_path)


def test_the_packaged_app(clone, tmp_path):
    run(sys.executable, "-m", "PyInstaller", "build.spec", cwd=clone)
    app = (clone / "dist" / "parlour").rename(tmp_path / "Mes jeux préférés")
    check_plays(app / "parlour", tmp_path)
