from collections import Counter
from random import Random
from unittest.mock import patch

import pytest

from game.catalogue import find
from game.engine.setup import Refused
from game.rules.midsummer.rules import (
    DECK,
    DISCARD,
    HAND,
    HIDDEN,
    PACKET,
    POT,
    SETS,
    SIDEWAYS,
    SUITS,
    WON,
    Midsummer,
)
from tests.support.tables import act, arranged, dealt, log_of, memory_of, play, play_at_random

GAME = find("midsummer")
NYMPH, SYLPH, FAWN, FAIRY = ONE_OF_EACH = [*SUITS]
NAMES = ["Tom", "Mia", "Ben", "Ada", "Kit"]


def table(cards, asking="playing", seats=3, rest=DECK, **options):
    match = arranged(GAME, seats, cards, rest, options, asking=(asking, 0), active=0)
    match.names = NAMES
    return match


def rolled(roll, cards=None, deck=None, seats=3, **options):
    """Tom rolls, with four cards in hand unless `cards` says otherwise."""
    cards = (cards or {}) | ({} if deck is None else {DECK: deck})
    match = table(cards, "rolling", seats, DECK if deck is None else DISCARD, **options)
    with patch.object(Midsummer, "roll", return_value=roll):
        play(match, 0, "throw")
    return match


def hide(match, card=None):
    play(match, 0, "hide_away", card or match.game.cards[PACKET[0]][0], PACKET[0], HIDDEN[0])


def pick(match, seat, card=None):
    play(match, seat, "pick", card or match.game.cards[PACKET[seat]][0], PACKET[seat], HAND[seat])


def draft(match):
    """Hide and pick whatever comes first, and tell who picked, in order."""
    hide(match)
    pickers = []
    while asked(match) == "picking":
        pickers += match.deciding
        pick(match, pickers[-1])
    return pickers


def chosen(*cards):
    return tuple(act("choose", card, HAND[0], SETS[0]) for card in cards)


def lay_down(match, *cards):
    match.play(0, (*chosen(*cards), act("lay_down")))


def reveal(match, seat):
    play(match, seat, "reveal", None, HIDDEN[seat], SIDEWAYS[seat])


def asked(match):
    return match.game.steps[-1].name


def sizes(match, zones):
    return [len(match.game.cards[zones[seat]]) for seat in match.game.seats]


def dawn(cards):
    return rolled(12, cards, deck=[]).view(None).outcome


@pytest.mark.parametrize(("seats", "each"), [(2, 60), (3, 45), (4, 45), (5, 60)])
def test_the_deck_has_four_equal_suits_and_everyone_is_dealt_four(seats, each):
    match = dealt(GAME, seats)
    cards = Counter(card for _, cards in match.game.cards.items() for card in cards)
    assert cards == dict.fromkeys(SUITS, each)
    assert sizes(match, HAND) == [4] * seats
    assert (asked(match), match.deciding) == ("rolling", (match.game.first,))


def test_a_turn_draws_as_many_cards_as_two_dice_show():
    match = table({HAND[0]: []}, "rolling")
    play(match, 0, "throw")
    assert len(match.game.rolled) == 2
    assert sizes(match, PACKET) == [sum(match.game.rolled), 0, 0]


@pytest.mark.parametrize(("roll", "won"), [(5, [FAWN]), (6, []), (7, [])])
def test_only_a_roll_below_the_rollers_own_hand_sets_off_a_scoring_round(roll, won):
    cards = {HAND[0]: [NYMPH] * 6, HAND[1]: [NYMPH] * 9, SETS[1]: [FAWN], POT: [FAWN]}
    match = rolled(roll, cards)
    assert match.game.cards[WON[1]] == won
    assert (asked(match), sizes(match, PACKET)) == ("hiding", [roll, 0, 0])


def test_one_of_the_drawn_cards_must_be_hidden_before_any_is_taken():
    match = rolled(5, {HAND[0]: [FAIRY]}, deck=[NYMPH] * 4 + [FAWN])
    with pytest.raises(Refused, match="hidden pile"):
        pick(match, 0)
    with pytest.raises(Refused):
        play(match, 0, "hide_away", FAIRY, HAND[0], HIDDEN[0])
    hide(match, FAWN)
    assert (match.game.cards[HIDDEN[0]], asked(match)) == ([FAWN], "picking")


@pytest.mark.parametrize("length", ["long", "short"])
@pytest.mark.parametrize(
    ("seats", "roll", "each", "potted"),
    [(3, 8, 2, 1), (3, 7, 1, 3), (3, 4, 0, 3), (2, 2, 0, 1), (2, 12, 5, 1), (5, 11, 1, 5)],
)
def test_the_cards_go_round_while_they_outnumber_the_seats(length, seats, roll, each, potted):
    match = rolled(roll, dict.fromkeys(HAND[:seats], ()), seats=seats, draft=length)
    draft(match)
    assert sizes(match, HIDDEN) == [1] + [0] * (seats - 1)
    assert (sizes(match, HAND), len(match.game.cards[POT])) == ([each] * seats, potted)
    assert (asked(match), match.deciding) == ("playing", (0,))


def test_the_long_draft_goes_left_a_card_at_a_time():
    assert draft(rolled(8, draft="long")) == [0, 1, 2, 0, 1, 2]


def test_the_short_draft_visits_each_seat_once():
    assert draft(rolled(8, draft="short")) == [0, 0, 1, 1, 2, 2]


@pytest.mark.parametrize(
    ("people", "usual"), [(1, "long"), (2, "long"), (3, "short"), (5, "short")]
)
def test_the_short_draft_is_usual_for_three_people_or_more(people, usual):
    assert Midsummer.prepare(5, {}, range(people)).options["draft"] == usual
    assert Midsummer.prepare(5, {"draft": "long"}, range(people)).options["draft"] == "long"


def test_what_nobody_takes_joins_the_pot_face_up():
    match = rolled(7, {POT: [FAIRY]}, deck=[NYMPH] * 4 + [SYLPH] * 2 + [FAWN])
    hide(match, NYMPH)
    for seat in range(3):
        pick(match, seat, NYMPH)
    assert match.view(None).cards[POT] == [FAIRY, FAWN, SYLPH, SYLPH]
    assert log_of(match, None) == [
        "Tom rolled 7.",
        "Tom hid a card.",
        "The rest go round, and everyone takes 1 card.",
        "The pot gained 2 Sylphs and 1 Fawn.",
    ]


def test_a_turn_plays_one_suit_and_then_the_dice_go_left():
    match = table({HAND[0]: [NYMPH, NYMPH, NYMPH, FAWN], SETS[0]: [NYMPH]})
    with pytest.raises(Refused, match="only one suit"):
        lay_down(match, NYMPH, FAWN)
    lay_down(match, NYMPH, NYMPH)
    assert log_of(match, 1) == ["Tom played 2 Nymphs, making 3."]
    assert match.game.cards[HAND[0]] == [NYMPH, FAWN]
    assert (asked(match), match.deciding) == ("rolling", (1,))


def test_playing_nothing_is_legal():
    match = table({})
    play(match, 0, "end_turn")
    assert (sizes(match, HAND), match.deciding) == ([4, 4, 4], (1,))


@pytest.mark.parametrize("count", [1, 3])
def test_a_set_may_stop_short_of_a_rivals_or_pass_it_but_not_draw_level(count):
    mias = {SETS[1]: [FAWN] * 2, SIDEWAYS[1]: [FAWN]}
    match = table({HAND[0]: [FAWN] * 3, SETS[0]: [FAWN], SETS[2]: [NYMPH] * 2} | mias)
    with pytest.raises(Refused, match="draw level with Mia"):
        lay_down(match, FAWN, FAWN)
    lay_down(match, *[FAWN] * count)
    assert match.game.pile(0, FAWN) == 1 + count


def test_a_card_that_could_only_draw_level_is_not_offered():
    match = table({HAND[0]: [FAWN], SETS[2]: [FAWN]})
    assert [action.verb for action in match.decision(0).choices] == ["end_turn"]
    assert match.decision(0).formality, "skipping the question would give the hand away"
    with pytest.raises(Refused, match="may not draw level with Ben"):
        lay_down(match, FAWN)


def test_the_prompt_suggests_another_card_only_if_one_can_be_added():
    match = table({HAND[0]: [FAIRY] * 2})
    prompts = [match.decision(0, chosen(*[FAIRY] * n)).prompt.text(NAMES) for n in (1, 2)]
    assert prompts == ["Play 1 Fairy, or add another.", "Play 2 Fairies, or take a card back."]


def test_the_biggest_set_is_discarded_for_its_suit_of_the_pot_and_the_rest_stay():
    sets = {SETS[0]: [NYMPH], SETS[1]: [NYMPH] * 2}
    match = rolled(2, sets | {POT: [NYMPH, FAWN, NYMPH, NYMPH]})
    cards = match.game.cards
    assert (cards[WON[1]], cards[DISCARD], cards[POT]) == ([NYMPH] * 3, [NYMPH] * 2, [FAWN])
    assert sizes(match, SETS) == [1, 0, 0]
    assert log_of(match, None)[-1] == "Mia won 3 Nymphs with a set of 2."


def test_the_biggest_set_is_discarded_even_when_the_pot_has_none():
    match = rolled(2, {SETS[1]: [SYLPH], SIDEWAYS[1]: [SYLPH], POT: [FAWN]})
    assert (match.game.cards[DISCARD], sizes(match, WON)) == ([SYLPH] * 2, [0, 0, 0])
    assert log_of(match, None)[-1] == "Mia discarded 2 Sylphs for nothing, as the pot had none."


def test_a_reveal_turns_the_whole_hidden_pile_sideways():
    match = rolled(2, {HIDDEN[1]: [FAWN, NYMPH, FAWN], SETS[0]: [NYMPH] * 2, POT: [FAWN]})
    assert match.deciding == (1,)
    with pytest.raises(Refused):
        play(match, 1, "reveal", FAWN, HIDDEN[1], SIDEWAYS[1])
    reveal(match, 1)
    cards = match.game.cards
    assert (cards[HIDDEN[1]], cards[SIDEWAYS[1]], cards[WON[1]]) == ([], [NYMPH], [FAWN])
    assert "Mia revealed 1 Nymph and 2 Fawns." in log_of(match, 0)


def test_a_pile_that_is_kept_hidden_counts_for_nothing():
    match = rolled(2, {HIDDEN[1]: [FAWN] * 3, SETS[0]: [FAWN], POT: [FAWN]})
    play(match, 1, "keep_hidden")
    assert (sizes(match, WON), sizes(match, HIDDEN)) == ([1, 0, 0], [0, 3, 0])


def test_a_reveal_may_draw_level_and_then_fewer_sideways_cards_win():
    match = rolled(2, {SETS[0]: [FAWN], HIDDEN[0]: [FAWN], SETS[2]: [FAWN] * 2, POT: [FAWN]})
    reveal(match, 0)
    assert (sizes(match, WON), match.game.claim(0, FAWN)) == ([0, 0, 1], (2, -1))
    assert "Tom and Ben tied in Fawns, but Ben had fewer cards sideways." in log_of(match, None)


def test_more_cards_win_however_many_lie_sideways():
    match = rolled(2, {SIDEWAYS[0]: [FAWN] * 3, SETS[2]: [FAWN] * 2, POT: [FAWN]})
    assert sizes(match, WON) == [1, 0, 0]


def test_a_tie_that_survives_the_sideways_count_changes_nothing():
    level = dict.fromkeys(SIDEWAYS[:2], (FAWN, FAWN))
    match = rolled(2, level | {SETS[2]: [FAWN], POT: [FAWN]})
    assert [match.game.pile(seat, FAWN) for seat in range(3)] == [2, 2, 1]
    assert match.game.cards[POT] == [FAWN]
    assert log_of(match, None)[-1] == "Tom and Mia tied in Fawns, so nobody won them."


def test_the_score_rises_only_with_the_least_suit():
    won = {WON[0]: [NYMPH, SYLPH, FAWN] * 2, WON[1]: [NYMPH]}
    match = rolled(2, won | {SETS[0]: [FAIRY], SETS[1]: [FAWN], POT: [FAIRY, FAWN] * 3})
    assert match.game.scores == [2, 0, 0]


def test_a_deck_that_just_covers_the_roll_leaves_one_more_roll():
    match = rolled(4, deck=ONE_OF_EACH)
    draft(match)
    play(match, 0, "end_turn")
    play(match, 1, "throw")
    assert not match.deciding


def test_the_game_ends_when_the_deck_cannot_cover_a_roll_but_only_after_its_scoring():
    cards = {WON[1]: [NYMPH, SYLPH, FAWN], HIDDEN[1]: [FAIRY], POT: [FAIRY]}
    match = rolled(3, cards, deck=[NYMPH] * 2)
    reveal(match, 1)
    assert match.view(None).outcome.scores == [0, 1, 0]
    assert log_of(match, None)[-1] == "With 2 cards left, the deck cannot cover 3. Dawn has come."


def test_an_even_haul_beats_a_bigger_one_with_a_gap():
    outcome = dawn({WON[0]: [NYMPH, SYLPH, FAWN] * 9, HIDDEN[0]: [FAIRY], WON[1]: ONE_OF_EACH})
    assert (outcome.scores, outcome.winners) == ([0, 1, 0], (1,))


def test_a_tie_goes_to_the_larger_hidden_pile():
    outcome = dawn({WON[0]: [*ONE_OF_EACH, FAWN], WON[1]: ONE_OF_EACH, HIDDEN[1]: [FAWN]})
    assert outcome.places == (2, 1, 3)


def test_a_tie_in_hidden_piles_goes_to_the_most_cards_won_and_is_then_shared():
    outcome = dawn({WON[0]: ONE_OF_EACH} | dict.fromkeys(WON[1:3], (*ONE_OF_EACH, FAWN)))
    assert outcome.places == (3, 1, 1)


def test_a_seat_sees_no_hand_but_its_own():
    match = dealt(GAME, 3)
    assert {zone for zone, cards in match.view(1).cards.items() if any(cards)} == {HAND[1]}
    assert not any(any(cards) for cards in match.view(None).cards.values())


def test_the_packet_is_seen_only_by_whoever_holds_it():
    match = rolled(8)
    hide(match)
    for holder in range(3):
        seen_by = [seat for seat in (0, 1, 2, None) if any(match.view(seat).cards[PACKET[holder]])]
        assert seen_by == [holder]
        pick(match, holder)


def test_nobody_else_can_tell_which_card_was_hidden_and_which_was_taken():
    def seen_by_mia(hidden, taken):
        match = rolled(8, deck=ONE_OF_EACH * 2)
        hide(match, hidden)
        pick(match, 0, taken)
        return match.events_for(1)

    assert seen_by_mia(FAWN, NYMPH) == seen_by_mia(NYMPH, FAWN)


def test_a_seat_remembers_the_cards_that_it_passed_on():
    match = rolled(5, deck=[NYMPH, NYMPH, FAWN, FAWN, FAIRY])
    hide(match, NYMPH)
    pick(match, 0, NYMPH)
    pick(match, 1, FAIRY)
    assert memory_of(match, 0).where(FAIRY) == [{HAND[1], PACKET[2]}]


def test_a_hidden_pile_is_known_only_to_its_owner_until_dawn():
    match = table({HIDDEN[1]: [FAWN]})
    assert [match.view(seat).cards[HIDDEN[1]] for seat in range(3)] == [[None], [FAWN], [None]]
    assert rolled(12, {HIDDEN[1]: [FAWN]}, deck=[]).view(0).cards[HIDDEN[1]] == [FAWN]


def test_a_reveal_is_sealed_until_everyone_has_chosen():
    bold, shy = (rolled(2, {HIDDEN[0]: [FAWN], HIDDEN[1]: [NYMPH]}) for _ in range(2))
    reveal(bold, 0)
    play(shy, 0, "keep_hidden")
    assert all(bold.events_for(seat) == shy.events_for(seat) for seat in (1, 2, None))
    play(bold, 1, "keep_hidden")
    assert "Tom revealed 1 Fawn." in log_of(bold, 1)


def test_the_log_holds_no_secrets_so_everyone_reads_the_same():
    match = play_at_random(dealt(GAME, 3), Random(1))
    assert all(log_of(match, seat) == log_of(match, None) for seat in range(3))
