"""Rob a city in packs. The lowest rank splits the loot, unless the others pay to topple it."""

from game.engine.actions import Action, Move, Verb, verb
from game.engine.cards import C
from game.engine.game import Decks
from game.engine.outcome import Outcome, ranked
from game.engine.steps import asks
from game.engine.words import Line, line
from game.engine.zones import Pool
from game.rules.good_fences.guild import changed
from game.rules.good_fences.pieces import (
    BAGS,
    BAKER,
    BLACKSMITH,
    DISTRICT,
    FIST,
    INFORMER,
    JOB,
    NAMES,
    PAWNBROKER,
    RANK,
    RED,
    ROLE,
    STONES,
    TOLLKEEPER,
    TRUE_THIEF,
    UNDEALT,
    UNDERTAKER,
    Gold,
    Job,
    Rank,
    Role,
    Stone,
    Thief,
    exits_for,
)
from game.rules.good_fences.spoils import Spoils

PURSE = 20
VICTIMS = 2


class GoodFences(Spoils):
    inform = Verb("inform", aims=True)

    def supply(self, kind: type[C]) -> list[C]:
        seats = len(self.seats)
        if kind is Role:
            names = [INFORMER] + [TRUE_THIEF] * (seats - 1) if self.guarded else []
            return [self.setup.card(kind, name) for name in names]
        return self.setup.deck(kind)[: seats if kind in (Thief, Rank) else None]

    def pools(self) -> list[Pool]:
        return [Pool([*self.supply(Role)], (UNDEALT, *ROLE[: len(self.seats)]))]

    def begin(self, decks: Decks) -> None:
        luck, seats, districts = self.dice(), len(self.seats), len(exits_for(len(self.seats)))
        order = luck.sample(range(districts), districts)
        self.haunts = tuple(order[nth % districts] for nth in luck.sample(self.seats, seats))
        self.victims, self.scores = (VICTIMS,) * districts, [PURSE] * seats
        self.claims, self.dealings = (None,) * seats, ((),) * seats
        self.wipe_slate()
        self.place(STONES, self.supply(Stone))
        self.place(BAGS, self.supply(Gold))
        for seat, rank in enumerate(luck.sample(self.supply(Rank), seats)):
            self.place(RANK[seat], [rank])
        for district in range(districts):
            here = [thief for thief in self.supply(Thief) if self.haunts[thief.seat] == district]
            self.place(DISTRICT[district], here)
        if self.setup.options["jobs"] == "on":
            for seat, job in enumerate(luck.sample(self.supply(Job), seats)):
                self.place(JOB[seat], [job])
        if self.guarded:
            self.place(UNDEALT, self.supply(Role))
            self.shuffle(UNDEALT)
            self.deal(UNDEALT, ROLE, 1)
        self.start_round()

    def start_round(self) -> None:
        self.round += 1
        said = "Round {n} of {rounds}." if self.rounds_left else "The last round."
        self.say(said, aloud=True, n=self.round, rounds=self.round + self.rounds_left)
        self.then(self.upkeep)
        self.then(self.loot)
        self.then(self.set_out)
        self.ask(self.claiming, *self.seats)

    # Movement

    def set_out(self) -> None:
        self.wipe_slate()
        self.report_claims()
        self.then(self.arrive)
        self.ask(self.moving, *self.seats)

    @asks(
        "Now really move: drag a stone to the district that its path leads to.",
        waiting="The thieves are choosing their paths.",
        sealed=True,
    )
    def moving(self, seat: int, draft: Move) -> list[Action]:
        """Everyone is asked this, so the informer can answer the Guard in the same breath."""
        if not draft and INFORMER in self.cards[ROLE[seat]]:
            return self.inform.each([INFORMER], ROLE[seat], DISTRICT[: len(self.victims)])
        ways = self.exits(seat).items()
        return [Action(self.walk, stone, STONES, DISTRICT[to]) for stone, to in ways]

    @verb()
    def walk(self, seat: int, *move: Action) -> None:
        if move[0].verb == self.inform:
            self.tip[seat] = DISTRICT.index(move[0].target)
        self.haunts = changed(self.haunts, seat, DISTRICT.index(move[-1].target))

    def arrive(self) -> None:
        self.say("The thieves slip through the streets.", aloud=True)
        self.arrived = True
        for thief, start in [(thief, zone) for zone in DISTRICT for thief in self.cards[zone]]:
            self.move(start, DISTRICT[self.haunts[thief.seat]], thief)
        for pack in self.packs():
            if len(pack) > 1:
                said = "{pack:who} met at the {district}. {seat:who} leads."
            else:
                said = "{seat:who} is alone at the {district}."
            self.say(said, to=pack, pack=pack, seat=pack[0], district=NAMES[self.haunts[pack[0]]])
        if liars := tuple(s for s in self.seats if self.claims[s] not in (None, self.haunts[s])):
            self.say("{seats:who} did not go where they said.", seats=liars)
        if company := sorted(seat for pack in self.packs(least=2) for seat in pack):
            self.then(self.call_for_stones)
            self.ask(self.conferring, *company)

    # Challenge

    def call_for_stones(self) -> None:
        self.report_promises()
        self.then(self.show_stones)
        self.ask(self.choosing, *sorted(seat for pack in self.packs() for seat in pack[1:]))

    @asks(
        "Put a stone in your fist: red to challenge, or another to support.",
        waiting="The followers are choosing their stones.",
        sealed=True,
    )
    def choosing(self, seat: int, draft: Move) -> list[Action]:
        return self.palm.each(self.cards[STONES], STONES, (FIST,))

    @verb()
    def palm(self, seat: int, action: Action) -> None:
        self.stones = changed(self.stones, seat, action.card)

    def show_stones(self) -> None:
        self.say("The fists open.", aloud=True)
        fighting: list[int] = []
        for pack in self.packs(least=2):
            if rebels := self.challengers(pack):
                fighting += pack
                said = "{rebels:who} challenged {seat:who}!"
            else:
                said = "Nobody challenged {seat:who}."
            self.say(said, to=pack, rebels=rebels, seat=pack[0])
            self.hold_to_word(pack, self.turned_coat)
        self.then(self.settle_coups)
        if solvent := sorted(seat for seat in fighting if self.scores[seat]):
            self.ask(self.staking, *solvent)

    @asks(
        "Stake gold for your side. Win or lose, it is gone.",
        waiting="Gold is being staked on a coup.",
        sealed=True,
    )
    def staking(self, seat: int, draft: Move) -> list[Action]:
        return [Action(self.stake, value=range(self.scores[seat] + 1))]

    @verb(label="Stake {value}")
    def stake(self, seat: int, action: Action) -> None:
        self.stakes = changed(self.stakes, seat, action.value)

    def strength(self, side: tuple[int, ...]) -> int:
        return sum(self.stakes[seat] or 0 for seat in side) + self.perk(BLACKSMITH, *side)

    def settle_coups(self) -> None:
        for pack in self.packs(least=2):
            if not (rebels := self.challengers(pack)):
                continue
            attack, defence = self.strength(rebels), self.strength(self.side_of(pack[0]))
            self.pounce(pack[0])
            for seat in pack:
                staked = self.stakes[seat] or 0
                self.scores[seat] -= staked - staked * self.perk(PAWNBROKER, seat) // 100
            if attack > defence:
                said = "{rebel:who} toppled {seat:who}, by {attack} to {defence}!"
                self.swap_ranks(rebels[0], pack[0])
            else:
                said = "{seat:who} held on, by {defence} to {attack}."
            self.say(said, to=pack, rebel=rebels[0], seat=pack[0], attack=attack, defence=defence)

    # Upkeep

    def upkeep(self) -> None:
        self.report_round()
        for pack in self.packs():
            if wages := {seat: gold for seat in pack if (gold := self.wage(seat, pack))}:
                self.pounce(pack[0])
                for seat, gold in wages.items():
                    self.scores[seat] += gold
                    self.say("Your day job paid {gold}.", to=(seat,), gold=gold)
        self.victims = tuple(
            0 if self.cards[DISTRICT[district]] else victims + 1
            for district, victims in enumerate(self.victims)
        )
        if self.rounds_left:
            self.start_round()
        elif self.guarded:
            for seat in self.seats:
                self.show(ROLE[seat])
            said = "{seat:who} was the informer, and collects {cut} gold!"
            self.say(said, aloud=True, seat=self.informer(), cut=self.cut)

    def wage(self, seat: int, pack: tuple[int, ...]) -> int:
        gold = self.perk(BAKER, seat) + self.perk(TOLLKEEPER, seat) * (len(pack) - 1)
        return gold + (self.perk(UNDERTAKER, seat) if self.challengers(pack) else 0)

    def outcome(self) -> Outcome:
        tallies = [{"Gold": gold} for gold in self.scores]
        if self.guarded:
            for seat, tally in enumerate(tallies):
                tally["Informer’s cut"] = self.cut if seat == self.informer() else 0
        return ranked(tallies, [(-self.rank_of(seat),) for seat in self.seats])

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        step, leader = self.steps[-1], self.pack_of(seat)[0]
        if step.name == self.moving and self.moving.choices(self, seat, draft)[0].verb.aims:
            return line("You are the informer. Point your card at a district for the Guard.")
        if step.name == self.choosing:
            asked = (
                "Put a stone in your fist: red to challenge {leader:who}, or another to support."
            )
            return line(asked, leader=leader)
        if step.name == self.staking:
            if self.challenged(seat):
                asked = "Stake gold to topple {leader:who}. Win or lose, it is gone."
            elif seat == leader:
                asked = "You are challenged! Stake gold to hold on. Win or lose, it is gone."
            else:
                asked = "Stake gold to defend {leader:who}. Win or lose, it is gone."
            return line(asked, leader=leader)
        if step.name == self.sharing:
            return self.sharing_prompt(seat, draft)
        return super().prompt(seat, draft)

    def sharing_prompt(self, seat: int, draft: Move) -> Line:
        left = self.loot_of(seat) - sum(self.gifts(draft).values())
        if draft and draft[-1].verb == self.pass_bag:
            asked = "Choose how much of the {left} gold goes to {mate:who}."
            return line(asked, left=left, mate=draft[-1].target.seat)
        if draft:
            return line("You have {left} left. Drag another bag, or pay up.", left=left)
        if not left:
            return line("There is nothing to split. Drag your rank to a follower to step down.")
        if self.steps[-1].args[0] and self.may_step_down(seat):
            asked = "Split {left} gold: pick a way, or drag bags. Or drag your rank, to step down."
        else:
            asked = "Split {left} gold: pick a way, or drag bags to your pack."
        return line(asked, left=left)

    def preview(self, seat: int, action: Action) -> list[Line]:
        if action.verb == self.walk:
            to = DISTRICT.index(action.target)
            said = "Go to the {district}, which has {victims:victim/victims}."
            lines = [line(said, district=NAMES[to], victims=self.victims[to])]
            if others := tuple(other for other in self.bound_for(to) if other != seat):
                lines.append(line("You were told to expect {seats:who}.", seats=others))
            if self.claims[seat] not in (None, to):
                lines.append(line("This breaks your word."))
            return lines
        if action.verb == self.palm:
            said = "Challenge {leader:who}." if action.card == RED else "Support {leader:who}."
            return [line(said, leader=self.pack_of(seat)[0])]
        if action.verb == self.step_down:
            said = "Swap tokens with {heir:who}, who then leads and splits the loot."
            return [line(said, heir=action.target.seat)]
        return []

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        asked, (_, card, source, target, _) = self.steps[-1].name, attempt
        if asked == self.moving and source == STONES and card in self.exits(seat):
            if target != DISTRICT[to := self.exits(seat)[card]]:
                return line("From here, that stone leads to the {district}.", district=NAMES[to])
        elif asked == self.claiming and source == STONES:
            return line("Talk comes first. Say where you will go, or say nothing.")
        elif asked in (self.sharing, self.ranking) and target.kind == "rank":
            if target.owner not in self.pack_of(seat):
                return line("{seat:who} is not in your pack.", seat=target.owner)
            if asked == self.ranking and RANK[seat] in (source, target):
                return line("A new Leader must keep the highest rank.")
            if source == RANK[seat] and not self.may_step_down(seat):
                return line("You can step down only if nobody challenged.")
        return self.prompt(seat, draft)


RULES = GoodFences
