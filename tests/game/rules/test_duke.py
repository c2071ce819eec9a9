from collections import Counter
from itertools import chain

import pytest

from game.bots.levels import Level
from game.engine.setup import NO_LIMIT, Refused
from game.players import parse_seats
from game.rules.duke.hosting import MINUTE
from game.rules.duke.pieces import EARL, PHRASE, RANK, RANKS, SPENT
from game.session import Session
from game.storage.matches import Keeper, resume
from tests.support.parties import (
    DUKE,
    RANKS_HELD,
    do,
    earn_action,
    finish_match,
    hush,
    party,
    question,
    real_party,
    talk,
)
from tests.support.tables import act, dealt, log_of, play


def ranks(match, *seats):
    return [str(match.game.cards[RANK[seat]][0]) for seat in seats]


def verbs(match):
    return {offer.verb for offer in match.decision(match.deciding[0]).choices}


def with_rank(seat, rank):
    return (*RANKS_HELD[:seat], rank, *RANKS_HELD[seat + 1 :])


def title_match(**facts):
    match = party(("Earl", "Knight", "Baron", *RANKS_HELD[3:]), **facts)
    do(match, "aspire")
    return match


@pytest.mark.parametrize("seats", [8, 13, 30])
def test_the_ranks_are_dealt_evenly_and_the_guests_mingle_in_fives_at_most(seats):
    game = dealt(DUKE, seats).game
    held = Counter(map(game.height_of, game.seats))
    assert held.pop(6) == 1
    assert (len(held), max(held.values()) - min(held.values()) <= 1) == (6, True)
    assert len({game.phrase_of(seat) for seat in game.seats}) == seats
    assert sorted(chain(*game.groups)) == [*game.seats]
    assert {*map(len, game.groups)} <= {4, 5}


def test_a_guest_sees_their_own_cards_and_nobody_else_does():
    match = party()
    for viewer in 0, 1, None:
        cards = match.view(viewer).cards
        assert (cards[RANK[0]], cards[PHRASE[0]]) == (
            (["Squire"], ["delicious"]) if viewer == 0 else ([None], [None])
        )
        assert match.view(viewer).facts["duke"] == 7


def test_only_the_group_hears_its_talk():
    match = talk(party(people=1))
    assert "trifle" in log_of(match, 2)[0]
    for outsider in 3, None:
        assert "ladder" not in str(match.events_for(outsider))


def test_what_one_of_several_people_hears_the_room_hears():
    assert "ladder" in log_of(talk(party(people=4)), None)[-1]


def test_a_true_claim_earns_an_action_and_a_new_phrase():
    match = earn_action(party())
    assert (question(match), match.deciding, match.game.other) == ("acting", (0,), 1)
    assert match.game.cards[SPENT] == ["delicious"] != match.game.cards[PHRASE[0]]


def test_a_bystander_may_claim_on_the_same_reply():
    match = talk(party())
    do(match, "claim", 2)
    do(match, "claim", 0)
    hush(match)
    for seat in 2, 0:
        assert (question(match), match.deciding) == ("acting", (seat,))
        do(match, "look")
        do(match, "leave")


@pytest.mark.parametrize(("guest", "reply", "claimant"), [(1, 2, 0), (7, 0, 0), (2, 0, 2)])
def test_a_claim_on_nothing_or_on_the_duke_or_on_oneself_is_false(guest, reply, claimant):
    match = talk(party(), guest, reply)
    do(match, "claim", claimant)
    assert (match.game.forfeits[claimant], match.game.cards[SPENT]) == (1, [])


@pytest.mark.parametrize(("sat_out", "next_up"), [(False, 2), (True, 1)])
def test_a_false_claim_costs_a_turn_but_never_two_running(sat_out, next_up):
    match = talk(party(sat_out=[sat_out] * 8))
    do(match, "claim", 1)
    hush(match)
    assert (question(match), match.deciding) == ("approaching", (next_up,))
    assert match.game.forfeits[1] == sat_out


def test_a_claim_that_is_too_late_is_lost():
    match = talk(party())
    hush(match)
    assert (question(match), match.deciding) == ("approaching", (1,))


def test_with_timers_off_one_press_carries_on_for_all_the_people():
    match = talk(party(people=3, options={"timers": "off"}))
    assert match.deadline == NO_LIMIT
    do(match, "let_pass", 1)
    assert match.deciding == (7,)


def test_a_look_is_for_one_guest_alone_and_a_rank_one_step_up_can_be_captured():
    match = earn_action(party())
    do(match, "look")
    assert [match.view(seat).cards[RANK[1]] for seat in (0, 2)] == [["Knight"], [None]]
    assert "Knight" not in str(match.events_for(2))
    do(match, "capture")
    assert ranks(match, 0) == ["Knight"]
    assert match.game.cards[RANKS][0] == "Squire"
    assert match.view(0).cards[RANK[1]] == [None]
    assert match.game.seen[:3] == [(), ((0, 3),), ()]


@pytest.mark.parametrize("rank", ["Peasant", "Squire", "Baron"])
def test_no_other_rank_can_be_captured_but_it_is_remembered(rank):
    match = earn_action(party(with_rank(1, rank)))
    do(match, "look")
    assert verbs(match) == {"leave"}
    assert match.game.seen[0] == ((1, match.game.height_of(1)),)


def test_a_blind_swap_is_followed_by_those_who_knew_either_rank():
    match = earn_action(party(seen=[(), (), ((1, 3),), *[()] * 5]))
    do(match, "swap")
    assert ranks(match, 0, 1) == ["Knight", "Squire"]
    assert match.game.seen[:4] == [((1, 2),), ((0, 3),), ((0, 3),), ()]


@pytest.mark.parametrize(("rank", "steps"), [("Baron", ["look", "capture"]), ("Jester", ["swap"])])
def test_whoever_wins_an_earl_faces_the_duke_at_once_and_starts(rank, steps):
    match = earn_action(party((rank, "Earl", "Knight", *RANKS_HELD[3:]), defended_at=0))
    for verb in steps:
        do(match, verb)
    assert (question(match), match.deciding, match.game.contestants) == ("building", (0,), (0, 7))


def test_an_earl_who_wins_is_duke_and_the_old_duke_draws_a_rank():
    match = title_match(turn=2)
    finish_match(match, winner=0)
    game = match.game
    assert (game.duke, game.cards[RANK[0]], len(game.cards[RANK[7]])) == (0, [], 1)
    assert (game.cards[RANKS][0], game.reigns[7]) == ("Earl", 2)


@pytest.mark.parametrize(("favours", "by", "duke"), [(0, 0, 7), (0, 1, 0), (1, 1, 7), (1, 2, 0)])
def test_the_duke_takes_ties_and_spends_any_favour(favours, by, duke):
    match = title_match(favoured=bool(favours))
    finish_match(match, winner=0, by=by)
    assert (match.game.duke, match.game.favoured, match.game.cards[RANKS][0]) == (duke, 0, "Earl")


def test_the_duke_earns_a_favour_and_no_action():
    match = talk(
        party(
            phrases=(
                "cheers",
                "sorry",
                "weather",
                "holiday",
                "exactly",
                "lovely",
                "perhaps",
                "delicious",
            )
        )
    )
    do(match, "claim", 7)
    hush(match)
    assert (match.game.favoured, question(match)) == (True, "approaching")


def test_when_nobody_holds_an_earl_the_next_rank_drawn_is_one():
    match = earn_action(party(with_rank(2, "Jester")))
    do(match, "look")
    do(match, "capture")
    assert match.game.height_of(1) == EARL
    assert "aspire" in verbs(match)


@pytest.mark.parametrize(
    ("turn", "defended_at", "may"), [(9, 8, False), (8, 7, True), (73, 72, True)]
)
def test_the_duke_rests_for_a_round_after_a_match_except_in_the_last(turn, defended_at, may):
    match = party(with_rank(0, "Earl"), turn=turn, defended_at=defended_at)
    assert ("aspire" in verbs(match)) == may
    assert "aspire" not in {offer.verb for offer in match.open_decision(0).choices}


@pytest.mark.parametrize("legs", [1, 2])
def test_the_guest_who_is_challenged_starts_and_the_winner_takes_an_action(legs):
    match = party(options={"legs": legs})
    play(match, 0, "dare", value=2)
    do(match, "accept")
    assert (question(match), match.deciding, match.game.legs) == ("building", (2,), legs)
    finish_match(match, winner=2)
    assert (question(match), match.deciding, match.game.other) == ("acting", (2,), 0)
    assert {record.seat for record in match.records[1:]} == {0, 2}
    assert not any("cube" in sentence for sentence in log_of(match, 1))


def test_a_tied_challenge_earns_nothing():
    match = party()
    play(match, 0, "dare", value=2)
    do(match, "accept")
    finish_match(match)
    assert (question(match), match.deciding) == ("approaching", (1,))


def test_there_are_two_challenges_and_one_refusal_and_none_with_the_duke():
    match = party()
    with pytest.raises(Refused):
        play(match, 0, "dare", value=7)
    play(match, 0, "dare", value=2)
    do(match, "refuse")
    play(match, 1, "dare", value=2)
    assert (verbs(match), match.game.challenges[:3]) == ({"accept"}, [1, 1, 2])
    assert verbs(party(challenges=[0] * 8)) == {"approach"}


def test_the_last_duke_wins_and_the_rest_go_by_their_reigns_and_then_their_ranks():
    match = party(turn=79, crowned_at=78, reigns=[0, 0, 0, 70, 8, 0, 0, 0])
    hush(talk(match))
    assert match.view(None).outcome.places == (7, 6, 4, 2, 3, 5, 7, 1)
    assert match.view(None).cards[RANK[2]] == ["Earl"]


def test_everyone_has_ten_turns_in_changing_groups():
    match, groups = dealt(DUKE, 8), set()
    while match.deciding:
        groups.add(match.game.groups)
        match.play(match.deciding[0], match.default_move(match.deciding[0]))
    turns = Counter(r.seat for r in match.records[1:] if r.move[0].verb == "approach")
    assert (turns, len(groups)) == (dict.fromkeys(range(8), 10), 10)


def test_a_persons_group_talks_first():
    assert all(0 in dealt(DUKE, 30, seed, people=1).game.groups[0] for seed in range(5))


def test_a_match_resumes_in_the_pause_for_claims(database):
    match = talk(party(people=1))
    match.advance(120)
    do(match, "claim", 2)
    keeper = Keeper(database, DUKE, match)
    keeper.save(parse_seats("human,easy:7"))
    keeper.finish()
    _, back, *_ = resume(database, keeper.number)
    assert (back.now, back.deadline, back.deciding) == (120, 300, (0, 1, 7))
    do(back, "claim", 0)
    assert back.game.cards[SPENT] == ["too much", "delicious"]


# A real party


def visit(match, guest):
    play(match, 0, "step_up", value=guest)
    return match


def test_a_real_party_needs_every_guest_to_be_human():
    match = dealt(DUKE, 8, people=7, party=60)
    assert not match.game.on_wall_time
    assert "must be human" in log_of(match, None)[0]


def test_a_guest_reports_their_phrase_from_anybody_but_the_duke():
    match = visit(real_party(), 3)
    heard = act("heard_it")
    assert {o.value for o in match.decision(3, (heard,)).choices[1:]} == {0, 1, 2, 4, 5, 6}
    match.play(3, (heard, act("report", value=4)))
    assert log_of(match, None)[-1] == "Player 4 heard Player 5 say “sorry”."
    do(match, "look")
    do(match, "capture")
    do(match, "note")
    assert (ranks(match, 3), question(match)) == (["Peasant"], "resting")


def test_the_duke_can_only_look_and_an_earl_can_challenge_at_any_time():
    assert verbs(visit(real_party(), 7)) == {"step_away"}
    match = visit(real_party(), 2)
    do(match, "aspire")
    assert match.game.contestants == (2, 7)


def test_a_guest_may_refuse_any_number_of_challenges():
    match = real_party()
    for _ in range(3):
        visit(match, 3).play(3, (act("throw_down"), act("summon", value=4)))
        do(match, "refuse")
    assert question(match) == "resting"


def test_the_cards_of_a_guest_who_wanders_off_are_put_away():
    match = visit(real_party(), 3)
    match.advance(MINUTE)
    assert question(match) == "resting"


def test_so_is_a_rank_that_they_were_looking_at():
    match = visit(real_party(), 3)
    match.play(3, (act("heard_it"), act("report", value=0)))
    do(match, "look")
    match.advance(MINUTE)
    assert (question(match), match.view(3).cards[RANK[0]]) == ("resting", [None])


def test_a_guest_who_wanders_off_from_an_action_takes_none():
    match = visit(real_party(), 3)
    match.play(3, (act("heard_it"), act("report", value=0)))
    match.advance(MINUTE)
    assert (question(match), match.game.seen[3]) == ("resting", ())
    assert log_of(match, None)[-1] == "Player 4 wandered off, and took no action."


def test_a_real_party_ends_by_the_clock_on_the_wall(monkeypatch):
    wall = [0.0]
    monkeypatch.setattr("game.clock.time.time", lambda: wall[0])
    session = Session(DUKE, real_party(), parse_seats("human:8"))
    for wall[0], over in (3599, False), (3600.1, True):
        session.update(0)
        assert (not session.deciding) == over
    (_, (_, reign)) = session.view(None).outcome.epilogues[7]
    assert reign.text(()) == "Reigned for 60 minutes."


def test_a_guest_who_comes_back_to_a_real_party_can_step_up_at_once():
    session = Session(DUKE, real_party(), parse_seats("human:8"))
    for level in Level.EASY, None:
        session.hand_over(3, level)
        guests = [offer.value for offer in session.decision(*session.deciding).choices]
        assert (3 in guests) == (level is None)


def test_a_match_that_runs_past_the_end_is_played_out():
    match = visit(real_party(), 2)
    do(match, "aspire")
    match.advance(61 * MINUTE)
    finish_match(match, winner=2)
    assert match.view(None).outcome.winners == (2,)
