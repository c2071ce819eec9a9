"""The runners' half of a round: they talk, move, swap and lay their cards."""

from game.engine.actions import Action, Move, Verb, verb
from game.engine.facts import fact, seat_fact
from game.engine.game import Game
from game.engine.steps import asks
from game.rules.more_brains.pieces import (
    ADVANCED,
    CALM,
    DISCARD,
    HAND,
    LAID,
    LAY,
    MOVE,
    NUMBERS,
    OFFERED,
    OFFERS,
    PANICKED,
    SWAP,
    TILES,
    Escape,
    Offer,
    Plan,
    Tile,
)
from game.rules.more_brains.places import PLACES, Place

TURNED_DOWN = "{seat:who} turned {giver:who} down."


class Running(Game):
    round: int = fact(0)
    phase: str = fact(MOVE)
    tiles: tuple[tuple[int, int, int], ...] = fact(())
    # The tile that a seat's pawn is on. A zombie has none.
    standing: list[int | None] = seat_fact(None)
    faces: list[str | None] = seat_fact(None)
    plans: tuple[tuple[int, int, int], ...] = fact(())
    # Who has answered a plan this round, and whether they went along with it.
    replies: tuple[tuple[int, bool], ...] = fact(())
    offers: tuple[tuple[int, int, str, int], ...] = fact(())

    hold_out, choose = Verb("hold_out"), Verb("choose")

    @property
    def ground(self) -> Place:
        return PLACES[self.setup.options["place"]]

    @property
    def zombies(self) -> list[int]:
        return [seat for seat in self.seats if self.standing[seat] is None]

    @property
    def runners(self) -> list[int]:
        """Those still inside, in turn order. The lead passes on each round."""
        lap = self.lap_from((self.first + self.round - 1) % len(self.seats))
        return [seat for seat in lap if self.standing[seat] is not None and not self.out[seat]]

    def where(self, runner: int) -> int:
        tile = self.standing[runner]
        assert tile is not None
        return tile

    def tile(self, number: int) -> Tile:
        return Tile(*self.tiles[number])

    def safety(self, runner: int) -> int:
        return self.tile(self.where(runner)).safety

    def mates(self, runner: int) -> list[int]:
        here = self.standing[runner]
        return [seat for seat in self.rivals_of(runner) if self.standing[seat] == here]

    def pawn(self, seat: int) -> str:
        return f"Runner {seat + 1}"

    # Talking and moving

    def talk(self) -> None:
        self.phase = MOVE
        self.then(self.move_in_turn)
        if talkers := [seat for seat in self.runners if self.has_plans_to_make(seat)]:
            self.ask(self.planning, *talkers)

    def has_plans_to_make(self, runner: int) -> bool:
        ways = self.ground.ways[self.where(runner)]
        return len(ways) > 1 and self.ground.exit not in ways and bool(self.mates(runner))

    def steps_for(self, seat: int, how: Verb) -> list[Action]:
        here = self.where(seat)
        ways = tuple(TILES[way] for way in self.ground.ways[here])
        return how.each([self.pawn(seat)], TILES[here], ways)

    @asks(
        "Point your pawn at a tile to propose it to the others, or say nothing.",
        waiting="The runners are whispering.",
        sealed=True,
    )
    def planning(self, seat: int, draft: Move) -> list[Action]:
        return [self.say_nothing.alone, *self.steps_for(seat, self.propose)]

    @verb(label="Say nothing", openly=True)
    def say_nothing(self, seat: int, action: Action) -> None:
        pass

    @verb(aims=True, openly=True)
    def propose(self, seat: int, action: Action) -> None:
        tile = TILES.index(action.target)
        self.plans += (Plan(seat, self.where(seat), tile),)
        self.say("{seat:who}: “Let’s make for {n}!”", seat=seat, n=self.tile(tile).safety)

    def move_in_turn(self) -> None:
        """Those who proposed go last, so that they have their answers first."""
        proposers = [seat for seat, _, _ in self.plans]
        order = sorted(self.runners, key=proposers.__contains__)
        for seat in reversed(order):
            self.ask(self.moving, seat)

    def plans_put_to(self, seat: int) -> list[Plan]:
        plans = (Plan(*plan) for plan in self.plans)
        return [plan for plan in plans if plan.origin == self.standing[seat] and plan.seat != seat]

    @asks("Drag your pawn to a neighbouring tile.", waiting="{seats:who} is running.")
    def moving(self, seat: int, draft: Move) -> list[Action]:
        return self.steps_for(seat, self.run)

    @verb(openly=True)
    def run(self, seat: int, action: Action) -> None:
        self.done()
        tile = TILES.index(action.target)
        if tile != self.ground.exit:
            self.tell_of_run(seat, tile)
        self.standing[seat] = tile
        self.carry(action)
        if tile == self.ground.exit:
            self.out[seat] = True
            self.say("{seat:who} has escaped!", aloud=True, seat=seat)
            self.move_all(HAND[seat], DISCARD)

    def tell_of_run(self, seat: int, tile: int) -> None:
        said, plans = "{seat:who} ran to {n}.", self.plans_put_to(seat)
        if plans and all(seat != proposer for proposer, _, _ in self.plans):
            agreed = any(plan.tile == tile for plan in plans)
            self.replies += ((seat, agreed),)
            said = (
                "“With you!” said {seat:who}, and ran to {n}."
                if agreed
                else "“Not that way!” said {seat:who}, and ran to {n}."
            )
        self.say(said, seat=seat, n=self.tile(tile).safety)

    # Swapping and laying take two laps. Every offer is answered before its maker lays.

    def swap_and_lay(self) -> None:
        self.phase, self.plans, self.replies = SWAP, (), ()
        for seat in reversed(self.runners):
            self.ask(self.laying, seat)
            self.then(self.hear_offers, seat)
        self.then(self.close_swaps)
        for seat in reversed(self.runners):
            self.then(self.invite_offers, seat, OFFERS)
            self.then(self.hear_offers, seat)

    def close_swaps(self) -> None:
        self.phase = LAY

    def partners(self, seat: int) -> list[int]:
        return [mate for mate in self.mates(seat) if self.cards[HAND[mate]]]

    def invite_offers(self, seat: int, left: int) -> None:
        if left and self.cards[HAND[seat]] and self.partners(seat):
            self.ask(self.offering, seat, args=(left,))

    @asks(
        "Drag a card to a tile-mate to offer a swap, or keep your cards.",
        waiting="{seats:who} may offer a swap.",
    )
    def offering(self, seat: int, draft: Move) -> list[Action]:
        if draft:
            given = self.setup.card(Escape, draft[0].card)
            numbers = (n for n in NUMBERS if n != given.points or given in ADVANCED)
            return [Action(self.ask_for, value=number) for number in numbers]
        trays = tuple(OFFERED[mate] for mate in self.partners(seat))
        return [self.keep.alone, *self.hold_out.each(self.cards[HAND[seat]], HAND[seat], trays)]

    @verb(label="Keep my cards", openly=True)
    def keep(self, seat: int, action: Action) -> None:
        self.done()

    @verb(label="{value}")
    def ask_for(self, seat: int, held_out: Action, action: Action) -> None:
        (left,) = self.steps[-1].args
        self.done()
        taker, card = held_out.target.seat, self.carry(held_out)
        self.offers += (Offer(seat, taker, str(card), action.value),)
        said = "{seat:who} offered {card} to {taker:who}, for {wanted}."
        self.say(said, seat=seat, taker=taker, card=card, wanted=self.numbered(action.value))
        self.invite_offers(seat, left - 1)

    def numbered(self, points: int) -> Escape:
        cards = (card for card in self.setup.cards.values() if isinstance(card, Escape))
        return next(card for card in cards if card.points == points and card not in ADVANCED)

    def offer_to(self, seat: int) -> Offer:
        return next(Offer(*offer) for offer in self.offers if offer[1] == seat)

    def hear_offers(self, seat: int) -> None:
        for _ in self.cards[OFFERED[seat]]:
            self.ask(self.answering, seat)

    @asks("Will you swap?", waiting="{seats:who} is weighing an offer.", formality=True)
    def answering(self, seat: int, draft: Move) -> list[Action]:
        offer = self.offer_to(seat)
        cards = [offer.card] if self.numbered(offer.wanted) in self.cards[HAND[seat]] else []
        return [self.decline.alone, *self.accept.each(cards, OFFERED[seat], (HAND[seat],))]

    def close_offer(self, seat: int) -> Offer:
        self.done()
        at = self.offers.index(offer := self.offer_to(seat))
        self.offers = self.offers[:at] + self.offers[at + 1 :]
        return offer

    @verb()
    def accept(self, seat: int, action: Action) -> None:
        offer = self.close_offer(seat)
        self.say("{seat:who} swapped with {giver:who}.", seat=seat, giver=offer.giver)
        self.carry(action)
        self.move(HAND[seat], HAND[offer.giver], self.numbered(offer.wanted))

    @verb(label="No swap", openly=True)
    def decline(self, seat: int, action: Action) -> None:
        offer = self.close_offer(seat)
        self.say(TURNED_DOWN, seat=seat, giver=offer.giver)
        self.move(OFFERED[seat], HAND[offer.giver], offer.card)

    @asks("Lay any cards face down, then choose your face.", waiting="{seats:who} is laying cards.")
    def laying(self, seat: int, draft: Move) -> list[Action]:
        cards = self.choose.each(self.unchosen(HAND[seat], draft), HAND[seat], (LAID[seat],))
        return [self.look_calm.alone, self.look_panicked.alone, *cards]

    @verb(label="Look calm")
    def look_calm(self, seat: int, *move: Action) -> None:
        self.lay(seat, move, CALM)

    @verb(label="Look panicked")
    def look_panicked(self, seat: int, *move: Action) -> None:
        self.lay(seat, move, PANICKED)

    def lay(self, seat: int, move: Move, face: str) -> None:
        self.done()
        self.faces[seat] = face
        said = "{seat:who} laid {n:card/cards}, looking {face}."
        self.say(said, seat=seat, n=len(move) - 1, face=face)
        self.carry_all(move)
