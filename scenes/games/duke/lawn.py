"""The marks round the hill: the groups, the round, and whatever the middle of the table needs."""

from fonts.styles import GOLD, LEAD, MIST, NUMBER, SMALL, STRONG
from game.engine.words import line
from game.rules.duke.mingling import ROUNDS
from game.rules.duke.pieces import PHRASE, Rank
from game.rules.duke.rules import Duke
from scenes.games.duke import notices
from scenes.games.duke.hillside import own_rank
from scenes.games.duke.staging import KEY, key_places, seating
from scenes.games.hill.pile import STAGE
from scenes.table.board import Board
from sprites.canvas import Canvas
from sprites.figures import figure
from sprites.widgets import draw_panel

FOR_A_GUEST = (
    "Get somebody to say your phrase, and claim it to look at their rank or swap with it. "
    "An Earl may challenge the Duke, and the last Duke wins."
)
FOR_THE_DUKE = (
    "Nobody can take your rank but an Earl who beats you at The HILL. "
    "Hear your phrase and claim it, to earn a point’s start in that match."
)


def draw(canvas: Canvas, board: Board) -> None:
    game, spots = board.seen(Duke), board.spots
    if board.view.seat is None:
        cards = spots["my rank"].rect.union(spots["my phrase"].rect)
        words = "Each guest’s rank and phrase are kept behind the curtain."
        notices.draw_note(canvas, cards, "No secrets here", words)
    if game.on_wall_time:
        _draw_hosting(canvas, board, game)
    else:
        _draw_mingling(canvas, board, game)
    if game.groups:
        _draw_groups(canvas, board, game)


def _question(game: Duke) -> str:
    return str(game.steps[-1].name) if game.steps else ""


def _draw_secrets(canvas: Canvas, board: Board, game: Duke, place: str) -> bool:
    """If this is a guest's moment alone with their cards."""
    seat, rank = board.view.seat, own_rank(board.view)
    if _question(game) not in ("noting", "visiting") or seat is None or not rank:
        return False
    for phrase in game.cards[PHRASE[seat]]:
        title = game.setup.card(Rank, rank).with_article
        notices.draw_secrets(canvas, board.spots[place].rect, phrase, title)
    return True


def _draw_hosting(canvas: Canvas, board: Board, game: Duke) -> None:
    if not _draw_secrets(canvas, board, game, "speech"):
        duke = board.look.players[game.duke]
        notices.draw_reign(canvas, board.spots["speech"].rect, game.duke, duke)
        if _question(game) in ("resting", "visiting"):
            notices.draw_time(canvas, board.spots["picks"].rect, board.now, game.ends_at)


def _draw_mingling(canvas: Canvas, board: Board, game: Duke) -> None:
    players, lower = board.look.players, board.spots["picks"].rect
    if not board.look.is_watched(board.view):
        told = "{pair:who} are playing The HILL." if game.contestants else "Others are chatting."
        words = line(told, pair=game.contestants).text([player.name for player in players])
        notices.draw_note(canvas, lower, "Across the lawn", words)
    elif listeners := [seat for seat in game.circle if board.spots[f"{KEY}:{seat}"].rect]:
        _draw_keys(canvas, board, listeners)
    elif _question(game) in ("approaching", "opening") and _is_first_to_speak(board, game):
        _draw_guide(canvas, board, game, "speech")
    elif _question(game) in ("approaching", "opening", "replying"):
        if game.round == 1 and not players[game.steps[-1].seats[0]].is_human:
            _draw_guide(canvas, board, game, "picks")
    else:
        _draw_secrets(canvas, board, game, "picks")


def _draw_guide(canvas: Canvas, board: Board, game: Duke, place: str) -> None:
    reigning = board.view.seat == game.duke
    heading = "You are the Duke" if reigning else "Fish for your phrase"
    area = board.spots[place].rect.inflate(0, -canvas.frame.px(80))
    notices.draw_note(canvas, area, heading, FOR_THE_DUKE if reigning else FOR_A_GUEST)


def _is_first_to_speak(board: Board, game: Duke) -> bool:
    """Whether this round has no dialogue to show yet."""
    people = [seat for seat, player in enumerate(board.look.players) if player.is_human]
    heard = (group for group in game.groups if not people or {*group} & {*people})
    return game.steps[-1].seats == next(heard)[:1]


def _draw_keys(canvas: Canvas, board: Board, listeners: list[int]) -> None:
    """The table draws the keys themselves."""
    area, gap = board.spots["picks"].rect, canvas.frame.px(12)
    columns, alone = key_places(area, len(listeners), canvas.frame), board.view.seat is not None
    for seat, column in zip(listeners, columns, strict=True):
        cap = board.spots[f"{KEY}:{seat}"].rect.inflate(0, gap)
        name = "That’s my phrase!" if alone else board.look.players[seat].name
        canvas.text(name, LEAD if alone else STRONG, column.w, midbottom=cap.midtop)
    words, below = "Press or click it. A false claim costs a turn.", columns[0].union(columns[-1])
    canvas.text(words, SMALL.coloured(MIST), midtop=(below.centerx, cap.bottom))


def _draw_groups(canvas: Canvas, board: Board, game: Duke) -> None:
    hill, viewer = board.spots["hillside"].rect, board.view.seat
    canvas.text(f"Round {game.round} of {ROUNDS}", STRONG, topleft=hill.topleft)
    if game.favoured:
        top = canvas.text("A point’s start", STRONG.coloured(GOLD), topright=hill.topright)
        canvas.text("for the Duke", SMALL.coloured(MIST), topright=top.bottomright)
    mats = seating(board.spots["guests"].rect, game.groups, canvas.frame.px(4))
    for group, (mat, _) in zip(game.groups, mats, strict=True):
        ours = group == game.circle if viewer is None else viewer in group
        draw_panel(canvas, mat, *(("#8a4a7890", GOLD) if ours else ("#ffffff12", "#ffffff20")))


def draw_crown(canvas: Canvas, board: Board) -> None:
    plate, px = board.spots[f"plate:{board.view.facts['duke']}"].rect, canvas.frame.px
    size = min(px(30), round(0.75 * plate.h))
    crown = figure(board.look.figure("crown"), size)
    canvas.draw(crown, center=plate.move(size // 3, px(2)).topleft)


def draw_stakes(canvas: Canvas, board: Board) -> None:
    """In a match: each contestant's points, and what they are playing for."""
    game, stage = board.seen(Duke), board.spots[STAGE].rect
    for seat in game.contestants:
        end = board.spots[f"plate:{seat}"].rect.move(-canvas.frame.px(11), 0).midright
        canvas.number(game.haul_of(seat), NUMBER, midright=end)
    stake, terms = "For an action", "A tie earns nothing"
    if game.duke in game.contestants:
        stake, terms = "For the title", "The Duke wins a tie"
    top = canvas.text(stake, STRONG.coloured(GOLD), topright=stage.topright)
    canvas.text(terms, SMALL.coloured(MIST), topright=top.bottomright)
