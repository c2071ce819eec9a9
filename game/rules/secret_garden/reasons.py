"""What a hint says for each step of a turn."""

from game.engine.actions import Action
from game.engine.words import Line, line
from game.rules.secret_garden.outlook import middle, values_of
from game.rules.secret_garden.rules import (
    BEDS,
    GARDEN,
    GARDENER,
    HAND,
    PILE,
    SET,
    Flower,
    SecretGarden,
)
from game.rules.secret_garden.tastes import Tastes


class Reasons:
    def __init__(self, game: SecretGarden, seat: int, tastes: Tastes) -> None:
        self._game, self._seat, self._tastes = game, seat, tastes
        (self._gardener,) = game.cards[GARDENER[seat]]
        self._hand, self._home = game.cards[HAND[seat]], game.cards[GARDEN[seat]]
        self._pile = len(game.cards[PILE])

    def of(self, action: Action) -> Line:
        game = self._game
        if action.verb == game.draw:
            return self._draw()
        if action.verb == game.stop_refilling:
            return line("The pile is empty, so you need not fill your hand.")
        if action.verb == game.end_turn:
            return self._end_turn()
        flower = game.setup.card(Flower, action.card)
        if action.verb == game.harvest:
            return self._harvest(flower)
        if action.verb == game.compost:
            return self._compost(flower)
        owner = action.target.seat
        return self._plant(flower) if owner == self._seat else self._give(flower, owner)

    def _draw(self) -> Line:
        if self._pile == 1:
            return line("Taking the last card makes this the last turn, so nobody can answer it.")
        if suit := self._best_pair(self._hand + self._home):
            return line("One more {suit} would turn your pair into a set.", suit=suit)
        return line("A fresh card may build a set, and your garden stays as it is.")

    def _harvest(self, flower: Flower) -> Line:
        suit = flower.suit
        if suit == self._gardener.dislikes:
            if len(values_of(self._home, suit)) == SET - 1:
                return line("It breaks up a pair that you hate, before a rival can finish it.")
            return line("It weeds out the flower that you hate.")
        for rival in self._game.rivals_of(self._seat):
            theirs = self._game.cards[GARDEN[rival]]
            within_reach = len(values_of(theirs, suit)) == SET - 1 and len(theirs) < BEDS
            if within_reach and self._seems_to_hate(rival, suit):
                return line("It could finish a set that {rival:who} seems to hate.", rival=rival)
        if len(self._home) == BEDS:
            return line("Your garden is full, and this frees a bed.")
        if self._pile == 1:
            return line("It helps to fill your hand without the last card, which ends the deal.")
        return line("It frees a bed, and you can plant the flower afresh or keep it.")

    def _compost(self, flower: Flower) -> Line:
        if flower.suit == self._gardener.dislikes:
            return line("It rids you of a flower that you hate.")
        if len(values_of(self._hand + self._home, flower.suit)) == 1:
            return line("It is your only {suit}, so it is far from a set.", suit=flower.suit)
        return line("One card must go, and your hand will miss this one least.")

    def _plant(self, flower: Flower) -> Line:
        suit, taste = flower.suit, self._gardener.taste(flower.suit)
        planted = [*values_of(self._home, suit), flower.value]
        missing = SET - len(planted)
        if not missing:
            points = taste * middle(planted)
            if taste < 0:
                return line("It costs you {n:point/points}, but clears your beds.", n=-points)
            return line("It finishes your {suit} set, worth {n} to you.", suit=suit, n=points)
        if taste > 0 and missing < min(len(values_of(self._hand, suit)), BEDS - len(self._home)):
            return line("You hold enough to finish this {suit} set in this turn.", suit=suit)
        if not self._pile:
            return line("It does no harm, since only finished sets count.")
        if taste > 0 and missing == 1:
            return line("It makes a pair, so one more {suit} will finish the set.", suit=suit)
        if suit == self._gardener.likes:
            return line("It starts a set of the flower that you love, which counts double.")
        if len(self._home) == BEDS - 1:
            return line("It fills your last bed, so no rival can plant there.")
        return line("It makes room in your hand to draw, and you can take it back later.")

    def _give(self, flower: Flower, rival: int) -> Line:
        garden, suit = self._game.cards[GARDEN[rival]], flower.suit
        theirs, hated = values_of(garden, suit), self._seems_to_hate(rival, suit)
        if len(theirs) == SET - 1:
            worth = middle([*theirs, flower.value])
            if hated:
                return line("It finishes a set that {rival:who} seems to hate.", rival=rival)
            if worth < max(theirs):
                said = "It holds {rival:who}’s set to {worth}, when it could have been {most}."
                return line(said, rival=rival, worth=worth, most=max(theirs))
            if worth == min(theirs):
                said = "Any {suit} gives {rival:who} the same set, and this rids you of a card."
                return line(said, suit=suit, rival=rival)
            return line("It rids you of a card, and empties beds that you can plant in.")
        if hated:
            return line("{rival:who} seems to hate this flower, so help it grow.", rival=rival)
        if not self._pile:
            return line("Cards left in your hand score nothing, so you can spare it.")
        if len(garden) == BEDS - 1:
            return line("It fills {rival:who}’s last bed, which leaves no room there.", rival=rival)
        if suit == self._gardener.dislikes:
            return line("It rids you of a flower that you hate, and takes up a rival’s bed.")
        return line("It takes up one of {rival:who}’s beds, and frees you to draw.", rival=rival)

    def _end_turn(self) -> Line:
        if not self._hand:
            return line("You have planted everything that you held.")
        if not self._game.open_gardens():
            return line("Every garden is full, so nothing more can be planted.")
        if not self._pile:
            return line("Only finished sets count now, and no other looks worth making.")
        if suit := self._best_pair(self._hand):
            return line("It keeps your {suit} pair in hand, where nobody can spoil it.", suit=suit)
        return line("What you keep in hand takes up no bed, and cannot help a rival.")

    def _best_pair(self, flowers: list[Flower]) -> str | None:
        worths = {
            suit: self._gardener.taste(suit) * sum(values)
            for suit in sorted({flower.suit for flower in flowers} - {self._gardener.dislikes})
            if len(values := values_of(flowers, suit)) == SET - 1
        }
        return max(worths, key=worths.__getitem__, default=None)

    def _seems_to_hate(self, rival: int, suit: str) -> bool:
        return self._tastes.expected(rival, suit, self._gardener) < 0
