"""Files that are dropped on a window, or opened from the Mac's Finder."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from tablehand.gm.pictures.carried import has_pictures

_DRAGS = (QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop)


class Drops(QObject):
    def __init__(self, parent: QObject, take: Callable[[Path], None]) -> None:
        super().__init__(parent)
        self._take = take

    def take_on(self, widget: QWidget) -> None:
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def hear_the_finder(self) -> None:
        from tablehand.shell.system.finder import MacApplication

        app = QCoreApplication.instance()
        if isinstance(app, MacApplication):
            app.file_opened.connect(self._take_soon)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _DRAGS or not isinstance(event, QDropEvent):
            return False
        if isinstance(watched, QMainWindow) and has_pictures(event.mimeData()):
            return False  # the GM's window makes portraits and scenes of them
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files and isinstance(watched, QWidget):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
            event.accept()
            for file in files if event.type() == QEvent.Type.Drop else ():
                self._take_soon(file)
        return bool(files) and isinstance(watched, QWidget)

    def _take_soon(self, file: str) -> None:
        """The file manager is kept waiting until the event is over."""
        QTimer.singleShot(0, self, lambda: self._take(Path(file)))
