"""The preview of a departure: who leaves, and what everyone then holds."""

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from tablehand.gm.desk import Desk
from tablehand.gm.kit.fields import Field, tick
from tablehand.gm.kit.layouts import form, panel
from tablehand.gm.kit.marks import Mark, Picture, bullet_marks
from tablehand.gm.kit.text import Label, elided
from tablehand.gm.seats.tax import TaxPreview
from tablehand.gm.sheet import GameSheet
from tablehand.gm.theme import theme
from tablehand.pasted.names import read_name
from tablehand.rules.base import GM
from tablehand.rules.bullets.actions import bullets_of
from tablehand.rules.refusal import Refusal
from tablehand.rules.seating import Newcomer, depart


class DepartSheet(GameSheet):
    def __init__(self, desk: Desk, parent: QWidget, seat_id: int) -> None:
        super().__init__(desk, parent, "Who leaves for good?", "They leave", 580)
        self.leaves: dict[int, QCheckBox] = {}
        self.after: dict[int, Picture] = {}
        self.preview = TaxPreview(desk.table)
        self.preview.changed.connect(self._refresh)
        self.died = tick("Dead, not just gone")
        self.replacement = Field("Replacement's name", placeholder="Optional: a new character")
        self.body.addWidget(panel(self._grid(seat_id)))
        self.body.addWidget(self.preview)
        if "fate" in desk.table.house.mechanics:
            self.body.addWidget(Label("Their chips go back to the pot and earn nothing.", "muted"))
        self.body.addWidget(self.died)
        self.body.addLayout(form(("Replaced by", self.replacement)))
        self.body.addStretch()
        self._assess()
        self.leaves[seat_id].setFocus()

    def _grid(self, seat_id: int) -> QGridLayout:
        table, grid = self.desk.table, QGridLayout()
        bullets = "bullets" in table.house.mechanics
        grid.setVerticalSpacing(2)
        for across, title in enumerate(("Leaves", "Bullets now", "Afterwards")[: 1 + 2 * bullets]):
            grid.addWidget(Label(title, "caption"), 0, across)
            grid.setColumnStretch(across, 1)
        for down, party in enumerate([*(seat.party for seat in table.seats), *[GM] * bullets], 1):
            if party.is_seat:
                short = elided(party.name, self.fontMetrics(), theme.px(190))
                box = self.leaves[party.id] = tick(short, party.id == seat_id)
                box.setAccessibleName(f"{party.name} leaves")
                box.toggled.connect(self._assess)
                grid.addWidget(box, down, 0)
            else:
                grid.addWidget(Label(party.name, "gold"), down, 0)
            if bullets:
                self.after[party.id] = Picture(26)
                grid.addWidget(_holding(Picture(26), bullets_of(table, party.id)), down, 1)
                grid.addWidget(self.after[party.id], down, 2)
        return grid

    def confirm(self) -> None:
        leavers, replacement = self._leavers(), None
        try:
            if leavers and (named := read_name(self.replacement.text())):
                player = named.player or self.desk.table.seat(leavers[0]).player
                replacement = Newcomer(named.name, player)
            chosen = self.preview.chosen()
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        died = self.died.isChecked()
        self.commit(depart, leavers, died=died, chosen=chosen, replacement=replacement)

    def _leavers(self) -> list[int]:
        return [seat_id for seat_id, box in self.leaves.items() if box.isChecked()]

    def _assess(self) -> None:
        self.preview.assess(self._leavers())

    def _refresh(self) -> None:
        tax, ticked, leavers = self.preview.tax, self.preview.ticked(), self._leavers()
        in_doubt = {party.id for party in tax.tied if len(ticked) < tax.undecided} - set(ticked)
        for holder, picture in self.after.items():
            if holder in leavers:
                picture.set_marks((Mark("note", "gone"),), "gone")
            else:
                has = bullets_of(tax.table, holder) - (holder in ticked)
                _holding(picture, has, maybe_less=holder in in_doubt)
        self.refuse(self.desk.why_not(depart, leavers, chosen=ticked))
        self.refit()


def _holding(picture: Picture, count: int, *, maybe_less: bool = False) -> Picture:
    said = f"{count - 1} or {count}" if maybe_less else str(count)
    return picture.set_marks((Mark("count", said), *bullet_marks(count)), f"{said} Bullets")
