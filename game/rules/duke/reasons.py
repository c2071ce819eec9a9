"""What a hint says at the party."""

from game.engine.actions import Action
from game.engine.words import Line, line
from game.rules.duke.mingling import ROUNDS
from game.rules.duke.pieces import EARL
from game.rules.duke.rules import Duke
from game.rules.duke.talk import mentions


def reason(game: Duke, seat: int, action: Action) -> Line | None:
    match action.verb:
        case game.approach:
            return _for_talking(game, seat, action.value)
        case game.dare:
            return line("A win would earn you an action against {guest:who}.", guest=action.value)
        case game.aspire if game.round == ROUNDS:
            return line("This is the last round, and only the last Duke wins.")
        case game.aspire:
            return line("While you wait, somebody could take your Earl from you.")
        case game.open_with:
            if any(mentions(reply, game.phrase_of(seat)) for reply in action.value[1:]):
                return line("Your phrase is in the replies to this one.")
            return line("It fishes for other phrases, which will throw them off the scent.")
        case game.look:
            return line("You keep your own rank, and may capture theirs if it is one step up.")
        case game.swap:
            return _for_swapping(game, seat)
        case game.capture:
            return line("It is a step up the hill.")
        case game.leave if len(game.choices(seat)) == 1:
            return line("You can capture only the rank that is one step above yours.")
        case game.leave:
            return line("Your rank stays as it is, and gives nothing away.")
        case game.accept:
            return line("You would start, and a win would earn you an action.")
        case game.refuse:
            return line("A loss would let them take an action against your rank.")
    return None


def _for_talking(game: Duke, seat: int, guest: int) -> Line:
    theirs = dict(game.seen[seat]).get(guest)
    if guest == game.duke:
        return line("The Duke’s words never count, but the others will hear you both.")
    if seat == game.duke:
        return line("Your phrase from {guest:who} would earn you a favour.", guest=guest)
    if theirs is None:
        return line("You do not know {guest:who}’s rank, and it may be a good one.", guest=guest)
    if theirs > game.height_of(seat):
        return line("You have seen that {guest:who} is higher up the hill.", guest=guest)
    return line("{guest:who} is no higher than you, but may still slip up.", guest=guest)


def _for_swapping(game: Duke, seat: int) -> Line:
    mine, theirs = game.height_of(seat), dict(game.seen[seat]).get(game.other)
    if theirs is not None and theirs > mine:
        return line("You have seen that their rank is higher than yours.")
    if theirs is not None:
        return line("It hands them your rank, and you know what you will get.")
    if mine < EARL / 2:
        return line("From so low on the hill, most ranks would be a step up.")
    return line("It is a gamble, on a rank that you have not seen.")
