"""Reads what hints would say."""

from game.bots.bench import Bench
from game.bots.judgement import judgement_of
from game.bots.levels import Level
from tests.support.tables import mind_of, worlds_of

NAMES = "Tom", "Mia", "Ben", "Ada"


def hint_text(entry, match):
    return Bench(entry, match).bot(match.deciding[0], Level.HARD).hint().reason.text(NAMES)


def reasons_in_a_game(entry, match, luck):
    """Normal plays on. At each turn its move is explained, and so is one picked at random.

    Each reason must be the same in the real world as in one that the seat imagines.
    """
    bench = Bench(entry, match)
    while match.deciding:
        seat = match.deciding[0]
        usual = bench.bot(seat, Level.NORMAL).choose()
        judgement = judgement_of(entry).informed(mind_of(match, seat))
        world = worlds_of(match, seat).guess(luck)
        for move in usual, (luck.choice(match.game.choices(seat)),):
            reason = judgement.reason(world, seat, move)
            assert reason, move
            assert reason == judgement.reason(match.game.copy(), seat, move)
            yield reason.text(NAMES)
        match.play(seat, usual)
