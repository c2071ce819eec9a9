"""What every duel has: two sides, an audience, the sand timer, buzzers and a victor."""

from itertools import product

from game.engine.actions import Action, Move, verb
from game.engine.facts import fact, secret
from game.engine.setup import NO_LIMIT
from game.engine.steps import asks
from game.rules.my_team.decks import CANDIDATES, Entry
from game.rules.my_team.teams import Teams

# Seconds: a whole performance, and the answer after a buzz.
SAND, AFTER_BUZZ = 45, 6
CHALLENGER, DEFENDER = SIDES = 0, 1
# How a duel is being fought.
BY_CLUES, ALOUD, BY_QUIZ = "clues", "aloud", "quiz"


class Duels(Teams):
    duels: int = fact(0)
    # Who performs for each side, and who guesses.
    duellists: tuple[int, ...] = fact(())
    guessers: tuple[int, ...] = fact(())
    deck: str = fact("")
    kind: str = fact("")
    form: str = fact("")
    # Each side's duel card, in alphabetical order so that the die says nothing of the word.
    candidates: tuple[tuple[str, ...], ...] = fact(())
    # Where each side's word is among its candidates. Both duellists know both, as neither guesses.
    words: list[tuple[int, ...]] = secret((), could_be=list(product(range(CANDIDATES), repeat=2)))
    # Each wrong answer, as its side, its words and who gave it.
    misses: tuple[tuple[int, str, int], ...] = fact(())
    # The ticks at which the sand timer was turned, and will run out.
    sand: tuple[int, ...] = fact(())
    victor: int | None = fact(None)
    # What the answers were, once there is no more guessing at them.
    revealed: tuple[str, ...] = fact(())

    def entries(self, side: int) -> list[Entry]:
        return [self.setup.card(Entry, name) for name in self.candidates[side]]

    def word(self, side: int, known_to: int | None = None) -> Entry:
        knower = self.duellists[side] if known_to is None else known_to
        return self.setup.card(Entry, self.candidates[side][self.words[knower][side]])

    def missed(self, side: int) -> list[str]:
        return [answer for of, answer, _ in self.misses if of == side]

    @property
    def is_untimed(self) -> bool:
        return self.setup.timer(SAND) == NO_LIMIT

    def turn_sand(self, ticks: int, already: int = 0) -> None:
        self.sand = self.now - already, self.now - already + ticks

    def reveal_words(self) -> None:
        self.revealed = tuple(str(self.word(side)) for side in SIDES)
        self.words = [()] * len(self.seats)
        self.sand = ()

    def guessed(self, side: int, guesser: int) -> None:
        """A side's word has been guessed first."""
        self.reveal_words()
        self.victor = self.duellists[side]
        self.winner_markers[self.leader_of(guesser)] += 1
        self.say(
            "“{word}!” {guesser:who} earns a marker, and {victor:who} wins.",
            aloud=True,
            word=self.revealed[side],
            guesser=guesser,
            victor=self.victor,
        )

    # Calling out. People who share a mouse must buzz for it; anyone else may simply answer.

    def open_answers(self) -> list[Action]:
        raise NotImplementedError

    def ways_to_answer(self, seat: int, rivals: tuple[int, ...]) -> list[Action]:
        if seat not in self.people:
            return [self.wait.alone, *self.open_answers()]
        if sum(each in self.people for each in rivals) == 1:
            return [self.wait.alone, self.buzz.alone, *self.open_answers(), self.move_on.alone]
        return [self.wait.alone, self.buzz.alone, *[self.move_on.alone] * self.is_untimed]

    @verb()
    def wait(self, seat: int, action: Action) -> None:
        self.done(seat)

    @verb(label="No idea")
    def move_on(self, seat: int, action: Action) -> None:
        """There is one button for the whole room."""
        for each in self.steps[-1].seats:
            if each == seat or each in self.people:
                self.done(each)

    @verb("{seat:who} buzzed.")
    def buzz(self, seat: int, action: Action) -> None:
        self.ask(self.answering, seat, args=(self.now,), within=self.setup.timer(AFTER_BUZZ))

    @asks("You buzzed. Choose your answer!", "{seats:who} buzzed.", private=False)
    def answering(self, seat: int, draft: Move) -> list[Action]:
        return [self.dry_up.alone, *self.open_answers()]

    @verb("{seat:who} was lost for words.")
    def dry_up(self, seat: int, action: Action) -> None:
        self.end_buzz()
        self.miss(seat)

    def miss(self, seat: int) -> None:
        self.done(seat)

    def end_buzz(self) -> None:
        """The others get back the time that an answer took."""
        if self.steps[-1].name == self.answering:
            lost = self.now - self.steps[-1].args[0]
            self.done()
            self.sand = tuple(tick + lost for tick in self.sand)
            self.ask_on(lost)

    def ask_on(self, extra: int = 0) -> None:
        """Keep a timed question open, with no fresh countdown."""
        step = self.steps[-1]
        assert step.deadline is not None
        self.done()
        self.ask(step.name, *step.seats, args=step.args, within=step.deadline + extra - self.now)
