"""Hard looks laps ahead: what each rival may strike at, and which Goals would survive that.

Rivals' hands are not guessed at, so each line is weighed by its odds instead of being sampled.
"""

import math
from collections.abc import Hashable
from typing import NamedTuple

from game.bots.foresight import Foresight
from game.engine.actions import Action
from game.rules.menagerie.appraisal import Appraisal
from game.rules.menagerie.places import HAND
from game.rules.menagerie.plans import logistic, might, promise, weights_for
from game.rules.menagerie.rivals import menace, suspects, will_strike
from game.rules.menagerie.rules import TO_WIN, UPKEEP, Menagerie

# The chance that a Goal is spoilt by a card in some hand.
SURPRISE = 0.15
# A line with no more than this chance is not followed.
REMOTE = 0.06
# The chance of winning that is allowed for each point of a rating, for what the odds leave out.
HABIT = 0.004
# The first lap is given to so many actions, and another to those within so much of the best.
WIDTH, CLOSE = 10, 0.08
# A later lap tries so many actions, and counts for this share, since it leaves out the draw.
FOLLOWED_UP, TRUST = 3, 0.7


def best_action(judgement: Foresight[Menagerie], game: Menagerie, seat: int) -> Action:
    """Follow fewer actions for more laps, until `rollouts` turns have been imagined."""
    ratings = judgement.shortlist(game, seat, WIDTH)
    lookahead, actions, laps = Lookahead(judgement, game, seat), [*ratings], 1
    while len(actions) > 1:
        odds, before = {}, lookahead.turns
        for action in actions:
            odds[action] = lookahead.odds(game, action, laps) + HABIT * ratings[action]
            if lookahead.turns >= judgement.rollouts:
                break
        best, *others = sorted(odds, key=lambda action: -odds[action])
        # Another lap multiplies the cost of an action by about this much.
        dearer = FOLLOWED_UP * len(game.seats) * max(1, (lookahead.turns - before) / len(odds))
        room = max(1, int((judgement.rollouts - lookahead.turns) / dearer))
        actions = [best, *(each for each in others if odds[each] > odds[best] - CLOSE)][:room]
        laps += 1
    return actions[0]


class Path(NamedTuple):
    """The laps still to go, the chance of having come this way, and who spent a turn on a play."""

    laps: int
    chance: float = 1.0
    builders: tuple[int, ...] = ()


class Lookahead:
    def __init__(self, judgement: Foresight[Menagerie], game: Menagerie, seat: int) -> None:
        self._judgement, self._seat = judgement, seat
        self._suspects = {rival: suspects(game, rival, seat) for rival in game.rivals_of(seat)}
        self._strengths: dict[Hashable, float] = {}
        # How many it has imagined, of anyone's.
        self.turns = 0

    def odds(self, game: Menagerie, action: Action, laps: int = 1) -> float:
        """The chance of winning after an action."""
        return self._act(game, action, Path(laps))

    def _act(self, game: Menagerie, action: Action, path: Path) -> float:
        self.turns += 1
        ending = self._ending(game.rest_of_turn(), self._seat, action)
        ending.shake_off_stuns(self._seat)
        ending.claim_goals(self._seat)
        return self._lap(ending, game.rivals_of(self._seat), path)

    def _ending(self, game: Menagerie, seat: int, action: Action) -> Menagerie:
        endings = self._judgement.endings(game, seat, action)
        if len(endings) == 1:
            return endings[0]
        return min(endings, key=lambda ending: self._judgement.worth(ending, seat))

    def _lap(self, game: Menagerie, rivals: tuple[int, ...], path: Path) -> float:
        if not rivals:
            return self._at_home(game, path)
        rival, rest = rivals[0], rivals[1:]
        game.score_claims(rival)
        if game.scores[rival] >= TO_WIN:
            return 0.0
        self.turns += 1
        game.new_turn(rival)
        game.ask(game.acting, rival)
        gain, blow = self._threat(game, rival)
        strikes = will_strike(game, rival, gain)
        if min(strikes, 1 - strikes) * path.chance < REMOTE:
            strikes = round(strikes)
        odds = 0.0
        if strikes > 0:
            struck = self._ending(game, rival, blow)
            odds += strikes * self._lap(struck, rest, path._replace(chance=path.chance * strikes))
        if strikes < 1:
            game.done()
            built = Path(path.laps, path.chance * (1 - strikes), (*path.builders, rival))
            odds += (1 - strikes) * self._lap(game, rest, built)
        return odds

    def _threat(self, game: Menagerie, rival: int) -> tuple[float, Action]:
        """A rival's best move in plain sight, against this seat or anyone about to score."""
        appraisal, threats = Appraisal(game, rival, viewer=None), [(0.0, game.pass_turn.alone)]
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

    def _at_home(self, game: Menagerie, path: Path) -> float:
        seat, odds = self._seat, self._claims_scored(game, path.builders)
        if path.laps == 1 or game.scores[seat] >= TO_WIN:
            return odds
        game.new_turn(seat)
        game.earn(seat, UPKEEP)
        game.ask(game.acting, seat)
        onward = path._replace(laps=path.laps - 1)
        actions = self._judgement.shortlist(game, seat, FOLLOWED_UP)
        best = max(self._act(game, action, onward) for action in actions)
        return (1 - TRUST) * odds + TRUST * best

    def _claims_scored(self, game: Menagerie, builders: tuple[int, ...]) -> float:
        """Score the seat's claims, and give its chance of winning from there."""
        seat, rivals = self._seat, game.rivals_of(self._seat)
        weights = weights_for(game)
        field = (self._strength(game, r) + weights.tempo * builders.count(r) for r in rivals)
        handicap = math.log(sum(map(math.exp, field))) - weights.to_move
        unscored = logistic(self._strength(game, seat) - handicap)
        if not game.claimed[seat]:
            return unscored
        game.score_claims(seat)
        scored = logistic(self._strength(game, seat) - handicap)
        return SURPRISE * unscored + (1 - SURPRISE) * (1 if game.scores[seat] >= TO_WIN else scored)

    def _strength(self, game: Menagerie, seat: int) -> float:
        """A seat's log-odds of winning, when a rival's are taken from them."""
        troupe, *deeds = game.standing(seat)
        bodies = tuple((unit.card, unit.attack, unit.damage) for unit in troupe)
        means = game.mana[seat], tuple(game.cards[HAND[seat]]), game.completed[seat]
        if (key := (seat, bodies, *deeds, *means)) not in self._strengths:
            if seat == self._seat:
                hopes = promise(game, seat, game.mana[seat] + UPKEEP)
            else:
                hopes = menace(game, seat, self._seat, self._suspects[seat])
            self._strengths[key] = might(game, seat) + hopes
        face_up = len(game.goals_in_sight(seat, None))
        return self._strengths[key] + weights_for(game).face_up * face_up
