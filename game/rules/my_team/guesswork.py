"""How a bot sees, hears and remembers in a duel. It goes by the clues, and never by the word."""

from math import log, prod
from typing import NamedTuple

from game.bots.levels import Level
from game.bots.mind import Mind
from game.engine.words import reading_time
from game.rules.my_team.decks import SINGING, Question
from game.rules.my_team.duels import SIDES
from game.rules.my_team.rules import MyTeam
from game.rules.my_team.tunes import notes_of

# A bot calls out when it is this sure or, in a rash moment, when it is only half sure.
SURE, HALF_SURE, RASHNESS = 0.78, 0.35, 0.05
# A phrase of so many notes is as easy to place as any.
WHOLE_PHRASE = 8
# How much of a wrong word's appeal a performer expects to outlast a clue against it.
LINGERING = 0.2
# For so many clues, a bot keeps quiet about the word that would beat its own team.
LOYALTY = {Level.NORMAL: 2, Level.HARD: 3}


class Wits(NamedTuple):
    # The chance of misreading a clue, and what is left of a word's chances if one seems not to fit.
    misreads: float
    doubt: float
    # The chances of placing a whole phrase of a tune, and of knowing a fact.
    ear: float
    knowledge: float
    # The least and the most time to call out.
    seconds: tuple[float, float]


WITS = {
    Level.RANDOM: Wits(0.5, 0.5, 0, 0, (4.6, 7.2)),
    Level.EASY: Wits(0.15, 0.2, 0.2, 0.35, (4.6, 7.2)),
    Level.NORMAL: Wits(0.07, 0.16, 0.35, 0.7, (3.4, 6.2)),
    Level.HARD: Wits(0.02, 0.08, 0.5, 0.85, (2.2, 4.4)),
}


class Hunch(NamedTuple):
    """An answer worth giving, if there is one, and how many seconds it takes to come."""

    answer: tuple[int, str] | None
    seconds: float


def at_the_clues(game: MyTeam, mind: Mind) -> Hunch:
    luck = mind.luck("hunch", game.duels, len(game.clues[0]))
    seconds, needed = luck.uniform(*WITS[mind.level].seconds), SURE
    if luck.random() < RASHNESS:
        needed = HALF_SURE
    teams = [game.leader_of(seat) for seat in game.duellists]
    own = [side for side in SIDES if teams[side] == game.leader_of(mind.seat)]
    loyal = own and len(game.clues[0]) <= LOYALTY.get(mind.level, 0)
    sides = own if loyal else SIDES
    chances = [(p, luck.random(), side, w) for side in sides for w, p in _odds(game, mind, side)]
    chance, _, side, word = max(chances)
    return Hunch((side, word) if chance >= needed else None, seconds)


def _odds(game: MyTeam, mind: Mind, side: int) -> list[tuple[str, float]]:
    """A clue is read once, so a bot that has misread it goes on doing so."""
    wits, entries, luck = WITS[mind.level], game.entries(side), mind.luck("eye", game.duels, side)
    readings = []
    for clue in game.clues[side]:
        placed = game.kind == SINGING and luck.random() < wits.ear * _catchiness(clue)
        fits = (clue in each.all_clues() if placed else each.fits(clue) for each in entries)
        readings.append([fit != (luck.random() < wits.misreads) for fit in fits])
    missed = game.missed(side)
    weights = {
        str(entry): prod(1 if reading[n] else wits.doubt for reading in readings)
        for n, entry in enumerate(entries)
        if entry not in missed
    }
    total = sum(weights.values())
    return [(word, weight / total) for word, weight in weights.items()]


def at_the_question(game: MyTeam, mind: Mind) -> Hunch:
    """Only a bot that knows the fact gets to read the answer. Any other takes a late stab."""
    wits, luck = WITS[mind.level], mind.luck("quiz", game.question)
    knows, seconds = luck.random() < wits.knowledge, luck.uniform(*wits.seconds)
    seconds += reading_time(game.question) - 1
    if knows:
        return Hunch((0, game.setup.card(Question, game.question).right), seconds)
    stab = luck.choice([each for each in game.candidates[0] if each not in game.missed(0)])
    return Hunch((0, stab), seconds + 3)


def clue_worth(game: MyTeam, side: int, given: list[str], clue: str) -> float:
    """A good clue tells against the likeliest wrong words. A good phrase is easy to place."""
    missed, word = game.missed(side), game.word(side)
    decoys = [each for each in game.entries(side) if each != word and each not in missed]
    lure = sum(LINGERING ** sum(not each.fits(c) for c in (*given, clue)) for each in decoys)
    worth = -2 * log(lure + 0.01)
    if game.kind == SINGING:
        worth += 4 * _catchiness(clue) + 2 * (clue == word.all_clues()[0])
    return worth


def _catchiness(phrase: str) -> float:
    return min(1, len(notes_of(phrase)) / WHOLE_PHRASE) ** 2
