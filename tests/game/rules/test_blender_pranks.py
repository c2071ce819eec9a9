from collections import Counter

import pytest

from game.engine.events import Moved, Turned
from game.engine.setup import Refused
from game.rules.blender.pieces import DISCARD, FAMILY, HAND, MAT, OPEN, PULLED
from tests.game.rules.test_blender import NAMES, asked, family, hand, lay, table, verbs
from tests.support.tables import act, log_of, play

GNOMES = [*family("Gnome"), "Gnome Mommy", "Gnome Daddy"]
FAERIES = [*family("Faerie"), "Faerie Mommy", "Faerie Daddy"]


def cards_of(race, count):
    return family(race)[:count]


def prank(played, bob=GNOMES, cy=FAERIES, also=(), on=(1,), **more):
    """At four seats, Ann plays some cards and points the first prank at her victims."""
    match = table([*played, *also], bob, cy, [], **more)
    lay(match, "prank_with", *played)
    for victim in on:
        play(match, 0, "pick_on", played[0], MAT, HAND[victim])
    return match


def allow(match):
    """Let the prank through, and pull whatever it pulls."""
    if asked(match)[0] == "blocking":
        play(match, match.deciding[0], "allow")
    while asked(match)[0] == "pulling":
        match.play(0, match.decision(0).choices)
    return [match.game.cards[zone][:] for zone in PULLED]


def exchange(match, *pairs):
    draft = []
    for taken, given in pairs:
        draft += act("choose", taken, PULLED[0], HAND[0]), act("choose", given, HAND[0], PULLED[0])
    match.play(0, (*draft, act("exchange")))


def steal(match, card):
    play(match, 0, "steal", card, PULLED[0], HAND[0])


def block(match, card):
    play(match, 1, "block", card, HAND[1], DISCARD)


def pick(match):
    card = match.game.cards[OPEN][0]
    play(match, 1, "pick", card, OPEN, HAND[1])
    return card


def holds(match, seat, cards):
    return Counter(cards) <= Counter(hand(match, seat))


def seen_by(match, seat):
    """Every card that a seat has been shown since the table was set."""
    events = match.events_for(seat, since=len(match.records[0].events))
    moved = {event.card for event in events if isinstance(event, Moved)}
    return moved | {card for event in events if isinstance(event, Turned) for card in event.cards}


@pytest.mark.parametrize(("count", "seen", "coins"), [(1, 5, 7), (2, 6, 8)])
def test_faeries_look_at_five_cards_or_the_whole_hand(count, seen, coins):
    match = prank(cards_of("Faerie", count), cy=[])
    pulled, _ = allow(match)
    assert (len(pulled), match.game.purse[0]) == (seen, coins)
    play(match, 0, "hand_back")
    assert hand(match, 1) == sorted(GNOMES)
    assert match.game.cards[DISCARD] == cards_of("Faerie", count)
    assert asked(match) == ("acting", 1)


@pytest.mark.parametrize(("count", "pulls", "coins"), [(1, 2, 8), (2, 5, 10)])
def test_pixies_swap_cards_between_two_rivals(count, pulls, coins):
    match = prank(cards_of("Pixie", count), on=(1, 2))
    bobs, cys = allow(match)
    assert (len(bobs), len(cys), match.game.purse[0]) == (pulls, pulls, coins)
    there = [act("choose", card, *PULLED) for card in bobs[:count]]
    back = [act("choose", card, *PULLED[::-1]) for card in cys[:count]]
    with pytest.raises(Refused):
        match.play(0, (*there, act("swap")))
    match.play(0, (*there, *back, act("swap")))
    assert holds(match, 1, cys[:count])
    assert holds(match, 2, bobs[:count])
    assert len(hand(match, 1)) == len(hand(match, 2)) == 6


def test_a_pixies_victim_sees_only_their_own_cards_and_the_one_that_arrives():
    match = prank(["Pixie Mommy"], ["Gnome Mommy"], ["Imp Daddy", "Imp Sister"], on=(1, 2))
    there, back = act("choose", "Gnome Mommy", *PULLED), act("choose", "Imp Daddy", *PULLED[::-1])
    match.play(0, (there, back, act("swap")))
    assert seen_by(match, 1) == {None, "Pixie Mommy", "Gnome Mommy", "Imp Daddy"}
    assert seen_by(match, 3) == {None, "Pixie Mommy"}
    assert log_of(match, 1)[-1] == "Bob lost the Gnome Mommy, and got the Imp Daddy."
    assert log_of(match, 3)[-1] == "Ann swapped 1 card between Bob and Cy."
    assert "Imp Sister" not in " ".join(log_of(match, 1))


def test_pixies_swap_only_what_both_victims_can_supply():
    match = prank(cards_of("Pixie", 2), bob=["Imp Mommy"], on=(1, 2))
    _, cys = allow(match)
    there, back = act("choose", "Imp Mommy", *PULLED), act("choose", cys[0], *PULLED[::-1])
    assert verbs(match, there, back) == {"swap"}

    match = prank(cards_of("Pixie", 2), bob=[], on=(1, 2))
    allow(match)
    assert verbs(match) == {"hand_back"}
    assert "Bob had no cards for Ann to pull." in log_of(match, 3)


@pytest.mark.parametrize(("count", "pulls", "coins"), [(1, 2, 8), (2, 5, 10)])
def test_nixies_exchange_cards_with_their_victim(count, pulls, coins):
    gifts = cards_of("Imp", count)
    match = prank(cards_of("Nixie", count), also=gifts)
    pulled, _ = allow(match)
    assert (len(pulled), match.game.purse[0]) == (pulls, coins)
    exchange(match, *zip(pulled, gifts, strict=False))
    assert holds(match, 0, pulled[:count])
    assert holds(match, 1, gifts)
    assert len(hand(match, 1)) == 6
    assert not any("Gnome" in line or "Imp" in line for line in log_of(match, 2))


def test_a_nixie_gives_back_another_race_or_only_looks():
    match = prank(["Nixie Mommy"], ["Gnome Daddy"], also=["Gnome Sister", "Imp Mommy"])
    allow(match)
    with pytest.raises(Refused, match="a different race"):
        exchange(match, ("Gnome Daddy", "Gnome Sister"))

    match = prank(["Nixie Mommy"], ["Gnome Daddy"], also=["Gnome Sister"])
    allow(match)
    assert verbs(match) == {"hand_back"}
    assert "only look" in match.decision(0).prompt.text(NAMES)


def test_two_nixies_exchange_one_card_only_if_two_cannot_be_found():
    match = prank(cards_of("Nixie", 2), also=cards_of("Imp", 2))
    pulled, _ = allow(match)
    with pytest.raises(Refused):
        exchange(match, (pulled[0], "Imp Mommy"))

    match = prank(cards_of("Nixie", 2), also=["Imp Mommy"])
    pulled, _ = allow(match)
    exchange(match, (pulled[0], "Imp Mommy"))
    assert holds(match, 1, ["Imp Mommy"])


def test_two_imps_steal_one_card_in_four_and_owe_nothing():
    match = prank(cards_of("Imp", 2))
    pulled, _ = allow(match)
    assert (len(pulled), match.game.purse[0], verbs(match)) == (4, 8, {"steal", "hand_back"})
    steal(match, pulled[0])
    assert holds(match, 0, pulled[:1])
    assert (len(hand(match, 1)), asked(match)) == (5, ("acting", 1))


@pytest.mark.parametrize("cards", [["Imp Mommy"], ["Imp Mommy", "Gnome Mommy"]])
def test_an_imp_cannot_be_played_without_another(cards):
    with pytest.raises(Refused):
        lay(table(["Imp Mommy", "Gnome Mommy"], []), "prank_with", *cards)


def test_only_the_thief_and_the_victim_see_what_is_pulled_and_stolen():
    match = prank(cards_of("Imp", 2), ["Gnome Mommy", "Nixie Daddy"])
    allow(match)
    faces = [match.view(seat).cards[PULLED[0]] for seat in (0, 1, 2, None)]
    assert faces == [["Gnome Mommy", "Nixie Daddy"]] * 2 + [[None, None]] * 2
    steal(match, "Nixie Daddy")
    assert seen_by(match, 2) == {None, *cards_of("Imp", 2)}
    assert log_of(match, 2) == [
        "Ann played the Imp Mommy and Imp Daddy.",
        "The Imps earned Ann 1 coin.",
        "Ann set the Imps on Bob.",
        "Ann pulled 2 cards from Bob’s hand.",
        "Ann stole a card from Bob.",
    ]
    assert log_of(match, 1)[-1] == "It was the Nixie Daddy."
    assert match.view(0).cards[HAND[1]] == [None]


@pytest.mark.parametrize(("count", "pulls", "coins"), [(1, 2, 7), (2, 5, 8)])
def test_kobolts_steal_and_the_victim_picks_open_cards(count, pulls, coins):
    match = prank(cards_of("Kobolt", count))
    pulled, _ = allow(match)
    assert (len(pulled), match.game.purse[0]) == (pulls, coins)
    assert ("hand_back" in verbs(match)) == (count == 1)
    for card in pulled[:count]:
        steal(match, card)
    amends = [pick(match) for _ in range(count)]
    assert holds(match, 0, pulled[:count])
    assert holds(match, 1, amends)
    assert (len(hand(match, 1)), len(match.game.cards[OPEN])) == (6, 2)
    assert asked(match) == ("acting", 1)


def test_two_kobolts_take_what_there_is_and_never_a_family_set_aside():
    match = prank(cards_of("Kobolt", 2), ["Imp Mommy"], cards={FAMILY[1]: family("Imp")})
    assert allow(match) == [["Imp Mommy"], []]
    steal(match, "Imp Mommy")
    assert asked(match) == ("picking", 1)
    assert match.game.cards[FAMILY[1]] == family("Imp")


@pytest.mark.parametrize(("had", "purse"), [(7, [11, 3]), (3, [10, 0]), (0, [7, 0])])
def test_a_gnome_takes_four_coins_or_what_there_is_and_cannot_be_blocked(had, purse):
    match = prank(["Gnome Sister"], purse=[7, had, 7, 7])
    assert (match.game.purse[:2], asked(match)) == (purse, ("acting", 1))


def test_two_gnomes_rob_two_rivals_or_the_only_one():
    assert prank(cards_of("Gnome", 2), bob=[], on=(1, 3)).game.purse == [16, 3, 7, 3]
    match = table(cards_of("Gnome", 2), [])
    lay(match, "prank_with", *cards_of("Gnome", 2))
    assert match.game.purse == [12, 3]


def test_a_mixed_pair_plays_in_order_and_a_block_stops_only_its_own_half():
    match = prank(["Faerie Sister", "Gnome Sister"], ["Faerie Brother"])
    block(match, "Faerie Brother")
    assert match.game.cards[MAT] == ["Gnome Sister"]
    play(match, 0, "pick_on", "Gnome Sister", MAT, HAND[2])
    assert match.game.purse == [12, 6, 3, 7]
    assert match.game.cards[DISCARD] == ["Faerie Sister", "Faerie Brother", "Gnome Sister"]


@pytest.mark.parametrize(
    ("race", "count", "bonus"),
    [("Faerie", 1, 0), ("Nixie", 1, 1), ("Nixie", 2, 3), ("Imp", 2, 1), ("Kobolt", 2, 1)],
)
def test_a_block_costs_one_card_and_a_coin_for_each_attacker(race, count, bonus):
    match = prank(cards_of(race, count), [f"{race} Brother", "Gnome Mommy"])
    with pytest.raises(Refused, match=f"put one {race}"):
        block(match, "Gnome Mommy")
    block(match, f"{race} Brother")
    assert match.game.purse[:2] == [7 + bonus + count, 7 - count]
    assert match.game.cards[DISCARD] == [*cards_of(race, count), f"{race} Brother"]
    assert (hand(match, 1), asked(match)) == (["Gnome Mommy"], ("acting", 1))


def test_a_block_must_be_paid_in_full():
    match = prank(cards_of("Imp", 2), ["Imp Brother"], purse=[7, 1, 7, 7])
    with pytest.raises(Refused, match="costs 2 coins"):
        block(match, "Imp Brother")


def test_pixies_cannot_be_blocked():
    assert asked(prank(["Pixie Mommy"], ["Pixie Daddy"], on=(1, 2))) == ("pulling", 0)


def test_a_victim_with_no_block_is_still_asked_so_that_nobody_can_tell():
    armed, unarmed = (prank(["Nixie Mommy"], [card]) for card in ("Nixie Daddy", "Imp Daddy"))
    assert asked(armed) == asked(unarmed) == ("blocking", 1)
    assert log_of(armed, 0) == log_of(unarmed, 0)
