"""Knows which display is the table's, and keeps secrets and dialogs off it."""

from __future__ import annotations

import re
from itertools import count
from typing import TYPE_CHECKING

from PySide6.QtCore import QChildEvent, QEvent, QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QDialog, QWidget

from tablehand.gm.projection import system
from tablehand.gm.ui.ui import Ui

if TYPE_CHECKING:
    from tablehand.screen.window import TableWindow

_MOVES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.WindowStateChange)
_BARRED = "Secrets stay concealed while this window is on the table's display."
_TAGS = count(1)


def displays() -> list[QScreen]:
    """From left to right. Displays that mirror each other count as one."""
    corners: dict[tuple[int, int], QScreen] = {}
    for screen in QGuiApplication.screens():
        corners.setdefault((screen.geometry().x(), screen.geometry().y()), screen)
    return [corners[corner] for corner in sorted(corners)]


def tag_of(screen: QScreen) -> int:
    """Keep this, never the QScreen: PySide 6.9 voids that when a widget that asked for it dies."""
    if screen.property("tag") is None:
        screen.setProperty("tag", next(_TAGS))
    return int(screen.property("tag"))


def tagged(tag: int | None) -> QScreen | None:
    """None once that display has been unplugged."""
    return next((screen for screen in QGuiApplication.screens() if tag_of(screen) == tag), None)


def display_of(window: QWidget) -> QScreen:
    """The one that holds the middle of the window, or else the one that Qt has it on."""
    present = displays()
    spot = _covered(window).center() if system.has_positions() else None
    for point in (spot, window.screen().geometry().topLeft()):
        for screen in present:
            # The far edges belong to the neighbours.
            if point is not None and _extent(screen).adjusted(0, 0, -1, -1).contains(point):
                return screen
    return present[0]


def key_of(screen: QScreen) -> str:
    """Twins of one make have the same name, so only their places tell them apart."""
    make, placed = _keys(screen)
    return make if sum(make in _keys(each) for each in displays()) == 1 else placed


def find_display(key: str) -> QScreen | None:
    found = [screen for screen in displays() if key in _keys(screen)]
    return found[0] if len(found) == 1 else None


def place_of(window: QWidget) -> str:
    """Where a window is, for the settings."""
    rect = window.normalGeometry() if window.normalGeometry().isValid() else window.geometry()
    return f"{rect.x()} {rect.y()} {rect.width()} {rect.height()} {window.isMaximized():d}"


def put_back(window: QWidget, place: str, allowed: list[QScreen]) -> bool:
    """Returns a window to its saved place, unless that is not on an allowed display."""
    if not re.fullmatch("(-?[0-9]{1,6} ){4}[01]", place):
        return False
    x, y, width, height, maximised = map(int, place.split())
    rect = QRect(x, y, width, height)
    for screen in allowed:
        if rect.isValid() and screen.geometry().contains(rect.center()):
            _fit(window, rect, screen)
            if maximised:
                window.setWindowState(Qt.WindowState.WindowMaximized)
            return True
    return False


def centre_on(window: QWidget, screen: QScreen) -> None:
    rect = window.rect()
    rect.moveCenter(screen.availableGeometry().center())
    _fit(window, rect, screen)


def _fit(window: QWidget, rect: QRect, screen: QScreen) -> None:
    room = screen.availableGeometry()
    size = rect.size().boundedTo(room.size())
    x = max(room.left(), min(rect.x(), room.right() + 1 - size.width()))
    y = max(room.top(), min(rect.y(), room.bottom() + 1 - size.height()))
    window.setScreen(screen)
    window.setGeometry(x, y, size.width(), size.height())


def _keys(screen: QScreen) -> tuple[str, str]:
    make = "|".join((screen.name(), screen.manufacturer(), screen.model(), screen.serialNumber()))
    return make, f"{make}@{screen.geometry().x()},{screen.geometry().y()}"


def _covered(window: QWidget) -> QRectF:
    return system.on_desktop(window.geometry(), window.screen())


def _extent(screen: QScreen) -> QRectF:
    return system.on_desktop(screen.geometry(), screen)


class DisplayWatch(QObject):
    """Runs from launch, because a projector may be plugged in and mirrored at any moment."""

    rearranged = Signal()

    def __init__(self, ui: Ui, gm_window: QWidget) -> None:
        super().__init__(gm_window)
        self._ui, self._gm = ui, gm_window
        self._table: TableWindow | None = None
        self._sharing = False
        gm_window.installEventFilter(_Escort(self, ui))
        if system.name() in (system.WINDOWS, system.MAC):
            from tablehand.gm.projection.plugs import Plugs

            Plugs(self).changed.connect(self._conceal)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._added)
        app.screenRemoved.connect(self._changed)
        app.primaryScreenChanged.connect(self._changed)
        for screen in app.screens():
            screen.geometryChanged.connect(self._changed)
        ui.settings.changed.connect(self.check)
        gm_window.installEventFilter(self)
        self.check()

    def follow(self, table: TableWindow | None) -> None:
        self._table = table
        if table:
            table.installEventFilter(self)
        self.check()

    def table_display(self) -> QScreen | None:
        """The one that the table screen fills, or else the remembered one of several."""
        if self._table and self._table.filling:
            return display_of(self._table)
        return find_display(self._ui.settings.values.display) if len(displays()) > 1 else None

    def private_displays(self) -> list[QScreen]:
        table = self.table_display()
        return [screen for screen in displays() if screen is not table]

    def check(self) -> None:
        barred = self._touches(self.table_display())
        sharing = barred or self._touches(display_of(self._table) if self._table else None)
        self._ui.secrets.barred = _BARRED if barred else ""
        if barred or (sharing and not self._sharing):
            self._ui.secrets.show(False)
        self._sharing = sharing

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MOVES or event.type() == QEvent.Type.ScreenChangeInternal:
            self.check()
        return False

    def _touches(self, screen: QScreen | None) -> bool:
        """An edge is enough, as the log runs down the window's side."""
        if screen is None:
            return False
        # Less a pixel, which rounding can add to a window that ends where its display does.
        inside = _covered(self._gm).adjusted(1, 1, -1, -1)
        overlaps = system.has_positions() and _extent(screen).intersects(inside)
        return overlaps or display_of(self._gm) is screen

    def _added(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._changed)
        self._changed()

    def _conceal(self) -> None:
        self._ui.secrets.show(False)

    def _changed(self) -> None:
        self._conceal()
        self.rearranged.emit()
        if displays():
            self.check()


class _Escort(QObject):
    """While the GM's window is on the table's display, opens its dialogs on another."""

    def __init__(self, watch: DisplayWatch, ui: Ui) -> None:
        super().__init__(watch)
        self._watch, self._ui = watch, ui

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QChildEvent) and event.polished():  # as a dialog is, before it shows
            if isinstance(event.child(), QDialog):  # looking loads the class of every widget
                for dialog in watched.findChildren(QDialog):
                    dialog.installEventFilter(self)
        elif event.type() == QEvent.Type.Show and isinstance(watched, QDialog):
            self._lead_away(watched)
        return False

    def _lead_away(self, dialog: QDialog) -> None:
        if self._ui.secrets.barred and (private := self._watch.private_displays()):
            # A Mac fastens a window-modal dialog to its parent. Qt needs both steps.
            if dialog.isModal():
                dialog.setWindowModality(Qt.WindowModality.NonModal)
                dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
            centre_on(dialog, private[0])
