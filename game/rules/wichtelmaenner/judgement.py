"""How a bot weighs up materials."""

from collections.abc import Callable, Sequence

from game.bots.judgement import Judgement
from game.engine.actions import Action, Move
from game.engine.events import Event
from game.rules.wichtelmaenner.rules import PREFERENCE, SHOES, Wichtelmaenner

W = {
    "mq": 0.34,
    "mfav": 3.19,
    "mleft": 1.66,
    "mright": -0.56,
    "pq": -0.22,
    "pfav": 2.83,
    "pfavq": 1.06,
    "pres": -1.26,
    "pleft": 1.07,
    "pright": 0.99,
    "pdup": -0.26,
    "pmany": 0.05,
    "mmany": -0.39,
}


class Shoemaking(Judgement[Wichtelmaenner]):
    blur = 2.0
    obvious = 5.0
    rollouts = 150

    def rate(
        self, game: Wichtelmaenner, seat: int, draft: Move, choices: list[Action]
    ) -> list[float]:
        if len(choices) == 1:
            return [0.0]
        mine = game.cards[PREFERENCE[seat]][0].material
        lefts, rights = _habits(game, game.left_of(seat)), _habits(game, game.right_of(seat))
        cards = [game.material(action) for action in choices]
        hand = [c.material for c in game.unchosen(seat, draft)]
        if game.steps[-1].name == game.making:
            return [
                W["mq"] * c.quality
                + W["mfav"] * (c.material == mine)
                - W["mleft"] * lefts.get(c.material, 0)
                + W["mmany"] * hand.count(c.material)
                for c in cards
            ]
        needed = hand.count(mine) <= 6 - game.night
        given = [game.material(a).material for a in draft]
        return [
            (
                W["pfav"]
                + W["pfavq"] * c.quality
                - W["pres"] * needed
                - W["pdup"] * given.count(mine)
                if c.material == mine
                else W["pq"] * c.quality
                + W["pleft"] * lefts.get(c.material, 0)
                - W["pright"] * rights.get(c.material, 0)
                + W["pmany"] * hand.count(c.material)
            )
            for c in cards
        ]

    def suspicions(self, seat: int, events: Sequence[Event]) -> Callable[[Wichtelmaenner], float]:
        """Elves work their preferred material into every shoe that they can."""

        def likelihood(world: Wichtelmaenner) -> float:
            fit = 1.0
            for rival in world.seats:
                preferred = world.cards[PREFERENCE[rival]][0].material
                fit *= 4.0 ** sum(card.material == preferred for card in world.cards[SHOES[rival]])
            return fit

        return likelihood


def _habits(game: Wichtelmaenner, seat: int) -> dict[str, float]:
    """The chance that a seat prefers each material, going by the shoes that it has made."""
    odds: dict[str, float] = {}
    for card in game.cards[SHOES[seat]]:
        odds[card.material] = odds.get(card.material, 1) * (8 - 2.5 * card.quality)
    total = sum(odds.values()) + 6 - len(odds)
    return {material: each / total for material, each in odds.items()}


JUDGEMENT = Shoemaking()
