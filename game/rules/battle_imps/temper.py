"""What Hard thinks things are worth, in points of lead, where the odds cannot be worked out."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.battle_imps.pieces import GUTS, Skill, strength


class Temper(NamedTuple):
    """Fitted by self-play, and then rounded."""

    # A card that is held for the next round takes the place of a fresh one. Against that it has
    # its value, more if it is Guts or suits the next sinner, and more again if Guts can double it.
    fresh_card: float
    per_value: float
    first_guts: float
    more_guts: float
    first_sin: float
    more_sin: float
    doubled_sin: float
    # All of that is worth this share more to a clear leader, whose Work would only draw attacks.
    patience: float
    # Attacking: at all, for each point spoiled, for each point of guard used up, and for a theft.
    zeal: float
    spite: float
    drain: float
    theft: float
    # Being attacked: at all, since it spares the rivals, and for each point of guard used up.
    setback: float
    wear: float
    # How many attacks a rival makes in a round.
    attacks: float

    def next_round(self, hand: Sequence[Skill], next_sin: str) -> float:
        guts = [card for card in hand if card.trait == GUTS]
        worth = self.per_value * (strength(hand) - strength(guts)) - self.fresh_card * len(hand)
        if guts:
            worth += self.first_guts + self.more_guts * (len(guts) - 1)
        if suited := sum(card.sin == next_sin for card in hand):
            worth += self.first_sin + self.more_sin * (suited - 1)
            worth += self.doubled_sin * suited * any(card.sin != next_sin for card in guts)
        return worth


# With one rival, a point spoiled is as good as a point scored.
DUEL = Temper(
    fresh_card=0.5,
    per_value=0.13,
    first_guts=0.9,
    more_guts=0.4,
    first_sin=0.85,
    more_sin=1.2,
    doubled_sin=0.4,
    patience=0,
    zeal=0.5,
    spite=1,
    drain=0.3,
    theft=0.45,
    setback=0,
    wear=0,
    attacks=0.6,
)
# A crowd turns on whoever leads, so it pays to save up, lie low and let the others fight.
CROWD = Temper(
    fresh_card=0.9,
    per_value=0.2,
    first_guts=1.3,
    more_guts=0.7,
    first_sin=2.1,
    more_sin=2.4,
    doubled_sin=0.95,
    patience=0.25,
    zeal=0,
    spite=0.6,
    drain=0.15,
    theft=0.7,
    setback=10,
    wear=0.35,
    attacks=0.5,
)
