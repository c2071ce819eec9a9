"""A bot settles on a whole question or answer, from its memory and what is on the table."""

from collections.abc import Mapping, Sequence
from copy import copy
from random import Random
from typing import NamedTuple, Self

from game.bots.judgement import Judgement
from game.bots.levels import Level
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.words import Line, line
from game.rules.alibi.pieces import EVIDENCE, HAND, KINDS, MOST_WORDS, PRIME, Keyword
from game.rules.alibi.questioning import DENIED
from game.rules.alibi.recollection import Belief, Recollection
from game.rules.alibi.rules import Alibi

# Ticks that a bot takes over a move against the clock.
PAUSE = 40
# The chance that a bot names no witness for a card that it is unsure of.
COY = 0.35


class Temper(NamedTuple):
    """The chances that a bot does each thing."""

    # Takes the bait for a card that it is unsure of.
    gullible: float
    # Answers with a card of the kind asked for, though it is surer of another.
    literal: float
    # Adds a word for the fun of it.
    chatty: float
    # Pads an answer only with a word that has been said without harm.
    wary: float
    # Chooses its question and bait to suit the suspect.
    cunning: float


TEMPERS = {
    Level.EASY: Temper(gullible=0.8, literal=0.9, chatty=0.45, wary=0.0, cunning=0.2),
    Level.NORMAL: Temper(gullible=0.6, literal=0.7, chatty=0.25, wary=0.4, cunning=0.7),
    Level.HARD: Temper(gullible=0.25, literal=0.0, chatty=0.0, wary=1.0, cunning=1.0),
}


class Plan(NamedTuple):
    words: Sequence[Keyword]
    ending: Action


class Wits(Judgement[Alibi]):
    blur = 0.0
    searches = False
    # A bot goes by its `Recollection`, and has no use for the engine's memory of cards.
    recall: Mapping[Level, float] = dict.fromkeys(Level, 0.0)

    _mind: Mind
    _plan: Plan | None = None

    def informed(self, mind: Mind) -> Self:
        wits = copy(self)
        wits._mind = mind
        return wits

    def delay(self, game: Alibi, mind: Mind) -> int:
        return PAUSE

    def rate(self, game: Alibi, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        words, ending = self._plan = self._plan or self._settle(game, seat)
        if len(draft) < len(words):
            return [float(each.value == words[len(draft)]) for each in choices]
        return [float(each == ending) for each in choices]

    def reason(self, game: Alibi, seat: int, move: Move) -> Line | None:
        if move[-1].verb == game.write:
            return line("You cannot know what will be dealt, so any three words will do.")
        if move[-1].verb != game.enquire:
            return None
        live, baits = game.unexposed(), game.chosen(move)
        if any(bait in live for bait in baits):
            return line("It tempts {seat:who} to say one of your crime words.", seat=game.suspect)
        if baits:
            return line("A decoy stops them from learning that your bait is always a trap.")
        if any(word.kind == move[-1].value for word in live):
            return line("The answer needs a {kind}, and yours is not out yet.", kind=move[-1].value)
        return line("Every answer is one more chance for a memory to slip.")

    def _settle(self, game: Alibi, seat: int) -> Plan:
        mind, asked = self._mind, game.steps[-1].name
        luck, temper = mind.luck(asked, game.case, game.answered), TEMPERS[mind.level]
        if asked == game.plotting:
            return Plan([luck.choice(game.words(kind)) for kind in KINDS], game.write.alone)
        if asked == game.asking:
            return _question(game, temper, luck)
        if asked == game.answering:
            return _answer(game, seat, mind.digest(Recollection).beliefs(), temper, luck)
        return Plan((), game.pass_on.alone)


def _question(game: Alibi, temper: Temper, luck: Random) -> Plan:
    live = game.unexposed()
    if not live or luck.random() >= temper.cunning:
        kind = luck.choice(KINDS)
        baits = [luck.choice(game.words(kind))] if luck.random() < 0.4 else []
        return Plan(baits, Action(game.enquire, value=kind))

    def safe_words(kind: str) -> float:
        return sum(game.word(name).kind == kind for name in game.heard) + 2 * luck.random()

    # With few safe words of a kind to fall back on, a suspect must risk a new one.
    trap = min(live, key=lambda word: safe_words(word.kind))
    rattled = game.chips(game.suspect) > 0 or game.answered >= 2 * len(game.suspects)
    roll, baits = luck.random(), []
    if roll < (0.55 if rattled else 0.2):
        baits = [trap]
    elif roll < (0.85 if rattled else 0.55):
        # Without decoys, everyone would learn never to repeat the Detective.
        baits = [luck.choice(_unheard(game, trap.kind))]
    return Plan(baits, Action(game.enquire, value=trap.kind))


def _answer(game: Alibi, seat: int, beliefs: list[Belief], temper: Temper, luck: Random) -> Plan:
    # A word on the table is spent, and one in the bot's own hand cannot be elsewhere.
    dead = {*game.cards[EVIDENCE], *game.cards[HAND[seat]]}
    beliefs = [b for b in beliefs if b.word not in dead and (b.word, b.keeper) not in game.denials]
    literal = luck.random() < temper.literal

    def appeal(belief: Belief) -> tuple[bool, bool, float]:
        fits, sure = belief.word.kind == game.kind, not belief.shaky
        return (fits, sure, luck.random()) if literal else (sure, fits, luck.random())

    belief = max(beliefs, key=appeal, default=None)
    bait = game.word(game.bait) if game.bait and game.bait not in dead else None
    doubts = [each for each in beliefs if each.shaky and bait and each.word.kind == bait.kind]
    if bait and doubts and luck.random() < temper.gullible:
        belief = Belief(bait, doubts[0].keeper)
    words = [belief.word] if belief else []
    if belief and belief.shaky and (game.chips(seat) + DENIED >= PRIME or luck.random() < COY):
        belief = None
    if not any(word.kind == game.kind for word in words):
        words.insert(0, _padding(game, game.kind, temper, luck))
    if belief and belief.shaky:
        # It gropes for the word, and may hit on a card that someone else was counting on.
        guesses = [w for w in game.words(belief.word.kind) if w not in dead and w not in words]
        words += luck.sample(guesses, min(len(guesses), MOST_WORDS - len(words)))
    elif luck.random() < temper.chatty:
        unused = [kind for kind in KINDS if all(word.kind != kind for word in words)]
        words.append(_padding(game, luck.choice(unused), temper, luck))
    return Plan(words, Action(game.cite, value=belief.keeper) if belief else game.stand_alone.alone)


def _padding(game: Alibi, kind: str, temper: Temper, luck: Random) -> Keyword:
    safe = [word for word in game.words(kind) if word in game.heard]
    if luck.random() < temper.wary:
        return luck.choice(safe or [word for word in game.words(kind) if word != game.bait])
    return luck.choice(game.words(kind))


def _unheard(game: Alibi, kind: str) -> list[Keyword]:
    return [word for word in game.words(kind) if word not in game.heard] or game.words(kind)


JUDGEMENT = Wits()
