from collections import Counter

import pytest

from game.engine.setup import Refused
from game.rules.menagerie.creatures import DECK_RULE
from game.rules.menagerie.places import (
    DISCARD,
    DRAWN,
    GOAL_PILE,
    GOALS,
    HAND,
    OFFERED,
    PILE,
    SPACES,
)
from tests.game.rules.test_menagerie_troupes import (
    GAME,
    MIA,
    TOM,
    asked,
    attack,
    bring_in,
    pass_turn,
    table,
)
from tests.support.tables import dealt, log_of, memory_of, play

SETUP = GAME.rules().prepare(2)
EXTRAS = DECK_RULE.choices(SETUP)
GIANTS = ["Plodding Tom", "Big Wendy"]


def creatures_in(game):
    return Counter(card for zone in (PILE, *HAND[: len(game.seats)]) for card in game.cards[zone])


def goals_seen(match, viewer, owner):
    return [match.view(viewer).cards[place][0] for place in GOALS[owner]]


def turn_one_down(match):
    (seat,) = match.deciding
    spare, *kept = match.game.cards[OFFERED[seat]]
    play(match, seat, "turn_down", spare, OFFERED[seat], GOAL_PILE)
    return seat, kept


def drawing():
    """Tom is looking at three cards."""
    match = table(turn=MIA)
    pass_turn(match, MIA)
    return match, match.game.cards[DRAWN[TOM]][:]


# Setting up


@pytest.mark.parametrize("decks", [(), [EXTRAS[:15]], [[], EXTRAS[:15]]])
def test_the_pile_is_the_core_set_and_fifteen_from_each_player_with_or_without_a_list(decks):
    game = dealt(GAME, 3, decks=decks).game
    cards = creatures_in(game)
    assert sorted(n for card, n in cards.items() if card.core) == [1] * 36
    assert cards.total() == 36 + 3 * 15
    assert all(card in cards for deck in decks for card in deck)
    assert [len(game.cards[HAND[seat]]) for seat in game.seats] == [6, 6, 6]


def test_two_players_may_add_the_same_creature():
    cards = creatures_in(dealt(GAME, 2, decks=[EXTRAS[:15]] * 2).game)
    assert [cards[card] for card in EXTRAS[:15]] == [2] * 15


def test_a_player_knows_their_own_list_and_not_a_rivals():
    match = dealt(GAME, 2, decks=[EXTRAS[:15], EXTRAS[15:30]])
    known = {clue.card for clue in memory_of(match, TOM).clues}
    assert known | {*match.game.cards[HAND[TOM]]} >= {*EXTRAS[:15]}
    assert known.isdisjoint(EXTRAS[15:30])


def test_a_list_may_not_hold_a_core_creature_or_a_second_copy():
    deck = dict.fromkeys(EXTRAS[:12], 1) | {"Big Wendy": 1, "Pearl": 2}
    assert [*DECK_RULE.faults(deck, SETUP)] == [
        "Big Wendy cannot go in a deck.",
        "There are 2 copies of Pearl, and the most is 1.",
    ]


def test_each_player_keeps_three_goals_of_four_in_secret():
    match = dealt(GAME, 2)
    seat, kept = turn_one_down(match)
    assert sorted(goals_seen(match, seat, seat)) == sorted(kept)
    assert goals_seen(match, 1 - seat, seat) == [None] * 3
    assert memory_of(match, 1 - seat).where(kept[0]) == []


def test_goals_can_be_dealt_at_random():
    match = dealt(GAME, 2, goals="random")
    assert asked(match) == "acting"
    assert all(goals_seen(match, TOM, TOM))


def test_goals_picked_by_a_rival_are_known_to_that_rival_and_no_other():
    match = dealt(GAME, 3, goals="rival")
    seat, kept = turn_one_down(match)
    owner, other = (seat + 1) % 3, (seat + 2) % 3
    assert sorted(goals_seen(match, owner, owner)) == sorted(kept)
    assert sorted(goals_seen(match, seat, owner)) == sorted(kept)
    assert goals_seen(match, other, owner) == [None] * 3


# Upkeep and the draw


def test_everyone_after_the_first_player_has_a_head_start():
    match = dealt(GAME, 2, goals="random")
    first = match.game.first
    assert match.game.mana[first] == 3
    pass_turn(match, first)
    assert match.game.mana[1 - first] == 7


@pytest.mark.parametrize(("before", "after"), [(4, 7), (14, 15)])
def test_upkeep_adds_three_mana_up_to_fifteen(before, after):
    match = table(mana=before)
    pass_turn(match, TOM)
    assert match.game.mana[MIA] == after


def test_a_full_hand_skips_the_draw():
    match = table()
    pass_turn(match, TOM)
    assert (asked(match), len(match.game.cards[HAND[MIA]])) == ("acting", 6)


def test_one_drag_keeps_a_card_and_puts_the_others_under_the_pile_unseen():
    match, (kept, *others) = drawing()
    play(match, TOM, "keep", kept, DRAWN[TOM], HAND[TOM])
    assert (asked(match), match.game.cards[HAND[TOM]]) == ("acting", [kept])
    assert sorted(match.game.cards[PILE][:2]) == sorted(others)
    assert not any(card in said for card in (kept, *others) for said in log_of(match, MIA))
    assert memory_of(match, MIA).clues == []
    assert memory_of(match, TOM).where(others[0]) == [{PILE}]


@pytest.mark.parametrize("order", [1, -1])
def test_the_others_can_go_under_in_either_order(order):
    match, (kept, *others) = drawing()
    upper, lowest = others[::order]
    play(match, TOM, "put_under", upper, DRAWN[TOM], PILE)
    with pytest.raises(Refused, match="to your hand"):
        play(match, TOM, "put_under", lowest, DRAWN[TOM], PILE)
    play(match, TOM, "keep", kept, DRAWN[TOM], HAND[TOM])
    assert match.game.cards[PILE][:2] == [lowest, upper]


@pytest.mark.parametrize(("discards", "question"), [(5, "drawing"), (0, "acting")])
def test_an_empty_pile_is_made_again_from_any_discards(discards, question):
    match = table(turn=MIA)
    cards = match.game.cards
    cards[DISCARD].extend(cards[PILE][:discards])
    cards[PILE].clear()
    pass_turn(match, MIA)
    assert (asked(match), cards[DISCARD]) == (question, [])
    assert len(cards[DRAWN[TOM]]) == min(3, discards)


# Goals and the end


def about_to_claim(theirs=(), **facts):
    """Tom plays his second big creature."""
    match = table(GIANTS[:1], theirs, hand=GIANTS[1:], goal="Land of Giants", **facts)
    bring_in(match, GIANTS[1])
    return match


def test_a_goal_that_is_met_is_revealed_and_scores_when_the_next_turn_starts():
    match = about_to_claim()
    assert goals_seen(match, MIA, TOM) == ["Land of Giants", None, None]
    assert match.game.scores == [0, 0]
    pass_turn(match, MIA)
    assert match.game.scores == [1, 0]


def test_a_rival_can_spoil_a_revealed_goal_which_stays_face_up_to_be_met_again():
    match = about_to_claim(["Auntie Memory"])
    attack(match, "Auntie Memory", "Plodding Tom", MIA)
    assert match.game.scores == [0, 0]
    assert "Tom no longer meets Land of Giants." in log_of(match, MIA)
    assert goals_seen(match, MIA, TOM)[0] == "Land of Giants"
    assert "Land of Giants" in match.game.goals_left(TOM).values()


def test_a_goal_scores_once_and_for_good():
    match = about_to_claim(["Auntie Memory"])
    for seat in MIA, TOM, MIA, TOM:
        pass_turn(match, seat)
    attack(match, "Auntie Memory", "Plodding Tom", MIA)
    assert match.game.scores == [1, 0]


def test_a_goal_met_on_a_rivals_turn_must_still_be_claimed():
    match = table(["Big Wendy"], ["Plodding Tom"], goal="Giant Killer", turn=MIA)
    attack(match, "Plodding Tom", "Big Wendy", MIA)
    assert goals_seen(match, MIA, TOM) == [None] * 3
    pass_turn(match, TOM)
    pass_turn(match, MIA)
    assert match.game.scores == [1, 0]


def test_the_second_goal_wins_and_every_goal_turns_over():
    match = about_to_claim(scores=[1, 1])
    pass_turn(match, MIA)
    outcome = match.view(None).outcome
    assert (outcome.winners, outcome.capped) == ((TOM,), False)
    assert all(goals_seen(match, None, MIA))


def test_three_laps_of_passes_end_the_game_in_favour_of_the_most_power():
    match = table(["Grumbles"], ["Baron Swoop"])
    for seat in (TOM, MIA) * 3:
        pass_turn(match, seat)
    assert match.view(None).outcome.winners == (MIA,)


def test_any_other_action_starts_the_count_of_passes_again():
    match = table(hand=["Grumbles"], passes=5)
    bring_in(match, "Grumbles")
    pass_turn(match, MIA)
    assert match.deciding == (TOM,)


def test_after_forty_turns_each_goals_count_before_power():
    match = table([], ["Big Wendy"], turns=80, scores=[1, 0])
    pass_turn(match, TOM)
    outcome = match.view(None).outcome
    assert (outcome.winners, outcome.capped) == ((TOM,), True)
    assert match.game.cards[SPACES[MIA][0]] == ["Big Wendy"]
