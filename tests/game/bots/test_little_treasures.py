"""Fixed seeds throughout. A trickster banks and thins as Normal does, but trades by a script."""

from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest

from game.bots.bench import Bench
from game.bots.judgement import judgement_of
from game.bots.levels import Level
from game.catalogue import find
from game.rules.little_treasures.rules import BANK, BID, BOX, DECK, HAND, LINT, LOT, items_in, price
from tests.support.tables import act, arranged, dealt, mind_of, play, worlds_of

GAME = find("little_treasures")


def put_up(seat, cards):
    return (*(act("choose", card, HAND[seat], LOT) for card in cards), act("offer_lot"))


def bid(seat, cards):
    return (*(act("choose", card, HAND[seat], BID[seat]) for card in cards), act("bid"))


def choice(match, seat, level=Level.NORMAL):
    return Bench(GAME, match).bot(seat, level).choose()


def table(cards, seats=3, asking=("trading", 0)):
    return arranged(GAME, seats, cards, BOX, asking=asking, active=0)


class Trickster:
    """It reads only its own hand and the face-up cards. Where a script gives None, it is Normal."""

    def __init__(self, match, seat):
        self.game, self.seat = match.game, seat
        self.hand = match.game.cards[HAND[seat]]

    def seen(self):
        banks = (card for seat in self.game.seats for card in self.game.cards[BANK[seat]])
        return items_in([*banks, *self.hand])

    def worth(self, *cards):
        """A rough price, which supposes that half of what is unseen is still to come."""
        seen = self.seen()
        banked = sum(len(self.game.cards[BANK[seat]]) for seat in self.game.seats)
        to_come = round(10 * (1 - banked / 44))
        return sum(c.items * price(8 if c.kind == LINT else seen[c.kind] + to_come) for c in cards)

    def for_sale(self):
        return sorted(self.game.for_sale(()).elements(), key=lambda card: (self.worth(card), card))

    def lot(self):
        return None

    def bid(self):
        return None

    def bank(self):
        return None

    def sell(self):
        """Take the biggest bid, if it beats the lot."""
        cards = self.game.cards
        mat = max(BID[: len(self.game.seats)], key=lambda mat: self.worth(*cards[mat]))
        if self.worth(*cards[mat]) > self.worth(*cards[LOT]):
            return (act("accept", cards[mat][0], mat, HAND[self.seat]),)
        return (act("keep_lot", None, LOT, HAND[self.seat]),)

    def move(self):
        asked, seat = self.game.steps[-1].name, self.seat
        if asked == "trading" and self.game.customers() and (cards := self.lot()):
            return put_up(seat, cards)
        if asked == "bidding" and (cards := self.bid()):
            return bid(seat, cards)
        banking = asked == "banking" or (asked == "trading" and not self.game.cards[DECK])
        if banking and (card := self.bank()):
            return (act("bank", card, HAND[seat], BANK[seat]),)
        return self.sell() if asked == "selling" else None


class Lowballer(Trickster):
    """Bids its worst card for everything that is worth more."""

    def bid(self):
        worst = min(sorted(self.hand), key=self.worth)
        return [worst] if self.worth(worst) < self.worth(*self.game.cards[LOT]) else None


class JunkDealer(Trickster):
    """Puts up its worst cards every turn."""

    def lot(self):
        return self.for_sale()[:1] if sum(map(len, self.game.put_up)) < 2 else None


class Flooder(Trickster):
    """Banks its big cards, and offers all the small ones of its commonest kind."""

    def small_change(self, cards):
        seen, small = self.seen(), sorted(c for c in cards if c.items == 1 and c.kind != LINT)
        flooded = max(small, key=lambda card: seen[card.kind], default=None)
        return [card for card in small if card == flooded]

    def lot(self):
        return None if any(self.game.put_up) else self.small_change(self.for_sale())

    def bid(self):
        cards = self.small_change(self.hand)
        return cards if self.worth(*cards) < self.worth(*self.game.cards[LOT]) else None

    def bank(self):
        return max(sorted(self.hand), key=lambda card: card.items)


class Hoarder(Trickster):
    """Keeps one kind out of sight, and sells it a card at a time once it has a pile."""

    def hoard(self):
        return items_in(sorted(self.hand)).most_common(1)[0]

    def lot(self):
        kind, items = self.hoard()
        hoarded = [card for card in self.for_sale() if card.kind == kind]
        return hoarded[-1:] if items >= 4 and not any(self.game.put_up) else None

    def bank(self):
        kind, _ = self.hoard()
        return min(sorted(self.hand), key=lambda card: card.kind == kind)


class Nagger(Trickster):
    """Puts up one card turn after turn, until somebody overpays for it."""

    wares = None

    def lot(self):
        if self.wares not in self.hand:
            self.wares = max(sorted(self.hand), key=lambda card: card.items)
        return None if any(self.game.put_up) else [self.wares]

    def bank(self):
        return min(sorted(self.hand), key=lambda card: card == self.wares)


TRICKSTERS = Lowballer, JunkDealer, Flooder, Hoarder, Nagger


def played(seats, seed, trick=None, trickster_seat=0):
    match = dealt(GAME, seats, seed)
    bots, trickster = Bench(GAME, match), trick and trick(match, trickster_seat)
    while match.deciding:
        seat = match.deciding[0]
        scripted = trickster.move() if trickster and seat == trickster_seat else None
        match.play(seat, scripted or bots.bot(seat, Level.NORMAL).choose())
    return match


def edge(trick, seats, seed):
    """A trickster's lead, averaged over every seat of one deal. Normal's own is exactly nil."""
    leads = []
    for seat in range(seats):
        scores = played(seats, seed, trick, seat).game.outcome().scores
        leads.append(scores.pop(seat) - fmean(scores))
    return fmean(leads)


@pytest.mark.parametrize("trick", TRICKSTERS)
def test_no_trick_beats_par_by_more_than_chance(trick):
    edges = [edge(trick, 2, seed) for seed in range(5)]
    assert fmean(edges) < 2 * stdev(edges) / len(edges) ** 0.5


def test_normal_bots_trade_and_raise_without_pestering():
    verbs = Counter()
    for seed in range(4):
        lots, refused = [], {}
        for seat, move, _ in played(4, seed).records[1:]:
            verb = move[-1].verb
            verbs[verb] += 1
            if verb == "offer_lot":
                lots.append(tuple(action.card for action in move))
                assert lots[-1] not in refused.get(seat, ())
            elif verb == "accept":
                lots[-1] = None
            elif verb == "bank":
                assert len(lots) <= 2
                refused[seat], lots = lots, []
    assert verbs["accept"] >= 3 * 4
    assert verbs["raise_bid"] >= 4
    assert verbs["offer_lot"] < verbs["bank"] / 1.5


def ratings(match, seat, luck):
    judgement = judgement_of(GAME).informed(mind_of(match, seat))
    world = worlds_of(match, seat).guess(Random(luck))
    return judgement.rate(world, seat, (), world.choices(seat))


def offered(lot, bid_of, cards):
    """The first seat has put up a lot, and the second has made the only bid."""
    match = table(cards, seats=2)
    match.play(0, put_up(0, lot))
    match.play(1, bid(1, bid_of))
    return match


def test_an_offer_is_worth_the_same_in_every_imagined_world_and_when_it_is_repeated():
    hands = {HAND[0]: ["3 Coins", "3 Coins"], HAND[1]: ["3 Strings", "1 Candy", "1 Button"]}
    match = offered(["3 Coins"], ["3 Strings"], hands)
    first = ratings(match, 0, luck=0)
    assert all(ratings(match, 0, luck) == first for luck in range(1, 6))
    play(match, 0, "keep_lot", None, LOT, HAND[0])
    match.play(0, put_up(0, ["3 Coins"]))
    match.play(1, bid(1, ["3 Strings"]))
    assert ratings(match, 0, luck=6) == first


def test_cards_that_were_shown_and_taken_back_still_make_their_kind_common():
    def worth_after_seeing(cards):
        hands = {HAND[0]: ["1 Coin", "1 Coin"], HAND[1]: ["1 String", *cards]}
        match = offered(["1 Coin"], cards, hands)
        play(match, 0, "keep_lot", None, LOT, HAND[0])
        match.play(0, put_up(0, ["1 Coin"]))
        match.play(1, bid(1, ["1 String"]))
        _, accepting = ratings(match, 0, luck=0)
        return accepting

    strings, candies = ["5 Strings", "3 Strings"], ["5 Candies", "3 Candies"]
    assert worth_after_seeing(strings) < 0 < worth_after_seeing(candies)


def test_a_heap_of_a_flooded_kind_does_not_buy_one_rare_card():
    flood = {BANK[0]: ["5 Coins", "3 Coins"], BANK[1]: ["3 Coins", "3 Coins"]}
    hands = {HAND[0]: ["1 Candy"], HAND[1]: ["1 Coin"] * 4}
    match = offered(["1 Candy"], ["1 Coin"] * 4, flood | hands)
    assert choice(match, 0) == (act("keep_lot", None, LOT, HAND[0]),)


def thinned(*banks):
    """What the first seat keeps."""
    seats = range(len(banks))
    cards = dict(zip(BANK, banks, strict=False)) | {HAND[n]: [] for n in seats} | {DECK: []}
    match = table(cards, len(banks), asking=("thinning", *seats))
    match.play(0, choice(match, 0))
    for seat in seats[1:]:
        play(match, seat, "keep_the_rest")
    return +match.game.kept()[0]


def test_a_monopoly_is_thinned_to_five():
    assert thinned(["1 Coin"] * 8 + ["3 Coins"], ["1 Candy"]) == {"Coin": 5}


def test_a_bot_floods_a_kind_when_that_costs_its_rival_more():
    # Keeping three would earn 375 and not 320, but leave the rival 625 and not 200.
    assert thinned(["1 Coin"] * 8, ["5 Coins"]) == {"Coin": 8}


def test_lint_goes_to_a_kind_that_nobody_has():
    others = ["1 Coin", "1 Candy", "1 String", "1 Bottle Cap"]
    assert thinned([*others, "1 Lint"], others)["Button"] == 1
