"""What The HILL's balance is judged on."""


def measure(match):
    game = match.game
    starters = game.first, game.left_of(game.first)
    leads = [haul[seat] - haul[1 - seat] for haul, seat in zip(game.hauls, starters, strict=True)]
    return {
        "tied": len(game.outcome().winners) > 1,
        "legs won by their starter": sum(lead > 0 for lead in leads) / len(leads),
        "legs tied": leads.count(0) / len(leads),
        "starter's lead in a leg": sum(leads) / len(leads),
        "moves": match.moves,
    }
