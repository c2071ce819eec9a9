"""Bet in secret on which ball will be caught, and then see to it that it is."""

from itertools import takewhile

from game.engine.actions import Action, Move, verb
from game.engine.facts import seat_fact
from game.engine.game import Decks
from game.engine.outcome import Outcome, ranked
from game.engine.setup import Option
from game.engine.steps import asks
from game.engine.words import Line, line
from game.engine.zones import Pool
from game.rules.jagspill.pieces import BET, COLOURS, HAND, MINORITY, Bet
from game.rules.jagspill.race import CLOCK, HOLD, PASSING, Race

TARGET = Option("target", "Play to", {25: "25 points", 50: "50 points"})

ALONE, PAYMENT, FINE = 10, 2, 2
MOST_ROUNDS = 15
# More names than this would not fit on a banner.
MOST_NAMES = 4
ACCOUNTS = "Colour bets", "Right alone", "Minority bets", "Payments", "Fumbles"
ON_COLOUR, FOR_BEING_ALONE, ON_MINORITY, IN_PAYMENTS, IN_FINES = ACCOUNTS

SHOUT = "Jagspill! The {thing} is caught."
WON = " won {points} on {bet}."
PAID = f"{{seats:who}} paid {PAYMENT} to {{winner:who}}."


class Jagspill(Race):
    zones = (HAND, BET)
    options = (TARGET, CLOCK, HOLD, PASSING)
    hands_may_open = False

    accounts: list[tuple[int, ...]] = seat_fact((0,) * len(ACCOUNTS))

    @property
    def target(self) -> int:
        return int(self.setup.options[TARGET.key])

    def begin(self, decks: Decks) -> None:
        for seat in self.seats:
            self.place(HAND[seat], self.supply(Bet))
        self.then(self.new_round)
        if self.is_timed:
            self.set_out(0)
            self.warm_up()

    def pools(self) -> list[Pool]:
        return [Pool([*self.supply(Bet)], (HAND[seat], BET[seat])) for seat in self.seats]

    def new_round(self) -> None:
        self.round += 1
        self.set_out((2 * self.first + self.round) % (2 * len(self.seats)))
        self.say("Round {number} began.", number=self.round)
        self.then(self.start_race)
        self.ask(self.betting, *self.seats)

    @asks("Bet on which ball will be caught.", waiting="The bets are being made.", sealed=True)
    def betting(self, seat: int, draft: Move) -> list[Action]:
        return self.bet.each(self.cards[HAND[seat]], HAND[seat], (BET[seat],))

    @verb()
    def bet(self, seat: int, action: Action) -> None:
        self.carry(action)

    # Scoring

    def fine(self, seat: int) -> None:
        self._score(seat, IN_FINES, -FINE)

    def catch(self, ball: int) -> None:
        self.say(SHOUT, aloud=True, thing=self.noun(ball))
        for seat in self.seats:
            self.show(BET[seat])
        self._take_payments(self._pay_out(ball))
        if not self._is_won() and self.round < MOST_ROUNDS:
            self._gather_up()
            self.then(self.new_round)

    def _backers(self, bet: str) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if bet in self.cards[BET[seat]])

    def _pay_out(self, ball: int) -> tuple[int, ...]:
        """Score the winning bets, and return who made them."""
        right, wrong = self._backers(COLOURS[ball]), self._backers(COLOURS[1 - ball])
        minority = self._backers(MINORITY)
        if right:
            self._reward(right, ON_COLOUR)
        else:
            self.say("Nobody bet on {bet}.", aloud=True, bet=COLOURS[ball])
        if len(right) == 1:
            words = "{seats:who} alone was right, and won {points} more!"
            self.say(words, aloud=True, seats=right, points=ALONE)
            self._score(right[0], FOR_BEING_ALONE, ALONE)
        if minority and len(right) < len(wrong):
            self._reward(minority, ON_MINORITY)
            return right + minority
        if minority:
            words = "Minority lost: {bet} had {right:bet/bets} against {wrong}."
            self.say(words, aloud=True, bet=COLOURS[ball], right=len(right), wrong=len(wrong))
        return right

    def _reward(self, seats: tuple[int, ...], account: str) -> None:
        (bet,) = self.cards[BET[seats[0]]]
        who = "{seats:who}" if len(seats) <= MOST_NAMES else "{count} players"
        self.say(who + WON, aloud=True, seats=seats, count=len(seats), points=bet.points, bet=bet)
        for seat in seats:
            self._score(seat, account, bet.points)

    def _take_payments(self, winners: tuple[int, ...]) -> None:
        """Whoever sits to a winner's left, as far as the next winner, has that one on the right."""
        owed = {}
        for winner in sorted(winners):
            losers = tuple(takewhile(lambda seat: seat not in winners, self.rivals_of(winner)))
            if losers:
                self.say(PAID, seats=losers, winner=winner)
                owed[winner] = losers
        for winner, losers in owed.items():
            self._score(winner, IN_PAYMENTS, PAYMENT * len(losers))
            for loser in losers:
                self._score(loser, IN_PAYMENTS, -PAYMENT)

    def _score(self, seat: int, account: str, points: int) -> None:
        self.scores[seat] += points
        entries = zip(ACCOUNTS, self.accounts[seat], strict=True)
        self.accounts[seat] = tuple(sofar + points * (name == account) for name, sofar in entries)

    def _is_won(self) -> bool:
        best = max(self.scores)
        return best >= self.target and self.scores.count(best) == 1

    def _gather_up(self) -> None:
        if max(self.scores) >= self.target:
            self.say("The leaders are level, so play goes on.", aloud=True)
        for seat in self.seats:
            self.move(BET[seat], HAND[seat])
        for seat in self.seats:
            self.hide(BET[seat])

    def outcome(self) -> Outcome:
        tallies = [dict(zip(ACCOUNTS, each, strict=True)) for each in self.accounts]
        return ranked(tallies, capped=self.round == MOST_ROUNDS and not self._is_won())

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        if self.steps[-1].name == self.betting:
            return line("Which will be caught? Drag your bet to the middle.")
        return super().prompt(seat, draft)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        if self.steps[-1].name != self.betting:
            return line("The bets stand until a ball is caught.") if attempt.source else None
        return line("Drag one of your own cards to the place that lights up.")


RULES = Jagspill
