"""Short ways to set up a party of Duke of the Hill."""

from game.catalogue import find
from game.engine.match import Match
from game.engine.positions import arrange
from game.rules.duke.pieces import PHRASE, RANK, RANKS
from tests.support.tables import dealt, play

DUKE = find("duke")
# Seat 7 is the Duke, and the first group is seats 0, 1, 2 and 7.
RANKS_HELD = "Squire", "Knight", "Earl", "Jester", "Peasant", "Baron", "Squire"
PHRASES_HELD = "delicious", "cheers", "too much", "sorry", "weather", "holiday", "exactly", "lovely"
GROUPS = (0, 1, 2, 7), (3, 4, 5, 6)
TRIFLE = "Have you tried the trifle?"


def party(ranks=RANKS_HELD, phrases=PHRASES_HELD, people=0, options=None, **facts):
    """Eight guests, at seat 0's first turn or, at a real party, at rest."""
    game = dealt(DUKE, 8, people=people, **options or {}).game.copy()
    wanted = {RANK[seat]: [rank] for seat, rank in enumerate(ranks)} | {RANK[7]: []}
    arrange(game, wanted | {PHRASE[s]: [phrase] for s, phrase in enumerate(phrases)}, RANKS)
    game.duke = 7
    vars(game).update(facts)
    if not game.on_wall_time:
        game.steps, game.groups = (), GROUPS
        game.circle = GROUPS[0]
        game.then(game.end_turn)
        game.ask(game.approaching, 0)
    return Match.from_position(game)


def real_party(**details):
    return party(people=8, options={"party": 60}, **details)


def question(match):
    return str(match.game.steps[-1].name)


def do(match, verb, seat=None):
    """Make the one move that has this verb."""
    seat = match.deciding[0] if seat is None else seat
    (offer,) = (offer for offer in match.decision(seat).choices if offer.verb == verb)
    match.play(seat, (offer,))


def ask_about_trifle(match, guest=1):
    (seat,), chat = match.deciding, match.game.setup.cards[TRIFLE]
    play(match, seat, "approach", value=guest)
    match.game.openers[seat] = ((TRIFLE, *chat.replies),)
    do(match, "open_with")
    return chat


def talk(match, guest=1, reply=0):
    """The first reply holds “delicious” and “too much”, and the last “just one” and “too much”."""
    play(match, guest, "reply", value=ask_about_trifle(match, guest).replies[reply])
    return match


def hush(match):
    match.advance(match.deadline)


def earn_action(match, against=1):
    do(talk(match, against), "claim", 0)
    hush(match)
    return match


def finish_match(match, winner=None, by=1):
    """Play a real match out, but with the points set to suit before its last move."""
    game = match.game
    while True:
        (seat,), ahead = match.deciding, game.copy()
        move = match.default_move(seat)
        ahead.play(seat, move)
        if not ahead.contestants or len(ahead.hauls) < len(game.hauls):
            break
        match.play(seat, move)
    gain = game.cards[move[0].source][-1].points * (move[0].verb == "keep")
    game.hauls = (
        *[(0, 0)] * (game.legs - 1),
        tuple(10 + by * (s == winner) - gain * (s == seat) for s in game.contestants),
    )
    match.play(seat, move)
