"""How the runners look to a zombie who goes by the count of cards, the face and the record."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.more_brains.odds import (
    A_CARD,
    Guess,
    could_match,
    from_laid,
    grabs,
    hope,
    needs,
    survival,
)
from game.rules.more_brains.pieces import CALM, HAND, LAID, Showing
from game.rules.more_brains.rules import MoreBrains

# A total this high feels safe.
RESPECTABLE = 10
# A zombie's extra appetite for a runner who looks like escaping.
THREAT = 2
# How much a bluff that was shown up counts against a runner, where a match counts one for them.
DOUBT = 5


class Figure(NamedTuple):
    """A runner who has laid. `threat` is how likely they look to get out."""

    tile: int
    safety: int
    guess: Guess
    threat: float


def feels_safe(total: int, safety: int) -> bool:
    return total == safety or total >= RESPECTABLE


def record_of(game: MoreBrains, runner: int) -> list[Showing]:
    return [Showing(*each) for each in game.records[runner]]


def assurance(game: MoreBrains, runner: int, calm: bool) -> float:
    """How far a face suggests that a runner is safe, as their record bears it out."""
    record = record_of(game, runner)
    truths = sum((each.face == CALM) == feels_safe(each.total, each.safety) for each in record)
    trust = (truths + 4) / (len(record) + 6)
    return trust if calm else 1 - trust


def bluffs(game: MoreBrains, runner: int) -> int:
    """How often a runner has laid enough cards for a match, and had none."""
    record = record_of(game, runner)
    return sum(could_match(each.cards, each.safety) and not each.matched for each in record)


def credit(game: MoreBrains, runner: int, calm: bool) -> float:
    """What a runner's face and record multiply the odds of a match by."""
    sign, matches = assurance(game, runner, calm), sum(e.matched for e in record_of(game, runner))
    return sign / (1 - sign) / (1 + DOUBT * bluffs(game, runner) / (2 + matches))


def figure(game: MoreBrains, tile: int, laid: int, kept: int, credit: float) -> Figure:
    safety, onward = game.tiles[tile][0], needs(game.ground, game.tiles)[tile][1]
    matched, usual, spread = from_laid(laid, safety)
    matched = matched * credit / (matched * credit + 1 - matched)
    return Figure(tile, safety, Guess(matched, usual, spread), hope(A_CARD * kept, onward))


def figures(game: MoreBrains) -> dict[int, Figure]:
    """Of the runners who have laid."""
    return {
        runner: figure(
            game,
            game.where(runner),
            len(game.cards[LAID[runner]]),
            len(game.cards[HAND[runner]]),
            credit(game, runner, face == CALM),
        )
        for runner, face in enumerate(game.faces)
        if face
    }


def appetites(runners: Mapping[int, Figure], zombies: int) -> dict[int, float]:
    """The chance of catching each runner, made more of for those who look like escaping."""
    exposed, wants = sum(1 - each.guess.matched for each in runners.values()), {}
    for runner, (tile, safety, guess, threat) in runners.items():
        others = grabs(zombies - 1, round((1 - guess.matched) / exposed, 1))
        mates = [each for seat, each in runners.items() if each.tile == tile and seat != runner]
        slower = [mate.guess.below(guess.usual, safety) for mate in mates]
        caught = (1 - guess.matched) * (1 - survival([0, *others], slower))
        wants[runner] = caught * (1 + THREAT * threat)
    return wants
