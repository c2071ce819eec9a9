"""A game in play: the only holder of the true position, and the referee of every move."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

from game.engine.actions import Action, Move
from game.engine.events import Event, Moved, Placed, Said, Turned, seen_by
from game.engine.game import Decks, Game
from game.engine.journal import Journal, faces_of, facts_of
from game.engine.playout import default_move, forced_move
from game.engine.positions import dump_position
from game.engine.setup import Refused, Setup
from game.engine.steps import Decision
from game.engine.view import View
from game.engine.words import line
from game.engine.zones import NOBODY, sees


class Record(NamedTuple):
    """One move and what came of it. The first record is the deal, which no seat made."""

    seat: int | None
    move: Move
    events: tuple[Event, ...]


class Match:
    """`names` appear only in the reasons for a refusal."""

    def __init__(self, game: Game, records: Iterable[Record]) -> None:
        self.records = list(records)
        self.events = [event for record in self.records for event in record.events]
        self.names: Sequence[str] = [f"Player {seat + 1}" for seat in game.seats]
        # The clock and the people in the room, which the rules learn of with the next move.
        self.now, self.people = game.now, game.people
        self._undo: list[Game] = []
        self._take_up(game)

    @classmethod
    def deal(cls, rules: type[Game], setup: Setup, seed: int, decks: Decks = ()) -> Self:
        game = rules(setup, seed)
        journal = Journal(game)
        game.start(decks)
        return cls(game, [Record(None, (), journal.take())])

    @classmethod
    def from_position(cls, game: Game) -> Self:
        """Start from an arranged position, in which each seat knows only what it is shown."""
        journal = Journal(game)
        for zone in game.cards:
            journal.placed(zone, known_to=NOBODY)
        return cls(game, [Record(None, (), journal.take())])

    def _take_up(self, game: Game) -> None:
        self.game = game
        self._journal = Journal(game, facts_are_known=True)

    @property
    def moves(self) -> int:
        return len(self.records) - 1

    @property
    def deciding(self) -> tuple[int, ...]:
        """The seats that owe an answer. There are none only when the match is over."""
        return self.game.steps[-1].seats if self.game.steps else ()

    @property
    def deadline(self) -> int | None:
        return self.game.steps[-1].deadline if self.game.steps else None

    def position(self) -> dict[str, Any]:
        return dump_position(self.game)

    def view(self, seat: int | None) -> View:
        game = self.game
        cards: dict[str, list[str | None]] = {
            str(zone): [*faces_of(game, zone)]
            if sees(game.audience(zone), seat)
            else [None] * len(held)
            for zone, held in game.cards.items()
            if held
        }
        facts = {name: value for name, value, shown in facts_of(game) if sees(shown, seat)}
        return View(seat, cards, facts, None if game.steps else game.outcome())

    def events_for(self, seat: int | None, since: int = 0) -> list[Event]:
        return seen_by(self.events[since:], seat)

    def decision(self, seat: int, draft: Move = ()) -> Decision:
        """What a seat may do next, with `draft` already chosen."""
        draft = self.offered(seat, draft)
        if draft and draft[-1].verb.rule:
            raise Refused("That move is already complete.")
        game, step = self.game, self.game.steps[-1]
        # By name, since the rules list a hand's cards in the hand's true order.
        choices = tuple(sorted(game.choices(seat, draft), key=lambda offer: offer.card or ""))
        asked = step.name
        prompt = game.prompt(seat, draft)
        manner = asked.sealed, game.is_private(self.people), asked.formality
        return Decision(seat, str(asked), prompt, choices, *manner, step.deadline)

    def open_decision(self, seat: int, draft: Move = ()) -> Decision:
        """The part of a decision that everyone may see."""
        whole = self.decision(seat, draft)
        choices = tuple(offer for offer in whole.choices if offer.verb.openly)
        return whole._replace(prompt=Game.prompt(self.game, seat, ()), choices=choices)

    def preview(self, seat: int, action: Action) -> list[str]:
        (offer,) = self.offered(seat, (action,))
        return [said.text(self.names) for said in self.game.preview(seat, offer)]

    def why_not(self, seat: int, draft: Move, attempt: Action) -> str:
        reason = self.game.why_not(seat, draft, attempt) or line("You can’t do that now.")
        return reason.text(self.names)

    def play(self, seat: int, move: Move) -> None:
        """Make a move, or raise `Refused` and change nothing."""
        move = self.offered(seat, move)
        if not (move and move[-1].verb.rule):
            raise Refused("That move is not finished yet.")
        game, before = self.game, self.game.copy()
        game.now, game.people = self.now, self.people
        if not game.steps[-1].name.sealed:
            self._journal.acted(seat, move[-1])
        game.play(seat, move)
        record = Record(seat, move, self._journal.take())
        self.records.append(record)
        self.events += record.events
        if self._can_take_back(before, record):
            self._undo.append(before)
        else:
            self._undo.clear()

    def advance(self, now: int) -> None:
        """Let the clock reach `now`. Seats that miss a deadline make the default move."""
        while self.deadline is not None and self.deadline <= now:
            self.now, seat = self.deadline, self.deciding[0]
            self.play(seat, self.default_move(seat))
        self.now = max(self.now, now)

    def default_move(self, seat: int) -> Move:
        return default_move(self.game, seat)

    def forced_move(self, seat: int) -> Move | None:
        return forced_move(self.game, seat)

    def forbid_undo(self) -> None:
        self._undo.clear()

    def can_undo(self, seat: int) -> bool:
        return bool(self._undo) and self.deciding == (seat,)

    def undo(self, seat: int) -> None:
        if not self.can_undo(seat):
            raise Refused("There is nothing that you can take back.")
        del self.events[len(self.events) - len(self.records.pop().events) :]
        self._take_up(self._undo.pop())

    def offered(self, seat: int, move: Move) -> Move:
        """The rules' own actions for a move that may have arrived as bare names."""
        if seat not in self.deciding:
            raise Refused("It isn’t your turn." if self.deciding else "The game is over.")
        checked: Move = ()
        for attempt in move:
            if checked and checked[-1].verb.rule:
                raise Refused("That move is already complete.")
            offers = self.game.choices(seat, checked)
            offer = next((offer for offer in offers if offer.allows(attempt)), None)
            if offer is None:
                raise Refused(self.why_not(seat, checked, attempt))
            checked += (offer._replace(value=attempt.value),)
        return checked

    def _can_take_back(self, before: Game, record: Record) -> bool:
        """True while the turn is still this seat's alone, and it has learnt nothing."""
        seat, step = record.seat, before.steps[-1]
        if step.seats != (seat,) or self.deciding != (seat,) or step.deadline is not None:
            return False
        if step.name.sealed or before.rolls != self.game.rolls:
            return False
        return not any(_reveals(event, seat) for event in record.events)


def _reveals(event: Event, seat: int | None) -> bool:
    match event:
        case Moved():
            return sees(event.target_audience, seat) and not sees(event.source_audience, seat)
        case Turned() | Placed():
            return sees(event.audience, seat)
        case Said():
            return event.aloud or event.audience is not None
    return False
