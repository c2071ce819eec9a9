"""Turns effects into the text on a card, so that the two cannot disagree."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.effects.phrases import Effect, Target
from game.effects.vocabulary import (
    ANYONE,
    COUNTERS,
    EACH,
    FILTERS,
    GRANT,
    IT,
    KEYWORDS,
    ONE,
    SELF,
    TRIGGERS,
    VERBS,
    Dialect,
)
from game.engine.words import line, listed


def printed(effects: Sequence[Effect], dialect: Dialect, itself: str) -> str:
    """`itself` is what the card calls "self". Its own keywords come first, as bare words."""
    own = [e for e in effects if e.verb == GRANT and e.target.noun == SELF and itself == "this"]
    sentences = [", ".join(effect.keyword.title() for effect in own) + "."] if own else []
    rest = (effect for effect in effects if effect not in own)
    for (trigger, cost), clause in groupby(rest, lambda effect: (effect.trigger, effect.cost)):
        deeds = listed([*_deeds(list(clause), dialect, itself)])
        blanks = {"deeds": deeds, "cost": cost, "itself": itself, "resource": dialect.resource}
        sentence = TRIGGERS[trigger].sentence.format(**blanks)
        sentences.append(sentence[0].upper() + sentence[1:])
    return " ".join(sentences)


def reminders(effects: Sequence[Effect], dialect: Dialect) -> list[str]:
    """What the words on a card mean, where that is not plain."""
    notes = []
    for effect in effects:
        if effect.keyword:
            notes.append(f"{effect.keyword.title()}: {KEYWORDS[effect.keyword][1]}")
        notes.append(COUNTERS.get(effect.verb, "").format(strength=dialect.strength))
        notes += [FILTERS.get(word, "") for word in effect.target.filters]
    return list(dict.fromkeys(filter(None, notes)))


def narrowed(noun: str, filters: Sequence[str]) -> str:
    """Such as "damaged Flying ally". Keywords and tribes take capitals."""
    return " ".join([*(word if word in FILTERS else word.title() for word in filters), noun])


def _deeds(clause: list[Effect], dialect: Dialect, itself: str) -> Iterator[str]:
    trigger = TRIGGERS[clause[0].trigger]
    names = {SELF: itself, IT: trigger.it}
    # A long name for "self" is given once, so long as "it" could mean nothing else.
    shorten = itself != "this" and not any(
        effect.target.pick == ONE or effect.target.noun == IT for effect in clause
    )
    if shorten and "{itself}" in trigger.sentence:
        names[SELF] = "it"
    for effect in clause:
        words = line(
            VERBS[effect.verb].words,
            n=effect.amount,
            target=names.get(effect.target.noun) or _named(effect.target, dialect),
            keyword=KEYWORDS[effect.keyword][0] if effect.keyword else "",
            **dialect._asdict(),
        ).text(())
        yield words.replace("-", "−") + (
            f" for {_named(effect.per, dialect)}" if effect.per else ""
        )
        if effect.target.pick == ONE or effect.target.noun == IT:
            names[IT] = "it"
        if shorten and effect.target.noun == SELF:
            names[SELF] = "it"


def _named(target: Target, dialect: Dialect) -> str:
    words = narrowed(dialect.unit if target.noun == ANYONE else target.noun, target.filters)
    if target.pick != ONE:
        return f"{EACH} {words}" if target.pick else words
    if words.startswith("other "):
        return f"an{words}"
    return f"an {words}" if words[0].lower() in "aeiou" else f"a {words}"
