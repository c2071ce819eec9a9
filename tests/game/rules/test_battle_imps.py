from collections import Counter
from itertools import product
from random import Random
from unittest.mock import patch

import pytest

from game.catalogue import find
from game.engine.events import Moved
from game.engine.match import Match
from game.engine.setup import Refused
from game.rules.battle_imps.pieces import (
    AS_BACKSTAB,
    AS_GUTS,
    AS_SIN,
    ATTACK,
    DECK,
    DEFENCE,
    DISCARD,
    HAND,
    NEXT,
    PULLED,
    SINNER,
    SINS,
    TEMPTED,
    TRAITS,
    WAITING,
    WILD,
    WORK,
    Sinner,
    Skill,
)
from game.rules.battle_imps.rules import BattleImps
from tests.support.tables import act, arranged, dealt, log_of, play, play_at_random, worlds_of

GAME = find("battle_imps")
NAMES = ["Tom", "Mia", "Ben", "Ada", "Kit", "Zoe"]
TOM, MIA, BEN = range(3)
GUTS = "Lazy Guts 1"
GREED = ["Greedy Dodge 1", "Greedy Mojo 3", "Greedy Smackdown 2", "Greedy Guts 1"]
SPARE = ["Soppy Dodge 1", "Soppy Dodge 2"]


def table(*hands, die="Envy", scores=None, options=None, round_number=1):
    """Work is about to be laid. Every sinner is greedy, and Tom battles first."""
    seats = len(hands)
    facts = {"die": die, "scores": scores or [0] * seats, "round": round_number}
    game = arranged(GAME, seats, dict(zip(HAND, hands, strict=False)), DECK, options, **facts).game
    for seat in game.seats:
        *waiting, following, sinner = sorted(game.supply(Sinner), key=lambda s: s.sin == "Greed")
        for zones, cards in (WAITING, waiting), (NEXT, [following]), (SINNER, [sinner]):
            game.cards[zones[seat]][:] = cards
    game.first, game.steps = (1 - round_number) % seats, ()
    game.plan_round()
    match = Match.from_position(game.copy())
    match.names = NAMES
    return match


def lay(match, seat, sins=(), guts=(), backstabs=()):
    ways = (AS_SIN, sins), (AS_GUTS, guts), (AS_BACKSTAB, backstabs)
    draft = [act("choose", card, HAND[seat], mat) for mat, cards in ways for card in cards]
    match.play(seat, (*draft, act("lay_work" if draft else "shirk")))


def attack(match, seat, victim, *cards):
    draft = [act("choose", card, HAND[seat], ATTACK) for card in cards]
    match.play(seat, (act("wager", GUTS, HAND[seat], WORK[victim]), *draft, act("attack")))


def defend(match, seat, *cards):
    match.play(seat, (*(act("choose", c, HAND[seat], DEFENCE) for c in cards), act("defend")))


def pull(match, seat, owner, card):
    with patch.object(Random, "choice", return_value=card):
        play(match, seat, "pull", None, WORK[owner], PULLED)


def duel(weapons, guards=(), toms=((),), mias=((),), **position):
    """Tom has a Guts and his weapons, and is to attack. `toms` and `mias` are as for `lay`."""
    toms_hand = [GUTS, *weapons, *(card for way in toms for card in way)]
    match = table(toms_hand, [*guards, *SPARE, *(card for way in mias for card in way)], **position)
    lay(match, TOM, *toms)
    lay(match, MIA, *mias)
    return match


def struck(weapons, **position):
    match = duel(weapons, **position)
    attack(match, TOM, MIA, *weapons)
    play(match, MIA, "submit")
    return match


def scored(*ways, **position):
    match = table([card for way in ways for card in way], [], **position)
    lay(match, TOM, *ways)
    lay(match, MIA)
    return match.game.scores[TOM]


def held(match, zone):
    return sorted(match.game.cards[zone])


# The cards and the rounds


def test_the_deck_is_every_sin_with_every_trait_at_every_value():
    cards = [(card.sin, card.trait, card.value) for card in Skill.printed()]
    assert sorted(cards) == sorted(product(SINS, TRAITS, (1, 2, 3)))


def test_a_round_starts_with_seven_cards_two_sinners_in_sight_and_a_roll():
    match = dealt(GAME, 6)
    view = match.view(None)
    for seat in range(6):
        assert (view.cards[HAND[seat]], view.cards[WAITING[seat]]) == ([None] * 7, [None] * 5)
        assert None not in view.cards[SINNER[seat]] + view.cards[NEXT[seat]]
    assert match.game.die == (*SINS, WILD)[view.facts["rolled"][0] - 1]
    assert match.deciding == tuple(range(6))


def test_every_imp_meets_each_sin_once_and_the_deck_is_remade_as_needed():
    match = play_at_random(dealt(GAME, 6), Random(0))
    game = match.game
    for seat in game.seats:
        met = game.cards[TEMPTED[seat]] + game.cards[SINNER[seat]]
        assert sorted(sinner.sin for sinner in met) == sorted(SINS)
    assert (game.round, game.outcome().scores) == (7, game.scores)
    assert "The discards were shuffled into a new pile." in log_of(match, None)


def test_the_next_round_keeps_your_hand_refills_it_and_starts_with_the_next_imp():
    match = table([*GREED, *SPARE], ["Proud Dodge 1", "Proud Dodge 2"], [])
    following = held(match, NEXT[TOM])
    lay(match, TOM, GREED), lay(match, MIA), lay(match, BEN)
    play(match, TOM, "end_turn"), play(match, MIA, "end_turn")
    assert (held(match, SINNER[TOM]), held(match, DISCARD)) == (following, sorted(GREED))
    assert len(held(match, HAND[TOM])) == 7
    assert set(SPARE) < set(held(match, HAND[TOM]))
    lay(match, TOM), lay(match, MIA), lay(match, BEN)
    assert match.deciding == (MIA,)


# Work and what it scores


@pytest.mark.parametrize(("cards", "points"), [(0, 0), (1, 1), (2, 3), (3, 5), (4, 7)])
def test_a_set_scores_by_its_size(cards, points):
    assert scored([*GREED[:cards], "Proud Mojo 3"]) == points


def test_the_dies_sin_is_a_second_set_unless_it_is_the_sinners():
    work = [*GREED[:2], "Envious Mojo 1", "Envious Mojo 2"]
    assert (scored(work), scored(work, die="Greed")) == (6, 3)


def test_guts_doubles_once():
    assert scored(GREED, [GUTS]) == scored(GREED, [GUTS, "Proud Guts 2"]) == 14


def test_a_ruse_does_not_score_its_sin():
    assert scored(GREED[:2], [], ["Greedy Backstab 1"]) == 3
    assert scored(GREED[:3], GREED[3:]) == 10


def test_on_a_wild_roll_the_other_sin_laid_most_is_picked():
    work = ["Angry Mojo 1", "Proud Mojo 1", "Proud Mojo 2", *GREED[:3]]
    assert scored(work, die=WILD) == 5 + 3


def test_a_wild_pick_stands_even_if_its_cards_are_pulled():
    match = struck(["Lazy Smackdown 1"], mias=[["Proud Mojo 1", "Angry Mojo 1"]], die=WILD)
    pull(match, TOM, MIA, "Proud Mojo 1")
    play(match, MIA, "end_turn")
    assert match.game.scores == [0, 0]


def test_guts_and_backstabs_need_their_traits():
    match = table(GREED, [])
    with pytest.raises(Refused, match="Only a Guts card"):
        lay(match, TOM, guts=GREED[:1])
    with pytest.raises(Refused, match="Only a Backstab card"):
        lay(match, TOM, backstabs=GREED[3:])


# Battle


def test_five_against_a_dodge_of_two_is_met_by_a_one_and_a_three():
    weapons = ["Greedy Smackdown 3", "Angry Smackdown 2"]
    match = duel([*weapons, "Lazy Mojo 1"], ["Hungry Dodge 2"], mias=[GREED])
    attack(match, TOM, MIA, *weapons)
    defend(match, MIA, "Hungry Dodge 2")
    pull(match, TOM, MIA, "Greedy Dodge 1")
    assert match.decision(TOM).prompt.text(NAMES).endswith("They still owe 2 damage.")
    pull(match, TOM, MIA, "Greedy Mojo 3")
    assert held(match, WORK[MIA]) == sorted(GREED[2:])
    assert held(match, DISCARD) == sorted([*weapons, "Hungry Dodge 2", *GREED[:2]])
    attack(match, TOM, MIA, "Lazy Mojo 1")
    assert match.deciding == (MIA,)


@pytest.mark.parametrize("guard", ["Hungry Dodge 2", "Hungry Backstab 2"])
def test_a_tie_defends_and_the_wager_is_lost(guard):
    match = duel(["Angry Backstab 2"], [guard], mias=[GREED])
    attack(match, TOM, MIA, "Angry Backstab 2")
    defend(match, MIA, guard)
    assert held(match, DISCARD) == sorted([GUTS, "Angry Backstab 2", guard])
    assert held(match, WORK[MIA]) == sorted(GREED)


def test_an_attack_needs_a_wager_and_weapons_of_one_trait():
    match = duel(["Angry Mojo 1", "Angry Smackdown 1", "Angry Dodge 1"])
    with pytest.raises(Refused, match="same trait"):
        attack(match, TOM, MIA, "Angry Mojo 1", "Angry Smackdown 1")
    with pytest.raises(Refused, match="only for defending"):
        attack(match, TOM, MIA, "Angry Dodge 1")
    for unfinished in act("choose", "Angry Mojo 1", HAND[TOM], ATTACK), None:
        with pytest.raises(Refused):
            match.play(TOM, (unfinished or act("wager", GUTS, HAND[TOM], WORK[MIA]), act("attack")))


def test_a_defence_is_dodges_or_the_attackers_trait_but_not_both():
    match = duel(["Angry Mojo 3"], ["Proud Mojo 1", "Proud Smackdown 1"])
    attack(match, TOM, MIA, "Angry Mojo 3")
    with pytest.raises(Refused, match="Only Dodge or Mojo"):
        defend(match, MIA, "Proud Smackdown 1")
    with pytest.raises(Refused, match="not both"):
        defend(match, MIA, "Proud Mojo 1", SPARE[0])


def test_mojo_steals_only_the_first_card_pulled():
    match = struck(["Angry Mojo 3"], mias=[GREED])
    pull(match, TOM, MIA, "Greedy Dodge 1")
    pull(match, TOM, MIA, "Greedy Smackdown 2")
    assert held(match, HAND[TOM]) == ["Greedy Dodge 1", GUTS]


def test_pulled_guts_takes_all_the_work_and_its_backstabs_do_not_strike():
    work = [GREED[:3], ["Proud Guts 1"], ["Proud Backstab 3"]]
    match = struck(["Angry Smackdown 3"], mias=work, scores=[5, 5])
    pull(match, TOM, MIA, "Proud Guts 1")
    assert (held(match, WORK[MIA]), match.game.scores, match.deciding) == ([], [5, 5], (MIA,))


def test_guts_and_backstabs_laid_as_sins_do_nothing_when_pulled():
    match = struck(["Angry Smackdown 2"], mias=[[*GREED, "Proud Backstab 1"]], scores=[5, 5])
    pull(match, TOM, MIA, "Greedy Guts 1")
    pull(match, TOM, MIA, "Proud Backstab 1")
    assert (held(match, WORK[MIA]), match.game.scores) == (sorted(GREED[:3]), [5, 5])


def test_a_backstab_strikes_back_at_once_without_chaining_and_then_the_attack_goes_on():
    toms, mias = [GREED[:2], [], ["Angry Backstab 1"]], [GREED[2:], [], ["Proud Backstab 2"]]
    match = struck(["Angry Smackdown 3"], toms=toms, mias=mias)
    pull(match, TOM, MIA, "Proud Backstab 2")
    pull(match, MIA, TOM, "Angry Backstab 1")
    pull(match, MIA, TOM, "Greedy Dodge 1")
    assert (match.deciding, match.game.owed) == ((TOM,), [0, 1])
    pull(match, TOM, MIA, "Greedy Guts 1")
    assert (held(match, WORK[TOM]), held(match, WORK[MIA])) == (GREED[1:2], GREED[2:3])


def test_a_backstab_costs_an_attacker_with_no_work_points():
    match = struck(["Angry Smackdown 1"], mias=[[], [], ["Proud Backstab 2"]], scores=[5, 5])
    pull(match, TOM, MIA, "Proud Backstab 2")
    assert match.game.scores == [3, 5]


def test_damage_beyond_the_last_card_is_lost():
    match = struck(["Angry Smackdown 3"], mias=[GREED[:1]], scores=[5, 5])
    pull(match, TOM, MIA, GREED[0])
    assert (match.game.scores, match.game.owed) == ([5, 5], [0, 0])


@pytest.mark.parametrize(("before", "after"), [(5, 2), (2, 0)])
def test_an_imp_with_no_work_loses_points_down_to_zero(before, after):
    assert struck(["Angry Mojo 3"], scores=[0, before]).game.scores == [0, after]


def test_the_prompt_says_what_is_sure_of_an_attack():
    weapons = ["Angry Mojo 3", "Lazy Mojo 3", "Lazy Mojo 2"]
    match = duel(weapons, mias=[GREED])
    draft = act("wager", GUTS, HAND[TOM], WORK[MIA])
    draft = draft, *(act("choose", card, HAND[TOM], ATTACK) for card in weapons)
    assert "defend with 6 or more" in match.decision(TOM, draft[:3]).prompt.text(NAMES)
    assert "at least 2 damage" in match.decision(TOM, draft).prompt.text(NAMES)


# Secrets


@pytest.mark.parametrize("hands", ["hidden", "open"])
def test_nobody_else_learns_how_work_was_laid(hands):
    cards = ["Greedy Guts 1", "Greedy Backstab 1"]
    ways = [cards], [[], cards[:1], cards[1:]]
    plain, sly = (duel(["Angry Mojo 1"], mias=work, options={"hands": hands}) for work in ways)
    for seat in TOM, None:
        assert plain.events_for(seat) == sly.events_for(seat)
        assert sly.view(seat).cards[WORK[MIA]] == [None, None]
    assert sly.view(MIA).cards[WORK[MIA]] == sorted(cards)
    assert worlds_of(sly, MIA).guess(Random(0)).ruses(MIA) == sorted(cards)


def test_no_work_is_seen_until_all_is_laid():
    match = table(GREED, SPARE)
    lay(match, TOM, GREED)
    assert WORK[TOM] not in match.view(MIA).cards


def test_a_wild_pick_is_secret_until_it_scores():
    proud, angry = (
        duel(["Angry Mojo 1"], mias=[[card]], die=WILD) for card in ("Proud Mojo 2", "Angry Mojo 2")
    )
    assert proud.events_for(TOM) == angry.events_for(TOM)
    play(proud, TOM, "end_turn"), play(proud, MIA, "end_turn")
    assert "Mia had picked Pride." in log_of(proud, TOM)


def test_a_pulled_card_is_seen_by_all_and_may_be_any_of_the_work():
    pulled = Counter()
    for seed in range(40):
        match = struck(["Angry Smackdown 1"], mias=[GREED])
        match.game.seed = seed
        play(match, TOM, "pull", None, WORK[MIA], PULLED)
        moves = (event for event in match.events_for(None) if isinstance(event, Moved))
        pulled.update(event.card for event in moves if event.target == PULLED)
    assert set(pulled) == set(GREED)


def test_a_defender_with_no_answer_is_still_asked_and_may_submit_in_public():
    match = table([GUTS, "Angry Mojo 1"], ["Proud Guts 1"])
    lay(match, TOM), lay(match, MIA)
    attack(match, TOM, MIA, "Angry Mojo 1")
    assert match.decision(MIA).formality
    assert match.open_decision(MIA).choices == (BattleImps.submit.alone,)


def test_with_open_hands_a_battle_is_fought_in_public():
    match = duel(["Angry Mojo 1"], mias=[GREED], options={"hands": "open"})
    assert not match.decision(TOM).private
    attack(match, TOM, MIA, "Angry Mojo 1")
    assert not match.decision(MIA).private
