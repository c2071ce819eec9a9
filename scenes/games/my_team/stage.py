"""The duel in the middle of the table, as everyone may see it."""

from collections.abc import Sequence

from pygame import Rect, Surface

from fonts.styles import CREAM, GOLD, HEADING, LEAD, MIST, SMALL, STRONG, TITLE
from game.engine.words import listed
from game.rules.my_team.decks import ACTING, DRAWING, QUIZ, SINGING, SYNONYMS
from game.rules.my_team.drawings import SKETCH_SIZE
from game.rules.my_team.duels import ALOUD, BY_CLUES, BY_QUIZ, SIDES
from game.rules.my_team.rules import MyTeam
from scenes.games.my_team.exhibits import draw_clues, draw_words
from scenes.games.my_team.portraits import full_length, medallion
from scenes.table.board import Board
from scenes.table.picks import tiles
from sprites.canvas import Canvas
from sprites.easel import sheet
from sprites.figures import figure
from sprites.tokens import verdict_mark
from sprites.widgets import draw_glow, draw_panel

EMBLEMS = {DRAWING: "✏️", ACTING: "🎭", SINGING: "🎵", SYNONYMS: "💬", QUIZ: "❓"}
TROPHY = "🏆"
MANNERS = {
    DRAWING: "Draw it, with no letters or numbers.",
    ACTING: "Act it out, without a sound.",
    SINGING: "Hum it, with none of the words.",
    SYNONYMS: "Describe it, without saying it.",
}
BOARDS, RIGHT, WRONG = "#1d1029e0", "#2f7a44", "#2a1a2a"
SIDE_TILES = "#4a2466", "#17465c"


def spot(board: Board, name: str, side: int | None = None) -> Rect:
    return board.spots[name if side is None else f"{name} {side + 1}"].rect


def head_of(game: MyTeam, seat: int, size: int) -> Surface:
    return medallion(game.portraits[seat], seat, size)


def answer_places(board: Board, game: MyTeam) -> dict[tuple[int, str], Rect]:
    """Where each side's candidates lie, or the answers to a question."""
    places: dict[tuple[int, str], Rect] = {}
    for side, words in enumerate(game.candidates):
        area = spot(board, "answers") if game.form == BY_QUIZ else spot(board, "candidates", side)
        rects = tiles(area, len(words), 2, board.frame.px(5))
        places |= {(side, word): rect for word, rect in zip(words, rects, strict=True)}
    return places


def draw_duel(canvas: Canvas, board: Board, game: MyTeam, frame: int) -> None:
    _draw_billing(canvas, board, game)
    draw_panel(canvas, spot(board, "stage"), BOARDS)
    if game.form == BY_CLUES:
        _draw_performances(canvas, board, game, frame)
    elif game.form == BY_QUIZ:
        _draw_names(canvas, board, game)
        draw_words(canvas, spot(board, "question"), game.question, 40)
        _draw_answers(canvas, board, game, 30)
    elif game.form == ALOUD and game.kind == DRAWING and game.on_stage:
        area = Rect((0, 0), SKETCH_SIZE).fit(spot(board, "sketch"))
        canvas.draw(sheet(game.sketch, SKETCH_SIZE, area.w), topleft=area.topleft)
    else:
        _draw_rivals(canvas, board, game)


def _draw_billing(canvas: Canvas, board: Board, game: MyTeam) -> None:
    rect, px = spot(board, "billing"), canvas.frame.px
    title = QUIZ if game.form == BY_QUIZ else game.kind or "a duel"
    draw_panel(canvas, rect, BOARDS)
    left = rect.left + px(14)
    canvas.text(title.title(), HEADING, topleft=(left, rect.top + px(3)))
    canvas.text(
        game.deck or "For the cards on show",
        SMALL.coloured(MIST),
        px(190),
        bottomleft=(left, rect.bottom - px(5)),
    )
    if game.guessers and game.kind and game.form != BY_QUIZ:
        size = px(40)
        step = min(size + px(3), (rect.w - px(310)) / len(game.guessers))
        right = rect.right - px(10)
        asleep = _sitting_out(game)
        for nth, seat in enumerate(reversed(game.guessers)):
            place = right - nth * step, rect.centery
            last = canvas.draw(
                head_of(game, seat, size), 0.35 if seat in asleep else 1, midright=place
            )
        canvas.text("Guessing", SMALL.coloured(MIST), midright=(last.left - px(6), rect.centery))


def _sitting_out(game: MyTeam) -> Sequence[int]:
    step = game.steps[-1] if game.steps else None
    if step and step.name == game.guessing:
        return [*game.benched, *(s for s in game.guessers if s not in step.seats + step.answered)]
    return game.benched


def _draw_names(canvas: Canvas, board: Board, game: MyTeam) -> None:
    px = canvas.frame.px
    for side, seat in enumerate(game.duellists):
        rect, won = spot(board, "duellist", side), seat == game.victor
        face = canvas.draw(head_of(game, seat, rect.h), midleft=rect.midleft)
        name = board.look.players[seat].name + (" wins!" if won else "")
        style = LEAD.coloured(GOLD if won else CREAM)
        canvas.text(name, style, rect.w - 2 * rect.h, midleft=(face.right + px(8), rect.centery))
        if won:
            canvas.draw(figure(TROPHY, rect.h), midright=rect.midright)


def _draw_performances(canvas: Canvas, board: Board, game: MyTeam, frame: int) -> None:
    _draw_names(canvas, board, game)
    for side, clues in enumerate(game.clues):
        draw_clues(canvas, spot(board, "clues", side), game.setup, game.kind, clues, frame)
        if clues and game.kind in (DRAWING, ACTING):
            rect = spot(board, "caption", side)
            canvas.text(f"…{clues[-1]}", STRONG.coloured(GOLD), rect.w, center=rect.center)
    _draw_answers(canvas, board, game, 22)


def _draw_answers(canvas: Canvas, board: Board, game: MyTeam, size: int) -> None:
    """A duellist who has the screen to themselves is reminded of their word."""
    viewer, own = board.view.seat, None
    if viewer in game.duellists and game.words[viewer]:
        side = game.duellists.index(viewer)
        own = side, game.word(side)
    for answer, rect in answer_places(board, game).items():
        draw_answer(canvas, game, rect, answer, size, answer == own)


def draw_answer(
    canvas: Canvas, game: MyTeam, rect: Rect, answer: tuple[int, str], size: int, own: bool
) -> None:
    side, word = answer
    right = game.revealed[side : side + 1] == (word,)
    missed_by = next((seat for *missed, seat in game.misses if (*missed,) == answer), None)
    draw_panel(canvas, rect, RIGHT if right else SIDE_TILES[side] if missed_by is None else WRONG)
    faded = missed_by is not None or (game.revealed and not right)
    draw_words(canvas, rect, word, size, "#8d7f98" if faded else GOLD if own else CREAM)
    if right or missed_by is not None:
        mark = verdict_mark(right, canvas.frame.px(20))
        canvas.draw(mark, topleft=rect.move(-2, -2).topleft)
    if missed_by is not None:
        face = head_of(game, missed_by, canvas.frame.px(24))
        canvas.draw(face, topright=rect.move(2, -2).topright)
    if own:
        draw_glow(canvas, rect, GOLD)


def _draw_rivals(canvas: Canvas, board: Board, game: MyTeam) -> None:
    """Face to face: while a deck is chosen, and while people perform in the room."""
    px, middle = canvas.frame.px, spot(board, "between")
    for side, seat in enumerate(game.duellists):
        rect = spot(board, "standing", side)
        picture = full_length(game.portraits[seat], seat, min(rect.h - px(48), 3 * rect.w))
        foot = canvas.draw(picture, midtop=rect.midtop).bottom
        name = Rect(rect.left, foot, rect.w, rect.bottom - foot)
        draw_words(
            canvas, name, board.look.players[seat].name, 24, GOLD if seat == game.victor else CREAM
        )
    if game.form != ALOUD:
        canvas.text("versus", TITLE, center=middle.center)
        return
    top, centre, bottom = tiles(middle, 3, 1, 0)
    emblem = EMBLEMS[game.kind] if game.victor is None else TROPHY
    canvas.draw(figure(emblem, top.h - px(8)), center=top.center)
    if game.victor is not None:
        draw_words(canvas, bottom, f"{board.look.players[game.victor].name} wins!", 38, GOLD)
    if game.revealed:
        words = "The words were " + listed([f"“{game.revealed[side]}”" for side in SIDES]) + "."
    else:
        words = MANNERS[game.kind]
    draw_words(canvas, centre, words, 38)
