"""The HILL on its own: one contest, in which each player starts a leg."""

from game.engine.game import Decks
from game.engine.outcome import Outcome, ranked
from game.rules.hill.contest import Contest

LEGS = ("First leg", "Second leg")


class Hill(Contest):
    def begin(self, decks: Decks) -> None:
        self.set_out_cubes()
        self.hold_contest(self.first, self.left_of(self.first), len(LEGS))

    def credit(self, seat: int, points: int) -> None:
        super().credit(seat, points)
        self.scores[seat] += points

    def outcome(self) -> Outcome:
        legs = list(zip(LEGS, self.hauls, strict=False))
        return ranked([{leg: haul[seat] for leg, haul in legs} for seat in self.seats])


RULES = Hill
