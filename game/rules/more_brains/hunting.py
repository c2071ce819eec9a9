"""Hard as a zombie: it grabs where one more hand does most to keep everyone in."""

from collections.abc import Container, Mapping
from math import exp

from game.rules.more_brains.looks import appetites, figures
from game.rules.more_brains.odds import at_least, grabs, likelihood, needs
from game.rules.more_brains.pieces import HAND, LAID
from game.rules.more_brains.rules import MoreBrains
from game.rules.more_brains.tells import Reading, read, scrutinise

# A runner who looks this much tastier than another draws e times as many of the other hands.
FICKLE = 0.08
# The worth of one more zombie, where a catch is worth up to one while the lead is in doubt.
RECRUIT = 0.15


def shares(wants: Mapping[int, float]) -> dict[int, float]:
    """The chance that a zombie with these appetites grabs at each runner."""
    pulls = {runner: exp(want / FICKLE) for runner, want in wants.items()}
    whole = sum(pulls.values())
    return {runner: pull / whole for runner, pull in pulls.items()}


def may_escape(game: MoreBrains, runner: int) -> float:
    """If they live through this round without a match. The weights are fitted."""
    here = game.where(runner)
    if (steps := game.ground.steps_left[here]) == 1:
        return 1
    cards = len(game.cards[HAND[runner]]) + game.bonus_for(runner, here).each
    onward = needs(game.ground, game.tiles)[here][1]
    return likelihood(0.49 * cards - 0.033 * onward - 0.24 * steps - 1.0)


def size_up(game: MoreBrains, refused: Container[int], hands: int) -> dict[int, Reading]:
    """So many imagined `hands` are shared among those whose totals are in doubt, and matter."""
    readings = {runner: read(game, runner, runner in refused) for runner in game.runners}
    doubtful = [
        runner
        for runner, reading in readings.items()
        if game.cards[LAID[runner]] and game.mates(runner) and reading.matched < 0.9
    ]
    for runner in doubtful:
        share = hands // max(4, len(doubtful))
        readings[runner] = scrutinise(game, runner, readings[runner], share)
    return readings


def grab_worths(game: MoreBrains, seat: int, readings: Mapping[int, Reading]) -> dict[int, float]:
    """A grab is `decisive` if the runner would have survived the other hands."""
    zombies, worths = len(game.zombies), {}
    ahead = len(game.victims(seat)) - max(len(game.victims(s)) for s in game.rivals_of(seat))
    for runner, share in shares(appetites(figures(game), zombies)).items():
        others, safety = grabs(zombies - 1, round(share, 2)), game.safety(runner)
        mates = [readings[mate] for mate in game.mates(runner)]
        caught = decisive = 0.0
        for total, chance in readings[runner].misses():
            outruns = at_least([mate.below(total, safety) for mate in mates], zombies)
            for hands, coming in enumerate(others):
                caught += chance * coming * (1 - outruns[hands + 1])
                decisive += chance * coming * (outruns[hands] - outruns[hands + 1])
        escape = may_escape(game, runner)
        stopped = RECRUIT + escape / (1.2 - escape)
        worths[runner] = decisive * stopped + caught * likelihood(0.75 - 1.5 * ahead)
    return worths
