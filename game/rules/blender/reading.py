"""What a seat can work out about its rivals from the cards that it has seen them handle."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum
from itertools import permutations
from typing import TypeAlias

from game.bots.mind import Mind
from game.engine.events import Changed, Event, Moved, Placed, Said
from game.engine.zones import sees
from game.rules.blender.pieces import (
    BOUGHT_BLIND,
    DISCARD,
    HAND,
    MAT,
    OPEN,
    PULLED,
    RACES,
    Person,
)

# For each rival, the chance of each race.
Odds: TypeAlias = dict[int, dict[str, float]]

_OWNER: dict[str, int] = {hand: seat for seat, hand in enumerate(HAND)}


class Sign(Enum):
    """Something done with a card, and what it adds to the log odds that its race is one's own.

    Fitted by self-play, except that bots pass over their own race more readily than people do.
    """

    TOOK = 0.4
    PASSED_OVER = -0.08
    SHED = -0.65
    HELD = 0.3


class Reading:
    """Follows one seat's events. What the whole table saw is also kept apart."""

    def __init__(self, mind: Mind) -> None:
        self._setup, self._seat = mind.setup, mind.seat
        seats = range(mind.setup.seats)
        # The races seen in each hand, and not seen to leave.
        self.known: list[Counter[str]] = [Counter() for _ in seats]
        self.leanings = [dict.fromkeys(RACES, 0.0) for _ in seats]
        self._public_leanings = [each.copy() for each in self.leanings]
        self._lying: dict[str, list[str]] = {zone: [] for zone in (OPEN, DISCARD, *PULLED)}
        self._active = 0
        self._odds: dict[str, Odds] = {}

    def observe(self, event: Event) -> None:
        if type(event) is Changed:
            if event.fact == "active":
                self._active = event.value
        elif type(event) is Moved:
            if event.card:
                self._follow(event, self._race(event.card))
        elif type(event) is Said:
            if event.line.template == BOUGHT_BLIND:
                self._choice(self._active, None, self._on_sale(), public=True)
        elif type(event) is Placed and event.zone in self._lying:
            self._lying[event.zone] = [self._race(card) for card in event.cards if card]

    def odds(self, own: str, races: Sequence[str]) -> Odds:
        """What this seat should believe, given its `own` race."""
        if own not in self._odds:
            leanings = {n: each for n, each in enumerate(self.leanings) if n != self._seat}
            self._odds[own] = odds_from(leanings, own, races)
        return self._odds[own]

    def exposure(self, own: str, races: Sequence[str]) -> float:
        """The chance that an onlooker would give to this seat's true race."""
        leaning = self._public_leanings[self._seat]
        return shares({race: math.exp(leaning[race]) for race in races})[own]

    def _follow(self, move: Moved, race: str) -> None:
        source, target = move.source, move.target
        public = move.source_audience is None or move.target_audience is None
        if (seat := _OWNER.get(target)) is not None:
            if source in (OPEN, DISCARD):
                # A free pick is from the open cards alone.
                offered = self._on_sale() if seat == self._active else self._lying[OPEN]
                self._choice(seat, race, offered, public)
            elif source in PULLED and seat == self._active:
                self._choice(seat, race, self._lying[source], public)
            self.known[seat][race] += 1
        elif (seat := _OWNER.get(source)) is not None:
            if target in (MAT, DISCARD) or (target in PULLED and seat == self._active):
                self._note(seat, race, Sign.SHED, public)
            elif target in PULLED and not self.known[seat][race]:
                self._note(seat, race, Sign.HELD, public)
            self.known[seat][race] = max(0, self.known[seat][race] - 1)
        # A Pixie's victim sees cards come from a pile that it never saw filled.
        if race in (lying := self._lying.get(source, [])):
            del lying[len(lying) - 1 - lying[::-1].index(race)]
        if target in self._lying and sees(move.target_audience, self._seat):
            self._lying[target].append(race)

    def _choice(self, seat: int, taken: str | None, offered: list[str], public: bool) -> None:
        others = [race for race in dict.fromkeys(offered) if race != taken]
        if taken and others:
            self._note(seat, taken, Sign.TOOK, public)
        for race in others:
            self._note(seat, race, Sign.PASSED_OVER, public)

    def _note(self, seat: int, race: str, sign: Sign, public: bool) -> None:
        self._odds.clear()
        self.leanings[seat][race] += self._weight(seat, race, sign)
        if public:
            self._public_leanings[seat][race] += sign.value

    def _weight(self, seat: int, race: str, sign: Sign) -> float:
        return sign.value

    def _on_sale(self) -> list[str]:
        return self._lying[OPEN] + self._lying[DISCARD][-1:]

    def _race(self, card: str) -> str:
        return self._setup.card(Person, card).race


def odds_from(leanings: Mapping[int, Mapping[str, float]], own: str, races: Sequence[str]) -> Odds:
    """Chances from each rival's log odds, given that no two players share a race."""
    odds = {rival: dict.fromkeys(races, 0.0) for rival in leanings}
    for deal in permutations([race for race in races if race != own], len(leanings)):
        pairs = list(zip(leanings, deal, strict=True))
        weight = math.exp(sum([leanings[rival][race] for rival, race in pairs]))
        for rival, race in pairs:
            odds[rival][race] += weight
    return {rival: shares(each) for rival, each in odds.items()}


def shares(weights: dict[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {race: weight / total for race, weight in weights.items()}
