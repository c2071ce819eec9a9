"""A card on screen, which glides to where it is sent and flips to what it is shown."""

import math
from functools import partial

import pygame
from pygame import Surface, Vector2

from sprites.canvas import Canvas
from sprites.card_art import CardArt
from sprites.poses import ROUNDED, Art, Halo, Pose, Poser
from sprites.token_art import Token
from sprites.tweens import STEADY, SWEEP, Tween

FLIP = 0.26
LUNGE = 0.5


class CardSprite:
    def __init__(self, art: CardArt, pose: Pose) -> None:
        self.art = self._old_art = art
        self.pose = self.goal = self._start = pose
        self.halo: Halo | None = None
        self._glide, self._flip, self._lunge = Tween(), Tween(), Tween()
        self._prey = Vector2()
        self._drawn: dict[Art, Surface] = {}
        # How it lay when its images were last all fine.
        self._finished: object = None
        self.moving = False

    def glide(self, goal: Pose, seconds: float) -> None:
        if goal != self.goal:
            self._start, self.goal, self._glide = self.pose, goal, Tween(seconds)
            self.moving = True

    def lunge(self, at: tuple[int, int]) -> None:
        """Dart most of the way there, and come back."""
        self._prey, self._lunge, self.moving = Vector2(at), Tween(LUNGE, STEADY), True

    @property
    def lunging(self) -> bool:
        return self._lunge.running

    def jump(self, pose: Pose) -> None:
        self.pose = self.goal = pose
        self._glide = self._lunge = Tween()
        self.moving = self._flip.running

    def turn(self, art: CardArt, at_once: bool = False) -> None:
        if at_once:
            self._old_art, self.art, self._flip = art, art, Tween()
            self._drawn, self._finished = {}, None
            self.moving = self._glide.running or self.lunging
        elif art is not self.art:
            self._old_art, self.art, self._flip = self.art, art, Tween(FLIP, SWEEP)
            self.moving = True

    def update(self, seconds: float) -> bool:
        if not self.moving:
            return False
        self._glide.update(seconds)
        self._flip.update(seconds)
        running = self._glide.running
        self.pose = self._start.towards(self.goal, self._glide.value) if running else self.goal
        if self._lunge.update(seconds) and self.lunging:
            reach = 0.8 * (1 - abs(2 * self._lunge.value - 1)) ** 2
            x, y = Vector2(self.pose[:2]).lerp(self._prey, reach)
            self.pose = self.pose._replace(x=x, y=y)
        self.moving = running or self._flip.running or self.lunging
        return True

    def draw(self, canvas: Canvas, poser: Poser) -> None:
        pose, turned = self.pose, self._flip.value if self.moving else 1
        art = self.art if turned >= 0.5 else self._old_art
        halo = self.halo if turned == 1 else None
        if halo and isinstance(art, Token):
            halo = ROUNDED[halo]
        if self._finished != (lie := (pose, art, halo, poser)):
            last, self._drawn, self._finished = self._drawn, {}, lie
            for layer in (halo, art) if halo else (art,):
                if not (image := poser.ready(layer, pose.width, pose.angle)):
                    # Make do with the last image for now, so that no frame waits for a better.
                    image = last.get(layer)
                    canvas.later(partial(self._improve, layer, poser), urgent=self.moving)
                    self._finished = None
                if image or layer is art:
                    self._drawn[layer] = image or poser.rough(layer, pose.width, pose.angle)
        for image in self._drawn.values():
            if turned < 1:
                width = image.width * abs(math.cos(math.pi * turned))
                image = pygame.transform.scale(image, (max(1, width), image.height))
            canvas.draw(image, center=(round(pose.x), round(pose.y)))

    def _improve(self, layer: Art, poser: Poser) -> None:
        make = poser.rough if self.moving else poser.fine
        self._drawn[layer] = make(layer, self.pose.width, self.pose.angle)
