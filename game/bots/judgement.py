"""What a game must tell the bots about itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, Self
from zlib import crc32

from game.bots.levels import Level
from game.bots.mind import Mind
from game.catalogue import Entry
from game.engine.actions import Action, Move
from game.engine.events import Event
from game.engine.game import Game
from game.engine.playout import answer
from game.engine.setup import Setup
from game.engine.words import Line
from game.engine.worlds import G

_AMOUNTS_TRIED = 5


class Judgement(ABC, Generic[G]):
    """It is only ever shown imagined worlds. `rate` also plays the rivals in a search, so it
    should look at no more than its seat could see."""

    # Easy misjudges each rating by about this much.
    blur = 1.0
    # The chance of remembering a card that goes out of sight, for each level that forgets.
    recall: Mapping[Level, float] = {Level.EASY: 0.5}
    # Whether Hard uses the shared search for whatever the game does not `solve`.
    searches = True
    # Hard does not search an action that is rated this far below the best.
    obvious = 4.0
    # How many lines of play Hard tries for a decision with no clock, or how many a `solve` does.
    rollouts = 120
    # How many of this game's points count as one in a search, where a win is worth six.
    unit = 1.0

    @abstractmethod
    def rate(self, game: G, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        """The rule of thumb: a number for each choice, higher for better."""

    def informed(self, mind: Mind) -> Self:
        """A judgement for one decision, which has worked out what it needs from a seat's past.

        One imagined world cannot say what in it is known, and what is only a guess.
        """
        return self

    def solve(self, game: G, seat: int) -> Move | None:
        """Hard's move, where the game has a plan or a reckoning of the odds of its own.

        It takes the place of the search, and should need no longer than that is given.
        """
        return None

    def prospects(self, game: G, seat: int) -> float:
        """The score that a seat is heading for."""
        return game.scores[seat]

    def far_enough(self, start: G, game: G) -> bool:
        """Whether a line of play can stop here, short of the end."""
        return False

    def suspicions(self, setup: Setup, events: Sequence[Event]) -> Callable[[G], float] | None:
        """How well a world explains what rivals have done, as a relative likelihood."""
        return None

    def reason(self, game: G, seat: int, move: Move) -> Line | None:
        """What there is to say for a move, in one short sentence for a hint.

        It must be true in every world that the seat could imagine.
        """
        return None

    def answers(self, game: G, seat: int, offer: Action) -> list[Action]:
        """The ways of filling in an amount or a payload that are worth rating."""
        if not isinstance(offer.value, range):
            return [answer(offer)]
        last = len(offer.value) - 1
        spread = {round(last * n / (_AMOUNTS_TRIED - 1)) for n in range(_AMOUNTS_TRIED)}
        return [offer._replace(value=offer.value[at]) for at in sorted(spread)]

    def delay(self, game: G, mind: Mind) -> int:
        """In timed play, the ticks from `game.now` until a bot acts.

        It is asked again whenever something happens, so it should draw on `mind.luck`.
        """
        return 0


def whim(world: Game, *about: int) -> float:
    """From 0 to 1, and steady within one imagined world. Rivals cannot work it out."""
    return crc32(repr((world.seed, about)).encode()) / 2**32


def judgement_of(entry: Entry) -> Judgement[Any]:
    judgement: Judgement[Any] = import_module(f"{entry.package}.judgement").JUDGEMENT
    return judgement
