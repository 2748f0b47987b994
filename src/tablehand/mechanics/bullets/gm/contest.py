"""The dialog that walks a contest down its ladder (B9)."""

from PySide6.QtWidgets import QLayout, QWidget

from tablehand.core.refusal import Refusal
from tablehand.core.typed import typed_number
from tablehand.game.base import GM
from tablehand.game.table import Table
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.bullets.rules.contest import ladder, settle_contest
from tablehand.mechanics.bullets.words import RUNGS
from tablehand.widgets.fields import Choice, Field, tick
from tablehand.widgets.layouts import form, row
from tablehand.widgets.text import Label


class ContestDialog(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget) -> None:
        super().__init__(ui, parent, "Two want the same roll", "Settle it", 600)
        seats = [(f"{n}  {s.called}", s.id) for n, s in enumerate(ui.table.seats, 1) if s.here]
        people = [*seats, (GM.name, GM.id)]
        self.one, self.other = Choice("One party", people), Choice("The other party", people)
        self.one.choose(ui.selection.seat_id)
        self.other.choose(next((each for _, each in people if each != self.one.value()), GM.id))
        self.first, self.passive = Choice("First to declare"), Choice("Target of the roll")
        self.totals = [
            Field(f"The {n} party's 2d6", placeholder="2 to 12").for_numbers()
            for n in ("first", "second")
        ]
        self.spends = tick("The winner spends a Bullet now", True)
        self.verdict = Label(look="gold", wrap=True)
        lines: list[tuple[str, QWidget | QLayout]] = [
            ("Between", row(self.one, self.other)),
            ("Declared first", self.first),
            ("Passive, or the target", self.passive),
        ]
        if ui.table.house.real_dice:
            lines.append(("Your 2d6 each", row(*self.totals)))
        self.body.addLayout(form(*lines))
        self.body.addWidget(self.spends)
        self.body.addWidget(self.verdict)
        for choice in (self.one, self.other, self.first, self.passive):
            choice.currentIndexChanged.connect(self._refresh)
        self._refresh()
        self.other.setFocus()

    def catch_up(self, before: Table) -> str:
        self._refresh()
        return ""

    def confirm(self) -> None:
        mine, theirs = (typed_number(f.text()) if f.isEnabled() else None for f in self.totals)
        if (mine is None) != (theirs is None):
            raise Refusal("Type both totals, or neither to have them rolled.")
        self.commit(
            settle_contest,
            self.one.value(),
            self.other.value(),
            first=self.first.value(),
            passive=self.passive.value(),
            totals=None if mine is None or theirs is None else (mine, theirs),
            spends=self.spends.isChecked(),
        )

    def _refresh(self) -> None:
        table, one, other = self.ui.table, self.one.value(), self.other.value()
        both = [(table.person(each).name, each) for each in dict.fromkeys((one, other))]
        self.first.offer([("Both at once", None), *both])
        self.passive.offer([("Neither", None), *both])
        decided = ladder(one, other, self.first.value(), self.passive.value())
        for field in self.totals:
            field.setEnabled(decided is None)
        if decided:
            self.verdict.setText(f"{table.person(decided[0])} wins: {RUNGS[decided[1]]}.")
        else:
            self.verdict.setText("Nothing sets them apart, so the higher 2d6 wins.")
        self.refuse(self.ui.play.why_not(settle_contest, one, other))
