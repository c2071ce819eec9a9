"""Trade odds and ends, bank them, and thin them out: the fewer are kept, the more each is worth."""

from collections import Counter
from collections.abc import Iterable

from game.engine.actions import Action, Move, Verb, verb
from game.engine.cards import Card
from game.engine.facts import fact, seat_fact
from game.engine.game import Decks, Game
from game.engine.outcome import Outcome, ranked
from game.engine.steps import asks
from game.engine.words import Line, line
from game.engine.zones import Facing, Zone, per_seat


class Treasure(Card):
    file = "treasures.csv"
    kind: str
    items: int


LINT = "Lint"
KINDS = {
    "Button": "Buttons",
    "Coin": "Coins",
    "Candy": "Candies",
    "String": "Strings",
    "Bottle Cap": "Bottle Caps",
}
# What each item is worth when one, two, three… of its kind are kept. The last stands for more too.
PRICES = 1000, 550, 400, 300, 250, 200, 170, 125, 100, 75, 60, 50, 40, 30, 20, 10, 5

BOX = Zone("box", Treasure, Facing.DOWN)
DECK = Zone("deck", Treasure, Facing.DOWN)
LOT = Zone("lot", Treasure, Facing.UP)
# A kind's price tag holds no cards. Lint is pointed at it.
TAGS = {Zone(f"{kind.lower()} tag", Treasure, Facing.UP): kind for kind in KINDS}
HAND = per_seat("hand", Treasure, Facing.HELD)
BID = per_seat("bid", Treasure, Facing.UP)
BANK = per_seat("bank", Treasure, Facing.UP)
REMOVED = per_seat("removed", Treasure, Facing.UP)

IN_PLAY = {2: 42, 3: 42, 4: 44, 5: 40, 6: 42}
DEALT = 5

# Lint as it has been given out: pairs of a kind and a number of items.
Lints = tuple[tuple[str, int], ...]


def price(total: int) -> int:
    return PRICES[min(max(total, 1), len(PRICES)) - 1]


def items_in(cards: Iterable[Treasure], lints: Lints = ()) -> Counter[str]:
    items: Counter[str] = Counter()
    for card in cards:
        items[card.kind] += card.items
    for kind, count in lints:
        items[kind] += count
    return items


class LittleTreasures(Game):
    zones = (BOX, DECK, LOT, *TAGS, HAND, BID, BANK, REMOVED)

    active: int = fact(0)
    # The cards in each hand that have already been put up this turn.
    put_up: list[tuple[str, ...]] = seat_fact(())
    lints: list[Lints] = seat_fact(())
    choose = Verb("choose")
    count_as = Verb("count_as", aims=True)

    def begin(self, decks: Decks) -> None:
        self.place(BOX, self.supply(Treasure))
        self.shuffle(BOX)
        for _ in range(IN_PLAY[len(self.seats)]):
            self.move(BOX, DECK)
        self.deal(DECK, HAND, DEALT)
        self.start_turn(self.first)

    def start_turn(self, seat: int) -> None:
        self.active, self.put_up = seat, [()] * len(self.seats)
        self.ask(self.trading, seat)

    # Lots

    @asks(
        "Put cards on the mat to trade them, or draw a card to stop trading.",
        waiting="{seats:who} may put up a lot.",
    )
    def trading(self, seat: int, draft: Move) -> list[Action]:
        hand = HAND[seat]
        choices = self.choose.each(self.for_sale(draft), hand, (LOT,)) if self.customers() else []
        if draft:
            return [self.offer_lot.alone, *choices]
        if self.cards[DECK]:
            return [self.draw.top(DECK, hand), *choices]
        return self.bank.each(self.cards[hand], hand, (BANK[seat],)) + choices

    def for_sale(self, draft: Move) -> Counter[str]:
        """The cards that the active player has yet to put up this turn."""
        seat = self.active
        return Counter[str](self.unchosen(HAND[seat], draft)) - Counter(self.put_up[seat])

    def customers(self) -> tuple[int, ...]:
        return tuple(rival for rival in self.rivals_of(self.active) if self.cards[HAND[rival]])

    @verb(label="Put up the lot")
    def offer_lot(self, seat: int, *move: Action) -> None:
        self.say("{seat:who} put up {cards:list}.", seat=seat, cards=_names(move))
        self.carry_all(move)
        self.then(self.close_bidding)
        self.then(self.call_on, self.customers())

    # Bids

    def call_on(self, bidders: tuple[int, ...]) -> None:
        """Ask the first of those who have not spoken since the last bid or raise."""
        if bidders:
            seat = bidders[0]
            self.ask(
                self.raising if self.cards[BID[seat]] else self.bidding, seat, args=bidders[1:]
            )

    @asks("Bid for the lot: put cards on your mat. Or pass.", "{seats:who} may bid.")
    def bidding(self, seat: int, draft: Move) -> list[Action]:
        return [self.bid.alone if draft else self.pass_up.alone, *self.more_to_bid(seat, draft)]

    @asks("Add cards to raise your bid, or let it stand.", "{seats:who} may raise.")
    def raising(self, seat: int, draft: Move) -> list[Action]:
        return [self.raise_bid.alone if draft else self.stand.alone, *self.more_to_bid(seat, draft)]

    def more_to_bid(self, seat: int, draft: Move) -> list[Action]:
        return self.choose.each(self.unchosen(HAND[seat], draft), HAND[seat], (BID[seat],))

    @verb(label="Bid")
    def bid(self, seat: int, *move: Action) -> None:
        self.say("{seat:who} bid {cards:list}.", seat=seat, cards=_names(move))
        self.outbid(seat, move)

    @verb(label="Raise")
    def raise_bid(self, seat: int, *move: Action) -> None:
        self.say("{seat:who} raised by {cards:list}.", seat=seat, cards=_names(move))
        self.outbid(seat, move)

    def outbid(self, seat: int, move: Move) -> None:
        """Every other bidder with a card to add may answer."""
        waiting = self.steps[-1].args
        self.done()
        self.carry_all(move)
        self.call_on(
            tuple(
                rival
                for rival in self.rivals_of(seat)
                if rival in waiting or (self.cards[BID[rival]] and self.cards[HAND[rival]])
            )
        )

    @verb("{seat:who} passed.", label="Pass", openly=True)
    def pass_up(self, seat: int, action: Action) -> None:
        self.move_along()

    @verb(label="Let it stand", openly=True)
    def stand(self, seat: int, action: Action) -> None:
        self.move_along()

    def move_along(self) -> None:
        waiting = self.steps[-1].args
        self.done()
        self.call_on(waiting)

    # Closing a deal

    def close_bidding(self) -> None:
        if any(self.cards[BID[seat]] for seat in self.seats):
            self.ask(self.selling, self.active)
        else:
            self.say("Nobody bid.")
            self.hand_over(buyer=self.active)

    @asks("Drag a bid to your hand to take it, or keep your lot.", "{seats:who} is weighing bids.")
    def selling(self, seat: int, draft: Move) -> list[Action]:
        choices = [self.keep_lot.top(LOT, HAND[seat])]
        for rival in self.rivals_of(seat):
            choices += self.accept.each(self.cards[BID[rival]], BID[rival], (HAND[seat],))
        return choices

    @verb(openly=True)
    def accept(self, seat: int, action: Action) -> None:
        self.done()
        buyer, bid = BID.index(action.source), self.cards[action.source]
        self.say(
            "{seat:who} traded {lot:list} to {buyer:who} for {bid:list}.",
            seat=seat,
            lot=tuple(self.cards[LOT]),
            buyer=buyer,
            bid=tuple(sorted(bid)),
        )
        # Copies look alike, so a card that comes back may be one that was put up before.
        returning = Counter(self.put_up[buyer]) & Counter(map(str, bid))
        self.put_up[buyer] = tuple((Counter(self.put_up[buyer]) - returning).elements())
        self.put_up[seat] += tuple(returning.elements())
        self.move_all(BID[buyer], HAND[seat])
        self.hand_over(buyer)

    @verb("{seat:who} took no bid.", label="Keep the lot", openly=True)
    def keep_lot(self, seat: int, action: Action) -> None:
        self.done()
        self.hand_over(buyer=seat)

    def hand_over(self, buyer: int) -> None:
        self.put_up[buyer] += tuple(self.cards[LOT])
        self.move_all(LOT, HAND[buyer])
        for seat in self.seats:
            self.move_all(BID[seat], HAND[seat])

    # Banking

    @verb(label="Draw a card")
    def draw(self, seat: int, action: Action) -> None:
        self.done()
        self.carry(action)
        if not self.cards[DECK]:
            self.say("{seat:who} drew the last card.", seat=seat)
        self.ask(self.banking, seat)

    # A formality, since having no choice would show that a hand's cards are all alike.
    @asks("Put one card in your bank.", "{seats:who} is choosing a card to bank.", formality=True)
    def banking(self, seat: int, draft: Move) -> list[Action]:
        return self.bank.each(self.cards[HAND[seat]], HAND[seat], (BANK[seat],))

    @verb("{seat:who} banked {card}.")
    def bank(self, seat: int, action: Action) -> None:
        self.done()
        self.carry(action)
        self.revalue()
        if not self.cards[HAND[seat]]:
            self.say("{seat:who} ran out of cards.", seat=seat)
        for other in self.lap_from(self.left_of(seat)):
            if self.cards[DECK] or self.cards[HAND[other]]:
                return self.start_turn(other)
        self.say("Everything is banked. Now choose what to keep.", aloud=True)
        self.then(self.reckon)
        return self.ask(self.thinning, *self.seats)

    # The secret removal

    @asks(
        "Remove any cards from your bank, to make the rest rarer.",
        waiting="Everyone is choosing what to keep.",
        sealed=True,
    )
    def thinning(self, seat: int, draft: Move) -> list[Action]:
        bank = BANK[seat]
        undecided = self.unchosen(bank, draft)
        lint = [card for card in undecided if card.kind == LINT]
        choices = self.count_as.each(lint, bank, tuple(TAGS)) or [self.keep_the_rest.alone]
        return choices + self.choose.each(undecided, bank, (REMOVED[seat],))

    @verb(label="Keep the rest")
    def keep_the_rest(self, seat: int, *move: Action) -> None:
        removals = tuple(action for action in move if action.verb == self.choose)
        if removals:
            self.say("{seat:who} removed {cards:list}.", seat=seat, cards=_names(removals))
        else:
            self.say("{seat:who} kept everything.", seat=seat)
        self.carry_all(removals)
        for _, lint, bank, tag, _ in sorted(a for a in move if a.verb == self.count_as):
            said = "{seat:who} counted {card} as {kind}."
            self.say(said, seat=seat, card=lint, kind=KINDS[TAGS[tag]])
            self.aim(bank, tag)
            self.lints[seat] += ((TAGS[tag], self.setup.card(Treasure, lint).items),)

    # Scoring

    def kept(self) -> list[Counter[str]]:
        return [items_in(self.cards[BANK[seat]], self.lints[seat]) for seat in self.seats]

    def tallies(self) -> list[dict[str, int]]:
        kept = self.kept()
        prices = {kind: price(sum(items[kind] for items in kept)) for kind in KINDS}
        return [{KINDS[kind]: items[kind] * prices[kind] for kind in KINDS} for items in kept]

    def revalue(self) -> None:
        self.scores = [sum(tally.values()) for tally in self.tallies()]

    def reckon(self) -> None:
        totals = sum(self.kept(), Counter[str]())
        for kind, plural in KINDS.items():
            if total := totals[kind]:
                said = "With {total} kept in all, {kind} paid {price} each."
                self.say(said, total=total, kind=plural, price=price(total))
        self.revalue()

    def outcome(self) -> Outcome:
        return ranked(self.tallies())

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        asked = self.steps[-1].name
        if asked == self.trading and draft:
            return line("Put up this lot, or add to it.")
        if asked == self.trading and not self.customers():
            return line("Nobody is left to trade with. Put one card in your bank.")
        if asked == self.trading and not self.for_sale(draft):
            if self.cards[DECK]:
                return line("All your cards have been put up this turn. Draw a card.")
            return line("All your cards have been put up this turn. Put one in your bank.")
        if asked == self.trading and not self.cards[DECK]:
            return line("Put cards on the mat to trade them, or bank one to end your turn.")
        if asked in (self.bidding, self.raising) and draft:
            return line("Offer these to {seller:who}, or add more.", seller=self.active)
        if asked == self.thinning and any(c.kind == LINT for c in self.unchosen(BANK[seat], draft)):
            return line("Point each lint at a price tag, and remove any cards that you like.")
        return super().prompt(seat, draft)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        asked = self.steps[-1].name
        if asked == self.trading and attempt.source == HAND[seat]:
            if attempt.target == LOT and self.customers():
                return line("A card can be put up only once a turn.")
            if attempt.target == BANK[seat] and self.cards[DECK] and not draft:
                return line("Draw a card first. That ends your trading.")
        if attempt.source in BANK and asked != self.thinning:
            return line("Banked cards cannot be traded.")
        if asked == self.thinning and attempt.source == BANK[seat] and attempt.target in TAGS:
            return line("Only lint can count as another kind, and each card just once.")
        return self.prompt(seat, draft)


def _names(draft: Move) -> tuple[str, ...]:
    return tuple(sorted(action.card for action in draft if action.card))


RULES = LittleTreasures
