"""What a hint says for a gift of materials, or for a shoe."""

from game.engine.actions import Move
from game.engine.words import Line, line
from game.rules.wichtelmaenner.habits import NIGHTS, Preferences
from game.rules.wichtelmaenner.rules import (
    HAND,
    LEFT_OUT,
    MADE_BONUS,
    PREFERENCE,
    RECEIVED_BONUS,
    SHOES,
    Material,
    Wichtelmaenner,
)

# A rival seems to prefer a material once the chance of it is this high.
LIKELY = 0.6


class Reasons:
    def __init__(self, game: Wichtelmaenner, seat: int, preferences: Preferences) -> None:
        self._game, self._seat = game, seat
        self._mine = game.cards[PREFERENCE[seat]][0].material
        odds = preferences.of(game.left_of(seat), self._mine)
        self._shoemakers = next((each for each in odds if odds[each] >= LIKELY), None)

    def of(self, move: Move) -> Line:
        game = self._game
        cards = game.named(Material, move)
        kept = {card.material for card in game.unchosen(HAND[self._seat], move)}
        say = self._shoe if move[-1].verb == game.make_shoe else self._gift
        return say({card.material for card in cards}, sum(card.quality for card in cards), kept)

    def _gift(self, given: set[str], quality: int, kept: set[str]) -> Line:
        game, mine, elf = self._game, self._mine, self._game.right_of(self._seat)
        if mine in given:
            said = "It offers {elf:who} your {material}, worth {n} more in a shoe made for you."
            return line(said, elf=elf, material=mine, n=RECEIVED_BONUS)
        if self._shoemakers in given:
            said = "It sheds {material}, which {left:who} seems to prefer."
            return line(said, material=self._shoemakers, left=game.left_of(self._seat))
        if quality >= LEFT_OUT:
            return line("Good materials score for you too, if {elf:who} uses them.", elf=elf)
        if mine in kept:
            return line("It keeps your {material}, which can earn you a bonus.", material=mine)
        if not quality:
            return line("It parts with nothing but poor materials.")
        return line("It parts with only {n:point/points} of quality.", n=quality)

    def _shoe(self, used: set[str], quality: int, kept: set[str]) -> Line:
        game, seat, mine = self._game, self._seat, self._mine
        if mine in used:
            said = "It scores you {n}, with the bonus of {bonus} for your {material}."
            return line(said, n=quality + MADE_BONUS, bonus=MADE_BONUS, material=mine)
        if mine in kept and game.night < NIGHTS:
            if all(card.material != mine for card in game.cards[SHOES[seat]]):
                said = "It scores you {n}, and hides your liking for {material} from {elf:who}."
            else:
                said = "It scores you {n}, and saves your {material} to leave out for {elf:who}."
            return line(said, n=quality, material=mine, elf=game.right_of(seat))
        if self._shoemakers in kept - used:
            said = "It scores you {n}, with no {material}, which {left:who} seems to prefer."
            return line(said, n=quality, material=self._shoemakers, left=game.left_of(seat))
        if not quality:
            return line("It uses up poor materials, and gives your shoemaker no quality.")
        return line("Its quality scores you {n:point/points}.", n=quality)
