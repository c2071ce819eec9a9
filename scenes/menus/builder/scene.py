"""The cards to choose from on the left, and the deck on the right."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event

from fonts.styles import GOLD, HEADING, MIST, NOTE, SMALL, STRONG
from fonts.text import paragraph
from game.engine.cards import Card
from game.engine.decks import plain
from game.engine.setup import Refused
from game.workshop.decks import LONGEST_TITLE, DeckBox, as_text
from scenes.app import App
from scenes.menus.builder.draft import Draft
from scenes.menus.builder.parts import CardButton, Pick, Row, draw_curve
from scenes.menus.menu import Menu
from scenes.menus.notice import Notice
from scenes.table.look import look_of
from sprites.canvas import Canvas
from sprites.card_art import Face
from sprites.poses import Poser
from sprites.widgets import Button, Stepper, TextField, Widget, draw_panel

COLUMNS, ROWS = 5, 2
LIST_ROWS = 20
MOST_FAULTS_SHOWN = 3
GOOD, BAD = "#9fe0a8", "#ff9d8c"


class Builder(Menu):
    """`finished` is told the title of the deck that was left open, if that is legal."""

    def __init__(
        self, app: App, box: DeckBox, title: str | None, finished: Callable[[str | None], None]
    ) -> None:
        super().__init__(app)
        self.draft, self._finished = Draft(box, title), finished
        self._look, self._rule = look_of(box.entry, box.setup), box.rule
        arts = {name: self._look.face(card) for name, card in box.setup.cards.items()}
        self._faces = {name: art for name, art in arts.items() if isinstance(art, Face)}
        self._choices = sorted(box.rule.choices(box.setup), key=self._order)
        self._facets = dict(box.rule.facets)
        self._facets["cost"] = lambda card: f"Costs {box.rule.cost(card)}"
        self._wanted: dict[str, str | None] = dict.fromkeys(self._facets)
        self._page, self._posed_for = 0, 0.0
        self.message = ""
        nowhere = pygame.Rect(0, 0, 0, 0)
        # These two outlive each rebuilding of the widgets, so that typing carries on.
        self._search = TextField(nowhere, "", 40, lambda _: self._turn_page(0), hint="Search")
        self._title = TextField(nowhere, "", LONGEST_TITLE, self._rename, hint="Name this deck")

    def _order(self, card: Card) -> tuple[int, str]:
        return self._rule.cost(card) if isinstance(card, self._rule.kind) else 0, card

    @property
    def found(self) -> list[Card]:
        """The cards that pass the filters, and have every word of the search."""
        words, wanted = plain(self._search.text).split(), self._wanted.items()

        def passes(card: Card) -> bool:
            facets = {name: facet(card) for name, facet in self._facets.items()}
            text = plain(" ".join([card, self._faces[card].text, *facets.values()]))
            fits = all(value in (None, facets[name]) for name, value in wanted)
            return fits and all(word in text for word in words)

        return list(filter(passes, self._choices))

    # Widgets

    def build(self) -> list[Widget]:
        if self._posed_for != self.frame.scale:
            self._posed_for, self._poser = self.frame.scale, Poser(self.frame.scale)
        return [*self._filters(), *self._picks(), *self._list(), *self._tools()]

    def _filters(self) -> list[Widget]:
        step = 830 / (len(self._facets) + 1)
        self._search.rect = self.frame.box(30, 78, step - 8, 38)
        widgets: list[Widget] = [self._search]
        for n, (name, facet) in enumerate(self._facets.items(), 1):
            values = filter(None, map(facet, self._choices))
            labels = {None: f"Any {name.lower()}"} | {value: value for value in values}
            rect = self.frame.box(30 + n * step, 78, step - 8, 38)
            widgets.append(Stepper(rect, labels, self._wanted[name], partial(self._filter, name)))
        return widgets

    def _picks(self) -> list[Widget]:
        found, draft = self.found, self.draft
        pages = range(max(1, math.ceil(len(found) / (COLUMNS * ROWS))))
        self._page = min(max(0, self._page), pages[-1])
        widgets: list[Widget] = []
        for n, card in enumerate(found[self._page * COLUMNS * ROWS :][: COLUMNS * ROWS]):
            rect = self.frame.box(32 + n % COLUMNS * 166, 128 + n // COLUMNS * 226, 154, 216)
            add, remove = (self._doing(partial(deed, card)) for deed in (draft.add, draft.remove))
            face, copies = self._faces[card], draft.cards[card]
            widgets.append(Pick(rect, card, face, copies, add, remove, self._poser))
        labels = {page: f"Page {page + 1} of {len(pages)}" for page in pages}
        return [
            *widgets,
            Stepper(self.frame.box(662, 32, 190, 38), labels, self._page, self._turn_page),
        ]

    def _list(self) -> list[Widget]:
        box, draft, printed = self.frame.box, self.draft, self.draft.box.setup.cards
        titles = {None: "New deck"} | {title: title for title in draft.box.decks()}
        opened = draft.title if draft.title in titles else None
        self._title.rect = box(870, 78, 380, 38)
        if self.controls.focus is not self._title:
            self._title.text = draft.title or ""
        widgets: list[Widget] = [
            Stepper(box(870, 32, 380, 38), titles, opened, self._open),
            self._title,
        ]
        cards = sorted((printed[name] for name in draft.cards if name in printed), key=self._order)
        step = 380 / max(2, math.ceil(len(cards) / LIST_ROWS))
        for n, card in enumerate(cards):
            rect = box(870 + n // LIST_ROWS * step, 124 + n % LIST_ROWS * 20, step - 3, 19)
            remove = self._doing(partial(draft.remove, card))
            widgets.append(Row(rect, card, self._faces[card], draft.cards[card], remove))
        return widgets

    def _tools(self) -> list[Widget]:
        draft = self.draft
        tools: list[tuple[str, Callable[[], None], bool]] = [
            ("Auto-fill", self._doing(draft.fill), draft.cards.total() < self._rule.size),
            ("Copy", self._copy, bool(draft.cards)),
            ("Paste", self._paste, True),
            ("Delete", self._confirm_delete, draft.is_home_made),
        ]
        small = (
            Button(
                self.frame.box(870 + n * 76, 652, 72, 40), text, press, enabled=usable, style=SMALL
            )
            for n, (text, press, usable) in enumerate(tools)
        )
        return [*small, Button(self.frame.box(1174, 652, 76, 40), "Done", self.back, primary=True)]

    # Input

    def handle(self, event: Event) -> None:
        shortcuts = {pygame.K_c: self._copy, pygame.K_v: self._paste}
        pages = {pygame.K_PAGEDOWN: 1, pygame.K_PAGEUP: -1}
        pressed = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.MOUSEWHEEL or pressed in pages:
            self._turn_page(self._page + (pages[pressed] if pressed else -event.y))
        elif pressed in shortcuts and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            shortcuts[pressed]()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            if isinstance(pick := self.controls.at(event.pos), Pick):
                pick.remove()
        else:
            super().handle(event)

    def close(self) -> None:
        self._finished(None if self.draft.faults else self.draft.title)

    def _doing(self, deed: Callable[[], None]) -> Callable[[], None]:
        def do_it() -> None:
            try:
                deed()
                self.message = ""
            except Refused as refusal:
                self.message = str(refusal)
            self.arrange()

        return do_it

    def _open(self, title: str | None) -> None:
        self._doing(partial(self.draft.open, title))()

    def _rename(self, title: str) -> None:
        self._doing(partial(self.draft.rename, title))()

    def _filter(self, name: str, value: str | None) -> None:
        self._wanted[name] = value
        self._turn_page(0)

    def _turn_page(self, page: int) -> None:
        self._page = page
        self.arrange()

    def _copy(self) -> None:
        if self.draft.cards:
            pygame.scrap.put_text(as_text(self.draft.cards))
            self.message = "The list is on the clipboard."

    def _paste(self) -> None:
        try:
            self.draft.paste(pygame.scrap.get_text())
        except Refused as refusal:
            faults = [fault[0].upper() + fault[1:] for fault in str(refusal).splitlines()]
            if (more := len(faults) - MOST_FAULTS_SHOWN) > 0:
                faults[MOST_FAULTS_SHOWN:] = [f"{more} more like that."]
            self.app.scenes.push(Notice(self.app, "Nothing was pasted", "\n".join(faults)))
        else:
            self._open(self.draft.title)

    def _confirm_delete(self) -> None:
        question = f"“{self.draft.title}” will be gone for good."
        deed = "Delete", self._doing(self.draft.delete)
        self.app.scenes.push(Notice(self.app, "Delete this deck?", question, deed))

    # Drawing

    def draw_content(self, canvas: Canvas) -> None:
        frame, box, draft = self.frame, self.frame.box, self.draft
        canvas.text(f"{draft.box.entry.title} decks", HEADING, midleft=box(32, 51, 0, 0).center)
        draw_panel(canvas, box(862, 24, 396, 676))
        if not any(isinstance(widget, Pick) for widget in self.controls.widgets):
            canvas.text("No card fits that search.", NOTE, center=box(440, 330, 0, 0).center)
        self._draw_reading(canvas)
        costs = sorted({*map(self._rule.cost, self._choices)})
        counts = Counter(self._rule.cost(c) for c in self._choices for _ in range(draft.cards[c]))
        draw_curve(canvas, box(876, 526, 368, 76), costs, [counts[cost] for cost in costs])
        faults = draft.faults
        verdict = self.message or (
            faults[0] if faults else f"All {self._rule.size} cards: ready to play."
        )
        style = frame.style(SMALL.coloured(BAD if faults else GOLD if self.message else GOOD))
        canvas.draw(
            paragraph(verdict, style, frame.px(376), True), center=box(1060, 627, 0, 0).center
        )

    def _draw_reading(self, canvas: Canvas) -> None:
        """The card under the pointer or the focus, in words large enough to read."""
        frame, rect = self.frame, self.frame.box(30, 582, 822, 118)
        draw_panel(canvas, rect)
        inner = rect.inflate(-frame.px(28), -frame.px(12))
        if not isinstance(pointed := self.controls.noticed, CardButton):
            how = "Click a card to add it. To take it out, right-click it or click its line."
            canvas.text(how, SMALL.coloured(MIST), inner.w, center=inner.center)
            return
        words = self._look.explain(self.draft.box.setup.cards[pointed.text]).replace("\n", "  ")
        top = canvas.text(pointed.text, STRONG.coloured(GOLD), topleft=inner.topleft).bottom
        canvas.draw(paragraph(words, frame.style(SMALL), inner.w), topleft=(inner.left, top))
