"""What the whole table knows of the trading so far."""

from collections import deque
from collections.abc import Iterable

from game.bots.mind import Mind
from game.engine.events import Event, Moved
from game.rules.little_treasures.rules import BANK, DECK, HAND, LOT

# A card that found no buyer stays off the mat for this many of its owner's turns.
REST = 3

_HOLDER: dict[str, int] = {hand: seat for seat, hand in enumerate(HAND)}


class Account:
    """One seat's dealings: the cards shown to be in its hand, and each rival it has traded with."""

    def __init__(self) -> None:
        self.shown: list[str] = []
        self.partners: list[int] = []
        self.unsold_by_turn: deque[list[str]] = deque([[]], maxlen=REST + 1)

    def failed_to_sell(self, card: str) -> bool:
        return any(card in unsold for unsold in self.unsold_by_turn)

    def just_tried(self, lot: Iterable[str]) -> bool:
        """Whether all of these found no buyer in this turn or the last."""
        return {*lot} <= {card for unsold in [*self.unsold_by_turn][-2:] for card in unsold}


class Ledger:
    def __init__(self, mind: Mind) -> None:
        self.accounts = [Account() for _ in range(mind.setup.seats)]
        self._seller: int | None = None

    def observe(self, event: Event) -> None:
        if not isinstance(event, Moved) or event.card is None:
            return
        if (seat := _HOLDER.get(event.source)) is not None:
            account = self.accounts[seat]
            if event.card in account.shown:
                account.shown.remove(event.card)
            if event.target == LOT:
                self._seller = seat
            elif event.target == BANK[seat]:
                account.unsold_by_turn.append([])
        elif (seat := _HOLDER.get(event.target)) is not None and event.source != DECK:
            self.accounts[seat].shown.append(event.card)
            if event.source == LOT:
                self._settle(event.card, seat)

    def _settle(self, card: str, buyer: int) -> None:
        if buyer == self._seller:
            self.accounts[buyer].unsold_by_turn[-1].append(card)
        elif self._seller is not None:
            self.accounts[buyer].partners.append(self._seller)
            self.accounts[self._seller].partners.append(buyer)
            self._seller = None  # The rest of the lot is the same trade.
