"""What a hint says for a move. Each function gives what is true of it, the most telling first."""

from collections.abc import Iterator

from game.effects.aftermath import Aftermath
from game.engine.actions import Action
from game.engine.words import Line, line
from game.rules.menagerie.creatures import Creature
from game.rules.menagerie.goals import Goal
from game.rules.menagerie.places import DRAWN, HAND, OFFERED
from game.rules.menagerie.plans import has_means, newcomer
from game.rules.menagerie.rules import TO_WIN, UPKEEP, Menagerie


def for_choice(game: Menagerie, seat: int, action: Action) -> Line | None:
    """For the moves that change nothing in play."""
    if action.verb == game.turn_down:
        return _turning_down(game, seat, game.setup.card(Goal, action.card))
    if action.verb == game.keep:
        return next(_keeping(game, seat, game.setup.card(Creature, action.card)))
    if action.verb == game.put_under:
        return line("It goes under the pile, and you still choose from the other two.")
    return None if action.card else next(_waiting(game, seat, action))


def _turning_down(game: Menagerie, seat: int, goal: Goal) -> Line:
    if (owner := game.chooses_for(seat)) != seat:
        return line("It keeps {goal} from {owner:who}.", goal=goal, owner=owner)
    played = game.with_arrivals(seat, sorted(game.cards[HAND[seat]]))
    shares = {
        g: min(1, played.progress(seat, g) / g.need) for g in sorted(game.cards[OFFERED[seat]])
    }
    share, best = shares.pop(goal), max(shares, key=shares.__getitem__)
    if share < min(shares.values()):
        return line("Of the four, your hand does least towards {goal}.", goal=goal)
    if shares[best] == 1:
        return line("You keep {goal}, and already hold the creatures for it.", goal=best)
    if shares[best]:
        return line("You keep {goal}, which your hand has made a start on.", goal=best)
    return line("You keep {goals:list}.", goals=tuple(shares))


def _keeping(game: Menagerie, seat: int, card: Creature) -> Iterator[Line]:
    played, troupe = game.with_arrivals(seat, [card]), game.standing(seat).troupe
    for goal in _nearest_first(played, seat):
        if game.progress(seat, goal) < min(played.progress(seat, goal), goal.need):
            if played.meets(seat, goal):
                yield line("{card} is the last piece of {goal}.", card=card, goal=goal)
            yield line("{card} would count towards {goal}.", card=card, goal=goal)
    for goal in _nearest_first(game, seat):
        if has_means([newcomer(card)], goal) and not has_means(troupe, goal):
            yield line("{card} has the kind of ability that {goal} needs.", card=card, goal=goal)
    others = [other.power for other in game.cards[DRAWN[seat]] if other != card]
    if others and card.power > max(others):
        yield line("{card} is the strongest of the cards that you drew.", card=card)
    if (cost := game.cost(seat, card)) <= game.mana[seat]:
        yield line("You already have the mana for {card}.", card=card)
    yield line("{card} is one to save up for, at {n} mana.", card=card, n=cost)


def _waiting(game: Menagerie, seat: int, action: Action) -> Iterator[Line]:
    if len(game.choices(seat)) == 1:
        yield line("There is nothing else to do yet, and your mana is saved.")
    for goal in _nearest_first(game, seat):
        if game.meets(seat, goal):
            yield line("You meet {goal} as things stand, so leave well alone.", goal=goal)
    if action.verb == game.hold_back:
        yield line("It keeps your newcomer out of a fight for now.")
    for card in sorted(game.cards[HAND[seat]], key=lambda card: (-card.power, card)):
        if 0 < game.cost(seat, card) - game.mana[seat] <= UPKEEP:
            yield line("Save your mana, and next turn’s should pay for {card}.", card=card)
    yield line("It starts no fight, and spends no mana.")


def _nearest_first(game: Menagerie, seat: int) -> list[Goal]:
    goals = sorted(game.goals_left(seat).values())
    return sorted(goals, key=lambda goal: -game.progress(seat, goal) / goal.need)


def for_outcome(before: Menagerie, after: Menagerie, seat: int, action: Action) -> Iterator[Line]:
    """For a play, an attack, a use or a target. "Can" allows for a target yet to be picked."""
    aftermath, steps = Aftermath(before, after, seat, action), [*_steps(before, after, seat)]
    for rival in sorted(before.rivals_of(seat), key=lambda rival: -before.scores[rival]):
        for goal in before.goals_in_sight(rival, seat):
            holds = goal in before.claimed[rival] and before.meets(rival, goal)
            if holds and not after.meets(rival, goal):
                said = "It can spoil {goal}, which {rival:who} is about to score."
                yield line(said, goal=goal, rival=rival)
    for goal, was, now in steps if seat == before.whose_turn else ():
        if was < goal.need <= now and before.scores[seat] + 1 == TO_WIN:
            yield line("It can meet {goal}. If that holds for a round, you win.", goal=goal)
        if was < goal.need <= now:
            yield line("It can meet {goal}, which scores if it holds for a round.", goal=goal)
    yield from aftermath.kills()
    for goal, was, now in steps:
        if was >= goal.need:
            yield line("It can put {goal} further past its mark, and so safer.", goal=goal)
        yield line("It can take {goal} to {n} of {need}.", goal=goal, n=now, need=goal.need)
    yield from aftermath.changes()
    if action.verb == before.bring_in and (unit := after.units().get(action.target)):
        if "guard" in unit.keywords and before.units_of(seat):
            yield line("{card} is a Guard, and draws attacks away from the rest.", card=unit.card)
        if "flying" in unit.keywords:
            yield line("{card} is Flying, so only flyers can attack it.", card=unit.card)
        yield line("It adds a creature of power {n} to your troupe.", n=unit.defence)
    if action.verb == before.attack:
        foe = before.creature_in(action.target)
        yield line("It takes the fight to {rival:who}’s {foe}.", rival=action.target.seat, foe=foe)
    yield line("It puts the ability of {card} to work.", card=action.card)


def _steps(before: Menagerie, after: Menagerie, seat: int) -> Iterator[tuple[Goal, int, int]]:
    """The Goals that a move advances, each with its progress before and after."""
    for goal in _nearest_first(after, seat):
        if (was := before.progress(seat, goal)) < (now := after.progress(seat, goal)):
            yield goal, was, now
