"""Units with effects, items tucked under them, spells, and attacks that are previewed."""

from game.effects.battlefield import Battlefield
from game.effects.cards import EffectCard
from game.effects.vocabulary import FILTERS, KEYWORDS, TRIGGERS, VERBS, Dialect
from game.engine.actions import verb
from game.engine.facts import fact
from game.engine.outcome import ranked
from game.engine.steps import asks
from game.engine.zones import Facing, Zone, per_seat


class Toy(EffectCard):
    file = "toys.csv"
    dialect = Dialect(
        frozenset({*TRIGGERS, *VERBS, *KEYWORDS, *FILTERS}), frozenset({"tin"}), "toy"
    )
    kind: str
    attack: int
    defence: int

    @property
    def body(self):
        return (self.attack, self.defence) if self.kind == "toy" else None

    @property
    def itself(self):
        return "its bearer" if self.kind == "item" else "this"


PILE = Zone("pile", Toy, Facing.DOWN)
STAGE = Zone("stage", Toy, Facing.UP)
HAND = per_seat("hand", Toy, Facing.HELD)
BIN = per_seat("bin", Toy, Facing.UP)
ROWS = [per_seat(f"space {n}", Toy, Facing.UP) for n in range(3)]
SPACES = tuple(zip(*ROWS, strict=True))
TURNS = 24


class Skirmish(Battlefield):
    zones = (PILE, STAGE, HAND, BIN, *ROWS)
    spaces, stage = SPACES, STAGE
    turns: int = fact(0)

    def hand_of(self, seat):
        return HAND[seat]

    def discards_of(self, seat):
        return BIN[seat]

    def in_play(self):
        return sum(SPACES[: len(self.seats)], ())

    def draw_card(self, seat):
        if self.cards[PILE]:
            self.move(PILE, HAND[seat])

    def begin(self, decks):
        self.place(PILE, self.supply(Toy))
        self.shuffle(PILE)
        self.deal(PILE, HAND, 4)
        self.start_turn(self.first)

    def start_turn(self, seat):
        self.shake_off_stuns(self.right_of(seat))
        if self.turns < TURNS:
            self.turns += 1
            self.new_turn(seat)
            self.draw_card(seat)
            self.then(self.start_turn, self.left_of(seat))
            self.ask(self.acting, seat)
            self.fire_all("each turn", seat)

    @asks("Play a card, attack or rest.", "{seats:who} is acting.")
    def acting(self, seat, draft):
        mine, choices = self.units_of(seat), [self.rest.alone]
        free = tuple(space for space in SPACES[seat] if space not in mine)
        for kind, places in {"toy": free, "item": tuple(mine), "spell": (STAGE,)}.items():
            cards = (card for card in self.cards[HAND[seat]] if card.kind == kind)
            choices += self.lay.each(cards, HAND[seat], places)
        foes = [foe for r in self.rivals_of(seat) for foe in self.guarded([*self.units_of(r)])]
        for space, unit in mine.items():
            if self.can_attack(unit):
                choices += self.attack.each([unit.card], space, tuple(foes))
        return choices

    @verb("{seat:who} played {card}.")
    def lay(self, seat, action):
        self.done()
        self.arrive(seat, action.card, action.target)

    @verb(aims=True)
    def attack(self, seat, action):
        self.done()
        self.then(self.fight, action.source, action.target)
        self.declare(action.source, action.target)

    def fight(self, *names):
        attacker, defender = map(self.zone, names)
        if attacker in self.units() and defender in self.units():
            self.aim(attacker, defender, strikes=True)
            self.strike(attacker, self.units()[attacker], defender)
            self.settle(attacker.seat, attacker)

    @verb(label="Rest")
    def rest(self, seat, action):
        self.done()

    def outcome(self):
        return ranked([{"Toys": len(self.units_of(seat))} for seat in self.seats])


RULES = Skirmish
