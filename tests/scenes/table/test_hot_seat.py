from contextlib import closing

import pygame

from game.catalogue import find
from game.players import parse_seats
from game.rules.secret_garden.rules import GARDENER
from game.rules.wichtelmaenner.rules import BENCH, HAND
from game.session import Session
from scenes.menus.pause import Pause
from scenes.routes import deal_table, resume_table
from scenes.table.curtain import Curtain
from sprites.card_art import Face
from sprites.widgets import Stepper
from tests.support.driver import Driver

GARDENING = find("secret_garden")


def at_the_curtain(user, seats="human:2"):
    deal_table(user.app, GARDENING, parse_seats(seats), {}, seed=1)
    user.wait_until(lambda: isinstance(user.scene, Curtain))
    return user.table


def test_the_deal_is_seen_in_public(user):
    user.app.speed_name, viewers = "normal", set()
    user.on_frame = lambda: viewers.add(user.table.board.view.seat)
    at_the_curtain(user)
    assert viewers == {None}


def test_no_clicking_or_tapping_lifts_the_curtain(user):
    table = at_the_curtain(user)
    user.click(user.scene.handle_rect.center, times=6)
    for key in pygame.K_RETURN, pygame.K_SPACE:
        user.key(key)
    user.wait(2)
    assert isinstance(user.scene, Curtain)
    user.lift_curtain()
    assert table.board.view.seat == table.session.deciding[0]


def test_the_curtain_is_followed_by_a_recap_of_what_was_missed(user):
    table = at_the_curtain(user, "human:2,normal")
    for _ in range(2):
        user.lift_curtain()
        user.press("End turn")
        user.wait_until(lambda: isinstance(user.scene, Curtain))
    user.lift_curtain()
    missed = [entry for entry in table.log.entries if table.log.is_missed(entry)]
    assert any(entry.text.startswith("Moss planted") for entry in missed)
    assert table.log.entries[0] not in missed


def test_pause_shows_the_public_view_and_resuming_needs_the_curtain_again(user):
    table = at_the_curtain(user)
    user.lift_curtain()
    user.key(pygame.K_ESCAPE)
    assert isinstance(user.scene, Pause)
    assert table.board.view.seat is None
    user.press("Resume")
    assert isinstance(user.scene, Curtain)


def test_a_resumed_match_opens_in_public(user, database):
    with closing(Session.deal(GARDENING, parse_seats("human:2"), {}, database, 1)):
        pass
    resume_table(user.app, 1)
    assert user.table.board.view.seat is None
    user.wait()
    assert isinstance(user.scene, Curtain)


def test_with_open_hands_a_role_turns_only_while_it_is_held(user):
    deal_table(user.app, GARDENING, parse_seats("human:2"), {"hands": "open"}, seed=1)
    user.wait()
    role = user.piece(GARDENER[user.table.flow.turn.seat])
    user.move(user.handle_of(role))
    assert not isinstance(role.art, Face)
    user.down(user.handle_of(role))
    assert isinstance(role.art, Face)
    user.up(user.handle_of(role))
    assert not isinstance(role.art, Face)


def test_a_seat_is_handed_to_a_bot_and_back_from_pause(user):
    table = at_the_curtain(user)
    (leaving,) = table.session.deciding
    user.key(pygame.K_ESCAPE)
    user.click(user.widgets(Stepper)[leaving].rect.center)
    user.press("Resume")
    user.wait_until(lambda: isinstance(user.scene, Curtain))
    assert table.board.view.seat is None  # Whoever is leaving may still be looking.
    user.lift_curtain()
    assert table.board.view.seat == table.flow.turn.seat == 1 - leaving
    user.key(pygame.K_ESCAPE)
    user.click(user.widgets(Stepper)[leaving].rect.move(5, 0).midleft)
    user.press("Resume")
    assert table.session.humans == [0, 1]
    assert isinstance(user.scene, Curtain)


def at_the_bench(user):
    deal_table(user.app, find("wichtelmaenner"), parse_seats("human:3"), {}, seed=1)
    user.wait_until(lambda: isinstance(user.scene, Curtain))
    user.lift_curtain()
    return user.table


def test_a_curtain_is_never_wiped_in_over_a_private_picture(user, monkeypatch):
    table, painted, under_curtains = at_the_bench(user), [], []
    draw, push = table.draw, user.app.scenes.push
    monkeypatch.setattr(table, "draw", lambda c: (draw(c), painted.append(table.board.view.seat)))
    monkeypatch.setattr(
        user.app.scenes, "push", lambda s: (under_curtains.append(painted[-1]), push(s))
    )
    driver = Driver(user)
    user.on_frame = lambda: None
    for _ in range(5):
        driver.act(table.flow.turn.decision.choices[0])
    user.wait_until(lambda: isinstance(user.scene, Curtain))
    assert under_curtains == [None]


def test_shoes_are_shown_to_everyone_together(user):
    table, viewers = at_the_bench(user), set()
    apply = table.board.apply

    def watch(event, chosen):
        if getattr(event, "target", "").startswith("shoes"):
            viewers.add(table.board.view.seat)
        apply(event, chosen)

    table.board.apply = watch
    user.key(pygame.K_ESCAPE)
    user.press("Resume")
    Driver(user).finish()
    assert viewers == {None}


def test_a_draft_is_put_away_for_a_pause_and_comes_back_behind_the_curtain(user):
    table = at_the_bench(user)
    user.drag(user.grab(HAND[0]), user.place(BENCH[0]))
    draft = table.flow.turn.draft
    user.key(pygame.K_ESCAPE)
    assert not table.board.lying[BENCH[0]]
    user.press("Resume")
    user.lift_curtain()
    assert table.flow.turn.draft == draft != ()


def test_neither_a_sound_nor_the_pointer_gives_away_a_sealed_choice(user, monkeypatch):
    deal_table(user.app, find("wichtelmaenner"), parse_seats("human:3"), {}, seed=1)
    user.wait_until(lambda: isinstance(user.scene, Curtain))
    user.lift_curtain()
    user.wait()
    heard, pointers, seat = [], [], user.table.flow.turn.seat
    monkeypatch.setattr(user.app.sounds, "play", heard.append)
    monkeypatch.setattr(pygame.mouse, "set_pos", lambda *place: pointers.append(place))
    for _ in range(4):
        user.drag(user.grab(HAND[seat]), user.place(BENCH[seat]))
        user.wait()
    assert heard == []
    user.press("Leave them out")
    assert pointers == [user.app.frame.rect.center]


def test_with_open_hands_the_last_to_seal_is_asked_an_open_question_in_public(user):
    deal_table(user.app, find("battle_imps"), parse_seats("human:2,easy"), {"hands": "open"}, 3)
    views = set()
    driver = Driver(user)
    check = user.on_frame

    def watch():
        check()
        if (turn := user.table.flow.turn) and not turn.decision.private:
            views.add(user.table.board.view.seat)

    user.on_frame = watch
    driver.finish()
    assert views == {None}
