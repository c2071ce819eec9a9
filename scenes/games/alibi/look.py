"""A line-up of suspects beside a stage, on which they are questioned."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from game.catalogue import Entry
from game.engine.actions import Move
from game.engine.cards import Card
from game.engine.events import Changed, Event, Moved, Said
from game.engine.setup import Setup
from game.engine.steps import Decision
from game.engine.view import View
from game.rules.alibi.pieces import (
    CHIPS,
    EVIDENCE,
    HAND,
    KINDS,
    PRIME,
    SECONDS_A_CASE,
    SECONDS_TO_LEARN,
    STORY,
    THEME,
    Keyword,
)
from game.rules.alibi.questioning import CROWDED
from game.rules.alibi.rules import Alibi
from scenes.games.alibi import stage
from scenes.games.alibi.art import COLOURS, WordFace, figure_for
from scenes.games.alibi.picker import Picker
from scenes.table.board import Board
from scenes.table.layout import Spot, read_spots
from scenes.table.look import Look
from scenes.table.model import Model
from scenes.table.picks import Take
from sprites.canvas import Canvas, Frame
from sprites.card_art import Back, Face
from sprites.figures import figure
from sprites.sounds import Notes, Sounds
from sprites.token_art import Token
from sprites.tweens import Tween
from sprites.widgets import Widget, draw_panel

CLINK = Notes((1568, 2093), 0.03, 0.05, 0.25)
STING = Notes((311, 294, 220, 110), 0.17, 0.8, 0.34)
CELL_DOOR = Notes((330, 311, 294, 277, 92, 87), 0.05, 0.5, 0.3)
SUMMONS = Notes((880, 880), 0.11, 0.2, 0.18)

# Seconds: for a drama to come on, and to be taken in beyond the reading of its line.
ENTRANCE, GASP = 0.45, 1.0
# Seconds saved on each line between bots at a crowded table, where one follows hard on another.
PATTER = 0.5
PICKED = "plotting", "asking", "answering"


class CrimeScene(Look):
    sortings: Mapping[str, Callable[[Any], Any]] = {
        "kind": lambda word: (KINDS.index(word.kind), word),
        "name": str,
    }
    sounds = CLINK, STING, CELL_DOOR, SUMMONS
    turns_to_face = False

    def __init__(self, entry: Entry, setup: Setup) -> None:
        super().__init__(entry, setup)
        self._drama: object = ()
        self._entrance = Tween()
        self._chip = Token("Suspicion chip", partial(figure, self.figure("chip")))

    def model(self, board: Board) -> Model:
        self._board = board
        return super().model(board)

    def figure(self, name: str) -> Path:
        themed = name in ("table", "scenery")
        return super().figure(f"{self.setup.options[THEME.key]} {name}" if themed else name)

    def face(self, card: Card) -> Face | Token:
        if not isinstance(card, Keyword):
            return self._chip
        drawn, scenery = figure_for(card), self.figure("scenery")
        return WordFace(card.kind.title(), "", COLOURS[card.kind], drawn, scenery, drawn, word=card)

    def back(self, kind: type[Card]) -> Back | Token:
        return Back("#4a1424", self.figure("magnifier")) if kind is Keyword else self._chip

    def explain(self, card: Card) -> str:
        if isinstance(card, Keyword):
            return f"“I was {card.phrase}.”"
        return f"With {PRIME}, you are under arrest."

    # The layout

    def adjust(self, spot: Spot, view: View) -> Spot:
        """Seats stay put for the room's sake, so the viewer's own cards come out to the front."""
        facts, step = view.facts, view.step
        asked = step.name if step and step.seats else None
        holding = view.seat not in (None, facts.get("detective"))
        own = holding and spot.owner == view.seat
        match spot.kind:
            case "hand" if own:
                return self._moved(spot, "own hand")._replace(caption="You keep these for others")
            case "story" if own:
                return self._moved(spot, "own story")._replace(arrangement="crowd")
            case "evidence" if holding:
                return self._moved(spot, "evidence beside a hand")
            case "chips" if spot.owner == facts.get("detective"):
                return spot._replace(arrangement="offstage")
            case "actions" if asked == "learning":
                return self._moved(spot, "pass")
            case "log" if step and asked in PICKED and self.players[step.seats[0]].is_human:
                return self._moved(spot, "log under the picker")
            case "speech" if _is_dramatic(view):
                return self._moved(spot, "speech under a drama")
        return spot

    def _moved(self, spot: Spot, to: str) -> Spot:
        places = _places(*self.layouts(), seats=self.setup.seats, frame=self._board.frame)
        return spot._replace(rect=places[to].rect)

    def controls(self, board: Board, decision: Decision, draft: Move, take: Take) -> list[Widget]:
        return Picker(board, decision, draft, take).widgets() if decision.question in PICKED else []

    def timer(self, view: View) -> tuple[int, int] | None:
        step = view.step
        if step and step.name == "learning" and step.deadline is not None:
            return step.deadline - self.setup.timer(SECONDS_TO_LEARN), step.deadline
        ends = view.facts.get("ends_at")
        return None if ends is None else (ends - self.setup.timer(SECONDS_A_CASE), ends)

    # Pace and sound

    def beat(self, event: Event, view: View, usual: float) -> float:
        match event:
            case Moved() if event.target in CHIPS:
                return 0.3
            case Moved() if event.target == EVIDENCE:
                return 0.3
            case Moved():
                return 0.03 if event.target in HAND else 0
            case Changed(fact="caught" | "prime_suspect") if event.value not in ((), None):
                return GASP
            case Said(aloud=True) if view.facts["closed"]:
                return usual + GASP
            case Said(speaker=int(speaker)):
                return self._hold(speaker, event, view, usual)
            case Said() if "scored" in event.line.template:
                return GASP
        return usual

    def _hold(self, speaker: int, said: Said, view: View, reading: float) -> float:
        people, step = view.facts["people"], view.step
        if step and step.seats == (speaker,) == people:
            return reading / 2  # Whoever is alone with the screen has just composed it.
        named = (speaker, *(said.line.blanks.get(blank) for blank in ("suspect", "witness")))
        brisk = self.setup.seats >= CROWDED and not any(seat in people for seat in named)
        return reading - PATTER * brisk

    def points_from(self, seat: int) -> str:
        return "pad"

    def cue(self, event: Event, board: Board, sounds: Sounds) -> None:
        match event:
            case Moved() if event.target in CHIPS:
                sounds.play(CLINK)
            case Changed(fact="caught") if event.value:
                sounds.play(STING)
            case Changed(fact="prime_suspect", value=int()):
                sounds.play(CELL_DOOR)
            case Said() if event.line.blanks.get("witness") in board.view.facts["people"]:
                sounds.play(SUMMONS)

    # Drawing

    def update(self, board: Board, seconds: float) -> bool:
        drama = stage.drama_of(board.seen(Alibi))
        if drama != self._drama:
            self._drama, self._entrance = drama, Tween(ENTRANCE)
        return self._entrance.update(seconds)

    def underlay(self, canvas: Canvas, board: Board) -> None:
        game = board.seen(Alibi)
        canvas.reuse(self, game, partial(self._draw_furniture, canvas, board, game))
        if (seat := board.view.seat) is not None and game.cards[STORY[seat]]:
            stage.draw_lesson(canvas, board, game, seat)

    def _draw_furniture(self, canvas: Canvas, board: Board, game: Alibi) -> None:
        stage.draw_line_up(canvas, board, game)
        stage.draw_pad(canvas, board, game)
        stage.draw_shade(canvas, board)
        for zone in EVIDENCE, *HAND[: self.setup.seats]:
            if (spot := board.spots[zone]).caption:
                draw_panel(canvas, spot.rect, "#0b0a0e90", "#d9b36255")

    def decorate(self, canvas: Canvas, board: Board) -> None:
        if stage.drama_of(game := board.seen(Alibi)):
            stage.draw_drama(canvas, board, game, self._entrance.value)


def _is_dramatic(view: View) -> bool:
    facts = view.facts
    return (
        bool(facts.get("caught") or facts.get("closed")) or facts.get("prime_suspect") is not None
    )


@lru_cache(maxsize=1)
def _places(*layouts: Path, seats: int, frame: Frame) -> Mapping[str, Spot]:
    return read_spots(layouts, seats, 0, frame)


LOOK = CrimeScene
