"""Cards at any size and tilt, made within a frame's budget and kept in a bounded cache."""

from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

import pygame
from cachetools import LRUCache
from pygame import Rect, Surface, Vector2

from sprites.card_art import TALL, CardArt
from sprites.paint import blank, glow, shadow

# Widths in design units: cards are painted once at each, and scaled down from there.
LARGE, SMALL = 184, 92
# The share of a card's width that is left round it for its shadow.
MARGIN = 0.11
BUDGET = 0.0012


class Pose(NamedTuple):
    """A card's centre and width in pixels, and its anticlockwise tilt in degrees."""

    x: float
    y: float
    width: float
    angle: float = 0.0

    def towards(self, goal: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, goal, strict=True)))

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.width, self.width * TALL).move_to(center=(self.x, self.y))

    def covers(self, point: tuple[float, float]) -> bool:
        x, y = (Vector2(point) - (self.x, self.y)).rotate(self.angle)
        return abs(x) <= self.width / 2 and abs(y) <= self.width * TALL / 2


@dataclass(frozen=True, eq=False)
class Halo:
    """The light round a card that can be moved."""

    colour: str


Art = CardArt | Halo


class Poser:
    """A card in motion gets a rough image, and one at rest a fine one when there is time."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        room = scale * scale * 2**20
        self._masters: LRUCache[tuple[Art, bool], Surface] = LRUCache(16 * room, _weight)
        self._images: LRUCache[tuple[Art, int, float, bool], Surface] = LRUCache(8 * room, _weight)
        self._spent = 0.0
        self._roughing = self._was_roughing = False
        self.budget = BUDGET
        # Whether the last frame showed a card less well than it could.
        self.behind = False

    def begin_frame(self) -> None:
        self._was_roughing, self._roughing = self._roughing, False
        self._spent, self.behind = 0.0, False

    def prepare(self, art: Art) -> None:
        for small in False, True:
            self._master(art, small)

    def fine(self, art: Art, width: float, angle: float = 0.0) -> Surface:
        key = art, round(width), round(angle, 1), True
        if (image := self._images.get(key)) is None:
            master, by = self._scaled_from(art, key[1])
            turned = pygame.transform.rotozoom(master, key[2], 1) if key[2] else master
            image = self._images[key] = pygame.transform.smoothscale_by(turned, by)
        return image

    def image(self, art: Art, pose: Pose, moving: bool, last: Surface | None) -> Surface:
        """The best that the budget allows. `last` is this art as it was last drawn."""
        if image := self._images.get((art, round(pose.width), round(pose.angle, 1), True)):
            return image
        began, has_time = perf_counter(), self._spent < self.budget
        if has_time and not moving and not (self._was_roughing and self.budget == BUDGET):
            image = self.fine(art, pose.width, pose.angle)
        else:
            self.behind = True
            key = art, 3 * round(pose.width / 3), round(pose.angle), False
            if (image := self._images.get(key)) is None:
                if last and not has_time:
                    return last
                master, by = self._scaled_from(art, key[1])
                image = self._images[key] = pygame.transform.rotozoom(master, key[2], by)
                self._roughing = True
        self._spent += perf_counter() - began
        return image

    def _scaled_from(self, art: Art, width: int) -> tuple[Surface, float]:
        small = width < SMALL * self._scale
        return self._master(art, small), max(1, width) / self._width(small)

    def _width(self, small: bool) -> int:
        return round((SMALL if small else LARGE) * self._scale)

    def _master(self, art: Art, small: bool) -> Surface:
        if (master := self._masters.get((art, small))) is None:
            width = self._width(small)
            size, margin = (width, round(width * TALL)), round(width * MARGIN)
            if isinstance(art, Halo):
                rim = 2 * round(width * 0.022)
                outer = size[0] + rim, size[1] + rim
                master = glow(outer, round(width * 0.09), art.colour, margin * 3 // 4, 255)
            else:
                master = blank((size[0] + 2 * margin, size[1] + 2 * margin))
                reach = margin * 2 // 3
                master.blit(shadow(size, reach), (margin - reach, 2 * (margin - reach)))
                master.blit(art.paint(width, small), (margin, margin))
            self._masters[art, small] = master
        return master


def _weight(image: Surface) -> int:
    return 4 * image.width * image.height
