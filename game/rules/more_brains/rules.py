"""Run for the exit, and be quicker than someone else when the zombies grab."""

from game.engine.actions import Action, Move, verb
from game.engine.cards import C
from game.engine.facts import fact, seat_fact
from game.engine.game import Decks
from game.engine.outcome import Epilogue, Outcome, ranked
from game.engine.setup import Option
from game.engine.steps import asks
from game.engine.words import Line, line
from game.engine.zones import Pool
from game.rules.more_brains import words
from game.rules.more_brains.pieces import (
    ADVANCED,
    BAT,
    BONUSES,
    DEALT,
    DEALT_ON_REVIVAL,
    DECK,
    DISCARD,
    ELIXIR,
    FALLEN,
    FOR_A_MATCH,
    GRAB,
    GRABBED,
    HAND,
    HIGHEST_TILES,
    LAID,
    OFFERED,
    ROUNDS,
    RUNNER,
    SAFETIES,
    SLEEVE,
    TILES,
    ZOMBIE,
    Catch,
    Escape,
    GrabbyHand,
    Pawn,
    Showing,
    Tile,
    total_of,
    written,
)
from game.rules.more_brains.places import PLACES
from game.rules.more_brains.running import Running

HORDES = {"usual": 0, "more": 1, "fewer": -1}
# More than any zombie could score in catches.
FOR_ESCAPING = 20
NEW_ROUND = "Round {n} began."


class MoreBrains(Running):
    zones = (DECK, DISCARD, FALLEN, *TILES, HAND, LAID, OFFERED, SLEEVE, GRABBED)
    sides = (RUNNER, ZOMBIE)
    hands_may_open = False
    options = (
        Option("place", "Place", {key: place.title for key, place in PLACES.items()}),
        Option("zombies", "Zombies", {"usual": "Usual", "more": "One more", "fewer": "One fewer"}),
        Option("cards", "Escape cards", {"basic": "Basic", "advanced": "Bats and elixirs"}),
    )

    records: list[tuple[tuple[int, str, int, int, int], ...]] = seat_fact(())
    # The tiles that have paid a seat their bonus.
    looted: list[tuple[int, ...]] = seat_fact(())
    catches: tuple[tuple[int, int, tuple[int, ...]], ...] = fact(())

    def supply(self, kind: type[C]) -> list[C]:
        cards = self.setup.deck(kind)
        if kind is not Escape:
            return cards[: len(self.seats)]
        basic = self.setup.options["cards"] == "basic"
        return [card for card in cards if card not in ADVANCED] if basic else cards

    def pools(self) -> list[Pool]:
        zones = tuple(zone for zone in self.cards if zone.holds is Escape)
        return [Pool([*self.supply(Escape)], zones)]

    def begin(self, decks: Decks) -> None:
        self.lay_tiles()
        zombies, start, pawns = self.first_zombies(), self.ground.start, self.supply(Pawn)
        self.standing = [None if seat in zombies else start for seat in self.seats]
        self.place(FALLEN, [pawn for pawn in pawns if pawn.seat in zombies])
        self.place(TILES[start], [pawn for pawn in pawns if pawn.seat not in zombies])
        for hand in self.supply(GrabbyHand):
            self.place(SLEEVE[hand.seat], [hand])
        self.place(DECK, self.supply(Escape))
        self.shuffle(DECK)
        self.say("{seats:who} rose from the grave.", seats=tuple(self.zombies))
        for seat in self.runners:
            self.draw(seat, DEALT)
        self.start_round()

    def lay_tiles(self) -> None:
        luck, ends = self.dice(), (self.ground.start, self.ground.exit)
        each, highest, each_tiles = BONUSES[len(self.seats)]
        bonuses = [(each, 0)] * each_tiles + [(0, highest)] * HIGHEST_TILES
        bonuses += [(0, 0)] * (len(SAFETIES) - len(ends) - len(bonuses))
        luck.shuffle(bonuses)
        self.tiles = tuple(
            Tile(safety) if n in ends else Tile(safety, *bonuses.pop())
            for n, safety in enumerate(luck.sample(SAFETIES, len(SAFETIES)))
        )

    def first_zombies(self) -> list[int]:
        """Volunteers, and then whoever sits furthest round from the first player."""
        count = max(1, (len(self.seats) + 1) // 4 + HORDES[self.setup.options["zombies"]])
        keen, loath = self.setup.asked_for(ZOMBIE), self.setup.asked_for(RUNNER)
        seats = reversed(self.lap_from(self.first))
        return sorted(seats, key=lambda seat: (seat in loath) - (seat in keen))[:count]

    def draw(self, seat: int, count: int) -> None:
        for _ in range(count):
            self.draw_from(DECK, DISCARD, HAND[seat])

    def start_round(self) -> None:
        self.round += 1
        self.say(NEW_ROUND, n=self.round)
        self.then(self.hunt)
        self.then(self.swap_and_lay)
        self.talk()

    # Grabbing

    def hunt(self) -> None:
        if self.runners:
            self.phase = GRAB
            self.then(self.reveal)
            self.ask(self.grabbing, *self.zombies)

    @asks(
        "Drag your grabby hand on to a runner’s portrait.",
        waiting="Hungry… need… more… brains…",
        sealed=True,
    )
    def grabbing(self, seat: int, draft: Move) -> list[Action]:
        prey = tuple(GRABBED[runner] for runner in sorted(self.runners))
        return self.grab.each(self.cards[SLEEVE[seat]], SLEEVE[seat], prey)

    @verb()
    def grab(self, seat: int, action: Action) -> None:
        if seat == self.zombies[0]:
            self.say("Hungry… need… more… brains… NOW!", aloud=True)
        self.carry(action)

    def grabbers(self, runner: int) -> tuple[int, ...]:
        return tuple(hand.seat for hand in self.cards[GRABBED[runner]])

    def let_go(self, runner: int, zombie: int) -> None:
        hand = next(hand for hand in self.cards[GRABBED[runner]] if hand.seat == zombie)
        self.move(GRABBED[runner], SLEEVE[zombie], hand)

    # Revealing

    def total(self, runner: int) -> int:
        return total_of(self.cards[LAID[runner]])

    def laid(self, runner: int, card: str) -> int:
        return self.cards[LAID[runner]].count(self.setup.card(Escape, card))

    def reveal(self) -> None:
        runners = self.runners
        for seat in runners:
            face, cards = str(self.faces[seat]), len(self.cards[LAID[seat]])
            showing = Showing(self.round, face, cards, self.total(seat), self.safety(seat))
            self.records[seat] += (showing,)
        for seat in runners:
            self.show(LAID[seat])
        self.then(self.settle, *runners)
        for seat in reversed(runners):
            for _ in range(self.laid(seat, ELIXIR)):
                self.then(self.uncork, seat)

    def uncork(self, seat: int) -> None:
        grabbers = self.grabbers(seat) if len(self.zombies) > 1 else ()
        if len(grabbers) > 1:
            self.ask(self.reviving, seat)
        elif grabbers:
            self.revive(seat, *grabbers)

    @asks(
        "Point your elixir at the portrait of a zombie who has hold of you.",
        waiting="{seats:who} is uncorking an elixir.",
        private=False,
    )
    def reviving(self, seat: int, draft: Move) -> list[Action]:
        portraits = tuple(GRABBED[zombie] for zombie in self.grabbers(seat))
        return self.splash.each([ELIXIR], LAID[seat], portraits)

    @verb(aims=True)
    def splash(self, seat: int, action: Action) -> None:
        self.done()
        self.revive(seat, action.target.seat)

    def revive(self, seat: int, zombie: int) -> None:
        said = "{seat:who}’s elixir brought {zombie:who} back to life!"
        self.say(said, aloud=True, seat=seat, zombie=zombie)
        self.let_go(seat, zombie)
        self.standing[zombie] = self.where(seat)
        self.move(FALLEN, TILES[self.where(seat)], self.pawn(zombie))
        self.draw(zombie, DEALT_ON_REVIVAL)

    def settle(self, *runners: int) -> None:
        """All at once, so a runner who turns still counts as slower than their tile-mates."""
        totals = {seat: self.total(seat) for seat in runners}
        rivals = {s: [totals[mate] for mate in self.mates(s) if mate in totals] for s in runners}
        caught = [seat for seat in runners if self.is_caught(seat, rivals[seat])]
        for seat in caught:
            self.catches += (Catch(self.round, seat, self.grabbers(seat)),)
        if caught:
            said = "{seats:who} turned into zombies!" if caught[1:] else "{seats:who} has turned!"
            self.say(said, aloud=True, seats=tuple(caught))
        for seat in runners:
            for zombie in self.grabbers(seat):
                self.let_go(seat, zombie)
            self.move_all(LAID[seat], DISCARD)
            self.hide(LAID[seat])
        self.faces = [None] * len(self.seats)
        for seat in caught:
            self.turn(seat)
        for seat in runners:
            if seat not in caught:
                self.reward(seat, totals[seat], rivals[seat])
        self.end_round()

    def is_caught(self, seat: int, rivals: list[int]) -> bool:
        """Settle the grabs at one runner, and tell the table how they went."""
        if not (grabbers := self.grabbers(seat)):
            return False
        total, bats = self.total(seat), self.laid(seat, BAT)
        slower, matched = sum(rival < total for rival in rivals), total == self.safety(seat)
        caught = not matched and len(grabbers) - bats > slower
        if matched:
            said = "{zombies:who} grabbed at {seat:who}, who was safe on exactly {total}."
        elif caught:
            said = "{zombies:who} caught {seat:who}, who had {total}."
        elif len(grabbers) > slower:
            said = "{zombies:who} grabbed at {seat:who}, who swung a bat and got away."
        else:
            said = "{zombies:who} grabbed at {seat:who}, whose {total} outran {n:other/others}."
        self.say(said, zombies=grabbers, seat=seat, total=written(total), n=slower)
        return caught

    def turn(self, seat: int) -> None:
        self.move_all(HAND[seat], DISCARD)
        self.move(TILES[self.where(seat)], FALLEN, self.pawn(seat))
        self.standing[seat] = None

    def bonus_for(self, seat: int, number: int) -> Tile:
        """A tile as it stands for one seat: without its bonus, once that has been paid."""
        tile = self.tile(number)
        return Tile(tile.safety) if number in self.looted[seat] else tile

    def reward(self, seat: int, total: int, rivals: list[int]) -> None:
        tile = self.bonus_for(seat, self.where(seat))
        highest = all(total >= rival for rival in rivals)
        if bonus := tile.each + highest * tile.highest // (1 + rivals.count(total)):
            self.looted[seat] += (self.where(seat),)
        matched = total == tile.safety
        if cards := bonus + matched * FOR_A_MATCH:
            said = (
                "{seat:who} matched {safety}, and drew {n:card/cards}."
                if matched
                else "{seat:who} drew {n:card/cards}."
            )
            cards = min(cards, len(self.cards[DECK]) + len(self.cards[DISCARD]))
            self.say(said, seat=seat, safety=tile.safety, n=cards)
            self.draw(seat, cards)

    def end_round(self) -> None:
        if self.runners and self.round < ROUNDS:
            self.start_round()
        elif late := tuple(self.runners):
            self.say("Time ran out for {seats:who}.", aloud=True, seats=late)
            for seat in late:
                self.catches += (Catch(self.round, seat, ()),)
                self.turn(seat)

    # The end

    def victims(self, seat: int) -> tuple[int, ...]:
        return tuple(victim for _, victim, by in self.catches if seat in by)

    def outcome(self) -> Outcome:
        tallies = [
            {"Escape": FOR_ESCAPING * out, "Catches": 0 if out else len(self.victims(seat))}
            for seat, out in enumerate(self.out)
        ]
        return ranked(tallies)._replace(epilogues=tuple(map(self.epilogue, self.seats)))

    def epilogue(self, seat: int) -> Epilogue:
        falls = [Catch(*catch) for catch in self.catches if catch[1] == seat]
        if self.standing[seat] is not None:
            fate = line("Escaped!" if self.out[seat] else "Is still running.")
        elif not falls:
            fate = line("Was a zombie from the start.")
        elif falls[-1].by:
            fate = line("Turned in round {n} by {by:who}.", n=falls[-1].round, by=falls[-1].by)
        else:
            fate = line("Turned when time ran out.")
        if victims := self.victims(seat):
            deeds = line("Made {n:catch/catches}: {seats:who}.", n=len(victims), seats=victims)
        elif self.out[seat]:
            matches = sum(Showing(*each).matched for each in self.records[seat])
            deeds = line("Matched the Safety {n:time/times}.", n=matches)
        else:
            deeds = line("Caught nobody.")
        return Epilogue("zombie" if self.standing[seat] is None else "escaped", (fate, deeds))

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        return words.prompt(self, seat, draft) or super().prompt(seat, draft)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        return words.why_not(self, seat, draft, attempt)

    def preview(self, seat: int, action: Action) -> list[Line]:
        if action.target not in TILES:
            return []
        if (number := TILES.index(action.target)) == self.ground.exit:
            return [line("The way out!")]
        return words.about(self.bonus_for(seat, number))


RULES = MoreBrains
