from collections import Counter
from random import Random

import pytest

from game.engine.setup import Refused
from game.rules.hill import shape
from game.rules.hill.contest import COLUMN, HEAP, SQUARE_OF, SUPPLY, TRAYS
from tests.support.hills import HILL, WHOLE, hill_of
from tests.support.tables import dealt, log_of, play, play_at_random


def build(match, colour, square):
    play(match, match.deciding[0], "build", colour, SUPPLY[colour], COLUMN[square])


def keep(match, square):
    (seat,) = match.deciding
    play(match, seat, "keep", None, COLUMN[square], match.game.tray_of(seat))


def scrap(match, square):
    play(match, match.deciding[0], "scrap", None, COLUMN[square], HEAP)


def offered(match):
    choices = match.decision(match.deciding[0]).choices
    return {SQUARE_OF.get(each.source) or SQUARE_OF[each.target] for each in choices}


def play_until(match, there, seed=0):
    luck = Random(seed)
    while not there(match.game):
        play_at_random(match, luck, match.moves + 1)
    return match


def test_there_are_29_cubes_and_everyone_sees_everything():
    match = dealt(HILL, 2)
    assert Counter(match.game.unplaced()) == {"Yellow": 3, "Red": 6, "Black": 20}
    play_at_random(match, Random(0))
    assert match.view(0).cards == match.view(1).cards == match.view(None).cards
    assert all(None not in cubes for cubes in match.view(None).cards.values())
    assert log_of(match, 0) == log_of(match, 1)


def test_players_take_turns_to_add_any_colour_beside_a_cube_or_on_it():
    match = hill_of("")
    build(match, "Yellow", (0, 0))
    assert match.deciding == (1,)
    assert offered(match) == {(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)}
    build(match, "Black", (0, 0))
    assert match.game.cards[COLUMN[0, 0]] == ["Yellow", "Black"]
    assert log_of(match, 0)[-1] == "Player 2 added black to the middle."
    assert match.deciding == (0,)


@pytest.mark.parametrize(
    ("picture", "square", "reason"),
    [
        ("b", (1, 1), "face to face"),
        ("b b b b", (-1, 0), "base level must fit within 4 cubes by 4"),
        ("bb b b b", (3, 0), "middle level must fit within 3 cubes by 3"),
        ("bbb bb bb", (2, 0), "top level must fit within 2 cubes by 2"),
        ("bbb", (0, 0), "only three cubes high"),
    ],
)
def test_a_cube_that_would_spoil_the_shape_is_refused(picture, square, reason):
    with pytest.raises(Refused, match=reason):
        build(hill_of(picture), "Red", square)


def test_the_limits_float_until_they_are_reached():
    match = hill_of("b b b")
    assert {(-1, 0), (3, 0)} <= offered(match)
    build(match, "Red", (-1, 0))
    assert (3, 0) not in offered(match)


def test_upper_cubes_need_not_touch():
    assert (2, 0) in offered(hill_of("bb b b"))


@pytest.mark.parametrize("seed", range(20))
def test_any_building_ends_in_a_whole_hill_which_the_starter_digs_first(seed):
    match = play_until(dealt(HILL, 2, seed), lambda game: not game.unplaced(), seed)
    heights = match.game.heights()
    assert [sum(height > level for height in heights.values()) for level in range(3)] == [16, 9, 4]
    assert [extent.size for extent in shape.extents(heights)] == [(4, 4), (3, 3), (2, 2)]
    assert match.deciding == (match.game.first,)


def test_the_last_gaps_fill_themselves_only_when_there_is_no_choice_left():
    match = hill_of("yyy rr rr r \n b bbb \n b \n b")
    build(match, "Black", (0, 2))
    assert len(match.game.unplaced()) == 14
    build(match, "Red", (2, 1))
    assert (match.game.unplaced(), match.deciding) == ([], (0,))

    match = hill_of("yyy rr rr r")
    build(match, "Red", (0, 1))
    assert len(match.game.unplaced()) == 20


def test_a_turn_keeps_one_cube_and_throws_out_another():
    match = hill_of(WHOLE, "keeping")
    with pytest.raises(Refused, match="your own tray"):
        scrap(match, (3, 0))
    keep(match, (3, 0))
    with pytest.raises(Refused, match="on the heap"):
        keep(match, (1, 1))
    scrap(match, (1, 1))
    keep(match, (3, 3))
    cards = match.game.cards
    assert [cards[zone] for zone in (*TRAYS, HEAP)] == [["Yellow"], ["Red"], ["Yellow"]]
    assert match.game.scores == [3, 1]


def test_only_the_top_of_a_column_comes_away():
    match = hill_of("yb r", "keeping")
    keep(match, (0, 0))
    assert match.game.cards[TRAYS[0]] == ["Black"]


def test_a_cube_is_stuck_until_one_of_its_four_sides_is_open():
    match = hill_of(". b . \n b y b \n . b .", "keeping")
    with pytest.raises(Refused, match="surrounded"):
        keep(match, (1, 1))
    keep(match, (0, 1))
    assert (1, 1) in offered(match)


def test_only_neighbours_on_its_own_level_surround_a_cube():
    assert (1, 1) in offered(hill_of(". bb . \n bb by b \n . bb .", "keeping"))
    assert (1, 1) not in offered(hill_of(". bb . \n bb by bbb \n . bb .", "keeping"))


@pytest.mark.parametrize("seed", range(10))
def test_the_starter_ends_with_eight_and_the_other_with_seven(seed):
    game = play_at_random(dealt(HILL, 2, seed), Random(seed)).game
    trays = game.tray_of(game.starter), game.tray_of(game.opponent_of(game.starter))
    assert [len(game.cards[zone]) for zone in (*trays, HEAP)] == [8, 7, 14]
    for seat in game.seats:
        kept = Counter(game.cards[TRAYS[seat]])
        assert game.outcome().points[seat][1] == 3 * kept["Yellow"] + kept["Red"]


def test_the_start_is_swapped_for_a_second_leg_and_the_scores_add_up():
    match = hill_of("y r b b", "keeping")
    keep(match, (0, 0))
    scrap(match, (1, 0))
    assert "Player 1 kept 3 points, and Player 2 kept 0 points." in log_of(match, 0)
    assert (match.deciding, len(match.game.unplaced())) == ((1,), 29)
    outcome = play_at_random(match, Random(1)).game.outcome()
    assert [points[0] for points in outcome.points] == [3, 0]
    assert outcome.scores == match.game.scores
