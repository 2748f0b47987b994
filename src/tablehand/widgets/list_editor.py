"""A list of the house rules beside a form for its selected entry."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from msgspec.structs import asdict, replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QFormLayout, QLayout, QListWidget, QSizePolicy, QWidget

from tablehand.core import limits
from tablehand.core.pasted.entries import Listed, read_entries
from tablehand.core.refusal import Refusal
from tablehand.widgets.buttons import Button
from tablehand.widgets.layouts import column, row
from tablehand.widgets.list_field import ListField
from tablehand.widgets.text import LEFT, Label
from tablehand.widgets.theme import theme

T = TypeVar("T", bound=Any)  # a State with a name
ADD_KEY = "Ctrl+N"


class ListEditor(QWidget, Generic[T]):
    """A subclass adds its fields, calls `start`, and connects its controls to `edited`."""

    title: str

    def __init__(self, what: str, about: str, refuse: Callable[[str], None]) -> None:
        super().__init__()
        self.entries: list[T] = []
        self._refuse = refuse
        self._loading = False
        self.list = QListWidget()
        self.list.setObjectName("entries")
        self.list.setAccessibleName(f"The list: {about}")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._select)
        self.add_button = Button("Add", self.add, ADD_KEY, name=f"Add {what}")
        self.remove_button = Button("Remove", self._remove, name=f"Remove {what}")
        self.up_button = Button("Up", lambda: self._move(-1), name=f"Move {what} up")
        self.down_button = Button("Down", lambda: self._move(1), name=f"Move {what} down")
        self.name = ListField(f"Name of {what}")
        self.name.pasted.connect(self._paste)
        self.name.textChanged.connect(self.edited)
        self.form = QFormLayout()
        self.form.setSpacing(6)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.form.setLabelAlignment(LEFT)
        self.add_field("Name", self.name)
        self._fields = QWidget()
        self._fields.setLayout(column(self.form, None))
        self._nothing = Label(f"Nothing here yet. Add {what}, or paste a list.", "muted", wrap=True)
        side = QWidget()
        side.setLayout(column(self._nothing, self._fields))
        halves = row(self.list, side, gap=12)
        for half, share in ((self.list, 3), (side, 5)):
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            half.setMinimumWidth(theme.px(42 * share))
            halves.setStretchFactor(half, share)
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = row(self.add_button, self.remove_button, self.up_button, self.down_button, None)
        layout = column(Label(about, "muted", wrap=True), buttons, halves)
        layout.setStretchFactor(halves, 1)
        layout.setContentsMargins(0, 10, 0, 0)
        self.setLayout(layout)

    def add_field(self, caption: str, control: QWidget | QLayout) -> None:
        self.form.addRow(Label(caption, "caption"), control)

    def start(self, entries: Sequence[T]) -> None:
        self.entries = list(entries)
        self.list.ensurePolished()  # or its first rows are spaced without the style sheet
        self._relist(0)

    def new(self) -> T:
        raise NotImplementedError

    def from_list(self, listed: Listed) -> T:
        raise NotImplementedError

    def renamed(self, entry: T, pasted: T) -> T:
        """Keeps all that the pasted line says nothing about."""
        blank = self.new()
        given = {
            key: value for key, value in asdict(pasted).items() if value != getattr(blank, key)
        }
        return replace(entry, **given)

    def read(self, entry: T) -> T:
        """The entry as the form now has it."""
        raise NotImplementedError

    def load(self, entry: T) -> None:
        self.name.setText(entry.name)
        self.name.setCursorPosition(0)

    def caption(self, entry: T) -> str:
        return entry.name.strip() or "(no name yet)"

    def edited(self) -> None:
        if not self._loading and (place := self.list.currentRow()) >= 0:
            self.entries[place] = self.read(self.entries[place])
            self.list.item(place).setText(self.caption(self.entries[place]))

    def point_at(self, place: int) -> None:
        self.list.setCurrentRow(place)
        self.name.setFocus()

    def add(self) -> None:
        if len(self.entries) >= limits.LIST_ENTRIES:
            self._refuse(f"A list can hold at most {limits.LIST_ENTRIES} entries.")
            return
        self.entries.append(self.new())
        self._relist(len(self.entries) - 1)
        self.name.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.list.doItemsLayout()  # rows that were measured before the style sheet would overlap

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste(QGuiApplication.clipboard().text())
        else:
            super().keyPressEvent(event)

    def _paste(self, text: str) -> None:
        """The lines follow the selected entry, and the first names it if it has no name."""
        try:
            lines = read_entries(text)
        except Refusal as refusal:
            self._refuse(str(refusal))
            return
        taken = {entry.name.strip().casefold() for entry in self.entries}
        fresh = []
        for entry in map(self.from_list, lines):
            if entry.name.casefold() not in taken:
                taken.add(entry.name.casefold())
                fresh.append(entry)
        place, entries = self.list.currentRow(), self.entries.copy()
        if fresh and place >= 0 and not entries[place].name.strip():
            entries[place] = self.renamed(entries[place], fresh.pop(0))
        entries[place + 1 : place + 1] = fresh
        if len(entries) > limits.LIST_ENTRIES:
            most = limits.LIST_ENTRIES
            self._refuse(f"That makes {len(entries):,} entries. A list can hold at most {most}.")
        elif entries != self.entries:
            self.entries[:] = entries
            self._refuse("")
            self._relist(place + len(fresh))
        elif lines:
            self._refuse("The list has all of those already.")

    def _remove(self) -> None:
        place = self.list.currentRow()
        del self.entries[place]
        self._relist(min(place, len(self.entries) - 1))

    def _move(self, by: int) -> None:
        place = self.list.currentRow()
        self.entries.insert(place + by, self.entries.pop(place))
        self._relist(place + by)

    def _relist(self, place: int) -> None:
        self.list.blockSignals(True)
        self.list.clear()
        self.list.addItems([self.caption(entry) for entry in self.entries])
        self.list.setCurrentRow(place)
        self.list.blockSignals(False)
        self._select(self.list.currentRow())

    def _select(self, place: int) -> None:
        none = "The list is empty." if place < 0 else ""
        last = len(self.entries) - 1
        for button, why in (
            (self.remove_button, none),
            (self.up_button, none or ("It is first already." if place == 0 else "")),
            (self.down_button, none or ("It is last already." if place == last else "")),
        ):
            if why and button.hasFocus():
                self.list.setFocus()
            button.set_why(why)
        self._fields.setHidden(bool(none))
        self._nothing.setHidden(not none)
        if not none:
            self._loading = True
            self.load(self.entries[place])
            self._loading = False
