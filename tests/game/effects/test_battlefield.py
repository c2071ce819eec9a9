"""Each shared verb and trigger. Those of one game alone are tested with that game."""

from game.effects.resolving import LONGEST_CHAIN
from game.engine.match import Match
from game.engine.setup import Setup
from tests.support.tables import act, log_of, play
from tests.tiny.skirmish.rules import BIN, HAND, PILE, SPACES, STAGE, Skirmish, Toy

MINE, THEIRS = SPACES[:2]


def table(spell="", mine=(), theirs=(), item="", **facts):
    """Toys are given by their effects. Each is a 2/4, named like "Mine 1" or "Theirs 2"."""
    lying = {
        HAND[0]: [Toy("Spell", kind="spell", effect=spell), Toy("Item", kind="item", effect=item)]
    }
    lying |= {
        zone: [Toy(f"Spare {zone}", kind="toy", effect="", attack=1, defence=1)] * 2
        for zone in (PILE, HAND[1])
    }
    for side, spaces, effects in ("Mine", MINE, mine), ("Theirs", THEIRS, theirs):
        for n, effect in enumerate(effects):
            lying[spaces[n]] = [
                Toy(f"{side} {n + 1}", kind="toy", effect=effect, attack=2, defence=4)
            ]
    game = Skirmish(Setup(2, {}, {card: card for cards in lying.values() for card in cards}), 0)
    game.cards.update(lying)
    vars(game).update(facts)
    game.ask(game.acting, 0)
    game.ask(game.acting, 0)
    return Match.from_position(game)


def cast(spell, **position):
    match = table(f"played: {spell}", **position)
    play(match, 0, "lay", "Spell", HAND[0], STAGE)
    return match


def attack(match):
    play(match, 0, "attack", "Mine 1", MINE[0], THEIRS[0])
    return match


def stats(match):
    return {unit.card: (unit.attack, unit.health) for unit in match.game.units().values()}


def hurt(*damage):
    return {"damage": [(*damage, 0, 0, 0), (0, 0, 0)]}


def test_damage_asks_for_a_target_only_if_there_is_a_choice():
    assert stats(cast("damage an enemy 3", theirs=[""])) == {"Theirs 1": (2, 1)}
    match = cast("damage an enemy 3, stun it 2", theirs=["", "", "elusive"])
    assert [offer.target for offer in match.decision(0).choices] == [*THEIRS[:2]]
    play(match, 0, "pick_target", "Spell", STAGE, THEIRS[1])
    assert [(u.damage, u.stuns) for u in match.game.units().values()] == [(0, 0), (3, 2), (0, 0)]
    assert match.game.cards[BIN[0]] == ["Spell"]


def test_each_reaches_the_elusive_too_and_per_multiplies():
    match = cast("damage each enemy 1 per ally", mine=["", "", ""], theirs=["", "elusive"])
    assert stats(match)["Theirs 1"] == stats(match)["Theirs 2"] == (2, 1)


def test_heal_stops_at_full_health():
    assert stats(cast("heal a damaged ally 9", mine=["", ""], **hurt(0, 3)))["Mine 2"] == (2, 4)


def test_boost_and_weaken_change_both_numbers_and_can_kill():
    assert stats(cast("boost an ally 2", mine=[""])) == {"Mine 1": (4, 6)}
    assert stats(cast("weaken an enemy 3", theirs=[""])) == {"Theirs 1": (0, 1)}
    assert cast("weaken an enemy 4", theirs=[""]).game.cards[BIN[1]] == ["Theirs 1"]


def test_cure_lifts_stuns_and_jinxes():
    match = cast("weaken an ally 1, stun it 2, cure it", mine=[""])
    assert (stats(match), match.game.stuns[0][0]) == ({"Mine 1": (2, 4)}, 0)


def test_a_stunned_or_pinned_unit_cannot_attack():
    match = cast("stun a guard ally 1", mine=["guard", "pinned", ""], theirs=[""])
    assert {o.card for o in match.decision(0).choices if o.verb == "attack"} == {"Mine 3"}


def test_destroy_and_return_clear_the_counters():
    assert cast("destroy an ally", mine=[""], **hurt(3)).game.cards[BIN[0]] == ["Mine 1", "Spell"]
    game = cast("return an ally", mine=[""], **hurt(3)).game
    assert ("Mine 1" in game.cards[HAND[0]], any(game.damage[0])) == (True, False)


def test_an_item_lies_under_its_bearer_until_it_is_disarmed():
    match = table("played: disarm an ally", mine=[""], item="always: arm self 2, toughen self 1")
    play(match, 0, "lay", "Item", HAND[0], MINE[0])
    assert (match.game.cards[MINE[0]], stats(match)) == (["Item", "Mine 1"], {"Mine 1": (4, 5)})
    play(match, 0, "lay", "Spell", HAND[0], STAGE)
    assert stats(match) == {"Mine 1": (2, 4)}


def test_an_item_that_expires_is_used_up():
    match = table(mine=[""], item="played: heal self 2, expire", **hurt(3))
    play(match, 0, "lay", "Item", HAND[0], MINE[0])
    assert (stats(match), match.game.cards[BIN[0]]) == ({"Mine 1": (2, 3)}, ["Item"])


def test_draw_gain_drain_and_discard():
    game = cast("draw 2, gain 3, drain a rival 5, discard it 1", mana=[1, 2]).game
    assert (len(game.cards[HAND[0]]), game.mana, len(game.cards[BIN[1]])) == (3, [4, 0], 1)


def test_recall_takes_back_the_last_unit_discarded():
    assert "Mine 1" in cast("destroy an ally, recall", mine=[""]).game.cards[HAND[0]]


def test_a_spy_alone_sees_the_hand_and_only_for_a_while():
    match = cast("spy a rival")
    assert (all(match.view(0).cards[HAND[1]]), any(match.view(None).cards[HAND[1]])) == (
        True,
        False,
    )
    play(match, 0, "look_away")
    assert not any(match.view(0).cards[HAND[1]])


def test_lasting_effects_end_with_their_card_and_that_can_kill():
    mine = ["always: empower each other ally 2, discount 3", ""]
    match = table("played: destroy an unhurt ally", mine, **hurt(0, 4))
    assert (stats(match)["Mine 2"], match.game.discount(0), match.game.discount(1)) == (
        (4, 2),
        3,
        0,
    )
    play(match, 0, "lay", "Spell", HAND[0], STAGE)
    assert stats(match) == {}


def test_a_shield_softens_each_blow_and_a_granted_guard_comes_first():
    theirs = ["", "always: shield self 1; always: grant each other ally guard"]
    match = table(mine=[""], theirs=theirs[::-1])
    assert [o.target for o in match.decision(0).choices if o.verb == "attack"] == [THEIRS[1]]
    assert stats(attack(table(mine=[""], theirs=["always: shield self 1"])))["Theirs 1"] == (2, 3)


def test_venom_kills_and_thirst_heals():
    match = attack(table(mine=["venomous, thirsty; kills: boost self 1"], theirs=[""], **hurt(3)))
    assert stats(match) == {"Mine 1": (3, 4)}


def test_attacks_comes_before_the_blow_and_hurt_after_it():
    match = attack(
        table(mine=["attacks: boost self 1"], theirs=["hurt: gain 1; attacked: stun it 1"])
    )
    assert (stats(match)["Theirs 1"], match.game.mana, match.game.stuns[0][0]) == (
        (2, 1),
        [0, 1],
        2,
    )


def test_a_death_is_felt_by_the_dead_its_allies_and_its_enemies():
    theirs = ["guard; dies: weaken an enemy 1", "ally dies: gain 2"]
    match = cast("destroy a guard enemy", mine=["enemy dies: gain 1"], theirs=theirs)
    assert (stats(match)["Mine 1"], match.game.mana) == ((1, 3), [1, 2])
    assert match.game.cards[BIN[1]] == ["Theirs 1"]


def test_a_newcomer_is_greeted_by_both_sides():
    mine, theirs = ["guard", "ally played: boost it 2"], ["enemy played: damage it 1"]
    match = cast("return a guard ally", mine=mine, theirs=theirs)
    play(match, 0, "lay", "Mine 1", HAND[0], MINE[0])
    assert stats(match)["Mine 1"] == (4, 5)


def test_effects_that_set_each_other_off_come_to_a_stop():
    echo = "hurt: heal self 9, damage an enemy 1"
    assert attack(table(mine=[echo], theirs=[echo])).game.chain == LONGEST_CHAIN


def test_a_preview_tells_what_will_happen_and_changes_nothing():
    match = table(mine=["attacks: boost self 2"], theirs=[""])
    before = match.position()
    foretold = match.preview(0, act("attack", "Mine 1", MINE[0], THEIRS[0]))
    assert (foretold[-1], match.position()) == ("Theirs 1 died.", before)
    assert log_of(attack(match), 0) == foretold


def test_a_preview_stops_where_chance_comes_in():
    match = table("played: gain 1, discard you 1, gain 2")
    assert match.preview(0, act("lay", "Spell", HAND[0], STAGE)) == [
        "Player 1 gained 1 mana from Spell."
    ]


def test_a_unit_stunned_in_its_own_turn_still_loses_the_next():
    game = attack(table(mine=[""], theirs=["attacked: stun it 1"])).game
    for stunned in True, False:
        game.shake_off_stuns(0)
        assert bool(game.units()[MINE[0]].stuns) == stunned


def test_a_bonus_for_the_wounded_follows_the_damage():
    game = table(mine=["always: arm each damaged ally 3"]).game
    before = game.copy()
    assert game.units()[MINE[0]].attack == 2
    game.add(game.damage, MINE[0], 1)
    assert (game.units()[MINE[0]].attack, before.units()[MINE[0]].attack) == (5, 2)


def test_damage_to_a_copy_leaves_the_original_unhurt():
    game = table(mine=["always: toughen self 2"]).game
    assert game.units()[MINE[0]].health == 6
    twin = game.copy()
    twin.add(twin.damage, MINE[0], 1)
    assert (twin.units()[MINE[0]].health, game.units()[MINE[0]].health) == (5, 6)
