"""Duke of the Hill: the deal, the choice between the two kinds of party, and the result."""

from game.engine.game import Decks
from game.engine.outcome import Epilogue, Outcome
from game.engine.setup import TIMERS, Setup
from game.engine.words import line
from game.engine.zones import Pool
from game.rules.duke.hosting import MINUTE, Hosting
from game.rules.duke.mingling import Mingling
from game.rules.duke.pieces import (
    DUKE,
    LEGS,
    ON_SCREEN,
    PARTY,
    PHRASE,
    PHRASES,
    RANK,
    RANKS,
    SPENT,
    THRONE,
    Chat,
    Phrase,
    Rank,
)
from game.rules.duke.talk import OWN_PHRASES
from game.rules.hill.contest import ZONES


def is_hosted(setup: Setup) -> bool:
    return bool(setup.options[PARTY.key] != ON_SCREEN and len(setup.people) == setup.seats)


class Duke(Mingling, Hosting):
    zones = (THRONE, RANKS, RANK, PHRASES, SPENT, PHRASE, *ZONES)
    options = PARTY, LEGS, TIMERS
    books = (Chat,)
    blanks = OWN_PHRASES
    heeds_people = True

    @classmethod
    def objection(cls, setup: Setup) -> str:
        suits = setup.options[PARTY.key] == ON_SCREEN or is_hosted(setup)
        return "" if suits else "At a real party, every guest must be human."

    @property
    def on_wall_time(self) -> bool:
        return is_hosted(self.setup)

    @property
    def hour(self) -> int:
        return self.now if self.on_wall_time else self.turn

    def begin(self, decks: Decks) -> None:
        self.duke = self.first
        self.set_out_cubes()
        self._deal()
        if objection := self.objection(self.setup):
            self.proclaim("{objection} This one is on screen.", objection=objection)
        self.proclaim("{duke:who} is the Duke. Pay your respects!", duke=self.duke)
        if self.on_wall_time:
            self.ends_at = self.setup.options[PARTY.key] * MINUTE
            self.then(self.rest)
        else:
            self.then(self.take_turn)
            self.brief(*self.seats)

    def _deal(self) -> None:
        luck, guests = self.dice(), self.rivals_of(self.duke)
        *deck, duke = sorted(self.supply(Rank), key=lambda rank: rank.height)
        ranks = luck.sample(sorted(set(deck)), DUKE)
        dealt = [ranks[nth % DUKE] for nth in range(len(guests))]
        for rank in dealt:
            deck.remove(rank)
        self.place(THRONE, [duke])
        self.place(RANKS, deck + luck.sample(dealt, len(dealt)))
        self.place(PHRASES, self.supply(Phrase))
        self.shuffle(PHRASES)
        for guest in guests:
            self.move(RANKS, RANK[guest])
        self.deal(PHRASES, PHRASE, 1)

    def pools(self) -> list[Pool]:
        """No cube is ever out of sight."""
        seats = len(self.seats)
        return [
            Pool([*self.supply(Rank)], (THRONE, RANKS, *RANK[:seats])),
            Pool([*self.supply(Phrase)], (PHRASES, SPENT, *PHRASE[:seats])),
        ]

    def outcome(self) -> Outcome:
        standings = [(s == self.duke, self.reign_of(s), self.height_of(s)) for s in self.seats]
        return Outcome(
            ("Rank",),
            tuple((self.height_of(seat),) for seat in self.seats),
            tuple(1 + sum(other > mine for other in standings) for mine in standings),
            epilogues=tuple(map(self._epilogue, self.seats)),
        )

    def _epilogue(self, seat: int) -> Epilogue:
        (rank,), reign = (
            self.cards[THRONE if seat == self.duke else RANK[seat]],
            self.reign_of(seat),
        )
        if not reign and seat != self.duke:
            story = line("Had no time on the throne.")
        elif self.on_wall_time:
            story = line("Reigned for {time:minute/minutes}.", time=-(-reign // MINUTE))
        else:
            story = line("Reigned for {time:turn/turns}.", time=reign)
        return Epilogue(str(rank), (line("Went home as {rank}.", rank=rank.with_article), story))


RULES = Duke
