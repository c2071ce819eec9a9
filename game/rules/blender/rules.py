"""Gather your own secret race out of the muddle, and guess whom the others are gathering."""

from game.engine.actions import Action, Move, Verb, verb
from game.engine.cards import C
from game.engine.facts import fact, seat_fact
from game.engine.game import Decks
from game.engine.outcome import Outcome, ranked
from game.engine.setup import Option
from game.engine.steps import asks
from game.engine.words import Line, line
from game.rules.blender.pieces import (
    BLENDER,
    BOUGHT_BLIND,
    DISCARD,
    FAMILY,
    GNOME,
    HAND,
    IMP,
    LINE_UP,
    MAT,
    MEMBERS,
    OPEN,
    PIXIE,
    PULLED,
    RACE,
    RACES,
    SPARE_RACES,
    Person,
    Race,
    families,
)
from game.rules.blender.pranks import Pranks

DEALT, PICKED = 5, 2
ONE_CARD, TWO_CARDS, CARD_AND_PLAY = 3, 5, 4
MIXED_SALE, PAIR_SALE, GNOME_SALE = 4, 7, 12
OWN_FAMILY, GUESS, RICHEST = 2, 2, 3


def sale_price(one: Person, other: Person) -> int:
    if one.race != other.race:
        return MIXED_SALE
    return GNOME_SALE if one.race == GNOME else PAIR_SALE


class Blender(Pranks):
    zones = (BLENDER, OPEN, DISCARD, MAT, *PULLED, LINE_UP, SPARE_RACES, RACE, HAND, FAMILY)
    options = (
        Option(
            "without",
            "Below four, leave out",
            {"any": "Any race"} | {r.lower(): f"{r}s" for r in RACES[1:]},
        ),
    )

    races: tuple[str, ...] = fact(RACES)
    round: int = fact(1)
    # Each seat's guesses, as pairs of a rival and a race.
    guesses: list[tuple[tuple[int, str], ...]] = seat_fact(())
    accuse = Verb("accuse", aims=True)

    def supply(self, kind: type[C]) -> list[C]:
        return [card for card in self.setup.deck(kind) if vars(card)["race"] in self.races]

    def begin(self, decks: Decks) -> None:
        self.races = self.choose_races()
        if absent := tuple(f"{race}s" for race in RACES if race not in self.races):
            self.say("The {races:list} are left out of this game.", races=absent)
        for zone in LINE_UP, SPARE_RACES:
            self.place(zone, dict.fromkeys(self.supply(Race)))
        self.shuffle(SPARE_RACES)
        self.deal(SPARE_RACES, RACE, 1)
        self.place(BLENDER, self.supply(Person))
        self.shuffle(BLENDER)
        self.deal(BLENDER, HAND, DEALT)
        self.refill()
        self.then(self.start_turn, self.first)
        for seat in reversed(self.lap_from(self.first) * PICKED):
            self.then(self.offer_open_card, seat)

    def choose_races(self) -> tuple[str, ...]:
        """Two more than there are seats. Faeries always play, and Pixies need two victims."""
        unwanted = self.dice().sample(RACES[1:], len(RACES) - 1)
        unwanted.sort(key=lambda race: race.lower() != self.setup.options["without"])
        unwanted.sort(key=lambda race: race != PIXIE or len(self.seats) > 2)
        left_out = unwanted[: len(RACES) - len(self.seats) - 2]
        return tuple(race for race in RACES if race not in left_out)

    # A turn

    def start_turn(self, seat: int) -> None:
        self.active = seat
        self.then(self.end_turn)
        self.ask(self.acting, seat)

    @asks(
        "Put cards on the mat to play or sell them, or drag one to your hand to buy it.",
        waiting="{seats:who} is choosing what to do.",
    )
    def acting(self, seat: int, draft: Move) -> list[Action]:
        if not draft:
            wares = self.wares(self.choose, seat) if self.purse[seat] >= ONE_CARD else []
            return wares + self.ways_to_use(seat, draft) or [self.do_nothing.alone]
        if draft[0].target == MAT:
            return self.ways_to_use(seat, draft)
        return self.ways_to_buy(seat, draft[0])

    def ways_to_use(self, seat: int, draft: Move) -> list[Action]:
        laid, hand = self.named(Person, draft), self.unchosen(HAND[seat], draft)
        imps = sum(person.race == IMP for person in laid)
        choices = [self.prank_with.alone] if laid and imps != 1 else []
        if len(laid) == 2:
            return [*choices, self.sell.alone._replace(value=sale_price(*laid))]
        if not laid and len(hand) == 1:
            hand = self.singles(seat)
        return choices + self.choose.each(hand, HAND[seat], (MAT,))

    def singles(self, seat: int) -> list[Person]:
        """The cards that can be played alone."""
        return [person for person in self.cards[HAND[seat]] if person.race != IMP]

    @verb(label="Play")
    def prank_with(self, seat: int, *move: Action) -> None:
        self.done()
        people = self.named(Person, move)
        self.say("{seat:who} played the {cards:list}.", seat=seat, cards=tuple(people))
        for person in people:
            self.move(HAND[seat], MAT, person)
        races = [person.race for person in people]
        for race in reversed(dict.fromkeys(races)):
            self.then(self.start_prank, race, races.count(race))

    @verb(label="Sell for {value}")
    def sell(self, seat: int, *move: Action) -> None:
        self.done()
        people, price = tuple(self.named(Person, move)), move[-1].value
        said = "{seat:who} sold the {cards:list} for {price} coins."
        self.say(said, seat=seat, cards=people, price=price)
        for person in people:
            self.move(HAND[seat], DISCARD, person)
        self.purse[seat] += price

    @verb("{seat:who} could do nothing.", label="Pass")
    def do_nothing(self, seat: int, action: Action) -> None:
        self.done()

    def end_turn(self) -> None:
        if self.cards[BLENDER]:
            self.move(BLENDER, HAND[self.active])
        self.next_turn()

    def next_turn(self) -> None:
        if self.cards[BLENDER]:
            self.start_turn(self.left_of(self.active))
        elif self.round == 1 and self.cards[DISCARD]:
            self.say("The Blender is empty. Round one is over.", aloud=True)
            self.then(self.second_round)
            self.ask(self.sheltering, *self.seats)
        else:
            if self.round == 1:
                self.say("There are no discards, so there will be no second round.")
            self.say("The Blender is empty. It is time to guess.", aloud=True)
            self.then(self.unmask)
            self.ask(self.guessing, *self.seats)

    # Buying

    def wares(self, take: Verb, seat: int) -> list[Action]:
        tops = [take.top(pile, HAND[seat]) for pile in (BLENDER, DISCARD) if self.cards[pile]]
        return tops + take.each(self.cards[OPEN], OPEN, (HAND[seat],))

    def ways_to_buy(self, seat: int, wanted: Action) -> list[Action]:
        choices, coins = [self.buy_one.alone], self.purse[seat]
        if coins >= TWO_CARDS and sum(len(self.cards[z]) for z in (BLENDER, OPEN, DISCARD)) > 1:
            choices.append(self.buy_two.alone)
        seen = self.in_sight(wanted)
        if coins >= CARD_AND_PLAY and (self.singles(seat) or (seen and seen.race != IMP)):
            choices.append(self.buy_and_play.alone)
        return choices

    def in_sight(self, wanted: Action) -> Person | None:
        """The card that would be bought, unless it is the Blender's."""
        if wanted.source == BLENDER:
            return None
        return self.setup.card(Person, wanted.card or self.cards[DISCARD][-1])

    @verb(label=f"Buy for {ONE_CARD}")
    def buy_one(self, seat: int, wanted: Action, confirmed: Action) -> None:
        self.buy(seat, wanted, ONE_CARD, "{seat:who} paid {price} coins for a card.")

    @verb(label=f"Buy two for {TWO_CARDS}")
    def buy_two(self, seat: int, wanted: Action, confirmed: Action) -> None:
        self.buy(seat, wanted, TWO_CARDS, "{seat:who} paid {price} coins for two cards.")
        self.ask(self.buying_again, seat)

    @verb(label=f"Buy and play for {CARD_AND_PLAY}")
    def buy_and_play(self, seat: int, wanted: Action, confirmed: Action) -> None:
        self.buy(seat, wanted, CARD_AND_PLAY, "{seat:who} paid {price} coins to buy and play.")
        self.ask(self.playing_one, seat)

    def buy(self, seat: int, wanted: Action, price: int, told: str) -> None:
        self.done()
        self.say(told, seat=seat, price=price)
        self.purse[seat] -= price
        self.collect(seat, wanted)

    def collect(self, seat: int, wanted: Action) -> None:
        if person := self.in_sight(wanted):
            self.say("{seat:who} took the {card}.", seat=seat, card=person)
        else:
            self.say(BOUGHT_BLIND, seat=seat)
        self.carry(wanted)
        self.refill()

    @asks("Drag your second card to your hand.", "{seats:who} is buying a second card.")
    def buying_again(self, seat: int, draft: Move) -> list[Action]:
        return self.wares(self.buy_again, seat)

    @verb()
    def buy_again(self, seat: int, action: Action) -> None:
        self.done()
        self.collect(seat, action)

    @asks("Now put one card on the mat, to play it.", "{seats:who} is choosing a card to play.")
    def playing_one(self, seat: int, draft: Move) -> list[Action]:
        if draft:
            return [self.prank_with.alone]
        return self.choose.each(self.singles(seat), HAND[seat], (MAT,))

    def is_possible(self) -> bool:
        return self.steps[-1].name != self.playing_one or bool(self.singles(self.active))

    # Between the rounds

    @asks(
        "You may set one whole family aside, where it is safe.",
        waiting="Everyone may set a family aside.",
        sealed=True,
        formality=True,
    )
    def sheltering(self, seat: int, draft: Move) -> list[Action]:
        hand, chosen = self.cards[HAND[seat]], self.named(Person, draft)
        if len(chosen) == len(MEMBERS):
            return [self.set_aside.alone]
        races = [chosen[0].race] if chosen else [r for r in self.races if families(hand, r)]
        kin = [person for person in hand if person.race in races and person not in chosen]
        choices = self.choose.each(kin, HAND[seat], (FAMILY[seat],))
        return choices if chosen else [self.keep_all.alone, *choices]

    @verb(label="Set them aside")
    def set_aside(self, seat: int, *move: Action) -> None:
        self.say("{seat:who} set a family aside.", seat=seat)
        self.carry_all(move)

    @verb(label="Set none aside")
    def keep_all(self, seat: int, action: Action) -> None:
        pass

    def second_round(self) -> None:
        self.round = 2
        self.say("The discards go into the Blender for round two.", aloud=True)
        self.move_all(DISCARD, BLENDER)
        self.shuffle(BLENDER)
        self.refill()
        self.next_turn()

    # The end

    @asks(
        "Guess: point a card of the line-up at each rival’s secret race.",
        waiting="Everyone is guessing.",
        sealed=True,
    )
    def guessing(self, seat: int, draft: Move) -> list[Action]:
        guessed = [action.target for action in draft]
        rivals = tuple(RACE[rival] for rival in self.rivals_of(seat) if RACE[rival] not in guessed)
        others = [race for race in self.cards[LINE_UP] if race not in self.cards[RACE[seat]]]
        return self.accuse.each(others, LINE_UP, rivals) or [self.guess.alone]

    @verb(label="Seal my guesses")
    def guess(self, seat: int, *move: Action) -> None:
        rivals = (RACE.index(action.target) for action in move[:-1])
        races = (card.race for card in self.named(Race, move))
        self.guesses[seat] = tuple(sorted(zip(rivals, races, strict=True)))

    def unmask(self) -> None:
        self.screens = False
        for seat in self.seats:
            for zones in RACE, HAND, FAMILY:
                self.show(zones[seat])
            said = "{seat:who} was gathering {race}s, and has {n:coin/coins}."
            self.say(said, seat=seat, race=self.race_of(seat), n=self.purse[seat])
        for seat in self.seats:
            for rival, race in self.guesses[seat]:
                right = "{seat:who} rightly guessed {race}s for {rival:who}."
                wrong = "{seat:who} wrongly guessed {race}s for {rival:who}."
                said = right if race == self.race_of(rival) else wrong
                self.say(said, seat=seat, race=race, rival=rival)

    # Scoring

    def race_of(self, seat: int) -> str:
        return self.cards[RACE[seat]][0].race

    def people_of(self, seat: int) -> list[Person]:
        return self.cards[HAND[seat]] + self.cards[FAMILY[seat]]

    def kin(self, seat: int, race: str) -> int:
        return sum(person.race == race for person in self.people_of(seat))

    def all_families(self, seat: int) -> int:
        return sum(families(self.people_of(seat), race) for race in self.races)

    def stake(self, seat: int, race: str) -> int:
        """What a guess wins or loses, if the rival's true race is this one."""
        return GUESS + self.kin(seat, race) + min(1, families(self.people_of(seat), race))

    def richest(self) -> int | None:
        claims = [
            (
                self.purse[seat],
                len(self.cards[HAND[seat]]),
                self.kin(seat, self.race_of(seat)),
                self.all_families(seat),
            )
            for seat in self.seats
        ]
        return claims.index(max(claims)) if claims.count(max(claims)) == 1 else None

    def tally(self, seat: int) -> dict[str, int]:
        race, stakes = self.race_of(seat), {True: 0, False: 0}
        for rival, guessed in self.guesses[seat]:
            stakes[guessed == self.race_of(rival)] += self.stake(seat, self.race_of(rival))
        own_families = families(self.people_of(seat), race)
        return {
            "Own race": self.kin(seat, race),
            f"Own families ×{OWN_FAMILY}": OWN_FAMILY * own_families,
            "Other families": self.all_families(seat) - own_families,
            "Right guesses": stakes[True],
            "Wrong guesses": -stakes[False],
            "Most coins": RICHEST * (self.richest() == seat),
        }

    def outcome(self) -> Outcome:
        tie_breaks = [
            (
                self.kin(seat, self.race_of(seat)),
                len(self.cards[HAND[seat]]),
                self.purse[seat],
                self.all_families(seat),
            )
            for seat in self.seats
        ]
        return ranked([self.tally(seat) for seat in self.seats], tie_breaks)

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        asked = self.steps[-1].name
        if asked == self.acting and draft:
            if draft[0].target != MAT:
                return line("Choose how to buy this card, or put it back.")
            if len(draft) == 2:
                return line("Choose what to do with these two, or take one back.")
            if self.named(Person, draft)[0].race == IMP:
                return line("Imps play only in pairs. Add another Imp, or any card to sell.")
            return line("Play this card, or add a second to play or sell both.")
        if asked == self.acting and self.do_nothing.alone in self.choices(seat):
            return line("You have nothing to play, sell or spend, so you must pass.")
        if asked == self.playing_one and draft:
            return line("Play this card, or take it back.")
        if asked == self.sheltering and draft:
            return line("A family is a Mommy, a Daddy, a Sister and a Brother of one race.")
        if asked == self.guessing and len(draft) == len(self.seats) - 1:
            return line("Seal your guesses, or undo one.")
        return super().prompt(seat, draft)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        asked, from_hand = self.steps[-1].name, attempt.source == HAND[seat]
        if asked == self.acting and attempt.source in (BLENDER, OPEN, DISCARD) and not draft:
            if self.purse[seat] < ONE_CARD:
                return line("A card costs {n} coins. Sell two cards to earn some.", n=ONE_CARD)
            return line("To buy a card, drag it to your hand.")
        if asked == self.acting and from_hand and not draft and attempt.target != MAT:
            return line("Put cards on the mat, and then choose whether to play or sell them.")
        if asked in (self.acting, self.playing_one) and from_hand and not draft:
            to_mat = attempt.target == MAT
            return line("Imps play only in pairs." if to_mat else "Put the card on the mat.")
        if asked == self.sheltering and from_hand:
            return line("Only a whole family can go: Mommy, Daddy, Sister and Brother.")
        if asked == self.guessing and attempt.card in self.cards[RACE[seat]]:
            return line("You cannot guess your own race.")
        return super().why_not(seat, draft, attempt)


RULES = Blender
