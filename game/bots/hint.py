"""What Hard would do in a person's place."""

from typing import NamedTuple

from game.engine.actions import Move
from game.engine.words import Line, line

# For a move that its game has nothing to say about.
HUNCH = line("From what you can see, nothing looks better.")


class Hint(NamedTuple):
    """`move` is whole, and begins with any draft that the person had made."""

    move: Move
    reason: Line
