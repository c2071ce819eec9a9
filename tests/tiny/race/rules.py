"""Sealed bets, and then a timed race to a buzzer. Buzzing too soon is legal, and costs."""

from game.engine.actions import verb
from game.engine.facts import fact, secret
from game.engine.game import Game
from game.engine.outcome import ranked
from game.engine.steps import asks

HEATS = 3
GO_AFTER = 50
TIME_LIMIT = 200


class Race(Game):
    heats: int = fact(0)
    go_at: int = fact(0)
    bet: list[int] = secret(1, could_be=(1, 2))

    def begin(self, decks):
        self.then(self.next_heat)
        self.ask(self.betting, *self.seats)

    @asks("Bet.", "Bets are being made.", sealed=True)
    def betting(self, seat, draft):
        return [self.stake.alone._replace(value=range(1, 3))]

    @verb(label="Stake {value}")
    def stake(self, seat, action):
        self.bet[seat] = action.value

    def next_heat(self):
        if self.heats < HEATS:
            self.heats += 1
            self.go_at = self.now + GO_AFTER
            self.then(self.next_heat)
            self.ask(self.racing, *self.seats, within=TIME_LIMIT, countdown=True)

    @asks("Buzz!", "The race is on.", private=False, race=True)
    def racing(self, seat, draft):
        return [self.doze.alone, self.buzz.alone]

    @verb("{seat:who} dozed off.")
    def doze(self, seat, action):
        self.done(seat)

    @verb("{seat:who} buzzed.")
    def buzz(self, seat, action):
        self.done()
        self.speak(seat, "That one is mine, I think you’ll find.")
        self.scores[seat] += 1 if self.now >= self.go_at else -1

    def outcome(self):
        return ranked([{"Heats": self.scores[seat] * self.bet[seat]} for seat in self.seats])


RULES = Race
