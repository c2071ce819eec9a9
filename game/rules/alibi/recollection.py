"""What a bot believes of the four cards that it passed away."""

from typing import NamedTuple

from game.bots.levels import Level
from game.bots.mind import Mind
from game.engine.events import Changed, Event, Moved
from game.rules.alibi.pieces import HAND, STORY, Keyword

RECALL = {Level.EASY: 0.6, Level.NORMAL: 0.8, Level.HARD: 0.92}
# Of the cards that slip a bot's mind, the share that it does not know have slipped.
UNAWARE = 0.5


class Belief(NamedTuple):
    """It may be wrong in its word or its keeper, whether or not it feels `shaky`."""

    word: Keyword
    keeper: int
    shaky: bool = False


class Recollection:
    """Each card is learnt or muddled once, as it is passed, and stays so for the whole case."""

    def __init__(self, mind: Mind) -> None:
        self._mind = mind
        self._case = 0
        self._passed: list[Belief] = []

    def observe(self, event: Event) -> None:
        match event:
            case Changed(fact="case"):
                self._case, self._passed = event.value, []
            case Moved() if event.source == STORY[self._mind.seat]:
                word = self._mind.setup.card(Keyword, event.card)
                self._passed.append(Belief(word, HAND.index(event.target)))

    def beliefs(self) -> list[Belief]:
        return [self._recall(truth) for truth in self._passed]

    def _recall(self, truth: Belief) -> Belief:
        mind = self._mind
        luck = mind.luck("recall", self._case, truth.word)
        if luck.random() < RECALL.get(mind.level, 0):
            return truth
        shaky = luck.random() >= UNAWARE
        others = [each.keeper for each in self._passed if each.keeper != truth.keeper]
        if others and luck.random() < 0.5:
            return Belief(truth.word, luck.choice(others), shaky)
        alike = [w for w in mind.setup.deck(Keyword) if w.kind == truth.word.kind]
        alike.remove(truth.word)
        return Belief(luck.choice(alike), truth.keeper, shaky)
