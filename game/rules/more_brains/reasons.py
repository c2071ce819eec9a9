"""What a hint says for a move, from the seat's own cards and what the whole table can see."""

from collections.abc import Container

from game.engine.actions import Move
from game.engine.words import Line, line
from game.rules.more_brains.laying import hand_of, has_match, swapped
from game.rules.more_brains.looks import bluffs
from game.rules.more_brains.odds import convincing, could_match
from game.rules.more_brains.pieces import (
    ADVANCED,
    BAT,
    ELIXIR,
    FOR_A_MATCH,
    HAND,
    LAID,
    OFFERS,
    PANICKED,
    TILES,
    Escape,
    total_of,
    written,
)
from game.rules.more_brains.rules import MoreBrains


def reason(game: MoreBrains, seat: int, move: Move, refused: Container[int]) -> Line:
    last = move[-1]
    match last.verb:
        case game.say_nothing:
            return line("A proposal binds nobody, so you can wait and choose your tile in turn.")
        case game.propose:
            return _proposing(game, seat, TILES.index(last.target))
        case game.run:
            return _running(game, seat, TILES.index(last.target))
        case game.keep:
            return _keeping(game, seat)
        case game.ask_for:
            return _asking(game, seat, move)
        case game.accept:
            return _accepting(game, seat)
        case game.decline:
            return _declining(game, seat)
        case game.grab:
            return _grabbing(game, last.target.seat, refused)
        case game.splash:
            said = "It makes {zombie:who} a runner again, so that grab no longer counts."
            return line(said, zombie=last.target.seat)
    return _laying(game, seat, game.named(Escape, move))


def _proposing(game: MoreBrains, seat: int, tile: int) -> Line:
    if has_match(hand_of(game, seat), safety := game.tile(tile).safety):
        return line("You can make exactly {n} there, and the others may come along.", n=safety)
    return line("If the others follow, you will have company to outrun there.")


def _running(game: MoreBrains, seat: int, tile: int) -> Line:
    (safety, each, highest), steps = game.bonus_for(seat, tile), game.ground.steps_left[tile]
    if not steps:
        return line("That is the way out!")
    if has_match(hand_of(game, seat), safety):
        return line("Your cards can make exactly {n}, which is safe from any grab there.", n=safety)
    if company := game.standing.count(tile):
        return line("You join {n:runner/runners}, and each one you outrun stops a grab.", n=company)
    if plans := [plan for plan in game.plans_put_to(seat) if plan.tile == tile]:
        return line("{mate:who} proposed it, so you may well have company.", mate=plans[0].seat)
    if highest:
        return line("The highest total there draws {n:card/cards}.", n=highest)
    if each:
        return line("Survive the round there, and you draw {n:card/cards}.", n=each)
    return line("It leaves you {n:move/moves} from the exit.", n=steps)


def _keeping(game: MoreBrains, seat: int) -> Line:
    if has_match(hand_of(game, seat), safety := game.safety(seat)):
        return line("You can make exactly {n} without a swap.", n=safety)
    if game.steps[-1].args[0] < OFFERS:
        return line("You have made one offer, and it may yet be taken.")
    return line("Zombies overhear offers, and asking would hint that you have no match.")


def _asking(game: MoreBrains, seat: int, move: Move) -> Line:
    given, wanted = game.setup.card(Escape, move[0].card), game.numbered(move[-1].value)
    if has_match([*game.unchosen(HAND[seat], move), wanted], safety := game.safety(seat)):
        return line("With {card} in its place, you could make exactly {n}.", card=wanted, n=safety)
    said = "If {mate:who} agrees, you get {wanted} for your {given}."
    return line(said, mate=move[0].target.seat, wanted=wanted, given=given)


def _accepting(game: MoreBrains, seat: int) -> Line:
    offer, safety = game.offer_to(seat), game.safety(seat)
    card, matches = game.setup.card(Escape, offer.card), has_match(swapped(game, seat), safety)
    if matches and not has_match(hand_of(game, seat), safety):
        return line("With {card}, you can make exactly {n}.", card=card, n=safety)
    if card in ADVANCED:
        return line("The {card} can save you from a grab.", card=card)
    if card.points > offer.wanted:
        return line("You gain {n:point/points} by the swap.", n=card.points - offer.wanted)
    if matches:
        return line("You can still make exactly {n} after the swap.", n=safety)
    return line("In a bluff, the lower card looks just as good from the back.")


def _declining(game: MoreBrains, seat: int) -> Line:
    offer, hand, safety = game.offer_to(seat), hand_of(game, seat), game.safety(seat)
    card, wanted = game.setup.card(Escape, offer.card), game.numbered(offer.wanted)
    if wanted not in hand:
        return line("You have no {card} to give back.", card=wanted)
    was, now = has_match(hand, safety), has_match(swapped(game, seat), safety)
    if was and not now:
        return line("You need your {card} to make exactly {n}.", card=wanted, n=safety)
    if card not in ADVANCED and card.points < wanted.points:
        return line("The swap would cost you {n:point/points}.", n=wanted.points - card.points)
    if was:
        return line("You can make exactly {n} without a swap.", n=safety)
    return line("You keep your {card}, and {mate:who} goes without.", card=wanted, mate=offer.giver)


def _laying(game: MoreBrains, seat: int, cards: list[Escape]) -> Line:
    total, safety, mates = total_of(cards), game.safety(seat), game.mates(seat)
    if total == safety:
        said = "Exactly {n}: no grab can hurt you, and you draw {cards:card/cards}."
        return line(said, n=safety, cards=FOR_A_MATCH)
    if BAT in cards:
        return line("Your bat cancels one grab.")
    if ELIXIR in cards and len(game.zombies) > 1:
        return line("Your elixir can turn a zombie who grabs you back into a runner.")
    if len(game.runners) == 1 and not has_match(hand_of(game, seat), safety):
        return line("Nothing in your hand makes {n}, so go down bravely.", n=safety)
    bare = [mate for mate in mates if game.faces[mate] and not game.cards[LAID[mate]]]
    if bare and total > 0:
        said = "Your {total} outruns {mate:who}, who laid nothing, so one grab cannot turn you."
        return line(said, total=total, mate=bare[0])
    if could_match(len(cards), safety):
        said = "It is a bluff: {cards:card/cards} could make {n}, so zombies may look elsewhere."
        return line(said, cards=len(cards), n=safety)
    if not cards:
        return line("It spends nothing, and you will need cards on the tiles ahead.")
    if mates and total > 0:
        return line("A total of {n} may outrun a tile-mate, and each one stops a grab.", n=total)
    said = "It makes {total}, and keeps {n:card/cards} for the tiles ahead."
    return line(said, total=written(total), n=len(game.cards[HAND[seat]]) - len(cards))


def _grabbing(game: MoreBrains, runner: int, refused: Container[int]) -> Line:
    cards, safety = len(game.cards[LAID[runner]]), game.safety(runner)
    if not cards:
        said = "{runner:who} laid nothing, and so cannot have matched {n}."
    elif not could_match(cards, safety):
        said = "{runner:who} laid {cards:card/cards}, which cannot make {n}."
    elif runner in refused:
        said = "{runner:who} was refused a swap, and so may be unable to make {n}."
    elif not game.mates(runner):
        said = "{runner:who} is alone, with nobody to outrun if that is not exactly {n}."
    elif bluffs(game, runner):
        said = "{runner:who} has only pretended to match before, and may be bluffing again."
    elif cards <= convincing(safety):
        said = "{runner:who} laid only {cards:card/cards} for {n}, which may be a bluff."
    elif game.faces[runner] == PANICKED:
        said = "{runner:who} looks panicked, and may have missed {n}."
    else:
        said = "{runner:who} is {steps:move/moves} from the exit, and may have missed {n}."
    steps = game.ground.steps_left[game.where(runner)]
    return line(said, runner=runner, cards=cards, n=safety, steps=steps)
