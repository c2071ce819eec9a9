"""Where the hill is seen from. Lengths on the hill are in cubes, with y to the south and z up."""

import math
from typing import NamedTuple

from pygame import Vector2

QUARTER = 90
# At rest the hill is this many degrees off square, so that one side is plainly its front.
ASKEW = 28
PITCH = math.radians(33)
# How much of a length shows, if it lies away from the eye, and if it stands upright.
FLAT, UPRIGHT = math.sin(PITCH), math.cos(PITCH)
CORNERS = tuple(Vector2(x, y) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))


class Camera(NamedTuple):
    """The ground at `middle` is drawn at `origin`, with cubes `edge` pixels along."""

    yaw: float
    edge: float = 1
    middle: tuple[float, float] = (0, 0)
    origin: tuple[float, float] = (0, 0)

    def turned(self, square: Vector2 | tuple[float, float]) -> Vector2:
        """How far a place is to the right of the middle, and how much nearer the eye."""
        return (Vector2(square) - self.middle).rotate(self.yaw)

    def project(self, square: Vector2 | tuple[float, float], height: float) -> Vector2:
        across, near = self.turned(square)
        return Vector2(across, near * FLAT - height * UPRIGHT) * self.edge + self.origin

    def ground_at(self, point: tuple[float, float]) -> tuple[int, int]:
        across, down = (Vector2(point) - self.origin) / self.edge
        x, y = Vector2(across, down / FLAT).rotate(-self.yaw) + self.middle
        return round(x), round(y)

    def covers(self, square: tuple[int, int], level: int, point: tuple[float, float]) -> bool:
        """Whether the line of sight through a point passes through a cube."""
        across, down = (Vector2(point) - self.project(square, level + 0.5)) / self.edge
        start = *Vector2(across, down * FLAT).rotate(-self.yaw), -down * UPRIGHT
        heading = *Vector2(0, UPRIGHT).rotate(-self.yaw), FLAT
        enters, leaves = -math.inf, math.inf
        for at, step in zip(start, heading, strict=True):
            near, far = sorted((side - at) / (step or 1e-9) for side in (-0.5, 0.5))
            enters, leaves = max(enters, near), min(leaves, far)
        return enters <= leaves
