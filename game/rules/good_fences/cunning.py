"""Thieves who follow the fair, topple the mean, and cheat when the loot is worth the grudge.

Every rating is in gold.
"""

from collections import Counter
from copy import copy
from typing import Self

from game.bots.judgement import Judgement, whim
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.rules.good_fences.pieces import BLUE, DISTRICT, GREEN, NAMES, RANK, RED
from game.rules.good_fences.repute import MEAN, STRANGER, Grudges, overheard, repute
from game.rules.good_fences.rules import GoodFences
from game.rules.good_fences.talk import BY_RANK, EVENLY, KEEP_ALL, MY_SIDE

Side = tuple[int, ...]

# What is left of trust after each broken promise, and in the last round, when nobody needs it.
GRUDGE, LAST_ROUND = 0.7, 0.3
# A mean Leader is one to topple, even at a loss of so much a round, and a generous one to keep.
SPITE, GRATITUDE = 5.0, 3.0
# Only the richest thief wins, so each coin by which a Leader is ahead is a reason for a coup.
ENVY = 0.02
# For each round to come: the worth of a fair name, of a kept promise, and of leading every pack.
GOOD_NAME, WORD, LEADING = 36.0, 5.0, 14.0
# The last Leaders keep everything, which makes a good rank worth this much more.
LAST_HAUL = 40.0
# The share of thieves who go where they say, and what it is worth to be one of them.
HONEST, HONOUR = 0.8, 2.5
# A path must look this many times better to be worth breaking one's word for.
TEMPTING = 1.7
# Past this many thieves, a pack is thought to gain nothing but a greedier Leader.
CROWD = 3.5
# The part of a prize that is staked by the head of a side, and by the others.
HEAD_STAKES, HAND_STAKES = 0.25, 0.12
# A stake strays from that by up to this part, either way.
NERVE = 0.4
# How much worse a stake is rated for being out by a whole purse.
WASTE = 55
# The Guard is drawn to loot: a haul of this size is thought as likely to be seized as not.
CONSPICUOUS = 120
# So far below the best that only Easy picks it, and so far that nobody does.
POINTLESS, OUT_OF_THE_QUESTION = -12.0, -1000.0

SPLITS = {
    GoodFences.share_evenly: EVENLY,
    GoodFences.share_by_rank: BY_RANK,
    GoodFences.share_with_side: MY_SIDE,
    GoodFences.keep_all: KEEP_ALL,
}


def standing(game: GoodFences, rank: int) -> float:
    """What a rank token will earn by leading, from the next round on."""
    if not (left := game.rounds_left):
        return 0
    return (LEADING * left + LAST_HAUL) * (1 - (rank - 1) / len(game.seats)) ** 2


class Cunning(Judgement[GoodFences]):
    blur = 18.0

    def __init__(self) -> None:
        self._seat: int | None = None
        self._grudges: Counter[int] = Counter()

    def informed(self, mind: Mind) -> Self:
        wiser = copy(self)
        wiser._seat, wiser._grudges = mind.seat, mind.digest(Grudges).against
        return wiser

    def trust(self, game: GoodFences, seat: int, leader: int) -> float:
        trust = repute(game.dealings[leader]) * (1 if game.rounds_left else LAST_ROUND)
        return trust * GRUDGE ** self._grudges.get(leader, 0) if seat == self._seat else trust

    def rate(self, game: GoodFences, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        match game.steps[-1].name:
            case game.claiming:
                # Without a whim, a pack would all think alike and never part.
                outlook = self.outlook(game, seat, {}).items()
                worths = {
                    to: worth * (0.6 + whim(game, game.round, seat, to)) for to, worth in outlook
                }
                silence = max(worths.values()) + POINTLESS / 3
                return [worths[NAMES.index(c.value)] if c.value else silence for c in choices]
            case game.moving:
                return self.rate_paths(game, seat, choices)
            case game.conferring:
                return self.rate_promises(game, seat, choices)
            case game.choosing:
                unrest = self.unrest(game, seat)
                # The supporting stones are alike, so only one is worth a thought.
                ratings = {RED: 2 * unrest, GREEN: 0, BLUE: OUT_OF_THE_QUESTION}
                return [ratings[str(choice.card)] for choice in choices]
            case game.staking:
                ideal, purse = self.bid(game, seat), game.scores[seat]
                return [-WASTE * abs(choice.value - ideal) / purse for choice in choices]
            case game.sharing:
                return self.rate_splits(game, seat, choices)
        return self.rate_ranks(game, seat, draft, choices)

    def answers(self, game: GoodFences, seat: int, offer: Action) -> list[Action]:
        if offer.verb != game.stake:
            return super().answers(game, seat, offer)
        ideal = self.bid(game, seat)
        purse = game.scores[seat]
        amounts = {0, ideal, min(purse, round(1.5 * ideal)), purse // 2, purse}
        return [offer._replace(value=amount) for amount in sorted(amounts)]

    # Where to go

    def comers(
        self, game: GoodFences, seat: int, claims: dict[int, int]
    ) -> dict[int, list[tuple[int, float]]]:
        """For each district, the rivals who may come, in order of rank, with the chance of each."""
        comers: dict[int, list[tuple[int, float]]] = {d: [] for d in range(len(game.victims))}
        lures = [victims + 1 for victims in game.victims]
        for rival in sorted(game.rivals_of(seat), key=game.rank_of):
            a, b, c = ways = game.exits(rival).values()
            claim = claims.get(rival)
            doubt = (1 if claim is None else 1 - HONEST) / (lures[a] + lures[b] + lures[c])
            for to in ways:
                comers[to].append((rival, doubt * lures[to] + (HONEST if to == claim else 0)))
        return comers

    def outlook(self, game: GoodFences, seat: int, claims: dict[int, int]) -> dict[int, float]:
        """The share that a seat can expect down each of its paths."""
        comers, rank, worths = self.comers(game, seat, claims), game.rank_of(seat), {}
        for to in game.exits(seat).values():
            thieves, unled, part = 1.0, 1.0, 0.0
            for rival, chance in comers[to]:
                thieves += chance
                if game.rank_of(rival) < rank:
                    part += unled * chance * self.trust(game, seat, rival)
                    unled *= 1 - chance
            part *= min(1, CROWD / thieves) ** 2
            part += unled * (2 * thieves / (thieves + 1) if game.rounds_left else thieves)
            even = (game.victims[to] + 1) * (2 * thieves + 2)
            safe = CONSPICUOUS / (CONSPICUOUS + even * thieves) if game.guarded else 1
            worths[to] = even * part * safe
        return worths

    def rate_paths(self, game: GoodFences, seat: int, choices: list[Action]) -> list[float]:
        claims = {other: to for other, to in enumerate(game.claims) if to is not None}
        worths = self.outlook(game, seat, claims)
        if seat in claims:
            worths[claims[seat]] *= TEMPTING
        districts = [DISTRICT.index(choice.target) for choice in choices]
        if choices[0].verb == game.walk:
            return [worths[to] for to in districts]
        comers, mine = self.comers(game, seat, claims), max(worths, key=worths.__getitem__)
        crowds = [sum(chance for _, chance in comers[to]) for to in districts]
        return [
            POINTLESS if to == mine else (game.victims[to] + 1) * 2 * crowd * (crowd + 1)
            for to, crowd in zip(districts, crowds, strict=True)
        ]

    # Whether to fight

    def prizes(self, game: GoodFences, seat: int, side: Side, foes: Side) -> tuple[float, float]:
        """What winning a coup is worth to the head of a side, and to each of the others."""
        loot, size = game.reckon(side).gold, len(side)
        ranks = abs(standing(game, game.rank_of(side[0])) - standing(game, game.rank_of(foes[0])))
        kept = loot * 2 / (size + 1) if game.rounds_left else loot
        return kept + ranks, loot / size * self.trust(game, seat, side[0])

    def spite(self, game: GoodFences, seat: int, leader: int) -> float:
        """What it is worth to a seat to see this Leader fall."""
        ahead = game.scores[leader] + standing(game, game.rank_of(leader)) - game.scores[seat]
        meanness = max(0, 1 - self.trust(game, seat, leader) / MEAN)
        return SPITE * game.rounds_left * meanness + ENVY * max(0, ahead)

    def war_chest(self, game: GoodFences, side: Side, head: float, hand: float) -> float:
        stakes = (min(game.scores[mate], HAND_STAKES * hand) for mate in side[1:])
        return min(game.scores[side[0]], HEAD_STAKES * head) + sum(stakes) + 1

    def fight(self, game: GoodFences, seat: int, rebels: Side, loyal: Side) -> float:
        """What a seat on one of these sides can expect of a coup, less its stake."""
        ours, theirs = (rebels, loyal) if seat in rebels else (loyal, rebels)
        head, hand = self.prizes(game, seat, ours, theirs)
        spite = self.spite(game, seat, loyal[0]) if seat in rebels else 0
        might = self.war_chest(game, ours, head + spite, hand + spite) ** 2
        odds = might / (
            might + self.war_chest(game, theirs, *self.prizes(game, seat, theirs, ours)) ** 2
        )
        prize, part = (head, HEAD_STAKES) if seat == ours[0] else (hand, HAND_STAKES)
        return odds * (prize + spite) - min(game.scores[seat], part * prize)

    def unrest(self, game: GoodFences, seat: int) -> float:
        """How much better a follower does by challenging than by supporting."""
        pack, promises = game.pack_of(seat), overheard(game, seat)
        leader = pack[0]
        hated = repute(game.dealings[leader]) < MEAN or not game.rounds_left
        others = [
            mate
            for mate in pack[1:]
            if mate != seat and (promises[mate].backs is None if mate in promises else hated)
        ]
        rebels = tuple(mate for mate in pack if mate == seat or mate in others)
        loyal = tuple(mate for mate in pack if mate not in rebels)
        if others:
            with_me = tuple(mate for mate in pack if mate not in others)
            peace = self.fight(game, seat, tuple(others), with_me)
        else:
            loot = game.reckon(pack).gold
            peace = self.trust(game, seat, leader) * loot / len(pack)
            if (promise := promises.get(leader)) and promise.terms:
                offered = game.split(leader, promise.terms, loot)[seat]
                peace = (peace + min(peace / STRANGER, offered)) / 2
        word = 0.0 if seat not in promises else HONOUR if promises[seat].backs is None else -HONOUR
        generosity = max(0, self.trust(game, seat, leader) - STRANGER) / (1 - STRANGER)
        peace += GRATITUDE * game.rounds_left * generosity
        return self.fight(game, seat, rebels, loyal) - peace + word

    def bid(self, game: GoodFences, seat: int) -> int:
        pack, side = game.pack_of(seat), game.side_of(seat)
        foes = tuple(mate for mate in pack if mate not in side)
        usual, most = self.means(game, seat, side, foes)
        return min(most, round(usual * (1 + NERVE * (2 * whim(game, game.round, seat) - 1))))

    def means(self, game: GoodFences, seat: int, side: Side, foes: Side) -> tuple[float, int]:
        """What a seat would usually stake for its side, and the most that it could want to."""
        head, hand = self.prizes(game, seat, side, foes)
        prize, part = (head, HEAD_STAKES) if seat == side[0] else (hand, HAND_STAKES)
        if rebel := game.rank_of(foes[0]) < game.rank_of(side[0]):
            prize += self.spite(game, seat, foes[0])
        enough = sum(game.scores[foe] for foe in foes) + rebel
        return prize * part, min(game.scores[seat], enough)

    # What to promise, and what to pay

    def rate_promises(self, game: GoodFences, seat: int, choices: list[Action]) -> list[float]:
        """A Leader with a good name can afford to ask for more."""
        secure = repute(game.dealings[seat]) > 0.6 + 0.4 * whim(game, game.round, seat)
        terms = {BY_RANK: 0 if secure else -8, MY_SIDE: -4, EVENLY: -4.5 + game.round % 2}
        if game.pack_of(seat)[0] == seat:
            return [terms[c.value] if c.value else 2 * POINTLESS for c in choices]
        unrest = self.unrest(game, seat)
        ratings = {game.pledge: 0, game.listen: POINTLESS}
        return [
            unrest + (0 if c.value == MY_SIDE else POINTLESS) if c.value else ratings[c.verb]
            for c in choices
        ]

    def rate_splits(self, game: GoodFences, seat: int, choices: list[Action]) -> list[float]:
        ways = {verb: self.rate_split(game, seat, terms) for verb, terms in SPLITS.items()}
        ways[game.keep_word] = self.rate_split(game, seat, game.promised_by(seat))
        ways |= {game.keep_rest: 0, game.stay_on: 0}
        return [ways.get(choice.verb, OUT_OF_THE_QUESTION) for choice in choices]

    def rate_split(self, game: GoodFences, seat: int, terms: str) -> float:
        loot, promise = game.loot_of(seat), overheard(game, seat).get(seat)
        paid = game.split(seat, terms, loot)
        fairness = game.fairness(seat, paid, loot)
        cost = 0 if fairness is None else GOOD_NAME * (1 - fairness / 100) ** 2
        if promise and promise.terms:
            owed = game.split(seat, promise.terms, loot)
            cost += WORD * any(paid.get(mate, 0) < gold for mate, gold in owed.items())
        witnesses = max(1, len(game.side_of(seat)) / CROWD)
        return loot - sum(paid.values()) - cost * witnesses * game.rounds_left

    def rate_ranks(
        self, game: GoodFences, seat: int, draft: Move, choices: list[Action]
    ) -> list[float]:
        """The best tokens go to fellow rebels, and then to whoever is likeliest to share."""
        followers = game.pack_of(seat)[1:]
        favourites = sorted(
            followers, key=lambda mate: (not game.challenged(mate), -self.trust(game, seat, mate))
        )
        wanted = {RANK[was]: RANK[now] for was, now in zip(followers, favourites, strict=True)}
        # One order of handing them out is as good as another, so the first is preferred.
        moves = [c for c in choices if c.source and wanted[c.source] == c.target][:1]
        return [
            -POINTLESS if c in moves else OUT_OF_THE_QUESTION if c.source else 0 for c in choices
        ]
