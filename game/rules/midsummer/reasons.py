"""What a hint says for each step of a turn, and of a scoring round."""

from game.engine.actions import Move
from game.engine.words import Line, line
from game.rules.midsummer.odds import potted, sets_off
from game.rules.midsummer.rules import (
    DECK,
    HAND,
    HIDDEN,
    PACKET,
    POT,
    SUITS,
    WON,
    Midsummer,
    counted,
    favourite,
)


class Reasons:
    def __init__(self, game: Midsummer, seat: int) -> None:
        self._game, self._seat = game, seat
        self._pot: list[str] = [*game.cards[POT]]
        self._hidden: list[str] = [*game.cards[HIDDEN[seat]]]

    def of(self, move: Move) -> Line:
        game, verb, suit = self._game, move[-1].verb, str(move[0].card)
        if verb == game.throw:
            return self._throw()
        if verb == game.hide_away:
            return self._hide(suit)
        if verb == game.pick:
            return self._pick(suit)
        if verb == game.lay_down:
            return self._lay_down(suit, len(move) - 1)
        if verb == game.end_turn:
            return self._end_turn()
        return self._reveal() if verb == game.reveal else self._keep_hidden()

    def _throw(self) -> Line:
        if sets_off(held := len(self._game.cards[HAND[self._seat]])):
            return line("You hold {n} cards, so a roll under {n} starts a scoring round.", n=held)
        return line("You hold too few cards for any roll to start a scoring round.")

    def _hide(self, suit: str) -> Line:
        plural = SUITS[suit]
        if self._lacks(self._seat, suit):
            return line("You are short of {suit}, and a hidden one can help win them.", suit=plural)
        if prize := self._pot.count(suit):
            said = "The pot has {n} of this suit, and a hidden one may take rivals by surprise."
            return line(said, n=prize)
        if suit in self._hidden:
            return line("It adds to your hidden {suit}, for a stronger reveal.", suit=plural)
        return line("A hidden {suit} lets you contest the suit without a turn.", suit=suit)

    def _pick(self, suit: str) -> Line:
        game, plural = self._game, SUITS[suit]
        rest: list[str] = [*game.cards[PACKET[self._seat]]]
        rest.remove(suit)
        if suit not in rest:
            for rival in game.rivals_of(self._seat):
                if self._lacks(rival, suit):
                    said = "It keeps out of the pot a suit that {rival:who} is short of."
                    return line(said, rival=rival)
        for other in SUITS:
            if other != suit and other in rest and self._lacks(self._seat, other):
                if len(rest) == potted(sum(game.rolled), len(game.seats)):
                    said = "It leaves {cards} for the pot, and you are short of those."
                    return line(said, cards=counted(other, rest.count(other)))
                said = "It gives {suit}, which you are short of, a chance to reach the pot."
                return line(said, suit=SUITS[other])
        if self._lacks(self._seat, suit):
            return line("You are short of {suit}, and need some in hand to win them.", suit=plural)
        if prize := self._pot.count(suit):
            return line("It helps you play for {suit}, with {n} in the pot.", suit=plural, n=prize)
        return line("It builds up your {suit} for a later set.", suit=plural)

    def _lay_down(self, suit: str, count: int) -> Line:
        plural, prize = SUITS[suit], self._pot.count(suit)
        if not self._leads(suit, count):
            if self._leads(suit, count, self._hidden.count(suit)):
                return line("With your hidden {suit}, it would beat any set on show.", suit=plural)
            return line("A beaten set stays, so it gives you a start in a later round.")
        if self._leads(suit):
            return line("It makes your lead in {suit} harder to overtake.", suit=plural)
        if not prize:
            return line("It puts you ahead in {suit}, should any reach the pot.", suit=plural)
        if self._lacks(self._seat, suit):
            said = "It puts you ahead in {suit}, which you are short of, with {n} in the pot."
            return line(said, suit=plural, n=prize)
        for rival in self._game.rivals_of(self._seat):
            if self._lacks(rival, suit):
                said = "It puts you ahead in {suit}, which {rival:who} is short of."
                return line(said, suit=plural, rival=rival)
        return line("It puts you ahead in {suit}, with {n} in the pot.", suit=plural, n=prize)

    def _end_turn(self) -> Line:
        if len(self._game.choices(self._seat)) == 1:
            return line("You have nothing that you may play.")
        for suit in self._prizes():
            if self._leads(suit):
                return line("You already lead in {suit}, so save your cards.", suit=SUITS[suit])
        return line("It saves your cards for a bigger set, or a richer pot.")

    def _reveal(self) -> Line:
        hidden = [suit for suit in self._prizes() if suit in self._hidden]
        for suit in hidden:
            if not self._leads(suit) and self._leads(suit, sideways=self._hidden.count(suit)):
                said = "It wins you {cards}, unless a rival’s reveal beats or ties yours."
                if not any(self._game.cards[HIDDEN[n]] for n in self._game.rivals_of(self._seat)):
                    said = "It wins you {cards}, and no rival has anything to reveal."
                return line(said, cards=counted(suit, self._pot.count(suit)))
        for suit in hidden:
            if self._leads(suit):
                return line("It makes your lead in {suit} harder to overtake.", suit=SUITS[suit])
        return line("Revealed cards join your sets, and any that do not win stay on the table.")

    def _keep_hidden(self) -> Line:
        if len(self._game.cards[DECK]) < sum(self._game.rolled):
            return line("The game ends after this round, and hidden cards break a tie.")
        if not any(
            self._leads(suit, sideways=self._hidden.count(suit)) and not self._leads(suit)
            for suit in self._prizes()
        ):
            return line("Against the sets on show, a reveal would win you nothing more.")
        return line("It saves your hidden pile for a richer pot, or to break a tie at the end.")

    def _prizes(self) -> list[str]:
        """The suits in the pot: first any that the seat is short of, and then the richest."""
        suits = [suit for suit in SUITS if suit in self._pot]
        return sorted(suits, key=lambda s: (not self._lacks(self._seat, s), -self._pot.count(s)))

    def _leads(self, suit: str, upright: int = 0, sideways: int = 0) -> bool:
        """Whether the seat's set beats every other on show, with so many more cards in it."""
        claims = [self._game.claim(seat, suit) for seat in self._game.seats]
        size, straightness = claims[self._seat]
        claims[self._seat] = size + upright + sideways, straightness - sideways
        return favourite(claims) == self._seat

    def _lacks(self, seat: int, suit: str) -> bool:
        """Whether a suit holds a seat's score down, when some other does not."""
        won: list[str] = [*self._game.cards[WON[seat]]]
        counts = [won.count(each) for each in SUITS]
        return won.count(suit) == min(counts) < max(counts)
