"""What rivals seem to love and hate, going by where they plant."""

from game.bots.mind import Mind
from game.engine.events import Event, Moved, Shuffled
from game.rules.secret_garden.rules import GARDEN, HAND, Flower, Gardener

# For each taste, how readily a flower is planted at home, and how readily it is given away.
AT_HOME = {2: 1.1, 1: 1.0, -1: 0.1}
AWAY = {2: 0.4, 1: 1.0, -1: 2.2}


class Tastes:
    """The odds on each seat's gardener. Everyone at the table could work them out."""

    def __init__(self, mind: Mind) -> None:
        self._setup = mind.setup
        self._forget()

    def _forget(self) -> None:
        gardeners = self._setup.deck(Gardener)
        self._odds = [dict.fromkeys(gardeners, 1.0) for _ in range(self._setup.seats)]

    def observe(self, event: Event) -> None:
        if isinstance(event, Shuffled):
            self._forget()
        elif isinstance(event, Moved) and event.source in HAND and event.target in GARDEN:
            seat, suit = HAND.index(event.source), self._setup.card(Flower, event.card).suit
            readiness = AT_HOME if event.target == GARDEN[seat] else AWAY
            for gardener in self._odds[seat]:
                self._odds[seat][gardener] *= readiness[gardener.taste(suit)]

    def expected(self, rival: int, suit: str, mine: Gardener) -> float:
        """What a rival's set of this suit will be multiplied by, on average."""
        odds = {each: odds for each, odds in self._odds[rival].items() if each != mine}
        return sum(each.taste(suit) * odds[each] for each in odds) / sum(odds.values())
