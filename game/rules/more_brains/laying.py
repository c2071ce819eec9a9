"""What a hand is worth, and the rule of thumb for which of its cards to lay."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import prod
from typing import NamedTuple

from game.rules.more_brains.odds import (
    A_CARD,
    Guess,
    convincing,
    from_held,
    from_laid,
    grabs,
    hope,
    needs,
    survival,
)
from game.rules.more_brains.pieces import (
    ADVANCED,
    FOR_A_MATCH,
    HAND,
    LAID,
    Escape,
    Tile,
    can_make,
    total_of,
)
from game.rules.more_brains.rules import MoreBrains

Cards = tuple[Escape, ...]

# In points of cards: a bat or an elixir in hand.
A_TRICK = 7
# Totals worth trying without a match, to edge past tile-mates who lay little.
NUDGES = (1, 4, 8, 13)


class Danger(NamedTuple):
    """What a runner knows as they lay. `onward` is the points that the rest of the way needs."""

    tile: Tile
    zombies: int
    runners: int
    mates: tuple[Guess, ...]
    onward: float


def danger_for(game: MoreBrains, seat: int) -> Danger:
    """As it is, or was, on that runner's turn to lay."""
    here, order = game.where(seat), game.runners
    tile, earlier = game.bonus_for(seat, here), order[: order.index(seat)]
    mates = tuple(
        from_laid(len(game.cards[LAID[mate]]), tile.safety)
        if mate in earlier
        else from_held(held(game, mate), tile.safety)
        for mate in game.mates(seat)
    )
    onward = needs(game.ground, game.tiles)[here][1]
    return Danger(tile, len(game.zombies), len(order), mates, onward)


def held(game: MoreBrains, runner: int) -> int:
    """The cards that a runner had to lay from."""
    return len(game.cards[HAND[runner]]) + len(game.cards[LAID[runner]])


def hand_of(game: MoreBrains, seat: int) -> Cards:
    return tuple(sorted(game.cards[HAND[seat]]))


def swapped(game: MoreBrains, seat: int) -> Cards:
    """A hand as it would be after taking the swap on offer."""
    offer = game.offer_to(seat)
    hand = [*game.cards[HAND[seat]], game.setup.card(Escape, offer.card)]
    hand.remove(game.numbered(offer.wanted))
    return tuple(sorted(hand))


def has_match(cards: Iterable[Escape], safety: int) -> bool:
    return can_make(safety, (card.points for card in cards))


def strength(cards: Iterable[Escape]) -> float:
    return sum(A_TRICK if card in ADVANCED else max(0, card.points) + 0.4 for card in cards)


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
        short = convincing(safety) - len(chosen) - len(cards)
        padding = list((Counter(chaff) - Counter(cards)).elements())[: max(0, short)]
        tries += [(*cards, *padding)] if 0 < short == len(padding) else []
    tricks = tuple(card for card in rest if card in ADVANCED)
    tries += [cards + tricks[: n + 1] for n in range(len(tricks)) for cards in tries]
    return max((chosen + cards for cards in tries), key=lambda laid: worth(laid, hand, danger))


def _least_harm(card: Escape) -> int:
    return abs(card.points)
