"""Court four kinds of spirit. A satyr scores only the kind that he has won fewest of."""

from collections.abc import Sequence

from game.engine.actions import Action, Move, Verb, verb
from game.engine.cards import C, Card
from game.engine.facts import fact
from game.engine.game import Decks, Game
from game.engine.outcome import Outcome, ranked
from game.engine.setup import Option
from game.engine.steps import asks
from game.engine.words import Line, line
from game.engine.zones import Facing, Zone, per_seat


class Dream(Card):
    """A card is nothing but its suit."""

    file = "dreams.csv"


SUITS = {"Nymph": "Nymphs", "Sylph": "Sylphs", "Fawn": "Fawns", "Fairy": "Fairies"}

DECK = Zone("deck", Dream, Facing.DOWN)
POT = Zone("pot", Dream, Facing.UP)
DISCARD = Zone("discard", Dream, Facing.UP)
HAND = per_seat("hand", Dream, Facing.HELD)
# The drawn cards, as they pass from seat to seat.
PACKET = per_seat("packet", Dream, Facing.HELD)
HIDDEN = per_seat("hidden", Dream, Facing.HELD)
SETS = per_seat("sets", Dream, Facing.UP)
SIDEWAYS = per_seat("sideways", Dream, Facing.UP)
WON = per_seat("won", Dream, Facing.UP)

SUIT_SIZE = {2: 60, 3: 45, 4: 45, 5: 60}
DEALT = 4


def courting(upright: int, sideways: int) -> tuple[int, int]:
    """A pile's claim on a suit: the most cards, and then the fewest sideways."""
    return upright + sideways, -sideways


def favourite(claims: list[tuple[int, int]]) -> int | None:
    """The one seat whose claim is best, if there is one."""
    best = max(claims)
    return claims.index(best) if claims.count(best) == 1 else None


def counted(suit: str, count: int) -> str:
    return f"{count} {suit if count == 1 else SUITS[suit]}"


def by_suit(cards: Sequence[str]) -> tuple[str, ...]:
    return tuple(counted(suit, cards.count(suit)) for suit in SUITS if suit in cards)


class Midsummer(Game):
    zones = (DECK, POT, DISCARD, HAND, PACKET, HIDDEN, SETS, SIDEWAYS, WON)
    options = (
        Option("draft", "Draft", {"long": "A card a visit", "short": "One visit each"}, "short"),
    )

    active: int = fact(0)
    choose = Verb("choose")

    def supply(self, kind: type[C]) -> list[C]:
        return list(dict.fromkeys(self.setup.deck(kind))) * SUIT_SIZE[len(self.seats)]

    def begin(self, decks: Decks) -> None:
        self.place(DECK, self.supply(Dream))
        self.shuffle(DECK)
        self.deal(DECK, HAND, DEALT)
        self.start_turn(self.first)

    # Rolling and drawing

    def start_turn(self, seat: int) -> None:
        self.active = seat
        self.ask(self.rolling, seat)

    @asks("Roll the dice.", "{seats:who} has the dice.", private=False)
    def rolling(self, seat: int, draft: Move) -> list[Action]:
        return [self.throw.alone]

    @verb(label="Roll")
    def throw(self, seat: int, action: Action) -> None:
        self.done()
        self.follow_roll(self.roll(6, 6))

    def follow_roll(self, roll: int) -> None:
        seat, held = self.active, len(self.cards[HAND[self.active]])
        self.then(self.draw, roll)
        if roll < held:
            said = "{seat:who} rolled {roll} with {held} cards in hand: a scoring round!"
            self.say(said, aloud=True, seat=seat, roll=roll, held=held)
            self.scoring_round()
        else:
            self.say("{seat:who} rolled {roll}.", seat=seat, roll=roll)

    def draw(self, roll: int) -> None:
        if (left := len(self.cards[DECK])) < roll:
            said = "With {left:card/cards} left, the deck cannot cover {roll}. Dawn has come."
            self.say(said, aloud=True, left=left, roll=roll)
            for seat in self.seats:
                self.show(HIDDEN[seat])
            return
        for _ in range(roll):
            self.move(DECK, PACKET[self.active])
        self.ask(self.hiding, self.active)

    @asks(
        "Put one of the drawn cards on your hidden pile.",
        waiting="{seats:who} is hiding a card.",
        formality=True,
    )
    def hiding(self, seat: int, draft: Move) -> list[Action]:
        return self.hide_away.each(self.cards[PACKET[seat]], PACKET[seat], (HIDDEN[seat],))

    @verb("{seat:who} hid a card.")
    def hide_away(self, seat: int, action: Action) -> None:
        self.done()
        self.carry(action)
        self.ask(self.playing, seat)
        # A lap starts only while there are more cards than seats.
        laps = (len(self.cards[PACKET[seat]]) - 1) // len(self.seats)
        if laps:
            self.say("The rest go round, and everyone takes {n:card/cards}.", n=laps)
        if laps and self.setup.options["draft"] == "short":
            self.visit(seat, len(self.seats), picks=laps)
        else:
            self.visit(seat, len(self.seats) * laps, picks=1)

    # The passing draft

    def visit(self, seat: int, visits: int, picks: int) -> None:
        if visits:
            self.then(self.pass_on, seat, visits - 1, picks)
            for still in range(picks):
                self.ask(self.picking, seat, args=(still + 1,))
        else:
            self.say("The pot gained {cards:list}.", cards=by_suit(self.cards[PACKET[seat]]))
            self.move_all(PACKET[seat], POT)

    def pass_on(self, seat: int, visits: int, picks: int) -> None:
        if visits:
            self.move_all(PACKET[seat], PACKET[self.left_of(seat)])
            seat = self.left_of(seat)
        self.visit(seat, visits, picks)

    @asks("Take a card into your hand.", "{seats:who} is taking a card.", formality=True)
    def picking(self, seat: int, draft: Move) -> list[Action]:
        return self.pick.each(self.cards[PACKET[seat]], PACKET[seat], (HAND[seat],))

    @verb()
    def pick(self, seat: int, action: Action) -> None:
        self.done()
        self.carry(action)

    # Playing a set

    def pile(self, seat: int, suit: str) -> int:
        return self.claim(seat, suit)[0]

    def claim(self, seat: int, suit: str) -> tuple[int, int]:
        card = self.setup.card(Dream, suit)
        return courting(self.cards[SETS[seat]].count(card), self.cards[SIDEWAYS[seat]].count(card))

    def playable(self, seat: int, suit: str) -> list[int]:
        """How many of a suit may be played, without drawing level with a rival."""
        have, taken = self.pile(seat, suit), [self.pile(r, suit) for r in self.rivals_of(seat)]
        held = self.cards[HAND[seat]].count(self.setup.card(Dream, suit))
        return [count for count in range(1, held + 1) if have + count not in taken]

    @asks(
        "Play cards of one suit to your sets, or end your turn.",
        waiting="{seats:who} may play a set.",
        formality=True,
    )
    def playing(self, seat: int, draft: Move) -> list[Action]:
        hand, sets = HAND[seat], (SETS[seat],)
        if not draft:
            suits = (suit for suit in SUITS if self.playable(seat, suit))
            return [self.end_turn.alone, *self.choose.each(suits, hand, sets)]
        counts = self.playable(seat, suit := str(draft[0].card))
        choices = [self.lay_down.alone] if len(draft) in counts else []
        return choices + self.choose.each([suit] if counts[-1] > len(draft) else [], hand, sets)

    @verb(label="Play them")
    def lay_down(self, seat: int, *move: Action) -> None:
        suit, count = str(move[0].card), len(move) - 1
        if before := self.pile(seat, suit):
            said = "{seat:who} played {cards}, making {size}."
            self.say(said, seat=seat, cards=counted(suit, count), size=before + count)
        else:
            self.say("{seat:who} played {cards}.", seat=seat, cards=counted(suit, count))
        self.carry_all(move)
        self.pass_dice(seat)

    @verb("{seat:who} played nothing.", label="End turn")
    def end_turn(self, seat: int, action: Action) -> None:
        self.pass_dice(seat)

    def pass_dice(self, seat: int) -> None:
        self.done()
        self.start_turn(self.left_of(seat))

    # Scoring rounds

    def scoring_round(self) -> None:
        self.then(self.award_pot)
        if hiders := [seat for seat in self.seats if self.cards[HIDDEN[seat]]]:
            self.ask(self.revealing, *hiders)

    @asks(
        "Reveal your whole hidden pile, to lie sideways with your sets. Or keep it.",
        waiting="The satyrs are deciding whether to reveal.",
        sealed=True,
    )
    def revealing(self, seat: int, draft: Move) -> list[Action]:
        return [self.keep_hidden.alone, self.reveal.top(HIDDEN[seat], SIDEWAYS[seat])]

    @verb(label="Reveal")
    def reveal(self, seat: int, action: Action) -> None:
        cards = by_suit(self.cards[HIDDEN[seat]])
        self.say("{seat:who} revealed {cards:list}.", seat=seat, cards=cards)
        self.move_all(HIDDEN[seat], SIDEWAYS[seat])

    @verb(label="Keep hidden")
    def keep_hidden(self, seat: int, action: Action) -> None:
        pass

    def award_pot(self) -> None:
        if not any(self.cards[SETS[seat]] or self.cards[SIDEWAYS[seat]] for seat in self.seats):
            self.say("Nobody had a set, so the pot stayed as it was.")
        for suit, plural in SUITS.items():
            claims = [self.claim(seat, suit) for seat in self.seats]
            most, winner = max(claims)[0], favourite(claims)
            level = tuple(seat for seat in self.seats if claims[seat][0] == most)
            if winner is not None:
                if len(level) > 1:
                    said = "{level:who} tied in {suit}, but {seat:who} had fewer cards sideways."
                    self.say(said, level=level, suit=plural, seat=winner)
                self.win(winner, self.setup.card(Dream, suit))
            elif most:
                said = "{level:who} tied in {suit}, so nobody won them."
                self.say(said, level=level, suit=plural)

    def win(self, seat: int, suit: Dream) -> None:
        spent = self.pile(seat, suit)
        if prize := self.cards[POT].count(suit):
            said = "{seat:who} won {cards} with a set of {spent}."
            self.say(said, seat=seat, cards=counted(suit, prize), spent=spent)
        else:
            said = "{seat:who} discarded {cards} for nothing, as the pot had none."
            self.say(said, seat=seat, cards=counted(suit, spent))
        for source, target in (SETS[seat], DISCARD), (SIDEWAYS[seat], DISCARD), (POT, WON[seat]):
            for _ in range(self.cards[source].count(suit)):
                self.move(source, target, suit)
        self.scores[seat] = min(self.tally(seat).values())

    def tally(self, seat: int) -> dict[str, int]:
        won: list[str] = [*self.cards[WON[seat]]]
        return {plural: won.count(suit) for suit, plural in SUITS.items()}

    def outcome(self) -> Outcome:
        tie_breaks = [(len(self.cards[HIDDEN[s]]), len(self.cards[WON[s]])) for s in self.seats]
        return ranked([self.tally(seat) for seat in self.seats], tie_breaks, by_least=True)

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        step = self.steps[-1]
        if step.name == self.picking and step.args[0] > 1:
            return line("Take {n} cards into your hand, one at a time.", n=step.args[0])
        if step.name == self.playing and draft:
            suit = str(draft[0].card)
            if level := self.level_with(seat, suit, len(draft)):
                asked = "That would draw level with {rivals:who}. Add a card, or take one back."
                return line(asked, rivals=level)
            cards = counted(suit, len(draft))
            if self.playable(seat, suit)[-1] > len(draft):
                return line("Play {cards}, or add another.", cards=cards)
            return line("Play {cards}, or take a card back.", cards=cards)
        return super().prompt(seat, draft)

    def level_with(self, seat: int, suit: str, more: int) -> tuple[int, ...]:
        size = self.pile(seat, suit) + more
        return tuple(rival for rival in self.rivals_of(seat) if self.pile(rival, suit) == size)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        asked, (_, suit, source, target, _) = self.steps[-1].name, attempt
        if asked == self.playing and suit in SUITS and (source, target) == (HAND[seat], SETS[seat]):
            if draft and suit != draft[0].card:
                return line("You can play only one suit a turn.")
            if level := self.level_with(seat, suit, len(draft) + 1):
                return line("You may not draw level with {rivals:who}.", rivals=level)
        return self.prompt(seat, draft)


RULES = Midsummer
