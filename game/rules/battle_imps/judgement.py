"""How a bot weighs up Work, attacks and defences."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from typing import NamedTuple, Self

from game.bots.judgement import Judgement
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.words import Line
from game.rules.battle_imps.menace import likely_damage, likely_pulls
from game.rules.battle_imps.pieces import (
    AS_GUTS,
    AS_SIN,
    ATTACK,
    DEFENCE,
    DODGE,
    GUTS,
    HAND,
    MOJO,
    NEXT,
    ROUNDS,
    WEAPONS,
    WILD,
    WORK,
    Skill,
    set_worth,
    strength,
)
from game.rules.battle_imps.reasons import Reasons
from game.rules.battle_imps.rules import BattleImps
from game.rules.battle_imps.scheming import Scheme
from game.rules.battle_imps.scouting import Skirmishes

NEVER = -99.0


class Weights(NamedTuple):
    """Fitted by self-play, and then rounded. Most are in points."""

    # Holding a card: for the next sinner or as Guts, against the fresh card that would replace it.
    next_sin: float = 1.3
    next_guts: float = 0.5
    fresh_card: float = 0.18
    # Holding a card to fight with: by its value, or for a wager by the attack that it allows.
    weapon: float = 0.65
    dodge: float = 0.085
    counter: float = 0.04
    wager: float = 0.7
    # Laying a card.
    sin: float = 1.1
    doubled_sin: float = 1.5
    doubling: float = 0.87
    padding: float = 0.008
    cover: float = 0.15
    backstab: float = 0.08
    # Attacking. A blow to one rival does nothing about the rest, so `crowd` discounts it.
    crowd: float = 0.7
    rival_card: float = 1.3
    rival_guard: float = 1.5
    spite: float = 1.2
    leader: float = 0.15
    theft: float = 0.2
    backfire: float = 0.04
    # Defending.
    guard: float = 2.9
    repulse: float = 0.26


class Mischief(Judgement[BattleImps]):
    blur = 1.3
    # A few lines of play are drowned by the luck of the pulls, so Hard works out the odds instead.
    searches = False
    # Its guesses at the rivals' hands and Work, against each of which it tries every attack.
    rollouts = 90

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._mind: Mind | None = None

    def informed(self, mind: Mind) -> Self:
        informed = copy(self)
        informed._mind = mind
        return informed

    def rate(self, game: BattleImps, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        if len(choices) == 1:
            return [0.0]
        imp = _Imp(game, seat, draft, self._weights)
        if game.active is None:
            return imp.rate_work(choices)
        return imp.rate_attack(choices) if seat == game.active else imp.rate_defence(choices)

    def reason(self, game: BattleImps, seat: int, move: Move) -> Line:
        say: Callable[[Move], Line] = getattr(Reasons(game, seat), move[-1].verb)
        return say(move)

    def solve(self, game: BattleImps, seat: int) -> Move | None:
        if self._mind is None or game.steps[-1].name == game.pulling:
            return None
        return Scheme(game, seat, self._mind.digest(Skirmishes), self.rollouts).move()


class _Imp:
    """One seat's view of its cards, part of the way through a move."""

    def __init__(self, game: BattleImps, seat: int, draft: Move, weights: Weights) -> None:
        self.game, self.seat, self.draft, self.weights = game, seat, draft, weights
        self.hand = game.unchosen(HAND[seat], draft)
        self.card = partial(game.setup.card, Skill)
        self.next_sin = game.cards[NEXT[seat]][0].sin if game.round < ROUNDS else None
        self.rivalry: float = (len(game.seats) - 1) ** -weights.crowd

    def keeping(self, card: Skill) -> float:
        """What a card is worth in the next round, over the one that would be drawn instead."""
        if self.next_sin is None:
            return 0.0
        weights = self.weights
        suited = weights.next_sin * (card.sin == self.next_sin)
        return suited + weights.next_guts * (card.trait == GUTS) - weights.fresh_card

    def best_run(
        self, played: Sequence[Skill], trait: str, gain: Callable[[int], float], first: Skill | None
    ) -> float:
        """The most to be had from playing `first`, and then more of a trait, strongest first."""
        rest = [card for card in self.hand if card.trait == trait and card is not first]
        rest.sort(key=lambda card: self.keeping(card) - card.value)
        total, cost, best = strength(played), 0.0, NEVER
        for card in [first, *rest] if first else rest:
            total, cost = total + card.value, cost + self.keeping(card)
            best = max(best, gain(total) - cost)
        return best

    # Laying Work

    def rate_work(self, choices: list[Action]) -> list[float]:
        game, weights = self.game, self.weights
        laid, doubled = game.staged(self.draft, AS_SIN), bool(game.staged(self.draft, AS_GUTS))
        sins = [card.sin for card in laid + self.hand]
        scoring = self.scoring_sins(sins)
        stake = sum(set_worth(sins.count(sin)) for sin in scoring)
        spare = [card for card in self.hand if card.sin not in scoring]
        arms = {trait: strength(card for card in spare if card.trait == trait) for trait in WEAPONS}
        weapon, wagers = max(arms, key=arms.__getitem__), sum(c.trait == GUTS for c in self.hand)

        def fighting(card: Skill) -> float:
            if card.trait == GUTS:
                return weights.wager * self.rivalry * arms[weapon] * (wagers == 1)
            if card.trait == DODGE:
                return weights.dodge * card.value * stake
            attack = weights.weapon * self.rivalry * (card.trait == weapon and wagers > 0)
            return card.value * (attack + weights.counter * stake)

        ratings = []
        for action in choices:
            if not action.card:
                ratings.append(0.0)
                continue
            card = self.card(action.card)
            points = min(2, set_worth(sins.count(card.sin))) * (card.sin in scoring)
            # Any Work at all keeps damage off the score, and more of it shields what scores.
            gain = weights.padding * card.value * stake + weights.cover * (not self.draft)
            if action.target == AS_SIN:
                gain += weights.sin * points * (1 + weights.doubled_sin * doubled)
            elif action.target != AS_GUTS:
                gain += weights.backstab * card.value
            elif doubled:
                gain = NEVER
            else:
                gain = weights.doubling * (stake - points)
            ratings.append(gain - fighting(card) - self.keeping(card))
        return ratings

    def scoring_sins(self, sins: list[str]) -> set[str]:
        weakness, second = self.game.weakness(self.seat), self.game.die
        if second == WILD:
            others = sorted(sin for sin in sins if sin != weakness)
            second = max(
                others, key=lambda s: (sins.count(s), s != self.next_sin), default=weakness
            )
        return {weakness, second}

    # Attacking

    def rate_attack(self, choices: list[Action]) -> list[float]:
        """The victim is picked first, by the best attack that could follow."""
        game, played = self.game, self.game.staged(self.draft, ATTACK)
        victim, plans = game.target_of(self.draft), {}
        ratings = []
        for action in choices:
            if not action.card:
                harm = self.harm(victim, played[0].trait) if victim is not None else None
                ratings.append(harm(strength(played)) if harm else 0.0)
            elif action.target != ATTACK:
                rival = action.target.seat
                if rival not in plans:
                    runs = (self.best_run(played, t, self.harm(rival, t), None) for t in WEAPONS)
                    plans[rival] = max(runs)
                ratings.append(plans[rival] - 0.2 * self.keeping(self.card(action.card)))
            elif victim is None:
                ratings.append(NEVER)
            else:
                card = self.card(action.card)
                ratings.append(
                    self.best_run(played, card.trait, self.harm(victim, card.trait), card)
                )
        return ratings

    def harm(self, victim: int, trait: str) -> Callable[[int], float]:
        """What an attack of any strength should gain, going by the backs of the victim's cards."""
        game, weights = self.game, self.weights
        work, score = len(game.cards[WORK[victim]]), game.scores[victim]
        guard = weights.rival_guard * len(game.cards[HAND[victim]])
        best_rival = max(game.scores[rival] for rival in game.rivals_of(self.seat))
        spite = weights.spite * self.rivalry / (1 + weights.leader * (best_rival - score))
        risk = weights.backfire * sum(game.takings_of(self.seat))

        def harm(total: int) -> float:
            damage = likely_damage(total, guard)
            if not work:
                return spite * min(score, damage)
            pulls = likely_pulls(damage, work)
            theft = weights.theft * min(1, damage) * (trait == MOJO)
            return (spite * weights.rival_card - risk) * pulls + theft

        return harm

    # Defending

    def rate_defence(self, choices: list[Action]) -> list[float]:
        game, weights = self.game, self.weights
        attack, played = strength(game.cards[ATTACK]), game.staged(self.draft, DEFENCE)
        work, stake = game.cards[WORK[self.seat]], sum(game.takings_of(self.seat))
        doubled = any(card.trait == GUTS for card in game.ruses(self.seat))

        def safety(defence: int) -> float:
            if (damage := attack - defence) <= 0:
                return weights.repulse - 0.05 * (defence - attack)
            if not work:
                return -weights.guard * min(game.scores[self.seat], damage)
            spared = max(0, 1 - damage / strength(work) - 0.3 / len(work))
            return -weights.guard * stake * (1 - spared ** (1 + doubled))

        cards = (self.card(action.card) if action.card else None for action in choices)
        return [
            self.best_run(played, card.trait, safety, card) if card else safety(strength(played))
            for card in cards
        ]


JUDGEMENT = Mischief(Weights())
