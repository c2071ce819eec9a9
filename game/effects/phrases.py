"""Reads a card's effect, such as "flying; played: damage an enemy 2, stun it 1"."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from game.effects.vocabulary import (
    ALLY,
    ALWAYS,
    ANYONE,
    EACH,
    ENEMY,
    FILTERS,
    GRANT,
    IT,
    KEYWORDS,
    ONE,
    RIVAL,
    SELF,
    TRIGGERS,
    USE,
    VERBS,
    YOU,
    Dialect,
    On,
)
from game.engine.setup import Refused


class Target(NamedTuple):
    """With no `pick`, the noun says it all: self, it or you."""

    noun: str
    pick: str = ""
    filters: tuple[str, ...] = ()


class Effect(NamedTuple):
    """The amount is multiplied by however many fit `per`. Only a use has a `cost`."""

    trigger: str
    verb: str
    target: Target
    amount: int = 1
    per: Target | None = None
    keyword: str = ""
    cost: int = 0


@cache
def parse(phrase: str, dialect: Dialect) -> tuple[Effect, ...]:
    clauses = filter(None, map(str.strip, phrase.casefold().split(";")))
    return tuple(effect for clause in clauses for effect in _clause(clause, dialect))


def parse_filters(words: list[str], dialect: Dialect) -> tuple[str, ...]:
    known = dialect.words & {*FILTERS, *KEYWORDS} | dialect.tribes
    return tuple(_one_of(word, known, "way to narrow a target") for word in words)


def _clause(clause: str, dialect: Dialect) -> Iterator[Effect]:
    head, colon, deeds = clause.partition(":")
    if not colon:
        for keyword in clause.split(","):
            yield Effect(ALWAYS, GRANT, Target(SELF), keyword=_keyword(keyword.strip(), dialect))
        return
    words = head.split()
    cost = _take_number(words)
    trigger = _one_of(" ".join(words), dialect.words & {*TRIGGERS}, "trigger")
    if (trigger == USE) != (cost is not None and cost >= 0):
        raise Refused("a cost goes with “use”, and with nothing else, as in “use 2”")
    something_is_it = bool(TRIGGERS[trigger].it)
    for deed in deeds.split(","):
        effect = _deed(trigger, deed, dialect)
        if effect.target.noun == IT and not something_is_it:
            raise Refused(f"nothing has been chosen for “it” to mean in “{deed.strip()}”")
        something_is_it |= effect.target.pick == ONE
        yield effect._replace(cost=cost or 0)


def _deed(trigger: str, text: str, dialect: Dialect) -> Effect:
    main, _, per = (part.split() for part in " ".join(text.split()).partition(" per "))
    verb = _one_of(main.pop(0) if main else "", dialect.words & {*VERBS}, "verb")
    deed, amount = VERBS[verb], _take_number(main)
    if deed.lasting != (trigger == ALWAYS):
        raise Refused(f"“{verb}” {'needs' if deed.lasting else 'cannot go with'} “always”")
    if deed.counted != (amount is not None) or (per and not deed.counted):
        raise Refused(f"“{verb}” {'needs an' if deed.counted else 'takes no'} amount")
    if amount is not None and amount < 1 and "{n:+}" not in deed.words:
        raise Refused(f"the amount for “{verb}” must be 1 or more")
    keyword = _keyword(main.pop() if main else "", dialect) if verb == GRANT else ""
    if bool(main) != bool(deed.on):
        raise Refused(f"“{verb}” {'needs a' if deed.on else 'takes no'} target")
    target = _target(main, dialect) if main else Target(YOU)
    kind = On.PLAYER if target.noun in (YOU, RIVAL) else On.UNIT
    if main and target.noun != IT and kind not in deed.on:
        raise Refused(f"“{verb}” cannot be done to “{' '.join(main)}”")
    if deed.lasting and target.pick == ONE:
        raise Refused("“always” cannot choose a target; use “self” or “each”")
    counted = _target([EACH, *per], dialect) if per else None
    return Effect(trigger, verb, target, 1 if amount is None else amount, counted, keyword)


def _target(words: list[str], dialect: Dialect) -> Target:
    if len(words) == 1:
        return Target(_one_of(words[0], (SELF, IT, YOU), "target of one word"))
    pick, *filters, noun = words
    pick = _one_of(ONE if pick == "an" else pick, (ONE, EACH), "start for a target")
    noun = _one_of(ANYONE if noun == dialect.unit else noun, (ALLY, ENEMY, ANYONE, RIVAL), "target")
    if noun == RIVAL and filters:
        raise Refused(f"a rival cannot be “{filters[0]}”")
    return Target(noun, pick, parse_filters(filters, dialect))


def _keyword(word: str, dialect: Dialect) -> str:
    return _one_of(word, dialect.words & {*KEYWORDS}, "keyword")


def _take_number(words: list[str]) -> int | None:
    return int(words.pop()) if words and re.fullmatch(r"[-+]?[0-9]{1,2}", words[-1]) else None


def _one_of(word: str, known: Collection[str], kind: str) -> str:
    if word in known:
        return word
    nearest = get_close_matches(word, sorted(known), n=1)
    advice = f"did you mean “{nearest[0]}”?" if nearest else f"try {', '.join(sorted(known))}"
    raise Refused(f"“{word}” is not a {kind} in this game; {advice}")
