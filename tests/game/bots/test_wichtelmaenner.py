from game.bots.bench import Bench
from game.bots.levels import Level
from game.catalogue import find
from game.rules.wichtelmaenner.habits import Preferences
from game.rules.wichtelmaenner.rules import BENCH, HAND, PREFERENCE, SCRAPS
from tests.support.tables import act, arranged, dealt, hint_of, mind_of

GAME = find("wichtelmaenner")
STOCK = ["Fine Leather", "Fine Wood", "Fine Nails", "Fine Laces", "Poor Glue", "Poor Cotton"]
RIVALS = {
    HAND[1]: ["Adequate Wood", "Adequate Nails", "Adequate Laces"] * 2,
    HAND[2]: ["Poor Wood", "Poor Nails", "Poor Laces"] * 2,
}


def table(asking, night):
    """Seat 0 prefers leather, and seat 2 is its elf."""
    cards = {PREFERENCE[0]: ["Boot Maker"], HAND[0]: STOCK} | RIVALS
    return arranged(GAME, 3, cards, SCRAPS, asking=(asking, 0, 1, 2), night=night)


def chosen(match, draft=()):
    move = Bench(GAME, match).bot(0, Level.HARD).choose(draft=draft)
    return [action.card for action in move if action.card]


def test_early_on_hard_keeps_its_preference_out_of_its_shoes():
    match = table("making", night=1)
    assert "Fine Leather" not in chosen(match)
    said = "It scores you 6, and hides your liking for Leather from Player 3."
    assert hint_of(GAME, match) == said


def test_on_the_last_night_hard_has_nothing_to_hide():
    match = table("making", night=5)
    assert "Fine Leather" in chosen(match)
    assert hint_of(GAME, match) == "It scores you 9, with the bonus of 3 for your Leather."


def test_hard_tempts_its_elf_with_the_best_of_its_material():
    match = table("leaving_out", night=5)
    assert "Fine Leather" in chosen(match)
    said = "It offers Player 3 your Leather, worth 6 more in a shoe made for you."
    assert hint_of(GAME, match) == said


def test_hard_makes_the_best_of_a_shoe_that_is_begun():
    glue = act("choose", "Poor Glue", HAND[0], BENCH[0])
    first, *rest = chosen(table("making", night=5), (glue,))
    assert first == "Poor Glue"
    assert "Fine Leather" in rest


def test_a_shoemaker_is_found_out_by_their_shoes_and_by_what_they_leave():
    found = 0
    for seed in range(10):
        match = dealt(GAME, 4, seed)
        bots = Bench(GAME, match)
        while match.deciding and match.game.night < 4:
            bots.play([Level.NORMAL] * 4, [None] * 4)
        mine, theirs = (match.game.cards[PREFERENCE[seat]][0].material for seat in (0, 1))
        odds = mind_of(match, 0).digest(Preferences).of(1, mine)
        assert odds[mine] == 0
        found += max(odds, key=odds.get) == theirs
    assert found >= 7
