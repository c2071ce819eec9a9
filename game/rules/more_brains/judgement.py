"""Hard works out the odds of a round, since few imagined worlds would fit the cards laid."""

from copy import copy
from typing import Self

from game.bots.levels import Level
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.words import Line
from game.rules.more_brains import reasons
from game.rules.more_brains.fleeing import Flight
from game.rules.more_brains.hunting import grab_worths, size_up
from game.rules.more_brains.laying import Cards, hand_of, swapped
from game.rules.more_brains.nerve import Nerve
from game.rules.more_brains.pieces import HAND, LAID
from game.rules.more_brains.rules import MoreBrains
from game.rules.more_brains.tells import Refusals


class Reckoning(Nerve):
    """Only Hard `_reckons`. It still runs and makes its offers by rule of thumb."""

    searches = False
    # The hands that a zombie imagines for the runners.
    rollouts = 110

    _reckons = False
    _refused: frozenset[int] = frozenset()

    def informed(self, mind: Mind) -> Self:
        if mind.level is not Level.HARD:
            return self
        wiser = copy(self)
        wiser._reckons, wiser._refused = True, frozenset(mind.digest(Refusals).refused)
        return wiser

    def solve(self, game: MoreBrains, seat: int) -> Move | None:
        """A lay is planned once, and not afresh for each card."""
        if game.steps[-1].name != game.laying:
            return None
        cards, calm = self.lay(game, seat, ())
        laid = (Action(game.choose, str(card), HAND[seat], LAID[seat]) for card in cards)
        return (*laid, (game.look_calm if calm else game.look_panicked).alone)

    def lay(self, game: MoreBrains, seat: int, chosen: Cards) -> tuple[Cards, bool]:
        if not self._reckons:
            return super().lay(game, seat, chosen)
        best = Flight(game, seat, self._refused).best(hand_of(game, seat), chosen)
        return best.cards, best.calm

    def rate_swap(self, game: MoreBrains, seat: int) -> float:
        if not self._reckons:
            return super().rate_swap(game, seat)
        flight = Flight(game, seat, self._refused)
        before, after = flight.best(hand_of(game, seat)), flight.best(swapped(game, seat))
        return 1 if after.chance >= before.chance else -1

    def rate_grabs(self, game: MoreBrains, seat: int, choices: list[Action]) -> list[float]:
        if not self._reckons:
            return super().rate_grabs(game, seat, choices)
        worths = grab_worths(game, seat, size_up(game, self._refused, round(self.rollouts)))
        return [worths[each.target.seat] for each in choices]

    def reason(self, game: MoreBrains, seat: int, move: Move) -> Line:
        return reasons.reason(game, seat, move, self._refused)


JUDGEMENT = Reckoning()
