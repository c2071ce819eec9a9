from game.engine.events import Changed
from game.engine.setup import TICKS_A_SECOND
from game.rules.jagspill.pieces import Pass
from tests.support.tables import log_of


def measure(match):
    rounds, log = match.game.round, log_of(match, None)
    changes = [event for event in match.events if isinstance(event, Changed)]
    holds = [Pass(*each.value).held for each in changes if each.fact == "passed" and each.value]

    def a_race(words):
        return sum(words in line for line in log) / rounds

    measures = {
        "rounds": rounds,
        "black is caught": a_race("Jagspill! The black"),
        "minority wins": a_race("on Minority"),
        "someone is right alone": a_race("alone was right"),
        "fumbles a race": a_race("fumbled"),
        "the reach grows": sum(e.fact == "reach" and e.value == 1 for e in changes) / rounds,
    }
    if holds:
        measures["seconds a race"] = match.now / TICKS_A_SECOND / rounds
        measures["seconds a hold"] = sum(holds) / len(holds) / TICKS_A_SECOND
    return measures
