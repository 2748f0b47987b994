"""The window that the table sees."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QMouseEvent, QResizeEvent, QShowEvent

from tablehand.screen.canvas import Canvas
from tablehand.screen.playback import Playback


class TableWindow(Canvas):
    fill_requested = Signal()
    closed = Signal()

    def __init__(self, playback: Playback) -> None:
        super().__init__(playback)
        self.setWindowTitle("Tablehand: the table")
        self.setAccessibleName("Table screen")
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(320, 180)
        self.resize(960, 540)

    @property
    def filling(self) -> bool:
        return self.isFullScreen() or self.frameless

    @property
    def frameless(self) -> bool:
        return bool(self.windowFlags() & Qt.WindowType.FramelessWindowHint)

    def showEvent(self, event: QShowEvent) -> None:
        self._playback.set_screen_size(self.size())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self._playback.set_screen_size(self.size())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.fill_requested.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
