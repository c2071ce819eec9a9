"""How a bot fishes, dodges, listens and climbs. The levels differ in ear, memory and timing."""

from copy import copy
from random import Random
from typing import NamedTuple, Self

from game.bots.levels import Level
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.events import Changed, Event, Moved, Turned
from game.engine.setup import TICKS_A_SECOND
from game.engine.words import Line
from game.rules.duke.mingling import PAUSE, ROUNDS
from game.rules.duke.pieces import EARL, PHRASE, RANK
from game.rules.duke.reasons import reason
from game.rules.duke.rules import Duke
from game.rules.duke.talk import mentions, small_talk
from game.rules.hill.contest import QUESTIONS
from game.rules.hill.judgement import Surveyor

# Far beyond what Easy misjudges by.
SURE = 12.0
# The share of turns on which a bot feels like a match, for no better reason.
WHIM = 0.025


class Wits(NamedTuple):
    """The chances of noticing its phrase, of imagining it, and of remembering an exchange."""

    ear: float
    jumpiness: float
    memory: float
    # By how many points it misjudges a move in The HILL, with a drink in one hand.
    wobble: float
    # The rounds from which an Earl stops biding its time.
    ambition: range


WITS = {
    Level.EASY: Wits(0.55, 0.03, 0.2, 0.5, range(1, 9)),
    Level.NORMAL: Wits(0.8, 0.006, 0.65, 0.5, range(5, 11)),
    Level.HARD: Wits(0.96, 0.0, 0.95, 0.0, range(9, 11)),
}
WITS[Level.RANDOM] = WITS[Level.EASY]


class Gossip:
    """What a bot has overheard: whose phrase may be what, and who knows too much about it."""

    def __init__(self, mind: Mind) -> None:
        self._seat, self._talk = mind.seat, small_talk(mind.setup)
        self._memory, self._luck = WITS[mind.level].memory, mind.luck("gossip")
        self._heard, self._circle = f"heard:{mind.seat}", tuple[int, ...]()
        # By the zone that holds the phrase.
        self.suspects: dict[str, set[str]] = {}
        # Those who have heard it fish for its present phrase, and whether its rank has been seen.
        self.wary: set[int] = set()
        self.exposed = False

    def observe(self, event: Event) -> None:
        if isinstance(event, Changed):
            if event.fact == "circle":
                self._circle = event.value
            elif event.fact == self._heard and event.value and self._luck.random() < self._memory:
                self._overhear(*event.value)
        elif isinstance(event, Moved):
            self.suspects.pop(event.target, None)
            self.exposed &= event.target != RANK[self._seat]
            if event.target == PHRASE[self._seat]:
                self.wary = set()
        elif isinstance(event, Turned):
            self.exposed |= event.zone == RANK[self._seat]

    def _overhear(self, opening: tuple[int, str], reply: tuple[int, str]) -> None:
        """A phrase that was fished for and said would be claimed, and its holder's slate wiped."""
        (asker, opener), talk = opening, self._talk
        if asker == self._seat:
            self.wary.update(self._circle)
        elif script := talk.scripts.get(opener):
            left = self.narrowed(asker, talk.phrases_in(*script[1:]))
            self.suspects[PHRASE[asker]] = left - {*talk.phrases_in(reply[1])} or left

    def narrowed(self, asker: int, fished: list[str]) -> set[str]:
        return self.suspects.get(PHRASE[asker], set()) & {*fished} or {*fished}


class Guest(Surveyor[Duke]):
    searches = False
    # Guests' matches are many, and nobody should have to wait for them.
    glance, study, solved_from = 1, 3, 15

    _mind: Mind

    def informed(self, mind: Mind) -> Self:
        twin = copy(self)
        twin._mind = mind
        return twin

    @property
    def _wits(self) -> Wits:
        return WITS[self._mind.level]

    def rate(self, game: Duke, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        if game.steps[-1].name in QUESTIONS:
            luck, ratings = Random(game.seed), super().rate(game, seat, draft, choices)
            return [luck.gauss(rating, self._wits.wobble) for rating in ratings]
        return [self._worth(game, seat, choice) for choice in choices]

    def reason(self, game: Duke, seat: int, move: Move) -> Line | None:
        return reason(game, seat, move[-1]) or super().reason(game, seat, move)

    def delay(self, game: Duke, mind: Mind) -> int:
        step = game.steps[-1]
        if step.name is not game.listening or step.deadline is None:
            return 0
        left = step.deadline - game.now
        if self._hears(game, mind.seat):
            return min(left // 2, mind.luck("start", game.turn).randint(20, 90))
        # Among bots, saying nothing until the moment has passed spares a move for each.
        return left if left <= PAUSE * TICKS_A_SECOND and not game.has_people(game.circle) else 0

    def _worth(self, game: Duke, seat: int, choice: Action) -> float:
        match choice.verb:
            case "approach":
                wary = choice.value in self._mind.digest(Gossip).wary
                return self._appeal(game, seat, choice.value) - 1.5 * wary
            case "dare":
                return self._daring(game, seat, choice.value)
            case "aspire":
                return SURE if self._is_ready(game) else -SURE
            case "open_with":
                return 2.0 * sum(mentions(each, game.phrase_of(seat)) for each in choice.value[1:])
            case "reply":
                return -6 * self._risk(game, seat, choice.value)
            case "claim":
                return SURE if self._hears(game, seat) else -SURE
            case "swap":
                return self._gain_by_swapping(game, seat)
            case "refuse":
                # Its one refusal is kept for a rank that is worth guarding.
                return 2.0 * (game.height_of(seat) - EARL + 0.5)
            case "capture":
                return SURE
            case "forgo":
                return -SURE
            case "tick":
                return SURE / 2
            case "end_early" | "call_time":
                return -SURE if game.people else SURE
        return 0

    def _appeal(self, game: Duke, seat: int, guest: int) -> float:
        """How much it would like an action against a guest."""
        mine, theirs = game.height_of(seat), dict(game.seen[seat]).get(guest)
        if guest == game.duke:
            return -3
        if theirs is None:
            return 1
        return 1 + theirs - mine if theirs > mine else 0

    def _daring(self, game: Duke, seat: int, guest: int) -> float:
        """A match is worth the trouble for an Earl's card, late in the evening."""
        prize = dict(game.seen[seat]).get(guest) == EARL > game.height_of(seat)
        if prize and self._mind.level is Level.HARD and self._is_late(game):
            return SURE
        fancy = self._mind.luck("dare", game.turn).random() < WHIM * (10 if prize else 1)
        return self._appeal(game, seat, guest) + (4 if fancy else -SURE)

    def _is_late(self, game: Duke) -> bool:
        """Only the last Duke wins, and an early one has to keep defending."""
        return game.round >= self._mind.luck("ambition").choice(self._wits.ambition)

    def _is_ready(self, game: Duke) -> bool:
        hunted = self._mind.digest(Gossip).exposed and game.round > ROUNDS // 2
        return hunted or self._is_late(game)

    def _risk(self, game: Duke, seat: int, words: str) -> float:
        """How many of the listeners' phrases a reply is likely to hold."""
        gossip, talk = self._mind.digest(Gossip), small_talk(game.setup)
        said, fished = {*talk.phrases_in(words)}, talk.phrases_in(*game.script[seat][1:])
        suspects = (
            gossip.narrowed(guest, fished)
            if guest == game.other
            else gossip.suspects.get(PHRASE[guest])
            for guest in game.circle
        )
        return sum(len(said & phrases) / len(phrases) for phrases in suspects if phrases)

    def _hears(self, game: Duke, seat: int) -> bool:
        chance = self._wits.jumpiness if game.slip_heard_by(seat) is None else self._wits.ear
        return self._mind.luck("ear", game.turn).random() < chance

    def _gain_by_swapping(self, game: Duke, seat: int) -> float:
        """Against a look, which teaches something and may capture."""
        mine, theirs = game.height_of(seat), dict(game.seen[seat]).get(game.other)
        if theirs is not None:
            return 2.0 * (theirs - mine) - 1
        # At the very end nothing but an Earl is any use, and there is no time to go looking.
        if game.round == ROUNDS and mine < EARL - 1:
            return 2
        return (2 if self._is_late(game) else -1) - 1.5 * mine


JUDGEMENT = Guest()
