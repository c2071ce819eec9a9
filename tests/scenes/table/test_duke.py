from itertools import combinations

import pygame
import pytest

from game.players import parse_seats
from game.rules.duke.pieces import PHRASE, RANK
from game.rules.hill.contest import COLUMN, TRAYS
from scenes.games.duke.hillside import known_heights
from scenes.games.duke.notices import time_left
from scenes.menus.blanks import written_for
from scenes.menus.lobby import Lobby
from scenes.menus.results import Results
from scenes.table.curtain import Curtain
from scenes.table.picks import Pick
from sprites.widgets import TextField
from tests.support.driver import Driver
from tests.support.parties import (
    DUKE,
    do,
    earn_action,
    finish_match,
    party,
    question,
    real_party,
    talk,
)
from tests.support.tables import dealt, play


def sit(user, match, seats="human,normal:7"):
    table = user.sit(DUKE, match, parse_seats(seats))
    user.wait_until(lambda: table.flow.turn or user.scene is not table)
    user.frame()
    return table


def pick(user, verb, value=None):
    offers = (
        p for p in user.widgets(Pick) if p.offer.verb == verb and value in (None, p.offer.value)
    )
    user.click(next(offers).rect.center)


def test_each_person_claims_with_their_own_key_and_no_curtain(user):
    match = talk(party(people=8))
    table = user.sit(DUKE, match, parse_seats("human:8"))
    user.wait_until(lambda: table.flow.keys_are_live)
    user.key(pygame.K_z)
    assert (match.records[-1].seat, match.game.cards["spent"]) == (2, ["too much"])
    assert (user.scene, table.board.view.seat) == (table, None)


def test_a_rank_is_swapped_by_dragging_it_and_the_hill_shows_what_is_known(user):
    match = earn_action(party(people=1))
    table = sit(user, match)
    assert known_heights(table.board.view) == {0: 2, 7: 6}
    user.drag(user.grab(RANK[1]), user.place(RANK[0]))
    user.wait(0.2)
    assert known_heights(table.board.view).items() >= {0: 3, 1: 2}.items()
    assert known_heights(match.view(None)) == {7: 6}


def test_the_hill_comes_out_for_a_persons_match_and_is_put_away_after(user):
    match = party(people=8)
    play(match, 0, "dare", value=2)
    do(match, "accept")
    table = sit(user, match, "human:8")
    assert [table.board.spots[tray].owner for tray in TRAYS] == [0, 2]
    Driver(user).act(table.flow.turn.decision.choices[-1])
    user.wait(0.2)
    assert len(table.board.lying[COLUMN[0, 0]]) == 1
    finish_match(match)
    table.flow.seats_changed()
    table.flow.skip()
    assert table.board.spots["hill"].arrangement == "offstage"


def test_a_match_between_bots_is_played_out_of_sight(user):
    match = party(people=1)
    do(talk(match), "let_pass", 0)
    match.advance(match.deadline)
    play(match, 1, "dare", value=2)
    do(match, "accept")
    table, stages = user.sit(DUKE, match, parse_seats("human,easy:7")), set()
    user.on_frame = lambda: stages.add(table.board.spots["hill"].arrangement)
    user.wait_until(lambda: not match.game.contestants)
    assert (stages, len(match.game.hauls)) == ({"offstage"}, 2)


def test_a_person_who_takes_over_a_bots_match_is_shown_the_hill(user):
    match = party()
    play(match, 0, "dare", value=2)
    do(match, "accept")
    table = user.sit(DUKE, match, parse_seats("easy:4,human:4"))
    assert table.board.spots["hill"].arrangement == "offstage"
    table.session.hand_over(2, None)
    table.flow.seats_changed()
    user.wait_until(lambda: table.flow.turn)
    assert table.board.spots["hill"].arrangement != "offstage"


def test_a_guest_at_a_real_party_reports_behind_one_curtain(user):
    match = real_party()
    table = sit(user, match, "human:8")
    assert (table.board.view.seat, table.status.who) == (None, "")
    pick(user, "step_up", 3)
    user.wait(0.7)
    user.press("See my cards")
    assert (type(user.scene), user.scene.seat) == (Curtain, 3)
    user.lift_curtain()
    assert table.board.view.cards[PHRASE[3]] == ["sorry"]
    for step in ("heard_it",), ("report", 0), ("look",), ("leave",):
        user.wait(0.3)
        pick(user, *step)
    assert (question(match), user.scene, table.board.view.seat) == ("resting", table, None)


@pytest.mark.parametrize("left", ["curtain", "log", "rules", "hint"])
def test_whatever_a_guest_leaves_up_at_a_real_party_is_put_away(user, monkeypatch, left):
    wall = [0.0]
    monkeypatch.setattr("time.time", lambda: wall[0])
    table = sit(user, real_party(), "human:8")
    pick(user, "step_up", 3)
    user.wait(0.7)
    user.press("See my cards")
    if left != "curtain":
        user.lift_curtain()
    if left == "hint":
        for step in ("throw_down",), ("summon", 0):
            user.wait(0.3)
            pick(user, *step)
        user.key(pygame.K_h)
        user.lift_curtain()
    elif left != "curtain":
        user.key(pygame.K_l if left == "log" else pygame.K_F1)
    for wall[0], away in (59, False), (61, True):
        user.wait(0.5)
        assert (user.scene is table and table.board.view.seat is None) == away
    assert table.flow.turn


@pytest.mark.parametrize(
    ("seats", "party"), [(8, "screen"), (20, "screen"), (30, "screen"), (9, 60), (30, 60)]
)
def test_every_guest_has_a_plate_that_can_be_read(user, seats, party):
    match = dealt(DUKE, seats, people=seats * (party != "screen"), party=party)
    spots = user.sit(DUKE, match, parse_seats(f"human:{seats}")).board.spots
    plates = [spots[f"plate:{seat}"].rect for seat in range(seats)]
    assert all(spots["guests"].rect.contains(p) and p.w > 150 and p.h > 25 for p in plates)
    assert not any(a.colliderect(b) for a, b in combinations(plates, 2))


def test_the_time_left_is_put_plainly():
    told = [time_left(100 * seconds) for seconds in (7200, 3601, 600, 599, 0)]
    assert told == ["2 hours", "1 h 1 min", "10 minutes", "9:59", "0:00"]


def test_thirty_guests_are_made_human_and_named_in_a_run(user):
    user.app.scenes.reset(lobby := Lobby(user.app, DUKE, seats=30))
    lobby.options["party"] = 60
    lobby.arrange()
    assert not user.button("Play").enabled
    user.press("All human")
    user.click(user.widgets(TextField)[0].rect.center)
    for seat in range(30):
        user.type(f"Guest {seat}")
        user.key(pygame.K_RETURN)
    user.press("Play")
    assert user.table.session.names == [f"Guest {seat}" for seat in range(30)]
    user.wait_until(lambda: user.table.flow.turn)
    for label in "End the party early", "Yes, end it now":
        user.wait(0.7)
        user.press(label)
    user.wait_until(lambda: isinstance(user.scene, Results) and user.scene.counted)
    assert len(user.scene._order) == 6


def test_the_hosts_phrases_are_checked_kept_and_dealt(user):
    user.app.scenes.reset(Lobby(user.app, DUKE))
    user.press("Your phrases")
    for typed in "innit", "Uncle Bob", "100%":
        user.type(typed)
        user.key(pygame.K_RETURN)
    assert "only letters" in user.scene.complaint
    assert user.widgets(TextField)[0].text == "100%"
    user.press("innit  ×")
    user.type("spiffing")
    user.press("Done")
    assert written_for(user.app, DUKE) == ["Uncle Bob", "spiffing"]
    user.press("Play")
    assert "Uncle Bob" in user.table.session.setup.cards
