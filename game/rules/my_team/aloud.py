"""A duel that people perform for people. The table keeps the time, and the duellists judge."""

from game.engine.actions import Action, Move, verb
from game.engine.facts import fact
from game.engine.setup import TICKS_A_SECOND
from game.engine.steps import asks
from game.rules.my_team.clues import ByClues
from game.rules.my_team.decks import DRAWING
from game.rules.my_team.drawings import SKETCH, Drawing
from game.rules.my_team.duels import ALOUD, CHALLENGER, DEFENDER, SAND, SIDES

# The least time left after a wrong buzz, so that one cannot be used to run out the sand.
GRACE = 2 * TICKS_A_SECOND


class Aloud(ByClues):
    # The sides that are performing now. There is one mouse, so they take turns to draw.
    on_stage: tuple[int, ...] = fact(())
    sketch: Drawing = fact(())
    # The quickest right guess so far, as its ticks, its side and its guesser.
    to_beat: tuple[int, ...] = fact(())
    # Words that the room has seen performed, and should not get again while there are others.
    performed: tuple[str, ...] = fact(())

    def begin_aloud(self) -> None:
        self.form, self.to_beat, self.on_stage, self.sketch = ALOUD, (), (), ()
        self.then(self.end_aloud)
        if self.kind == DRAWING:
            self.then(self.perform, (DEFENDER,))
            self.ask(self.changing_places, self.duellists[DEFENDER])
        self.then(self.perform, (CHALLENGER,) if self.kind == DRAWING else SIDES)
        self.ask(self.learning, self.duellists[CHALLENGER])

    @asks("Learn your words.", "The duellists are learning their words.", unaided=True)
    def learning(self, seat: int, draft: Move) -> list[Action]:
        """One look serves both duellists."""
        return [self.ready.alone]

    @verb(label="We both know our words")
    def ready(self, seat: int, action: Action) -> None:
        self.done()

    @asks(
        "Take the mouse: it is your turn to draw.",
        "{seats:who} draws next.",
        private=False,
        unaided=True,
    )
    def changing_places(self, seat: int, draft: Move) -> list[Action]:
        return [self.take_pen.alone]

    @verb(label="I’m ready to draw")
    def take_pen(self, seat: int, action: Action) -> None:
        self.done()

    def perform(self, sides: tuple[int, ...]) -> None:
        ticks = self.setup.timer(SAND)
        if self.to_beat and not self.is_untimed:
            ticks = self.to_beat[0]
        self.on_stage, self.sketch = sides, ()
        self.turn_sand(ticks)
        performer = self.duellists[sides[0]]
        self.ask(self.performing, performer, *self.guessers, within=ticks, countdown=True)

    @asks("Perform!", "Shout out your guess, and buzz!", private=False)
    def performing(self, seat: int, draft: Move) -> list[Action]:
        if seat in self.guessers:
            return [self.wait.alone, self.call_out.alone]
        pen = [Action(self.draw, value=SKETCH)] * (self.kind == DRAWING)
        return [self.give_up.alone, *pen]

    @verb()
    def draw(self, seat: int, action: Action) -> None:
        self.sketch = action.value
        self.ask_on()

    @verb(label="Give up")
    def give_up(self, seat: int, action: Action) -> None:
        self.done()

    @verb("{seat:who} buzzed.")
    def call_out(self, seat: int, action: Action) -> None:
        self.ask_on()
        self.ask(self.judging, self.duellists[self.on_stage[0]], args=(seat,))

    @asks("Was that right?", "The duellists are judging a guess.", private=False, unaided=True)
    def judging(self, seat: int, draft: Move) -> list[Action]:
        return [self.reject.alone, *(Action(self.accept, value=side) for side in self.on_stage)]

    @verb("That was not it.")
    def reject(self, seat: int, action: Action) -> None:
        self.done()
        turned, ends = self.sand
        self.sand = turned, max(ends, self.now + GRACE)
        self.ask_on(self.sand[1] - ends)

    @verb()
    def accept(self, seat: int, action: Action) -> None:
        (guesser,), ticks = self.steps[-1].args, self.now - self.sand[0]
        self.done()
        self.done()
        if not self.to_beat or ticks < self.to_beat[0]:
            self.to_beat = ticks, action.value, guesser
        if self.on_stage == (CHALLENGER,):
            told = "{guesser:who} got it in {seconds:.1f} seconds. Beat that!"
            self.say(told, aloud=True, guesser=guesser, seconds=ticks / TICKS_A_SECOND)

    def end_aloud(self) -> None:
        self.on_stage = ()
        self.performed += tuple(str(self.word(side)) for side in SIDES)
        if self.to_beat:
            self.guessed(*self.to_beat[1:])
        else:
            self.fall_back_on_quiz()
