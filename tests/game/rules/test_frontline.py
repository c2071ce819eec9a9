"""Turns of Frontline. Player 1 is to move, on the game's third turn, unless a test says not."""

from collections import Counter
from random import Random

import pytest

from game.catalogue import find
from game.engine.match import Match
from game.engine.positions import restore
from game.engine.setup import Refused
from game.rules.frontline.board import (
    BACK,
    DECK,
    DISCARDS,
    FIELD_OF,
    FRONT,
    GATE,
    HAND,
    STAGE,
    YOU,
)
from game.rules.frontline.cards import DECK_RULE
from game.rules.frontline.rules import HEAD_START, Frontline
from tests.support.tables import act, dealt, log_of, memory_of, play, worlds_of

FRONTLINE = find("frontline")
SETUP = Frontline.prepare(2)
DECKS = DECK_RULE.ready_made(SETUP)
MINE, THEIRS = FRONT
VICAR, GOOSE, PUFFER, CHAIR = "The New Vicar", "Furious Goose", "Old Puffer", "Madam Chair"


def green(cards, damage=None, **facts):
    """A zone is given one card, or a list with the character last."""
    cards = dict.fromkeys(DECK[:2], ("Raffle Ticket",) * 3) | cards
    lists = {zone: [names] if isinstance(names, str) else names for zone, names in cards.items()}
    game = restore(Frontline, SETUP, lists, {"turn": 3, "mana": [30, 0]} | facts)
    for space, amount in (damage or {}).items():
        game.add(game.damage, space, amount)
    game.ask(game.commanding, 0)
    return Match.from_position(game)


def lay(match, card, place=STAGE):
    (seat,) = match.deciding
    play(match, seat, "play_card", card, HAND[seat], place)


def order(match, verb, space, target):
    play(match, space.seat, verb, match.game.cards[space][-1], space, target)


def end_turns(match, turns=1):
    for _ in range(turns):
        play(match, *match.deciding, "end_turn")


def health(match, space):
    return match.game.units()[space].health


def refused(words):
    return pytest.raises(Refused, match=words)


def test_each_player_starts_with_four_cards_and_twenty_life():
    game = dealt(FRONTLINE, 2).game
    lap = game.lap_from(game.first)
    assert game.life == [20, 20]
    assert [(len(game.cards[HAND[s]]), game.mana[s]) for s in lap] == [(5, 30), (4, HEAD_START)]
    assert [len(game.cards[DECK[seat]]) for seat in lap] == [35, 36]


def test_the_four_decks_are_legal_and_use_every_card():
    assert len(DECKS) == 4
    assert not [fault for deck in DECKS.values() for fault in DECK_RULE.faults(deck, SETUP)]
    assert set().union(*DECKS.values()) == set(SETUP.cards)


def test_at_least_sixty_cards_differ_in_more_than_their_numbers():
    cards = SETUP.cards.values()
    shapes = {
        (c.kind, *(e._replace(amount=e.amount > 0, cost=0) for e in c.effects)) for c in cards
    }
    assert len(shapes) >= 60
    assert len({card.art for card in cards}) == len(cards)


@pytest.mark.parametrize("others", [[], [[]]])
def test_a_seat_with_no_list_is_given_a_ready_made_deck(others):
    own = DECK_RULE.filled({}, SETUP, Random(0))
    game = dealt(FRONTLINE, 2, decks=[list(own.elements()), *others]).game
    held = [Counter(game.cards[DECK[seat]] + game.cards[HAND[seat]]) for seat in game.seats]
    assert held[0] == own
    assert held[1] in DECKS.values()


def test_you_know_your_own_list_and_nothing_of_your_rivals():
    lists = [list(DECKS[name].elements()) for name in ("Tea Tent", "Fairground")]
    match = dealt(FRONTLINE, 2, decks=lists)
    view = match.view(0)
    assert not any(view.cards[HAND[1]] + view.cards[DECK[0]] + view.cards[DECK[1]])
    assert {clue.card for clue in memory_of(match, 0).clues} <= set(lists[0])
    world = worlds_of(match, 0).guess(Random(0))
    assert sorted(world.cards[DECK[0]] + world.cards[HAND[0]]) == sorted(lists[0])
    assert not set(world.cards[DECK[1]]) <= set(lists[1])


def test_hero_attack_knife_and_virus_cost_exactly_thirty():
    match = green({HAND[0]: [VICAR, "Cake Knife", "Summer Cold"], THEIRS[0]: GOOSE})
    lay(match, VICAR, MINE[0])
    lay(match, "Cake Knife", MINE[0])
    order(match, "attack", MINE[0], THEIRS[0])
    lay(match, "Summer Cold", FIELD_OF[THEIRS[0]])
    assert (match.game.mana[0], health(match, THEIRS[0]), health(match, MINE[0])) == (0, 3, 8)
    end_turns(match)
    assert health(match, THEIRS[0]) == 2


def test_dp_can_be_saved_for_a_dragon():
    match = green({HAND[0]: "Pageant Dragon"})
    with refused("costs 40 DP, and you have 30"):
        lay(match, "Pageant Dragon", MINE[0])
    end_turns(match, 2)
    lay(match, "Pageant Dragon", MINE[0])
    assert match.game.mana[0] == 20


def test_a_character_attacks_once_a_turn_wherever_it_moves():
    match = green({MINE[0]: VICAR})
    order(match, "attack", MINE[0], YOU[1])
    order(match, "march", MINE[0], MINE[1])
    with refused("already attacked"):
        order(match, "attack", MINE[1], YOU[1])
    end_turns(match, 2)
    order(match, "attack", MINE[1], YOU[1])
    assert match.game.life == [20, 14]


def test_no_player_is_attacked_on_the_first_turn():
    match = green({MINE[0]: VICAR, THEIRS[0]: GOOSE}, turn=1)
    with refused("first turn"):
        order(match, "attack", MINE[0], YOU[1])
    end_turns(match)
    order(match, "attack", THEIRS[0], YOU[0])
    assert match.game.life == [16, 20]


def test_whoever_stands_in_front_shelters_the_back_row_and_you():
    cards = {GATE[1]: GOOSE, THEIRS[0]: VICAR, BACK[1][0]: CHAIR, BACK[1][1]: PUFFER}
    match = green({MINE[0]: VICAR} | cards)
    for sheltered in YOU[1], BACK[1][0]:
        with refused("standing in the way"):
            order(match, "attack", MINE[0], sheltered)
    order(match, "attack", MINE[0], BACK[1][1])
    assert health(match, BACK[1][1]) == 9


def test_only_a_ranged_character_attacks_from_the_back():
    match = green({BACK[0][0]: VICAR, BACK[0][1]: "Bun Slinger"})
    with refused("from the back row"):
        order(match, "attack", BACK[0][0], YOU[1])
    order(match, "attack", BACK[0][1], YOU[1])
    assert match.game.life[1] == 17


def test_a_tireless_character_attacks_for_nothing():
    match = green({MINE[0]: "Trouser Ferret", MINE[1]: VICAR}, mana=[0, 0])
    order(match, "attack", MINE[0], YOU[1])
    with refused("costs 5 DP"):
        order(match, "attack", MINE[1], YOU[1])
    assert (match.game.life[1], match.game.mana[0]) == (17, 0)


def test_a_guard_is_attacked_first():
    with refused("Guard"):
        order(green({MINE[0]: VICAR, THEIRS[0]: "Constable Plum"}), "attack", MINE[0], YOU[1])


def test_the_game_ends_when_a_player_has_no_life():
    match = green({MINE[0]: GOOSE}, life=[7, 3])
    order(match, "attack", MINE[0], YOU[1])
    assert (match.view(0).outcome.winners, match.view(0).outcome.scores) == ((0,), [7, 0])


def test_draws_from_an_empty_deck_cost_more_and_more_life():
    match = green({DECK[1]: []}, life=[20, 6])
    end_turns(match, 3)
    assert match.game.life[1] == 3
    end_turns(match, 2)
    assert match.view(0).outcome.winners == (0,)


def test_moving_along_a_row_is_free_but_never_back_again():
    match = green({MINE[0]: ["Cake Knife", VICAR], MINE[2]: GOOSE}, {MINE[0]: 2})
    order(match, "march", MINE[0], MINE[1])
    with refused("already left that space"):
        order(match, "march", MINE[1], MINE[0])
    order(match, "march", MINE[2], MINE[0])
    assert match.game.cards[MINE[1]] == ["Cake Knife", VICAR]
    assert (match.game.mana[0], health(match, MINE[1]), health(match, MINE[0])) == (30, 6, 8)


def test_changing_row_costs_five_each_way():
    match = green({MINE[0]: VICAR})
    order(match, "march", MINE[0], BACK[0][1])
    order(match, "march", BACK[0][1], MINE[0])
    assert match.game.mana[0] == 20


def test_the_back_row_heals_one_as_its_turn_begins_and_no_further_than_full():
    match = green({BACK[0][0]: VICAR, MINE[0]: GOOSE}, {BACK[0][0]: 2, MINE[0]: 2})
    seen = []
    for _ in range(6):
        end_turns(match)
        seen.append(health(match, BACK[0][0]))
    assert (seen, health(match, MINE[0])) == ([6, 7, 7, 8, 8, 8], 6)


def test_the_healer_and_the_snack_stand_heal_the_front_two_and_not_herself():
    cards = {BACK[0][0]: "Nurse Treacle", MINE[1]: VICAR, FIELD_OF[BACK[0][1]]: "Cake Stall"}
    match = green(cards, {BACK[0][0]: 3, MINE[1]: 3})
    end_turns(match, 2)
    assert (health(match, MINE[1]), health(match, BACK[0][0])) == (7, 4)


def test_a_medic_chooses_between_patients_and_heals_herself_when_there_are_none():
    cards = {BACK[0][0]: "Nurse Treacle", MINE[0]: VICAR, MINE[1]: GOOSE}
    match = green(cards, dict.fromkeys(cards, 1))
    end_turns(match, 2)
    order(match, "tend", BACK[0][0], MINE[1])
    assert [health(match, space) for space in cards] == [6, 7, 8]
    end_turns(match, 4)
    assert [health(match, space) for space in cards] == [7, 8, 8]


def test_stuns_add_up_and_stop_both_attacking_and_moving():
    match = green({MINE[0]: "The Late Mayor", HAND[0]: "Long Speech", THEIRS[0]: GOOSE})
    order(match, "attack", MINE[0], THEIRS[0])
    lay(match, "Long Speech")
    end_turns(match)
    for _ in range(2):
        for verb, target in ("attack", YOU[0]), ("march", THEIRS[1]):
            with refused("stunned"):
                order(match, verb, THEIRS[0], target)
        end_turns(match, 2)
    order(match, "attack", THEIRS[0], YOU[0])
    assert match.game.life[0] == 16


@pytest.mark.parametrize(
    ("card", "place"), [(VICAR, MINE[2]), ("Cake Knife", MINE[1]), ("Soapbox", FIELD_OF[MINE[1]])]
)
def test_a_side_never_has_two_of_a_card(card, place):
    mine = {MINE[0]: ["Cake Knife", VICAR], MINE[1]: GOOSE, FIELD_OF[MINE[0]]: "Soapbox"}
    with refused("already has"):
        lay(green(mine | {HAND[0]: card}), card, place)
    match = green({THEIRS[0]: ["Cake Knife", VICAR], MINE[1]: GOOSE, HAND[0]: card})
    lay(match, card, place)
    assert card in match.game.cards[place]


@pytest.mark.parametrize("name", ["The Late Mayor", CHAIR, "Pageant Dragon"])
def test_three_characters_take_no_items(name):
    with refused("takes no items"):
        lay(green({MINE[0]: name, HAND[0]: "Cake Knife"}), "Cake Knife", MINE[0])


def test_a_character_carries_at_most_two_items():
    match = green({MINE[0]: ["Spud Gun", "Cough Drops", VICAR], HAND[0]: "Cake Knife"})
    assert (match.game.units()[MINE[0]].attack, health(match, MINE[0])) == (6, 12)
    with refused("already carries 2"):
        lay(match, "Cake Knife", MINE[0])


def test_a_drink_heals_four_and_is_gone():
    match = green({MINE[0]: VICAR, HAND[0]: "Ginger Beer"}, {MINE[0]: 5})
    lay(match, "Ginger Beer", MINE[0])
    assert (health(match, MINE[0]), match.game.cards[DISCARDS[0]]) == (7, ["Ginger Beer"])


def test_a_nuisance_goes_home_to_its_own_discards_when_its_bearer_dies():
    cards = {MINE[0]: GOOSE, THEIRS[0]: ["Cake Knife", VICAR], HAND[0]: "White Elephant"}
    match = green(cards, {THEIRS[0]: 2})
    lay(match, "White Elephant", THEIRS[0])
    order(match, "attack", MINE[0], THEIRS[0])
    assert match.game.cards[DISCARDS[0]] == ["White Elephant"]
    assert match.game.cards[DISCARDS[1]] == ["Cake Knife", VICAR]


def test_the_weight_falls_once_at_once_or_on_whoever_comes():
    match = green({HAND[0]: ["Falling Piano"] * 2, THEIRS[0]: CHAIR}, mana=[40, 0])
    lay(match, "Falling Piano", FIELD_OF[THEIRS[0]])
    lay(match, "Falling Piano", FIELD_OF[THEIRS[1]])
    assert health(match, THEIRS[0]) == 8
    end_turns(match)
    order(match, "march", THEIRS[0], THEIRS[1])
    assert health(match, THEIRS[1]) == 2
    assert match.game.cards[DISCARDS[0]] == ["Falling Piano"] * 2


def test_a_character_played_onto_a_trap_sets_it_off():
    match = green({HAND[0]: VICAR, FIELD_OF[MINE[0]]: "Nettle Patch"})
    lay(match, VICAR, MINE[0])
    assert health(match, MINE[0]) == 5


def test_the_pit_pins_its_occupant_who_can_climb_out_and_attack_it():
    pit = FIELD_OF[THEIRS[0]]
    match = green({HAND[0]: "The Ha-Ha", THEIRS[0]: "Pageant Dragon", THEIRS[2]: GOOSE})
    lay(match, "The Ha-Ha", pit)
    end_turns(match)
    with refused("pinned"):
        order(match, "attack", THEIRS[0], YOU[0])
    with refused("while someone stands on it"):
        order(match, "attack", THEIRS[2], pit)
    order(match, "march", THEIRS[0], THEIRS[1])
    order(match, "attack", THEIRS[1], pit)
    assert match.game.strength_of(pit) == 2
    order(match, "attack", THEIRS[2], pit)
    assert (match.game.cards[DISCARDS[0]], match.game.strength_of(pit)) == (["The Ha-Ha"], 10)


def test_a_field_is_sheltered_like_a_character_and_your_own_is_no_target():
    stall, box = FIELD_OF[BACK[1][0]], FIELD_OF[MINE[1]]
    match = green({MINE[0]: GOOSE, THEIRS[0]: VICAR, stall: "Cake Stall", box: "Soapbox"})
    with refused("standing in the way"):
        order(match, "attack", MINE[0], stall)
    with refused("your own"):
        order(match, "attack", MINE[0], box)


def test_a_space_holds_one_field():
    match = green({HAND[0]: "Hay Bales", FIELD_OF[MINE[0]]: "Soapbox"})
    with refused("has none yet"):
        lay(match, "Hay Bales", FIELD_OF[MINE[0]])


@pytest.mark.parametrize("card", ["Coconut Shy", "Lost Property"])
def test_an_effect_is_not_wasted_on_nobody(card):
    with refused("nobody"):
        lay(green({HAND[0]: card}), card)


def test_an_encore_readies_a_character():
    match = green({MINE[0]: GOOSE, HAND[0]: "Encore"})
    order(match, "attack", MINE[0], YOU[1])
    lay(match, "Encore")
    order(match, "attack", MINE[0], YOU[1])
    assert match.game.life[1] == 12


def test_an_ability_is_used_once_a_turn():
    match = green({BACK[0][0]: "Tea Lady", MINE[0]: VICAR}, {MINE[0]: 5})
    order(match, "use", BACK[0][0], STAGE)
    with refused("has been used"):
        order(match, "use", BACK[0][0], STAGE)
    assert (health(match, MINE[0]), match.game.mana[0]) == (6, 25)


def test_effects_hurt_and_heal_players_up_to_twenty():
    match = green({HAND[0]: ["Fireworks", "Tea Break"], BACK[1][0]: VICAR}, life=[18, 20])
    lay(match, "Fireworks")
    lay(match, "Tea Break")
    assert (match.game.life, health(match, BACK[1][0])) == ([20, 17], 5)


def test_the_preview_foretells_the_log():
    match = green({MINE[0]: PUFFER, THEIRS[0]: VICAR, FIELD_OF[BACK[1][0]]: "Nettle Patch"})
    foretold = match.preview(0, act("attack", PUFFER, MINE[0], THEIRS[0]))
    order(match, "attack", MINE[0], THEIRS[0])
    assert foretold == log_of(match, 1)
    assert foretold[-2:] == [f"Nettle Patch dealt 3 damage to {VICAR}.", f"{VICAR} died."]
