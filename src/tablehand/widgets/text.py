"""Labels. Here, and only here, users' text is made safe for Qt."""

import sys
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from tablehand.core.names import shortened

TextStyle = Literal[
    "", "title", "heading", "caption", "muted", "small", "strong", "good", "bad", "gold", "code"
]

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter

# Each function key has a twin for laptops whose top row is not function keys.
TWINS = {
    "F1": "Ctrl+/",
    "F2": "Ctrl+I",
    "F3": "Ctrl+Shift+I",
    "F4": "Ctrl+D",
    "F5": "Ctrl+P",
    "F6": "Ctrl+B",
    "F7": "Ctrl+L",
    "F8": "Ctrl+U",
    "F9": "Ctrl+Shift+P",
    "F11": "Ctrl+Shift+F",
}
SHOW_TWINS = sys.platform == "darwin"  # where the function keys belong to the system


def literal(text: str) -> str:
    """For a button, tab, tick box or menu, where & would vanish and bind a key."""
    return text.replace("&", "&&")


def tip(text: str) -> str:
    """For a tooltip, which would otherwise guess at markup."""
    safe = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f"<qt>{safe}</qt>" if text else ""


def elided(text: str, metrics: QFontMetrics, width: float) -> str:
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(width))


def short_name(name: str, metrics: QFontMetrics, width: float) -> str:
    return shortened(name, lambda text: metrics.horizontalAdvance(text) <= width)


def key_to_show(keys: str) -> str:
    return TWINS.get(keys, keys) if SHOW_TWINS else keys


def key_name(keys: str) -> str:
    """As this system writes it, for a button or a sentence."""
    if keys == "Return":
        return "Enter"
    if not keys or " " in keys:  # none, or already in words
        return keys
    name = QKeySequence(key_to_show(keys)).toString(QKeySequence.SequenceFormat.NativeText)
    return name.replace("+Return", "+Enter")


class Label(QLabel):
    """Plain text. With shrink, it ends in an ellipsis instead of widening the window."""

    def __init__(
        self, text: str = "", look: TextStyle = "", *, wrap: bool = False, shrink: bool = False
    ) -> None:
        super().__init__()
        self._shrink = shrink
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("look", look)
        self.setAlignment(LEFT | Qt.AlignmentFlag.AlignAbsolute)  # right-to-left names too
        self.setWordWrap(wrap)
        self.setText(text)

    def set_look(self, look: TextStyle) -> None:
        if look != self.property("look"):
            self.setProperty("look", look)
            self.style().polish(self)
            self.update()

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), 30), hint.height()) if self._shrink else hint

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shrink:
            super().paintEvent(event)
            return
        # Those two styles hold names, whose ends may be all that tells them apart.
        middle = self.property("look") in ("heading", "strong")
        cut = Qt.TextElideMode.ElideMiddle if middle else Qt.TextElideMode.ElideRight
        with QPainter(self) as painter:
            painter.drawText(
                self.rect(), LEFT, self.fontMetrics().elidedText(self.text(), cut, self.width() + 1)
            )
