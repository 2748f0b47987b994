"""A tab for each mechanic that is on. Each is built when it is first shown."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from tablehand.core.refusal import Refusal
from tablehand.game.mechanic import title_of
from tablehand.gm.parts import WholeMechanic, mechanics_on
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.layouts import column, row
from tablehand.widgets.text import literal


class Tabs(QTabWidget):
    _needs: tuple[QSize, ...] = ()
    menu_wanted = Signal(QPoint)
    edit_wanted = Signal()
    avatar_wanted = Signal(int)

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self._catalogue: Mapping[str, WholeMechanic] = ui.table.catalogue
        self._order = list(self._catalogue)
        self._tabs: dict[str, Tab] = {}
        self._on: tuple[str, ...] = ()
        self.setAccessibleName("Mechanics")
        self.tabBar().setAccessibleName("Mechanics")
        self.tabBar().setDrawBase(False)
        self.setUsesScrollButtons(False)
        self.setElideMode(Qt.TextElideMode.ElideRight)
        for each in self._catalogue.values():
            self.addTab(QWidget(), literal(each.title))
        self._follow_house()
        self.go_to_start()
        self.currentChanged.connect(self._enter)
        ui.play.changed.connect(self._follow_house)

    @property
    def mechanic(self) -> str:
        return self._order[self.currentIndex()]

    @property
    def current(self) -> Tab:
        mechanic = self.mechanic
        if mechanic not in self._tabs:
            tab = self._tabs[mechanic] = self._catalogue[mechanic].gm.tab(self._ui)
            tab.menu_wanted.connect(self.menu_wanted)
            tab.edit_wanted.connect(self.edit_wanted)
            tab.avatar_wanted.connect(self.avatar_wanted)
            self.currentWidget().setLayout(column(tab))
            tab.show()
        return self._tabs[mechanic]

    def go_to(self, mechanic: str) -> None:
        try:
            self._ui.table.require(mechanic)
        except Refusal as refusal:
            self._ui.notices.say(Notice(str(refusal), "bad"))
        else:
            self.setCurrentIndex(self._order.index(mechanic))

    def go_to_start(self) -> None:
        """To whatever the campaign was left in the middle of, or else the first tab."""
        on = mechanics_on(self._ui.table)
        self.go_to(next((each for each in on if each.rules.under_way(self._ui.table)), on[0]).key)

    def put_beside(self, spare: QWidget, kept: QWidget) -> None:
        """Two buttons at the end of the tabs. The first gives way when the tabs need its room."""
        corner, self._spare = QWidget(), spare
        corner.setLayout(row(spare, kept, gap=6))
        corner.setContentsMargins(0, 0, 0, 3)
        self.setCornerWidget(corner)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()
        super().resizeEvent(event)

    def event(self, event: QEvent) -> bool:
        """Qt would paint the whole tab again whenever a label in it has new words."""
        if event.type() == QEvent.Type.LayoutRequest and (corner := self.cornerWidget()):
            needs = (self.tabBar().sizeHint(), corner.sizeHint())
            if needs == self._needs:
                self.updateGeometry()
                return True
            self._make_room()
        return super().event(event)

    def _make_room(self) -> None:
        if not (corner := self.cornerWidget()):
            return
        for spare in (True, False):
            self._spare.setVisible(spare)
            self._needs = (self.tabBar().sizeHint(), corner.sizeHint())
            if sum(need.width() for need in self._needs) <= self.width():
                return

    def _enter(self) -> None:
        self._ui.notices.say(None)
        self.current.view.setFocus()

    def _follow_house(self) -> None:
        on = self._ui.table.house.mechanics
        for place, each in enumerate(self._catalogue.values()):
            if (title := literal(title_of(each, self._ui.table.house))) != self.tabText(place):
                self.setTabText(place, title)
        if on != self._on:
            self._on = on
            wanted = self._order.index(self.mechanic if self.mechanic in on else on[0])
            self.setTabVisible(wanted, True)
            self.setCurrentIndex(wanted)
            for place, mechanic in enumerate(self._order):
                self.setTabVisible(place, mechanic in on)
                self.setTabEnabled(place, mechanic in on)
            self.setCurrentIndex(wanted)
