"""What a hint says of a card, a challenge or a clue."""

from collections.abc import Iterable

from game.engine.actions import Action, Move
from game.engine.words import Line, line
from game.rules.my_team.decks import SINGING
from game.rules.my_team.pieces import TABLE, Third
from game.rules.my_team.rules import MyTeam


def reason(game: MyTeam, seat: int, move: Move) -> Line | None:
    action, leader = move[-1], game.leader_of(seat)
    match action.verb:
        case game.rehearse:
            return _for_clues(game, game.duellists.index(seat), move)
        case game.select | game.give:
            return _for_parting(game, leader, game.setup.card(Third, action.card))
        case game.challenge:
            on_show = game.cards[TABLE[action.target.seat]]
            return _for_gaining(game, leader, on_show) or line(
                "Nothing on show there fits your hand, but a win lets you change a card."
            )
        case game.take | game.swap if action.card:
            gain = _for_gaining(game, leader, _foreign(game, leader, action))
            return gain or line("It gives you a card that you can afford to hand back.")
        case game.swap:
            return line("With no card on show there, a blind pull is the only way in.")
        case game.save_up:
            return line("The markers will keep until a better card is on show.")
    return None


def _foreign(game: MyTeam, leader: int, action: Action) -> list[Third]:
    return [] if action.source.seat == leader else [game.setup.card(Third, action.card)]


def _held(game: MyTeam, leader: int, card: Third) -> int:
    return sum(other.seat == card.seat != leader for other in game.cards_of(leader))


def _for_gaining(game: MyTeam, leader: int, cards: Iterable[Third]) -> Line | None:
    best = max(cards, key=lambda card: (_held(game, leader, card), card), default=None)
    if best is None or not (held := _held(game, leader, best)):
        return None
    told = "{sitter:who}’s {part} would give you {n} of that portrait’s three cards."
    return line(told, sitter=best.seat, part=best.part, n=held + 1)


def _for_parting(game: MyTeam, leader: int, card: Third) -> Line:
    if card.seat == leader:
        return line("Your own portrait can never win you a recruit.")
    if _held(game, leader, card) == 1:
        return line("It is your only card of {sitter:who}, so it breaks no set.", sitter=card.seat)
    return line("Some card must go, even one from a set.")


def _for_clues(game: MyTeam, side: int, move: Move) -> Line:
    if game.kind == SINGING:
        return line("A tune is easiest to place from its opening, or from a long phrase.")
    clues = *game.clues[side], *(action.value for action in move)
    out = sum(not all(map(word.fits, clues)) for word in game.entries(side))
    return line("Between them, your clues would rule out {n} of the other five words.", n=out)
