"""The dialogs that keep a character's details, and rename an NPC."""

from PySide6.QtWidgets import QWidget

from tablehand.game.npcs import rename_npc
from tablehand.game.seating import Newcomer, edit_seat
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.parts import add_sections, decisions_of, sections
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.fields import Field, tick
from tablehand.widgets.layouts import form


class EditDialog(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget, seat_id: int) -> None:
        super().__init__(ui, parent, "A character's details", "Keep")
        self._seat = seat = ui.table.seat(seat_id)
        self.name = Field("Character's name", seat.name)
        self.name.selectAll()
        self.player = Field("Player's name", seat.player, "Optional")
        self.details = sections(ui.table, lambda part: part.details(self, seat))
        self.guest = tick("A guest, who leaves when the session ends", seat.guest)
        lines = (line for section in self.details.values() for line in section.lines)
        self.body.addLayout(form(("Character", self.name), ("Player", self.player), *lines))
        self.body.addWidget(self.guest)
        add_sections(self.body, self.details)
        self.body.addStretch()

    def confirm(self) -> None:
        details = Newcomer(self.name.text(), self.player.text())
        args = (self._seat.id, details, decisions_of(self.details), self.guest.isChecked())
        if self.ui.play.would_change(edit_seat, *args):
            self.commit(edit_seat, *args)
        else:
            self.accept()


class NpcDialog(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget, npc_id: int) -> None:
        super().__init__(ui, parent, "An NPC's name", "Keep", 420)
        self._npc_id = npc_id
        self.name = Field("NPC's name", ui.table.npc(npc_id).name)
        self.name.selectAll()
        self.body.addWidget(self.name)
        ui.secrets.changed.connect(self._conceal)

    def confirm(self) -> None:
        self.commit(rename_npc, self._npc_id, self.name.text())

    def _conceal(self) -> None:
        if self._npc_id not in self.ui.selection.npcs():
            self.reject()
