"""What the shelf says of each game. A game's code is imported only when it is asked for."""

from dataclasses import dataclass
from importlib import import_module
from importlib.resources import files
from typing import TYPE_CHECKING

from game.engine.setup import Refused

if TYPE_CHECKING:
    from game.engine.game import Game


@dataclass(frozen=True)
class Entry:
    id: str
    title: str
    designer: str
    min_seats: int
    max_seats: int
    usual_seats: int
    minutes: int
    pitch: str
    party: bool = False
    shelf: str = "game.rules"

    @property
    def package(self) -> str:
        return f"{self.shelf}.{self.id}"

    @property
    def seat_counts(self) -> range:
        return range(self.min_seats, self.max_seats + 1)

    @property
    def players(self) -> str:
        if self.min_seats == self.max_seats:
            return f"{self.min_seats} players"
        return f"{self.min_seats}–{self.max_seats} players"

    def rules(self) -> "type[Game]":
        rules: type[Game] = import_module(f"{self.package}.rules").RULES
        return rules

    def rulebook(self) -> str:
        return (files(self.package) / "rulebook.md").read_text("utf-8")

    def check_seats(self, seats: int) -> None:
        if seats not in self.seat_counts:
            raise Refused(f"{self.title} is for {self.players}, not {seats}")


GAMES = (
    Entry(
        "secret_garden",
        "Secret Garden",
        "Kreitler",
        min_seats=2,
        max_seats=6,
        usual_seats=3,
        minutes=15,
        pitch="Grow the flowers you secretly love, and slip the rest over a neighbour’s wall.",
    ),
    Entry(
        "wichtelmaenner",
        "Die Wichtelmänner",
        "Mark Goadrich and Brett Myers",
        min_seats=3,
        max_seats=5,
        usual_seats=4,
        minutes=10,
        pitch="Make shoes by night for one neighbour, and coax the other into making yours.",
    ),
    Entry(
        "blender",
        "Little People in a Blender",
        "Gogolski",
        min_seats=2,
        max_seats=4,
        usual_seats=3,
        minutes=30,
        pitch="Buy, swap and kidnap your secret kin, and work out whom the others are after.",
    ),
    Entry(
        "little_treasures",
        "Little Treasures",
        "Pt314",
        min_seats=2,
        max_seats=6,
        usual_seats=4,
        minutes=20,
        pitch="Haggle over buttons and string, while nobody knows which will prove rare.",
    ),
    Entry(
        "midsummer",
        "Midsummer Night’s Dream",
        "sedjtroll",
        min_seats=2,
        max_seats=5,
        usual_seats=3,
        minutes=20,
        pitch="Court four kinds of spirit by moonlight. Only the one you neglect will count.",
    ),
    Entry(
        "battle_imps",
        "Battle Imps",
        "Nando",
        min_seats=2,
        max_seats=6,
        usual_seats=3,
        minutes=20,
        pitch="Tempt your sinners to their pet vices, and smack down any imp who is doing better.",
    ),
    Entry(
        "little_war",
        "A Little War",
        "btaggart",
        min_seats=2,
        max_seats=2,
        usual_seats=2,
        minutes=10,
        pitch="Gnomes and Leprechauns race to build a ridiculous weapon, from each other’s parts.",
    ),
    Entry(
        "frontline",
        "Frontline",
        "an unnamed forum author",
        min_seats=2,
        max_seats=2,
        usual_seats=2,
        minutes=15,
        pitch="Build a deck of oddballs, hold your line, and knock a hole in your rival’s.",
    ),
    Entry(
        "menagerie",
        "Menagerie",
        "zephyrfalcon.org",
        min_seats=2,
        max_seats=4,
        usual_seats=2,
        minutes=10,
        pitch="Raise a troupe of beasts to meet two secret goals, and maul anyone else’s.",
    ),
    Entry(
        "hill",
        "The HILL",
        "Xaqery",
        min_seats=2,
        max_seats=2,
        usual_seats=2,
        minutes=10,
        pitch="Build a hill of cubes together, then dig out the bright ones before your rival.",
    ),
    Entry(
        "more_brains",
        "More... BRAINS!",
        "doho123",
        min_seats=4,
        max_seats=12,
        usual_seats=6,
        minutes=20,
        pitch="You need not outrun the zombies. You need only outrun your friends.",
    ),
    Entry(
        "good_fences",
        "Good Fences Make Good Neighbors",
        "Zomulgustar",
        min_seats=8,
        max_seats=16,
        usual_seats=8,
        minutes=25,
        pitch="Rob the town in packs, promise a fair split, and topple whoever keeps the lot.",
    ),
    Entry(
        "jagspill",
        "Jagspill",
        "Hambone",
        min_seats=6,
        max_seats=12,
        usual_seats=6,
        minutes=5,
        pitch="Bet on a ball, and then race it round a ring of crossed arms.",
        party=True,
    ),
    Entry(
        "alibi",
        "Alibi",
        "Kreitler",
        min_seats=5,
        max_seats=10,
        usual_seats=5,
        minutes=20,
        pitch="Learn your story, pass the proof away, and keep it straight for the Detective.",
        party=True,
    ),
    Entry(
        "my_team",
        "You Are in My Team Now",
        "Johan",
        min_seats=4,
        max_seats=16,
        usual_seats=5,
        minutes=20,
        pitch="Draw, act and sing your way to a full portrait, and its owner is yours.",
        party=True,
    ),
    Entry(
        "duke",
        "Duke of the Hill",
        "Xaqery",
        min_seats=8,
        max_seats=30,
        usual_seats=8,
        minutes=30,
        pitch="Trick other guests into saying your phrase, and climb to the top of the party.",
        party=True,
    ),
)


def find(game: str) -> Entry:
    for entry in GAMES:
        if entry.id == game:
            return entry
    raise Refused(f"there is no game {game!r}; try {', '.join(entry.id for entry in GAMES)}")
