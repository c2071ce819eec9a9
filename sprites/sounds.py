"""Short sound effects, synthesised when first needed."""

import logging
import math
from array import array
from collections.abc import Callable
from random import Random

import pygame

RATE = 22050


def _rustle(seconds: float, brightness: float, loudness: float) -> list[float]:
    """Filtered noise that swells and dies: card on cloth."""
    luck, level, wave = Random(7), 0.0, []
    count = int(seconds * RATE)
    for n in range(count):
        level += brightness * (luck.uniform(-1, 1) - level)
        wave.append(loudness * level * math.sin(math.pi * (n / count) ** 0.45) ** 2)
    return wave


def _notes(pitches: tuple[float, ...], gap: float, ring: float, loudness: float) -> list[float]:
    """Struck notes, one after another: a music box if they ring, and a knock if not."""
    length, step = int(ring * RATE), int(gap * RATE)
    wave = [0.0] * (step * (len(pitches) - 1) + length)
    for number, pitch in enumerate(pitches):
        turn = math.tau * pitch / RATE
        for n in range(length):
            fade = loudness * min(1, n / 40) * (1 - n / length) ** 3
            wave[number * step + n] += fade * (math.sin(turn * n) + 0.2 * math.sin(3 * turn * n))
    return wave


RECIPES: dict[str, Callable[[], list[float]]] = {
    "click": lambda: _notes((740,), 0, 0.035, 0.25),
    "lift": lambda: _rustle(0.06, 0.6, 0.22),
    "slide": lambda: _rustle(0.13, 0.3, 0.5),
    "flip": lambda: _rustle(0.08, 0.8, 0.3),
    "shuffle": lambda: _rustle(0.035, 0.55, 0.36) * 10,
    "dice": lambda: _notes((420, 510, 390, 470, 440, 400), 0.085, 0.03, 0.4),
    "coins": lambda: _notes((2637, 3136, 2794), 0.06, 0.16, 0.14),
    "thump": lambda: _notes((110, 82), 0.02, 0.12, 0.45),
    "refuse": lambda: _notes((196, 147), 0.08, 0.13, 0.4),
    "gain": lambda: _notes((784, 1175), 0.07, 0.3, 0.22),
    "loss": lambda: _notes((392, 311), 0.09, 0.28, 0.25),
    "turn": lambda: _notes((523, 659), 0.09, 0.26, 0.16),
    "fanfare": lambda: _notes((523, 659, 784, 1047), 0.12, 0.55, 0.24),
}


class Sounds:
    """With no sound device, it stays silent."""

    def __init__(self, volume: float) -> None:
        self.volume = volume
        self._made: dict[str, pygame.Sound] | None = None

    def prepare(self) -> dict[str, pygame.Sound]:
        """Open the device and make the sounds, at a moment when a short wait will not show."""
        if self._made is None:
            self._made = {}
            try:
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            except pygame.error as fault:
                logging.getLogger(__name__).info("Playing in silence: %s", fault)
            else:
                for name, recipe in RECIPES.items():
                    self._made[name] = pygame.Sound(array("h", [int(32767 * v) for v in recipe()]))
        return self._made

    def play(self, name: str) -> None:
        if self.volume and (sound := self.prepare().get(name)) and sound.get_num_channels() < 3:
            sound.set_volume(self.volume)
            sound.play()
