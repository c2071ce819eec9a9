from game.rules.more_brains.looks import feels_safe
from game.rules.more_brains.pieces import Showing


def measure(match):
    game, outcome = match.game, match.game.outcome()
    zombies = game.first_zombies()
    showings = [Showing(*each) for record in game.records for each in record]
    honest = [(each.face == "calm") == feels_safe(each.total, each.safety) for each in showings]
    return {
        "someone escapes": any(game.out),
        "runners who escape": sum(game.out),
        "a starting zombie wins": sum(map(outcome.share, zombies)),
        "rounds": game.round,
        "lays that match": sum(each.matched for each in showings) / len(showings),
        "honest faces": sum(honest) / len(honest),
        "swaps": sum(action.verb == "accept" for r in match.records for action in r.move),
        "proposals": sum(action.verb == "propose" for r in match.records for action in r.move),
    }
