"""You Are in My Team Now: the portraits, and then the five parts of each turn."""

from typing import cast

from game.engine.actions import Action, Move, Payload, verb
from game.engine.cards import C
from game.engine.facts import seat_fact
from game.engine.game import Decks
from game.engine.setup import HANDS, TIMERS, Option
from game.engine.steps import asks
from game.engine.words import Line, line
from game.rules.my_team.clues import REHEARSED
from game.rules.my_team.contest import FORMS, FRONT_ROW, Contest
from game.rules.my_team.decks import ACTING, BOOKS, DRAWING, SINGING, SYNONYMS
from game.rules.my_team.drawings import PORTRAIT, Drawing
from game.rules.my_team.duels import SIDES
from game.rules.my_team.pieces import DARES, GALLERY, HAND, HOME, PARTS, PILE, TABLE, Marker, Third

TURNS = Option("turns", "Most turns", {20: "20", 5: "5", 10: "10"})
SWAP_PRICE = 3
LIKENESSES = range(1_000_000)
LIKENESS = Payload(lambda number: type(number) is int and number in LIKENESSES, 0)
ORDERS = {
    DRAWING: "Draw it! No letters. Guessers, shout and buzz.",
    ACTING: "Both of you, act it out! Guessers, shout and buzz.",
    SINGING: "Both of you, hum it! Guessers, shout and buzz.",
    SYNONYMS: "Both of you, describe it! Guessers, shout and buzz.",
}


class MyTeam(Contest):
    zones = PILE, GALLERY, HAND, TABLE, HOME, DARES
    books = BOOKS
    options = TURNS, FORMS, FRONT_ROW, TIMERS

    # A drawing, or the number of a ready-made likeness.
    portraits: list[Drawing | int] = seat_fact(0)

    @classmethod
    def lobby_options(cls) -> tuple[Option, ...]:
        """A roomful would meet a curtain for every card, so their hands are usually open."""
        return *cls.options, HANDS._replace(for_a_crowd="open")

    def supply(self, kind: type[C]) -> list[C]:
        return [c for c in super().supply(kind) if cast(Third | Marker, c).seat in self.seats]

    def begin(self, decks: Decks) -> None:
        self.chains = [(seat,) for seat in self.seats]
        self.portraits = [*self.dice().sample(LIKENESSES, len(self.seats))]
        self.last_loser = self.first
        self.place(PILE, self.supply(Third))
        for marker in self.supply(Marker):
            self.place(HOME[marker.seat], [marker])
        self.then(self.deal_portraits)
        if self.people:
            self.ask(self.painting, *self.people)

    @asks(
        "Draw yourself from head to toe.",
        "The portraits are being drawn.",
        private=False,
        unaided=True,
    )
    def painting(self, seat: int, draft: Move) -> list[Action]:
        return [Action(self.sit, value=LIKENESS), Action(self.paint, value=PORTRAIT)]

    @verb("{seat:who} drew a self-portrait.")
    def paint(self, seat: int, action: Action) -> None:
        # Three blank cards would be no portrait, so the ready-made one stays.
        self._hang(seat, action.value or self.portraits[seat])

    @verb("{seat:who} sat for a portrait.")
    def sit(self, seat: int, action: Action) -> None:
        self._hang(seat, action.value)

    def _hang(self, seat: int, portrait: Drawing | int) -> None:
        self.portraits[seat], self.last_loser = portrait, self.left_of(seat)
        self.done(seat)

    def deal_portraits(self) -> None:
        self.shuffle(PILE)
        self.deal(PILE, HAND, len(PARTS))
        self.next_turn()

    def next_turn(self) -> None:
        leaders, most = self.leaders_from(self.last_loser), self.setup.options[TURNS.key]
        if len(leaders) == 1 or self.turn == most:
            return
        self.turn += 1
        self.say("Turn {turn} of {most}.", turn=self.turn, most=most)
        for part in self.next_turn, self.gather, self.cash_in:
            self.then(part)
        for leader in reversed(leaders):
            self.then(self.duel, leader)
        for leader in reversed(leaders):
            self.then(self.declare, leader)
        for leader in leaders:
            for card in sorted(card for card in self.cards[HAND[leader]] if card.seat == leader):
                self.move(HAND[leader], TABLE[leader], card)
        if free := [self.chooser(each) for each in leaders if not self.cards[TABLE[each]]]:
            self.ask(self.selecting_openly if self.setup.open_hands else self.selecting, *free)

    def chooser(self, leader: int) -> int:
        return self.member(leader, self.turn)

    # Selecting cards

    @asks("Drag a card that you can spare to your place.", "Cards are being chosen.", sealed=True)
    def selecting(self, seat: int, draft: Move) -> list[Action]:
        leader = self.leader_of(seat)
        return self.select.each(self.cards[HAND[leader]], HAND[leader], (TABLE[leader],))

    @asks(selecting.prompt, selecting.waiting, sealed=True, private=False)
    def selecting_openly(self, seat: int, draft: Move) -> list[Action]:
        return self.selecting.choices(self, seat, draft)

    @verb()
    def select(self, seat: int, action: Action) -> None:
        self.carry(action)

    # Challenges

    def declare(self, leader: int) -> None:
        self.ask(self.challenging, self.chooser(leader))

    @asks(
        "Drag your marker to a rival whose card you want.",
        "{seats:who} is choosing a rival.",
        private=False,
    )
    def challenging(self, seat: int, draft: Move) -> list[Action]:
        home, rivals = HOME[self.leader_of(seat)], self.rival_leaders(seat)
        return self.challenge.each(self.cards[home], home, tuple(DARES[each] for each in rivals))

    @verb("{seat:who} challenged {owner:who}.")
    def challenge(self, seat: int, action: Action) -> None:
        self.carry(action)
        self.done()

    # Cashing in markers

    def cash_in(self) -> None:
        for leader in reversed(self.leaders_from(self.left_of(self.last_loser))):
            self.then(self.offer_swap, leader)

    def offer_swap(self, leader: int) -> None:
        if self.winner_markers[leader] >= SWAP_PRICE:
            self.ask(self.swapping, self.chooser(leader))

    @asks("Three markers buy a swap: drag a card to your hand.", "{seats:who} may swap a card.")
    def swapping(self, seat: int, draft: Move) -> list[Action]:
        hand, offers = HAND[self.leader_of(seat)], [self.save_up.alone]
        for rival in self.rival_leaders(seat):
            on_show = self.swap.each(self.cards[TABLE[rival]], TABLE[rival], (hand,))
            offers += on_show or [self.swap.top(HAND[rival], hand)]
        return offers

    @verb(label="Keep the markers", openly=True)
    def save_up(self, seat: int, action: Action) -> None:
        self.done()

    @verb("{seat:who} spent three markers on a swap.")
    def swap(self, seat: int, action: Action) -> None:
        self.winner_markers[leader := self.leader_of(seat)] -= SWAP_PRICE
        if action.card:
            self.tell("took", seat, self.carry(action))
        else:
            self.say(
                "{seat:who} pulled from {rival:who}’s hand.", seat=seat, rival=action.source.seat
            )
            self.move_blind(action.source, action.target)
        self.done()
        self.then(self.offer_swap, leader)
        self.ask(self.giving, seat, args=(str(action.source),))

    # Collecting players

    def gather(self) -> None:
        for leader in self.leaders_from(0):
            self.move_all(TABLE[leader], HAND[leader])
        self.collect()

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        step = self.steps[-1]
        match step.name:
            case self.rehearsing | self.improvising:
                word, nth = str(self.word(self.duellists.index(seat))), len(draft) + 1
                if step.name == self.improvising:
                    return line("Get across “{word}”: choose a clue.", word=word)
                told = "Get across “{word}”: choose clue {nth} of {all}."
                return line(told, word=word, nth=nth, all=REHEARSED)
            case self.learning:
                words = tuple(str(self.word(side, known_to=seat)) for side in SIDES)
                told = "Let {rival:who} look too, and nobody else."
                return line(told, rival=self.duellists[-1], words=words)
            case self.performing if seat in self.duellists:
                return line(ORDERS[self.kind])
            case self.judging:
                return line("{guesser:who} buzzed. Was the guess right?", guesser=step.args[0])
            case self.giving:
                return line("Drag a card back to {rival:who}.", rival=self.zone(step.args[0]).seat)
            case self.taking:
                told = "You won! Drag one of the cards before {owner:who} to your hand."
                return line(told, owner=step.args[0])
        return super().prompt(seat, draft)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        asked, leader = self.steps[-1].name, self.leader_of(seat)
        source, target = attempt.source.owner, attempt.target.owner
        if asked == self.challenging and attempt.source == HOME[leader] and target is not None:
            if self.leader_of(target) == leader:
                return line("You can’t challenge your own team.")
            if not self.chains[target]:
                told = "{seat:who} has been collected. Challenge {leader:who} instead."
                return line(told, seat=target, leader=self.leader_of(target))
        if asked == self.swapping and attempt.source in HAND and source != leader:
            return line("You may pull blind only from a leader who has no card on show.")
        if asked == self.painting and attempt.verb == self.paint:
            return line("That drawing does not fit on the cards.")
        if any(offer.source for offer in self.choices(seat, draft)):
            return self.prompt(seat, draft)
        return None


RULES = MyTeam
