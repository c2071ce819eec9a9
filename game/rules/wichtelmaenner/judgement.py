"""How a bot weighs up materials. The weights were fitted by self-play, and then rounded."""

import math
from collections import Counter
from copy import copy
from typing import Self

from game.bots.judgement import Judgement
from game.bots.levels import Level
from game.bots.mind import Mind
from game.engine.actions import Action, Move
from game.engine.words import Line
from game.rules.wichtelmaenner.habits import NIGHTS, Preferences, appeal, habits
from game.rules.wichtelmaenner.reasons import Reasons
from game.rules.wichtelmaenner.rules import HAND, PREFERENCE, SHOES, Material, Wichtelmaenner
from game.rules.wichtelmaenner.scheming import Scheme


class Shoemaking(Judgement[Wichtelmaenner]):
    blur = 2.7
    # Hard schemes instead, and tries each gift on so many imagined elves.
    searches = False
    rollouts = 16

    _mind: Mind | None = None
    _scheme: Scheme | None = None

    def rate(
        self, game: Wichtelmaenner, seat: int, draft: Move, choices: list[Action]
    ) -> list[float]:
        if choices[0].card is None:
            return [0.0]
        if self._mind and self._mind.level is Level.HARD:
            if not self._scheme:
                self._scheme = Scheme(game, self._mind, Shoemaking(), math.ceil(self.rollouts))
            return self._scheme.rate(draft, choices)
        mine = game.cards[PREFERENCE[seat]][0].material
        shoemakers = habits(game.cards[SHOES[game.left_of(seat)]])
        stock = Counter(card.material for card in game.unchosen(HAND[seat], draft))
        cards = map(game.material, choices)
        if game.steps[-1].name == game.making:
            return [appeal(card, mine, shoemakers, stock[card.material]) for card in cards]
        elfs = habits(game.cards[SHOES[game.right_of(seat)]])
        given = sum(game.material(action).material == mine for action in draft)

        def left_out(card: Material) -> float:
            """Tempt my elf with the best of my own material, and hide it among rubbish."""
            if card.material == mine:
                scarce = 2 * (stock[mine] <= NIGHTS + 1 - game.night) + 2.5 * (stock[mine] == 1)
                return 2 + 2.2 * card.quality - 1.4 * given - scarce
            spite = 3 * shoemakers.get(card.material, 0) - 2.3 * elfs.get(card.material, 0)
            return spite + 0.1 * stock[card.material] - 0.8 * card.quality

        return [*map(left_out, cards)]

    def informed(self, mind: Mind) -> Self:
        informed = copy(self)
        informed._mind = mind
        return informed

    def reason(self, game: Wichtelmaenner, seat: int, move: Move) -> Line:
        assert self._mind
        return Reasons(game, seat, self._mind.digest(Preferences)).of(move)


JUDGEMENT = Shoemaking()
