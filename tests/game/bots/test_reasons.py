from random import Random

import pytest

from game.bots.bench import Bench
from game.bots.levels import Level
from game.catalogue import GAMES
from game.engine.playout import random_move
from tests.support.conformance import sampled_tables
from tests.support.tables import dealt

MOST_MOVES, LONGEST = 250, 85


@pytest.mark.parametrize(("entry", "seats", "options"), list(sampled_tables(GAMES, 2)))
def test_every_move_however_odd_has_a_short_reason_that_owes_nothing_to_a_secret(
    entry, seats, options
):
    match, luck = dealt(entry, seats, 1, **options), Random(1)
    bench, explained = Bench(entry, match), 0
    while match.deciding and match.moves < MOST_MOVES:
        seat, step = match.deciding[0], match.game.steps[-1]
        if step.deadline is None and not step.name.unaided:
            bot = bench.bot(seat, Level.NORMAL)
            judgement, _, worlds = bot._imagine()
            for move in bot.choose(), random_move(match.game, seat, luck):
                reason = judgement.reason(worlds.guess(luck), seat, move)
                assert reason, move
                assert reason == judgement.reason(match.game.copy(), seat, move)
                said = reason.text(match.names)
                assert said.endswith((".", "!")), said
                assert len(said) <= LONGEST, said
            explained += 1
        bench.play([Level.NORMAL] * seats, [None] * seats)
    assert explained or match.game.on_wall_time
