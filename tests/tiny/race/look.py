from pathlib import Path

from scenes.assets import figure_of
from scenes.table.look import Look
from scenes.table.picks import Pick, tiles, worded
from tests.tiny.race.rules import TIME_LIMIT


class Track(Look):
    seat_keys = ("buzzer",)
    turns_to_face = False

    def layouts(self):
        return [Path(__file__).with_name("table.tmx")]

    def figure(self, name):
        return figure_of("hill", name)

    def face(self, card):
        raise AssertionError("it has no cards")

    back = explain = face

    def keyed(self, decision):
        return {("buzzer",): decision.choices[-1]} if decision.question == "racing" else {}

    def controls(self, board, decision, draft, take):
        if decision.question != "betting" or not decision.choices:
            return []
        (offer,) = decision.choices
        places = tiles(board.spots["stakes"].rect, 2, 2, 8)
        return [
            Pick(place, offer, lambda o, n=n: take(o._replace(value=n)), worded(f"Stake {n}"))
            for place, n in zip(places, offer.value, strict=True)
        ]

    def timer(self, view):
        steps = view.facts.get("steps")
        ends = steps[-1][3] if steps else None
        return ends and (ends - TIME_LIMIT, ends)
