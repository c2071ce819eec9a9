"""Cards at any size and tilt, kept in a bounded cache."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame
from cachetools import LRUCache
from pygame import Rect, Surface, Vector2

from fonts.styles import GOLD
from sprites.card_art import TALL, CardArt
from sprites.paint import blank, glow, shadow
from sprites.token_art import Token

# Widths in design units: cards are painted once at each, and scaled down from there.
LARGE, SMALL = 184, 92
# The share of a card's width that is left round it for its shadow.
MARGIN = 0.09
SHARPER = 1.35


class Pose(NamedTuple):
    """A card's centre and width in pixels, and its anticlockwise tilt in degrees.

    It is `tall` times as high as it is wide.
    """

    x: float
    y: float
    width: float
    angle: float = 0.0
    tall: float = TALL

    def towards(self, goal: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, goal, strict=True)))

    @property
    def rect(self) -> Rect:
        size = self.width, self.width * self.tall
        return Rect((0, 0), size[::-1] if self.angle == 90 else size).move_to(center=self[:2])

    def covers(self, point: tuple[float, float]) -> bool:
        x, y = (Vector2(point) - (self.x, self.y)).rotate(self.angle)
        return abs(x) <= self.width / 2 and abs(y) <= self.width * self.tall / 2


@dataclass(frozen=True, eq=False)
class Halo:
    """The light round a card that can be moved or, if it is `round`, behind a token."""

    colour: str
    round: bool = False


CAN_MOVE, CHOSEN = Halo(GOLD), Halo("#ffffff")
ROUNDED = {halo: Halo(halo.colour, round=True) for halo in (CAN_MOVE, CHOSEN)}

Art = CardArt | Halo


class Poser:
    """Makes rough images quickly, for cards in motion, and fine ones for cards at rest."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        room = scale * scale * 2**20
        self._masters: LRUCache[tuple[Art, bool], Surface] = LRUCache(16 * room, _weight)
        self._images: LRUCache[tuple[Art, int, float, bool], Surface] = LRUCache(8 * room, _weight)

    def prepare(self, art: Art) -> None:
        for small in False, True:
            self._master(art, small)

    def fine(self, art: Art, width: float, angle: float = 0.0) -> Surface:
        key = art, round(width), round(angle, 1), True
        if (image := self._images.get(key)) is None:
            if key[2]:
                # Turning blurs a little, so it is done on the way down from a larger size.
                image = self._scaled(art, key[1], SHARPER)
                image = pygame.transform.rotozoom(image, key[2], 1 / SHARPER)
            else:
                image = self._scaled(art, key[1])
            image.set_alpha(255, pygame.RLEACCEL)  # Quicker to blit, over and over.
            self._images[key] = image
        return image

    def ready(self, art: Art, width: float, angle: float) -> Surface | None:
        """The fine image, if it has been made."""
        return self._images.get((art, round(width), round(angle, 1), True))

    def rough(self, art: Art, width: float, angle: float) -> Surface:
        key = art, 3 * round(width / 3), round(angle), False
        if (image := self._images.get(key)) is None:
            image = self._images[key] = pygame.transform.rotate(self._scaled(art, key[1]), key[2])
        return image

    def _scaled(self, art: Art, width: int, times: float = 1) -> Surface:
        small = width < SMALL * self._scale
        by = times * max(1, width) / self._width(small)
        return pygame.transform.smoothscale_by(self._master(art, small), by)

    def _width(self, small: bool) -> int:
        return round((SMALL if small else LARGE) * self._scale)

    def _master(self, art: Art, small: bool) -> Surface:
        if (master := self._masters.get((art, small))) is None:
            width = self._width(small)
            size, margin = (width, round(width * TALL)), round(width * MARGIN)
            if isinstance(art, Token):
                master = _with_shadow(art.paint(width, small), margin)
            elif isinstance(art, Halo) and art.round:
                master = glow((width + margin,) * 2, width // 2, art.colour, margin, 90)
            elif isinstance(art, Halo):
                rim = 2 * round(width * 0.022)
                outer = size[0] + rim, size[1] + rim
                master = glow(outer, round(width * 0.09), art.colour, margin * 3 // 4, 255)
                under = Rect((0, 0), size).inflate(-rim, -rim)
                master.fill(art.colour + "00", under.move_to(center=master.get_rect().center))
            else:
                master = blank((size[0] + 2 * margin, size[1] + 2 * margin))
                reach = margin * 2 // 3
                master.blit(shadow(size, reach), (margin - reach, 2 * (margin - reach)))
                master.blit(art.paint(width, small), (margin, margin))
            self._masters[art, small] = master
        return master


def _with_shadow(image: Surface, margin: int) -> Surface:
    cast = blank((image.width + 2 * margin, image.height + 2 * margin))
    cast.blit(image, (margin, margin + margin // 2))
    cast.fill((0, 0, 0, 150), special_flags=pygame.BLEND_RGBA_MULT)
    cast = pygame.transform.box_blur(cast, margin // 3)
    cast.blit(image, (margin, margin))
    return cast


def _weight(image: Surface) -> int:
    return 4 * image.width * image.height
