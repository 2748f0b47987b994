"""The sheet for new characters."""

from PySide6.QtWidgets import QWidget

from tablehand.gm.desk import Desk
from tablehand.gm.kit.fields import tick
from tablehand.gm.name_list import NameList
from tablehand.gm.sheet import GameSheet
from tablehand.rules import limits
from tablehand.rules.refusal import Refusal
from tablehand.rules.seating import arrive


class ArriveSheet(GameSheet):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(desk, parent, "Who joins the table?", "Seat them", 640)
        self.names = NameList(limits.SEATS - len(desk.table.seats))
        self.ok.set_label("Seat them", "Enter twice")
        self.names.finished.connect(self.confirm)
        self.guest = tick("Guests: they leave when this session ends")
        self.body.addWidget(self.names)
        self.body.addWidget(self.guest)

    def confirm(self) -> None:
        try:
            self.commit(arrive, self.names.newcomers(), self.guest.isChecked())
        except Refusal as refusal:
            self.refuse(str(refusal))
