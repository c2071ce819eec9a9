"""What Hard makes of a runner's cards. The weights are fitted to games among Normal bots."""

from functools import lru_cache
from itertools import accumulate
from math import exp, log
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.bots.mind import Mind
from game.engine.events import Event, Said
from game.rules.more_brains.laying import NUDGES, best_lay, danger_for, held
from game.rules.more_brains.looks import RESPECTABLE, assurance, record_of
from game.rules.more_brains.odds import convincing, could_match, likelihood, needs
from game.rules.more_brains.pieces import CALM, LAID, NUMBERS, Escape, Tile, total_of
from game.rules.more_brains.rules import NEW_ROUND, MoreBrains
from game.rules.more_brains.running import TURNED_DOWN

# The totals that anyone lays without a match.
TOTALS = range(-9, 20)
# A person may lay as no bot would, so no match is sure and no total is ruled out.
SUREST, ODDITY = 0.97, 0.01
# The fitted odds of each total count for as much as this many imagined hands.
PRESUMPTION = 3


class Refusals:
    """Who has been refused a swap this round. A runner who can match has no need to ask."""

    def __init__(self, mind: Mind) -> None:
        self.refused: set[int] = set()

    def observe(self, event: Event) -> None:
        if type(event) is Said and event.line.template == TURNED_DOWN:
            self.refused.add(event.line.blanks["giver"])
        elif type(event) is Said and event.line.template == NEW_ROUND:
            self.refused.clear()


class Reading(NamedTuple):
    """The chance of a match and, failing that, of a total under each of the `TOTALS`."""

    matched: float
    under: tuple[float, ...]

    def below(self, total: int, safety: int) -> float:
        unmatched = self.under[max(0, min(len(TOTALS), total - TOTALS.start))]
        return self.matched * (safety < total) + (1 - self.matched) * unmatched

    def misses(self) -> list[tuple[int, float]]:
        """Each total that is not a match, with its chance."""
        steps = zip(TOTALS, self.under, self.under[1:], strict=False)
        return [(total, (1 - self.matched) * (b - a)) for total, a, b in steps if b > a]


def peril(game: MoreBrains) -> float:
    """The zombies' part of those at the table. Runners save their cards while it is small."""
    zombies = len(game.zombies)
    return zombies / (zombies + len(game.runners))


@lru_cache(maxsize=2048)
def unmatched(
    cards: int, tile: Tile, peril: float, covered: bool = False, sign: float = 0.5
) -> tuple[float, ...]:
    """A runner is `covered` by a tile-mate who had already laid nothing."""
    crown = tile.highest > 0
    if cards >= convincing(tile.safety):
        # A bluff, which is mostly chaff.
        usual, spread = cards + 15 * peril + crown - 8, 1.5 + 7.5 * peril + crown
        least, habit = max(TOTALS.start, NUMBERS[0] * cards), 2
    else:
        usual = cards + 7.5 * peril + 2 * crown - 3 * covered + 1.5
        spread = 1.5 + 2.5 * peril + crown
        least, habit = min(1, cards), 4
    weights = [
        (least <= total <= NUMBERS[-1] * cards)
        * (exp(-(((total - usual) / spread) ** 2) / 2) + ODDITY)
        * (habit if total in NUDGES else 1)
        * (sign if total >= RESPECTABLE else 1 - sign)
        for total in TOTALS
    ]
    whole = sum(weights)
    return tuple(part / whole for part in accumulate(weights, initial=0.0))


def _keenness(game: MoreBrains, runner: int, number: int) -> float:
    """How able and willing a runner is to match on this tile, as a logarithm of odds."""
    tile, record = game.bonus_for(runner, number), record_of(game, runner)
    cards = held(game, runner)
    # Whoever has been laying low cards has high ones left.
    points = fmean(NUMBERS) * (cards + sum(e.cards for e in record)) - sum(e.total for e in record)
    onward = max(0, needs(game.ground, game.tiles)[number][1])
    means = 0.25 * (cards - tile.safety) + 0.07 * points - 0.03 * onward
    return means + 8 * peril(game) + 1.45 * (tile.highest > 0)


def will_match(game: MoreBrains, runner: int, tile: int, refused: bool) -> float:
    """For a runner who has yet to lay."""
    if not could_match(held(game, runner), game.tile(tile).safety):
        return 0
    return likelihood(_keenness(game, runner, tile) - 6 * refused - 1.8)


def read(game: MoreBrains, runner: int, refused: bool) -> Reading:
    """For one who has laid."""
    here, laid, order = game.where(runner), len(game.cards[LAID[runner]]), game.runners
    tile, earlier = game.bonus_for(runner, here), order[: order.index(runner)]
    covered = any(game.where(each) == here and not game.cards[LAID[each]] for each in earlier)
    sign = round(assurance(game, runner, game.faces[runner] == CALM), 1)
    under = unmatched(laid, tile, peril(game), covered, sign)
    if not could_match(laid, tile.safety):
        return Reading(0, under)
    # A bluffer lays just enough cards to convince, and no more.
    extra = laid - convincing(tile.safety)
    lead = _keenness(game, runner, here) + (3.2 if extra > 0 else 0 if extra else -1.25)
    lead += log(sign / (1 - sign)) - 7 * refused - 0.8 * covered - 0.4
    return Reading(min(SUREST, likelihood(lead)), under)


def scrutinise(game: MoreBrains, runner: int, reading: Reading, hands: int) -> Reading:
    """Sharpen a reading by what the rule of thumb would lay from so many imagined hands."""
    luck, deck, danger = Random(game.seed + runner), game.supply(Escape), danger_for(game, runner)
    count, totals = len(game.cards[LAID[runner]]), []
    for _ in range(hands):
        cards = best_lay(tuple(sorted(luck.sample(deck, held(game, runner)))), (), danger)
        if len(cards) == count and (total := total_of(cards)) != danger.tile.safety:
            totals.append(max(TOTALS[0], min(TOTALS[-1], total)))
    under = (
        (PRESUMPTION * chance + sum(total < bar for total in totals)) / (PRESUMPTION + len(totals))
        for bar, chance in enumerate(reading.under, TOTALS.start)
    )
    return reading._replace(under=tuple(under))
