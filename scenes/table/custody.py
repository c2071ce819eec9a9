"""Who holds the screen, and so whose secrets may be on it."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.events import Changed, Said
from game.engine.steps import Decision
from game.engine.zones import Facing, sees
from game.session import Session


class Call(NamedTuple):
    """The next person to decide, whose view they decide from, and whether a curtain comes first."""

    seat: int
    viewer: int | None
    curtain: bool


class Custody:
    def __init__(
        self, session: Session, only_for: int | None, needs_turn: Callable[[Decision], bool]
    ) -> None:
        """A decision for which `needs_turn` is false is left to its seat's own keys."""
        self._session, self._needs_turn = session, needs_turn
        # The last person to lift the curtain, if nobody else has had the screen since.
        self.holder: int | None = None
        # The one person at the table, if there is just one. The screen is then always theirs.
        self.sole_viewer = only_for
        if len(session.humans) == 1:
            self.sole_viewer = session.humans[0]

    def curtain_lifted(self, seat: int) -> None:
        self.holder = seat
        if self._session.humans == [seat]:
            self.sole_viewer = seat

    def seats_changed(self) -> None:
        """Whoever made the change is still looking, and may not be the person who is left."""
        self.holder = None
        if any(seat != self.sole_viewer for seat in self._session.humans):
            self.sole_viewer = None

    def is_alone(self, seat: int | None) -> bool:
        """Whether this seat has the screen with nobody else looking."""
        return seat is not None and seat in (self.sole_viewer, self.holder)

    def viewer_between_turns(self, viewer: int | None, shown: int) -> int | None:
        """A view stays up only while its seat is deciding, and there is nothing for all to see.

        `shown` is how many events the table has played.
        """
        if self.sole_viewer is not None:
            return self.sole_viewer
        if any(isinstance(e, Said) and e.aloud for e in self._session.events_for(None, shown)):
            self.holder = None
            return None
        call = None if viewer is None else self.next_call()
        if viewer is not None and call is None and self._session.entry.party:
            self.holder = None  # The room looks again while bots play.
        return viewer if call and call.viewer == viewer and not call.curtain else None

    def next_call(self) -> Call | None:
        session = self._session
        waiting = [seat for seat in session.deciding if seat in session.humans]
        if self.sole_viewer is not None:
            waiting = [seat for seat in waiting if seat == self.sole_viewer]
        waiting.sort(key=lambda seat: (seat - (self.holder or 0)) % len(session.players))
        decision = next(filter(self._needs_turn, map(session.decision, waiting)), None)
        if decision is None:
            return None
        seat = decision.seat
        # With open hands or at a party, the others look again as soon as a secret is put away.
        gathered = session.setup.open_hands or session.entry.party
        aloud = session.entry.party and any(offer.verb.openly for offer in decision.choices)
        watched = gathered and (aloud or not decision.private) and self.sole_viewer is None
        if self.is_alone(seat) and not watched:
            return Call(seat, seat, curtain=False)
        if decision.private and (decision.sealed or self._needs_curtain(seat)):
            return Call(seat, seat, curtain=True)
        return Call(seat, seat if decision.private else None, curtain=False)

    def can_be_advised(self, seat: int) -> bool:
        """A hint tells of any secret that went into it, even one that is now only remembered."""
        own, public = (
            [
                e
                for e in self._session.events_for(who)
                if not (isinstance(e, Changed) and e.value == ())
            ]
            for who in (seat, None)
        )
        return self.is_alone(seat) or own == public

    def can_answer_openly(self, call: Call) -> bool:
        return bool(self._session.decision(call.seat, in_public=True).choices)

    def turn_begins(self, call: Call) -> None:
        """Whoever had the screen to themselves has given it up, unless the view is theirs."""
        if call.viewer != self.holder:
            self.holder = None

    def _needs_curtain(self, seat: int) -> bool:
        """A hidden hand does even when empty. A role does not, as it lies face down."""
        session = self._session
        if session.rules.has_hands() and not session.setup.open_hands:
            return True
        own, public = session.view(seat), session.view(None)
        zones = session.rules.zones_for(session.setup.seats)
        cards = (zone for zone in zones if zone.facing is not Facing.ROLE)
        return (
            any(own.cards.get(zone) != public.cards.get(zone) for zone in cards)
            or any(fact not in public.facts and value != () for fact, value in own.facts.items())
            or any(
                isinstance(event, Said) and not sees(event.audience, None)
                for event in session.events_for(seat)
            )
        )
