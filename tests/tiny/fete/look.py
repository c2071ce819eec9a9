from pathlib import Path

from scenes.assets import figure_of
from scenes.games.hill.look import CONTEST, Knoll


class Green(Knoll):
    keeps_score = False

    def layouts(self):
        return [Path(__file__).with_name("table.tmx"), CONTEST]

    def figure(self, name):
        return figure_of("hill", name)

    def shows_contest(self, view):
        return any(step[0] == "crown" for step in view.facts.get("steps", ()))
