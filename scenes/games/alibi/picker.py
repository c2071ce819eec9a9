"""The board of a theme's words, from which a person builds a crime, a question or an answer."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from fonts.styles import BODY, CREAM, GOLD, INK, LEAD, MIST, STRONG, Style
from fonts.text import Span, paragraph, rich_paragraph
from game.engine.actions import Action, Move
from game.engine.steps import Decision
from game.engine.words import Line
from game.rules.alibi.pieces import EVIDENCE, KINDS, PARTS, Keyword, in_order
from game.rules.alibi.rules import Alibi
from scenes.games.alibi.art import COLOURS, RED, drawing, figure_for, rule
from scenes.table.board import Board
from scenes.table.picks import Pick, Take, lit, tiles
from scenes.table.speech import PAPER
from sprites.canvas import Canvas
from sprites.figures import figure
from sprites.paint import darker, lighter, panel
from sprites.tokens import avatar, badge, chip
from sprites.widgets import Widget, draw_panel

WORD = STRONG.scaled(1.12)
OUT_OF_REACH = 0.35


class Painted(Widget):
    """Part of the picker that is only to be read."""

    enabled = False

    def __init__(self, rect: Rect, paint: Callable[[Canvas], None]) -> None:
        super().__init__(rect)
        self._paint = paint

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        self._paint(canvas)


class Picker:
    """It marks only what lies on the table, and so does nobody's remembering for them."""

    def __init__(self, board: Board, decision: Decision, draft: Move, take: Take) -> None:
        self._board, self._decision, self._take = board, decision, take
        self._game = game = board.seen(Alibi)
        self._chosen = game.chosen(draft)
        self._crime = {*game.exposed, *game.crime_words()}
        self._names = [player.name for player in board.look.players]
        self._asking = decision.question == game.asking
        self._answering = decision.question == game.answering

    def widgets(self) -> list[Widget]:
        words = [tile for kind in KINDS for tile in self._tiles(kind)]
        endings = [pick for offer in self._decision.choices if (pick := self._ending(offer))]
        return [Painted(self._place("picker"), self._draw_board), *words, *endings]

    def _place(self, name: str) -> Rect:
        return self._board.spots[name].rect

    # The words

    def _tiles(self, kind: str) -> list[Widget]:
        """In alphabetical order, down one column and then the next."""
        words = sorted(self._game.words(kind))
        places = tiles(self._place(f"{kind} words"), len(words), 2, self._board.frame.px(3))
        pairs = zip(words, places[::2] + places[1::2], strict=True)
        return [self._tile(word, rect) for word, rect in pairs]

    def _tile(self, word: Keyword, rect: Rect) -> Widget:
        offers = {offer.value: offer for offer in self._decision.choices if not offer.verb.rule}
        paint = partial(self._draw_word, word)
        if word in offers:
            return Pick(rect, offers[word], self._take, paint)
        if self._answering:
            return Painted(rect, lambda canvas: paint(canvas, rect, False, OUT_OF_REACH))
        # Where only one word may be chosen, another takes its place.
        rival = offers[next(w for w in self._chosen if self._asking or w.kind == word.kind)]

        def swap(offer: Action) -> None:
            self._take(rival)
            self._take(offer)

        return Pick(rect, rival._replace(value=str(word)), swap, paint)

    def _draw_word(
        self, word: Keyword, canvas: Canvas, rect: Rect, hot: bool, opacity: float = 1
    ) -> None:
        frame, px, colour = canvas.frame, canvas.frame.px, COLOURS[word.kind]
        chosen, spent = word in self._chosen, word in self._game.cards[EVIDENCE]
        fill = PAPER if chosen else darker(colour, 0.25 if hot else 0.86 if spent else 0.6)
        edge = GOLD if hot or chosen else colour
        if word in self._crime and not chosen:
            fill, edge = darker(RED, 0.15 if hot else 0.35), CREAM
        canvas.draw(panel(rect.size, px(8), fill, edge, frame.scale), opacity, topleft=rect.topleft)
        icon = figure(figure_for(word), min(rect.h - px(4), px(34)))
        drawn = canvas.draw(icon, opacity, midleft=(rect.left + px(3), rect.centery))
        style = WORD.coloured(INK if chosen else MIST if spent else CREAM)
        start = drawn.right + px(4), rect.centery - px(1)
        name = canvas.text(word, style, rect.right - start[0] - px(3), opacity, midleft=start)
        if spent:
            stroke = rule((name.w, px(2)), style.colour)
            canvas.draw(stroke, 0.7 * opacity, center=name.move(0, px(2)).center)
        if word in self._crime:
            dagger = badge(drawing("dagger"), px(22))
            canvas.draw(dagger, opacity, bottomleft=drawn.move(-px(3), px(2)).bottomleft)

    # What finishes the move

    def _ending(self, offer: Action) -> Pick | None:
        game, take = self._game, self._take
        if offer.verb == game.enquire:
            question = game.question(offer.value, next(iter(self._chosen), None))
            paint = partial(_draw_button, question.text(self._names), STRONG.scaled(1.1))
            return Pick(self._place(f"{offer.value} question"), offer, take, paint)
        if offer.verb == game.cite:
            row = self._place(f"plate:{offer.value}").union(self._place(f"chips:{offer.value}"))
            return Pick(row, offer, take, partial(self._draw_witness, offer.value))
        text = {game.stand_alone: "No witness", game.write: "Write it down"}.get(offer.verb)
        if text is None:
            return None
        return Pick(self._place("ending"), offer, take, partial(_draw_button, text, LEAD))

    def _draw_witness(self, witness: int, canvas: Canvas, rect: Rect, hot: bool) -> None:
        lit(canvas, rect, hot)
        cards = self._place(f"hand:{witness}")
        tag = chip("Witness", min(cards.h, canvas.frame.px(26)), "#7a5410ff")
        canvas.draw(tag, midright=cards.midright)
        if hot:
            script = self._game.script(self._decision.seat, witness)
            self._draw_sentence(canvas, script.answer(self._chosen, witness))

    # What is only read

    def _draw_board(self, canvas: Canvas) -> None:
        game, seat = self._game, self._decision.seat
        draw_panel(canvas, self._place("picker"), "#140d12ff", GOLD)
        if self._asking:
            self._draw_heading(canvas, game.suspect, f"A question for {self._names[game.suspect]}")
            return
        for kind in KINDS:
            self._draw_kind(canvas, kind)
        if self._answering:
            question = game.question(game.kind, game.bait).text(self._names)
            self._draw_heading(canvas, game.detective, f"“{question}”")
            story = game.script(seat).story(self._chosen) if self._chosen else Line("I was", {})
            self._draw_sentence(canvas, story._replace(template=story.template + "…"))
        else:
            self._draw_heading(canvas, seat, "A suspect who says one of these is caught out.")
            nouns = {word.kind: word.noun for word in in_order(self._chosen)}
            crime = "The victim: {who}. The weapon: {what}. The scene: {where}."
            self._draw_sentence(canvas, Line(crime, dict.fromkeys(KINDS, "…") | nouns))

    def _draw_heading(self, canvas: Canvas, seat: int, text: str) -> None:
        px, area = canvas.frame.px, self._place("sentence")
        face = avatar(self._board.look.players[seat].avatar, seat, px(34))
        left = canvas.draw(face, topleft=area.topleft).move(px(8), -px(1)).midright
        right = area.right if self._asking else self._place("ending").left
        canvas.text(text, LEAD.coloured(GOLD), right - left[0], midleft=left)

    def _draw_kind(self, canvas: Canvas, kind: str) -> None:
        rect, text = self._place(f"{kind} heading"), kind.title()
        wanted = all(word.kind != kind for word in self._chosen)
        if self._answering:
            wanted &= kind == self._game.kind
            text += ": you need one of these" if wanted else ""
        else:
            text += f": the {PARTS[kind]}"
        draw_panel(canvas, rect, lighter(GOLD, 0.2) if wanted else COLOURS[kind], "#00000000")
        style = STRONG.coloured(INK if wanted else CREAM)
        canvas.text(text, style, rect.w, center=rect.move(0, -1).center)

    def _draw_sentence(self, canvas: Canvas, said: Line) -> None:
        frame, area = canvas.frame, self._place("sentence")
        top, right = area.top + frame.px(37), self._place("ending").left - frame.px(8)
        rect = Rect(area.left, top, right - area.left, area.bottom - top)
        draw_panel(canvas, rect, PAPER, PAPER)
        text = said.text(self._names).replace("….", "…")
        style, width = frame.style(LEAD.coloured(INK)), rect.w - frame.px(24)
        style = style if style.width_of(text) < 0.97 * width else style.scaled(0.85)
        words = rich_paragraph(_highlighted(text, self._chosen, style), width)
        canvas.draw(words, center=rect.center)
        if self._answering and any(offer.verb == "cite" for offer in self._decision.choices):
            ending = self._place("ending")
            canvas.text("‹ Name a witness, or", BODY, ending.w, midbottom=ending.midtop)


def _highlighted(text: str, words: Sequence[Keyword], style: Style) -> tuple[Span, ...]:
    parts = re.split(f"( (?:{'|'.join(map(re.escape, words))}))", text) if words else [text]
    stressed = style.coloured("#a3121c")
    return tuple(Span(part, stressed if n % 2 else style) for n, part in enumerate(parts) if part)


def _draw_button(text: str, style: Style, canvas: Canvas, rect: Rect, hot: bool) -> None:
    frame = canvas.frame
    draw_panel(canvas, rect, "#fff3c8" if hot else "#eccb7e", "#5c3d12")
    words = paragraph(text, frame.style(style.coloured(INK)), rect.w - frame.px(16), centred=True)
    if words.height > rect.h:
        smaller = frame.style(style.coloured(INK).scaled(0.8))
        words = paragraph(text, smaller, words.width, centred=True)
    canvas.draw(words, center=rect.center)
