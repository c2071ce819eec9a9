"""Everyone's own keys: for races and buzzers, and for sealed choices with no curtain."""

from collections.abc import Mapping

import pygame
from pygame import Event, Rect

from game.engine.actions import Action
from game.session import Session
from scenes.app import App
from scenes.bindings import Bindings
from scenes.table.board import Board
from scenes.table.look import Presses
from sprites.canvas import Canvas
from sprites.party import key_cap
from sprites.tweens import Tween

# Seconds after which an unfinished run of presses is forgotten, since it may have been a slip.
LAPSE = 3.0


class SeatKeys:
    def __init__(self, app: App, session: Session, board: Board) -> None:
        self._app, self._session, self._board = app, session, board
        self.names = board.look.seat_keys
        # Whose each set of keys is. One who leaves keeps theirs, so that nobody else's change.
        self.owners: list[int] = []
        self.rebind()

    def rebind(self) -> None:
        """Take up any change to the people at the table, or to their keys."""
        app, people = self._app, self._session.humans if self.names else []
        self._people = people
        kept = self.owners if any(seat in self.owners for seat in people) else []
        self.owners = [*dict.fromkeys((*kept, *people))]
        self.bindings = (
            Bindings(app.settings, app.pads, self.names, len(self.owners)) if people else None
        )
        self._begun: dict[int, Presses] = {}
        self._lapses: dict[int, Tween] = {}
        self._offers: dict[int, Mapping[Presses, Action]] = {}
        self._offered_at = -1

    @property
    def offers(self) -> Mapping[int, Mapping[Presses, Action]]:
        """For each person who could now use their keys, what each run of presses would do."""
        session = self._session
        if self._offered_at != session.happened:
            self._offered_at = session.happened
            asked = (seat for seat in self._people if seat in session.deciding)
            keyed = {seat: self._board.look.keyed(session.decision(seat)) for seat in asked}
            self._offers = {seat: offers for seat, offers in keyed.items() if offers}
            self._begun = {seat: run for seat, run in self._begun.items() if seat in self._offers}
        return self._offers

    def pressed(self, event: Event) -> tuple[int, str] | None:
        """The seat whose key an event presses, and which of its keys."""
        if self.bindings and (slot := self.bindings.pressed(event)):
            return self.owners[slot[0]], slot[1]
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            caps = ((seat, name) for seat in self._people for name in self.names)
            cap = next((cap for cap in caps if self.cap(*cap).collidepoint(event.pos)), None)
            # The whole room would see where the pointer went.
            if cap and not (len(self._people) > 1 and self._is_sealed(cap[0])):
                return cap
        return None

    def press(self, seat: int, name: str) -> Action | None:
        """Add to a seat's run of presses, and return the action if that completes one."""
        offers = self.offers.get(seat, {})
        run = (*self._begun.pop(seat, ()), name)
        if any(whole[: len(run)] == run != whole for whole in offers):
            self._begun[seat], self._lapses[seat] = run, Tween(LAPSE)
        return offers.get(run)

    def update(self, seconds: float) -> bool:
        begun = len(self._begun)
        for seat in list(self._begun):
            self._lapses[seat].update(seconds)
            if not self._lapses[seat].running:
                del self._begun[seat]
        return len(self._begun) != begun

    def cap(self, seat: int, name: str) -> Rect:
        """Where a key is drawn: its own spot if it has one, or the end of the name plate."""
        spots = self._board.spots
        if spot := spots.get(f"{name}:{seat}"):
            return spot.rect
        plate = spots[f"plate:{seat}"].rect
        return plate.move_to(width=plate.h).move_to(right=plate.right)

    def draw(self, canvas: Canvas, live: bool) -> None:
        board = self._board
        for seat in self._people:
            for name in self.names:
                if self.bindings and (rect := self.cap(seat, name)):
                    wanted = board.look.calls_for(board, seat, name)
                    lit, begun = live and wanted and seat in self.offers, seat in self._begun
                    letter = self.bindings.key_name((self.owners.index(seat), name))
                    canvas.draw(key_cap(letter, rect.size, lit, begun), topleft=rect.topleft)

    def _is_sealed(self, seat: int) -> bool:
        return seat in self.offers and self._session.decision(seat).sealed
