"""What every tab has: a list of holders above a panel of controls."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QKeySequence, QShowEvent
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from tablehand.art.icons import Mark
from tablehand.gm.tabs.drawn import AVATAR
from tablehand.gm.tabs.rows import HoldersModel
from tablehand.gm.tabs.rows_view import HoldersView
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Field
from tablehand.widgets.keys.commands import ENTER_KEYS, Keys
from tablehand.widgets.layouts import column, panel
from tablehand.widgets.menus import popup_menu
from tablehand.widgets.text import literal

USES_KEY = "U"


class Tab(QWidget):
    menu_wanted = Signal(QPoint)
    edit_wanted = Signal()
    avatar_wanted = Signal(int)

    def __init__(self, ui: Ui, model: HoldersModel, name: str) -> None:
        super().__init__()
        self.ui = ui
        self.model = model
        self.view = HoldersView(model, name)
        self.keys = Keys(self)
        self.view.picked.connect(self.pick)
        self.view.commanded.connect(self._command)
        self.view.menu_wanted.connect(self._menu)
        self.view.opened.connect(self._open)
        self.view.mark_clicked.connect(self._use)
        self.view.has_uses = self._has_uses
        if type(self).uses is not Tab.uses:
            self.keys.bind(USES_KEY, self.offer_row, "The uses of what the selected row holds")
        ui.play.changed.connect(self._changed)
        ui.selection.changed.connect(self.reselected)
        ui.secrets.changed.connect(self.refresh)
        ui.joined.changed.connect(self.refresh)

    @property
    def selected(self) -> int:
        return self.ui.selection.seat_id

    @property
    def marked(self) -> int:
        """The key of the selected row, which may be no one person's."""
        return self.selected

    @property
    def selected_name(self) -> str:
        table = self.ui.table
        return str(table.person(self.selected)) if table.seats else "Nobody"

    def lay_out(self, above: QWidget | QLayout, controls: QLayout) -> None:
        layout = column(above, panel(controls), gap=4)
        layout.setContentsMargins(0, 2, 0, 0)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def button(
        self, label: str, run: Callable[[], object], key: str, does: str, *, primary: bool = False
    ) -> Button:
        """A button with its key. The key works while the button is disabled, to hear why."""
        action = self.keys.bind(ENTER_KEYS if key == "Return" else key, run, does)
        return Button(label, action, primary=primary)

    def offer_key(self, key: str, offered: bool) -> None:
        """One that is not offered does nothing, and F1 leaves it out."""
        wanted = QKeySequence(key)
        for action in self.actions():
            if action.shortcut() == wanted:
                action.setVisible(offered)

    def field(self, name: str, placeholder: str) -> Field:
        """A field that hands the keyboard back on Enter or Escape."""
        field = Field(name, placeholder=placeholder)
        field.left.connect(self.view.setFocus)
        return field

    def pick(self, holder: int) -> None:
        if holder in self.stops():
            self.ui.selection.select(holder)

    def pick_number(self, number: int) -> None:
        seats = self.ui.table.seats
        if number <= len(seats):
            self.pick(seats[number - 1].id)
        else:
            self.ui.notices.say(Notice(f"There is no seat {number}.", "bad"))

    def stops(self) -> list[int]:
        """Whom the arrows pass through."""
        return [seat.id for seat in self.ui.table.seats]

    def step(self, by: int) -> None:
        self.pick(self.next_stop(self.marked, by))

    def next_stop(self, start: int, by: int) -> int:
        stops = self.stops()
        return stops[(stops.index(start) + by) % len(stops)] if start in stops else start

    def refresh(self) -> None:
        """A tab out of sight catches up when it is shown."""
        if self.isVisible():
            self.model.refresh()
            self.view.mark(self.marked)
            self.refresh_controls()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh_controls(self) -> None:
        raise NotImplementedError

    def follow(self, change: Change | None) -> None:
        """Hears of every change, on show or not."""

    def reset(self) -> None:
        """Drops whatever was half chosen: on Escape, and on a change of seat."""

    def escape(self) -> None:
        """Hears of Escape before anything has been put down for it."""

    def command(self, name: str) -> None:
        """A button in the selected row was pressed."""

    def fill_menu(self, menu: QMenu) -> None:
        """Adds this mechanic's entries to the selected holder's menu."""

    def uses(self, menu: QMenu, holder: int, mark: Mark) -> None:
        """Adds what can be done with a drawing in a row that was clicked.

        It is also asked as the pointer passes, so it changes nothing, and the holder may not be
        the selected one. It is selected by the time that an entry runs, if the arrows stop there.
        """

    def mark_name(self, mark: Mark) -> str:
        """Heads a drawing's uses, where the key offers those of several."""
        return mark.value.capitalize() or "Uses"

    def _has_uses(self, holder: int, mark: Mark) -> bool:
        if mark is AVATAR:
            return True
        menu = QMenu()
        self.uses(menu, holder, mark)
        return not menu.isEmpty()

    def _use(self, holder: int, mark: Mark, where: QPoint) -> None:
        before = self.ui.table
        self.pick(holder)
        if mark is AVATAR:
            if self.ui.table is before:  # or the click has ended an action, such as a gift
                self.avatar_wanted.emit(holder)
        elif self._has_uses(holder, mark):  # picking may have been the end of another action
            menu = popup_menu(self)
            self.uses(menu, holder, mark)
            menu.popup(where)

    def offer_row(self) -> None:
        holder, place = self.selected, self.model.place_of(self.selected)
        drawn = (
            dict.fromkeys(spot.mark for spot in self.view.spots(place)) if place is not None else {}
        )
        marks = [mark for mark in drawn if self._has_uses(holder, mark)]
        if not marks:
            self.ui.notices.say(Notice(f"{self.selected_name} holds nothing to use.", "bad"))
            return
        menu = popup_menu(self)
        for mark in marks:
            under = menu.addMenu(literal(self.mark_name(mark))) if marks[1:] else menu
            self.uses(under, holder, mark)
        menu.popup(self.view.corner_of(holder))

    def _changed(self, change: Change | None) -> None:
        if change is None or change.by_gm:  # another's step leaves what the GM has begun alone
            self.follow(change)
        self.refresh()

    def reselected(self) -> None:
        self.reset()
        self.refresh()

    def _command(self, holder: int, name: str) -> None:
        self.ui.selection.select(holder)
        self.command(name)

    def _menu(self, holder: int, where: QPoint) -> None:
        if holder in self.stops():
            self.ui.selection.select(holder)
            self.menu_wanted.emit(where)

    def _open(self, holder: int) -> None:
        if holder == self.selected:
            self.edit_wanted.emit()
