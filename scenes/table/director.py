"""Plays the match's events on the table, at a pace that a person can follow."""

from collections.abc import Iterator

from game.engine.events import (
    Aimed,
    Changed,
    Event,
    Marked,
    Moved,
    Paid,
    Rolled,
    Said,
    Shuffled,
    Turned,
)
from game.engine.view import View
from game.engine.words import reading_time
from game.session import Session
from scenes.table.board import Board, Piece
from scenes.table.flourishes import Flourishes
from scenes.table.log import Log
from scenes.table.props import THROW, Props
from sprites.card import LUNGE
from sprites.sounds import Sounds

# Seconds that each kind of event holds up the next.
CARD_SEEN, CARD_UNSEEN, CARD_AMONG_MANY = 0.55, 0.2, 0.04
REVEAL, SHUFFLE, POINTS, ANNOUNCEMENT = 0.5, 0.45, 0.3, 1.3
PAYMENT, POINTING = 0.7, 0.75
BLOW = 0.4


class Director:
    """The match may be ahead of the table. `shown` is how many of its events have been played."""

    def __init__(
        self,
        session: Session,
        board: Board,
        log: Log,
        flourishes: Flourishes,
        props: Props,
        sounds: Sounds,
    ) -> None:
        self._session, self._board, self._log = session, board, log
        self._flourishes, self._props, self._sounds = flourishes, props, sounds
        self.shown = 0
        self._wait = 0.0
        self._chosen: Piece | None = None
        self._last_target: str | None = None
        # The other half of a payment whose coins are already in the air.
        self._paid: Paid | None = None

    @property
    def caught_up(self) -> bool:
        return self.shown == self._session.happened

    @property
    def at_rest(self) -> bool:
        return self.caught_up and self._wait <= 0

    def watch_as(self, viewer: int | None, anchor: int) -> None:
        self._board.show(self._retell(viewer), anchor)

    def rewind(self) -> None:
        self.shown, self._wait = self._session.happened, 0
        self._board.rewind(self._retell(self._board.view.seat))

    def follow(self, chosen: Piece | None) -> None:
        """A person has just moved, and should not be kept waiting to see it."""
        self._chosen, self._wait = chosen, 0

    def skip(self) -> None:
        while not self.caught_up:
            self._wait = 0
            self.update(0)
        self._wait = 0
        self._flourishes.hush()

    def update(self, seconds: float) -> bool:
        began = self.shown
        self._wait = max(self._wait - seconds, -seconds)
        while not (self.pass_over() or self.caught_up):
            event = self._event(self.shown)
            if event and self._wait > 0 and not _is_silent(event):
                break
            self.shown += 1
            if event:
                self._wait += self._board.look.beat(event, self._board.view, self._play(event))
        if self.caught_up:
            self._wait, self._chosen = max(0, self._wait), None
        return self.shown != began

    def pass_over(self) -> bool:
        """Be done with what nobody need see, and say whether that is still going on."""
        board = self._board
        while self._wait <= 0 and not board.look.is_watched(board.view):
            if self.caught_up:
                return True
            self.shown += 1
            if event := self._event(self.shown - 1):
                self._apply(event)
        return False

    def _apply(self, event: Event) -> None:
        self._board.apply(event, self._chosen)
        if isinstance(event, Said):
            self._log.add(self.shown - 1, event, self._session.names)

    def _event(self, number: int) -> Event | None:
        return next(iter(self._session.events_for(self._board.view.seat, number, number + 1)), None)

    def _run_of_moves(self) -> Iterator[Moved]:
        """The event being played, and the cards that follow straight after it."""
        number = self.shown - 1
        while isinstance(event := self._event(number), Moved):
            yield event
            number += 1

    def _retell(self, viewer: int | None) -> View:
        view = View(viewer)
        self._log.clear()
        for number in range(self.shown):
            for event in self._session.events_for(viewer, number, number + 1):
                view.apply(event)
                if isinstance(event, Said):
                    self._log.add(number, event, self._session.names)
        return view

    def _play(self, event: Event) -> float:
        board = self._board
        before = board.view.facts.get(event.fact) if isinstance(event, Changed) else None
        if isinstance(event, Moved) and not board.expected:
            board.expected = list(self._run_of_moves())
        self._apply(event)
        board.look.cue(event, board, self._sounds)
        match event:
            case Moved():
                self._sounds.play("slide")
                self._last_target = event.target
                if board.expected:
                    return CARD_AMONG_MANY
                return CARD_SEEN if event.card else CARD_UNSEEN
            case Turned() if event.cards:
                self._sounds.play("flip")
                self._last_target = event.zone
                return REVEAL
            case Shuffled() if board.spots[event.zone].arrangement != "offstage":
                self._sounds.play("shuffle")
                return SHUFFLE
            case Said():
                text = event.line.text(self._session.names)
                if event.speaker is not None:
                    return reading_time(text)
                if event.aloud:
                    self._flourishes.announce(text, ANNOUNCEMENT + len(text) / 60)
                    return ANNOUNCEMENT + len(text) / 60 - 0.25
            case Rolled():
                self._props.throw_dice()
                self._sounds.play("dice")
                return THROW
            case Aimed() if event.strikes:
                self._last_target = event.target
                return LUNGE / 2
            case Marked():
                self._flourishes.mark(event.amount, board.spots[event.zone].rect.center)
                self._sounds.play("gain" if event.amount > 0 else "thump")
                return BLOW
            case Aimed():
                ends = (board.spots[zone].rect.center for zone in (event.source, event.target))
                self._flourishes.point(*ends)
                return POINTING
            case Paid():
                return self._pay(event)
            case Changed() if before is not None and _is_score(event) and self._last_target:
                seat = int(event.fact.removeprefix("scores:"))
                plate = board.spots[f"plate:{seat}"].rect
                start = board.spots[board.look.points_from(seat) or self._last_target].rect.center
                self._flourishes.award(event.value - before, start, plate.midright)
                self._sounds.play("gain" if event.value > before else "loss")
                return 0 if _is_score(self._event(self.shown)) else POINTS
        return 0

    def _pay(self, event: Paid) -> float:
        """Coins go to or from the treasury, unless another purse has changed to match."""
        if event == self._paid:
            self._paid = None
            return 0
        spots, following = (
            self._board.spots,
            self._session.events_for(None, self.shown, self.shown + 2),
        )
        payments = (other for other in following if isinstance(other, Paid))
        self._paid = next((other for other in payments if other.amount == -event.amount), None)
        ends = [spots[self._paid.fact if self._paid else "treasury"], spots[event.fact]]
        payer, payee = ends if event.amount > 0 else ends[::-1]
        self._flourishes.pay(abs(event.amount), payer.rect.center, payee.rect.center)
        self._sounds.play("coins")
        return PAYMENT if self._session.moves else 0


def _is_score(event: Event | None) -> bool:
    return isinstance(event, Changed) and event.fact.startswith("scores:")


def _is_silent(event: Event) -> bool:
    return isinstance(event, Changed) and not _is_score(event)
