"""How bots play You Are in My Team Now: which cards to chase, and when to call out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from typing import Self

from game.bots.judgement import Judgement
from game.bots.levels import Level
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.setup import TICKS_A_SECOND, TIMERS
from game.engine.words import Line
from game.rules.my_team.clues import CLUE_SECONDS
from game.rules.my_team.duels import BY_QUIZ
from game.rules.my_team.guesswork import Hunch, at_the_clues, at_the_question, clue_worth
from game.rules.my_team.pieces import DARES, HAND, TABLE, Third
from game.rules.my_team.quiz import QUIZ_SECONDS
from game.rules.my_team.reasons import reason
from game.rules.my_team.rules import SWAP_PRICE, MyTeam

# What it is worth to hold none, one, two or all three of a rival's cards.
HOLDING = 0, 0, 4, 24
# What it costs to leave a rival with that many of another's, and how much worse of one's own.
FEEDING, OWN_PERIL = (0, 0, 0.6, 4), 4
# Ratings that no misjudgement can upset.
CERTAINLY, OTHERWISE = 200, 100
# With no person to race, bots need only this share of their time.
UNRIVALLED = 0.3


class Showmanship(Judgement[MyTeam]):
    searches = False
    blur = 2.0
    recall: Mapping[Level, float] = {Level.EASY: 0.3, Level.NORMAL: 0.85}

    _mind: Mind
    _hunch: Hunch | None = None

    def informed(self, mind: Mind) -> Self:
        informed = copy(self)
        informed._mind = mind
        return informed

    def answers(self, game: MyTeam, seat: int, offer: Action) -> list[Action]:
        if offer.verb == game.sit:
            return [offer._replace(value=game.portraits[seat])]
        return super().answers(game, seat, offer)

    def rate(self, game: MyTeam, seat: int, draft: Move, choices: list[Action]) -> list[float]:
        leader = game.leader_of(seat)
        match game.steps[-1].name:
            case game.guessing | game.quizzing | game.answering:
                answer = self._hunch_in(game).answer
                return [
                    CERTAINLY if answer and a.value == answer else OTHERWISE * (a is choices[0])
                    for a in choices
                ]
            case game.rehearsing | game.improvising:
                side = game.duellists.index(seat)
                given = [*game.clues[side], *(action.value for action in draft)]
                return [1.5 * clue_worth(game, side, given, a.value) for a in choices]
            case game.selecting | game.selecting_openly:
                return [_spareness(game, leader, _card(game, a)) for a in choices]
            case game.challenging:
                return [_lure(game, leader, action.target.seat) for action in choices]
            case game.taking:
                return [_prize(game, leader, action) for action in choices]
            case game.giving:
                cards = game.cards_of(leader)
                return [
                    _parting(game, leader, cards, _card(game, a), a.target.seat) for a in choices
                ]
            case game.swapping:
                return [_bargain(game, leader, action) for action in choices]
            case game.choosing_deck:
                return [0] * len(choices)
        # A bot that is handed a person's seat cannot sing or listen, and takes the first way out.
        return [OTHERWISE * (action is choices[0]) for action in choices]

    def reason(self, game: MyTeam, seat: int, move: Move) -> Line | None:
        return reason(game, seat, move)

    def delay(self, game: MyTeam, mind: Mind) -> int:
        step = game.steps[-1]
        if step.name not in (game.guessing, game.quizzing) or step.deadline is None:
            return 0
        hunch = self._hunch_in(game)
        seconds = hunch.seconds if hunch.answer or mind.level is Level.RANDOM else 1
        if not any(seat in game.people for seat in step.seats):
            seconds *= UNRIVALLED
        elif game.setup.options[TIMERS.key] != TIMERS.usual():
            seconds *= 2
        allowed = game.setup.timer(QUIZ_SECONDS if game.form == BY_QUIZ else CLUE_SECONDS)
        return max(0, step.deadline - allowed + round(seconds * TICKS_A_SECOND) - game.now)

    def _hunch_in(self, game: MyTeam) -> Hunch:
        think = at_the_question if game.form == BY_QUIZ else at_the_clues
        self._hunch = self._hunch or think(game, self._mind)
        return self._hunch


def _card(game: MyTeam, action: Action) -> Third:
    return game.setup.card(Third, action.card)


def _worth(leader: int, cards: Sequence[Third]) -> float:
    sitters = Counter(card.seat for card in cards if card.seat != leader)
    return HOLDING[min(3, max(sitters.values(), default=0))]


def _harm(game: MyTeam, leader: int, card: Third, rival: int) -> float:
    """What it costs for a rival to have this card."""
    held = 1 + sum(other.seat == card.seat and other != card for other in game.cards_of(rival))
    return FEEDING[held] * (card.seat != rival) * (OWN_PERIL if card.seat == leader else 1)


def _parting(game: MyTeam, leader: int, cards: list[Third], card: Third, rival: int) -> float:
    kept = [other for other in cards if other != card]
    return _worth(leader, kept) - _harm(game, leader, card, rival)


def _exchange(game: MyTeam, leader: int, card: Third, rival: int) -> float:
    """The gain from taking a rival's card and giving back whichever is then best."""
    before = game.cards_of(leader)
    cards = [*before, card]
    after = max(_parting(game, leader, cards, each, rival) for each in cards)
    return after - _worth(leader, before) + _harm(game, leader, card, rival)


def _spareness(game: MyTeam, leader: int, card: Third) -> float:
    kept = [other for other in game.cards[HAND[leader]] if other != card]
    risk = max(_harm(game, leader, card, rival) for rival in game.rival_leaders(leader))
    return _worth(leader, kept) - 0.2 * risk - 0.1 * len(game.chains[card.seat])


def _lure(game: MyTeam, leader: int, rival: int) -> float:
    """A rival who has other duels first may well have no card left by this one."""
    on_show = game.cards[TABLE[rival]]
    best = max((_exchange(game, leader, card, rival) for card in on_show), default=0)
    return (best + 0.2) * 0.7 ** len(game.cards[DARES[rival]])


def _prize(game: MyTeam, leader: int, action: Action) -> float:
    """From one's own place, the card to pick up is one that can be given away."""
    card, owner = _card(game, action), action.source.seat
    if owner != leader:
        return _exchange(game, leader, card, owner)
    return -sum(other.seat == card.seat != leader for other in game.cards_of(leader))


def _bargain(game: MyTeam, leader: int, action: Action) -> float:
    if not action.source:
        return 1 if game.winner_markers[leader] >= 2 * SWAP_PRICE else 3
    rival = action.source.seat
    cards = [_card(game, action)] if action.card else game.cards[action.source]
    return sum(_exchange(game, leader, card, rival) for card in cards) / len(cards)


JUDGEMENT = Showmanship()
