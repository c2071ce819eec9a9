"""Why an order was not on offer, in a player's words."""

from game.effects.units import Unit
from game.effects.vocabulary import USE
from game.engine.actions import Action
from game.engine.words import Line, line
from game.rules.frontline.board import HAND, SPACE_OF, SPACES, STAGE, YOU, Place, is_front
from game.rules.frontline.cards import CHARACTER, EFFECT, FIELD, FeteCard
from game.rules.frontline.turns import MOST_ITEMS, Turns, attack_cost, move_cost


def refusal(game: Turns, seat: int, attempt: Action) -> Line | None:
    source, target = attempt.source, attempt.target
    if source == HAND[seat] and attempt.card in game.cards[source]:
        return _playing(game, seat, game.setup.card(FeteCard, attempt.card), target)
    if source in SPACE_OF:
        return line("A field stays where it was played.")
    if not (unit := game.units().get(source)):
        return None
    if source.seat != seat:
        return line("{card} takes no orders from you.", card=unit.card)
    if attempt.card != unit.card:
        return line("An item stays with its bearer.")
    if unit.stuns:
        return line("{card} is stunned, and can do nothing this turn.", card=unit.card)
    if target == STAGE:
        return _using(game, source)
    if target in SPACES[seat]:
        return _marching(game, source, target)
    return _attacking(game, source, unit) or (_aiming(game, seat, target) if target else None)


def _too_dear(game: Turns, seat: int, cost: int) -> Line | None:
    purse = game.mana[seat]
    return line("That costs {n} DP, and you have {dp}.", n=cost, dp=purse) if cost > purse else None


def _playing(game: Turns, seat: int, card: FeteCard, target: Place) -> Line | None:
    if dear := _too_dear(game, seat, game.price(seat, card)):
        return dear
    if card.kind == EFFECT:
        if game.places_for(seat, card):
            return line("Play an effect on the green, between the two front rows.")
        return line("There is nobody for {card} to work on.", card=card)
    side = seat if card.kind == CHARACTER or target.owner is None else target.seat
    if card in game.on_side(side):
        return line("{seat:who}’s side already has {card}.", seat=side, card=card)
    if card.kind == CHARACTER:
        return line("A character needs an empty space on your own side.")
    if card.kind == FIELD:
        return line("A field needs a space that has none yet.")
    if not (bearer := game.units().get(target)):
        return line("An item needs a character to carry it.")
    if "handless" in bearer.keywords:
        return line("{card} takes no items.", card=bearer.card)
    return line("{card} already carries {n} items.", card=bearer.card, n=MOST_ITEMS)


def _using(game: Turns, space: Place) -> Line | None:
    card = game.cards[space][-1]
    if USE not in card.triggers:
        return line("{card} has no ability to use.", card=card)
    if game.count(game.used, space):
        return line("{card} has been used this turn.", card=card)
    nobody = line("There is nobody for {card} to work on.", card=card)
    return _too_dear(game, space.seat, card.use_cost) or nobody


def _marching(game: Turns, space: Place, to: Place) -> Line | None:
    if game.cards[to]:
        return line("{card} is standing there.", card=game.cards[to][-1])
    retraced = line("{card} has already left that space this turn.", card=game.cards[space][-1])
    return _too_dear(game, space.seat, move_cost(space, to)) or retraced


def _attacking(game: Turns, space: Place, unit: Unit) -> Line | None:
    if game.count(game.attacked, space):
        return line("{card} has already attacked this turn.", card=unit.card)
    if "pinned" in unit.keywords:
        return line("{card} is pinned, and cannot attack.", card=unit.card)
    if not is_front(space) and "ranged" not in unit.keywords:
        return line("{card} cannot attack from the back row.", card=unit.card)
    return _too_dear(game, space.seat, attack_cost(unit))


def _aiming(game: Turns, seat: int, target: Place) -> Line:
    rival, space = game.left_of(seat), game.space_of(target)
    if target == YOU[rival] and game.turn == 1:
        return line("No player can be attacked on the game’s first turn.")
    if target in game.exposed_to(seat):
        return line("A Guard must be attacked first.")
    if target in SPACE_OF and game.cards[target]:
        if game.keeper_of(game.cards[target][0], target) == seat:
            return line("That field is your own.")
        if game.cards[space]:
            return line("A field cannot be attacked while someone stands on it.")
    if target.owner == rival and game.is_sheltered(space):
        return line("Someone is standing in the way.")
    return line("There is nothing there to attack.")
