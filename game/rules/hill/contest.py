"""A contest on the hill, between any two seats of a table of any size."""

from typing import Any, ClassVar

from game.engine.actions import Action, Move, verb
from game.engine.cards import Card
from game.engine.facts import fact
from game.engine.game import Game
from game.engine.steps import asks
from game.engine.words import Line, line
from game.engine.zones import Facing, Zone
from game.rules.hill import shape
from game.rules.hill.shape import FIRST, LEVELS, SIDES, SQUARES, Extent, Square


class Cube(Card):
    file = "cubes.csv"
    points: int


SUPPLY = {str(cube): Zone(f"{cube.lower()} cubes", Cube, Facing.UP) for cube in Cube.printed()}
COLUMN = {(x, y): Zone(f"column {x},{y}", Cube, Facing.UP) for x, y in SQUARES}
SQUARE_OF: dict[str, Square] = {column: square for square, column in COLUMN.items()}
# The trays go with the two contestants, in order of seat.
TRAYS = Zone("first tray", Cube, Facing.UP), Zone("second tray", Cube, Facing.UP)
HEAP = Zone("heap", Cube, Facing.UP)
ZONES = (*SUPPLY.values(), *COLUMN.values(), *TRAYS, HEAP)


class Contest(Game):
    """A game that subclasses this lists `ZONES` among its own, and begins with `set_out_cubes`.

    For each contest, it pushes a step to read the `victor`, and then calls `hold_contest`.
    """

    zones: ClassVar[tuple[Zone[Any] | tuple[Zone[Any], ...], ...]] = ZONES

    contestants: tuple[int, ...] = fact(())
    starter: int = fact(0)
    legs: int = fact(0)
    # For each leg that has been begun, the points that each contestant has kept.
    hauls: tuple[tuple[int, ...], ...] = fact(())
    # The extent of the base, which outlasts the digging.
    footprint: tuple[int, ...] = fact(Extent.of([FIRST]))

    def set_out_cubes(self) -> None:
        cubes = self.supply(Cube)
        for colour, zone in SUPPLY.items():
            self.place(zone, [cube for cube in cubes if cube == colour])

    def hold_contest(self, starter: int, other: int, legs: int) -> None:
        self.contestants, self.legs, self.hauls = tuple(sorted((starter, other))), legs, ()
        self._begin_leg(starter)

    def victor(self, on_a_tie: int | None = None) -> int | None:
        first, second = map(self.haul_of, self.contestants)
        return on_a_tie if first == second else self.contestants[second > first]

    def haul_of(self, seat: int) -> int:
        """A contestant's points, over all the legs."""
        return sum(haul[self.contestants.index(seat)] for haul in self.hauls)

    def opponent_of(self, seat: int) -> int:
        return self.contestants[1 - self.contestants.index(seat)]

    def tray_of(self, seat: int) -> Zone[Cube]:
        return TRAYS[self.contestants.index(seat)]

    def heights(self) -> dict[Square, int]:
        cards = self.cards
        return {square: len(cards[column]) for square, column in COLUMN.items() if cards[column]}

    def unplaced(self) -> list[Cube]:
        return [cube for zone in SUPPLY.values() for cube in self.cards[zone]]

    def credit(self, seat: int, points: int) -> None:
        """A contestant has kept a cube. A game may count that towards its own scores."""
        *earlier, haul = self.hauls
        gains = (points * (each == seat) for each in self.contestants)
        self.hauls = (*earlier, tuple(map(sum, zip(haul, gains, strict=True))))

    # A leg

    def _begin_leg(self, starter: int) -> None:
        self.starter, self.footprint = starter, Extent.of([FIRST])
        self.hauls += ((0, 0),)
        for zone in *TRAYS, HEAP:
            for cube in self.cards[zone][::-1]:
                self.move(zone, SUPPLY[cube])
        self.say("{seat:who} builds first, and will dig first.", seat=starter)
        self.ask(self.building, starter)

    def _end_leg(self) -> None:
        (first, second), (ones, others) = self.contestants, self.hauls[-1]
        self.say(
            "{first:who} kept {ones:point/points}, and {second:who} kept {others:point/points}.",
            aloud=True,
            first=first,
            ones=ones,
            second=second,
            others=others,
        )
        if len(self.hauls) < self.legs:
            self._begin_leg(self.opponent_of(self.starter))

    # Building

    @asks("Add a cube to the hill.", "{seats:who} is adding a cube.", private=False)
    def building(self, seat: int, draft: Move) -> list[Action]:
        columns = [COLUMN[square] for square in shape.sites(self.heights())]
        return [
            offer
            for zone in SUPPLY.values()
            for column in columns
            for offer in self.build.each(self.cards[zone][-1:], zone, (column,))
        ]

    @verb()
    def build(self, seat: int, action: Action) -> None:
        self.done()
        self.say(
            "{seat:who} added {colour} to the {level}.",
            seat=seat,
            colour=str(action.card).lower(),
            level=LEVELS[len(self.cards[action.target])],
        )
        self.move(action.source, action.target)
        heights = self.heights()
        self.footprint = Extent.of(heights)
        if len(set(self.unplaced())) == 1 and shape.is_settled(heights):
            self._fill_gaps()
        if self.unplaced():
            self.ask(self.building, self.opponent_of(seat))
        else:
            self.say("The hill is built. {seat:who} digs first.", aloud=True, seat=self.starter)
            self.ask(self.keeping, self.starter)

    def _fill_gaps(self) -> None:
        self.say("The last cubes are all alike, and fill the gaps.")
        for cube in self.unplaced():
            self.move(SUPPLY[cube], COLUMN[shape.sites(self.heights())[0]])

    # Digging

    @asks("Take a cube for your tray.", "{seats:who} is choosing a cube to keep.", private=False)
    def keeping(self, seat: int, draft: Move) -> list[Action]:
        tray = self.tray_of(seat)
        return [self.keep.top(COLUMN[square], tray) for square in shape.loose(self.heights())]

    @verb()
    def keep(self, seat: int, action: Action) -> None:
        self.done()
        cube = self.cards[action.source][-1]
        if cube.points:
            told = "{seat:who} kept {colour}, for {points:point/points}."
            self.say(told, seat=seat, colour=cube.lower(), points=cube.points)
        else:
            self.say("{seat:who} kept a {colour} cube.", seat=seat, colour=cube.lower())
        self.carry(action)
        self.credit(seat, cube.points)
        self._dig_on(seat, keeping=False)

    @asks(
        "Now throw a cube on the heap, for nobody.",
        "{seats:who} is choosing a cube for the heap.",
        private=False,
    )
    def scrapping(self, seat: int, draft: Move) -> list[Action]:
        return [self.scrap.top(COLUMN[square], HEAP) for square in shape.loose(self.heights())]

    @verb()
    def scrap(self, seat: int, action: Action) -> None:
        self.done()
        colour = self.cards[action.source][-1].lower()
        self.say("{seat:who} threw out a {colour} cube.", seat=seat, colour=colour)
        self.carry(action)
        self._dig_on(self.opponent_of(seat), keeping=True)

    def _dig_on(self, seat: int, keeping: bool) -> None:
        if any(cube.points for column in COLUMN.values() for cube in self.cards[column]):
            self.ask(self.keeping if keeping else self.scrapping, seat)
        else:
            self._clear_rubble(seat, keeping)
            self._end_leg()

    def _clear_rubble(self, seat: int, keeping: bool) -> None:
        """Nothing that is left can score, so the turns take themselves."""
        if self.heights():
            self.say("Only black cubes are left, and they are cleared away.")
        while squares := shape.loose(self.heights()):
            self.move(COLUMN[squares[0]], self.tray_of(seat) if keeping else HEAP)
            seat, keeping = seat if keeping else self.opponent_of(seat), not keeping

    # Explaining

    def prompt(self, seat: int, draft: Move) -> Line:
        if self.steps[-1].name is self.building and not self.heights():
            return line("Put a cube anywhere on the grass, to begin the hill.")
        return super().prompt(seat, draft)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        if (question := self.steps[-1].name) is self.building:
            return self._why_not_build(attempt)
        if question not in (self.keeping, self.scrapping):
            return super().why_not(seat, draft, attempt)
        heights, square = self.heights(), SQUARE_OF.get(attempt.source)
        if square not in heights:
            return line("Take a cube from the hill.")
        if shape.is_surrounded(heights, square):
            return line("That cube is surrounded on all four sides.")
        if question is self.keeping:
            return line("The first cube of your turn goes in your own tray.")
        return line("The second cube of your turn goes on the heap.")

    def _why_not_build(self, attempt: Action) -> Line:
        if attempt.source in SQUARE_OF:
            return line("No cube comes off until the hill is built.")
        if attempt.source not in SUPPLY.values() or attempt.target not in SQUARE_OF:
            return line("Take a cube from the supply, and add it to the hill.")
        heights, square = self.heights(), SQUARE_OF[attempt.target]
        if (level := heights.get(square, 0)) == len(LEVELS):
            return line("The hill is only three cubes high.")
        if not any(other in heights for other in shape.beside(square)) and not level:
            return line("A cube must touch another, face to face.")
        limit = "The {level} level must fit within {side} cubes by {side}."
        return line(limit, level=LEVELS[level], side=SIDES[level])


QUESTIONS = Contest.building, Contest.keeping, Contest.scrapping
