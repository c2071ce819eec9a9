import re
from collections import Counter
from random import Random

import pytest

from game.engine.setup import Refused
from game.rules.menagerie.creatures import TRIBES, Creature
from game.rules.menagerie.goals import Goal
from game.rules.menagerie.places import SPACES
from tests.game.rules.test_menagerie_troupes import TOM, table

CREATURES, GOALS = Creature.printed(), {goal: goal for goal in Goal.printed()}
CORE = [creature for creature in CREATURES if creature.core]
POWERS_2_3_4_4_7 = ["Busy Lizzie", "Mr Prickles", "Grumbles", "Lord Truffle", "Honey Hubert"]


def test_the_core_set_is_four_tribes_of_nine_with_a_set_spread_of_powers():
    assert Counter(creature.tribe for creature in CORE) == dict.fromkeys(TRIBES, 9)
    powers = Counter(creature.power for creature in CORE)
    assert [powers[power] for power in range(1, 9)] == [4, 6, 6, 6, 5, 4, 3, 2]
    assert len(CREATURES) - len(CORE) >= 45


def test_every_creature_does_something_of_its_own_in_few_words():
    assert len({re.sub(r"\d+", "", creature.effect) for creature in CREATURES}) == len(CREATURES)
    assert all(0 < len(creature.text) <= 110 for creature in CREATURES)
    assert {c.use_cost for c in CREATURES if c.ability == "Used"} == {1, 2, 3}


def test_no_two_cards_share_a_figure():
    assert len({card.art for card in (*CREATURES, *GOALS)}) == len(CREATURES) + len(GOALS)


@pytest.mark.parametrize(
    ("goal", "text", "progress"),
    [
        ("Full House", "Have 5 creatures.", 5),
        ("Family Outing", "Have 4 creatures of one tribe.", 3),
        ("Grand Parade", "Have creatures of 4 tribes.", 2),
        ("Heavy Load", "Have creatures whose powers total 19.", 21),
        ("Mighty Mites", "Have small creatures whose powers total 11.", 5),
        ("Staircase", "Have 4 creatures of consecutive powers.", 3),
        ("Triplets", "Have 3 creatures of equal power.", 2),
        ("Mixed Bag", "Have creatures of 5 different powers.", 4),
        ("Odd Bunch", "Have 4 creatures of odd power.", 1),
        ("Small Fry", "Have 3 creatures of power 2 or less.", 1),
        ("Air Show", "Have 3 Flying creatures.", 1),
        ("Walking Wounded", "Have 3 damaged creatures.", 2),
        ("Best in Show", "Raise one of your creatures to power 9.", 8),
        ("Second Helpings", "Have 3 boosts on your creatures.", 1),
    ],
)
def test_a_goal_prints_and_measures_what_its_row_says(goal, text, progress):
    bare = (0,) * 8
    counters = {"boosts": [(0, 0, 0, 0, 1, 0, 0, 0), bare], "damage": [(1, 1, *bare[2:]), bare]}
    game = table(POWERS_2_3_4_4_7, ["Baron Swoop"], **counters).game
    assert (GOALS[goal].text, game.progress(TOM, GOALS[goal])) == (text, progress)


def test_every_goal_that_asks_only_for_a_troupe_can_be_met_from_the_core_set():
    game, luck = table().game, Random(1)
    earned = {"Food Chain", "Giant Killer", "Box of Tricks", "Second Helpings", "Walking Wounded"}
    unmet = {*GOALS} - earned
    for _ in range(200):
        for space, creature in zip(SPACES[TOM], luck.sample(CORE, 8), strict=True):
            game.cards[space][:] = [creature]
        unmet = {goal for goal in unmet if not game.meets(TOM, goal)}
    assert unmet == set()


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"measure": "luck"}, "“luck” is not a measure"),
        ({"kind": "flyng"}, "did you mean “flying”"),
        ({"need": 0}, "1 or more"),
        ({"measure": "kills", "kind": "big"}, "cannot be narrowed"),
    ],
)
def test_a_faulty_goal_is_refused_by_name(fields, fault):
    with pytest.raises(Refused, match=f"^Full House: .*{fault}"):
        Goal("Full House", **vars(GOALS["Full House"]) | fields)
