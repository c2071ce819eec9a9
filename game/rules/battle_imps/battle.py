"""An imp's battle turn: attacks, defences, and the Work that is pulled as damage."""

from collections.abc import Collection
from itertools import combinations
from typing import Any

from game.engine.actions import Action, Move, Verb, verb
from game.engine.facts import fact, seat_fact, secret
from game.engine.game import Game
from game.engine.steps import asks
from game.engine.words import Line, line
from game.engine.zones import Audience, Zone
from game.rules.battle_imps.pieces import (
    ARENA,
    ATTACK,
    DEFENCE,
    DISCARD,
    DODGE,
    GUTS,
    HAND,
    HAND_SIZE,
    MOJO,
    PULLED,
    TOP_VALUE,
    WAGER,
    WEAPONS,
    WORK,
    Skill,
    ruses_among,
    strength,
)

_ANY_PLACES = [each for n in range(HAND_SIZE + 1) for each in combinations(range(HAND_SIZE), n)]

_ATTACK = "To attack, point a Guts card at a rival’s Work. Or end your turn."
_ATTACKING = "{seats:who} may attack."
_DEFEND = "Defend with Dodges or with the attacker’s trait. Or submit."
_DEFENDING = "{seats:who} is under attack."


class Battle(Game):
    # Whose battle turn it is, if battle has begun, and whom they are attacking.
    active: int | None = fact(None)
    victim: int | None = fact(None)
    owed: list[int] = seat_fact(0)
    points_lost: list[int] = seat_fact(0)
    # Where an imp's ruses come in its Work. Unlike names, places fit any Work that is imagined.
    ruse_places: list[tuple[int, ...]] = secret((), could_be=_ANY_PLACES)
    # The ruses that everyone has seen this round.
    exposed: tuple[str, ...] = fact(())

    choose = Verb("choose")
    wager = Verb("wager", aims=True)

    def audience(self, zone: Zone[Any]) -> Audience:
        """Work is a sealed choice, so it lies face down even with open hands."""
        if zone.kind == "work":
            return dict(self.shown).get(zone, (zone.seat,))
        return super().audience(zone)

    def ruses(self, seat: int) -> list[Skill]:
        """The cards of an imp's Work that were laid as Guts or as Backstabs."""
        return ruses_among(self.cards[WORK[seat]], self.ruse_places[seat])

    def keep_ruses(self, seat: int, ruses: Collection[Skill]) -> None:
        work = sorted(self.cards[WORK[seat]])
        self.ruse_places[seat] = tuple(n for n, card in enumerate(work) if card in ruses)

    def staged(self, draft: Move, mat: Zone[Skill]) -> list[Skill]:
        return [self.setup.card(Skill, action.card) for action in draft if action.target == mat]

    def target_of(self, draft: Move) -> int | None:
        return next((action.target.seat for action in draft if action.verb == self.wager), None)

    # Attacking

    def battle_turn(self, seat: int) -> None:
        self.active = seat
        if len(self.cards[HAND[seat]]) > 1:  # Anyone can see that one card makes no attack.
            self.ask(self.attacking_openly if self.setup.open_hands else self.attacking, seat)

    @asks(_ATTACK, _ATTACKING, formality=True)
    def attacking(self, seat: int, draft: Move) -> list[Action]:
        hand, played = self.unchosen(HAND[seat], draft), self.staged(draft, ATTACK)
        traits = (played[0].trait,) if played else WEAPONS
        weapons = [card for card in hand if card.trait in traits]
        more = self.choose.each(weapons, HAND[seat], (ATTACK,))
        if self.target_of(draft) is not None:
            return [self.attack.alone, *more] if played else more
        guts = [card for card in hand if card.trait == GUTS]
        wagers = self.wager.each(guts, HAND[seat], tuple(WORK[r] for r in self.rivals_of(seat)))
        if draft:
            return wagers + more
        return [self.end_turn.alone, *wagers, *more] if guts and weapons else [self.end_turn.alone]

    @asks(_ATTACK, _ATTACKING, formality=True, private=False)
    def attacking_openly(self, seat: int, draft: Move) -> list[Action]:
        """With open hands the only secret is the imp's Work, which can stay face down."""
        return self.attacking.choices(self, seat, draft)

    @verb(label="End turn", openly=True)
    def end_turn(self, seat: int, action: Action) -> None:
        self.done()

    @verb(label="Attack!")
    def attack(self, seat: int, *move: Action) -> None:
        self.done()
        (wager,) = (action for action in move if action.verb == self.wager)
        self.victim = victim = wager.target.seat
        played = self.staged(move, ATTACK)
        said = "{seat:who} attacked {victim:who} with {trait} {n}."
        self.say(said, seat=seat, victim=victim, trait=played[0].trait, n=strength(played))
        self.move(HAND[seat], WAGER, wager.card)
        for card in sorted(played):
            self.move(HAND[seat], ATTACK, card)
        self.aim(ATTACK, WORK[victim])
        self.then(self.battle_turn, seat)
        self.then(self.clear_arena)
        self.then(self.clash, seat, victim)
        if self.cards[HAND[victim]]:
            self.ask(self.defending_openly if self.setup.open_hands else self.defending, victim)

    # Defending

    @property
    def weapon(self) -> str:
        return self.cards[ATTACK][0].trait

    @asks(_DEFEND, _DEFENDING, formality=True)
    def defending(self, seat: int, draft: Move) -> list[Action]:
        played = self.staged(draft, DEFENCE)
        traits = (played[0].trait,) if played else (DODGE, self.weapon)
        guards = [card for card in self.unchosen(HAND[seat], draft) if card.trait in traits]
        more = self.choose.each(guards, HAND[seat], (DEFENCE,))
        return [self.defend.alone if played else self.submit.alone, *more]

    @asks(_DEFEND, _DEFENDING, formality=True, private=False)
    def defending_openly(self, seat: int, draft: Move) -> list[Action]:
        return self.defending.choices(self, seat, draft)

    @verb(label="Defend")
    def defend(self, seat: int, *move: Action) -> None:
        self.done()
        played = self.staged(move, DEFENCE)
        said = "{seat:who} defended with {trait} {n}."
        self.say(said, seat=seat, trait=played[0].trait, n=strength(played))
        self.carry_all(move)

    @verb("{seat:who} submitted.", label="Submit", openly=True)
    def submit(self, seat: int, action: Action) -> None:
        self.done()

    def clash(self, attacker: int, victim: int) -> None:
        damage = strength(self.cards[ATTACK]) - strength(self.cards[DEFENCE])
        self.aim(ATTACK, WORK[victim] if damage > 0 else DEFENCE, strikes=True)
        if damage > 0:
            self.then(self.take_spoils, attacker)
            self.hurt(victim, damage, by=attacker)
        else:
            self.say("The attack failed, and {seat:who} lost the wagered Guts.", seat=attacker)

    # Damage

    def hurt(self, seat: int, damage: int, by: int) -> None:
        self.mark(WORK[seat], -damage)
        if self.cards[WORK[seat]]:
            self.say("{seat:who} took {n} damage.", seat=seat, n=damage)
            self.owed[seat] = damage
            self.collect(seat, by)
        elif lost := min(damage, self.scores[seat]):
            self.say("With no Work, {seat:who} lost {n:point/points}.", seat=seat, n=lost)
            self.scores[seat] -= lost
            self.points_lost[seat] += lost
        else:
            self.say("{seat:who} had nothing to lose.", seat=seat)

    def collect(self, seat: int, by: int) -> None:
        if self.owed[seat] and self.cards[WORK[seat]]:
            self.ask(self.pulling, by, args=(seat,))
        else:
            self.owed[seat] = 0

    @asks("Pull a card of their Work.", "{seats:who} is pulling Work blind.", private=False)
    def pulling(self, seat: int, draft: Move) -> list[Action]:
        (owner,) = self.steps[-1].args
        return [self.pull.top(WORK[owner], PULLED)]

    @verb(label="Pull at random")
    def pull(self, seat: int, action: Action) -> None:
        self.done()
        owner = action.source.seat
        ruses = self.ruses(owner)
        card = self.move_blind(WORK[owner], PULLED)
        self.keep_ruses(owner, ruses)
        self.owed[owner] = max(0, self.owed[owner] - card.value)
        self.then(self.collect, owner, seat)
        if card in ruses:
            self.exposed += (card,)
            self.spring(card, owner, seat)
        else:
            self.say("{seat:who} pulled {card}, laid as a Sin.", seat=seat, card=card)

    def spring(self, ruse: Skill, owner: int, puller: int) -> None:
        if ruse.trait == GUTS:
            said = "{seat:who} pulled {owner:who}’s Guts, and all that Work is lost!"
            self.say(said, seat=puller, owner=owner)
            self.move_all(WORK[owner], DISCARD)
            self.ruse_places[owner] = ()
        elif puller == self.active:
            self.say("{seat:who} pulled a Backstab of {n}!", seat=puller, n=ruse.value)
            self.aim(PULLED, WORK[puller], strikes=True)
            self.hurt(puller, ruse.value, by=owner)
        else:
            self.say("{seat:who} pulled a Backstab, but Backstabs do not chain.", seat=puller)

    def take_spoils(self, attacker: int) -> None:
        if self.weapon == MOJO and self.cards[PULLED]:
            card = self.move(PULLED, HAND[attacker], self.cards[PULLED][0])
            self.say("Mojo stole {card} for {seat:who}.", seat=attacker, card=card)
        self.move(WAGER, HAND[attacker])

    def clear_arena(self) -> None:
        for mat in ARENA:
            self.move_all(mat, DISCARD)
        self.victim = None

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        step = self.steps[-1]
        if step.name in (self.attacking, self.attacking_openly) and draft:
            return self.attack_prompt(self.staged(draft, ATTACK), self.target_of(draft))
        if step.name in (self.defending, self.defending_openly):
            return self.defence_prompt(strength(self.staged(draft, DEFENCE)))
        if step.name == self.pulling:
            (owner,) = step.args
            asked = "Pull a card from {owner:who}’s Work. They still owe {n} damage."
            return line(asked, owner=owner, n=self.owed[owner])
        return super().prompt(seat, draft)

    def attack_prompt(self, played: list[Skill], victim: int | None) -> Line:
        if not played:
            return line("Put Smackdowns, Mojo or Backstabs on the attack mat, all of one trait.")
        total, least = strength(played), 0
        if victim is None:
            asked = "{trait} {n} so far. Now point a Guts card at a rival’s Work."
        elif not self.cards[WORK[victim]] and not self.scores[victim]:
            asked = "{trait} {n} on {victim:who}, who has no Work and no points to lose."
        elif not self.cards[WORK[victim]]:
            asked = "{trait} {n} on {victim:who}, who has no Work, and would lose points instead."
        elif (least := total - TOP_VALUE * len(self.cards[HAND[victim]])) > 0:
            asked = (
                "{trait} {n} on {victim:who} cannot be stopped. It does at least {least} damage."
            )
        else:
            asked = (
                "{trait} {n} on {victim:who}. If they defend with {n} or more, you lose your Guts."
            )
        return line(asked, trait=played[0].trait, n=total, victim=victim, least=least)

    def defence_prompt(self, defence: int) -> Line:
        attack = strength(self.cards[ATTACK])
        if not defence:
            asked = "You face {trait} {attack}. Defend with Dodge or {trait} cards, or submit."
        elif defence < attack:
            asked = "{defence} against {attack}: you would take {damage} damage."
        else:
            asked = "{defence} against {attack} stops the attack, and costs them their Guts."
        return line(
            asked, trait=self.weapon, attack=attack, defence=defence, damage=attack - defence
        )

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        asked = self.steps[-1].name
        if asked == self.pulling:
            return self.prompt(seat, draft)
        if attempt.source != HAND[seat] or attempt.card not in self.cards[HAND[seat]]:
            return line("You can play only the cards in your own hand.")
        trait = self.setup.card(Skill, attempt.card).trait
        if asked in (self.attacking, self.attacking_openly):
            return line(self.why_no_attack(seat, draft, trait, attempt.target))
        if trait not in (DODGE, self.weapon):
            return line("Only Dodge or {trait} cards can stop this attack.", trait=self.weapon)
        if attempt.target == DEFENCE:
            return line("You may dodge or fight back, but not both.")
        return line("To defend with it, put it on the defence mat.")

    def why_no_attack(self, seat: int, draft: Move, trait: str, target: Zone[Any]) -> str:
        held = {card.trait for card in self.cards[HAND[seat]]}
        if GUTS not in held:
            return "You need a Guts card to wager on an attack."
        if held.isdisjoint(WEAPONS):
            return "You need a Smackdown, Mojo or a Backstab to attack with."
        if trait == DODGE:
            return "A Dodge is only for defending."
        if trait == GUTS and self.target_of(draft) is not None:
            return "An attack wagers just one Guts. To pick another, or a new victim, undo."
        if trait == GUTS:
            return "To wager your Guts, point it at a rival’s Work."
        if target == ATTACK:
            return "The cards of an attack must all have the same trait."
        return "To attack with it, put it on the attack mat."
