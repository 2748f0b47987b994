"""Asks for the real die that settles whom the GM pays (B4, T9)."""

from PySide6.QtWidgets import QWidget

from tablehand.core.refusal import Refusal
from tablehand.core.typed import typed_number
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.bullets.rules.actions import Anyone, gm_spend, payees
from tablehand.widgets.fields import Field
from tablehand.widgets.layouts import form
from tablehand.widgets.text import Label


class PayeeDialog(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget, whom: Anyone, purpose: str, note: str) -> None:
        super().__init__(ui, parent, "Roll for who is paid", "Pay", 420)
        self._spend = whom, purpose, note
        self._seats = seats = payees(ui.table, whom)
        self.die = Field("Your die", placeholder=f"Roll again above {len(seats)}").for_numbers()
        faces = (
            (f"On a {n}", Label(s.called, "strong", shrink=True)) for n, s in enumerate(seats, 1)
        )
        self.body.addLayout(form(*faces))
        self.foot.addLayout(form(("Your die", self.die)))
        self.die.setFocus()

    def confirm(self) -> None:
        if (die := typed_number(self.die.text())) is None:
            raise Refusal("Type what the die shows.")
        self.commit(gm_spend, *self._spend, die=die, among=self._seats)
