"""Playing by keys alone: choose a piece, lift it, choose a place, drop it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import pygame
from pygame import Event, Vector2

from scenes.table.board import Piece
from scenes.table.grip import Grip
from scenes.table.picks import Pick
from sprites.controls import Controls, step_of
from sprites.widgets import CONFIRM_KEYS, Widget

T = TypeVar("T")

_WAYS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
# How much further a pick seems for lying to one side of an arrow's way.
ASTRAY = 2


class Keyboard:
    def __init__(self, grip: Grip, controls: Controls, open_zone: Callable[[str], bool]) -> None:
        self._grip, self._board = grip, grip.board
        self._controls, self._open_zone = controls, open_zone
        self._place = 0

    @property
    def focus(self) -> Piece | Widget | None:
        if self._controls.by_keys and self._controls.focus:
            return self._controls.focus
        return self._grip.noticed if self._grip.by_keys else None

    def handle(self, event: Event) -> None:
        grip = self._grip
        if event.type == pygame.KEYUP and event.key == pygame.K_r:
            grip.holding, grip.noticed = False, None
            self.refocus()
        # A look's own widget, such as an easel, has the first claim on any key.
        focus, keyed = self.focus, event.type in (pygame.KEYDOWN, pygame.KEYUP)
        if keyed and isinstance(focus, Widget) and not grip.lifted and focus.key(event):
            return
        if event.type != pygame.KEYDOWN or self._board.model.key(event.key) or self._board.carried:
            return
        if step := step_of(event):
            if grip.lifted:
                grip.aim = _step(self._targets(), grip.aim, step)
            elif neighbour := self._pick_towards(event.key):
                self._focus(neighbour)
            elif event.key in (pygame.K_UP, pygame.K_DOWN):
                self._focus(_step(self._everything(), self.focus, step))
            else:
                self._focus(_step(self._usable(), self.focus, step))
        elif event.key in CONFIRM_KEYS:
            self._confirm(event)
        elif event.key == pygame.K_r and not grip.lifted:
            own = (p for p in self._everything() if grip.is_role(p) and p.card)
            grip.noticed, grip.holding = next(own, None), True
            grip.studying = True

    def refocus(self) -> None:
        """After a move, stay at about the same place among the things that can be used."""
        if (self._grip.by_keys or self._controls.by_keys) and (usable := self._usable()):
            pieces = [each for each in usable if isinstance(each, Piece)] or usable
            if self.focus not in usable:
                self._focus(pieces[min(self._place, len(pieces) - 1)])
                self._grip.studying = False

    def _pick_towards(self, key: int) -> Widget | None:
        """Among picks, an arrow goes the way that it points. Tab still takes them in order."""
        focus, way = self.focus, _WAYS.get(key)
        if not (way and isinstance(focus, Pick)):
            return None

        def offset(pick: Widget) -> tuple[float, float]:
            """How far ahead it lies, and how far to one side."""
            gap = Vector2(pick.rect.center) - focus.rect.center
            return gap.dot(way), abs(gap.cross(way))

        reach = abs(Vector2(focus.rect.size).dot(way)) / 2
        picks = (each for each in self._controls.widgets if isinstance(each, Pick))
        ahead = [pick for pick in picks if offset(pick)[0] > reach]
        return min(ahead, key=lambda p: offset(p)[0] + ASTRAY * offset(p)[1], default=None)

    def _confirm(self, event: Event) -> None:
        grip, focus = self._grip, self.focus
        if grip.lifted:
            grip.drop(grip.aim or grip.lifted.lies_in)
        elif not isinstance(focus, Piece):
            self._focus(_step(self._usable(), None, 1))
        elif grip.can_move(focus):
            grip.lift(focus)
            grip.aim, grip.by_keys = self._targets()[0], True
            if len(grip.targets) == 1:
                grip.drop(grip.aim)
                if focus.staged or self._board.aimed or not grip.can_move(focus):
                    grip.noticed = None
                    self.refocus()
        elif not self._open_zone(focus.lies_in):
            grip.explain_stuck(focus)

    def _focus(self, thing: Piece | Widget | None) -> None:
        grip, controls = self._grip, self._controls
        grip.by_keys = controls.by_keys = grip.studying = True
        grip.noticed = thing if isinstance(thing, Piece) else None
        controls.focus = thing if isinstance(thing, Widget) else None
        if thing in (usable := self._usable()):
            self._place = usable.index(thing)

    def _usable(self) -> list[Piece | Widget]:
        """The pieces that can move, with drafted ones last, and then the turn's buttons."""
        pieces = self._grip.movable()
        modelled = self._board.look.modelled
        pieces.sort(key=lambda p: (p.staged is not None, p.home.x if p.zone in modelled else 0))
        buttons = [w for w in self._controls.widgets if w.primary]
        if buttons and all(piece.staged for piece in pieces):
            return [*buttons, *pieces]
        return [*pieces, *buttons]

    def _everything(self) -> list[Piece]:
        """Each card that can be read, and one from each zone that cannot."""
        found = []
        for zone in self._board.zones:
            pieces = list(self._board.in_sight(zone))
            readable = self._board.spots[zone].arrangement != "pile" and pieces and pieces[0].card
            pieces = [piece for piece in pieces if self._board.uppermost(piece) is piece]
            found += pieces if readable else pieces[-1:]
        return found

    def _targets(self) -> list[str]:
        """One's own place first, and then left to right."""
        spots, anchor = self._board.spots, self._board.anchor
        return sorted(self._grip.targets, key=lambda z: (spots[z].owner != anchor, spots[z].rect.x))


def _step(things: Sequence[T], current: object, step: int) -> T | None:
    if not things:
        return None
    if current not in things:
        return things[0 if step > 0 else -1]
    return things[(things.index(current) + step) % len(things)]
