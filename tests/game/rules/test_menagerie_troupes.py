import pytest

from game.catalogue import find
from game.engine.match import Match
from game.engine.positions import arrange
from game.engine.setup import Refused
from game.rules.menagerie.creatures import DECK_RULE
from game.rules.menagerie.places import DISCARD, DRAWN, GOALS, HAND, PILE, RING, SPACES
from tests.support.tables import act, dealt, play

GAME = find("menagerie")
TOM, MIA, BEN = range(3)
EXTRAS = DECK_RULE.choices(GAME.rules().prepare(2))
# Mia’s hand is full, so that she goes straight to her action.
FULL_HAND = ["Private Peep", "Polly Gossip", "Lucky Dot", "Sly Cecil", "Tiptoe Pink", "Chuckles"]
FAR_GOALS = ["Mixed Bag", "Food Chain", "Family Outing", "Staircase", "Triplets", "Odd Bunch"]


def table(*troupes, hand=(), goal=FAR_GOALS[0], turn=TOM, mana=15, **facts):
    """Each seat’s troupe in turn, with Tom’s hand and the first of his Goals."""
    seats = max(2, len(troupes))
    added = [card for cards in (*troupes, hand) for card in cards if card in EXTRAS]
    game = dealt(GAME, seats, decks=[added], goals="random").game.copy()
    cards = {HAND[TOM]: hand, HAND[MIA]: FULL_HAND}
    cards |= {p: [g] for p, g in zip(GOALS[TOM] + GOALS[MIA], [goal, *FAR_GOALS[1:]], strict=True)}
    for spaces, troupe in zip(SPACES, troupes, strict=False):
        cards |= {space: [card] for space, card in zip(spaces, troupe, strict=False)}
    arrange(game, cards, PILE)
    vars(game).update(facts, mana=[mana] * seats, steps=(), whose_turn=turn)
    game.then(game.end_turn, turn)
    game.ask(game.acting, turn)
    match = Match.from_position(game)
    match.names = ["Tom", "Mia", "Ben"]
    return match


def asked(match):
    return match.game.steps[-1].name


def where(match, card):
    return next(space for space, unit in match.game.units().items() if unit.card == card)


def damage(match):
    return {unit.card: unit.damage for unit in match.game.units().values()}


def draw(match, seat):
    if asked(match) == "drawing":
        play(match, seat, "keep", match.game.cards[DRAWN[seat]][0], DRAWN[seat], HAND[seat])


def pass_turn(match, seat):
    draw(match, seat)
    play(match, seat, "pass_turn")


def bring_in(match, card):
    play(match, TOM, "bring_in", card, HAND[TOM], match.game.free_space(TOM) or SPACES[TOM][0])


def attack(match, card, target, seat=TOM):
    draw(match, seat)
    play(match, seat, "attack", card, where(match, card), where(match, target))


def use(match, card):
    play(match, TOM, "use", card, where(match, card), RING)


# Playing a creature


def test_a_creature_costs_its_power_and_takes_the_turn():
    match = table(hand=["Sideways Stan"], mana=4)
    bring_in(match, "Sideways Stan")
    assert (match.game.mana[TOM], match.deciding) == (1, (MIA,))


def test_a_creature_that_is_too_dear_is_refused():
    with pytest.raises(Refused, match="Grumbles needs 4 mana, and you have 3"):
        bring_in(table(hand=["Grumbles"], mana=3), "Grumbles")


def test_a_discount_lowers_the_cost():
    match = table(["Plodding Tom"], hand=["Grumbles"], mana=3)
    bring_in(match, "Grumbles")
    assert match.game.mana[TOM] == 0


def test_there_is_no_ninth_space():
    with pytest.raises(Refused, match="spaces are full"):
        bring_in(table(EXTRAS[:8], hand=["Grumbles"]), "Grumbles")


def test_mana_from_an_effect_stops_at_fifteen():
    match = table(hand=["Crumb Bandit"])
    bring_in(match, "Crumb Bandit")
    assert match.game.mana[TOM] == 15


# Battle


def test_the_designers_example_in_which_damage_stays_and_does_not_weaken():
    match = table(["Big Wendy"], ["Duchess Mittens", "Toothy Pete"])
    attack(match, "Big Wendy", "Duchess Mittens")
    assert damage(match) == {"Big Wendy": 3, "Toothy Pete": 0}
    attack(match, "Toothy Pete", "Big Wendy", MIA)
    assert damage(match) == {}
    assert sorted(match.game.cards[DISCARD]) == ["Big Wendy", "Duchess Mittens", "Toothy Pete"]
    assert (match.game.kills, match.game.trophy) == ([2, 1], [6, 8])


def test_only_a_flyer_can_attack_a_flyer():
    match = table(["Toothy Pete", "Baron Swoop"], ["Busy Lizzie"])
    with pytest.raises(Refused, match="Only a flyer"):
        attack(match, "Toothy Pete", "Busy Lizzie")
    attack(match, "Baron Swoop", "Busy Lizzie")
    assert "Busy Lizzie" not in damage(match)


def test_a_flyer_that_attacks_is_hit_back():
    match = table(["Baron Swoop"], ["Duchess Mittens"])
    attack(match, "Baron Swoop", "Duchess Mittens")
    assert damage(match) == {"Baron Swoop": 3}


def test_a_guard_comes_first_but_shields_only_its_own_troupe():
    match = table(["Toothy Pete"], ["Auntie Memory", "Grumbles"], ["Duchess Mittens"])
    with pytest.raises(Refused, match="Mia has a Guard"):
        attack(match, "Toothy Pete", "Grumbles")
    attack(match, "Toothy Pete", "Duchess Mittens")
    assert match.game.kills == [1, 0, 0]


def test_a_flying_guard_does_not_stop_those_who_cannot_reach_it():
    match = table(["Toothy Pete", "Baron Swoop"], ["Lady Glide", "Grumbles"])
    with pytest.raises(Refused, match="Mia has a Guard"):
        attack(match, "Baron Swoop", "Grumbles")
    attack(match, "Toothy Pete", "Grumbles")
    assert "Grumbles" not in damage(match)


@pytest.mark.parametrize(
    ("attacker", "defender", "left"),
    [
        ("Spot the Difference", "Lord Truffle", {"Spot the Difference": 0}),
        ("Lord Truffle", "Spot the Difference", {"Spot the Difference": 0}),
        ("Spot the Difference", "Toothy Pete", {"Toothy Pete": 4}),
        ("Spot the Difference", "Boxing Sheila", {}),
        ("Little Nipper", "Plodding Tom", {}),
        ("Snappy Dresser", "Lord Truffle", {"Snappy Dresser": 0}),
        ("Lord Truffle", "Snappy Dresser", {"Snappy Dresser": 0}),
        ("Toothy Pete", "Snappy Dresser", {"Toothy Pete": 5}),
        ("Duchess Mittens", "Huffy Puff", {"Huffy Puff": 0}),
    ],
)
def test_quick_venomous_thirsty_and_prickly_fighters(attacker, defender, left):
    match = table([attacker], [defender])
    attack(match, attacker, defender)
    assert damage(match) == left


def test_a_defender_that_kills_is_rewarded():
    match = table(["Duchess Mittens"], ["King Bedhead"])
    attack(match, "Duchess Mittens", "King Bedhead")
    assert match.game.units()[SPACES[MIA][0]].attack == 8


def test_a_creature_that_leant_on_a_bonus_dies_with_its_giver():
    hurt = [(0,) * 8, (0, 3, *(0,) * 6)]
    match = table(["Toothy Pete"], ["Sir Doodle", "Duchess Mittens"], damage=hurt)
    attack(match, "Toothy Pete", "Sir Doodle")
    assert ([*damage(match)], match.game.kills) == (["Toothy Pete"], [2, 0])


def test_an_eager_creature_alone_may_attack_as_it_arrives():
    match = table(["Toothy Pete"], ["Duchess Mittens"], hand=["Battering Sam"])
    bring_in(match, "Battering Sam")
    with pytest.raises(Refused, match="just arrived"):
        attack(match, "Toothy Pete", "Duchess Mittens")
    attack(match, "Battering Sam", "Duchess Mittens")
    assert (damage(match), match.deciding) == ({"Toothy Pete": 0, "Battering Sam": 3}, (MIA,))


def test_an_eager_creature_may_hold_back_and_is_not_asked_with_nothing_to_attack():
    match = table([], ["Big Wendy"], hand=["Battering Sam"])
    bring_in(match, "Battering Sam")
    play(match, TOM, "hold_back")
    alone = table(hand=["Battering Sam"])
    bring_in(alone, "Battering Sam")
    assert match.deciding == alone.deciding == (MIA,)


def test_the_preview_foretells_a_fight():
    match = table(["Big Wendy"], ["Duchess Mittens"])
    assert match.preview(TOM, act("attack", "Big Wendy", SPACES[TOM][0], SPACES[MIA][0])) == [
        "Big Wendy dealt 8 damage to Duchess Mittens.",
        "Duchess Mittens dealt 3 damage to Big Wendy.",
        "Duchess Mittens died.",
    ]


# Using an ability


def test_using_an_ability_costs_mana_and_the_turn():
    match = table(["Lord Truffle", "Grumbles", "Baron Swoop"], mana=3)
    use(match, "Lord Truffle")
    play(match, TOM, "pick_target", "Lord Truffle", SPACES[TOM][0], SPACES[TOM][1])
    assert match.game.units()[SPACES[TOM][1]].attack == 6
    assert (match.game.mana[TOM], match.game.uses, match.deciding) == (1, [1, 0], (MIA,))


@pytest.mark.parametrize(
    ("troupe", "facts", "reason"),
    [
        (["Lord Truffle", "Grumbles"], {"mana": 1}, "needs 2 mana, and you have 1"),
        (["Lord Truffle"], {}, "nothing to use"),
        (["Grumbles"], {}, "no ability that can be used"),
        (["Honey Hubert"], {"stuns": [(1,) + (0,) * 7, (0,) * 8]}, "is stunned"),
    ],
)
def test_why_an_ability_cannot_be_used(troupe, facts, reason):
    with pytest.raises(Refused, match=reason):
        use(table(troupe, **facts), troupe[0])


def test_an_ability_that_only_hurts_its_user_is_not_offered_for_want_of_a_target():
    with pytest.raises(Refused, match="nothing to use"):
        use(table(["Duchess Mittens"]), "Duchess Mittens")


def test_a_stun_costs_one_turn():
    match = table([], ["Toothy Pete"], hand=["Forty Winks"])
    bring_in(match, "Forty Winks")
    with pytest.raises(Refused, match="is stunned"):
        attack(match, "Toothy Pete", "Forty Winks", MIA)
    pass_turn(match, MIA)
    pass_turn(match, TOM)
    attack(match, "Toothy Pete", "Forty Winks", MIA)
    assert "Forty Winks" not in damage(match)


def test_a_kill_by_an_effect_counts_and_the_death_of_an_ally_does_not():
    match = table(["Little Nipper"], ["Prawn Cocktail"], hand=["Short-Sighted Sid"])
    bring_in(match, "Short-Sighted Sid")
    assert ([*damage(match)], match.game.kills) == (["Short-Sighted Sid"], [1, 0])
