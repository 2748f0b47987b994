"""A GM at the main window: keys go to the focus, and clicks to what is under the pointer."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from tablehand.game.corrections import move_things
from tablehand.gm.window.main import MainWindow
from tablehand.mechanics.bullets.state import Ledger, purse_of
from tablehand.widgets.buttons import Button

LEFT = Qt.MouseButton.LeftButton


class Gm:
    def __init__(self, ui, early=False):
        """An early GM does not wait for what follows the first paint."""
        self.ui = ui
        ui.settings.change(table_motion=False)
        self.window = MainWindow(ui)
        self.window.show()
        if not early:
            self.window.afterwards.finish()
        self.settle()

    def close(self):
        while other := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            other.close()
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def table(self):
        return self.ui.table

    @property
    def tab(self):
        return self.window.tabs.current

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def notice(self):
        return self.window.status.line.text()

    @property
    def log(self):
        """Newest first, with the lines that the log leaves to a ledger beside it."""
        log = self.window.log.model
        beside = log.ledger.rows if log.is_brief else []
        lines = {row.key: row.cells[-1].text for row in (*beside, *log.rows)}
        return [lines[step] for step in sorted(lines, reverse=True)]

    @property
    def bullets(self):
        return [purse_of(self.table, seat.id).total for seat in self.table.seats] + [
            self.table.of(Ledger).gm
        ]

    def settle(self):
        """With no window manager, nothing else hands the keyboard back when a dialog closes."""
        QApplication.processEvents()
        front = self.dialog or self.window
        # Not isActiveWindow, which is also true while a closed menu still has the keyboard.
        if not QApplication.activePopupWidget() and QApplication.activeWindow() is not front:
            front.activateWindow()
            QApplication.processEvents()
            assert QTest.qWaitForWindowActive(front)

    def focus(self):
        front = self.dialog or self.window
        return QApplication.activePopupWidget() or front.focusWidget() or front

    def press(self, keys):
        for key in keys.split():
            chord = QKeySequence(key)[0]
            QTest.keyClick(self.focus(), chord.key(), chord.keyboardModifiers())
            self.settle()

    def write(self, text):
        for letter in text:
            QTest.keyClick(self.focus(), letter)

    def click(self, what):
        """A widget, or a button by the start of its label."""
        if isinstance(what, str):
            buttons = (self.dialog or self.window).findChildren(Button)
            fitting = (b for b in buttons if b.isVisible() and b.label.startswith(what))
            what = min(fitting, key=lambda button: button.label != what)
        spot = what.rect().center()
        spot.setX(12)
        QTest.mouseClick(what, LEFT, pos=spot)
        self.settle()

    def click_cell(self, row, column=1, view=None):
        """Rows count from 1, as seats do."""
        view = view or self.tab.view
        index = view.model().index(row - 1, column % view.model().columnCount())
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
        self.settle()

    def click_tab(self, place):
        bar = self.window.tabs.tabBar()
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(place).center())
        self.settle()

    def choose(self, *labels):
        """Clicks down the open menu, by the start of each label."""
        menu = QApplication.activePopupWidget()
        for label in labels:
            assert isinstance(menu, QMenu)
            action = next(each for each in menu.actions() if each.text().startswith(label))
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
            for _ in range(200):  # a submenu opens after a short delay
                if QApplication.activePopupWidget() is not menu:
                    break
                QTest.qWait(10)
            menu = QApplication.activePopupWidget()
        self.settle()

    def menu(self, title, label):
        bar = self.window.menuBar()
        action = next(each for each in bar.actions() if each.text().replace("&", "") == title)
        QTest.mouseClick(bar, LEFT, pos=bar.actionGeometry(action).center())
        self.choose(label)

    def hand(self, seat_id, *colours):
        """Sets up a hand by correction, so that a test need not rely on the draw."""
        for colour in colours:
            self.ui.play.act(move_things, colour, 1, "pot", seat_id)
