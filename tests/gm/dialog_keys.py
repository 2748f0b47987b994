"""Works a sheet as a person does: keys go to the focus, and clicks to a control."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def opened(make, desk, *args):
    sheet = make(desk, None, *args)
    # So that a test can ask whether it closed.
    sheet.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    sheet.open()
    assert QTest.qWaitForWindowActive(sheet)
    return sheet


def press(*keys):
    for key in keys:
        chord = QKeySequence(key)[0]
        QTest.keyClick(QApplication.focusWidget(), chord.key(), chord.keyboardModifiers())


def write(text):
    for letter in text:
        QTest.keyClick(QApplication.focusWidget(), letter)


def fill(control, text):
    control.setFocus()
    press("Ctrl+A", "Backspace")
    write(str(text))


def click(control):
    spot = control.rect().center()
    spot.setX(12)
    QTest.mouseClick(control, Qt.MouseButton.LeftButton, pos=spot)
