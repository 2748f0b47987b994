"""The log with its search field and its filters."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget

from tablehand.game.base import GM
from tablehand.game.mechanic import catalogue_of, title_of
from tablehand.gm.log.model import Filter, LogModel
from tablehand.gm.log.view import HistoryView
from tablehand.gm.parts import mechanics_on
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Field
from tablehand.widgets.layouts import column, row
from tablehand.widgets.menus import add_item, popup_menu
from tablehand.widgets.text import Label

_SESSIONS_PER_MENU = 20


class LogPanel(QWidget):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.model = LogModel(ui)
        self.view = HistoryView(self.model, "Log", "Nothing in the log matches")
        self.view.horizontalHeader().hide()
        self.search = Field("Search the log", placeholder="Search")
        self.search.textEdited.connect(lambda words: self._filter(words=words))
        self.filters = Button("Filter", self._offer_filters, name="Filter the log")
        self._summary = Label(look="small", shrink=True)
        head = row(Label("Log", "caption"), 8, self.search, self.filters)
        self._ledger: HistoryView | None = None
        self.setLayout(column(head, self._summary, self.view, gap=4))
        self._summary.hide()
        ui.play.changed.connect(self._changed)
        ui.secrets.concealed.connect(self._forget_search)

    def stand_beside(self, tab: QWidget) -> None:
        """The tab on show may have a list of steps of its own, which the log does not repeat."""
        self._ledger = ledger = tab.findChild(HistoryView)
        self.model.leave_to(ledger.history if ledger else None)
        self._filter()

    def enter(self) -> None:
        """Goes to the newest line, wherever that is, and from one list on to the other."""
        view, ledger = self.view, self._ledger if self.model.is_brief else None
        if ledger and not ledger.hasFocus():
            newer = self.model.newest < ledger.history.newest
            view = ledger if newer or view.hasFocus() else view
        view.setFocus()
        view.setCurrentIndex(view.history.index(0, 1))

    def reset(self) -> None:
        self.search.clear()
        self._filter(**Filter()._asdict())

    def _show_whole(self) -> None:
        self.search.clear()
        self._filter(**Filter(whole=self._ledger is not None)._asdict())

    def _forget_search(self) -> None:
        self.search.clear()  # it may name a hidden NPC
        self._filter(words="")

    def _changed(self, change: Change | None) -> None:
        if change is None:
            self.reset()

    def _filter(self, **changes: Any) -> None:
        self.model.set_filter(self.model.filter._replace(**changes))
        seat_id, mechanic, session, *_ = self.model.filter
        table = self._ui.table
        seat = table.find(seat_id or 0)
        parts = (
            str(seat.person) if seat else GM.name if seat_id == GM.id else "",
            title_of(catalogue_of(table)[mechanic], table.house) if mechanic else "",
            f"session {session}" if session else "",
        )
        only = f"Only {' · '.join(filter(None, parts))}"
        self._summary.setText(only if any(parts) else "Besides the ledger")
        self._summary.setVisible(any(parts) or self.model.is_brief)
        self.filters.set_primary(any(parts))

    def _offer_filters(self) -> None:
        table, menu = self._ui.table, popup_menu(self)
        seats = [(seat.called, seat.id) for seat in table.seats]
        self._choices(menu.addMenu("Seat"), "seat", [("Anyone", None), *seats, (GM.name, GM.id)])
        mechanics = [(title_of(each, table.house), each.key) for each in mechanics_on(table)]
        if len(mechanics) > 1:
            self._choices(menu.addMenu("Mechanic"), "mechanic", [("Any", None), *mechanics])
        sessions = menu.addMenu("Session")
        self._choices(sessions, "session", [("Any", None)])
        for newest in range(table.session, 0, -_SESSIONS_PER_MENU):
            numbers = range(newest, max(newest - _SESSIONS_PER_MENU, 0), -1)
            recent = newest == table.session
            into = sessions if recent else sessions.addMenu(f"{numbers[-1]} to {newest}")
            self._choices(into, "session", [(f"Session {n}", n) for n in numbers])
        menu.addSeparator()
        add_item(menu, "Show everything", self._show_whole)
        if self._ledger:
            add_item(menu, "Only what is not in the ledger", self.reset)
        menu.popup(self.filters.mapToGlobal(self.filters.rect().bottomLeft()))

    def _choices(self, menu: QMenu, field: str, options: Sequence[tuple[str, object]]) -> None:
        for label, value in options:
            action = add_item(menu, label, partial(self._filter, **{field: value}))
            action.setCheckable(True)
            action.setChecked(getattr(self.model.filter, field) == value)
