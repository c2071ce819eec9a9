"""The turn of You Are in My Team Now: portraits, cards, challenges, swaps and chains."""

import pytest

from game.catalogue import find
from game.engine.match import Match
from game.engine.setup import Refused
from game.rules.my_team.drawings import MOST_POINTS, MOST_STROKES
from game.rules.my_team.pieces import DARES, GALLERY, HAND, HOME, PARTS, TABLE
from tests.support.tables import dealt, log_of, play

MY_TEAM = find("my_team")
# Everyone holds a piece of each of the next three seats, and shows the head.
SCATTERED = [f"{(n + 2) % 4}m {(n + 3) % 4}l / {(n + 1) % 4}h" for n in range(4)]


def card(short):
    """`2h` is the head of seat 2."""
    part = next(part for part in PARTS if part[0] == short[-1])
    return f"{part.title()} of sitter {int(short[:-1]) + 1}"


def marker(seat):
    return f"Challenge marker {seat + 1}"


def position(holdings=SCATTERED, people=0, options=None, **facts):
    """Each seat's hand, and after a slash its cards on show. Nothing is yet being asked."""
    game = dealt(MY_TEAM, len(holdings), people=people, **options or {}).game.copy()
    for zone, cards in game.cards.items():
        if zone not in HOME:
            cards.clear()
    for seat, held in enumerate(holdings):
        for zone, names in zip((HAND[seat], TABLE[seat]), held.split("/"), strict=False):
            game.cards[zone].extend(game.setup.cards[card(name)] for name in names.split())
    vars(game).update({"steps": (), "turn": 1, "last_loser": 0} | facts)
    return game


def running(game, *methods):
    """A match in which those methods of the game have been called in turn."""
    match = Match.from_position(game)
    for method, *args in reversed(methods):
        game.then(getattr(game, method), *args)
    game._run_on()
    match.events += (events := match._journal.take())
    match.records[0] = match.records[0]._replace(events=match.records[0].events + events)
    return match


def duel(kind, holdings=SCATTERED, people=0, options=None, pair=(0, 1), seed=0, **facts):
    """One seat has challenged another, a deck is chosen, and the die shows that kind."""
    for each in range(100 * seed, 100 * seed + 100):
        game = position(holdings, people, options, seed=each, **facts)
        game.move(HOME[pair[0]], DARES[pair[1]])
        match = running(game, ("duel", pair[0]), ("declare", pair[0]))
        play(match, match.deciding[0], "choose_deck", value="Home Sweet Home")
        if game.kind == kind:
            return match
    raise AssertionError(f"the die never showed {kind}")


def won_by(seat, holdings=SCATTERED, **facts):
    match = duel("quiz", holdings, **facts)
    play(match, seat, "answer", value=(0, match.game.setup.cards[match.game.question].right))
    return match


def asked(match):
    return match.game.steps[-1].name, match.deciding


def holding(match, zone):
    return sorted(f"{each.seat}{each.part[0]}" for each in match.game.cards[zone])


def test_people_draw_or_choose_a_portrait_and_the_last_ready_passes_the_spoon_left():
    match, drawing = dealt(MY_TEAM, 5, people=2), ((2, 1, 10, 10, 199, 599),)
    assert asked(match) == ("painting", (0, 1))
    play(match, 1, "paint", value=drawing)
    play(match, 0, "sit", value=77)
    assert match.game.portraits[:2] == [77, drawing]
    assert match.game.last_loser == 1
    assert [len(match.game.cards_of(seat)) for seat in range(5)] == [3] * 5


def test_blank_paper_keeps_the_ready_made_portrait():
    match = dealt(MY_TEAM, 4, people=1)
    before = match.game.portraits[0]
    play(match, 0, "paint", value=())
    assert match.game.portraits[0] == before


@pytest.mark.parametrize(
    "drawing",
    [
        ((0, 0, 200, 5),),
        ((0, 0, -1, 5),),
        ((10, 0, 5, 5),),
        ((0, 0, 5),),
        ((0, 0, "5", 5),),
        ((0, 0, 5, 5),) * (MOST_STROKES + 1),
        ((0, 0, *(5, 5) * (MOST_POINTS + 1)),),
        "<svg/>",
    ],
    ids=range(8),
)
def test_a_drawing_must_fit_the_paper_and_the_limits(drawing):
    with pytest.raises(Refused, match="does not fit"):
        play(dealt(MY_TEAM, 4, people=1), 0, "paint", value=drawing)


def test_cards_of_ones_own_portrait_all_go_on_show_in_place_of_a_choice():
    game = position(["0h 0m 1h", "0l 2h 2m", "1m 3h 3m", "1l 2l 3l"])
    match = running(game, ("next_turn",))
    assert (holding(match, TABLE[0]), holding(match, TABLE[3])) == (["0h", "0m"], ["3l"])
    assert asked(match) == ("selecting", (1, 2))


def test_selected_cards_stay_secret_until_all_are_chosen_and_the_spoon_challenges_first():
    game = position([held.replace("/", "") for held in SCATTERED], last_loser=2)
    match, order = running(game, ("next_turn",)), []
    for seat in range(4):
        assert not any(zone.startswith("table") for zone in match.view(3).cards)
        play(match, seat, "select", card(f"{(seat + 1) % 4}h"), HAND[seat], TABLE[seat])
    while asked(match)[0] == "challenging":
        order += match.deciding
        match.play(order[-1], match.default_move(order[-1]))
    assert order == [2, 3, 0, 1]
    assert game.duellists == (2, 3)


def test_nobody_challenges_their_own_team_or_a_recruit():
    match = running(position(chains=[(0, 1), (), (2, 3), ()], turn=2), ("declare", 0))
    assert [offer.target for offer in match.decision(0).choices] == [DARES[2]]
    for seat, why in (0, "own team"), (1, "own team"), (3, "Challenge Player 3 instead"):
        with pytest.raises(Refused, match=why):
            play(match, 0, "challenge", marker(0), HOME[0], DARES[seat])


@pytest.mark.parametrize("bare", [0, 1])
def test_a_duel_is_off_if_either_side_has_no_card_on_show(bare):
    game = position([h.replace("/", "") if n == bare else h for n, h in enumerate(SCATTERED)])
    game.move(HOME[0], DARES[1])
    match = running(game, ("duel", 0), ("declare", 2))
    assert (asked(match), game.duels) == (("challenging", (2,)), 0)
    assert game.cards[HOME[0]] == [marker(0)]


def test_the_challenged_side_chooses_the_deck():
    game = position()
    game.move(HOME[3], DARES[2])
    match = running(game, ("duel", 3))
    assert asked(match) == ("choosing_deck", (2,))
    assert len(match.decision(2).choices) == 3


def test_the_winner_takes_both_cards_and_gives_any_back_and_the_loser_takes_the_spoon():
    match = won_by(0)
    assert holding(match, HAND[0]) == ["1h", "2h", "2m", "3l"]
    play(match, 0, "give", card("3l"), HAND[0], TABLE[1])
    assert (holding(match, TABLE[0]), holding(match, TABLE[1])) == ([], ["3l"])
    assert match.game.last_loser == 1


def test_of_several_cards_on_show_the_winner_takes_one():
    match = won_by(0, ["2m 3l / 1h", "0h / 1m 1l", "0m 0l / 3h", "2h 2l / 3m"])
    assert asked(match) == ("taking", (0,))
    play(match, 0, "take", card("1l"), TABLE[1], HAND[0])
    assert holding(match, HAND[0]) == ["1h", "1l", "2m", "3l"]
    assert holding(match, TABLE[1]) == ["1m"]


def test_three_markers_buy_one_swap_starting_left_of_the_spoon():
    game = position(winner_markers=[3, 2, 7, 0])
    match = running(game, ("cash_in",), ("declare", 3))
    assert asked(match) == ("swapping", (2,))
    play(match, 2, "swap", card("1h"), TABLE[0], HAND[2])
    play(match, 2, "give", card("3h"), TABLE[2], TABLE[0])
    assert (holding(match, HAND[2]), holding(match, TABLE[0])) == (["0m", "1h", "1l"], ["3h"])
    assert (asked(match), game.winner_markers[2]) == (("swapping", (2,)), 4)
    play(match, 2, "save_up")
    assert asked(match) == ("swapping", (0,))


def test_a_blind_swap_is_only_from_a_leader_who_shows_nothing_and_nobody_else_sees_it():
    game = position([SCATTERED[0], "3m 0l 2h", *SCATTERED[2:]], winner_markers=[3, 0, 0, 0])
    match = running(game, ("cash_in",), ("declare", 3))
    with pytest.raises(Refused, match="no card on show"):
        play(match, 0, "swap", None, HAND[2], HAND[0])
    since = len(match.events)
    play(match, 0, "swap", None, HAND[1], HAND[0])
    play(match, 0, "give", card("3l"), HAND[0], HAND[1])
    assert "3l" in holding(match, HAND[1])
    assert "sitter" not in repr(match.events_for(2, since))


def test_a_whole_portrait_recruits_its_sitter_with_their_cards_and_markers():
    game = position(["1h 1m / 1l", "2h 3m / 0l", "0h 0m / 3h", "2m 2l / 3l"])
    game.winner_markers = [1, 2, 0, 0]
    match = running(game, ("gather",), ("declare", 2))
    assert (game.chains[:2], game.winner_markers[:2]) == ([(0, 1), ()], [3, 0])
    assert holding(match, GALLERY) == ["1h", "1l", "1m"]
    assert holding(match, HAND[0]) == ["0l", "2h", "3m"]
    assert match.view(1).cards[HAND[0]] == match.view(0).cards[HAND[0]]
    assert match.view(2).cards[HAND[0]] == [None] * 3


@pytest.mark.parametrize(("spoon", "chain"), [(0, (1, 0)), (1, (0, 1))])
def test_when_two_hold_each_other_the_first_left_of_the_spoon_collects(spoon, chain):
    game = position(["1h 1m 1l", "0h 0m 0l", "2h 2m 3l", "3h 3m 2l"], last_loser=spoon)
    game.collect()
    assert [each for each in game.chains if each] == [chain, (2,), (3,)]


def test_a_recruits_hand_can_collect_again_at_once():
    game = position(["1h 1m 1l", "2h 2m 2l", "0h 0m 3l", "3h 3m 0l"], last_loser=3)
    game.collect()
    assert game.chains[0] == (0, 1, 2)


def test_the_designers_chain():
    adam, john, maria, lisa, santa, david = seats = range(6)
    game = position([""] * 6)
    for leader, recruit in (
        (maria, adam),
        (john, david),
        (lisa, john),
        (maria, santa),
        (maria, lisa),
    ):
        game.cards[HAND[leader]][:] = [game.setup.cards[card(f"{recruit}{p}")] for p in "hml"]
        game.collect()
    order = maria, adam, santa, lisa, john, david
    assert game.chains[maria] == order
    assert [game.outcome().places[seat] for seat in order] == [n + 1 for n in seats]
    assert not running(game, ("next_turn",)).deciding


def test_after_twenty_turns_the_largest_team_wins():
    match = running(position(chains=[(0,), (), (2, 1), (3,)], turn=20), ("next_turn",))
    outcome = match.view(None).outcome
    assert (outcome.winners, outcome.capped) == ((2,), True)


def test_members_take_turns_and_bots_stand_aside_for_people():
    chains = [(), (), (), (3, 1, 2, 0)]
    assert [position(chains=chains).member(3, n) for n in range(5)] == [3, 1, 2, 0, 3]
    assert [position(people=2, chains=chains).member(3, n) for n in range(3)] == [1, 0, 1]


def test_a_recruit_duels_with_the_teams_cards():
    match = won_by(3, chains=[(0, 3), (1,), (2,), ()], fought=[1, 0, 0, 0])
    assert match.game.duellists == (3, 1)
    assert {offer.source for offer in match.decision(3).choices} == {HAND[0]}
    assert "Player 4 took Player 3’s head." in log_of(match, None)


@pytest.mark.parametrize(("people", "is_open"), [(1, False), (2, False), (3, True)])
def test_a_roomful_has_open_hands_unless_it_says_otherwise(people, is_open):
    assert dealt(MY_TEAM, 4, people=people).game.setup.open_hands is is_open
