"""How a bot chooses: every action is rated by the points that it should bring."""

import math
from collections.abc import Callable
from copy import copy
from typing import Self

from game.bots.judgement import Judgement
from game.bots.levels import Level
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.words import Line
from game.rules.blender.appraisal import Appraisal
from game.rules.blender.bluffing import Bluffing, Mirror
from game.rules.blender.insight import Duelling, Insight
from game.rules.blender.pieces import (
    BLENDER,
    HAND,
    IMP,
    MAT,
    PULLED,
    RACE,
    Person,
    Race,
)
from game.rules.blender.reading import Reading, Sign
from game.rules.blender.reasons import Reasons
from game.rules.blender.rules import CARD_AND_PLAY, ONE_CARD, TWO_CARDS, Blender, sale_price


class Mischief(Judgement[Blender]):
    blur = 0.55
    # Hard wins by hiding its race. That pays only at the guesses, too far off for a search,
    # so it imagines no worlds and has no use for `rollouts`.
    searches = False

    _mind: Mind | None = None

    def informed(self, mind: Mind) -> Self:
        informed = copy(self)
        informed._mind = mind
        return informed

    def appraise(self, game: Blender, seat: int) -> Appraisal:
        mind = self._mind or Mind(game.setup, seat, Level.NORMAL, 0)
        if mind.level is Level.HARD and len(game.seats) == 2:
            insight = mind.digest(Insight)
            return Duelling(game, seat, insight, insight.mirror)
        if mind.level is Level.HARD:
            return Bluffing(game, seat, mind.digest(Reading), mind.digest(Mirror))
        return Appraisal(game, seat, mind.digest(Reading))

    def reason(self, game: Blender, seat: int, move: Move) -> Line:
        say: Callable[[Move], Line] = getattr(
            Reasons(game, seat, self.appraise(game, seat).odds), move[-1].verb
        )
        return say(move)

    def rate(self, game: Blender, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        if len(choices) == 1:
            return [0.0]
        chooser = _Chooser(self.appraise(game, seat), draft)
        rate: Callable[[Action], float] = getattr(chooser, game.steps[-1].name)
        return [*map(rate, choices)]


class _Chooser:
    """Has a method for each of the rules' questions, which rates one answer to it."""

    def __init__(self, worth: Appraisal, draft: Move) -> None:
        self.worth, self.draft = worth, draft
        self.game, self.seat = worth.game, worth.seat
        self.hand = self.game.cards[HAND[self.seat]]

    def person(self, action: Action) -> Person:
        return self.game.setup.card(Person, action.card)

    # A turn

    def acting(self, action: Action) -> float:
        """A part of a move is worth as much as the best way of finishing it."""
        move = (*self.draft, action)
        if move[0].target != MAT:
            ways = [action] if self.draft else self.game.ways_to_buy(self.seat, action)
            return max(self.purchase(move[0], way) for way in ways)
        laid = self.game.named(Person, move)
        if action.verb == self.game.sell:
            return self.worth.coins(action.value) - self.cost(laid)
        if action.verb == self.game.prank_with:
            return self.pranks(laid) - self.cost(laid)
        if len(laid) == 2:
            return self.best_use(laid)
        uses = [self.best_use([*laid, other]) for other in self.partners(move)]
        return max([*uses, self.alone(laid[0])])

    def partners(self, move: Move) -> list[Person]:
        """The cheapest card of each race."""
        rest = sorted(self.game.unchosen(HAND[self.seat], move), key=self.worth.spent, reverse=True)
        return [*{person.race: person for person in rest}.values()]

    def cost(self, people: list[Person]) -> float:
        return self.worth.spent(*people)

    def alone(self, person: Person) -> float:
        return -math.inf if person.race == IMP else self.pranks([person]) - self.cost([person])

    def pranks(self, people: list[Person]) -> float:
        races = [person.race for person in people]
        if races.count(IMP) == 1:
            return -math.inf
        return sum(self.worth.prank(race, races.count(race)) for race in dict.fromkeys(races))

    def best_use(self, pair: list[Person]) -> float:
        return max(self.worth.coins(sale_price(*pair)), self.pranks(pair)) - self.cost(pair)

    def purchase(self, wanted: Action, way: Action) -> float:
        game, coins, gain = self.game, self.worth.coins, self.buying_again(wanted)
        seen = game.in_sight(wanted)
        if way.verb == game.buy_two:
            others = game.wares(game.choose, self.seat)
            rest = [other for other in others if other != wanted or other.source == BLENDER]
            return gain + max(map(self.buying_again, rest), default=0.0) + coins(-TWO_CARDS)
        if way.verb == game.buy_and_play:
            plays = [*map(self.alone, game.singles(self.seat))]
            if seen and seen.race != IMP:
                shed = self.worth.tell(Sign.SHED, [seen], self.worth.rivals)
                plays.append(self.pranks([seen]) - self.worth.gain(seen) + shed)
            return gain + max(plays) + coins(-CARD_AND_PLAY)
        return gain + coins(-ONE_CARD)

    def buying_again(self, action: Action) -> float:
        seen = self.game.in_sight(action)
        return self.worth.in_public(seen) if seen else self.worth.blind()

    def picking(self, action: Action) -> float:
        return self.worth.in_public(self.person(action))

    def playing_one(self, action: Action) -> float:
        return self.alone(self.person(action))

    # Pranks

    def aiming(self, action: Action) -> float:
        return self.worth.against(HAND.index(action.target), self.game.played[0], self.game.prank)

    def blocking(self, action: Action) -> float:
        if not action.card:
            return -self.worth.harm()
        fee = self.worth.coins(-self.game.played[1]) * (1 + self.worth.spite)
        return fee - self.worth.spent(self.person(action))

    def stealing(self, action: Action) -> float:
        return self.loot(self.person(action)) if action.card else 0.0

    def loot(self, person: Person) -> float:
        worth, victims = self.worth, self.game.victims
        tell = worth.tell(Sign.TOOK, [person], victims)
        return worth.gain(person) + worth.to_rival(victims[0], person.race) + tell

    def gift(self, person: Person) -> float:
        worth, victims = self.worth, self.game.victims
        tell = worth.tell(Sign.SHED, [person], victims)
        return tell - worth.loss(person) - worth.to_rival(victims[0], person.race)

    def exchanging(self, action: Action) -> float:
        if not action.card:
            return 0.0
        if action.target == PULLED[0]:
            return self.gift(self.person(action))
        taken = self.person(action)
        spare = self.game.unchosen(HAND[self.seat], self.draft)
        return self.loot(taken) + max(self.gift(p) for p in spare if p.race != taken.race)

    def shuffling(self, action: Action) -> float:
        """Part each victim from their own kin, without handing the other theirs."""
        loser, gainer = (self.game.victims[PULLED.index(z)] for z in (action.source, action.target))
        race = self.person(action).race
        return self.worth.odds[loser][race] - self.worth.odds[gainer][race]

    # Between the rounds, and at the end

    def sheltering(self, action: Action) -> float:
        return 1 + self.worth.loss(self.person(action)) if action.card else 0.0

    def guessing(self, action: Action) -> float:
        """Whatever is guessed, the true race sets the stake: so favour races that are held."""
        odds, stake = self.worth.odds[RACE.index(action.target)], self.game.stake
        guessed = self.game.setup.card(Race, action.card).race
        return sum(p * stake(self.seat, r) * (1 if r == guessed else -1) for r, p in odds.items())


JUDGEMENT = Mischief()
