"""How bots run, trade, bluff and read faces."""

from collections import Counter
from functools import lru_cache
from math import prod, sqrt
from typing import NamedTuple

from game.bots.judgement import Judgement, whim
from game.engine.actions import Action, Move
from game.rules.more_brains.odds import (
    A_CARD,
    Guess,
    from_held,
    from_laid,
    grabs,
    likelihood,
    needs,
    survival,
)
from game.rules.more_brains.pieces import (
    ADVANCED,
    CALM,
    FOR_A_MATCH,
    HAND,
    LAID,
    NUMBERS,
    OFFERED,
    OFFERS,
    TILES,
    Escape,
    Showing,
    Tile,
    can_make,
    total_of,
)
from game.rules.more_brains.rules import FOR_ESCAPING, MoreBrains

Cards = tuple[Escape, ...]

# In points of cards: a bat or an elixir in hand, and how fast hope fades with a shortfall.
A_TRICK, HOPE = 7, 11
# In ratings of a tile: a first companion there, and being able to match it.
COMPANY, MATCHABLE = 1.3, 0.8
# How much better a tile must be, for a bot to speak up for it.
SHYNESS = 0.1
# The most points that a bot gives away to a tile-mate, when it loses no match by that.
FAVOUR = 2
# Totals worth trying without a match, to edge past tile-mates who lay little.
NUDGES = (1, 4, 8, 13)
# A total this high feels safe.
RESPECTABLE = 10
# A zombie's extra appetite for a runner who looks like escaping, and how much it picks at random.
THREAT, CAPRICE = 2, 0.25


class Danger(NamedTuple):
    """What a runner knows as they lay. `onward` is the points that the rest of the way needs."""

    tile: Tile
    zombies: int
    runners: int
    mates: tuple[Guess, ...]
    onward: float


def strength(cards: Cards | list[Escape]) -> float:
    return sum(A_TRICK if card in ADVANCED else max(0, card.points) + 0.4 for card in cards)


def hope(points: float, needed: float) -> float:
    return likelihood((points - needed) / HOPE)


def cheapest(hand: Cards) -> dict[int, Cards]:
    """For each total that a hand can make, the way that leaves it strongest."""
    best: dict[int, tuple[float, Cards]] = {0: (0, ())}
    for card in hand:
        points, cost = card.points, strength((card,))
        for total, (spent, cards) in list(best.items()) if points else ():
            known = best.get(total + points)
            if not known or spent + cost < known[0]:
                best[total + points] = spent + cost, (*cards, card)
    return {total: cards for total, (_, cards) in best.items()}


def worth(laid: Cards, hand: Cards, danger: Danger) -> float:
    """The chance of living through this round, times the hope that is left after it."""
    (safety, each, highest), total = danger.tile, total_of(laid)
    slower = [mate.below(total, safety) for mate in danger.mates]
    drawn, alive = float(each), 1.0
    if total == safety:
        drawn += FOR_A_MATCH + highest / (1 + sum(mate.matched for mate in danger.mates))
    else:
        # Zombies go for those who cannot have matched.
        lure = 1 - from_laid(len(laid), safety).matched * 0.85
        share = lure / (lure + 0.5 * (danger.runners - 1))
        tricks = sum(card in ADVANCED for card in laid)
        alive = survival(grabs(danger.zombies, share), slower, tricks)
        drawn += highest * prod(slower)
    return alive * hope(strength(hand) - strength(laid) + A_CARD * drawn, danger.onward)


@lru_cache(maxsize=256)
def best_lay(hand: Cards, chosen: Cards, danger: Danger) -> Cards:
    """The best cards to end up laying, given those already `chosen` from the hand."""
    rest = tuple((Counter(hand) - Counter(chosen)).elements())
    ways, so_far, safety = cheapest(rest), total_of(chosen), danger.tile.safety
    totals = [min((n for n in ways if n + so_far >= least), default=0) for least in NUDGES]
    tries = [ways[n] for n in dict.fromkeys((safety - so_far, 0, *totals)) if n in ways]
    # A bluff pads the count with cards that are of little use.
    chaff = sorted((c for c in rest if c.points < 3 and c not in ADVANCED), key=_least_harm)
    for cards in tries[:]:
        short = -(-safety // 8) - len(chosen) - len(cards)
        padding = list((Counter(chaff) - Counter(cards)).elements())[: max(0, short)]
        tries += [(*cards, *padding)] if 0 < short == len(padding) else []
    tricks = tuple(card for card in rest if card in ADVANCED)
    tries += [cards + tricks[: n + 1] for n in range(len(tricks)) for cards in tries]
    return max((chosen + cards for cards in tries), key=lambda laid: worth(laid, hand, danger))


def _least_harm(card: Escape) -> int:
    return abs(card.points)


def feels_safe(total: int, safety: int) -> bool:
    return total == safety or total >= RESPECTABLE


class Nerve(Judgement[MoreBrains]):
    blur = 0.85
    obvious = 0.4
    rollouts = 12
    unit = 4.0

    def rate(self, game: MoreBrains, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        match game.steps[-1].name:
            case "planning":
                return self._plans(game, seat, choices)
            case "moving":
                return [self._tile(game, seat, TILES.index(step.target)) for step in choices]
            case "offering":
                return self._offers(game, seat, draft, choices)
            case "answering":
                return [self._swap(game, seat) if each.source else 0 for each in choices]
            case "laying":
                return self._lays(game, seat, draft, choices)
            case "grabbing":
                return self._grabs(game, seat, choices)
        # The best zombie to revive is the one who is nearest to winning as a zombie.
        return [len(game.victims(each.target.seat)) for each in choices]

    # Where to run

    def _route(self, game: MoreBrains, seat: int, tile: int) -> float:
        """How good a tile is for anyone."""
        ground = game.ground
        if tile == ground.exit:
            return 20
        backward = ground.steps_left[tile] > ground.steps_left[game.where(seat)]
        return -needs(ground, game.tiles)[tile][0] / 8 - 6 * backward

    def _tile(self, game: MoreBrains, seat: int, tile: int) -> float:
        points = [card.points for card in game.cards[HAND[seat]]]
        rating = self._route(game, seat, tile) + MATCHABLE * can_make(
            game.tile(tile).safety, points
        )
        # Those who are there already, and those who have said that they will be.
        company = game.standing.count(tile)
        company += sum(plan.tile == tile for plan in game.plans_put_to(seat))
        return rating + COMPANY * sqrt(company)

    def _plans(self, game: MoreBrains, seat: int, choices: list[Action]) -> list[float]:
        """A bot speaks up only when its cards suit a tile that the others would not pick."""
        tiles = [TILES.index(each.target) for each in choices[1:]]
        usual = max(tiles, key=lambda tile: self._route(game, seat, tile))
        par = self._tile(game, seat, usual) + SHYNESS
        return [0, *(self._tile(game, seat, tile) - par - (tile == usual) for tile in tiles)]

    # Trading

    def _offers(
        self, game: MoreBrains, seat: int, draft: Move, choices: list[Action]
    ) -> list[float]:
        hand, safety = game.cards[HAND[seat]], game.safety(seat)
        points = [card.points for card in hand]
        if draft:
            given = game.setup.card(Escape, draft[0].card)
            wanted = self._wanted(points, given.points, safety)
            return [2.0 * (each.value == wanted) - each.value / 20 for each in choices]
        if can_make(safety, points) or game.steps[-1].args[0] < OFFERS:
            return [0, *[-3.0] * (len(choices) - 1)]
        gains: dict[str | None, float] = {}
        for card in dict.fromkeys(hand):
            wanted = None if card in ADVANCED else self._wanted(points, card.points, safety)
            greed = 9 if wanted is None else wanted - card.points
            gains[card] = 1.5 - 0.4 * max(0, greed) if greed <= FAVOUR + 1 else -3
        # A full hand is likeliest to have the card, unless others are asking already.
        odds = {
            mate: len(game.cards[HAND[mate]]) / 40 - len(game.cards[OFFERED[mate]]) / 8
            for mate in game.partners(seat)
        }
        return [gains[each.card] + odds[each.target.seat] if each.card else 0 for each in choices]

    def _wanted(self, points: list[int], given: int, safety: int) -> int | None:
        """The lowest number that would make a match, in place of the one given."""
        kept = points[:]
        kept.remove(given)
        return next((n for n in NUMBERS if n != given and can_make(safety - n, kept)), None)

    def _swap(self, game: MoreBrains, seat: int) -> float:
        offer, hand, safety = game.offer_to(seat), game.cards[HAND[seat]], game.safety(seat)
        after = [*hand, game.setup.card(Escape, offer.card)]
        after.remove(game.numbered(offer.wanted))
        was, now = (can_make(safety, (card.points for card in each)) for each in (hand, after))
        return 3 * (now - was) + (strength(after) - strength(hand) + FAVOUR + 0.5) / 3

    # Laying

    def _danger(self, game: MoreBrains, seat: int) -> Danger:
        here = game.where(seat)
        tile = game.bonus_for(seat, here)
        mates = tuple(
            from_laid(len(game.cards[LAID[mate]]), tile.safety)
            if game.faces[mate]
            else from_held(len(game.cards[HAND[mate]]), tile.safety)
            for mate in game.mates(seat)
        )
        onward = needs(game.ground, game.tiles)[here][1]
        return Danger(tile, len(game.zombies), len(game.runners), mates, onward)

    def _lays(self, game: MoreBrains, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        hand, chosen = tuple(sorted(game.cards[HAND[seat]])), tuple(game.named(Escape, draft))
        danger = self._danger(game, seat)
        plan = Counter(best_lay(hand, (), danger))
        if Counter(chosen) - plan:
            plan = Counter(best_lay(hand, chosen, danger))
        to_come: set[str | None] = {*(plan - Counter(chosen))}
        honest = whim(game, game.round, seat) < 2 / 3
        calm = feels_safe(total_of(chosen), danger.tile.safety) == honest
        face = game.look_calm if calm else game.look_panicked
        done = -1.0 if to_come else 1.0
        return [
            (1 if each.card in to_come else -1) if each.card else done - 2 * (each.verb != face)
            for each in choices
        ]

    # Grabbing

    def _read(self, game: MoreBrains, runner: int) -> Guess:
        """From the count of cards, and the face as far as the runner's record bears it out."""
        guess = from_laid(len(game.cards[LAID[runner]]), game.safety(runner))
        record = [Showing(*each) for each in game.records[runner]]
        truths = sum((each.face == CALM) == feels_safe(each.total, each.safety) for each in record)
        trust = (truths + 4) / (len(record) + 6)
        sign = trust if game.faces[runner] == CALM else 1 - trust
        matched = guess.matched * sign
        return guess._replace(matched=matched / (matched + (1 - guess.matched) * (1 - sign)))

    def _grabs(self, game: MoreBrains, seat: int, choices: list[Action]) -> list[float]:
        guesses = {runner: self._read(game, runner) for runner in game.runners}
        exposed = sum(1 - guess.matched for guess in guesses.values())
        ratings = []
        for runner in (each.target.seat for each in choices):
            guess, safety = guesses[runner], game.safety(runner)
            others = grabs(len(game.zombies) - 1, round((1 - guess.matched) / exposed, 1))
            slower = (guesses[mate].below(guess.usual, safety) for mate in game.mates(runner))
            caught = (1 - guess.matched) * (1 - survival([0, *others], slower))
            onward = needs(game.ground, game.tiles)[game.where(runner)][1]
            threat = hope(A_CARD * len(game.cards[HAND[runner]]), onward)
            appetite = caught * (1 + THREAT * threat) + CAPRICE * whim(
                game, game.round, seat, runner
            )
            ratings.append(0.7 * appetite)
        return ratings

    # For Hard

    def prospects(self, game: MoreBrains, seat: int) -> float:
        if game.out[seat]:
            return FOR_ESCAPING
        if (tile := game.standing[seat]) is None:
            return len(game.victims(seat))
        onward = needs(game.ground, game.tiles)[tile][1]
        return FOR_ESCAPING * hope(strength(game.cards[HAND[seat]]), onward)

    def far_enough(self, start: MoreBrains, game: MoreBrains) -> bool:
        return game.round > start.round


JUDGEMENT = Nerve()
