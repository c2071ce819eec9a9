"""Hard's trading. It counts the cards, and asks what a rival must hold to agree to a deal."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from statistics import fmean

from game.engine.actions import Action, Move
from game.engine.zones import Zone
from game.rules.little_treasures.appraisal import Appraisal
from game.rules.little_treasures.counting import CardCount
from game.rules.little_treasures.ledger import Account
from game.rules.little_treasures.rules import BANK, BID, DECK, HAND, LOT, LittleTreasures, Treasure
from game.rules.little_treasures.trader import BID_FUSS, MARGIN, Cards, Trader, among

# The unseen cards are dealt out this many times for each hand that a rival is imagined to hold.
DEALS_A_HAND = 5
# How many bids are tried on those hands.
SHORTLIST = 4
# How far a rival's idea of a trade may be from the rule of thumb's, in points.
LEEWAY = 15
# What the first lot of a turn has to promise, and the second.
LOT_FUSS = 0, 15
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
        self._trader = Trader(game, seat, hands, accounts[seat])
        self._view = self._trader.view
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

        worths = self._trader.bids()
        del worths[()]
        shortlist = sorted(worths, key=worths.__getitem__, reverse=True)[:SHORTLIST]
        promises = {more: promise(more) - BID_FUSS for more in shortlist}
        return _best({(): promise(()) if standing and promises else 0} | promises)

    def _lot(self) -> Cards:
        put_up = sum(map(len, self._game.put_up))
        lots = (lot for lot in self._trader.lots() if lot)
        return _best({(): 0} | {lot: self._appeal(lot) - LOT_FUSS[put_up] for lot in lots})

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
        seat, theirs = self._seat, Appraisal(self._game, self._as_seen(lot))
        keenness = {
            n: theirs.lead(n, theirs.swap(seat, lot, n, ())) for n in self._game.customers()
        }
        if not keenness:
            return 0
        buyer = max(keenness, key=keenness.__getitem__)
        return keenness[buyer] + self._count.lead(seat, lot, buyer, ())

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


def _best(worths: Mapping[Cards, float]) -> Cards:
    return max(worths, key=worths.__getitem__)
