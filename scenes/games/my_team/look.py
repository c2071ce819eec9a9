"""A music hall, with the company's places in the wings and each duel centre stage."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import cast

from game.catalogue import Entry
from game.engine.actions import Action, Move
from game.engine.cards import Card
from game.engine.events import Changed, Event, Moved, Said, Turned
from game.engine.setup import Setup
from game.engine.steps import Decision
from game.engine.view import View
from game.rules.my_team.decks import ACTING, DUEL_DIE, SINGING
from game.rules.my_team.duels import AFTER_BUZZ
from game.rules.my_team.pieces import DARES, HOME, Marker, Third
from game.rules.my_team.rules import MyTeam
from scenes.games.my_team import controls
from scenes.games.my_team.company import Company
from scenes.games.my_team.exhibits import melody
from scenes.games.my_team.mimes import FRAMES
from scenes.games.my_team.portraits import Portrait, medallion, third
from scenes.games.my_team.roster import draw_labels, draw_roster, draw_spoon
from scenes.games.my_team.stage import EMBLEMS, draw_duel
from scenes.games.my_team.studio import Studio
from scenes.table.board import Board
from scenes.table.layout import Spot
from scenes.table.look import Look, Presses
from scenes.table.model import Model
from scenes.table.picks import Take
from sprites.canvas import Canvas
from sprites.card_art import Back, Front, Picture
from sprites.figures import Figure
from sprites.sounds import Notes, Rustle, Sounds
from sprites.token_art import Token
from sprites.widgets import Widget

BUZZER = Notes((233, 247, 233, 247), 0.03, 0.16, 0.3)
CHAINS = Notes((1760, 1319, 1976, 1480, 523, 659, 784, 1047), 0.075, 0.22, 0.2)
FLOURISH = Rustle(0.05, 0.7, 0.25, times=3)
# Seconds: a card at a crowded table, a clue or a wrong guess, and a last look at a result.
BRISK, GLANCE, LINGER = 0.25, 0.7, 0.7
CROWDED = 8
MIME_SECONDS = 1.1
CARD_QUESTIONS = "selecting", "selecting_openly", "challenging", "taking", "giving", "swapping"


class MusicHall(Look):
    keeps_score = turns_to_face = False
    seat_keys = ("buzzer",)
    sounds = BUZZER, CHAINS, FLOURISH

    def __init__(self, entry: Entry, setup: Setup) -> None:
        super().__init__(entry, setup)
        self._faces: dict[tuple[str, Portrait], Front] = {}
        self._studio, self._company = Studio(), Company()
        self._seconds = 0.0

    def model(self, board: Board) -> Model:
        self._board = board
        return super().model(board)

    # Cards

    def face(self, card: Card) -> Front:
        return self._portrayed(card, cast(Third | Marker, card).seat)

    def face_in(self, card: Card, view: View) -> Front:
        seat = cast(Third | Marker, card).seat
        return self._portrayed(card, view.facts.get(f"portraits:{seat}", seat))

    def _portrayed(self, card: Card, portrait: Portrait) -> Front:
        if (card, portrait) not in self._faces:
            seat = cast(Third | Marker, card).seat
            sitter = self.players[seat % len(self.players)]
            self._faces[card, portrait] = (
                Picture(card, partial(third, portrait, seat, card.part, sitter))
                if isinstance(card, Third)
                else Token(card, partial(medallion, portrait, seat))
            )
        return self._faces[card, portrait]

    def back(self, kind: type[Card]) -> Back:
        return Back("#4a1d52", self.figure("frame"))

    def explain(self, card: Card) -> str:
        name = self.players[cast(Third | Marker, card).seat].name
        if isinstance(card, Third):
            return f"{name}’s {card.part}. Hold all three, and {name} joins your team."
        return f"{name}’s challenge marker. The duel is for a card that is on show."

    def dice(self) -> Sequence[Sequence[int | Figure]]:
        return range(1, 7), [EMBLEMS[kind] for kind in DUEL_DIE]

    def adjust(self, spot: Spot, view: View) -> Spot:
        """The team at the screen has its hand, and then its marker, in front of the stage."""
        if spot.kind == "dice" and not view.facts.get("deck"):
            return spot._replace(arrangement="place")
        if spot.kind not in ("hand", "home"):
            return spot
        spots, at_screen = self._board.spots, spot.owner == _team_at_screen(view)
        if spot.kind == "home":
            in_use = at_screen and view.step and view.step.name == "challenging"
            glove = spots["glove"].rect.move_to(width=spots["glove"].rect.h)
            return spot._replace(rect=glove, arrangement="crowd") if in_use else spot
        if _is_briefing(view) and not self.setup.open_hands:
            return spot._replace(arrangement="offstage")
        if at_screen:
            tray = spots["tray"]
            return spot._replace(rect=tray.rect, caption=tray.caption, slots=3, arrangement="crowd")
        # A recruit's hand is empty for good, and a crowd draws no outline for it.
        return (
            spot if view.facts.get(f"chains:{spot.owner}") else spot._replace(arrangement="crowd")
        )

    # Taking part

    def keyed(self, decision: Decision) -> Mapping[Presses, Action]:
        buzz = next((o for o in decision.choices if o.verb in (MyTeam.buzz, MyTeam.call_out)), None)
        return {("buzzer",): buzz} if buzz else {}

    def controls(self, board: Board, decision: Decision, draft: Move, take: Take) -> list[Widget]:
        game, last = board.seen(MyTeam), decision.choices[-1]
        match decision.question:
            case "painting":
                return self._studio.sitting(board, game, decision, take)
            case "choosing_deck":
                return controls.decks(board, decision, take)
            case "rehearsing" | "improvising":
                return controls.rehearsal(board, game, decision, draft, take, self._mime_frame)
            case "guessing" | "quizzing" | "answering":
                return controls.answers(board, game, decision, take)
            case "learning":
                return controls.briefing(board, game, decision)
            case "performing" if last.verb == MyTeam.draw:
                return self._studio.sketching(board, game, last, take)
            case "judging":
                return controls.verdicts(board, game, decision, take)
        return []

    # Time

    def timer(self, view: View) -> tuple[int, int] | None:
        if (step := view.step) and step.name == "answering":
            return step.args[0], step.args[0] + self.setup.timer(AFTER_BUZZ)
        return view.facts.get("sand") or None

    def is_watched(self, view: View) -> bool:
        duellists, people = view.facts.get("duellists"), view.facts.get("people")
        if not (duellists and people):
            return True
        return any(seat in people for seat in (*duellists, *view.facts["guessers"]))

    def beat(self, event: Event, view: View, usual: float) -> float:
        match event:
            case Said(line=(_, {"clue": clue})):
                return melody(clue).seconds + BRISK if view.facts["kind"] == SINGING else GLANCE / 2
            case Said(line=(_, {"wrong": _} | {"kind": _})):
                return GLANCE
            case Said(line=(_, {"word": _})):
                return usual + LINGER
            case Moved() if event.target in HOME:
                return 0
            case Moved() if event.target in DARES and self.setup.seats > CROWDED:
                return BRISK / 2
            case Moved() | Turned() if self.setup.seats > CROWDED:
                return min(usual, BRISK)
        return usual

    def cue(self, event: Event, board: Board, sounds: Sounds) -> None:
        match event:
            case Said(line=(_, {"clue": clue})):
                sounds.play(melody(clue) if board.view.facts["kind"] == SINGING else FLOURISH)
            case Said(line=(_, {"wrong": _})):
                sounds.play("refuse")
            case Said(line=(_, {"word": _})):
                sounds.play("gain")
            case Said(line=(_, {"recruit": _})):
                sounds.play(CHAINS)
            case Changed(fact="steps", value=(*_, ("answering" | "judging", *_))):
                sounds.play(BUZZER)
            case Changed() if event.fact.startswith("portraits:"):
                # The cards are still face down, but the marker already wears the portrait.
                board.lay(event.fact.replace("portraits", "home"), 0)

    def update(self, board: Board, seconds: float) -> bool:
        game, before = board.seen(MyTeam), self._mime_frame()
        if game.kind == ACTING:
            self._seconds += seconds
        return self._company.update(game, seconds) or before != self._mime_frame()

    def _mime_frame(self) -> int:
        return int(self._seconds / MIME_SECONDS * FRAMES) % FRAMES

    # Drawing

    def underlay(self, canvas: Canvas, board: Board) -> None:
        game = board.seen(MyTeam)
        team = _team_at_screen(board.view)
        roster = partial(draw_roster, canvas, board, game, team)
        canvas.reuse("roster", (game, canvas.frame), roster)
        if game.duellists:
            duel = partial(draw_duel, canvas, board, game, self._mime_frame())
            canvas.reuse("duel", (game, canvas.frame, self._mime_frame()), duel)
        elif not (board.view.step and board.view.step.name == "painting"):
            self._company.draw(canvas, board, game)

    def decorate(self, canvas: Canvas, board: Board) -> None:
        if (game := board.seen(MyTeam)).turn:
            draw_labels(canvas, board, game, _team_at_screen(board.view))
            draw_spoon(canvas, board, game)


def _is_briefing(view: View) -> bool:
    """A rival is then looking at the challenger's view, and must learn nothing of their hand."""
    return bool(view.seat is not None and view.step and view.step.name == "learning")


def _team_at_screen(view: View) -> int | None:
    """The leader of the viewer's team, or of the person who is handling cards in the open."""
    seat, step = view.seat, view.step
    if seat is None and step and step.name in CARD_QUESTIONS:
        seat = min((each for each in step.seats if each in view.facts["people"]), default=None)
    if seat is None or _is_briefing(view):
        return None
    chains = (chain for fact, chain in view.facts.items() if fact.startswith("chains:"))
    return next((chain[0] for chain in chains if seat in chain), seat)


LOOK = MusicHall
