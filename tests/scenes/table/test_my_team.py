from itertools import pairwise

import pygame
import pytest

from game.engine.match import Match
from game.players import parse_seats
from game.rules.my_team.decks import Mime, Tune
from game.rules.my_team.pieces import DARES, HAND, HOME, TABLE
from game.rules.my_team.tunes import notes_of
from scenes.games.my_team.exhibits import SECONDS_A_BEAT, melody
from scenes.games.my_team.mimes import acted
from scenes.games.my_team.widgets import Tool
from scenes.table.curtain import Curtain
from scenes.table.picks import Pick
from sprites.easel import INKS, Easel, Paper, Pot
from sprites.sounds import RATE, Melody
from tests.game.rules.test_my_team import MY_TEAM, card, duel, position
from tests.game.rules.test_my_team_duels import aloud, on_stage
from tests.support.tables import dealt


def sit(user, match, seats):
    user.sit(MY_TEAM, match, parse_seats(seats))
    user.wait_until(lambda: user.scene is not user.table or user.table.flow.turn)
    user.frame()
    return match.game


def pick(user, verb, value=None):
    picks = (each for each in user.widgets(Pick) if each.offer.verb == verb)
    return next(each for each in picks if value in (None, each.offer.value))


def test_a_portrait_drawn_by_mouse_is_cut_across_its_three_cards(user):
    game = sit(user, dealt(MY_TEAM, 4, people=1), "human,easy:3")
    (paper,), pots = user.widgets(Paper), user.widgets(Pot)
    user.drag(paper.rect.move(9, 9).topleft, paper.rect.center)
    user.key(pygame.K_z)
    user.click(pots[2].rect.center)
    user.click(pots[-1].rect.center)
    user.drag(paper.rect.move(0, 5).midtop, paper.rect.move(0, -paper.rect.h // 16).center)
    user.click(pick(user, "paint").rect.center)
    assert [stroke[:2] for stroke in game.portraits[0]] == [(2, 2)]
    faces = [user.table.board.face(card(f"0{part}")).paint(100) for part in "hml"]
    red = [face.get_at((51, 40)) == pygame.Color(INKS[2]) for face in faces]
    assert red == [True, True, False]


def test_a_portrait_can_be_drawn_by_keys_alone_and_outlasts_a_pause(user):
    game = sit(user, dealt(MY_TEAM, 4, people=2), "human:2,easy:2")
    for key in pygame.K_TAB, pygame.K_SPACE, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_SPACE:
        user.key(key)
    user.key(pygame.K_ESCAPE)
    user.key(pygame.K_ESCAPE)
    user.wait_until(lambda: user.widgets(Pick))
    while user.table.keyboard.focus is not pick(user, "paint"):
        user.key(pygame.K_TAB)
    user.key(pygame.K_RETURN)
    assert game.portraits[0] == ((0, 0, 100, 100, 100, 114, 114, 114),)


def test_the_pen_runs_dry_at_the_limit_so_a_drawing_is_never_refused():
    easel = Easel((200, 600), most_strokes=2, most_points=10)
    for stroke in range(3):
        for y in range(-50, 700, 100):
            easel.move(300 * stroke, y, down=True)
        easel.lift()
    assert [len(stroke) // 2 - 1 for stroke in easel.drawing] == [8, 2]
    assert easel.drawing[1] == (0, 0, 199, 0, 199, 50)


def test_one_curtain_serves_a_duel_between_people_and_hides_the_hand_from_the_rival(user):
    match = duel("drawing", people=4, options={"hands": "hidden"})
    game = sit(user, match, "human:4")
    assert isinstance(user.scene, Curtain)
    user.lift_curtain()
    user.wait(0.7)
    assert not list(user.table.board.in_sight(HAND[0]))
    user.press("We both know our words")
    user.wait_until(lambda: user.widgets(Paper))
    assert user.table.board.view.seat is None
    (paper,) = user.widgets(Paper)
    for down in 0, 40:
        user.drag(paper.rect.move(0, down).center, paper.rect.move(80, down).center)
    assert len(game.sketch) == 2
    assert not user.table.flow.countdown
    user.click(pick(user, "draw").rect.center)
    assert len(game.sketch) == 1


def test_a_buzzer_key_stops_a_performance_for_the_duellists_verdict(user):
    game = sit(user, aloud("singing"), "human:4")
    user.key(pygame.K_z)
    user.click(pick(user, "accept", 1).rect.center)
    assert (game.victor, game.winner_markers) == (1, [0, 0, 1, 0])


def test_a_lone_guesser_hears_a_phrase_again_and_clicks_the_tune(user):
    match, heard = on_stage("singing", people=1, pair=(2, 3)), []
    game = sit(user, match, "human,easy:3")
    user.table.board.look.play = heard.append
    user.table.arrange()
    user.frame()
    user.click(user.widgets(Tool)[1].rect.center)
    assert heard == [melody(game.clues[1][-1])]
    user.click(pick(user, "guess", (0, game.word(0))).rect.center)
    assert game.winner_markers[0] == 1


def test_a_tune_cannot_be_tried_out_aloud_when_people_must_guess_it(user):
    sit(user, duel("singing", people=3, pair=(0, 3)), "human:3,easy")
    user.lift_curtain()
    user.frame()
    assert (len(user.widgets(Pick)), user.widgets(Tool)) == (8, [])


def test_a_duel_with_no_person_in_it_is_rushed(user, monkeypatch):
    monkeypatch.setattr(type(user.app), "speed", 1)
    match = duel("quiz", people=1, pair=(2, 3))
    user.sit(MY_TEAM, match, parse_seats("human,easy:3"))
    for _ in range(30):
        user.frame(0)
    assert any("wins" in entry.text for entry in user.table.log.entries)


def test_every_mime_has_a_pose_and_a_prop_that_can_be_drawn(app):
    assert all(acted(mime, 40, 0).get_bounding_rect().h > 6 for mime in Mime.printed())


def pitch_of(wave):
    """From the time between the first and the last rise through zero."""
    rises = [n + a / (a - b) for n, (a, b) in enumerate(pairwise(wave)) if a < 0 <= b]
    return RATE * (len(rises) - 1) / (rises[-1] - rises[0])


def test_a_phrase_is_sung_at_the_written_pitches_and_lengths():
    wave, start = melody("C4 G4:2 | A4:0.5 F#4 Bb3").wave(), 0
    for hertz, beats in (261.63, 1), (392, 2), (440, 0.5), (369.99, 1), (233.08, 1):
        end = start + int(beats * SECONDS_A_BEAT * RATE)
        assert pitch_of(wave[start + 50 : end - 50]) == pytest.approx(hertz, rel=0.003)
        start = end
    assert start == len(wave)
    assert 0.2 < max(map(abs, wave)) < 1


def test_every_note_of_every_tune_is_in_tune():
    notes = {note.key: note for tune in Tune.printed() for note in notes_of(tune.notes)}
    for key, note in notes.items():
        wave = Melody(((note.hertz, 0.1),)).wave()
        assert pitch_of(wave[50:-50]) == pytest.approx(261.626 * 2 ** ((key - 60) / 12), rel=0.003)


def test_a_word_has_its_own_curtain_once_the_room_has_watched_the_dice(user):
    seeds = (position(people=2, seed=seed) for seed in range(999))
    game = next(each for each in seeds if each.copy().roll(6, 6) == 2)  # Ones are for drawing.
    game.move(HOME[0], DARES[2])
    game.then(game.duel, 0)
    game.ask(game.giving, 0, args=(str(TABLE[2]),))
    sit(user, Match.from_position(game), "human:2,easy:2")
    user.lift_curtain()
    user.drag(user.grab(HAND[0]), user.place(TABLE[2]))
    user.wait_until(lambda: user.scene is not user.table or user.table.flow.turn)
    assert (game.steps[-1].name, game.guessers) == ("rehearsing", (1, 3))
    assert isinstance(user.scene, Curtain)


def test_a_stroke_that_a_buzzer_cuts_short_stays_on_the_paper(user):
    game = sit(user, aloud("drawing"), "human:4")
    (paper,), keys = user.widgets(Paper), user.table.flow.keys
    user.pull(paper.rect.move(9, 9).topleft, paper.rect.center)
    user.key(pygame.key.key_code(keys.bindings.key_name((game.guessers[0], *keys.names))))
    user.up(paper.rect.center)
    user.wait_until(lambda: user.widgets(Pick))
    user.click(pick(user, "reject").rect.center)
    user.wait_until(lambda: user.widgets(Paper))
    user.drag(paper.rect.center, paper.rect.move(-9, -9).bottomright)
    assert len(game.sketch) == 2
