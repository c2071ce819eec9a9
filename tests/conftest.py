import os

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from contextlib import closing

import pytest

from game.storage.database import Database

pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can touch a real data folder."""
    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def database(home):
    with closing(Database(home)) as database:
        yield database


@pytest.fixture
def app(database):
    from scenes.app import App

    with closing(App(database, (1280, 720), "instant")) as app:
        yield app


@pytest.fixture
def user(app):
    from tests.support.user import User

    return User(app)
