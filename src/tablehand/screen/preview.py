"""The GM's small copy of the table screen."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from tablehand.screen.canvas import Canvas
from tablehand.screen.show import Show


class Preview(Canvas):
    def __init__(self, show: Show, parent: QWidget | None = None) -> None:
        super().__init__(show, parent)
        self.setAccessibleName("Preview of the table screen")
        self.setMinimumSize(160, 90)

    def sizeHint(self) -> QSize:
        return QSize(384, 216)
