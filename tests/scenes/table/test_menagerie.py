from game.bots.levels import Level
from game.players import newcomer
from game.rules.menagerie.places import DRAWN, GOALS, HAND, RING, SPACES
from scenes.games.menagerie.placards import AT_STAKE, DONE, placard_of
from tests.game.rules.test_menagerie import about_to_claim, drawing
from tests.game.rules.test_menagerie_troupes import GAME, MIA, TOM, pass_turn, table


def sit_down(user, match):
    players = [newcomer(seat, Level.NORMAL if seat else None) for seat in match.game.seats]
    user.sit(GAME, match, players)
    user.wait_until(lambda: user.table.flow.turn)
    user.wait()


def test_a_creature_dropped_anywhere_on_the_row_takes_the_first_free_space(user):
    match = table(["Grumbles"], hand=["Baron Swoop"])
    sit_down(user, match)
    user.drag(user.grab(HAND[TOM]), user.place(SPACES[TOM][6]))
    assert match.records[1].move[0].target == SPACES[TOM][1]


def test_an_ability_is_used_by_pointing_its_creature_at_the_ring(user):
    match = table(["Honey Hubert"], ["Grumbles"])
    sit_down(user, match)
    user.pull(user.grab(SPACES[TOM][0]), user.place(RING))
    assert {*user.table.grip.targets} == {RING, SPACES[MIA][0]}
    user.up(user.place(RING))
    assert match.game.uses[TOM] == 1


def test_the_hand_makes_room_for_the_draw_and_then_spreads_out_again(user):
    match, _ = drawing()
    sit_down(user, match)
    spots = user.table.board.spots
    narrow = spots[HAND[TOM]].rect
    assert not narrow.colliderect(spots[DRAWN[TOM]].rect)
    user.drag(user.grab(DRAWN[TOM]), narrow.center)
    user.wait_until(lambda: user.table.flow.turn)
    assert spots[HAND[TOM]].rect.w > 2 * narrow.w


def test_a_placard_follows_its_goal_from_progress_to_being_scored():
    place = GOALS[TOM][0]
    assert placard_of(table(["Big Wendy"], goal="Land of Giants").game, place).state == "1/2"
    match = about_to_claim()
    assert placard_of(match.game, place)[2:] == ("Met! 2/2", 1, AT_STAKE)
    pass_turn(match, MIA)
    assert placard_of(match.game, place)[2:] == ("Scored", 1, DONE)
