"""A duel fought clue by clue, which is how bots perform and guess."""

from collections.abc import Sequence

from game.engine.actions import Action, Move, Verb, verb
from game.engine.facts import fact, secret
from game.engine.steps import asks
from game.rules.my_team.decks import ACTING, DRAWING, SINGING, SYNONYMS, clues_for
from game.rules.my_team.duels import BY_CLUES, SAND, SIDES
from game.rules.my_team.quiz import Quiz

# The sand lasts for so many clues. A duellist who chooses ahead lines up the first few.
MOST_CLUES, REHEARSED = 6, 4
CLUE_SECONDS = SAND / MOST_CLUES
TOLD = {
    DRAWING: "{seat:who} drew {clue}.",
    ACTING: "{seat:who} {clue}.",
    SINGING: "{seat:who} hummed a phrase.",
    SYNONYMS: "{seat:who} said “{clue}”.",
}


class ByClues(Quiz):
    # What each side has given so far.
    clues: tuple[tuple[str, ...], ...] = fact(((), ()))
    script: list[tuple[str, ...]] = secret((), could_be=[()])
    # Those who guessed wrong at this clue, and so sit out the next.
    benched: tuple[int, ...] = fact(())

    line_up = Verb("line_up")

    def begin_clues(self) -> None:
        self.form, self.clues, self.benched = BY_CLUES, ((), ()), ()
        self.then(self.next_clue)
        for seat in reversed(self.duellists):
            if not self.improvises(seat):
                self.ask(self.rehearsing, seat)

    def improvises(self, seat: int) -> bool:
        """With only bots guessing, a person can choose each clue in plain sight as it is due."""
        return seat in self.people and not any(each in self.people for each in self.guessers)

    def is_private(self, people: Sequence[int]) -> bool:
        """A person may have taken a guesser's seat since the question was put."""
        overheard = any(seat in people for seat in self.guessers)
        return super().is_private(people) or (overheard and self.steps[-1].name == self.improvising)

    def clues_at_hand(self, side: int) -> list[str]:
        return clues_for(self.word(side), self.entries(side), self.duels)

    def _unused(self, side: int) -> list[str]:
        return [clue for clue in self.clues_at_hand(side) if clue not in self.clues[side]]

    @asks("Line up your clues, best first.", "{seats:who} is rehearsing.")
    def rehearsing(self, seat: int, draft: Move) -> list[Action]:
        chosen = [action.value for action in draft]
        left = [clue for clue in self._unused(self.duellists.index(seat)) if clue not in chosen]
        last = len(draft) == REHEARSED - 1 or len(left) == 1
        return [Action(self.rehearse if last else self.line_up, value=clue) for clue in left]

    @asks("Choose your next clue.", "{seats:who} is thinking of a clue.", private=False)
    def improvising(self, seat: int, draft: Move) -> list[Action]:
        return [Action(self.rehearse, value=c) for c in self._unused(self.duellists.index(seat))]

    @verb()
    def rehearse(self, seat: int, *chosen: Action) -> None:
        # Ahead of any that were lined up before a seat changed hands.
        self.script[seat] = (*(action.value for action in chosen), *self.script[seat])
        self.done()

    def next_clue(self) -> None:
        given = len(self.clues[0])
        if self.victor is None and given < MOST_CLUES and all(map(self._unused, SIDES)):
            self.then(self.give_clues)
            for seat in reversed(self.duellists):
                if self.improvises(seat):
                    self.ask(self.improvising, seat)
            return
        self.script = [()] * len(self.seats)
        if self.victor is None:
            self.fall_back_on_quiz()

    def give_clues(self) -> None:
        ticks, given = self.setup.timer(CLUE_SECONDS), len(self.clues[0])
        self.turn_sand(self.setup.timer(SAND), 0 if self.is_untimed else given * ticks)
        for side, seat in enumerate(self.duellists):
            unused = self._unused(side)
            clue = next((clue for clue in self.script[seat] if clue in unused), unused[0])
            self.say(TOLD[self.kind], seat=seat, clue=clue)
            self.clues = tuple((*c, clue) if n == side else c for n, c in enumerate(self.clues))
        awake, self.benched = [seat for seat in self.guessers if seat not in self.benched], ()
        self.then(self.next_clue)
        if awake:
            self.ask(self.guessing, *awake, within=ticks)

    @asks(
        "Guess either word, or wait for a clue.",
        "Guessers, buzz if you know either word!",
        private=False,
    )
    def guessing(self, seat: int, draft: Move) -> list[Action]:
        return self.ways_to_answer(seat, self.guessers)

    def open_answers(self) -> list[Action]:
        if self.form != BY_CLUES:
            return super().open_answers()
        return [
            Action(self.guess, value=(side, word))
            for side in SIDES
            for missed in [self.missed(side)]
            for word in self.candidates[side]
            if word not in missed
        ]

    @verb()
    def guess(self, seat: int, action: Action) -> None:
        side, word = action.value
        self.end_buzz()
        if word == self.word(side):
            self.done()
            self.guessed(side, seat)
        else:
            self.misses += ((side, word, seat),)
            self.say("{seat:who} tried “{wrong}”, and sits out a clue.", seat=seat, wrong=word)
            self.miss(seat)

    def miss(self, seat: int) -> None:
        self.benched += (seat,)
        super().miss(seat)
