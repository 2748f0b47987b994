"""A tab for each mechanic that is on. Each is built when it is first shown."""

from PySide6.QtCore import QEvent, QPoint, QSize, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from tablehand.gm.desk import Desk, Notice
from tablehand.gm.kit.layouts import column
from tablehand.gm.tab import Tab
from tablehand.rules.base import MECHANICS, Mechanic
from tablehand.rules.refusal import Refusal

_ORDER = list(MECHANICS)


def _build(mechanic: Mechanic, desk: Desk) -> Tab:
    if mechanic == "bullets":
        from tablehand.gm.bullets.tab import BulletsTab

        return BulletsTab(desk)
    if mechanic == "decks":
        from tablehand.gm.decks.tab import DecksTab

        return DecksTab(desk)
    from tablehand.gm.fate.tab import FateTab

    return FateTab(desk)


class Tabs(QTabWidget):
    _needs: tuple[QSize, ...] = ()
    menu_wanted = Signal(QPoint)
    edit_wanted = Signal()
    built = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._tabs: dict[Mechanic, Tab] = {}
        self._on: tuple[Mechanic, ...] = ()
        self.setAccessibleName("Mechanics")
        self.tabBar().setAccessibleName("Mechanics")
        self.tabBar().setDrawBase(False)
        self.setUsesScrollButtons(False)
        for name in MECHANICS.values():
            self.addTab(QWidget(), name)
        self._follow_house()
        self.currentChanged.connect(self._enter)
        desk.changed.connect(self._follow_house)

    @property
    def mechanic(self) -> Mechanic:
        return _ORDER[self.currentIndex()]

    @property
    def current(self) -> Tab:
        mechanic = self.mechanic
        if mechanic not in self._tabs:
            tab = self._tabs[mechanic] = _build(mechanic, self._desk)
            tab.menu_wanted.connect(self.menu_wanted)
            tab.edit_wanted.connect(self.edit_wanted)
            self.currentWidget().setLayout(column(tab))
            tab.show()
            self.built.emit()
        return self._tabs[mechanic]

    def go_to(self, mechanic: Mechanic) -> None:
        try:
            self._desk.table.house.require(mechanic)
        except Refusal as refusal:
            self._desk.say(Notice(str(refusal), "bad"))
        else:
            self.setCurrentIndex(_ORDER.index(mechanic))

    def event(self, event: QEvent) -> bool:
        """Qt would paint the whole tab again whenever a label in it has new words."""
        if event.type() == QEvent.Type.LayoutRequest and (corner := self.cornerWidget()):
            needs = (self.tabBar().sizeHint(), corner.sizeHint())
            if needs == self._needs:
                self.updateGeometry()
                return True
            self._needs = needs
        return super().event(event)

    def _enter(self) -> None:
        self._desk.say(None)
        self.current.view.setFocus()

    def _follow_house(self) -> None:
        on = self._desk.table.house.mechanics
        if on != self._on:
            self._on = on
            wanted = _ORDER.index(self.mechanic if self.mechanic in on else on[0])
            self.setTabVisible(wanted, True)
            self.setCurrentIndex(wanted)
            for place, mechanic in enumerate(_ORDER):
                self.setTabVisible(place, mechanic in on)
                self.setTabEnabled(place, mechanic in on)
            self.setCurrentIndex(wanted)
