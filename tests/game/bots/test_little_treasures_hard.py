"""Hard's count of the cards, and the reasons that its hints give."""

from game.bots.levels import Level
from game.rules.little_treasures.appraisal import Appraisal
from game.rules.little_treasures.counting import CardCount
from game.rules.little_treasures.judgement import JUDGEMENT
from game.rules.little_treasures.ledger import Ledger
from game.rules.little_treasures.rules import BANK, BID, DECK, HAND, LOT, REMOVED
from tests.game.bots.test_little_treasures import choice, offered, table
from tests.support.tables import act, mind_of, play

NAMES = ["Tom", "Mia", "Ben", "Ada"]


def test_the_ledger_follows_cards_that_were_shown_and_traded():
    match = offered(["1 Coin"], ["1 Candy"], {HAND[0]: ["1 Coin"], HAND[1]: ["1 Candy", "1 Lint"]})
    play(match, 0, "accept", "1 Candy", BID[1], HAND[0])
    seller, buyer = mind_of(match, 1).digest(Ledger).accounts
    assert (seller.shown, seller.partners) == (["1 Candy"], [1])
    assert (buyer.shown, buyer.partners) == (["1 Coin"], [0])


def test_a_lot_that_found_no_buyer_may_come_straight_back_only_with_another_card():
    match = offered(["1 Coin"], ["1 Candy"], {HAND[0]: ["1 Coin"], HAND[1]: ["1 Candy"]})
    play(match, 0, "keep_lot", None, LOT, HAND[0])
    seller, _ = mind_of(match, 0).digest(Ledger).accounts
    assert seller.just_tried(["1 Coin"])
    assert not seller.just_tried(["1 Coin", "1 String"])


def test_a_count_puts_lint_where_it_suits_its_owner():
    level = ["3 Buttons", "3 Candies", "3 Strings", "3 Bottle Caps"]
    cards = {BANK[0]: ["1 Button", "1 Candy", "1 String", "1 Bottle Cap", "1 Coin"], DECK: []}
    game = table(cards | {BANK[1]: level, HAND[0]: [], HAND[1]: ["1 Lint"]}, seats=2).game
    lint = game.cards[HAND[1]]
    count = CardCount(Appraisal(game, [[], lint]), deals=1)
    # Its owner would cancel the lone coin's 1,000. The buyer would cut a lead of 600 to 250.
    assert count.lead(0, [], 1, lint) == 1000 + 350


def test_hard_refuses_a_flooded_kind_and_takes_a_rare_one():
    def answer(lot, bid):
        flood = {BANK[0]: ["5 Coins", "3 Coins"], BANK[1]: ["3 Coins", "3 Coins"]}
        match = offered(lot, bid, flood | {HAND[0]: lot, HAND[1]: [*bid, "1 String"]})
        return choice(match, 0, Level.HARD)[0].verb

    assert answer(["1 Candy"], ["1 Coin"]) == "keep_lot"
    assert answer(["1 Coin"], ["1 Candy"]) == "accept"


def test_hard_banks_a_card_that_rivals_have_seen_and_keeps_its_five_hidden():
    hands = {HAND[0]: ["1 Coin", "5 Strings"], HAND[1]: ["1 Candy"], DECK: []}
    match = offered(["1 Coin"], ["1 Candy"], hands)
    play(match, 0, "keep_lot", None, LOT, HAND[0])
    match.game.done()
    match.game.ask(match.game.banking, 0)
    (move,) = JUDGEMENT.informed(mind_of(match, 0)).solve(match.game, 0)
    assert move.card == "1 Coin"


def reason(match, seat, move):
    judgement = JUDGEMENT.informed(mind_of(match, seat, Level.HARD))
    return judgement.reason(match.game.copy(), seat, move).text(NAMES)


def test_a_hint_counts_only_the_cards_that_have_been_seen():
    cards = {BANK[1]: ["5 Coins"], HAND[0]: ["1 Coin"], HAND[1]: ["1 Candy", "5 Candies"]}
    match = offered(["1 Coin"], ["1 Candy"], cards)
    said = reason(match, 0, (act("accept", "1 Candy", BID[1], HAND[0]),))
    assert said == "Candies seem rarer than Coins: you know of 1 against 6."


def test_a_hint_says_what_thinning_does_to_the_price():
    banks = {BANK[0]: ["5 Buttons", "3 Buttons", "1 Button"], BANK[1]: ["3 Buttons"]}
    match = table(banks | {HAND[0]: [], HAND[1]: [], DECK: []}, 2, asking=("thinning", 0, 1))
    move = act("choose", "5 Buttons", BANK[0], REMOVED[0]), act("keep_the_rest")
    assert reason(match, 0, move) == "As the banks stand, this lifts Buttons from 50 to 170 each."
