"""Seats Hard at a table with OpenSpiel's ISMCTS."""

from random import Random
from time import process_time
from typing import NamedTuple

import numpy as np
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from game.bots.bench import Bench
from game.bots.levels import Level
from game.engine.match import Match
from game.engine.playout import answer, complete, play_out
from tests.support import spiel

# The square root of two, which is UCT's usual weight for results from 0 to 1.
EXPLORATION = 1.4


class Duel(NamedTuple):
    """Hard's share of the win, and each side's seconds of thought and number of moves."""

    share: float
    seconds: list[float]
    moves: list[int]


class Playouts(RandomRolloutEvaluator):
    """Its usual random playouts, but made in our engine, where they are many times quicker."""

    def __init__(self, luck):
        super().__init__()
        self._luck = luck

    def evaluate(self, state):
        table, luck = state.table, self._luck
        game = table.game.copy()
        if table.draft:
            move = complete(
                game, table.seat, lambda _, o: answer(luck.choice(o), luck), table.draft
            )
            game.play(table.seat, move)
        play_out(game, luck)
        return np.array([*map(game.outcome().share, game.seats)])


def duel(entry, simulations, seed, number):
    game, luck = spiel.load(entry, 2), Random(f"duel/{seed}/{number}")
    match = Match.deal(game.rules, game.setup, luck.getrandbits(63))
    hard, bench = (match.game.first + number) % 2, Bench(entry, match)
    chance = np.random.RandomState(luck.getrandbits(32))
    evaluator = Playouts(luck)
    rival = ISMCTSBot(
        game, evaluator, EXPLORATION, simulations, random_state=chance, use_observation_string=True
    )
    # Its own sampler has no seed.
    rival.set_resampler(lambda state, seat: state.resample_from_infostate(seat, luck.random))
    seconds, moves = [0.0, 0.0], [0, 0]
    while match.deciding:
        side, began = match.deciding[0] != hard, process_time()
        if side:
            state, made = spiel.State(game, spiel.Table.of(match)), match.moves
            while match.moves == made:
                state.apply_action(int(rival.step(state)))
        else:
            bench.play([Level.HARD] * 2, [None] * 2)
        seconds[side] += process_time() - began
        moves[side] += 1
    return Duel(match.game.outcome().share(hard), seconds, moves)
