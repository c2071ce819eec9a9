"""What the Guildmaster keeps track of: packs, ranks, sides and what a district is worth."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from game.engine.facts import fact, secret
from game.engine.game import Game
from game.engine.names import Value
from game.engine.setup import Option
from game.rules.good_fences.pieces import (
    BAGS,
    DISTRICT,
    FIST,
    INNKEEPER,
    JOB,
    LOCKSMITH,
    RANK,
    RED,
    ROLE,
    STONES,
    SWEEP,
    UNDEALT,
    exits_for,
)

T = TypeVar("T")


def changed(values: tuple[T, ...], at: int, value: T) -> tuple[T, ...]:
    return (*values[:at], value, *values[at + 1 :])


class Haul(NamedTuple):
    """The sum for one pack's loot. `tricks` is what day jobs add to the takings."""

    victims: int
    thieves: int
    tokens: int
    skill: int
    tricks: int

    @property
    def numbers(self) -> int:
        return 2 * self.thieves**2

    @property
    def takings(self) -> int:
        return self.numbers + self.skill + self.tricks

    @property
    def gold(self) -> int:
        return (self.victims + 1) * self.takings


class Guild(Game):
    """A seat's score is its purse. With so many seats, one tuple is cheaper than a fact each."""

    zones = (*DISTRICT, STONES, FIST, BAGS, UNDEALT, RANK, JOB, ROLE)
    options = (
        Option("rounds", "Rounds", {10: "Ten", 6: "Six", 14: "Fourteen"}),
        Option("jobs", "Day jobs", {"off": "Without", "on": "With"}),
        Option("guard", "City Guard", {"off": "Without", "on": "With"}),
    )

    round: int = fact(0)
    # By district.
    victims: tuple[int, ...] = fact(())
    hauls: tuple[Value, ...] = fact(())
    # By seat: the district that each is in, and the one that each said they would go to.
    haunts: tuple[int, ...] = fact(())
    claims: tuple[int | None, ...] = fact(())
    arrived: bool = fact(False)
    # By seat, for this round: the stone shown, the gold staked and the share of the loot.
    stones: tuple[str | None, ...] = fact(())
    stakes: tuple[int | None, ...] = fact(())
    shares: tuple[int | None, ...] = fact(())
    # The seats that everyone saw whispering to their packs, and what each seat heard in its own.
    whispered: tuple[int, ...] = fact(())
    heard: list[tuple[Value, ...]] = secret((), could_be=[()])
    # By seat: each time they led, what their side got, as a percentage of an even share.
    dealings: tuple[tuple[int, ...], ...] = fact(())
    # The informer's word to the Guard. A rival imagines it among the districts of every city.
    tip: list[int | None] = secret(None, could_be=range(6))
    raided: int | None = fact(None)
    cut: int = fact(0)

    @property
    def rounds_left(self) -> int:
        """After this one."""
        return int(self.setup.options["rounds"]) - self.round

    @property
    def guarded(self) -> bool:
        return bool(self.setup.options["guard"] == "on")

    def wipe_slate(self) -> None:
        """Last round's stones and shares stay on show until there is news to replace them."""
        self.stones = self.stakes = self.shares = (None,) * len(self.seats)
        self.hauls = (None,) * len(self.victims)
        self.heard = [()] * len(self.seats)
        self.whispered, self.raided, self.arrived = (), None, False

    def exits(self, seat: int) -> dict[str, int]:
        """Where each stone would take a thief."""
        return exits_for(len(self.seats))[self.haunts[seat]]

    def rank_of(self, seat: int) -> int:
        return self.cards[RANK[seat]][0].number

    def pack_in(self, district: int) -> tuple[int, ...]:
        """In order of rank, so the Leader comes first."""
        seats = [thief.seat for thief in self.cards[DISTRICT[district]]]
        return tuple(sorted(seats, key=self.rank_of))

    def pack_of(self, seat: int) -> tuple[int, ...]:
        return self.pack_in(self.haunts[seat])

    def packs(self, least: int = 1) -> Iterator[tuple[int, ...]]:
        for district in range(len(self.victims)):
            if len(self.cards[DISTRICT[district]]) >= least:
                yield self.pack_in(district)

    def challenged(self, seat: int) -> bool:
        return self.stones[seat] == RED

    def challengers(self, pack: Sequence[int]) -> tuple[int, ...]:
        return tuple(seat for seat in pack if self.stones[seat] == RED)

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The challengers of a seat's pack, or else its Leader and supporters."""
        mine = self.challenged(seat)
        return tuple(mate for mate in self.pack_of(seat) if self.challenged(mate) == mine)

    def perk(self, job: str, *seats: int) -> int:
        """What a day job is worth, added up over those of the seats who have it."""
        if self.setup.options["jobs"] == "off":
            return 0
        return sum(card.amount for seat in seats for card in self.cards[JOB[seat]] if card == job)

    def reckon(self, side: Sequence[int]) -> Haul:
        """What these thieves would loot together, where they stand."""
        district, tokens = self.haunts[side[0]], sum(map(self.rank_of, side))
        tricks = self.perk(LOCKSMITH, *side)
        if len(self.cards[DISTRICT[district]]) == 1:
            tricks += self.perk(SWEEP, *side)
        victims = self.victims[district] + self.perk(INNKEEPER, *side)
        return Haul(victims, len(side), tokens, -(-4 * tokens // len(self.seats)), tricks)

    def swap_ranks(self, one: int, other: int) -> None:
        theirs = self.cards[RANK[other]][0]
        self.move(RANK[one], RANK[other])
        self.move(RANK[other], RANK[one], theirs)

    def pounce(self, seat: int) -> None:
        """Draw the table's eye to a district, where gold is about to change hands."""
        here = DISTRICT[self.haunts[seat]]
        self.aim(here, here, strikes=True)
