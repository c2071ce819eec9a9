"""One game's decks, ready-made and home-made, and lists of cards as text."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from game.catalogue import Entry
from game.engine.decks import DeckRule, read_list
from game.engine.setup import Refused
from game.players import Player
from game.storage.database import Database
from game.storage.decks import save_deck, saved_decks

LONGEST_TITLE = 24
LONGEST_LIST = 100_000


def deck_rule_of(entry: Entry) -> DeckRule:
    if not (rule := entry.rules().deck_rule):
        raise Refused(f"{entry.title} has no decks to build")
    return rule


def typed_deck(entry: Entry, text: str) -> Counter[str]:
    """The cards that a list names, whether or not they make a legal deck."""
    if len(text) > LONGEST_LIST:
        raise Refused(f"a deck list can have at most {LONGEST_LIST:,} characters")
    if not (deck := read_list(text, list(entry.rules().prepare(entry.min_seats).cards))):
        raise Refused("the list names no cards")
    return deck


def read_deck(entry: Entry, path: Path) -> Counter[str]:
    """The legal deck that a file lists."""
    from charset_normalizer import from_bytes

    rule = deck_rule_of(entry)
    try:
        with path.open("rb") as file:
            data = file.read(4 * LONGEST_LIST + 8)
    except OSError as fault:
        raise Refused(f"cannot read {path}: {fault.strerror}") from fault
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"]).best()
    if text is None:
        raise Refused(f"{path} is not plain text")
    deck = typed_deck(entry, str(text))
    if faults := list(rule.faults(deck, entry.rules().prepare(entry.min_seats))):
        raise Refused("\n".join(faults))
    return deck


def as_text(deck: Mapping[str, int]) -> str:
    return "".join(f"{copies} {name}\n" for name, copies in sorted(deck.items()))


class DeckBox:
    def __init__(self, entry: Entry, database: Database) -> None:
        self.entry, self._database = entry, database
        self.rule, self.setup = deck_rule_of(entry), entry.rules().prepare(entry.min_seats)
        self.ready_made = self.rule.ready_made(self.setup)

    def decks(self) -> dict[str, Counter[str]]:
        return self.ready_made | saved_decks(self._database, self.entry.id)

    def legal(self) -> dict[str, Counter[str]]:
        decks = self.decks().items()
        return {name: deck for name, deck in decks if not any(self.rule.faults(deck, self.setup))}

    def lists_for(self, players: Sequence[Player]) -> list[list[str]]:
        """Each seat's cards. An empty list leaves the choice to the rules."""
        legal = self.legal()
        return [sorted(legal.get(player.deck or "", Counter()).elements()) for player in players]

    def save(self, title: str, deck: Mapping[str, int], instead_of: str | None = None) -> str:
        """Keep a deck under this title or, if that is another deck's, one like it."""
        taken = set(self.decks()) - ({instead_of} - set(self.ready_made))
        stem = " ".join(title.split()) or "My deck"
        titles = (f"{stem[: LONGEST_TITLE - 3]} {n}" if n > 1 else stem for n in count(1))
        title = next(each for each in titles if each not in taken)
        save_deck(self._database, self.entry.id, title, deck, instead_of)
        return title
