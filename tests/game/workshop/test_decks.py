from collections import Counter
from random import Random

import pytest

from game.catalogue import GAMES, find
from game.engine.decks import read_list
from game.engine.setup import Refused
from game.players import newcomer
from game.workshop.decks import LONGEST_LIST, DeckBox, as_text, read_deck, typed_deck

FRONTLINE = find("frontline")
NAMES = ["Wolf’s Head", "Fête Cake", "7 Dwarfs", "Box", "Xylophone"]


@pytest.mark.parametrize(
    "text",
    [
        "3 Wolf’s Head",
        "3x Wolf’s Head",
        "3 X  wolf's head",
        "3×WOLF’S HEAD",
        "Wolf’s Head x3",
        "\tWolf's Head  × 3 \r\n",
        "# mine\n\nWolf’s Head\n2 wolf’s head // the spares\n0 Box",
    ],
)
def test_a_list_is_read_as_people_type_it(text):
    assert read_list(text, NAMES) == {"Wolf’s Head": 3}


def test_a_name_that_looks_like_a_count_is_still_a_name():
    text = "7 Dwarfs\n2 7 dwarfs\n2 Xylophone\nBox x2\nFe\u0302te Cake"
    assert read_list(text, NAMES) == {"7 Dwarfs": 3, "Xylophone": 2, "Box": 2, "Fête Cake": 1}


def test_every_unknown_card_is_reported_by_line_with_the_nearest_name():
    with pytest.raises(Refused) as refusal:
        read_list("2 Box\n\n3 Wolfs Hed\nZylophone x2", NAMES)
    assert str(refusal.value).splitlines() == [
        "line 3: there is no “Wolfs Hed”; did you mean “Wolf’s Head”?",
        "line 4: there is no “Zylophone”; did you mean “Xylophone”?",
    ]


@pytest.fixture
def box(database):
    return DeckBox(FRONTLINE, database)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved(box, tmp_path, encoding):
    deck = next(iter(box.ready_made.values()))
    path = tmp_path / "deck.txt"
    path.write_text("# Zoë’s deck\n" + as_text(deck).replace(" ", "\xa0"), encoding, newline="\r\n")
    assert read_deck(FRONTLINE, path) == deck


def test_an_illegal_deck_has_all_its_faults_named(tmp_path):
    (path := tmp_path / "deck.txt").write_text("4 Cake Knife", "utf-8")
    with pytest.raises(Refused, match=r"4 copies of Cake Knife.*\nA deck needs 40 .* has 4\."):
        read_deck(FRONTLINE, path)


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "names no cards"), ("x\n" * LONGEST_LIST, "at most")],
    ids=["empty", "huge"],
)
def test_an_empty_or_huge_list_is_refused(text, reason):
    with pytest.raises(Refused, match=reason):
        typed_deck(FRONTLINE, text)


@pytest.mark.parametrize("entry", [e for e in GAMES if e.rules().deck_rule], ids=lambda e: e.id)
def test_auto_fill_keeps_what_was_chosen_and_makes_a_legal_deck(entry, database):
    box = DeckBox(entry, database)
    chosen = Counter(box.rule.choices(box.setup)[:5])
    deck = box.rule.filled(chosen, box.setup, Random(1))
    assert deck >= chosen
    assert list(box.rule.faults(deck, box.setup)) == []


def test_saving_never_overwrites_another_deck(box):
    ready_made = next(iter(box.ready_made))
    assert box.save("Mine", {"Cake Knife": 1}) == "Mine"
    assert box.save(" Mine ", {"Cake Knife": 2}) == "Mine 2"
    assert box.save(ready_made, {"Cake Knife": 3}, instead_of="Mine 2") == f"{ready_made} 2"
    assert set(box.decks()) - set(box.ready_made) == {"Mine", f"{ready_made} 2"}


def test_a_seat_whose_deck_is_gone_or_unfinished_is_left_to_the_rules(box):
    box.save("Half", {"Cake Knife": 1})
    titles = next(iter(box.ready_made)), "Half", "Gone", None
    players = [newcomer(0, None)._replace(deck=title) for title in titles]
    assert [len(cards) for cards in box.lists_for(players)] == [40, 0, 0, 0]
