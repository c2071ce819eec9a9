"""Short sound effects, synthesised when first needed."""

import logging
import math
from array import array
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame

RATE = 22050


class Rustle(NamedTuple):
    """Filtered noise that swells and dies: card on cloth."""

    seconds: float
    brightness: float
    loudness: float
    times: int = 1

    def wave(self) -> list[float]:
        luck, level, wave = Random(7), 0.0, []
        count = int(self.seconds * RATE)
        for n in range(count):
            level += self.brightness * (luck.uniform(-1, 1) - level)
            wave.append(self.loudness * level * math.sin(math.pi * (n / count) ** 0.45) ** 2)
        return wave * self.times


class Notes(NamedTuple):
    """Struck notes, one after another: a music box if they ring, and a knock if not."""

    pitches: tuple[float, ...]
    gap: float
    ring: float
    loudness: float

    def wave(self) -> list[float]:
        length, step = int(self.ring * RATE), int(self.gap * RATE)
        wave = [0.0] * (step * (len(self.pitches) - 1) + length)
        for number, pitch in enumerate(self.pitches):
            turn = math.tau * pitch / RATE
            for n in range(length):
                fade = self.loudness * min(1, n / 40) * (1 - n / length) ** 3
                tone = math.sin(turn * n) + 0.2 * math.sin(3 * turn * n)
                wave[number * step + n] += fade * tone
        return wave


class Melody(NamedTuple):
    """A hummed tune: each note's pitch, and the seconds for which it is held."""

    notes: tuple[tuple[float, float], ...]

    @property
    def seconds(self) -> float:
        return sum(seconds for _, seconds in self.notes)

    def wave(self) -> list[float]:
        return [level for note in self.notes for level in _hummed(*note)]


@lru_cache(maxsize=64)
def _hummed(pitch: float, seconds: float) -> "array[float]":
    """It dies away at the end, so that a repeated note is heard twice."""
    turn, length, wave = math.tau * pitch / RATE, int(seconds * RATE), array("f")
    for n in range(length):
        swell = min(n / 300, (length - n) / 900, 1 - 0.45 * n / length)
        wave.append(swell * (0.3 * math.sin(turn * n) + 0.09 * math.sin(2 * turn * n)))
    return wave


Recipe = Rustle | Notes | Melody

RECIPES: dict[str, Recipe] = {
    "click": Notes((740,), 0, 0.035, 0.25),
    "lift": Rustle(0.06, 0.6, 0.22),
    "slide": Rustle(0.13, 0.3, 0.5),
    "flip": Rustle(0.08, 0.8, 0.3),
    "shuffle": Rustle(0.035, 0.55, 0.36, times=10),
    "dice": Notes((420, 510, 390, 470, 440, 400), 0.085, 0.03, 0.4),
    "coins": Notes((2637, 3136, 2794), 0.06, 0.16, 0.14),
    "thump": Notes((110, 82), 0.02, 0.12, 0.45),
    "refuse": Notes((196, 147), 0.08, 0.13, 0.4),
    "gain": Notes((784, 1175), 0.07, 0.3, 0.22),
    "loss": Notes((392, 311), 0.09, 0.28, 0.25),
    "turn": Notes((523, 659), 0.09, 0.26, 0.16),
    "fanfare": Notes((523, 659, 784, 1047), 0.12, 0.55, 0.24),
}


class Sounds:
    """With no sound device, it stays silent."""

    def __init__(self, volume: float) -> None:
        self.volume = volume
        self._made: dict[Recipe, pygame.Sound] = {}
        self._audible: bool | None = None
        self._melody: Melody | None = None

    def prepare(self, more: Iterable[Recipe] = ()) -> bool:
        """Open the device and make the sounds, at a moment when a short wait will not show."""
        if self._audible is None:
            try:
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            except pygame.error as fault:
                logging.getLogger(__name__).info("Playing in silence: %s", fault)
            self._audible, more = bool(pygame.mixer.get_init()), (*RECIPES.values(), *more)
        for recipe in more if self._audible else ():
            if recipe not in self._made:
                self._made[recipe] = pygame.Sound(array("h", map(_sample, recipe.wave())))
        return self._audible

    def play(self, sound: str | Recipe) -> None:
        """Play one of the table's sounds by name, or a game's own."""
        recipe = RECIPES[sound] if isinstance(sound, str) else sound
        if isinstance(recipe, Melody) and recipe != self._melody:
            # There is one voice, and there are too many tunes to keep.
            if self._melody in self._made:
                self._made.pop(self._melody).stop()
            self._melody = recipe
        elif isinstance(recipe, Melody) and recipe in self._made:
            self._made[recipe].stop()
        if self.volume and self.prepare([recipe]) and self._made[recipe].get_num_channels() < 3:
            self._made[recipe].set_volume(self.volume)
            self._made[recipe].play()


def _sample(level: float) -> int:
    return int(32767 * max(-1, min(1, level)))
