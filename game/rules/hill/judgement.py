"""How a bot builds and digs. Any game that holds a `Contest` can ask this about one."""

from collections import Counter
from functools import cache, lru_cache
from itertools import product
from math import comb, prod
from statistics import fmean
from typing import TypeVar

from game.bots.judgement import Judgement
from game.engine.actions import Action, Move
from game.engine.words import Line
from game.engine.zones import Zone
from game.rules.hill import reasons
from game.rules.hill.contest import COLUMN, SQUARE_OF, SUPPLY, Contest, Cube
from game.rules.hill.digging import Dig, bit, loose, skim
from game.rules.hill.shape import SIDES

H = TypeVar("H", bound=Contest)


class Surveyor(Judgement[H]):
    """It plays for the widest lead, which is right for any number of legs and any rule for ties."""

    blur = 1.2
    obvious = 0.1
    # Nothing is left to chance, so one line of play for each move tells all that it can.
    rollouts = 6
    unit = 0.25
    # How many turns of digging Normal looks through, counting its own, and how many Hard does.
    glance, study = 2, 4
    # With this many cubes left, or fewer, Hard sees to the end.
    solved_from = 21

    def rate(self, game: H, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        if game.steps[-1].name is game.building:
            side = 1 if seat == game.starter else -1
            return [side * lead for lead in _leads_after_building(game, choices)]
        left, colours = survey(game)
        dig, ratings = Dig(colours, _horizon(left, self.glance)), list[float]()
        for choice in choices:
            rest, points = left ^ _top_of(game, choice), game.cards[choice.source][-1].points
            keeping = choice.verb is game.keep
            lead = points + dig.lead(rest, False) if keeping else -dig.lead(rest, True)
            ratings.append(lead + keeping * points / 10)  # Points in the tray are surer.
        return ratings

    def solve(self, game: H, seat: int) -> Move | None:
        if (question := game.steps[-1].name) not in (game.keeping, game.scrapping):
            return None
        left, colours = survey(game)
        horizon = 0 if left.bit_count() <= self.solved_from else _horizon(left, self.study)
        _, cube = Dig(colours, horizon).best(left, question is game.keeping)
        return next((each,) for each in game.choices(seat) if _top_of(game, each) == cube)

    def reason(self, game: H, seat: int, move: Move) -> Line | None:
        action = move[-1]
        match action.verb:
            case game.build:
                return reasons.for_building(game, seat, action, _odds_loose(game, action))
            case game.keep:
                return reasons.for_keeping(game, action)
            case game.scrap:
                return reasons.for_scrapping(game, seat, action)
        return None

    def far_enough(self, start: H, game: H) -> bool:
        return game.steps[-1].name is not game.building

    def prospects(self, game: H, seat: int) -> float:
        """Once a hill is built: the lead that its starter can expect from it."""
        if seat != game.starter:
            return 0
        left, colours = survey(game)
        return Dig(colours, _horizon(left, self.glance)).lead(left, keeping=True)


def survey(game: Contest) -> tuple[int, dict[int, int]]:
    """The cubes in the hill, and those of each worth, best first."""
    worths = {game.setup.card(Cube, colour).points for colour in SUPPLY}
    colours = dict.fromkeys(sorted(worths, reverse=True), 0)
    for square, column in COLUMN.items():
        for level, cube in enumerate(game.cards[column]):
            colours[cube.points] |= bit(square, level)
    return sum(colours.values()), colours


def _top_of(game: Contest, choice: Action) -> int:
    return bit(SQUARE_OF[choice.source], len(game.cards[choice.source]) - 1)


def _odds_loose(game: Contest, choice: Action) -> float:
    site = bit(SQUARE_OF[choice.target], len(game.cards[choice.target]))
    built = survey(game)[0] | site
    return fmean(bool(free & site) for hill, free in _finished_hills() if not built & ~hill)


def _horizon(left: int, turns: int) -> int:
    return left.bit_count() - 2 * turns + 1


def _leads_after_building(game: Contest, choices: list[Action]) -> list[float]:
    """What the starter can expect to skim, over every shape that the hill could still take."""
    built, colours = survey(game)
    worths = tuple(worth for worth in colours if worth)
    unplaced = [cube.points for cube in game.unplaced()]
    # Each shape, with its loose cubes: how many of each worth are built, and how many are not.
    shapes = [
        (hill, free, tuple((free & colours[w]).bit_count() for w in worths), gaps.bit_count())
        for hill, free in _finished_hills()
        if not built & ~hill
        for gaps in [free & ~built]
    ]
    to_come = tuple(map(unplaced.count, worths))

    @cache
    def endings(column: Zone[Cube]) -> Counter[tuple[tuple[int, ...], int, bool]]:
        site = bit(SQUARE_OF[column], len(game.cards[column]))
        return Counter(
            (showing, gaps, bool(free & site))
            for hill, free, showing, gaps in shapes
            if hill & site
        )

    def lead(choice: Action) -> float:
        points, ways = game.setup.card(Cube, choice.card).points, endings(choice.target)
        leads = (
            count * _skim_with(points, worths, to_come, len(unplaced), *ending)
            for ending, count in ways.items()
        )
        return sum(leads) / ways.total()

    return [*map(lead, choices)]


@lru_cache(maxsize=2**15)
def _skim_with(
    points: int,
    worths: tuple[int, ...],
    to_come: tuple[int, ...],
    unplaced: int,
    showing: tuple[int, ...],
    gaps: int,
    is_loose: bool,
) -> float:
    """Once a cube of `points` is placed. Those still to come fall into the loose gaps by chance."""
    chance, odds = (gaps - is_loose) / max(1, unplaced - 1), []
    for worth, sure, more in zip(worths, showing, to_come, strict=True):
        if worth == points:
            sure, more = sure + is_loose, more - 1
        odds.append({sure + n: _binomial(n, more, chance) for n in range(more + 1)})
    return sum(
        skim(worths, counts) * prod(map(dict.__getitem__, odds, counts))
        for counts in product(*odds)
    )


def _binomial(hits: int, tries: int, chance: float) -> float:
    return comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits)


@cache
def _finished_hills() -> list[tuple[int, int]]:
    """Every hill that the first cube could be part of, with its loose cubes."""
    hills = [(0, 1 - SIDES[0], 1 - SIDES[0])]
    for level, (room, side) in enumerate(zip((2 * SIDES[0] - 1, *SIDES), SIDES, strict=False)):
        hills = [
            (hill | _slab(west + x, north + y, level), west + x, north + y)
            for hill, west, north in hills
            for x, y in product(range(room - side + 1), repeat=2)
        ]
    return [(hill, loose(hill)) for hill, _, _ in hills]


def _slab(west: int, north: int, level: int) -> int:
    squares = product(range(SIDES[level]), repeat=2)
    return sum(bit((west + x, north + y), level) for x, y in squares)


JUDGEMENT = Surveyor[Contest]()
