from random import Random

import pygame

from game.bots.bench import Bench
from game.bots.levels import Level
from game.catalogue import find
from game.players import parse_seats
from scenes.table.curtain import Curtain
from tests.support.driver import Driver
from tests.support.tables import dealt, play_at_random

GARDEN, ELVES, HILL = map(find, ["secret_garden", "wichtelmaenner", "hill"])


def sit_first(user, entry, seats, **options):
    """The people are the first to move."""
    match, players = dealt(entry, len(parse_seats(seats)), **options), parse_seats(seats)
    turn = len(players) - match.deciding[0]
    table = user.sit(entry, match, players[turn:] + players[:turn])
    user.wait_until(lambda: table.flow.turn)
    user.wait(0.5)
    return table, match


def ask(user):
    user.key(pygame.K_h)
    user.wait_until(lambda: user.table.flow.hints.hint)
    return user.table.flow.hints.hint


def follow(user):
    flow = user.table.flow
    Driver(user).act(next(o for o in flow.turn.decision.choices if o == flow.hints.step))


def test_a_hint_gives_its_reason_and_goes_with_the_move(user):
    table, match = sit_first(user, GARDEN, "human,normal")
    hint = ask(user)
    assert (table.status.who, table.status.text) == ("Hint", hint.reason.text(match.names))
    follow(user)
    assert match.records[1].move == hint.move
    assert table.status.who != "Hint"


def test_a_hint_finishes_a_draft_step_by_step(user):
    table, match = sit_first(user, ELVES, "human,normal:2")
    driver, own = Driver(user), table.flow.turn.decision.choices[-1]
    driver.act(own)
    hint = ask(user)
    assert hint.move[0] == own
    for _ in hint.move[1:]:
        user.wait(0.5)
        follow(user)
    assert hint.move in [record.move for record in match.records]


def test_a_hint_is_dropped_when_the_draft_strays_from_it(user):
    table, _ = sit_first(user, ELVES, "human,normal:2")
    hint = ask(user)
    Driver(user).act(next(o for o in table.flow.turn.decision.choices if o not in hint.move))
    assert table.flow.hints.hint is None


def test_after_an_undo_a_hint_is_for_the_position_as_it_stands(user):
    table, match = sit_first(user, GARDEN, "human,normal")
    driver = Driver(user)
    for _ in range(2):
        driver.act(table.flow.turn.decision.choices[-1])
        user.wait(0.5)
    ask(user)
    user.key(pygame.K_z)
    user.key(pygame.K_z)
    ask(user)
    assert match.moves == 0
    assert table.flow.hints.step in table.flow.turn.decision.choices
    assert table.session._worker._faults == 0


def test_with_open_hands_a_hint_that_knows_a_secret_role_waits_behind_the_curtain(user):
    table, _ = sit_first(user, GARDEN, "human:2", hands="open")
    user.key(pygame.K_h)
    assert isinstance(user.scene, Curtain)
    assert table.flow.hints.words is None
    user.wait(0.6)
    user.lift_curtain()
    user.wait_until(lambda: table.flow.hints.hint)


def test_with_nothing_hidden_a_hint_needs_no_curtain_and_is_hards_choice(user):
    _, match = sit_first(user, HILL, "human:2")
    assert (
        ask(user).move[0].card
        == Bench(HILL, match).bot(match.deciding[0], Level.HARD).choose()[0].card
    )
    assert user.scene is user.table


def test_the_button_that_a_hint_points_at_is_set_to_its_amount(user):
    fences, luck = find("good_fences"), Random(0)
    match, players = dealt(fences, 8), parse_seats("easy:8")
    while match.game.steps[-1].name is not match.game.staking:
        play_at_random(match, luck, match.moves + 1)
    seat = max(match.deciding, key=match.game.scores.__getitem__)
    players[seat] = players[seat]._replace(level=None)
    table = user.sit(fences, match, players)
    user.wait_until(lambda: table.flow.turn)
    (stake,) = ask(user).move
    assert stake.value
    user.wait(0.7)
    user.press(f"Stake {stake.value}")
    assert (seat, (stake,)) in [record[:2] for record in match.records]
