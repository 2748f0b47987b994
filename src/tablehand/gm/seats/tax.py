"""The exit tax before it is taken, and the GM's say in its tie (B10, B11)."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablehand.gm.kit.fields import Field, tick
from tablehand.gm.kit.layouts import column, form
from tablehand.gm.kit.text import Label, elided, literal
from tablehand.gm.theme import theme
from tablehand.gm.typed import typed_dice
from tablehand.narration.lines import tax_in_words
from tablehand.rules.bullets.tax import assess, rolled_payers
from tablehand.rules.state import Table
from tablehand.rules.text import isolated


class TaxPreview(QWidget):
    changed = Signal()

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._leavers: Sequence[int] = ()
        self.tax = assess(table, ())
        self.summary = Label(wrap=True)
        self.pays = {seat.id: tick(f"{seat.name} pays") for seat in table.seats}
        self.dice = Field("Dice for the tie")
        self._dice_line = QWidget()
        self._dice_line.setLayout(form(("Or type your dice", self.dice)))
        self.setLayout(column(self.summary, *self.pays.values(), self._dice_line, gap=2))
        for box in self.pays.values():
            box.toggled.connect(self._refresh)

    def assess(self, leavers: Sequence[int]) -> None:
        """With Bullets switched off the tax is taken unseen (T7)."""
        self._leavers = leavers if "bullets" in self._table.house.mechanics else ()
        self._refresh()

    def ticked(self) -> list[int]:
        return [party.id for party in self.tax.tied if self.pays[party.id].isChecked()]

    def chosen(self) -> list[int]:
        """Who pays the tie, by tick or by real dice. Raises Refusal."""
        if self._dice_line.isHidden():
            return self.ticked()
        return rolled_payers(self.tax, typed_dice(self.dice.text()) or ())

    def _refresh(self) -> None:
        self.tax = tax = assess(self._table, self._leavers)
        real_dice = self._table.house.real_dice
        sentences = [f"The tax takes {tax_in_words(tax.paid)}."] if tax.paid else []
        if tax.undecided:
            sentences.append(
                f"These are tied, and {tax.undecided} must pay. Tick, or it is rolled."
            )
        self.summary.setText(" ".join(sentences))
        self.summary.setVisible(bool(sentences))
        numbers = {party.id: number for number, party in enumerate(tax.tied, 1)}
        for seat in self._table.seats:
            name = isolated(elided(seat.name, self.fontMetrics(), theme.px(340)))
            on_a = f" (on a {numbers.get(seat.id)})" * real_dice
            self.pays[seat.id].setText(literal(f"{name} pays{on_a}"))
            self.pays[seat.id].setVisible(seat.id in numbers)
        self.dice.setPlaceholderText(f"{tax.undecided} needed; roll again above {len(tax.tied)}")
        self._dice_line.setVisible(real_dice and bool(tax.tied) and not self.ticked())
        self.changed.emit()
