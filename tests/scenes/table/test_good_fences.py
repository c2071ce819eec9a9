import pytest

from game.players import parse_seats
from game.rules.good_fences.pieces import (
    BAGS,
    CITIES,
    DISTRICT,
    NAMES,
    RANK,
    RED,
    ROLE,
    STONES,
)
from game.rules.good_fences.talk import EVENLY
from scenes.assets import layout_of
from scenes.games.good_fences.city import ends_of, read_ways
from scenes.games.good_fences.roster import ledger, speech_of
from scenes.table.curtain import Curtain
from scenes.table.layout import read_spots
from sprites.canvas import Canvas, Frame
from tests.game.rules.test_good_fences import (
    DOCKS,
    FENCES,
    MARKET,
    TEMPLE,
    claim,
    confer,
    press,
    show_stones,
    stake,
    table,
    unchallenged,
    walk,
)


def sit(user, match, seats="human,normal:7"):
    scene = user.sit(FENCES, match, parse_seats(seats))
    user.wait(1)
    return scene


def give(user, mate, gold):
    user.drag(user.grab(BAGS), user.place(RANK[mate]))
    for digit in str(gold):
        user.key(ord(digit))
    user.wait(0.7)
    user.press(f"Give {gold}")


@pytest.mark.parametrize("city", CITIES, ids=lambda city: city.name)
def test_each_map_draws_the_paths_that_the_rules_have(city):
    plan, frame = layout_of(FENCES, city.name), Frame(1280, 720)
    spots = read_spots([plan], city.most_seats, 0, frame)
    districts = [spots[zone] for zone in DISTRICT if spots[zone].arrangement != "offstage"]
    assert [spot.caption for spot in districts] == list(NAMES[: 2 * len(city.paths[RED])])
    rects = [spot.rect for spot in districts]
    drawn = [(way.stone, *sorted(ends_of(way, frame, rects))) for way in read_ways(plan)]
    assert sorted(drawn) == sorted((s, *pair) for s, pairs in city.paths.items() for pair in pairs)


def test_lifting_a_stone_shows_where_it_leads_and_a_wrong_drop_says_so(user):
    scene = sit(user, claim(table()))
    user.pull(user.grab(STONES, RED), user.place(DISTRICT[TEMPLE]))
    assert scene.grip.targets == [DISTRICT[DOCKS]]
    user.up(user.place(DISTRICT[TEMPLE]))
    assert scene.flow.flourishes.refusal == "From here, that stone leads to the Docks."


def test_the_informer_points_their_card_and_then_moves_like_anyone_else(user):
    match = claim(table(informer=0))
    scene = sit(user, match)
    user.drag(user.grab(ROLE[0]), user.place(DISTRICT[TEMPLE]))
    user.drag(user.grab(STONES, RED), user.place(DISTRICT[DOCKS]))
    user.wait_until(lambda: match.game.arrived and scene.flow.director.caught_up)
    assert (match.game.tip[0], match.game.haunts[0]) == (TEMPLE, DOCKS)
    assert scene.board.aimed == []


def test_bags_are_dragged_and_filled_and_one_taken_back_leaves_the_rest(user):
    match = unchallenged()
    sit(user, match)
    give(user, 1, 30)
    give(user, 2, 12)
    user.drag(user.handle_of(user.piece(RANK[1], staged=True)), user.place(BAGS))
    user.wait(0.7)
    user.press("Pay up, and keep 63")
    assert match.game.scores[:3] == [83, 20, 32]


def test_people_talk_in_public_with_no_curtain_but_move_behind_one(user):
    scene = sit(user, table(), "human:8")
    for seat in range(8):
        assert (user.scene, scene.board.view.seat, scene.board.anchor) == (scene, None, seat)
        user.press("Say nothing")
        user.wait(0.7)
    user.wait_until(lambda: isinstance(user.scene, Curtain))


def test_leaders_split_in_public_and_leave_no_bag_behind(user):
    scene = sit(user, unchallenged(going=(*[DOCKS] * 3, *[MARKET] * 5)), "human:8")
    give(user, 1, 5)
    user.wait(0.7)
    user.press("Pay up, and keep 70")
    assert (user.scene, scene.flow.turn.seat, scene.board.view.seat) == (scene, 3, None)
    assert len(scene.board.lying[RANK[1]]) == 1


def test_the_table_can_be_drawn_between_any_two_events_of_a_coup(user):
    match = claim(table(informer=1, jobs={1: "Baker"}), {0: TEMPLE})
    scene = sit(user, match)
    since = len(match.events)
    stake(show_stones(confer(walk(match, MARKET), {1: ("plot", EVENLY)}), 1), 0, 9, 0)
    press(match, 1, "keep_all")
    for event in match.events_for(0, since):
        scene.board.apply(event)
        scene.board.look.underlay(canvas := Canvas(scene.frame), scene.board)
        scene.board.look.decorate(canvas, scene.board)
    assert scene.board.view == match.view(0)


def test_a_broken_promise_shows_to_those_who_heard_it_beside_the_sum():
    match = unchallenged({0: ("offer", EVENLY)})
    press(match, 0, "keep_all")
    assert speech_of(match.game, 0, 1, match.names) == ("I’ll share evenly.", True)
    assert speech_of(match.game, 0, 3, match.names) == ("", False)
    assert ledger(match.game, 1)[-1] == ("Loot", "3 × 25 = 75")
