"""A match is a case for each seat: the crime, the learning, the questions and the verdict."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.engine.actions import Action, Move, verb
from game.engine.cards import Card
from game.engine.facts import fact, seat_fact
from game.engine.game import Decks
from game.engine.names import Value
from game.engine.outcome import Outcome, ranked
from game.engine.setup import TIMERS, Setup
from game.engine.steps import asks
from game.engine.words import Line, line
from game.rules.alibi.pieces import (
    CHIPS,
    DEALT,
    DECK,
    EVIDENCE,
    HAND,
    KINDS,
    LIMIT,
    PRIME,
    QUESTIONS,
    SECONDS_A_CASE,
    SECONDS_TO_LEARN,
    STORY,
    THEME,
    TRAY,
    Chip,
    Keyword,
    Saying,
    in_order,
)
from game.rules.alibi.questioning import Questioning, offer_words

ARREST = 5
# What a suspect scores, by the chips that they hold.
CLEARED = {0: 2, 1: 1, 2: 1}


class Alibi(Questioning):
    zones = (DECK, TRAY, EVIDENCE, STORY, HAND, CHIPS)
    options = (THEME, LIMIT, TIMERS)
    books = (Saying,)
    hands_may_open = False
    heeds_people = True

    # Who is to get each of the cards that a suspect has yet to pass.
    keepers: list[tuple[int, ...]] = seat_fact(())
    prime_suspect: int | None = fact(None)
    # Whether the case is over, and the whole crime is out.
    closed: bool = fact(False)
    doubts: list[int] = seat_fact(0)
    arrests: list[int] = seat_fact(0)

    @classmethod
    def prepare(
        cls,
        seats: int,
        chosen: Mapping[str, Value] | None = None,
        people: Sequence[int] = (),
        sides: Sequence[str | None] = (),
        home_made: Sequence[Card] = (),
    ) -> Setup:
        """Only one theme comes out of the box, so two themes may share a word."""
        setup = super().prepare(seats, chosen, people, sides)
        box = (*Keyword.printed(), *Chip.printed(), *Saying.printed(), *home_made)
        wanted = "", setup.options[THEME.key]
        return replace(setup, cards={c: c for c in box if getattr(c, "theme", "") in wanted})

    @property
    def against_the_clock(self) -> bool:
        return bool(self.setup.options[LIMIT.key] == "clock")

    def begin(self, decks: Decks) -> None:
        self.patter = self.dice().getrandbits(16)
        self.place(DECK, self.supply(Keyword))
        self.place(TRAY, self.supply(Chip))
        self.open_case()

    def open_case(self) -> None:
        self.detective = self.lap_from(self.first)[self.case]
        self.case += 1
        self.answered, self.heard, self.exposed, self.denials = 0, (), (), ()
        self.prime_suspect, self.closed = None, False
        self.crime = [()] * len(self.seats)
        for seat in self.seats:
            self.move_all(HAND[seat], DECK)
            self.move_all(CHIPS[seat], TRAY)
        self.move_all(EVIDENCE, DECK)
        self.shuffle(DECK)
        self.say(
            "Case {case} of {cases}: {seat:who} is the Detective.",
            aloud=True,
            case=self.case,
            cases=len(self.seats),
            seat=self.detective,
        )
        self.then(self.deal_stories)
        self.ask(self.plotting, self.detective)

    # The crime

    @asks(
        "Write the crime in secret: one who, one what and one where.",
        "{seats:who} is writing down the crime.",
    )
    def plotting(self, seat: int, draft: Move) -> list[Action]:
        chosen = self.chosen(draft)
        settled = {word.kind for word in chosen}
        fresh = (word for word in self.words() if word.kind not in settled)
        offers = offer_words(self.pencil, (*fresh, *chosen))
        return [self.write.alone, *offers] if len(chosen) == len(KINDS) else offers

    @verb("{seat:who} wrote down the crime.")
    def write(self, seat: int, *move: Action) -> None:
        words = in_order(self.chosen(move))
        self.crime[seat] = tuple(self.words(word.kind).index(word) for word in words)
        self.done()

    # Learning a story, and passing it away

    def deal_stories(self) -> None:
        for seat in self.suspects:
            rightwards = [s for s in reversed(self.rivals_of(seat)) if s != self.detective]
            self.keepers[seat] = tuple((rightwards * DEALT)[:DEALT])
        # A bot takes in its cards at a glance, so only people are given time.
        learners = [seat for seat in self.suspects if seat in self.people]
        for seat in self.suspects:
            if seat not in learners:
                self._deal(seat)
                self._pass_all(seat)
        self.then(self.begin_questions)
        for seat in reversed(learners):
            self.then(self.give_time, seat)

    def give_time(self, seat: int) -> None:
        self._deal(seat)
        self.ask(self.learning, seat, within=self.setup.timer(SECONDS_TO_LEARN))

    def _deal(self, seat: int) -> None:
        for _ in range(DEALT):
            self.move(DECK, STORY[seat])

    @asks(
        "Learn each card and who gets it. Once passed, it is gone.",
        "{seats:who} is learning a story.",
    )
    def learning(self, seat: int, draft: Move) -> list[Action]:
        story = zip(self.cards[STORY[seat]], self.keepers[seat], strict=True)
        one_by_one = [Action(self.slip, str(card), STORY[seat], HAND[to]) for card, to in story]
        return [self.pass_on.alone, *one_by_one]

    @verb()
    def slip(self, seat: int, action: Action) -> None:
        self._pass(seat, self.cards[STORY[seat]].index(self.word(str(action.card))))
        if not self.keepers[seat]:
            self.done()

    @verb(label="Pass them on")
    def pass_on(self, seat: int, action: Action) -> None:
        self._pass_all(seat)
        self.done()

    def _pass_all(self, seat: int) -> None:
        while self.keepers[seat]:
            self._pass(seat, 0)

    def _pass(self, seat: int, at: int) -> None:
        keepers = self.keepers[seat]
        self.move(STORY[seat], HAND[keepers[at]], self.cards[STORY[seat]][at])
        self.keepers[seat] = keepers[:at] + keepers[at + 1 :]

    # Questions

    def begin_questions(self) -> None:
        self.say("The stories are passed, and the questioning begins.", aloud=True)
        self.utter(self.detective, self.script().line("opening"))
        self.say("{seat:who} turned to {first:who}.", seat=self.detective, first=self.suspect)
        if self.against_the_clock:
            self.ends_at = self.now + self.setup.timer(SECONDS_A_CASE)
        self.next_question()

    def next_question(self) -> None:
        # The suspect who spoke last comes first, should their witness have reached five too.
        last = self.suspects[(self.answered - 1) % len(self.suspects)]
        prime = next((seat for seat in self.lap_from(last) if self.chips(seat) >= PRIME), None)
        asked_out = self.answered == QUESTIONS * len(self.suspects) and not self.against_the_clock
        if prime is not None or asked_out or self.time_left == 0:
            self._close_case(prime)
        else:
            self.then(self.next_question)
            self.ask(self.asking, self.detective, within=self.time_left)

    # The verdict

    def _close_case(self, prime: int | None) -> None:
        script, detective = self.script(), self.detective
        if prime is None:
            self.utter(detective, script.line("out of time" if self.time_left == 0 else "baffled"))
        else:
            self.utter(detective, script.line("arrest", suspect=prime))
            self.prime_suspect = prime
            self.utter(prime, script.line("protest"))
        self._score(prime)
        self.exposed += tuple(map(str, self.unexposed()))
        self.closed, self.ends_at = True, None
        who, what, where = (word.noun for word in in_order(map(self.word, self.exposed)))
        self.say(
            "The crime: {who}, {what} and {where}.", aloud=True, who=who, what=what, where=where
        )
        if self.case < len(self.seats):
            self.say("The case was closed.")
            self.then(self.open_case)

    def _score(self, prime: int | None) -> None:
        detective = self.detective
        doubts, arrest = sum(self.chips(s) > 0 for s in self.suspects), prime is not None
        points = doubts + ARREST * arrest
        self.say(
            "{seat:who} scored {points:point/points}: {doubts:suspect/suspects} with chips, and "
            + ("an arrest." if arrest else "no arrest."),
            seat=detective,
            points=points,
            doubts=doubts,
        )
        self.doubts[detective] += doubts
        self.arrests[detective] += arrest
        self.scores[detective] += points
        for seat in self.suspects:
            self.scores[seat] += CLEARED.get(self.chips(seat), 0)

    def outcome(self) -> Outcome:
        tallies = []
        for seat in self.seats:
            detecting = {"Doubts raised": self.doubts[seat], "Arrest": ARREST * self.arrests[seat]}
            tallies.append({"Alibis": self.scores[seat] - sum(detecting.values()), **detecting})
        return ranked(tallies)

    # Explaining

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        if attempt.source == STORY[seat] and attempt.card in self.cards[STORY[seat]]:
            at = self.cards[STORY[seat]].index(self.word(attempt.card))
            return line("That card goes to {keeper:who}.", keeper=self.keepers[seat][at])
        if attempt.source == HAND[seat]:
            return line("You play that card when someone says its word and names you.")
        if self.steps[-1].name == self.answering and not attempt.source:
            return line("Give up to three words, one of them a {kind}.", kind=self.kind)
        return None


RULES = Alibi
