"""What a hint says for a move. Each method gives what is true of it, the most telling first."""

from collections.abc import Iterator

from game.effects.vocabulary import PLAYED, YOU
from game.engine.actions import Action
from game.engine.words import Line, line
from game.engine.zones import sees
from game.rules.little_war.pieces import DISCARDS, HAND, MAT, NEEDED, Supply, Weapon
from game.rules.little_war.rules import LittleWar
from game.rules.little_war.workshop import recipe


class Reasons:
    """Has a method for each of the rules' verbs. `spied` is known to be in the rival's hand."""

    def __init__(self, game: LittleWar, seat: int, spied: set[str]) -> None:
        self.game, self.seat, self.rival, self.spied = game, seat, game.left_of(seat), spied
        self.hand, self.lacks = game.cards[HAND[seat]], game.lacks(seat)
        self.theirs = [game.part_at(socket) for socket in game.fitted(self.rival)]

    def of(self, action: Action) -> Line:
        reasons: Iterator[Line] = getattr(self, action.verb)(action)
        return next(reasons)

    def say(self, template: str, **blanks: str | int) -> Line:
        return line(template, rival=self.rival, **blanks)

    def card(self, action: Action) -> Supply:
        return self.game.setup.card(Supply, action.card)

    def choose(self, action: Action) -> Iterator[Line]:
        needs = recipe(self.game.setup, self.game.setup.card(Weapon, action.card))
        if held := tuple(part for part in needs if part in self.hand):
            yield line("You already hold its {parts:list}.", parts=held)
        yield line("Every weapon takes three of your parts, and one that you must steal.")

    def draw(self, action: Action) -> Iterator[Line]:
        game = self.game
        if not sees(game.audience(action.source), self.seat):
            if any(sees(game.audience(place), self.seat) for place in game.row(self.seat)):
                yield line("A card that you have not seen may do more for you than those you have.")
            yield line("They are all face down, so one is as good as another.")
        card = game.cards[action.source][0]
        if card in self.lacks:
            yield line("Your weapon needs the {part}.", part=card)
        if card in game.needs[self.seat]:
            yield line("Another {part} would replace one that is smashed or stolen.", part=card)
        if card.number:
            yield line("Taking the {part} makes room in your row for a fresh card.", part=card)
        for verb, use in _USES.items():
            if any(effect.verb == verb for effect in card.effects):
                yield line(use, card=card)
        yield line("You have seen {card}, so it is no gamble.", card=card)

    # Playing

    def hold(self, action: Action) -> Iterator[Line]:
        if len(self.game.choices(self.seat)) == 1:
            yield line("None of your cards can be played this turn.")
        if any(card.does("steal") for card in self.hand) and self.lacks:
            yield line("A Steal can miss, so it is worth keeping for the right moment.")
        if any(card.does("smash") for card in self.hand):
            yield self.say("A Smash does more harm when {rival:who}’s weapon is further on.")
        yield line("What you hold now can still be played on a later turn.")

    def fit(self, action: Action) -> Iterator[Line]:
        return self.gaining(str(action.card))

    def gaining(self, part: str) -> Iterator[Line]:
        if part in self.lacks and len(self.lacks) == 1:
            yield line("The {part} finishes your weapon, and wins the war.", part=part)
        if part in self.lacks:
            fitted = NEEDED - len(self.lacks) + 1
            yield line("The {part} makes {n} of your four parts.", part=part, n=fitted)

    def lay(self, action: Action) -> Iterator[Line]:
        game, card = self.game, self.card(action)
        deeds = {e.verb: e.amount for e in card.effects if e.trigger == PLAYED}
        hostile = {e.verb for e in card.effects if e.trigger == PLAYED and e.target.noun != YOU}
        within_reach = [*self.theirs, *game.cards[DISCARDS[self.rival]], *self.spied]
        salvageable = [game.part_at(picture) for picture in game.scrap(self.seat)]
        for part in self.lacks:
            if "steal" in hostile and part in within_reach:
                if len(self.lacks) == 1:
                    yield line("It can steal the {part}, your last part, and win.", part=part)
                yield self.say("It can steal the {part} that you need from {rival:who}.", part=part)
            if "salvage" in deeds and part in salvageable:
                if len(self.lacks) == 1:
                    yield line("It can salvage the {part}, your last part, and win.", part=part)
                yield line("The {part} that you need is in your discards.", part=part)
        if self.theirs and hostile & {"steal", "smash"}:
            said = "It can take a part off {rival:who}’s weapon, which has {n} of four."
            yield self.say(said, n=len(self.theirs))
        if "steal" in hostile:
            yield self.say("It names a part, and takes it if {rival:who} has one.")
        if "salvage" in deeds and salvageable:
            yield line("It fetches a part back from your discards.")
        if not game.cards[HAND[self.rival]]:
            hostile -= {"discard", "spy"}
        for verb, (alone, with_draw) in _PESTERING.items():
            if verb in hostile:
                yield self.say(with_draw, n=n) if (n := deeds.get("draw")) else self.say(alone)
        if "draw" in deeds:
            yield line("It draws you {n:card/cards}.", n=deeds["draw"])
        yield line("Playing {card} makes room in your hand, which holds only five.", card=card)

    def discard(self, action: Action) -> Iterator[Line]:
        card, needs = self.card(action), self.game.needs
        if card.number and card not in (*needs[self.seat], *needs[self.rival]):
            yield line("Neither weapon needs the {part}.", part=card)
        if card.number and card not in needs[self.seat]:
            yield line("Your weapon does not need the {part}.", part=card)
        if card.number and card not in self.lacks:
            yield line("Your weapon already has its {part}.", part=card)
        if self.hand.count(card) > 1:
            yield line("You have another copy of it.")
        if kept := [part for part in self.lacks if part in self.hand and part != card]:
            yield line("Something must go, and this way you keep the {part}.", part=kept[0])
        yield line("Something must go, and your other cards look more useful.")

    # Answering

    def answer(self, action: Action) -> Iterator[Line]:
        game, played = self.game, self.game.cards[MAT[self.rival]][0]
        if not any(effect.verb == "cancel" for effect in self.card(action).effects):
            yield line("It takes effect before {played} does.", played=played)
        mine = [game.part_at(socket) for socket in game.fitted(self.seat)]
        exposed = [*mine, *self.hand, *game.cards[DISCARDS[self.seat]]] * played.does("steal")
        exposed += game.cards[DISCARDS[self.rival]] * played.does("salvage")
        for part in (wanted := game.lacks(self.rival)):
            if part in exposed and len(wanted) == 1:
                yield self.say("Otherwise {rival:who} can take the {part}, and win.", part=part)
            if part in exposed:
                yield self.say("It stops {rival:who} from getting the {part}.", part=part)
        if mine and (played.does("steal") or played.does("smash")):
            yield line("It stops {played} taking a part off your weapon.", played=played)
        yield line("It stops {played} from doing anything.", played=played)

    def allow(self, action: Action) -> Iterator[Line]:
        played = self.game.cards[MAT[self.rival]][0]
        if len(self.game.choices(self.seat)) == 1:
            yield line("You hold no card that can answer it.")
        if not (played.does("steal") or played.does("smash")):
            yield line("{played} cannot touch your weapon, so save your answer.", played=played)
        yield line("You keep your answer for a moment when more is at stake.")

    # Pointing

    def steal(self, action: Action) -> Iterator[Line]:
        part = self.game.part_at(action.target)
        if part in (*self.theirs, *self.game.cards[DISCARDS[self.rival]], *self.spied):
            yield from self.gaining(part)
            if part in self.theirs:
                yield self.say("It takes the {part} off {rival:who}’s weapon.", part=part)
            yield line("You are sure to get the {part}.", part=part)
        if part in self.lacks:
            yield self.say("You need the {part}, and {rival:who} may be holding one.", part=part)
        yield self.say("If {rival:who} is holding the {part}, you take it away.", part=part)

    def smash(self, action: Action) -> Iterator[Line]:
        part = self.game.part_at(action.target)
        if part == self.game.needs[action.target.seat][-1] and action.target.seat == self.rival:
            yield self.say("{rival:who} would have to steal the {part} all over again.", part=part)
        if action.target.seat == self.seat:
            yield line("One of your parts must go, and the {part} may turn up again.", part=part)
        if part in self.lacks:
            yield line("It puts the {part} in the discards, for you to steal.", part=part)
        yield self.say("It sets {rival:who} back to {n} of four parts.", n=len(self.theirs) - 1)

    def salvage(self, action: Action) -> Iterator[Line]:
        part = self.game.part_at(action.target)
        yield from self.gaining(part)
        if part in self.game.needs[self.seat]:
            yield line("Another {part} would replace one that is smashed or stolen.", part=part)
        yield line("It brings the {part} back to your hand.", part=part)

    def look_away(self, action: Action) -> Iterator[Line]:
        yield self.say("Note {rival:who}’s parts, and any cards that could answer yours.")

    def pick_target(self, action: Action) -> Iterator[Line]:
        yield line("{card} needs a target.", card=action.card)


_USES = {
    "steal": "{card} is a Steal, and one of your four parts must be stolen.",
    "smash": "{card} can knock a part off a weapon.",
    "salvage": "{card} can fetch a part from your discards.",
    "cancel": "{card} can stop a card that is played against you.",
    "draw": "{card} will draw you more cards.",
}
_PESTERING = {
    "delay": (
        "{rival:who} will have to miss a play.",
        "You draw {n:card/cards}, and {rival:who} has to miss a play.",
    ),
    "discard": (
        "{rival:who} has to discard at random.",
        "You draw {n:card/cards}, and {rival:who} has to discard at random.",
    ),
    "spy": (
        "You get to see {rival:who}’s hand.",
        "You draw {n:card/cards}, and see {rival:who}’s hand.",
    ),
    "scatter": (
        "It sweeps {rival:who}’s row into the discards, where parts are easy to steal.",
        "You draw {n:card/cards}, and any parts in {rival:who}’s row become easy to steal.",
    ),
}
