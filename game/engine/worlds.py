"""Imagines whole positions that agree with what one seat knows. It never sees the real one."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random
from typing import Any, Generic, TypeVar

from game.engine.cards import Card
from game.engine.facts import Secrecy
from game.engine.game import Game
from game.engine.memory import Memory
from game.engine.positions import restore
from game.engine.setup import Setup
from game.engine.zones import Zone

G = TypeVar("G", bound=Game)

MOST_TRIES = 1000


class Worlds(Generic[G]):
    def __init__(self, rules: type[G], setup: Setup, memory: Memory) -> None:
        view = memory.view
        self._known = known = restore(rules, setup, view.cards, view.facts)
        self._secrets: list[tuple[str, int, Any]] = []
        for name, declared in rules.facts.items():
            for seat in () if declared.secrecy is Secrecy.PUBLIC else known.seats:
                if (key := f"{name}:{seat}") not in view.facts:
                    screened = declared.secrecy is Secrecy.SCREENED
                    could_be = [max(0, memory.paid[key])] if screened else declared.could_be
                    self._secrets.append((name, seat, could_be))
        self._reopen_seals(view.seat)

        self._backs = {
            back: (zone, at) for zone in known.cards for at, back in enumerate(memory.backs[zone])
        }
        self._fussy = {back for back, (zone, _) in self._backs.items() if zone.only}
        # The surest first, since they have the fewest places to go.
        self._clues = [
            (card, sorted(clue.backs - self._too_fussy_for(card)))
            for clue in sorted(memory.clues, key=lambda clue: len(clue.backs))
            for card in [setup.cards[clue.card]]
        ]
        self._pools = self._unaccounted()

    def guess(self, luck: Random) -> G:
        for _ in range(MOST_TRIES):
            world = self._any_world(luck)
            if not world.steps or world.is_possible():
                return world
        raise LookupError("no imagined world was possible")

    def _any_world(self, luck: Random) -> G:
        world = self._known.copy()
        world.seed = luck.getrandbits(64)
        for name, seat, could_be in self._secrets:
            getattr(world, name)[seat] = luck.choice(could_be)
        for back, card in self._deal(luck).items():
            zone, at = self._backs[back]
            world.cards[zone][at] = card
        return world

    def _reopen_seals(self, seat: int | None) -> None:
        """Rivals' sealed answers are unknown, so in a world they are still to be made."""
        known = self._known
        if known.steps and (step := known.steps[-1]).name.sealed:
            rivals = tuple(other for other in step.answered if other != seat)
            mine = tuple(other for other in step.answered if other == seat)
            known.steps = (
                *known.steps[:-1],
                step._replace(seats=step.seats + rivals, answered=mine),
            )

    def _unaccounted(self) -> list[tuple[list[Card], list[int], frozenset[Card]]]:
        """Each pool's backs, with its cards that are neither in sight nor remembered."""
        pools = self._known.pools()
        left = [Counter(pool.cards) for pool in pools]
        home = {zone: n for n, pool in enumerate(pools) for zone in pool.zones}
        seen = [(card, zone) for zone, cards in self._known.cards.items() for card in cards if card]
        seen += [(card, self._backs[backs[0]][0]) for card, backs in self._clues]
        for card, zone in seen:
            # A stolen card lies outside its own pool's zones.
            for cards in (left[home.get(zone, 0)], *left):
                if cards[card] > 0:
                    cards[card] -= 1
                    break
        fussy_first = sorted(self._backs, key=lambda back: back not in self._fussy)
        places = (set(pool.zones) for pool in pools)
        backs = ([b for b in fussy_first if self._backs[b][0] in zones] for zones in places)
        return [
            (list(cards.elements()), own, pool.certain)
            for cards, own, pool in zip(left, backs, pools, strict=True)
            if own
        ]

    def _deal(self, luck: Random) -> dict[int, Card]:
        """Match cards to backs: remembered cards first, and then the rest from the pools."""
        cards = [card for card, _ in self._clues]
        places = [backs for _, backs in self._clues]
        under: dict[int, int] = {}
        for clue, backs in enumerate(places):
            if vacant := [back for back in backs if back not in under]:
                under[luck.choice(vacant)] = clue
            else:
                _seat(clue, places.__getitem__, under, set())

        for spare, backs, certain in self._pools:
            if certain:
                vacancies = sum(back not in under for back in backs)
                spare = sorted(spare, key=lambda card: card in certain or luck.random())
                spare = spare[len(spare) - vacancies :]
            free = list(range(len(cards), len(cards) + len(spare)))
            free.sort(key=lambda _: luck.random())  # Twice as quick as `shuffle`.
            cards += spare
            places += [backs] * len(spare)
            for back in backs:
                if back in under:
                    continue
                for at, n in enumerate(free):
                    if back not in self._fussy or self._fits(cards[n], back):
                        under[back] = free.pop(at)
                        break
                else:
                    self._make_room(back, cards, places, under)
                    free = [n for n in free if n not in under.values()]
        return {back: cards[n] for back, n in under.items()}

    def _make_room(
        self, back: int, cards: list[Card], places: list[list[int]], under: dict[int, int]
    ) -> None:
        """No spare card fits this back, so shift cards that are already placed."""

        def fitting(back: int) -> list[int]:
            return [n for n, c in enumerate(cards) if back in places[n] and self._fits(c, back)]

        lying = {n: b for b, n in under.items()}
        if not _seat(back, fitting, lying, set()):
            raise LookupError(f"no pool has a card left for {self._backs[back][0]}")
        under.update({b: n for n, b in lying.items()})

    def _too_fussy_for(self, card: Card) -> set[int]:
        return {back for back in self._fussy if not self._fits(card, back)}

    def _fits(self, card: Card, back: int) -> bool:
        zone: Zone[Any] = self._backs[back][0]
        return zone.only is None or zone.only(card)


def _seat(
    guest: int, wishes: Callable[[int], Iterable[int]], taken: dict[int, int], tried: set[int]
) -> bool:
    """Give `guest` one of its wishes, moving others along if need be (an augmenting path)."""
    for wish in sorted(wishes(guest), key=taken.__contains__):
        if wish not in tried:
            tried.add(wish)
            if wish not in taken or _seat(taken[wish], wishes, taken, tried):
                taken[wish] = guest
                return True
    return False
