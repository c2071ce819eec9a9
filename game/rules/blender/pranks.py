"""What happens once cards are played: victims, blocks, blind pulls, swaps and thefts."""

from game.engine.actions import Action, Move, Verb, verb
from game.engine.facts import fact, screened
from game.engine.game import Game
from game.engine.steps import asks
from game.engine.words import Line, line
from game.rules.blender.pieces import (
    BLENDER,
    BLOCKABLE,
    DISCARD,
    FAERIE,
    GNOME,
    GNOME_TOLL,
    HAND,
    KOBOLT,
    MAT,
    NIXIE,
    OPEN,
    PIXIE,
    PRANKS,
    PULLED,
    Person,
    Prank,
)

OPEN_CARDS = 2
FIRST_COINS = 7


class Pranks(Game):
    purse: list[int] = screened(FIRST_COINS)
    active: int = fact(0)
    # The race and the number of cards being played, and whom they are played on.
    played: tuple[str, int] = fact((FAERIE, 1))
    victims: tuple[int, ...] = fact(())
    choose = Verb("choose")

    @property
    def prank(self) -> Prank:
        return PRANKS[self.played]

    def pay(self, payer: int, payee: int, coins: int) -> None:
        self.purse[payer] -= coins
        self.purse[payee] += coins

    def start_prank(self, race: str, cards: int) -> None:
        seat, self.played = self.active, (race, cards)
        if bonus := self.prank.bonus:
            self.say("The {race}s earned {seat:who} {n:coin/coins}.", race=race, seat=seat, n=bonus)
            self.purse[seat] += bonus
        self.then(self.end_prank)
        self.then(self.approach)
        if len(rivals := self.rivals_of(seat)) > self.prank.victims:
            self.ask(self.aiming, seat)
        else:
            for rival in rivals:
                self.add_victim(rival)

    def on_the_mat(self) -> list[Person]:
        """The cards of this prank. A second prank may be waiting beside them."""
        return [person for person in self.cards[MAT] if person.race == self.played[0]]

    @asks("Point your card at a rival’s hand.", "{seats:who} is choosing a victim.")
    def aiming(self, seat: int, draft: Move) -> list[Action]:
        hands = tuple(HAND[rival] for rival in self.rivals_of(seat) if rival not in self.victims)
        return self.pick_on.each(self.on_the_mat(), MAT, hands)

    @verb(aims=True)
    def pick_on(self, seat: int, action: Action) -> None:
        self.add_victim(HAND.index(action.target))
        if len(self.victims) == self.prank.victims:
            self.done()

    def add_victim(self, victim: int) -> None:
        self.victims += (victim,)
        said = "{seat:who} set the {race}s on {victim:who}."
        self.say(said, seat=self.active, race=self.played[0], victim=victim)
        self.aim(MAT, HAND[victim])

    # Blocking

    def approach(self) -> None:
        if self.played[0] in BLOCKABLE and self.cards[HAND[self.victims[0]]]:
            self.ask(self.blocking, self.victims[0])
        else:
            self.strike()

    @asks("Block the prank, or allow it.", "{seats:who} may block.", formality=True)
    def blocking(self, seat: int, draft: Move) -> list[Action]:
        (race, cost), hand = self.played, HAND[seat]
        guards = [p for p in self.cards[hand] if p.race == race and self.purse[seat] >= cost]
        return [self.allow.alone, *self.block.each(guards, hand, (DISCARD,))]

    @verb("{seat:who} blocked with the {card}.")
    def block(self, seat: int, action: Action) -> None:
        self.done()
        self.clear_mat()
        self.carry(action)
        cost = self.played[1]
        said = "{seat:who} paid {prankster:who} {n:coin/coins}."
        self.say(said, seat=seat, prankster=self.active, n=cost)
        self.pay(seat, self.active, cost)

    @verb(label="Allow it", openly=True)
    def allow(self, seat: int, action: Action) -> None:
        self.done()
        self.strike()

    # Striking

    def strike(self) -> None:
        if self.played[0] == GNOME:
            for victim in self.victims:
                toll = min(GNOME_TOLL, self.purse[victim])
                took = "{seat:who} took {n:coin/coins} from {victim:who}."
                said = took if toll else "{victim:who} had no coins for {seat:who} to take."
                self.say(said, seat=self.active, n=toll, victim=victim)
                self.pay(victim, self.active, toll)
        else:
            self.then(self.use_pulled)
            for nth in reversed(range(len(self.victims))):
                self.then(self.start_pulling, nth)

    def start_pulling(self, nth: int) -> None:
        victim = self.victims[nth]
        count = min(self.prank.pulls, len(self.cards[HAND[victim]]))
        pulled = "{seat:who} pulled {n:card/cards} from {victim:who}’s hand."
        said = pulled if count else "{victim:who} had no cards for {seat:who} to pull."
        self.say(said, seat=self.active, n=count, victim=victim)
        self.show(PULLED[nth], to=(self.active, victim))
        if count == len(self.cards[HAND[victim]]):
            self.move_all(HAND[victim], PULLED[nth])
        else:
            self.ask(self.pulling, self.active, args=(nth,))

    @asks("Pull a card from your victim’s hand.", "{seats:who} is pulling cards blind.")
    def pulling(self, seat: int, draft: Move) -> list[Action]:
        (nth,) = self.steps[-1].args
        return [self.pull.top(HAND[self.victims[nth]], PULLED[nth])]

    @verb(label="Pull at random")
    def pull(self, seat: int, action: Action) -> None:
        self.move_blind(action.source, action.target)
        if len(self.cards[action.target]) == self.prank.pulls:
            self.done()

    def use_pulled(self) -> None:
        seat, race = self.active, self.played[0]
        for victim, pulled in zip(self.victims, PULLED, strict=False):
            if cards := tuple(sorted(self.cards[pulled])):
                said = "{seat:who} saw {victim:who}’s {cards:list}."
                self.say(said, to=self.audience(pulled), seat=seat, victim=victim, cards=cards)
        if race == KOBOLT:
            for _ in range(self.prank.takes):
                self.then(self.offer_open_card, self.victims[0])
            self.then(self.give_back)
        if not any(self.cards[pulled] for pulled in PULLED):
            return
        if race == FAERIE:
            self.ask(self.looking, seat)
        elif race == PIXIE:
            self.ask(self.shuffling if self.swaps() else self.looking, seat)
        elif race == NIXIE:
            self.ask(self.exchanging, seat)
        else:
            self.ask(self.stealing, seat, args=(self.prank.takes,))

    @asks("Take a good look at these cards.", "{seats:who} is taking a look.")
    def looking(self, seat: int, draft: Move) -> list[Action]:
        return [self.hand_back.alone]

    @verb(label="Hand them back")
    def hand_back(self, seat: int, action: Action) -> None:
        self.done()
        self.say("{seat:who} looked, and handed every card back.", seat=seat)

    def tell_of_trade(self, move: Move) -> None:
        """Each victim learns what left their hand and what came, and no more."""
        for victim, pulled in zip(self.victims, PULLED, strict=False):
            lost = tuple(sorted(str(action.card) for action in move if action.source == pulled))
            got = tuple(sorted(str(action.card) for action in move if action.target == pulled))
            if lost:
                said = "{victim:who} lost the {lost:list}, and got the {got:list}."
                self.say(said, to=self.audience(pulled), victim=victim, lost=lost, got=got)

    # Pixies swap two rivals' cards

    def swaps(self) -> int:
        return min(self.prank.takes, *(len(self.cards[pulled]) for pulled in PULLED))

    @asks("Drag cards across, to swap them between your victims.", "{seats:who} is swapping.")
    def shuffling(self, seat: int, draft: Move) -> list[Action]:
        choices = []
        for source, target in PULLED, PULLED[::-1]:
            if sum(action.source == source for action in draft) < self.swaps():
                choices += self.choose.each(self.unchosen(source, draft), source, (target,))
        return choices or [self.swap.alone]

    @verb(label="Swap them")
    def swap(self, seat: int, *move: Action) -> None:
        self.done()
        said = "{seat:who} swapped {n:card/cards} between {victims:who}."
        self.say(said, seat=seat, n=len(move) // 2, victims=self.victims)
        self.tell_of_trade(move)
        self.carry_all(move)

    # Nixies exchange a rival's cards for their player's

    @asks("Take a card, and give back one of another race.", "{seats:who} is exchanging cards.")
    def exchanging(self, seat: int, draft: Move) -> list[Action]:
        """A draft goes take, give, take, give. No race may travel both ways."""
        hand, pulled, races = HAND[seat], PULLED[0], [p.race for p in self.named(Person, draft)]
        spare = [p for p in self.unchosen(hand, draft) if p.race not in races[::2]]
        if len(draft) % 2:
            return self.choose.each(spare, hand, (pulled,))
        if len(draft) == 2 * self.prank.takes:
            return [self.exchange.alone]
        wanted = (
            person
            for person in self.unchosen(pulled, draft)
            if person.race not in races[1::2] and any(p.race != person.race for p in spare)
        )
        choices = self.choose.each(wanted, pulled, (hand,))
        return (choices or [self.exchange.alone]) if draft else [self.hand_back.alone, *choices]

    @verb(label="Exchange")
    def exchange(self, seat: int, *move: Action) -> None:
        self.done()
        said = "{seat:who} exchanged {n:card/cards} with {victim:who}."
        self.say(said, seat=seat, n=len(move) // 2, victim=self.victims[0])
        self.tell_of_trade(move)
        self.carry_all(move[:-1:2])
        self.carry_all(move[1::2])

    # Imps and Kobolts steal

    @asks("Steal one of these cards.", "{seats:who} is choosing what to steal.")
    def stealing(self, seat: int, draft: Move) -> list[Action]:
        choices = self.steal.each(self.cards[PULLED[0]], PULLED[0], (HAND[seat],))
        return [*choices, self.hand_back.alone] if self.prank.takes == 1 else choices

    @verb()
    def steal(self, seat: int, action: Action) -> None:
        (thefts,) = self.steps[-1].args
        self.done()
        self.say("{seat:who} stole a card from {victim:who}.", seat=seat, victim=self.victims[0])
        self.say("It was the {card}.", to=self.audience(action.source), card=action.card)
        self.carry(action)
        if thefts > 1 and self.cards[PULLED[0]]:
            self.ask(self.stealing, seat, args=(thefts - 1,))

    # Open cards

    def refill(self) -> None:
        while len(self.cards[OPEN]) < OPEN_CARDS and self.cards[BLENDER]:
            self.move(BLENDER, OPEN)

    def offer_open_card(self, seat: int) -> None:
        if self.cards[OPEN]:
            self.ask(self.picking, seat)

    @asks("Take one of the open cards, free.", "{seats:who} is picking an open card.")
    def picking(self, seat: int, draft: Move) -> list[Action]:
        return self.pick.each(self.cards[OPEN], OPEN, (HAND[seat],))

    @verb("{seat:who} picked the {card}.", openly=True)
    def pick(self, seat: int, action: Action) -> None:
        self.done()
        self.carry(action)
        self.refill()

    # Tidying up

    def give_back(self) -> None:
        for victim, pulled in zip(self.victims, PULLED, strict=False):
            self.move_all(pulled, HAND[victim])
            self.hide(pulled)

    def clear_mat(self) -> None:
        for person in self.on_the_mat():
            self.move(MAT, DISCARD, person)

    def end_prank(self) -> None:
        self.give_back()
        self.clear_mat()
        self.victims = ()

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        step, (race, cards) = self.steps[-1], self.played
        if step.name == self.blocking:
            asked = "Discard one {race} and pay {seat:who} {n:coin/coins} to block, or allow it."
            return line(asked, race=race, seat=self.active, n=cards)
        if step.name == self.aiming:
            return line("Point the {race} at the hand of a victim.", race=race)
        if step.name == self.pulling:
            (nth,) = step.args
            more = self.prank.pulls - len(self.cards[PULLED[nth]])
            asked = "Pull {n:more card/more cards} from {victim:who}’s hand."
            return line(asked, n=more, victim=self.victims[nth])
        if step.name == self.shuffling and len(draft) == 2 * self.swaps():
            return line("Make the swap, or change it.")
        if step.name == self.shuffling:
            asked = "Drag {n:card/cards} each way, to swap between {victims:who}."
            return line(asked, n=self.swaps(), victims=self.victims)
        if step.name == self.exchanging:
            return self.exchange_prompt(seat, draft)
        if step.name == self.stealing and self.prank.takes == 1:
            return line("Steal one of these cards, or hand them all back.")
        return super().prompt(seat, draft)

    def exchange_prompt(self, seat: int, draft: Move) -> Line:
        if len(draft) % 2:
            return line("Now give {victim:who} a card of another race.", victim=self.victims[0])
        if not any(action.card for action in self.choices(seat, draft)):
            stuck = "You have no card of another race to give, so you can only look."
            return line("Make the exchange, or change it." if draft else stuck)
        return line("Now take a second card.") if draft else super().prompt(seat, draft)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        asked, (race, cards) = self.steps[-1].name, self.played
        if asked == self.blocking and attempt.source == HAND[seat]:
            if self.purse[seat] < cards:
                return line("A block costs {n:coin/coins}, paid in full.", n=cards)
            return line("To block, put one {race} on the discard pile.", race=race)
        if asked == self.exchanging and attempt.source in (HAND[seat], PULLED[0]):
            if len(draft) == 2 * self.prank.takes:
                return line("That is all that this prank can exchange.")
            if (attempt.source == HAND[seat]) != len(draft) % 2:
                return line("Take a card first, and then give one back.")
            return line("You must give back a different race from any that you take.")
        return self.prompt(seat, draft)
