"""Ready-made portraits, put together from a wardrobe on a grid of 200 by 600."""

from functools import lru_cache
from random import Random

from sprites.figures import OUTLINE

SKINS = "#ffdfc4", "#f5c9a0", "#e6ad7e", "#c98a58", "#ad7247", "#935c38"
HAIRS = "#3a2a22", "#6b4226", "#b5602a", "#e8bd54", "#d9d6d0", "#d6538a", "#3f6fb5"
CLOTHS = "#d9453b", "#ee8a2c", "#f4c93f", "#4ba04a", "#2fa5a5", "#3583d6", "#8d5cc0", "#e878a8"


def _oval(x: float, y: float, across: float, down: float = 0) -> str:
    arc = f"a{across} {down or across} 0 1 0"
    return f"M{x - across} {y}{arc} {2 * across} 0{arc} {-2 * across} 0z"


def _pair(left: str) -> str:
    return f'{left}<g transform="matrix(-1 0 0 1 200 0)">{left}</g>'


def _shape(path: str, fill: str = "none", more: str = "") -> str:
    return f'<path d="{path}" fill="{fill}" {more}/>'


def _patch(path: str, fill: str) -> str:
    return _shape(path, fill, 'stroke="none"')


def _limb(path: str, colour: str, width: int) -> str:
    inner = f'stroke="{colour}" stroke-width="{width}"'
    return _shape(path, more=f'stroke-width="{width + 8}"') + _shape(path, more=inner)


# Each hairstyle is what lies behind the head, and what lies over the brow.
_FRINGE = "M48 112Q40 50 100 50T152 112Q140 96 134 80Q100 100 64 82Q60 100 48 112z"
_PARTING = "M48 116Q40 50 100 50T152 116Q116 102 100 72Q84 102 48 116z"
_CURLS = (52, 92), (62, 66), (86, 52), (114, 52), (138, 66), (148, 92)
HAIRSTYLES = (
    ("", _FRINGE),
    ("M46 100Q28 150 36 196H164Q172 150 154 100z", _PARTING),
    (_oval(100, 92, 74, 68), ""),
    (_oval(100, 38, 24), _PARTING),
    (_oval(32, 128, 18, 34) + _oval(168, 128, 18, 34), _FRINGE),
    (
        "",
        "M50 106L38 66L62 68L62 34L86 52L100 22L114 52L138 34L138 68L162 66L150 106Q100 62 50 106z",
    ),
    ("", "M48 112Q42 62 76 56Q96 26 150 40Q138 50 140 66Q156 80 152 112Q132 74 70 88z"),
    ("", "".join(_oval(x, y, 18) for x, y in _CURLS)),
    ("M40 110Q34 160 50 168H150Q166 160 160 110z", "M42 116Q36 48 100 48T158 116L146 92H54z"),
)
HATS = (
    "M44 72H156V62H136V12H64V62H44z",
    "M70 62L100 6L130 62Q100 72 70 62z",
    "M50 82Q50 32 100 32T150 82Q100 68 50 82z" + _oval(100, 22, 12),
    "M18 74Q100 92 182 74Q160 60 138 60Q136 24 100 26Q64 24 62 60Q40 60 18 74z",
    "M48 76Q36 36 104 36Q168 42 158 70Q100 58 48 76zM102 36V24",
    "M100 50L66 30V68zM100 50L134 30V68z" + _oval(100, 50, 8),
    *[""] * 6,
)
_EYE = _shape(_oval(81, 117, 9, 9), "#ffffff", 'stroke-width="3"')
EYES = (
    _pair(_EYE + _patch(_oval(82, 118, 5), OUTLINE)),
    _pair(_patch(_oval(80, 116, 5, 7), OUTLINE) + _shape("M70 101q10-6 18-1")),
    _pair(_shape("M70 119q10-14 20 0")),
    _EYE + _patch(_oval(82, 118, 5), OUTLINE) + _shape("M110 118q10-10 20 0"),
    _pair(
        _shape(_oval(79, 117, 17), "#e2f3fb", 'fill-opacity=".25"')
        + _patch(_oval(81, 117, 4.5), OUTLINE)
        + _shape("M96 115h4")
    ),
)
MOUTHS = (
    _shape("M80 148q20 18 40 0"),
    _shape("M78 146h44q-2 20-22 20t-22-20z", "#ffffff"),
    _shape("M84 147h32q0 17-16 17t-16-17z", OUTLINE) + _patch("M87 149h26v5h-26z", "#ffffff"),
    _shape("M88 151q12 10 24 0M84 147l3 5M116 147l-3 5"),
    _shape("M84 154q20 8 34-8"),
)
WHISKERS = (
    "M100 138q-18-6-26 6q-6 2-10-4q2 18 36 6q34 12 36-6q-4 6-10 4q-8-12-26-6z",
    "M50 126q8 18 24 16c0 38 52 38 52 0q16 2 24-16q2 62-50 68q-52-6-50-68z",
    *[""] * 6,
)
_TORSO = "M56 226Q58 206 84 202Q100 220 116 202Q142 206 144 226L148 372H52z"
TRIMS = (
    "".join(f"M56 {y}h88v14h-88z" for y in range(240, 360, 28)),
    "".join(_oval(x + y % 3 * 6, y, 7) for x in (68, 94, 120) for y in (244, 278, 312, 346)),
    "M100 250l11 24l26 3l-19 18l5 26l-23-13l-23 13l5-26l-19-18l26-3z",
    "M100 326C46 288 70 248 100 272C130 248 154 288 100 326z",
    "M92 214h16l-3 14l11 84l-16 20l-16-20l11-84z",
    "M100 226L72 212v30zM100 226l28-14v30z" + "".join(_oval(100, y, 6) for y in (266, 298, 330)),
    "M68 208h12v58h40v-58h12v164h-64z",
    "M55 270l15-16l15 16l15-16l15 16l15-16l15 16v22l-15-16l-15 16l-15-16l-15 16l-15-16l-15 16z",
)
# An arm on the left of the picture, and where its hand is.
ARMS = (
    ("M58 228Q32 270 30 330", (30, 342)),
    ("M58 228L20 288L48 334", (54, 342)),
    ("M58 230L28 288L20 244", (19, 230)),
    ("M58 228L30 300L70 312", (80, 312)),
)
# Things to hold, about a hand at the origin.
TOYS = (
    _shape("M0 10V-44")
    + _shape(_oval(0, -52, 16), "#f4c93f")
    + _shape(_oval(0, -52, 6), "#d9453b"),
    _shape("M-12-28L0 8L12-28z", "#e0a95c") + _shape(_oval(0, -38, 15), "#f7b6c8"),
    _shape("M-14-32h28v30h-28z", "#ffffff") + _shape("M-5-40q-5-6 0-12M6-40q-5-6 0-12"),
    *[""] * 3,
)
SHOES = (
    "M92 556v26H40q-4-22 26-28z",
    "M94 512v72H38q-2-20 26-26v-46z",
    "M92 560v22H14l8-8l-6-8l48-8z",
    "M92 548v22H42q-2-18 24-22z" + _oval(52, 581, 9) + _oval(82, 581, 9),
    "M92 558v24H40q-4-22 26-26z" + _oval(46, 556, 11),
)


@lru_cache(maxsize=32)
def likeness(number: int) -> str:
    luck = Random(number)
    skin = luck.choice(SKINS)
    top, trim, bottom, shoe, hat = luck.sample(CLOTHS, 5)
    figure = (
        _legs(luck, skin, bottom, shoe) + _middle(luck, skin, top, trim) + _head(luck, skin, hat)
    )
    pen = f'stroke="{OUTLINE}" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"'
    return f"<g {pen}>{figure}</g>"


def _head(luck: Random, skin: str, hat: str) -> str:
    (behind, over), hair = luck.choice(HAIRSTYLES), luck.choice(HAIRS)
    return (
        _shape(behind, hair)
        + _shape("M86 166v38q14 16 28 0v-38z", skin)
        + _pair(_shape(_oval(47, 124, 9, 12), skin))
        + _shape(_oval(100, 118, 52, 60), skin)
        + _pair(_shape(_oval(66, 140, 9, 6), "#f0606a", 'stroke="none" opacity=".45"'))
        + _shape(over, hair)
        + luck.choice(EYES)
        + _shape(luck.choice(WHISKERS), hair)
        + luck.choice(MOUTHS)
        + _shape(luck.choice(("M95 134q5 6 10 0", "M101 122l7 14h-10", _oval(100, 132, 7))), skin)
        + _shape(luck.choice(HATS), hat)
    )


def _middle(luck: Random, skin: str, top: str, trim: str) -> str:
    def arm(toy: str) -> str:
        path, (x, y) = luck.choice(ARMS)
        held = f'<g transform="translate({x} {y})">{toy}</g>' if y > 300 else ""
        return _limb(path, top, 20) + held + _shape(_oval(x, y, 13), skin)

    torso = _shape(_TORSO, top) + _shape(luck.choice(TRIMS), trim, 'stroke-width="2.5"')
    return f'{torso}{arm(luck.choice(TOYS))}<g transform="matrix(-1 0 0 1 200 0)">{arm("")}</g>'


def _legs(luck: Random, skin: str, cloth: str, shoe: str) -> str:
    socks = _patch("".join(f"M69 {y}h18v9h-18z" for y in range(496, 556, 18)), luck.choice(CLOTHS))
    bare = _pair(_limb("M78 420V556", skin, 18) + _shape("M68 490h20v70h-20z", "#ffffff") + socks)
    clothes = (
        _shape("M52 368H148L140 552H106L100 424L94 552H60z", cloth)
        + _shape("M116 464h20v22h-20z", shoe, 'stroke-width="2.5"'),
        _shape("M52 368H148L136 470L156 552H104L100 424L96 552H44L64 470z", cloth),
        _shape("M52 368H148L152 462H106L100 424L94 462H48z", cloth),
        _shape("M52 368H148L174 476Q100 498 26 476z", cloth)
        + _shape("M76 400l-12 84M100 400v86M124 400l12 84"),
        _shape(
            "M52 368H148L190 430l-22 2l-4 20l-24-8l-14 18l-26-12l-26 12l-14-18l-24 8l-4-20l-22-2z",
            cloth,
        ),
    )
    shadow = _shape(_oval(100, 586, 78, 9), "#000000", 'stroke="none" opacity=".15"')
    return shadow + bare + luck.choice(clothes) + _pair(_shape(luck.choice(SHOES), shoe))
