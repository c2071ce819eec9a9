"""How a bot haggles, banks and thins out its treasures. Ratings are in points of lead."""

import math
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import Self

from game.bots.judgement import Judgement
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.memory import Memory
from game.engine.words import Line
from game.rules.little_treasures.ledger import Account, Ledger
from game.rules.little_treasures.reasons import Reasons
from game.rules.little_treasures.removal import Thinning, guesses_at
from game.rules.little_treasures.rules import (
    BANK,
    HAND,
    KINDS,
    TAGS,
    LittleTreasures,
    Treasure,
    items_in,
)
from game.rules.little_treasures.sharper import Sharper
from game.rules.little_treasures.trader import NEVER, Cards, Trader, among


class Haggling(Judgement[LittleTreasures]):
    blur = 60.0
    # Hard tries each deal on the hands that rivals may hold, which is quicker than playing it out.
    searches = False
    # How many hands it imagines for each rival. It counts the cards in step with this.
    rollouts = 8

    # By seat: the cards that the one who is deciding remembers in each hand, and the dealings.
    _remembered: Sequence[Sequence[str]] = ((),) * len(HAND)
    _accounts: Sequence[Account] = (Account(),) * len(HAND)

    def informed(self, mind: Mind) -> Self:
        informed = copy(self)
        informed._remembered = [_sure_of(mind.memory, hand) for hand in HAND[: mind.setup.seats]]
        informed._accounts = mind.digest(Ledger).accounts
        return informed

    def rate(
        self, game: LittleTreasures, seat: int, draft: Move, choices: list[Action]
    ) -> list[float]:
        asked = game.steps[-1].name
        if len(choices) == 1:
            return [0.0]
        if asked == game.thinning:
            return _rate_removals(game, seat, draft, choices)
        trader = Trader(game, seat, self._hands(game, seat), self._accounts[seat])
        if asked == game.selling:
            return trader.rate_sales(choices)
        if asked in (game.bidding, game.raising):
            return _towards(trader.bids(), game, draft, choices)
        if asked == game.banking:
            return trader.rate_banking(choices)
        ratings = dict(zip(choices, _towards(trader.lots(), game, draft, choices), strict=True))
        if banking := [choice for choice in choices if choice.verb == game.bank]:
            ratings.update(zip(banking, trader.rate_banking(banking), strict=True))
        return [*ratings.values()]

    def solve(self, game: LittleTreasures, seat: int) -> Move | None:
        if game.steps[-1].name == game.thinning:
            return None
        hands = self._hands(game, seat)
        return Sharper(game, seat, hands, self._accounts, math.ceil(self.rollouts)).move()

    def reason(self, game: LittleTreasures, seat: int, move: Move) -> Line:
        hands = self._hands(game, seat)
        shown = hands[seat] if game.setup.open_hands else self._accounts[seat].shown
        say: Callable[[Move], Line] = getattr(Reasons(game, seat, hands, shown), move[-1].verb)
        return say(move)

    def _hands(self, game: LittleTreasures, seat: int) -> list[list[Treasure]]:
        """The cards that a seat knows to be in each hand."""
        hands = [among(game.cards[HAND[each]], self._remembered[each]) for each in game.seats]
        hands[seat] = sorted(game.cards[HAND[seat]])
        return hands


def _towards(
    worths: Mapping[Cards, float], game: LittleTreasures, draft: Move, choices: list[Action]
) -> list[float]:
    """Rate a card by the best set that it leads to, and a button by the set as it stands."""
    chosen = sorted(game.named(Treasure, draft))
    onward: dict[str | None, float] = {None: worths.get(tuple(chosen), NEVER)}
    for cards, worth in worths.items():
        if all(cards.count(card) >= chosen.count(card) for card in chosen):
            for card in cards:
                if cards.count(card) > chosen.count(card):
                    onward[card] = max(worth, onward.get(card, NEVER))
    return [onward.get(choice.card, NEVER) for choice in choices]


def _rate_removals(
    game: LittleTreasures, seat: int, draft: Move, choices: list[Action]
) -> list[float]:
    """Rate each step by the best bank that can still be kept after it."""
    banks = tuple(tuple(game.cards[BANK[each]]) for each in game.seats)
    thinning, ratings = Thinning(seat, guesses_at(banks)), []
    for choice in choices:
        move = (*draft, choice)
        cards, lints = game.unchosen(BANK[seat], move), dict.fromkeys(KINDS, 0)
        for action in move:
            if action.verb == game.count_as:
                lints[TAGS[action.target]] += game.setup.card(Treasure, action.card).items
        if choice.card:
            # The point off stops a bot removing a card for nothing.
            ratings.append(thinning.lead(thinning.best(cards, lints)) - 1)
        else:
            items = items_in(cards, tuple(lints.items()))
            ratings.append(thinning.lead({kind: items[kind] for kind in KINDS}))
    return ratings


def _sure_of(memory: Memory, hand: str) -> list[str]:
    backs = set(memory.backs[hand])
    remembered = [clue.card for clue in memory.clues if clue.backs <= backs]
    # With open hands, there is nothing to remember.
    return [*filter(None, memory.view.cards.get(hand, ())), *remembered]


JUDGEMENT = Haggling()
