"""Tempt seven sinners with face-down Work, and knock your rivals' Work out of their claws."""

from operator import add

from game.engine.actions import Action, Move, verb
from game.engine.facts import fact, seat_fact, secret
from game.engine.game import Decks
from game.engine.outcome import Outcome, ranked
from game.engine.steps import asks
from game.engine.words import Line, line
from game.engine.zones import Pool
from game.rules.battle_imps.battle import Battle
from game.rules.battle_imps.pieces import (
    ARENA,
    AS_BACKSTAB,
    AS_GUTS,
    AS_SIN,
    BACKSTAB,
    DECK,
    DIE,
    DISCARD,
    GUTS,
    HAND,
    HAND_SIZE,
    NEXT,
    ROUNDS,
    SINNER,
    SINNERS,
    SINS,
    TEMPTED,
    WAITING,
    WAYS_TO_LAY,
    WILD,
    WORK,
    Sinner,
    Skill,
    Takings,
    opener_of,
    takings,
)

_MATS_FOR = {GUTS: (AS_SIN, AS_GUTS), BACKSTAB: (AS_SIN, AS_BACKSTAB)}


class BattleImps(Battle):
    zones = (DECK, DISCARD, *WAYS_TO_LAY, *ARENA, *SINNERS, WORK, HAND)

    round: int = fact(0)
    die: str = fact("")
    # On a wild roll: the second sin that an imp has picked, and the same once it is scored.
    picked: list[str] = secret("", could_be=SINS)
    declared: list[str] = seat_fact("")
    # The three parts of `Takings`, added up over the rounds.
    earned: list[tuple[int, ...]] = seat_fact((0, 0, 0))

    def pools(self) -> list[Pool]:
        skills = Pool([*self.supply(Skill)], tuple(z for z in self.cards if z.holds is Skill))
        queues = (tuple(zones[seat] for zones in SINNERS) for seat in self.seats)
        return [skills, *(Pool([*self.supply(Sinner)], queue) for queue in queues)]

    def begin(self, decks: Decks) -> None:
        self.place(DECK, self.supply(Skill))
        self.shuffle(DECK)
        for seat in self.seats:
            self.place(WAITING[seat], self.supply(Sinner))
            self.shuffle(WAITING[seat])
        for seat in self.seats:
            self.move(WAITING[seat], NEXT[seat])
        self.start_round()

    # Training

    @property
    def opener(self) -> int:
        return opener_of(self.round, self.first, len(self.seats))

    def start_round(self) -> None:
        self.round += 1
        self.die = ""
        said = "Round {n} began. {seat:who} will battle first."
        self.say(said, n=self.round, seat=self.opener)
        for source, target in (SINNER, TEMPTED), (NEXT, SINNER), (WAITING, NEXT):
            for seat in self.seats:
                if self.cards[source[seat]]:
                    self.move(source[seat], target[seat])
        for seat in self.lap_from(self.opener):
            self.train(seat)
        self.die = DIE[self.roll(len(DIE)) - 1]
        if self.die == WILD:
            self.say("The die is wild: each imp picks its own second sin.")
        else:
            self.say("The die shows {sin}, which scores for everyone.", sin=self.die)
        self.plan_round()

    def plan_round(self) -> None:
        self.then(self.score_round)
        for seat in reversed(self.lap_from(self.opener)):
            self.then(self.battle_turn, seat)
        self.ask(self.working, *self.seats)

    def train(self, seat: int) -> None:
        for _ in range(HAND_SIZE - len(self.cards[HAND[seat]])):
            self.draw_from(DECK, DISCARD, HAND[seat])

    # Working

    def weakness(self, seat: int) -> str:
        return self.cards[SINNER[seat]][0].sin

    def second_sin(self, seat: int) -> str:
        return self.picked[seat] if self.die == WILD else self.die

    def second_sin_for(self, seat: int, draft: Move) -> str:
        """On a wild roll, an imp picks a sin by laying most of it, or by laying it first."""
        if self.die != WILD:
            return self.die
        sins = [card.sin for card in self.staged(draft, AS_SIN) if card.sin != self.weakness(seat)]
        return max(sins, key=sins.count, default="")

    def ruses_in(self, draft: Move) -> list[Skill]:
        return self.staged(draft, AS_GUTS) + self.staged(draft, AS_BACKSTAB)

    @asks(
        "Lay your Work on the mats, and keep some cards to fight with.",
        waiting="The imps are laying their Work.",
        sealed=True,
    )
    def working(self, seat: int, draft: Move) -> list[Action]:
        choices = [self.lay_work.alone if draft else self.shirk.alone]
        for card in self.unchosen(HAND[seat], draft):
            choices += self.choose.each((card,), HAND[seat], _MATS_FOR.get(card.trait, (AS_SIN,)))
        return choices

    @verb(label="Seal my Work")
    def lay_work(self, seat: int, *move: Action) -> None:
        work = self.named(Skill, move)
        self.say("{seat:who} laid {n:card/cards} of Work.", seat=seat, n=len(work))
        for card in sorted(work):
            self.move(HAND[seat], WORK[seat], card)
        self.keep_ruses(seat, self.ruses_in(move))
        if self.die == WILD:
            self.picked[seat] = self.second_sin_for(seat, move)

    @verb(label="Lay no Work")
    def shirk(self, seat: int, action: Action) -> None:
        self.say("{seat:who} laid no Work.", seat=seat)

    # Scoring

    def takings_of(self, seat: int) -> Takings:
        """What an imp's Work would score as it stands."""
        work = self.cards[WORK[seat]]
        return takings(work, self.ruses(seat), self.weakness(seat), self.second_sin(seat))

    def score_round(self) -> None:
        for seat in self.lap_from(self.opener):
            if self.cards[WORK[seat]]:
                self.score(seat)
        self.say("Round {n} of {rounds} is over.", n=self.round, rounds=ROUNDS, aloud=True)
        if self.round < ROUNDS:
            self.clear_work()
            self.start_round()

    def score(self, seat: int) -> None:
        self.exposed += tuple(self.ruses(seat))
        self.show(WORK[seat])
        won = self.takings_of(seat)
        if self.die == WILD and won.die:
            self.declared[seat] = self.picked[seat]
            self.say("{seat:who} had picked {sin}.", seat=seat, sin=self.picked[seat])
        if won.guts:
            self.say("{seat:who} scored {n} points, with Guts doubling.", seat=seat, n=sum(won))
        else:
            self.say("{seat:who} scored {n:point/points}.", seat=seat, n=sum(won))
        self.earned[seat] = tuple(map(add, self.earned[seat], won))
        self.scores[seat] += sum(won)

    def clear_work(self) -> None:
        for seat in self.seats:
            self.move_all(WORK[seat], DISCARD)
        for seat in self.seats:
            self.hide(WORK[seat])
            self.ruse_places[seat], self.picked[seat], self.declared[seat] = (), "", ""
        self.active, self.exposed = None, ()

    def tally(self, seat: int) -> dict[str, int]:
        won = Takings(*self.earned[seat])
        return {
            "Sinners’ sins": won.sinner,
            "The die’s sins": won.die,
            "Doubled by Guts": won.guts,
            "Lost in battle": -self.points_lost[seat],
        }

    def outcome(self) -> Outcome:
        return ranked([self.tally(seat) for seat in self.seats])

    # Words

    def prompt(self, seat: int, draft: Move) -> Line:
        if self.steps[-1].name != self.working:
            return super().prompt(seat, draft)
        weakness, second = self.weakness(seat), self.second_sin_for(seat, draft)
        worth = sum(takings(self.named(Skill, draft), self.ruses_in(draft), weakness, second))
        if draft and self.die == WILD and second:
            asked = "With {second} as your second sin, this Work scores {n} if it survives."
        elif draft:
            asked = "This Work scores {n} if it survives. Lay more, or seal it."
        elif self.die == WILD:
            asked = "Lay your Work. {weakness} scores, and so does one other sin of your choice."
        elif second == weakness:
            asked = "Lay your Work on the mats. Only {weakness} scores for you this round."
        else:
            asked = "Lay your Work on the mats. {weakness} and {second} score for you this round."
        return line(asked, weakness=weakness, second=second, n=worth)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        if self.steps[-1].name != self.working:
            return super().why_not(seat, draft, attempt)
        if attempt.source != HAND[seat]:
            return line("You can lay only the cards in your own hand.")
        if attempt.target == AS_GUTS:
            return line("Only a Guts card can be laid as Guts.")
        if attempt.target == AS_BACKSTAB:
            return line("Only a Backstab card can be laid as a Backstab.")
        return line("Put it on one of the three mats, to say how it is laid.")


RULES = BattleImps
