"""The table for Duke of the Hill: a garden party under a terraced hill."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from fonts.styles import GOLD, PROMPT
from game.catalogue import Entry
from game.engine.actions import Action, Move
from game.engine.cards import Card
from game.engine.events import Event, Said, Turned
from game.engine.setup import Setup
from game.engine.steps import Decision, Step
from game.engine.view import View
from game.engine.words import reading_time
from game.rules.duke.mingling import PAUSE
from game.rules.duke.pieces import Phrase, Rank
from game.rules.duke.rules import is_hosted
from scenes.assets import layout_of
from scenes.games.duke import lawn, notices
from scenes.games.duke.choices import picks
from scenes.games.duke.hillside import Hillside, own_rank
from scenes.games.duke.staging import KEY, Scene, staged
from scenes.games.hill.look import Knoll
from scenes.games.hill.pile import Pile
from scenes.table.board import Board
from scenes.table.layout import Spot, read_spots
from scenes.table.look import Presses
from scenes.table.picks import Take
from sprites.canvas import Canvas
from sprites.card_art import Back, Face
from sprites.sounds import Notes, Sounds
from sprites.token_art import Token
from sprites.widgets import Widget

# From the Jester's up.
COLOURS = "#c8528a", "#7d9440", "#2f9c9c", "#4a78c0", "#b8642c", "#8454c4", "#b82838"
TRUMPETS = Notes((392, 392, 523, 659, 784), 0.11, 0.4, 0.2)
GLASS = Notes((1568, 2093), 0.13, 0.5, 0.1)
AHA = Notes((587, 880, 1175), 0.06, 0.22, 0.2)
MURMUR = Notes((262, 330, 294), 0.05, 0.07, 0.1)
# Seconds for each rank that is turned over out of sight.
UNVEILING = 0.12
# The facts that move things about the table.
STAGED_BY = "steps", "groups", "circle", "contestants", "duke"


class Garden(Knoll):
    keeps_score = False
    turns_to_face = False
    sounds = TRUMPETS, GLASS, AHA, MURMUR

    def __init__(self, entry: Entry, setup: Setup) -> None:
        super().__init__(entry, setup)
        self._hosted = is_hosted(setup)
        self.seat_keys = () if self._hosted else (KEY,)
        self._hillside = Hillside()
        self._scene: Scene | None = None
        self._staged: dict[str, Spot] = {}
        self._staged_for: object = None
        # The latest thing that was told, and the view that it was told to.
        self._news: tuple[str, View | None] = "", None

    # Pieces

    def face(self, card: Card) -> Face | Token:
        if isinstance(card, Rank):
            colour, scenery = COLOURS[card.height], self.figure("scenery")
            return Face(
                card, card.motto, colour, self.figure(card), scenery, value=str(card.height)
            )
        if isinstance(card, Phrase):
            return Token(card, partial(notices.calling_card, str(card)))
        return super().face(card)

    def back(self, kind: type[Card]) -> Back | Token:
        if kind is Phrase:
            return Token("A phrase", partial(notices.calling_card, None))
        return Back("#3a1f5c", self.figure("crown")) if kind is Rank else super().back(kind)

    def explain(self, card: Card) -> str:
        if isinstance(card, Rank):
            return f"Step {card.height} of 6. Whoever is Duke at the end wins."
        if isinstance(card, Phrase):
            return "Claim it when anybody but the Duke says it."
        return super().explain(card)

    # What is on stage

    def layouts(self) -> Sequence[Path]:
        """The HILL's own files take over for a match."""
        return [layout_of(self.entry)]

    def model(self, board: Board) -> Pile:
        self._board, self._seated = board, [*self.players]
        return super().model(board)

    def _has_people(self, seats: Sequence[int]) -> bool:
        """With nobody at the table, there is nobody to keep waiting."""
        people = [seat for seat, player in enumerate(self.players) if player.is_human]
        return bool(seats) and (not people or any(seat in people for seat in seats))

    def shows_contest(self, view: View) -> bool:
        return self._has_people(view.facts.get("contestants", ()))

    def is_watched(self, view: View) -> bool:
        busy = view.facts.get("contestants") or view.facts.get("circle")
        return not busy or self._has_people(busy)

    def adjust(self, spot: Spot, view: View) -> Spot:
        facts, frame = view.facts, self._board.frame
        # This is asked of every spot after every event, so the scene is worked out only once.
        state = frame, view.seat, own_rank(view), self._seated, [*map(facts.get, STAGED_BY)]
        if state != self._staged_for:
            self._staged_for, scene = state, self._scene_in(view)
            if scene != self._scene:
                plain = read_spots(self.layouts(), self.setup.seats, 0, frame)
                self._scene, self._staged = scene, staged(plain, scene, self.setup.seats)
        moved = self._staged.get(
            spot.kind if spot.owner is None else f"{spot.kind}:{spot.owner}", spot
        )
        return super().adjust(moved, view) if self._scene and self._scene.contestants else moved

    def _scene_in(self, view: View) -> Scene:
        facts, step = view.facts, view.step or Step("")
        watched = self.is_watched(view)
        listening = facts["circle"] if step.name == "listening" else ()
        return Scene(
            self._board.frame,
            view.seat,
            facts.get("groups", ()),
            facts["contestants"] if self.shows_contest(view) else (),
            tuple(seat for seat in listening if self.players[seat].is_human),
            step.args[0] if watched and step.name in ("acting", "eyeing") else None,
            own_rank(view) or "",
            view.seat == facts.get("duke"),
        )

    # Playing

    def keyed(self, decision: Decision) -> Mapping[Presses, Action]:
        return {(KEY,): decision.choices[-1]} if decision.question == "listening" else {}

    def controls(self, board: Board, decision: Decision, draft: Move, take: Take) -> list[Widget]:
        return [*picks(board, decision, take)]

    def timer(self, view: View) -> tuple[int, int] | None:
        ends = view.step and view.step.deadline
        return (ends - self.setup.timer(PAUSE), ends) if ends else None

    def beat(self, event: Event, view: View, usual: float) -> float:
        if isinstance(event, Turned) and self._board.spots[event.zone].arrangement == "offstage":
            return UNVEILING
        if isinstance(event, Said) and not (usual or self.shows_contest(view)):
            return 0.6 * reading_time(self._news[0])
        return super().beat(event, view, usual)

    def cue(self, event: Event, board: Board, sounds: Sounds) -> None:
        if not isinstance(event, Said) or self.shows_contest(board.view):
            return
        told = not event.aloud and event.speaker is None
        self._news = event.line.text([player.name for player in self.players]) * told, board.view
        blanks = event.line.blanks
        if event.aloud:
            sounds.play(TRUMPETS if {"duke", "most"} & blanks.keys() else GLASS)
        elif "phrase" in blanks:
            sounds.play(AHA)
        elif not told:
            sounds.play(MURMUR)

    def update(self, board: Board, seconds: float) -> bool:
        if reseated := self._seated != self.players:  # A person may have taken over a bot's match.
            self._seated = [*self.players]
            board.fit(board.frame)
        return self._hillside.update(board.view, seconds) or reseated

    # Drawing

    def underlay(self, canvas: Canvas, board: Board) -> None:
        view, spots = board.view, board.spots
        if self.shows_contest(view):
            return super().underlay(canvas, board)
        self._hillside.draw(canvas, spots["hillside"].rect, view, self.players)
        if self._news[1] is view:
            news = spots["news"].rect
            canvas.text(self._news[0], PROMPT.coloured(GOLD), news.w, center=news.center)
        return lawn.draw(canvas, board) if "duke" in view.facts else None

    def decorate(self, canvas: Canvas, board: Board) -> None:
        if "duke" in board.view.facts:
            lawn.draw_crown(canvas, board)
        if self.shows_contest(board.view):
            lawn.draw_stakes(canvas, board)


LOOK = Garden
