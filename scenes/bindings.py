"""Which key, and which gamepad button, is whose, in games where everyone has their own."""

from collections.abc import Sequence
from itertools import product

import pygame
from pygame import Event

from game.storage.settings import Settings

# Neighbouring pairs, with the first few far enough apart for shoulders. Nought and one come
# last, since they are so like letters.
_CROWD = "qwopzxnmtyaskl23cv89gh56eruidfbj4710"
_ALONE = {1: "b", 2: "fj"}
# A pad's first button for a buzzer, and its shoulders for a pair of hands.
_BUTTONS = {1: (0,), 2: (4, 5)}
# The keys that work the table and its menus.
RESERVED = frozenset(
    {pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, pygame.K_TAB}
    | {pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN}
    | {pygame.K_BACKSPACE, pygame.K_F1, pygame.K_F11, pygame.K_UNKNOWN}
)

# The nth person at the table, and the name of one of their keys.
Slot = tuple[int, str]


class Gamepads:
    """Numbered in the order plugged in. One that is plugged in again takes the first gap."""

    def __init__(self) -> None:
        self._open: dict[int, pygame.joystick.JoystickType] = {}
        self._numbers: dict[int, int] = {}

    def notice(self, event: Event) -> None:
        if event.type == pygame.JOYDEVICEADDED:
            pad = pygame.Joystick(event.device_index)
            self._open[pad.get_instance_id()] = pad
            self.number(pad.get_instance_id())
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            self._numbers.pop(event.instance_id, None)

    def __len__(self) -> int:
        return len(self._numbers)

    def number(self, instance: int) -> int:
        gaps = set(range(len(self._numbers) + 1)) - set(self._numbers.values())
        return self._numbers.setdefault(instance, min(gaps))


class Bindings:
    def __init__(
        self, settings: Settings, pads: Gamepads, names: Sequence[str], people: int
    ) -> None:
        """Each of `people` has a key and a button for each of `names`."""
        pygame.joystick.init()
        self._settings, self._pads = settings, pads
        self._setting = f"keys:{'alone' if people == 1 else 'crowd'}:{','.join(names)}"
        letters = _CROWD if len(names) > 1 else _CROWD[::2] + _CROWD[1::2]
        # Everyone that there could be is kept, so that a newcomer's keys are nobody else's.
        usual = _ALONE[len(names)] if people == 1 else letters
        self._slots = list(product(range(len(usual) // len(names)), names))
        buttons = [(nth, _BUTTONS[len(names)][names.index(name)]) for nth, name in self._slots]
        self._usual = [*map(ord, usual)], buttons
        self._keys: Sequence[int]
        self._buttons: Sequence[tuple[int, int]]
        self._keys, self._buttons = settings.get(self._setting, self._usual)
        self._people = people

    def key_name(self, slot: Slot) -> str:
        return pygame.key.name(self._keys[self._slots.index(slot)], use_compat=False)

    def button_name(self, slot: Slot) -> str:
        pad, button = self._buttons[self._slots.index(slot)]
        return f"Pad {pad + 1}, button {button + 1}"

    def pressed(self, event: Event) -> Slot | None:
        """Whose key or button an event presses, if it is anybody's."""
        for slot, key, button in zip(self._slots, self._keys, self._buttons, strict=True):
            if slot[0] < self._people and self._input_of(event) in (key, button):
                return slot
        return None

    def bind(self, slot: Slot, event: Event) -> bool:
        """Give a slot what an event presses, in exchange if that was another's."""
        wanted = self._input_of(event)
        if wanted is None or wanted in RESERVED:
            return False
        inputs: list[object] = [*(self._keys if isinstance(wanted, int) else self._buttons)]
        at = self._slots.index(slot)
        if wanted in inputs:
            inputs[inputs.index(wanted)] = inputs[at]
        inputs[at] = wanted
        both = (inputs, self._buttons) if isinstance(wanted, int) else (self._keys, inputs)
        self._keep(both)
        return True

    def reset(self) -> None:
        self._keep(self._usual)

    def _keep(self, both: object) -> None:
        self._settings.set(self._setting, both)
        self._keys, self._buttons = self._settings.get(self._setting)

    def _input_of(self, event: Event) -> int | tuple[int, int] | None:
        if event.type == pygame.JOYBUTTONDOWN:
            return self._pads.number(event.instance_id), event.button
        return int(event.key) if event.type == pygame.KEYDOWN else None
