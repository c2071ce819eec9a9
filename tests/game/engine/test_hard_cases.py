"""What later games will ask of the engine, proved on the tiny ones."""

from collections import Counter
from random import Random

import pytest

from game.engine.match import Match
from game.engine.setup import Refused
from tests.support.tables import (
    act,
    arranged,
    dealt,
    log_of,
    memory_of,
    play,
    play_at_random,
    worlds_of,
)
from tests.tiny import BREW, HEIST, RACE, TOURNEY
from tests.tiny.brew import rules as brew
from tests.tiny.heist.rules import DISCARD, HAND, PILE
from tests.tiny.race.rules import GO_AFTER, TIME_LIMIT
from tests.tiny.tourney.rules import Nim


def guesses(match, seat, count=100):
    worlds, luck = worlds_of(match, seat), Random(0)
    return [worlds.guess(luck) for _ in range(count)]


class TestABlindStealThatCanBeBlocked:
    def table(self, mark=("Ruby", "Pearl", "Guard")):
        cards = {HAND[0]: ["Bead"] * 3, HAND[1]: mark, HAND[2]: ["Bead", "Bead", "Guard"]}
        return arranged(HEIST, 3, cards, PILE, asking=("acting", 0), first=0)

    def steal(self, match, thief=0):
        play(match, thief, "steal", None, HAND[1], HAND[thief])

    def test_a_block_interrupts_it_and_the_turn_moves_on(self):
        match = self.table()
        self.steal(match)
        play(match, 1, "block", "Guard", HAND[1], DISCARD)
        assert match.game.cards[HAND[0]] == ["Bead"] * 3
        assert (match.game.purse, match.deciding) == ([6, 4, 5], (1,))

    def test_being_asked_does_not_show_who_could_block(self):
        armed, unarmed = self.table(), self.table(["Ruby", "Pearl", "Pearl"])
        for match in armed, unarmed:
            self.steal(match)
        assert armed.events_for(0) == unarmed.events_for(0)

    def test_only_the_two_involved_see_which_card_went(self):
        match = self.table()
        self.steal(match)
        play(match, 1, "allow")
        (stolen,) = set(match.game.cards[HAND[0]]) - {"Bead"}
        assert memory_of(match, 1).where(stolen) == [{HAND[0]}]
        assert not memory_of(match, 2).clues

    def test_it_blurs_what_an_onlooker_had_seen(self):
        match = self.table()
        play(match, 0, "spy")
        assert match.view(0).cards[HAND[1]] == ["Guard", "Pearl", "Ruby"]
        assert match.view(2).cards[HAND[1]] == [None] * 3
        play(match, 0, "look_away")
        assert match.view(0).cards[HAND[1]] == [None] * 3
        assert memory_of(match, 0).where("Ruby") == [{HAND[1]}]
        play(match, 1, "tip", value=0)
        self.steal(match, thief=2)
        play(match, 1, "allow")
        assert memory_of(match, 0).where("Ruby") == [{HAND[1], HAND[2]}]
        left = Counter(tuple(sorted(world.cards[HAND[1]])) for world in guesses(match, 0, 300))
        assert set(left) == {("Guard", "Pearl"), ("Guard", "Ruby"), ("Pearl", "Ruby")}

    def test_a_screened_purse_is_remembered_but_not_shown(self):
        match = self.table()
        play(match, 0, "tip", value=3)
        assert [fact for fact in match.view(2).facts if "purse" in fact] == ["purse:2"]
        assert {tuple(world.purse) for world in guesses(match, 2)} == {(2, 8, 5)}

    @pytest.mark.parametrize("amount", [-1, 6, 2.0, True, "2", None])
    def test_an_amount_is_bounded_and_whole(self, amount):
        with pytest.raises(Refused):
            play(self.table(), 0, "tip", value=amount)

    def test_forgetting_is_seeded_and_loses_only_memories(self):
        match = play_at_random(dealt(HEIST, 4, seed=3), Random(3))
        whole, hazy = memory_of(match, 0), memory_of(match, 0, recall=0.0)
        assert whole.clues
        assert (hazy.clues, hazy.view) == ([], whole.view)
        assert len({str(memory_of(match, 0, recall=0.5, seed=4).clues) for _ in range(3)}) == 1


class TestAHiddenHomeMadeDeck:
    MINE = ("Nettle", "Nettle", "Thorn", "Thorn", "Mint", "Mint")
    THEIRS = ("Sage", "Sage", "Rue", "Rue", "Yarrow", "Yarrow")

    def owned(self, game, seat):
        zones = brew.DECK, brew.HAND, brew.GUTS, brew.POT
        return Counter(card for zone in zones for card in game.cards[zone[seat]])

    def test_guesses_are_the_same_whatever_the_rival_brought(self):
        matches = [dealt(BREW, 2, 1, (self.MINE, theirs)) for theirs in (self.THEIRS, self.MINE)]
        assert matches[0].events_for(0) == matches[1].events_for(0)
        one, other = ([dict(world.cards) for world in guesses(match, 0)] for match in matches)
        assert one == other

    def test_the_rivals_deck_is_guessed_from_the_whole_pool_and_ones_own_is_known(self):
        worlds = guesses(dealt(BREW, 2, 1, (self.MINE, self.THEIRS)), 0)
        assert all(self.owned(world, 0) == Counter(self.MINE) for world in worlds)
        assert len({card for world in worlds for card in self.owned(world, 1)}) == 6
        assert max(max(self.owned(world, 1).values()) for world in worlds) == 2
        assert {world.lucky[1] for world in worlds} == {1, 2, 3, 4, 5, 6}
        assert len({world.seed for world in worlds}) == len(worlds)

    def test_a_card_laid_as_guts_is_always_guessed_to_have_guts(self):
        match = dealt(BREW, 2, 1, (self.MINE, self.MINE))
        (seat,) = match.deciding
        lay = next(offer for offer in match.decision(seat).choices if offer.verb == "lay")
        match.play(seat, (lay,))
        laid = {world.cards[brew.GUTS[seat]][0] for world in guesses(match, 1 - seat)}
        assert laid == {"Nettle", "Thorn"}

    def test_a_card_put_under_the_deck_is_remembered_there(self):
        match = dealt(BREW, 2, 1, (self.MINE, self.MINE))
        (seat,) = match.deciding
        card = match.game.cards[brew.HAND[seat]][0]
        play(match, seat, "bury", card, brew.HAND[seat], brew.DECK[seat])
        assert {world.cards[brew.DECK[seat]][0] for world in guesses(match, seat)} == {card}

    def test_a_payload_is_checked(self):
        match = dealt(BREW, 2)
        with pytest.raises(Refused):
            play(match, match.deciding[0], "sketch", value=(1, 2, 3, 4))
        play(match, match.deciding[0], "sketch", value=((0, 0), (4, 2)))
        assert log_of(match, None)[-1].endswith("drew ((0, 0), (4, 2)).")


class TestATimedRace:
    def started(self):
        match = dealt(RACE, 2)
        for seat in 0, 1:
            play(match, seat, "stake", value=1)
        return match

    def test_both_seats_decide_at_once_and_the_first_to_act_wins(self):
        match = self.started()
        assert (match.deciding, match.decision(1).deadline) == ((0, 1), TIME_LIMIT)
        match.advance(GO_AFTER + 7)
        play(match, 1, "buzz")
        assert match.game.scores == [0, 1]
        assert match.deadline == GO_AFTER + 7 + TIME_LIMIT

    def test_a_false_start_is_offered_just_like_a_true_one(self):
        early, late = self.started(), self.started()
        late.advance(GO_AFTER)
        assert early.decision(0) == late.decision(0)
        play(early, 0, "buzz")
        assert early.game.scores == [-1, 0]

    def test_a_deadline_plays_the_default_at_its_own_tick_however_time_is_cut_up(self):
        stepped, leapt = self.started(), self.started()
        for tick in range(3 * TIME_LIMIT + 1):
            stepped.advance(tick)
        leapt.advance(10**6)
        assert stepped.events == leapt.events
        assert (leapt.deciding, leapt.game.now) == ((), 3 * TIME_LIMIT)
        assert sum("dozed" in sentence for sentence in log_of(leapt, None)) == 6


class TestAMatchInsideAMatch:
    def take(self, match, *counts):
        for count in counts:
            match.play(match.deciding[0], (act("take", value=count),))

    def test_the_same_rules_play_alone(self):
        match = Match.deal(Nim, Nim.prepare(2), seed=1)
        self.take(match, 1, 2, 1, 1, 2)
        assert match.view(None).outcome.winners == (match.game.first,)

    def test_a_bout_involves_two_of_thirty_and_hands_its_result_back(self):
        match = arranged(TOURNEY, 30, {}, asking=("challenging", 29), rank=[*range(6)] * 5)
        play(match, 29, "challenge", value=12)
        assert match.deciding == (12,)
        with pytest.raises(Refused, match="isn’t your turn"):
            play(match, 5, "take", value=1)
        self.take(match, 2, 2, 1, 2)
        assert (match.game.scores[29], match.game.rank[29], match.game.rank[12]) == (1, 0, 5)
        assert match.deciding == (13,)
        assert [fact for fact in match.view(7).facts if "rank" in fact] == ["rank:7"]
