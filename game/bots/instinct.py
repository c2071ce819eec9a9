"""Play by rule of thumb, with no looking ahead."""

from random import Random

from game.bots.judgement import Judgement
from game.engine.actions import Action, Move
from game.engine.playout import complete
from game.engine.worlds import G


def rated(
    judgement: Judgement[G], game: G, seat: int, draft: Move, offers: list[Action]
) -> tuple[list[Action], list[float]]:
    """The choices, with any open ones filled in, and their ratings."""
    choices = offers
    if any(offer.value is not None for offer in offers):
        choices = [each for offer in offers for each in judgement.answers(game, seat, offer)]
    return choices, judgement.rate(game, seat, draft, choices)


def by_instinct(
    judgement: Judgement[G], game: G, seat: int, luck: Random, blur: float = 0, draft: Move = ()
) -> Move:
    """The best-rated move, once each rating has been misjudged by about `blur`."""

    def pick(draft: Move, offers: list[Action]) -> Action:
        choices, ratings = rated(judgement, game, seat, draft, offers)
        if blur:
            ratings = [luck.gauss(rating, blur) for rating in ratings]
        return choices[ratings.index(max(ratings))]

    return complete(game, seat, pick, draft)
