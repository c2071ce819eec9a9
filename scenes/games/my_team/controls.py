"""What a person presses in a duel: decks, clues, guesses and verdicts."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from fonts.styles import CREAM, GOLD, INK, LEAD, MIST, SMALL
from game.engine.actions import Action, Move
from game.engine.steps import Decision
from game.rules.my_team.decks import ACTING, DRAWING, SINGING, clues_for
from game.rules.my_team.duels import BY_CLUES, SIDES
from game.rules.my_team.rules import MyTeam
from scenes.games.my_team.exhibits import WINGS, draw_clue, draw_words, melody
from scenes.games.my_team.portraits import COLOURS
from scenes.games.my_team.stage import MANNERS, answer_places, draw_answer, head_of, spot
from scenes.games.my_team.widgets import Backing, Tool
from scenes.table.board import Board
from scenes.table.picks import Pick, Take, lit, tiles, worded
from sprites.canvas import Canvas
from sprites.easel import PAPER
from sprites.figures import figure
from sprites.paint import darker
from sprites.tokens import gem
from sprites.widgets import Widget, draw_glow, draw_panel

DECK_EMBLEMS = {"Home Sweet Home": "🏡", "The Great Outdoors": "⛰️", "Once Upon a Time": "🏰"}


def decks(board: Board, decision: Decision, take: Take) -> list[Widget]:
    def paint(nth: int, deck: str, canvas: Canvas, rect: Rect, hot: bool) -> None:
        px = canvas.frame.px
        draw_panel(canvas, rect, darker(COLOURS[nth % len(COLOURS)], 0.3 if hot else 0.5), GOLD)
        size = min(rect.h - px(16), rect.w // 3)
        emblem = figure(DECK_EMBLEMS.get(deck, "🎲"), size)
        left = canvas.draw(emblem, midleft=rect.move(px(12), 0).midleft).right
        draw_words(canvas, Rect(left, rect.top, rect.right - left, rect.h), deck, 30)
        lit(canvas, rect, hot)

    offers = decision.choices
    places = tiles(spot(board, "between"), len(offers), 1 + len(offers) // 6, board.frame.px(14))
    return [
        Pick(place, offer, take, partial(paint, nth, offer.value))
        for nth, (place, offer) in enumerate(zip(places, offers, strict=True))
    ]


def answers(board: Board, game: MyTeam, decision: Decision, take: Take) -> list[Widget]:
    def paint(canvas: Canvas, rect: Rect, hot: bool) -> None:
        if hot:
            lit(canvas, rect, hot)

    places = answer_places(board, game)
    picks = [Pick(places[o.value], o, take, paint) for o in decision.choices if o.value in places]
    if game.form != BY_CLUES or game.kind != SINGING:
        return [*picks]
    phrases = ((spot(board, "caption", side), game.clues[side][-1]) for side in SIDES)
    return [*picks, *(_replay(board, rect, phrase, "Hear it again") for rect, phrase in phrases)]


def _replay(board: Board, rect: Rect, phrase: str, words: str) -> Tool:
    return Tool(rect, words, partial(board.look.play, melody(phrase)), SMALL)


def rehearsal(
    board: Board,
    game: MyTeam,
    decision: Decision,
    draft: Move,
    take: Take,
    frame: Callable[[], int],
) -> list[Widget]:
    """The duel card with the word lit, over its eight clues."""
    side, gap = game.duellists.index(decision.seat), board.frame.px(6)
    word, entries = decision.prompt.blanks["word"], game.entries(side)
    entry = entries[entries.index(word)]
    chosen = [*game.clues[side], *(action.value for action in draft)]

    def paint_card(canvas: Canvas) -> None:
        for name, rect in zip(entries, tiles(spot(board, "card"), 6, 3, gap), strict=True):
            draw_answer(canvas, game, rect, (side, name), 22, own=name == word)

    def paint_clue(clue: str, canvas: Canvas, rect: Rect, hot: bool) -> None:
        draw_panel(canvas, rect, WINGS, GOLD if hot else "#b8985490")
        inner, caption = rect.inflate(-2 * gap, -2 * gap), clue
        if game.kind == SINGING:
            caption = "The opening" if clue == entry.all_clues()[0] else "A snatch"
        if game.kind in (DRAWING, ACTING, SINGING):
            foot = inner.move_to(height=canvas.frame.px(38)).move_to(bottom=inner.bottom)
            draw_words(canvas, foot, caption, 17)
            inner.h -= foot.h
        draw_clue(canvas, inner, game.setup, game.kind, clue, frame())
        if clue in chosen:
            draw_panel(canvas, rect, "#0b0612a0", GOLD)
            order = gem(str(chosen.index(clue) + 1), canvas.frame.px(44), "#8c1c2b")
            canvas.draw(order, topleft=rect.topleft)
        elif hot:
            draw_glow(canvas, rect, GOLD, wash=22)

    widgets: list[Widget] = [Backing(spot(board, "stage"), paint_card)]
    offers = {offer.value: offer for offer in decision.choices}
    clues = clues_for(entry, entries, game.duels)
    # A phrase that was tried out behind a curtain would still be heard by those who must guess.
    audible = game.kind == SINGING and game.improvises(decision.seat)
    for clue, rect in zip(clues, tiles(spot(board, "repertoire"), 8, 4, gap), strict=False):
        paint, low = partial(paint_clue, clue), board.frame.px(30) * audible
        tile = rect.move_to(height=rect.h - low)
        if clue in offers:
            widgets.append(Pick(tile, offers[clue], take, paint))
        else:
            widgets.append(Backing(tile, partial(paint, rect=tile, hot=False)))
        if audible:
            below = rect.move_to(height=low - gap // 2).move_to(bottom=rect.bottom)
            widgets.append(_replay(board, below, clue, "Listen"))
    return widgets


def briefing(board: Board, game: MyTeam, decision: Decision) -> list[Widget]:
    def paint(canvas: Canvas) -> None:
        px, words = canvas.frame.px, decision.prompt.blanks["words"]
        for side, seat in enumerate(game.duellists):
            rect, name = spot(board, "clues", side), spot(board, "duellist", side)
            face = canvas.draw(head_of(game, seat, name.h), midleft=name.midleft)
            whose = f"For {board.look.players[seat].name}"
            canvas.text(whose, LEAD, name.w - 2 * name.h, midleft=face.move(px(8), 0).midright)
            draw_panel(canvas, rect, PAPER, GOLD)
            draw_words(canvas, rect, words[side], 52, INK)
        manner, order = tiles(
            spot(board, "candidates", 0).union(spot(board, "candidates", 1)), 2, 1, 0
        )
        draw_words(canvas, manner, MANNERS[game.kind], 32, CREAM)
        turns = "You take turns at the mouse, and the quicker wins."
        together = "You both go at once, and the first to be guessed wins."
        draw_words(canvas, order, turns if game.kind == DRAWING else together, 24, MIST)

    return [Backing(spot(board, "stage"), paint)]


def verdicts(board: Board, game: MyTeam, decision: Decision, take: Take) -> list[Widget]:
    def tile(offer: Action) -> tuple[str, str]:
        if offer.value is None:
            return "No, carry on", "#7a1a22"
        return f"Yes: {board.look.players[game.duellists[offer.value]].name}’s word", "#23663a"

    offers = *decision.choices[1:], decision.choices[0]
    places = tiles(spot(board, "verdicts"), len(offers), len(offers), board.frame.px(8))
    return [
        Pick(place, offer, take, worded(text, LEAD, fill))
        for place, offer, (text, fill) in zip(places, offers, map(tile, offers), strict=True)
    ]
