"""Why a creature cannot be played, used or sent into battle."""

from game.effects.resolving import Place
from game.effects.vocabulary import USE
from game.engine.actions import Action
from game.engine.words import Line, line
from game.rules.menagerie.creatures import Creature
from game.rules.menagerie.places import HAND, RING
from game.rules.menagerie.troupes import Troupes

_TOO_DEAR = "{card} needs {n} mana, and you have {mana}."


def why_not_act(game: Troupes, seat: int, attempt: Action) -> Line:
    """The attempt is with one of the seat's own creatures."""
    creature = game.setup.card(Creature, attempt.card)
    if attempt.source == HAND[seat]:
        return _why_not_play(game, seat, creature)
    if game.units()[attempt.source].stuns:
        return line("{card} is stunned.", card=creature)
    if attempt.target == RING:
        return _why_not_use(game, attempt.source, creature)
    return _why_not_attack(game, attempt.source, attempt.target)


def _why_not_play(game: Troupes, seat: int, creature: Creature) -> Line:
    if not game.free_space(seat):
        return line("All eight of your spaces are full.")
    if (cost := game.cost(seat, creature)) > game.mana[seat]:
        return line(_TOO_DEAR, card=creature, n=cost, mana=game.mana[seat])
    return line("Play it to your own row of spaces.")


def _why_not_use(game: Troupes, space: Place, creature: Creature) -> Line:
    if USE not in creature.triggers:
        return line("{card} has no ability that can be used.", card=creature)
    if creature.use_cost > (mana := game.mana[space.seat]):
        return line(_TOO_DEAR, card=creature, n=creature.use_cost, mana=mana)
    return line("There is nothing to use {card} on.", card=creature)


def _why_not_attack(game: Troupes, space: Place, target: Place) -> Line:
    unit, foe = game.units()[space], game.units().get(target)
    flying = "flying" in unit.keywords
    if not game.can_attack(unit):
        return line("{card} is Pinned, and cannot attack.", card=unit.card)
    if foe and target.owner != space.owner:
        if "flying" in foe.keywords and not flying:
            return line("Only a flyer can attack {card}.", card=foe.card)
        return line("{owner:who} has a Guard, which must be attacked first.", owner=target.seat)
    if game.prey(space.seat, flying):
        return line("Point it at a rival’s creature.")
    return line("There is nothing that {card} can attack.", card=unit.card)
