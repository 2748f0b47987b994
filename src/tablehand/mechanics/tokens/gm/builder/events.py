"""An event as lines of who, verb and amount, over a sentence that says what it will do."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from tablehand.core.text import capitalised
from tablehand.mechanics.tokens.gm.builder.sentence import will_do
from tablehand.mechanics.tokens.shown import TokenLook
from tablehand.mechanics.tokens.state import (
    MOST_CHANGES,
    MOST_HELD,
    SIDES,
    Changes,
    NamedEvent,
    TokenChange,
    TokenSide,
    Verb,
)
from tablehand.mechanics.tokens.words import SIDE_NAMES
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Choice, Field, number
from tablehand.widgets.layouts import column, row
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme

HOLDERS: dict[TokenSide, str] = {
    "seats": "Each seat",
    "party": "The party",
    "gm": "The GM",
    "npcs": "Each NPC",
}


def discard(widget: QWidget) -> None:
    widget.setParent(None)
    widget.deleteLater()


class ChangeLine(QWidget):
    edited = Signal()
    unwanted = Signal()

    def __init__(self, change: TokenChange, event: str) -> None:
        super().__init__()
        self.who = Choice(f"Who, {event}", [(HOLDERS[change.side], change.side)])
        self.verb = Choice(f"What happens, {event}", [(each, each) for each in get_args(Verb)])
        self.verb.choose(change.verb)
        self.amount = number(f"Amount, {event}", change.amount, 0, MOST_HELD)
        self.per_seat = number(f"More for each seat here, {event}", change.per_seat, 0, MOST_HELD)
        self.remove = Button(
            "Remove", self.unwanted.emit, name=f"Remove a line, {event}", small=True
        )
        for choice in (self.who, self.verb):
            choice.setFixedWidth(theme.px(100) + 18)
            choice.currentIndexChanged.connect(self.edited)
        for box in (self.amount, self.per_seat):
            box.setFixedWidth(theme.px(56) + 16)
            box.valueChanged.connect(self.edited)
        amounts = (self.amount, Label("+"), self.per_seat, Label("a seat"))
        self.setLayout(row(self.who, self.verb, *amounts, None, self.remove, gap=6))

    def typed(self) -> TokenChange:
        amounts = self.amount.value(), self.per_seat.value()
        return TokenChange(self.who.value(), self.verb.value(), *amounts)

    def follow(self, caps: Mapping[TokenSide, int]) -> None:
        mine = self.who.value()
        self.who.offer([(HOLDERS[side], side) for side in SIDES if side in caps or side == mine])
        for control in (self.verb, self.amount, self.per_seat):
            control.setEnabled(mine in caps)


class EventLines(QWidget):
    """A line for someone who holds none is kept in sight, but is no part of the event."""

    edited = Signal()
    reshaped = Signal()

    def __init__(self, spoken: str, head: QBoxLayout, changes: Changes, verb: Verb = "add") -> None:
        super().__init__()
        self._spoken, self._verb = spoken, verb
        self._caps: Mapping[TokenSide, int] = {}
        self.lines: list[ChangeLine] = []
        self._lines = column(gap=4)
        self.add = Button("Add a line", self._add, name=f"Add a line, {spoken}", small=True)
        self.sentence, self.left_out = Label(look="gold", wrap=True), Label(look="bad", wrap=True)
        head.addWidget(self.add)
        self.setLayout(column(head, self._lines, self.sentence, self.left_out, 6, gap=4))
        self._folded = changes  # those that have no controls yet

    def unfold(self) -> bool:
        """Makes the lines, of which a game may have a thousand. False if none was made."""
        folded, self._folded = self._folded, ()
        for change in folded:
            self._append(change).show()
        return bool(folded)

    def typed(self, caps: Mapping[TokenSide, int]) -> Changes:
        changes = (*self._folded, *(line.typed() for line in self.lines))
        return tuple(each for each in changes if each.side in caps)

    def follow(self, look: TokenLook, caps: Mapping[TokenSide, int], here: int) -> None:
        self._caps = caps
        for line in self.lines:
            line.follow(caps)
        self.sentence.setText(will_do(look, caps, self.typed(caps), here))
        self.sentence.setHidden(not self.lines)
        idle = dict.fromkeys(w for line in self.lines if (w := line.who.value()) not in caps)
        said = (f"{capitalised(SIDE_NAMES[s])} cannot hold any, so that is left out." for s in idle)
        self.left_out.setText(" ".join(said))
        self.left_out.setHidden(not idle)
        full = f"An event can have at most {MOST_CHANGES} lines."
        why = full if len(self.lines) >= MOST_CHANGES else ""
        self.add.set_why(why if caps else "Tick who holds it first.")

    def _append(self, change: TokenChange) -> ChangeLine:
        line = ChangeLine(change, self._spoken)
        line.edited.connect(self.edited)
        line.unwanted.connect(partial(self._remove, line))
        self.lines.append(line)
        self._lines.addWidget(line)
        return line

    def _add(self) -> None:
        taken = {line.who.value() for line in self.lines}
        side = min(self._caps, key=taken.__contains__)
        line = self._append(TokenChange(side, self._verb, 1))
        line.show()
        line.who.setFocus()
        self.reshaped.emit()

    def _remove(self, line: ChangeLine) -> None:
        self.add.set_why("")
        self.add.setFocus()
        self.lines.remove(line)
        discard(line)
        self.reshaped.emit()


def fixed_event(title: str, when: str, changes: Changes, verb: Verb = "add") -> EventLines:
    head = row(Label(title, "strong"), Label(when, "small", shrink=True))
    head.setStretch(1, 1)
    return EventLines(title.lower(), head, changes, verb)


class NamedLines(EventLines):
    unwanted = Signal()

    def __init__(self, event: NamedEvent) -> None:
        name, head = Field("The event's name", event.name, "Its name, such as New scene"), row()
        head.addWidget(name, 1)
        super().__init__("your event", head, event.changes)
        self.name = name
        self.remove = Button("Remove event", self.unwanted.emit, small=True)
        head.addWidget(self.remove)
        name.textChanged.connect(self.edited)
