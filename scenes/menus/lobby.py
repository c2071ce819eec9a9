"""Who is playing, and with which options. It opens as it was last left."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Rect

from fonts.styles import BODY, GOLD, NOTE, STRONG, TITLE
from fonts.text import paragraph
from game.bots.levels import Level
from game.catalogue import Entry
from game.engine.names import Value
from game.players import AVATARS, LONGEST_NAME, REGULARS, Player, load_players, newcomer
from game.workshop.decks import DeckBox
from scenes.app import App
from scenes.assets import figure_of
from scenes.menus.blanks import BlanksMenu
from scenes.menus.menu import ALARM, Menu
from scenes.menus.reader import rulebook
from scenes.menus.seating import SEATS_A_PAGE, SeatPages, kind_stepper
from scenes.routes import deal_table
from sprites.backdrops import cover
from sprites.canvas import Canvas
from sprites.tokens import avatar
from sprites.widgets import Button, Stepper, TextField, Widget, draw_glow, draw_panel

# In design units: the height of a seat's row, and what a choice of deck adds to it.
ROW, DECK_ROW = 62, 36
OPTION = 48


class AvatarButton(Button):
    once = False

    def __init__(self, rect: Rect, seat: int, emoji: str, action: Callable[[], None]) -> None:
        super().__init__(rect, emoji, action)
        self._seat = seat

    def draw(self, canvas: Canvas, hot: bool, focused: bool) -> None:
        canvas.draw(avatar(self.text, self._seat, self.rect.w), center=self.rect.center)
        if hot:
            draw_glow(canvas, self.rect, GOLD)


class Lobby(Menu):
    def __init__(self, app: App, entry: Entry, seats: int | None = None) -> None:
        super().__init__(app)
        self.entry, self._key = entry, f"lobby:{entry.id}"
        self._pages = SeatPages(self.arrange)
        last = app.settings.get(self._key, {})
        # Seats that are taken away are kept here, so that adding one brings it back.
        self._players = load_players(last.get("players") or app.settings.get("host", ()))
        self._players = self._players or [newcomer(0, None)]
        self._seat(seats or last.get("seats", entry.usual_seats))
        self._decks = DeckBox(entry, app.database) if entry.rules().deck_rule else None
        self._choices = entry.rules().lobby_options()
        # Only what somebody has chosen. The rest follow the number of people.
        self.options: dict[str, Value] = {}
        for option in self._choices:
            if (value := last.get("options", {}).get(option.key)) in option.choices:
                self.options[option.key] = value

    @property
    def players(self) -> list[Player]:
        """Everyone gets a name, and no two the same, or the log could not tell them apart."""
        players: list[Player] = []
        for seat, player in enumerate(self._players[: self._count]):
            name = stem = " ".join(player.name.split()) or self._usual_name(seat, player)
            number = 1
            while any(other.name.casefold() == name.casefold() for other in players):
                number += 1
                name = f"{stem[: LONGEST_NAME - 3]} {number}"
            players.append(player._replace(name=name))
        return players

    @property
    def _options_top(self) -> int:
        return 590 - OPTION * max(1, len(self._choices))

    @property
    def objection(self) -> str:
        rules, people = self.entry.rules(), [n for n, p in enumerate(self.players) if p.is_human]
        return rules.objection(rules.prepare(self._count, self.options, people))

    def build(self) -> list[Widget]:
        box, entry = self.frame.box, self.entry
        self._objection = self.objection
        counts = {count: f"{count} players" for count in entry.seat_counts}
        widgets: list[Widget] = [
            Stepper(box(950, 136, 190, 44), counts, self._count, self._recount)
        ]
        widgets += self._pages.stepper(box(750, 136, 190, 44), self._count)
        step = ROW + (DECK_ROW if self._decks else 0)
        for row, seat in enumerate(self._pages.seats(self._count)):
            player, y = self._players[seat], 194 + row * step
            # A choice of side takes half of the room for a name.
            sides = {None: "Either side"} | {side: side for side in entry.rules().sides}
            name_width = 254 if len(sides) == 1 else 122
            widgets += [
                AvatarButton(
                    box(620, y, 52, 52), seat, player.avatar, partial(self._next_avatar, seat)
                ),
                TextField(
                    box(684, y + 4, name_width, 44),
                    player.name,
                    LONGEST_NAME,
                    partial(self._rename, seat),
                ),
                kind_stepper(
                    box(950, y + 4, 190, 44), player.level, partial(self._set_level, seat)
                ),
                *self._deck_widgets(seat, y + 52),
            ]
            if len(sides) > 1:
                choose = partial(self._set_side, seat)
                widgets.append(Stepper(box(810, y + 4, 136, 44), sides, player.side, choose))
        if self._count < min(entry.max_seats, SEATS_A_PAGE):
            more = partial(self._recount, self._count + 1)
            widgets.append(
                Button(box(684, 198 + self._count * step, 254, 44), "Add a player", more)
            )
        people = sum(player.is_human for player in self.players)
        for row, option in enumerate(self._choices):
            rect = box(340, self._options_top + row * OPTION, 220, OPTION - 6)
            value = self.options.get(option.key, option.usual(people))
            widgets.append(Stepper(rect, option.choices, value, partial(self._choose, option.key)))
        if blanks := entry.rules().blanks:
            write = partial(self.app.scenes.push, BlanksMenu(self.app, entry, blanks))
            widgets.append(Button(box(402, 622, 178, 48), blanks.title, write))
        if entry.party:
            everyone, level = (
                ("One human", Level.NORMAL) if people == self._count else ("All human", None)
            )
            widgets.append(
                Button(box(596, 622, 170, 48), everyone, partial(self._set_levels, level))
            )
        suits, large = not self._objection, STRONG.scaled(1.3)
        return [
            *widgets,
            Button(box(924, 616, 240, 56), "Play", self._play, suits, suits, large),
            Button(box(116, 622, 120, 48), "Back", self.back),
            Button(box(244, 622, 150, 48), "How to play", self._show_rules),
        ]

    def _deck_widgets(self, seat: int, y: float) -> list[Widget]:
        if not self._decks:
            return []
        titles = {None: "A deck at random"} | {title: title for title in self._decks.legal()}
        chosen = deck if (deck := self._players[seat].deck) in titles else None
        box, choose = self.frame.box, partial(self._set_deck, seat)
        return [
            Stepper(box(684, y, 254, 38), titles, chosen, choose),
            Button(box(950, y, 190, 38), "Build a deck", partial(self._build, self._decks, seat)),
        ]

    def handle(self, event: Event) -> None:
        """Enter goes on to the next name, so that a whole party can be typed in a run."""
        names = [widget for widget in self.controls.widgets if isinstance(widget, TextField)]
        entered = event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if not (entered and isinstance(field := self.controls.focus, TextField)):
            super().handle(event)
        elif (seat := self._pages.seats(self._count)[names.index(field)] + 1) < self._count:
            self._pages.show(seat)
            names = [widget for widget in self.controls.widgets if isinstance(widget, TextField)]
            self.controls.focus = names[seat % SEATS_A_PAGE]

    def draw_content(self, canvas: Canvas) -> None:
        frame, box, entry = self.frame, self.frame.box, self.entry
        canvas.text(entry.title, TITLE, frame.px(1000), center=box(640, 70, 0, 0).center)
        draw_panel(canvas, box(116, 120, 464, 478))
        draw_panel(canvas, box(596, 120, 568, 478))
        top = self._options_top
        picture = box(124, 128, 448, top - 226)
        tile = cover(figure_of(entry.id, "tile"), picture.size, frame.px(8))
        canvas.draw(tile, topleft=picture.topleft)
        pitch = paragraph(entry.pitch, frame.style(BODY), frame.px(420), centred=True)
        canvas.draw(pitch, midtop=box(348, top - 88, 0, 0).center)
        canvas.text(
            f"By {entry.designer}", NOTE, frame.px(420), midtop=box(348, top - 38, 0, 0).center
        )
        if isinstance(field := self.controls.focus, TextField) and field.refused:
            limit = "Names can use only Latin, Greek and Cyrillic letters."
            canvas.text(limit, STRONG.coloured(ALARM), center=box(880, 582, 0, 0).center)
        elif self._objection:
            canvas.text(self._objection, STRONG.coloured(ALARM), center=box(880, 582, 0, 0).center)
        canvas.text("At the table", STRONG.coloured(GOLD), midleft=box(620, 158, 0, 0).center)
        for row, option in enumerate(self._choices):
            canvas.text(
                option.label, STRONG, midleft=box(140, top + row * OPTION + 21, 0, 0).center
            )

    def close(self) -> None:
        players = self.players
        last = {"seats": self._count, "players": players, "options": self.options}
        self.app.settings.set(self._key, last)
        if players[0].is_human:
            self.app.settings.set("host", [players[0]._replace(deck=None, side=None)])

    def _play(self) -> None:
        deal_table(self.app, self.entry, self.players, self.options)

    def _show_rules(self) -> None:
        self.app.scenes.push(rulebook(self.app, self.entry))

    def _seat(self, count: int) -> None:
        self._count = min(max(count, self.entry.min_seats), self.entry.max_seats)
        while len(self._players) < self._count:
            face, seat = self._free_avatar(after=AVATARS[-1]), len(self._players)
            # A party that is all human stays so as it grows.
            crowd = self.entry.party and seat > 1 and all(p.is_human for p in self._players)
            player = Player("", face, None if crowd else Level.NORMAL)
            self._players.append(player._replace(name=self._usual_name(seat, player)))

    def _free_avatar(self, after: str) -> str:
        at = AVATARS.index(after) + 1
        taken = {player.avatar for player in self._players}
        return next((face for face in AVATARS[at:] + AVATARS[:at] if face not in taken), after)

    def _usual_name(self, seat: int, player: Player) -> str:
        return newcomer(seat, None).name if player.is_human else REGULARS[player.avatar]

    def _change(self, seat: int, **changes: Value) -> None:
        """A name that nobody typed follows the seat's avatar and kind."""
        old = self._players[seat]
        new = old._replace(**changes)
        if old.name == self._usual_name(seat, old):
            new = new._replace(name=self._usual_name(seat, new))
        self._players[seat] = new
        self.arrange()

    def _next_avatar(self, seat: int) -> None:
        self._change(seat, avatar=self._free_avatar(after=self._players[seat].avatar))

    def _set_level(self, seat: int, level: Level | None) -> None:
        self._change(seat, level=level)

    def _set_levels(self, level: Level | None) -> None:
        """The first seat is a person's either way."""
        for seat in range(self._count):
            self._change(seat, level=level if seat else None)

    def _set_deck(self, seat: int, title: str | None) -> None:
        self._change(seat, deck=title)

    def _set_side(self, seat: int, side: str | None) -> None:
        self._change(seat, side=side)

    def _build(self, decks: DeckBox, seat: int) -> None:
        from scenes.menus.builder.scene import Builder

        title = self._players[seat].deck
        self.app.scenes.push(Builder(self.app, decks, title, partial(self._set_deck, seat)))

    def _rename(self, seat: int, name: str) -> None:
        self._players[seat] = self._players[seat]._replace(name=name)

    def _recount(self, count: int) -> None:
        self._seat(count)
        self.arrange()

    def _choose(self, key: str, value: Value) -> None:
        self.options[key] = value
        self.arrange()
