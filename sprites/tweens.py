"""Change over time."""

from collections.abc import Callable

import pytweening

Easing = Callable[[float], float]

GLIDE: Easing = pytweening.easeOutCubic
SWEEP: Easing = pytweening.easeInOutCubic
STEADY: Easing = pytweening.linear


class Tween:
    """Runs from 0 to 1. One with no length is already over."""

    def __init__(self, seconds: float = 0.0, easing: Easing = GLIDE) -> None:
        self._seconds, self._easing = seconds, easing
        self._left = seconds

    @property
    def running(self) -> bool:
        return self._left > 0

    @property
    def value(self) -> float:
        return self._easing(1 - self._left / self._seconds) if self._left > 0 else 1.0

    @property
    def presence(self) -> float:
        """For something that comes and goes: it fades in, stays, and fades out."""
        return max(0.0, min(1.0, (self._seconds - self._left) / 0.12, self._left / 0.25))

    def update(self, seconds: float) -> bool:
        """Move on, and say whether that changed anything."""
        was_running = self._left > 0
        self._left = max(0.0, self._left - seconds)
        return was_running
