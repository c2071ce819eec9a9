"""Hard against a rule of thumb that is wrong on purpose."""

from random import Random

from game.bots.judgement import Judgement
from game.bots.search import Search
from game.engine.actions import verb
from game.engine.facts import fact
from game.engine.game import Game
from game.engine.match import Match
from game.engine.outcome import ranked
from game.engine.steps import asks
from tests.support.tables import worlds_of


class Sticks(Game):
    """Take up to nine. Whoever takes the last one wins."""

    left: int = fact(0)

    def begin(self, decks):
        self.ask(self.taking, 0)

    @asks("Take some.", "Sticks are being taken.")
    def taking(self, seat, draft):
        return [self.take.alone._replace(value=n) for n in range(1, 10) if n <= self.left]

    @verb()
    def take(self, seat, action):
        self.left -= action.value
        self.done()
        if self.left:
            self.ask(self.taking, 1 - seat)
        else:
            self.scores[seat] = 1

    def outcome(self):
        return ranked([{"Wins": score} for score in self.scores])


class Misjudged(Judgement):
    """Seat 0 is sure that it is best to take `liked`. Seat 1 takes the lot when it can."""

    obvious = 0.5

    def __init__(self, liked):
        self.liked, self.rated = liked, 0

    def rate(self, game, seat, draft, choices):
        self.rated += 1
        liked = game.left if seat else self.liked
        return [-abs(choice.value - liked) for choice in choices]


def taken(left, judgement):
    game = Sticks(Sticks.prepare(2), seed=0).start()
    game.left = left
    worlds, luck = worlds_of(Match.from_position(game), 0), Random(0)
    (action,) = Search(judgement, worlds, 0, luck, None).best(worlds.guess(luck))
    return action.value


def test_it_takes_a_win_that_is_rated_last():
    assert taken(9, Misjudged(liked=1)) == 9


def test_it_finds_the_one_escape_from_a_loss_though_that_is_rated_last():
    class Greedy(Misjudged):
        def rate(self, game, seat, draft, choices):
            self.liked = 9 if game.left == 11 else game.left
            return super().rate(game, seat, draft, choices)

    assert taken(11, Greedy(liked=9)) == 1


def test_it_stops_early_when_the_choice_makes_no_difference():
    judgement = Misjudged(liked=5)
    judgement.obvious, judgement.rollouts = 1, 10_000
    assert taken(10, judgement) == 5
    assert judgement.rated < 200
