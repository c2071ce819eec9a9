"""How a bot haggles, banks and thins out its treasures. Ratings are in points of lead."""

import math
from collections.abc import Mapping, Sequence
from copy import copy
from itertools import combinations
from typing import NamedTuple, Self

from game.bots.judgement import Judgement
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.events import Event, Moved
from game.engine.memory import Memory
from game.rules.little_treasures.appraisal import Appraisal
from game.rules.little_treasures.removal import Thinning, guesses_at
from game.rules.little_treasures.rules import (
    BANK,
    BID,
    HAND,
    KINDS,
    LOT,
    TAGS,
    LittleTreasures,
    Treasure,
    items_in,
)

NEVER = -math.inf
# A trade must gain this much, so that small errors cannot be milked.
MARGIN = 5
# Whoever parts with a card may know it to be common. Each card hidden in their hand takes
# this share off its value.
WARINESS = 0.015
# So does each earlier trade with them, since whoever keeps coming back may have found a trick.
ONCE_BITTEN = 0.05
# How far a seller's idea of a bid may be from the bidder's, as a share of the lot's value.
GUESSWORK = 0.4
# Among bids that pay, this leans towards the generous: sellers turn down anything less.
KEENNESS = 60
# How much dearer a lot looks to rivals for each item like it that its owner has out of sight.
HOARD = 0.15
# Everyone must sit through a bid, a raise or a lot, so each has to promise this much.
BID_FUSS = 3
RAISE_FUSS = 1
LOT_FUSS = 10, 50  # The first of a turn, and the second.
# A card that found no buyer stays off the mat for this many of its owner's turns.
REST = 3
MOST_BID = 3

Cards = tuple[Treasure, ...]


class _Past(NamedTuple):
    """The cards that a seat has lately failed to sell, and each rival it has traded with."""

    unsold: Sequence[str | None] = ()
    partners: Sequence[int] = ()


class Haggling(Judgement[LittleTreasures]):
    unit = 80.0
    blur = 60.0
    obvious = 30.0
    rollouts = 60

    # By seat: the cards known to be in each hand, and the past of the one who is deciding.
    _shown: Mapping[int, Sequence[str]] = {}
    _pasts: Mapping[int, _Past] = {}

    def informed(self, mind: Mind) -> Self:
        informed, seat, setup = copy(self), mind.seat, mind.setup
        # Its own hand is left out, or the rivals that it imagines would see into it.
        others = [each for each in range(setup.seats) if each != seat or setup.open_hands]
        informed._shown = {each: _sure_of(mind.memory, HAND[each]) for each in others}
        informed._pasts = {seat: _past_of(seat, mind.events)}
        return informed

    def rate(
        self, game: LittleTreasures, seat: int, draft: Move, choices: list[Action]
    ) -> list[float]:
        asked = game.steps[-1].name
        if len(choices) == 1:
            return [0.0]
        if asked == game.thinning:
            return _rate_removals(game, seat, draft, choices)
        hands = [self._known(game, each) for each in game.seats]
        hands[seat] = sorted(game.cards[HAND[seat]])
        trader = _Trader(game, seat, hands, self._pasts.get(seat, _Past()))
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

    def prospects(self, game: LittleTreasures, seat: int) -> float:
        return Appraisal(game, [game.cards[HAND[each]] for each in game.seats]).scores[seat]

    def far_enough(self, start: LittleTreasures, game: LittleTreasures) -> bool:
        """Once this turn's trading is over."""
        bank = BANK[start.active]
        return game.steps[-1].name == game.banking or len(game.cards[bank]) > len(start.cards[bank])

    def _known(self, game: LittleTreasures, seat: int) -> list[Treasure]:
        """The cards shown to be in a hand, less any that have left it in a line of search."""
        shown, known = list(self._shown.get(seat, ())), []
        for card in game.cards[HAND[seat]]:
            if card in shown:
                shown.remove(card)
                known.append(card)
        return known


class _Trader:
    """One seat's view of the market."""

    def __init__(
        self, game: LittleTreasures, seat: int, hands: list[list[Treasure]], past: _Past
    ) -> None:
        self._game, self._seat, self._hand, self._past = game, seat, hands[seat], past
        self._view = Appraisal(game, hands)

    def rate_sales(self, choices: list[Action]) -> list[float]:
        cards, ratings = self._game.cards, []
        for _, card, mat, _, _ in choices:
            if card is None:
                ratings.append(0.0)
            elif card == cards[mat][0]:
                buyer = BID.index(mat)
                changes = self._view.swap(self._seat, cards[LOT], buyer, cards[mat])
                ratings.append(self._profit(changes, buyer, cards[mat]))
            else:
                ratings.append(NEVER)  # Any card of a bid takes it all, so one is enough to rate.
        return ratings

    def bids(self) -> dict[Cards, float]:
        """The cards that might be added to the mat, by the profit and the chance of a sale."""
        game, seat, view = self._game, self._seat, self._view
        seller, lot, standing = game.active, game.cards[LOT], game.cards[BID[seat]]
        to_beat: float = MARGIN
        for rival in game.rivals_of(seat):
            if bid := game.cards[BID[rival]]:
                to_beat = max(to_beat, view.lead(seller, view.swap(seller, lot, rival, bid)))

        spread = MARGIN + GUESSWORK * view.face_value(lot)

        def promise(more: Cards) -> float:
            changes = view.swap(seat, (*standing, *more), seller, lot)
            chance = 0.5 + 0.5 * math.tanh((view.lead(seller, changes) - to_beat) / spread)
            profit = self._profit(changes, seller, lot)
            return (profit + KEENNESS) * chance if profit > 0 else profit

        # Handing back a copy of the same card would be no trade at all.
        spare = [card for card in self._hand if card not in lot]
        par, fuss = (promise(()), RAISE_FUSS) if standing else (0, BID_FUSS)
        bids: dict[Cards, float] = {(): 0}
        for size in range(1, MOST_BID + 1):
            for more in dict.fromkeys(combinations(spare, size)):
                # If a bid already loses, adding to it is no cure.
                if more[:-1] in bids and bids[more[:-1]] + par + fuss > 0:
                    bids[more] = promise(more) - par - fuss
        return bids

    def lots(self) -> dict[Cards, float]:
        """The lots worth a thought: one card, or a pair of the same."""
        game, unsold = self._game, self._past.unsold
        lots: dict[Cards, float] = {(): 0}
        put_up = sum(map(len, game.put_up))
        if put_up < len(LOT_FUSS) and game.customers():
            for_sale = game.for_sale(())
            singles = [(c,) for c in dict.fromkeys(self._hand) if for_sale[c] and c not in unsold]
            pairs = [lot * 2 for lot in singles if for_sale[lot[0]] > 1]
            for lot, appeal in self._appeals(singles + pairs).items():
                lots[lot] = appeal - LOT_FUSS[put_up] * len(lot)
        return lots

    def rate_banking(self, choices: list[Action]) -> list[float]:
        """Bank what is least worth trading. It rates no higher than drawing would."""
        lots = [(self._game.setup.card(Treasure, choice.card),) for choice in choices]
        appeals = self._appeals(lots)
        least = min(appeals.values())
        return [least - appeals[lot] for lot in lots]

    def _appeals(self, lots: Sequence[Cards]) -> dict[Cards, float]:
        """How much more each lot would seem worth to a buyer than it is to its owner."""
        game, seat, view = self._game, self._seat, self._view
        customers, appeals = game.customers(), dict.fromkeys(lots, 0.0)
        for lot in lots if customers else ():
            buyer = min(customers, key=lambda rival: view.stocked(rival, lot[0]))
            changes = view.swap(seat, lot, buyer, ())
            appeals[lot] = view.lead(buyer, changes) + view.lead(seat, changes)
            hoard = items_in(self._hand)[lot[0].kind] - items_in(lot).total()
            appeals[lot] += HOARD * min(hoard, 4) * view.face_value(lot)
        return appeals

    def _profit(self, changes: Sequence[float], rival: int, taken: Sequence[Treasure]) -> float:
        view = self._view
        doubt = WARINESS * view.hidden[rival] + ONCE_BITTEN * self._past.partners.count(rival)
        return view.lead(self._seat, changes) - doubt * view.face_value(taken) - MARGIN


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


def _past_of(seat: int, events: Sequence[Event]) -> _Past:
    hand, bank = HAND[seat], BANK[seat]
    unsold_by_turn: list[list[str | None]] = [[]]
    partners: list[int] = []
    seller = None
    for event in events:
        if not isinstance(event, Moved):
            continue
        if event.target == bank:
            unsold_by_turn.append([])
        elif event.target == LOT:
            seller = event.source
        elif event.source == LOT and seller == event.target == hand:
            unsold_by_turn[-1].append(event.card)
        elif event.source == LOT and seller and hand in (seller, event.target):
            partners.append(HAND.index(event.target if seller == hand else seller))
            seller = None  # The rest of the lot is the same trade.
    return _Past([card for turn in unsold_by_turn[-REST - 1 :] for card in turn], partners)


JUDGEMENT = Haggling()
