"""What a rival's Work and hand may be, going by the cards not yet seen and by how imps lay."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from game.bots.mind import Mind
from game.engine.events import Changed, Event, Marked, Moved
from game.rules.battle_imps.damage import Shape, shape_of
from game.rules.battle_imps.pieces import (
    BACKSTAB,
    DECK,
    DODGE,
    GUTS,
    HAND,
    HAND_SIZE,
    NEXT,
    WEAPONS,
    WILD,
    WORK,
    Skill,
    set_worth,
)
from game.rules.battle_imps.rules import BattleImps

# How often an imp has saved a card for its sinner from the round before.
SAVED = 0.45
# A hand is this much less likely for each card more or fewer than it would naturally lay.
MISFIT = 0.2
# An imp keeps a card to defend with when its value, times the points at stake, is over this.
WORTH_GUARDING = 4


class Skirmishes:
    """What everyone has seen of this round: the cards laid, and whose guard has been broken."""

    def __init__(self, mind: Mind) -> None:
        self.laid: Counter[str] = Counter()
        self.broken: set[int] = set()
        self._victim: int | None = None

    def observe(self, event: Event) -> None:
        match event:
            case Changed(fact="round"):
                self.laid, self.broken = Counter(), set()
            case Changed(fact="victim"):
                self._victim = event.value
            case Moved() if event.target in WORK:
                self.laid[event.target] += 1
            case Marked() if self._victim is not None and event.zone == WORK[self._victim]:
                self.broken.add(self._victim)


class Sighting(NamedTuple):
    """One guess at a rival, with the best defence that it could put up to each weapon."""

    weight: float
    work: Shape
    guards: dict[str, int]


def guards_in(hand: Iterable[Skill]) -> dict[str, int]:
    totals = dict.fromkeys((GUTS, DODGE, *WEAPONS), 0)
    for card in hand:
        totals[card.trait] += card.value
    return {weapon: max(totals[weapon], totals[DODGE]) for weapon in WEAPONS}


def picked_sin(sins: Iterable[str], weakness: str) -> str:
    """The second sin that scores most on a wild roll."""
    others = [sin for sin in sins if sin != weakness]
    return max(others, key=others.count, default="")


class Scout:
    """An imagined world's Work is any old cards. These guesses are laid as an imp would."""

    def __init__(self, game: BattleImps, seat: int, rival: int, seen: Skirmishes) -> None:
        self._game, self._rival, self._seen = game, rival, seen
        hidden = (HAND, WORK) if not game.setup.open_hands else (WORK,)
        zones = [DECK, *(zones[each] for zones in hidden for each in game.rivals_of(seat))]
        self._unseen = sorted(card for zone in zones for card in game.cards[zone])
        self._weakness = game.weakness(rival)
        self._savings = [card for card in self._unseen if card.sin == self._weakness]
        self._next_sins = [sinner.sin for sinner in game.cards[NEXT[rival]]]

    def sighting(self, luck: Random) -> Sighting:
        game, rival, dealt = self._game, self._rival, self._deal(luck)
        second = game.die
        if second == WILD:
            second = picked_sin((card.sin for card in dealt), self._weakness)
        ruses, eager, loath = self._lay(dealt, second)
        weight, work, hand = 1.0, eager, loath
        if game.active is not None:
            laid, in_order = self._seen.laid[WORK[rival]], eager + loath
            weight, work, hand = MISFIT ** abs(laid - len(eager)), in_order[:laid], in_order[laid:]
            # Work that still stands has not lost its Guts.
            work.sort(key=lambda card: 0 if card.trait == GUTS and card in ruses else luck.random())
            del work[len(game.cards[WORK[rival]]) :]
            # An imp whose guard was broken has no Dodges left. Any other has spent its weapons.
            broken = rival in self._seen.broken
            hand = [card for card in hand if not (broken and card.trait == DODGE)]
            hand.sort(key=lambda card: card.trait in WEAPONS)
            hand = game.cards[HAND[rival]] if game.setup.open_hands else hand
            hand = hand[: len(game.cards[HAND[rival]])]
        return Sighting(weight, shape_of(work, ruses, self._weakness, second), guards_in(hand))

    def _deal(self, luck: Random) -> list[Skill]:
        game = self._game
        if game.setup.open_hands and game.active is None:
            return sorted(game.cards[HAND[self._rival]])
        dealt = luck.sample(self._unseen, min(HAND_SIZE, len(self._unseen)))
        saving = game.round > 1 and self._savings and luck.random() < SAVED
        if saving and (saved := luck.choice(self._savings)) not in dealt:
            dealt[0] = saved
        return dealt

    def _lay(self, dealt: list[Skill], second: str) -> tuple[list[Skill], list[Skill], list[Skill]]:
        """The ruses, the cards that an imp would lay, keenest first, and those it would keep."""
        scoring = [card for card in dealt if card.sin in (self._weakness, second)]
        spare = [card for card in dealt if card not in scoring]
        guts = [card for card in spare if card.trait == GUTS]
        doubler, stake = guts[:1] if scoring else [], set_worth(len(scoring))

        def is_kept(card: Skill) -> bool:
            guards = card.value * stake * (1 + (card.trait == DODGE)) > WORTH_GUARDING
            return guards or card.sin in self._next_sins or bool(guts and card.trait != DODGE)

        loath = [card for card in spare if card not in doubler and is_kept(card)]
        padding = [card for card in spare if card not in doubler and card not in loath]
        ruses = doubler + [card for card in spare if card.trait == BACKSTAB]
        return ruses, scoring + doubler + padding, loath
