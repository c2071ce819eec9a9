"""What is still to happen, held as a stack of plain data so that it can be copied and stored."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.engine.actions import Action, Move
from game.engine.names import Name, Value
from game.engine.words import Line

Choices = Callable[[Any, int, Move], list[Action]]


class Question(Name):
    """Something that the rules ask of a seat. `choices` is the one statement of what is legal."""

    __slots__ = (
        "choices", "formality", "private", "prompt", "race", "room", "sealed", "unaided", "waiting"
    )  # fmt: skip

    choices: Choices
    prompt: str
    waiting: str
    sealed: bool
    private: bool
    formality: bool
    race: bool
    room: bool
    unaided: bool


def asks(
    prompt: str,
    waiting: str,
    *,
    sealed: bool = False,
    private: bool = True,
    formality: bool = False,
    race: bool = False,
    room: bool = False,
    unaided: bool = False,
) -> Callable[[Choices], Question]:
    """Make a method a question. Given a seat and its draft, the method lists what may come next.

    `prompt` is read by whoever decides, and `waiting` by the rest. Sealed answers take effect
    together, once all are in. A question that is not `private` needs no look at any secret.
    A `formality` is put even to a seat with only one answer, since not asking would tell.
    Everyone is in a `race`, whoever is asked, so its clock is never hurried.
    Anybody may answer a question for the `room`, so the table singles nobody out.
    One that is `unaided` has no hint: it calls for a person's own memory, taste or word.
    """

    def define(choices: Choices) -> Question:
        made = Question(choices.__name__)
        made.choices, made.prompt, made.waiting = choices, prompt, waiting
        made.sealed, made.private, made.formality, made.race = sealed, private, formality, race
        made.unaided, made.room = unaided, room
        return made

    return define


class Step(NamedTuple):
    """A question put to some seats or, with no seats, the name of a method that runs by itself.

    Steps are public, so `args` never holds a secret.
    """

    name: Any
    seats: tuple[int, ...] = ()
    args: tuple[Value, ...] = ()
    deadline: int | None = None
    answered: tuple[int, ...] = ()
    countdown: bool = False


class Decision(NamedTuple):
    """A question as it stands before one seat."""

    seat: int
    question: str
    prompt: Line
    choices: tuple[Action, ...]
    sealed: bool
    private: bool
    formality: bool
    deadline: int | None
