"""The cards on screen, kept in step with one seat's view."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from game.engine.actions import Move
from game.engine.events import Aimed, Changed, Event, Moved, Placed, Shuffled, Turned
from game.engine.sight import G, as_seen
from game.engine.view import View
from game.engine.zones import Facing, Zone
from scenes.table.arrangements import ARRANGEMENTS, stacks
from scenes.table.layout import Spot, read_spots
from scenes.table.look import Look
from scenes.table.model import MODELLED
from sprites.canvas import Canvas, Frame
from sprites.card import CardSprite
from sprites.card_art import CardArt, Front
from sprites.poses import CAN_MOVE, CHOSEN, Art, Pose, Poser

FLIGHT = 0.42
NUDGE = 0.14
# How far a card slides out of a hand, as a share of its width.
RAISED = 0.14
# A large set of cards would keep the table waiting, so the rest are painted as they turn up.
PAINTED_AHEAD = 36
# Spots that the pointer does not find by their rectangles.
APART = "offstage", MODELLED


class Piece(CardSprite):
    """`zone` is where the rules have it, and `staged` where a draft has put it."""

    def __init__(self, zone: str, card: str | None, art: CardArt) -> None:
        super().__init__(art, Pose(0, 0, 0))
        self.zone, self.card = zone, card
        self.staged: str | None = None
        self.home = self.pose
        self.travelling = False

    @property
    def lies_in(self) -> str:
        return self.staged or self.zone


class Board:
    def __init__(self, look: Look, zones: Sequence[Zone[Any]], frame: Frame) -> None:
        self.look, self.frame = look, frame
        self.zones: dict[str, Zone[Any]] = {zone: zone for zone in zones}
        self.backs = {kind: look.back(kind) for kind in {zone.holds for zone in zones}}
        self.faces: dict[str, Front] = {
            name: look.face(c) for name, c in look.setup.cards.items() if type(c) in self.backs
        }
        suits = {suit: slot for slot, suit in enumerate(look.suits())}
        self._slots: dict[str | None, int] = {
            name: suits[look.suit_of(look.setup.cards[name])] for name in self.faces if suits
        }
        self.poser = self._prepared_poser()
        self.sorting = next(iter(look.sortings))
        # The match's clock, in ticks and parts of one.
        self.now = 0.0
        # The number that a countdown is showing, if there is one.
        self.countdown = 0
        self.model = look.model(self)
        self.show(View(None), anchor=0)

    # Following a view

    def show(self, view: View, anchor: int) -> None:
        """Start again from another view. No piece is kept, so nothing of the last one lingers."""
        self.view, self.anchor = view, anchor
        self._seen: Any = None
        self._held = {zone: self._pieces(zone) for zone in self.zones}
        self._staged: list[Piece] = []
        # The pieces that a draft points, each with the zone that it points at.
        self.aimed: list[tuple[Piece, str]] = []
        # The rest of a run of moves. Room is left for those cards, so that the others lie still.
        self.expected: list[Moved] = []
        self.lying: dict[str, list[Piece]] = {zone: [] for zone in self.zones}
        # The piece in the player's grip, the one slid out of its row, and the role looked at.
        self.carried: Piece | None = None
        self.raised: Piece | None = None
        self.peeked: Piece | None = None
        self.fit(self.frame)
        self.stage(view.facts.get(f"sealed:{view.seat}", ()), seconds=0)

    def rewind(self, view: View) -> None:
        """Glide back to an earlier view of the same seat's."""
        loose = []
        wanted = {zone: list(view.cards.get(zone, ())) for zone in self.zones}
        for zone, pieces in self._held.items():
            for piece in pieces:
                if piece.card in wanted[zone]:
                    wanted[zone].remove(piece.card)
                else:
                    loose.append(piece)
        was = {zone: [p for p in pieces if p not in loose] for zone, pieces in self._held.items()}
        self.show(view, self.anchor)
        for zone, pieces in self._held.items():
            for piece in pieces:
                if old := next((p for p in was[zone] + loose if p.card == piece.card), None):
                    piece.travelling = old in loose
                    (loose if piece.travelling else was[zone]).remove(old)
                    piece.jump(old.pose)
                    piece.glide(piece.home, FLIGHT)

    def apply(self, event: Event, chosen: Piece | None = None) -> None:
        """Follow one event. Among identical cards, it is `chosen` that moves."""
        self.view.apply(event)
        self._seen = None
        match event:
            case Moved():
                self._move(event, chosen)
                if self.look.modelled:
                    self._adjust_spots()  # A model's spots go by what lies in it.
            case Placed():
                self._held[event.zone] = self._pieces(event.zone)
                self.lay(event.zone, 0)
            case Turned():
                faces = self.view.cards.get(event.zone, ())
                for piece, card in zip(self._held[event.zone], faces, strict=True):
                    piece.card = card
                self.lay(event.zone)
            case Shuffled():
                self._riffle(event.zone)
            case Aimed() if event.strikes and self.lying[event.source]:
                self.lying[event.source][-1].lunge(self.spots[event.target].rect.center)
            case Changed() if event.fact == f"sealed:{self.view.seat}":
                self.stage(event.value)
            case Changed():
                self._adjust_spots()

    def seen(self, rules: type[G]) -> G:
        """The view as a position, to ask the rules about. It is the same one until that changes."""
        self._seen = self._seen or as_seen(self.look.entry.rules(), self.look.setup, self.view)
        assert isinstance(self._seen, rules)
        return self._seen

    def stage(self, draft: Move, chosen: Piece | None = None, seconds: float = FLIGHT) -> None:
        """Show a private draft's cards where they are going."""
        before, self._staged = self._staged, []
        touched = {zone for piece in before for zone in (piece.zone, piece.lies_in)}
        for piece in before:
            piece.staged = None
        self.aimed, rules = [], self.look.entry.rules()
        for verb, card, source, target, _ in draft:
            for piece in filter(None, (*before, chosen, *self._held.get(source, ())[::-1])):
                if piece.zone != source or piece.staged or card not in (None, piece.card):
                    continue
                if getattr(rules, verb).aims:
                    self.aimed.append((piece, target))
                else:
                    piece.staged = target
                    self._staged.append(piece)
                    touched |= {source, target}
                break
        for zone in touched:
            self.lay(zone, seconds)

    def unstage(self, piece: Piece) -> int:
        """Take one piece out of the draft, and say which of the draft's cards it was."""
        at = self._staged.index(piece)
        del self._staged[at]
        target, piece.staged = piece.lies_in, None
        self.lay(target)
        self.lay(piece.zone)
        return at

    def _pieces(self, zone: str) -> list[Piece]:
        cards = self.view.cards.get(zone, ())
        return [Piece(zone, card, self.backs[self.zones[zone].holds]) for card in cards]

    def _move(self, event: Moved, chosen: Piece | None) -> None:
        pieces = self._held[event.source]
        name = event.card if pieces[0].card else None
        alike = [piece for piece in pieces if piece.card == name]
        piece = alike[-1] if event.source_at is None else pieces[event.source_at]
        any_will_do = name or event.source_at is None
        if twin := next((p for p in (chosen, *self._staged) if p in alike and any_will_do), None):
            a, b = pieces.index(piece), pieces.index(twin)
            pieces[a], pieces[b], piece = twin, piece, twin
        pieces.remove(piece)
        if piece.staged:
            self._staged.remove(piece)
        shown = self.view.cards[event.target][0] is not None
        piece.zone, piece.card, piece.staged = event.target, event.card if shown else None, None
        piece.travelling = True
        held = self._held[event.target]
        held.insert(len(held) if event.target_at is None else event.target_at, piece)
        del self.expected[:1]
        self.lay(event.source)
        self.lay(event.target)

    def _riffle(self, zone: str) -> None:
        for n, piece in enumerate(self.lying[zone][-6:]):
            side = (n % 2 * 2 - 1) * (0.25 + n * 0.05)
            piece.jump(
                piece.home._replace(x=piece.home.x + side * piece.home.width, angle=-side * 24)
            )
            piece.glide(piece.home, FLIGHT)

    # Laying out

    def fit(self, frame: Frame) -> None:
        if frame != self.frame:
            self.frame = frame
            self.poser = self._prepared_poser()
        setup = self.look.setup
        self._plain_spots = read_spots(self.look.layouts(), setup.seats, self.anchor, frame)
        self.spots: dict[str, Spot] = {}
        self.model.fit()
        self._adjust_spots()
        for zone in self.zones:
            self.lay(zone, 0)

    def _prepared_poser(self) -> Poser:
        poser = Poser(self.frame.scale)
        arts: list[Art] = [*self.backs.values(), CAN_MOVE, CHOSEN, *self.faces.values()]
        for art in arts[:PAINTED_AHEAD]:
            poser.prepare(art)
        return poser

    def _adjust_spots(self) -> None:
        for name, plain in self._plain_spots.items():
            before, self.spots[name] = self.spots.get(name), self.look.adjust(plain, self.view)
            if before and before != self.spots[name] and name in self.zones:
                self.lay(name)
        self.spots |= self.model.spots()

    def _follow_model(self) -> None:
        """Its pieces move as one with it, and any in flight change course."""
        self.spots |= self.model.spots()
        for zone in self.look.modelled:
            if self.lying[zone]:
                self.lay(zone)
            for piece in self.lying[zone]:
                if not piece.travelling and piece is not self.carried:
                    self.settle(piece, 0)

    def poses(self, zone: str, count: int) -> list[Pose]:
        spot = self.spots[zone]
        if spot.arrangement == MODELLED:
            return self.model.poses(zone, count)
        return ARRANGEMENTS[spot.arrangement](spot, count, self.frame.scale)

    def lay(self, zone: str, seconds: float = FLIGHT) -> None:
        """Send a zone's pieces to their places, the right way up."""
        pieces = [piece for piece in self._held[zone] if not piece.staged]
        pieces += [piece for piece in self._staged if piece.staged == zone]
        to_come = [move.card for move in self.expected if move.target == zone]
        cards = [card or "" for card in (*(piece.card for piece in pieces), *to_come)]
        order = list(range(len(cards)))
        look, spot, printed = self.look, self.spots[zone], self.look.setup.cards
        stacked = spot.arrangement == "stacks"
        if (stacked or self.zones[zone].facing is Facing.HELD) and pieces and pieces[0].card:
            key = look.sortings[next(iter(look.sortings)) if stacked else self.sorting]
            named = sorted((n for n in order if cards[n]), key=lambda n: key(printed[cards[n]]))
            order = named + [n for n in order if not cards[n]]
        if stacked:
            slots = [(self.slot_of(cards[n]), cards[n]) for n in order]
            homes = stacks(spot, slots, self.frame.scale)
        else:
            homes = self.poses(zone, len(cards))
        self.lying[zone] = []
        for n, home in zip(order, homes, strict=True):
            if n < len(pieces):
                self.lying[zone].append(pieces[n])
                pieces[n].home = home
                self.settle(pieces[n], seconds)

    def slot_of(self, card: str | None) -> int:
        """Which of a zone's stacks a card lies in."""
        return self._slots.get(card, 0)

    def settle(self, piece: Piece, seconds: float = NUDGE) -> None:
        pose = piece.home
        if piece is self.raised:
            pose = pose._replace(y=pose.y - RAISED * pose.width)
        piece.turn(self.art(piece), at_once=not seconds)
        if not seconds:
            piece.jump(pose)
        elif piece is not self.carried:
            piece.glide(pose, seconds)

    def art(self, piece: Piece) -> CardArt:
        zone = self.zones[piece.zone]
        face_down = zone.facing is Facing.ROLE and piece is not self.peeked
        if piece.card is None or (
            face_down and (zone, None) not in self.view.facts.get("shown", ())
        ):
            return self.look.back_in(zone, self.view) or self.backs[zone.holds]
        return self.face(piece.card)

    def face(self, card: str) -> Front:
        return self.look.face_in(self.look.setup.cards[card], self.view) or self.faces[card]

    def emphasise(self, raised: Piece | None, peeked: Piece | None) -> None:
        if (raised, peeked) != (self.raised, self.peeked):
            changed = self.raised, self.peeked, raised, peeked
            self.raised, self.peeked = raised, peeked
            for piece in filter(None, changed):
                self.settle(piece)

    def sort_differently(self) -> None:
        names = list(self.look.sortings)
        self.sorting = names[(names.index(self.sorting) + 1) % len(names)]
        for zone in self.zones:
            self.lay(zone)

    # Finding and drawing

    def holds(self, piece: Piece) -> bool:
        """A piece from before the last change of view is no longer on the table."""
        return piece in self.lying[piece.lies_in]

    def in_sight(self, zone: str) -> Iterator[Piece]:
        """Bottom first, leaving out any piece that lies squarely under the next."""
        pieces, offstage = self.lying[zone], self.spots[zone].arrangement == "offstage"
        for piece, above in zip(pieces, [*pieces[1:], None], strict=False):
            if piece.moving or not (offstage or (above and above.pose == piece.pose)):
                yield piece

    def piece_at(self, point: tuple[int, int]) -> Piece | None:
        reach = self.frame.px(60)
        for zone in reversed(self.zones):
            spot = self.spots[zone]
            if spot.arrangement not in APART and spot.rect.inflate(0, reach).collidepoint(point):
                pieces = self.lying[zone]
                for piece in reversed(pieces):
                    if piece.goal.covers(point) or piece.home.covers(point):
                        return self.uppermost(piece)
        return self.model.piece_at(point)

    def uppermost(self, piece: Piece) -> Piece:
        """The piece that would come away, if this one were pulled."""
        pieces, arrangement = self.lying[piece.lies_in], self.spots[piece.lies_in].arrangement
        if arrangement == "stacks":
            return next(above for above in reversed(pieces) if above.card == piece.card)
        return pieces[-1] if arrangement in ("pile", MODELLED) else piece

    def zone_at(self, point: tuple[int, int]) -> str | None:
        for zone in self.zones:
            spot = self.spots[zone]
            if spot.arrangement not in APART and spot.rect.collidepoint(point):
                return zone
        return None

    def update(self, seconds: float) -> bool:
        if changed := self.model.update(seconds):
            self._follow_model()
        for pieces in self._held.values():
            for piece in pieces:
                if piece.moving:
                    changed = piece.update(seconds)
                    piece.travelling &= piece.moving
        return changed

    def draw_resting(self, canvas: Canvas) -> None:
        for zone, pieces in self.lying.items():
            if self.spots[zone].arrangement == MODELLED:
                continue
            lie = [(p, p.pose, p.art, p.halo, p.travelling) for p in pieces if not p.moving]
            if len(lie) < len(pieces):
                self._draw_zone(canvas, zone)
            else:
                state = lie, self.carried in pieces and self.carried
                canvas.reuse((self, zone), state, partial(self._draw_zone, canvas, zone))

    def _draw_zone(self, canvas: Canvas, zone: str) -> None:
        for piece in self.in_sight(zone):
            if not (piece.travelling or piece.lunging) and piece is not self.carried:
                piece.draw(canvas, self.poser)

    def draw_flying(self, canvas: Canvas) -> None:
        for pieces in self.lying.values():
            for piece in pieces:
                if (piece.travelling or piece.lunging) and piece is not self.carried:
                    piece.draw(canvas, self.poser)
        if self.carried:
            self.carried.draw(canvas, self.poser)
