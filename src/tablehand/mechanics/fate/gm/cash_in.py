"""F9: each seat's hand at the end of its evening, with its dice and its legends."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from tablehand.core.chance import DryRun
from tablehand.core.refusal import Refusal
from tablehand.core.text import listed
from tablehand.core.typed import typed_dice
from tablehand.game.table import Seat, Table
from tablehand.gm.parts import Section
from tablehand.mechanics.fate.art import chip_marks
from tablehand.mechanics.fate.rules.cashing import XP_PER_LEGEND, XP_PER_PIP, CashIn, throw
from tablehand.mechanics.fate.state import chips_of, legend_may_be_unentered, owed_to
from tablehand.mechanics.fate.words import hand_in_words
from tablehand.public.view import FACE_DOWN
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Field, tick
from tablehand.widgets.layouts import column, empty, panel, row
from tablehand.widgets.marks import Picture
from tablehand.widgets.text import RIGHT, Label, short_name
from tablehand.widgets.theme import theme


class LegendLine(QWidget):
    """What becomes of one legend."""

    def __init__(self, whose: str, changed: Callable[[], object]) -> None:
        super().__init__()
        self.trade = Button(
            f"Trade for {XP_PER_LEGEND:,}", changed, name=f"Trade {whose}'s legend", small=True
        )
        self.keep = Button(
            "Back in the pot", changed, name=f"Put {whose}'s legend back in the pot", small=True
        )
        either = QButtonGroup(self)
        for button in (self.trade, self.keep):
            button.setCheckable(True)
            either.addButton(button)
        self.trade.setChecked(True)
        chip = Picture(24).set_marks(chip_marks(("legend",)), "A legend chip")
        self.line = row(chip, self.trade, self.keep, None, gap=6)
        self.setLayout(self.line)


class HandLine:
    """One seat's share of the grid."""

    def __init__(self, table: Table, seat: Seat, changed: Callable[[], object]) -> None:
        self._seat, self._changed = seat, changed
        self._chips, self._unentered = chips_of(table, seat.id), owed_to(table, seat.id)
        self.picture = Picture(32)
        self.dice = Field(f"{seat.called}'s dice").for_numbers()
        self.dice.textChanged.connect(changed)
        self.worth = Label(look="muted")
        self.worth.setAlignment(RIGHT)
        self.worth.setMinimumWidth(theme.px(104))
        self.legends = [LegendLine(seat.called, changed) for _ in range(self._chips.legend)]
        self._below = column(*self.legends, gap=4)
        self._may_have_legend = bool(self._unentered) and legend_may_be_unentered(table)
        self.has_legend = Button(
            "Has a legend",
            self._find_legend,
            name=f"One of {seat.called}'s is a legend",
            small=True,
        )

    @property
    def found(self) -> int:
        """The legends among its unentered chips."""
        return len(self.legends) - self._chips.legend

    @property
    def count(self) -> int:
        return self._chips.total + self._unentered - len(self.legends)

    def catch_up(self, table: Table) -> str:
        """Names the hand if it has changed. Dice for another number of chips are dropped."""
        was, count, seat = (self._chips, self._unentered), self.count, self._seat
        self._chips, self._unentered = chips_of(table, seat.id), owed_to(table, seat.id)
        self._may_have_legend = bool(self._unentered) and legend_may_be_unentered(table)
        if (self._chips.legend, self._unentered) != (was[0].legend, was[1]):
            empty(self._below)
            self.legends = []
            for _ in range(self._chips.legend):
                self._add_legend()
        if self.count != count:
            self.dice.clear()
        return "" if (self._chips, self._unentered) == was else seat.person.owning("hand")

    def lay_out(self, grid: QGridLayout, down: int) -> None:
        name = short_name(self._seat.called, self.dice.fontMetrics(), theme.px(150))
        grid.addWidget(Label(name, "strong"), down, 0)
        grid.addLayout(row(self.picture, None, self.has_legend, gap=4), down, 1)
        grid.addWidget(self.dice, down, 2)
        grid.addWidget(self.worth, down, 3)
        grid.addLayout(self._below, down + 1, 1, 1, 3)

    def decision(self) -> CashIn:
        returned = sum(each.keep.isChecked() for each in self.legends)
        return CashIn(self._seat.id, returned, self.typed(), self.found)

    def typed(self) -> tuple[int, ...] | None:
        """Refuses dice that the hand cannot have thrown."""
        try:
            dice = typed_dice(self.dice.text()) if self.count else None
            throw(DryRun(), self.count, dice)
        except Refusal as refusal:
            raise Refusal(f"{self._seat.person}: {refusal}") from None
        return dice

    def show(self) -> None:
        count, backs = self.count, self._unentered - self.found
        chips = (*self._chips.each(), *["legend"] * self.found, *[FACE_DOWN] * backs)
        self.picture.set_marks(chip_marks(chips), hand_in_words(self._chips, self._unentered))
        self.has_legend.set_shown(self._may_have_legend)
        self.has_legend.set_why("" if backs else "No other chip is unentered.")
        self.dice.setVisible(bool(count))
        self.dice.setPlaceholderText(f"{count}d6, each or the total" if count > 1 else "1d6")
        traded = XP_PER_LEGEND * sum(each.trade.isChecked() for each in self.legends)
        try:
            dice = self.typed()
        except Refusal:
            dice = None  # perhaps half typed
        if dice or not count:
            gained = sum(dice or ()) * XP_PER_PIP + traded
            self.worth.setText(f"+{gained:,}" if gained else "nothing")
            self.worth.set_look("good" if gained else "muted")
        else:
            self.worth.setText(f"{count}d6 × {XP_PER_PIP}" + (f" + {traded:,}" if traded else ""))
            self.worth.set_look("muted")

    def _add_legend(self) -> LegendLine:
        line = LegendLine(self._seat.called, self._changed)
        self.legends.append(line)
        self._below.addWidget(line)
        line.show()
        return line

    def _find_legend(self) -> None:
        line = self._add_legend()
        line.line.insertWidget(3, Button("No legend", partial(self._drop, line), small=True))
        line.trade.setFocus()
        self._changed()

    def _drop(self, line: LegendLine) -> None:
        self.legends.remove(line)
        self._below.removeWidget(line)
        self.has_legend.set_why("")
        self.has_legend.setFocus()
        line.hide()
        line.deleteLater()
        self._changed()


class Hands(Section):
    def __init__(self, table: Table, seats: Sequence[Seat], optional: bool) -> None:
        super().__init__()
        self.hands = {seat.id: HandLine(table, seat, self._show) for seat in seats}
        self.fields = [hand.dice for hand in self.hands.values()]
        self._optional = optional
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(2, theme.px(180))
        for down, hand in enumerate(self.hands.values()):
            hand.lay_out(grid, 2 * down)
        hands = panel(grid)
        self.now = tick("Cash in now, rather than when the session ends", True)
        self.now.toggled.connect(hands.setEnabled)
        how = "Type the dice, or leave them to be rolled."
        if len(seats) > 1:
            how = (
                "Enter in the empty first field rolls for everyone. Or type each seat's dice and "
                "press Enter, or Down to leave that seat's to be rolled."
            )
        self._hint = Label(how, "muted", wrap=True)
        self.widget = QWidget()
        self.widget.setLayout(column(self._hint, hands, self.now, gap=8))
        self.now.setVisible(optional)
        self._show()

    def catch_up(self, table: Table) -> str:
        changed = listed(filter(None, [hand.catch_up(table) for hand in self.hands.values()]))
        self._show()
        return changed

    def check(self, field: Field) -> None:
        next(hand for hand in self.hands.values() if hand.dice is field).typed()

    def decisions(self) -> list[CashIn]:
        return [hand.decision() for hand in self.hands.values()] if self.now.isChecked() else []

    def _show(self) -> None:
        for hand in self.hands.values():
            hand.show()
        self._hint.setVisible(any(hand.count for hand in self.hands.values()))
        typed = {bool(hand.dice.text().strip()) for hand in self.hands.values() if hand.count}
        if not self._optional:
            rolls = "Roll the rest and finish" if True in typed else "Roll and finish"
            self.verb = rolls if False in typed else ""
        self.changed.emit()
