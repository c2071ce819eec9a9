"""A card on screen, which glides to where it is sent and flips to what it is shown."""

import math

import pygame
from pygame import Surface

from sprites.canvas import Canvas
from sprites.card_art import CardArt
from sprites.poses import Halo, Pose, Poser
from sprites.tweens import SWEEP, Tween

FLIP = 0.26


class CardSprite:
    def __init__(self, art: CardArt, pose: Pose) -> None:
        self.art = self._old_art = art
        self.pose = self.goal = self._start = pose
        self.halo: Halo | None = None
        self._glide, self._flip = Tween(), Tween()
        self._drawn: dict[object, Surface] = {}

    @property
    def moving(self) -> bool:
        return self._glide.running or self._flip.running

    def glide(self, goal: Pose, seconds: float) -> None:
        if goal != self.goal:
            self._start, self.goal, self._glide = self.pose, goal, Tween(seconds)

    def jump(self, pose: Pose) -> None:
        self.pose = self.goal = pose
        self._glide = Tween()

    def turn(self, art: CardArt, at_once: bool = False) -> None:
        if at_once:
            self._old_art, self.art, self._flip = art, art, Tween()
        elif art is not self.art:
            self._old_art, self.art, self._flip = self.art, art, Tween(FLIP, SWEEP)

    def update(self, seconds: float) -> bool:
        if not self.moving:
            return False
        self._glide.update(seconds)
        self._flip.update(seconds)
        running = self._glide.running
        self.pose = self._start.towards(self.goal, self._glide.value) if running else self.goal
        return True

    def draw(self, canvas: Canvas, poser: Poser) -> None:
        pose, moving, turned = self.pose, self._glide.running, self._flip.value
        art = self.art if turned >= 0.5 else self._old_art
        last, self._drawn = self._drawn, {}
        for layer in (self.halo, art) if self.halo and turned == 1 else (art,):
            image = self._drawn[layer] = poser.image(layer, pose, moving, last.get(layer))
            if turned < 1:
                width = image.width * abs(math.cos(math.pi * turned))
                image = pygame.transform.scale(image, (max(1, width), image.height))
            canvas.draw(image, center=(round(pose.x), round(pose.y)))
