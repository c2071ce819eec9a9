from collections import Counter
from random import Random

import pytest

from game.bots.bench import Bench
from game.bots.levels import Level
from game.engine.worlds import Worlds
from game.rules.menagerie.creatures import Creature
from game.rules.menagerie.judgement import JUDGEMENT
from game.rules.menagerie.lookahead import Lookahead
from game.rules.menagerie.places import DRAWN, PILE
from game.rules.menagerie.plans import hand_of, plan
from game.rules.menagerie.rivals import suspects, will_strike
from tests.game.rules.test_menagerie_troupes import GAME, MIA, TOM, bring_in, table, where
from tests.support.tables import dealt, hint_of, memory_of, play, play_at_random

THINKERS = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])


def choice(match, seat, level):
    return Bench(GAME, match).bot(seat, level).choose()[0]


@THINKERS
def test_a_bot_plays_the_creature_that_meets_its_goal(level):
    match = table(["Old Slowcoach"], hand=["Big Wendy", "Huffy Puff"], goal="Night Watch")
    assert choice(match, TOM, level).card == "Huffy Puff"


@THINKERS
def test_a_bot_gives_up_a_creature_to_stop_a_winning_goal(level):
    troupes = ["Plodding Tom", "Grumbles"], ["Honey Hubert"]
    match = table(*troupes, hand=["Big Wendy"], goal="Land of Giants", scores=[1, 0])
    bring_in(match, "Big Wendy")
    answer = choice(match, MIA, level)
    assert (answer.verb, answer.target) == ("attack", where(match, "Plodding Tom"))


def test_a_bot_keeps_the_card_that_its_goal_needs():
    match = table(["Old Slowcoach"], goal="Night Watch", turn=MIA)
    cards, pile = match.game.setup.cards, match.game.cards[PILE]
    for name in "Grumbles", "Huffy Puff", "Toothy Pete":
        pile.append(pile.pop(pile.index(cards[name])))
    play(match, MIA, "pass_turn")
    kept = choice(match, TOM, Level.NORMAL)
    assert (kept.verb, kept.card, kept.source) == ("keep", "Huffy Puff", DRAWN[TOM])


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("recall", [0.5, 1])
def test_every_imagined_world_holds_the_core_set(seats, recall):
    luck = Random(seats)
    match = play_at_random(dealt(GAME, seats), luck, 40)
    setup = match.game.setup
    worlds = Worlds(GAME.rules(), setup, memory_of(match, TOM, recall=recall))
    core = Counter(creature for creature in setup.deck(Creature) if creature.core)
    for _ in range(5):
        assert core <= Counter(
            card for cards in worlds.guess(luck).cards.values() for card in cards
        )


def test_a_plan_takes_the_cheapest_creatures_that_meet_a_goal():
    hand = ["Auntie Memory", "Huffy Puff", "Grumbles", "Mr Prickles"]
    game = table(hand=hand).game
    plays, reached = plan(game.setup.cards["Night Watch"], game.standing(TOM), hand_of(game, TOM))
    assert ({unit.card for unit in plays}, reached) == ({"Huffy Puff", "Mr Prickles"}, 2)


def test_hard_meets_its_goal_in_the_way_that_cannot_be_spoilt():
    hand = ["Huffy Puff", "Auntie Memory"]
    match = table(["Dame Buttercup"], ["Grumbles"], hand=hand, goal="Night Watch", scores=[1, 0])
    game, lookahead = match.game, Lookahead(JUDGEMENT, match.game, TOM)
    odds = {action.card: lookahead.odds(game, action) for action in game.choices(TOM)}
    assert odds["Auntie Memory"] > odds["Huffy Puff"]
    assert choice(match, TOM, Level.HARD).card == "Auntie Memory"


def test_hard_suspects_the_goal_that_a_rival_has_been_collecting_for():
    game = table([], ["Baron Swoop", "Upside Downton"], goal="Full House").game
    suspected = suspects(game, MIA, TOM)
    assert suspected["Air Show"] > 1.5 * suspected["Night Watch"]
    assert "Full House" not in suspected
    assert sum(suspected.values()) == pytest.approx(1)


def test_hard_all_but_rules_out_a_goal_that_a_rival_meets_and_has_not_shown():
    game = table([], ["Baron Swoop", "Upside Downton", "Busy Lizzie"], goal="Full House").game
    suspected = suspects(game, MIA, TOM)
    assert min(suspected, key=suspected.get) == "Air Show"


def test_a_rival_is_likelier_to_strike_for_more_and_with_less_to_spend():
    game = table([], ["Grumbles"]).game
    game.mana[MIA] = 10
    slight, rich = will_strike(game, MIA, 3), will_strike(game, MIA, 9)
    game.mana[MIA] = 0
    assert 0 == will_strike(game, MIA, 1) < slight < rich < will_strike(game, MIA, 9) < 1


def test_a_hint_names_the_goal_that_it_meets_or_spoils():
    troupes = ["Plodding Tom", "Grumbles"], ["Honey Hubert"]
    match = table(*troupes, hand=["Big Wendy"], goal="Land of Giants", scores=[1, 0])
    bring_in(match, "Big Wendy")
    assert hint_of(GAME, match) == "It can spoil Land of Giants, which Tom is about to score."
    match = table(["Old Slowcoach"], hand=["Huffy Puff"], goal="Night Watch")
    assert hint_of(GAME, match) == "It can meet Night Watch, which scores if it holds for a round."
