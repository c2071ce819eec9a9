"""Where people draw: their own portraits before the deal, and their words in a duel."""

from collections import Counter, defaultdict
from functools import partial

from pygame import Rect

from fonts.styles import GOLD, HEADING, LEAD, MIST, SMALL, STRONG
from fonts.text import paragraph
from game.engine.actions import Action
from game.engine.steps import Decision
from game.rules.my_team.drawings import MOST_POINTS, MOST_STROKES, PORTRAIT_SIZE, SKETCH_SIZE
from game.rules.my_team.pieces import PARTS
from game.rules.my_team.rules import LIKENESSES, MyTeam
from scenes.games.my_team.portraits import full_length
from scenes.games.my_team.stage import spot
from scenes.games.my_team.widgets import Backing, Tool
from scenes.table.board import Board
from scenes.table.picks import Pick, Take, tiles, worded
from sprites.canvas import Canvas
from sprites.easel import INKS, NIBS, Easel, Paper, pots
from sprites.paint import panel
from sprites.widgets import Widget

HELP = "By keys: Tab to the paper. Arrows move the pen, Space lowers it, and Backspace undoes."
FULL = "The paper is full. Undo a stroke to draw more."
GO = "#23663a"


class Creased(Paper):
    """Shows where a portrait will be cut into its three cards."""

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        super().draw(canvas, hot, focused)
        px = canvas.frame.px
        for part, card in zip(PARTS, tiles(self.rect, len(PARTS), 1, 0), strict=True):
            canvas.draw(panel(card.size, px(6), "#00000000", "#8a563090", 1.5), center=card.center)
            beside = card.right + px(8), card.centery
            canvas.text(part.title(), STRONG.coloured(GOLD), midleft=beside)


class Studio:
    """Keeps each drawing through a pause or a change in the size of the window."""

    def __init__(self) -> None:
        new = partial(Easel, PORTRAIT_SIZE, MOST_STROKES, MOST_POINTS)
        self._easels: defaultdict[int, Easel] = defaultdict(new)
        self._sketchpad = Easel(SKETCH_SIZE, MOST_STROKES, MOST_POINTS)
        self._sketcher: object = None
        self._turned_down: Counter[int] = Counter()

    def sitting(self, board: Board, game: MyTeam, decision: Decision, take: Take) -> list[Widget]:
        seat, (sit, paint) = decision.seat, decision.choices
        easel, dealt = self._easels[seat], game.portraits[seat]
        paper = Creased(spot(board, "paper"), easel, changed=lambda: None)

        def likeness() -> int:
            assert isinstance(dealt, int)
            return (dealt + self._turned_down[seat]) % len(LIKENESSES)

        def hang(offer: Action) -> None:
            easel.lift()
            take(offer._replace(value=easel.drawing))

        def paint_easel(canvas: Canvas) -> None:
            rect, inks = spot(board, "help"), spot(board, "inks")
            canvas.text("Draw", HEADING, midbottom=inks.move(0, -canvas.frame.px(4)).midtop)
            style = canvas.frame.style(
                STRONG.coloured(GOLD) if easel.is_full else SMALL.coloured(MIST)
            )
            words = paragraph(FULL if easel.is_full else HELP, style, rect.w, centred=True)
            canvas.draw(words, center=rect.center)

        def paint_likeness(canvas: Canvas) -> None:
            rect = spot(board, "likeness")
            canvas.text("Or choose", HEADING, midbottom=rect.move(0, -canvas.frame.px(4)).midtop)
            canvas.draw(full_length(likeness(), seat, rect.h), center=rect.center)

        def sit_for(offer: Action) -> None:
            take(offer._replace(value=likeness()))

        gap = board.frame.px(6)
        undo, done = tiles(spot(board, "easel buttons"), 2, 1, gap)
        another, this = tiles(spot(board, "likeness buttons"), 2, 2, gap)
        return [
            Backing(spot(board, "studio"), paint_easel),
            Backing(spot(board, "wardrobe"), paint_likeness),
            paper,
            *_palette(easel, spot(board, "inks"), 3, gap),
            Tool(undo, "Undo stroke", paper.undo),
            Pick(done, paint, hang, worded("That’s me!", LEAD, GO)),
            Tool(another, "Another", partial(self._turned_down.update, [seat])),
            Pick(this, sit, sit_for, worded("This one", STRONG, GO)),
        ]

    def sketching(self, board: Board, game: MyTeam, offer: Action, take: Take) -> list[Widget]:
        """Each stroke is a move, so a match that is resumed has the drawing as it was."""
        easel, gap = self._sketchpad, board.frame.px(4)
        # Within one go the easel is ahead of the match, by any stroke that a buzzer cut short.
        if self._sketcher != (go := (game.duels, game.on_stage)):
            self._sketcher, easel.drawing, easel.wet = go, game.sketch, []

        def send() -> None:
            take(offer._replace(value=easel.drawing))

        def undo(_: Action) -> None:
            easel.drawing = easel.drawing[:-1]
            send()

        paper = Paper(spot(board, "sketch"), easel, send)
        return [
            paper,
            *_palette(easel, spot(board, "sketch inks"), 2, gap),
            Pick(
                spot(board, "sketch undo"),
                offer,
                undo,
                worded("Undo", STRONG),
            ),
        ]


def _palette(easel: Easel, area: Rect, columns: int, gap: int) -> list[Widget]:
    """The nibs start a row of their own."""
    first_nib = -(-len(INKS) // columns) * columns
    places = tiles(area, first_nib + len(NIBS), columns, gap)
    return [*pots(easel, places[: len(INKS)] + places[first_nib:])]
