"""Turns questions and answers into whole sentences."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from game.engine.names import Value
from game.engine.setup import Setup
from game.engine.words import Line
from game.rules.alibi.pieces import Keyword, Saying, in_order

# A curt speaker chooses among this many of the shortest templates.
SHORTEST = 2


class Script(NamedTuple):
    """`cue` settles which templates are used. It is public, so a wording gives nothing away."""

    setup: Setup
    cue: tuple[int, ...]
    curt: bool = False

    def line(self, shape: str, **blanks: Value) -> Line:
        return Line(self._template(shape), blanks)

    def question(self, suspect: int, kind: str, bait: Keyword | None) -> Line:
        if bait is None:
            return self.line(f"ask {kind}", suspect=suspect)
        return self.line(f"ask {kind} about {bait.kind}", suspect=suspect, **_blanks([bait]))

    def story(self, words: Sequence[Keyword]) -> Line:
        """An answer so far, with no ending."""
        words = in_order(words)
        return self.line(" ".join(word.kind for word in words), **_blanks(words))

    def answer(self, words: Sequence[Keyword], witness: int | None) -> Line:
        story = self.story(words)
        ending = self._template("unwitnessed" if witness is None else "witnessed")
        return Line(ending.replace("{story}", story.template), story.blanks | {"witness": witness})

    def reply(self, card: Keyword | None) -> Line:
        return self.line("backed", the_word=card.noun) if card else self.line("denied")

    def accusation(self, word: Keyword) -> Line:
        return self.line(f"accuse {word.kind}", **_blanks([word]))

    def _template(self, shape: str) -> str:
        fitting = [each.text for each in self.setup.deck(Saying) if each.shape == shape]
        if self.curt:
            fitting = sorted(fitting, key=len)[:SHORTEST]
        # Stepping through them, so that no line is heard twice running.
        *occasion, turn = self.cue
        return fitting[(crc32(repr((occasion, shape)).encode()) + turn) % len(fitting)]


def _blanks(words: Sequence[Keyword]) -> dict[str, Value]:
    """`{where}` is the first place's phrase, `{the_where2}` the second's noun, and so on."""
    blanks: dict[str, Value] = {}
    counts = Counter[str]()
    for word in words:
        counts[word.kind] += 1
        name = word.kind + (str(counts[word.kind]) if counts[word.kind] > 1 else "")
        blanks |= {name: word.phrase, f"the_{name}": word.noun}
    return blanks
