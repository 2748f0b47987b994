"""The item model under every list of the GM's window: rows of cells, each a strip of marks."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from tablehand.art.icons import Mark
from tablehand.core.looks import Avatar
from tablehand.game.base import GM
from tablehand.game.table import Seat
from tablehand.game.words import AWAY
from tablehand.gm.ui.selection import PARTY_ROW
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.marks import KEY_ICON, MORE_ICON
from tablehand.widgets.text import LEFT, key_name, tip

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole
_TOOLTIP = Qt.ItemDataRole.ToolTipRole


class Cell(NamedTuple):
    text: str = ""  # the cell in words, for screen readers and tooltips
    marks: tuple[Mark, ...] = ()
    # A cell with a command is a button.
    command: str = ""
    label: str = ""
    key: str = ""
    why: str = ""
    stepper: bool = False  # counts both halves of a double click


class Row(NamedTuple):
    key: int
    cells: tuple[Cell, ...]
    dim: bool = False
    avatar: Avatar | None = None  # HoldersModel fills it in
    badge: Mark | None = None  # in its place, for a row that is nobody's to dress
    phone: bool | None = None  # whether the seat's phone is connected, if it has one


class Column(NamedTuple):
    title: str
    width: int = 0  # 0 shares the room that is left
    words: bool = True  # a column of drawings does not widen with the text size


class RowsModel(QAbstractTableModel):
    columns: tuple[Column, ...] = ()

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self.ui = ui
        self.rows: list[Row] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def cell(self, index: Index) -> Cell:
        return self.rows[index.row()].cells[index.column()]

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _SPOKEN, _TOOLTIP) or not index.isValid():
            return None
        cell = self.cell(index)
        if role == _TOOLTIP and index.column() == 0 and self.rows[index.row()].avatar:
            return tip(f"Portrait and colour: click the badge, or press {key_name('F3')}")
        return tip(cell.why or cell.text) if role == _TOOLTIP else cell.text

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY:
            across = orientation == Qt.Orientation.Horizontal
            return self.columns[section].title if across else ""
        return LEFT if role == Qt.ItemDataRole.TextAlignmentRole else None

    def place_of(self, key: int) -> int | None:
        return next((place for place, row in enumerate(self.rows) if row.key == key), None)

    def insert(self, place: int, rows: list[Row]) -> None:
        if rows:
            self.beginInsertRows(ROOT, place, place + len(rows) - 1)
            self.rows[place:place] = rows
            self.endInsertRows()

    def remove(self, place: int, count: int) -> None:
        if count:
            self.beginRemoveRows(ROOT, place, place + count - 1)
            del self.rows[place : place + count]
            self.endRemoveRows()


class HoldersModel(RowsModel):
    """A row for each holder, keyed by id, which follows the table with the narrowest signals."""

    def build(self) -> list[Row]:
        raise NotImplementedError

    def refresh(self) -> None:
        rows = [self._with_phone(self._with_avatar(row)) for row in self.build()]
        wanted = {row.key for row in rows}
        for place in reversed(range(len(self.rows))):
            if self.rows[place].key not in wanted:
                self.remove(place, 1)
        for place, row in enumerate(rows):
            now = self.place_of(row.key)
            if now is None:
                self.insert(place, [row])
                continue
            if now != place:
                self.beginMoveRows(ROOT, now, now, ROOT, place)
                self.rows.insert(place, self.rows.pop(now))
                self.endMoveRows()
            old, self.rows[place] = self.rows[place], row
            pairs = enumerate(zip(old.cells, row.cells, strict=True))
            changed = [n for n, (was, cell) in pairs if was != cell or old.dim != row.dim]
            redrawn = (old.avatar, old.badge, old.phone) != (row.avatar, row.badge, row.phone)
            if changed := [0, *changed] if redrawn else changed:
                self.dataChanged.emit(self.index(place, changed[0]), self.index(place, changed[-1]))

    def _with_avatar(self, row: Row) -> Row:
        nobody = row.key in (GM.id, PARTY_ROW)
        return row if nobody else row._replace(avatar=self.ui.table.avatar(row.key))

    def _with_phone(self, row: Row) -> Row:
        if (awake := self.ui.joined.seats.get(row.key)) is None:
            return row
        key, name, *rest = row.cells
        name = name._replace(text=f"{name.text}, {'has a phone' if awake else 'phone asleep'}")
        return row._replace(cells=(key, name, *rest), phone=awake)


SEAT_COLUMNS = (Column("", 88, words=False), Column("Seat"))
MENU_COLUMN = Column("", 48, words=False)


def seat_cells(number: int, seat: Seat) -> tuple[Cell, Cell]:
    """The seat's key, and its name with whatever else sets it apart."""
    key = (Mark(KEY_ICON, str(number % 10)),) if number <= 10 else ()
    notes = [
        note for note in (AWAY[seat.presence], "guest" if seat.guest else "", seat.player) if note
    ]
    marks = (Mark("name", seat.called), Mark("note", " · ".join(notes)))
    return Cell(f"Seat {number}", key), Cell(", ".join((seat.called, *notes)), marks)


def menu_cell(name: str) -> Cell:
    return Cell(f"More for {name}", (Mark(MORE_ICON),), command="menu")
