"""Hard as a runner: it weighs each lay by where the grabs will go, and by the road that is left."""

from collections import Counter
from collections.abc import Container, Iterator
from math import prod
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.rules.more_brains.course import Course, after_drawing, leaving
from game.rules.more_brains.hunting import shares
from game.rules.more_brains.laying import Cards, strength
from game.rules.more_brains.looks import (
    Figure,
    appetites,
    assurance,
    credit,
    feels_safe,
    figure,
    figures,
)
from game.rules.more_brains.nerve import HONEST
from game.rules.more_brains.odds import at_least, convincing, grabs
from game.rules.more_brains.pieces import ADVANCED, FOR_A_MATCH, HAND, LAY, total_of
from game.rules.more_brains.rules import MoreBrains
from game.rules.more_brains.tells import Reading, peril, read, unmatched, will_match

# Totals worth trying without a match. The first stands for the cheapest, however low.
AIMS = (-99, 0, 2, 5, 9, 14)
# The part of its chances that a runner gives up for an honest face, to be believed later.
CANDOUR = 0.02
# How many ways are imagined for the others to lay.
SCENES = 12
# The counts that are laid with no thought of looking like a match.
FEW = (0, 0, 1, 1, 1, 2)


class Lay(NamedTuple):
    """With the `chance` of getting out in the end."""

    chance: float
    cards: Cards
    calm: bool


class Scene(NamedTuple):
    """One way that the others may have laid: how they look, and what tile-mates really have."""

    figures: dict[int, Figure]
    mates: list[Reading]


def lays(hand: Cards, chosen: Cards, safety: int) -> Iterator[Cards]:
    """For each count of cards, the cheapest ways to a match and to a few lesser totals."""
    rest = tuple((Counter(hand) - Counter(chosen)).elements())
    ways = {(len(chosen), total_of(chosen)): (0.0, chosen)}
    for card in rest:
        cost = strength((card,))
        for (count, total), (spent, cards) in list(ways.items()) if card not in ADVANCED else ():
            known = ways.get(key := (count + 1, total + card.points))
            if not known or spent + cost < known[0]:
                ways[key] = spent + cost, (*cards, card)
    tries: dict[tuple[int, int], Cards] = {}
    for (count, total), (_, cards) in sorted(ways.items(), key=lambda way: (way[1][0], -way[0][1])):
        if total == safety:
            tries.setdefault((0, safety), cards)
        elif count <= max(len(chosen), convincing(safety)):
            for aim in AIMS:
                if total >= aim:
                    tries.setdefault((count, aim), cards)
    tricks = tuple(card for card in rest if card in ADVANCED)
    for cards in dict.fromkeys(tries.values()):
        yield from (cards + tricks[:n] for n in range(len(tricks) + 1))


class Flight:
    """One runner's round, once everyone has moved."""

    def __init__(self, game: MoreBrains, seat: int, refused: Container[int]) -> None:
        self._game, self._seat, self._refused = game, seat, refused
        self._here, self._zombies = game.where(seat), len(game.zombies)
        self._tile, others = game.bonus_for(seat, self._here), len(game.runners) - 1
        self._onward = leaving(Course(game.ground, game.tiles, others), self._here)
        luck, last = Random(game.seed), game.runners[-1] == seat and game.phase == LAY
        self._scenes = [self._imagine(luck) for _ in range(1 if last else SCENES)]
        self._coming: dict[tuple[int, bool], list[list[float]]] = {}
        self._outrun: dict[int, list[tuple[list[float], float]]] = {}

    def best(self, hand: Cards, chosen: Cards = ()) -> Lay:
        safety, assuring = self._tile.safety, assurance(self._game, self._seat, calm=True) >= 0.5
        best = max(self._try(hand, cards, assuring) for cards in lays(hand, chosen, safety))
        honest = self._try(hand, best.cards, feels_safe(total_of(best.cards), safety))
        return honest if honest.chance >= best.chance * (1 - CANDOUR) else best

    def _try(self, hand: Cards, cards: Cards, calm: bool) -> Lay:
        (safety, each, highest), total = self._tile, total_of(cards)
        kept, outrun = strength(hand) - strength(cards), self._outruns(total)
        if total == safety:
            ties = fmean(sum(mate.matched for mate in scene.mates) for scene in self._scenes)
            drawn = FOR_A_MATCH + each + highest / (1 + ties)
            return Lay(after_drawing(self._onward, kept, drawn), cards, calm)
        tricks, alive, crowned = sum(card in ADVANCED for card in cards), 0.0, 0.0
        for coming, (tail, top) in zip(self._grabs(len(cards), calm), outrun, strict=True):
            lives = sum(chance * tail[max(0, n - tricks)] for n, chance in enumerate(coming))
            alive, crowned = alive + lives, crowned + min(lives, top)
        chance = (alive - crowned) * after_drawing(self._onward, kept, each)
        chance += crowned * after_drawing(self._onward, kept, each + highest)
        return Lay(chance / len(outrun), cards, calm)

    def _outruns(self, total: int) -> list[tuple[list[float], float]]:
        """In each scene, the chances of beating at least so many tile-mates, and all of them."""
        if total not in self._outrun:
            safety = self._tile.safety
            slower = ([mate.below(total, safety) for mate in each.mates] for each in self._scenes)
            self._outrun[total] = [(at_least(each, self._zombies), prod(each)) for each in slower]
        return self._outrun[total]

    def _grabs(self, laid: int, calm: bool) -> list[list[float]]:
        """In each scene, the chance of each number of grabs."""
        if (laid, calm) not in self._coming:
            game, seat = self._game, self._seat
            kept = len(game.cards[HAND[seat]]) - laid
            me = {seat: figure(game, self._here, laid, kept, credit(game, seat, calm))}
            wants = (appetites(scene.figures | me, self._zombies) for scene in self._scenes)
            parts = (round(shares(each)[seat], 2) for each in wants)
            self._coming[laid, calm] = [grabs(self._zombies, part) for part in parts]
        return self._coming[laid, calm]

    def _imagine(self, luck: Random) -> Scene:
        game = self._game
        scene = Scene(figures(game), [])
        for runner in game.runners:
            if runner == self._seat:
                continue
            if game.faces[runner]:
                reading = read(game, runner, runner in self._refused)
            else:
                scene.figures[runner], reading = self._lay_for(runner, luck)
            if game.where(runner) == self._here:
                scene.mates.append(reading)
        return scene

    def _lay_for(self, runner: int, luck: Random) -> tuple[Figure, Reading]:
        game = self._game
        tile, safety, held = game.where(runner), game.safety(runner), len(game.cards[HAND[runner]])
        matched = luck.random() < will_match(game, runner, tile, runner in self._refused)
        padded = matched or luck.random() < 0.15 + peril(game) / 2
        laid = min(held, convincing(safety) if padded else luck.choice(FEW))
        sign = credit(game, runner, calm=matched == (luck.random() < HONEST))
        reading = Reading(matched, unmatched(laid, game.bonus_for(runner, tile), peril(game)))
        return figure(game, tile, laid, held - laid, sign), reading
