"""Builds whole moves out of single choices, and plays games out at random."""

from collections.abc import Callable
from random import Random

from game.engine.actions import Action, Move, Payload
from game.engine.game import Game

Pick = Callable[[Move, list[Action]], Action]


def complete(game: Game, seat: int, pick: Pick, draft: Move = ()) -> Move:
    """Add picks to a draft until one confirms it."""
    while not (draft and draft[-1].verb.rule):
        draft += (pick(draft, game.choices(seat, draft)),)
    return draft


def answer(offer: Action, luck: Random | None = None) -> Action:
    """Fill in an open offer: any amount, or the least without `luck`, and a blank payload."""
    if isinstance(offer.value, range):
        return offer._replace(value=luck.choice(offer.value) if luck else offer.value[0])
    if isinstance(offer.value, Payload):
        return offer._replace(value=offer.value.blank)
    return offer


def default_move(game: Game, seat: int) -> Move:
    """What a seat does when its time runs out."""
    return complete(game, seat, lambda _, choices: answer(choices[0]))


def forced_move(game: Game, seat: int) -> Move | None:
    """The move, if there is only one."""
    (offer, *others) = game.choices(seat)
    return (offer,) if offer.verb.rule and not others and answer(offer) == offer else None


def random_move(game: Game, seat: int, luck: Random) -> Move:
    # The loop of `complete`, without a call for each pick: playouts spend their time here.
    move: Move = ()
    offered = game.steps[-1].name.choices
    while True:
        choices: list[Action] = offered(game, seat, move)
        action = choices[int(luck.random() * len(choices))]
        move += (action if action.value is None else answer(action, luck),)
        if action.verb.rule:
            return move


def play_out(game: Game, luck: Random) -> int:
    """Play to the end at random, and count the moves."""
    moves = 0
    while game.steps:
        seat = game.steps[-1].seats[0]
        game.play(seat, random_move(game, seat, luck))
        moves += 1
    return moves
