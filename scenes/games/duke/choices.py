"""The picks of a turn: guests, openers, replies and actions."""

from collections.abc import Iterator

from pygame import Rect

from fonts.styles import BODY, GOLD, LEAD, MIST, PROMPT, SMALL, Style
from fonts.text import paragraph
from game.engine.actions import Action
from game.engine.steps import Decision
from game.rules.duke.pieces import DUKE, Rank
from game.rules.duke.talk import small_talk
from scenes.games.duke.hillside import HEIGHTS, known_heights
from scenes.table.board import Board
from scenes.table.picks import Paint, Pick, Take, lit, tiles, worded
from sprites.canvas import Canvas
from sprites.figures import figure
from sprites.tokens import avatar

PLUM = "#241634f0"
# Each plain verb's heading, and a line on what it does.
WORDS = {
    "look": ("See their rank", "If it is one step above yours, you may capture it."),
    "swap": ("Swap blind", "You take theirs, and they get yours."),
    "capture": ("Capture it", "With an Earl, you face the Duke at once."),
    "leave": ("Leave it", "You will see them on your hill."),
    "accept": ("Accept", "You will build first."),
    "refuse": ("Refuse", "You can do so only once in a game."),
    "heard_it": ("I heard my phrase from…", "Take an action against them, and a new phrase."),
    "throw_down": ("I challenge…", "The winner of The HILL takes an action."),
}
# The verbs whose value is a guest to pick from the whole party.
BY_NAME = "step_up", "report", "summon"


def picks(board: Board, decision: Decision, take: Take) -> Iterator[Pick]:
    area, gap = board.spots["picks"].rect, board.frame.px(6)
    for offer in decision.choices:
        if offer.verb in BY_NAME:
            yield Pick(board.spots[f"plate:{offer.value}"].rect, offer, take, _lit_when_hot)
    if decision.question == "approaching":
        yield from _guests(board, decision, take)
        return
    if decision.question in ("acting", "eyeing"):
        left = board.spots["their rank"].rect.right + 2 * gap
        area = area.clip(area.move_to(left=left))
    offers = [each for each in decision.choices if each.verb in (*WORDS, "open_with", "reply")]
    offers.sort(key=lambda offer: offer.verb == "leave")
    for offer, place in zip(offers, tiles(area, max(2, len(offers)), 1, gap), strict=False):
        yield Pick(place, offer, take, _paint(board, offer))


def _paint(board: Board, offer: Action) -> Paint:
    if offer.verb == "reply":
        return worded(offer.value, PROMPT.scaled(1.08), PLUM)
    if offer.verb == "open_with":
        opener, *replies = offer.value
        fished = "  ·  ".join(small_talk(board.look.setup).phrases_in(*replies))
        return _headed(opener, f"Fishes for:  {fished}", PROMPT.scaled(1.08))
    heading, note = WORDS[offer.verb]
    if offer.verb == "refuse" and board.view.facts["ends_at"]:
        note = "Nobody has to play."
    return _headed(heading, note, LEAD.scaled(1.15))


def _headed(heading: str, note: str, style: Style) -> Paint:
    def paint(canvas: Canvas, rect: Rect, hot: bool) -> None:
        worded("", fill=PLUM)(canvas, rect, hot)
        width = rect.w - canvas.frame.px(16)
        canvas.text(heading, style, width, midbottom=rect.move(0, canvas.frame.px(2)).center)
        canvas.text(
            note, BODY.coloured(GOLD), width, midtop=rect.move(0, canvas.frame.px(3)).center
        )

    return paint


def _lit_when_hot(canvas: Canvas, rect: Rect, hot: bool) -> None:
    if hot:
        lit(canvas, rect, hot)


def _guests(board: Board, decision: Decision, take: Take) -> Iterator[Pick]:
    """A tile to talk to each guest, and under it one to challenge them."""
    area, px = board.spots["picks"].rect, board.frame.px
    guests = [offer.value for offer in decision.choices if offer.verb == "approach"]
    columns = dict(zip(guests, tiles(area, len(guests), len(guests), px(6)), strict=True))
    left = board.view.facts[f"challenges:{decision.seat}"]
    for offer in decision.choices:
        if offer.verb == "approach":
            place = columns[offer.value].move_to(height=area.h - px(46))
            yield Pick(place, offer, take, _portrait(board, offer.value))
        elif offer.verb == "dare":
            place = columns[offer.value].move_to(height=px(40)).move_to(bottom=area.bottom)
            yield Pick(place, offer, take, worded(f"Challenge ({left} left)", SMALL.scaled(0.94)))


def _portrait(board: Board, seat: int) -> Paint:
    player, height = board.look.players[seat], known_heights(board.view).get(seat)
    name = next((name for name in HEIGHTS if HEIGHTS[name] == height), None)
    rank = board.look.setup.card(Rank, name).with_article if name else ""
    note = (
        "The Duke’s words never count"
        if height == DUKE
        else f"Is {rank}"
        if rank
        else "Rank unknown"
    )

    def paint(canvas: Canvas, rect: Rect, hot: bool) -> None:
        frame, px = canvas.frame, canvas.frame.px
        worded("", fill=PLUM)(canvas, rect, hot)
        face = canvas.draw(avatar(player.avatar, seat, px(78)), midtop=rect.move(0, px(8)).midtop)
        if name:
            canvas.draw(
                figure(board.look.figure(name), px(46)),
                center=face.move(-px(4), -px(18)).bottomright,
            )
        named = paragraph(player.name, frame.style(PROMPT), rect.w - px(8), centred=True)
        called = canvas.draw(named, midtop=face.move(0, px(2)).midbottom)
        words = paragraph(
            note, frame.style(SMALL.coloured(GOLD if name else MIST)), rect.w - px(8), True
        )
        canvas.draw(words, midtop=called.midbottom)

    return paint
