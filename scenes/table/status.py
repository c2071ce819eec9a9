"""The one line that says whose turn it is, and what to do."""

from pygame import Rect

from fonts.styles import GOLD, MIST, PROMPT
from fonts.text import label
from game.engine.outcome import Outcome
from game.engine.view import View
from game.engine.words import Line, line
from game.session import Session
from scenes.table.turn import Turn
from sprites.canvas import Canvas
from sprites.paint import panel


def verdict(outcome: Outcome) -> Line:
    alone = len(outcome.winners) == 1
    return line(
        "{seats:who} wins!" if alone else "{seats:who} share the win!", seats=outcome.winners
    )


class Status:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.who, self.text = "", "Dealing…"

    def refresh(self, view: View, turn: Turn | None, finished: bool, hint: str | None) -> None:
        session, step = self._session, view.step
        if hint:
            self.who, self.text = "Hint", hint
            return
        for_the_room = turn and getattr(session.rules, turn.decision.question).room
        self.who = session.names[turn.seat] if turn and not for_the_room else ""
        if view.outcome:
            said = verdict(view.outcome) if finished else line("The game is over.")
        elif step and step.deadline is not None and session.clock.countdown:
            said = line("Get ready…")
        elif turn:
            said = turn.decision.prompt
        elif step and step.seats:
            said = line(getattr(session.rules, step.name).waiting, seats=step.seats)
        else:
            said = line("Dealing…" if not session.moves else "Watch the table…")
        self.text = said.text(session.names)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        frame, gap = canvas.frame, canvas.frame.px(14)
        who = label(self.who, frame.style(PROMPT.coloured(GOLD)), rect.w // 4)
        lead = who.width + gap if self.who else 0
        style = frame.style(PROMPT if self.who else PROMPT.coloured(MIST))
        words = label(self.text, style, rect.w - lead - 2 * gap)
        pill = Rect(0, 0, lead + words.width + 2 * gap, rect.h).move_to(center=rect.center)
        edge = GOLD if self.who else "#b8985440"
        canvas.draw(
            panel(pill.size, frame.px(16), "#0b1012d8", edge, frame.scale), center=pill.center
        )
        canvas.draw(who, midleft=(pill.left + gap, pill.centery))
        canvas.draw(words, midleft=(pill.left + gap + lead, pill.centery))
