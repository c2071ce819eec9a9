"""Arrows, blind pulls, coins, dice, notes and answers given in public."""

import pygame

from game.catalogue import find
from game.players import parse_seats
from game.rules.blender.pieces import DISCARD, HAND, LINE_UP, MAT, PULLED, RACE
from game.rules.little_treasures import rules as market
from scenes.routes import deal_table, resume_table
from scenes.table.curtain import Curtain
from scenes.table.dashboard import LOOK_FIRST
from scenes.table.notebook import Notebook, Square
from tests.support.tables import arranged

BLENDER = find("blender")
GNOMES = ["Gnome Mommy", "Gnome Daddy", "Gnome Sister", "Gnome Brother"]


def sit(user, seats, cards, entry=BLENDER, rest=DISCARD, **position):
    players = parse_seats(seats)
    match = arranged(entry, len(players), cards, rest, **position)
    table = user.sit(entry, match, players)
    user.wait(1)
    return table


def play_on(user, card, victim):
    user.drag(user.grab(HAND[0], card), user.place(MAT))
    user.press("Play")
    user.wait()
    user.drag(user.grab(MAT), user.place(HAND[victim]))


def test_an_aimed_card_stays_where_it_is_and_coins_fly_from_the_victim(user):
    table = sit(user, "human,normal:3", {HAND[0]: GNOMES}, asking=("acting", 0), active=0)
    user.drag(user.grab(HAND[0]), user.place(MAT))
    user.press("Play")
    user.wait()
    gnome, flights = user.piece(MAT), []
    table.flow.flourishes.pay = lambda *flight: flights.append(flight)
    user.pull(user.grab(MAT), user.place(HAND[2]))
    assert (table.grip.is_aiming, table.grip.aim, gnome.pose.x) == (True, HAND[2], gnome.home.x)
    user.up(user.place(HAND[2]))
    user.wait()
    assert flights[0] == (4, user.place("purse:2"), user.place("purse:0"))


def test_it_is_the_back_that_was_picked_which_comes_away(user):
    cards = {HAND[0]: ["Kobolt Daddy"], HAND[1]: GNOMES}
    table = sit(user, "human,normal:3", cards, asking=("acting", 0), active=0)
    play_on(user, "Kobolt Daddy", 1)
    user.wait_until(lambda: table.flow.turn)
    user.wait()
    back = table.board.lying[HAND[1]][1]
    assert back.card is None
    user.drag(user.handle_of(back), user.place(PULLED[0]))
    assert table.board.lying[PULLED[0]] == [back]
    assert back.card in GNOMES


def test_a_guess_is_an_arrow_until_it_is_undone(user):
    table = sit(user, "human,normal:3", {RACE[0]: ["Imps"]}, asking=("guessing", 0))
    user.drag(user.grab(LINE_UP, "Nixies"), user.place(RACE[2]))
    assert table.board.aimed == [(user.piece(LINE_UP, "Nixies"), RACE[2])]
    user.press("Undo")
    assert table.board.aimed == []


def under_attack(user, seats, hand):
    position = {"active": 1, "played": ("Faerie", 1), "victims": (0,), "asking": ("blocking", 0)}
    return sit(user, seats, {HAND[0]: hand, MAT: ["Faerie Daddy"]}, **position)


def test_one_person_is_asked_to_block_only_if_they_can(user):
    assert under_attack(user, "human,normal:3", ["Faerie Mommy"]).session.moves == 0
    assert under_attack(user, "human,normal:3", GNOMES).session.moves > 0


def test_with_several_people_the_victim_is_always_asked_and_may_allow_it_in_public(user):
    table = under_attack(user, "human:4", GNOMES)
    assert (user.scene, table.board.view.seat, table.flow.turn.seat) == (table, None, 0)
    user.press("Allow it")
    assert table.session.deciding == (1,)


def test_a_bidder_may_look_at_their_cards_behind_the_curtain_first(user):
    lot = {market.LOT: ["5 Coins"]}
    position = {"active": 0, "asking": ("bidding", 1)}
    table = sit(user, "human:3", lot, find("little_treasures"), market.BOX, **position)
    assert [offer.label for offer in table.flow.turn.decision.choices] == ["Pass"]
    user.drag(user.grab(market.HAND[1]), user.place(market.BID[1]))
    assert table.flow.flourishes.refusal == "For that, look at your cards first."
    user.press(LOOK_FIRST)
    assert isinstance(user.scene, Curtain)
    user.lift_curtain()
    assert table.board.view.seat == 1
    assert table.flow.turn.movable()


def test_a_click_on_the_dice_rolls_them(user):
    table = sit(user, "human,normal", {}, find("midsummer"), None, asking=("rolling", 0), active=0)
    user.click(user.place("dice"))
    assert len(table.board.view.facts["rolled"]) == 2


def test_suspicions_are_each_persons_own_and_outlast_the_window(user):
    deal_table(user.app, BLENDER, parse_seats("human,normal:3"), {}, seed=1)
    user.wait_until(lambda: user.table.flow.turn)
    user.press("Suspicions")
    for nth in 0, 7, 7:
        user.click(user.widgets(Square)[nth].rect.center)
    user.table.session.close()
    resume_table(user.app, 1)
    user.key(pygame.K_n)
    assert isinstance(user.scene, Notebook)
    marks = {n: square.mark for n, square in enumerate(user.widgets(Square))}
    assert {n: mark for n, mark in marks.items() if mark is not None} == {0: True, 7: False}
    assert user.table.session.noted(2, 1, "Faerie") is None
