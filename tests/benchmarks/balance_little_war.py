"""What the balance of A Little War is judged on."""

from game.rules.little_war.pieces import WEAPON, Supply

USUAL_TURNS = 30


def measure(match):
    game = match.game
    outcome = game.outcome()
    facts = {
        "first player": outcome.share(game.first),
        "capped": float(outcome.capped),
        f"over within {USUAL_TURNS} turns": float(game.turns <= USUAL_TURNS),
    }
    for seat in game.seats:
        facts[f"side: {game.sides[seat]}"] = outcome.share(seat)
        facts[f"weapon: {game.cards[WEAPON[seat]][0]}"] = outcome.share(seat)
    actions = (action for record in match.records for action in record.move)
    played = {action.card for action in actions if action.verb in ("fit", "lay", "answer")}
    return facts | {f"played: {card}": float(card in played) for card in game.supply(Supply)}
