"""What Duke of the Hill's balance is judged on."""

from tests.support.tables import log_of


def measure(match):
    log, verbs = log_of(match, None), [record.move[-1].verb for record in match.records[1:]]
    titles = sum("for the title!" in sentence for sentence in log)
    return {
        "sees a match for the title": titles > 0,
        "matches for the title": titles,
        "new Dukes": sum("the new Duke" in sentence for sentence in log),
        "other matches": verbs.count("accept"),
        "claims for each reply": verbs.count("claim") / verbs.count("reply"),
        "captures": verbs.count("capture"),
        "blind swaps": verbs.count("swap"),
        "moves": match.moves,
    }
