"""Home-made decks: what makes one legal, and lists as people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from importlib.resources import files
from random import Random
from typing import Any, NamedTuple

from game.engine.cards import Card
from game.engine.setup import Refused, Setup

MOST_FAULTS = 50
LONGEST_LINE, QUOTED = 200, 28
_COUNT_FIRST = re.compile(r"(?P<count>\d{1,4})\s*(?:[x×]\s|×|\s)\s*(?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+?)\s+[x×]\s*(?P<count>\d{1,4})", re.IGNORECASE)


class DeckRule(NamedTuple):
    """A deck is `size` cards of one kind, with at most `copies` of each.

    `facets` are the ways that a builder can filter cards, by name. Ready-made decks are the
    text files in the `decks` folder beside the kind's own module.
    """

    kind: type[Card]
    size: int
    copies: int
    cost: Callable[[Any], int]
    facets: Mapping[str, Callable[[Any], str]]
    allows: Callable[[Any], bool] = bool

    def choices(self, setup: Setup) -> list[Card]:
        return [card for card in dict.fromkeys(setup.deck(self.kind)) if self.allows(card)]

    def faults(self, deck: Mapping[str, int], setup: Setup) -> Iterator[str]:
        choices = self.choices(setup)
        for name, count in deck.items():
            if name not in choices:
                yield f"{name} cannot go in a deck."
            elif count > self.copies:
                yield f"There are {count} copies of {name}, and the most is {self.copies}."
        if (total := sum(deck.values())) != self.size:
            yield f"A deck needs {self.size} cards, and this one has {total}."

    def filled(self, deck: Mapping[str, int], setup: Setup, luck: Random) -> Counter[str]:
        """The deck, topped up at random."""
        spare = Counter[str](dict.fromkeys(self.choices(setup), self.copies)) - Counter(deck)
        missing = max(0, self.size - sum(deck.values()))
        return Counter(deck) + Counter(luck.sample(list(spare.elements()), missing))

    def ready_made(self, setup: Setup) -> dict[str, Counter[str]]:
        decks = _ready_made(self.kind.__module__.rpartition(".")[0], tuple(setup.cards))
        return {title: deck.copy() for title, deck in decks.items()}


@lru_cache(maxsize=4)
def _ready_made(package: str, names: tuple[str, ...]) -> dict[str, Counter[str]]:
    """Read once, since every deal of a playtest asks for them."""
    folder = files(package) / "decks"
    lists = sorted(folder.iterdir(), key=str) if folder.is_dir() else []
    titles = (file.name.removesuffix(".txt").replace("_", " ").title() for file in lists)
    decks = (read_list(file.read_text("utf-8"), names) for file in lists)
    return dict(zip(titles, decks, strict=True))


def read_list(text: str, names: Sequence[str]) -> Counter[str]:
    """Count the cards in a typed list. Every line that names no card is reported at once."""
    known = {plain(name): str(name) for name in names}
    deck: Counter[str] = Counter()
    faults: list[str] = []
    for number, line in enumerate(text.splitlines(), 1):
        if len(faults) == MOST_FAULTS:
            faults.append(f"line {number} and the rest were not read")
            break
        if not (entry := re.split("#|//", line)[0].strip()[:LONGEST_LINE]):
            continue
        name, count = entry, 1
        found = _COUNT_FIRST.fullmatch(entry) or _COUNT_LAST.fullmatch(entry)
        if found and plain(entry) not in known:
            name, count = found["name"], int(found["count"])
        if plain(name) in known:
            deck[known[plain(name)]] += count
        else:
            (nearest,) = get_close_matches(plain(name), known, n=1, cutoff=0)
            name = name if len(name) <= QUOTED else name[:QUOTED] + "…"
            faults.append(f"line {number}: there is no “{name}”; did you mean “{known[nearest]}”?")
    if faults:
        raise Refused("\n".join(faults))
    return +deck


def plain(name: str) -> str:
    """Text with its case, spacing and style of apostrophe evened out."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(re.sub("[\u2018’`]", "'", folded).split())
