from collections import Counter

import pytest

from game.catalogue import find
from game.engine.match import Match
from game.engine.positions import arrange
from game.engine.setup import Refused
from game.engine.words import Line
from game.rules.more_brains.pieces import (
    BAT,
    DECK,
    DISCARD,
    ELIXIR,
    FALLEN,
    GRABBED,
    HAND,
    LAID,
    OFFERED,
    RUNNER,
    SLEEVE,
    TILES,
    ZOMBIE,
    Tile,
)
from game.rules.more_brains.places import PLACES
from game.rules.more_brains.rules import MoreBrains
from tests.support.tables import act, dealt, log_of, play

BRAINS = find("more_brains")
PLAIN = Tile(20)
ELSEWHERE = 12


def card(points):
    if isinstance(points, str):
        return points
    return next(c for c in MoreBrains.kinds()[0].printed() if c.points == points)


def position(hands, zombies=1, then="swap_and_lay", at=(), tile=PLAIN, options=None, **facts):
    """Runners hold `hands`, on tile 6 unless `at` says otherwise, and the zombies sit last."""
    setup = MoreBrains.prepare(len(hands) + zombies, {"cards": "advanced", **(options or {})})
    game = MoreBrains(setup, seed=0).start()
    standing = [dict(at).get(seat, 6) for seat in range(len(hands))] + [None] * zombies
    cards = {zone: [] for zone in (FALLEN, *TILES, *HAND[: setup.seats])}
    for seat, here in enumerate(standing):
        cards[FALLEN if here is None else TILES[here]].append(game.pawn(seat))
    cards |= {HAND[seat]: [*map(card, hand)] for seat, hand in enumerate(hands)}
    arrange(game, cards, DECK)
    vars(game).update(standing=standing, first=0, steps=(), tiles=(tile,) * len(TILES), **facts)
    game.then(game.hunt)
    if then == "talk":
        game.then(game.swap_and_lay)
    getattr(game, then)()
    game._run_on()
    return Match.from_position(game)


def asked(match):
    return match.game.steps[-1].name, *match.deciding


def keep_cards(match):
    while asked(match)[0] == "offering":
        play(match, match.deciding[0], "keep")


def lay(match, seat, *points, face="look_calm"):
    cards = [act("choose", card(each), HAND[seat], LAID[seat]) for each in points]
    match.play(seat, (*cards, act(face)))


def grab(match, zombie, runner):
    play(match, zombie, "grab", f"Grabby Hand {zombie + 1}", SLEEVE[zombie], GRABBED[runner])


def step(match, seat, tile, verb="run"):
    play(match, seat, verb, f"Runner {seat + 1}", TILES[match.game.standing[seat]], TILES[tile])


def offer(match, giver, taker, points, wanted):
    held_out = act("hold_out", card(points), HAND[giver], OFFERED[taker])
    match.play(giver, (held_out, act("ask_for", value=wanted)))


def showdown(hands, grabbed, **more):
    """Each runner lays their whole hand, and each zombie grabs the runner named."""
    match = position(hands, len(grabbed), **more)
    keep_cards(match)
    while asked(match)[0] == "laying":
        lay(match, match.deciding[0], *hands[match.deciding[0]])
    for zombie, runner in enumerate(grabbed, len(hands)):
        grab(match, zombie, runner)
    return match


def turned(match):
    return [victim for _, victim, _ in match.game.catches]


def held(match, seat):
    return sorted(each.points for each in match.game.cards[HAND[seat]])


def story(match, seat):
    return [Line(*said).text(match.names) for said in match.game.outcome().epilogues[seat].lines]


# Setting up


def test_runners_start_together_with_eight_cards_from_a_deck_of_112():
    game = dealt(BRAINS, 6).game
    assert [len(game.cards[HAND[seat]]) for seat in game.runners] == [8] * 5
    assert len(game.cards[TILES[0]]) == 5
    everything = [c.points for zone in (DECK, *HAND[:6]) for c in game.cards[zone]]
    assert Counter(everything) == dict.fromkeys(range(-3, 11), 8)


@pytest.mark.parametrize(
    ("seats", "horde", "zombies"),
    [(4, "usual", 1), (6, "usual", 1), (7, "usual", 2), (11, "usual", 3), (6, "more", 2),
     (12, "fewer", 2), (4, "fewer", 1)],
)  # fmt: skip
def test_about_a_quarter_start_as_zombies(seats, horde, zombies):
    assert len(dealt(BRAINS, seats, zombies=horde).game.zombies) == zombies


def test_the_zombie_sits_before_the_first_player_unless_sides_were_asked_for():
    for seed in range(8):
        usual, keen, loath = (
            MoreBrains(MoreBrains.prepare(4, sides=sides), seed).start()
            for sides in ((), (None, ZOMBIE), (RUNNER, RUNNER, None, RUNNER))
        )
        assert (usual.zombies, keen.zombies, loath.zombies) == ([(usual.first - 1) % 4], [1], [2])


@pytest.mark.parametrize("place", PLACES)
def test_every_place_has_the_same_25_tiles_and_an_exit_eight_moves_away(place):
    game = dealt(BRAINS, 6, place=place).game
    ground, tiles = game.ground, [Tile(*tile) for tile in game.tiles]
    assert (len(ground.steps_left), ground.steps_left[ground.start]) == (25, 8)
    assert sorted(tile.safety for tile in tiles) == [*range(15, 28), *range(29, 41)]
    assert Counter(tile[1:] for tile in tiles) == {(1, 0): 16, (0, 4): 7, (0, 0): 2}
    assert tiles[ground.start][1:] == tiles[ground.exit][1:] == (0, 0)


# Talking and moving


def test_a_proposal_is_answered_before_its_maker_moves_and_binds_nobody():
    match = position([[1], [2], [3], [4]], then="talk", at={3: ELSEWHERE})
    assert asked(match) == ("planning", 0, 1, 2)
    step(match, 0, 7, "propose")
    play(match, 1, "say_nothing")
    play(match, 2, "say_nothing")
    for seat, tile in (1, 7), (2, 11), (3, 13), (0, 11):
        step(match, seat, tile)
    assert log_of(match, None) == [
        "Player 1: “Let’s make for 20!”",
        "“With you!” said Player 2, and ran to 20.",
        "“Not that way!” said Player 3, and ran to 20.",
        "Player 4 ran to 20.",
        "Player 1 ran to 20.",
    ]


def test_a_runner_must_move_one_tile_and_not_diagonally():
    match = position([[1]], zombies=3, then="talk")
    assert {offer.target for offer in match.decision(0).choices} == {
        TILES[n] for n in (1, 5, 7, 11)
    }
    with pytest.raises(Refused, match="only one tile"):
        step(match, 0, 12)


def test_entering_the_exit_wins_at_once_and_play_goes_on_for_the_rest():
    match = position([[1], [2]], zombies=2, then="talk", at={0: 23})
    step(match, 0, 24)
    step(match, 1, 7)
    lay(match, 1)
    assert match.game.out == [True, False, False, False]
    assert [offer.target for offer in match.decision(2).choices] == [GRABBED[1]]
    grab(match, 2, 1)
    grab(match, 3, 1)
    assert match.view(None).outcome.winners == (0,)
    assert story(match, 0)[0] == "Escaped!"
    assert story(match, 1) == ["Turned in round 1 by Player 3 and Player 4.", "Caught nobody."]
    assert story(match, 2) == ["Was a zombie from the start.", "Made 1 catch: Player 2."]


def test_all_who_escape_share_the_win():
    match = position([[1], [2]], zombies=2, then="talk", at={0: 23, 1: 19})
    step(match, 0, 24)
    step(match, 1, 24)
    assert match.view(None).outcome.winners == (0, 1)


# Swapping


def test_a_runner_has_two_offers_and_each_is_answered_before_they_lay():
    match = position([[1, 2], [7, 8], [9, 5]])
    play(match, 0, "keep")
    offer(match, 1, 0, 7, wanted=2)
    offer(match, 1, 2, 8, wanted=9)
    assert asked(match) == ("answering", 2)
    play(match, 2, "decline")
    play(match, 2, "keep")
    play(match, 0, "accept", card(7), OFFERED[0], HAND[0])
    assert asked(match) == ("laying", 0)
    assert [held(match, seat) for seat in range(3)] == [[1, 7], [2, 8], [5, 9]]


def test_swaps_are_only_between_tile_mates_and_only_for_a_card_that_is_held():
    match = position([[1], [7], [9]], at={2: ELSEWHERE})
    with pytest.raises(Refused, match="on your own tile"):
        offer(match, 0, 2, 1, wanted=9)
    offer(match, 0, 1, 1, wanted=9)
    with pytest.raises(Refused, match="no Sprint 9 to give"):
        play(match, 1, "accept", card(1), OFFERED[1], HAND[1])
    play(match, 1, "decline")
    play(match, 1, "keep")
    assert asked(match) == ("laying", 0)


# Who turns


@pytest.mark.parametrize(
    ("grabbed", "turns"),
    [([0], [0]), ([1], []), ([1, 1], [1]), ([2, 2], []), ([2, 2, 2], [2]), ([0, 1], [0])],
)
def test_with_3_7_and_12_it_takes_one_grab_more_than_the_slower_mates(grabbed, turns):
    assert turned(showdown([[3], [7], [10, 2]], grabbed)) == turns


def test_an_equal_total_is_no_protection_and_laying_nothing_is_nought():
    assert turned(showdown([[], [], [-1, 1]], [0])) == [0]
    assert turned(showdown([[], [-1], [5]], [0])) == []


def test_a_slower_runner_on_another_tile_is_no_protection():
    assert turned(showdown([[9], [1], [2]], [0], at={0: ELSEWHERE})) == [0]


def test_an_exact_match_is_safe_from_every_grab_and_draws_two():
    match = showdown([[10, 8, 4, -2], [10, 10, 1]], [0, 0, 0, 1, 1])
    assert turned(match) == [1]
    assert len(held(match, 0)) == 2


def test_a_turned_runner_discards_everything_and_grabs_next_round():
    match = position([[1, 2, 3], [5]], zombies=2)
    keep_cards(match)
    lay(match, 0, 1)
    lay(match, 1, 5)
    grab(match, 2, 0)
    grab(match, 3, 1)
    assert sorted(each.points for each in match.game.cards[DISCARD]) == [1, 2, 3, 5]
    step(match, 1, 7)
    lay(match, 1)
    assert asked(match) == ("grabbing", 0, 2, 3)


# Bonuses


def test_a_tile_pays_each_survivor_but_only_once():
    match = showdown([[1], [2], [3]], [0], tile=Tile(20, each=2), looted=[(), (), (6,), ()])
    assert [len(held(match, seat)) for seat in range(3)] == [0, 2, 0]
    assert match.game.looted[1] == (6,)


@pytest.mark.parametrize(
    ("hands", "drawn"),
    [([[1], [2], [3]], [0, 0, 5]), ([[1], [3], [3]], [0, 2, 2]), ([[1], [2], [10, 10]], [0, 0, 7])],
)
def test_the_highest_total_takes_its_bonus_and_a_tie_splits_it(hands, drawn):
    match = showdown(hands, [0], tile=Tile(20, highest=5))
    assert [len(held(match, seat)) for seat in range(3)] == drawn


def test_spent_cards_are_shuffled_back_when_the_deck_runs_out():
    game = position([[1], [2], [3]]).game
    game.move_all(DECK, DISCARD)
    game.draw(0, 3)
    assert (len(game.cards[HAND[0]]), len(game.cards[DECK]), game.cards[DISCARD]) == (4, 114, [])


# Advanced cards


def test_a_bat_cancels_one_grab():
    assert turned(showdown([[BAT], [5], [6]], [0])) == []
    assert turned(showdown([[BAT], [5], [6]], [0, 0])) == [0]


def test_an_elixir_revives_a_grabbing_zombie_on_your_tile_with_four_cards():
    match = showdown([[ELIXIR], [5]], [0, 1], tile=Tile(20, each=1))
    assert (turned(match), match.game.zombies, match.game.standing[2]) == ([], [3], 6)
    assert len(held(match, 2)) == 4


def test_the_runner_picks_which_zombie_to_revive_and_the_other_still_grabs():
    match = showdown([[ELIXIR], [5]], [0, 0])
    play(match, 0, "splash", ELIXIR, LAID[0], GRABBED[3])
    assert (match.game.catches, match.game.zombies) == (((1, 0, (2,)),), [0, 2])


def test_an_elixir_never_revives_the_last_zombie():
    assert showdown([[ELIXIR], [5], [6]], [0]).game.zombies == [0, 3]


# The end


def test_after_round_12_everyone_turns_and_the_most_catches_win():
    match = showdown([[1], [5]], [0, 1], round=12)
    assert match.view(None).outcome.winners == (2,)
    assert story(match, 1)[0] == "Turned when time ran out."


def test_a_turned_runner_can_win_on_catches():
    earlier = ((1, 2, (3,)), (2, 1, (2,)))
    match = showdown([[1]], [0, 0, 0], catches=(*earlier, (3, 3, (2,))))
    assert match.view(None).outcome.winners == (2,)


# Secrets


def test_only_the_count_and_the_face_show_until_the_grabs_are_in():
    match = position([[4, 9, 1], [2]], zombies=2)
    keep_cards(match)
    lay(match, 0, 9, 4, face="look_panicked")
    lay(match, 1)
    assert match.view(0).cards[LAID[0]] == [card(4), card(9)]
    for other in 1, 2, None:
        assert match.view(other).cards[LAID[0]] == [None, None]
        assert match.view(other).facts["faces:0"] == "panicked"
        assert match.view(other).facts["records:0"] == ()
    grab(match, 2, 0)
    grab(match, 3, 0)
    assert match.view(2).facts["records:0"] == ((1, "panicked", 2, 13, 20),)


def test_no_zombie_learns_where_another_grabs_until_all_have_chosen():
    seen = []
    for runner in 0, 1:
        match = position([[], []], zombies=2)
        lay(match, 0)
        lay(match, 1)
        grab(match, 2, runner)
        seen.append([match.events_for(seat) for seat in (0, 3, None)])
    assert seen[0] == seen[1]


def test_an_offer_is_put_in_the_same_way_whether_or_not_it_can_be_taken():
    told = []
    for points in 7, 8:
        match = position([[1], [points], [2]])
        offer(match, 0, 1, 1, wanted=7)
        told.append((asked(match), match.open_decision(1), log_of(match, None)))
    assert told[0] == told[1]
