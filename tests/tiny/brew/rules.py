"""Hidden home-made decks, cards laid face down as a trait, a secret number and a drawing."""

from game.engine.actions import Payload, verb
from game.engine.cards import Card
from game.engine.facts import secret
from game.engine.game import Game
from game.engine.outcome import ranked
from game.engine.steps import asks
from game.engine.zones import Facing, Pool, per_seat


class Herb(Card):
    file = "herbs.csv"
    trait: str


DECK = per_seat("deck", Herb, Facing.DOWN)
HAND = per_seat("hand", Herb, Facing.HELD)
GUTS = per_seat("guts", Herb, Facing.TUCKED, only=lambda herb: herb.trait == "Guts")
POT = per_seat("pot", Herb, Facing.UP)
DECK_SIZE = 6
SKETCH = Payload(lambda dots: isinstance(dots, tuple) and len(dots) <= 3, blank=())


class Brew(Game):
    zones = (DECK, HAND, GUTS, POT)
    lucky: list[int] = secret(1, could_be=range(1, 7))

    def begin(self, decks):
        for seat in self.seats:
            names = decks[seat] if decks else self.dice().sample(self.supply(Herb), DECK_SIZE)
            self.place(DECK[seat], [self.setup.cards[n] for n in sorted(names)], known_to=(seat,))
            self.shuffle(DECK[seat])
            self.move(DECK[seat], HAND[seat])
            self.lucky[seat] = self.dice().randint(1, 6)
        self.turn(self.first)

    def turn(self, seat):
        if self.cards[DECK[seat]]:
            self.move(DECK[seat], HAND[seat])
            self.then(self.turn, self.left_of(seat))
            self.ask(self.brewing, seat)

    @asks("Play a herb.", "{seats:who} is brewing.")
    def brewing(self, seat, draft):
        hand = self.cards[HAND[seat]]
        return [
            *self.stir.each(hand, HAND[seat], (POT[seat],)),
            *self.lay.each(filter(GUTS[seat].only, hand), HAND[seat], (GUTS[seat],)),
            *self.bury.each(hand, HAND[seat], (DECK[seat],)),
            self.sketch.alone._replace(value=SKETCH),
        ]

    @verb("{seat:who} stirred in {card}.")
    def stir(self, seat, action):
        self.done()
        self.carry(action)

    @verb("{seat:who} laid a card as Guts.")
    def lay(self, seat, action):
        self.done()
        self.carry(action)

    @verb("{seat:who} swapped a card with the deck.")
    def bury(self, seat, action):
        self.done()
        self.move(HAND[seat], DECK[seat], action.card, under=True)
        self.move(DECK[seat], HAND[seat])

    @verb("{seat:who} drew {value}.")
    def sketch(self, seat, action):
        self.done()

    def pools(self):
        """Any deck that the copy limits allow."""
        return [Pool(self.supply(Herb), (DECK[s], HAND[s], GUTS[s], POT[s])) for s in self.seats]

    def outcome(self):
        return ranked([{"Guts": self.lucky[s] * len(self.cards[GUTS[s]])} for s in self.seats])


RULES = Brew
