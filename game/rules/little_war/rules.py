"""Be the first to finish a ridiculous weapon, one part of which only the enemy has."""

from game.effects.resolving import Cause
from game.effects.vocabulary import PLAYED
from game.engine.actions import Action, Move, verb
from game.engine.facts import fact
from game.engine.game import Decks
from game.engine.outcome import Outcome, ranked
from game.engine.steps import asks
from game.engine.words import Line, line
from game.rules.little_war.mischief import Mischief
from game.rules.little_war.pieces import (
    DEALT,
    DISCARDS,
    HAND,
    LEGEND,
    MAT,
    NEEDED,
    PILE,
    PLANS,
    ROW,
    ROW_LENGTH,
    SIDES,
    SOCKETS,
    WEAPON,
    ZONES,
    Supply,
    Weapon,
)
from game.rules.little_war.workshop import recipe

HAND_LIMIT = 5
MOST_TURNS = 200


class LittleWar(Mischief):
    zones = ZONES
    sides = SIDES

    turns: int = fact(0)

    # Setting up

    def begin(self, decks: Decks) -> None:
        self.side_of = self.take_sides()
        self.list_parts()
        for seat, side in enumerate(self.side_of):
            self.say("{seat:who} leads the {side}.", seat=seat, side=side)
            self.place(PLANS[seat], (plan for plan in self.supply(Weapon) if plan.side == side))
            self.place(PILE[seat], self.deck_of(seat))
            self.shuffle(PILE[seat])
            self.refill_row(seat)
        self.then(self.close_rows)
        for seat in reversed(self.lap_from(self.first)):
            for _ in range(DEALT - ROW_LENGTH):
                self.ask(self.picking, seat)

    def take_sides(self) -> list[str]:
        """As asked for in the lobby. Chance settles it if neither cares, or both want the same."""

        def granted(sides: list[str]) -> int:
            return sum(seat in self.setup.asked_for(side) for seat, side in enumerate(sides))

        sides = self.dice().sample(SIDES, len(SIDES))
        return max(sides, sides[::-1], key=granted)

    @asks(
        "Drag any two cards from your row to your hand.",
        waiting="{seats:who} is picking a first hand.",
        private=False,
    )
    def picking(self, seat: int, draft: Move) -> list[Action]:
        return [self.draw.top(place, HAND[seat]) for place in self.row(seat)]

    def close_rows(self) -> None:
        for seat in self.seats:
            for place, gap in zip(self.row(seat), ROW[seat], strict=False):
                if place != gap:
                    self.move(place, gap)
        self.row_length = ROW_LENGTH
        second = self.left_of(self.first)
        self.say("{seat:who} goes second, and so gets a third card.", seat=second)
        self.draw_card(second)
        self.then(self.declare_war)
        self.ask(self.choosing, *self.seats)

    @asks(
        "Choose a weapon in secret, and drag it to your workbench.",
        waiting="Both sides are choosing a weapon.",
        sealed=True,
    )
    def choosing(self, seat: int, draft: Move) -> list[Action]:
        return self.choose.each(self.cards[PLANS[seat]], PLANS[seat], (WEAPON[seat],))

    @verb()
    def choose(self, seat: int, action: Action) -> None:
        self.needs[seat] = recipe(self.setup, self.carry(action))

    def declare_war(self) -> None:
        one, other = (self.cards[WEAPON[seat]][0] for seat in self.seats)
        said = "It is {a:who}’s {one} against {b:who}’s {other}!"
        self.say(said, aloud=True, a=0, one=one, b=1, other=other)
        self.start_turn(self.first)

    # A turn

    def start_turn(self, seat: int) -> None:
        self.turns += 1
        self.new_turn(seat)
        self.then(self.end_turn)
        self.then(self.offer_play)
        if self.row(seat):
            self.ask(self.drawing, seat)

    @asks("Drag any card from your row to your hand.", "{seats:who} is drawing.")
    def drawing(self, seat: int, draft: Move) -> list[Action]:
        return [self.draw.top(place, HAND[seat]) for place in self.row(seat)]

    @verb()
    def draw(self, seat: int, action: Action) -> None:
        self.done()
        self.leave_row(action.source, action.target)

    def offer_play(self) -> None:
        seat = self.whose_turn
        if self.delays[seat]:
            self.delays[seat] -= 1
            self.say("{seat:who} drew a card, but had to miss a play.", seat=seat)
        else:
            self.ask(self.playing, seat)

    @asks("Fit a part to your weapon, or play a card on your mat.", "{seats:who} is plotting.")
    def playing(self, seat: int, draft: Move) -> list[Action]:
        hand, choices = self.cards[HAND[seat]], [self.hold.alone]
        for part, socket in self.lacks(seat).items():
            if part in hand:
                choices += self.fit.each([part], HAND[seat], (socket,))
        ploys = (card for card in hand if PLAYED in card.triggers and not card.number)
        return choices + self.lay.each(ploys, HAND[seat], (MAT[seat],))

    @verb("{seat:who} played nothing.", label="Play nothing")
    def hold(self, seat: int, action: Action) -> None:
        self.done()

    @verb()
    def fit(self, seat: int, action: Action) -> None:
        self.done()
        part = self.setup.card(Supply, action.card)
        self.fire(PLAYED, Cause(seat, part, action.target))
        self.take_part(seat, HAND[seat], part)

    @verb("{seat:who} played {card}.")
    def lay(self, seat: int, action: Action) -> None:
        self.done()
        card = self.carry(action)
        self.then(self.clear_mat, seat)
        self.fire(PLAYED, Cause(seat, card, MAT[seat]))
        if card.provokes:
            self.ask(self.answering, self.left_of(seat))

    @asks(
        "Answer that card by playing one on your mat, or let it happen.",
        waiting="{seats:who} may answer.",
        formality=True,
    )
    def answering(self, seat: int, draft: Move) -> list[Action]:
        provoked = self.cards[MAT[self.whose_turn]][0].provokes
        ploys = (card for card in self.cards[HAND[seat]] if not card.number)
        answers = (card for card in ploys if not card.triggers.isdisjoint(provoked))
        return [self.allow.alone, *self.answer.each(answers, HAND[seat], (MAT[seat],))]

    @verb(label="Let it happen", openly=True)
    def allow(self, seat: int, action: Action) -> None:
        self.done()

    @verb("{seat:who} answered with {card}.")
    def answer(self, seat: int, action: Action) -> None:
        self.done()
        card = self.carry(action)
        self.then(self.clear_mat, seat)
        for trigger in self.cards[MAT[self.whose_turn]][0].provokes:
            self.fire(trigger, Cause(seat, card, MAT[seat]))

    def clear_mat(self, seat: int) -> None:
        self.move_all(MAT[seat], DISCARDS[seat])

    def end_turn(self) -> None:
        seat = self.whose_turn
        if len(self.cards[HAND[seat]]) > HAND_LIMIT:
            self.then(self.end_turn)
            self.ask(self.discarding, seat)
            return
        self.refill_row(seat)
        if self.turns < MOST_TURNS:
            self.start_turn(self.left_of(seat))
        else:
            self.say("Everyone is too tired to go on. The most parts wins.", aloud=True)

    @asks(
        f"You may keep only {HAND_LIMIT} cards. Drag one to the discards.",
        waiting="{seats:who} has too many cards.",
    )
    def discarding(self, seat: int, draft: Move) -> list[Action]:
        cards = dict.fromkeys(self.cards[HAND[seat]])
        return [Action(self.discard, str(card), HAND[seat], self.home_of(card)) for card in cards]

    @verb("{seat:who} discarded {card}.")
    def discard(self, seat: int, action: Action) -> None:
        self.done()
        self.throw_away(seat, str(action.card))

    def outcome(self) -> Outcome:
        parts = [len(self.fitted(seat)) for seat in self.seats]
        return ranked([{"Parts fitted": n} for n in parts], capped=NEEDED not in parts)

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        asked = self.steps[-1].name
        if asked == self.picking and self.cards[HAND[seat]]:
            return line("Drag one more card from your row to your hand.")
        if asked == self.playing and len(self.choices(seat)) == 1:
            return line("None of your cards can be played this turn.")
        if asked == self.stealing and (wanted := self.needs[seat][-1]) in self.lacks(seat):
            return line("Point your card at a part to steal. You need the {part}.", part=wanted)
        if asked == self.peeking:
            return line("This is {rival:who}’s hand.", rival=self.left_of(seat))
        if asked == self.answering:
            card = self.cards[MAT[self.whose_turn]][0]
            if len(self.choices(seat)) == 1:
                return line("You have no answer to {card}.", card=card)
            return line("Answer {card} with a card on your mat, or let it happen.", card=card)
        return super().prompt(seat, draft)

    def preview(self, seat: int, action: Action) -> list[Line]:
        if action.verb == self.steal:
            part, victim = self.part_at(action.target), action.target.seat
            if any(part in self.cards[socket] for socket in SOCKETS[victim]):
                return [line("Take the {part} off {rival:who}’s weapon.", part=part, rival=victim)]
            if part in self.cards[DISCARDS[victim]]:
                return [line("You are sure to get the {part}.", part=part)]
            said = "You get the {part} only if {rival:who} is holding one."
            return [line(said, part=part, rival=victim)]
        if action.verb == self.salvage:
            return [line("Salvage the {part}.", part=self.part_at(action.target))]
        if action.verb not in (self.lay, self.answer):
            return []
        card = self.setup.card(Supply, action.card)
        rival, said_of_it = self.left_of(seat), [line("{text}", text=card.text)]
        if action.verb == self.lay and card.does("smash") and not self.fitted(rival):
            said_of_it.append(line("There is nothing on {rival:who}’s weapon yet.", rival=rival))
        if action.verb == self.lay and card.does("salvage") and not self.scrap(seat):
            said_of_it.append(line("There is no part in your discards yet."))
        return said_of_it

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        asked = self.steps[-1].name
        if asked in (self.picking, self.drawing):
            return line("First drag a card from your own row to your hand.")
        if asked == self.choosing:
            return line("Drag one of the ten weapons to your workbench.")
        if asked == self.salvaging and attempt.target in LEGEND[seat]:
            return line("There is no {part} in your discards.", part=self.part_at(attempt.target))
        if asked in (self.stealing, self.smashing, self.salvaging):
            return line("Point the card that you played at one of the parts that light up.")
        if attempt.source != HAND[seat] or attempt.card not in self.cards[HAND[seat]]:
            return None
        card = self.setup.card(Supply, attempt.card)
        if asked == self.playing:
            return self.why_not_play(seat, card)
        if asked == self.answering:
            played = self.cards[MAT[self.whose_turn]][0]
            if card.triggers.isdisjoint(played.provokes):
                return line("{card} is no answer to {played}.", card=card, played=played)
            return line("To answer, drag it to your mat.")
        if asked == self.discarding:
            return line("It goes to the discards of the {side}.", side=card.side)
        return None

    def why_not_play(self, seat: int, card: Supply) -> Line:
        if card in self.lacks(seat):
            return line("Drag the {part} to your weapon.", part=card)
        if card in self.needs[seat]:
            return line("Your weapon already has its {part}. This one is a spare.", part=card)
        if card.number:
            return line("Your weapon does not need the {part}.", part=card)
        if PLAYED in card.triggers:
            return line("To play it, drag it to your mat.")
        return line("Keep {card} until there is something to answer.", card=card)


RULES = LittleWar
