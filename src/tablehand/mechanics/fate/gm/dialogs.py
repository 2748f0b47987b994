"""The pot's share of the table's dialogs: its house rules, an allowance, and the cash-in."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from tablehand.core.text import counted
from tablehand.core.typed import typed_dice
from tablehand.game.table import Seat, Table
from tablehand.gm.parts import OptionsForm, Section
from tablehand.mechanics.fate.art import chip_marks
from tablehand.mechanics.fate.rules.cashing import XP_PER_LEGEND, XP_PER_PIP, CashIn
from tablehand.mechanics.fate.rules.hooks import Allowance
from tablehand.mechanics.fate.state import (
    KEY,
    MOST_ALLOWED,
    ORDINARY,
    Chips,
    Fate,
    FateOptions,
    Hand,
    chips_of,
    owed_to,
)
from tablehand.mechanics.fate.words import chips_in_words
from tablehand.widgets.fields import Field, number, tick
from tablehand.widgets.layouts import column, panel, row
from tablehand.widgets.marks import Picture
from tablehand.widgets.text import Label, short_name
from tablehand.widgets.theme import theme

# The boxes take more than the rules allow, so that too much is refused by name, not cut short.
_TYPABLE = 999


def fate_options(table: Table) -> OptionsForm:
    options, counts = table.house.of(FateOptions), row(gap=0)
    pot = {
        c: number(f"{c.title()} chips in the pot", options.pot[c], 0, _TYPABLE) for c in ORDINARY
    }
    when = Label(look="small", wrap=True)
    back = tick("Spent chips go straight back in", options.return_spent)
    real = tick("We draw from a real pot", options.real_pot)
    passing = tick("Seats may pass chips to each other", options.passing)

    def say_when() -> None:
        dealt = KEY in table.holdings and table.of(Fate).dealt
        waits = dealt and any(box.value() != table.of(Fate).stock[c] for c, box in pot.items())
        when.set_look("gold" if waits else "small")
        if waits:
            when.setText("Tonight is dealt: these apply next session.")
        elif dealt:
            when.setText("Tonight is dealt, so new counts wait for next session.")
        else:
            when.setText("New counts apply at once, unless more are out already.")

    def typed() -> FateOptions:
        chips = Chips(*(box.value() for box in pot.values()))
        return FateOptions(chips, back.isChecked(), real.isChecked(), passing.isChecked())

    for colour, box in pot.items():
        counts.addWidget(Picture(26).set_marks(chip_marks((colour,)), f"{colour} chip"))
        box.setFixedWidth(theme.px(52) + 16)
        box.valueChanged.connect(say_when)
        counts.addWidget(box)
        counts.addSpacing(8)
    say_when()
    return OptionsForm([counts, when, back, real, passing], {}, typed)


class AllowanceLine(Section):
    def __init__(self, hand: Hand) -> None:
        super().__init__()
        self.chips = number("Chips at the deal", hand.allowance, 0, MOST_ALLOWED)
        self.lines = [("Chips at the deal", row(self.chips, None))]

    def decisions(self) -> list[Allowance]:
        return [Allowance(self.chips.value())]


class Hands(Section):
    """Each seat's chips, a tick box per legend, and a field for real dice."""

    def __init__(self, table: Table, seats: Sequence[Seat], optional: bool) -> None:
        super().__init__()
        self.legends: dict[int, list[QCheckBox]] = {}
        self.dice: dict[int, Field] = {}
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        for across in range(3):
            grid.setColumnStretch(across, 1)
        for down, seat in enumerate(seats):
            chips = chips_of(table, seat.id)
            count = chips.total - chips.legend
            self.legends[seat.id] = [
                tick(f"Trade a legend for {XP_PER_LEGEND:,}", True) for _ in range(chips.legend)
            ]
            worth: QWidget = Label(f"{count}d6 × {XP_PER_PIP}" if count else "no dice", "muted")
            if count and table.house.real_dice:
                placeholder = f"Your {count}d6: each, or the total" if count > 1 else "Your 1d6"
                worth = self.dice[seat.id] = Field(f"{seat.called}'s dice", placeholder=placeholder)
            name = short_name(seat.called, worth.fontMetrics(), theme.px(170))
            grid.addWidget(Label(name, "strong"), down, 0)
            grid.addWidget(
                Picture(32).set_marks(chip_marks(chips.each()), chips_in_words(chips)), down, 1
            )
            grid.addLayout(column(worth, *self.legends[seat.id], gap=0), down, 2)
        if owed := sum(owed_to(table, seat.id) for seat in seats):
            warning = (
                f"Still owed from the real pot: {counted(owed, 'chip')}, which will earn nothing."
                " To count them, cancel and enter them in the Fate pot tab."
            )
            grid.addWidget(Label(warning, "bad", wrap=True), len(seats), 0, 1, 3)
        self.verb = "" if table.house.real_dice else "Roll and finish"
        self.widget = hands = panel(grid)
        self.now = (
            tick("Cash in now, rather than when the session ends", True) if optional else None
        )
        if self.now:
            self.now.toggled.connect(hands.setEnabled)
            self.widget = QWidget()
            self.widget.setLayout(column(hands, self.now, gap=10))

    def decisions(self) -> list[CashIn]:
        if self.now and not self.now.isChecked():
            return []
        return [
            CashIn(
                seat_id,
                sum(not box.isChecked() for box in boxes),
                typed_dice(self.dice[seat_id].text()) if seat_id in self.dice else None,
            )
            for seat_id, boxes in self.legends.items()
        ]
