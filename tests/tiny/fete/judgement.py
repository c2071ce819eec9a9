from game.rules.hill.contest import QUESTIONS
from game.rules.hill.judgement import Surveyor


class Guest(Surveyor):
    def rate(self, game, seat, draft, choices):
        if game.steps[-1].name in QUESTIONS:
            return super().rate(game, seat, draft, choices)
        return [0.0] * len(choices)


JUDGEMENT = Guest()
