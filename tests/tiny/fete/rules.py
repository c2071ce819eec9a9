"""The HILL inside a larger game: two guests in turn challenge the Duke, who takes any tie."""

from game.engine.actions import verb
from game.engine.facts import fact, secret
from game.engine.outcome import ranked
from game.engine.steps import asks
from game.rules.hill.contest import Contest

CHALLENGES = 2


class Fete(Contest):
    duke: int = fact(0)
    challenges: int = fact(0)
    rank: list[int] = secret(0, could_be=range(6))

    def begin(self, decks):
        self.set_out_cubes()
        self.duke, self.rank = self.first, self.dice().choices(range(6), k=len(self.seats))
        self.ask(self.naming, self.duke)

    @asks("Name a challenger.", "{seats:who} is naming a challenger.", private=False)
    def naming(self, seat, draft):
        return [self.name.alone._replace(value=other) for other in self.rivals_of(seat)]

    @verb("{seat:who} will face {value:who}.", label="Seat {value}")
    def name(self, seat, action):
        self.done()
        self.challenges += 1
        self.then(self.crown)
        self.hold_contest(action.value, seat, legs=self.challenges)

    def crown(self):
        self.duke = self.victor(on_a_tie=self.duke)
        if self.challenges < CHALLENGES:
            self.ask(self.naming, self.duke)

    def outcome(self):
        tallies = [{"Duke": int(seat == self.duke)} for seat in self.seats]
        return ranked(tallies, [(rank,) for rank in self.rank])


RULES = Fete
