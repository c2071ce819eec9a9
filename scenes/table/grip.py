"""Lifting and dropping pieces, which the mouse and the keyboard both do through here."""

from collections.abc import Callable

from pygame import Rect

from fonts.styles import CREAM, GOLD, SMALL, STRONG
from fonts.text import Span, rich_paragraph
from game.engine.setup import Refused
from game.engine.zones import Facing
from scenes.table.board import FLIGHT, Board, Piece
from scenes.table.model import MODELLED
from scenes.table.turn import Turn
from sprites.arrows import draw_arrow
from sprites.canvas import Canvas
from sprites.poses import CAN_MOVE, CHOSEN
from sprites.sounds import Sounds
from sprites.widgets import Point, draw_glow, draw_panel

MANY = 8
MINIATURE = 44
MOST_LINES = 8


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
        self.hushed = False
        self._previewed: object = None
        self._preview: list[str] = []

    @property
    def targets(self) -> list[str]:
        return self.turn.targets(self.lifted) if self.turn and self.lifted else []

    @property
    def is_aiming(self) -> bool:
        return bool(self.turn and self.lifted and self.turn.aims(self.lifted))

    def can_move(self, piece: Piece) -> bool:
        return bool(self.turn and self.turn.targets(piece) and not self.is_pinned(piece))

    def movable(self) -> list[Piece]:
        """The pieces to mark, and to step among by keys."""
        pieces = self.turn.movable() if self.turn else []
        if self.board.look.marks_every_token:
            return pieces
        unlike = {(p.zone, p.staged, p.card) if p.home.tall == 1 else p: p for p in pieces}
        return list(unlike.values())

    def is_pinned(self, piece: Piece) -> bool:
        return self.board.model.why_pinned(piece) is not None

    def is_role(self, piece: Piece) -> bool:
        return self.board.zones[piece.zone].facing is Facing.ROLE

    def target_for(self, zone: str | None) -> str | None:
        """Places that are joined act as one, so a drop on any goes to the one that is free."""
        spots = self.board.spots
        if zone is None or zone in self.targets or not spots[zone].joins:
            return zone
        joint = spots[zone].joins, spots[zone].owner
        joined = [each for each in self.targets if (spots[each].joins, spots[each].owner) == joint]
        return joined[0] if joined and not self.is_aiming else zone

    def lift(self, piece: Piece) -> None:
        self.put_down()
        self.lifted = piece
        self._sound("lift")

    def put_down(self) -> None:
        self.lifted = self.aim = None
        if carried := self.board.carried:
            self.board.carried, carried.travelling = None, True
            self.board.settle(carried, FLIGHT)
            carried.travelling = carried.moving

    def drop(self, zone: str) -> None:
        piece, turn, targets = self.lifted, self.turn, self.targets
        self.put_down()
        # Dropped where it lies, a piece is only put back, unless it may be aimed at itself.
        if piece and turn and (zone != piece.lies_in or zone in targets):
            try:
                turn.drop(piece, zone)
            except Refused as refusal:
                self.refuse(str(refusal), self.board.spots[zone].rect.center)
            else:
                piece.travelling = piece.moving
                self._sound("slide")

    def explain_stuck(self, piece: Piece) -> None:
        reason = self.turn.why_not(piece) if self.turn else "It isn’t your turn yet."
        self.refuse(self.board.model.why_pinned(piece) or reason, piece.home.rect.midtop)

    def refuse(self, reason: str, where: Point) -> None:
        self._sound("refuse")
        self._refuse(reason, where)

    def _sound(self, name: str) -> None:
        if not self.hushed:
            self._sounds.play(name)

    def refresh(self, hinted: Piece | None = None) -> None:
        """Mark what can move, slide out what is pointed at, and turn up a role that is held."""
        board, noticed = self.board, self.noticed
        if noticed and not board.holds(noticed):
            noticed = self.noticed = None
        movable = set() if self.lifted else set(self.movable())
        # Marking a whole hand while it is still fanning out would double the cost of a frame.
        marked = movable if sum(piece.moving for piece in movable) < MANY else set()
        marked = {hinted} & marked if hinted else marked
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
        self.board.model.draw(canvas, self)
        for zone in self.targets:
            colour, wash = (CREAM, 44) if zone == self.aim else (GOLD, 0)
            if (spot := self.board.spots[zone]).arrangement != MODELLED:
                draw_glow(canvas, spot.rect, colour, wash)

    def draw_arrows(self, canvas: Canvas) -> None:
        """What a draft has pointed is pinned to its target in miniature."""
        spots, width = self.board.spots, canvas.frame.px(MINIATURE)
        for nth, (piece, zone) in enumerate(self.board.aimed):
            before = sum(other == zone for _, other in self.board.aimed[:nth])
            pin = spots[zone].rect.move(width // 2 * before, 0).midbottom
            draw_arrow(canvas, piece.pose.rect.center, pin, opacity=0.35)
            canvas.draw(self.board.poser.fine(self.board.art(piece), width, -8), center=pin)
        if self.lifted and self.is_aiming:
            end = spots[self.aim].rect.center if self.by_keys and self.aim else self.pointer
            draw_arrow(canvas, self.lifted.pose.rect.center, end, CREAM)

    def draw_preview(self, canvas: Canvas) -> None:
        """Say what the drop would do, above the place where it would land."""
        if not (self.turn and self.lifted and self.aim):
            return
        if self._previewed != (drop := (self.turn, self.lifted, self.aim)):
            self._previewed, self._preview = drop, self.turn.preview(self.lifted, self.aim)
        if self._preview:
            _draw_forecast(canvas, self.board.spots[self.aim].rect, self._preview)


def _draw_forecast(canvas: Canvas, place: Rect, lines: list[str]) -> None:
    frame = canvas.frame
    heading, style = frame.style(STRONG.coloured(GOLD).scaled(0.85)), frame.style(SMALL)
    shown = lines if len(lines) <= MOST_LINES else [*lines[: MOST_LINES - 1], "And more."]
    width = min(frame.px(340), round(max(map(style.width_of, shown))) + frame.px(12))
    spans = Span("Preview", heading), Span("".join(f"\n{line}" for line in shown), style)
    words = rich_paragraph(spans, width, centred=True)
    rect = words.get_rect(midbottom=place.midtop).inflate(frame.px(16), frame.px(12))
    rect = rect.move_to(bottom=place.top) if place.top > rect.h else rect.move_to(top=place.bottom)
    rect.clamp_ip(frame.rect)
    draw_panel(canvas, rect, "#160f1cf4", GOLD)
    canvas.draw(words, center=rect.center)
