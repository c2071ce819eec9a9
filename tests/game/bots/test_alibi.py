from collections import Counter

import pytest

from game.bots.bot import Bot
from game.bots.levels import Level
from game.engine.match import Match
from game.rules.alibi.pieces import EVIDENCE, HAND
from game.rules.alibi.recollection import Recollection
from tests.game.rules.test_alibi import ALIBI, CRIME, YOU, move, questioning, written
from tests.support.tables import mind_of


def choice(match, seat, level, seed):
    bot = Bot(ALIBI, match.game.setup, seat, level, seed)
    bot.observe(match.events_for(seat))
    *words, ending = made = bot.choose()
    Match(match.game.copy(), ()).play(seat, made)
    return [word.value for word in words], ending.value


def beliefs(match, level, seed):
    return mind_of(match, YOU, level, seed).digest(Recollection).beliefs()


def is_true(match, belief):
    return belief.word in match.game.cards[HAND[belief.keeper]]


@pytest.mark.parametrize(
    ("level", "share"), [(Level.EASY, 0.6), (Level.NORMAL, 0.8), (Level.HARD, 0.92)]
)
def test_each_level_recalls_its_share(level, share):
    match = written()
    held = [belief for seed in range(150) for belief in beliefs(match, level, seed)]
    assert sum(is_true(match, belief) for belief in held) / 600 == pytest.approx(share, abs=0.05)


def test_a_muddle_lasts_the_whole_case():
    match = written()
    before = [beliefs(match, Level.EASY, seed) for seed in range(5)]
    match.play(0, move((), "enquire", "who"))
    assert [beliefs(match, Level.EASY, seed) for seed in range(5)] == before


def test_only_a_shaky_memory_takes_the_bait_for_its_own():
    match = written()
    kind = beliefs(match, Level.HARD, 0)[0].word.kind
    in_play = {card for zone in HAND[:5] for card in match.game.cards[zone]}
    bait = next(word for word in match.game.words(kind) if word not in in_play)
    match.play(0, move([bait], "enquire", kind))
    taken = {True: [], False: []}
    for seed in range(120):
        shaky = any(b.shaky and b.word.kind == kind for b in beliefs(match, Level.EASY, seed))
        taken[shaky].append(bait in choice(match, YOU, Level.EASY, seed)[0])
    assert sum(taken[True]) > 0.55 * len(taken[True]) > 0
    assert sum(taken[False]) < 0.1 * len(taken[False])


def test_hard_pads_with_a_word_that_has_been_heard_and_spares_a_spent_card():
    match = written()
    game = match.game.copy()
    story = beliefs(match, Level.HARD, 0)
    kind = story[0].word.kind
    spent = [belief for belief in story if belief.word.kind == kind]
    for belief in spent:
        match.game.move(HAND[belief.keeper], EVIDENCE, belief.word)
    match.game.heard = (safe := str(game.words(kind)[-1]),)
    match.play(0, move((), "enquire", kind))
    (padding, word), witness = choice(match, YOU, Level.HARD, 0)
    assert padding == safe
    assert word in match.game.cards[HAND[witness]]


def test_a_detective_mixes_traps_with_decoys_and_presses_a_rattled_suspect():
    def baits(match):
        chosen = (choice(match, 0, Level.HARD, seed)[0] for seed in range(60))
        return Counter(bait[0] in CRIME for bait in chosen if bait)

    calm, rattled = baits(questioning()), baits(questioning({YOU: 2}))
    assert rattled[True] > 1.5 * calm[True] > 0
    assert min(calm[False], rattled[False]) > 5
