from random import Random

import pytest

from game.catalogue import find
from game.engine.match import Match
from game.engine.setup import Refused
from game.rules.good_fences.pieces import (
    BAG,
    BAGS,
    BLUE,
    DISTRICT,
    FIST,
    GREEN,
    INFORMER,
    JOB,
    NAMES,
    RANK,
    RED,
    ROLE,
    STONES,
    TRUE_THIEF,
    Job,
    exits_for,
)
from game.rules.good_fences.talk import BY_RANK, EVENLY, MY_SIDE
from tests.support.tables import act, dealt, log_of, play, play_at_random

FENCES = find("good_fences")
DOCKS, MARKET, TEMPLE, CASTLE, TAVERN, MINT = range(6)
# Seats 0, 1 and 2 hold the tokens of the rulebook's example, and the rest each end up alone.
RANKS = 2, 5, 7, 1, 3, 4, 6, 8
MEETING = DOCKS, DOCKS, DOCKS, MARKET, TEMPLE, CASTLE, TAVERN, MINT


def table(going=MEETING, jobs=None, informer=None, **facts):
    """The start of a round, with each thief one red path away from where they are `going`."""
    options = {"jobs": "on" if jobs else "off", "guard": "off" if informer is None else "on"}
    game = dealt(FENCES, 8, **options).game.copy()
    printed = game.setup.cards
    game.haunts = tuple(exits_for(8)[district][RED] for district in going)
    for district, zone in enumerate(DISTRICT):
        here = [seat for seat in game.seats if game.haunts[seat] == district]
        game.cards[zone][:] = [printed[f"Thief {seat + 1}"] for seat in here]
    for seat in game.seats:
        game.cards[RANK[seat]][:] = [printed[f"Rank {RANKS[seat]}"]]
        game.cards[JOB[seat]][:] = [printed[jobs[seat]]] if seat in (jobs or ()) else []
        if informer is not None:
            game.cards[ROLE[seat]][:] = [printed[INFORMER if seat == informer else TRUE_THIEF]]
    vars(game).update(facts)
    return Match.from_position(game)


def asked(match):
    return match.game.steps[-1].name


def claim(match, claims=None):
    for seat in match.deciding:
        if seat in (claims or ()):
            play(match, seat, "claim", value=NAMES[claims[seat]])
        else:
            play(match, seat, "keep_quiet")
    return match


def walk(match, tip=None):
    for seat in match.deciding:
        move = (act("walk", RED, STONES, DISTRICT[match.game.exits(seat)[RED]]),)
        if INFORMER in match.game.cards[ROLE[seat]]:
            move = (act("inform", INFORMER, ROLE[seat], DISTRICT[tip]), *move)
        match.play(seat, move)
    return match


def met(tip=None, **position):
    return walk(claim(table(**position)), tip)


def confer(match, words=None):
    for seat in match.deciding:
        verb, terms = (words or {}).get(seat, ("listen", None))
        play(match, seat, verb, value=terms)
    return match


def show_stones(match, *rebels):
    for seat in match.deciding:
        play(match, seat, "palm", RED if seat in rebels else GREEN, STONES, FIST)
    return match


def stake(match, *amounts):
    for seat in match.deciding:
        play(match, seat, "stake", value=amounts[seat])
    return match


def unchallenged(words=None, **position):
    return show_stones(confer(met(**position), words))


def press(match, seat, verb):
    match.play(seat, (next(o for o in match.decision(seat).choices if o.verb == verb),))


def bag(mate, gold):
    return act("pass_bag", BAG, BAGS, RANK[mate]), act("fill_bag", target=RANK[mate], value=gold)


def ranks(match, seats=3):
    return [match.game.rank_of(seat) for seat in range(seats)]


@pytest.mark.parametrize(("seats", "districts"), [(8, 6), (9, 6), (10, 8), (13, 8), (14, 10)])
def test_the_deal_spreads_thieves_over_a_city_where_any_two_can_meet(seats, districts):
    game, exits = dealt(FENCES, seats).game, exits_for(seats)
    assert (game.scores, game.victims) == ([20] * seats, (2,) * districts)
    assert sorted(map(game.rank_of, game.seats)) == list(range(1, seats + 1))
    assert {len(game.pack_in(district)) for district in range(districts)} == {1, 2}
    assert all(len({here, *ways.values()}) == 4 for here, ways in enumerate(exits))
    reached = {0}
    for _ in range(10):
        reached = {to for here in reached for to in exits[here].values()}
    assert len(reached) == districts


def test_a_stone_leads_only_down_its_own_path_and_all_move_at_once():
    match = claim(table())
    with pytest.raises(Refused, match="that stone leads to the Docks"):
        play(match, 0, "walk", RED, STONES, DISTRICT[TEMPLE])
    before = match.view(1).cards
    play(match, 0, "walk", GREEN, STONES, DISTRICT[TEMPLE])
    assert match.view(1).cards == before
    assert "sealed:0" not in match.view(1).facts
    assert walk(match).game.pack_in(TEMPLE) == (0, 4)


def test_a_claim_is_public_and_binds_nobody():
    match = claim(table(), {0: TEMPLE, 1: DOCKS})
    assert match.view(None).facts["claims"][:3] == (TEMPLE, DOCKS, None)
    assert "Player 1 did not go where they said." in log_of(walk(match), None)


def test_the_rulebooks_three_thieves_loot_75_and_loners_keep_their_own():
    match = unchallenged()
    assert (match.deciding, match.game.loot_of(0)) == ((0,), 75)
    assert match.game.scores[3:] == [29, 32, 32, 35, 38]


@pytest.mark.parametrize(
    ("preset", "gains"),
    [
        ("share_evenly", [25, 25, 25]),
        ("share_by_rank", [38, 25, 12]),
        ("share_with_side", [25, 25, 25]),
        ("keep_all", [75, 0, 0]),
        ("keep_word", [38, 25, 12]),
    ],
)
def test_each_preset_splits_the_loot(preset, gains):
    match = unchallenged({0: ("offer", BY_RANK)})
    press(match, 0, preset)
    assert [gold - 20 for gold in match.game.scores[:3]] == gains


def test_a_leader_may_split_to_the_coin_but_only_what_there_is_and_only_in_the_pack():
    match = unchallenged()
    with pytest.raises(Refused, match="Player 4 is not in your pack"):
        match.decision(0, bag(3, 1))
    with pytest.raises(Refused, match="how much of the 5 gold"):
        match.decision(0, (*bag(1, 70), *bag(2, 6)))
    match.play(0, (*bag(1, 70), *bag(2, 1), act("keep_rest", value=4)))
    assert match.game.scores[:3] == [24, 90, 21]


def test_an_unchallenged_leader_may_swap_tokens_and_the_heir_splits():
    match = unchallenged()
    play(match, 0, "step_down", "Rank 2", RANK[0], RANK[2])
    assert (ranks(match), match.deciding) == ([7, 5, 2], (2,))
    assert "step_down" not in {offer.verb for offer in match.decision(2).choices}
    press(match, 2, "keep_all")
    assert match.game.scores[:3] == [20, 20, 95]


def test_only_followers_show_stones_and_blue_supports_too():
    match = confer(met())
    assert match.deciding == (1, 2)
    play(match, 1, "palm", BLUE, STONES, FIST)
    assert match.view(2).facts["stones"][1] is None
    assert asked(show_stones(match)) == "sharing"


def test_a_tie_leaves_the_leader_in_charge_and_every_stake_is_lost():
    match = stake(show_stones(confer(met()), 2), 4, 3, 7)
    assert (ranks(match), match.game.scores[:3]) == ([2, 5, 7], [16, 17, 13])
    assert match.game.loot_of(0) == 3 * (8 + 4)
    with pytest.raises(Refused, match="only if nobody challenged"):
        play(match, 0, "step_down", "Rank 2", RANK[0], RANK[1])
    press(match, 0, "share_with_side")
    assert (match.game.scores[:3], asked(match)) == ([34, 35, 13], "claiming")


def test_a_stake_is_sealed_and_no_more_than_the_purse():
    match = show_stones(confer(met(scores=[20, 0, *[20] * 6])), 2)
    assert match.deciding == (0, 2)
    with pytest.raises(Refused):
        play(match, 0, "stake", value=21)
    play(match, 0, "stake", value=20)
    assert (match.view(2).facts["stakes"][0], match.view(2).facts["scores:0"]) == (None, 20)


def test_the_best_ranked_challenger_takes_over_and_may_rank_the_rest_anew():
    match = stake(show_stones(confer(met()), 1, 2), 5, 0, 6)
    assert (ranks(match), match.deciding) == ([5, 2, 7], (1,))
    assert match.game.loot_of(1) == 3 * (8 + 5)
    press(match, 1, "share_evenly")
    with pytest.raises(Refused, match="must keep the highest rank"):
        match.decision(1, (act("reassign", "Rank 2", RANK[1], RANK[0]),))
    match.play(1, (act("reassign", "Rank 5", RANK[0], RANK[2]), act("settle_ranks")))
    assert ranks(match) == [7, 2, 5]


def test_upkeep_clears_robbed_districts_and_fills_the_others():
    match = unchallenged(going=(*MEETING[:7], DOCKS))
    press(match, 0, "keep_all")
    assert (match.game.victims, match.game.round) == ((0, 0, 0, 0, 0, 3), 2)


def test_the_most_gold_wins_and_the_lower_number_breaks_a_tie():
    match = unchallenged(round=10, scores=[20, 100, 100, *[0] * 5])
    press(match, 0, "share_evenly")
    assert match.view(None).outcome.places[:3] == (3, 1, 2)


@pytest.mark.parametrize("rounds", [6, 14])
def test_the_lobby_sets_the_length(rounds):
    assert play_at_random(dealt(FENCES, 8, rounds=rounds), Random(0)).game.round == rounds


def test_only_the_pack_hears_a_promise_or_learns_that_it_was_broken():
    words = {0: ("offer", EVENLY), 1: ("pledge", None), 2: ("plot", MY_SIDE)}
    match = stake(show_stones(confer(met(), words), 1), 9, 1, 0)
    press(match, 0, "share_with_side")
    private = [
        "Player 1: “I’ll share evenly.”",
        "Player 2: “I’ll back Player 1.”",
        "Player 3: “A coup! I’ll share with my side.”",
        "Player 2 promised to back the Leader, and challenged!",
        "Player 3 promised a coup, and backed the Leader!",
        "Player 1 broke a promise, and paid less!",
    ]
    for seat in 0, 1, 2, 3, None:
        assert [s for s in log_of(match, seat) if s in private] == private * (seat in (0, 1, 2))
    assert all(promise.broken for promise in match.game.promises(2).values())
    assert [v for k, v in match.view(3).facts.items() if k.startswith("heard")] == [()]


def test_paying_more_than_promised_breaks_no_word():
    match = unchallenged({0: ("offer", BY_RANK)})
    press(match, 0, "share_evenly")
    assert not match.game.promises(1)[0].broken
    assert match.view(None).facts["dealings"][0] == (100,)


def test_the_log_leads_with_ones_own_pack_and_gives_another_one_line():
    match = unchallenged(going=(*MEETING[:4], *[MARKET] * 4))
    press(match, 0, "share_evenly")
    press(match, 3, "keep_all")
    assert log_of(match, 1) == [
        "The thieves slip through the streets.",
        "Player 1, Player 2 and Player 3 met at the Docks. Player 1 leads.",
        "The fists open.",
        "Nobody challenged Player 1.",
        "The loot is 3 × 25 = 75.",
        "Player 2 and Player 3 got 25 each.",
        "Docks: Player 1 kept 25 of 75.",
        "Market: Player 4 kept 183 of 183.",
        "Round 2 of 10.",
    ]


def test_with_day_jobs_everyone_has_one_for_all_to_see():
    cards = dealt(FENCES, 16, jobs="on").view(None).cards
    assert {cards[zone][0] for zone in JOB[:16]} <= set(Job.printed())
    assert JOB[0] not in dealt(FENCES, 16).view(None).cards


@pytest.mark.parametrize(
    ("job", "preset", "gains"),
    [
        ("Baker", "keep_all", [75, 2, 0]),
        ("Tollkeeper", "keep_all", [75, 2, 0]),
        ("Beggar", "keep_all", [75, 6, 0]),
        ("Beggar", "share_evenly", [25, 25, 25]),
        ("Locksmith", "keep_all", [84, 0, 0]),
        ("Innkeeper", "keep_all", [100, 0, 0]),
        ("Chimney Sweep", "keep_all", [75, 0, 0]),
        ("Undertaker", "keep_all", [75, 0, 0]),
    ],
)
def test_a_supporters_day_job(job, preset, gains):
    match = unchallenged(jobs={1: job})
    press(match, 0, preset)
    assert [gold - 20 for gold in match.game.scores[:3]] == gains


@pytest.mark.parametrize(
    ("job", "purse"), [("Pawnbroker", 16), ("Undertaker", 18), ("Locksmith", 13), ("Innkeeper", 13)]
)
def test_a_beaten_challengers_day_job(job, purse):
    match = stake(show_stones(confer(met(jobs={1: job})), 1), 8, 7, 0)
    assert match.game.loot_of(0) == 39
    press(match, 0, "keep_all")
    assert match.game.scores[1] == purse


def test_a_blacksmith_adds_five_to_a_coup():
    match = stake(show_stones(confer(met(jobs={1: "Blacksmith"})), 1), 4, 0, 0)
    assert "Player 2 toppled Player 1, by 5 to 4!" in log_of(match, 0)


def test_a_chimney_sweep_does_best_alone():
    assert unchallenged(jobs={3: "Chimney Sweep"}).game.scores[3] == 29 + 3 * 6


def test_the_guard_seizes_the_loot_and_the_informer_is_paid_when_unmasked():
    match = unchallenged(informer=5, tip=DOCKS, round=10)
    assert (match.game.loot_of(0), match.game.cut, match.game.scores[5]) == (0, 3, 32)
    assert match.view(0).cards[ROLE[5]] == [None]
    press(match, 0, "stay_on")
    assert "Docks: the Guard seized 75." in log_of(match, None)
    assert match.view(0).cards[ROLE[5]] == [INFORMER]
    assert match.view(0).outcome.points[5] == (32, 3)
    assert match.view(0).outcome.points[0] == (20, 0)


def test_nothing_that_others_see_depends_on_who_the_informer_is():
    matches = [unchallenged(informer=seat, tip=MINT) for seat in (1, 6)]
    for seat in 0, None:
        assert matches[0].events_for(seat) == matches[1].events_for(seat)


def test_the_informer_must_name_a_district_and_nobody_else_can():
    match = claim(table(informer=1))
    assert {offer.target for offer in match.decision(1).choices} == set(DISTRICT[:6])
    assert {offer.verb for offer in match.decision(1).choices} == {"inform"}
    assert {offer.verb for offer in match.decision(0).choices} == {"walk"}
    assert walk(match, DOCKS).view(0).facts["raided"] is None
