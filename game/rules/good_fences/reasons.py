"""What a hint says for a move, from what the table can see and what the seat's pack has said."""

from game.engine.actions import Action, Move
from game.engine.words import Line, line
from game.rules.good_fences.cunning import SPLITS
from game.rules.good_fences.pieces import BLACKSMITH, DISTRICT, NAMES, RED
from game.rules.good_fences.rules import GoodFences
from game.rules.good_fences.talk import BY_RANK, EVENLY

# Percentages of an even share: under the first is mean, and from the second is fair.
STINGY, FAIR = 50, 75


def reason(game: GoodFences, seat: int, move: Move) -> Line:
    last = move[-1]
    match last.verb:
        case game.claim:
            return _claiming(game, seat, NAMES.index(last.value))
        case game.keep_quiet | game.listen:
            return line("If you say nothing, you have no word to break.")
        case game.walk:
            return _informing(game, seat, move) or _walking(game, seat, DISTRICT.index(last.target))
        case game.offer | game.pledge | game.plot:
            return _promising(game, seat, last)
        case game.palm:
            return _challenging(game, seat) if last.card == RED else _supporting(game, seat)
        case game.stake:
            return _staking(game, seat, last.value)
        case game.stay_on:
            return line("There is nothing to split, and your token may lead richer packs.")
        case game.step_down:
            return line("A higher number is more skilful, and adds more to a pack’s loot.")
        case game.settle_ranks:
            return _ranking(game, seat, move)
    return _sharing(game, seat, move)


def _is_richest_path(game: GoodFences, seat: int, to: int) -> bool:
    return all(game.victims[to] > game.victims[d] for d in game.exits(seat).values() if d != to)


def _claiming(game: GoodFences, seat: int, to: int) -> Line:
    near = [rival for rival in game.rivals_of(seat) if to in game.exits(rival).values()]
    if near and game.rank_of(seat) < min(map(game.rank_of, near)):
        said = "You outrank everyone who can reach the {district}, so invite them along."
    elif _is_richest_path(game, seat, to):
        said = "The {district} has the most victims of your three paths."
    elif near:
        said = "The {district} is in reach of {n:other/others}, and a bigger pack takes far more."
    else:
        said = "Nobody else can reach the {district}, so you would have it to yourself."
    return line(said, district=NAMES[to], n=len(near))


def _informing(game: GoodFences, seat: int, move: Move) -> Line | None:
    tip, to = (DISTRICT.index(action.target) for action in (move[0], move[-1]))
    if tip == to or not (prey := [rival for rival in game.bound_for(tip) if rival != seat]):
        return None
    said = "The Guard may find {n:thief/thieves} at the {tip}, while you rob the {district}."
    return line(said, n=len(prey), tip=NAMES[tip], district=NAMES[to])


def _walking(game: GoodFences, seat: int, to: int) -> Line:
    company = sorted((rival for rival in game.bound_for(to) if rival != seat), key=game.rank_of)
    if company and game.rank_of(seat) < game.rank_of(company[0]):
        said = "You were told to expect {n:thief/thieves} there, and your token would lead."
        return line(said, n=len(company))
    if company and (paid := game.dealings[company[0]]) and paid[-1] >= FAIR:
        said = "{leader:who} may lead there, and shared well the last time."
        return line(said, leader=company[0])
    if company:
        said = "You were told to expect {n:thief/thieves} there, and bigger packs take more."
        return line(said, n=len(company))
    if _is_richest_path(game, seat, to):
        return line("The {district} has the most victims of your three paths.", district=NAMES[to])
    return line(
        "Nobody else has named the {district}, so its loot may be all yours.", district=NAMES[to]
    )


def _promising(game: GoodFences, seat: int, promise: Action) -> Line:
    leader, heir, *_ = game.pack_of(seat)
    if promise.verb == game.pledge:
        said = "It gives nobody cause to rise against {leader:who}, and does not bind you."
    elif promise.verb == game.plot and seat == heir:
        said = "Others may join you, and a coup would win you {leader:who}’s Rank {rank}."
    elif promise.verb == game.plot:
        said = "Others may join you, and a coup would take the loot from {leader:who}."
    elif promise.value == BY_RANK:
        said = "It promises everyone something, and leaves the biggest share to you."
    elif promise.value == EVENLY:
        said = "An even share for all gives your pack less cause for a coup."
    else:
        said = "It offers even shares to your supporters, and nothing to challengers."
    return line(said, leader=leader, rank=game.rank_of(leader))


def _challenging(game: GoodFences, seat: int) -> Line:
    leader, heir, *_ = game.pack_of(seat)
    plotters = [p.speaker for p in game.promises(seat).values() if p.backs is None]
    if not game.rounds_left:
        said = "It is the last round, so {leader:who} has no reason to share."
    elif seat == heir:
        said = "Win the coup, and you take {leader:who}’s Rank {rank} and split the loot."
    elif (paid := game.dealings[leader]) and paid[-1] < STINGY:
        said = "{leader:who} paid supporters under half of an even share the last time."
    elif allies := [plotter for plotter in plotters if plotter != seat]:
        return line("{ally:who} has promised a coup, so you may not stand alone.", ally=allies[0])
    else:
        said = "If no challenger outranks you, a coup wins you {leader:who}’s Rank {rank}."
    return line(said, leader=leader, rank=game.rank_of(leader))


def _supporting(game: GoodFences, seat: int) -> Line:
    pack = game.pack_of(seat)
    loot, promise = game.reckon(pack).gold, game.promises(seat).get(pack[0])
    if promise and promise.terms:
        said = "If nobody challenges, {leader:who}’s promise is worth {gold} gold to you."
        return line(said, leader=pack[0], gold=game.split(pack[0], promise.terms, loot)[seat])
    return line("A coup costs gold, and an undivided pack can loot {gold}.", gold=loot)


def _staking(game: GoodFences, seat: int, stake: int) -> Line:
    pack, side = game.pack_of(seat), game.side_of(seat)
    foes = [mate for mate in pack if mate not in side]
    most = sum(game.scores[foe] for foe in foes) + game.perk(BLACKSMITH, *foes)
    if stake + game.perk(BLACKSMITH, *side) >= most + game.challenged(seat):
        said = "The other side cannot beat this, even with every coin that they have."
    elif not stake:
        said = "A stake is spent whether you win or lose, so this saves your gold."
    elif seat == pack[0]:
        said = "Hold on, and you keep Rank {rank} and split a loot of {gold}."
    elif seat == side[0]:
        said = "Win, and you take Rank {rank} and split a loot of {gold}."
    else:
        said = "If your side wins, {head:who} has a loot of {gold} to share with you."
    return line(said, rank=game.rank_of(pack[0]), gold=game.reckon(side).gold, head=side[0])


def _sharing(game: GoodFences, seat: int, move: Move) -> Line:
    loot, promise, verb = game.loot_of(seat), game.promises(seat).get(seat), move[-1].verb
    terms = SPLITS.get(verb, game.promised_by(seat))
    paid = game.gifts(move) if verb == game.keep_rest else game.split(seat, terms, loot)
    owed = game.split(seat, promise.terms, loot) if promise and promise.terms else None
    kept, fairness = loot - sum(paid.values()), game.fairness(seat, paid, loot)
    if kept == loot and not game.rounds_left:
        said = "It is the last round, so a good name can earn you nothing more."
    elif owed is not None and all(paid.get(mate, 0) >= gold for mate, gold in owed.items()):
        said = "It keeps your word, and leaves you {kept} of the {loot}."
    elif fairness is None:
        said = "Nobody took your side, so keeping {kept} leaves your record as it is."
    elif fairness >= FAIR:
        said = "You keep {kept}, and thieves come back to a Leader who shares."
    else:
        said = "Keeping {kept} gold now may be worth more than your good name."
    return line(said, kept=kept, loot=loot)


def _ranking(game: GoodFences, seat: int, move: Move) -> Line:
    after, settle = game.copy(), move[-1].verb.rule
    assert settle
    settle(after, seat, *move)
    if game.challenged(second := after.pack_of(seat)[1]):
        return line(
            "It leaves the next best token with {mate:who}, who joined your coup.", mate=second
        )
    return line("It leaves {mate:who} next in line, and the best token with you.", mate=second)
