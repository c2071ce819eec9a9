"""Every word that an effect can use, with what it prints on a card."""

from enum import Flag, auto
from typing import NamedTuple


class Trigger(NamedTuple):
    """`it` names the other party, if there is one."""

    sentence: str
    it: str = ""


ALWAYS, PLAYED, USE = "always", "played", "use"
TRIGGERS = {
    ALWAYS: Trigger("{deeds}."),
    PLAYED: Trigger("When played, {deeds}."),
    USE: Trigger("Use for {cost} {resource}: {deeds}."),
    "each turn": Trigger("Each turn, {deeds}."),
    "attacks": Trigger("When {itself} attacks, {deeds}.", "the defender"),
    "attacked": Trigger("When {itself} is attacked, {deeds}.", "the attacker"),
    "hurt": Trigger("When {itself} survives damage, {deeds}."),
    "kills": Trigger("When {itself} kills, {deeds}."),
    "dies": Trigger("When {itself} dies, {deeds}."),
    "ally played": Trigger("When an ally arrives, {deeds}.", "the newcomer"),
    "enemy played": Trigger("When an enemy arrives, {deeds}.", "the newcomer"),
    "ally dies": Trigger("When an ally dies, {deeds}."),
    "enemy dies": Trigger("When an enemy dies, {deeds}."),
    "occupied": Trigger("Once anyone stands here, {deeds}."),
    "answer hinder": Trigger("In answer to a Hinder, {deeds}."),
    "answer salvage": Trigger("In answer to a Salvage, {deeds}."),
}


class On(Flag):
    """What a verb can be done to."""

    NOTHING = 0
    UNIT = auto()
    PLAYER = auto()


class Deed(NamedTuple):
    """A `lasting` one holds while its card is in play, and goes only with "always"."""

    words: str
    on: On = On.NOTHING
    lasting: bool = False

    @property
    def counted(self) -> bool:
        return "{n" in self.words


GRANT = "grant"
VERBS = {
    "damage": Deed("deal {n} damage to {target}", On.UNIT | On.PLAYER),
    "heal": Deed("heal {target} by {n}", On.UNIT | On.PLAYER),
    "stun": Deed("stun {target} for {n:turn/turns}", On.UNIT),
    "boost": Deed("put {n:boost/boosts} on {target}", On.UNIT),
    "weaken": Deed("put {n:jinx/jinxes} on {target}", On.UNIT),
    "cure": Deed("rid {target} of stuns and jinxes", On.UNIT),
    "destroy": Deed("destroy {target}", On.UNIT),
    "return": Deed("send {target} back to hand", On.UNIT),
    "knock": Deed("knock {target} back", On.UNIT),
    "disarm": Deed("strip {target} of items", On.UNIT),
    "ready": Deed("let {target} attack again", On.UNIT),
    "expire": Deed("discard this card"),
    "draw": Deed("draw {n:card/cards}"),
    "gain": Deed("gain {n} {resource}"),
    "recall": Deed("take back the last {unit} discarded"),
    "drain": Deed("make {target} lose {n} {resource}", On.PLAYER),
    "discard": Deed("make {target} discard {n:card/cards} at random", On.PLAYER),
    "spy": Deed("look at the hand of {target}", On.PLAYER),
    "steal": Deed("name a part, and take it from {target}", On.PLAYER),
    "smash": Deed("knock a part off the weapon of {target}", On.PLAYER),
    "scatter": Deed("replace the row of {target}", On.PLAYER),
    "delay": Deed("make {target} miss {n:play/plays}", On.PLAYER),
    "salvage": Deed("take a part from your discards"),
    "survey": Deed("look at your own row"),
    "cancel": Deed("cancel it"),
    "arm": Deed("{target} deals {n:+} damage", On.UNIT, lasting=True),
    "toughen": Deed("{target} has {n:+} DEF", On.UNIT, lasting=True),
    "empower": Deed("{target} has {n:+} {strength}", On.UNIT, lasting=True),
    "shield": Deed("{target} takes {n} less from each blow", On.UNIT, lasting=True),
    "refresh": Deed("{target} heals {n} more by resting", On.UNIT, lasting=True),
    "discount": Deed("your cards cost {n} less", lasting=True),
    GRANT: Deed("{target} is {keyword}", On.UNIT, lasting=True),
}

# What each keyword reads as after "is", and what it means.
KEYWORDS = {
    "flying": ("Flying", "Only flyers can attack it."),
    "guard": ("a Guard", "If it can be attacked, it must be attacked first."),
    "venomous": ("Venomous", "Any damage that it deals in a fight kills."),
    "thirsty": ("Thirsty", "It heals by the damage that it deals in a fight."),
    "elusive": ("Elusive", "Rivals cannot choose it for an effect."),
    "pinned": ("Pinned", "It cannot attack."),
    "quick": ("Quick", "It strikes first, and is not hit back if that kills."),
    "eager": ("Eager", "It may attack as it arrives."),
    "forceful": ("Forceful", "Its attacks knock back."),
    "stunning": ("Stunning", "Its attacks stun for a turn."),
    "immune": ("Immune", "It cannot be knocked back."),
    "handless": ("Handless", "It takes no items."),
    "medic": ("a Medic", "From the back, it passes its healing to the front."),
    "ranged": ("Ranged", "It can attack from the back."),
    "tireless": ("Tireless", "Its attacks cost nothing."),
}

SELF, IT, YOU = "self", "it", "you"
ONE, EACH = "a", "each"
ALLY, ENEMY, ANYONE, RIVAL = "ally", "enemy", "anyone", "rival"

SMALL, BIG = 3, 6
# The ways to narrow down a target, besides keywords and tribes. Some need explaining.
FILTERS = {
    "other": "",
    "damaged": "",
    "unhurt": "",
    "stunned": "",
    "front": "",
    "back": "",
    "small": f"Small is a printed power of {SMALL} or less.",
    "big": f"Big is a printed power of {BIG} or more.",
}
WOUNDS = "damaged", "unhurt", "stunned"
COUNTERS = {
    "boost": "A boost is +1 {strength}.",
    "weaken": "A jinx is −1 {strength}.",
}


class Dialect(NamedTuple):
    """The part of the vocabulary that one game speaks, and its own nouns."""

    words: frozenset[str]
    tribes: frozenset[str] = frozenset()
    unit: str = "unit"
    resource: str = "mana"
    strength: str = "power"
