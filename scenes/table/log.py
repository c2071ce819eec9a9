"""What has happened, in words. It doubles as the recap of what a person missed."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from fonts.styles import GOLD, SMALL, STRONG
from fonts.text import paragraph
from game.engine.events import Said
from sprites.canvas import Canvas
from sprites.widgets import draw_panel

OLD_NEWS = 0.62


class Entry(NamedTuple):
    event: int
    sentence: str
    times: int = 1

    @property
    def text(self) -> str:
        return self.sentence if self.times == 1 else f"{self.sentence} ×{self.times}"


class Speech(NamedTuple):
    seat: int
    text: str
    on_left: bool


class Log:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        # The dialogue since the last announcement.
        self.speeches: list[Speech] = []
        # The event from which entries are a recap, if one is being given.
        self.recap_from: int | None = None
        self._back = 0

    def clear(self) -> None:
        self.entries, self.speeches, self._back = [], [], 0

    def add(self, event: int, said: Said, names: Sequence[str]) -> None:
        sentence = said.line.text(names)
        if said.aloud:
            self.speeches = []
        if (seat := said.speaker) is not None:
            last = self.speeches[-1] if self.speeches else Speech(seat, "", True)
            self.speeches.append(Speech(seat, sentence, last.on_left == (last.seat == seat)))
            sentence = f"{names[seat]}: “{sentence}”"
        repeated = self.entries and self.entries[-1].sentence == sentence
        self.entries.append(Entry(event, sentence, self.entries.pop().times + 1 if repeated else 1))
        self._back = 0

    def scroll(self, entries: int) -> None:
        self._back = max(0, min(len(self.entries) - 1, self._back + entries))

    def is_missed(self, entry: Entry) -> bool:
        return self.recap_from is not None and entry.event >= self.recap_from

    @property
    def state(self) -> object:
        return len(self.entries), self.entries[-1:], self.recap_from, self._back

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        frame = canvas.frame
        recap = bool(self.entries) and self.is_missed(self.entries[-1])
        draw_panel(canvas, rect, "#0b1012c0", GOLD if recap else "#b8985460")
        inner = rect.inflate(-frame.px(22), -frame.px(14))
        top = inner.top + frame.px(24)
        rows, used, number = [], 0, len(self.entries) - 1 - self._back
        while number >= 0:
            entry = self.entries[number]
            fresh = self.is_missed(entry) if recap else number >= len(self.entries) - 3
            words = paragraph(entry.text, frame.style(SMALL), inner.w)
            used += words.height + frame.px(3)
            if top + used > inner.bottom + frame.px(3):
                break
            rows.append((words, 1.0 if fresh else OLD_NEWS))
            number -= 1
        heading = "Since you last played" if recap else "Log"
        canvas.text(heading, STRONG.coloured(GOLD).scaled(0.9), topleft=inner.topleft)
        if number >= 0 and self.is_missed(self.entries[number]):
            canvas.text("L for all", SMALL, opacity=OLD_NEWS, topright=inner.topright)
        for words, opacity in reversed(rows):
            top = canvas.draw(words, opacity, topleft=(inner.left, top)).bottom + frame.px(3)
