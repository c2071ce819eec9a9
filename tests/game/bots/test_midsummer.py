from random import Random

import pytest

from game.bots.bench import Bench
from game.bots.instinct import by_instinct
from game.bots.levels import Level
from game.catalogue import find
from game.engine.playout import random_move
from game.rules.midsummer.judgement import JUDGEMENT
from game.rules.midsummer.outlook import Outlook, Suit
from game.rules.midsummer.planning import Planner
from game.rules.midsummer.rules import (
    DECK,
    DISCARD,
    HAND,
    HIDDEN,
    PACKET,
    POT,
    SETS,
    SUITS,
    WON,
    Midsummer,
)
from tests.support.conformance import moments
from tests.support.tables import arranged, hint_of, worlds_of

GAME = find("midsummer")
NYMPH, SYLPH, FAWN, FAIRY = ONE_OF_EACH = [*SUITS]
ALL_BUT_FAWNS = [NYMPH, SYLPH, FAIRY] * 4
# A hand this full sets off a scoring round whatever is rolled.
FULL_HAND = [NYMPH] * 13


def table(asking, cards, **facts):
    rest = DISCARD if DECK in cards else DECK
    return arranged(GAME, 3, cards, rest, asking=(asking, 0), active=0, **facts)


def choice(match, level=Level.NORMAL):
    return Bench(GAME, match).bot(0, level).choose()


def played(match, level=Level.NORMAL):
    return [action.card for action in choice(match, level) if action.card]


def outcome(seats, seed, normal):
    game, luck = Midsummer(Midsummer.prepare(seats), seed).start(), Random(seed)
    while game.steps:
        seat = game.steps[-1].seats[0]
        if seat in normal:
            game.play(seat, by_instinct(JUDGEMENT, game, seat, luck, blur=0.001))
        else:
            game.play(seat, random_move(game, seat, luck))
    return game.outcome()


def test_a_bot_hides_the_suit_that_it_is_short_of():
    cards = {WON[0]: ALL_BUT_FAWNS, PACKET[0]: ONE_OF_EACH * 2, POT: ONE_OF_EACH * 2}
    assert played(table("hiding", cards, rolled=(4, 4))) == [FAWN]


def test_a_bot_drafts_towards_what_the_pot_holds():
    match = table("hiding", {PACKET[0]: ONE_OF_EACH * 2, POT: [SYLPH] * 4}, rolled=(4, 4))
    assert played(match) == [SYLPH]


def test_a_bot_leaves_for_the_pot_a_suit_that_it_can_already_win():
    cards = {WON[0]: ALL_BUT_FAWNS, HIDDEN[0]: [FAWN] * 3, PACKET[0]: [FAWN, NYMPH]}
    assert played(table("hiding", cards, rolled=(1, 1))) == [NYMPH]


def test_a_bot_plays_just_enough_to_lead_when_nobody_can_answer():
    hands = {HAND[0]: [FAWN] * 6, HAND[1]: FULL_HAND}
    assert played(table("playing", hands | {SETS[2]: [FAWN] * 2, POT: [FAWN] * 3})) == [FAWN] * 3


def test_a_bot_plays_more_against_a_big_hidden_pile():
    cards = {HAND[0]: [FAWN] * 6, HAND[1]: FULL_HAND, POT: [FAWN] * 3}
    safe, wary = (table("playing", cards | {HIDDEN[2]: [NYMPH] * n}) for n in (0, 6))
    assert len(played(wary)) > len(played(safe)) == 1


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_bot_prefers_a_small_prize_that_it_lacks_to_a_big_one_that_it_does_not(level):
    hands = {HAND[0]: [FAWN, NYMPH], HAND[1]: FULL_HAND, DECK: ONE_OF_EACH * 2}
    cards = hands | {WON[0]: ALL_BUT_FAWNS, POT: [FAWN] * 2 + [NYMPH] * 6}
    assert played(table("playing", cards), level) == [FAWN]


@pytest.mark.parametrize("lacking", [NYMPH, FAWN])
def test_all_else_being_equal_a_bot_takes_what_the_leader_lacks(lacking):
    won = [suit for suit in ONE_OF_EACH if suit != lacking] * 4 + ONE_OF_EACH
    cards = {HAND[0]: [NYMPH, FAWN] * 2, POT: [NYMPH, FAWN] * 2, WON[2]: won}
    assert set(played(table("playing", cards, scores=[0, 0, 1]))) == {lacking}


@pytest.mark.parametrize(
    ("sets", "verb"),
    [({}, "reveal"), ({SETS[1]: [FAWN] * 2}, "keep_hidden"), ({SETS[0]: [FAWN]}, "keep_hidden")],
)
def test_a_bot_reveals_only_if_that_could_change_who_wins(sets, verb):
    match = table("revealing", {HIDDEN[0]: [FAWN] * 2, POT: [FAWN] * 3} | sets, rolled=(1, 1))
    assert choice(match)[0].verb == verb


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_at_the_last_roll_a_bot_keeps_its_tie_break_unless_a_reveal_would_score(level):
    cards = {DECK: [NYMPH], WON[0]: ALL_BUT_FAWNS, POT: ONE_OF_EACH}
    last = (table("revealing", cards | {HIDDEN[0]: [s] * 2}, rolled=(1, 1)) for s in (NYMPH, FAWN))
    assert [choice(match, level)[0].verb for match in last] == ["keep_hidden", "reveal"]


def test_a_suit_is_worth_more_to_hard_with_a_richer_pot_and_most_if_it_is_the_least():
    game = table("playing", {WON[0]: ALL_BUT_FAWNS, HAND[1]: FULL_HAND}).game
    worth = Outlook(game, 0).worth
    spare, least = (
        worth(Suit(suit, 3, 0, 0, 4, 0)) - worth(Suit(suit, 0, 0, 0, 4, 0))
        for suit in (NYMPH, FAWN)
    )
    assert 0 < spare < least


def last_pick(cards):
    """Seat 0 takes one of two cards in seat 1’s turn, and the other goes to the pot."""
    cards = {PACKET[0]: [FAWN, NYMPH]} | cards
    return arranged(GAME, 3, cards, DECK, asking=("picking", 0), active=1, rolled=(2, 3))


@pytest.mark.parametrize(("needs", "other"), [(FAWN, NYMPH), (NYMPH, FAWN)])
def test_hard_keeps_from_the_pot_what_the_leader_needs_and_is_set_to_win(needs, other):
    won = [suit for suit in ONE_OF_EACH if suit != needs] * 4 + ONE_OF_EACH
    match = last_pick({WON[1]: won, SETS[1]: [needs, other] * 3})
    assert played(match, Level.HARD) == [needs]
    assert hint_of(GAME, match) == "It keeps out of the pot a suit that Player 2 is short of."


def test_hard_leaves_for_the_pot_what_it_needs_and_is_set_to_win():
    match = last_pick({WON[0]: ALL_BUT_FAWNS, SETS[0]: [FAWN] * 3})
    assert played(match, Level.HARD) == [NYMPH]
    assert hint_of(GAME, match) == "It leaves 1 Fawn for the pot, and you are short of those."


@pytest.mark.parametrize(("wanted", "other"), [(NYMPH, SYLPH), (SYLPH, NYMPH)])
def test_hard_counts_on_the_last_rival_to_take_what_they_are_drafting_towards(wanted, other):
    """Seat 0 wants a Fawn in the pot, so it leaves a decoy that seat 1 will take in its place."""
    cards = {PACKET[0]: [FAWN, NYMPH, SYLPH], WON[0]: ALL_BUT_FAWNS, SETS[0]: [FAWN] * 3}
    cards |= {SETS[2]: [wanted] * 3, POT: [wanted] * 6}
    match = arranged(GAME, 3, cards, DECK, asking=("picking", 0), active=2, rolled=(2, 3))
    assert played(match, Level.HARD) == [other]


@pytest.mark.parametrize(("level", "verb"), [(Level.NORMAL, "reveal"), (Level.HARD, "keep_hidden")])
def test_at_the_last_roll_only_hard_sees_that_a_reveal_would_throw_away_the_tie(level, verb):
    """Seat 0 is as short of Fairies as of Fawns, so more Fawns cannot add to its score."""
    cards = {DECK: [NYMPH], WON[0]: [NYMPH, SYLPH] * 4, HIDDEN[0]: [FAWN] * 2, POT: [FAWN] * 4}
    match = table("revealing", cards | {HIDDEN[1]: [NYMPH]}, rolled=(1, 1))
    assert choice(match, level)[0].verb == verb


@pytest.mark.parametrize(
    ("draft", "order"), [("long", [1, 2, 0, 1, 2]), ("short", [0, 1, 1, 2, 2])]
)
def test_hard_knows_who_picks_next_in_either_draft(draft, order):
    match = arranged(GAME, 3, {}, DECK, {"draft": draft}, active=0, rolled=(4, 4))
    assert Planner(match.game, 0, imagine=list).pickers(passed_on=6) == order


def test_a_hint_for_a_set_names_the_prize():
    cards = {HAND[0]: [FAWN] * 2, HAND[1]: FULL_HAND, WON[0]: ALL_BUT_FAWNS, POT: [FAWN] * 3}
    said = "It puts you ahead in Fawns, which you are short of, with 3 in the pot."
    assert hint_of(GAME, table("playing", cards)) == said


@pytest.mark.parametrize(
    ("rivals", "said"),
    [
        ([], "It wins you 3 Fawns, and no rival has anything to reveal."),
        ([NYMPH], "It wins you 3 Fawns, unless a rival’s reveal beats or ties yours."),
    ],
)
def test_a_hint_promises_a_win_only_if_no_reveal_can_stop_it(rivals, said):
    cards = {HIDDEN[0]: [FAWN] * 2, HIDDEN[1]: rivals, POT: [FAWN] * 3, WON[0]: ALL_BUT_FAWNS}
    assert hint_of(GAME, table("revealing", cards, rolled=(1, 1))) == said


def test_ratings_do_not_depend_on_what_a_seat_cannot_see():
    for match in moments(GAME, 3, {}, seed=1, count=40):
        seat, real = match.deciding[0], match.game
        other, choices = worlds_of(match, seat).guess(Random(0)), real.choices(seat)
        assert JUDGEMENT.rate(real, seat, (), choices) == JUDGEMENT.rate(other, seat, (), choices)


@pytest.mark.parametrize(("seats", "games"), [(2, 40), (3, 40), (4, 40), (5, 150)])
def test_a_table_of_normal_bots_seldom_ends_with_everyone_on_zero(seats, games):
    blanks = sum(not any(outcome(seats, seed, range(seats)).scores) for seed in range(games))
    assert blanks < 0.05 * games


@pytest.mark.parametrize(("seats", "share"), [(2, 0.85), (5, 0.4)])
def test_normal_beats_random_play(seats, share):
    assert sum(outcome(seats, seed, [0]).share(0) for seed in range(20)) >= share * 20
