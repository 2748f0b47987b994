"""The pot's share of a seat's dialog: its allowance."""

from tablehand.gm.parts import Section
from tablehand.mechanics.fate.rules.hooks import Allowance
from tablehand.mechanics.fate.state import MOST_ALLOWED, Hand
from tablehand.widgets.fields import number
from tablehand.widgets.layouts import row


class AllowanceLine(Section):
    def __init__(self, hand: Hand) -> None:
        super().__init__()
        self.chips = number("Chips at the deal", hand.allowance, 0, MOST_ALLOWED)
        self.lines = [("Chips at the deal", row(self.chips, None))]

    def decisions(self) -> list[Allowance]:
        return [Allowance(self.chips.value())]
