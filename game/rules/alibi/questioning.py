"""One question, its answer, and what that answer costs."""

from collections.abc import Iterable, Sequence
from itertools import product

from game.engine.actions import Action, Move, Verb, verb
from game.engine.facts import fact, secret
from game.engine.game import Game
from game.engine.steps import asks
from game.engine.words import Line
from game.rules.alibi.dialogue import Script
from game.rules.alibi.pieces import (
    CHIPS,
    EVIDENCE,
    HAND,
    KINDS,
    MOST_WORDS,
    TRAY,
    WORDS_A_KIND,
    Keyword,
    in_order,
)

# What an answer costs in chips.
NO_WITNESS, DENIED, FAILED_WITNESS = 1, 2, 1
CRIME_WORD, CRIME_WORD_BACKED = 2, 3
# From this many seats, bots keep it short with each other.
CROWDED = 8


def offer_words(how: Verb, words: Iterable[Keyword]) -> list[Action]:
    return [Action(how, value=str(word)) for word in words]


class Questioning(Game):
    case: int = fact(0)
    detective: int = fact(0)
    # Varies the dialogue from one match to the next.
    patter: int = fact(0)
    # How many questions this case has had answered, and the one that is open.
    answered: int = fact(0)
    kind: str = fact("")
    bait: str | None = fact(None)
    # The tick at which the case ends, if it is played against the clock.
    ends_at: int | None = fact(None)
    # The Detective's three words, each by its place among those of its kind.
    crime: list[tuple[int, ...]] = secret(
        (), could_be=list(product(range(WORDS_A_KIND), repeat=len(KINDS)))
    )
    # The words that have been said in this case, and the crime words that are out.
    heard: tuple[str, ...] = fact(())
    exposed: tuple[str, ...] = fact(())
    # Each word that a witness could not back, with that witness.
    denials: tuple[tuple[str, int], ...] = fact(())
    # The crime words that a suspect is being accused with, at this very moment.
    caught: tuple[str, ...] = fact(())

    # Chosen a second time, a word is taken back. One is for all to see, and one for the pad.
    mention, pencil = Verb("mention", openly=True), Verb("pencil")

    @property
    def suspects(self) -> tuple[int, ...]:
        return self.rivals_of(self.detective)

    @property
    def suspect(self) -> int:
        """Whose turn it is to be questioned."""
        return self.suspects[self.answered % len(self.suspects)]

    def chips(self, seat: int) -> int:
        return len(self.cards[CHIPS[seat]])

    def words(self, kind: str | None = None) -> list[Keyword]:
        return [word for word in self.supply(Keyword) if kind in (None, word.kind)]

    def word(self, name: str) -> Keyword:
        return self.setup.card(Keyword, name)

    def crime_words(self) -> list[Keyword]:
        """They are none to anyone who cannot see the Detective's pad."""
        written = zip(KINDS, self.crime[self.detective], strict=False)
        return [self.words(kind)[at] for kind, at in written]

    def unexposed(self) -> list[Keyword]:
        out = {self.word(name).kind for name in self.exposed}
        return [word for word in self.crime_words() if word.kind not in out]

    def chosen(self, draft: Move) -> list[Keyword]:
        words: list[Keyword] = []
        for word in (self.word(each.value) for each in draft if not each.verb.rule):
            (words.remove if word in words else words.append)(word)
        return words

    def script(self, *concerning: int | None) -> Script:
        """What concerns only bots is put curtly, if the table is crowded."""
        bots_only = bool(concerning) and not any(seat in self.people for seat in concerning)
        curt = bots_only and len(self.seats) >= CROWDED
        return Script(self.setup, (self.patter, self.case + self.answered), curt)

    def question(self, kind: str, bait: str | None) -> Line:
        script = self.script(self.detective, self.suspect)
        return script.question(self.suspect, kind, self.word(bait) if bait else None)

    def utter(self, seat: int, said: Line) -> None:
        self.speak(seat, said.template, **said.blanks)

    @property
    def time_left(self) -> int | None:
        return None if self.ends_at is None else self.ends_at - self.now

    def _lateness(self, draft: Move) -> list[Action]:
        return [] if draft or self.ends_at is None else [self.dither.alone]

    @verb(openly=True)
    def dither(self, seat: int, action: Action) -> None:
        """What is done for a seat when the clock runs out. Until then, it changes nothing."""
        if self.time_left == 0:
            self.done()

    # The question

    @asks("Pick a word as bait if you like, and then a question.", "{seats:who} has a question.")
    def asking(self, seat: int, draft: Move) -> list[Action]:
        questions = [Action(self.enquire, value=kind) for kind in KINDS]
        baits = offer_words(self.mention, self.chosen(draft) or self.words())
        return [*self._lateness(draft), *questions, *baits]

    @verb(openly=True)
    def enquire(self, seat: int, *move: Action) -> None:
        self.kind, self.bait = move[-1].value, next(map(str, self.chosen(move)), None)
        self.utter(seat, self.question(self.kind, self.bait))
        self.done()
        self.ask(self.answering, self.suspect, within=self.time_left)

    # The answer

    @asks(
        "Pick up to three words, and then a witness or none.",
        "{seats:who} is giving an alibi.",
        unaided=True,
    )
    def answering(self, seat: int, draft: Move) -> list[Action]:
        """Any word and any witness will do, so the offers say nothing of who holds what."""
        chosen = self.chosen(draft)
        to_the_point = any(word.kind == self.kind for word in chosen)
        room = MOST_WORDS - len(chosen)
        spare = room - (not to_the_point)
        fitting = self.words() if spare > 0 else self.words(self.kind) if room else []
        offers = self._lateness(draft)
        if to_the_point:
            offers += [Action(self.cite, value=other) for other in self.suspects if other != seat]
            offers.append(self.stand_alone.alone)
        # Taking a word back comes last, so that the first choices always make a whole answer.
        fresh = (word for word in fitting if word not in chosen)
        return offers + offer_words(self.mention, (*fresh, *chosen))

    @verb(openly=True)
    def cite(self, seat: int, *move: Action) -> None:
        self._testify(seat, in_order(self.chosen(move)), move[-1].value)

    @verb(openly=True)
    def stand_alone(self, seat: int, *move: Action) -> None:
        self._testify(seat, in_order(self.chosen(move)), None)

    def _testify(self, seat: int, words: Sequence[Keyword], witness: int | None) -> None:
        script = self.script(seat, witness)
        self.utter(seat, script.answer(words, witness))
        self.heard += tuple(str(word) for word in words if word not in self.heard)
        card = None if witness is None else self._call(witness, words, script)
        cost = 0 if card else NO_WITNESS if witness is None else DENIED
        if self._accuse(words):
            cost = CRIME_WORD_BACKED if card else CRIME_WORD
        self._suspect(seat, cost)
        if witness is not None and not card:
            self._suspect(witness, FAILED_WITNESS)
        elif witness is not None and not cost:
            self.say("{seat:who} has an alibi: {card}.", seat=seat, card=card)
        self.caught = ()
        self.answered += 1
        self.done()

    def _call(self, witness: int, words: Sequence[Keyword], script: Script) -> Keyword | None:
        """A witness has no choice to make, so no pause of theirs can tell what they hold."""
        card = next((word for word in words if word in self.cards[HAND[witness]]), None)
        self.utter(witness, script.reply(card))
        if card:
            self.move(HAND[witness], EVIDENCE, card)
        else:
            self.denials += tuple((str(word), witness) for word in words)
        return card

    def _accuse(self, words: Sequence[Keyword]) -> bool:
        for word in self.unexposed():
            if word in words:
                self.utter(self.detective, self.script().accusation(word))
                self.exposed += (str(word),)
                self.caught += (str(word),)
        return bool(self.caught)

    def _suspect(self, seat: int, chips: int) -> None:
        for _ in range(chips):
            self.move(TRAY, CHIPS[seat])
        if chips:
            self.say("{seat:who} drew {chips:chip/chips}.", seat=seat, chips=chips)
