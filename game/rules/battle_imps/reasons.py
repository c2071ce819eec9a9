"""What a hint says for a move. Of rivals' cards, it reads only how many there are."""

from game.engine.actions import Move
from game.engine.words import Line, line
from game.rules.battle_imps.pieces import (
    AS_BACKSTAB,
    ATTACK,
    DEFENCE,
    GUTS,
    HAND,
    MOJO,
    NEXT,
    ROUNDS,
    TOP_VALUE,
    WEAPONS,
    WORK,
    Skill,
    strength,
    takings,
)
from game.rules.battle_imps.rules import BattleImps

# Work of this many cards usually scores well.
BIG_WORK = 4


class Reasons:
    """Has a method for each of the rules' verbs."""

    def __init__(self, game: BattleImps, seat: int) -> None:
        self._game, self._seat, self._hand = game, seat, game.cards[HAND[seat]]

    # Laying Work

    def lay_work(self, move: Move) -> Line:
        game, seat = self._game, self._seat
        work, kept = game.named(Skill, move), game.unchosen(HAND[seat], move)
        won = takings(
            work, game.ruses_in(move), game.weakness(seat), game.second_sin_for(seat, move)
        )
        if won.guts:
            return line("If it lasts the round, Guts doubles this Work to {n}.", n=sum(won))
        if any(won) and _can_attack(kept):
            return line("This Work scores {n} if it lasts, and you can still attack.", n=sum(won))
        if any(won) and (sin := self._saved_sin(kept)):
            said = "This Work scores {n} if it lasts, and you save {sin} for your next sinner."
            return line(said, n=sum(won), sin=sin)
        if any(won):
            return line("This Work scores {n} if it lasts the round.", n=sum(won))
        if game.staged(move, AS_BACKSTAB):
            return line("It scores nothing, but an attacker who pulls a Backstab takes damage.")
        if game.round < ROUNDS:
            return line("Decoys keep damage off your score, and make room for fresh cards.")
        return line("Decoys score nothing, but they keep damage off your score.")

    def shirk(self, move: Move) -> Line:
        if _can_attack(self._hand):
            return line("It keeps your whole hand for the battle.")
        return self._saving() or line("Any card that you lay is gone when the round ends.")

    # Battle

    def attack(self, move: Move) -> Line:
        game, played = self._game, self._game.staged(move, ATTACK)
        (victim,) = (action.target.seat for action in move if action.verb == game.wager)
        work, hand = (len(game.cards[zones[victim]]) for zones in (WORK, HAND))
        total, score = strength(played), game.scores[victim]
        if not work and not score:
            said = "{victim:who} has nothing to lose, but this uses up cards that you may not want."
        elif total > TOP_VALUE * hand:
            said = "{victim:who} has too few cards in hand to stop an attack of {total}."
        elif not work:
            said = "{victim:who} has no Work, so any damage comes off their score."
        elif len(game.seats) > 2 and all(
            s < score for n, s in enumerate(game.scores) if n != victim
        ):
            said = "{victim:who} is in the lead, and damage pulls their Work away."
        elif work >= BIG_WORK:
            said = "{victim:who} has {work} cards of Work, and {hand} in hand to guard them."
        elif played[0].trait == MOJO:
            said = "If Mojo gets through, you keep the first card that you pull."
        else:
            said = "Unless {victim:who} can defend with {total}, you pull some of their Work."
        return line(said, victim=victim, total=total, work=work, hand=hand)

    def end_turn(self, move: Move) -> Line:
        if not _can_attack(self._hand):
            return line("An attack needs Guts, and a Smackdown, Mojo or a Backstab.")
        return self._saving() or line("An attack could cost you your Guts, or pull a Backstab.")

    def defend(self, move: Move) -> Line:
        game = self._game
        attack, defence = strength(game.cards[ATTACK]), strength(game.staged(move, DEFENCE))
        if defence >= attack:
            return line(
                "It stops the attack, and costs {imp:who} the wagered Guts.", imp=game.active
            )
        return line("It cuts the damage from {attack} to {n}.", attack=attack, n=attack - defence)

    def submit(self, move: Move) -> Line:
        game, seat = self._game, self._seat
        if len(game.choices(seat)) == 1:
            return line("You have no Dodge or {trait} to defend with.", trait=game.weapon)
        if game.cards[WORK[seat]] and not any(game.takings_of(seat)):
            return line("Your Work scores nothing, so let it soak up the damage.")
        return self._saving() or line("Any card that you defend with is discarded.")

    def pull(self, move: Move) -> Line:
        return line("The pull is blind, so any card is as good as another.")

    def _saving(self) -> Line | None:
        if sin := self._saved_sin(self._hand):
            return line("It saves your {sin} for the next sinner.", sin=sin)
        return None

    def _saved_sin(self, cards: list[Skill]) -> str | None:
        wanted = [sinner.sin for sinner in self._game.cards[NEXT[self._seat]]]
        return next((card.sin for card in cards if card.sin in wanted), None)


def _can_attack(hand: list[Skill]) -> bool:
    traits = {card.trait for card in hand}
    return GUTS in traits and not traits.isdisjoint(WEAPONS)
