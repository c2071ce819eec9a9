"""Promises, which bind nobody. They are public before moving, and kept within the pack after."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.actions import Action, Move, verb
from game.engine.steps import asks
from game.rules.good_fences.guild import Guild, changed
from game.rules.good_fences.pieces import NAMES

# The ways to split loot that can be promised, and the one that nobody would promise.
EVENLY, BY_RANK, MY_SIDE = TERMS = "evenly", "by rank", "with my side"
KEEP_ALL = "not at all"

FALSE_FRIEND = "{seat:who} promised to back the Leader, and challenged!"
FALSE_REBEL = "{seat:who} promised a coup, and backed the Leader!"
FALSE_LEADER = "{seat:who} broke a promise, and paid less!"
BREACHES = FALSE_FRIEND, FALSE_REBEL, FALSE_LEADER


class Promise(NamedTuple):
    """`backs` is the Leader to be supported, or None for a coup. `terms` are a split."""

    speaker: int
    backs: int | None
    terms: str | None
    broken: bool = False

    @property
    def words(self) -> str:
        if self.backs is None:
            return "A coup! I’ll share {terms}."
        return "I’ll share {terms}." if self.terms else "I’ll back {backs:who}."


class Talk(Guild):
    # Before moving

    @asks(
        "Tell everyone where you will go. You need not mean it.",
        waiting="The thieves are saying where they will go.",
        sealed=True,
        private=False,
    )
    def claiming(self, seat: int, draft: Move) -> list[Action]:
        ways = [Action(self.claim, value=NAMES[to]) for to in self.exits(seat).values()]
        return [*ways, self.keep_quiet.alone]

    @verb(label="“To the {value}!”")
    def claim(self, seat: int, action: Action) -> None:
        self.claims = changed(self.claims, seat, NAMES.index(action.value))

    @verb(label="Say nothing")
    def keep_quiet(self, seat: int, action: Action) -> None:
        self.claims = changed(self.claims, seat, None)

    def bound_for(self, district: int) -> tuple[int, ...]:
        """Those who say that they will go there."""
        return tuple(seat for seat, claim in enumerate(self.claims) if claim == district)

    def report_claims(self) -> None:
        """The table shows every claim, so a seat's log has only those on its own three paths."""
        for district in range(len(self.victims)):
            near = tuple(s for s in self.seats if district in self.exits(s).values())
            if seats := self.bound_for(district):
                said = "{seats:who}: “To the {district}!”"
                self.say(said, to=near, seats=seats, district=NAMES[district])

    # Within the pack

    @asks(
        "Make your pack a promise, or say nothing.",
        waiting="The packs are whispering.",
        sealed=True,
    )
    def conferring(self, seat: int, draft: Move) -> list[Action]:
        if self.pack_of(seat)[0] == seat:
            offers = [Action(self.offer, value=terms) for terms in TERMS]
        else:
            offers = [self.pledge.alone, *(Action(self.plot, value=terms) for terms in TERMS)]
        return [*offers, self.listen.alone]

    @verb(label="“I’ll share {value}.”")
    def offer(self, seat: int, action: Action) -> None:
        self.whisper(Promise(seat, seat, action.value))

    @verb(label="“I’ll back the Leader.”")
    def pledge(self, seat: int, action: Action) -> None:
        self.whisper(Promise(seat, self.pack_of(seat)[0], None))

    @verb(label="“Coup! Share {value}.”")
    def plot(self, seat: int, action: Action) -> None:
        self.whisper(Promise(seat, None, action.value))

    @verb(label="Say nothing", openly=True)
    def listen(self, seat: int, action: Action) -> None:
        pass

    def whisper(self, promise: Promise) -> None:
        self.whispered += (promise.speaker,)
        for mate in self.pack_of(promise.speaker):
            self.heard[mate] += (tuple(promise),)

    def promises(self, hearer: int) -> dict[int, Promise]:
        """What a seat has heard this round, by speaker."""
        return {each[0]: Promise(*each) for each in self.heard[hearer]}

    def report_promises(self) -> None:
        for pack in self.packs(least=2):
            for promise in self.promises(pack[0]).values():
                said = "{seat:who}: “" + promise.words + "”"
                self.say(
                    said, to=pack, seat=promise.speaker, backs=promise.backs, terms=promise.terms
                )

    def hold_to_word(self, pack: tuple[int, ...], breach: Callable[[Promise], str | None]) -> None:
        """Tell each thief of the promises that they heard, and have now seen broken."""
        for hearer in pack:
            for at, promise in enumerate(self.promises(hearer).values()):
                if said := breach(promise):
                    broken = tuple(promise._replace(broken=True))
                    self.heard[hearer] = changed(self.heard[hearer], at, broken)
                    self.say(said, to=(hearer,), seat=promise.speaker)

    def turned_coat(self, promise: Promise) -> str | None:
        if self.challenged(promise.speaker) == (promise.backs is None):
            return None
        return FALSE_REBEL if promise.backs is None else FALSE_FRIEND
