"""Offers any turn-based game to OpenSpiel.

The deal is one chance node, which picks a seed. An action is the number of one choice among
those on offer, so a compound move takes several, and sealed answers are given in turn.
"""

from copy import copy
from functools import cache
from random import Random

import pyspiel

from game.engine.journal import faces_of, facts_of
from game.engine.match import Match
from game.engine.memory import Memory
from game.engine.worlds import Worlds
from game.engine.zones import sees

SEEDS = 1000
MOST_CHOICES = 5000
MOST_ACTIONS = 100_000


@cache
def load(entry, seats):
    kind = pyspiel.GameType(
        short_name=f"parlour_{entry.id}_{seats}",
        long_name=entry.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.CONSTANT_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=seats,
        min_num_players=seats,
        provides_information_state_string=False,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
    )
    return Game(kind, entry, seats)


class Game(pyspiel.Game):
    def __init__(self, kind, entry, seats):
        limits = pyspiel.GameInfo(MOST_CHOICES, SEEDS, seats, 0.0, 1.0, 1.0, MOST_ACTIONS)
        super().__init__(kind, limits, {})
        self.rules = entry.rules()
        self.setup = self.rules.prepare(seats)

    def new_initial_state(self):
        return State(self)

    def make_py_observer(self, iig_obs_type=None, params=None):
        return Observer()


class Observer:
    tensor, dict = None, {}

    def set_from(self, state, player):
        """There is no tensor to fill."""

    def string_from(self, state, player):
        return state.table.seen_from(player) if state.table else ""


class State(pyspiel.State):
    def __init__(self, game, table=None):
        super().__init__(game)
        self.table = table

    def current_player(self):
        if not self.table:
            return pyspiel.PlayerId.CHANCE
        return self.table.seat if self.table.game.steps else pyspiel.PlayerId.TERMINAL

    def is_terminal(self):
        return bool(self.table and not self.table.game.steps)

    def chance_outcomes(self):
        return [(seed, 1 / SEEDS) for seed in range(SEEDS)]

    def _legal_actions(self, player):
        return list(range(len(self.table.choices)))

    def _apply_action(self, action):
        if self.table:
            self.table.take(action)
        else:
            game = self.get_game()
            self.table = Table.of(Match.deal(game.rules, game.setup, action))

    def _action_to_string(self, player, action):
        return repr(self.table.choices[action][:]) if self.table else f"Seed {action}"

    def returns(self):
        outcome = self.table.game.outcome() if self.is_terminal() else None
        return [outcome.share(seat) if outcome else 0.0 for seat in range(self.num_players())]

    def resample_from_infostate(self, player, sampler):
        return State(self.get_game(), self.table.imagined(player, Random(sampler())))

    def __str__(self):
        table = self.table
        return repr((table.game.cards, [*facts_of(table.game)], table.draft)) if table else ""


class Table:
    """A position and a draft. A real one keeps its match, whose events say who has seen what."""

    def __init__(self, game, match=None, draft=()):
        self.game, self.match, self.draft = game, match, draft
        self._choices = self._worlds = None

    @classmethod
    def of(cls, match):
        return cls(match.game, match)

    def __deepcopy__(self, memo):
        twin = copy(self)
        twin.game = self.game.copy()
        twin.match = self.match and Match(twin.game, self.match.records)
        return twin

    @property
    def seat(self):
        return self.game.steps[-1].seats[0]

    @property
    def choices(self):
        """In an order that owes nothing to what is hidden, with every amount written out."""
        if self._choices is None:
            offers = sorted(self.game.choices(self.seat, self.draft), key=lambda o: o.card or "")
            self._choices = [each for offer in offers for each in _written_out(offer)]
        return self._choices

    def take(self, number):
        self.draft += (self.choices[number],)
        self._choices = None
        if self.draft[-1].verb.rule:
            (self.match or self.game).play(self.seat, self.draft)
            self.draft, self._worlds = (), None

    def imagined(self, seat, luck):
        """From the same memory that our own bots have."""
        if not self._worlds:
            memory = Memory(seat)
            for event in self.match.events_for(seat):
                memory.observe(event)
            self._worlds = Worlds(type(self.game), self.game.setup, memory)
        return Table(self._worlds.guess(luck), draft=self.draft)

    def seen_from(self, seat):
        game = self.game
        cards = [
            faces_of(game, zone) if sees(game.audience(zone), seat) else len(lying)
            for zone, lying in game.cards.items()
        ]
        # Who has still to give a sealed answer differs in an imagined world.
        facts = [v for name, v, shown in facts_of(game) if sees(shown, seat) and name != "steps"]
        steps = [(step.name, step.args) for step in game.steps]
        return repr((cards, facts, steps, self.draft if steps and seat == self.seat else ()))


def _written_out(offer):
    if isinstance(offer.value, range):
        return [offer._replace(value=amount) for amount in offer.value]
    return [offer]
