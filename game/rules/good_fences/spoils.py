"""The loot: gathering it, splitting it, and a new Leader's say over the ranks."""

from collections.abc import Mapping

from game.engine.actions import Action, Move, Verb, verb
from game.engine.steps import asks
from game.rules.good_fences.guild import Haul, changed
from game.rules.good_fences.pieces import BAG, BAGS, BEGGAR, INFORMER, NAMES, RANK, ROLE
from game.rules.good_fences.talk import (
    BY_RANK,
    EVENLY,
    FALSE_LEADER,
    KEEP_ALL,
    MY_SIDE,
    Promise,
    Talk,
)

# The informer's part of what the Guard seizes, as a percentage.
CUT = 5


class Spoils(Talk):
    pass_bag = Verb("pass_bag")
    fill_bag = Verb("fill_bag", label="Give {value}")
    reassign = Verb("reassign")

    def informer(self) -> int:
        return next(seat for seat in self.seats if INFORMER in self.cards[ROLE[seat]])

    def loot(self) -> None:
        packs = list(self.packs())
        for leader, *_ in packs:
            haul = tuple(self.reckon(self.side_of(leader)))
            self.hauls = changed(self.hauls, self.haunts[leader], haul)
        if self.guarded:
            self.raided = self.tip[self.informer()]
        asked = []
        for pack in packs:
            leader, haul = pack[0], self.haul_of(pack[0])
            said = "The loot is {times} × {takings} = {gold}."
            self.say(said, to=pack, times=haul.victims + 1, takings=haul.takings, gold=haul.gold)
            if self.haunts[leader] == self.raided:
                self.say("The Guard was waiting, and seized it all!", to=pack)
                self.cut += haul.gold * CUT // 100
            if len(pack) == 1 or not (self.loot_of(leader) or self.may_step_down(leader)):
                self.pay(leader, {})
            else:
                asked.append(leader)
        if usurpers := [pack[0] for pack in packs if len(pack) > 2 and self.challenged(pack[0])]:
            self.ask(self.ranking, *usurpers)
        if asked:
            self.then(self.call_heirs)
            self.ask(self.sharing, *asked, args=(True,))

    def haul_of(self, seat: int) -> Haul:
        return Haul(*self.hauls[self.haunts[seat]])

    def loot_of(self, seat: int) -> int:
        return 0 if self.haunts[seat] == self.raided else self.haul_of(seat).gold

    def may_step_down(self, leader: int) -> bool:
        return not self.challengers(self.pack_of(leader))

    def split(self, leader: int, terms: str, loot: int) -> dict[int, int]:
        """What the followers get. The Leader has the rest, odd coins included."""
        if terms == KEEP_ALL:
            return {}
        among = self.side_of(leader) if terms == MY_SIDE else self.pack_of(leader)
        parts = range(len(among), 0, -1) if terms == BY_RANK else [1] * len(among)
        whole = sum(parts)
        return {mate: loot * part // whole for mate, part in zip(among[1:], parts[1:], strict=True)}

    def promised_by(self, leader: int) -> str:
        promise = self.promises(leader).get(leader)
        return (promise and promise.terms) or EVENLY

    # Splitting

    @asks(
        "Split the loot: drag bags of gold to your pack, or pick a split.",
        waiting="The Leaders are splitting the loot.",
        sealed=True,
        private=False,
    )
    def sharing(self, seat: int, draft: Move) -> list[Action]:
        loot = self.loot_of(seat)
        left = loot - sum(self.gifts(draft).values())
        if draft and draft[-1].verb == self.pass_bag:
            return [Action(self.fill_bag, target=draft[-1].target, value=range(1, left + 1))]
        served = [action.target for action in draft]
        mates = tuple(RANK[mate] for mate in self.pack_of(seat)[1:] if RANK[mate] not in served)
        bags = [Action(self.pass_bag, BAG, BAGS, mate) for mate in mates if left]
        if draft:
            return [Action(self.keep_rest, value=left), *bags]
        offers = [*self.presets(seat, loot), *bags] if loot else [self.stay_on.alone]
        if self.steps[-1].args[0] and self.may_step_down(seat):
            token = self.cards[RANK[seat]][0]
            offers += [Action(self.step_down, str(token), RANK[seat], mate) for mate in mates]
        return offers

    def presets(self, seat: int, loot: int) -> list[Action]:
        """Each says what the Leader would keep, except the one that would tell a pack's secret."""
        ways = (self.share_evenly, EVENLY), (self.share_by_rank, BY_RANK)
        offers = [
            Action(way, value=loot - sum(self.split(seat, terms, loot).values()))
            for way, terms in (*ways, (self.share_with_side, MY_SIDE), (self.keep_all, KEEP_ALL))
        ]
        return [self.keep_word.alone, *offers] if seat in self.whispered else offers

    def gifts(self, draft: Move) -> dict[int, int]:
        return {each.target.seat: each.value for each in draft if each.verb == self.fill_bag}

    @verb(label="As promised")
    def keep_word(self, seat: int, action: Action) -> None:
        self.share(seat, self.promised_by(seat))

    @verb(label="Evenly: keep {value}")
    def share_evenly(self, seat: int, action: Action) -> None:
        self.share(seat, EVENLY)

    @verb(label="By rank: keep {value}")
    def share_by_rank(self, seat: int, action: Action) -> None:
        self.share(seat, BY_RANK)

    @verb(label="My side only: keep {value}")
    def share_with_side(self, seat: int, action: Action) -> None:
        self.share(seat, MY_SIDE)

    @verb(label="Keep all {value}")
    def keep_all(self, seat: int, action: Action) -> None:
        self.share(seat, KEEP_ALL)

    @verb(label="Pay up, and keep {value}")
    def keep_rest(self, seat: int, *move: Action) -> None:
        self.pay(seat, self.gifts(move))

    @verb(label="Stay on as Leader")
    def stay_on(self, seat: int, action: Action) -> None:
        self.pay(seat, {})

    def share(self, leader: int, terms: str) -> None:
        self.pay(leader, self.split(leader, terms, self.loot_of(leader)))

    def pay(self, leader: int, gifts: Mapping[int, int]) -> None:
        pack, loot = self.pack_of(leader), self.loot_of(leader)
        paid = {mate: gifts.get(mate, 0) for mate in pack} | {leader: loot - sum(gifts.values())}
        self.pounce(leader)
        self.shares = tuple(paid.get(seat, share) for seat, share in enumerate(self.shares))
        for mate, gold in paid.items():
            alms = self.perk(BEGGAR, mate) if loot and not gold and mate != leader else 0
            self.scores[mate] += gold + alms
        if loot and len(pack) > 1:
            self.remember(leader, paid, loot)

    def remember(self, leader: int, paid: Mapping[int, int], loot: int) -> None:
        pack = self.pack_of(leader)
        if (fairness := self.fairness(leader, paid, loot)) is not None:
            self.dealings = changed(self.dealings, leader, (*self.dealings[leader], fairness))
        for gold in sorted({paid[mate] for mate in pack[1:]}, reverse=True):
            mates = tuple(mate for mate in pack[1:] if paid[mate] == gold)
            said = "{mates:who} got {gold} each." if mates[1:] else "{mates:who} got {gold}."
            self.say(said if gold else "{mates:who} got nothing.", to=pack, mates=mates, gold=gold)

        def paid_short(promise: Promise) -> str | None:
            if promise.speaker != leader or not promise.terms:
                return None
            owed = self.split(leader, promise.terms, loot)
            return FALSE_LEADER if any(paid[mate] < owed[mate] for mate in owed) else None

        self.hold_to_word(pack, paid_short)

    def fairness(self, leader: int, paid: Mapping[int, int], loot: int) -> int | None:
        """What a Leader's own side got, as a percentage of even shares, if they had a side."""
        friends, even = self.side_of(leader)[1:], max(1, loot // len(self.pack_of(leader)))
        if not friends:
            return None
        return 100 * sum(min(even, paid.get(mate, 0)) for mate in friends) // (even * len(friends))

    # Changing ranks

    @verb()
    def step_down(self, seat: int, action: Action) -> None:
        heir = action.target.seat
        said = "{seat:who} swapped tokens with {heir:who}, who now leads."
        self.say(said, to=self.pack_of(seat), seat=seat, heir=heir)
        self.swap_ranks(seat, heir)

    def call_heirs(self) -> None:
        """Whoever was handed the lead has the loot to split."""
        heirs = [pack[0] for pack in self.packs() if self.shares[pack[0]] is None]
        for heir in heirs:
            if not self.loot_of(heir):
                self.pay(heir, {})
        if heirs := [heir for heir in heirs if self.loot_of(heir)]:
            self.ask(self.sharing, *heirs, args=(False,))

    @asks(
        "You took over, so you may drag your followers’ rank tokens to new owners.",
        waiting="The new Leaders are handing out ranks.",
        sealed=True,
        private=False,
    )
    def ranking(self, seat: int, draft: Move) -> list[Action]:
        places = [RANK[mate] for mate in self.pack_of(seat)[1:]]
        taken, given = [each.source for each in draft], [each.target for each in draft]
        return [self.settle_ranks.alone] + [
            Action(self.reassign, str(self.cards[source][0]), source, target)
            for source in places
            for target in places
            if source != target and source not in taken and target not in given
        ]

    @verb(label="These ranks will do")
    def settle_ranks(self, seat: int, *move: Action) -> None:
        """Those left without a token take the ones that were displaced, in order of rank."""
        pack, handed = self.pack_of(seat), move[:-1]
        taken, given = {each.source for each in handed}, {each.target for each in handed}
        displaced = [RANK[mate] for mate in pack if RANK[mate] in given - taken]
        bare = [RANK[mate] for mate in pack if RANK[mate] in taken - given]
        ends = [(each.source, each.target) for each in handed]
        ends += zip(displaced, bare, strict=True)
        for source, target in ends:
            self.move(source, target, self.cards[source][0])
        if handed:
            said = "{seat:who} ranked the pack anew: {order:who}."
            self.say(said, to=pack, seat=seat, order=self.pack_of(seat))

    def report_round(self) -> None:
        """A line for each pack, after whatever a seat has read of its own."""
        loners = []
        for pack in self.packs():
            leader, district = pack[0], self.haunts[pack[0]]
            if district == self.raided:
                said = "{district}: the Guard seized {loot}."
            elif len(pack) == 1:
                loners.append(leader)
                continue
            elif self.challenged(leader):
                said = "{district}: a coup! {seat:who} kept {kept} of {loot}."
            else:
                said = "{district}: {seat:who} kept {kept} of {loot}."
            kept, loot = self.shares[leader], self.haul_of(leader).gold
            self.say(said, district=NAMES[district], seat=leader, kept=kept, loot=loot)
        if loners:
            self.say("{seats:who} worked alone.", seats=tuple(loners))
        if self.raided is not None and not self.hauls[self.raided]:
            self.say("{district}: the Guard found nobody.", district=NAMES[self.raided])
