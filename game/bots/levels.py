"""How well a bot plays."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    RANDOM = "random"

    @property
    def recall(self) -> float:
        """The chance of remembering a card that goes out of sight."""
        return 0.5 if self is Level.EASY else 1.0
