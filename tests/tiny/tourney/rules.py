"""A match inside a match. One class plays Nim on its own, and as a bout at a table of 30."""

from game.engine.actions import verb
from game.engine.facts import fact, secret
from game.engine.game import Game
from game.engine.outcome import ranked
from game.engine.steps import asks

BOUTS = 6


class Nim(Game):
    sticks: int = fact(0)
    victor: int | None = fact(None)

    def begin(self, decks):
        self.play_nim(self.first, self.left_of(self.first))

    def play_nim(self, starter, other):
        self.sticks, self.victor = 7, None
        self.ask(self.taking, starter, args=(other,))

    @asks("Take one or two.", "{seats:who} is taking sticks.", private=False)
    def taking(self, seat, draft):
        return [self.take.alone._replace(value=range(1, min(2, self.sticks) + 1))]

    @verb("{seat:who} took {value:stick/sticks}.")
    def take(self, seat, action):
        (other,) = self.steps[-1].args
        self.done()
        self.sticks -= action.value
        if self.sticks:
            self.ask(self.taking, other, args=(seat,))
        else:
            self.victor = seat

    def outcome(self):
        return ranked([{"Won": int(seat == self.victor)} for seat in self.seats])


class Tourney(Nim):
    bouts: int = fact(0)
    rank: list[int] = secret(0, could_be=range(6))

    def begin(self, decks):
        self.rank = self.dice().choices(range(6), k=len(self.seats))
        self.ask(self.challenging, self.first)

    @asks("Challenge someone.", "{seats:who} is choosing a rival.")
    def challenging(self, seat, draft):
        return [self.challenge.alone._replace(value=other) for other in self.seats if other != seat]

    @verb("{seat:who} challenged {value:who}.")
    def challenge(self, seat, action):
        self.done()
        self.then(self.settle_bout, seat, action.value)
        self.play_nim(action.value, seat)

    def settle_bout(self, challenger, rival):
        self.bouts += 1
        self.scores[self.victor] += 1
        if self.victor == challenger:
            self.rank[challenger], self.rank[rival] = self.rank[rival], self.rank[challenger]
        if self.bouts < BOUTS:
            self.ask(self.challenging, self.left_of(rival))

    def outcome(self):
        return ranked([{"Bouts": self.scores[s], "Rank": self.rank[s]} for s in self.seats])


RULES = Tourney
