"""The facts that Frontline's balance is judged on."""

from collections import Counter

from game.engine.events import Placed
from game.rules.frontline.board import DECK
from game.rules.frontline.cards import DECK_RULE


def measure(match):
    """A deck's result counts only against another deck."""
    game, outcome = match.game, match.game.outcome()
    lists = {e.zone: Counter(e.cards) for e in match.records[0].events if isinstance(e, Placed)}
    ready_made = DECK_RULE.ready_made(game.setup)
    names = [
        next((name for name, deck in ready_made.items() if deck == lists[DECK[seat]]), "Home-made")
        for seat in game.seats
    ]
    facts = {"deck ran out": float(any(game.fatigue))}
    if len(set(names)) > 1:
        facts |= {f"deck: {name}": outcome.share(seat) for seat, name in enumerate(names)}
    played = {a.card for record in match.records for a in record.move if a.verb == "play_card"}
    dealt = {card for deck in lists.values() for card in deck}
    return facts | {f"played: {card}": float(card in played) for card in dealt}
