"""Hard's plans: every way to lay, attack or defend, weighed by the odds, in points of lead."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import combinations
from random import Random
from typing import NamedTuple

from game.engine.actions import Action, Move
from game.rules.battle_imps.damage import MOST, Shape, aftermath, points_after, shape_of
from game.rules.battle_imps.menace import blows_on, standing, still_to_battle, threats
from game.rules.battle_imps.pieces import (
    AS_BACKSTAB,
    AS_GUTS,
    AS_SIN,
    ATTACK,
    BACKSTAB,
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
    strength,
)
from game.rules.battle_imps.rules import BattleImps
from game.rules.battle_imps.scouting import Scout, Sighting, Skirmishes, guards_in, picked_sin
from game.rules.battle_imps.temper import CROWD, DUEL

# What it costs to pull a Backstab, and to lose a wagered Guts.
STING, REPULSE = 1.5, 0.6
# A further attack finds less left to spoil.
FADING = 0.7

Cards = tuple[Skill, ...]


class Prospect(NamedTuple):
    """What an attack should gain, and the chance that it gets through."""

    gain: float
    chance: float
    victim: int


class Scheme:
    """One imp's plan for one decision. It reads none of the rivals' hidden cards."""

    def __init__(self, game: BattleImps, seat: int, seen: Skirmishes, guesses: float) -> None:
        """It makes so many `guesses` at the rivals' cards, in all."""
        self._game, self._seat, self._seen = game, seat, seen
        self._hand = tuple(sorted(game.cards[HAND[seat]]))
        self._weakness, self._threats = game.weakness(seat), threats(game, seat)
        self._work = shape_of(
            game.cards[WORK[seat]], game.ruses(seat), self._weakness, game.second_sin(seat)
        )
        self._temper, self._guesses = DUEL if len(game.seats) == 2 else CROWD, guesses
        self._patience = 1 + self._temper.patience * standing(game, seat)
        self._holding, self._fighting = cache(self._held), cache(self._fought)
        self._prospect, self._losses = cache(self._best_victim), cache(self._under_attack)
        self._blows = cache(partial(blows_on, game, seat, attacks=self._temper.attacks))

    def move(self) -> Move:
        game = self._game
        if game.active is None:
            return self._lay()
        return self._attack() if game.active == self._seat else self._defend()

    def _choose(self, cards: Iterable[Skill], mat: str) -> list[Action]:
        return self._game.choose.each(cards, HAND[self._seat], (self._game.zone(mat),))

    # Laying Work

    def _lay(self) -> Move:
        def worth(way: tuple[Cards, Cards, str]) -> float:
            work, ruses, second = way
            hand = _without(self._hand, work)
            shape = shape_of(work, ruses, self._weakness, second)
            return self._lasting(shape, hand) + self._fighting(hand)

        work, ruses, _ = max(self._ways_to_lay(), key=worth)
        move = self._choose(_without(work, ruses), AS_SIN)
        for ruse in ruses:
            move += self._choose((ruse,), AS_GUTS if ruse.trait == GUTS else AS_BACKSTAB)
        return *move, (self._game.lay_work if work else self._game.shirk).alone

    def _ways_to_lay(self) -> Iterator[tuple[Cards, Cards, str]]:
        """The Work, its ruses, and its second sin. A Backstab that cannot score is a trap."""
        for work in _subsets(self._hand):
            for doubler in (), *((card,) for card in work if card.trait == GUTS):
                second = self._game.die
                if second == WILD:
                    second = picked_sin((c.sin for c in _without(work, doubler)), self._weakness)
                scoring = self._weakness, second
                traps = (c for c in work if c.trait == BACKSTAB and c.sin not in scoring)
                yield work, (*doubler, *traps), second

    # Attacking

    def _attack(self) -> Move:
        game, hand = self._game, self._hand
        best = max(_raids(hand), key=lambda raid: self._raid(hand, *raid), default=None)
        if not best or self._raid(hand, *best) <= self._holding(hand):
            return (game.end_turn.alone,)
        wager, run = best
        victim = self._prospect(run[0].trait, strength(run)).victim
        aimed = game.wager.each((wager,), HAND[self._seat], (WORK[victim],))
        return *aimed, *self._choose(run, ATTACK), game.attack.alone

    def _fought(self, hand: Cards) -> float:
        """What a hand is worth with its battle turn still to come."""
        return max([self._holding(hand), *(self._raid(hand, *raid) for raid in _raids(hand))])

    def _raid(self, hand: Cards, wager: Skill, run: Cards) -> float:
        gain, chance, _ = self._prospect(run[0].trait, strength(run))
        rest = _without(hand, run)
        for odds, left in (chance, rest), (1 - chance, _without(rest, (wager,))):
            gain += odds * (FADING * self._fighting(left) + (1 - FADING) * self._holding(left))
        return gain

    def _best_victim(self, weapon: str, attack: int) -> Prospect:
        return max(self._against(rival, weapon, attack) for rival in self._threats)

    def _against(self, rival: int, weapon: str, attack: int) -> Prospect:
        gain = chance = 0.0
        temper, sightings, threat = self._temper, self._sightings[rival], self._threats[rival]
        theft = temper.theft * (weapon == MOJO and self._game.round < ROUNDS)
        for weight, work, guards in sightings:
            gain += weight * threat * temper.drain * min(attack, guards[weapon])
            if (damage := min(MOST, attack - guards[weapon])) > 0:
                before = aftermath(work)
                harm = before.points[0] - points_after(work, self._game.scores[rival], damage)
                spoils = temper.spite * threat * harm + theft * bool(work)
                gain += weight * (spoils - before.stings[damage] * self._backfire)
                chance += weight
        total = sum(sighting.weight for sighting in sightings)
        return Prospect(temper.zeal + gain / total, chance / total, rival)

    @cached_property
    def _sightings(self) -> dict[int, list[Sighting]]:
        game, luck = self._game, Random(self._game.seed)
        scouts = {rival: Scout(game, self._seat, rival, self._seen) for rival in self._threats}
        return {
            n: [scout.sighting(luck) for _ in range(math.ceil(self._guesses / len(scouts)))]
            for n, scout in scouts.items()
        }

    @cached_property
    def _backfire(self) -> float:
        """What it costs to pull a Backstab."""
        if self._game.active is None:
            return STING
        score = self._game.scores[self._seat]
        return points_after(self._work, score, 0) - points_after(self._work, score, 2)

    # Defending

    def _defend(self) -> Move:
        game = self._game
        attack, threat = strength(game.cards[ATTACK]), self._threats[game.active or 0]
        afterwards = self._fighting if self._seat in still_to_battle(game) else self._holding

        def worth(run: Cards) -> float:
            damage = attack - strength(run)
            spared = self._struck(self._work, damage, threat) + REPULSE * threat * (damage <= 0)
            return spared + afterwards(_without(self._hand, run))

        best = max([(), *_runs(self._hand, (DODGE, game.weapon))], key=worth)
        return *self._choose(best, DEFENCE), (game.defend if best else game.submit).alone

    def _struck(self, work: Shape, damage: int, threat: float) -> float:
        stings = aftermath(work).stings[min(MOST, max(0, damage))]
        return points_after(work, self._game.scores[self._seat], damage) + STING * threat * stings

    # What is left

    def _lasting(self, work: Shape, hand: Cards) -> float:
        """What Work should score, with this hand to guard it from the imps still to battle."""
        guards = guards_in(hand).values()
        losses = sum(self._losses(work, len(hand), guard) for guard in guards) / len(guards)
        return aftermath(work).points[0] - losses

    def _under_attack(self, work: Shape, cards: int, guard: int) -> float:
        """What the attacks to come should cost, with so many cards in hand and such a guard."""
        temper, threat = self._temper, 1 / len(self._threats)
        stake = aftermath(work).points[0] + temper.setback * threat
        return sum(
            odds * (stake - self._struck(work, n - guard, threat) + temper.wear * min(n, guard))
            for n, odds in self._blows(cards, len(work)).items()
        )

    def _held(self, hand: Cards) -> float:
        """What a hand is worth with no more attacks: as a guard, and in the next round."""
        game = self._game
        guarded = 0.0 if game.active is None else self._lasting(self._work, hand)
        if game.round == ROUNDS:
            return guarded
        saved = self._temper.next_round(hand, game.cards[NEXT[self._seat]][0].sin)
        return guarded + saved * self._patience


def _raids(hand: Cards) -> list[tuple[Skill, Cards]]:
    return [(card, run) for card in hand if card.trait == GUTS for run in _runs(hand, WEAPONS)]


def _runs(hand: Cards, traits: Iterable[str]) -> Iterator[Cards]:
    """Every set of cards that share one of these traits."""
    for trait in traits:
        yield from filter(None, _subsets([card for card in hand if card.trait == trait]))


def _subsets(cards: Sequence[Skill]) -> Iterator[Cards]:
    for size in range(len(cards) + 1):
        yield from combinations(cards, size)


def _without(cards: Cards, gone: Cards) -> Cards:
    return tuple([card for card in cards if card not in gone])
