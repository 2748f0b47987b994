"""The preview of a departure: who leaves, and what everyone then holds."""

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from tablehand.core.pasted.names import read_name
from tablehand.core.refusal import Refusal
from tablehand.game.base import GM
from tablehand.game.seating import Newcomer, depart
from tablehand.game.table import Table
from tablehand.gm.dialogs import ActionDialog, look_again
from tablehand.gm.parts import add_sections, decisions_of, sections
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.fields import Field, tick
from tablehand.widgets.layouts import form, panel
from tablehand.widgets.text import Label, short_name
from tablehand.widgets.theme import theme


class DepartDialog(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget, seat_id: int) -> None:
        super().__init__(ui, parent, "Who leaves for good?", "They leave", 580)
        self.leaves: dict[int, QCheckBox] = {}
        self.departure = sections(ui.table, lambda part: part.departure(ui.table, guests=False))
        self.died = tick("Dead, not just gone")
        self.replacement = Field("Replacement's name", placeholder="Optional: a new character")
        self.body.addWidget(panel(self._grid(seat_id)))
        add_sections(self.body, self.departure)
        self.body.addWidget(self.died)
        self.body.addLayout(form(("Replaced by", self.replacement)))
        self.body.addStretch()
        for section in self.departure.values():
            section.changed.connect(self._refresh)
        self.died.toggled.connect(self._word_verb)
        self._assess()
        self.leaves[seat_id].setFocus()

    def catch_up(self, before: Table) -> str:
        return look_again(*(each.catch_up(self.ui.table) for each in self.departure.values()))

    def confirm(self) -> None:
        leavers, replacement = self._leavers(), None
        if leavers and (named := read_name(self.replacement.text())):
            replacement = Newcomer(
                named.name, named.player or self.ui.table.seat(leavers[0]).player
            )
        decisions, died = decisions_of(self.departure), self.died.isChecked()
        self.commit(depart, leavers, decisions, died=died, replacement=replacement)

    def _grid(self, seat_id: int) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for seat in self.ui.table.seats:
            short = short_name(seat.called, self.fontMetrics(), theme.px(190))
            box = self.leaves[seat.id] = tick(short, seat.id == seat_id)
            box.setAccessibleName(f"{seat.called} leaves")
            box.toggled.connect(self._assess)
        columns = {k: v for each in self.departure.values() for k, v in each.columns.items()}
        names: dict[int, QWidget] = {**self.leaves}
        if any(GM.id in cells for cells in columns.values()):
            names[GM.id] = Label(GM.name, "gold")
        for across, (title, cells) in enumerate({"Leaves": names, **columns}.items()):
            grid.addWidget(Label(title, "caption"), 0, across)
            grid.setColumnStretch(across, 1)
            for down, holder in enumerate(names, 1):
                if holder in cells:
                    grid.addWidget(cells[holder], down, across)
        return grid

    def _word_verb(self, died: bool) -> None:
        self.ok.set_label("They die" if died else "They leave")

    def _leavers(self) -> list[int]:
        return [seat_id for seat_id, box in self.leaves.items() if box.isChecked()]

    def _assess(self) -> None:
        for section in self.departure.values():
            section.follow(self._leavers())
        self._refresh()

    def _refresh(self) -> None:
        try:
            self.refuse(self.ui.play.why_not(depart, self._leavers(), decisions_of(self.departure)))
        except Refusal as refusal:
            self.refuse(str(refusal))
        self.refit()
