"""What the balance of You Are in My Team Now is judged on."""

from game.engine.events import Said


def measure(match):
    game = match.game
    told = [event.line.template for event in match.events if isinstance(event, Said)]

    def count(words):
        return sum(words in each for each in told)

    guessed, stumped = count("earns a marker"), count("A quiz decides")
    shows = max(1, guessed + stumped)
    return {
        "turns": game.turn,
        "duels": game.duels,
        "challenges cancelled": count("No duel") / count("challenged"),
        "largest team's share of the seats": max(map(len, game.chains)) / len(game.seats),
        "performances that were guessed": guessed / shows,
        "wrong guesses in a performance": count("sits out a clue") / shows,
        "clues from each side": sum(
            "clue" in e.line.blanks for e in match.events if isinstance(e, Said)
        )
        / 2
        / shows,
        "swaps": count("on a swap"),
    }
