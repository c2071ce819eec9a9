"""Plant sets of the flowers you love, and fill other gardens with the ones they may not."""

from game.engine.actions import Action, Move, Targets, verb
from game.engine.cards import Card
from game.engine.facts import fact, seat_fact
from game.engine.game import Decks, Game
from game.engine.outcome import Outcome, ranked
from game.engine.setup import Option
from game.engine.steps import asks
from game.engine.words import Line, line
from game.engine.zones import Facing, Zone, per_seat


class Flower(Card):
    file = "flowers.csv"
    suit: str
    value: int


class Gardener(Card):
    file = "gardeners.csv"
    likes: str
    dislikes: str

    def taste(self, suit: str) -> int:
        """What a set of this suit is multiplied by."""
        return 2 if suit == self.likes else -1 if suit == self.dislikes else 1


PILE = Zone("pile", Flower, Facing.DOWN)
COMPOST = Zone("compost", Flower, Facing.UP)
WILTED = Zone("wilted", Flower, Facing.DOWN)
SHED = Zone("shed", Gardener, Facing.DOWN)
GARDENER = per_seat("gardener", Gardener, Facing.ROLE)
HAND = per_seat("hand", Flower, Facing.HELD)
GARDEN = per_seat("garden", Flower, Facing.UP)
SETS = per_seat("sets", Flower, Facing.UP)

BEDS = 6
SET = 3
HAND_LIMIT = {2: 4, 3: 5, 4: 5, 5: 6, 6: 6}


class SecretGarden(Game):
    zones = (PILE, COMPOST, WILTED, SHED, GARDENER, HAND, GARDEN, SETS)
    options = (Option("deals", "Length", {1: "One deal", 3: "Three deals"}),)

    turns: int = fact(0)
    dry_turns: int = fact(0)
    drew: bool = fact(False)
    earlier_deals: list[tuple[int, ...]] = seat_fact(())

    def begin(self, decks: Decks) -> None:
        self.place(PILE, self.supply(Flower))
        self.place(SHED, self.supply(Gardener))
        self.new_deal()

    def new_deal(self) -> None:
        dealer = (self.first + len(self.earlier_deals[0])) % len(self.seats)
        self.turns = self.dry_turns = 0
        self.say("{seat:who} deals, and plays first.", seat=dealer)
        self.shuffle(SHED)
        self.deal(SHED, GARDENER, 1)
        self.shuffle(PILE)
        self.deal(PILE, HAND, HAND_LIMIT[len(self.seats)])
        self.carry_on(dealer)

    # Refilling

    def is_refilling(self, seat: int) -> bool:
        if len(self.cards[HAND[seat]]) >= HAND_LIMIT[len(self.seats)]:
            return False
        return bool(self.cards[PILE] or self.cards[GARDEN[seat]])

    def carry_on(self, seat: int) -> None:
        if self.is_refilling(seat):
            self.ask(self.refilling, seat)
        else:
            self.after_refill(seat)

    @asks(
        "Refill your hand from the pile, or from your own garden.",
        waiting="{seats:who} is refilling.",
    )
    def refilling(self, seat: int, draft: Move) -> list[Action]:
        garden, hand = GARDEN[seat], HAND[seat]
        choices = self.harvest.each(self.cards[garden], garden, (hand,))
        choices.append(self.draw.top(PILE, hand) if self.cards[PILE] else self.stop_refilling.alone)
        return choices

    @verb("{seat:who} drew a card.", label="Fill from the pile")
    def draw(self, seat: int, action: Action) -> None:
        self.move(PILE, HAND[seat])
        self.drew = True
        if not self.cards[PILE]:
            self.say("The pile is empty. This is the last turn.")
        self.check_refill(seat)

    @verb("{seat:who} took back {card}.")
    def harvest(self, seat: int, action: Action) -> None:
        self.move(GARDEN[seat], HAND[seat], action.card)
        self.check_refill(seat)

    @verb(label="Start planting")
    def stop_refilling(self, seat: int, action: Action) -> None:
        self.done()
        self.after_refill(seat)

    def check_refill(self, seat: int) -> None:
        if not self.is_refilling(seat):
            self.done()
            self.after_refill(seat)

    def after_refill(self, seat: int) -> None:
        self.ask(self.planting if self.open_gardens() else self.composting, seat)

    @asks(
        "Every garden is full. Put one card on the compost.",
        waiting="{seats:who} must compost a card.",
    )
    def composting(self, seat: int, draft: Move) -> list[Action]:
        return self.compost.each(self.cards[HAND[seat]], HAND[seat], (COMPOST,))

    @verb("{seat:who} composted {card}.")
    def compost(self, seat: int, action: Action) -> None:
        self.carry(action)
        self.done()
        self.ask(self.planting, seat)

    # Planting. Playouts spend their time here, and plain loops beat comprehensions.

    def open_gardens(self) -> Targets:
        cards, gardens = self.cards, []
        for garden in GARDEN[: len(self.seats)]:
            if len(cards[garden]) < BEDS:
                gardens.append(garden)
        return tuple(gardens)

    @asks("Plant flowers in any garden, or end your turn.", waiting="{seats:who} is planting.")
    def planting(self, seat: int, draft: Move) -> list[Action]:
        hand = HAND[seat]
        choices = self.plant.each(self.cards[hand], hand, self.open_gardens())
        choices.append(self.end_turn.alone)
        return choices

    @verb(
        "{seat:who} planted {card} in {owner:who}’s garden.",
        told_of_own="{seat:who} planted {card} at home.",
    )
    def plant(self, seat: int, action: Action) -> None:
        garden = action.target
        suit = self.move(HAND[seat], garden, action.card).suit
        alike = []
        for flower in self.cards[garden]:
            if flower.suit == suit:
                alike.append(flower)
        if len(alike) == SET:
            self.claim_set(GARDEN.index(garden), alike)

    def claim_set(self, owner: int, flowers: list[Flower]) -> None:
        low, middle, high = sorted(flowers, key=lambda flower: flower.value)
        self.say(
            "{seat:who} claimed the {suit} set, worth {value}.",
            seat=owner,
            suit=middle.suit,
            value=middle.value,
        )
        # The middle card goes on top, since it is what the set is worth.
        for flower in low, high, middle:
            self.move(GARDEN[owner], SETS[owner], flower)
        self.scores[owner] += middle.value

    @verb(label="End turn")
    def end_turn(self, seat: int, action: Action) -> None:
        self.done()
        self.turns += 1
        first_lap = self.turns <= len(self.seats)
        self.dry_turns = 0 if self.drew or first_lap else self.dry_turns + 1
        self.drew = False
        if self.dry_turns == len(self.seats):
            self.dry_turns = 0
            self.say("Nobody drew for a whole lap, so the top card wilted.")
            self.move(PILE, WILTED)
        if self.cards[PILE]:
            self.carry_on(self.left_of(seat))
        else:
            self.end_deal()

    # Scoring

    def sets(self, seat: int) -> list[Flower]:
        """The card that stands for each of a seat's sets."""
        return self.cards[SETS[seat]][SET - 1 :: SET]

    def tally(self, seat: int) -> dict[str, int]:
        (gardener,) = self.cards[GARDENER[seat]]
        points = {2: 0, 1: 0, -1: 0}
        for flower in self.sets(seat):
            taste = gardener.taste(flower.suit)
            points[taste] += taste * flower.value
        return {"Loved sets ×2": points[2], "Other sets": points[1], "Hated sets": points[-1]}

    def end_deal(self) -> None:
        last = len(self.earlier_deals[0]) + 1 == self.setup.options["deals"]
        for seat in self.seats:
            points = sum(self.tally(seat).values())
            self.show(GARDENER[seat])
            self.say(
                "{seat:who} was the {gardener}, and scored {points}.",
                aloud=not last,
                seat=seat,
                gardener=self.cards[GARDENER[seat]][0],
                points=points,
            )
            if not last:
                self.earlier_deals[seat] += (points,)
                self.scores[seat] = sum(self.earlier_deals[seat])
        if not last:
            self.gather_up()
            self.new_deal()

    def gather_up(self) -> None:
        for zone in self.cards:
            if zone.holds is Flower and zone != PILE:
                self.move_all(zone, PILE)
        for seat in self.seats:
            self.move_all(GARDENER[seat], SHED)
            self.hide(GARDENER[seat])

    def outcome(self) -> Outcome:
        return ranked(
            [
                {f"Deal {n}": points for n, points in enumerate(self.earlier_deals[seat], 1)}
                | self.tally(seat)
                for seat in self.seats
            ]
        )

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        asked = self.steps[-1].name
        if asked == self.refilling and not self.cards[PILE]:
            return line("Take flowers back from your garden, or start planting.")
        if asked == self.planting and len(self.choices(seat)) == 1:
            return line("There is nothing more that you can plant. End your turn.")
        if asked == self.planting and not self.cards[PILE]:
            return line("This is the last turn of the deal. Plant what you like, and then end it.")
        return super().prompt(seat, draft)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        asked = self.steps[-1].name
        if asked == self.refilling and attempt.source == HAND[seat]:
            return line("Refill your hand before you plant.")
        if attempt.source in GARDEN and attempt.source != GARDEN[seat]:
            return line("You can take flowers only from your own garden.")
        if asked != self.refilling and attempt.source in (PILE, GARDEN[seat]):
            return line("You refill only at the start of your turn.")
        if attempt.source == HAND[seat] and attempt.target in GARDEN[: len(self.seats)]:
            owner = GARDEN.index(attempt.target)
            if len(self.cards[GARDEN[owner]]) == BEDS:
                return line("{owner:who}’s garden is full.", owner=owner)
        if attempt.target == COMPOST and asked != self.composting:
            return line("You compost a card only when every garden is full.")
        return None


RULES = SecretGarden
