"""One duel from start to finish: who takes part, the deck, the dice, and the cards at stake."""

from game.engine.actions import Action, Move, verb
from game.engine.facts import seat_fact
from game.engine.setup import Option
from game.engine.steps import asks
from game.rules.my_team.aloud import Aloud
from game.rules.my_team.decks import CANDIDATES, DUEL_DIE, QUIZ, deck_names, duel_cards
from game.rules.my_team.duels import DEFENDER, SIDES
from game.rules.my_team.pieces import DARES, HAND, HOME, TABLE, Third

FORMS = Option("duels", "Duels between people", {"aloud": "Performed aloud", "clues": "By clues"})
FRONT_ROW = Option("guessers", "Who guesses", {4: "A front row of four", "all": "Everyone"})


class Contest(Aloud):
    # How many duels each team has fought, which says whose go it is to perform.
    fought: list[int] = seat_fact(0)

    def duel(self, challenger: int) -> None:
        dares = (DARES[seat] for seat in self.seats)
        zone, marker = next((z, m) for z in dares for m in self.cards[z] if m.seat == challenger)
        teams = challenger, zone.seat
        if not all(self.cards[TABLE[leader]] for leader in teams):
            self.say("No duel for {teams:who}: one has no card on show.", teams=teams)
            self.move(zone, HOME[challenger], marker)
            return
        self.duels += 1
        self.duellists = tuple(self.member(leader, self.fought[leader]) for leader in teams)
        self.guessers = self._front_row()
        for leader in teams:
            self.fought[leader] += 1
        self.move(zone, HOME[challenger], marker)
        self.then(self.clear_stage)
        self.then(self.take_spoils)
        self.ask(self.choosing_deck, self.duellists[DEFENDER])

    def _front_row(self) -> tuple[int, ...]:
        """Drawn by lot, but people are never left out of a duel that another person is in."""
        others = [seat for seat in self.seats if seat not in self.duellists]
        size = self.setup.options[FRONT_ROW.key]
        if size == "all" or len(others) <= size:
            return tuple(others)
        self.dice().shuffle(others)
        if any(seat in self.people for seat in (*others[:size], *self.duellists)):
            others.sort(key=lambda seat: seat not in self.people)
            size = max(size, sum(seat in self.people for seat in others))
        return tuple(sorted(others[:size]))

    @asks(
        "You are challenged! Choose a duel deck.",
        "{seats:who} picks a deck.",
        private=False,
        unaided=True,
    )
    def choosing_deck(self, seat: int, draft: Move) -> list[Action]:
        return [Action(self.choose_deck, value=deck) for deck in deck_names(self.setup)]

    @verb()
    def choose_deck(self, seat: int, action: Action) -> None:
        self.done()
        self.deck = action.value
        self.roll(CANDIDATES, len(DUEL_DIE))
        number, face = self.rolled
        kind = DUEL_DIE[face - 1]
        self.say(
            "{pair:who} duel: {kind}, from {deck}.", pair=self.duellists, kind=kind, deck=self.deck
        )
        self.kind = kind
        if kind == QUIZ:
            self.guessers = ()
            return self.begin_quiz()
        room = tuple(seat for seat in self.guessers if seat in self.people)
        in_person = room and all(seat in self.people for seat in self.duellists)
        if in_person and self.setup.options[FORMS.key] == "aloud":
            self.guessers = room
            self._deal_words(number, stale=self.performed)
            return self.begin_aloud()
        # Passing over stale words here would tell the guessers which candidates to ignore.
        self._deal_words(number, stale=())
        return self.begin_clues()

    def _deal_words(self, number: int, stale: tuple[str, ...]) -> None:
        """Each side gets a card of six, numbered in an order that only the duellists see."""
        luck, cards = self.dice(), duel_cards(self.setup, self.deck, self.kind)
        luck.shuffle(cards)
        self.candidates, words = (), list[str]()
        for side in SIDES:
            card = [str(entry) for entry in luck.sample(cards[side % len(cards)], CANDIDATES)]
            onwards = [word for word in card[number - 1 :] + card if word not in words]
            words.append(min(onwards, key=stale.count))
            self.candidates += (tuple(sorted(card)),)
        for seat in self.duellists:
            self.words[seat] = tuple(self.candidates[n].index(words[n]) for n in SIDES)

    def take_spoils(self) -> None:
        assert self.victor is not None
        (loser,) = (self.leader_of(seat) for seat in self.duellists if seat != self.victor)
        self.last_loser = loser
        self.ask(self.giving, self.victor, args=(str(TABLE[loser]),))
        self.then(self.take_from, self.leader_of(self.victor))
        self.then(self.take_from, loser)

    def take_from(self, leader: int) -> None:
        assert self.victor is not None
        if len(self.cards[TABLE[leader]]) > 1:
            self.ask(self.taking, self.victor, args=(leader,))
        else:
            self.tell("took", self.victor, self.cards[TABLE[leader]][0])
            self.move(TABLE[leader], HAND[self.leader_of(self.victor)])

    @asks("You won! Drag a card that is lit into your hand.", "{seats:who} is taking a card.")
    def taking(self, seat: int, draft: Move) -> list[Action]:
        table = TABLE[self.steps[-1].args[0]]
        return self.take.each(self.cards[table], table, (HAND[self.leader_of(seat)],))

    @verb()
    def take(self, seat: int, action: Action) -> None:
        self.tell("took", seat, self.setup.card(Third, action.card))
        self.carry(action)
        self.done()

    @asks("Give a card back.", "{seats:who} is giving a card back.")
    def giving(self, seat: int, draft: Move) -> list[Action]:
        """After a swap, though not after a duel, a team may also give a card that is on show."""
        leader, target = self.leader_of(seat), self.zone(self.steps[-1].args[0])
        sources = [HAND[leader]] if self.duellists else [HAND[leader], TABLE[leader]]
        return [a for zone in sources for a in self.give.each(self.cards[zone], zone, (target,))]

    @verb()
    def give(self, seat: int, action: Action) -> None:
        if action.target in TABLE or action.source in TABLE:
            self.tell("gave back", seat, self.setup.card(Third, action.card))
        self.carry(action)
        self.done()

    def tell(self, did: str, seat: int, card: Third) -> None:
        told = "{seat:who} {did} {sitter:who}’s {part}."
        self.say(told, seat=seat, did=did, sitter=card.seat, part=card.part)

    def clear_stage(self) -> None:
        self.duellists = self.guessers = self.candidates = self.misses = self.revealed = ()
        self.deck = self.kind = self.form = self.question = ""
        self.victor, self.sketch, self.clues, self.benched = None, (), ((), ()), ()
