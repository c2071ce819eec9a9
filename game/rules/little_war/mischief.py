"""The verbs that the Helps and Hinders are written in."""

from game.effects.resolving import Cause, Place
from game.engine.actions import Action, Move, Verb, verb
from game.engine.facts import seat_fact
from game.engine.steps import Question, asks
from game.engine.zones import Zone
from game.rules.little_war.pieces import DISCARDS, HAND, LEGEND, MAT, SOCKETS, Supply
from game.rules.little_war.workshop import Workshop, parts_of


class Mischief(Workshop):
    # The plays that each seat has yet to miss.
    delays: list[int] = seat_fact(0)
    # Each side's parts, in the order of its legend.
    parts: list[tuple[str, ...]] = seat_fact(())

    def list_parts(self) -> None:
        self.parts = [tuple(parts_of(self.setup, side)) for side in self.side_of]

    def part_at(self, place: Place) -> str:
        """The part that lies in a socket, or is pictured in a legend."""
        if lying := self.cards[place]:
            return str(lying[0])
        return self.parts[place.seat][LEGEND[place.seat].index(place)]

    def ask_where(self, question: Question, cause: Cause, target: Place) -> None:
        self.ask(question, cause.seat, args=(cause.card, cause.source, target.seat))

    def pointing(self, point: Verb, places: list[Zone[Supply]]) -> list[Action]:
        card, source, _ = self.steps[-1].args
        return point.each([card], self.zone(source), tuple(places))

    @property
    def victim(self) -> int:
        """Whose parts a card is being pointed at."""
        return int(self.steps[-1].args[-1])

    # Stealing

    def do_steal(self, cause: Cause, target: Place, amount: int) -> None:
        self.ask_where(self.stealing, cause, target)

    @asks(
        "Point your card at the part that you want to steal.",
        waiting="{seats:who} is naming a part to steal.",
        private=False,
    )
    def stealing(self, seat: int, draft: Move) -> list[Action]:
        return self.pointing(self.steal, [*LEGEND[self.victim], *self.fitted(self.victim)])

    @verb(aims=True)
    def steal(self, seat: int, action: Action) -> None:
        self.done()
        self.aim(action.source, action.target)
        rival, part = action.target.seat, self.part_at(action.target)
        stories = dict.fromkeys(
            SOCKETS[rival], "{seat:who} stole the {part} off {rival:who}’s weapon."
        )
        stories[HAND[rival]] = "{seat:who} stole the {part} from {rival:who}’s hand."
        stories[DISCARDS[rival]] = "{seat:who} stole the {part} from {rival:who}’s discards."
        for place, said in stories.items():
            if place == DISCARDS[rival]:
                # Said aside, since it is news of a hand, which no undo may take back.
                self.say(
                    "There was no {part} in {rival:who}’s hand.",
                    to=self.seats,
                    part=part,
                    rival=rival,
                )
            if part in self.cards[place]:
                self.say(said, seat=seat, part=part, rival=rival)
                return self.take_part(seat, place, part)
        said = "{seat:who} went to steal the {part}, but {rival:who} had none."
        return self.say(said, seat=seat, part=part, rival=rival)

    # Smashing

    def do_smash(self, cause: Cause, target: Place, amount: int) -> None:
        sockets = self.fitted(target.seat)
        if len(sockets) > 1:
            self.ask_where(self.smashing, cause, target)
        elif sockets:
            self.knock_off(cause.card, cause.source, sockets[0])
        else:
            self.say("{card} found nothing to smash.", card=cause.card)

    @asks(
        "Point your card at the part that you want to smash.",
        waiting="{seats:who} is choosing a part to smash.",
        private=False,
    )
    def smashing(self, seat: int, draft: Move) -> list[Action]:
        return self.pointing(self.smash, self.fitted(self.victim))

    @verb(aims=True)
    def smash(self, seat: int, action: Action) -> None:
        self.done()
        self.knock_off(action.card, action.source, action.target)

    def knock_off(self, card: str | None, source: Place, socket: Place) -> None:
        part = self.part_at(socket)
        self.aim(source, socket, strikes=True)
        said = "{card} knocked the {part} off {rival:who}’s weapon."
        self.say(said, card=card, part=part, rival=socket.seat)
        self.move(socket, self.home_of(part))
        self.count_parts()

    # Salvaging

    def scrap(self, seat: int) -> list[Zone[Supply]]:
        """The pictures of the parts that are in a seat's discards."""
        pictures = zip(self.parts[seat], LEGEND[seat], strict=True)
        return [picture for part, picture in pictures if part in self.cards[DISCARDS[seat]]]

    def do_salvage(self, cause: Cause, target: Place, amount: int) -> None:
        scrap = self.scrap(cause.seat)
        if len(scrap) > 1:
            self.ask_where(self.salvaging, cause, target)
        elif scrap:
            self.dig_out(scrap[0])
        else:
            self.say("{card} found no part to salvage.", card=cause.card)

    @asks(
        "Point your card at the part that you want from your discards.",
        waiting="{seats:who} is choosing a part to salvage.",
        private=False,
    )
    def salvaging(self, seat: int, draft: Move) -> list[Action]:
        return self.pointing(self.salvage, self.scrap(seat))

    @verb(aims=True)
    def salvage(self, seat: int, action: Action) -> None:
        self.done()
        self.dig_out(action.target)

    def dig_out(self, picture: Place) -> None:
        seat, part = picture.seat, self.part_at(picture)
        self.say("{seat:who} salvaged the {part}.", seat=seat, part=part)
        self.take_part(seat, DISCARDS[seat], part)

    # The rest

    def do_scatter(self, cause: Cause, target: Place, amount: int) -> None:
        seat = target.seat
        self.say("{card} swept away {seat:who}’s row.", card=cause.card, seat=seat)
        for place in self.row(seat):
            self.leave_row(place, DISCARDS[seat])
        self.refill_row(seat)

    def do_delay(self, cause: Cause, target: Place, amount: int) -> None:
        self.delays[target.seat] += amount
        self.say("{seat:who} will miss {n:play/plays}.", seat=target.seat, n=amount)

    def do_survey(self, cause: Cause, target: Place, amount: int) -> None:
        self.say("{seat:who} looked at the cards in their row.", seat=cause.seat)
        for place in self.row(cause.seat):
            self.show(place, to=(cause.seat,))

    def do_cancel(self, cause: Cause, target: Place, amount: int) -> None:
        """A card that has left the mat does nothing."""
        mat = MAT[self.whose_turn]
        if cause.seat != self.whose_turn and self.cards[mat]:
            self.aim(cause.source, mat, strikes=True)
            self.say("{card} stopped {other}.", card=cause.card, other=self.cards[mat][0])
            self.move(mat, DISCARDS[self.whose_turn])
