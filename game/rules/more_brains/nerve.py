"""The rules of thumb by which bots run, trade, bluff and grab."""

from collections import Counter
from math import sqrt

from game.bots.judgement import Judgement, whim
from game.engine.actions import Action, Move
from game.rules.more_brains.laying import (
    Cards,
    best_lay,
    danger_for,
    hand_of,
    has_match,
    strength,
    swapped,
)
from game.rules.more_brains.looks import appetites, feels_safe, figures
from game.rules.more_brains.odds import (
    needs,
)
from game.rules.more_brains.pieces import (
    ADVANCED,
    HAND,
    NUMBERS,
    OFFERED,
    OFFERS,
    TILES,
    Escape,
    can_make,
    total_of,
)
from game.rules.more_brains.rules import MoreBrains

# In ratings of a tile: a first companion there, and being able to match it.
COMPANY, MATCHABLE = 1.3, 0.8
# How much better a tile must be, for a bot to speak up for it.
SHYNESS = 0.1
# The most points that a bot gives away to a tile-mate, when it loses no match by that.
FAVOUR = 2
# How often a face tells the truth, and how much a zombie picks at random.
HONEST, CAPRICE = 2 / 3, 0.25


class Nerve(Judgement[MoreBrains]):
    blur = 0.85

    def rate(self, game: MoreBrains, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        match game.steps[-1].name:
            case "planning":
                return self._plans(game, seat, choices)
            case "moving":
                return [self._tile(game, seat, TILES.index(step.target)) for step in choices]
            case "offering":
                return self._offers(game, seat, draft, choices)
            case "answering":
                return [self.rate_swap(game, seat) if each.source else 0 for each in choices]
            case "laying":
                return self._lays(game, seat, draft, choices)
            case "grabbing":
                return self.rate_grabs(game, seat, choices)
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
        matchable = has_match(game.cards[HAND[seat]], game.tile(tile).safety)
        rating = self._route(game, seat, tile) + MATCHABLE * matchable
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

    def rate_swap(self, game: MoreBrains, seat: int) -> float:
        hand, after, safety = hand_of(game, seat), swapped(game, seat), game.safety(seat)
        was, now = has_match(hand, safety), has_match(after, safety)
        return 3 * (now - was) + (strength(after) - strength(hand) + FAVOUR + 0.5) / 3

    # Laying

    def lay(self, game: MoreBrains, seat: int, chosen: Cards) -> tuple[Cards, bool]:
        """The cards to end up laying, and whether to look calm."""
        hand, danger = hand_of(game, seat), danger_for(game, seat)
        cards, honest = best_lay(hand, chosen, danger), whim(game, game.round, seat) < HONEST
        return cards, feels_safe(total_of(cards), danger.tile.safety) == honest

    def _lays(self, game: MoreBrains, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        chosen = tuple(game.named(Escape, draft))
        plan, calm = self.lay(game, seat, ())
        if Counter(chosen) - Counter(plan):
            plan, calm = self.lay(game, seat, chosen)
        to_come: set[str | None] = {*(Counter(plan) - Counter(chosen))}
        face = game.look_calm if calm else game.look_panicked
        done = -1.0 if to_come else 1.0
        return [
            (1 if each.card in to_come else -1) if each.card else done - 2 * (each.verb != face)
            for each in choices
        ]

    # Grabbing

    def rate_grabs(self, game: MoreBrains, seat: int, choices: list[Action]) -> list[float]:
        wants = appetites(figures(game), len(game.zombies))
        prey = (each.target.seat for each in choices)
        return [0.7 * (wants[each] + CAPRICE * whim(game, game.round, seat, each)) for each in prey]
