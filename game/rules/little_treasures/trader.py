"""The rule of thumb for lots, bids and banking. Ratings are in points of lead."""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations

from game.engine.actions import Action
from game.rules.little_treasures.appraisal import Appraisal
from game.rules.little_treasures.ledger import Account
from game.rules.little_treasures.rules import BID, LOT, LittleTreasures, Treasure, items_in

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
MOST_BID = 3

Cards = tuple[Treasure, ...]


class Trader:
    """One seat's view of the market."""

    def __init__(
        self, game: LittleTreasures, seat: int, hands: list[list[Treasure]], account: Account
    ) -> None:
        self._game, self._seat, self._hand, self._account = game, seat, hands[seat], account
        self.view = Appraisal(game, hands)

    def rate_sales(self, choices: list[Action]) -> list[float]:
        cards, ratings = self._game.cards, []
        for _, card, mat, _, _ in choices:
            if card is None:
                ratings.append(0.0)
            elif card == cards[mat][0]:
                buyer = BID.index(mat)
                changes = self.view.swap(self._seat, cards[LOT], buyer, cards[mat])
                ratings.append(self.profit(changes, buyer, cards[mat]))
            else:
                ratings.append(NEVER)  # Any card of a bid takes it all, so one is enough to rate.
        return ratings

    def bids(self) -> dict[Cards, float]:
        """The cards that might be added to the mat, by the profit and the chance of a sale."""
        game, seat, view = self._game, self._seat, self.view
        seller, lot, standing = game.active, game.cards[LOT], game.cards[BID[seat]]
        to_beat: float = MARGIN
        for rival in game.rivals_of(seat):
            if bid := game.cards[BID[rival]]:
                to_beat = max(to_beat, view.lead(seller, view.swap(seller, lot, rival, bid)))

        spread = MARGIN + GUESSWORK * view.face_value(lot)

        def promise(more: Cards) -> float:
            changes = view.swap(seat, (*standing, *more), seller, lot)
            chance = 0.5 + 0.5 * math.tanh((view.lead(seller, changes) - to_beat) / spread)
            profit = self.profit(changes, seller, lot)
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
        game, unsold = self._game, self._account.failed_to_sell
        lots: dict[Cards, float] = {(): 0}
        put_up = sum(map(len, game.put_up))
        if put_up < len(LOT_FUSS) and game.customers():
            for_sale = game.for_sale(())
            singles = [(c,) for c in dict.fromkeys(self._hand) if for_sale[c] and not unsold(c)]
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
        game, seat, view = self._game, self._seat, self.view
        customers, appeals = game.customers(), dict.fromkeys(lots, 0.0)
        for lot in lots if customers else ():
            buyer = min(customers, key=lambda rival: view.stocked(rival, lot[0]))
            changes = view.swap(seat, lot, buyer, ())
            appeals[lot] = view.lead(buyer, changes) + view.lead(seat, changes)
            hoard = items_in(self._hand)[lot[0].kind] - items_in(lot).total()
            appeals[lot] += HOARD * min(hoard, 4) * view.face_value(lot)
        return appeals

    def profit(self, changes: Sequence[float], rival: int, taken: Sequence[Treasure]) -> float:
        view = self.view
        doubt = WARINESS * view.hidden[rival] + ONCE_BITTEN * self._account.partners.count(rival)
        return view.lead(self._seat, changes) - doubt * view.face_value(taken) - MARGIN


def among(hand: Iterable[Treasure], shown: Iterable[str]) -> list[Treasure]:
    """The cards of a hand that have been shown, less any that have since left it."""
    left, known = list(shown), []
    for card in sorted(hand):
        if card in left:
            left.remove(card)
            known.append(card)
    return known
