"""Lets a screen ask the rules about what is already in its view."""

from typing import TypeVar

from game.engine.game import Game
from game.engine.positions import restore
from game.engine.setup import Setup
from game.engine.view import View

G = TypeVar("G", bound=Game)


def as_seen(rules: type[G], setup: Setup, view: View) -> G:
    """A position with None for every card that is face down. It can be read, but not played."""
    return restore(rules, setup, view.cards, view.facts)
