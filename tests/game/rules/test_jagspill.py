import pytest

from game.catalogue import find
from game.engine.setup import Refused
from game.rules.jagspill.pieces import BET, BLACK, HAND, SIDES, WHITE, hand_of, owner_of, side_of
from game.rules.jagspill.race import AUTOMATIC, FLIGHT
from tests.support.jagspill import at_the_bets, bet, catch, racing, toss
from tests.support.tables import dealt, log_of, play

JAGSPILL = find("jagspill")
QUICK, SLOW = "quick", "slow"


# The ring


@pytest.mark.parametrize("seats", JAGSPILL.seat_counts)
def test_each_seat_owns_a_right_hand_and_the_left_three_further_on(seats):
    for seat in range(seats):
        right, left = (hand_of(seat, side, seats) for side in ("right", "left"))
        assert (right, left) == (2 * seat, (2 * seat + 3) % (2 * seats))
        assert (side_of(right), side_of(left)) == ("right", "left")
        assert owner_of(right, seats) == owner_of(left + 2 * seats, seats) == seat


@pytest.mark.parametrize("seats", JAGSPILL.seat_counts)
def test_the_balls_start_opposite_after_a_countdown_and_only_their_holders_are_asked(seats):
    match = racing("B" * seats, balls=None)
    game = match.game
    assert game.lead(BLACK) == game.lead(WHITE) == seats
    assert game.steps[-1].countdown
    assert set(match.deciding) == {game.holder(BLACK), game.holder(WHITE)}


def test_the_warm_up_gives_every_hand_one_pass_and_counts_for_nothing():
    match, used = dealt(JAGSPILL, 7), []
    while not match.game.round:
        match.advance(match.now + 500)
        seat = match.deciding[0]
        offer = match.decision(seat).choices[0]
        used.append((seat, offer.value))
        match.play(seat, (offer,))
    assert sorted(used) == [(seat, side) for seat in range(7) for side in SIDES]
    assert match.game.scores == [0] * 7


@pytest.mark.parametrize("chaser", range(12))
@pytest.mark.parametrize("lead", [2, 3, 4])
def test_a_ball_is_caught_just_when_both_are_in_one_zone(chaser, lead):
    game = racing().game
    game.balls = chaser, chaser + lead
    zones = [{hand % 12 for hand in range(2 * seat, 2 * seat + 4)} for seat in range(6)]
    together = any({chaser, (chaser + lead) % 12} <= zone for zone in zones)
    assert game.caught() == (WHITE if together else None)


def test_a_pass_moves_a_ball_on_one_hand_and_a_catch_is_shouted():
    match = racing(balls=(0, 5))
    toss(match, BLACK, after=30)
    assert (match.game.balls, match.game.arrived) == ((1, 5), (30 + FLIGHT, 0))
    assert not match.game.steps[-1].countdown
    toss(match, BLACK, after=30)
    assert "Jagspill! The white ball is caught." in log_of(match, None)


def test_a_seat_with_no_ball_cannot_pass():
    with pytest.raises(Refused):
        play(racing(balls=(0, 6)), 1, "toss", value="right")


# Fumbles


def test_the_wrong_hand_costs_two_and_the_race_restarts_from_there():
    match = racing(balls=(0, 6))
    toss(match, WHITE, after=20)
    match.advance(50)
    play(match, 0, "toss", value="left")
    game = match.game
    assert (game.scores[0], game.balls, game.arrived) == (-2, (0, 7), (50, 50))
    assert game.steps[-1].countdown


@pytest.mark.parametrize(("hold", "limit"), [(0.9, 90), (1.8, 180)])
def test_holding_too_long_is_a_fumble_by_whoever_has_held_longest(hold, limit):
    match = racing(balls=(0, 6), hold=hold)
    toss(match, BLACK, after=10)
    match.advance(limit - 1)
    assert not any(match.game.scores)
    match.advance(limit)
    assert match.game.scores == [0, 0, 0, -2, 0, 0]


def test_with_no_limit_nobody_fumbles_and_the_longer_held_ball_is_caught_in_the_end():
    match = racing("WBBBBB", balls=(11, 6), hold="off")
    toss(match, BLACK, after=10)
    match.advance(10_000)
    assert "Jagspill! The white ball is caught." in log_of(match, None)
    assert not any("fumbled" in line for line in log_of(match, None))


def test_after_three_fumbles_a_seat_passes_automatically_for_that_race_only():
    match = racing(balls=(0, 6))
    for _ in range(3):
        play(match, 0, "toss", value="left")
    with pytest.raises(Refused):
        play(match, 0, "toss", value="left")
    match.advance(AUTOMATIC)
    assert (match.game.scores[0], match.game.balls) == (-6, (1, 6))
    catch(match, BLACK)
    assert not match.game.is_automatic(0)


def test_the_reach_grows_after_fifteen_seconds_and_every_three_despite_restarts():
    match, grown = racing("B" * 12, balls=(0, 12), hold="off"), []
    match.advance(1000)
    play(match, 0, "toss", value="left")
    for tick in 1499, 1500, 1799, 1800, 2100:
        match.advance(tick)
        grown.append(match.game.reach)
    assert grown == [0, 1, 1, 2, 3]


def test_a_grown_reach_catches_the_ball_with_the_shorter_lead():
    match = racing(balls=(0, 7), hold="off")
    match.advance(2099)
    assert match.game.round == 1
    match.advance(2100)
    assert "Jagspill! The black ball is caught." in log_of(match, None)


# Bets


@pytest.mark.parametrize(
    ("bets", "scores"),
    [
        pytest.param("BWWMMM", [19, -2, -2, 10, 10, 10], id="the worked example"),
        pytest.param("BBWWMM", [5, 13, -2, -2, -2, -2], id="minority loses a tie, and pays"),
        pytest.param("BBBWMM", [5, 5, 11, -2, -2, -2], id="minority loses with the majority"),
        pytest.param("WWMWMW", [-2, -2, 12, -2, 16, -2], id="minority wins on no bets at all"),
        pytest.param("WBWBWW", [-2, 7, -2, 11, -2, -2], id="to the nearest winner on the right"),
        pytest.param("WWWWWW", [0] * 6, id="with no winner nobody pays"),
        pytest.param("MMMMMM", [0] * 6, id="no bets on either colour is a tie"),
        pytest.param("BBBBBB", [5] * 6, id="everyone can win"),
    ],
)
def test_payouts_when_black_is_caught(bets, scores):
    match = catch(racing(bets), BLACK)
    assert match.game.scores == scores == match.game.outcome().scores


def test_a_bet_is_secret_until_the_catch_and_then_goes_back_to_its_hand():
    match = at_the_bets()
    since = len(match.events)
    bet(match, "M")
    assert "Minority" not in repr(match.events_for(1, since))
    bet(match, " BBBBB")
    assert match.view(0).cards[BET[0]] == ["Minority"]
    assert match.view(1).cards[BET[0]] == match.view(None).cards[BET[0]] == [None]
    assert match.view(1).cards[HAND[0]] == [None, None]
    since = len(match.events)
    catch(match, WHITE)
    assert "Minority" in repr(match.events_for(None, since))
    assert len(match.game.cards[HAND[0]]) == 3
    bet(match, "WWWWWW")
    assert match.view(1).cards[BET[0]] == [None]


def test_hands_cannot_be_opened():
    with pytest.raises(Refused):
        dealt(JAGSPILL, 6, hands="open")


# The end


def play_rounds(match, *rounds):
    for bets in rounds:
        catch(bet(match, bets), BLACK)
    return match


def test_the_highest_score_wins_at_the_target():
    assert play_rounds(at_the_bets(), "BWWWWW").game.outcome().scores[0] == 25
    assert play_rounds(at_the_bets(), "BWWWWW").view(None).outcome.winners == (0,)
    assert play_rounds(at_the_bets(), "BWWWWM").deciding


def test_a_longer_game_goes_to_fifty():
    match = play_rounds(at_the_bets(target=50), "BWWWWW")
    assert match.deciding
    assert not play_rounds(match, "BWWWWW").deciding


def test_level_leaders_play_on():
    match = play_rounds(at_the_bets(), *["BBBBBB"] * 5)
    assert (match.game.scores, match.game.round) == ([25] * 6, 6)
    outcome = play_rounds(match, "BBBBBW").view(None).outcome
    assert (outcome.winners, outcome.capped) == ((4,), False)


def test_after_fifteen_rounds_the_highest_score_wins_anyway():
    outcome = play_rounds(at_the_bets(), "BBWBBW", *["WWWWWW"] * 14).view(None).outcome
    assert (outcome.winners, outcome.capped) == ((1, 4), True)


# Other ways to play


def test_a_cat_and_a_dog_can_stand_for_the_balls():
    match = catch(racing(passing="pets"), WHITE)
    assert "Jagspill! The white dog is caught." in log_of(match, None)


def choose_paces(match, paces):
    for seat, pace in enumerate(paces):
        play(match, seat, "pace", value=pace)


def test_an_untimed_race_has_no_clock_and_its_paces_are_sealed():
    match = bet(at_the_bets(clock="untimed"), "BBBWWW")
    since = len(match.events)
    choose_paces(match, [(SLOW, QUICK)] * 5)
    assert match.deadline is None
    assert "slow" not in repr(match.events_for(5, since))
    assert not any(match.game.paces)


@pytest.mark.parametrize(("pace", "caught"), [((SLOW, QUICK), "black"), ((QUICK, SLOW), "white")])
def test_the_ball_that_is_dawdled_on_is_caught(pace, caught):
    match = bet(at_the_bets(clock="untimed"), "BBBWWW")
    choose_paces(match, [pace] * 6)
    assert f"Jagspill! The {caught} ball is caught." in log_of(match, None)


def test_an_even_lap_is_followed_by_another_until_the_reach_settles_it():
    match = bet(at_the_bets(clock="untimed"), "BBBWWW")
    start = match.game.balls
    choose_paces(match, [(QUICK, QUICK)] * 6)
    assert max(now - was for now, was in zip(match.game.balls, start, strict=True)) == 12
    for _ in range(4):
        assert match.game.round == 1
        choose_paces(match, [(QUICK, QUICK)] * 6)
    assert match.game.round == 2
