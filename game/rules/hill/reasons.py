"""What a hint says of a cube."""

from game.engine.actions import Action
from game.engine.words import Line, line
from game.rules.hill import shape
from game.rules.hill.contest import COLUMN, Contest, Cube


def for_building(game: Contest, seat: int, action: Action, odds_loose: float) -> Line:
    """`odds_loose` is the share of the hills still possible in which that place ends up loose."""
    bright, starts = game.setup.card(Cube, action.card).points, seat == game.starter
    if odds_loose < 0.5 and not bright:
        return line("This place should end up buried, and black saves the bright cubes for others.")
    if odds_loose < 0.5:
        return line("It should end up buried, out of reach when the digging begins.")
    if not bright:
        return line(
            "This place should end up loose, and black here gives the first digger nothing."
        )
    if starts:
        return line("It should still be loose when the digging begins, and you dig first.")
    return line("It should end up loose, where you too will soon have a turn at it.")


def for_keeping(game: Contest, action: Action) -> Line:
    points, best = game.cards[action.source][-1].points, _best_loose(game)
    if points and points == best:
        return line("It scores {n:point/points}, and nothing loose scores more.", n=points)
    if (freed := _best_loose(game, action)) > best:
        return line("It frees a cube worth {n}, which you could then throw out.", n=freed)
    if points:
        return line("It scores {n:point/points}, and frees nothing better.", n=points)
    if best:
        return line("It scores nothing, but frees nothing better than is loose already.")
    return line("Nothing loose scores, and this frees nothing that does.")


def for_scrapping(game: Contest, seat: int, action: Action) -> Line:
    rival, left = game.opponent_of(seat), _best_loose(game, action)
    if not left:
        return line("It leaves {rival:who} nothing bright to keep.", rival=rival)
    if points := game.cards[action.source][-1].points:
        return line("It denies {rival:who} a cube worth {n}.", rival=rival, n=points)
    return line("The best that it leaves for {rival:who} is worth {n}.", rival=rival, n=left)


def _best_loose(game: Contest, after: Action | None = None) -> int:
    columns = {
        square: game.cards[column][: -1 if after and after.source == column else None]
        for square, column in COLUMN.items()
    }
    heights = {square: len(cubes) for square, cubes in columns.items() if cubes}
    return max((columns[square][-1].points for square in shape.loose(heights)), default=0)
