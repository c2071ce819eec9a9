"""Random playouts against RLCard's Uno, rules only: `python -m tests.benchmarks.playouts`.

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

ROUNDS, SECONDS = 7, 0.5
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
    sides = {"RLCard Uno": uno()}
    for entry in GAMES:
        for seats in entry.min_seats, entry.max_seats:
            sides[f"{entry.title}, {seats} seats"] = ours(entry, seats)
    rounds = [{name: rate(play) for name, play in sides.items()} for _ in range(ROUNDS)]
    for name in sides:
        speed = median(rates[name] for rates in rounds)
        ratio = median(rates[name] / rates["RLCard Uno"] for rates in rounds)
        print(f"{name:32}{speed:10,.0f} decisions a second{ratio:7.2f} × Uno")


if __name__ == "__main__":
    main()
