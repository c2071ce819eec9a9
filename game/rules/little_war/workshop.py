"""A side's supplies and its weapon: where cards come from, and where they go."""

from game.effects.resolving import Effects
from game.engine.facts import fact, seat_fact
from game.engine.setup import Setup
from game.engine.zones import Pool, Zone
from game.rules.little_war.pieces import (
    DEALT,
    DISCARDS,
    HAND,
    MAT,
    NEEDED,
    PILE,
    ROW,
    SIDES,
    SOCKETS,
    WEAPON,
    Supply,
    Weapon,
)


def parts_of(setup: Setup, side: str) -> list[Supply]:
    """One of each of a side's parts, in order of number."""
    parts = {card.number: card for card in setup.deck(Supply) if card.side == side and card.number}
    return [parts[number] for number in sorted(parts)]


def recipe(setup: Setup, weapon: Weapon) -> tuple[Supply, ...]:
    """The part that each of a weapon's sockets takes."""
    enemy = next(side for side in SIDES if side != weapon.side)
    own, theirs = parts_of(setup, weapon.side), parts_of(setup, enemy)
    return (*(own[int(number) - 1] for number in weapon.own.split()), theirs[weapon.stolen - 1])


class Workshop(Effects):
    side_of: list[str] = seat_fact("")
    row_length: int = fact(DEALT)
    # The part that each socket takes, once the weapons are chosen.
    needs: list[tuple[str, ...]] = seat_fact(())
    # The enemy's parts in each hand. They were named aloud, and their backs give them away.
    loot: list[tuple[str, ...]] = seat_fact(())

    def hand_of(self, seat: int) -> Zone[Supply]:
        return HAND[seat]

    def discards_of(self, seat: int) -> Zone[Supply]:
        return DISCARDS[seat]

    def deck_of(self, seat: int) -> list[Supply]:
        return [card for card in self.supply(Supply) if card.side == self.side_of[seat]]

    def pools(self) -> list[Pool]:
        return [self.pool_of(seat) for seat in self.seats]

    def pool_of(self, seat: int) -> Pool:
        rival, deck = self.left_of(seat), self.deck_of(seat)
        for part in self.loot[rival]:
            deck.remove(self.setup.card(Supply, part))
        loot = [self.setup.cards[part] for part in self.loot[seat]]
        sockets = *SOCKETS[seat][:-1], SOCKETS[rival][-1]
        zones = PILE[seat], DISCARDS[seat], HAND[seat], MAT[seat], *ROW[seat], *sockets
        return Pool([*deck, *loot], zones)

    # Drawing and discarding

    def row(self, seat: int) -> list[Zone[Supply]]:
        """The places in a row that hold a card."""
        return [place for place in ROW[seat] if self.cards[place]]

    def draw_card(self, seat: int) -> None:
        self.deal_to(seat, HAND[seat])

    def refill_row(self, seat: int) -> None:
        for place in ROW[seat][: self.row_length]:
            if not self.cards[place]:
                self.deal_to(seat, place)

    def deal_to(self, seat: int, target: Zone[Supply]) -> None:
        self.draw_from(PILE[seat], DISCARDS[seat], target)

    def leave_row(self, place: Zone[Supply], target: Zone[Supply]) -> None:
        """Whoever had seen this card does not see the next one to lie here."""
        self.move(place, target)
        self.hide(place)

    def home_of(self, card: str) -> Zone[Supply]:
        """The discards of a card's own deck, whoever has it now."""
        return DISCARDS[self.side_of.index(self.setup.card(Supply, card).side)]

    def throw_away(self, seat: int, card: str) -> None:
        self.move(HAND[seat], self.home_of(card), card)
        self.note_loot(seat)

    def note_loot(self, seat: int) -> None:
        side = self.side_of[seat]
        self.loot[seat] = tuple(sorted(c for c in self.cards[HAND[seat]] if c.side != side))

    # Building

    def lacks(self, seat: int) -> dict[str, Zone[Supply]]:
        """The parts that a weapon still needs, each with its socket."""
        sockets = zip(self.needs[seat], SOCKETS[seat], strict=False)
        return {part: socket for part, socket in sockets if not self.cards[socket]}

    def fitted(self, seat: int) -> list[Zone[Supply]]:
        """The sockets that hold a part."""
        return [socket for socket in SOCKETS[seat] if self.cards[socket]]

    def take_part(self, seat: int, source: Zone[Supply], part: str) -> None:
        """It goes straight on the weapon if it is needed, and otherwise into the hand."""
        socket = self.lacks(seat).get(part)
        self.move(source, socket or HAND[seat], part)
        self.note_loot(seat)
        self.count_parts()
        if socket:
            weapon = self.cards[WEAPON[seat]][0]
            said = "{seat:who} fitted the {part} to the {weapon}."
            self.say(said, seat=seat, part=part, weapon=weapon)
            if self.scores[seat] == NEEDED:
                self.steps = ()
                said = "The {weapon} is finished! {finale}"
                self.say(said, aloud=True, weapon=weapon, finale=weapon.finale)

    def count_parts(self) -> None:
        for seat in self.seats:
            self.scores[seat] = len(self.fitted(seat))
