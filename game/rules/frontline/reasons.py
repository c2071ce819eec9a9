"""What a hint says for an order. Each function gives what is true of it, the most telling first."""

from collections.abc import Iterator

from game.effects.aftermath import Aftermath
from game.effects.vocabulary import ALWAYS, PLAYED
from game.engine.actions import Action
from game.engine.words import Line, line
from game.rules.frontline.appraisal import blows_in_hand, is_nuisance, peril
from game.rules.frontline.board import BEHIND, FIELD_OF, GATE, HAND, SPACE_OF, YOU, is_front
from game.rules.frontline.cards import CHARACTER, FIELD, ITEM, FeteCard
from game.rules.frontline.rules import Frontline
from game.rules.frontline.turns import INCOME


def for_ending(game: Frontline, seat: int) -> Line:
    purse = game.mana[seat]
    for card in sorted(game.cards[HAND[seat]], key=lambda card: (-card.cost, card)):
        if max(purse, INCOME) < game.price(seat, card) <= purse + INCOME:
            return line(
                "Save your {n} DP, and next turn’s should pay for {card}.", n=purse, card=card
            )
    if not purse:
        return line("Your DP are spent, and you get {n} more next turn.", n=INCOME)
    return line("The {n} DP that you have not spent are saved for next turn.", n=purse)


def for_outcome(before: Frontline, after: Frontline, seat: int, order: Action) -> Iterator[Line]:
    rival, aftermath = before.left_of(seat), Aftermath(before, after, seat, order)
    if not after.life[rival]:
        yield line("It can take the last of {rival:who}’s life, and win.", rival=rival)
    if before.cards[GATE[rival]] and not after.cards[GATE[rival]]:
        foe = before.cards[GATE[rival]][-1]
        yield line("It can remove {foe}, who is shielding {rival:who}.", foe=foe, rival=rival)
    yield from aftermath.kills()
    if after.cards[GATE[seat]] and not before.cards[GATE[seat]]:
        card = after.cards[GATE[seat]][-1]
        yield line("While {card} stands in front of you, you cannot be attacked.", card=card)
    if after.life[rival] < before.life[rival]:
        yield line("It can bring {rival:who} down to {n} life.", rival=rival, n=after.life[rival])
    if order.verb in (before.march, before.slide):
        yield from _moving(before, after, order)
    for space, unit in before.units_of(rival).items():
        if is_front(space) and unit.card in after.cards[BEHIND[space]]:
            yield line("It can knock {foe} out of the front row.", foe=unit.card)
    newcomers = len(after.units_of(seat)) > len(before.units_of(seat))
    if _attacks_left(after, seat) > _attacks_left(before, seat) and not newcomers:
        yield line("It can give you another attack this turn.")
    yield from aftermath.changes()
    if after.life[seat] > before.life[seat]:
        yield line("It can bring you back up to {n} life.", n=after.life[seat])
    if order.verb == before.play_card:
        yield from _playing(before, after, seat, order)
    if after.mana[seat] > before.mana[seat]:
        yield line("It can gain you {n} DP.", n=after.mana[seat] - before.mana[seat])
    yield _plainly(before, order)


def _attacks_left(game: Frontline, seat: int) -> int:
    may_attack = seat == game.whose_turn and game.targets_for(seat)
    return len(blows_in_hand(game, seat)) if may_attack else 0


def _moving(before: Frontline, after: Frontline, order: Action) -> Iterator[Line]:
    card, space, to = order.card, order.source, order.target
    if not (unit := after.units().get(to)):
        return
    if order.verb == before.slide:
        yield line("Sliding aside spares {rear} the bump.", rear=before.cards[BEHIND[space]][-1])
    if not before.is_ready(space, before.units()[space]) and after.is_ready(to, unit):
        yield line("From there, {card} is in a position to attack.", card=card)
    for field in before.cards[FIELD_OF[space]]:
        if is_nuisance(field.effects):
            yield line("It gets {card} away from {field}.", card=card, field=field)
    if is_front(space) and not is_front(to):
        if after.is_sheltered(to):
            yield line("Behind a friend, {card} cannot be attacked.", card=card)
        yield line("The back row does some healing at the start of each of your turns.")
    if is_front(to) and (rear := after.cards[BEHIND[to]]):
        yield line("From there, {card} shelters {rear} from attack.", card=card, rear=rear[-1])
    if space == GATE[space.seat] and before.units_of(space.seat).keys() - {space}:
        yield line("It frees the space in front of you for somebody else.")


def _playing(before: Frontline, after: Frontline, seat: int, order: Action) -> Iterator[Line]:
    card, place = before.setup.card(FeteCard, order.card), order.target
    if card.kind == CHARACTER and (unit := after.units().get(place)):
        if after.is_ready(place, unit) and _attacks_left(after, seat) and unit.attack:
            yield line(
                "{card} can attack as soon as it arrives, for {n}.", card=card, n=unit.attack
            )
        if after.is_sheltered(place):
            yield line("Behind a friend, {card} cannot be attacked.", card=card)
        if is_front(place) and (rear := after.cards[BEHIND[place]]):
            yield line("From there, {card} shelters {rear} from attack.", card=card, rear=rear[-1])
        yield line("It adds {card} to your side, with {n} DEF.", card=card, n=unit.defence)
    if card.kind == FIELD and not before.cards[SPACE_OF[place]] and peril(card.effect) < 0:
        yield line("{card} lies in wait for whoever steps there.", card=card)
    if card.kind in (FIELD, ITEM) and (unit := before.units().get(before.space_of(place))):
        if place.seat != seat and is_nuisance(card.effects):
            yield line("It saddles {foe} with {card}.", foe=unit.card, card=card)
        if card.triggers - {PLAYED} and card.kind == ITEM:
            yield line("{card} goes on working for as long as it is carried.", card=card)
    if card.kind == FIELD and card.triggers & {ALWAYS, "each turn"}:
        yield line("{card} is a field, so it goes on working from turn to turn.", card=card)


def _plainly(game: Frontline, order: Action) -> Line:
    card, target = order.card, order.target
    if order.verb == game.attack and target in SPACE_OF:
        return line("It batters {field}, which is wrecked at no DEF.", field=game.cards[target][-1])
    if order.verb == game.attack and target == YOU[target.seat]:
        return line("Nobody is standing in front of {rival:who}.", rival=target.seat)
    if order.verb == game.attack:
        return line("It sends {card} against {foe}.", card=card, foe=game.cards[target][-1])
    if order.verb in (game.march, game.slide):
        return line("It makes room for another character where {card} is now.", card=card)
    if order.verb == game.stand_firm:
        return line("Standing firm keeps your front row as it is.")
    return line("It puts {card} to work.", card=card)
