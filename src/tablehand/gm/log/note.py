"""Asks for the public note that an old line is given (T10)."""

from PySide6.QtWidgets import QWidget

from tablehand.game.entries import Noted
from tablehand.game.notes import add_note, remarks_of
from tablehand.game.words import noted_line
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.ui.ui import Ui
from tablehand.store.record import Record
from tablehand.widgets.fields import Field
from tablehand.widgets.text import Label


class NoteDialog(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget, record: Record, noted: Noted | None) -> None:
        super().__init__(ui, parent, "A note on this line", "Save", 560)
        self._record, self._noted, catalogue = record, noted, ui.table.catalogue
        self._purpose, self._note = remarks_of(catalogue, record.entry, noted)
        self.note = Field("Public note", self._note, "What happened")
        about = noted_line(catalogue, record.entry, noted, secrets=False)
        self.body.addWidget(Label(about, "strong", wrap=True))
        self.foot.addWidget(self.note)
        self.foot.addWidget(Label("The players can read it.", "small"))
        self.note.selectAll()
        self.note.setFocus()

    def confirm(self) -> None:
        step, note = self._record, self.note.text()
        if note.strip() == self._note:
            self.accept()
        else:
            self.commit(add_note, step.number, step.entry, note, self._purpose, self._noted)
