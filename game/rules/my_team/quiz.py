"""The quiz, which is a duel of its own and also settles one that nobody could guess."""

from game.engine.actions import Action, Move, verb
from game.engine.facts import fact
from game.engine.steps import asks
from game.rules.my_team.decks import Question
from game.rules.my_team.duels import BY_QUIZ, DEFENDER, Duels

QUIZ_SECONDS = 20


class Quiz(Duels):
    question: str = fact("")
    # The places in the box of the questions that have been asked.
    asked: tuple[int, ...] = fact(())

    def begin_quiz(self) -> None:
        box = self.setup.deck(Question)
        deck = [n for n, question in enumerate(box) if question.deck == self.deck]
        if all(n in self.asked for n in deck):
            self.asked = tuple(n for n in self.asked if n not in deck)
        drawn = self.dice().choice([n for n in deck if n not in self.asked])
        answers = box[drawn].answers()
        self.dice().shuffle(answers)
        self.asked += (drawn,)
        self.form, self.question, self.candidates = BY_QUIZ, str(box[drawn]), (tuple(answers),)
        self.misses = self.revealed = ()
        self.say("{question}", question=self.question)
        self.turn_sand(ticks := self.setup.timer(QUIZ_SECONDS))
        self.then(self.end_quiz)
        self.ask(self.quizzing, *self.duellists, within=ticks)

    @asks("Be first with the right answer!", "Duellists, buzz if you know it!", private=False)
    def quizzing(self, seat: int, draft: Move) -> list[Action]:
        return self.ways_to_answer(seat, self.duellists)

    def open_answers(self) -> list[Action]:
        missed = self.missed(0)
        return [Action(self.answer, value=(0, a)) for a in self.candidates[0] if a not in missed]

    @verb()
    def answer(self, seat: int, action: Action) -> None:
        self.end_buzz()
        if action.value[1] == self.setup.card(Question, self.question).right:
            self.victor = seat
            self.done()
        else:
            self.misses += ((0, action.value[1], seat),)
            self.say("{seat:who} said “{wrong}”. No!", seat=seat, wrong=action.value[1])
            self.miss(seat)

    def end_quiz(self) -> None:
        right = self.setup.card(Question, self.question).right
        told = "“{word}!” {victor:who} wins the quiz."
        if self.victor is None:
            self.victor = self.duellists[DEFENDER]
            told = "It was “{word}”. The defender, {victor:who}, wins."
        self.revealed, self.sand = (right,), ()
        self.say(told, aloud=True, word=right, victor=self.victor)

    def fall_back_on_quiz(self) -> None:
        self.reveal_words()
        self.say("Nobody got {words:list}. A quiz decides!", aloud=True, words=self.revealed)
        self.begin_quiz()
