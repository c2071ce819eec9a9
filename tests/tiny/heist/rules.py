"""A blind steal that can be blocked, a peek, and payments between screened purses."""

from game.engine.actions import verb
from game.engine.cards import Card
from game.engine.facts import fact, screened
from game.engine.game import Game
from game.engine.outcome import ranked
from game.engine.steps import asks
from game.engine.zones import Facing, Zone, per_seat


class Loot(Card):
    file = "loot.csv"
    worth: int


PILE = Zone("pile", Loot, Facing.DOWN)
DISCARD = Zone("discard", Loot, Facing.UP)
HAND = per_seat("hand", Loot, Facing.HELD)
TURNS = 12


class Heist(Game):
    zones = (PILE, DISCARD, HAND)
    turns: int = fact(0)
    purse: list[int] = screened(5)

    def begin(self, decks):
        self.place(PILE, self.supply(Loot))
        self.shuffle(PILE)
        self.deal(PILE, HAND, 3)
        self.next_turn()

    def next_turn(self):
        if self.turns < TURNS:
            self.then(self.next_turn)
            self.ask(self.acting, (self.first + self.turns) % len(self.seats))
            self.turns += 1

    @asks("Steal, spy or tip.", "{seats:who} is plotting.")
    def acting(self, seat, draft):
        marks = [HAND[other] for other in self.seats if other != seat and self.cards[HAND[other]]]
        tip = self.tip.alone._replace(value=range(self.purse[seat] + 1))
        return [tip, self.spy.alone, *(self.steal.top(mark, HAND[seat]) for mark in marks)]

    @verb("{seat:who} tipped {value}.")
    def tip(self, seat, action):
        self.done()
        self.pay(seat, self.left_of(seat), action.value)

    @verb("{seat:who} spied.")
    def spy(self, seat, action):
        self.done()
        self.show(HAND[self.left_of(seat)], to=(seat,))
        self.ask(self.looking, seat)

    @asks("Take a good look.", "{seats:who} is looking.")
    def looking(self, seat, draft):
        return [self.look_away.alone]

    @verb()
    def look_away(self, seat, action):
        self.done()
        self.hide(HAND[self.left_of(seat)])

    @verb("{seat:who} reached for a card.")
    def steal(self, seat, action):
        self.done()
        # The victim is asked even with no Guard, or the asking would give the hand away.
        self.ask(self.blocking, action.source.owner, args=(seat,))

    @asks("Block, or allow it.", "{seats:who} may block.")
    def blocking(self, seat, draft):
        guards = [card for card in self.cards[HAND[seat]] if card == "Guard" and self.purse[seat]]
        return [self.allow.alone, *self.block.each(guards, HAND[seat], (DISCARD,))]

    @verb("{seat:who} blocked with a {card}.")
    def block(self, seat, action):
        (thief,) = self.steps[-1].args
        self.done()
        self.carry(action)
        self.pay(seat, thief, 1)

    @verb()
    def allow(self, seat, action):
        (thief,) = self.steps[-1].args
        self.done()
        self.move_blind(HAND[seat], HAND[thief])

    def pay(self, payer, payee, coins):
        self.purse[payer] -= coins
        self.purse[payee] += coins

    def outcome(self):
        return ranked([{"Loot": sum(c.worth for c in self.cards[HAND[s]])} for s in self.seats])


RULES = Heist
