"""Hard looks one lap ahead: what each rival may strike at, and which Goals would survive that.

Rivals' hands are not guessed at, so each line is weighed by its odds instead of being sampled.
"""

import math

from game.bots.foresight import Foresight
from game.engine.actions import Action
from game.rules.menagerie.appraisal import Appraisal
from game.rules.menagerie.plans import logistic, strength
from game.rules.menagerie.rules import TO_WIN, Menagerie

# What a rival would usually rate a play from its hand, and by how much that varies.
USUAL_PLAY, VARIES_BY = 4.0, 1.2
# What such a play adds to its log-odds of winning.
TEMPO = 0.5
# The chance that a Goal is spoilt by a card in some hand.
SURPRISE = 0.15
# A line with no more than this chance is not followed.
REMOTE = 0.12


class Lookahead:
    def __init__(self, judgement: Foresight[Menagerie], seat: int) -> None:
        self._judgement, self._seat = judgement, seat

    def odds(self, game: Menagerie, action: Action) -> float:
        """The chance of winning after the action that ends a seat's turn."""
        ending = self._ending(game.rest_of_turn(), self._seat, action)
        ending.shake_off_stuns(self._seat)
        ending.claim_goals(self._seat)
        return self._lap(ending, game.rivals_of(self._seat), (), 1.0)

    def _ending(self, game: Menagerie, seat: int, action: Action) -> Menagerie:
        endings = self._judgement.endings(game, seat, action)
        if len(endings) == 1:
            return endings[0]
        return min(endings, key=lambda ending: self._judgement.worth(ending, seat))

    def _lap(
        self, game: Menagerie, rivals: tuple[int, ...], builders: tuple[int, ...], weight: float
    ) -> float:
        """`builders` have spent their turns on plays, and `weight` is this line's chance."""
        if not rivals:
            return self._at_home(game, builders)
        rival, rest = rivals[0], rivals[1:]
        game.score_claims(rival)
        if game.scores[rival] >= TO_WIN:
            return 0.0
        game.new_turn(rival)
        game.ask(game.acting, rival)
        gain, blow = self._threat(game, rival)
        chance = logistic((gain - USUAL_PLAY) / VARIES_BY)
        if min(chance, 1 - chance) * weight < REMOTE:
            chance = round(chance)
        odds = 0.0
        if chance > 0:
            struck = self._ending(game, rival, blow)
            odds += chance * self._lap(struck, rest, builders, weight * chance)
        if chance < 1:
            game.done()
            odds += (1 - chance) * self._lap(game, rest, (*builders, rival), weight * (1 - chance))
        return odds

    def _threat(self, game: Menagerie, rival: int) -> tuple[float, Action]:
        """A rival's best move in plain sight, against this seat or anyone about to score."""
        appraisal, threats = (
            Appraisal(game, rival, viewer=None),
            [(-USUAL_PLAY, game.pass_turn.alone)],
        )
        marked = {self._seat, *(seat for seat in game.seats if game.claimed[seat])} - {rival}
        alarmed = any(game.claimed[seat] for seat in marked)
        prey = {
            flying: tuple(space for space in game.prey(rival, flying) if space.owner in marked)
            for flying in (False, True)
        }
        for space, unit in game.units_of(rival).items():
            if game.can_attack(unit):
                attacks = game.attacks(space, prey["flying" in unit.keywords])
                threats += [(appraisal.glance_at_attack(attack), attack) for attack in attacks]
            if alarmed and game.can_use(space, unit):
                use = Action(game.use, unit.card, space, game.stage)
                after = Appraisal(self._ending(game, rival, use), rival, viewer=None)
                threats.append((after.worth() - appraisal.worth(), use))
        return max(threats, key=lambda threat: threat[0])

    def _at_home(self, game: Menagerie, builders: tuple[int, ...]) -> float:
        seat = self._seat
        field = sum(
            math.exp(strength(game, rival, seat) + TEMPO * (rival in builders))
            for rival in game.rivals_of(seat)
        )
        unscored = logistic(strength(game, seat, seat) + TEMPO / 2 - math.log(field))
        if not game.claimed[seat]:
            return unscored
        game.score_claims(seat)
        scored = logistic(strength(game, seat, seat) + TEMPO / 2 - math.log(field))
        return SURPRISE * unscored + (1 - SURPRISE) * (1 if game.scores[seat] >= TO_WIN else scored)
