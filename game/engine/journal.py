"""Writes down what the rules do as events. Search plays without one."""

from collections.abc import Iterator
from itertools import chain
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

_UNKNOWN: Value = object()


class Journal:
    """Rules assign facts like any attribute; changes are noticed here, before the next event."""

    def __init__(self, game: Game, facts_are_known: bool = False) -> None:
        self._game = game
        self._events: list[Event] = []
        known = vars(game.copy())
        self._facts: dict[str, Value] = {
            name: known[name] for name in game.facts if facts_are_known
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

    def spoke(self, seat: int, line: Line, audience: Audience) -> None:
        self._add(Said(line, audience, speaker=seat))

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
        game, known = self._game, self._facts
        state = vars(game)
        unscreened = known.get("screens", game.screens) != game.screens
        for name, declared in game.facts.items():
            before: Value = known.get(name, _UNKNOWN)
            screened = declared.secrecy is Secrecy.SCREENED
            if before == state[name] and not (unscreened and screened):
                continue
            known[name] = state[name][:] if declared.each_seat else state[name]
            for nth, (key, value, audience) in enumerate(_entries(game, name)):
                was = before[nth] if declared.each_seat and before is not _UNKNOWN else before
                if screened and (paid := value - (0 if was is _UNKNOWN else was)):
                    self._events.append(Paid(key, paid))
                if was != value or (unscreened and screened):
                    self._events.append(Changed(key, value, audience))


def facts_of(game: Game) -> Iterator[tuple[str, Value, Audience]]:
    """Every fact with who sees it. A seat's own are named like `scores:2`."""
    return chain.from_iterable(_entries(game, name) for name in game.facts)


def _entries(game: Game, name: str) -> list[tuple[str, Value, Audience]]:
    declared, value = game.facts[name], getattr(game, name)
    if not declared.each_seat:
        return [(name, value, EVERYONE)]
    secrecy = declared.secrecy
    public = secrecy is Secrecy.PUBLIC or (secrecy is Secrecy.SCREENED and not game.screens)
    return [(f"{name}:{seat}", value[seat], EVERYONE if public else (seat,)) for seat in game.seats]


def faces_of(game: Game, zone: Zone[Any]) -> Faces:
    """A zone's cards as anyone sees them. A hand is sorted, so its true order never shows."""
    cards = game.cards[zone]
    return tuple(sorted(cards) if zone.facing is Facing.HELD else cards)
