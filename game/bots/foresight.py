"""A rule of thumb for games whose cards can do anything: try each choice, and judge the result."""

from game.bots.judgement import Judgement
from game.engine.actions import Action, Move
from game.engine.worlds import G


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

    def after(self, game: G, seat: int, choice: Action) -> float:
        trial = game.copy()
        trial.play(game.steps[-1].seats[0], (choice,))
        if not trial.steps or trial.steps[-1].name not in self.follow_ups:
            return self.worth(trial, seat)
        (chooser,) = trial.steps[-1].seats
        best = max if chooser == seat else min
        return best(self.after(trial, seat, then) for then in trial.choices(chooser))
