"""The dialog for new characters."""

from PySide6.QtWidgets import QWidget

from tablehand.core import limits
from tablehand.game.seating import arrive
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.fields import tick
from tablehand.widgets.name_list import NameList


class ArriveDialog(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget) -> None:
        super().__init__(ui, parent, "Who joins the table?", "Seat them", 640)
        self.names = NameList(limits.SEATS - len(ui.table.seats))
        self.ok.set_label("Seat them", "Enter twice")
        self.names.finished.connect(self.try_confirm)
        self.guest = tick("Guests: they leave when this session ends")
        self.body.addWidget(self.names)
        self.body.addWidget(self.guest)

    def confirm(self) -> None:
        self.commit(arrive, self.names.newcomers(), self.guest.isChecked())
