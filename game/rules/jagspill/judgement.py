"""Bots bet by habit, and then steer with hands that are as fallible as anyone's."""

from typing import NamedTuple, Self

from game.bots.judgement import Judgement
from game.bots.levels import Level
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.events import Changed, Event
from game.engine.setup import NO_LIMIT
from game.engine.words import Line, line
from game.rules.jagspill.pieces import (
    BALLS,
    BET,
    BLACK,
    COLOURS,
    MINORITY,
    QUICK,
    SLOW,
    WHITE,
    Pass,
    owner_of,
    side_of,
)
from game.rules.jagspill.rules import Jagspill

# In ticks: an unhurried pass, and the longest limit that a bot will make use of.
USUAL, LONGEST = 40, 200
# A rating that no misjudgement can outweigh.
SURE = 100


class Knack(NamedTuple):
    """`hurry` is in ticks, give or take `wobble`, and `dawdle` is a share of the limit.

    The rest are chances: of steering at all with a pass, of using the wrong hand, and of
    noticing how long a rival held a ball.
    """

    hurry: int
    dawdle: float
    wobble: float
    steers: float
    slips: float
    notices: float


KNACKS = {
    Level.EASY: Knack(34, 0.55, 8, steers=0.3, slips=0.012, notices=0.2),
    Level.NORMAL: Knack(27, 0.62, 6, steers=0.85, slips=0.005, notices=0.6),
    Level.HARD: Knack(18, 0.9, 3.2, steers=1, slips=0.002, notices=1),
    Level.RANDOM: Knack(USUAL, 0.5, 12, steers=0, slips=0, notices=0),
}


class Tells:
    """In this race, how much longer each seat has been seen to keep black than white."""

    def __init__(self, mind: Mind) -> None:
        self._mind, self._luck = mind, mind.luck("tells")
        self.leanings = [0] * mind.setup.seats

    def observe(self, event: Event) -> None:
        if not (isinstance(event, Changed) and event.fact == "passed"):
            return
        if not event.value:
            self.leanings = [0] * len(self.leanings)
        elif self._luck.random() < KNACKS[self._mind.level].notices:
            ball, hand, held = Pass(*event.value)
            seat = owner_of(hand, len(self.leanings))
            self.leanings[seat] += held - USUAL if ball == BLACK else USUAL - held


class Hands(Judgement[Jagspill]):
    searches = False
    blur = 0.6

    def __init__(self, mind: Mind | None = None) -> None:
        self._mind = mind

    def informed(self, mind: Mind) -> Self:
        return type(self)(mind)

    def rate(self, game: Jagspill, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        mind, asked = self._mind, game.steps[-1].name
        if mind is None or asked == game.warming_up:
            return [0.0] * len(choices)
        if asked == game.betting:
            bet = _bet(game, mind)
            return [float(choice.card == bet) for choice in choices]
        if asked == game.pacing:
            paces = tuple(SLOW if ball == quarry(game, mind) else QUICK for ball in BALLS)
            return [float(choice.value == paces) for choice in choices]
        ball = game.ball_of(seat)
        slips = mind.luck("slip", ball, game.arrived[ball]).random() < KNACKS[mind.level].slips
        side = side_of(game.balls[ball] + slips)
        return [SURE * (choice.value == side) for choice in choices]

    def reason(self, game: Jagspill, seat: int, move: Move) -> Line | None:
        (action,) = move
        if action.card == MINORITY:
            return line("It pays twice what a shared colour does, if fewer back the caught ball.")
        if action.card:
            thing = game.noun(COLOURS.index(action.card))
            return line("The odds are even, until you dawdle on the {thing}.", thing=thing)
        if action.verb == game.pace and len(set(action.value)) == 1:
            return line("The same pace for both leaves the race to the others.")
        if action.verb == game.pace:
            thing = game.noun(action.value.index(SLOW))
            return line("Dawdling on the {thing} helps it to be caught.", thing=thing)
        return None

    def delay(self, game: Jagspill, mind: Mind) -> int:
        if game.steps[-1].name == game.warming_up:
            held = (ball for ball in game.warming() if game.holder(ball) == mind.seat)
            return min(game.arrived[ball] for ball in held) + USUAL - game.now
        if game.is_automatic(mind.seat):
            return NO_LIMIT
        ball, knack = game.ball_of(mind.seat), KNACKS[mind.level]
        luck, hold = mind.luck("hold", ball, game.arrived[ball]), float(USUAL)
        if luck.random() < knack.steers:
            dawdle = knack.dawdle * min(game.hold_limit, LONGEST)
            hold = dawdle if ball == quarry(game, mind) else knack.hurry
        return game.arrived[ball] + round(luck.gauss(hold, knack.wobble)) - game.now


def quarry(game: Jagspill, mind: Mind) -> int:
    """The ball that a bot wants caught. On Minority, it is the one that fewer seem to back."""
    (bet,) = game.cards[BET[mind.seat]]
    if bet != MINORITY:
        return COLOURS.index(bet)
    leanings = mind.digest(Tells).leanings
    if not game.is_timed:
        leanings = [(p[BLACK] == SLOW) - (p[WHITE] == SLOW) if p else 0 for p in game.paces]
    rivals = (leanings[seat] for seat in game.rivals_of(mind.seat))
    for_black = sum((leaning > 0) - (leaning < 0) for leaning in rivals)
    if not for_black:
        return mind.luck("hunch", game.round).choice(BALLS)
    return WHITE if for_black > 0 else BLACK


def _bet(game: Jagspill, mind: Mind) -> str:
    """The larger side mostly has its way, so Hard keeps Minority for when nothing less will do."""
    luck, scores = mind.luck("bet", game.round), game.scores
    best = max(scores[seat] for seat in game.rivals_of(mind.seat))
    desperate = best + 5 >= game.target and 5 < best - scores[mind.seat] <= 10
    gambles = desperate if mind.level is Level.HARD else luck.random() < 0.2
    return MINORITY if gambles else luck.choice(COLOURS)


JUDGEMENT = Hands()
