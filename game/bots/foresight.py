"""A rule of thumb for games whose cards can do anything: try each choice, and judge the result."""

from collections.abc import Callable, Iterator

from game.bots.judgement import Judgement
from game.engine.actions import Action, Move
from game.engine.words import Line
from game.engine.worlds import G

# Given the positions before and after a seat's action, what is true of it, the most telling first.
Reasons = Callable[[G, G, int, Action], Iterator[Line]]


class Foresight(Judgement[G]):
    """It needs only `worth`. Every choice must be a whole move."""

    # Questions that are the rest of a move, such as choosing its target.
    follow_ups: tuple[str, ...] = ("targeting",)

    def worth(self, game: G, seat: int) -> float:
        """How good a position is for a seat. It should not look at rivals' secrets."""
        raise NotImplementedError

    def rate(self, game: G, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        # With the rest of the turn cut away, a trial stops when the move has played out.
        before = game.copy()
        before.steps = game.steps[-1:]
        now = self.worth(before, seat)
        return [self.after(before, seat, choice) - now for choice in choices]

    def shortlist(self, game: G, seat: int, most: float) -> dict[Action, float]:
        """The choices that are not `obvious` mistakes, best first, with their ratings."""
        choices = game.choices(seat)
        rated = zip(choices, self.rate(game, seat, (), choices), strict=True)
        best = sorted(rated, key=lambda each: -each[1])[: max(1, round(most))]
        return {choice: rating for choice, rating in best if rating >= best[0][1] - self.obvious}

    def after(self, game: G, seat: int, choice: Action) -> float:
        trial = game.copy()
        trial.play(game.steps[-1].seats[0], (choice,))
        if not trial.steps or trial.steps[-1].name not in self.follow_ups:
            return self.worth(trial, seat)
        (chooser,) = trial.steps[-1].seats
        best = max if chooser == seat else min
        return best(self.after(trial, seat, then) for then in trial.choices(chooser))

    def endings(self, game: G, seat: int, choice: Action) -> list[G]:
        """Where a choice may lead, if the seat follows it up well and rivals do as they like."""
        trial = game.copy()
        trial.play(game.steps[-1].seats[0], (choice,))
        if not trial.steps or trial.steps[-1].name not in self.follow_ups:
            return [trial]
        (chooser,) = trial.steps[-1].seats
        choices = trial.choices(chooser)
        if chooser == seat:
            choices = [max(choices, key=lambda then: self.after(trial, seat, then))]
        return [ending for then in choices for ending in self.endings(trial, seat, then)]

    def surest(self, game: G, seat: int, choice: Action, reasons: Reasons[G]) -> Line | None:
        """The most telling reason for a choice that holds however rivals respond."""
        endings = self.endings(game, seat, choice)
        first, *others = ([*reasons(game, ending, seat, choice)] for ending in endings)
        return next((reason for reason in first if all(reason in each for each in others)), None)
