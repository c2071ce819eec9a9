"""The facts that Menagerie's balance is judged on."""

from game.engine.match import Match
from game.rules.menagerie.creatures import Creature
from game.rules.menagerie.places import GOALS


def measure(match: Match) -> dict[str, float]:
    """A Goal counts only when it was kept, and a creature only when it was in the game."""
    game = match.game
    played = {r.move[0].card for r in match.records if r.move and r.move[0].verb == "bring_in"}
    facts = {}
    for seat in game.seats:
        for goal in (goal for place in GOALS[seat] for goal in game.cards[place]):
            facts[f"completed: {goal}"] = float(goal in game.completed[seat])
    for zone, cards in game.cards.items():
        if zone.holds is Creature:
            facts |= {f"played: {card}": float(card in played) for card in cards}
    return facts
