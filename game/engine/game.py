"""The state of a match, and the few things that rules can do to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Self, cast

from game.engine.actions import Action, Move
from game.engine.blanks import Blanks
from game.engine.cards import C, Card
from game.engine.decks import DeckRule
from game.engine.facts import HasFacts, fact, seat_fact, secret
from game.engine.names import Value
from game.engine.outcome import Outcome
from game.engine.setup import HANDS, Option, Refused, Setup
from game.engine.steps import Question, Step
from game.engine.words import Line, line
from game.engine.zones import EVERYONE, NOBODY, NOWHERE, Audience, Facing, Layout, Pool, Zone

if TYPE_CHECKING:
    from game.engine.journal import Journal

Decks = Sequence[Sequence[str]]
Migration = Callable[[dict[str, Any]], None]


class Game(HasFacts, ABC):
    """A subclass is one game's rules, and an instance is one position of it.

    All state is in `cards` or in declared facts, which lets the engine copy it, store it,
    show each seat its share and imagine the rest. The game is over when no steps are left.
    """

    zones: ClassVar[tuple[Zone[Any] | tuple[Zone[Any], ...], ...]] = ()
    options: ClassVar[tuple[Option, ...]] = ()
    # The public sides that a seat may ask for in the lobby.
    sides: ClassVar[tuple[str, ...]] = ()
    # False where open hands would give away the very cards that the game is about hiding.
    hands_may_open: ClassVar[bool] = True
    # Kinds of card that lie in no zone, and are only read from: lines, clues, questions.
    books: ClassVar[tuple[type[Card], ...]] = ()
    # Whether the rules differ by which seats are `people`.
    heeds_people: ClassVar[bool] = False
    deck_rule: ClassVar[DeckRule | None] = None
    blanks: ClassVar[Blanks | None] = None
    # Each one upgrades a stored position in place; their number is the state's version.
    migrations: ClassVar[tuple[Migration, ...]] = ()

    steps: tuple[Step, ...] = fact(())
    first: int = fact(0)
    now: int = fact(0)
    people: tuple[int, ...] = fact(())
    scores: list[int] = seat_fact(0)
    # Whether a seat has nothing more to decide in this match.
    out: list[bool] = seat_fact(False)
    rolled: tuple[int, ...] = fact(())
    screens: bool = fact(True)
    shown: tuple[tuple[str, Audience], ...] = fact(())
    sealed: list[Move] = secret((), could_be=[()])

    def __init__(self, setup: Setup, seed: int) -> None:
        self.setup = setup
        self.seats = tuple(range(setup.seats))
        self.seed = seed
        self.rolls = 0
        self.journal: Journal | None = None
        self.cards = cast(Layout, {zone: [] for zone in self.zones_for(setup.seats)})
        for name, each in self.facts.items():
            setattr(self, name, [each.start] * setup.seats if each.each_seat else each.start)
        self.screens = not setup.open_hands
        self.people = setup.people

    # What each game supplies

    @abstractmethod
    def begin(self, decks: Decks) -> None:
        """Deal, and ask the first question. `decks` are secret lists, for any seats with one."""

    @abstractmethod
    def outcome(self) -> Outcome:
        """The result, were the game to end as it stands."""

    @property
    def on_wall_time(self) -> bool:
        """Whether the clock is the one on the wall, which stops for nothing."""
        return False

    @property
    def privacy(self) -> int | None:
        """The ticks for which a secret may stay up untouched, where passers-by could see it."""
        return None

    def supply(self, kind: type[C]) -> list[C]:
        """The cards of one kind that this match is played with."""
        return self.setup.deck(kind)

    def pools(self) -> list[Pool]:
        """What unseen cards could be, going by public knowledge alone."""
        return [
            Pool(self.supply(kind), tuple(zone for zone in self.cards if zone.holds is kind))
            for kind in self.kinds()
        ]

    def is_possible(self) -> bool:
        """Whether an imagined position fits what everyone can deduce from the play so far."""
        return True

    def prompt(self, seat: int, draft: Move) -> Line:
        asked = self.steps[-1].name.prompt
        return line(asked, seat=seat, left=self.left_of(seat), right=self.right_of(seat))

    def is_private(self, people: Sequence[int]) -> bool:
        """Whether the open question calls for a look at a secret, with these people in the room."""
        return bool(self.steps[-1].name.private)

    def why_not(self, seat: int, draft: Move, attempt: Action) -> Line | None:
        """Explain an attempt that was not offered. It never decides what is legal."""
        return None

    def preview(self, seat: int, action: Action) -> list[Line]:
        """What a move of one action would do, as far as the seat can be sure of it."""
        return []

    # What the class knows before any match

    @classmethod
    def zones_for(cls, seats: int) -> tuple[Zone[Any], ...]:
        return _seated(cls, seats)

    @classmethod
    def kinds(cls) -> list[type[Card]]:
        return list(dict.fromkeys(zone.holds for zone in cls.zones_for(1)))

    @classmethod
    def has_hands(cls) -> bool:
        return any(zone.facing is Facing.HELD for zone in cls.zones_for(1))

    @classmethod
    def lobby_options(cls) -> tuple[Option, ...]:
        return (*cls.options, HANDS) if cls.has_hands() and cls.hands_may_open else cls.options

    @classmethod
    def objection(cls, setup: Setup) -> str:
        """Why the options do not suit the people at the table, if they do not, for the lobby."""
        return ""

    @classmethod
    def prepare(
        cls,
        seats: int,
        chosen: Mapping[str, Value] | None = None,
        people: Sequence[int] = (),
        sides: Sequence[str | None] = (),
        home_made: Sequence[Card] = (),
    ) -> Setup:
        """The setup for a new match, with the game's own cards and any that are `home_made`."""
        known = {option.key: option for option in cls.lobby_options()}
        options = {key: option.usual(len(people)) for key, option in known.items()}
        for key, value in (chosen or {}).items():
            if key not in known:
                others = ", ".join(known) or "none"
                raise Refused(f"there is no option {key!r}; this game has {others}")
            options[key] = known[key].parse(value)
        printed = [card for kind in (*cls.kinds(), *cls.books) for card in kind.printed()]
        cards: dict[str, Card] = {card: card for card in (*printed, *home_made)}
        return Setup(seats, options, cards, tuple(sides), tuple(people))

    # Playing

    def start(self, decks: Decks = ()) -> Self:
        self.first = self.dice().randrange(len(self.seats))
        self.begin(decks)
        self._run_on()
        return self

    def choices(self, seat: int, draft: Move = ()) -> list[Action]:
        question: Question = self.steps[-1].name
        return question.choices(self, seat, draft)

    def play(self, seat: int, move: Move) -> None:
        """Make a move that is known to be legal. `Match` is the door for any other."""
        rule: Any = move[-1].verb.rule
        if self.steps[-1].name.sealed:
            self._seal(seat, move)
        elif len(move) == 1:
            rule(self, seat, move[0])  # Much quicker than unpacking, and by far the commonest.
        else:
            rule(self, seat, *move)
        if self.steps and not self.steps[-1].seats:
            self._run_on()

    def copy(self) -> Self:
        """An independent position that keeps no journal."""
        twin = object.__new__(type(self))
        state = twin.__dict__ = self.__dict__.copy()
        state["journal"] = None
        state["cards"] = {zone: cards[:] for zone, cards in self.cards.items()}
        for name in self.seat_facts:
            state[name] = state[name][:]
        return twin

    def _seal(self, seat: int, move: Move) -> None:
        self.sealed[seat] = move
        answered = (*self.steps[-1].answered, seat)
        last = len(self.steps[-1].seats) == 1
        self.done(seat)
        if last:
            for each in sorted(answered):
                rule: Any = self.sealed[each][-1].verb.rule
                rule(self, each, *self.sealed[each])
            self.sealed = [()] * len(self.seats)

    def _run_on(self) -> None:
        while self.steps and not (step := self.steps[-1]).seats:
            self.done()
            getattr(self, step.name)(*step.args)

    # For rules: what happens next. The step pushed last comes first.

    def ask(
        self,
        question: Question,
        *seats: int,
        args: tuple[Value, ...] = (),
        within: int | None = None,
        countdown: bool = False,
    ) -> None:
        """Ask until `done`. After `within` ticks, a seat is given the first choice on offer.

        With a `countdown`, the table counts three seconds before those ticks begin.
        """
        deadline = None if within is None else self.now + within
        self.steps += (Step(question, seats, args, deadline, (), countdown),)

    def then(self, method: Callable[..., None], *args: Value) -> None:
        """Call one of this game's methods once the steps pushed after this one are over."""
        self.steps += (Step(method.__name__, (), args),)

    def done(self, seat: int | None = None) -> None:
        """Close the current question, for one seat or for all."""
        step = self.steps[-1]
        self.steps = self.steps[:-1]
        if seat is not None and (rest := tuple(s for s in step.seats if s != seat)):
            self.steps += (step._replace(seats=rest, answered=(*step.answered, seat)),)

    def left_of(self, seat: int) -> int:
        """The next seat clockwise."""
        return (seat + 1) % len(self.seats)

    def right_of(self, seat: int) -> int:
        return (seat - 1) % len(self.seats)

    def lap_from(self, seat: int) -> tuple[int, ...]:
        """Every seat, clockwise from this one."""
        return self.seats[seat:] + self.seats[:seat]

    def rivals_of(self, seat: int) -> tuple[int, ...]:
        """The other seats, clockwise."""
        return self.seats[seat + 1 :] + self.seats[:seat]

    # For rules: chance

    def dice(self) -> Random:
        """Fresh chance for one use. Only a count is state, so a copy costs nothing."""
        self.rolls += 1
        return Random(f"{self.seed}/{self.rolls}")

    def roll(self, *sides: int) -> int:
        """Throw a die of each size for all to see, and add them up."""
        luck = self.dice()
        faces = tuple(luck.randint(1, each) for each in sides)
        if self.journal:
            self.journal.rolled(faces)
        self.rolled = faces
        return sum(faces)

    # For rules: handling cards

    def zone(self, name: str) -> Zone[Any]:
        """The zone that a step or a fact names."""
        return _by_name(type(self), len(self.seats))[name]

    def unchosen(self, zone: Zone[C], draft: Move) -> list[C]:
        """A zone's cards, less those that a draft has named."""
        cards: list[Any] = self.cards[zone][:]
        for action in draft:
            if action.source == zone and action.card:
                cards.remove(action.card)
        return cards

    def named(self, kind: type[C], draft: Move) -> list[C]:
        """The cards that a draft names, in the order chosen."""
        return [self.setup.card(kind, action.card) for action in draft if action.card]

    def place(self, zone: Zone[C], cards: Iterable[C], known_to: Audience = NOBODY) -> None:
        """Bring cards into an empty zone. `known_to` learn which, as with a home-made deck."""
        self.cards[zone].extend(cards)
        if self.journal:
            self.journal.placed(zone, known_to)

    def shuffle(self, zone: Zone[Any]) -> None:
        """Shuffle a zone that nobody can see into."""
        self.dice().shuffle(self.cards[zone])
        if self.journal:
            self.journal.shuffled(zone)

    def move(
        self, source: Zone[C], target: Zone[C], card: str | None = None, under: bool = False
    ) -> C:
        """Move the named card, or the top one, onto or under `target`."""
        cards: list[Any] = self.cards[source]
        index = len(cards) - 1 if card is None else cards.index(card)
        moved: C = cards.pop(index)
        if under:
            self.cards[target].insert(0, moved)
        else:
            self.cards[target].append(moved)
        if self.journal:
            self.journal.moved(moved, source, index, target, under)
        return moved

    def carry(self, action: Action) -> Any:
        """Move a card as the action says, and return it."""
        return self.move(action.source, action.target, action.card)

    def carry_all(self, draft: Move) -> None:
        """Move a draft's cards in order of name, so nobody learns which was thought of first."""
        for action in sorted(draft):
            if action.source:
                self.carry(action)

    def move_blind(self, hand: Zone[C], target: Zone[C]) -> C:
        """Pull a card at random from a hand."""
        return self.move(hand, target, self.dice().choice(sorted(self.cards[hand])))

    def move_all(self, source: Zone[C], target: Zone[C]) -> None:
        cards = self.cards[source]
        # A hand's own order would tell when each of its cards arrived.
        for card in sorted(cards) if source.facing is Facing.HELD else cards[:]:
            self.move(source, target, card)

    def draw_from(self, pile: Zone[C], discards: Zone[C], target: Zone[C]) -> None:
        """Draw a card if there is one, shuffling the discards in when the pile has run out."""
        if self.cards[discards] and not self.cards[pile]:
            self.say("The discards were shuffled into a new pile.")
            self.move_all(discards, pile)
            self.shuffle(pile)
        if self.cards[pile]:
            self.move(pile, target)

    def deal(self, source: Zone[C], targets: Sequence[Zone[C]], each: int) -> None:
        """Deal round from the first player. `targets` is indexed by seat."""
        for seat in self.lap_from(self.first) * each:
            self.move(source, targets[seat])

    # For rules: who is told what

    def audience(self, zone: Zone[Any]) -> Audience:
        usual = zone.audience(self.setup.open_hands)
        return dict(self.shown).get(zone, usual)

    def show(self, zone: Zone[Any], to: Audience = EVERYONE) -> None:
        """Let more seats see into a zone, until `hide`."""
        if (before := self.audience(zone)) is not None:
            self._turn(
                zone,
                ((zone, None if to is None else tuple(s for s in self.seats if s in before + to)),),
            )

    def hide(self, zone: Zone[Any]) -> None:
        if zone in dict(self.shown):
            self._turn(zone, ())

    def _turn(self, zone: Zone[Any], entry: tuple[tuple[str, Audience], ...]) -> None:
        self.shown = tuple(other for other in self.shown if other[0] != zone) + entry
        if self.journal:
            self.journal.turned(zone)

    def aim(self, source: Zone[Any], target: Zone[Any], strikes: bool = False) -> None:
        """Show the table what a card was pointed at."""
        if self.journal:
            self.journal.aimed(source, target, strikes)

    def mark(self, zone: Zone[Any], amount: int) -> None:
        """Show a number over a zone: damage if it is negative, and healing if not."""
        if self.journal:
            self.journal.marked(zone, amount)

    def say(
        self, template: str, *, to: Audience = EVERYONE, aloud: bool = False, **blanks: Value
    ) -> None:
        """Add a sentence to the log. Said `aloud`, it calls everyone back to the screen."""
        if self.journal:
            self.journal.said(Line(template, blanks), to, aloud)

    def speak(self, seat: int, template: str, *, to: Audience = EVERYONE, **blanks: Value) -> None:
        """Give a seat a line of dialogue. What one of several people hears, the room hears."""
        if self.journal:
            if to and len(self.people) > 1 and any(person in to for person in self.people):
                to = (*dict.fromkeys(to + self.people), None)
            self.journal.spoke(seat, Line(template, blanks), to)


@cache
def _seated(rules: type[Game], seats: int) -> tuple[Zone[Any], ...]:
    groups = ([each] if isinstance(each, Zone) else each[:seats] for each in rules.zones)
    return tuple(zone for group in groups for zone in group)


@cache
def _by_name(rules: type[Game], seats: int) -> dict[str, Zone[Any]]:
    return {zone: zone for zone in (NOWHERE, *_seated(rules, seats))}
