"""Random playouts against RLCard's, rules only: `python -m tests.benchmarks.playouts`.

Both sides deal, list the legal actions and pick one at random. They take turns, so that a busy
moment on the machine falls on both, and each gets fresh seeds.
"""

import secrets
from random import Random
from statistics import median
from time import process_time

import rlcard

from game.catalogue import GAMES
from game.engine.playout import play_out

ROUNDS, SECONDS = 5, 0.4
luck = Random()


def uno():
    game = rlcard.make("uno").game

    def play():
        game.init_game()
        decisions = 0
        while not game.is_over():
            legal = game.get_legal_actions()
            game.step(legal[int(luck.random() * len(legal))])
            decisions += 1
        return decisions

    return play


def gin_rummy():
    game = rlcard.make("gin-rummy").game

    def play():
        game.init_game()
        decisions = 0
        while not game.is_over():
            legal = game.judge.get_legal_actions()
            game.step(legal[int(luck.random() * len(legal))])
            decisions += 1
        return decisions

    return play


def ours(entry, seats):
    rules = entry.rules()
    setup = rules.prepare(seats)
    return lambda: play_out(rules(setup, secrets.randbits(63)).start(), luck)


def rate(play):
    began, decisions = process_time(), 0
    while (spent := process_time() - began) < SECONDS:
        decisions += play()
    return decisions / spent


def main():
    peers = {"Uno": uno(), "Gin Rummy": gin_rummy()}
    sides = dict(peers)
    for entry in (entry for entry in GAMES if not entry.party):
        for seats in dict.fromkeys((entry.min_seats, entry.max_seats)):
            sides[f"{entry.title}, {seats} seats"] = ours(entry, seats)
    rounds = [{name: rate(play) for name, play in sides.items()} for _ in range(ROUNDS)]
    for name in sides:
        speed = median(rates[name] for rates in rounds)
        ratios = (f"{median(r[name] / r[peer] for r in rounds):7.2f} × {peer}" for peer in peers)
        print(f"{name:44}{speed:10,.0f} decisions a second{''.join(ratios)}")


if __name__ == "__main__":
    main()
