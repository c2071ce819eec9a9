from collections import Counter

import pytest

from game.bots.bench import Bench
from game.bots.levels import Level
from game.rules.blender.bluffing import Mirror
from game.rules.blender.insight import Insight
from game.rules.blender.judgement import JUDGEMENT
from game.rules.blender.pieces import BLENDER, DISCARD, HAND, LINE_UP, MAT, OPEN, PULLED, RACE
from game.rules.blender.reading import Reading
from tests.game.rules.test_blender import GAME, NAMES, buy, ending, family, guess, lay, table
from tests.game.rules.test_blender_pranks import allow, prank, steal
from tests.support.tables import act, dealt, mind_of, play

THINKERS = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])


def odds(match, seat, rival=0):
    game = match.game
    return mind_of(match, seat).digest(Reading).odds(game.race_of(seat), game.races)[rival]


def choice(match, seat, level=Level.NORMAL):
    return Bench(GAME, match).bot(seat, level).choose()


def test_a_rival_is_suspected_of_what_they_buy_and_not_of_what_they_sell():
    match = table([], [], cards={OPEN: ["Nixie Mommy", "Gnome Mommy"]})
    assert odds(match, 1) == pytest.approx(
        {"Faerie": 1 / 3, "Nixie": 1 / 3, "Imp": 0, "Gnome": 1 / 3}
    )
    buy(match, "buy_one", OPEN, "Nixie Mommy")
    believed = odds(match, 1)
    assert believed["Nixie"] > believed["Faerie"] > believed["Gnome"]

    match = table(family("Gnome"), [])
    lay(match, "sell", "Gnome Mommy", "Gnome Daddy", value=12)
    assert odds(match, 1)["Gnome"] < 0.15


def test_a_theft_tells_its_victim_more_than_the_rest_of_the_table():
    match = prank(["Imp Mommy", "Imp Daddy"], ["Nixie Mommy", "Kobolt Mommy"])
    allow(match)
    steal(match, "Nixie Mommy")
    assert odds(match, 1)["Nixie"] > 1.3 * odds(match, 1)["Kobolt"]
    assert odds(match, 2)["Nixie"] == pytest.approx(odds(match, 2)["Kobolt"])


def test_a_faerie_finds_out_what_a_rival_is_hoarding():
    match = prank(["Faerie Mommy"], [*family("Imp"), "Gnome Mommy"], cy=[])
    allow(match)
    play(match, 0, "hand_back")
    believed = odds(match, 0, rival=1)
    assert believed["Imp"] > 2 * believed["Gnome"] > 2 * believed["Pixie"]


def ann_buys_the_last_nixies():
    market = {OPEN: ["Nixie Mommy", "Gnome Mommy"], BLENDER: ["Nixie Daddy"]}
    match = table([], [], cards=market, rest=DISCARD, round=2)
    buy(match, "buy_two", OPEN, "Nixie Mommy")
    play(match, 0, "buy_again", "Nixie Daddy", OPEN, HAND[0])
    return match


@THINKERS
@pytest.mark.parametrize("seed", range(4))
def test_a_bot_guesses_the_race_that_it_saw_gathered(level, seed):
    match = ann_buys_the_last_nixies()
    match.game.seed = seed
    guess(match, 0, "Imps")
    assert choice(match, 1, level)[0].card == "Nixies"


@THINKERS
def test_a_bot_in_doubt_guesses_the_race_that_would_cost_most_to_miss(level):
    assert choice(ending(family("Gnome"), []), 0, level)[0].card == "Gnomes"


def test_hard_knows_what_each_rival_has_seen_of_it():
    match = prank(["Imp Mommy", "Imp Daddy"], ["Nixie Mommy", "Kobolt Mommy"])
    allow(match)
    steal(match, "Nixie Mommy")
    readings = mind_of(match, 0).digest(Mirror).readings
    for rival in 1, 2:
        assert readings[rival].leanings[0] == mind_of(match, rival).digest(Reading).leanings[0]
    assert readings[1].leanings[0]["Nixie"] > readings[2].leanings[0]["Nixie"]


def test_hard_makes_less_of_a_rival_who_takes_the_race_that_it_has_been_seen_to_gather():
    def leaning(first):
        match = table([], [], cards={OPEN: [first, "Faerie Mommy"], DISCARD: ["Nixie Daddy"]})
        buy(match, "buy_one", OPEN, first)
        match.play(1, (act("choose", None, DISCARD, HAND[1]), act("buy_one")))
        return mind_of(match, 0).digest(Insight).leanings[1]["Nixie"]

    assert leaning("Gnome Mommy") > leaning("Nixie Mommy") == 0


def test_hard_is_seldom_found_out_and_normal_usually_is():
    found = Counter()
    for seed in range(6):
        match, levels = dealt(GAME, 2, seed), [Level.HARD, Level.NORMAL]
        bench, game = Bench(GAME, match), match.game
        while match.deciding:
            bench.play(levels, [None] * 2)
        for seat, level in enumerate(levels):
            found[level] += game.guesses[1 - seat] == ((seat, game.race_of(seat)),)
    assert found[Level.HARD] <= 1 < 3 <= found[Level.NORMAL]


def test_a_bot_blocks_to_save_its_kin_but_not_to_save_rubbish():
    kobolts = ["Kobolt Mommy", "Kobolt Daddy"]
    assert choice(prank(kobolts, [*family("Imp"), "Kobolt Sister"]), 1)[0].verb == "block"
    assert choice(prank(kobolts, ["Pixie Mommy", "Kobolt Sister"]), 1)[0].verb == "allow"


def test_a_bot_steals_the_card_that_completes_its_family():
    match = prank(["Imp Mommy", "Imp Daddy"], family("Nixie"), also=family("Nixie")[:3])
    allow(match)
    assert choice(match, 0)[0][1:3] == ("Nixie Brother", PULLED[0])


@THINKERS
def test_a_bot_spends_its_last_turn_on_winning_the_coin_bonus(level):
    cards, hand = {BLENDER: ["Imp Mommy"]}, ["Gnome Mommy", "Gnome Daddy", "Nixie Mommy"]
    match = table(hand, [], cards=cards, rest=DISCARD, purse=[5, 15], round=2)
    match.play(0, choice(match, 0, level))
    assert match.game.richest() == 0


def test_normal_bots_use_every_action_and_do_not_always_open_with_their_own_race():
    used, opened = Counter(), Counter()
    for seed in range(8):
        match = dealt(GAME, 3, seed)
        bench, game = Bench(GAME, match), match.game
        while match.deciding:
            offered = {person.race for person in game.cards[OPEN]}
            seat = bench.play([Level.NORMAL] * 3, [None] * 3)
            move = match.records[-1].move
            used[move[-1].verb, len(move)] += 1
            if match.moves <= 3 and {game.race_of(seat)} < offered:
                opened[move[0].card.startswith(game.race_of(seat))] += 1
    plays = {("prank_with", 2), ("prank_with", 3), ("sell", 3), ("block", 1), ("set_aside", 5)}
    assert plays | {("buy_one", 2), ("buy_two", 2), ("buy_and_play", 2)} <= set(used)
    assert set(opened) == {True, False}


def reason(match, seat, move):
    judgement = JUDGEMENT.informed(mind_of(match, seat, Level.HARD))
    return judgement.reason(match.game.copy(), seat, move).text(NAMES)


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("Nixie Brother", "It completes a family of your own race, for 3 points."),
        ("Nixie Mommy", "Nixies are your own race, so each one scores a point."),
        ("Imp Mommy", "Taking Imps in full view may lead rivals to guess wrongly."),
    ],
)
def test_a_hint_says_what_a_card_is_good_for(card, said):
    match = table(family("Nixie")[:3], [], cards={OPEN: [card, "Gnome Mommy"]})
    assert reason(match, 0, (act("choose", card, OPEN, HAND[0]), act("buy_one"))) == said


def test_a_hint_owns_up_to_selling_your_own_race():
    pair = ["Nixie Mommy", "Imp Mommy"]
    move = (*(act("choose", card, HAND[0], MAT) for card in pair), act("sell", value=4))
    said = "Letting your own Nixies go may lead rivals to guess wrongly."
    assert reason(table(pair, []), 0, move) == said


def test_a_hint_in_doubt_gives_the_stake_and_not_the_true_race():
    move = act("accuse", "Gnomes", LINE_UP, RACE[1]), act("guess")
    said = "If Bob gathers Gnomes, this wins you 7, and any other guess loses 7."
    assert reason(ending(family("Gnome"), []), 0, move) == said
