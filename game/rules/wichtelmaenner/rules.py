"""Leave out materials for the elf on your right, and make shoes for the shoemaker on your left."""

from game.engine.actions import Action, Move, Verb, verb
from game.engine.cards import C, Card
from game.engine.facts import fact
from game.engine.game import Decks, Game
from game.engine.outcome import Outcome, ranked
from game.engine.steps import asks
from game.engine.words import Line, line
from game.engine.zones import Facing, Zone, per_seat


class Material(Card):
    file = "materials.csv"
    material: str
    quality: int


class Preference(Card):
    file = "preferences.csv"
    material: str


STOCK = Zone("stock", Material, Facing.DOWN)
SCRAPS = Zone("scraps", Material, Facing.DOWN)
DRAWER = Zone("drawer", Preference, Facing.DOWN)
PREFERENCE = per_seat("preference", Preference, Facing.ROLE)
HAND = per_seat("hand", Material, Facing.HELD)
BENCH = per_seat("bench", Material, Facing.TUCKED)
# The shoes that a seat has made, which stand between it and its left-hand neighbour.
SHOES = per_seat("shoes", Material, Facing.UP)

FULL_TABLE = 5
HAND_SIZE = 18
LEFT_OUT = 4
SHOE = 3
MADE_BONUS = 3
RECEIVED_BONUS = 6


class Wichtelmaenner(Game):
    zones = (STOCK, SCRAPS, DRAWER, PREFERENCE, HAND, BENCH, SHOES)

    night: int = fact(0)
    choose = Verb("choose")

    def supply(self, kind: type[C]) -> list[C]:
        deck = self.setup.deck(kind)
        if kind is Material:
            for card in list(dict.fromkeys(deck)) * (FULL_TABLE - len(self.seats)):
                deck.remove(card)
        return deck

    def begin(self, decks: Decks) -> None:
        self.place(DRAWER, self.supply(Preference))
        self.place(STOCK, self.supply(Material))
        self.shuffle(DRAWER)
        self.deal(DRAWER, PREFERENCE, 1)
        self.shuffle(STOCK)
        self.deal(STOCK, HAND, HAND_SIZE)
        self.nightfall()

    def material(self, action: Action) -> Material:
        return self.setup.card(Material, action.card)

    # The shoemakers' phase

    def nightfall(self) -> None:
        if len(self.cards[HAND[0]]) < LEFT_OUT:
            self.say("The materials have run out.", aloud=True)
            for seat in self.seats:
                self.move_all(HAND[seat], SCRAPS)
            self.reveal_preferences()
            return
        self.night += 1
        self.say("Night {night} falls.", aloud=True, night=self.night)
        self.then(self.elves_arrive)
        self.ask(self.leaving_out, *self.seats)

    @asks(
        "Put four materials on your bench for {right:who}, who makes your shoes.",
        waiting="The shoemakers are choosing materials to leave out.",
        sealed=True,
    )
    def leaving_out(self, seat: int, draft: Move) -> list[Action]:
        if len(draft) == LEFT_OUT:
            return [self.leave_out.alone]
        return self.choose.each(self.unchosen(HAND[seat], draft), HAND[seat], (BENCH[seat],))

    @verb(label="Leave them out")
    def leave_out(self, seat: int, *move: Action) -> None:
        self.carry_all(move)

    # The elves' phase

    def elves_arrive(self) -> None:
        self.say("Everyone passed four materials to the right.")
        for seat in self.seats:
            elf = self.right_of(seat)
            self.say(
                "{seat:who} left {cards:list} for {elf:who}.",
                to=(seat, elf),
                seat=seat,
                elf=elf,
                cards=tuple(self.cards[BENCH[seat]]),
            )
            self.move_all(BENCH[seat], HAND[elf])
        if stuck := [seat for seat in self.seats if not self.can_make_shoe(seat)]:
            for seat in stuck:
                self.show(HAND[seat])
                self.say("{seat:who} cannot make a shoe, so the game ends.", aloud=True, seat=seat)
            self.reveal_preferences()
        else:
            self.then(self.daybreak)
            self.ask(self.making, *self.seats)

    def can_make_shoe(self, seat: int) -> bool:
        return len({card.material for card in self.cards[HAND[seat]]}) >= SHOE

    def is_possible(self) -> bool:
        """Nobody is asked for a shoe unless everybody can make one."""
        return self.steps[-1].name != self.making or all(map(self.can_make_shoe, self.seats))

    @asks(
        "Make a shoe for {left:who}: put three different materials on your bench.",
        waiting="The elves are making shoes.",
        sealed=True,
    )
    def making(self, seat: int, draft: Move) -> list[Action]:
        if len(draft) == SHOE:
            return [self.make_shoe.alone]
        used = {self.material(action).material for action in draft}
        usable = [card for card in self.cards[HAND[seat]] if card.material not in used]
        return self.choose.each(usable, HAND[seat], (BENCH[seat],))

    @verb(label="Make the shoe")
    def make_shoe(self, seat: int, *move: Action) -> None:
        self.carry_all(move)

    def daybreak(self) -> None:
        for seat in self.seats:
            shoe, shoemaker = tuple(self.cards[BENCH[seat]]), self.left_of(seat)
            self.say(
                "{seat:who} made {shoemaker:who} a shoe of {cards:list}.",
                seat=seat,
                shoemaker=shoemaker,
                cards=shoe,
            )
            self.move_all(BENCH[seat], SHOES[seat])
            for sharer in seat, shoemaker:
                self.scores[sharer] += sum(card.quality for card in shoe)
        self.nightfall()

    # Scoring

    def reveal_preferences(self) -> None:
        for seat in self.seats:
            self.show(PREFERENCE[seat])
            self.say(
                "{seat:who} preferred {material}.",
                seat=seat,
                material=self.cards[PREFERENCE[seat]][0].material,
            )

    def tally(self, seat: int) -> dict[str, int]:
        (preference,) = self.cards[PREFERENCE[seat]]
        made, received = self.cards[SHOES[seat]], self.cards[SHOES[self.right_of(seat)]]

        def preferred(shoes: list[Material]) -> int:
            return sum(card.material == preference.material for card in shoes)

        return {
            "Quality made": sum(card.quality for card in made),
            "Quality received": sum(card.quality for card in received),
            f"Preferred, made ×{MADE_BONUS}": MADE_BONUS * preferred(made),
            f"Preferred, received ×{RECEIVED_BONUS}": RECEIVED_BONUS * preferred(received),
        }

    def outcome(self) -> Outcome:
        tallies = [self.tally(seat) for seat in self.seats]
        # Equal totals with equal bonuses have equal quality, so one tie-break is all there is.
        bonuses = [(sum(list(tally.values())[2:]),) for tally in tallies]
        return ranked(tallies, bonuses)

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        if self.steps[-1].name == self.making:
            if len(draft) == SHOE:
                return line(
                    "Make this shoe for {left:who}, or take a card back.", left=self.left_of(seat)
                )
        elif len(draft) == LEFT_OUT:
            return line("Leave these for {elf:who}, or take a card back.", elf=self.right_of(seat))
        return super().prompt(seat, draft)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        if attempt.source != HAND[seat] or attempt.card not in self.cards[HAND[seat]]:
            return None
        making = self.steps[-1].name == self.making
        if attempt.target != BENCH[seat]:
            return line("Put your materials on your own bench.")
        if len(draft) == (SHOE if making else LEFT_OUT):
            return line("Your bench is full. Take a card back first.")
        if making:
            material = self.material(attempt).material
            return line("This shoe already has {material}.", material=material)
        return None


RULES = Wichtelmaenner
