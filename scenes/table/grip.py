"""Lifting and dropping pieces, which the mouse and the keyboard both do through here."""

from collections.abc import Callable

from fonts.styles import CREAM, GOLD
from game.engine.setup import Refused
from game.engine.zones import Facing
from scenes.table.board import FLIGHT, Board, Piece
from scenes.table.turn import Turn
from sprites.arrows import draw_arrow
from sprites.canvas import Canvas
from sprites.poses import CAN_MOVE, CHOSEN
from sprites.sounds import Sounds
from sprites.widgets import Point, draw_glow

MANY = 8


class Grip:
    def __init__(self, board: Board, sounds: Sounds, refuse: Callable[[str, Point], None]) -> None:
        self.board, self._sounds, self._refuse = board, sounds, refuse
        self.turn: Turn | None = None
        self.lifted: Piece | None = None
        # The zone that a drop would land in, and the piece under the pointer or the focus.
        self.aim: str | None = None
        self.noticed: Piece | None = None
        self.pointer: Point = (0, 0)
        self.by_keys = False
        # False while the focus has merely come to rest on a piece, which is no call to enlarge it.
        self.studying = True
        # Whether a role is being held up, and whether merely pointing at it is enough.
        self.holding = False
        self.hover_peeks = True

    @property
    def targets(self) -> list[str]:
        return self.turn.targets(self.lifted) if self.turn and self.lifted else []

    @property
    def is_aiming(self) -> bool:
        return bool(self.turn and self.lifted and self.turn.aims(self.lifted))

    def can_move(self, piece: Piece) -> bool:
        return bool(self.turn and self.turn.targets(piece))

    def is_role(self, piece: Piece) -> bool:
        return self.board.zones[piece.zone].facing is Facing.ROLE

    def lift(self, piece: Piece) -> None:
        self.put_down()
        self.lifted = piece
        self._sounds.play("lift")

    def put_down(self) -> None:
        self.lifted = self.aim = None
        if carried := self.board.carried:
            self.board.carried, carried.travelling = None, True
            self.board.settle(carried, FLIGHT)
            carried.travelling = carried.moving

    def drop(self, zone: str) -> None:
        piece, turn = self.lifted, self.turn
        self.put_down()
        if piece and turn and zone != piece.lies_in:
            try:
                turn.drop(piece, zone)
            except Refused as refusal:
                self.refuse(str(refusal), self.board.spots[zone].rect.center)
            else:
                piece.travelling = piece.moving
                self._sounds.play("slide")

    def explain_stuck(self, piece: Piece) -> None:
        reason = self.turn.why_not(piece) if self.turn else "It isn’t your turn yet."
        self.refuse(reason, piece.home.rect.midtop)

    def refuse(self, reason: str, where: Point) -> None:
        self._sounds.play("refuse")
        self._refuse(reason, where)

    def refresh(self) -> None:
        """Mark what can move, slide out what is pointed at, and turn up a role that is held."""
        board, noticed = self.board, self.noticed
        if noticed and not board.holds(noticed):
            noticed = self.noticed = None
        movable = set(self.turn.movable()) if self.turn and not self.lifted else set()
        # Marking a whole hand while it is still fanning out would double the cost of a frame.
        marked = movable if sum(piece.moving for piece in movable) < MANY else set()
        chosen = self.lifted or (noticed if self.by_keys else None)
        for pieces in board.lying.values():
            for piece in pieces:
                piece.halo = CHOSEN if piece is chosen else CAN_MOVE if piece in marked else None
        looking = noticed and self.is_role(noticed) and (self.holding or self.hover_peeks)
        in_fan = (
            noticed in movable and noticed and board.spots[noticed.lies_in].arrangement == "fan"
        )
        board.emphasise(self.lifted or (noticed if in_fan else None), noticed if looking else None)

    def draw_targets(self, canvas: Canvas) -> None:
        for zone in self.targets:
            colour, wash = (CREAM, 44) if zone == self.aim else (GOLD, 0)
            draw_glow(canvas, self.board.spots[zone].rect, colour, wash)

    def draw_arrows(self, canvas: Canvas) -> None:
        spots = self.board.spots
        for piece, zone in self.board.aimed:
            draw_arrow(canvas, piece.pose.rect.center, spots[zone].rect.center)
        if self.lifted and self.is_aiming:
            end = spots[self.aim].rect.center if self.by_keys and self.aim else self.pointer
            draw_arrow(canvas, self.lifted.pose.rect.center, end, CREAM)
