"""What a thief knows of the others: how they have paid, what they promised, and who has lied."""

from collections import Counter
from functools import lru_cache

from game.bots.mind import Mind
from game.engine.events import Event, Said
from game.rules.good_fences.talk import BREACHES, FALSE_LEADER, Promise, Talk

# The part of an even share that is expected of a stranger, and how far each split moves that.
STRANGER, NEWS = 0.85, 0.65
# A Leader who is expected to pay less than this is mean.
MEAN = 0.55


@lru_cache(maxsize=512)
def repute(dealings: tuple[int, ...]) -> float:
    """The part of an even share that a Leader with this public record is expected to pay."""
    return (1 - NEWS) * repute(dealings[:-1]) + NEWS * dealings[-1] / 100 if dealings else STRANGER


def overheard(game: Talk, seat: int) -> dict[int, Promise]:
    """The promises made in a seat's pack. An imagined mate has heard what the imaginer has."""
    if game.heard[seat] or not game.whispered:
        return game.promises(seat)
    return game.promises(max(game.pack_of(seat), key=lambda mate: len(game.heard[mate])))


class Grudges:
    """Only a pack hears a promise, so only it knows who has broken one."""

    def __init__(self, mind: Mind) -> None:
        self.against: Counter[int] = Counter()

    def observe(self, event: Event) -> None:
        if type(event) is Said and (said := event.line).template in BREACHES:
            self.against[said.blanks["seat"]] += 2 if said.template == FALSE_LEADER else 1
