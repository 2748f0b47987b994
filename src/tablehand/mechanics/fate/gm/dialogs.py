"""The pot's share of the table's dialogs: its house rules, and an allowance."""

from tablehand.game.table import Table
from tablehand.gm.parts import OptionsForm, Section
from tablehand.mechanics.fate.art import chip_marks
from tablehand.mechanics.fate.rules.hooks import Allowance
from tablehand.mechanics.fate.state import (
    KEY,
    MOST_ALLOWED,
    ORDINARY,
    Chips,
    Fate,
    FateOptions,
    Hand,
)
from tablehand.widgets.fields import number, tick
from tablehand.widgets.layouts import row
from tablehand.widgets.marks import Picture
from tablehand.widgets.text import Label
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
