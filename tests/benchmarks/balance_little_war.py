"""What the balance of A Little War is judged on."""

from game.rules.little_war.pieces import WEAPON, Supply

USUAL_TURNS = 30


def measure(match):
    game = match.game
    outcome = game.outcome()
    facts = {f"over within {USUAL_TURNS} turns": float(game.turns <= USUAL_TURNS)}
    for seat in game.seats:
        facts[f"side: {game.side_of[seat]}"] = outcome.share(seat)
    weapons = [game.cards[WEAPON[seat]][0] for seat in game.seats]
    # The decks mirror each other, so a recipe is the same weapon on either side.
    recipes = [f"weapon: {weapon.own} + {weapon.stolen}" for weapon in weapons]
    if recipes[0] != recipes[1]:
        facts |= {recipe: outcome.share(seat) for seat, recipe in enumerate(recipes)}
    facts |= {f"named: {weapon}": outcome.share(seat) for seat, weapon in enumerate(weapons)}
    actions = (action for record in match.records for action in record.move)
    played = {action.card for action in actions if action.verb in ("fit", "lay", "answer")}
    return facts | {f"played: {card}": float(card in played) for card in game.supply(Supply)}
