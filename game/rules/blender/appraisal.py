"""What cards, coins and pranks are worth to one seat, in points at the end of the game."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property

from game.rules.blender.pieces import (
    BLENDER,
    BLOCKABLE,
    DISCARD,
    FAERIE,
    GNOME,
    GNOME_TOLL,
    HAND,
    KOBOLT,
    MEMBERS,
    NIXIE,
    OPEN,
    PIXIE,
    PRANKS,
    Person,
    Prank,
)
from game.rules.blender.reading import Odds, Reading, Sign, shares
from game.rules.blender.rules import OWN_FAMILY, RICHEST, Blender

# A turn uses about this many of the Blender's cards.
CARDS_A_TURN = 1.8
# With this many turns each to come, the end is still far off.
LONG_WAY = 7
# The share of a family's points that so many of its members promise, early in the game.
PROMISE = 0.0, 0.03, 0.15, 0.45
# A coin that there is time to spend, and how many can be spent in a turn.
COIN, SPENDING = 0.17, 3.0
# Any card can be played or sold. Gnomes fetch the most.
FODDER, GNOME_FODDER = 0.15, 0.4
# How often a guess is right, given a whole game in which to watch.
HINDSIGHT = 0.75
# What one card of a complete stranger's hand is worth seeing.
PEEK = 0.16
# What it costs to be seen taking one's own race, while that is still a secret.
TELL = 0.6
# How often a prank gets past a victim who could be holding a block.
UNBLOCKED = 0.75


class Appraisal:
    """It looks at the seat's own cards, the table, and purses, which anyone can count."""

    def __init__(self, game: Blender, seat: int, reading: Reading) -> None:
        self.game, self.seat, self._reading = game, seat, reading
        self.race, self.rivals = game.race_of(seat), game.rivals_of(seat)
        self.odds = self._believed()
        cards = len(game.cards[BLENDER])
        if game.round == 1:
            cards += cards // 2 + len(game.cards[DISCARD])
        self._turns = cards / (CARDS_A_TURN * len(game.seats))
        # How far a lead in coins may yet change. Nobody can answer the very last turn.
        self._coin_swing = 0.5 if game.round == 2 and cards <= 1 else 3 + 5 * self._turns
        self._time = min(1.0, self._turns / LONG_WAY)
        # A point taken from one rival is worth less, the more rivals there are.
        self.spite = 1 / len(self.rivals)
        self._promise = [*(share * self._time**0.5 for share in PROMISE), 1.0]
        self._kin = {race: dict.fromkeys(MEMBERS, 0) for race in game.races}
        for person in game.people_of(seat):
            self._kin[person.race][person.member] += 1
        self._card, self._family = self._prices()
        self._pranks: dict[tuple[str, int], float] = {}

    def _believed(self) -> Odds:
        return self._reading.odds(self.race, self.game.races)

    def _prices(self) -> tuple[dict[str, float], dict[str, float]]:
        """A card of a rival's race wins a point if that rival is guessed, and loses one if not."""
        stake = dict.fromkeys(self.game.races, 0.0)
        for odds in self.odds.values():
            for race, favoured in shares({race: p**3 for race, p in odds.items()}).items():
                guessed = favoured + self._time * max(0.0, HINDSIGHT - favoured)
                stake[race] += odds[race] * (2 * guessed - 1)
        family = {race: 1 + points for race, points in stake.items()} | {self.race: OWN_FAMILY}
        card = stake | {self.race: 1.0}
        for race, points in card.items():
            fodder = (GNOME_FODDER if race == GNOME else FODDER) * min(1.0, self._turns / 3)
            card[race] += fodder * (1 - max(0.0, points))
        return card, family

    # Cards

    def gain(self, person: Person) -> float:
        return self._copy(person.race, self._kin[person.race][person.member] + 1, person.member)

    def loss(self, person: Person) -> float:
        return self._copy(person.race, self._kin[person.race][person.member], person.member)

    def _copy(self, race: str, nth: int, member: str) -> float:
        """The nth copy of a member belongs to the nth family."""
        others = sum(n >= nth for other, n in self._kin[race].items() if other != member)
        progress = self._promise[others + 1] - self._promise[others]
        return self._card[race] + self._family[race] * progress

    @cached_property
    def _average(self) -> dict[str, float]:
        """The gain from an unknown member of each race."""
        return {
            race: sum(self._copy(race, n + 1, member) for member, n in kin.items()) / len(kin)
            for race, kin in self._kin.items()
        }

    def blind(self) -> float:
        """The gain from a card off the Blender, which is short of whatever is in sight."""
        game = self.game
        unseen = dict.fromkeys(game.races, len(game.supply(Person)) / len(game.races) + 0.1)
        for person in game.people_of(self.seat) + game.cards[OPEN] + game.cards[DISCARD]:
            unseen[person.race] -= 1
        return sum(share * self._average[race] for race, share in shares(unseen).items())

    def in_public(self, person: Person) -> float:
        """The gain from a card taken in full view: it may tell, and a rival cannot have it."""
        wanted = sum(odds[person.race] for odds in self.odds.values())
        tell = self.tell(Sign.TOOK, [person], self.rivals)
        return self.gain(person) + 0.3 * self.spite * wanted + tell

    def spent(self, *people: Person) -> float:
        """The loss from cards that are played, sold or discarded in full view."""
        return sum(map(self.loss, people)) - self.tell(Sign.SHED, people, self.rivals)

    def tell(self, sign: Sign, people: Sequence[Person], watchers: Sequence[int]) -> float:
        """The gain from what some rivals make of a sign. By rule of thumb, few signs matter."""
        if sign is not Sign.TOOK or len(watchers) < len(self.rivals):
            return 0.0
        return self._secrecy * sum(-1 if person.race == self.race else 0.25 for person in people)

    @cached_property
    def _secrecy(self) -> float:
        exposure = self._reading.exposure(self.race, self.game.races)
        return TELL * self._time * (1 - exposure)

    def to_rival(self, rival: int, race: str) -> float:
        """What it is worth that a rival goes without a card."""
        return self.spite * (0.2 + self.odds[rival][race])

    # Coins

    def coins(self, more: int, victims: Iterable[int] = ()) -> float:
        """The gain from so many more coins, and from a Gnome's toll on any `victims`."""
        purses, spite = self.game.purse[:], 0.0
        for victim in victims:
            toll = min(GNOME_TOLL, purses[victim])
            spite += self.spite * (self._spend(purses[victim]) - self._spend(purses[victim] - toll))
            purses[victim] -= toll
            more += toll
        purses[self.seat] += more
        return self._wealth(purses) - self._wealth(self.game.purse) + spite

    def _spend(self, coins: int) -> float:
        most = SPENDING * self._turns + 0.01
        return COIN * most * math.tanh(coins / most)

    def _wealth(self, purses: list[int]) -> float:
        lead = purses[self.seat] - max(purses[rival] for rival in self.rivals)
        chance = 0.5 + 0.5 * math.tanh(lead / self._coin_swing)
        bonus = RICHEST * (1 + self.spite)
        return self._spend(purses[self.seat]) + bonus * chance

    # Pranks

    def prank(self, race: str, cards: int) -> float:
        """The gain from a prank on the best victims, before the cost of its cards."""
        if (race, cards) not in self._pranks:
            prank = PRANKS[race, cards]
            each = {rival: self.against(rival, race, prank) for rival in self.rivals}
            victims = sorted(each, key=each.__getitem__, reverse=True)[: prank.victims]
            if race == GNOME:
                gain = self.coins(prank.bonus, victims)
            else:
                gain = self.coins(prank.bonus) + sum(each[victim] for victim in victims)
            self._pranks[race, cards] = gain
        return self._pranks[race, cards]

    def against(self, rival: int, race: str, prank: Prank) -> float:
        if race == GNOME:
            return self.coins(0, [rival])
        size = len(self.game.cards[HAND[rival]])
        pulls, odds = min(prank.pulls, size), self.odds[rival]
        # Early hands are mostly as they were dealt, and so say little.
        gain = PEEK * pulls * (1 - max(odds.values())) * (1.5 - self._time)
        if race != FAERIE:
            loot = {each: self.to_rival(rival, each) for each in odds}
            if race != PIXIE:
                loot = {each: loot[each] + self._average[each] for each in odds}
            gain += _best_of(pulls, prank.takes, loot, self._mix(rival, size))
            gain -= min(pulls, prank.takes) * self._given_back(rival, race)
        if race == KOBOLT:
            amends = [self.to_rival(rival, person.race) for person in self.game.cards[OPEN]]
            gain -= prank.takes * max(amends, default=0.0)
        if race in BLOCKABLE and self.game.purse[rival]:
            gain *= UNBLOCKED
        return gain

    def _given_back(self, rival: int, race: str) -> float:
        if race == NIXIE:
            hand = self.game.cards[HAND[self.seat]]
            gifts = sorted(self.loss(p) + self.to_rival(rival, p.race) for p in hand)
            # The very cheapest cards are likely to be the Nixies themselves.
            return gifts[len(gifts) // 3] if gifts else 1.0
        return 0.25 * self.spite if race == PIXIE else 0.0

    def _mix(self, rival: int, size: int) -> dict[str, float]:
        """The share of each race in a rival's hand."""
        known, races = self._reading.known[rival], self.game.races
        unknown = max(1, size - known.total())
        odds = self.odds[rival]
        return shares({r: known[r] + unknown * (0.85 / len(races) + 0.15 * odds[r]) for r in races})

    def harm(self) -> float:
        """What the prank on the mat is likely to cost this seat, if it is allowed."""
        game, thief = self.game, self.game.active
        (race, _), prank, hand = game.played, game.prank, game.cards[HAND[self.seat]]
        pulls = min(prank.pulls, len(hand))
        harm = 0.12 * pulls * self._secrecy / TELL
        if race == FAERIE:
            return harm
        costs: dict[str, float] = {p: self.loss(p) + self.to_rival(thief, p.race) for p in hand}
        # A thief who pulls more cards is likelier to find one that hurts.
        mix = shares({person: hand.count(person) for person in hand})
        harm += _best_of(max(prank.takes, pulls - 1), prank.takes, costs, mix)
        if race == KOBOLT:
            harm -= prank.takes * max(map(self.gain, game.cards[OPEN]), default=0.0)
        if race == NIXIE:
            harm -= prank.takes * (min(self._average.values()) + 0.2 * self.spite)
        return harm


def _best_of(pulls: int, takes: int, worth: dict[str, float], mix: dict[str, float]) -> float:
    """The expected worth of the best one or two among some cards that are pulled blind."""
    total, better, taken = 0.0, 0.0, 0.0
    for kind in sorted(worth, key=worth.__getitem__, reverse=True) if pulls else ():
        better = min(1.0, better + mix[kind])
        none = (1 - better) ** pulls
        one = pulls * better * (1 - better) ** (pulls - 1)
        expected = 1 - none + (takes > 1) * (1 - none - one)
        total += worth[kind] * (expected - taken)
        taken = expected
    return total
