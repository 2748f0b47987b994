"""Evens out keyboards before Qt looks for a key's command: layouts, and keys that are held."""

import sys
from functools import cache

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QMainWindow,
    QWidget,
)

from tablehand.widgets.keys.places import stand_in

_ASKED, _PRESSED = QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress
# Held down, these would answer one dialog after another.
_CLOSING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)
# Czech has its plus in the digits' row, and a German keypad's comma parts dice.
_AMONG_NUMBERS = {"=": "+", ".": ""}


class Keyboard(QObject):
    """Filters each window that gets the keyboard. One on the application would hear far more."""

    focus_moved = Signal()

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self.platform = sys.platform
        self._released = (0, 0)  # the scan code, and when
        # By default a Mac's Tab skips buttons and drop-downs.
        app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        app.focusWindowChanged.connect(self._follow)

    def _follow(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)
            self.focus_moved.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() not in (_ASKED, _PRESSED):
            self._released = (event.nativeScanCode(), event.timestamp())
            return False
        name, missed = stand_in(event, self.platform), self._is_unmarked_repeat(event)
        if (missed or event.isAutoRepeat()) and event.key() in _CLOSING:
            event.accept()
            return True
        if not (name or missed) or not (target := _target()):
            return False
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if target.property("takes numbers"):
                name = _AMONG_NUMBERS.get(name, name)
            elif _takes_text(target):
                name = ""
        if not (name or missed):
            return False
        event.accept()  # so that Qt seeks no command for it, and sends it again as a press
        if event.type() == _PRESSED:
            QApplication.sendEvent(target, _mended(event, name, missed))
        return True

    def _is_unmarked_repeat(self, event: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press of one instant. A busy Qt misses some."""
        code, when = self._released
        same = code != 0 and code == event.nativeScanCode()
        return same and 0 <= event.timestamp() - when <= 1 and not event.isAutoRepeat()


@cache
def keyboard() -> Keyboard:
    """Call it before the first window is shown."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return Keyboard(app)


def _target() -> QWidget | None:
    front = QApplication.activePopupWidget() or QApplication.activeWindow()
    # PySide 6.9 would take front.focusWidget() for deleted as soon as `front` went out of scope.
    focus = QApplication.focusWidget()
    return focus if front and focus and front.isAncestorOf(focus) else front


def _takes_text(widget: QWidget) -> bool:
    if isinstance(widget, QAbstractSpinBox) or widget.property("keys are commands"):
        return False
    if isinstance(widget, QComboBox | QAbstractItemView):  # typing searches a dialog's lists
        return not isinstance(widget.window(), QMainWindow)
    return widget.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def _mended(event: QKeyEvent, name: str, repeat: bool) -> QKeyEvent:
    key, text = (ord(name), name.lower()) if name else (event.key(), event.text())
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        text = ""
    return QKeyEvent(_PRESSED, key, event.modifiers(), text, repeat or event.isAutoRepeat())
