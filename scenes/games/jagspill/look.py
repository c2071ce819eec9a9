"""A ring of crossed arms, seen from above."""

from collections.abc import Mapping
from functools import partial
from types import MappingProxyType

from pygame import Rect, Surface

from fonts.styles import GOLD
from game.catalogue import Entry
from game.engine.actions import Action, Move
from game.engine.cards import Card
from game.engine.events import Changed, Event, Moved, Said, Turned
from game.engine.setup import Setup
from game.engine.steps import Decision
from game.engine.view import View
from game.rules.jagspill import race, rules
from game.rules.jagspill.pieces import (
    BALLS,
    BET,
    BLACK,
    COLOURS,
    HAND,
    LEFT,
    MINORITY,
    NOUNS,
    QUICK,
    RIGHT,
    SIDES,
    SLOW,
    WHITE,
    Bet,
    Pass,
    side_of,
)
from game.rules.jagspill.rules import Jagspill
from scenes.games.jagspill.chase import Chase, replay_time
from scenes.games.jagspill.crib import draw_lesson, draw_paces, draw_panels
from scenes.games.jagspill.ring import Ring
from scenes.table.board import Board
from scenes.table.flourishes import COINS_FLIGHT, Flourishes
from scenes.table.layout import Spot
from scenes.table.look import Look, Presses
from scenes.table.picks import Pick, Take, tiles
from sprites.canvas import Canvas
from sprites.card_art import Back, Face
from sprites.sounds import Notes, Sounds
from sprites.widgets import Widget, draw_glow, draw_panel

BET_KEYS: Mapping[Presses, str] = {
    (LEFT, LEFT): COLOURS[BLACK],
    (RIGHT, RIGHT): COLOURS[WHITE],
    (LEFT, RIGHT): MINORITY,
    (RIGHT, LEFT): MINORITY,
}
PACE_KEYS = {QUICK: LEFT, SLOW: RIGHT}
INKS = {COLOURS[BLACK]: "#3d4466", COLOURS[WHITE]: "#7fb4c4", MINORITY: "#b5383c"}
# Seconds. Everyone's cards move at once, so the table does not linger over each.
FLIP, SLIDE, COINS, BANNER = 0.12, 0.3, 0.15, 1.5

# The balls have a voice each, and one that comes to a person rings out.
POPS = Notes((196,), 0, 0.07, 0.35), Notes((294,), 0, 0.07, 0.3)
YOURS = Notes((988,), 0, 0.12, 0.25)
GROWTH = Notes((330, 440, 587), 0.05, 0.12, 0.2)
BOUNCE = Notes((330, 262, 220, 185, 165), 0.13, 0.08, 0.4)
CRY = Notes((587, 587, 880, 1175), 0.09, 0.5, 0.26)


class Cabin(Look):
    seat_keys = SIDES
    sounds = (*POPS, YOURS, GROWTH, BOUNCE, CRY)
    turns_to_face = False
    sortings = MappingProxyType({"bet": [*COLOURS, MINORITY].index})

    def __init__(self, entry: Entry, setup: Setup) -> None:
        super().__init__(entry, setup)
        self._nouns = NOUNS[setup.options[race.PASSING.key]]
        self._balls = [self.figure(noun) for noun in self._nouns]
        self._chase = Chase(self._balls, lambda seat: self.players[seat].is_human)
        self._coins = Flourishes()
        self._middle = Rect()
        self._winners: set[int] = set()
        self._drawn: tuple[object, Ring, Surface] | None = None

    # Cards

    def face(self, card: Card) -> Face:
        assert isinstance(card, Bet)
        if card == MINORITY:
            mark, text = self.figure("minority"), "if the caught colour has fewer bets."
        else:
            ball = COLOURS.index(card)
            mark, text = self._balls[ball], f"if the {self._nouns[ball]} is caught."
        text = f"Win {card.points} {text}"
        return Face(card, text, INKS[card], mark, self.figure("scenery"), emblem=mark)

    def back(self, kind: type[Card]) -> Back:
        return Back("#6e1f1c", self.figure("hand"))

    def explain(self, card: Card) -> str:
        if card == MINORITY:
            return "Watch who dawdles, and help the smaller side. A tie loses."
        return f"Dawdle on it, and hurry the other. Right alone wins {rules.ALONE} more."

    def adjust(self, spot: Spot, view: View) -> Spot:
        """While a person bets, their cards are out, and the place for their bet is the middle."""
        betting, own = _is_betting(view), spot.owner == view.seat
        if spot.kind == "countdown":
            self._middle = spot.rect.scale_by(2.2, 1.7)
        elif spot.kind == BET[0].kind and betting and own:
            return spot._replace(rect=self._middle)
        elif (spot.kind == BET[0].kind and betting) or (
            spot.kind == HAND[0].kind and not (betting and own)
        ):
            return spot._replace(arrangement="offstage")
        return spot

    def points_from(self, seat: int) -> str:
        return BET[seat]

    # Choices

    def keyed(self, decision: Decision) -> Mapping[Presses, Action]:
        offers = decision.choices
        if decision.question == Jagspill.betting:
            return {run: o for run, bet in BET_KEYS.items() for o in offers if o.card == bet}
        if decision.question == Jagspill.pacing:
            return {tuple(PACE_KEYS[pace] for pace in offer.value): offer for offer in offers}
        return {(offer.value,): offer for offer in offers if offer.value}

    def calls_for(self, board: Board, seat: int, key: str) -> bool:
        if not _is_racing(board.view):
            return True
        game = board.seen(Jagspill)
        balls = BALLS if game.round else game.warming()
        return any((game.holder(b), side_of(game.balls[b])) == (seat, key) for b in balls)

    def controls(self, board: Board, decision: Decision, draft: Move, take: Take) -> list[Widget]:
        if decision.question != Jagspill.pacing or not decision.choices:
            return []
        area = board.spots[HAND[board.anchor]].rect
        places = tiles(area, len(decision.choices), 2, board.frame.px(6))
        return [
            Pick(place, offer, take, partial(draw_paces, self._balls, offer.value))
            for place, offer in zip(places, decision.choices, strict=True)
        ]

    # Time and sound

    def beat(self, event: Event, view: View, usual: float) -> float:
        match event:
            case Changed(fact="lap"):
                return replay_time(event.value)
            case Turned():
                return min(usual, FLIP)
            case Moved():
                return min(usual, SLIDE)
            case Said() if event.line.template == rules.PAID:
                return COINS
            case Said():
                return min(usual, BANNER)
            case Changed() if usual:
                return COINS_FLIGHT / 2
        return usual

    def cue(self, event: Event, board: Board, sounds: Sounds) -> None:
        match event:
            case Changed(fact="balls") if _is_racing(board.view):
                self._sound_hop(board.seen(Jagspill), sounds)
            case Changed(fact="passed") if event.value:
                self._chase.remark_on(Pass(*event.value), board.seen(Jagspill))
            case Changed(fact="reach") if event.value and _is_racing(board.view):
                sounds.play(GROWTH)
            case Changed(fact="lap"):
                self._chase.replay(event.value, lambda ball: sounds.play(POPS[ball]))
            case Moved():
                self._winners.clear()
            case Said():
                self._chase.end_replay()
                self._act_out(event, board, sounds)

    def _sound_hop(self, game: Jagspill, sounds: Sounds) -> None:
        ball = max(BALLS, key=game.arrived.__getitem__)
        sounds.play(YOURS if self.players[game.holder(ball)].is_human else POPS[ball])

    def _act_out(self, said: Said, board: Board, sounds: Sounds) -> None:
        template, blanks = said.line
        if template == rules.SHOUT:
            self._chase.shout()
            sounds.play(CRY)
        elif template in (race.WRONG_HAND, race.TOO_LONG):
            self._chase.spill(self._nouns.index(blanks["thing"]))
            sounds.play(BOUNCE)
        elif template.endswith(rules.WON):
            self._winners.update(blanks["seats"])
        elif template == rules.PAID:
            purse = board.spots[f"plate:{blanks['winner']}"].rect.center
            for seat in blanks["seats"]:
                self._coins.pay(rules.PAYMENT, board.spots[f"plate:{seat}"].rect.center, purse)
            sounds.play("coins")

    def update(self, board: Board, seconds: float) -> bool:
        return self._chase.update(seconds, _is_racing(board.view)) | self._coins.update(seconds, 1)

    # Drawing

    def underlay(self, canvas: Canvas, board: Board) -> None:
        ring, picture = self._ring(board)
        canvas.draw(picture)
        if "balls" not in board.view.facts:
            return
        game = board.seen(Jagspill)
        moment = self._chase.moment(game, board.now)
        if game.round:
            self._chase.draw_reach(canvas, ring, game, moment)
        if _is_betting(board.view):
            draw_panel(canvas, self._middle, "#0b202a70", GOLD)
        for seat in self._winners:
            draw_glow(canvas, board.spots[BET[seat]].rect, GOLD)
        draw_panels(canvas, board, game, self._balls)

    def decorate(self, canvas: Canvas, board: Board) -> None:
        if "balls" not in board.view.facts:
            return
        (ring, _), chase, game = self._ring(board), self._chase, board.seen(Jagspill)
        moment, asked = chase.moment(game, board.now), _asked(board.view)
        if _is_racing(board.view):
            chase.draw_warnings(canvas, ring, game, moment)
        if asked == Jagspill.racing:
            chase.draw_dials(canvas, ring, game, moment)
        if game.round and asked != Jagspill.betting and not board.countdown:
            chase.draw_meter(canvas, ring, game, moment)
        draw_lesson(canvas, board, ring.middle)
        chase.draw_balls(canvas, ring, moment)
        chase.draw_words(canvas, ring)
        self._coins.draw(canvas, board.frame.rect.center)

    def _ring(self, board: Board) -> tuple[Ring, Surface]:
        state = board.frame, board.anchor, [player.is_human for player in self.players]
        if not self._drawn or self._drawn[0] != state:
            ring = Ring(board.spots, self.setup.seats, board.frame)
            self._drawn = state, ring, ring.picture(self.figure("hand"), self.players)
        return self._drawn[1:]


def _asked(view: View) -> str | None:
    return view.step.name if view.step else None


def _is_betting(view: View) -> bool:
    """Whether a person has the screen to bet with."""
    return _asked(view) == Jagspill.betting and view.seat is not None


def _is_racing(view: View) -> bool:
    return _asked(view) in (Jagspill.warming_up, Jagspill.racing)


LOOK = Cabin
