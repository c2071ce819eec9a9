"""The facts that Battle Imps is balanced on."""

from game.engine.events import Moved
from game.engine.match import Match
from game.rules.battle_imps.pieces import (
    AS_BACKSTAB,
    AS_GUTS,
    AS_SIN,
    ATTACK,
    DEFENCE,
    HAND,
    PULLED,
    ROUNDS,
    WAGER,
    Skill,
)

USES = {
    AS_SIN: "laid as a Sin",
    AS_GUTS: "laid as Guts",
    AS_BACKSTAB: "laid as a Backstab",
    ATTACK: "attacked with",
    DEFENCE: "defended with",
}


def measure(match: Match) -> dict[str, float]:
    game = match.game
    actions = [action for record in match.records for action in record.move]
    played = {action.card for action in actions}
    moved = [event for event in match.events if isinstance(event, Moved)]
    wagers = [event.target in HAND for event in moved if event.source == WAGER]
    facts = {
        "rounds with an attack, each": min(1, len(wagers) / ROUNDS / len(game.seats)),
        "Mojo stole a card": float(any(e.source == PULLED and e.target in HAND for e in moved)),
        "points lost in battle": float(any(game.points_lost)),
    }
    if wagers:
        facts["attacks that won"] = sum(wagers) / len(wagers)
    for mat, use in USES.items():
        facts[f"a card was {use}"] = float(any(action.target == mat for action in actions))
    return facts | {f"played: {card}": float(card in played) for card in game.supply(Skill)}
