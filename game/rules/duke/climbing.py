"""What both kinds of party share: ranks, actions, challenges and the title."""

from abc import abstractmethod

from game.engine.actions import Action, Move, verb
from game.engine.facts import fact, seat_fact, secret
from game.engine.names import Value
from game.engine.steps import asks
from game.engine.words import Line, line
from game.engine.zones import EVERYONE, Audience
from game.rules.duke.pieces import DUKE, EARL, LEGS, PHRASE, PHRASES, RANK, RANKS, SPENT
from game.rules.hill.contest import QUESTIONS, Contest

# The seconds for which a guest may have the screen to themselves.
VISIT = 60


class Climbing(Contest):
    duke: int = fact(0)
    # Whether the Duke has a point's start in the next match for the title.
    favoured: bool = fact(False)
    # By `hour`: when the last such match was held, when this reign began, and earlier reigns.
    defended_at: int | None = fact(None)
    crowned_at: int = fact(0)
    reigns: list[int] = seat_fact(0)
    may_refuse: list[bool] = seat_fact(True)
    # The guests who are talking. With none, whatever happens is for the whole party.
    circle: tuple[int, ...] = fact(())
    # Each rival whose rank a guest has seen or followed since, with its height.
    seen: list[tuple[tuple[int, int], ...]] = secret((), could_be=[()])

    @property
    @abstractmethod
    def hour(self) -> int:
        """How far the party has got, in whatever measures a reign."""

    @property
    def privacy(self) -> int | None:
        """At a real party, the cards of a guest who wanders off are put away in the end."""
        return self.setup.timer(VISIT) if self.on_wall_time else None

    def height_of(self, seat: int) -> int:
        return DUKE if seat == self.duke else self.cards[RANK[seat]][0].height

    def reign_of(self, seat: int) -> int:
        return self.reigns[seat] + (self.hour - self.crowned_at) * (seat == self.duke)

    def has_people(self, seats: tuple[int, ...]) -> bool:
        return any(seat in self.people for seat in seats)

    # Who hears what

    def tell(self, template: str, **blanks: Value) -> None:
        """Say it to the circle. Several people share a screen, and so its log."""
        shared = len(self.people) > 1 and self.has_people(self.circle)
        self.say(template, to=EVERYONE if shared else self.circle or EVERYONE, **blanks)

    def proclaim(self, template: str, **blanks: Value) -> None:
        """The whole party stops talking to hear it."""
        circle, self.circle = self.circle, ()
        self.say(template, aloud=True, **blanks)
        self.circle = circle

    def say(
        self, template: str, *, to: Audience = EVERYONE, aloud: bool = False, **blanks: Value
    ) -> None:
        """The moves of a match between bots are of no interest to anybody else."""
        if self.contestants and not self.has_people(self.contestants):
            to = self.contestants
        super().say(template, to=to, aloud=aloud, **blanks)

    def brief(self, *seats: int) -> None:
        """People who share a screen need a moment alone with new cards."""
        if len(self.people) > 1 and (people := [seat for seat in seats if seat in self.people]):
            self.ask(self.noting, *people, within=self.privacy)

    @asks("Remember your phrase and your rank.", "{seats:who} must see their cards.", unaided=True)
    def noting(self, seat: int, draft: Move) -> list[Action]:
        return [self.note.alone]

    @verb(label="Got it")
    def note(self, seat: int, action: Action) -> None:
        self.done(seat)

    # Cards

    def spend_phrase(self, seat: int) -> None:
        self.move(PHRASE[seat], SPENT)
        self.draw_from(PHRASES, SPENT, PHRASE[seat])

    def _draw_rank(self, seat: int) -> None:
        # Shuffled every time, or the hunt for an Earl would show.
        self.shuffle(RANKS)
        if not any(card.height == EARL for each in self.seats for card in self.cards[RANK[each]]):
            self.cards[RANKS].sort(key=lambda card: card.height == EARL)
        self.move(RANKS, RANK[seat])

    def _known_to(self, guest: int) -> dict[int, int]:
        return dict(self.seen[guest]) | {guest: self.height_of(guest)}

    def _learn(self, guest: int, heights: dict[int, int | None]) -> None:
        known = (dict(self.seen[guest]) | heights).items()
        self.seen[guest] = tuple(sorted((s, h) for s, h in known if h is not None and s != guest))

    # Actions

    @property
    def other(self) -> int:
        """The guest whom the question is about."""
        return int(self.steps[-1].args[0])

    def grant_action(self, seat: int, other: int) -> None:
        self.ask(self.acting, seat, args=(other,), within=self.privacy)

    @asks("See {other:who}’s rank, or swap with it blind.", "{seats:who} is choosing an action.")
    def acting(self, seat: int, draft: Move) -> list[Action]:
        # A look, taken for a guest who has wandered off, would show a rank to the whole room.
        late = [self.forgo.alone] * self.on_wall_time
        return [*late, self.look.alone, self.swap.top(RANK[self.other], RANK[seat])]

    @verb()
    def forgo(self, seat: int, action: Action) -> None:
        self.done()
        self.tell("{seat:who} wandered off, and took no action.", seat=seat)

    @verb()
    def look(self, seat: int, action: Action) -> None:
        other = self.other
        self.done()
        self.tell("{seat:who} looked at {other:who}’s rank.", seat=seat, other=other)
        self.ask(self.eyeing, seat, args=(other,), within=self.privacy)
        self.show(RANK[other], (seat,))
        self._learn(seat, {other: self.height_of(other)})
        rank = self.cards[RANK[other]][0].with_article
        self.say("{other:who} is {rank}.", to=(seat,), other=other, rank=rank)

    @verb()
    def swap(self, seat: int, action: Action) -> None:
        other = self.other
        self.done()
        self.tell("{seat:who} swapped ranks with {other:who}, blind.", seat=seat, other=other)
        for guest in self.seats:
            known = self._known_to(guest)
            self._learn(guest, {seat: known.get(other), other: known.get(seat)})
        old = self.cards[RANK[seat]][0]
        self.carry(action)
        self.move(RANK[seat], RANK[other], old)
        self._settle_in(seat, other)

    @asks("{other:who} is not one step above you.", "{seats:who} is looking at a rank.")
    def eyeing(self, seat: int, draft: Move) -> list[Action]:
        next_up = self.height_of(self.other) == self.height_of(seat) + 1
        return [self.leave.alone, *[self.capture.top(RANK[self.other], RANK[seat])] * next_up]

    @verb(label="Leave it")
    def leave(self, seat: int, action: Action) -> None:
        self.hide(RANK[self.other])
        self.done()

    @verb()
    def capture(self, seat: int, action: Action) -> None:
        other = self.other
        self.done()
        self.tell("{seat:who} captured {other:who}’s rank, and climbed.", seat=seat, other=other)
        for guest in self.seats:
            known = self._known_to(guest)
            height = known.get(other, known[seat] + 1 if seat in known else None)
            self._learn(guest, {seat: height, other: None})
        old = self.cards[RANK[seat]][0]
        self.carry(action)
        self.hide(RANK[other])
        self._draw_rank(other)
        self.move(RANK[seat], RANKS, old, under=True)
        self._settle_in(seat, other)

    def _settle_in(self, seat: int, other: int) -> None:
        self._give_news(seat, other)
        self.then(self.press_claim, seat)
        self.brief(seat)

    def _give_news(self, *seats: int) -> None:
        for seat in seats:
            self.say("You are now {rank}.", to=(seat,), rank=self.cards[RANK[seat]][0].with_article)

    def press_claim(self, seat: int) -> None:
        if self.height_of(seat) == EARL:
            self.face_duke(seat)

    # Challenges

    def put_challenge(self, seat: int, other: int) -> None:
        self.tell("{seat:who} challenged {other:who} to The HILL.", seat=seat, other=other)
        self.ask(self.answering, other, args=(seat,))

    @asks(
        "{other:who} challenges you to The HILL. The winner takes an action.",
        "{seats:who} has been challenged.",
        private=False,
    )
    def answering(self, seat: int, draft: Move) -> list[Action]:
        return [self.accept.alone, *[self.refuse.alone] * self.may_refuse[seat]]

    @verb()
    def accept(self, seat: int, action: Action) -> None:
        other = self.other
        self.done()
        self.then(self.settle_challenge)
        self.hold_contest(seat, other, self.setup.options[LEGS.key])

    @verb()
    def refuse(self, seat: int, action: Action) -> None:
        self.done()
        self.may_refuse[seat] = self.on_wall_time  # Nobody can be made to play at a real party.
        self.tell("{seat:who} refused the challenge.", seat=seat)

    def settle_challenge(self) -> None:
        victor, pair = self.victor(), self.contestants
        self.contestants = ()
        if victor is None:
            self.tell("{pair:who} tied, so nothing comes of it.", aloud=True, pair=pair)
        else:
            loser = pair[victor == pair[0]]
            told = "{victor:who} beat {loser:who}, and takes an action."
            self.tell(told, aloud=True, victor=victor, loser=loser)
            self.grant_action(victor, loser)

    # The title

    @verb(label="Challenge the Duke")
    def aspire(self, seat: int, action: Action) -> None:
        self.done()
        self.face_duke(seat)

    def face_duke(self, earl: int) -> None:
        self.defended_at = self.hour
        self.show(RANK[earl])
        told = "{earl:who} is an Earl, and challenges {duke:who} for the title!"
        self.proclaim(told, earl=earl, duke=self.duke)
        self.then(self.settle_title, earl)
        self.hold_contest(earl, self.duke, self.setup.options[LEGS.key])

    def haul_of(self, seat: int) -> int:
        return super().haul_of(seat) + (self.favoured and seat == self.duke)

    def settle_title(self, earl: int) -> None:
        victor = self.victor(on_a_tie=self.duke)
        assert victor is not None
        loser = self.opponent_of(victor)
        score = {"most": self.haul_of(victor), "fewest": self.haul_of(loser)}
        self.contestants, self.favoured = (), False
        told = "{victor:who} holds off {loser:who}, {most} to {fewest}, and is still the Duke."
        if victor == earl:
            self.reigns[loser] = self.reign_of(loser)
            self.duke, self.crowned_at = earl, self.hour
            told = "{victor:who} topples {loser:who}, {most} to {fewest}, and is the new Duke!"
        for guest in self.seats:
            self._learn(guest, {earl: None})
        self.proclaim(told, victor=victor, loser=loser, **score)
        self.hide(RANK[earl])
        # The Earl's card is given up last, so that the loser is not handed it straight back.
        card = self.cards[RANK[earl]][0]
        self._draw_rank(loser)
        self.move(RANK[earl], RANKS, card, under=True)
        self._give_news(loser)

    def wind_up(self) -> None:
        self.proclaim("The party is over. Long live {duke:who}!", duke=self.duke)
        self.circle = ()
        for seat in self.seats:
            self.show(RANK[seat])

    # Explaining

    def prompt(self, seat: int, draft: Move) -> Line:
        step = self.steps[-1]
        if step.name is self.eyeing and len(self.choices(seat)) > 1:
            return line("{other:who} is one step above you. Capture that rank!", other=self.other)
        if step.args:
            return line(step.name.prompt, other=self.other)
        return super().prompt(seat, draft)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        question = self.steps[-1].name
        if question is self.eyeing and attempt.source == RANK[self.other]:
            return line("You can capture only the rank just above yours, by dropping it on yours.")
        if question not in QUESTIONS and attempt.source:
            return line("A rank changes hands only in an action: drag theirs on to yours.")
        return super().why_not(seat, draft, attempt)
