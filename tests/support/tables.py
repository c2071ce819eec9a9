"""Short ways to set a table in a test."""

from game.bots.bench import Bench
from game.bots.levels import Level
from game.bots.mind import Mind
from game.engine.actions import Action
from game.engine.events import Said
from game.engine.match import Match
from game.engine.memory import Memory
from game.engine.playout import random_move
from game.engine.positions import arrange
from game.engine.worlds import Worlds
from game.engine.zones import NOWHERE


def dealt(entry, seats, seed=0, decks=(), people=0, **options):
    """`people` is how many of the seats, from the first, the rules take to be people's."""
    rules = entry.rules()
    return Match.deal(rules, rules.prepare(seats, options, range(seats)[:people]), seed, decks)


def arranged(entry, seats, cards, rest=None, options=None, asking=None, **facts):
    """A match from a written position. `asking` is a question's name and who is asked it."""
    game = arrange(dealt(entry, seats, **options or {}).game.copy(), cards, rest)
    vars(game).update(facts)
    if asking:
        game.done()
        game.ask(getattr(game, asking[0]), *asking[1:])
    return Match.from_position(game)


def act(verb, card=None, source=NOWHERE, target=NOWHERE, value=None):
    return Action(verb, card, source, target, value)


def play(match, seat, *words, **value):
    match.play(seat, (act(*words, **value),))


def play_at_random(match, luck, moves=float("inf")):
    while match.deciding and match.moves < moves:
        seat = luck.choice(match.deciding)
        match.play(seat, random_move(match.game, seat, luck))
    return match


def memory_of(match, seat, **traits):
    memory = Memory(seat, **traits)
    for event in match.events_for(seat):
        memory.observe(event)
    return memory


def mind_of(match, seat, level=Level.NORMAL, seed=0):
    mind = Mind(match.game.setup, seat, level, seed)
    for event in match.events_for(seat):
        mind.observe(event)
    return mind


def worlds_of(match, seat):
    return Worlds(type(match.game), match.game.setup, memory_of(match, seat))


def log_of(match, seat):
    return [e.line.text(match.names) for e in match.events_for(seat) if isinstance(e, Said)]


def hint_of(entry, match):
    return Bench(entry, match).bot(match.deciding[0], Level.HARD).hint().reason.text(match.names)
