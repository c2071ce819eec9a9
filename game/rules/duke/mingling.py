"""A party on screen: ten rounds of small talk, in groups that change."""

import math
from itertools import chain

from game.engine.actions import Action, Move, verb
from game.engine.facts import fact, seat_fact, secret
from game.engine.setup import TICKS_A_SECOND
from game.engine.steps import asks
from game.rules.duke.climbing import Climbing
from game.rules.duke.pieces import EARL, PHRASE
from game.rules.duke.talk import Script, mentions, small_talk

ROUNDS, LARGEST_GROUP = 10, 5
CHALLENGES = 2
# Seconds in which to claim a phrase, once there has been time to read the reply.
PAUSE = 3
# All that a guest can imagine of talk that they have not heard.
MURMUR = "Rhubarb?", "Rhubarb."


class Mingling(Climbing):
    # How many turns have gone by, at the whole party.
    turn: int = fact(0)
    groups: tuple[tuple[int, ...], ...] = fact(())
    challenges: list[int] = seat_fact(CHALLENGES)
    # The turns that a guest owes, and whether their last one went to pay for a false claim.
    forfeits: list[int] = seat_fact(0)
    sat_out: list[bool] = seat_fact(False)
    # Each true claim that is still to be settled, and whom it is against. A Duke's names the Duke.
    claims: tuple[tuple[int, int], ...] = fact(())
    openers: list[tuple[Script, ...]] = secret((), could_be=[(MURMUR,)])
    # What a guest has just been asked, and the replies that they have to choose from.
    script: list[Script] = secret((), could_be=[MURMUR])
    # The last opener and reply that a guest heard, each with its speaker.
    heard: list[tuple[tuple[int, str], ...]] = secret((), could_be=[()])

    @property
    def round(self) -> int:
        return min(ROUNDS, 1 + self.turn // len(self.seats))

    def take_turn(self) -> None:
        if self.turn == ROUNDS * len(self.seats):
            return self.wind_up()
        if not (nth := self.turn % len(self.seats)):
            self._regroup()
        seat = [*chain(*self.groups)][nth]
        self.circle = next(group for group in self.groups if seat in group)
        self.then(self.end_turn)
        self.sat_out[seat] = self.forfeits[seat] > 0 and not self.sat_out[seat]
        if not self.sat_out[seat]:
            return self.ask(self.approaching, seat)
        self.forfeits[seat] -= 1
        return self.tell("{seat:who} is still blushing, and misses a turn.", seat=seat)

    def end_turn(self) -> None:
        self.turn += 1
        self.take_turn()

    def _regroup(self) -> None:
        guests = self.dice().sample(self.seats, len(self.seats))
        count = math.ceil(len(guests) / LARGEST_GROUP)
        self.groups = tuple(tuple(guests[nth::count]) for nth in range(count))
        if self.round == ROUNDS:
            self.proclaim("It is the last round. Any Earl may challenge the Duke!")
        else:
            # So that the bots' groups of two rounds never run together into one long wait. In
            # the last round it matters who goes first, and that is left to chance.
            self.groups = tuple(sorted(self.groups, key=self.has_people, reverse=True))
            self.proclaim(
                "Round {round} of {rounds}: the guests mingle.", round=self.round, rounds=ROUNDS
            )

    # A turn

    @property
    def duke_is_resting(self) -> bool:
        """After a match for the title, until the round ends. There is no rest in the last."""
        began = self.turn - self.turn % len(self.seats)
        return self.defended_at is not None and self.defended_at >= began and self.round < ROUNDS

    @asks("Choose a guest to talk to.", "{seats:who} is looking for someone to talk to.")
    def approaching(self, seat: int, draft: Move) -> list[Action]:
        guests = [guest for guest in self.circle if guest != seat]
        offers = [Action(self.approach, value=guest) for guest in guests]
        if self.challenges[seat] and seat != self.duke:
            offers += [Action(self.dare, value=guest) for guest in guests if guest != self.duke]
        if self.height_of(seat) == EARL and not self.duke_is_resting:
            offers.append(self.aspire.alone)
        return offers

    @verb(openly=True)
    def dare(self, seat: int, action: Action) -> None:
        self.done()
        self.challenges[seat] -= 1
        self.put_challenge(seat, action.value)

    @verb(openly=True)
    def approach(self, seat: int, action: Action) -> None:
        self.done()
        talk, stale = small_talk(self.setup), self.heard[seat][0][1] if self.heard[seat] else ""
        salt = f"{self.seed}/{seat}"
        self.openers[seat] = talk.openers(self.phrase_of(seat), stale, self.dice(), salt)
        self.ask(self.opening, seat, args=(action.value,))

    def phrase_of(self, seat: int) -> str:
        return str(self.cards[PHRASE[seat]][0])

    @asks(
        "Choose an opener, to make {other:who} say your phrase.",
        "{seats:who} is thinking of something to say.",
        private=False,
    )
    def opening(self, seat: int, draft: Move) -> list[Action]:
        return [Action(self.open_with, value=script) for script in self.openers[seat]]

    @verb()
    def open_with(self, seat: int, action: Action) -> None:
        other, (opener, *replies) = self.other, action.value
        self.done()
        self.speak(seat, "{other:who}! {words}", to=self.circle, other=other, words=opener)
        self.script[other] = opener, *self.dice().sample(replies, len(replies))
        self.ask(self.replying, other, args=(seat,))

    @asks(
        "Reply, and try not to say {other:who}’s phrase.",
        "{seats:who} is choosing a reply.",
        private=False,
        unaided=True,
    )
    def replying(self, seat: int, draft: Move) -> list[Action]:
        return [Action(self.reply, value=words) for words in self.script[seat][1:]]

    @verb()
    def reply(self, seat: int, action: Action) -> None:
        exchange = (self.other, self.script[seat][0]), (seat, action.value)
        self.done()
        self.speak(seat, "{words}", to=self.circle, words=action.value)
        for guest in self.circle:
            self.heard[guest] = exchange
        unhurried = self.has_people(self.circle)
        pause = self.setup.timer(PAUSE) if unhurried else PAUSE * TICKS_A_SECOND
        self.then(self.settle_claims)
        self.ask(self.listening, *self.circle, within=pause)

    # Claims

    def slip_heard_by(self, seat: int) -> int | None:
        """Who has just said this guest's phrase, if anybody has whose words count."""
        for speaker, words in reversed(self.heard[seat]):
            if speaker not in (seat, self.duke) and mentions(words, self.phrase_of(seat)):
                return speaker
        return None

    @asks(
        "Did you hear your phrase? Then press your key!",
        "Did anybody hear their phrase?",
        private=False,
        room=True,
        unaided=True,
    )
    def listening(self, seat: int, draft: Move) -> list[Action]:
        return [self.let_pass.alone, self.claim.alone]

    @verb(label="Carry on")
    def let_pass(self, seat: int, action: Action) -> None:
        """One button serves all the people."""
        step = self.steps[-1]
        if self.now == step.deadline:
            return self.done()
        together = self.people if seat in self.people else (seat,)
        for guest in (guest for guest in step.seats if guest in together):
            self.done(guest)
        return None

    @verb()
    def claim(self, seat: int, action: Action) -> None:
        if (speaker := self.slip_heard_by(seat)) is None:
            self.forfeits[seat] += 1
            self.speak(seat, "Aha! You said my… no, you didn’t. How awkward.", to=self.circle)
            self.tell("{seat:who} made a false claim, and will miss a turn.", seat=seat)
        else:
            told = "Aha! {speaker:who} said “{phrase}”!"
            self.speak(seat, told, to=self.circle, speaker=speaker, phrase=self.phrase_of(seat))
            self.spend_phrase(seat)
            if seat == self.duke:
                self._grant_favour()
            self.claims += ((seat, seat if seat == self.duke else speaker),)
        self.done(seat)

    def _grant_favour(self) -> None:
        if not self.favoured:
            self.favoured = True
            self.tell("{duke:who} earns a point’s start in the next match.", duke=self.duke)

    def settle_claims(self) -> None:
        """First come, first served. With no action to take, there is still a new phrase to see."""
        if not self.claims:
            return
        (seat, speaker), self.claims = self.claims[0], self.claims[1:]
        self.then(self.settle_claims)
        if seat == speaker or self.duke in (seat, speaker):
            self.brief(seat)
        else:
            self.grant_action(seat, speaker)
