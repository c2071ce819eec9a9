from game.bots.levels import Level
from tests.tiny import Indifferent


class Reflexes(Indifferent):
    blur = 0.01

    def rate(self, game, seat, draft, choices):
        return [float(action.verb == "buzz") for action in choices]

    def delay(self, game, mind):
        slowest = 25 if mind.level is Level.HARD else 60
        return game.go_at - game.now + mind.luck(game.heats).randint(slowest - 10, slowest)


JUDGEMENT = Reflexes()
