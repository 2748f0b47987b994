"""What a window shows after its repaints, to compare with painting it whole."""

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication


def on_screen(widget):
    """The pixels left by every repaint so far."""
    QApplication.processEvents()
    return _plain(widget.screen().grabWindow(widget.winId()))


def afresh(widget):
    return _plain(widget.grab())


def most_apart(one, other):
    """In any channel, out of 255. Qt rounds a stretched image differently in a partial repaint."""
    if one == other:
        return 0
    pairs = zip(bytes(one.constBits()), bytes(other.constBits()), strict=True)
    return max(abs(a - b) for a, b in pairs)


def _plain(pixmap):
    return pixmap.toImage().convertToFormat(QImage.Format.Format_RGB32)
