import pytest

from game.players import parse_seats
from game.rules.more_brains.pieces import GRABBED, HAND, LAID, OFFERED, SLEEVE, TILES
from game.rules.more_brains.places import PLACES
from game.session import Session
from scenes.assets import layout_of
from scenes.menus.results import Results
from scenes.table.curtain import Curtain
from scenes.table.dashboard import LOOK_FIRST
from scenes.table.layout import read_spots
from scenes.table.scene import Table
from scenes.table.tilemap import paint_map, read_cells
from sprites.canvas import Frame
from tests.game.rules.test_more_brains import BRAINS, asked, card, held, lay, offer, position, step
from tests.support.tables import play


def sit(user, match, seats):
    table = user.sit(BRAINS, match, parse_seats(seats))
    user.wait(1)
    return table


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("frame", [Frame(1280, 720), Frame(1024, 768)])
def test_each_map_has_the_shape_that_the_rules_give_it(app, place, frame):
    ground, path = PLACES[place], layout_of(BRAINS, place)
    cells = [cell for cell in read_cells(path) if cell.kind != "outside"]
    assert tuple((cell.column, cell.row) for cell in cells) == ground.cells
    ends = {cell.kind: number for number, cell in enumerate(cells) if cell.kind}
    assert ends == {"start": ground.start, "exit": ground.exit}
    spots, (picture, area) = read_spots([path], 6, 0, frame), paint_map(path, frame)
    for zone, cell in zip(TILES, cells, strict=True):
        assert frame.stretch(*cell.box).contains(spots[zone].rect)
        assert picture.get_at(spots[zone].rect.move(-area.x, -area.y).center).a > 250


def test_a_runner_proposes_moves_offers_and_lays_by_dragging(user):
    match = position([[10, 9, 1], [10, 1]], zombies=2, then="talk")
    table = sit(user, match, "human,normal:3")
    for _ in "propose", "run":
        user.wait_until(lambda: table.flow.turn)
        user.drag(user.grab(TILES[6], "Runner 1"), user.place(TILES[7]))
    assert match.game.standing[:2] == [7, 7]
    user.wait_until(lambda: table.flow.turn)
    # Anywhere in the tile-mate's row will do.
    user.drag(user.grab(HAND[0], card(9)), user.place(GRABBED[1]))
    user.press("10")
    user.wait(1)
    user.press("Keep my cards")
    user.wait_until(lambda: table.flow.turn and asked(match) == ("laying", 0))
    user.drag(user.grab(HAND[0], card(10)), user.place(LAID[0]))
    assert "10 against Safety 20" in table.status.text
    user.drag(user.grab(HAND[0], card(10)), user.place(LAID[0]))
    assert table.status.text.startswith("Exactly 20")


def test_a_zombie_drags_a_hand_at_a_runner_and_the_results_say_who_caught_whom(user):
    match = position([[1]], zombies=3)
    lay(match, 0)
    sit(user, match, "normal,human,normal:2")
    user.drag(user.grab(SLEEVE[1]), user.place(GRABBED[0]))
    user.wait_until(lambda: isinstance(user.scene, Results) and user.scene.counted)
    fate = user.scene.outcome.epilogues[0].lines[0].text(match.names)
    assert fate == "Turned in round 1 by Player 2, Moss and Clover."


def test_one_curtain_covers_a_swap_answer_the_cards_and_the_face(user):
    match = position([[10, 3], [10]], zombies=2)
    play(match, 0, "keep")
    offer(match, 1, 0, 10, wanted=3)
    table = sit(user, match, "human:4")
    user.press(LOOK_FIRST)
    user.wait_until(lambda: isinstance(user.scene, Curtain))
    user.lift_curtain()
    user.wait(1)
    user.drag(user.grab(OFFERED[0]), user.place(HAND[0]))
    user.wait(1)
    assert (user.scene, held(match, 0)) == (table, [10, 10])
    user.drag(user.grab(HAND[0]), user.place(LAID[0]))
    user.press("Look panicked")
    assert match.game.faces[0] == "panicked"


def test_someone_who_has_escaped_can_skip_to_the_end(user):
    match = position([[1], [2], [3]], then="talk", at={0: 23, 1: 1, 2: 5})
    step(match, 0, 24)
    table = Table(user.app, Session(BRAINS, match, parse_seats("human,normal:3")))
    assert table.flow.can_skip_to_end
    table.close()
