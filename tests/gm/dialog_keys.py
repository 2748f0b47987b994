"""Works a dialog as a person does: keys go to the focus, and clicks to a control."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget


def opened(make, ui, *args):
    dialog = make(ui, None, *args)
    # So that a test can ask whether it closed.
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    dialog.open()
    assert QTest.qWaitForWindowActive(dialog)
    return dialog


def named(dialog, start):
    """The one control whose spoken name starts so."""
    (found,) = (w for w in dialog.findChildren(QWidget) if w.accessibleName().startswith(start))
    return found


def editor_of(dialog, field):
    """One of the lists in House rules."""
    return next(form.lists[field] for form in dialog.forms.values() if field in form.lists)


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
