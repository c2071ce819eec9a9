from random import Random

import pytest

from game.bots.bench import Bench
from game.bots.levels import Level
from game.rules.hill.contest import COLUMN, HEAP
from game.rules.hill.digging import Dig
from game.rules.hill.judgement import JUDGEMENT, survey
from tests.support.hills import HILL, hill_of
from tests.support.tables import dealt, play_at_random


def choice_of(match, level):
    (action,) = Bench(HILL, match).bot(match.deciding[0], level).choose()
    return action


def dug_down_to(cubes, seed):
    """A random hill with that many cubes left. Dull cubes go first, so that much is at stake."""
    match, luck = dealt(HILL, 2, seed), Random(seed)
    while match.game.unplaced():
        play_at_random(match, luck, match.moves + 1)
    game = match.game.copy()
    game.legs = 1
    while game.steps and sum(game.heights().values()) > cubes:
        (seat,) = game.steps[-1].seats
        game.play(seat, (min(game.choices(seat), key=lambda c: _appeal(game, c, luck)),))
    return game


def _appeal(game, choice, luck):
    return game.cards[choice.source][-1].points + 1.5 * luck.random()


def lead_after(game, action, known):
    """By brute force, through the rules themselves: the mover's lead from here on."""
    (seat,), trial = game.steps[-1].seats, game.copy()
    trial.play(seat, (action,))
    gain = trial.scores[seat] - game.scores[seat]
    if not trial.steps:
        return gain
    (mover,), key = trial.steps[-1].seats, tuple(trial.heights().items())
    if key not in known:
        known[key] = max(lead_after(trial, then, known) for then in trial.choices(mover))
    return gain + (known[key] if mover == seat else -known[key])


@pytest.mark.parametrize("seed", range(12))
def test_hard_digs_as_well_as_brute_force(seed):
    game, known = dug_down_to(9 + seed % 4, seed), {}
    (seat,) = game.steps[-1].seats
    leads = {action: lead_after(game, action, known) for action in game.choices(seat)}
    left, colours = survey(game)
    assert Dig(colours).lead(left, game.steps[-1].name == "keeping") == max(leads.values())
    assert leads[JUDGEMENT.solve(game, seat)[0]] == max(leads.values())


@pytest.mark.parametrize("picture", [". b . \n b y bb \n r b b", "b b b b \n b y r b \n . by b ."])
def test_the_search_knows_what_surrounds_a_cube(picture):
    game, known = hill_of(picture, "keeping").game.copy(), {}
    game.legs = 1
    left, colours = survey(game)
    best = max(lead_after(game, action, known) for action in game.choices(0))
    assert Dig(colours).lead(left, keeping=True) == best


@pytest.mark.parametrize("seed", range(3))
def test_hard_gets_at_least_the_lead_that_it_foresaw(seed):
    game, luck = dug_down_to(JUDGEMENT.solved_from, seed), Random(seed)
    (hard,), (left, colours) = game.steps[-1].seats, survey(game)
    lead = Dig(colours).lead(left, game.steps[-1].name == "keeping")
    due = game.scores[hard] - game.scores[1 - hard] + lead
    while game.steps:
        (seat,) = game.steps[-1].seats
        choices = game.choices(seat)
        ratings = [luck.gauss(each, 0.1) for each in JUDGEMENT.rate(game, seat, (), choices)]
        usual = choices[ratings.index(max(ratings))]
        game.play(seat, JUDGEMENT.solve(game, seat) if seat == hard else (usual,))
    assert game.scores[hard] - game.scores[1 - hard] >= due


def test_hard_takes_a_solved_move_without_searching(monkeypatch):
    monkeypatch.delattr("game.bots.bot.Search")
    assert choice_of(hill_of("b y r", "keeping"), Level.HARD).source == COLUMN[1, 0]


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_bot_throws_out_what_its_rival_would_keep_and_uncovers_nothing(level):
    assert choice_of(hill_of("b y b b", "scrapping"), level)[2:4] == (COLUMN[1, 0], HEAP)
    assert choice_of(hill_of("yb b b", "scrapping"), level).source != COLUMN[0, 0]


@pytest.mark.parametrize(("seat", "buried"), [(0, "Black"), (1, "Yellow")])
def test_the_starter_leaves_the_last_yellow_loose_and_the_other_buries_it(seat, buried):
    match = hill_of("ybb ybb rb b \n rbb rbb rb b \n rb rb . b \n b b b .", seat=seat)
    while match.game.unplaced():
        match.play(match.deciding[0], (choice_of(match, Level.NORMAL),))
    assert match.game.cards[COLUMN[2, 2]][0] == buried
