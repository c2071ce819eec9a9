"""What a hint says for a move. It goes by the seat's own cards, the table and public payments."""

from game.engine.actions import Move
from game.engine.words import Line, line
from game.rules.blender.pieces import (
    FAERIE,
    GNOME,
    GNOME_TOLL,
    HAND,
    IMP,
    KOBOLT,
    NIXIE,
    PIXIE,
    PRANKS,
    PULLED,
    RACE,
    Person,
    Race,
    families,
)
from game.rules.blender.reading import Odds
from game.rules.blender.rules import (
    GNOME_SALE,
    MIXED_SALE,
    OWN_FAMILY,
    RICHEST,
    TWO_CARDS,
    Blender,
)

# A rival seems to gather a race once its chance is over this.
LIKELY = 0.55

_PRANKS = {
    FAERIE: "Faeries look into a rival’s hand, for clues to their race.",
    PIXIE: "Pixies earn {bonus:coin/coins}, and can muddle two rivals’ hands.",
    NIXIE: "Nixies earn {bonus:coin/coins}, and may swap your spare cards for better ones.",
    IMP: "Two Imps earn a coin, and may steal the best of up to four cards.",
    KOBOLT: "Kobolts look at some of a rival’s cards, and may steal from them.",
    GNOME: "A Gnome takes up to {toll} coins from a rival, and cannot be blocked.",
}


class Reasons:
    """Has a method for each of the rules' verbs."""

    def __init__(self, game: Blender, seat: int, odds: Odds) -> None:
        self._game, self._seat, self._odds = game, seat, odds
        self._race, self._people = game.race_of(seat), game.people_of(seat)

    # Getting cards

    def buy_one(self, move: Move) -> Line:
        if person := self._game.in_sight(move[0]):
            return self._taking(person)
        return line("Nobody sees what you buy from the Blender, so it gives little away.")

    buy_again = pick = buy_one

    def buy_two(self, move: Move) -> Line:
        person = self._game.in_sight(move[0])
        bargain = line("Two cards for {n} coins is the cheapest way to buy.", n=TWO_CARDS)
        return (person and self._scoring(person)) or bargain

    def buy_and_play(self, move: Move) -> Line:
        person = self._game.in_sight(move[0])
        bargain = line("For one coin more, you get a prank as well as a card.")
        return (person and self._scoring(person)) or bargain

    def steal(self, move: Move) -> Line:
        (person,) = self._game.named(Person, move)
        spite = line("It is one card more for you, and one fewer for {who:who}.", who=self._victim)
        return self._scoring(person) or spite

    def exchange(self, move: Move) -> Line:
        people = self._game.named(Person, move)
        taken, given = people[::2], people[1::2]
        if scoring := next(filter(None, map(self._scoring, taken)), None):
            return scoring
        if any(person.race == self._race for person in given):
            return line("Giving away your own race may fool {who:who}.", who=self._victim)
        return line("It costs you none of your own race.")

    def _taking(self, person: Person) -> Line:
        if scoring := self._scoring(person):
            return scoring
        if person.race == GNOME and any(
            p.race == GNOME for p in self._game.cards[HAND[self._seat]]
        ):
            return line("You hold a Gnome already, and two sell for {n} coins.", n=GNOME_SALE)
        return line(
            "Taking {race}s in full view may lead rivals to guess wrongly.", race=person.race
        )

    def _scoring(self, person: Person) -> Line | None:
        """How a new card would score, if it would."""
        race = person.race
        completes = families([*self._people, person], race) > families(self._people, race)
        if race == self._race and completes:
            return line("It completes a family of your own race, for {n} points.", n=1 + OWN_FAMILY)
        if race == self._race:
            return line("{race}s are your own race, so each one scores a point.", race=race)
        if completes:
            return line("It completes a family of {race}s, which scores a point.", race=race)
        for rival in self._odds:
            if self._seems_to_gather(rival) == race:
                said = (
                    "{rival:who} seems to gather {race}s. If you guess so, each may score a point."
                )
                return line(said, rival=rival, race=race)
        return None

    # Using cards

    def sell(self, move: Move) -> Line:
        game, price = self._game, move[-1].value
        richest = max(game.purse[rival] for rival in self._odds)
        if game.round == 2 and game.purse[self._seat] <= richest < game.purse[self._seat] + price:
            return line("It gives you the most coins, which is worth {n} at the end.", n=RICHEST)
        if bluff := self._bluff(move):
            return bluff
        if price == GNOME_SALE:
            return line("Two Gnomes fetch {n} coins, the best price of all.", n=price)
        if price == MIXED_SALE:
            return line("Neither card is of your race, and they fetch {n} coins.", n=price)
        return line("A pair of one race fetches {n} coins, and this race is not yours.", n=price)

    def prank_with(self, move: Move) -> Line:
        races = [person.race for person in self._game.named(Person, move)]
        bonus = PRANKS[races[0], races.count(races[0])].bonus
        return self._bluff(move) or line(_PRANKS[races[0]], bonus=bonus, toll=GNOME_TOLL)

    def _bluff(self, move: Move) -> Line | None:
        if all(person.race != self._race for person in self._game.named(Person, move)):
            return None
        return line(
            "Letting your own {race}s go may lead rivals to guess wrongly.", race=self._race
        )

    def do_nothing(self, move: Move) -> Line:
        return line("You have nothing to play, sell or spend.")

    # Pranks

    @property
    def _victim(self) -> int:
        return self._game.victims[0]

    def pick_on(self, move: Move) -> Line:
        game, victim = self._game, HAND.index(move[0].target)
        cards = len(game.cards[HAND[victim]])
        if game.played[0] == GNOME:
            said = "By the payments so far, {victim:who} has {n:coin/coins}."
            return line(said, victim=victim, n=game.purse[victim])
        if not cards:
            return line("{victim:who} has no cards, so nothing will change hands.", victim=victim)
        if not (race := self._seems_to_gather(victim)):
            return line("{victim:who}’s race is in doubt, and you may see a clue.", victim=victim)
        said = "{victim:who} seems to gather {race}s, and holds {n:card/cards}."
        return line(said, victim=victim, race=race, n=cards)

    def block(self, move: Move) -> Line:
        game = self._game
        if bluff := self._bluff(move):
            return bluff
        if game.played[0] != FAERIE and (n := self._own_in_hand()):
            return line("It guards the {n:card/cards} of your own race in your hand.", n=n)
        return line("It keeps {rival:who} out of your hand.", rival=game.active)

    def allow(self, move: Move) -> Line:
        race, cost = self._game.played
        if len(self._game.choices(self._seat)) == 1:
            return line(
                "You cannot block without one {race} and {n:coin/coins}.", race=race, n=cost
            )
        if race == FAERIE:
            return line("Faeries only look, and a block would cost you a card.")
        if not self._own_in_hand():
            return line("Your hand has none of your own race to lose.")
        return line("A block would cost you a card and {n:coin/coins} for certain.", n=cost)

    def _own_in_hand(self) -> int:
        return sum(person.race == self._race for person in self._game.cards[HAND[self._seat]])

    def pull(self, move: Move) -> Line:
        return line("The pull is blind, so any card is as good as another.")

    def hand_back(self, move: Move) -> Line:
        if len(self._game.choices(self._seat)) == 1:
            return line("Remember these cards. They are clues for your guesses at the end.")
        return line("You keep what you have learnt, and show nothing of what you want.")

    def swap(self, move: Move) -> Line:
        for action, person in zip(move, self._game.named(Person, move), strict=False):
            loser = self._game.victims[PULLED.index(action.source)]
            if self._seems_to_gather(loser) == person.race:
                said = "{loser:who} seems to gather {race}s, and this takes one away."
                return line(said, loser=loser, race=person.race)
        return line("Pixies must swap, and it may spoil a family for either rival.")

    # Between the rounds, and at the end

    def set_aside(self, move: Move) -> Line:
        return line("A family that is set aside still scores, and no prank can reach it.")

    def keep_all(self, move: Move) -> Line:
        if len(self._game.choices(self._seat)) == 1:
            return line("You have no whole family to set aside.")
        return line("Cards that stay in your hand can still be played or sold.")

    def guess(self, move: Move) -> Line:
        rivals = (RACE.index(action.target) for action in move[:-1])
        races = (card.race for card in self._game.named(Race, move))
        guesses = zip(rivals, races, strict=True)
        rival, race = max(guesses, key=lambda guess: self._odds[guess[0]][guess[1]])
        if self._seems_to_gather(rival) == race:
            said = "Going by the cards taken and let go, {rival:who} seems to gather {race}s."
            return line(said, rival=rival, race=race)
        said = "If {rival:who} gathers {race}s, this wins you {n}, and any other guess loses {n}."
        return line(said, rival=rival, race=race, n=self._game.stake(self._seat, race))

    def _seems_to_gather(self, rival: int) -> str | None:
        return next((race for race, chance in self._odds[rival].items() if chance > LIKELY), None)
