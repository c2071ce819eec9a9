"""Checks on what a hint says."""

from game.bots.bench import Bench
from game.bots.judgement import judgement_of
from game.bots.levels import Level
from game.bots.mind import Mind
from tests.support.tables import dealt

LONGEST = 85


def hint_of(entry, match, seat=0):
    return Bench(entry, match).bot(seat, Level.HARD).hint().reason.text(match.names)


def check_reasons(entry, seats, level, seed=0):
    """Every move of a game among bots of one level has a sentence, and it is short."""
    match = dealt(entry, seats, seed)
    bots = Bench(entry, match)
    minds = [Mind(match.game.setup, seat, Level.HARD, 0) for seat in range(seats)]
    read = [0] * seats
    while match.deciding:
        seat = match.deciding[0]
        for event in match.events_for(seat, since=read[seat]):
            minds[seat].observe(event)
        read[seat] = len(match.events)
        move = match.offered(seat, bots.bot(seat, level).choose())
        reason = judgement_of(entry).informed(minds[seat]).reason(match.game.copy(), seat, move)
        said = reason.text(match.names)
        assert said.endswith("."), said
        assert len(said) <= LONGEST, said
        match.play(seat, move)
