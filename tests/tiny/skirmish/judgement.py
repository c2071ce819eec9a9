from game.bots.foresight import Foresight


class Skirmishing(Foresight):
    def worth(self, game, seat):
        return sum((1 if s.owner == seat else -1) * u.health for s, u in game.units().items())


JUDGEMENT = Skirmishing()
