"""What the party games put on the table: key caps and a sand timer."""

from functools import lru_cache

from pygame import Surface

from fonts.styles import CREAM, INK, Style, Typeface
from fonts.text import label
from sprites.paint import stamp, svg

GRAINS = 48
_GLASS = "M14 12H56C56 34 39 42 38 50C39 58 56 66 56 88H14C14 66 31 58 32 50C31 42 14 34 14 12Z"


@lru_cache(maxsize=160)
def key_cap(letter: str, size: tuple[int, int], lit: bool, begun: bool = False) -> Surface:
    """One that is `begun` has a dot, to show that a second press is awaited."""
    w, h = size
    top, side, ink = ("#fbe7ad", "#a87a26", INK) if lit else ("#3a4448", "#161c1f", CREAM)
    radius, rim = 0.2 * min(size), max(1, 0.07 * min(size))
    body = (
        f'<rect x="1" y="1" width="{w - 2}" height="{h - 2}" rx="{radius}" fill="{side}" '
        f'stroke="#07090a"/><rect x="{1 + rim}" y="{1 + rim / 2}" width="{w - 2 - 2 * rim}" '
        f'height="{h - 2 - 2.6 * rim}" rx="{0.8 * radius}" fill="{top}"/>'
    )
    if begun:
        body += f'<circle cx="{w - 1.2 * radius}" cy="{radius}" r="{radius / 2}" fill="#b3202a"/>'
    cap = svg(body, size, w)
    style = Style(Typeface.BLACK, min(0.66 * h, 1.7 * w / max(2, len(letter))), ink)
    stamp(cap, label(letter, style, w - 4), (w / 2, h / 2 - rim))
    return cap


@lru_cache(maxsize=8)
def sand_timer(height: int, grains: int) -> Surface:
    """With so many of `GRAINS` still to fall."""
    left = grains / GRAINS
    top, heap = 47 - 29 * left**0.6, 88 - 27 * (1 - left) ** 0.8
    reach, sand = 2 + 17 * left**0.55, 'fill="#f0c463"'
    body = f'<path d="{_GLASS}" fill="#bfe3ee" fill-opacity="0.16"/>'
    if grains:
        body += (
            f'<path d="M{35 - reach} {top}H{35 + reach}Q{35 + 0.8 * reach} {(top + 47) / 2} 36 49'
            f'V88H34V49Q{35 - 0.8 * reach} {(top + 47) / 2} {35 - reach} {top}Z" {sand}/>'
        )
    body += f'<path d="M15 88Q18 {(heap + 88) / 2} 35 {heap}Q52 {(heap + 88) / 2} 55 88Z" {sand}/>'
    body += f'<path d="{_GLASS}" fill="none" stroke="#e6f4f8" stroke-width="1.6"/>'
    wood = 'fill="#8a5a2b" stroke="#2b1b10" stroke-width="1.2"'
    body += "".join(f'<rect x="{x}" y="8" width="4" height="84" {wood}/>' for x in (6, 60))
    body += "".join(f'<rect x="2" y="{y}" width="66" height="9" rx="3" {wood}/>' for y in (3, 88))
    return svg(body, (70, 100), 0.7 * height)
