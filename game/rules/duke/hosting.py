"""A real party: the guests do the talking, and come to the screen when they have news."""

from game.engine.actions import Action, Move, Verb, verb
from game.engine.facts import fact
from game.engine.setup import TICKS_A_SECOND
from game.engine.steps import asks
from game.engine.words import Line, line
from game.rules.duke.climbing import Climbing
from game.rules.duke.pieces import EARL, PHRASE

MINUTE = 60 * TICKS_A_SECOND

END_EARLY = Verb("end_early", "End the party early")
HEARD = Verb("heard_it")
THROW_DOWN = Verb("throw_down")
PROMPTS = {
    END_EARLY: "End the party now? Whoever is Duke will win.",
    HEARD: "Who said your phrase? Click their name.",
    THROW_DOWN: "Whom do you challenge? Click their name.",
}


class Hosting(Climbing):
    # The verbs of a draft are found by name, as the others are.
    end_early, heard_it, throw_down = END_EARLY, HEARD, THROW_DOWN

    ends_at: int = fact(0)

    def rest(self) -> None:
        """A minute at a time, so that the stored match keeps up with the clock."""
        if self.now >= self.ends_at:
            return self.wind_up()
        self.then(self.rest)
        host = self.people[0] if self.people else self.first
        return self.ask(self.resting, host, within=min(MINUTE, self.ends_at - self.now))

    @asks(
        "Click your name to see your cards, report your phrase or challenge.",
        "The party goes on.",
        private=False,
        room=True,
        unaided=True,
    )
    def resting(self, seat: int, draft: Move) -> list[Action]:
        if draft:
            return [self.party_on.alone, self.call_time.alone]
        guests = [Action(self.step_up, value=guest) for guest in self.people]
        return [self.tick.alone, *guests, END_EARLY.alone]

    @verb()
    def tick(self, seat: int, action: Action) -> None:
        self.done()

    @verb(label="Keep going")
    def party_on(self, seat: int, *move: Action) -> None:
        self.done()

    @verb(label="Yes, end it now")
    def call_time(self, seat: int, *move: Action) -> None:
        self.done()
        self.ends_at = self.now

    @verb()
    def step_up(self, seat: int, action: Action) -> None:
        self.done()
        self.ask(self.visiting, action.value, within=self.privacy)

    @asks(
        "Press “See my cards” when nobody else is looking.",
        "{seats:who} is at the screen.",
        unaided=True,
    )
    def visiting(self, seat: int, draft: Move) -> list[Action]:
        offers = [self.step_away.alone]
        if draft:
            naming = self.report if draft[0].verb == HEARD else self.summon
            rivals = (guest for guest in self.seats if guest not in (seat, self.duke))
            return offers + [Action(naming, value=guest) for guest in rivals]
        if seat != self.duke:
            offers += [HEARD.alone, THROW_DOWN.alone]
        return offers + [self.aspire.alone] * (self.height_of(seat) == EARL)

    @verb(label="Back to the party", openly=True)
    def step_away(self, seat: int, *move: Action) -> None:
        self.done()

    @verb()
    def report(self, seat: int, _: Action, action: Action) -> None:
        self.done()
        told = "{seat:who} heard {other:who} say “{phrase}”."
        self.say(told, seat=seat, other=action.value, phrase=str(self.cards[PHRASE[seat]][0]))
        self.spend_phrase(seat)
        self.grant_action(seat, action.value)

    @verb()
    def summon(self, seat: int, _: Action, action: Action) -> None:
        self.done()
        self.put_challenge(seat, action.value)

    def prompt(self, seat: int, draft: Move) -> Line:
        if draft:
            return line(PROMPTS[draft[0].verb])
        if self.steps[-1].name is self.visiting:
            return line("Remember your cards, or give your news.")
        return super().prompt(seat, draft)
