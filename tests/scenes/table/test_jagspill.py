import pygame
import pytest

from game.bots.levels import Level
from game.catalogue import find
from game.players import parse_seats
from game.rules.jagspill.pieces import BET, BLACK, HAND, SIDES, side_of
from game.session import Session
from game.storage.matches import Keeper
from scenes.menus.pause import Pause
from scenes.routes import resume_table
from scenes.table.dashboard import CHOOSE_ALONE
from scenes.table.picks import Pick
from scenes.table.scene import Table
from tests.support.jagspill import at_the_bets, bet, racing, toss
from tests.support.tables import dealt, log_of

JAGSPILL = find("jagspill")
SOLO, ROOM = parse_seats("human,normal:5"), parse_seats("human:6")
KEYS = {"left": pygame.K_f, "right": pygame.K_j}


def press(user, seat, *sides):
    for side in sides:
        user.key(pygame.key.key_code(user.table.flow.keys.bindings.key_name((seat, side))))


def timed_race(user, frames):
    """A person who looks up every sixth of a second, which `frames` divides into."""
    match = racing("BBBWWW", balls=(10, 4))
    user.sit(JAGSPILL, match, SOLO)
    user.app.scenes.update(1e-9)
    user.table.session.clock.stop()
    game, session = match.game, user.table.session
    while game.round == 1 and not any(game.fumbles):
        for seconds in frames():
            user.app.scenes.update(seconds)
        if game.round == 1 and 0 in session.deciding and not session.clock.countdown:
            ball = game.ball_of(0)
            if match.now - game.arrived[ball] > (50 if ball == BLACK else 0):
                key = KEYS[side_of(game.balls[ball])]
                user.table.handle(pygame.Event(pygame.KEYDOWN, key=key))
    return match


def test_the_same_presses_give_the_same_race_at_any_frame_rate(user):
    races = [timed_race(user, lambda n=rate: [1 / n] * (n // 6)) for rate in (30, 60, 144, 6)]
    assert races[0].events == races[1].events == races[2].events == races[3].events
    assert sum(record.seat == 0 for record in races[0].records) > 4
    assert any("Jagspill!" in line for line in log_of(races[0], None))


def test_one_long_hitch_plays_out_as_many_short_frames_do(user):
    told = []
    for frames in [1 / 60] * 270, [4.5]:
        match = racing(balls=(4, 8))
        user.sit(JAGSPILL, match, SOLO)
        for seconds in frames:
            user.frame(seconds)
        told.append(match.events)
    assert told[0] == told[1]
    assert sum(match.game.balls) >= 4 + 8 + 4


def test_losing_the_focus_stops_the_hold_and_the_race_goes_on_from_a_countdown(user):
    match = racing()
    user.sit(JAGSPILL, match, ROOM)
    user.wait(3.5)
    user.send(pygame.WINDOWFOCUSLOST)
    user.wait(5)
    assert isinstance(user.scene, Pause)
    user.key(pygame.K_ESCAPE)
    user.wait(2.8)
    assert (user.table.flow.countdown, match.now) == (1, 50)
    user.wait(0.3)
    press(user, 0, "right")
    assert (match.game.balls, match.game.scores) == ((1, 6), [0] * 6)


def test_a_stored_match_resumes_in_mid_race_from_a_countdown(user, database):
    match = racing()
    keeper = Keeper(database, JAGSPILL, match)
    user.app.scenes.reset(Table(user.app, Session(JAGSPILL, match, SOLO, keeper)))
    user.wait(3.7)
    user.key(pygame.K_j)
    user.wait(0.4)
    user.app.scenes.close()
    resume_table(user.app, keeper.number)
    back = user.table.session._match
    user.wait(2.9)
    assert (user.table.flow.countdown, back.position()) == (1, match.position())
    assert back.game.balls[BLACK] >= 1
    user.wait(1)
    assert sum(back.game.balls) > sum(match.game.balls)


def test_each_gamepad_has_its_own_pair_of_hands(user):
    match = racing(balls=(0, 5))
    user.sit(JAGSPILL, match, ROOM)
    user.wait(3.1)
    user.send(pygame.JOYBUTTONDOWN, instance_id=40, button=5)
    user.send(pygame.JOYBUTTONDOWN, instance_id=41, button=4)
    assert (match.game.balls, match.game.scores) == ((1, 6), [0] * 6)


def test_only_the_key_for_the_hand_with_the_ball_is_lit_and_it_is_on_that_wrist(user):
    match = racing(balls=(0, 9))
    board = user.sit(JAGSPILL, match, ROOM).board
    keys = [(seat, side) for seat in range(6) for side in SIDES]
    assert [key for key in keys if board.look.calls_for(board, *key)] == [(0, "right"), (3, "left")]
    across = {key: user.table.flow.keys.cap(*key).centerx for key in keys}
    assert across[0, "left"] < across[0, "right"]
    assert across[3, "left"] > across[3, "right"]


def test_a_ball_is_drawn_where_the_clock_says(user):
    match = racing()
    toss(match, BLACK)
    user.sit(JAGSPILL, match, ROOM)
    user.wait(3.2)
    palms = [user.place(f"{side} hand:{seat}") for seat, side in ((0, "right"), (5, "left"))]
    left_behind, holding = (user.app.screen.get_at(palm).grayscale().r for palm in palms)
    assert holding < 80 < left_behind


def test_a_room_warms_up_and_bets_by_keys_with_no_curtain_and_nothing_shown(user):
    match = dealt(JAGSPILL, 6)
    user.sit(JAGSPILL, match, ROOM)
    user.wait(3.1)
    while not match.game.round:
        press(user, match.deciding[0], match.decision(match.deciding[0]).choices[0].value)
    user.wait(0.5)
    runs = [("left", "left"), ("right", "right"), ("left", "right"), ("right", "left")]
    for seat in 3, 0, 5, 1, 4, 2:
        press(user, seat, *runs[seat % 4])
        assert user.scene is user.table
        assert not any(piece.card for row in user.table.board.lying.values() for piece in row)
    bets = [match.game.cards[BET[seat]][0] for seat in range(6)]
    assert bets == ["Black", "White", "Minority", "Minority", "Black", "White"]


def test_the_last_bet_by_keys_leads_on_to_the_paces(user):
    user.sit(JAGSPILL, bet(at_the_bets(clock="untimed"), " BBWWW"), ROOM)
    user.wait(0.5)
    press(user, 0, "left", "left")
    user.wait(0.5)
    assert user.table.status.text == "Choose how fast to pass each ball on this lap."


def test_a_stray_press_is_forgotten(user):
    match = at_the_bets()
    user.sit(JAGSPILL, match, ROOM)
    user.wait(0.3)
    press(user, 0, "left")
    user.wait(3.1)
    press(user, 0, "right", "right")
    assert match.game.sealed[0][0].card == "White"


def test_a_keyed_bet_looks_the_same_whatever_it_is(user):
    pictures = set()
    for run in ("left", "left"), ("right", "right"), ("right", "left"):
        user.sit(JAGSPILL, at_the_bets(), ROOM)
        user.wait(0.3)
        seen = []
        for side in run:
            press(user, 0, side)
            user.wait(0.2)
            seen.append(pygame.image.tobytes(user.app.scenes.picture_of(user.table), "RGB"))
        pictures.add(tuple(seen))
    assert len(pictures) == 1


def test_the_ring_turns_back_after_a_bet_behind_the_curtain(user):
    match = bet(at_the_bets(), "BB")
    board = user.sit(JAGSPILL, match, ROOM).board
    user.wait(1)
    user.press(CHOOSE_ALONE)
    user.lift_curtain()
    user.wait(0.3)
    user.drag(user.grab(HAND[2], "White"), board.spots["ring"].rect.center)
    user.wait(0.3)
    assert (match.game.sealed[2][0].card, board.anchor, board.view.seat) == ("White", 0, None)


@pytest.mark.parametrize("by_keys", [False, True])
def test_paces_are_chosen_by_tile_or_by_two_presses(user, by_keys):
    match = bet(at_the_bets(clock="untimed"), "BBBWWW")
    user.sit(JAGSPILL, match, SOLO)
    user.wait_until(lambda: user.widgets(Pick))
    if by_keys:
        press(user, 0, "right", "left")
    else:
        user.click(user.widgets(Pick)[2].rect.center)
    assert [r.move[0].value for r in match.records if r.seat == 0][-1] == ("slow", "quick")


def test_everyone_keeps_their_keys_and_pad_when_another_leaves_or_joins(user):
    table = user.sit(JAGSPILL, at_the_bets(), parse_seats("easy,human:3,easy:2"))
    presses = [pygame.Event(pygame.KEYDOWN, key=ord(key)) for key in "qoz"]
    presses += [pygame.Event(pygame.JOYBUTTONDOWN, instance_id=n, button=4) for n in range(3)]
    before = [table.flow.keys.pressed(each) for each in presses]
    for seat, level in (1, Level.EASY), (1, None), (0, None):
        table.session.hand_over(seat, level)
        table.flow.seats_changed()
        assert [table.flow.keys.pressed(each) for each in presses] == before
