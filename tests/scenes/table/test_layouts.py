from itertools import combinations

import pytest

from game.catalogue import GAMES
from scenes.assets import layout_of
from scenes.table.arrangements import ARRANGEMENTS
from scenes.table.layout import read_spots
from scenes.table.look import look_of
from sprites.canvas import Frame
from tests.support.conformance import every_table
from tests.support.tables import dealt

FRAMES = [Frame(1024, 640), Frame(1280, 720), Frame(1024, 768), Frame(3440, 1440)]


def layouts():
    """Each game's TMX files at each seat count, once for every set that its options can bring."""
    found = {}
    for table in every_table(GAMES):
        entry, seats, options = table.values
        paths = look_of(entry, dealt(entry, seats, **options).game.setup).layouts()
        found.setdefault((seats, *paths), pytest.param(entry, seats, paths, id=table.id))
    return list(found.values())


tables = pytest.mark.parametrize(("entry", "seats", "paths"), layouts())


def on_stage(paths, seats, frame):
    spots = read_spots(paths, seats, 0, frame)
    return {name: spot for name, spot in spots.items() if spot.arrangement != "offstage"}


@tables
def test_every_zone_has_a_place_and_none_overlap(entry, seats, paths):
    everything = read_spots(paths, seats, 1, FRAMES[0])
    modelled = look_of(entry, entry.rules().prepare(seats)).modelled
    assert {*everything, *modelled} >= set(entry.rules().zones_for(seats))
    for frame in FRAMES:
        spots = on_stage(paths, seats, frame)
        assert all(frame.rect.contains(spot.rect) for spot in spots.values())
        pairs = combinations(spots, 2)
        assert [(a, b) for a, b in pairs if spots[a].rect.colliderect(spots[b].rect)] == []


@tables
def test_any_number_of_cards_stays_inside_its_place(entry, seats, paths):
    for frame in FRAMES:
        for name, spot in on_stage(paths, seats, frame).items():
            for count in (1, 6, 22, 72) if spot.arrangement in ARRANGEMENTS else ():
                poses = ARRANGEMENTS[spot.arrangement](spot, count, frame.scale)
                roomy = spot.rect.inflate(frame.px(8), frame.px(8))
                assert all(roomy.contains(pose.rect) for pose in poses), (name, count)


def test_moving_a_zone_in_the_file_moves_it_on_the_table(tmp_path):
    original, edited = layout_of(GAMES[0]), tmp_path / "table.tmx"
    before = read_spots([original], 2, 0, Frame(1280, 720))["pile"].rect
    text = original.read_text("utf-8")
    edited.write_text(text.replace(f'"pile" x="{before.x}"', '"pile" x="400"', 1), "utf-8")
    assert read_spots([edited], 2, 0, Frame(2560, 1440))["pile"].rect.topleft == (800, 2 * before.y)
