def measure(match):
    return {"everyone on zero": not any(match.game.outcome().scores)}
