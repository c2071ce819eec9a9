"""The engine's promises, checked on any game. A game gets them by being in the catalogue."""

import json
from collections import Counter
from inspect import getmembers
from itertools import product
from random import Random

import pytest

from game.bots.bench import Bench
from game.bots.bot import Bot
from game.bots.hint import HUNCH
from game.bots.judgement import judgement_of
from game.bots.levels import Level
from game.engine.actions import Verb
from game.engine.events import Said
from game.engine.facts import Secrecy
from game.engine.match import Match
from game.engine.memory import Memory
from game.engine.playout import answer, random_move
from game.engine.setup import Refused
from game.engine.steps import Question
from game.engine.worlds import Worlds
from game.engine.zones import MOST_SEATS, Facing
from game.players import newcomer
from game.storage.matches import Keeper, resume
from tests.support.tables import dealt, log_of, mind_of, play_at_random, worlds_of

MOST_MOVES = 20_000
MOST_TABLES = 40


def sampled_tables(entries, each=None):
    """The fewest seats with the usual options, then the most, until each value has had a turn."""
    for entry in entries:
        values = _variables(entry)
        turns = max([1 + (entry.min_seats < entry.max_seats), *map(len, values.values())])
        for turn in range(turns)[:each]:
            seats = (entry.min_seats, entry.max_seats, entry.usual_seats)[min(turn, 2)]
            yield _table(
                entry, seats, {key: some[turn] for key, some in values.items() if some[turn:]}
            )


def every_table(entries):
    """Every mix of options or, where those are too many, every value at every seat count."""
    for entry in entries:
        values = _variables(entry)
        for seats in entry.seat_counts:
            mixes = list(product(*values.values()))
            if len(mixes) * len(entry.seat_counts) > MOST_TABLES:
                mixes = [
                    [
                        each[(turn + seats * nth) % len(each)]
                        for nth, each in enumerate(values.values())
                    ]
                    for turn in range(max(map(len, values.values())))
                ]
            yield from (_table(entry, seats, dict(zip(values, mix, strict=True))) for mix in mixes)


def _variables(entry):
    """The values of each option and, where the rules heed them, of the number of people."""
    rules = entry.rules()
    people = {"people": [1, MOST_SEATS, 3, 0]} if rules.heeds_people else {}
    return {option.key: list(option.choices) for option in rules.lobby_options()} | people


def _table(entry, seats, options):
    name = "-".join([entry.id, str(seats), *map(str, options.values())])
    return pytest.param(entry, seats, options, id=name)


def moments(entry, seats, options, seed, count):
    """One random match, stopped at its deal and at other places along the way."""
    length = play_at_random(dealt(entry, seats, seed, **options), Random(seed)).moves
    match, luck = dealt(entry, seats, seed, **options), Random(seed)
    for stop in sorted({0, *Random(seed).sample(range(length), min(count, length))}):
        yield play_at_random(match, luck, stop)


def pieces(game):
    return Counter(card for _, cards in game.cards.items() for card in cards)


def check_whole_match(entry, seats, options, seed):
    """It ends, keeps its pieces, and each seat's events fold to its view and tell it no lies."""
    match, luck = dealt(entry, seats, seed, **options), Random(seed)
    supply, seen = pieces(match.game), 0
    memories = [Memory(seat) for seat in (None, *luck.sample(range(seats), min(seats, 3)))]
    while True:
        assert pieces(match.game) == supply
        for memory in memories:
            for event in match.events_for(memory.view.seat, since=seen):
                memory.observe(event)
            assert memory.view == match.view(memory.view.seat)
            if match.moves % 7 == 0:
                _check_clues(memory, match.game)
        seen = len(match.events)
        if not match.deciding:
            break
        assert match.moves < MOST_MOVES
        seat = luck.choice(match.deciding)
        move = random_move(match.game, seat, luck)
        for done in range(len(move)):
            decision = match.decision(seat, move[:done])
            assert decision.prompt.text(match.names)
            assert len(set(decision.choices)) == len(decision.choices)
        match.play(seat, move)
    assert sum(map(match.view(None).outcome.share, range(seats))) == pytest.approx(1)
    assert not any("None" in sentence for seat in range(seats) for sentence in log_of(match, seat))


def _check_clues(memory, game):
    for card in {clue.card for clue in memory.clues}:
        wheres = memory.where(card)
        for zones in *wheres, set().union(*wheres):
            really = sum(game.cards[zone].count(card) for zone in zones)
            assert really >= sum(others <= zones for others in wheres)


def check_refusals(entry, seats, options, seed, count):
    """An illegal move is refused in words and changes nothing, and copies are independent."""
    luck = Random(seed)
    for match in moments(entry, seats, options, seed, count):
        before, seat = (match.position(), len(match.events)), match.deciding[0]
        move = random_move(match.game, seat, luck)
        attempts = [(seat, ()), (seat, move[:-1]), (seat, move + move), (seats, move)]
        attempts += [(other, move) for other in range(seats) if other not in match.deciding]
        for wrong in {"verb": Verb("cheat")}, {"card": "Joker"}, {"value": "anything"}:
            attempts.append((seat, (move[0]._replace(**wrong), *move[1:])))
        for zone in match.game.cards:
            for end in "source", "target":
                stray = move[0]._replace(**{end: zone})
                if not any(offer.allows(stray) for offer in match.decision(seat).choices):
                    attempts.append((seat, (stray, *move[1:])))
        for who, attempt in attempts:
            with pytest.raises(Refused, match=r"\w+ .*\.$"):
                match.play(who, attempt)
        play_at_random(Match(match.game.copy(), match.records), luck, match.moves + 20)
        assert (match.position(), len(match.events)) == before


def check_resumes(entry, seats, options, seed, count, database):
    """A stored match comes back the same, and plays on the same."""
    players, keeper = [newcomer(seat, None) for seat in range(seats)], None
    for match in moments(entry, seats, options, seed, count):
        keeper = keeper or Keeper(database, entry, match)
        keeper.save(players)
        keeper.finish()
        _, back, seated, _ = resume(database, keeper.number, lambda _: entry)
        assert (seated, back.records) == (players, match.records)
        assert back.position() == match.position()
        ahead = play_at_random(Match(match.game.copy(), match.records), Random(1))
        assert play_at_random(back, Random(1)).events == ahead.events
        assert json.dumps(back.position()) == json.dumps(ahead.position())


def twins(match, seat, luck):
    """The position, and another that differs from it only in what `seat` cannot know."""
    real, other = match.game.copy(), worlds_of(match, seat).guess(luck)
    for rival in real.steps[-1].answered if real.steps[-1].name.sealed else ():
        if rival != seat:
            other.sealed[rival] = random_move(other, rival, luck)
    other.steps = real.steps
    return Match.from_position(real), Match.from_position(other)


def check_secrecy(entry, seats, options, seed, count):
    """Change what a seat cannot know, and its view, choices, log and bots do not change."""
    luck, differed = Random(seed), False
    for match in moments(entry, seats, options, seed, count):
        for seat in dict.fromkeys((match.deciding[0], luck.randrange(seats))):
            real, other = twins(match, seat, luck)
            differed |= any(real.position()[k] != other.position()[k] for k in ("cards", "facts"))
            assert other.view(seat) == real.view(seat) == match.view(seat)
            assert other.events_for(seat) == real.events_for(seat)
            if seat in match.deciding:
                assert other.decision(seat) == real.decision(seat)
                for offer in real.decision(seat).choices:
                    if offer.verb.rule:
                        assert other.preview(seat, answer(offer)) == real.preview(
                            seat, answer(offer)
                        )
                other.game.seed, true_seed = real.game.seed, other.game.seed
                for level in Level:
                    move = _choice(entry, real, seat, level)
                    assert move == _choice(entry, other, seat, level)
                    Match(real.game.copy(), ()).play(seat, move)
                _check_hint(entry, real, other, seat)
                other.game.seed = true_seed
            else:
                mover = match.deciding[0]
                assert other.open_decision(mover) == real.open_decision(mover)
            _check_next_move(real, other, seat, luck)
    assert differed or not _can_hide(entry.rules(), seats), "nothing hidden was checked"


def _can_hide(rules, seats):
    """Whether the rules declare any way to keep a secret."""
    facts = [each for name, each in rules.facts.items() if name != "sealed"]
    questions = [each for _, each in getmembers(rules) if isinstance(each, Question)]
    return (
        any(zone.facing is not Facing.UP for zone in rules.zones_for(seats))
        or any(each.secrecy is not Secrecy.PUBLIC for each in facts)
        or any(question.sealed for question in questions)
    )


def _choice(entry, match, seat, level, task=Bot.choose):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(judgement_of(entry), "rollouts", 6)
        return task(Bench(entry, match).bot(seat, level))


def _check_hint(entry, real, other, seat):
    """It is the same in both worlds, and its reason is as true of each as of the one imagined."""
    hint = _choice(entry, real, seat, Level.HARD, Bot.hint)
    assert hint == _choice(entry, other, seat, Level.HARD, Bot.hint)
    assert "None" not in hint.reason.text(real.names)
    judgement = judgement_of(entry).informed(mind_of(real, seat, Level.HARD))
    for twin in real, other:
        assert (judgement.reason(twin.game.copy(), seat, hint.move) or HUNCH) == hint.reason


def _check_next_move(real, other, seat, luck):
    """When two worlds show a seat the same things, the log says the same words of them."""
    mover, since = real.deciding[0], len(real.events)
    move = random_move(real.game, mover, luck)
    sealing = real.game.steps[-1].name.sealed and len(real.deciding) > 1 and mover != seat
    real.play(mover, move)
    try:
        other.play(mover, random_move(other.game, mover, luck) if sealing else move)
    except Refused:
        assert mover != seat
        return
    ours, theirs = real.events_for(seat, since), other.events_for(seat, since)
    sights = [[e for e in events if not isinstance(e, Said)] for events in (ours, theirs)]
    if sealing or sights[0] == sights[1]:
        assert ours == theirs


def check_worlds(entry, seats, options, seed, count):
    """An imagined world is whole, agrees with the seat's memory, and can be played out."""
    luck, rules = Random(seed), entry.rules()
    for match in moments(entry, seats, options, seed, count):
        memory = Memory(luck.randrange(seats))
        for event in match.events_for(memory.view.seat):
            memory.observe(event)
        world = Worlds(rules, match.game.setup, memory).guess(luck)
        _check_clues(memory, world)
        for pool in world.pools():
            assert Counter(c for zone in pool.zones for c in world.cards[zone]) <= Counter(
                pool.cards
            )
        assert all(zone.only(c) for zone, cards in world.cards.items() for c in cards if zone.only)
        assert play_at_random(Match.from_position(world), luck).view(None).outcome


def check_pixels(entry, seats, options, seed, count, app):
    """Change what a seat cannot know, and its screen does not change by a pixel."""
    import pygame

    from game.session import Session
    from scenes.table.scene import Table

    luck = Random(seed)
    for match in moments(entry, seats, options, seed, count):
        seat, pictures = luck.randrange(seats), set()
        seat = luck.choice(match.people or [seat])
        players = [newcomer(n, None if n == seat else Level.NORMAL) for n in range(seats)]
        for twin in twins(match, seat, luck):
            table = Table(app, Session(entry, twin, players))
            app.scenes.reset(table)
            pictures.add(pygame.image.tobytes(table.still(), "RGB"))
        assert len(pictures) == 1
