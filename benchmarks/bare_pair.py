"""The baseline for a key press: one durable commit, and a plain repaint of two windows."""

import os
import sqlite3
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA synchronous = EXTRA")
db.execute("PRAGMA fullfsync = ON")
db.execute("CREATE TABLE steps (body BLOB)")


class Laptop(QWidget):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        with db:
            db.execute("INSERT INTO steps VALUES (?)", (os.urandom(600),))
        self.update()
        table.update()


app = QApplication([])
table, laptop = QWidget(), Laptop()
table.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
table.setGeometry(max(app.screens(), key=lambda screen: screen.geometry().x()).geometry())
table.setWindowState(Qt.WindowState.WindowFullScreen)
table.show()
laptop.setGeometry(40, 30, 1280, 720)
laptop.show()
app.exec()
