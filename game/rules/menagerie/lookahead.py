"""Hard looks a lap ahead: what each rival may strike at, and which Goals would survive that.

Rivals' hands are not guessed at, so each line is weighed by its odds instead of being sampled.
"""

import math

from game.bots.foresight import Foresight
from game.engine.actions import Action
from game.rules.menagerie.appraisal import Appraisal
from game.rules.menagerie.plans import logistic, strength
from game.rules.menagerie.rules import TO_WIN, UPKEEP, Menagerie

# What a rival would usually rate a play from its hand, and by how much that varies.
USUAL_PLAY, VARIES_BY = 4.0, 1.2
# What such a play adds to its log-odds of winning, and what being next to act adds.
TEMPO, TO_MOVE = 0.5, 0.25
# The chance that a Goal is spoilt by a card in some hand.
SURPRISE = 0.15
# A line with no more than this chance is not followed.
REMOTE = 0.12
# The chance of winning that is allowed for each point of a rating, for what the odds leave out.
HABIT = 0.004
# A second lap is given to so many actions, within so much of the best chance.
FINALISTS, CLOSE = 4, 0.08
# It tries so many next actions, and counts for this share, since it leaves out the next draw.
FOLLOWED_UP, TRUST = 3, 0.7


def best_action(judgement: Foresight[Menagerie], game: Menagerie, seat: int) -> Action:
    """Between two players a lap is short, so the few best actions are followed for a second."""
    ratings = judgement.shortlist(game, seat, judgement.rollouts)
    actions = [*ratings]
    for laps in (1, 2) if len(game.seats) == 2 else (1,):
        if len(actions) > 1:
            lookahead = Lookahead(judgement, seat, laps)
            odds = {each: lookahead.odds(game, each) + HABIT * ratings[each] for each in actions}
            actions.sort(key=lambda action: -odds[action])
            actions = [a for a in actions[:FINALISTS] if odds[a] > odds[actions[0]] - CLOSE]
    return actions[0]


class Lookahead:
    def __init__(self, judgement: Foresight[Menagerie], seat: int, laps: int) -> None:
        self._judgement, self._seat, self._laps = judgement, seat, laps

    def odds(self, game: Menagerie, action: Action, builders: tuple[int, ...] = ()) -> float:
        """The chance of winning after an action. Each of `builders` has spent a turn on a play."""
        ending = self._ending(game.rest_of_turn(), self._seat, action)
        ending.shake_off_stuns(self._seat)
        ending.claim_goals(self._seat)
        return self._lap(ending, game.rivals_of(self._seat), builders, 1.0)

    def _ending(self, game: Menagerie, seat: int, action: Action) -> Menagerie:
        endings = self._judgement.endings(game, seat, action)
        if len(endings) == 1:
            return endings[0]
        return min(endings, key=lambda ending: self._judgement.worth(ending, seat))

    def _lap(
        self, game: Menagerie, rivals: tuple[int, ...], builders: tuple[int, ...], weight: float
    ) -> float:
        """`weight` is the chance of having come this way."""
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
        seat, odds = self._seat, self._claims_scored(game, builders)
        if self._laps == 1 or game.scores[seat] >= TO_WIN:
            return odds
        game.new_turn(seat)
        game.earn(seat, UPKEEP)
        game.ask(game.acting, seat)
        further = Lookahead(self._judgement, seat, self._laps - 1)
        actions = self._judgement.shortlist(game, seat, FOLLOWED_UP)
        best = max(further.odds(game, action, builders) for action in actions)
        return (1 - TRUST) * odds + TRUST * best

    def _claims_scored(self, game: Menagerie, builders: tuple[int, ...]) -> float:
        """Score the seat's claims, and give its chance of winning from there."""
        seat, rivals = self._seat, game.rivals_of(self._seat)
        field = sum(math.exp(strength(game, r, seat) + TEMPO * builders.count(r)) for r in rivals)
        handicap = math.log(field) - TO_MOVE
        unscored = logistic(strength(game, seat, seat) - handicap)
        if not game.claimed[seat]:
            return unscored
        game.score_claims(seat)
        scored = logistic(strength(game, seat, seat) - handicap)
        return SURPRISE * unscored + (1 - SURPRISE) * (1 if game.scores[seat] >= TO_WIN else scored)
