import pyspiel
import pytest

from game.catalogue import GAMES, find
from tests.support import spiel
from tests.support.tables import dealt


@pytest.mark.parametrize("entry", [e for e in GAMES if not e.party], ids=lambda entry: entry.id)
def test_open_spiels_own_checks_pass(entry):
    game = spiel.load(entry, entry.min_seats)
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


def test_its_search_is_shown_worlds_that_look_the_same_and_are_not():
    entry = find("secret_garden")
    state = spiel.State(spiel.load(entry, 2), spiel.Table.of(dealt(entry, 2)))
    seat = state.current_player()
    world = state.resample_from_infostate(seat, lambda: 0.5)
    assert world.observation_string(seat) == state.observation_string(seat)
    assert world.observation_string(1 - seat) != state.observation_string(1 - seat)
