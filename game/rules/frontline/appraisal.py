"""What a side of the green is worth. A point is about a point of life, early in the game."""

from functools import cache

from game.effects.phrases import Effect, parse
from game.effects.units import Unit
from game.effects.vocabulary import PLAYED, SELF, USE
from game.rules.frontline.board import FIELD_OF, GATE, HAND, SPACES, Place, is_front
from game.rules.frontline.cards import FeteCard
from game.rules.frontline.combat import FIELD_DEFENCE
from game.rules.frontline.turns import ATTACK_COST, Turns

DEFEAT = -100.0
CARD_IN_HAND = 0.8
# DP soon pile up once a hand is empty, so only about two turns' worth count for much.
DP, SPARE_DP, USEFUL_DP = 0.07, 0.015, 45

BODY, PER_ATTACK, PER_HEALTH = 2.0, 1.3, 0.65
# The share of its attack that a character is worth at the back, pinned, or for each stun.
IN_RESERVE, PINNED, PER_STUN = 0.55, 0.3, 0.55
KEYWORDS = {
    "guard": 0.5, "venomous": 6.0, "thirsty": 2.0, "elusive": 0.3, "forceful": 1.5,
    "stunning": 3.0, "immune": 0.3, "medic": 0.5, "ranged": 0.8, "tireless": 1.0,
}  # fmt: skip
# What one of each deed is worth to the side that has it done, to itself or to an enemy.
DEEDS = {
    "damage": 0.65, "heal": 0.4, "stun": 2.0, "boost": 1.9, "weaken": 1.9, "destroy": 9.0,
    "return": 5.0, "knock": 1.5, "disarm": 1.0, "ready": 2.0, "draw": 4.0, "recall": 5.0,
    "gain": DP, "drain": DP, "discard": 3.0, "discount": 0.25, "refresh": 1.5,
}  # fmt: skip
HARMS = "damage", "stun", "weaken", "destroy", "return", "knock", "disarm"
# About how often a trigger will still fire. Those not listed fire about once.
FIRINGS = {"each turn": 2.6, "attacks": 1.8, "attacked": 1.8, USE: 0.7, PLAYED: 0, "occupied": 0}


@cache
def promise(phrase: str) -> float:
    """What a card in play has yet to do for the side that it lies on, besides changing numbers."""
    effects = parse(phrase, FeteCard.dialect)
    return sum(_deed(effect) * FIRINGS.get(effect.trigger, 1) for effect in effects)


@cache
def peril(phrase: str) -> float:
    """What a field does to whoever steps on it."""
    effects = parse(phrase, FeteCard.dialect)
    return sum(_deed(effect) for effect in effects if effect.trigger == "occupied")


@cache
def is_nuisance(effects: tuple[Effect, ...]) -> bool:
    """Whether an item or a field is one to wish on the rival."""
    return any(_backfires(e) or e.amount < 0 or e.keyword == "pinned" for e in effects)


def _backfires(effect: Effect) -> bool:
    return effect.verb in HARMS and effect.target.noun == SELF


def _deed(effect: Effect) -> float:
    return DEEDS.get(effect.verb, 0) * effect.amount * (-1 if _backfires(effect) else 1)


def life_worth(life: float) -> float:
    """The last few points matter most."""
    return 0.3 * life + 4.5 * float(max(0, life) ** 0.5)


def punch(space: Place, unit: Unit) -> int:
    """The damage that it can deal from where it stands."""
    in_range = is_front(space) or "ranged" in unit.keywords
    return unit.attack if in_range and "pinned" not in unit.keywords else 0


def character_worth(game: Turns, space: Place, unit: Unit) -> float:
    keywords, front = unit.keywords, is_front(space)
    share = PINNED if "pinned" in keywords else 1 if front or "ranged" in keywords else IN_RESERVE
    worth = BODY + PER_ATTACK * unit.attack * (share - PER_STUN * min(2, unit.stuns))
    worth += PER_HEALTH * (unit.health + 3 * unit.shield)
    for keyword in keywords:
        worth += KEYWORDS.get(keyword, 0)
    talents = 0.0
    for card in game.cards[space]:
        talents += promise(card.effect)
    if not front and game.is_sheltered(space):
        # Out of harm's way, it heals and keeps its talents.
        worth += 0.3 * min(unit.damage, 5) + 0.3 * talents + ("medic" in keywords)
        worth += 1.2 * ("ranged" in keywords)
    return worth + talents


def field_worth(game: Turns, space: Place) -> float:
    field = FIELD_OF[space]
    card, whole = game.cards[field][0], game.strength_of(field) / FIELD_DEFENCE
    if game.cards[space]:
        return promise(card.effect) + 0.1 * peril(card.effect)
    traffic = 0.9 if space in GATE else 0.55 if is_front(space) else 0.25
    pinned = any(effect.keyword == "pinned" for effect in card.effects)
    worth = promise(card.effect) + peril(card.effect) - 4 * pinned
    return worth * traffic * (0.5 + 0.5 * whole)


def side_worth(game: Turns, seat: int) -> float:
    if not (life := game.life[seat]):
        return DEFEAT
    purse, units = game.mana[seat], game.units()
    worth = CARD_IN_HAND * len(game.cards[HAND[seat]])
    worth += SPARE_DP * purse + (DP - SPARE_DP) * min(purse, USEFUL_DP)
    for space in SPACES[seat]:
        if unit := units.get(space):
            worth += character_worth(game, space, unit)
        if game.cards[FIELD_OF[space]]:
            worth += field_worth(game, space)
    return worth + 0.6 * life_worth(life) + 0.4 * life_worth(life - _danger(units, seat))


def _danger(units: dict[Place, Unit], seat: int) -> float:
    """The damage that might reach a player next turn, allowing for a newcomer's."""
    threat = 2 + sum(punch(s, u) for s, u in units.items() if s.owner != seat and not u.stuns)
    keeper = units.get(GATE[seat])
    return (
        max(0, threat - keeper.health - 1) + 0.1 * max(0, 10 - keeper.health) if keeper else threat
    )


def blows_in_hand(game: Turns, seat: int) -> list[int]:
    """The attacks that a seat could still make and pay for this turn, hardest first."""
    ready = (u.attack for s, u in game.units().items() if s.owner == seat and game.is_ready(s, u))
    return sorted(ready, reverse=True)[: game.mana[seat] // ATTACK_COST]
