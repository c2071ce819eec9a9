"""Short ways to reach a moment in Jagspill."""

from game.catalogue import find
from game.engine.match import Match
from game.rules.jagspill.pieces import BET, HAND, side_of
from tests.support.tables import dealt, play

CARDS = {"B": "Black", "W": "White", "M": "Minority"}


def at_the_bets(seats=6, **options):
    match = dealt(find("jagspill"), seats, **options)
    while not match.game.round:
        match.play(match.deciding[0], match.default_move(match.deciding[0]))
    return match


def bet(match, bets):
    """A letter for each seat that bets."""
    for seat, letter in enumerate(bets):
        if letter in CARDS:
            play(match, seat, "bet", CARDS[letter], HAND[seat], BET[seat])
    return match


def racing(bets="BBBWWW", balls=(0, 6), **options):
    """At the countdown, with the black ball and the white in those hands."""
    game = at_the_bets(len(bets), **options).game.copy()
    game.balls = balls or game.balls
    return bet(Match.from_position(game), bets)


def toss(match, ball, after=0):
    match.advance(match.now + after)
    play(match, match.game.holder(ball), "toss", value=side_of(match.game.balls[ball]))


def catch(match, ball):
    """The other ball goes round until it has caught this one."""
    while match.deadline is not None:
        toss(match, 1 - ball)
    return match
