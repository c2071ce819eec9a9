"""What a hint says for a move. It counts only the cards that the seat can see or remembers."""

from collections.abc import Sequence
from itertools import chain

from game.engine.actions import Move
from game.engine.words import Line, line
from game.rules.little_treasures.rules import (
    BANK,
    BID,
    HAND,
    KINDS,
    LINT,
    LOT,
    REMOVED,
    TAGS,
    LittleTreasures,
    Treasure,
    items_in,
    price,
)


class Reasons:
    """Has a method for each of the rules' verbs. `hands` are the cards known to be in each."""

    def __init__(
        self, game: LittleTreasures, seat: int, hands: list[list[Treasure]], shown: Sequence[str]
    ) -> None:
        self._game, self._seat, self._shown, self._lot = game, seat, shown, game.cards[LOT]
        face_up = (game.cards[zones[each]] for zones in (BANK, BID) for each in game.seats)
        self._seen = items_in(chain(self._lot, *face_up, *hands))

    # Trading

    def offer_lot(self, move: Move) -> Line:
        lot = self._game.named(Treasure, move)
        kind, kept = lot[0].kind, self._game.unchosen(HAND[self._seat], move)
        if kind == LINT:
            return line("Lint is wild, so it may draw a high bid. You need not take one.")
        if any(card.kind == kind and card not in self._shown for card in kept):
            said = "You hold more {kind} out of sight, so rivals may think them rarer."
        elif self._seen[kind] == max(self._seen[each] for each in KINDS):
            said = "No kind seems commoner than {kind}, so try for something rarer."
        else:
            said = "{kind} may be worth more to a rival, and you can refuse any bid."
        return line(said, kind=KINDS[kind])

    def bid(self, move: Move) -> Line:
        offered = self._game.cards[BID[self._seat]] + self._game.named(Treasure, move)
        return self._trade(offered, self._lot)

    raise_bid = bid

    def accept(self, move: Move) -> Line:
        return self._trade(self._lot, self._game.cards[move[0].source])

    def _trade(self, given: list[Treasure], taken: list[Treasure]) -> Line:
        gives, takes, seen = items_in(given), items_in(taken), self._seen
        if takes[LINT] > gives[LINT]:
            return line("It brings you lint, which can join whichever kind suits you.")
        rare = min((k for k in KINDS if takes[k] > gives[k]), key=seen.__getitem__, default=None)
        common = max((k for k in KINDS if gives[k] > takes[k]), key=seen.__getitem__, default=None)
        if rare and common and seen[rare] < seen[common]:
            said = "{rare} seem rarer than {common}: you know of {few} against {many}."
            kinds = {"rare": KINDS[rare], "common": KINDS[common]}
            return line(said, few=seen[rare], many=seen[common], **kinds)
        if takes.total() > gives.total():
            return line("You would get {more} items for {n}.", more=takes.total(), n=gives.total())
        if rare:
            return line("It adds to your share of the {kind}.", kind=KINDS[rare])
        return line("The fewer of a kind that you keep, the more each one pays.")

    def pass_up(self, move: Move) -> Line:
        kinds = {card.kind for card in self._lot}
        commonest = max(KINDS, key=self._seen.__getitem__)
        if kinds == {commonest}:
            said = "No kind seems commoner than {kind}, and common kinds pay little."
            return line(said, kind=KINDS[commonest])
        said = "A bid that tempts {seller:who} may cost you more than the lot is worth."
        return line(said, seller=self._game.active)

    def stand(self, move: Move) -> Line:
        return line("Your bid can still be taken, and a raise would cost you more.")

    def keep_lot(self, move: Move) -> Line:
        bids = (self._game.cards[BID[each]] for each in self._game.seats)
        offered, kind = {card.kind for card in chain(*bids)}, self._lot[0].kind
        if kind == LINT:
            return line("Your lint can join whichever kind suits you at the end.")
        if LINT not in offered and all(self._seen[each] > self._seen[kind] for each in offered):
            return line("{kind} seem rarer than anything that was bid.", kind=KINDS[kind])
        return line("Bidders know their own hands, and may be offering what is common.")

    # Banking

    def draw(self, move: Move) -> Line:
        if self._game.customers() and self._game.for_sale(()):
            return line("A lot would show rivals your cards. Draw, and then bank one.")
        return line("You have no trade left to make this turn.")

    def bank(self, move: Move) -> Line:
        (card,) = self._game.named(Treasure, move)
        kept = self._game.unchosen(HAND[self._seat], move)
        if not kept:
            return line("It is your last card, and only banked cards score.")
        if card in self._shown:
            return line("Rivals have seen this card already, so it gives nothing away.")
        if any(other.kind == LINT for other in kept):
            return line("It still scores in your bank, and leaves you lint to trade.")
        if any(other.items > card.items and other not in self._shown for other in kept):
            return line("It keeps a bigger card out of sight, so rivals may misjudge prices.")
        return line("It still scores in your bank, and leaves the rest free to trade.")

    # Thinning out

    def keep_the_rest(self, move: Move) -> Line:
        game, seat = self._game, self._seat
        removed = items_in(
            game.named(Treasure, tuple(a for a in move if a.target == REMOVED[seat]))
        )
        for kind in KINDS:
            before, after = price(self._seen[kind]), price(self._seen[kind] - removed[kind])
            if after > before and not any(TAGS.get(action.target) == kind for action in move):
                said = "As the banks stand, this lifts {kind} from {before} to {after} each."
                return line(said, kind=KINDS[kind], before=before, after=after)
        if joined := [TAGS[action.target] for action in move if action.verb == game.count_as]:
            mine = items_in(game.cards[BANK[seat]])[joined[0]]
            if self._seen[joined[0]] > mine:
                said = "Lint earns you a share of the {kind}, and can lower rivals’ price."
            else:
                said = "No rival has banked {kind}, so your lint can earn their price."
            return line(said, kind=KINDS[joined[0]])
        if removed:
            return line("The fewer of a kind that are kept, the more each one pays.")
        return line("Removing a card could raise the price for any rival with that kind.")
