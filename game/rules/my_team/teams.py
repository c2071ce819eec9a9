"""Teams: who leads whom, who acts for a team, and how a whole portrait recruits its sitter."""

from game.engine.facts import fact, seat_fact
from game.engine.game import Game
from game.engine.outcome import Epilogue, Outcome, ranked
from game.engine.words import line
from game.rules.my_team.pieces import GALLERY, HAND, PARTS, TABLE, Third


class Teams(Game):
    """A team's cards and markers are kept at its leader's seat."""

    heeds_people = True

    turn: int = fact(0)
    # A leader's team in order, with the leader first. A recruit's is empty.
    chains: list[tuple[int, ...]] = seat_fact(())
    winner_markers: list[int] = seat_fact(0)
    last_loser: int = fact(0)

    def leader_of(self, seat: int) -> int:
        return next((chain[0] for chain in self.chains if seat in chain), seat)

    def leaders_from(self, seat: int) -> list[int]:
        return [each for each in self.lap_from(seat) if self.chains[each]]

    def rival_leaders(self, seat: int) -> list[int]:
        return self.leaders_from(self.leader_of(seat))[1:]

    def member(self, leader: int, nth: int) -> int:
        """Whose go it is to act for a team. Its bots stand aside for its people."""
        chain = self.chains[leader]
        members = [seat for seat in chain if seat in self.people] or chain
        return members[nth % len(members)]

    def cards_of(self, leader: int) -> list[Third]:
        return self.cards[HAND[leader]] + self.cards[TABLE[leader]]

    def collect(self) -> None:
        """A recruit's hand may hold another whole portrait, so this goes round until none does."""
        order = self.leaders_from(self.left_of(self.last_loser))
        while any([self._collect_for(leader) for leader in order]):  # noqa: C419
            pass

    def _collect_for(self, leader: int) -> bool:
        hand = self.cards[HAND[leader]]
        sitters = {card.seat for card in hand}
        if len(hand) < len(PARTS) or len(sitters) > 1 or leader in sitters:
            return False
        (recruit,) = sitters
        self.move_all(HAND[leader], GALLERY)
        self.chains[leader] += self.chains[recruit]
        self.winner_markers[leader] += self.winner_markers[recruit]
        self.chains[recruit], self.winner_markers[recruit] = (), 0
        self.last_loser = self.leader_of(self.last_loser)
        self.say(
            "{leader:who} to {recruit:who}: “You are in my team now!”",
            aloud=True,
            leader=leader,
            recruit=recruit,
        )
        self.move_all(HAND[recruit], HAND[leader])
        self.show(HAND[leader], self.chains[leader])
        return True

    def outcome(self) -> Outcome:
        """Counting a chain from each link to its end ranks leaders and recruits alike."""
        links = {seat: len(chain) - n for chain in self.chains for n, seat in enumerate(chain)}
        tallies = [{"Place in the chain": links[seat]} for seat in self.seats]
        outcome = ranked(tallies, capped=len(self.leaders_from(0)) > 1)
        return outcome._replace(epilogues=tuple(map(self._epilogue, self.seats)))

    def _epilogue(self, seat: int) -> Epilogue:
        chain = self.chains[self.leader_of(seat)]
        if nth := chain.index(seat):
            told = "Follows {ahead:who}, as number {nth} in {leader:who}’s team."
            return Epilogue(
                "link", (line(told, ahead=chain[nth - 1], nth=nth + 1, leader=chain[0]),)
            )
        told = "Leads a team of {size}." if len(chain) > 1 else "Stands alone, uncollected."
        return Epilogue("rosette", (line(told, size=len(chain)),))
