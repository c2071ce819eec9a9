from game.engine.events import Changed, Moved, Said
from game.engine.words import reading_time
from game.rules.alibi.pieces import EVIDENCE, STORY


def measure(match):
    game, cases = match.game, len(match.game.seats)
    moves = [record.move[-1].verb for record in match.records[1:]]
    answers = moves.count("cite") + moves.count("stand_alone")
    caught = [e for e in match.events if isinstance(e, Changed) and e.fact == "caught" and e.value]
    spoken = [e.line for e in match.events if isinstance(e, Said) and e.speaker is not None]
    dealt_to, borrowed = {}, 0
    for record in match.records:
        for event in (e for e in record.events if isinstance(e, Moved)):
            if event.target in STORY:
                dealt_to[event.card] = STORY.index(event.target)
            borrowed += event.target == EVIDENCE and dealt_to[event.card] != record.seat
    names = ["Bramble"] * cases
    return {
        "cases with a Prime Suspect": sum(game.arrests) / cases,
        "answers in a case": answers / cases,
        "answers with no witness": moves.count("stand_alone") / answers,
        "accusations in a case": len(caught) / cases,
        "cards used up by another, in a case": borrowed / cases,
        "suspects with chips": sum(game.doubts) / cases / (cases - 1),
        "minutes of dialogue": sum(reading_time(line.text(names)) for line in spoken) / 60,
    }
