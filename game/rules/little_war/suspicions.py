"""What a hand is likely to hold: the cards that wait for their moment, and not those soon played.

The weights are how much commoner each sort is in Normal's hand than in the rest of its deck.
"""

import math
from collections.abc import Callable, Sequence

from game.engine.events import Event, Moved, Said
from game.rules.little_war.pieces import HAND, Supply
from game.rules.little_war.rules import LittleWar

KEPT = {"salvage": 3.0, "smash": 1.9, "cancel": 1.8, "steal": 1.1}
SPARE_PART, SOON_GONE = 2.3, 0.4
# For a card that was there to be played, by someone who has just played nothing.
PASSED_OVER = 0.05


def likelihood(events: Sequence[Event], seats: int) -> Callable[[LittleWar], float]:
    idle = [_played_nothing(events, seat) for seat in range(seats)]
    return lambda world: math.prod(
        _weight(world, seat, card, idle[seat])
        for seat in world.seats
        for card in world.cards[HAND[seat]]
    )


def _played_nothing(events: Sequence[Event], seat: int) -> bool:
    """With the very cards that it holds now."""
    for event in reversed(events):
        if isinstance(event, Moved) and event.target == HAND[seat]:
            return False
        if isinstance(event, Said) and event.line == (LittleWar.hold.told, {"seat": seat}):
            return True
    return False


def _weight(world: LittleWar, seat: int, card: Supply, idle: bool) -> float:
    playable = PASSED_OVER if idle else SOON_GONE
    if not card.number:
        return max((KEPT.get(effect.verb, playable) for effect in card.effects), default=SOON_GONE)
    if card not in world.needs[seat]:
        return SOON_GONE
    return playable if card in world.lacks(seat) else SPARE_PART
