"""What a table is worth to one seat, going only by what that seat can see."""

from game.effects.units import Unit
from game.effects.vocabulary import ALWAYS, PLAYED
from game.engine.actions import Action
from game.rules.menagerie.goals import Standing
from game.rules.menagerie.places import HAND
from game.rules.menagerie.plans import has_means
from game.rules.menagerie.rules import HAND_SIZE, TO_WIN, Menagerie

# What things are worth. A middling creature in play comes to about 3.
BODY, POWER, HEALTH, ABILITY, STUN = 1.0, 0.2, 0.25, 0.4, 0.25
MANA, CARD = 0.12, 0.15
# A Goal: the whole way towards it, meeting it, and having a step to spare.
NEARING, MEETING, TO_SPARE = 7.0, 4.0, 1.0
# A Goal beyond those needed to win is only a fallback.
FALLBACK = 0.5
# The share of a rival's troupe that counts against one's own.
SPITE = 0.7
# A creature that can do the deed that a Goal asks for is this many steps of the way.
MEANS_TO_IT = 0.8


def unit_worth(unit: Unit) -> float:
    still_to_come = len(unit.card.triggers - {PLAYED, ALWAYS}) + len(unit.card.lasting)
    stunned = STUN * min(unit.stuns, 2)
    return BODY + POWER * unit.attack + HEALTH * unit.health + ABILITY * still_to_come - stunned


def _struck(unit: Unit, by: Unit) -> Unit | None:
    """A creature after one blow, if it lives."""
    if (dealt := by.attack - unit.shield) <= 0:
        return unit
    if dealt >= unit.health or "venomous" in by.keywords:
        return None
    return unit.wounded(unit.damage + dealt, unit.stuns)


def _with(troupe: list[Unit], unit: Unit, changed: Unit | None) -> list[Unit]:
    return [each for each in troupe if each is not unit] + ([changed] if changed else [])


class Appraisal:
    """`worth` is of the table as it stands. A glance guesses at an attack without trying it."""

    def __init__(self, game: Menagerie, seat: int, viewer: int | None) -> None:
        """Only the Goals that `viewer` can see are counted."""
        self._game, self._seat, self._units = game, seat, game.units()
        self._standings = [game.standing(owner) for owner in game.seats]
        self._goals = [game.goals_in_sight(owner, viewer) for owner in game.seats]
        self._hopes = [*map(self._hopes_of, game.seats, self._standings)]

    def worth(self) -> float:
        game = self._game
        return sum(
            self._weighed(
                owner,
                sum(map(unit_worth, standing.troupe))
                + MANA * game.mana[owner]
                + CARD * min(HAND_SIZE, len(game.cards[HAND[owner]])),
                self._hopes[owner],
            )
            for owner, standing in enumerate(self._standings)
        )

    def glance_at_attack(self, attack: Action) -> float:
        """It allows for the blows, and not for anything that they set off."""
        unit, foe = self._units[attack.source], self._units[attack.target]
        unit_left, foe_left = _struck(unit, foe), _struck(foe, unit)
        if not (unit_left or foe_left) and ("quick" in unit.keywords) != ("quick" in foe.keywords):
            unit_left, foe_left = (unit, None) if "quick" in unit.keywords else (None, foe)
        ours = self._fared(self._seat, unit, unit_left, None if foe_left else foe)
        return ours + self._fared(attack.target.seat, foe, foe_left, None if unit_left else unit)

    def _fared(self, owner: int, unit: Unit, left: Unit | None, victim: Unit | None) -> float:
        means, hopes = (unit_worth(left) if left else 0) - unit_worth(unit), 0.0
        if self._goals[owner]:
            troupe, kills, trophy, uses = self._standings[owner]
            if victim and (body := victim.card.body):
                kills, trophy = kills + 1, max(trophy, body[0])
            standing = Standing(_with(troupe, unit, left), kills, trophy, uses)
            hopes = self._hopes_of(owner, standing) - self._hopes[owner]
        return self._weighed(owner, means, hopes)

    def _weighed(self, owner: int, means: float, hopes: float) -> float:
        if owner == self._seat:
            return means + hopes
        return -(SPITE * means + hopes) / (len(self._standings) - 1)

    def _hopes_of(self, owner: int, standing: Standing) -> float:
        """How near a seat is to winning, by those of its Goals that can be seen."""
        if not self._goals[owner]:
            return 0.0
        game, worths = self._game, []
        for goal in self._goals[owner]:
            steps: float = goal.progress(standing)
            if steps < goal.need:
                steps += MEANS_TO_IT * has_means(standing.troupe, goal)
                worths.append(NEARING * (steps / goal.need) ** 1.5)
            elif owner == self._seat:
                worths.append(NEARING + MEETING + TO_SPARE * (steps > goal.need))
            else:
                urgency = (1 + game.scores[owner]) * (len(game.seats) - 1)
                imminence = 1 if goal in game.claimed[owner] else 0.5
                worths.append(NEARING + MEETING * urgency * imminence)
        worths.sort(reverse=True)
        wanted = TO_WIN - game.scores[owner]
        return sum(worths[:wanted]) + FALLBACK * sum(worths[wanted:])
