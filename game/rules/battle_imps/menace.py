"""Which rivals are likely to win, and whom they are likely to attack."""

import math

from game.rules.battle_imps.pieces import HAND, ROUNDS, WORK
from game.rules.battle_imps.rules import BattleImps

# As measured in self-play: how often an attack has each strength.
BLOWS = {1: 0.1, 2: 0.19, 3: 0.31, 4: 0.12, 5: 0.13, 6: 0.08, 7: 0.03, 8: 0.04}
# A rival's hand and Work before they are laid, and the cards that a battle turn uses up.
USUAL_HAND, USUAL_WORK, SPENT = 1.6, 3, 0.4
# What attackers expect of each card in a hand as a guard, and of each card of Work in points.
GUARD, PULL = 1.5, 1.3
# A victim is this much less tempting for each point behind the leader.
MERCY = 0.17
# A victim who is twice as tempting is picked two to this power times as often.
CHOOSINESS = 3
# Each attack that an imp expects leaves this much less for the others to spoil.
OVERKILL = 0.4
# A rival is e times the threat for this many more points, with one round left to play.
REACH = 2.2
# What each card of a rival's Work adds to that threat, in points.
PROMISE = 2.2


def threats(game: BattleImps, seat: int) -> dict[int, float]:
    """Each rival's share of the danger. The fewer rounds are left, the more is the leader's."""
    dangers = {
        n: math.exp((game.scores[n] + PROMISE * len(game.cards[WORK[n]])) / _reach(game))
        for n in game.rivals_of(seat)
    }
    return {rival: danger / sum(dangers.values()) for rival, danger in dangers.items()}


def standing(game: BattleImps, seat: int) -> float:
    """From -1 for an imp far behind the leader, to 1 for one far ahead of the rest."""
    lead = game.scores[seat] - max(game.scores[rival] for rival in game.rivals_of(seat))
    return math.tanh(lead / (2 * _reach(game)))


def still_to_battle(game: BattleImps) -> list[int]:
    order = [*game.lap_from(game.opener)]
    return order if game.active is None else order[order.index(game.active) + 1 :]


def blows_on(game: BattleImps, seat: int, hand: int, work: int, attacks: float) -> dict[int, float]:
    """How many attacks of each strength to expect, with so many cards in hand and in Work."""
    laying = game.active is None
    hands = [USUAL_HAND if laying else len(game.cards[HAND[n]]) for n in game.seats]
    works = [USUAL_WORK if laying else len(game.cards[WORK[n]]) for n in game.seats]
    hands[seat], works[seat] = hand, work
    blows = dict.fromkeys(BLOWS, 0.0)
    for attacker in still_to_battle(game):
        if attacker == seat or hands[attacker] <= 1:
            continue
        scores = {victim: game.scores[victim] for victim in game.rivals_of(attacker)}
        best = max(scores.values())
        for blow, odds in BLOWS.items():
            lures = {n: _lure(blow, hands[n], works[n], score, best) for n, score in scores.items()}
            blows[blow] += attacks * odds * lures[seat] / sum(lures.values())
        hands[attacker] -= SPENT
    crowding = 1 + OVERKILL * sum(blows.values())
    return {blow: expected / crowding for blow, expected in blows.items()}


def _lure(blow: int, hand: float, work: int, score: int, best_score: int) -> float:
    """How tempting a victim looks from the backs of its cards, by the rule of thumb."""
    damage = likely_damage(blow, GUARD * hand)
    harm = PULL * likely_pulls(damage, work) if work else min(score, damage)
    # Even an imp with nothing to lose may be picked, if all the others are the same.
    return (0.01 + harm / (1 + MERCY * (best_score - score))) ** CHOOSINESS


def likely_damage(attack: int, guard: float) -> float:
    """The defence could be anything from nothing to twice the `guard` that is expected."""
    return attack - guard if attack > 2 * guard else attack * attack / (4 * guard)


def likely_pulls(damage: float, work: int) -> float:
    return min(work, damage / 2 + 0.3 * min(1, damage))


def _reach(game: BattleImps) -> float:
    return REACH * math.sqrt(ROUNDS + 1 - game.round)
