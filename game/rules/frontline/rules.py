"""Frontline: hold your line, and knock a hole in your rival's."""

from game.engine.actions import Action, Move
from game.engine.cards import Card
from game.engine.game import Decks
from game.engine.outcome import Outcome, ranked
from game.engine.words import Line, line
from game.engine.zones import Pool
from game.rules.frontline.board import (
    BEHIND,
    DECK,
    DISCARDS,
    FIELDS,
    HAND,
    IN_PLAY,
    SPACES,
    STAGE,
    YOU,
)
from game.rules.frontline.cards import DECK_RULE, FeteCard
from game.rules.frontline.combat import healing
from game.rules.frontline.refusals import refusal
from game.rules.frontline.turns import Turns

OPENING_HAND = 4
# What the second player starts with, to make up for waiting.
HEAD_START = 15


class Frontline(Turns):
    zones = (DECK, DISCARDS, YOU, *IN_PLAY, STAGE, HAND)
    deck_rule = DECK_RULE

    def begin(self, decks: Decks) -> None:
        for seat in self.seats:
            names = (decks[seat] if seat < len(decks) else ()) or self._ready_made_deck()
            deck = [self.setup.card(FeteCard, name) for name in sorted(names)]
            self.place(DECK[seat], deck, known_to=(seat,))
            self.shuffle(DECK[seat])
        for seat in self.lap_from(self.first) * OPENING_HAND:
            self.draw_card(seat)
        second = self.left_of(self.first)
        self.say("{seat:who} goes second, and starts with {n} DP.", seat=second, n=HEAD_START)
        self.earn(second, HEAD_START)
        self.start_turn(self.first)

    def _ready_made_deck(self) -> list[str]:
        decks = DECK_RULE.ready_made(self.setup)
        return list(decks[self.dice().choice(sorted(decks))].elements())

    def outcome(self) -> Outcome:
        return ranked([{"Life": life} for life in self.life])

    def pools(self) -> list[Pool]:
        """Any legal deck, allowing for the cards that each has left on the other's side."""
        pools = []
        for seat in self.seats:
            cards: list[Card] = [*self.supply(FeteCard) * DECK_RULE.copies, *self.planted_on(seat)]
            for card in self.planted_on(self.left_of(seat)):
                cards.remove(card)
            zones = DECK[seat], HAND[seat], DISCARDS[seat], *SPACES[seat], *FIELDS[seat]
            pools.append(Pool(cards, zones))
        return pools

    def prompt(self, seat: int, draft: Move) -> Line:
        step = self.steps[-1]
        if step.name == self.bracing:
            card, space, jolt = step.args
            said = "Slide {card} aside, or stand firm and {rear} takes {n} damage."
            return line(said, card=card, rear=self.cards[BEHIND[space]][-1], n=jolt)
        if step.name == self.tending:
            card, space = step.args
            said = "Point {card} at a front character to heal by {n}."
            return line(said, card=card, n=healing(self.units()[space]))
        return super().prompt(seat, draft)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        if self.steps[-1].name == self.commanding:
            return refusal(self, seat, attempt)
        return self.prompt(seat, draft)


RULES = Frontline
