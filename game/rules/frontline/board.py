"""The green: three lanes, with two back spaces and You behind the three front ones."""

from game.engine.zones import Facing, Zone, per_seat
from game.rules.frontline.cards import FeteCard

Place = Zone[FeteCard]
SIDES = 0, 1


def _row(name: str, lanes: int) -> tuple[tuple[Place, ...], ...]:
    """Each side's zones in one row, by lane."""
    zones = [per_seat(f"{name} {lane + 1}", FeteCard, Facing.UP) for lane in range(lanes)]
    return tuple(tuple(lane[side] for lane in zones) for side in SIDES)


DECK = per_seat("deck", FeteCard, Facing.DOWN)
HAND = per_seat("hand", FeteCard, Facing.HELD)
DISCARDS = per_seat("discards", FeteCard, Facing.UP)
# It never holds a card. It is where attacks on a player are aimed.
YOU = per_seat("you", FeteCard, Facing.UP)
STAGE = Zone("stage", FeteCard, Facing.UP)

FRONT, BACK = _row("front", 3), _row("back", 2)
SPACES = tuple(FRONT[side] + BACK[side] for side in SIDES)
FIELDS = tuple(f + b for f, b in zip(_row("front field", 3), _row("back field", 2), strict=True))
IN_PLAY = (*SPACES[0], *FIELDS[0], *SPACES[1], *FIELDS[1])

FIELD_OF = {s: f for side in SIDES for s, f in zip(SPACES[side], FIELDS[side], strict=True)}
SPACE_OF = {field: space for space, field in FIELD_OF.items()}
BEHIND = {
    front: rear
    for side in SIDES
    for front, rear in zip(FRONT[side], (*BACK[side], YOU[side]), strict=True)
}
AHEAD = {rear: front for front, rear in BEHIND.items()}
OTHER_BACK = {one: other for row in BACK for one, other in (row, row[::-1])}
# The front space that stands between a player and harm.
GATE = tuple(AHEAD[YOU[side]] for side in SIDES)


def is_front(space: Place) -> bool:
    return space in BEHIND
