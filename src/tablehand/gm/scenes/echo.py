"""A thumbnail invites a double click, whose second half would land on the window behind."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_NEAR = 12


class Echo(QObject):
    """Swallows the window's next click, if it is that second half."""

    def __init__(self, window: QWindow, first: QMouseEvent) -> None:
        super().__init__(window)
        self._where, self._when = first.globalPosition(), first.timestamp()
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _PRESSES or not isinstance(event, QMouseEvent):
            return False
        self.deleteLater()
        soon = event.timestamp() - self._when <= QApplication.doubleClickInterval()
        return soon and (event.globalPosition() - self._where).manhattanLength() <= _NEAR
