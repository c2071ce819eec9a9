"""Hard's trading. It counts the cards, and asks what a rival must hold to agree to a deal."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from heapq import nlargest
from itertools import combinations
from random import Random
from statistics import fmean

from game.engine.actions import Action, Move
from game.engine.zones import Zone
from game.rules.little_treasures.appraisal import Appraisal
from game.rules.little_treasures.counting import CardCount
from game.rules.little_treasures.ledger import Account
from game.rules.little_treasures.rules import BANK, BID, DECK, HAND, LOT, LittleTreasures, Treasure
from game.rules.little_treasures.trader import BID_FUSS, MARGIN, MOST_BID, Cards, Trader, among

# The unseen cards are dealt out this many times for each hand that a rival is imagined to hold.
DEALS_A_HAND = 5
# How many lots or bids are tried on those hands.
SHORTLIST = 4
# How far a rival's idea of a trade may be from the rule of thumb's, in points.
LEEWAY = 15
# The same, before any hands have been imagined.
GLANCE = 40
# Everyone must sit through a lot, so it has to promise this much.
LOT_FUSS = 15
# A bigger lot is misjudged by more, but a bid can seldom match more cards than this.
MOST_LOT = 3
# What it is worth to keep an item out of sight, so that rivals misjudge its kind.
SECRET = 15


class Sharper:
    """One seat's plan for one decision. `hands` are the cards that it knows to be in each."""

    def __init__(
        self,
        game: LittleTreasures,
        seat: int,
        hands: list[list[Treasure]],
        accounts: Sequence[Account],
        guesses: int,
    ) -> None:
        self._game, self._seat, self._hands, self._accounts = game, seat, hands, accounts
        self._view = Appraisal(game, hands)
        self._shown = among(hands[seat], accounts[seat].shown)
        if game.setup.open_hands:
            self._shown = hands[seat]
        self._imagined = guesses
        self._guesses: dict[int, list[tuple[list[Treasure], Appraisal]]] = {}

    def move(self) -> Move:
        game, seat, asked = self._game, self._seat, self._game.steps[-1].name
        if asked == game.selling:
            return (self._sale(),)
        if asked in (game.bidding, game.raising):
            opening = asked == game.bidding
            if more := self._bid():
                return *self._lay(more, BID[seat]), (game.bid if opening else game.raise_bid).alone
            return ((game.pass_up if opening else game.stand).alone,)
        if asked == game.trading and (lot := self._lot()):
            return *self._lay(lot, LOT), game.offer_lot.alone
        if asked == game.trading and game.cards[DECK]:
            return (game.draw.top(DECK, HAND[seat]),)
        return (*game.bank.each([self._deposit()], HAND[seat], (BANK[seat],)),)

    def _lay(self, cards: Cards, mat: Zone[Treasure]) -> list[Action]:
        return [self._game.choose.each([card], HAND[self._seat], (mat,))[0] for card in cards]

    # Decisions

    def _sale(self) -> Action:
        game, seat, lot = self._game, self._seat, self._game.cards[LOT]
        gains: dict[Action, float] = {game.keep_lot.top(LOT, HAND[seat]): MARGIN}
        for rival in game.rivals_of(seat):
            if (bid := game.cards[BID[rival]]) and self._count.lead(seat, lot, rival, bid) > 0:
                accept = game.accept.each(bid, BID[rival], (HAND[seat],))[0]
                _, gains[accept] = self._deal(lot, rival, bid, showing=(), to_beat=0)
        return max(gains, key=gains.__getitem__)

    def _bid(self) -> Cards:
        game, seat, view = self._game, self._seat, self._view
        seller, lot, standing = game.active, game.cards[LOT], game.cards[BID[seat]]
        rival_bids = [n for n in game.rivals_of(seat) if game.cards[BID[n]]]
        leads = (
            view.lead(seller, view.swap(seller, lot, n, game.cards[BID[n]])) for n in rival_bids
        )
        to_beat = max([0, *leads])

        def promise(more: Cards) -> float:
            chance, gain = self._deal([*standing, *more], seller, lot, more, to_beat)
            return chance * gain

        def first_glance(more: Cards) -> float:
            gives, theirs = (*standing, *more), Appraisal(game, self._as_seen(more))
            profit = theirs.lead(seller, theirs.swap(seat, gives, seller, lot))
            chance = 0.5 + 0.5 * math.tanh((profit - to_beat) / GLANCE)
            return chance * (view.lead(seat, view.swap(seat, gives, seller, lot)) + GLANCE)

        spare = [card for card in self._hands[seat] if card not in lot]
        shortlist = nlargest(SHORTLIST, _sets(spare, MOST_BID), key=first_glance)
        promises = {more: promise(more) - BID_FUSS for more in shortlist}
        return _best({(): promise(()) if standing and promises else 0} | promises)

    def _lot(self) -> Cards:
        game, account = self._game, self._accounts[self._seat]
        if not game.customers():
            return ()

        def first_glance(lot: Cards) -> float:
            keenness, buyer = self._keenest(lot)
            return keenness + self._appraised(lot, buyer)

        lots = _sets(among(self._hands[self._seat], game.for_sale(()).elements()), MOST_LOT)
        fresh = (lot for lot in lots if not account.just_tried(lot))
        shortlist = nlargest(SHORTLIST, fresh, key=first_glance)
        return _best({(): LOT_FUSS} | {lot: self._auction(lot) for lot in shortlist})

    def _deposit(self) -> Treasure:
        """Bank what is least worth trading, and least worth hiding."""

        def worth_holding(card: Treasure) -> float:
            return self._appeal((card,)) + SECRET * card.items * (card not in self._shown)

        return min(dict.fromkeys(self._hands[self._seat]), key=worth_holding)

    # What trades are worth

    @cached_property
    def _count(self) -> CardCount:
        return CardCount(self._view, DEALS_A_HAND * self._imagined)

    def _appeal(self, lot: Cards) -> float:
        """How much more a lot would seem worth to its keenest buyer than it is to its owner."""
        if not self._game.customers():
            return 0
        keenness, buyer = self._keenest(lot)
        return keenness + self._count.lead(self._seat, lot, buyer, ())

    def _keenest(self, lot: Cards) -> tuple[float, int]:
        """What a lot would seem worth to the rival who wants it most, and who that is."""
        theirs, customers = Appraisal(self._game, self._as_seen(lot)), self._game.customers()
        return max((theirs.lead(n, theirs.swap(self._seat, lot, n, ())), n) for n in customers)

    def _appraised(self, lot: Cards, buyer: int) -> float:
        """What handing a lot over would do for this seat's lead, short of a full count."""
        return self._view.lead(self._seat, self._view.swap(self._seat, lot, buyer, ()))

    def _auction(self, lot: Cards) -> float:
        """What a lot should gain, given the bid that each hand of its keenest buyer would make."""
        seat, (_, buyer), hands = self._seat, self._keenest(lot), self._as_seen(lot)
        game = self._game.copy()
        for card in lot:
            game.move(HAND[seat], LOT, card)
            hands[seat].remove(card)
        # Each guess is only appraised, so allow for what a full count makes of the lot.
        error = self._count.lead(seat, lot, buyer, ()) - self._appraised(lot, buyer)
        gains: dict[Cards, list[float]] = defaultdict(list)
        for hand, truth in (guesses := self._guesses_at(buyer)):
            hands[buyer] = hand
            if bid := _best(Trader(game, buyer, hands, self._accounts[buyer]).bids()):
                gains[bid].append(truth.lead(seat, truth.swap(seat, lot, buyer, bid)) + error)
        # A bid that loses can be turned down.
        return sum(max(0, sum(each)) for each in gains.values()) / len(guesses)

    def _deal(
        self,
        gives: Sequence[Treasure],
        rival: int,
        takes: Sequence[Treasure],
        showing: Cards,
        to_beat: float,
    ) -> tuple[float, float]:
        """The chance that a rival wants a trade, and what it gains if they do.

        They are keenest when their hand tells them something that this seat does not know.
        """
        game, seat, hands, chances, leads = self._game, self._seat, self._as_seen(showing), [], []
        for hand, truth in self._guesses_at(rival):
            hands[rival] = hand
            trader = Trader(game, rival, hands, self._accounts[rival])
            profit = trader.profit(trader.view.swap(seat, gives, rival, takes), seat, gives)
            chances.append(0.501 + 0.5 * math.tanh((profit - to_beat) / LEEWAY))
            leads.append(truth.lead(seat, truth.swap(seat, gives, rival, takes)))
        curse = fmean(leads, chances) - fmean(leads)
        return fmean(chances), self._count.lead(seat, gives, rival, takes) + curse

    def _guesses_at(self, rival: int) -> list[tuple[list[Treasure], Appraisal]]:
        """Hands that a rival may hold, and how the market would look if that were known."""
        if rival not in self._guesses:
            luck, unseen = Random(self._game.seed), [*Counter(self._view.unseen).elements()]
            hands, self._guesses[rival] = self._hands[:], []
            for _ in range(self._imagined if self._view.hidden[rival] else 1):
                hands[rival] = self._hands[rival] + luck.sample(unseen, self._view.hidden[rival])
                self._guesses[rival].append((hands[rival], Appraisal(self._game, hands)))
        return self._guesses[rival]

    def _as_seen(self, showing: Cards) -> list[list[Treasure]]:
        """The hands as rivals know them, once this seat has shown some more of its own."""
        hands = self._hands[:]
        hands[self._seat] = [*(Counter(self._shown) | Counter(showing)).elements()]
        return hands


def _sets(cards: Sequence[Treasure], most: int) -> list[Cards]:
    sets = (each for size in range(most) for each in combinations(cards, size + 1))
    return [*dict.fromkeys(sets)]


def _best(worths: Mapping[Cards, float]) -> Cards:
    return max(worths, key=worths.__getitem__)
