"""What a game must tell the table about its appearance."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.catalogue import Entry
from game.engine.actions import Action, Move
from game.engine.cards import Card
from game.engine.events import Event
from game.engine.setup import Setup
from game.engine.steps import Decision
from game.engine.view import View
from game.engine.zones import Zone
from game.players import Player, newcomer
from scenes.assets import figure_of, layout_of
from scenes.table.layout import Spot
from scenes.table.model import Model
from scenes.table.picks import Take
from sprites.canvas import Canvas
from sprites.card_art import Back, Front
from sprites.figures import Figure
from sprites.sounds import Recipe, Sounds
from sprites.token_art import Token
from sprites.widgets import Widget

if TYPE_CHECKING:
    from scenes.table.board import Board

# A run of presses of a person's own keys, by name.
Presses = tuple[str, ...]


class Look(ABC):
    # The ways that a hand can be sorted, by name. The first is usual.
    sortings: Mapping[str, Callable[[Any], Any]] = {"name": str}
    # Whether name plates show a score before the end.
    keeps_score = True
    # Whether all of a crowd of like tokens light up when they can move, or one for them all.
    marks_every_token = True
    screen_colour = "#6a2446"
    # The zones that are left to the look's `model`, and so have no place in a TMX file.
    modelled: Sequence[Zone[Any]] = ()
    # The names of the one or two keys that each person has to themselves.
    seat_keys: Sequence[str] = ()
    # The sounds of its own that `cue` plays, so that they can be made ahead.
    sounds: Sequence[Recipe] = ()
    # Whether the table turns to face whoever decides in public. A room would lose its place.
    turns_to_face = True

    def __init__(self, entry: Entry, setup: Setup) -> None:
        self.entry, self.setup = entry, setup
        # For pawns. A table puts its own players here before it asks for any face.
        self.players: Sequence[Player] = [newcomer(seat, None) for seat in range(setup.seats)]
        # For a control that makes a sound. A table puts its own loudspeaker here.
        self.play: Callable[[str | Recipe], None] = lambda sound: None

    def layouts(self) -> Sequence[Path]:
        """The TMX files that say where things go. An option may add a map to the table."""
        return [layout_of(self.entry)]

    def model(self, board: "Board") -> Model:
        return Model(board)

    def figure(self, name: str) -> Path:
        return figure_of(self.entry.id, name)

    @abstractmethod
    def face(self, card: Card) -> Front: ...

    def face_in(self, card: Card, view: View) -> Front | None:
        """A face that is made in play, as by drawing on it. It should be kept until it changes."""
        return None

    @abstractmethod
    def back(self, kind: type[Card]) -> Back | Token: ...

    def back_in(self, zone: Zone[Any], view: View) -> Back | None:
        """A back that differs by whose deck it is. It should be the same object each time."""
        return None

    @abstractmethod
    def explain(self, card: Card) -> str:
        """A sentence or two to go under the enlarged card."""

    def suits(self) -> Mapping[str, Figure]:
        """For zones laid out in stacks: each suit in order, with its emblem."""
        return {}

    def suit_of(self, card: Any) -> str:
        return str(card)

    def count(self, stack: Sequence[Any]) -> int:
        """The number that goes on a stack."""
        return len(stack)

    def dice(self) -> Sequence[Sequence[int | Figure]]:
        """The faces of each die."""
        return ()

    def suspects(self, view: View) -> Mapping[str, Figure]:
        """The columns of a seat's private notes: what a rival might secretly be."""
        return {}

    def adjust(self, spot: Spot, view: View) -> Spot:
        """Change a place's slots or caption as the game goes on."""
        return spot

    def beat(self, event: Event, view: View, usual: float) -> float:
        """The seconds for which an event holds up the next. A crowded table must be brisker."""
        return usual

    def keyed(self, decision: Decision) -> Mapping[Presses, Action]:
        """The offers that a person can take with their own keys, with everyone looking."""
        return {}

    def calls_for(self, board: "Board", seat: int, key: str) -> bool:
        """Whether to light a key that is live. One that would only be a blunder stays dark."""
        return True

    def points_from(self, seat: int) -> str | None:
        """The spot that a seat's points fly from, if not the last zone in which anything moved."""
        return None

    def controls(self, board: "Board", decision: Decision, draft: Move, take: Take) -> list[Widget]:
        """A turn's own widgets. An offer that has a `Pick` among them gets no button."""
        return []

    def timer(self, view: View) -> tuple[int, int] | None:
        """The ticks at which the sand timer was turned and will run out, if it is in use."""
        return None

    def is_watched(self, view: View) -> bool:
        """False while bots are about their own business, which is then rushed in silence."""
        return True

    def cue(self, event: Event, board: "Board", sounds: Sounds) -> None:  # noqa: B027
        """Start any sound or special touch of the game's own, for an event just shown."""

    def underlay(self, canvas: Canvas, board: "Board") -> None:  # noqa: B027
        """Draw a board or a map, under the pieces."""

    def update(self, board: "Board", seconds: float) -> bool:
        """Let special touches move, and say whether any did."""
        return False

    def decorate(self, canvas: Canvas, board: "Board") -> None:  # noqa: B027
        """Draw any special touches, over the cards at rest."""


def look_of(entry: Entry, setup: Setup, players: Sequence[Player] = ()) -> Look:
    look: Look = import_module(f"scenes.games.{entry.id}.look").LOOK(entry, setup)
    look.players = players or look.players
    return look
