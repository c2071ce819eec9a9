"""What a seat is told to do, and why it cannot do something else."""

from game.engine.actions import Action, Move
from game.engine.words import Line, line
from game.rules.more_brains.pieces import (
    FOR_A_MATCH,
    HAND,
    NUMBERS,
    OFFERED,
    OFFERS,
    TILES,
    Escape,
    Tile,
    can_make,
    total_of,
    written,
)
from game.rules.more_brains.running import Running

# A prompt has room to suggest this many numbers.
HINTS = 3


def prompt(game: Running, seat: int, draft: Move) -> Line | None:
    """Anything more to the point than the question's own words."""
    step = game.steps[-1]
    if step.name == game.offering and draft:
        return _what_to_ask(game, seat, draft)
    if step.name == game.offering and step.args[0] < OFFERS:
        return line("Offer one more swap, or keep the rest of your cards.")
    if step.name == game.answering:
        giver, _, card, points = game.offer_to(seat)
        wanted = game.numbered(points)
        asked = (
            "{giver:who} offers {card} for your {wanted}. To swap, drag it into your hand."
            if wanted in game.cards[HAND[seat]]
            else "{giver:who} offers {card} for {wanted}, which you do not have."
        )
        return line(asked, giver=giver, card=card, wanted=wanted)
    if step.name == game.laying and draft:
        total, safety = total_of(game.named(Escape, draft)), game.safety(seat)
        if total == safety:
            return line("Exactly {n}: no grab can hurt you. Now choose your face.", n=safety)
        asked = "You have {total} against Safety {n}. Lay more, or choose your face."
        return line(asked, total=written(total), n=safety)
    return None


def _what_to_ask(game: Running, seat: int, draft: Move) -> Line:
    kept, safety = [card.points for card in game.unchosen(HAND[seat], draft)], game.safety(seat)
    useful = [written(n) for n in NUMBERS if can_make(safety - n, kept)]
    if useful and not can_make(safety, kept):
        asked = "Which number do you want for it? You could make {n} with {numbers}."
        return line(asked, n=safety, numbers=" or ".join(useful[:HINTS]))
    return line("Which number do you want from {mate:who} in return?", mate=draft[0].target.owner)


def why_not(game: Running, seat: int, draft: Move, attempt: Action) -> Line:
    asked, (_, card, source, target, _) = game.steps[-1].name, attempt
    if asked in (game.planning, game.moving):
        if source in TILES and card != game.pawn(seat):
            return line("That is not your pawn.")
        if source in TILES:
            return line("You can run only one tile: up, down, left or right.")
        return line("Cards come later, once everyone has moved.")
    if asked == game.offering:
        if draft:
            return line("First choose the number that you want in return.")
        if source == HAND[seat] and target.owner not in (None, seat, *game.mates(seat)):
            return line("You can swap only with a runner on your own tile.")
        return line("Offer a card to a tile-mate, or keep your cards and go on to lay them.")
    if asked == game.answering:
        offer = game.offer_to(seat)
        if source == OFFERED[seat] and card != offer.card:
            return line("Answer {giver:who}’s offer first.", giver=offer.giver)
        if game.numbered(offer.wanted) not in game.cards[HAND[seat]]:
            return line("You have no {card} to give back.", card=game.numbered(offer.wanted))
        return line("To swap, drag the offered card into your hand.")
    if asked == game.laying:
        return line("Lay your own cards on the mat above your hand.")
    return line(asked.prompt)


def about(tile: Tile) -> list[Line]:
    lines = [line("Lay exactly {n} to be safe and draw {cards}.", n=tile.safety, cards=FOR_A_MATCH)]
    if tile.each:
        return [*lines, line("Each survivor draws {n:card/cards}.", n=tile.each)]
    if tile.highest:
        return [*lines, line("The highest total draws {n:card/cards}.", n=tile.highest)]
    return [*lines, line("It has no bonus for you.")]
