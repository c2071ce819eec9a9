"""Laying Work on three mats, and fighting with an arrow and blind pulls."""

from game.players import parse_seats
from game.rules.battle_imps.pieces import AS_GUTS, AS_SIN, ATTACK, HAND, PULLED, WORK
from tests.game.rules.test_battle_imps import GAME, GREED, GUTS, MIA, SPARE, TOM, duel, table


def sit(user, match, seats="human,normal"):
    scene = user.sit(GAME, match, parse_seats(seats))
    user.wait_until(lambda: scene.flow.turn)
    user.wait()
    return scene


def carry(user, card, zone):
    user.drag(user.grab(HAND[TOM], card), user.place(zone))
    user.wait()


def test_work_is_laid_on_the_mats_and_its_worth_is_shown_before_it_is_sealed(user):
    scene = sit(user, table([*GREED[:2], GUTS], SPARE))
    carry(user, GREED[0], AS_GUTS)
    assert scene.flow.flourishes.refusal == "Only a Guts card can be laid as Guts."
    for card, mat in (GREED[0], AS_SIN), (GREED[1], AS_SIN), (GUTS, AS_GUTS):
        carry(user, card, mat)
    assert scene.status.text.startswith("This Work scores 6 if it survives.")
    user.press("Seal my Work")
    user.wait_until(lambda: scene.board.view.facts["scores:0"] == 6)


def test_an_attack_is_an_arrow_and_a_mat_and_its_damage_is_pulled_from_a_fan_of_backs(user):
    weapons = ["Angry Smackdown 3", "Lazy Smackdown 3", "Proud Smackdown 3"]
    scene = sit(user, duel(weapons, mias=[GREED]))
    carry(user, GUTS, WORK[MIA])
    assert scene.board.aimed == [(user.piece(HAND[TOM], GUTS), WORK[MIA])]
    for card in weapons:
        carry(user, card, ATTACK)
    user.press("Attack!")
    user.wait_until(lambda: scene.flow.turn)
    user.wait(1)
    back = scene.board.lying[WORK[MIA]][1]
    assert back.card is None
    user.drag(user.handle_of(back), user.place(PULLED))
    assert scene.board.lying[PULLED] == [back]
    assert back.card in GREED


def test_with_open_hands_no_curtain_falls_for_a_battle_and_work_stays_face_down(user):
    match = duel(["Angry Mojo 3"], toms=[GREED], options={"hands": "open"})
    scene = sit(user, match, "human:2")
    assert user.scene is scene
    assert [piece.card for piece in scene.board.lying[WORK[TOM]]] == [None] * 4
    assert scene.flow.turn.targets(user.piece(HAND[TOM], GUTS)) == [WORK[MIA]]
