"""Dragging a piece to a place, or clicking the one and then the other."""

import math
from collections.abc import Callable

import pygame
from pygame import Event, Rect

from scenes.table.board import NUDGE, Piece
from scenes.table.grip import Grip
from scenes.table.model import MODELLED
from sprites.poses import Pose
from sprites.widgets import Point

# In design units: how far a press must move to be a drag, and the size of a dragged card.
SLACK = 7
CARRIED_WIDTH, CARRIED_TOKEN = 104, 48
# How near an arrow must come to a target.
REACH = 60


class Mouse:
    def __init__(
        self, grip: Grip, open_zone: Callable[[str], bool], spend_click: Callable[[Point], None]
    ) -> None:
        self._grip, self._board = grip, grip.board
        self._open_zone, self._spend_click = open_zone, spend_click
        self._pressed: Piece | None = None
        self._pressed_at: Point | None = None
        # Whether it is a piece that is being dragged, or the bare table.
        self._dragging = self._swinging = False

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._move(event.pos, held=bool(event.buttons[0]))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            idle = not self._grip.lifted
            self.let_go()
            if idle and (zone := self._board.zone_at(event.pos)):
                self._open_zone(zone)

    def let_go(self) -> None:
        self._pressed = self._pressed_at = None
        self._grip.holding = self._dragging = self._swinging = False
        self._grip.put_down()
        self._board.model.let_go()

    def _press(self, point: Point) -> None:
        grip = self._grip
        self._pressed_at = grip.pointer = point
        self._pressed = grip.noticed = self._board.piece_at(point)
        grip.by_keys, grip.holding = False, True

    def _move(self, point: Point, held: bool) -> None:
        grip, board, piece = self._grip, self._board, self._pressed
        if self._pressed_at and not held:
            self.let_go()  # The release happened where the window could not see it.
            return
        slack = board.frame.px(SLACK)
        moved = self._pressed_at and math.dist(self._pressed_at, point) > slack
        self._swinging |= bool(moved and not piece and board.look.modelled)
        if self._swinging:
            board.model.swing(point[0] - grip.pointer[0])
        grip.pointer = point
        self._dragging &= grip.lifted is not None
        if piece and moved and grip.turn and grip.is_pinned(piece):
            self.let_go()
            grip.explain_stuck(piece)
        elif piece and moved and not self._dragging and grip.turn and self._can_pull(piece):
            grip.lift(piece)
            grip.noticed, self._dragging = None, True
            board.carried = None if grip.is_aiming else piece
        if carried := board.carried:
            token = carried.home.tall == 1
            width = max(
                carried.home.width, board.frame.px(CARRIED_TOKEN if token else CARRIED_WIDTH)
            )
            carried.jump(carried.pose._replace(x=point[0], y=point[1]))
            carried.glide(Pose(*point, width, 0, carried.home.tall), NUDGE / 2)
        elif not self._pressed_at:
            grip.noticed, grip.by_keys = board.piece_at(point), False
            grip.studying = True
        grip.aim = self._landing(point) if grip.lifted else None

    def _release(self, point: Point) -> None:
        grip, piece, pressed = self._grip, self._pressed, self._pressed_at
        self._pressed = self._pressed_at = None
        dragged, swung = self._dragging and grip.lifted, self._swinging
        grip.holding = self._dragging = self._swinging = False
        if dragged:
            self._finish_drag(point)
        elif swung:
            self._board.model.let_go()
        elif pressed and (piece is None or self._board.holds(piece)):
            self._click(piece, point)

    def _finish_drag(self, point: Point) -> None:
        grip, piece = self._grip, self._grip.lifted
        inside = self._board.frame.rect.collidepoint(point)
        if inside and (zone := self._landing(point)):
            grip.drop(zone)
        elif piece and piece.staged and inside:
            grip.drop(piece.zone)
        else:
            grip.put_down()
            if piece and inside and grip.can_move(piece):
                grip.refuse("Drop it on one of the places that light up.", point)
            elif piece and inside:
                grip.explain_stuck(piece)

    def _click(self, piece: Piece | None, point: Point) -> None:
        grip, lifted, zone = self._grip, self._grip.lifted, self._zone_at(point)
        if self._board.model.click(point):
            return None
        if lifted and piece is lifted and zone not in grip.targets:
            # A second click on a piece with only one place to go sends it there.
            zone = grip.targets[0] if len(grip.targets) == 1 else None
        elif piece and grip.can_move(piece) and zone not in grip.targets:
            return grip.lift(piece)
        if lifted and zone:
            grip.drop(zone)
            return self._spend_click(point)
        if lifted:
            return grip.put_down()
        opened = piece and not self._is_spread_out(piece) and self._open_zone(piece.lies_in)
        if piece and not opened and grip.turn and self._can_pull(piece):
            grip.explain_stuck(piece)
        return None

    def _can_pull(self, piece: Piece) -> bool:
        """Even a piece that cannot move comes away, so that the rules can say why not."""
        grip = self._grip
        return self._board.holds(piece) and (grip.can_move(piece) or not grip.is_role(piece))

    def _is_spread_out(self, piece: Piece) -> bool:
        """One's own hand need not be opened, and nor need a model."""
        spot, seat = self._board.spots[piece.lies_in], self._board.view.seat
        own_hand = spot.arrangement == "fan" and seat is not None and spot.owner == seat
        return own_hand or spot.arrangement == MODELLED

    def _zone_at(self, point: Point) -> str | None:
        board, grip = self._board, self._grip
        return grip.target_for(board.zone_at(point) or board.model.zone_at(point, grip.targets))

    def _landing(self, point: Point) -> str | None:
        """The zone under the pointer or, failing that, the target that the card most overlaps."""
        board, targets = self._board, self._grip.targets
        if (zone := self._zone_at(point)) or not (board.carried or self._dragging):
            return zone
        reach = Rect(point, (0, 0)).inflate(board.frame.px(REACH), board.frame.px(REACH))
        card = board.carried.goal.rect if board.carried else reach

        def overlap(zone: str) -> int:
            return math.prod(board.spots[zone].rect.clip(card).size)

        return max(filter(overlap, targets), key=overlap, default=None)
