"""Hard hides its preference, and tries each gift on the hands that its elf might hold.

The weights were fitted in trial games, and then rounded.
"""

from collections import Counter
from functools import cache, cached_property
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from game.bots.instinct import by_instinct
from game.bots.judgement import Judgement
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.worlds import Worlds
from game.rules.wichtelmaenner.habits import NIGHTS, Preferences, appeal, habits
from game.rules.wichtelmaenner.rules import (
    HAND,
    MADE_BONUS,
    PREFERENCE,
    RECEIVED_BONUS,
    SHOE,
    SHOES,
    Material,
    Preference,
    Wichtelmaenner,
)

# What a point for each rival takes off the lead, all told.
SPITE = 0.75
# For each night to come, the cost of an elf who is sure of the seat's preference.
EXPOSURE = 5.0
# In the elf's hand: a card of the seat's material, a point of its quality, and one of their own.
PLANTED, PLANTED_QUALITY, ELFS_OWN = 1.2, 0.5, -1.2
# On the last night: holding the seat's material, and each point of its best of any material.
LAST_PREFERRED, LAST_QUALITY = 2.0, 0.4


class _Prices(NamedTuple):
    """What the cards that stay in the seat's hand are worth."""

    preferred: float
    preferred_quality: float
    quality: float
    shoemakers: float
    variety: float


AT_DUSK = _Prices(preferred=1.8, preferred_quality=0.3, quality=0.6, shoemakers=-2.5, variety=0)
AT_DAWN = _Prices(preferred=2.5, preferred_quality=1.2, quality=0.15, shoemakers=0, variety=0.6)


class _Elf(NamedTuple):
    """The right-hand neighbour as they might be, once they have left out their own four."""

    prefers: str
    hand: list[Material]


class Scheme:
    """For one decision. `usual` is the rule of thumb that rivals are taken to follow."""

    def __init__(
        self, game: Wichtelmaenner, mind: Mind, usual: Judgement[Wichtelmaenner], guesses: int
    ) -> None:
        self._game, self._mind, self._usual, self._guesses = game, mind, usual, guesses
        self._seat = seat = mind.seat
        self._mine = game.cards[PREFERENCE[seat]][0].material
        self._shoemakers = mind.digest(Preferences).of(game.left_of(seat), self._mine)
        self._shown = habits(game.cards[SHOES[seat]])
        self._nights, self._spite = NIGHTS - game.night, SPITE / (len(game.seats) - 1)
        self._of_shoe = cache(self._shoe_worth)

    def rate(self, draft: Move, choices: list[Action]) -> list[float]:
        game = self._game
        worth = self._best_shoe if game.steps[-1].name == game.making else self._gift_worth
        return [worth((*draft, choice)) for choice in choices]

    # Making a shoe

    def _best_shoe(self, draft: Move) -> float:
        begun = self._game.named(Material, draft)
        rests = combinations(sorted({*self._game.cards[HAND[self._seat]]}), SHOE - len(begun))
        shoes = (frozenset((*begun, *rest)) for rest in rests)
        return max(self._of_shoe(s) for s in shoes if len({c.material for c in s}) == SHOE)

    def _shoe_worth(self, cards: frozenset[Material]) -> float:
        shoe, worth = sorted(cards), 0.0
        for card in shoe:
            theirs = card.quality + RECEIVED_BONUS * self._shoemakers[card.material]
            worth += card.quality + MADE_BONUS * (card.material == self._mine)
            worth -= self._spite * theirs
        if not self._nights:
            return worth
        exposed = habits(self._game.cards[SHOES[self._seat]] + shoe).get(self._mine, 0)
        kept = _without(self._game.cards[HAND[self._seat]], shoe)
        return worth + self._stock_worth(kept, AT_DAWN) - EXPOSURE * self._nights * exposed

    def _stock_worth(self, hand: list[Material], prices: _Prices) -> float:
        preferred = [card.quality for card in hand if card.material == self._mine]
        return (
            prices.preferred * min(len(preferred), 2 * self._nights)
            + prices.preferred_quality * sum(preferred)
            + prices.quality * sum(card.quality for card in hand)
            + prices.shoemakers * sum(self._shoemakers[card.material] for card in hand)
            + prices.variety * len({card.material for card in hand})
        )

    # Leaving out

    def _gift_worth(self, draft: Move) -> float:
        gift = self._game.named(Material, draft)
        kept = self._game.unchosen(HAND[self._seat], draft)
        worth = fmean(self._night_of(elf, gift) for elf in self._elves)
        if self._nights:
            return worth + self._stock_worth(kept, AT_DUSK)
        best = {card.material: card.quality for card in sorted(kept, key=lambda c: c.quality)}
        return worth + LAST_PREFERRED * (self._mine in best) + LAST_QUALITY * sum(best.values())

    def _night_of(self, elf: _Elf, gift: list[Material]) -> float:
        """The shoe that an elf would make with a gift, and what they would have left over."""
        hand, worth = elf.hand + gift, 0.0
        shoe = self._shoe_from(hand, elf.prefers)
        for card in shoe:
            worth += card.quality + RECEIVED_BONUS * (card.material == self._mine)
            worth -= self._spite * (card.quality + MADE_BONUS * (card.material == elf.prefers))
        if not self._nights:
            return worth
        rest = _without(hand, shoe)
        planted = [card.quality for card in rest if card.material == self._mine]
        own = sum(card.material == elf.prefers for card in rest)
        worth += PLANTED * min(self._nights, len(planted)) + PLANTED_QUALITY * sum(planted)
        return worth + ELFS_OWN * min(self._nights, own)

    def _shoe_from(self, hand: list[Material], prefers: str) -> list[Material]:
        stock = Counter(card.material for card in hand)
        best = {card.material: card for card in sorted(hand, key=lambda card: card.quality)}
        appeals = {card: appeal(card, prefers, self._shown, stock[m]) for m, card in best.items()}
        ranked = sorted(appeals, key=appeals.__getitem__, reverse=True)
        return ranked[:SHOE] if len(ranked) >= SHOE else []

    @cached_property
    def _elves(self) -> list[_Elf]:
        game, mind, elf = self._game, self._mind, self._game.right_of(self._seat)
        worlds, luck = Worlds(type(game), mind.setup, mind.memory), mind.luck("elf", game.night)
        odds = mind.digest(Preferences).of(elf, self._mine)
        cards = mind.setup.deck(Preference)
        elves = []
        for preference in luck.choices(cards, [odds[c.material] for c in cards], k=self._guesses):
            world = worlds.guess(luck)
            world.cards[PREFERENCE[elf]][0] = preference
            left_out = by_instinct(self._usual, world, elf, luck)
            elves.append(_Elf(preference.material, world.unchosen(HAND[elf], left_out)))
        return elves


def _without(hand: list[Material], used: list[Material]) -> list[Material]:
    rest = hand[:]
    for card in used:
        rest.remove(card)
    return rest
