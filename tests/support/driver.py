"""Plays any game to its end through input events alone."""

from contextlib import contextmanager
from itertools import pairwise
from random import Random

import pygame

from game.engine.actions import Payload
from game.engine.events import Moved, Rolled, Turned
from game.engine.playout import answer
from game.engine.zones import Facing
from scenes.menus.results import Results
from scenes.table.board import APART
from scenes.table.curtain import Curtain
from scenes.table.dashboard import CHOOSE_ALONE, LOOK_FIRST
from scenes.table.picks import Pick
from sprites.dial import Dial

MOST_KEYS = 120


class Driver:
    """Picks at random among what is offered, and checks that its gesture did just that."""

    def __init__(self, user, by_keys=False, seed=0):
        self.user, self.table, self.session = user, user.table, user.table.session
        self.by_keys, self._luck = by_keys, Random(seed)
        self.curtains = self.carried = self.picked = self.keyed = 0
        # The numbers of the moves that were made with everyone looking.
        self._in_public = set()
        # And of those whose turn began in public, until the driver asked to see its cards.
        self._looked_first = set()
        self._holder = None
        self._formalities = 0
        self.session.play = self._count_formalities(self.session.play)
        user.on_frame = self._check_screen

    @property
    def private_runs(self):
        """A run ends when another seat moves, or when everyone is called back to the screen.

        At a party they are also called back for any turn that is taken aloud.
        """
        run, private = 0, set()
        for number, (last, record) in enumerate(pairwise(self.session._match.records), 1):
            run += record.seat != last.seat or any(getattr(e, "aloud", False) for e in last.events)
            run += number in self._looked_first and self.session.entry.party
            if number not in self._in_public:
                private.add(run)
        return len(private)

    def finish(self):
        user, table = self.user, self.table
        while True:
            user.wait_until(lambda: user.scene is not table or self._is_ready())
            if isinstance(user.scene, Results):
                user.wait_until(lambda: user.scene.counted)
                return self
            if isinstance(user.scene, Curtain):
                self.curtains += 1
                self._holder = user.scene.seat
                user.lift_curtain(self.by_keys)
            elif self.session.clock.can_stop and self._luck.random() < 0.3:
                user.wait(0.3)
            else:
                with self._no_time_passing():
                    self._decide()

    def _decide(self):
        flow, heads = self.table.flow, self._luck.random() < 0.5
        if flow.keys_are_live and (heads or not (flow.turn and self._offers_at_hand())):
            if flow.turn and flow.turn.in_public and self._luck.random() < 0.3:
                self._press(CHOOSE_ALONE)
            else:
                self._use_own_keys()
        elif flow.turn.in_public and heads:
            self._looked_first.add(self.session.moves + 1)
            self._press(LOOK_FIRST)
        else:
            self.act(self._choose())

    @contextmanager
    def _no_time_passing(self):
        """In timed play a gesture is instant, so that what was chosen is still on offer."""
        clock = self.session.clock
        if clock.is_running:
            clock.run = lambda seconds: None
        yield
        vars(clock).pop("run", None)

    def _use_own_keys(self):
        keys, session, moves = self.table.flow.keys, self.session, self.session.moves
        seat = self._luck.choice(list(keys.offers))
        presses, action = self._luck.choice(list(keys.offers[seat].items()))
        secret = session.decision(seat).sealed and len(session.humans) > 1
        for name in presses:
            if self.by_keys or secret:
                letter = keys.bindings.key_name((session.humans.index(seat), name))
                self.user.key(pygame.key.key_code(letter))
            else:
                self.user.down(point := keys.cap(seat, name).center)
                self.user.up(point)
        made = {n: r for n, r in enumerate(session._match.records) if n > moves and r.seat == seat}
        assert made[min(made)].move == (action,)
        self._in_public.add(min(made))
        self.keyed += 1

    def _offers_at_hand(self):
        """Those with a piece, a button or a pick. The rest are for own keys, or for being late."""
        turn, picked = self.table.flow.turn, [pick.offer for pick in self.user.widgets(Pick)]
        choices, keyed = turn.decision.choices, self.table.flow.keys.offers.get(turn.seat, {})
        at_hand = [o for o in choices if o.source or o.verb.label or o in picked]
        default = choices[:1] if turn.decision.deadline is not None else ()
        assert {*choices} == {*at_hand, *default} | {*choices} & {*keyed.values()}
        return at_hand

    def _is_ready(self):
        still = not any(piece.moving for row in self.table.board.lying.values() for piece in row)
        return (self.table.flow.turn and still) or (
            self.table.flow.keys_are_live and (still or self.session.is_racing)
        )

    def _choose(self):
        return answer(self._any_offer(), self._luck)

    def _any_offer(self):
        choices = self._offers_at_hand()
        for offer in choices:
            named = offer.card or str(offer.value) in self.table.board.faces
            plain = not (offer.source or self._pick_for(answer(offer)))
            assert not (plain and named), f"only a button can {offer.verb} a piece"
        # By verb first, or a turn's one button would be drowned out by its many cards.
        verb = self._luck.choice(sorted({offer.verb for offer in choices}))
        if self._luck.random() < 0.6:
            return self._luck.choice(choices)
        return self._luck.choice([offer for offer in choices if offer.verb == verb])

    def _pick_for(self, action):
        return next((pick for pick in self.user.widgets(Pick) if pick.offer.allows(action)), None)

    def act(self, action):
        self._check_places()
        turn, moves, happened = self.table.flow.turn, self.session.moves, self.session.happened
        draft, sealed, formalities = turn.draft, turn.decision.sealed, self._formalities
        if self.table.board.view.seat is None:
            self._in_public.add(moves + 1)
        else:
            self._in_public.discard(moves + 1)  # A draft begun in public was given up.
        pick = None if action.source else self._pick_for(action)
        if action.source:
            self._carry(action)
            self.carried += 1
        elif pick:
            self._use(pick)
            self.picked += 1
        else:
            for dial in self.user.widgets(Dial):
                self._turn(dial, action.value)
            self._press(action.label)
        if not action.verb.rule:
            assert turn.draft == (*draft, action)
            return
        made = [r for r in self.session._match.records[moves + 1 :] if r.seat == turn.seat]
        if pick and isinstance(pick.offer.value, Payload):
            action = action._replace(value=made[0].move[-1].value)
        assert made[0].move == (*draft, action)
        assert len(made) == 1 + self._formalities - formalities
        # Declining to answer moves no piece itself, whatever comes of it.
        plain = not (action.source or pick or draft or sealed or action.verb.openly)
        if plain and self.session._match.records[-1] is made[0]:
            self._check_button(action, turn.seat, happened)

    def _turn(self, dial, amount):
        if self.by_keys:
            for digit in str(amount):
                self.user.key(ord(digit))
            return
        self.user.drag(dial.place_of(dial.value), dial.place_of(amount))
        for _ in range(abs(amount - dial.value)):
            end = dial.rect.midright if amount > dial.value else dial.rect.midleft
            self.user.click(tuple(pygame.Vector2(end).move_towards(dial.rect.center, 5)))

    def _press(self, label):
        self.user.wait(0.6)
        self._use(self.user.button(label))

    def _use(self, widget):
        if self.by_keys:
            self._focus_on(widget)
            self.user.key(pygame.K_RETURN)
        else:
            self.user.click(widget.rect.center)

    def _count_formalities(self, play):
        """The table may answer for a person only where there is no other answer."""

        def counting(seat, move):
            decision = self.session.decision(seat)
            if decision.formality and len(decision.choices) == 1 and self.session.humans == [seat]:
                self._formalities += 1
            play(seat, move)

        return counting

    def _check_places(self):
        """A game's look may move its zones about, but never one on to another."""
        board = self.table.board
        spots = [board.spots[zone] for zone in board.zones]
        rects = [spot.rect for spot in spots if spot.arrangement not in APART]
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)

    def _check_button(self, action, seat, since):
        """A button that moves a seat's own piece in mid-turn should have been a drag."""
        events = self.session.events_for(seat, since)
        changes = [e for e in events if isinstance(e, Moved | Turned | Rolled)]
        if changes and isinstance(changes[0], Moved) and seat in self.session.deciding:
            owners = [
                self.table.board.zones[z].owner for z in (changes[0].source, changes[0].target)
            ]
            assert seat not in owners, f"only a button can {action.verb} a piece"

    def _carry(self, action):
        user = self.user
        piece = user.piece(action.source, action.card, staged=False)
        if not self.by_keys:
            user.drag(user.handle_of(piece), user.place(action.target))
            return
        self._focus_on(piece)
        user.key(pygame.K_RETURN)
        if self.table.grip.lifted:
            self._step_until(lambda: self.table.grip.aim == action.target)
            user.key(pygame.K_RETURN)

    def _focus_on(self, thing):
        self._step_until(lambda: self.table.keyboard.focus is thing)

    def _step_until(self, there):
        for _ in range(MOST_KEYS):
            if there():
                return
            self.user.key(pygame.K_TAB if self.session.entry.party else pygame.K_RIGHT)
        raise AssertionError("the keyboard cannot get there")

    def _check_screen(self):
        """On every frame: secrets are up only for whoever lifted the curtain, as they decide."""
        board, session = self.table.board, self.session
        if len(session.humans) < 2:
            return
        public = {zone for zone in board.zones if session._match.game.audience(zone) is None}
        for zone, pieces in board.lying.items():
            is_role = board.zones[zone].facing is Facing.ROLE
            if zone not in public and not is_role and any(piece.card for piece in pieces):
                assert board.view.seat == self._holder
                assert self._holder in session.deciding
