"""Positions written by name: for storage, for tests and for lessons."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from game.engine.actions import Action
from game.engine.game import Game
from game.engine.journal import facts_of
from game.engine.names import Value, frozen
from game.engine.setup import Refused, Setup
from game.engine.steps import Step
from game.engine.zones import Facing, Zone

G = TypeVar("G", bound=Game)


def restore(
    rules: type[G],
    setup: Setup,
    cards: Mapping[str, Sequence[str | None]],
    facts: Mapping[str, Value],
) -> G:
    """Build a position from names. Facts that are left out keep their starting values."""
    game = rules(setup, seed=0)
    for name, faces in cards.items():
        game.cards[game.zone(name)].extend([face and setup.cards[face] for face in faces])
    for key, value in facts.items():
        name, _, seat = key.partition(":")
        if seat:
            getattr(game, name)[int(seat)] = value
        else:
            setattr(game, name, value)
    steps = (Step(*step) for step in game.steps)
    game.steps = tuple(s._replace(name=getattr(rules, s.name)) if s.seats else s for s in steps)
    game.sealed = [
        tuple(
            Action(getattr(rules, verb), card, game.zone(source), game.zone(target), value)
            for verb, card, source, target, value in move
        )
        for move in game.sealed
    ]
    return game


def dump_position(game: Game) -> dict[str, Any]:
    return {
        "version": len(game.migrations),
        "seed": game.seed,
        "rolls": game.rolls,
        "cards": {zone: cards[:] for zone, cards in game.cards.items()},
        "facts": {name: value for name, value, _ in facts_of(game)},
    }


def load_position(rules: type[G], setup: Setup, stored: dict[str, Any]) -> G:
    if stored["version"] > len(rules.migrations):
        raise Refused("This match was saved by a newer version of Parlour.")
    for migrate in rules.migrations[stored["version"] :]:
        migrate(stored)
    game = restore(rules, setup, stored["cards"], frozen(stored["facts"]))
    game.seed, game.rolls = stored["seed"], stored["rolls"]
    return game


def dump_setup(setup: Setup) -> dict[str, Any]:
    cards = [
        {"kind": type(card).__name__, "name": name, "fields": vars(card)}
        for name, card in setup.cards.items()
    ]
    return {
        "seats": setup.seats,
        "options": dict(setup.options),
        "cards": cards,
        "sides": setup.sides,
        "people": setup.people,
    }


def load_setup(rules: type[Game], stored: dict[str, Any]) -> Setup:
    kinds = {kind.__name__: kind for kind in (*rules.kinds(), *rules.books)}
    cards = [kinds[c["kind"]](c["name"], **frozen(c["fields"])) for c in stored["cards"]]
    # An option added since then takes its usual value.
    options = {option.key: option.usual() for option in rules.lobby_options()} | stored["options"]
    sides, people = (tuple(stored.get(key, ())) for key in ("sides", "people"))
    return Setup(stored["seats"], options, {card: card for card in cards}, sides, people)


def arrange(game: G, wanted: Mapping[Zone[Any], Sequence[str]], rest: Zone[Any] | None = None) -> G:
    """Rearrange a dealt game so that some zones hold just the cards named.

    Other zones keep their sizes, except that `rest` takes or gives the difference.
    """
    others = [zone for zone in game.cards if zone not in wanted]
    others.sort(key=lambda zone: zone.facing is Facing.UP)  # What is in sight is disturbed last.
    spare = [card for zone in wanted for card in game.cards[zone]]
    gaps: list[Zone[Any]] = []
    for zone, names in wanted.items():
        game.cards[zone][:] = [game.setup.cards[name] for name in names]
        for card in game.cards[zone]:
            if card in spare:
                spare.remove(card)
            elif donor := next((z for z in others if card in game.cards[z]), None):
                game.cards[donor].remove(card)
                gaps.append(donor)
            else:
                raise Refused(f"there are not that many copies of {card}")
    stock = game.cards[rest] if rest else []
    for zone in gaps:
        cards = next(c for c in (spare, stock) if any(type(card) is zone.holds for card in c))
        card = next(card for card in cards if type(card) is zone.holds)
        cards.remove(card)
        game.cards[zone].append(card)
    if spare and not rest:
        raise Refused(f"there is nowhere to put {spare[0]}")
    stock[:0] = spare
    return game
