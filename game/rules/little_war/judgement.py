"""How a bot weighs up its cards. It reads their verbs, and so can play a card that is new."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property
from typing import Self

from game.bots.judgement import Judgement
from game.bots.mind import Mind
from game.effects.phrases import Effect
from game.effects.vocabulary import PLAYED, YOU
from game.engine.actions import Action, Move
from game.engine.events import Event
from game.engine.setup import Setup
from game.engine.words import Line
from game.engine.zones import Zone, sees
from game.rules.little_war.odds import odds
from game.rules.little_war.pieces import (
    DISCARDS,
    HAND,
    MAT,
    SOCKETS,
    Supply,
    Weapon,
)
from game.rules.little_war.reasons import Reasons
from game.rules.little_war.rules import HAND_LIMIT, LittleWar
from game.rules.little_war.suspicions import likelihood
from game.rules.little_war.workshop import recipe

# Ratings are on a scale where a minor Hinder is worth about 2.
UNSEEN_CARD, PART, STOLEN_PART, VICTORY = 2.2, 5.0, 6.0, 50.0
# What it is worth to knock a part off a weapon, by how many it has.
SETBACK = (0.0, 3.0, 4.0, 6.0, 6.0)
# What a verb is worth in hand, for the day when it is needed.
IN_RESERVE = {"steal": 4.5, "smash": 3.2, "salvage": 3.4, "cancel": 4.2}
# The most that a card can threaten without being worth a Counter.
NUISANCE = 3.5
TURNS_AHEAD = 2
# A finished war is scored in parts, so odds are scaled down until no lead outweighs a win.
PARTS_PER_ODDS = 0.5


class Scheming(Judgement[LittleWar]):
    blur = 3.0
    obvious = 3.0
    rollouts = 60
    unit = 0.1
    # Cards that are known to be in a hand, each with that hand.
    spied: frozenset[tuple[str, str]] = frozenset()

    def informed(self, mind: Mind) -> Self:
        informed, memory = copy(self), mind.memory
        informed.spied = frozenset(
            (clue.card, hand)
            for hand in HAND[: mind.setup.seats]
            for clue in memory.clues
            if clue.backs <= {*memory.backs[hand]}
        )
        return informed

    def rate(self, game: LittleWar, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        if len(choices) == 1:
            return [0.0]
        scheme = _Scheme(game, seat, self.spied)
        return [scheme.rate(choice) for choice in choices]

    def suspicions(self, setup: Setup, events: Sequence[Event]) -> Callable[[LittleWar], float]:
        """The first cards are picked blind, and say nothing until there has been a turn."""
        in_play = likelihood(events, setup.seats)
        return lambda world: in_play(world) if world.turns > len(world.seats) else 1.0

    def reason(self, game: LittleWar, seat: int, move: Move) -> Line:
        held = {card for card, hand in self.spied if hand == HAND[game.left_of(seat)]}
        return Reasons(game, seat, held).of(move[0])

    def prospects(self, game: LittleWar, seat: int) -> float:
        return PARTS_PER_ODDS * odds(game, seat)

    def far_enough(self, start: LittleWar, game: LittleWar) -> bool:
        return game.turns - start.turns >= TURNS_AHEAD


class _Scheme:
    """The war as one seat sees it."""

    def __init__(self, game: LittleWar, seat: int, spied: frozenset[tuple[str, str]]) -> None:
        self.game, self.seat, self.rival, self.spied = game, seat, game.left_of(seat), spied
        self.hand = game.cards[HAND[seat]]
        self.lacks = game.lacks(seat)

    def rate(self, choice: Action) -> float:
        game, verb = self.game, choice.verb
        if verb == game.draw:
            if choice.source in (unseen := self.unseen_row):
                # One back is as good as another, so only one is worth a search.
                return UNSEEN_CARD if choice.source == unseen[game.turns % len(unseen)] else -PART
            card = game.cards[choice.source][0]
            return 1.0 if card.number and card in self.hand else self.keeping(card)
        if choice.card is None:
            return 0.0
        if verb == game.choose:
            needs = recipe(game.setup, game.setup.card(Weapon, choice.card))
            return PART * sum(part in self.hand for part in needs)
        if verb.aims:
            part = game.part_at(choice.target)
            if verb == game.steal:
                return self.stealing(part)
            return self.gaining(part) if verb == game.salvage else self.smashing(part)
        card = game.setup.card(Supply, choice.card)
        if verb == game.fit:
            return self.gaining(card)
        if verb == game.lay:
            return self.playing(card) - self.sparing(card)
        if verb == game.answer:
            return self.threat(game.cards[MAT[self.rival]][0]) - self.sparing(card)
        return -self.keeping(card)

    # Cards in hand

    @cached_property
    def unseen_row(self) -> list[Zone[Supply]]:
        game, seat = self.game, self.seat
        return [place for place in game.row(seat) if not sees(game.audience(place), seat)]

    def keeping(self, card: Supply) -> float:
        if not card.number:
            return max((IN_RESERVE.get(effect.verb, 1.6) for effect in card.effects), default=0)
        if card not in self.game.needs[self.seat]:
            # In the discards, it is safe for the rival to steal.
            return 0.5 if card in self.game.needs[self.rival] else 0.0
        return PART if card in self.lacks and self.hand.count(card) < 2 else 2.5

    def sparing(self, card: Supply) -> float:
        """What is lost by using a card now. A full hand must lose something anyway."""
        reserve = max(IN_RESERVE.get(effect.verb, 0.0) for effect in card.effects)
        if len(self.hand) > HAND_LIMIT:
            return reserve - min(map(self.keeping, self.hand))
        return reserve

    def playing(self, card: Supply) -> float:
        deeds = (effect for effect in card.effects if effect.trigger == PLAYED)
        return sum(map(self.doing, deeds))

    def doing(self, effect: Effect) -> float:
        game, rival = self.game, self.rival
        if effect.verb == "draw":
            return 0.6 * effect.amount
        if effect.verb == "survey":
            return 1.0
        if effect.verb == "salvage":
            return max((self.gaining(game.part_at(p)) for p in game.scrap(self.seat)), default=0)
        if effect.target.noun == YOU:
            return {"smash": -PART, "delay": -1.0, "discard": -2.0}.get(effect.verb, 0.0)
        if effect.verb == "steal":
            return max(map(self.stealing, (*game.parts[rival], *self.on_weapon(rival))))
        if effect.verb == "smash":
            return max(map(self.smashing, self.on_weapon(rival)), default=0)
        if effect.verb == "discard":
            return 0.8 * min(effect.amount, len(game.cards[HAND[rival]]))
        if effect.verb == "delay":
            return 0.3 * effect.amount * (1 + game.scores[rival])
        return 0.1

    def threat(self, card: Supply) -> float:
        """What the rival's card would do, going by the table alone."""
        game, seat, rival = self.game, self.seat, self.rival
        wanted, mine = game.lacks(rival), self.on_weapon(seat)
        gain = VICTORY if len(wanted) == 1 else PART
        setback = SETBACK[len(mine)] + 1 if mine else 0
        harm = 0.0
        if card.does("steal"):
            within_reach = *mine, *self.hand, *game.cards[DISCARDS[seat]]
            harm += max(gain * any(part in within_reach for part in wanted), setback)
        if card.does("smash"):
            harm += setback
        if card.does("salvage"):
            harm += gain * any(part in game.cards[DISCARDS[rival]] for part in wanted)
        if card.does("discard") or card.does("delay"):
            last_part = len(self.lacks) == 1 and any(part in self.hand for part in self.lacks)
            harm += PART * last_part
        return harm + 1 if harm >= VICTORY or self.is_grave(card) else min(harm + 1, NUISANCE)

    def is_grave(self, card: Supply) -> bool:
        """Other parts are soon replaced, so a Counter is saved for a stolen one, or the end."""
        game, loot = self.game, self.game.needs[self.rival][-1]
        within_reach = *self.on_weapon(self.seat), *self.hand, *game.cards[DISCARDS[self.seat]]
        if card.does("steal") and loot in game.lacks(self.rival) and loot in within_reach:
            return True
        if (card.does("steal") or card.does("smash")) and not self.must_steal:
            return True
        return card.does("salvage") or len(self.lacks) == 1

    # Parts

    def on_weapon(self, seat: int) -> list[Supply]:
        return [part for socket in SOCKETS[seat] for part in self.game.cards[socket]]

    def gaining(self, part: str) -> float:
        if part not in self.lacks:
            return 1.0 if part in self.game.needs[self.seat] else 0.0
        if len(self.lacks) == 1:
            return VICTORY
        return STOLEN_PART if self.lacks[part] is SOCKETS[self.seat][-1] else PART

    def smashing(self, part: str) -> float:
        """A stolen part is the hardest to replace, and the rival cannot salvage it."""
        game, rival = self.game, self.rival
        was_stolen = part == game.needs[rival][-1]
        has_spare = (part, HAND[rival]) in self.spied
        return SETBACK[game.scores[rival]] + was_stolen - 2 * has_spare + 0.5 * (part in self.lacks)

    def stealing(self, part: str) -> float:
        game, rival = self.game, self.rival
        gain = self.gaining(part)
        if part in self.on_weapon(rival):
            # The last Steal in hand is better kept for the part that only a Steal can get.
            return gain + self.smashing(part) - 2 * (not gain and self.must_steal)
        if part in game.cards[DISCARDS[rival]] or (part, HAND[rival]) in self.spied:
            return gain
        return min(gain, 2 * PART) * 0.06 * len(game.cards[HAND[rival]])

    @property
    def must_steal(self) -> bool:
        return not self.game.cards[SOCKETS[self.seat][-1]]


JUDGEMENT = Scheming()
