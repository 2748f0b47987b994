"""The GM's small copy of the table screen."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from tablehand.screen.canvas import Canvas
from tablehand.screen.playback import Playback


class Preview(Canvas):
    def __init__(self, playback: Playback, parent: QWidget | None = None) -> None:
        super().__init__(playback, parent)
        self.setAccessibleName("Preview of the table screen")
        self.setMinimumWidth(160)

    def sizeHint(self) -> QSize:
        return QSize(384, 216)
