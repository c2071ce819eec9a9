"""Scenes list what is on screen afresh each frame; only the parts that changed are repainted."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile
from math import inf
from operator import eq
from time import perf_counter
from typing import Any, NamedTuple

from pygame import Rect, Surface

from fonts.styles import Style
from fonts.text import label, numeral, signed

DESIGN = (1280, 720)
PATIENCE = 10
BANDS = 6


class Frame(NamedTuple):
    """Maps the units of a 1280×720 design onto a window's pixels."""

    width: int
    height: int

    @property
    def scale(self) -> float:
        return min(self.width / DESIGN[0], self.height / DESIGN[1])

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, *self)

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def style(self, style: Style) -> Style:
        return style.scaled(self.scale)

    def box(self, x: float, y: float, w: float, h: float) -> Rect:
        """In a design that keeps its shape and sits in the middle of the window."""
        spare = (self.width - self.px(DESIGN[0])) // 2, (self.height - self.px(DESIGN[1])) // 2
        return Rect(self.px(x), self.px(y), self.px(w), self.px(h)).move(spare)

    def stretch(self, x: float, y: float, w: float, h: float) -> Rect:
        """In a design that is pulled out to fill the window."""
        across, down = self.width / DESIGN[0], self.height / DESIGN[1]
        return Rect(round(x * across), round(y * down), round(w * across), round(h * down))


# An image, its top left corner, its opacity, and the area that it covers.
_Layer = tuple[Surface, tuple[int, int], int, tuple[int, ...]]


@dataclass
class _Kept:
    state: object
    layers: list[_Layer]
    waited: int = 0


class Canvas:
    """Images are told apart by identity, so they should come from a cache and never be altered."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self._layers: list[_Layer] = []
        self._shown: list[_Layer] = []
        self._kept: dict[object, _Kept] = {}
        self._clip = frame.rect
        self._chores: list[tuple[bool, Callable[[], None]]] = []

    def draw(self, image: Surface, opacity: float = 1.0, **anchor: Any) -> Rect:
        """Anchors are a `Rect`'s own, such as `center=` or `topleft=`."""
        rect = image.get_rect(**anchor)
        if opacity > 0 and (area := rect.clip(self._clip)):
            self._layers.append((image, rect.topleft, round(255 * min(1, opacity)), (*area,)))
        return rect

    def text(
        self, text: str, style: Style, width: int | None = None, opacity: float = 1.0, **anchor: Any
    ) -> Rect:
        return self.draw(label(text, self.frame.style(style), width), opacity, **anchor)

    def number(self, value: int, style: Style, **anchor: Any) -> Rect:
        return self.draw(numeral(signed(value), self.frame.style(style)), **anchor)

    def later(self, chore: Callable[[], None], urgent: bool) -> None:
        """Ask for work that would improve the next frame, if this one has time to spare."""
        self._chores.append((urgent, chore))

    def do_chores(self, until: float = inf, at_least: int = 0) -> bool:
        """Work until that `perf_counter` time, forget the rest, and say whether there were any."""
        chores, self._chores = sorted(self._chores, key=lambda chore: not chore[0]), []
        for done, (_, chore) in enumerate(chores):
            if done >= at_least and perf_counter() > until:
                break
            chore()
        return bool(chores)

    def reuse(
        self, name: object, state: object, paint: Callable[[], None], patient: bool = False
    ) -> None:
        """Call `paint`, unless `state` is as it was; then its last drawing is used again.

        A `patient` drawing may stay out of date for a few frames, until one has time for it.
        """

        def repaint() -> None:
            outer, self._layers, chores = self._layers, [], len(self._chores)
            paint()
            # A drawing that has left chores is not finished, so no state can match it.
            finished = len(self._chores) == chores
            self._kept[name] = _Kept(state if finished else object(), self._layers)
            self._layers = outer

        kept = self._kept.get(name)
        if kept and kept.state != state and patient and kept.waited < PATIENCE:
            kept.waited += 1
            self._chores.insert(0, (True, repaint))
        elif not kept or kept.state != state:
            repaint()
        self._layers += self._kept[name].layers

    def forget(self) -> None:
        self._kept.clear()

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer, self._clip = self._clip, self._clip.clip(rect)
        yield
        self._clip = outer

    def present(self, screen: Surface) -> bool:
        """Repaint what differs from the last frame, and say whether anything did."""
        layers, before = self._layers, self._shown
        self._layers, self._shown = [], layers
        if layers == before:
            return False
        areas = [layer[-1] for layer in layers]
        changes = [Rect(layer[-1]) for layer in _differences(before, layers)]
        for dirty in _disjoint(changes, self.frame):
            screen.set_clip(dirty)
            for index in dirty.collidelistall(areas):
                image, (x, y), opacity, (left, top, width, height) = layers[index]
                if opacity < 255:
                    image.set_alpha(opacity)
                screen.blit(image, (left, top), (left - x, top - y, width, height))
                if opacity < 255:
                    image.set_alpha(255)
        screen.set_clip(None)
        return True


def _differences(before: list[_Layer], after: list[_Layer]) -> list[_Layer]:
    """The layers that came, went, or passed over others: all but a longest run kept in order."""
    same = sum(1 for _ in takewhile(bool, map(eq, before, after)))
    before, after = before[same:], after[same:]
    was_at = {layer: at for at, layer in enumerate(before)}
    # For each length of run, the least place in `before` at which one ends, and that run.
    ends: list[int] = []
    runs: list[Any] = [None]
    for now, layer in enumerate(after):
        if (was := was_at.get(layer)) is not None:
            length = bisect_left(ends, was)
            ends[length : length + 1] = [was]
            runs[length + 1 : length + 2] = [(was, now, runs[length])]
    gone, come, run = dict(enumerate(before)), dict(enumerate(after)), runs[-1]
    while run:
        was, now, run = run
        del gone[was], come[now]
    return [*gone.values(), *come.values()]


def _disjoint(rects: list[Rect], frame: Frame) -> Iterator[Rect]:
    """Cover the rectangles, no pixel twice. Joining only within a band keeps the cover tight."""
    height = -(-frame.height // BANDS)
    for top in range(0, frame.height, height):
        band = Rect(0, top, frame.width, height)
        joined: list[Rect] = []
        for at in band.collidelistall(rects):
            rect = rects[at].clip(band)
            while (touching := rect.collidelist(joined)) >= 0:
                rect.union_ip(joined.pop(touching))
            joined.append(rect)
        yield from joined
