"""Asks for the real die that settles whom the GM pays (B4, T9)."""

from PySide6.QtWidgets import QWidget

from tablehand.gm.desk import Desk
from tablehand.gm.kit.fields import Field
from tablehand.gm.kit.layouts import form
from tablehand.gm.kit.text import Label
from tablehand.gm.sheet import GameSheet
from tablehand.gm.typed import typed_number
from tablehand.rules.bullets.actions import Anyone, gm_spend, payees
from tablehand.rules.refusal import Refusal


class PayeeSheet(GameSheet):
    def __init__(self, desk: Desk, parent: QWidget, whom: Anyone, purpose: str, note: str) -> None:
        super().__init__(desk, parent, "Roll for who is paid", "Pay", 420)
        self._spend = whom, purpose, note
        seats = payees(desk.table, whom)
        self.die = Field("Your die", placeholder=f"Roll again above {len(seats)}")
        faces = (
            (f"On a {n}", Label(s.name, "strong", shrink=True)) for n, s in enumerate(seats, 1)
        )
        self.body.addLayout(form(*faces))
        self.foot.addLayout(form(("Your die", self.die)))
        self.die.setFocus()

    def confirm(self) -> None:
        try:
            if (die := typed_number(self.die.text())) is None:
                raise Refusal("Type what the die shows.")
            self.commit(gm_spend, *self._spend, die=die)
        except Refusal as refusal:
            self.refuse(str(refusal))
