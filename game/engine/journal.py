"""Writes down what the rules do as events. Search plays without one."""

from collections.abc import Iterator
from typing import Any

from game.engine.actions import Action
from game.engine.events import (
    Aimed,
    Changed,
    Ended,
    Event,
    Faces,
    Marked,
    Moved,
    Paid,
    Placed,
    Rolled,
    Said,
    Shuffled,
    Turned,
)
from game.engine.facts import Secrecy
from game.engine.game import Game
from game.engine.names import Value
from game.engine.words import Line
from game.engine.zones import EVERYONE, Audience, Facing, Zone


class Journal:
    """Rules assign facts like any attribute; changes are noticed here, before the next event."""

    def __init__(self, game: Game, facts_are_known: bool = False) -> None:
        self._game = game
        self._events: list[Event] = []
        self._facts = {
            name: (value, to) for name, value, to, _ in facts_of(game) if facts_are_known
        }
        game.journal = self

    def take(self) -> tuple[Event, ...]:
        """The events since the last call."""
        self._notice_facts()
        if not self._game.steps:
            self._events.append(Ended(self._game.outcome()))
        events, self._events = self._events, []
        return tuple(events)

    def moved(self, card: str, source: Zone[Any], at: int, target: Zone[Any], under: bool) -> None:
        game = self._game
        to = 0 if under else len(game.cards[target]) - 1
        left = source, None if source.facing is Facing.HELD else at, game.audience(source)
        came = target, None if target.facing is Facing.HELD else to, game.audience(target)
        self._add(Moved(card, *left, *came))

    def placed(self, zone: Zone[Any], known_to: Audience) -> None:
        self._add(Placed(zone, faces_of(self._game, zone), self._game.audience(zone), known_to))

    def turned(self, zone: Zone[Any]) -> None:
        self._add(Turned(zone, faces_of(self._game, zone), self._game.audience(zone)))

    def shuffled(self, zone: Zone[Any]) -> None:
        self._add(Shuffled(zone))

    def rolled(self, faces: tuple[int, ...]) -> None:
        self._add(Rolled(faces))

    def aimed(self, source: Zone[Any], target: Zone[Any], strikes: bool) -> None:
        self._add(Aimed(source, target, strikes))

    def marked(self, zone: Zone[Any], amount: int) -> None:
        self._add(Marked(zone, amount))

    def said(self, line: Line, audience: Audience, aloud: bool = False) -> None:
        self._add(Said(line, audience, aloud))

    def acted(self, seat: int, action: Action) -> None:
        """Tell the table of an action, naming its card only if everyone can see that."""
        told = action.verb.told_of_own if action.target.owner == seat else action.verb.told
        if not told:
            return
        ends = [self._game.audience(zone) for zone in (action.source, action.target) if zone]
        blanks = {
            "seat": seat,
            "card": action.card if EVERYONE in ends else None,
            "owner": action.target.owner,
            "value": action.value,
        }
        self.said(Line(told, {k: v for k, v in blanks.items() if "{" + k in told}), EVERYONE)

    def _add(self, event: Event) -> None:
        self._notice_facts()
        self._events.append(event)

    def _notice_facts(self) -> None:
        known = self._facts
        for name, value, audience, secrecy in facts_of(self._game):
            if (before := known.get(name)) != (value, audience):
                if secrecy is Secrecy.SCREENED and (paid := value - (before[0] if before else 0)):
                    self._events.append(Paid(name, paid))
                self._events.append(Changed(name, value, audience))
                known[name] = value, audience


def facts_of(game: Game) -> Iterator[tuple[str, Value, Audience, Secrecy]]:
    """Every fact with who sees it. A seat's own are named like `scores:2`."""
    for name, declared in game.facts.items():
        value, secrecy = getattr(game, name), declared.secrecy
        if declared.each_seat:
            public = secrecy is Secrecy.PUBLIC or (secrecy is Secrecy.SCREENED and not game.screens)
            for seat in game.seats:
                yield f"{name}:{seat}", value[seat], EVERYONE if public else (seat,), secrecy
        else:
            yield name, value, EVERYONE, secrecy


def faces_of(game: Game, zone: Zone[Any]) -> Faces:
    """A zone's cards as anyone sees them. A hand is sorted, so its true order never shows."""
    cards = game.cards[zone]
    return tuple(sorted(cards) if zone.facing is Facing.HELD else cards)
