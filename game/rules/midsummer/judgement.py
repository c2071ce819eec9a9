"""How a bot weighs up the night."""

import math
from copy import copy
from random import Random
from typing import Self

from game.bots.instinct import by_instinct
from game.bots.judgement import Judgement
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.words import Line
from game.engine.worlds import Worlds
from game.rules.midsummer.odds import MEAN_ROLL
from game.rules.midsummer.planning import Planner
from game.rules.midsummer.reasons import Reasons
from game.rules.midsummer.rules import DECK, HAND, HIDDEN, PACKET, Dream, Midsummer
from game.rules.midsummer.satyr import Satyr


class Courting(Judgement[Midsummer]):
    blur = 0.15
    # A line of play here is long and mostly luck, so Hard works out the odds instead. It asks
    # what rivals would take or reveal in so many imagined worlds.
    searches = False
    rollouts = 16

    _mind: Mind

    def rate(self, game: Midsummer, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        if len(choices) == 1:
            return [0.0]
        satyr, asked = Satyr(game, seat), game.steps[-1].name
        if asked == game.revealing:
            return [satyr.reveal() if choice.source else 0.0 for choice in choices]
        suits = [game.setup.card(Dream, c.card) if c.card else None for c in choices]
        if asked != game.playing:
            held = game.cards[HIDDEN[seat]] + game.cards[HAND[seat]] * (asked == game.picking)
            packet = len(game.cards[PACKET[seat]])
            return [satyr.take(suit, held.count(suit), packet) for suit in suits if suit]
        if not draft:
            return [max(satyr.plays(suit).values()) if suit else 0.0 for suit in suits]
        plays = satyr.plays(game.setup.card(Dream, draft[0].card))
        more = max(worth for count, worth in plays.items() if count > len(draft))
        return [more if suit else plays[len(draft)] for suit in suits]

    def informed(self, mind: Mind) -> Self:
        informed = copy(self)
        informed._mind = mind
        return informed

    def solve(self, game: Midsummer, seat: int) -> Move | None:
        if len(game.choices(seat)) == 1:
            return None
        last_turn = len(game.cards[DECK]) - sum(game.rolled) < MEAN_ROLL
        if game.steps[-1].name == game.revealing and last_turn:
            wins = self._last_reveal(game, seat)
            if len({*wins.values()}) > 1:
                return max(wins, key=wins.__getitem__)
        return Planner(game, seat, lambda: self._imagined(game)).best()

    def reason(self, game: Midsummer, seat: int, move: Move) -> Line:
        return Reasons(game, seat).of(move)

    def _imagined(self, game: Midsummer) -> list[Midsummer]:
        """Worlds in which rivals hold the cards that the seat has seen go round to them."""
        worlds, luck = Worlds(Midsummer, game.setup, self._mind.memory), Random(game.seed)
        return [worlds.guess(luck) for _ in range(math.ceil(self.rollouts))]

    def _last_reveal(self, game: Midsummer, seat: int) -> dict[Move, float]:
        """How often each answer wins the game, if this scoring round is the last."""
        wins: dict[Move, float] = {(choice,): 0.0 for choice in game.choices(seat)}
        for world in self._imagined(game):
            for rival in [each for each in world.steps[-1].seats if each != seat]:
                world.play(rival, by_instinct(self, world, rival, Random(world.seed)))
            for move in wins:
                ending = world.copy()
                ending.play(seat, move)
                wins[move] += ending.outcome().share(seat)
        return wins


JUDGEMENT = Courting()
