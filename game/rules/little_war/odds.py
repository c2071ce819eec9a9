"""A side's log-odds of winning, when the other's are taken from them.

The weights are based on a fit to games between Normal bots. Own parts turn up soon enough, so the
war is mostly about the stolen one, and about the Counters that keep it.
"""

from game.rules.little_war.pieces import DISCARDS, HAND
from game.rules.little_war.rules import LittleWar

FITTED, STOLEN, HELD = 0.24, 0.58, 0.1
IN_HAND = {"cancel": 0.48, "steal": 0.24, "smash": 0.2, "draw": 0.1, "salvage": 0.03}
WORTH_SALVAGING, MISSED_PLAY, TO_MOVE = 0.2, 0.28, 0.18
# For having the means to fit the last part, and more for being next to play it.
POISED, POISED_TO_MOVE = 0.55, 0.36


def odds(game: LittleWar, seat: int) -> float:
    hand, lacks, to_move = game.cards[HAND[seat]], game.lacks(seat), seat == game.whose_turn
    loot = game.needs[seat][-1] if game.needs[seat] else None
    held = sum(part in hand for part in lacks)
    salvageable = any(part in game.cards[DISCARDS[seat]] for part in lacks)
    can_salvage = salvageable and any(card.does("salvage") for card in hand)
    stealable = loot in lacks and loot in game.cards[DISCARDS[game.left_of(seat)]]
    can_steal = stealable and any(card.does("steal") for card in hand)

    total = FITTED * game.scores[seat] + STOLEN * (loot not in lacks) + HELD * held
    # A card is known by its first deed.
    total += sum(IN_HAND.get(card.effects[0].verb, 0) for card in hand if card.effects)
    total += WORTH_SALVAGING * can_salvage - MISSED_PLAY * game.delays[seat] + TO_MOVE * to_move
    if len(lacks) == 1 and (held or can_salvage or can_steal):
        total += POISED + POISED_TO_MOVE * (to_move and not game.delays[seat])
    return total
