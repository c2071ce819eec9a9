"""Tunes as text: `E4 G4:2 | F#4:0.5` is three notes with their beats, and a breath between."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
FEWEST_NOTES = 3


class Note(NamedTuple):
    """`key` is a MIDI number, so middle C is 60."""

    key: int
    beats: float

    @property
    def hertz(self) -> float:
        return 440 * 2 ** ((self.key - 69) / 12)


@cache
def notes_of(phrase: str) -> tuple[Note, ...]:
    notes = []
    for written in phrase.replace("|", " ").split():
        name, _, beats = written.partition(":")
        key = 12 * (int(name[-1]) + 1) + SEMITONES[name[0]] + name.count("#") - name.count("b")
        notes.append(Note(key, float(beats or 1)))
    return tuple(notes)


@cache
def phrases_of(tune: str) -> tuple[str, ...]:
    """The opening first. A phrase runs for two breaths, or for one, which makes a poorer clue."""
    breaths = [breath.strip() for breath in tune.split("|")]
    phrases = dict.fromkeys([*map(" ".join, pairwise(breaths)), *breaths])
    return tuple(phrase for phrase in phrases if len(notes_of(phrase)) >= FEWEST_NOTES)


@cache
def contour_of(phrase: str) -> tuple[bool, bool]:
    """Whether each half of a phrase rises: all that is heard by one who cannot place it."""
    keys = [note.key for note in notes_of(phrase)]
    middle = keys[len(keys) // 2]
    return middle > keys[0], keys[-1] > middle
